//! The properties that an event can set by their path, such as `dad.alpha`.

use funkin_core::model::Role;
use funkin_core::text::leading_number;
use funkin_stage::{Camera, Scene};

enum Slot<'a> {
    Number(&'a mut f32),
    Wide(&'a mut f64),
    Flag(&'a mut bool),
}

/// Sets a property, or says why it cannot be set.
pub(super) fn set(scene: &mut Scene, path: &str, value: &str) -> Result<(), String> {
    let number =
        || leading_number(value).ok_or_else(|| format!("\"{path}\" takes a number, not \"{value}\""));
    match find(scene, path).ok_or_else(|| format!("the property \"{path}\" cannot be set"))? {
        Slot::Number(slot) => *slot = number()? as f32,
        Slot::Wide(slot) => *slot = number()?,
        Slot::Flag(slot) => {
            *slot = value.eq_ignore_ascii_case("true") || number().is_ok_and(|number| number != 0.0)
        }
    }
    Ok(())
}

fn find<'a>(scene: &'a mut Scene, path: &str) -> Option<Slot<'a>> {
    let (owner, field) = path.split_once('.').unwrap_or(("", path));
    Some(match (owner, field) {
        ("", "health") => Slot::Wide(&mut scene.score.health),
        ("", "defaultCamZoom") => Slot::Number(&mut scene.director.rest_zoom),
        ("", "cameraSpeed") => Slot::Number(&mut scene.director.speed),
        ("", "camZooming") => Slot::Flag(&mut scene.director.bop.enabled),
        ("", "camZoomingMult") => Slot::Number(&mut scene.director.bop.intensity),
        ("camGame", _) => of_camera(&mut scene.cameras.game, field)?,
        ("camHUD", _) => of_camera(&mut scene.cameras.hud, field)?,
        _ => {
            let id = Role::from_word(owner)
                .map(|role| scene.sprites.of_role(role))
                .or(scene.sprites.named(owner))?;
            let sprite = scene.sprites.sprite_mut(id)?;
            match field {
                "x" => Slot::Number(&mut sprite.position.x),
                "y" => Slot::Number(&mut sprite.position.y),
                "alpha" => Slot::Number(&mut sprite.alpha),
                "angle" => Slot::Number(&mut sprite.angle),
                "visible" => Slot::Flag(&mut sprite.visible),
                _ => return None,
            }
        }
    })
}

fn of_camera<'a>(camera: &'a mut Camera, field: &str) -> Option<Slot<'a>> {
    Some(match field {
        "zoom" => Slot::Number(&mut camera.zoom),
        "alpha" => Slot::Number(&mut camera.alpha),
        "angle" => Slot::Number(&mut camera.angle),
        "visible" => Slot::Flag(&mut camera.visible),
        _ => return None,
    })
}
