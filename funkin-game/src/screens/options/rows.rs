//! Every option: its name, its help and how it changes.

use std::fmt::{self, Formatter};

use funkin_core::dialect::DIALECTS;

use crate::screens::ui::cycled;
use crate::storage::Settings;
use crate::storage::settings::{Copies, OFFSETS, SCROLL_SPEEDS, within};

const VOLUME_STEP: isize = 5;
const SCROLL_STEPS_PER_UNIT: f32 = 10.0;
const FRAME_CAPS: [Option<u32>; 9] =
    [Some(30), Some(60), Some(75), Some(120), Some(144), Some(165), Some(240), Some(360), None];

pub(super) struct Row {
    pub(super) label: &'static str,
    pub(super) help: &'static str,
    pub(super) knob: Knob,
}

pub(super) enum Knob {
    Switch(fn(&mut Settings) -> &mut bool),
    Volume(fn(&mut Settings) -> &mut u32),
    Offset(fn(&mut Settings) -> &mut i32),
    Choice {
        show: fn(&Settings, &mut Formatter<'_>) -> fmt::Result,
        turn: fn(&mut Settings, isize),
        /// Copies the value from the second settings to the first.
        copy: fn(&mut Settings, Settings),
    },
    Keys,
    Pad,
    Calibration,
}

impl Knob {
    pub(super) fn turn(&self, settings: &mut Settings, step: isize) {
        match self {
            Self::Switch(field) => *field(settings) ^= true,
            Self::Volume(field) => {
                *field(settings) = (*field(settings) as isize + step * VOLUME_STEP).clamp(0, 100) as u32
            }
            Self::Offset(field) => *field(settings) = within(*field(settings) + step as i32, &OFFSETS),
            Self::Choice { turn, .. } => turn(settings, step),
            Self::Keys | Self::Pad | Self::Calibration => {}
        }
    }

