//! Every option: its page, its name and its help.

use funkin_core::dialect::DIALECTS;

use super::widget::{Row, Subscreen, Widget, cycle, cycle_optional, row};
use crate::storage::settings::within;
use crate::storage::{
    CONSTANT_SCROLL_SPEEDS, CrossFadeMode, HEALTH_PERCENTS, PlayedSide, SCROLL_SPEEDS, SPEED_PERCENTS,
};

const SCROLL_STEPS_PER_UNIT: f32 = 10.0;
const FRAME_CAPS: [Option<u32>; 9] =
    [Some(30), Some(60), Some(75), Some(120), Some(144), Some(165), Some(240), Some(360), None];

pub(super) type Page = (&'static str, &'static [Row]);

pub(super) const PAGES: &[Page] = &[
    ("Gameplay", GAMEPLAY),
    ("Notes", NOTES),
    ("HUD", HUD),
    ("Controls", CONTROLS),
    ("Sound", SOUND),
    ("Display", DISPLAY),
    ("Effects", EFFECTS),
];

pub(super) const MODIFIER_PAGES: &[Page] = &[("Modifiers", MODIFIERS)];

fn stepped(speed: f32, step: isize) -> f32 {
    ((speed * SCROLL_STEPS_PER_UNIT).round() + step as f32) / SCROLL_STEPS_PER_UNIT
}

const GAMEPLAY: &[Row] = &[
    row(
        "Downscroll",
        "Notes fall to receptors at the bottom of the screen.",
        Widget::Switch(|s| &mut s.gameplay.downscroll),
    ),
    row(
        "Middlescroll",
        "Your notes come in the middle, and the opponent's are faint at the sides.",
        Widget::Switch(|s| &mut s.gameplay.middlescroll),
    ),
    row(
        "Scroll speed",
        "Multiplies each chart's own speed. It changes only how far apart the notes are.",
        Widget::Choice {
            show: |s, f| write!(f, "×{:.1}", s.gameplay.scroll_speed),
            turn: |s, step| {
                s.gameplay.scroll_speed = within(stepped(s.gameplay.scroll_speed, step), &SCROLL_SPEEDS)
            },
            copy: |s, from| s.gameplay.scroll_speed = from.gameplay.scroll_speed,
        },
    ),
    row(
        "Constant scroll speed",
        "One speed for every song, in place of the chart's own and the multiplier. Most charts lie between 2 and 3.",
        Widget::Choice {
            show: |s, f| match s.gameplay.constant_scroll_speed {
                Some(speed) => write!(f, "{speed:.1}"),
                None => f.write_str("Off"),
            },
            turn: |s, step| {
                let (slowest, fastest) = CONSTANT_SCROLL_SPEEDS.into_inner();
                s.gameplay.constant_scroll_speed = match s.gameplay.constant_scroll_speed {
                    Some(speed) => {
                        let speed = stepped(speed, step);
                        CONSTANT_SCROLL_SPEEDS.contains(&speed).then_some(speed)
                    }
                    None => Some(if step > 0 { slowest } else { fastest }),
                };
            },
            copy: |s, from| s.gameplay.constant_scroll_speed = from.gameplay.constant_scroll_speed,
        },
    ),
    row(
        "Ghost tapping",
        "On: pressing a key with no note to hit costs nothing, in any song. Off: it costs health and points.",
        Widget::Switch(|s| s.gameplay.ghost_tapping.get_or_insert(true)),
    ),
    row(
        "Scoring",
        "Whose hit windows, points and health apply. Each choice keeps best scores of its own.",
        Widget::Choice {
            show: |s, f| {
                let chosen =
                    DIALECTS.iter().find(|dialect| Some(dialect.name()) == s.gameplay.scoring.as_deref());
                f.write_str(chosen.map_or("The song's own", |dialect| dialect.title()))
            },
            turn: |s, step| {
                let scoring = DIALECTS.iter().filter(|dialect| dialect.rules().is_some());
                cycle_optional(&mut s.gameplay.scoring, scoring.map(|dialect| dialect.name()), step);
            },
            copy: |s, from| s.gameplay.scoring = from.gameplay.scoring,
        },
    ),
];

const NOTES: &[Row] = &[
    row(
        "Note skin",
        "Any installed mod's notes, for the songs that bring none of their own.",
        Widget::NoteSkin,
    ),
    row("Left colour", NOTE_COLOR_HELP, Widget::NoteColor(0)),
    row("Down colour", NOTE_COLOR_HELP, Widget::NoteColor(1)),
    row("Up colour", NOTE_COLOR_HELP, Widget::NoteColor(2)),
    row("Right colour", NOTE_COLOR_HELP, Widget::NoteColor(3)),
    row(
        "Lane underlay",
        "Darkens the stage behind your notes.",
        Widget::Slider(|s| &mut s.gameplay.lane_underlay),
    ),
];
const NOTE_COLOR_HELP: &str = "The colour of this arrow's notes, in the songs that bring none of their own.";

