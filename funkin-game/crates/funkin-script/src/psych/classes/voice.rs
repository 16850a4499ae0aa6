//! The singers' sounds.

use super::song::{self};
use crate::runtime::prelude::*;
use funkin_core::model::{PerSide, Side};
use funkin_core::time::Millis;
use funkin_stage::Cue;

/// `vocals` (0) and `opponentVocals` (1).
pub(super) static VOICE: Class = Class {
    members: &[
        property!(
            "volume",
            "From 0 to 1.",
            |cx, this| cx.state::<Volumes>().0[side(this)].unwrap_or(1.0),
            set_voice_volume
        ),
        property!(
            "time",
            "The song's time, to which it is locked.",
            |cx, _this: Handle| song::song_position(cx),
            set_voice_time
        ),
        getter!("length", "The song's length.", |cx| cx.scene.end),
        getter!("playing", "Whether the song has begun.", |cx| (cx.scene.conductor.time() >= Millis::ZERO)),
        method!("pause|stop()", "Silences it.", silence_voice),
        method!("play|resume()", "Has it heard again.", sound_voice),
    ],
    lacks: "pitch pan fadeIn fadeOut loadEmbedded",
    ..Class::new("Voice", "One side's singing.")
};

#[derive(Default)]
pub(super) struct Volumes(PerSide<Option<f32>>);

pub(super) fn side(this: Handle) -> Side {
    if this.id() == 0 { Side::Player } else { Side::Opponent }
}

pub(super) fn set_voice_volume(cx: &mut Context, this: Handle, volume: f32) -> Result<()> {
    let volume = volume.clamp(0.0, 1.0);
    cx.state::<Volumes>().0[side(this)] = Some(volume);
    cx.scene.cues.push(Cue::Voice(side(this), volume));
    cx.spend(10)
}

pub(super) fn set_voice_time(cx: &mut Context, _: Handle, time: Millis) -> Result<()> {
    song::skip_to(cx, time)
}

pub(super) fn silence_voice(cx: &mut Context, this: Handle) -> Result<()> {
    set_voice_volume(cx, this, 0.0)
}

pub(super) fn sound_voice(cx: &mut Context, this: Handle) -> Result<()> {
    set_voice_volume(cx, this, 1.0)
}
