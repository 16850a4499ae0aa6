//! `FlxG.keys`, `FlxG.mouse` and `FlxG.gamepads`.

use crate::runtime::prelude::*;

/// When a key counts.
#[derive(Clone, Copy)]
pub(crate) enum Moment {
    /// While it is down.
    Pressed,
    /// In the tick after it went down.
    JustPressed,
    /// In the tick after it came up.
    JustReleased,
    /// While it is up.
    Released,
}

const MOMENTS: [Moment; 4] = [Moment::Pressed, Moment::JustPressed, Moment::JustReleased, Moment::Released];

/// Whether any of the scene's controls that passes a test is at a moment.
fn any(cx: &mut Context, moment: Moment, test: impl Fn(&str) -> bool) -> bool {
    let controls = &mut cx.scene.controls;
    controls.are_watched = true;
    match moment {
        Moment::Pressed => controls.held().any(test),
        Moment::JustPressed => controls.moved(true).any(test),
        Moment::JustReleased => controls.moved(false).any(test),
        Moment::Released => !controls.held().any(test),
    }
}

/// Whether the control with a name is at a moment.
pub(crate) fn is(cx: &mut Context, name: &str, moment: Moment) -> bool {
    any(cx, moment, |own| own.eq_ignore_ascii_case(name))
}

/// Keys have names in capitals. Actions, mouse buttons and pads do not.
fn is_key(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_uppercase())
}

/// `FlxG.keys`.
pub(crate) static KEYBOARD: Class = Class {
    members: &[
        getter!("pressed", "The keys that are down.", |_| KEY_LIST.handle(Moment::Pressed as u64)),
        getter!("justPressed", "Those that have just gone down.", |_| KEY_LIST
            .handle(Moment::JustPressed as u64)),
        getter!("justReleased", "Those that have just come up.", |_| KEY_LIST
            .handle(Moment::JustReleased as u64)),
        getter!("released", "Those that are up.", |_| KEY_LIST.handle(Moment::Released as u64)),
        function!(
            "anyPressed(keys)",
            "Whether any of some keys is down.",
            |cx: &mut Context, keys: Vec<Str>| any_of(cx, &keys, Moment::Pressed)
        ),
        function!(
            "anyJustPressed(keys)",
            "Whether any has just gone down.",
            |cx: &mut Context, keys: Vec<Str>| any_of(cx, &keys, Moment::JustPressed)
        ),
        function!(
            "anyJustReleased(keys)",
            "Whether any has just come up.",
            |cx: &mut Context, keys: Vec<Str>| any_of(cx, &keys, Moment::JustReleased)
        ),
        constant("enabled = true", "The keyboard works."),
    ],
    lacks: "firstPressed firstJustPressed firstJustReleased checkStatus getIsDown preventDefaultKeys reset",
    ..Class::new("flixel.input.keyboard.FlxKeyboard", "`FlxG.keys`.")
};

/// `FlxG.keys.pressed` and its kin.
pub(crate) static KEY_LIST: Class = Class {
    get_other: Some(key_state),
    ..Class::new(
        "flixel.input.keyboard.FlxKeyList",
        "True or false under each key's name, such as `SPACE`, and under `ANY` and `NONE`.",
    )
};

/// `FlxKey`.
pub(crate) static KEY: Class = Class {
    statics: &[function!("fromString(name)", "The key of a name.", |_: &mut Context, name: Str| Ok(
        name.to_uppercase()
    ))],
    get_other: Some(|_, _, name| Ok(is_key(name).then(|| name.clone().into()))),
    ..Class::new(
        "flixel.input.keyboard.FlxKey",
        "Keys by their names. A key is its name here, and not a number.",
    )
};

fn key_state(cx: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    let Some(&moment) =
        this.as_handle().and_then(|own| MOMENTS.get(own.id() as usize)).filter(|_| is_key(name))
    else {
        return Ok(None);
    };
    Ok(Some(Value::Bool(match name.as_str() {
        "ANY" => any(cx, moment, is_key),
        "NONE" => !any(cx, moment, is_key),
        _ => is(cx, name, moment),
    })))
}

pub(crate) fn any_of(cx: &mut Context, keys: &[Str], moment: Moment) -> Result<bool> {
    cx.spend(keys.len())?;
    Ok(keys.iter().any(|key| is(cx, key, moment)))
}

