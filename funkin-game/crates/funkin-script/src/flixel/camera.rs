//! Cameras.

use std::collections::BTreeMap;

use funkin_core::geometry::Rect;
use funkin_core::model::Shake;
use funkin_core::time::Millis;
use funkin_stage::{Camera, TimerId};

use super::point::{self, Point, PointSlot};
use super::rect;
use crate::point_field;
use crate::runtime::prelude::*;

/// Each camera that is shown is a pass over the screen.
const MAX_CAMERAS: u32 = 256;
/// What the engines have the game camera's `followLerp` at, at speed 1.
const USUAL_LERP: f32 = 0.04;

static SCROLL: PointSlot = PointSlot::new(
    camera_owner,
    |cx, this| Ok(scroll(cx, CameraId::from_value(this)?)),
    |cx, this, scroll| {
        camera(cx, CameraId::from_value(this)?).map(|own| own.center = scroll + own.size / 2.0)
    },
);
static TARGET_OFFSET: PointSlot = PointSlot::new(
    camera_owner,
    |cx, this| Ok(*target_offset(cx, CameraId::from_value(this)?)),
    |cx, this, offset| CameraId::from_value(this).map(|id| *target_offset(cx, id) = offset),
);

/// `FlxCamera`.
pub static CAMERA: Class = Class {
    constructor: Some(function!(
        "new(x, y, width, height, zoom)",
        "A black camera, which shows nothing until it is added.",
        new
    )),
    statics: &[constant("defaultZoom = 1", "The zoom of a new camera.")],
    members: &[
        field!("x", "The left of its viewport.", |cx, this| camera(cx, this)?.shift.x),
        field!("y", "The top of its viewport.", |cx, this| camera(cx, this)?.shift.y),
        property!("width", "The width of its viewport.", |cx, this| camera(cx, this)?.size.x, set_width),
        property!("height", "The height of its viewport.", |cx, this| camera(cx, this)?.size.y, set_height),
        field!("zoom", "Its magnification.", |cx, this| camera(cx, this)?.zoom),
        getter!("scaleX|scaleY|totalScaleX|totalScaleY", "The same.", |cx, this| camera(cx, this)?.zoom),
        constant("initialZoom = 1", "The zoom at which its viewport has its size."),
        field!("angle", "Degrees clockwise.", |cx, this| camera(cx, this)?.angle),
        property!(
            "alpha",
            "The opacity of all that it shows.",
            |cx, this| camera(cx, this)?.alpha,
            set_alpha
        ),
        property!(
            "color",
            "Multiplies the colours of all that it shows.",
            |cx, this| camera(cx, this)?.tint,
            |cx: &mut Context, this: CameraId, color: Color| camera(cx, this)
                .map(|own| own.tint = Color { a: u8::MAX, ..color })
        ),
        field!("visible", "Whether it shows anything.", |cx, this| camera(cx, this)?.visible),
        field!("pixelPerfectRender", "Whether sprites stand on whole pixels.", |cx, this| camera(cx, this)?
            .whole_pixels),
        property!(
            "bgColor",
            "The colour behind all that it shows.",
            |cx, this| background(cx, this)?,
            set_background
        ),
        point_field!("scroll", "The world point at its top left, before the zoom.", SCROLL),
        property!("target", "The object that it follows, or null.", |cx, this| target(cx, this), set_target),
        point_field!("targetOffset", "Added to that object's middle.", TARGET_OFFSET),
        property!(
            "followLerp",
            "The share of the way to it that is covered in a tick.",
            |cx, this| lerp(cx, this),
            set_lerp
        ),
        getter!("viewWidth", "The width of what it sees.", |cx, this| view(cx, this)?.size().x),
        getter!("viewHeight", "The height of what it sees.", |cx, this| view(cx, this)?.size().y),
        getter!("viewX|viewLeft", "The left of what it sees.", |cx, this| view(cx, this)?.min.x),
        getter!("viewY|viewTop", "The top of what it sees.", |cx, this| view(cx, this)?.min.y),
        getter!("viewRight", "The right of what it sees.", |cx, this| view(cx, this)?.max.x),
        getter!("viewBottom", "The bottom of what it sees.", |cx, this| view(cx, this)?.max.y),
        getter!("viewMarginX|viewMarginLeft", "What the zoom cuts off at the left.", |cx, this| margin(
            cx, this
        )?
        .x),
        getter!("viewMarginY|viewMarginTop", "What the zoom cuts off at the top.", |cx, this| margin(
            cx, this
        )?
        .y),
        stored("ID = -1", "A number for scripts' own use."),
        stored("antialiasing = false", "Sprites have this for themselves."),
        constant("exists|active|alive = true", "A camera lasts as long as the song."),
        method!("setPosition(x, y)", "Moves its viewport.", set_position),
        method!("setSize(width, height)", "Resizes its viewport.", set_size),
        method!("follow(target, style, lerp = 1)", "Has it follow an object's middle, or nothing.", follow),
        method!("snapToTarget()", "Moves it to its target at once.", snap_to_target),
        method!("focusOn(point)", "Centres it on a point.", focus_on),
        method!("containsPoint(point)", "Whether it sees a point of its picture.", contains_point),
        method!("getViewMarginRect(result)", "What it sees of its picture.", get_view_margin_rect),
        method!(
            "flash(color = 0xFFFFFFFF, duration = 1, onComplete, force)",
            "Covers it with a colour that fades.",
            flash
        ),
        method!(
            "fade(color = 0xFF000000, duration = 1, fadeIn, onComplete, force)",
            "Fades it to a colour, or in from one.",
            fade
        ),
        method!(
            "shake(intensity = 0.05, duration = 0.5, onComplete, force = true, axes = 0x11)",
            "Shakes it.",
            shake
        ),
        method!("stopFlash()", "Ends a flash.", stop::<FLASH>),
        method!("stopFade()", "Ends a fade, or uncovers it after one.", stop::<FADE>),
        method!("stopShake()", "Ends a shake.", stop::<SHAKE>),
        method!("stopFX()", "Ends all three.", stop_all),
        method!("destroy()", "Stops showing it.", destroy),
        stored("style = 'LOCKON'", "It follows its target to the middle, or into its `deadzone`."),
        field!("deadzone", "The part of its view in which its target moves freely, or null.", |cx, this| {
            extra(cx, this).deadzone
        }),
        field!("minScrollX", "It sees nothing left of this, unless that is null.", |cx, this| extra(
            cx, this
        )
        .bounds[0][0]),
        field!("maxScrollX", "The same on the right.", |cx, this| extra(cx, this).bounds[0][1]),
        field!("minScrollY", "The same above.", |cx, this| extra(cx, this).bounds[1][0]),
        field!("maxScrollY", "The same below.", |cx, this| extra(cx, this).bounds[1][1]),
        method!("setScrollBounds(minX, maxX, minY, maxY)", "Sets those four.", set_bounds),
        method!(
            "setScrollBoundsRect(x, y, width, height)",
            "The same from a box.",
            |cx: &mut Context, this: CameraId, x: f32, y: f32, width: f32, height: f32| {
                set_bounds(cx, this, Some(x), Some(x + width), Some(y), Some(y + height))
            }
        ),
        method!("kill()", "Hides it.", |cx: &mut Context, this: Value| cx.set(&this, "visible", false)),
        method!("revive()", "Shows it.", |cx: &mut Context, this: Value| cx.set(&this, "visible", true)),
        property!(
            "_fxShakeIntensity",
            "The strength of the shake under way, or 0.",
            |cx, this| camera(cx, this)?.shake_mut().map_or(0.0, |shake| shake.intensity),
            |cx: &mut Context, this: CameraId, intensity: f32| change_shake(cx, this, |shake| shake
                .intensity =
                intensity)
        ),
        property!(
            "_fxShakeDuration",
            "The seconds that it has left.",
            |cx, this| camera(cx, this)?.shake_mut().map_or(0.0, |shake| shake.duration.seconds()),
            |cx: &mut Context, this: CameraId, Seconds(left): Seconds| change_shake(cx, this, |shake| {
                shake.duration = left
            })
        ),
        property!(
            "_fxFadeAlpha",
            "1 while it fades, else 0. Setting it to 0 ends the fade.",
            |cx, this| u8::from(camera(cx, this)?.is_fading()),
            |cx: &mut Context, this: CameraId, alpha: f32| end_effect(cx, this, alpha, Camera::stop_fade)
        ),
        property!(
            "_fxFlashAlpha",
            "The same for a flash.",
            |cx, this| u8::from(camera(cx, this)?.is_flashing()),
            |cx: &mut Context, this: CameraId, alpha: f32| end_effect(cx, this, alpha, Camera::stop_flash)
        ),
    ],
    lacks: "followLead setScale buffer screen useBgAlphaBlending pixelPerfectShake copyFrom \
        fill updateScroll containsRect",
    ..Class::new("flixel.FlxCamera", "A view of the world, on a part of the screen.")
};

