//! The play state's members that move the camera.

use super::character::{PAIR, SLOT_CAMERA};
use crate::flixel::camera::{self};
use crate::flixel::point::{self, Point, PointSlot};
use crate::psych::flow;
use crate::psych::state::psych;
use crate::runtime::prelude::*;
use funkin_core::model::Role;

/// The rate at which a bop fades when `camZoomingDecay` is 1.
pub(super) const USUAL_DECAY: f32 = 3.125;

pub(super) static CAMERA_CENTER: PointSlot = PointSlot::new(
    point::number_owner,
    |cx, _| Ok(cx.scene.cameras.game.center),
    |cx, _, center| camera::camera(cx, CameraId::GAME).map(|own| own.center = center),
);

pub(super) fn set_decay(cx: &mut Context, decay: f32) -> Result<()> {
    cx.scene.director.bop.decay = decay * USUAL_DECAY;
    Ok(())
}

pub(super) fn set_freezes_camera(cx: &mut Context, freezes: bool) -> Result<()> {
    psych(cx).freezes_camera = freezes;
    let in_cutscene = psych(cx).in_cutscene;
    flow::set_in_cutscene(cx, in_cutscene)
}

pub(super) fn slot_camera(role: Role) -> Value {
    SLOT_CAMERA.of(&PAIR, role as u64)
}

pub(super) fn set_slot_camera<const ROLE: usize>(cx: &mut Context, offset: Point) -> Result<Value> {
    point::copy_from(cx, Point(slot_camera(Role::ALL[ROLE])), offset)
}

pub(super) fn move_camera(cx: &mut Context, is_opponent: bool) -> Result<()> {
    flow::move_camera(cx, if is_opponent { Role::Opponent } else { Role::Player });
    Ok(())
}

pub(super) fn move_camera_to_girlfriend(cx: &mut Context) -> Result<()> {
    flow::move_camera(cx, Role::Girlfriend);
    Ok(())
}
