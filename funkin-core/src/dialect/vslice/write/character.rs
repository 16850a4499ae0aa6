//! `data/characters/<id>.json`.

use super::{SHARED, TITLE, animation};
use crate::dialect::vslice::character::PIXEL_ICON_CELL;
use crate::dialect::write::json::{Json, object, pixels, tidy, unless};
use crate::dialect::write::{Icon, Output, PlacedCharacter, Pose, Sheet};
use crate::geometry::vec2;
use crate::model::{IconCells, Role, SheetFormat};

pub(super) fn write(id: &str, placed: &PlacedCharacter, output: &mut Output) {
    let PlacedCharacter { def, standing, icon, .. } = placed;
    let figure = &standing.figure;
    let Some(main) = figure.sheets.first() else { return };

    // The game counts a character's own `offsets` twice, and differently from version to version.
    // So they stay at zero, and each animation carries its whole way from the feet.
    let size = figure.dance().map_or(figure.size, |dance| dance.size);
    let position = -size * figure.scale * vec2(0.5, 1.0);
    let middle = position + size * figure.scale / 2.0;
    let poses = figure.poses_linked_by("-hold");
    let entry = |(pose, named): (&Pose, Option<usize>)| {
        let offsets = (position - figure.fitted_position(pose.corner, size)) / figure.scale;
        let own = pose.sheets.first().map(|&sheet| &figure.sheets[sheet]);
        let named = named.map(|sheet| &figure.sheets[sheet]);
        animation::entry(pose, own, offsets).and(object! {
            "assetPath": named.map(asset_path),
            "renderType": named.filter(|sheet| sheet.format != main.format).map(animation::format_name),
            "atlasSettings": named.and_then(animation::atlas_settings),
        })
    };

    let multi = if figure.sheets.len() > 1 { "multi" } else { "" };
    let alternates = figure.alternates();
    let json = object! {
        "version": "1.0.0",
        "name": def.name.as_deref().unwrap_or(id),
        "renderType": format!("{multi}{}", animation::format_name(main)),
        "assetPath": asset_path(main),
        "atlasSettings": animation::atlas_settings(main),
        "scale": figure.scale.x / standing.slot_scale,
        "isPixel": !figure.smooth,
        "flipX": figure.flip_x != (standing.role == Role::Player),
        "cameraOffsets": pixels(standing.focus - middle),
        "danceEvery": def.manner.dance_every.map_or(if alternates { 1.0 } else { 2.0 }, |beats| beats.0),
        "singTime": tidy(def.manner.sing_time.0),
        "startingAnimation": def.starting_animation.as_ref(),
        "healthIcon": icon_fields(icon, icon.def.flip_x).and(object! { "offsets": icon.def.offset }),
        "death": figure.pose("firstDeath").map(|_| object! {
            "cameraOffsets": pixels(standing.death_focus - middle),
            "cameraZoom": def.death.zoom,
            "preTransitionDelay": tidy(def.death.delay.seconds()),
        }),
        "animations": Json::list(poses.iter().zip(named_sheets(&poses, figure.sheets.len())).map(entry)),
    };
    output.json(format!("data/characters/{id}.json"), &json);
    for sheet in &figure.sheets {
        output.sheet(&format!("{SHARED}/images"), sheet);
    }
    output.icon(&icon.id, icon);

    output.lacks(TITLE, &placed.effects());
    output.lacks(TITLE, &placed.refinements());
    let cannot_die = standing.role == Role::Player && figure.pose("firstDeath").is_none();
    let features = [
        (def.trail.is_some(), "trail"),
        (def.stances[standing.role].bar_color.is_some(), "health bar colours; the bar is red and green"),
        (cannot_die, "stand-in for a player's game over; add firstDeath, deathLoop and deathConfirm"),
    ];
    output.lacks(TITLE, &features);
}

/// The game searches no library for an atlas, and understands none in front of a sheet.
fn asset_path(sheet: &Sheet) -> String {
    match sheet.format {
        SheetFormat::Animate => format!("{}:{}", sheet.library.as_deref().unwrap_or(SHARED), sheet.key),
        _ => sheet.key.clone(),
    }
}

/// The extra sheet that each pose names. The game pools the sheets that any animation names, so
/// one that no pose starts on is named by a pose of the main sheet.
fn named_sheets(poses: &[Pose], sheets: usize) -> Vec<Option<usize>> {
    let mut named: Vec<_> =
        poses.iter().map(|pose| pose.sheets.first().and_then(|&own| unless(own, 0))).collect();
    let unnamed: Vec<_> = (1..sheets).filter(|&sheet| !named.contains(&Some(sheet))).collect();
    for (free, sheet) in named.iter_mut().filter(|named| named.is_none()).zip(unnamed) {
        *free = Some(sheet);
    }
    named
}

/// The fields that a character's icon shares with the event that changes one.
pub(super) fn icon_fields(icon: &Icon, flip_x: bool) -> Json {
    object! {
        "id": &icon.id,
        "scale": icon.def.scale,
        "flipX": flip_x,
        "isPixel": icon.def.cells == IconCells::Squares(PIXEL_ICON_CELL),
        "shouldBop": unless(icon.def.bops, true),
    }
}
