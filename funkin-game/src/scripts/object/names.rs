//! What Psych calls the scene's sprites.

use funkin_core::model::{Direction, Lane, Role, Side};
use funkin_stage::{Scene, SpriteId};

use super::{Access, Field, camera, character, notes, plain, split, sprite};
use crate::plugins::hud::names as hud;
use crate::scripts::value::Loose;
use crate::scripts::world::World;

/// The role that a name stands for, and whether it is that of the role's group.
pub(super) fn role(name: &str) -> Option<(Role, bool)> {
    let (name, is_group) = name.strip_suffix("Group").map_or((name, false), |name| (name, true));
    let place = ["boyfriend", "dad", "gf"].iter().position(|own| *own == name)?;
    Some((Role::ALL[place], is_group))
}

fn lanes() -> impl Iterator<Item = Lane> {
    [Side::Opponent, Side::Player]
        .into_iter()
        .flat_map(|side| Direction::ALL.map(|direction| Lane { side, direction }))
}

/// The opponent's, then the player's.
pub(in crate::scripts) fn receptors(scene: &Scene) -> impl Iterator<Item = SpriteId> {
    lanes().filter_map(|lane| scene.sprites.named(&hud::receptor(lane)))
}

fn lanes_called(group: &str) -> Option<impl Iterator<Item = Lane>> {
    let (skipped, count) = match group {
        "strumLineNotes" => (0, 8),
        "opponentStrums" => (0, 4),
        "playerStrums" => (4, 4),
        _ => return None,
    };
    Some(lanes().skip(skipped).take(count))
}

/// The HUD's sprites that make up one of Psych's objects. The first stands for them all.
fn hud_parts(name: &str) -> Option<Vec<&'static str>> {
    let bar = |frame, fills: funkin_core::model::PerSide<_>| vec![frame, fills.opponent, fills.player];
    Some(match name {
        "healthBar" => bar(hud::HEALTH_BAR, hud::HEALTH_FILLS),
        "timeBar" => bar(hud::TIME_BAR, hud::TIME_FILLS),
        "healthBarBG" | "healthBar.bg" => vec![hud::HEALTH_BAR],
        "healthBar.leftBar" => vec![hud::HEALTH_FILLS.opponent],
        "healthBar.rightBar" => vec![hud::HEALTH_FILLS.player],
        "timeBarBG" | "timeBar.bg" => vec![hud::TIME_BAR],
        "timeBar.leftBar" => vec![hud::TIME_FILLS.opponent],
        "timeBar.rightBar" => vec![hud::TIME_FILLS.player],
        "iconP1" => vec![hud::ICONS.player],
        "iconP2" => vec![hud::ICONS.opponent],
        "scoreTxt" => vec![hud::SCORE],
        "timeTxt" => vec![hud::TIME],
        "botplayTxt" => vec![hud::BOTPLAY],
        "comboGroup" => vec![hud::POPUPS],
        "grpNoteSplashes" => vec![hud::SPLASHES],
        "notes" => vec![hud::NOTES],
        "countdownReady" => vec![hud::COUNTDOWN[1]],
        "countdownSet" => vec![hud::COUNTDOWN[2]],
        "countdownGo" => vec![hud::COUNTDOWN[3]],
        "uiGroup" => ["timeBar", "timeTxt", "healthBar", "iconP1", "iconP2", "scoreTxt"]
            .into_iter()
            .filter_map(hud_parts)
            .flatten()
            .collect(),
        _ => return None,
    })
}