/// The engines' `camFollow`: the object that the game camera follows until a script gives it another.
pub static FOLLOW_POINT: Class = Class {
    members: &[
        field!("x", "Its x.", |cx| cx.scene.director.target.x),
        field!("y", "Its y.", |cx| cx.scene.director.target.y),
        constant("width|height = 0", "It is a point."),
        function!("setPosition|set(x, y)", "Moves it.", move_follow_point),
        function!("getPosition|getMidpoint(result)", "Where it is.", follow_point),
    ],
    ..Class::new("FollowPoint", "The point that the game camera follows.")
};

/// `FlxCameraFollowStyle`.
pub static FOLLOW_STYLE: Class = Class {
    statics: &[constant("LOCKON|NO_DEAD_ZONE = 'LOCKON'", "The target's middle is kept in the middle.")],
    lacks: "PLATFORMER TOPDOWN TOPDOWN_TIGHT SCREEN_BY_SCREEN",
    ..Class::new("flixel.FlxCameraFollowStyle", "How a camera follows.")
};

const FLASH: usize = 0;
const FADE: usize = 1;
const SHAKE: usize = 2;

/// What scripts have asked of a camera, beyond what the scene keeps.
#[derive(Default)]
struct Extra {
    /// With the script that chose it. The game camera has none while it follows [`FOLLOW_POINT`].
    target: Option<Callback>,
    lerp: Option<f32>,
    offset: Vec2,
    deadzone: Value,
    /// Where it heads for, while it has a dead zone.
    goal: Option<Vec2>,
    /// For each axis, the least and the most that it sees.
    bounds: [[Option<f32>; 2]; 2],
    /// The timers that call each effect's `onComplete`.
    endings: [TimerId; 3],
}

