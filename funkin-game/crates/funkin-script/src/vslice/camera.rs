//! The play state's ways of moving the game camera.

use funkin_core::time::Millis;
use funkin_stage::{Number, Property, Tween};

use crate::runtime::prelude::*;

const CENTER: [Property; 2] = [Property::CenterX(CameraId::GAME), Property::CenterY(CameraId::GAME)];

/// Takes a number to a value as the chart's camera events do, so that each replaces the other.
fn tween(cx: &mut Context, property: Property, to: f32, duration: Millis, ease: &Value) -> Result<()> {
    cx.scene.cancel_tween(property);
    let Some(from) = property.get(cx.scene).filter(|_| duration > Millis::ZERO) else {
        property.set(cx.scene, to.into());
        return Ok(());
    };
    cx.reserve_tween()?;
    let mut tween = Tween::new(duration).between(property, from, to.into()).about((property, to)).late();
    if let Some(ease) = cx.callback(ease) {
        tween = tween.ease_by(move |scene, share| {
            ease.call(scene, &[share.into()]).as_f64().filter(|eased| eased.is_finite()).unwrap_or(share)
        });
    }
    cx.scene.start(tween);
    Ok(())
}

pub(super) fn tween_to_position(
    cx: &mut Context,
    x: f32,
    y: f32,
    duration: Seconds,
    ease: Value,
) -> Result<()> {
    cx.scene.director.target = vec2(x, y);
    tween_to_follow_point(cx, duration, ease)
}

pub(super) fn tween_to_follow_point(cx: &mut Context, Seconds(duration): Seconds, ease: Value) -> Result<()> {
    cx.scene.director.follows = true;
    let target = cx.scene.director.target.to_array();
    CENTER.into_iter().zip(target).try_for_each(|(property, to)| tween(cx, property, to, duration, &ease))
}

pub(super) fn tween_zoom(
    cx: &mut Context,
    zoom: f32,
    Seconds(duration): Seconds,
    is_direct: bool,
    ease: Value,
) -> Result<()> {
    let zoom = zoom * if is_direct { 1.0 } else { cx.scene.stage.def.zoom };
    tween(cx, Property::RestZoom, zoom, duration, &ease)
}

pub(super) fn set_zoom(cx: &mut Context, zoom: f32) -> Result<()> {
    Property::RestZoom.set(cx.scene, zoom.into());
    Ok(())
}

/// The tween of the camera's zoom or of its place, if there is one.
pub(super) fn running(cx: &Context, is_zoom: bool) -> Option<Object> {
    let property = if is_zoom { Property::RestZoom } else { CENTER[0] };
    cx.scene.scheduler.tweens_about::<(Property, f32)>().find(|(_, (own, _))| *own == property)?;
    let cancel = if is_zoom { cancel_zoom_tween } else { cancel_follow_tween };
    let cancel = Context::closure(move |cx, _| cancel(cx).map(Value::from));
    Some(Object::from_iter([("active", true.into()), ("finished", false.into()), ("cancel", cancel)]))
}

pub(super) fn cancel_follow_tween(cx: &mut Context) -> Result<()> {
    for property in CENTER {
        cx.scene.cancel_tween(property);
    }
    Ok(())
}

pub(super) fn cancel_zoom_tween(cx: &mut Context) -> Result<()> {
    cx.scene.cancel_tween(Property::RestZoom);
    Ok(())
}

pub(super) fn cancel_tweens(cx: &mut Context) -> Result<()> {
    cancel_follow_tween(cx)?;
    cancel_zoom_tween(cx)
}

pub(super) fn reset_zoom(cx: &mut Context) -> Result<()> {
    let zoom = cx.scene.stage.def.zoom;
    (cx.scene.director.rest_zoom, cx.scene.cameras.game.zoom) = (zoom, zoom);
    Ok(())
}

pub(super) fn reset(cx: &mut Context, resets_zoom: bool, cancels_tweens: bool, snaps: bool) -> Result<()> {
    if cancels_tweens {
        cancel_tweens(cx)?;
    }
    if resets_zoom {
        reset_zoom(cx)?;
    }
    let director = &mut cx.scene.director;
    (director.follows, director.offset, director.speed) = (true, Vec2::ZERO, cx.scene.stage.def.camera_speed);
    if snaps {
        cx.scene.cameras.game.center = director.target;
    }
    Ok(())
}
