//! The player's options and controls. What a script changes lasts only for its song.

use funkin_core::model::{Action, Grade};

use super::lists::judgement;
use super::strum::{ARROW_COLORS, PIXEL_ARROW_COLORS};
use crate::gate::Gate;
use crate::psych::state::psych;
use crate::runtime::prelude::*;

/// `ClientPrefs`. From 0.7 on, the options lie under its `data`.
pub(crate) static CLIENT_PREFS: Class = Class {
    statics: &[
        getter!("data|defaultData", "Itself.", |_| CLIENT_PREFS.value()),
        getter!("downScroll", "Notes fall.", |cx| cx.scene.options.downscroll),
        property!(
            "middleScroll",
            "The player's notes are in the middle. A script can set this for its song, until the countdown starts.",
            |cx| cx.scene.options.middlescroll,
            set_middlescroll
        ),
        property!(
            "opponentStrums",
            "The opponent's notes show. A script can set this for its song.",
            |cx| !cx.scene.options.hide_opponent_notes,
            |cx: &mut Context, show: bool| {
                cx.scene.options.hide_opponent_notes = !show;
                Ok(())
            }
        ),
        getter!("flashing", "Bright flashes are allowed.", |cx| cx.scene.options.flashing),
        getter!("lowQuality", "Stages leave out what they can.", |cx| cx.scene.options.low_quality),
        getter!("shaders", "Shaders are on.", |cx| cx.scene.options.shaders),
        property!(
            "camZooms",
            "The camera zooms to the beat. A script can switch this off for its song, and back.",
            |cx| cx.scene.options.bopping,
            set_bopping
        ),
        function!("saveSettings()", "Does nothing: what a script changes lasts for its song.", ignore),
        property!(
            "hideHud",
            "The HUD is hidden. Set after the HUD is made, it hides only grades and combos.",
            |cx| cx.scene.options.hide_hud,
            |cx: &mut Context, is_hidden: bool| {
                crate::psych::hud::set_hidden(cx.scene, is_hidden);
                Ok(())
            }
        ),
        property!(
            "ghostTapping",
            "A stray press is free. A script can set this for its song.",
            |cx| cx.scene.notes.rules.stray_press.is_none(),
            crate::controls::set_ghost_tapping
        ),
        property!(
            "timeBarType",
            "`Time Left` or `Disabled`. A script can switch it off for its song.",
            |cx| time_bar_type(cx),
            set_time_bar_type
        ),
        getter!("hitsoundVolume", "The volume of the hit sound.", |cx| cx.scene.options.hit_sound_volume),
        property!(
            "scoreZoom",
            "The score swells at a hit. A script can set this for its song.",
            |cx| !cx.scene.hud.still_score,
            set_score_zoom
        ),
        property!(
            "comboOffset",
            "Where grades and combos pop up. A script can set this for its song.",
            |cx| combo_offset(cx),
            set_combo_offset
        ),
        getter!("sickWindow", "The best grade's window.", |cx| judgement(cx, Grade::Sick)?.window),
        getter!("goodWindow", "The second's.", |cx| judgement(cx, Grade::Good)?.window),
        getter!("badWindow", "The third's.", |cx| judgement(cx, Grade::Bad)?.window),
        getter!("safeFrames", "The widest window, in frames.", |cx| (cx
            .scene
            .notes
            .rules
            .hit_window()
            .seconds()
            * 6e4)
            .round()
            / 1e3),
        getter!("arrowRGB", "The three colours of each lane.", |_| ARROW_COLORS
            .map(|lane| lane.map(Color::rgb))),
        getter!("arrowRGBPixel", "The same on a pixel stage.", |_| PIXEL_ARROW_COLORS
            .map(|lane| lane.map(Color::rgb))),
        constant(
            "antialiasing|globalAntialiasing|noteSplashes|comboStacking|guitarHeroSustains|popUpRating|autoPause = true",
            "These are always on.",
        ),
        constant(
            "showFPS|cacheOnGPU|controllerMode|noReset|discordRPC|checkForUpdates = false",
            "These are always off.",
        ),
        constant("noteOffset|ratingOffset = 0", "The engine allows for latency by itself."),
        stored("framerate = 60", "The player chooses the frame rate, and scripts run sixty times a second."),
        constant("healthBarAlpha = 1", "The health bar is opaque."),
        constant("splashAlpha = 0.6", "The opacity of splashes."),
        constant("noteSkin = 'Default'", "The song's own."),
        constant("splashSkin = 'Psych'", "The song's own."),
        stored("pauseMusic = 'Tea Time'", "The pause menu has its own."),
        constant("language = 'en-US'", "The game's language."),
        function!(
            "getGameplaySetting(name, default)",
            "`scrollspeed`, `songspeed`, `botplay` and the other modifiers.",
            gameplay_setting
        ),
    ],
    lacks: "keyBinds gamepadBinds gameplaySettings loadPrefs arrowHSV",
    ..Class::new("backend.ClientPrefs", "The player's options.")
};

