//! `PlayState.subtitles`.

use funkin_core::subtitles;
use funkin_core::time::Millis;

use super::{paths, play_state};
use crate::flixel::files;
use crate::flixel::point::Point;
use crate::runtime::prelude::*;

pub(super) static SUBTITLES: Class = Class {
    members: &[
        function!(
            "assignSubtitles(key, sound)",
            "Shows `data/KEY.srt` by a sound's time, if a mod has it.",
            assign
        ),
        property!(
            "offsets",
            "From the middle of the screen's edge to that of their box.",
            |cx| cx.scene.subtitles.offset.to_array(),
            |cx: &mut Context, to: Point| to.get(cx).map(|to| cx.scene.subtitles.offset = to.as_vec2())
        ),
        property!(
            "alignment",
            "That edge: `top` or `bottom`.",
            |cx| if cx.scene.are_subtitles_at_top() { "top" } else { "bottom" },
            set_edge
        ),
        property!("subtitlesData", "Null. Setting it to null ends them.", |_| Value::Null, clear),
    ],
    lacks: "subtitleText background assignedSound setText visible alpha cameras x y",
    ..Class::new("funkin.play.components.Subtitles", "The lines that go with a sound.")
};

pub(super) static ON_PLAY_STATE: Class = Class {
    adds_to: Some(&play_state::PLAY_STATE),
    members: &[getter!("subtitles", "Its subtitles.", |_| SUBTITLES.handle(0))],
    ..Class::new("funkin.play.PlayState", "Subtitles.")
};

/// The sound that a script's subtitles go with.
#[derive(Default)]
struct Assigned(Value);

fn assign(cx: &mut Context, key: Str, sound: Value) -> Result<()> {
    cx.spend(paths::LOOKUP_COST)?;
    let file = files::find(cx, &format!("data/{key}.srt")).filter(|_| !sound.is_null());
    let Some(text) = file.and_then(|file| cx.ok(file.text())) else { return Ok(()) };
    cx.spend(text.as_str().len())?;
    cx.scene.subtitles.lines = subtitles::read(&text, cx.scene.assets.report()).into();
    cx.scene.subtitles.time = Some(Millis::ZERO);
    cx.state::<Assigned>().0 = sound;
    follow_sound(cx)
}

fn set_edge(cx: &mut Context, edge: Str) -> Result<()> {
    cx.scene.subtitles.at_top = Some(edge == *"top");
    Ok(())
}

fn clear(cx: &mut Context, lines: Value) -> Result<()> {
    if lines.is_null() {
        cx.scene.subtitles.lines = Default::default();
    } else {
        cx.unsupported("subtitles that a script puts together");
    }
    Ok(())
}

/// Gives the subtitles their sound's time, unless the song's own have taken over.
pub(super) fn follow_sound(cx: &mut Context) -> Result<()> {
    let sound = cx.state::<Assigned>().0.clone();
    if cx.scene.subtitles.time.is_some() && !sound.is_null() {
        // One that has not begun, or has ended, stands at 0.
        let is_heard = cx.get(&sound, "playing")?.is_true();
        let time = Millis::from_value(&cx.get(&sound, "time")?)?;
        cx.scene.subtitles.time = Some(if is_heard || time > Millis::ZERO { time } else { Millis(-1.0) });
    }
    Ok(())
}