#[derive(Default)]
struct Extras(BTreeMap<u32, Extra>);

fn extra<'a>(cx: &'a mut Context, this: CameraId) -> &'a mut Extra {
    cx.state::<Extras>().0.entry(this.number()).or_default()
}

/// A camera as a script's value, or its script's half if it has one.
pub fn value(cx: &Context, id: CameraId) -> Value {
    let handle = CAMERA.camera(id);
    cx.heap().script_half(&handle).map_or(handle, Value::Instance)
}

/// A camera.
pub fn camera<'a>(cx: &'a mut Context, this: CameraId) -> Result<&'a mut Camera> {
    Ok(&mut cx.scene.cameras[this])
}

fn camera_owner(id: u64) -> Value {
    CAMERA.camera(CameraId::from_number(id as u32))
}

/// Makes a camera that is not yet shown, with the arguments of Flixel's constructor.
pub fn new(cx: &mut Context, x: f32, y: f32, width: f32, height: f32, zoom: f32) -> Result<Value> {
    if cx.scene.cameras.count() >= MAX_CAMERAS {
        return Err(Error::limit(format!("there are {MAX_CAMERAS} cameras already")));
    }
    let (mut camera, size) = (Camera::default(), vec2(width, height));
    camera.size = Vec2::select(size.cmpgt(Vec2::ZERO), size, cx.scene.cameras.screen());
    (camera.shift, camera.center, camera.background) = (vec2(x, y), camera.size / 2.0, Some(Color::BLACK));
    camera.zoom = if zoom == 0.0 { 1.0 } else { zoom };
    let id = cx.scene.cameras.add(camera);
    cx.scene.cameras.move_to(id, None);
    Ok(CAMERA.camera(id))
}