/// `timeBarType`.
pub(crate) fn time_bar_type(cx: &Context) -> &'static str {
    if cx.scene.options.time_bar { "Time Left" } else { "Disabled" }
}

/// Psych reads it once, as it starts the countdown and makes its receptors.
fn set_middlescroll(cx: &mut Context, is_middle: bool) -> Result<()> {
    cx.scene.options.middlescroll = is_middle;
    if psych(cx).countdown != Gate::Open {
        crate::hud::ask(cx, Action::PlaceStrumlines)?;
        super::strum::note_homes(cx);
    }
    Ok(())
}

/// Psych shows the time that is left for any name but those of its other kinds.
fn set_time_bar_type(cx: &mut Context, name: Str) -> Result<()> {
    match name.as_str() {
        "Disabled" => {
            cx.scene.options.time_bar = false;
            crate::psych::hud::hide_time(cx.scene);
        }
        "Song Name" | "Time Elapsed" => {
            cx.unsupported("a time bar with another text than the time that is left")
        }
        _ => {}
    }
    Ok(())
}

/// Whether the player allows the camera to zoom, once a script has had its say.
#[derive(Default)]
struct MayBop(Option<bool>);

fn set_bopping(cx: &mut Context, bops: bool) -> Result<()> {
    let before = cx.scene.options.bopping;
    cx.scene.options.bopping = *cx.state::<MayBop>().0.get_or_insert(before) && bops;
    Ok(())
}

fn set_score_zoom(cx: &mut Context, swells: bool) -> Result<()> {
    cx.scene.hud.still_score = !swells;
    Ok(())
}

/// Psych counts y upwards here, and has the grade's offset before the combo's.
fn combo_offset(cx: &Context) -> [f32; 4] {
    let Vec2 { x, y } = cx.scene.options.rating_offset;
    [x, -y + 0.0, x, -y + 0.0]
}

fn set_combo_offset(cx: &mut Context, offsets: Vec<f32>) -> Result<()> {
    let [x, y, ..] = offsets[..] else { return Err(Error::runtime("expected four numbers")) };
    cx.scene.options.rating_offset = vec2(x, -y);
    Ok(())
}

fn gameplay_setting(cx: &mut Context, name: Str, default: Value) -> Result<Value> {
    let options = &cx.scene.options;
    Ok(match name.as_str() {
        "scrollspeed" => options.constant_scroll_speed.unwrap_or(options.scroll_speed).to_value(),
        "scrolltype" => {
            if options.constant_scroll_speed.is_some() { "constant" } else { "multiplicative" }.into()
        }
        "songspeed" => 1.into(),
        "healthgain" => options.health_gain.into(),
        "healthloss" => options.health_loss.into(),
        "instakill" => options.sudden_death.into(),
        "botplay" => cx.scene.notes.botplay.into(),
        "practice" => false.into(),
        "opponentplay" => options.played_sides.opponent.into(),
        _ => default,
    })
}
