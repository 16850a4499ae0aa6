//! Keys, buttons and the mouse.

use funkin_core::model::Direction;

use super::{Answer, Function, camera, plain};
use crate::scripts::value::Args;
use crate::scripts::world::World;

#[derive(Clone, Copy)]
enum Moment {
    WentDown,
    IsDown,
    CameUp,
}

pub(super) const FUNCTIONS: &[Function] = &[
    plain("keyJustPressed(action)", |w, a| is(w, &action(a), Moment::WentDown)),
    plain("keyPressed(action)", |w, a| is(w, &action(a), Moment::IsDown)),
    plain("keyReleased(action)", |w, a| is(w, &action(a), Moment::CameUp)),
    plain("keyboardJustPressed(key)", |w, a| is(w, &a.text(0).to_uppercase(), Moment::WentDown)),
    plain("keyboardPressed(key)", |w, a| is(w, &a.text(0).to_uppercase(), Moment::IsDown)),
    plain("keyboardReleased(key)", |w, a| is(w, &a.text(0).to_uppercase(), Moment::CameUp)),
    plain("mouseClicked(button = 'left')", |w, a| is(w, mouse(a), Moment::WentDown)),
    plain("mousePressed(button = 'left')", |w, a| is(w, mouse(a), Moment::IsDown)),
    plain("mouseReleased(button = 'left')", |w, a| is(w, mouse(a), Moment::CameUp)),
    plain("anyGamepadJustPressed(button)", |w, a| is(w, &pad(a), Moment::WentDown)),
    plain("anyGamepadPressed(button)", |w, a| is(w, &pad(a), Moment::IsDown)),
    plain("anyGamepadReleased(button)", |w, a| is(w, &pad(a), Moment::CameUp)),
    plain("gamepadJustPressed(pad, button)", |w, a| is(w, &pad(a.rest(1)), Moment::WentDown)),
    plain("gamepadPressed(pad, button)", |w, a| is(w, &pad(a.rest(1)), Moment::IsDown)),
    plain("gamepadReleased(pad, button)", |w, a| is(w, &pad(a.rest(1)), Moment::CameUp)),
    plain("getMouseX(camera)", |w, a| Some(camera::pointer(&w.scene, &a.text(0)).x.into())),
    plain("getMouseY(camera)", |w, a| Some(camera::pointer(&w.scene, &a.text(0)).y.into())),
];

fn action(a: Args<'_>) -> String {
    match a.text(0).trim().to_lowercase() {
        name if Direction::ALL.iter().any(|lane| lane.name() == name) => format!("note_{name}"),
        name if name == "space" => "SPACE".to_owned(),
        name => name,
    }
}

fn mouse(a: Args<'_>) -> &'static str {
    match &*a.text(0) {
        "right" => "mouse.right",
        "middle" => "mouse.middle",
        _ => "mouse.left",
    }
}

fn pad(a: Args<'_>) -> String {
    format!("pad.{}", a.text(0))
}

fn is(world: &World, name: &str, moment: Moment) -> Answer {
    let (controls, is_it) = (&world.scene.controls, |own: &str| own.eq_ignore_ascii_case(name));
    Some(Into::into(match moment {
        Moment::WentDown => controls.moved(true).any(is_it),
        Moment::IsDown => controls.held().any(is_it),
        Moment::CameUp => controls.moved(false).any(is_it),
    }))
}