const HUD: &[Row] = &[
    row(
        "Hide HUD",
        "Hides the health bar, its icons, the score and the ratings.",
        Widget::Switch(|s| &mut s.gameplay.hide_hud),
    ),
    row(
        "Hide opponent's notes",
        "Shows only the notes that you play.",
        Widget::Switch(|s| &mut s.gameplay.hide_opponent_notes),
    ),
    row(
        "Time bar in every song",
        "Otherwise only the songs of engines that have one show it.",
        Widget::Switch(|s| &mut s.gameplay.time_bar),
    ),
    row(
        "Rating position",
        "Where the rating and the combo pop up. At first they keep clear of your lanes.",
        Widget::Open(Subscreen::RatingPosition),
    ),
    row(
        "Show script errors",
        "Prints mods' script errors over the song. They are always under Problems in the pause menu.",
        Widget::Switch(|s| &mut s.show_script_errors),
    ),
];

const MODIFIERS: &[Row] = &[
    row(
        "Play as",
        "Whose notes you play. Each set of modifiers keeps best scores of its own.",
        Widget::Choice {
            show: |s, f| {
                f.write_str(match s.modifiers.side {
                    PlayedSide::Player => "The player",
                    PlayedSide::Opponent => "The opponent",
                    PlayedSide::Both => "Both sides",
                })
            },
            turn: |s, step| {
                cycle(
                    &mut s.modifiers.side,
                    &[PlayedSide::Player, PlayedSide::Opponent, PlayedSide::Both],
                    step,
                )
            },
            copy: |s, from| s.modifiers.side = from.modifiers.side,
        },
    ),
    row("Mirror", "Flips your notes from left to right.", Widget::Switch(|s| &mut s.modifiers.mirror)),
    row(
        "Song speed",
        "How fast the song plays. Its pitch changes with it.",
        Widget::Percent(|s| &mut s.modifiers.speed, SPEED_PERCENTS, 5),
    ),
    row(
        "Health gain",
        "How much health a hit gives.",
        Widget::Percent(|s| &mut s.modifiers.health_gain, HEALTH_PERCENTS, 25),
    ),
    row(
        "Health loss",
        "How much health a miss takes.",
        Widget::Percent(|s| &mut s.modifiers.health_loss, HEALTH_PERCENTS, 25),
    ),
    row("Sudden death", "The first miss ends the song.", Widget::Switch(|s| &mut s.modifiers.sudden_death)),
    row(
        "No-fail",
        "You cannot die. The run sets no best score and unlocks no week.",
        Widget::Switch(|s| &mut s.no_fail),
    ),
    row(
        "Botplay",
        "The song plays itself. The run sets no best score and unlocks no week.",
        Widget::Switch(|s| &mut s.botplay),
    ),
];

const CONTROLS: &[Row] = &[
    row(
        "Keyboard",
        "Up to three keys for each lane. At first the arrows, WASD and DFJK all work.",
        Widget::Open(Subscreen::Keys),
    ),
    row("Gamepad", "Up to three buttons or stick directions for each lane.", Widget::Open(Subscreen::Pad)),
    row(
        "Disable reset key",
        "Otherwise R ends the attempt at once, so that you can try again.",
        Widget::Switch(|s| &mut s.no_reset_key),
    ),
    row(
        "Calibrate",
        "Tap along to a sound and then to a picture, and the game works out your offsets.",
        Widget::Open(Subscreen::Calibration),
    ),
    row(
        "Audio offset",
        "How late your speakers are. Raise it if the music comes after the notes.",
        Widget::Offset(|s| &mut s.offsets.audio),
    ),
    row(
        "Visual offset",
        "How late your screen is. Raise it if the notes arrive after the music.",
        Widget::Offset(|s| &mut s.offsets.visual),
    ),
    row(
        "Input offset",
        "How late your keys are. Raise it if the results say that you hit late.",
        Widget::Offset(|s| &mut s.offsets.input),
    ),
];