/// `FlxG.mouse`.
pub(crate) static MOUSE: Class = Class {
    members: &[
        getter!("x", "Where it points in the game camera's world.", |cx| in_world(cx, CameraId::GAME).x),
        getter!("y", "The same.", |cx| in_world(cx, CameraId::GAME).y),
        getter!("screenX|viewX|gameX", "Where it is on the screen.", |cx| pointer(cx).x),
        getter!("screenY|viewY|gameY", "The same.", |cx| pointer(cx).y),
        getter!("pressed", "The left button is down.", |cx| is(cx, "mouse.left", Moment::Pressed)),
        getter!("justPressed", "It has just gone down.", |cx| is(cx, "mouse.left", Moment::JustPressed)),
        getter!("justReleased", "It has just come up.", |cx| is(cx, "mouse.left", Moment::JustReleased)),
        getter!("pressedRight", "The right button is down.", |cx| is(cx, "mouse.right", Moment::Pressed)),
        getter!("justPressedRight", "It has just gone down.", |cx| is(
            cx,
            "mouse.right",
            Moment::JustPressed
        )),
        getter!("justReleasedRight", "It has just come up.", |cx| is(
            cx,
            "mouse.right",
            Moment::JustReleased
        )),
        getter!("pressedMiddle", "The middle button is down.", |cx| is(cx, "mouse.middle", Moment::Pressed)),
        getter!("justPressedMiddle", "It has just gone down.", |cx| is(
            cx,
            "mouse.middle",
            Moment::JustPressed
        )),
        getter!("justMoved", "It has moved in this tick.", |cx| {
            cx.scene.controls.are_watched = true;
            cx.scene.controls.has_pointer_moved()
        }),
        getter!("wheel", "1 if it has turned up in this tick, and -1 if down.", |cx| {
            i32::from(is(cx, "mouse.up", Moment::JustPressed))
                - i32::from(is(cx, "mouse.down", Moment::JustPressed))
        }),
        function!("getWorldPosition(camera)", "Where it points in a camera's world.", |cx: &mut Context,
                                                                                       camera: Option<
            CameraId,
        >| {
            Ok(super::point::value(in_world(cx, camera.unwrap_or_default()).as_dvec2()))
        }),
        function!(
            "getScreenPosition|getViewPosition|getPositionInCameraView(camera)",
            "The same without its scroll.",
            |cx: &mut Context, camera: Option<CameraId>| {
                Ok(super::point::value(in_view(cx, camera.unwrap_or_default()).as_dvec2()))
            }
        ),
        function!("overlaps(sprite, camera)", "Whether it points into a sprite's box.", overlaps),
        stored("visible = false", "The pointer is the system's, and always shows."),
        stored("useSystemCursor = true", "The same."),
        stored("enabled = true", "The mouse works."),
        function!("load|unload(...)", "Does nothing: the cursor is the system's.", ignore),
    ],
    lacks: "deltaX deltaY cursor",
    ..Class::new("flixel.input.mouse.FlxMouse", "`FlxG.mouse`.")
};

fn pointer(cx: &mut Context) -> Vec2 {
    cx.scene.controls.are_watched = true;
    cx.scene.cameras.fit().inverse().transform_point2(cx.scene.controls.pointer)
}

fn in_view(cx: &mut Context, camera: CameraId) -> Vec2 {
    let pointer = pointer(cx);
    cx.scene.cameras[camera].viewpoint(1.0).transform.inverse().transform_point2(pointer)
}

fn in_world(cx: &mut Context, camera: CameraId) -> Vec2 {
    in_view(cx, camera) + cx.scene.cameras[camera].viewpoint(1.0).scroll
}

fn overlaps(cx: &mut Context, id: SpriteId, camera: Option<CameraId>) -> Result<bool> {
    let camera = camera.unwrap_or_default();
    let (point, scroll) = (in_view(cx, camera), cx.scene.cameras[camera].viewpoint(1.0).scroll);
    Ok(cx.scene.sprites.sprite(id).is_some_and(|sprite| {
        let within = point + scroll * sprite.scroll - sprite.position;
        within.cmpge(Vec2::ZERO).all() && within.cmplt(sprite.size).all()
    }))
}

/// `FlxG.gamepads`.
pub(crate) static GAMEPADS: Class = Class {
    members: &[
        function!(
            "anyPressed(button)",
            "Whether a button, by its name, is down on any pad.",
            |cx: &mut Context, button: Str| pad(cx, &button, Moment::Pressed)
        ),
        function!(
            "anyJustPressed(button)",
            "Whether it has just gone down.",
            |cx: &mut Context, button: Str| pad(cx, &button, Moment::JustPressed)
        ),
        function!(
            "anyJustReleased(button)",
            "Whether it has just come up.",
            |cx: &mut Context, button: Str| pad(cx, &button, Moment::JustReleased)
        ),
        constant(
            "lastActive|firstActive",
            "Null: a gamepad's buttons are read through this class, or as actions.",
        ),
        constant("numActiveGamepads = 0", "The same."),
    ],
    lacks: "getByID getActiveGamepads",
    ..Class::new("flixel.input.gamepad.FlxGamepadManager", "`FlxG.gamepads`.")
};

fn pad(cx: &mut Context, button: &str, moment: Moment) -> Result<bool> {
    Ok(is(cx, &format!("pad.{button}"), moment))
}
