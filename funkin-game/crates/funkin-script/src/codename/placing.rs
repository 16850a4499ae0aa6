//! Where a note is, and scripts that place it themselves.

use funkin_stage::hud;

use super::note::NOTE;
use crate::chart_note::{self, change_look, edited, is_hold, look, look_field};
use crate::flixel::point;
use crate::runtime::prelude::*;

/// A hold starts this far below the top of its head.
const HOLD_DROP: f32 = 56.0;
const RELATIVE: &str = "strumRelativePos";

pub(super) static NOTE_PLACE: Class = Class {
    adds_to: Some(&NOTE),
    members: &[
        property!("x", "Its left.", |cx, this| position(cx, this)?.x, set_position::<0>),
        property!("y", "Its top.", |cx, this| position(cx, this)?.y, set_position::<1>),
        stored("strumRelativePos = true", "Whether those count from its receptor's."),
        look_field!("updateNotesPosX", "Whether it moves across with its receptor.", follows_across: bool),
        property!(
            "updateNotesPosY",
            "Whether it scrolls. A hold that does not is one piece, which runs from its `y` at its `angle`.",
            |cx, this| !look(cx, this)?.pinned,
            |cx: &mut Context, this: Handle, scrolls: bool| if scrolls {
                release(cx, this)
            } else {
                pin(cx, this)
            }
        ),
        getter!("origin", "Its middle, as a copy.", |cx, this| point::value(
            chart_note::size(cx, this)?.as_dvec2() / 2.0
        )),
        getter!("__noteAngle", "The angle of its lane.", |cx, this| lane_angle(cx, this)?),
    ],
    ..Class::new("Note", "Where a note is.")
};

fn lane_angle(cx: &Context, this: Handle) -> Result<f32> {
    Ok(cx.scene.hud.lane_angles.get(&edited(cx, this)?.note.lane).copied().unwrap_or(0.0))
}

fn position(cx: &Context, this: Handle) -> Result<Vec2> {
    let (lane, look) = (edited(cx, this)?.note.lane, look(cx, this)?);
    let receptor = cx.scene.sprites.named(&hud::receptor(lane)).and_then(|id| cx.scene.sprites.sprite(id));
    let (corner, width) = receptor.map_or((Vec2::ZERO, 0.0), |own| (own.position, own.size.x));
    let is_relative = cx.stored(&this.into(), &RELATIVE.into()).is_none_or(|is| is.is_true());
    let along = if look.pinned { 0.0 } else { chart_note::distance(cx, this)? };
    let usual = vec2(
        (width - chart_note::size(cx, this)?.x) / 2.0,
        along + if is_hold(this) { HOLD_DROP } else { 0.0 },
    );
    Ok(usual + look.shift + if is_relative { Vec2::ZERO } else { corner })
}

fn set_position<const AXIS: usize>(cx: &mut Context, this: Handle, to: f32) -> Result<()> {
    let by = to - position(cx, this)?[AXIS];
    change_look(cx, this, |look| look.shift[AXIS] += by)
}

/// Leaves a note where it is, until a script moves it.
pub(super) fn pin(cx: &mut Context, this: Handle) -> Result<()> {
    if look(cx, this)?.pinned {
        return Ok(());
    }
    let along = chart_note::distance(cx, this)?;
    change_look(cx, this, |look| (look.pinned, look.shift.y) = (true, look.shift.y + along))
}

/// Puts a note that a script has placed back on its way.
pub(super) fn release(cx: &mut Context, this: Handle) -> Result<()> {
    if !look(cx, this)?.pinned {
        return Ok(());
    }
    change_look(cx, this, |look| (look.pinned, look.shift) = (false, Vec2::ZERO))
}