fn destroy(cx: &mut Context, this: CameraId) -> Result<()> {
    cx.scene.cameras.move_to(this, None);
    Ok(())
}

/// A camera's `scroll`.
pub fn scroll(cx: &Context, this: CameraId) -> Vec2 {
    let camera = &cx.scene.cameras[this];
    camera.center - camera.size / 2.0
}

fn set_position(cx: &mut Context, this: CameraId, x: f32, y: f32) -> Result<()> {
    camera(cx, this).map(|camera| camera.shift = vec2(x, y))
}

/// A side that is not above 0 stays, and so does its `scroll`.
fn set_size(cx: &mut Context, this: CameraId, width: f32, height: f32) -> Result<()> {
    let (camera, size) = (camera(cx, this)?, vec2(width, height).trunc());
    let size = Vec2::select(size.cmpgt(Vec2::ZERO), size, camera.size);
    camera.center += (size - camera.size) / 2.0;
    camera.size = size;
    Ok(())
}

fn set_width(cx: &mut Context, this: CameraId, width: f32) -> Result<()> {
    set_size(cx, this, width, 0.0)
}

fn set_height(cx: &mut Context, this: CameraId, height: f32) -> Result<()> {
    set_size(cx, this, 0.0, height)
}

fn set_alpha(cx: &mut Context, this: CameraId, alpha: f32) -> Result<()> {
    camera(cx, this).map(|camera| camera.alpha = alpha.clamp(0.0, 1.0))
}

fn background(cx: &mut Context, this: CameraId) -> Result<Color> {
    Ok(camera(cx, this)?.background.unwrap_or(Color::argb(0)))
}

fn set_background(cx: &mut Context, this: CameraId, color: Color) -> Result<()> {
    camera(cx, this).map(|camera| camera.background = (color.a > 0).then_some(color))
}

fn margin(cx: &mut Context, this: CameraId) -> Result<Vec2> {
    camera(cx, this).map(|camera| camera.size * (1.0 - camera.zoom.abs().max(f32::EPSILON).recip()) / 2.0)
}

fn view(cx: &mut Context, this: CameraId) -> Result<Rect> {
    let margin = margin(cx, this)?;
    Ok(Rect::new(scroll(cx, this) + margin, camera(cx, this)?.size - 2.0 * margin))
}

fn get_view_margin_rect(cx: &mut Context, this: CameraId, result: Value) -> Result<Value> {
    Ok(rect::put(result, Rect::new(margin(cx, this)?, view(cx, this)?.size())))
}

fn contains_point(cx: &mut Context, this: CameraId, point: Point) -> Result<bool> {
    let (point, view) = (point.get(cx)?.as_vec2() + scroll(cx, this), view(cx, this)?);
    Ok(view.min.cmplt(point).all() && point.cmplt(view.max).all())
}

fn move_follow_point(cx: &mut Context, x: f32, y: f32) -> Result<()> {
    cx.scene.director.target = vec2(x, y);
    Ok(())
}

fn follow_point(cx: &mut Context, result: Option<Point>) -> Result<Value> {
    point::put(cx, result, cx.scene.director.target)
}

fn is_directed(cx: &Context, this: CameraId) -> bool {
    this == CameraId::GAME && cx.scene.director.follows
}

fn target(cx: &mut Context, this: CameraId) -> Option<Value> {
    if is_directed(cx, this) {
        return Some(FOLLOW_POINT.handle(0));
    }
    Some(extra(cx, this).target.clone()?.function)
}