    pub(super) fn reset(&self, settings: &mut Settings) {
        let mut usual = Settings::default();
        match self {
            Self::Switch(field) => *field(settings) = *field(&mut usual),
            Self::Volume(field) => *field(settings) = *field(&mut usual),
            Self::Offset(field) => *field(settings) = *field(&mut usual),
            Self::Choice { copy, .. } => copy(settings, usual),
            Self::Keys => settings.keys = usual.keys,
            Self::Pad => settings.pad = usual.pad,
            Self::Calibration => settings.offsets = usual.offsets,
        }
    }
}

/// Moves a value round a ring. One that is not in the ring counts as its first.
fn cycle<T: PartialEq + Clone>(value: &mut T, ring: &[T], step: isize) {
    let place = ring.iter().position(|own| own == value).unwrap_or(0);
    *value = ring[cycled(place, step, ring.len())].clone();
}

const fn row(label: &'static str, help: &'static str, knob: Knob) -> Row {
    Row { label, help, knob }
}

pub(super) const PAGES: [(&str, &[Row]); 5] = [
    ("Gameplay", GAMEPLAY),
    ("Controls", CONTROLS),
    ("Sound", SOUND),
    ("Display", DISPLAY),
    ("Effects", EFFECTS),
];

const GAMEPLAY: &[Row] = &[
    row(
        "Downscroll",
        "Notes fall to receptors at the bottom of the screen.",
        Knob::Switch(|s| &mut s.gameplay.downscroll),
    ),
    row(
        "Middlescroll",
        "Your notes come in the middle, and the opponent's are faint at the sides.",
        Knob::Switch(|s| &mut s.gameplay.middlescroll),
    ),
    row(
        "Scroll speed",
        "Multiplies each chart's own speed. It changes only how far apart the notes are.",
        Knob::Choice {
            show: |s, f| write!(f, "×{:.1}", s.gameplay.scroll_speed),
            turn: |s, step| {
                let steps = (s.gameplay.scroll_speed * SCROLL_STEPS_PER_UNIT).round() + step as f32;
                s.gameplay.scroll_speed = within(steps / SCROLL_STEPS_PER_UNIT, &SCROLL_SPEEDS);
            },
            copy: |s, from| s.gameplay.scroll_speed = from.gameplay.scroll_speed,
        },
    ),
    row(
        "Ghost tapping",
        "Whether a press with no note to hit is free. Engines differ, so by default the scoring decides.",
        Knob::Choice {
            show: |s, f| {
                f.write_str(
                    s.gameplay.ghost_tapping.map_or("By scoring", |is_on| if is_on { "On" } else { "Off" }),
                )
            },
            turn: |s, step| cycle(&mut s.gameplay.ghost_tapping, &[None, Some(true), Some(false)], step),
            copy: |s, from| s.gameplay.ghost_tapping = from.gameplay.ghost_tapping,
        },
    ),
    row(
        "Scoring",
        "Whose hit windows, points and health apply. Each choice keeps best scores of its own.",
        Knob::Choice {
            show: |s, f| {
                let chosen =
                    DIALECTS.iter().find(|dialect| Some(dialect.name()) == s.gameplay.scoring.as_deref());
                f.write_str(chosen.map_or("The song's own", |dialect| dialect.title()))
            },
            turn: |s, step| {
                let scoring = DIALECTS.iter().filter(|dialect| dialect.rules().is_some());
                let ring: Vec<_> = [None]
                    .into_iter()
                    .chain(scoring.map(|dialect| Some(dialect.name().to_owned())))
                    .collect();
                cycle(&mut s.gameplay.scoring, &ring, step);
            },
            copy: |s, from| s.gameplay.scoring = from.gameplay.scoring,
        },
    ),
];

const CONTROLS: &[Row] = &[
    row(
        "Keyboard",
        "Up to three keys for each lane. At first the arrows, WASD and DFJK all work.",
        Knob::Keys,
    ),
    row("Gamepad", "Up to three buttons or stick directions for each lane.", Knob::Pad),
    row(
        "Calibrate",
        "Tap along to a sound and then to a picture, and the game works out your offsets.",
        Knob::Calibration,
    ),
    row(
        "Audio offset",
        "How late your speakers are. Raise it if the music comes after the notes.",
        Knob::Offset(|s| &mut s.offsets.audio),
    ),
    row(
        "Visual offset",
        "How late your screen is. Raise it if the notes arrive after the music.",
        Knob::Offset(|s| &mut s.offsets.visual),
    ),
    row(
        "Input offset",
        "How late your keys are. Raise it if the results say that you hit late.",
        Knob::Offset(|s| &mut s.offsets.input),
    ),
];

const SOUND: &[Row] = &[
    row("Master volume", "All that the game plays.", Knob::Volume(|s| &mut s.volumes.master)),
    row("Music", "Songs, their voices and the menus' music.", Knob::Volume(|s| &mut s.volumes.music)),
    row(
        "Sound effects",
        "The countdown, misses, the stage and the menus' clicks.",
        Knob::Volume(|s| &mut s.volumes.effects),
    ),
];

const DISPLAY: &[Row] = &[
    row(
        "Fullscreen",
        "F11 switches this too, anywhere in the game.",
        Knob::Switch(|s| &mut s.video.fullscreen),
    ),
    row(
        "Vsync",
        "Waits for the screen, so that the picture never tears. A change holds from the next start.",
        Knob::Switch(|s| &mut s.video.vsync),
    ),
    row(
        "Frame cap",
        "The most frames in a second. Keys are judged as exactly at any rate. F3 shows the present one.",
        Knob::Choice {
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
        Knob::Switch(|s| &mut s.gameplay.low_quality),
    ),
];

const EFFECTS: &[Row] = &[
    row(
        "Flashing lights",
        "Bright flashes, such as lightning. Switch them off if they trouble you.",
        Knob::Switch(|s| &mut s.gameplay.flashing),
    ),
    row(
        "Screen shake",
        "Songs and characters may shake the camera.",
        Knob::Switch(|s| &mut s.gameplay.shake),
    ),
    row("Camera zoom", "The camera bops to the beat.", Knob::Switch(|s| &mut s.gameplay.camera_zoom)),
    row(
        "CrossFade",
        "How the after-images of a singer move, in the songs that have them.",
        Knob::Choice {
            show: |s, f| write!(f, "{:?}", s.gameplay.cross_fade),
            turn: |s, step| {
                cycle(
                    &mut s.gameplay.cross_fade,
                    &[Copies::Drifting, Copies::Static, Copies::Eccentric, Copies::Off],
                    step,
                )
            },
            copy: |s, from| s.gameplay.cross_fade = from.gameplay.cross_fade,
        },
    ),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_option_changes_something_of_its_own_and_resets() {
        let knobs = PAGES.iter().flat_map(|page| page.1).map(|row| &row.knob);
        let mut outcomes = vec![Settings::default()];
        for knob in knobs.filter(|knob| !matches!(knob, Knob::Keys | Knob::Pad | Knob::Calibration)) {
            let mut settings = Settings::default();
            knob.turn(&mut settings, -1);
            assert!(!outcomes.contains(&settings));
            outcomes.push(settings.clone());
            knob.reset(&mut settings);
            assert_eq!(settings, Settings::default());
        }
    }
}
