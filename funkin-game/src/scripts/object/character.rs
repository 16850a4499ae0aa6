//! Psych's characters, and the groups that stand on the stage's slots.

use std::sync::Arc;

use funkin_character::Character;
use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_stage::{Scene, SpriteId};

use super::{Access, Field, split, sprite};
use crate::plugins::hud::names;
use crate::scripts::value::{Loose, Value};
use crate::scripts::world::World;

/// The key under which it is kept that a character takes no keys.
pub(in crate::scripts) fn stunned(role: Role) -> String {
    format!("{}.stunned", role.name())
}

/// Nothing if the sprite is no character, or the property is not one of a character's own.
pub(super) fn access(world: &mut World, id: SpriteId, path: &str, access: Access<'_>) -> Field {
    let role = world.scene.sprites.get(id)?.character()?.role?;
    let slot = world.scene.stage.def.slots[role];
    let asked_for = world.scene.cast_id(role).map(Value::from);
    let character = world.scene.sprites.get_mut(id)?.character_mut()?;
    match split(path) {
        ("curCharacter", "") => asked_for,
        ("isPlayer", "") => Some((role == Role::Player).into()),
        ("specialAnim", "") => {
            access.switch(character.is_performing(), |is_on| character.set_performing(is_on))
        }
        ("skipDance", "") => access.unless(&mut character.bopper.should_bop),
        ("danced", "") => access.flag(&mut character.bopper.left_is_next),
        ("danceIdle", "") => {
            access.switch(character.bopper.alternates(), |is_on| character.bopper.alternating = Some(is_on))
        }
        ("debugMode", "") => access.flag(&mut character.debug),
        ("idleSuffix", "") => {
            access.0.inspect(|suffix| character.set_idle_suffix(&suffix.text()));
            Some(character.bopper.idle_suffix.as_str().into())
        }
        ("holdTimer", "") => access.through(character.hold_timer.seconds() as f32, |seconds| {
            character.hold_timer = Millis::from_seconds(seconds.into());
        }),
        ("heyTimer", "") => {
            access.through(0.0, |seconds| character.perform_for(Millis::from_seconds(seconds.into())))
        }
        ("singDuration", "") => access.through(character.def.manner.sing_time.0 as f32, |steps| {
            Arc::make_mut(&mut character.def).manner.sing_time.0 = steps.into();
        }),
        ("cameraPosition", part) => {
            // The player's camera goes the other way.
            let sign = vec2(if role == Role::Player { -1.0 } else { 1.0 }, 1.0);
            let mut own = (character.camera_offset - slot.camera) * sign;
            let field = access.point(&mut own, part);
            character.camera_offset = own * sign + slot.camera;
            field
        }
        ("positionArray", part) => access.point(&mut character.def.stances[role].position.clone(), part),
        ("healthColorArray", part) => of_bar_color(character, part, access),
        ("healthIcon", "") => Some(
            character
                .def
                .icon
                .image
                .path()
                .rsplit('/')
                .next()
                .map(|name| name.trim_start_matches("icon-"))
                .into(),
        ),
        ("imageFile", "") => Some(
            character.def.sheets.first().map(|sheet| sheet.image.path().trim_start_matches("images/")).into(),
        ),
        ("isAnimateAtlas", "") => Some(character.sprite().frames().timelines().next().is_some().into()),
        ("hasMissAnimations", "") => Some(character.sprite().has_animation("singLEFTmiss").into()),
        ("jsonScale", "") => Some(character.def.scale.into()),
        ("originalFlipX", "") => Some((character.def.stances[role].flip_x != (role == Role::Player)).into()),
        ("noAntialiasing", "") => Some((!character.def.smooth).into()),
        ("stunned", "") => {
            access.0.inspect(|is_on| character.bopper.should_bop = !is_on.truth());
            access.kept(world, &stunned(role), false)
        }
        _ => None,
    }
    .inspect(|_| {
        let color = world.scene.character(role).and_then(|character| character.bar_color);
        let fill = [names::HEALTH_FILLS.player, names::HEALTH_FILLS.opponent].get(role as usize).copied();
        let fill = fill
            .filter(|_| access.0.is_some() && path.starts_with("healthColorArray"))
            .and_then(|name| world.scene.sprites.named(name));
        if let Some((fill, color)) = fill.and_then(|id| world.scene.sprites.sprite_mut(id)).zip(color) {
            fill.tint = color;
        }
    })
}

fn of_bar_color(character: &mut Character, path: &str, access: Access<'_>) -> Field {
    let Color { r, g, b, .. } = character.bar_color.unwrap_or(Color::BLACK);
    let mut channels = Value::from(vec![r, g, b]);
    let field = access.data(&mut channels, path);
    if access.0.is_some() {
        let [r, g, b] = [0, 1, 2].map(|channel| channels[channel].float() as u8);
        character.bar_color = Some(Color { r, g, b, a: u8::MAX });
    }
    field
}

/// Moves a role's slot along one axis, and all who stand on it.
pub(in crate::scripts) fn move_group(scene: &mut Scene, role: Role, axis: usize, to: f32) {
    let slot = &mut scene.stage.def.slots[role];
    let shift = Vec2::AXES[axis] * (to - slot.corner(role)[axis]);
    slot.feet += shift;
    scene.for_each_in_role(role, |character| character.sprite_mut().position += shift);
}

pub(super) fn of_group(world: &mut World, role: Role, path: &str, access: Access<'_>) -> Field {
    let (id, scene) = (world.scene.sprites.of_role(role), &mut world.scene);
    if let Some(axis) = ["x", "y"].iter().position(|axis| *axis == path) {
        return access
            .through(scene.stage.def.slots[role].corner(role)[axis], |to| move_group(scene, role, axis, to));
    }
    match (path, access.0) {
        ("length", _) => Some(scene.troupe().iter().filter(|(own, _)| *own == role).count().into()),
        ("visible", Some(value)) => {
            scene.for_each_in_role(role, |character| character.sprite_mut().visible = value.truth());
            Some(value.clone())
        }
        _ if scene.character(role).is_none() => Some(Value::Null),
        _ => sprite::access(world, &[id], path.strip_prefix("0.").unwrap_or(path), access),
    }
}