fn set_target(cx: &mut Context, this: CameraId, target: Value) -> Result<()> {
    if this == CameraId::GAME {
        cx.scene.director.follows = FOLLOW_POINT.has_instance(&target);
    }
    let target = cx.callback(&target).filter(|_| !is_directed(cx, this));
    extra(cx, this).target = target;
    Ok(())
}

fn target_offset<'a>(cx: &'a mut Context, this: CameraId) -> &'a mut Vec2 {
    if this == CameraId::GAME { &mut cx.scene.director.offset } else { &mut extra(cx, this).offset }
}

fn lerp(cx: &mut Context, this: CameraId) -> f32 {
    if this == CameraId::GAME {
        cx.scene.director.speed * USUAL_LERP
    } else {
        extra(cx, this).lerp.unwrap_or(1.0)
    }
}

fn set_lerp(cx: &mut Context, this: CameraId, lerp: f32) -> Result<()> {
    if this == CameraId::GAME {
        cx.scene.director.speed = lerp / USUAL_LERP;
    }
    extra(cx, this).lerp = Some(lerp);
    Ok(())
}

fn follow(cx: &mut Context, this: CameraId, target: Value, _style: Value, lerp: f32) -> Result<()> {
    // Scripts let go of a target for a while, and the engines then set the speed again themselves.
    if !target.is_null() {
        set_lerp(cx, this, lerp)?;
    }
    set_target(cx, this, target)
}

/// Moves a camera a share of the way to its target.
fn approach(cx: &mut Context, this: CameraId, share: f32) -> Result<()> {
    let Some(target) = target(cx, this) else { return Ok(()) };
    let Some(middle) = Option::<Point>::from_value(&cx.call_method(&target, "getMidpoint", &[])?)? else {
        return Ok(());
    };
    let mut goal = middle.get(cx)?.as_vec2() + *target_offset(cx, this);
    if let Some(zone) = Option::<rect::Area>::from_value(&extra(cx, this).deadzone)?.map(rect::Area::rect) {
        let half =
            vec2(f32::from_value(&cx.get(&target, "width")?)?, f32::from_value(&cx.get(&target, "height")?)?)
                / 2.0;
        let (center, size) = camera(cx, this).map(|own| (own.center, own.size))?;
        let before = extra(cx, this).goal.unwrap_or(center);
        goal = before.min(goal - half - zone.min + size / 2.0).max(goal + half - zone.max + size / 2.0);
        extra(cx, this).goal = Some(goal);
    }
    camera(cx, this).map(|camera| camera.center = camera.center.lerp(goal, share.clamp(0.0, 1.0)))
}

fn snap_to_target(cx: &mut Context, this: CameraId) -> Result<()> {
    approach(cx, this, 1.0)
}

fn set_bounds(
    cx: &mut Context,
    this: CameraId,
    left: Option<f32>,
    right: Option<f32>,
    top: Option<f32>,
    bottom: Option<f32>,
) -> Result<()> {
    extra(cx, this).bounds = [[left, right], [top, bottom]];
    Ok(())
}

fn keep_in_bounds(scene: &mut Scene) {
    let Some(extras) = scene.scripts.get::<Extras>() else { return };
    for (&number, extra) in &extras.0 {
        let camera = &mut scene.cameras[CameraId::from_number(number)];
        let half = camera.size / camera.zoom.abs().max(f32::EPSILON) / 2.0;
        for (axis, [least, most]) in extra.bounds.into_iter().enumerate() {
            let center =
                least.map_or(camera.center[axis], |least| camera.center[axis].max(least + half[axis]));
            camera.center[axis] = most.map_or(center, |most| center.min(most - half[axis]));
        }
    }
}

/// Moves each camera that a script has given a target, and keeps all within their bounds.
pub(super) fn follow_targets(scene: &mut Scene) {
    let extras = scene.scripts.state::<Extras>().0.iter();
    let followers: Vec<_> =
        extras.filter_map(|(&number, extra)| Some((number, extra.target.clone()?.source))).collect();
    for (number, source) in followers {
        Context::new(scene).run(&source, "a camera's target", |cx| {
            let share = lerp(cx, CameraId::from_number(number));
            approach(cx, CameraId::from_number(number), share)
        });
    }
    keep_in_bounds(scene);
}

