//! The game's own camera, trail and stepped fades.

use funkin_core::time::Millis;

use crate::flixel::camera::{self, CAMERA};
use crate::flixel::frame::FRAME;
use crate::flixel::node::sprite;
use crate::flixel::sprite::SPRITE;
use crate::flixel::trail::TRAIL;
use crate::runtime::prelude::*;

pub(super) static CLASSES: &[&Class] = &[&FUNKIN_CAMERA, &FUNK_TRAIL, &RETRO_FADE, &FRAME_COPY];

const MAX_STEPS: u32 = 100;

static FUNKIN_CAMERA: Class = Class {
    parent: Some(&CAMERA),
    constructor: Some(function!("new(id, x, y, width, height, zoom)", "A camera.", new_camera)),
    ..Class::new("funkin.graphics.FunkinCamera", "`FlxCamera`, with an id before its other arguments.")
};

static FUNK_TRAIL: Class = Class {
    parent: Some(&TRAIL),
    constructor: Some(function!(
        "new(target, image, length, delay, alpha, diff)",
        "A trail.",
        |cx: &mut Context, Rest(given): Rest| { funkin_haxe::construct(cx, &TRAIL.value(), &given) }
    )),
    ..Class::new("funkin.effects.FunkTrail", "`FlxTrail`.")
};

static RETRO_FADE: Class = Class {
    statics: &[
        function!(
            "fadeWhite(camera, steps = 5, seconds = 1)",
            "Brightens a camera to white, in jumps.",
            fade::<0, 1>
        ),
        function!("fadeFromWhite(camera, steps = 5, seconds = 1)", "The reverse.", fade::<1, 0>),
        function!("fadeToBlack(camera, steps = 5, seconds = 1)", "Darkens it to black.", fade::<0, -1>),
        function!("fadeBlack(camera, steps = 5, seconds = 1)", "The reverse.", fade::<-1, 0>),
    ],
    ..Class::new("funkin.effects.RetroCameraFade", "Fades that replace a camera's filters.")
};

static FRAME_COPY: Class = Class {
    adds_to: Some(&SPRITE),
    members: &[property!(
        "frame",
        "The frame that it shows. Set to another sprite's, it shows that.",
        |_, this| FRAME.node(this),
        copy_frame
    )],
    ..Class::new("flixel.FlxSprite", "What the original game's after-images need.")
};

fn copy_frame(cx: &mut Context, this: SpriteId, other: SpriteId) -> Result<()> {
    let frame = sprite(cx, other)?.frame().clone();
    sprite(cx, this).map(|own| own.show_in_place(frame))
}

fn new_camera(
    cx: &mut Context,
    _id: Value,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    zoom: f32,
) -> Result<Value> {
    camera::new(cx, x, y, width, height, zoom)
}

/// Adds `level` of white, from -1 to 1, to all that a camera shows.
fn brighten(cx: &mut Context, camera: &Value, level: f64) -> Result<()> {
    let rows = (0..4).flat_map(|row| (0..5).map(move |column| (row, column)));
    let matrix = rows
        .map(|(row, column)| if column == 4 && row < 3 { level * 255.0 } else { f64::from(row == column) });
    let class = cx.class("ColorMatrixFilter").map(Class::value).unwrap_or_default();
    let filter = funkin_haxe::construct(cx, &class, &[Array::from_iter(matrix).into()])?;
    cx.set(camera, "filters", vec![filter])
}

fn fade<const FROM: i8, const TO: i8>(
    cx: &mut Context,
    camera: Value,
    steps: u32,
    Seconds(time): Seconds,
) -> Result<()> {
    let (steps, from, to) = (steps.clamp(1, MAX_STEPS), f64::from(FROM), f64::from(TO));
    brighten(cx, &camera, from)?;
    for step in 1..=steps {
        cx.reserve_tween()?;
        let (camera, share) = (camera.clone(), f64::from(step) / f64::from(steps));
        let jump =
            Context::closure(move |cx, _| brighten(cx, &camera, from + (to - from) * share).map(Value::from));
        if let Some(jump) = cx.callback(&jump) {
            // Upstream spends its first interval on the level that it starts from.
            let delay = Millis(time.0 / f64::from(steps) * f64::from(step + 1));
            cx.scene.start_timer(delay, 1, move |scene| drop(jump.call(scene, &[])));
        }
    }
    Ok(())
}
