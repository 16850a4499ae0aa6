//! Keys, buttons and the mouse.

use funkin_core::model::Direction;

use crate::flixel::camera;
use crate::flixel::input::{MOUSE, Moment, is};
use crate::psych::classes::path;
use crate::runtime::prelude::*;

/// When a control counts for the functions below, by their numbers.
const MOMENTS: [Moment; 3] = [Moment::JustPressed, Moment::Pressed, Moment::JustReleased];

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "keyJustPressed(action)",
            "Whether `left`, `accept` or another action has just begun.",
            action::<0>
        ),
        function!("keyPressed(action)", "Whether it is held.", action::<1>),
        function!("keyReleased(action)", "Whether it has just ended.", action::<2>),
        function!(
            "keyboardJustPressed(key)",
            "Whether a key, by Flixel's name, has just gone down.",
            key::<0>
        ),
        function!("keyboardPressed(key)", "Whether it is down.", key::<1>),
        function!("keyboardReleased(key)", "Whether it has just come up.", key::<2>),
        function!(
            "mouseClicked(button = 'left')",
            "Whether `left`, `middle` or `right` has just gone down.",
            mouse::<0>
        ),
        function!("mousePressed(button = 'left')", "Whether it is down.", mouse::<1>),
        function!("mouseReleased(button = 'left')", "Whether it has just come up.", mouse::<2>),
        function!(
            "anyGamepadJustPressed(button)",
            "Whether a button has just gone down on any pad.",
            any_pad::<0>
        ),
        function!("anyGamepadPressed(button)", "Whether it is down.", any_pad::<1>),
        function!("anyGamepadReleased(button)", "Whether it has just come up.", any_pad::<2>),
        function!("gamepadJustPressed(pad, button)", "The same, as all pads are one.", pad::<0>),
        function!("gamepadPressed(pad, button)", "The same.", pad::<1>),
        function!("gamepadReleased(pad, button)", "The same.", pad::<2>),
        function!("getMouseX(camera = 'game')", "Where the mouse points in a camera's view.", pointer::<0>),
        function!("getMouseY(camera = 'game')", "The same.", pointer::<1>),
    ],
    lacks: "gamepadAnalogX gamepadAnalogY",
    ..Class::new("Keys and the mouse", "What a script reads of them is part of a replay.")
};

fn action<const MOMENT: usize>(cx: &mut Context, name: Str) -> Result<bool> {
    let name = name.trim().to_lowercase();
    let lane = if Direction::ALL.iter().any(|lane| lane.name() == name) { "note_" } else { "" };
    Ok(is(cx, &format!("{lane}{name}"), MOMENTS[MOMENT]))
}

fn key<const MOMENT: usize>(cx: &mut Context, name: Str) -> Result<bool> {
    Ok(is(cx, &name, MOMENTS[MOMENT]))
}

fn mouse<const MOMENT: usize>(cx: &mut Context, button: Str) -> Result<bool> {
    let button =
        ["middle", "right"].into_iter().find(|own| own.eq_ignore_ascii_case(button.trim())).unwrap_or("left");
    Ok(is(cx, &format!("mouse.{button}"), MOMENTS[MOMENT]))
}

fn any_pad<const MOMENT: usize>(cx: &mut Context, button: Str) -> Result<bool> {
    Ok(is(cx, &format!("pad.{button}"), MOMENTS[MOMENT]))
}

fn pad<const MOMENT: usize>(cx: &mut Context, _pad: Value, button: Str) -> Result<bool> {
    any_pad::<MOMENT>(cx, button)
}

fn pointer<const AXIS: usize>(cx: &mut Context, name: Str) -> Result<Value> {
    let camera = path::camera(cx, &name);
    let point = cx.call_method(&MOUSE.handle(0), "getScreenPosition", &[camera::value(cx, camera)])?;
    cx.get(&point, ["x", "y"][AXIS])
}