fn focus_on(cx: &mut Context, this: CameraId, point: Point) -> Result<()> {
    let center = point.get(cx)?.as_vec2();
    camera(cx, this).map(|camera| camera.center = center)
}

/// Has `on_complete` called after an effect, in place of that of any effect of its kind under way.
fn end_with(cx: &mut Context, this: CameraId, effect: usize, duration: Millis, on_complete: &Value) {
    let earlier = extra(cx, this).endings[effect];
    cx.scene.scheduler.cancel_timer(earlier);
    // Scripts that leave this optional argument out put the next one in its place.
    if let (Value::Function(_), Some(callback)) = (on_complete, cx.callback(on_complete)) {
        let timer = cx.scene.start_timer(duration, 1, move |scene| drop(callback.call(scene, &[])));
        extra(cx, this).endings[effect] = timer;
    }
}

/// `flash`. For a player who has turned flashes off, it only takes its time.
pub fn flash(
    cx: &mut Context,
    this: CameraId,
    color: Color,
    Seconds(duration): Seconds,
    on_complete: Value,
    force: bool,
) -> Result<()> {
    if force || !camera(cx, this)?.is_flashing() {
        let color = if cx.scene.options.flashing { color } else { Color::argb(0) };
        camera(cx, this)?.flash(color, duration);
        end_with(cx, this, FLASH, duration, &on_complete);
    }
    Ok(())
}

/// `fade`.
pub fn fade(
    cx: &mut Context,
    this: CameraId,
    color: Color,
    Seconds(duration): Seconds,
    fades_in: bool,
    on_complete: Value,
    force: bool,
) -> Result<()> {
    let camera = camera(cx, this)?;
    if force || !camera.is_fading() {
        if fades_in {
            camera.fade_in(color, duration)
        } else {
            camera.fade_out(color, duration)
        }
        end_with(cx, this, FADE, duration, &on_complete);
    }
    Ok(())
}

/// `shake`.
pub fn shake(
    cx: &mut Context,
    this: CameraId,
    intensity: f32,
    Seconds(duration): Seconds,
    on_complete: Value,
    force: bool,
    axes: u32,
) -> Result<()> {
    let axes =
        Vec2::from([super::object::X_AXIS, super::object::Y_AXIS].map(|axis| f32::from(axes & axis != 0)));
    if force || !camera(cx, this)?.is_shaking() {
        camera(cx, this)?.shake_along(Shake { intensity, duration }, axes);
        end_with(cx, this, SHAKE, duration, &on_complete);
    }
    Ok(())
}

fn change_shake(cx: &mut Context, this: CameraId, change: impl FnOnce(&mut Shake)) -> Result<()> {
    let camera = camera(cx, this)?;
    if !camera.is_shaking() {
        camera.shake(Shake { intensity: 0.0, duration: Millis::ZERO });
    }
    if let Some(shake) = camera.shake_mut() {
        change(shake);
    }
    Ok(())
}

fn stop<const EFFECT: usize>(cx: &mut Context, this: CameraId) -> Result<()> {
    end_with(cx, this, EFFECT, Millis::ZERO, &Value::Null);
    camera(cx, this).map([Camera::stop_flash, Camera::stop_fade, Camera::stop_shake][EFFECT])
}

fn stop_all(cx: &mut Context, this: CameraId) -> Result<()> {
    stop::<FLASH>(cx, this).and_then(|()| stop::<FADE>(cx, this)).and_then(|()| stop::<SHAKE>(cx, this))
}

fn end_effect(cx: &mut Context, this: CameraId, alpha: f32, stop: fn(&mut Camera)) -> Result<()> {
    if alpha > 0.0 {
        cx.unsupported("setting a camera's fade or flash to anything but 0");
        return Ok(());
    }
    camera(cx, this).map(stop)
}