const SOUND: &[Row] = &[
    row(
        "Master volume",
        "All that the game plays. The keys + and - change it outside the editors, and 0 mutes.",
        Widget::Slider(|s| &mut s.volumes.master),
    ),
    row("Music", "Songs, their voices and the menus' music.", Widget::Slider(|s| &mut s.volumes.music)),
    row(
        "Sound effects",
        "The countdown, misses, the stage and the menus' clicks.",
        Widget::Slider(|s| &mut s.volumes.effects),
    ),
    row("Hit sound", "A click for each note that you hit.", Widget::Slider(|s| &mut s.gameplay.hit_sound)),
    row(
        "Output device",
        "Where the sound goes. While it is away, the system's default takes over.",
        Widget::SoundDevice,
    ),
    row("Mute", "Silences the game.", Widget::Switch(|s| &mut s.volumes.muted)),
];

const DISPLAY: &[Row] = &[
    row(
        "Fullscreen",
        "F11 switches this too, anywhere in the game.",
        Widget::Switch(|s| &mut s.video.fullscreen),
    ),
    row(
        "Vsync",
        "Waits for the screen, so that the picture never tears. A change holds from the next start.",
        Widget::Switch(|s| &mut s.video.vsync),
    ),
    row(
        "Frame cap",
        "The most frames in a second. Keys are judged as exactly at any rate. F3 shows the present one.",
        Widget::Choice {
            show: |s, f| match s.video.frame_cap {
                Some(cap) => write!(f, "{cap} fps"),
                None => f.write_str("None"),
            },
            turn: |s, step| cycle(&mut s.video.frame_cap, &FRAME_CAPS, step),
            copy: |s, from| s.video.frame_cap = from.video.frame_cap,
        },
    ),
    row(
        "Low quality",
        "Stages leave out the scenery that they can do without.",
        Widget::Switch(|s| &mut s.gameplay.low_quality),
    ),
    row(
        "Shaders",
        "Mods' visual effects. Switch them off if a song runs slowly.",
        Widget::Switch(|s| &mut s.gameplay.shaders),
    ),
];

const EFFECTS: &[Row] = &[
    row(
        "Flashing lights",
        "Bright flashes, such as lightning. Switch them off if they trouble you.",
        Widget::Switch(|s| &mut s.gameplay.flashing),
    ),
    row(
        "Screen shake",
        "Songs and characters may shake the camera.",
        Widget::Switch(|s| &mut s.gameplay.shake),
    ),
    row("Camera zoom", "The camera bops to the beat.", Widget::Switch(|s| &mut s.gameplay.camera_zoom)),
    row(
        "CrossFade",
        "How the after-images of a singer move, in the songs that have them.",
        Widget::Choice {
            show: |s, f| write!(f, "{:?}", s.gameplay.cross_fade),
            turn: |s, step| {
                cycle(
                    &mut s.gameplay.cross_fade,
                    &[
                        CrossFadeMode::Drifting,
                        CrossFadeMode::Static,
                        CrossFadeMode::Eccentric,
                        CrossFadeMode::Off,
                    ],
                    step,
                )
            },
            copy: |s, from| s.gameplay.cross_fade = from.gameplay.cross_fade,
        },
    ),
];

#[cfg(test)]
mod tests {
    use super::super::widget::Found;
    use super::*;
    use crate::Library;
    use crate::storage::{Conditions, Settings};

    #[test]
    fn each_option_changes_something_of_its_own_that_reaches_the_song_and_resets() {
        let device = funkin_audio::DeviceName { id: "id".into(), name: "Speakers".into() };
        let found =
            Found { skins: funkin_play::note_skins(Library::default().mods()), devices: vec![device] };
        let run = |settings: &Settings| {
            let conditions = Conditions {
                settings: settings.gameplay.clone(),
                modifiers: settings.modifiers,
                ..Conditions::default()
            };
            let stored: Conditions = serde_json::from_value(serde_json::json!(conditions)).unwrap();
            (stored.run(), stored.playback_speed())
        };
        let usual = Settings::default();
        let mut outcomes = vec![usual.clone()];
        let rows = PAGES.iter().chain(MODIFIER_PAGES).flat_map(|page| page.1);
        for Row { label, widget, .. } in rows.filter(|row| !matches!(row.widget, Widget::Open(_))) {
            let mut settings = usual.clone();
            widget.turn(&mut settings, -1, &found);
            if settings == usual {
                widget.turn(&mut settings, 1, &found);
            }
            assert!(!outcomes.contains(&settings), "{label}");
            let is_of_the_song =
                (&settings.gameplay, settings.modifiers) != (&usual.gameplay, usual.modifiers);
            assert_eq!(run(&settings) != run(&usual), is_of_the_song, "{label}");
            outcomes.push(settings.clone());
            widget.reset(&mut settings);
            assert_eq!(settings, usual, "{label}");
        }
    }
}
