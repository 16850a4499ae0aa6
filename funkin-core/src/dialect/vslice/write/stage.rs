//! `data/stages/<id>.json`.

use super::{SHARED, TITLE, animation};
use crate::color::Color;
use crate::dialect::write::json::{Json, object, pixels, unless};
use crate::dialect::write::{Output, Pose, Prop, Scenery};
use crate::draw::Blend;
use crate::geometry::Vec2;
use crate::model::{Role, Visibility};

pub(super) fn write(id: &str, scenery: &Scenery, output: &mut Output) {
    let def = &scenery.def;
    let library = scenery.library().unwrap_or(SHARED);
    let slot = |role| {
        let slot = def.slots[role];
        let hidden = role == Role::Girlfriend && def.hide_girlfriend;
        object! {
            "position": pixels(slot.feet),
            "zIndex": slot.z,
            "cameraOffsets": pixels(slot.camera),
            "scale": unless(slot.scale, 1.0),
            "scroll": unless(slot.scroll, Vec2::ONE),
            "alpha": unless(if hidden { 0.0 } else { slot.alpha }, 1.0),
            "angle": unless(slot.angle, 0.0),
        }
    };
    let json = object! {
        "version": "1.0.0",
        "name": def.name.as_deref().unwrap_or(id),
        "directory": library,
        "cameraZoom": def.zoom,
        "props": Json::list(scenery.props.iter().map(prop)),
        "characters": object! { "bf": slot(Role::Player), "dad": slot(Role::Opponent), "gf": slot(Role::Girlfriend) },
    };
    output.json(format!("data/stages/{id}.json"), &json);
    for sheet in scenery.props.iter().flat_map(|prop| &prop.figure.sheets) {
        output.sheet(&format!("{library}/images"), sheet);
    }
    let any = |has: fn(&Prop) -> bool| scenery.props.iter().any(has);
    let features = [
        (def.camera_speed != 1.0, "camera speed for one stage"),
        (any(|prop| prop.def.hidden), "hidden props; they get an alpha of 0"),
        (
            any(|prop| prop.def.visibility != Visibility::default()),
            "props that depend on the quality or the song",
        ),
    ];
    output.lacks(TITLE, &features);
}

/// A prop's poses. The game dances only `idle`, or `danceLeft` and `danceRight`.
pub(super) fn poses(prop: &Prop) -> Vec<Pose> {
    let mut poses = prop.figure.poses.clone();
    if let [dance] = prop.dances()[..]
        && dance.def.name != "idle"
    {
        poses.push(dance.called("idle".to_owned()));
    }
    poses
}

fn prop(prop: &Prop) -> Json {
    let Prop { def, figure, .. } = prop;
    let sheet = figure.sheets.first();
    let color = format!("#{}", prop.tint());
    let entry = |pose: &Pose| animation::entry(pose, sheet, (figure.corner - pose.corner) / figure.scale);
    let json = object! {
        "name": unless(def.name.as_str(), ""),
        "assetPath": sheet.map_or(&color, |sheet| &sheet.key),
        "position": pixels(figure.fitted_position(figure.corner, figure.size)),
        "zIndex": def.z,
        // A rectangle's scale is its size, which the game cuts to whole pixels.
        "scale": if sheet.is_some() { figure.scale } else { figure.scale.abs().round() },
        "scroll": def.scroll,
        "alpha": unless(if def.hidden { 0.0 } else { def.alpha }, 1.0),
        "angle": unless(figure.angle, 0.0),
        "flipX": unless(figure.flip_x, false),
        "flipY": unless(figure.flip_y, false),
        "isPixel": unless(!figure.smooth, false),
        "color": (sheet.is_some() && def.tint != Color::WHITE).then_some(&color),
        "blend": unless(def.blend, Blend::Normal).map(Blend::name),
    };
    let Some(sheet) = sheet.filter(|_| !figure.poses.is_empty()) else { return json };
    json.and(object! {
        "animType": animation::format_name(sheet),
        "atlasSettings": animation::atlas_settings(sheet),
        "danceEvery": def.dance_every.0,
        "startingAnimation": def.starting_animation.as_ref(),
        "animations": Json::list(poses(prop).iter().map(entry)),
    })
}