/// The sprites that a tag or a path stands for. Of the engine's own objects there may be none at the moment.
pub(in crate::scripts) fn sprites_called(scene: &Scene, name: &str) -> Option<Vec<SpriteId>> {
    let sprites = &scene.sprites;
    if let Some(id) = sprites.named(name) {
        return Some(vec![id]);
    }
    let name = plain(name);
    let (head, rest) = split(&name);
    let receptor = |lane| sprites.named(&hud::receptor(lane));
    Some(match (role(&name), lanes_called(head)) {
        (Some((role, _)), _) => {
            Some(sprites.of_role(role)).filter(|&id| sprites.get(id).is_some()).into_iter().collect()
        }
        (_, Some(lanes)) if rest.is_empty() => lanes.filter_map(receptor).collect(),
        (_, Some(mut lanes)) => lanes.nth(rest.parse().ok()?).and_then(receptor).into_iter().collect(),
        _ if name == "noteGroup" => receptors(scene)
            .chain([hud::NOTES, hud::SPLASHES].into_iter().filter_map(|name| sprites.named(name)))
            .collect(),
        _ => hud_parts(&name)?.into_iter().filter_map(|name| sprites.named(name)).collect(),
    })
}

/// Nothing if the path starts at no object of the engine's.
pub(super) fn access(world: &mut World, path: &str, access: Access<'_>) -> Option<Field> {
    let (head, rest) = split(path);
    let (second, beyond) = split(rest);
    let index = second.parse::<i64>().ok();
    if let Some(id) = camera::called(head) {
        return Some(camera::access(world, id, rest, access));
    }
    if let Some((role, true)) = role(head) {
        return Some(character::of_group(world, role, rest, access));
    }
    if let Some(mut lanes) = lanes_called(head).filter(|_| index.is_some() || rest == "length") {
        let Some(index) = index else { return Some(Some(lanes.count().into())) };
        let lane = usize::try_from(index).ok().and_then(|index| lanes.nth(index));
        return Some(lane.map_or(Some(Default::default()), |lane| of_receptor(world, lane, beyond, access)));
    }
    if let Some(field) = notes::access(world, head, rest, access) {
        return Some(field);
    }
    let of_part = path.get(..head.len() + 1 + second.len()).filter(|part| hud_parts(part).is_some());
    let (owner, rest) = of_part.map_or((head, rest), |part| (part, beyond));
    let ids = sprites_called(&world.scene, owner)?;
    Some(match (owner, rest) {
        ("healthBar", "percent") => Some((world.scene.score.health * 50.0).clamp(0.0, 100.0).into()),
        ("timeBar", "percent") => Some((super::state::song_share(&world.scene) * 100.0).into()),
        // Splashes come and go too fast to be worth a script's hold on one.
        ("grpNoteSplashes", "length") => Some(0.into()),
        _ if ids.is_empty() => Some(Default::default()),
        _ => sprite::access(world, &ids, rest, access),
    })
}

fn of_receptor(world: &mut World, lane: Lane, path: &str, access: Access<'_>) -> Field {
    let (scene, number) = (&mut world.scene, lane.direction as usize);
    match path {
        "texture" => access.name(&mut scene.hud.receptor_skins[lane.side][number]),
        "direction" => {
            let angle = &mut scene.hud.lane_angles[lane.side][number];
            access.through(*angle + 90.0, |direction| *angle = direction - 90.0)
        }
        "downScroll" => {
            let (angle, usual) = (&mut scene.hud.lane_angles[lane.side][number], scene.options.downscroll);
            access.switch(usual != (*angle == 180.0), |down| *angle = if down == usual { 0.0 } else { 180.0 })
        }
        "noteData" | "ID" => Some(number.into()),
        "player" => Some(u8::from(lane.side == Side::Player).into()),
        "useRGBShader" | "rgbShader.enabled" => {
            let is_on = access.0.is_none_or(Loose::truth);
            let id = scene.sprites.named(&hud::receptor(lane))?;
            scene
                .sprites
                .sprite_mut(id)
                .filter(|_| !is_on)
                .into_iter()
                .for_each(|sprite| sprite.recolor = funkin_core::draw::ColorMatrix::IDENTITY);
            Some(is_on.into())
        }
        _ => match scene.sprites.named(&hud::receptor(lane)) {
            Some(id) => sprite::access(world, &[id], path, access),
            None => Some(Default::default()),
        },
    }
}
