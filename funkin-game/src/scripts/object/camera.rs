//! Flixel's cameras.

use funkin_core::color::Color;
use funkin_core::geometry::{SCREEN, SCREEN_CENTER};
use funkin_stage::CameraId;

use super::{Access, Field, split};
use crate::scripts::value::{Loose, Value, color_number};
use crate::scripts::world::World;

/// What Psych has the game camera's `followLerp` at, at speed 1.
const FOLLOW_LERP: f32 = 0.04;

pub(super) fn called(name: &str) -> Option<CameraId> {
    Some(match name {
        "camGame" | "camera" => CameraId::Game,
        "camHUD" => CameraId::Hud,
        "camOther" => CameraId::Other,
        _ => return None,
    })
}

pub(super) fn access(world: &mut World, id: CameraId, path: &str, access: Access<'_>) -> Field {
    let (camera, director) = (&mut world.scene.cameras[id], &mut world.scene.director);
    match split(path) {
        ("", "") => Some(format!("cam{id:?}").into()),
        (axis @ ("x" | "y"), "") => access.point(&mut camera.shift, axis),
        ("zoom", "") => access.float(&mut camera.zoom),
        ("angle", "") | ("flashSprite", "rotation") => access.float(&mut camera.angle),
        ("alpha", "") => access.through(camera.alpha, |alpha| camera.alpha = alpha.clamp(0.0, 1.0)),
        ("visible", "") => access.flag(&mut camera.visible),
        ("pixelPerfectRender", "") => access.flag(&mut camera.whole_pixels),
        ("scroll", part) => {
            let mut scroll = camera.center - SCREEN_CENTER;
            access.point(&mut scroll, part).inspect(|_| camera.center = scroll + SCREEN_CENTER)
        }
        ("target", part) => access.point(&mut director.target, part),
        ("targetOffset", part) => access.point(&mut director.offset, part),
        ("followLerp", "") => {
            access.through(director.speed * FOLLOW_LERP, |lerp| director.speed = lerp / FOLLOW_LERP)
        }
        ("bgColor", "") => {
            if let Some(value) = access.0 {
                camera.background = value.color().filter(|_| value.as_f64() != Some(0.0));
            }
            Some(color_number(camera.background.unwrap_or(Color::argb(0))))
        }
        ("width", "") => access.inert(world, "a camera's width", SCREEN.x),
        ("height", "") => access.inert(world, "a camera's height", SCREEN.y),
        ("filters" | "_filters" | "filtersEnabled", "") => {
            access.inert(world, "a camera's filters", Value::Null)
        }
        _ => None,
    }
}
