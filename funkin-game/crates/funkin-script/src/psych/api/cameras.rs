//! The cameras' effects, and where the game's looks.

use funkin_core::geometry::SCREEN;

use crate::flixel::camera;
use crate::flixel::object::{X_AXIS, Y_AXIS};
use crate::psych::classes::path;
use crate::psych::flow;
use crate::psych::state::{ColorText, role_called};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!("cameraShake(camera, intensity, seconds)", "Shakes it by a share of its size.", shake),
        function!(
            "cameraFlash(camera, colour, seconds, restart)",
            "Fills it with a colour that fades.",
            flash
        ),
        function!(
            "cameraFade(camera, colour, seconds, restart, fromColour)",
            "Fades it to a colour, or from one.",
            fade
        ),
        function!("cameraSetTarget(who)", "Turns the camera to `boyfriend`, `dad` or `gf`.", set_target),
        function!("setCameraScroll(x, y)", "Puts its middle at a point at once.", set_scroll),
        function!("addCameraScroll(x, y)", "Moves it at once.", add_scroll),
        function!("getCameraScrollX()", "Where its middle is.", scroll::<0>),
        function!("getCameraScrollY()", "The same.", scroll::<1>),
        function!("setCameraFollowPoint(x, y)", "Sets the point that it follows.", set_follow),
        function!("addCameraFollowPoint(x, y)", "Moves that point.", add_follow),
        function!("getCameraFollowX()", "Where that point is.", follow::<0>),
        function!("getCameraFollowY()", "The same.", follow::<1>),
    ],
    ..Class::new("Cameras", "A `camera` is `game`, `hud`, `other`, or the variable that holds one.")
};

fn shake(cx: &mut Context, name: Str, intensity: f32, time: Seconds) -> Result<()> {
    let this = path::camera(cx, &name);
    camera::shake(cx, this, intensity, time, Value::Null, true, X_AXIS | Y_AXIS)
}

fn flash(
    cx: &mut Context,
    name: Str,
    ColorText(color): ColorText,
    time: Seconds,
    restarts: bool,
) -> Result<()> {
    let this = path::camera(cx, &name);
    camera::flash(cx, this, color, time, Value::Null, restarts)
}

fn fade(
    cx: &mut Context,
    name: Str,
    ColorText(color): ColorText,
    time: Seconds,
    restarts: bool,
    fades_in: bool,
) -> Result<()> {
    let this = path::camera(cx, &name);
    camera::fade(cx, this, color, time, fades_in, Value::Null, restarts)
}

fn set_target(cx: &mut Context, who: Str) -> Result<()> {
    flow::move_camera(cx, role_called(&who));
    Ok(())
}

fn set_scroll(cx: &mut Context, x: f32, y: f32) -> Result<()> {
    let shift = vec2(x, y) - SCREEN / 2.0 - camera::scroll(cx, CameraId::GAME);
    add_scroll(cx, shift.x, shift.y)
}

fn add_scroll(cx: &mut Context, x: f32, y: f32) -> Result<()> {
    cx.scene.cameras.game.center += vec2(x, y);
    Ok(())
}

fn scroll<const AXIS: usize>(cx: &mut Context) -> Result<f32> {
    Ok((camera::scroll(cx, CameraId::GAME) + SCREEN / 2.0)[AXIS])
}

fn set_follow(cx: &mut Context, x: f32, y: f32) -> Result<()> {
    cx.scene.director.target = vec2(x, y);
    Ok(())
}

fn add_follow(cx: &mut Context, x: f32, y: f32) -> Result<()> {
    cx.scene.director.target += vec2(x, y);
    Ok(())
}

fn follow<const AXIS: usize>(cx: &mut Context) -> Result<f32> {
    Ok(cx.scene.director.target[AXIS])
}
