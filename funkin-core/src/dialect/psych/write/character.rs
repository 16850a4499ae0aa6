//! `characters/<id>.json`.

use super::{TITLE, animation};
use crate::color::Color;
use crate::dialect::psych::character::{SING_STRETCH, USUAL_BAR_COLOR};
use crate::dialect::write::json::{Json, object, pixels};
use crate::dialect::write::{Icon, Output, PlacedCharacter, Pose};
use crate::geometry::vec2;
use crate::model::Role;

pub(super) fn write(id: &str, placed: &PlacedCharacter, output: &mut Output) {
    let PlacedCharacter { def, standing, icon, .. } = placed;
    let figure = &standing.figure;
    let is_player = standing.role == Role::Player;

    // Offsets are whole pixels and the position need not be, so that takes the dance's fraction.
    let rest = figure.dance().map_or(figure.corner, |dance| dance.corner);
    let position = figure.centered_position(rest);
    let entry = |pose: &Pose| animation(pose, (rest - pose.corner).round().into());
    let camera = standing.focus - (position + figure.size * figure.scale.abs() / 2.0);
    let Color { r, g, b, .. } = def.stances[standing.role].bar_color.unwrap_or(usual_color(standing.role));
    let json = object! {
        "image": figure.sheets.iter().map(|sheet| sheet.key.as_str()).collect::<Vec<_>>().join(","),
        "scale": figure.scale.x,
        "no_antialiasing": !figure.smooth,
        "flip_x": figure.flip_x != is_player,
        "position": pixels(position - standing.slot_corner()),
        "camera_position": pixels(if is_player { vec2(-camera.x, camera.y) } else { camera }),
        "sing_duration": (def.manner.sing_time.0 / SING_STRETCH * 1000.0).round() / 1000.0,
        "healthicon": icon_id(icon),
        "healthbar_colors": Json::list([r, g, b].map(i64::from)),
        "vocals_file": "",
        "_editor_isPlayer": is_player,
        "animations": Json::list(figure.poses_linked_by("-loop").iter().map(entry)),
    };
    output.json(format!("characters/{id}.json"), &json);
    for sheet in &figure.sheets {
        output.sheet("images", sheet);
    }
    output.icon(&icon_id(icon), icon);

    output.lacks(TITLE, &placed.effects());
    output.lacks(TITLE, &placed.refinements());
    let usual_rate = if figure.alternates() { 1.0 } else { 2.0 };
    let has_thresholds = |pose: &Pose| {
        let number = ["combo", "drop"].iter().find_map(|start| pose.def.name.strip_prefix(start));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let features = [
        (def.trail.is_some(), "trail"),
        (
            def.manner.dance_every.is_some_and(|beats| beats.0 != usual_rate),
            "dance rate; an idle plays on every second beat, and dances to the left and right on each",
        ),
        (figure.poses.iter().any(|pose| pose.def.on_release.is_some()), "animation for the end of a pose"),
        (figure.poses.iter().any(has_thresholds), "animations for a combo; they are kept, and not played"),
        (def.death != Default::default(), "game-over camera for one character"),
        (icon.def.offset != Default::default(), "offsets for an icon"),
    ];
    output.lacks(TITLE, &features);
}

/// A character without a colour has its side's in the original game.
fn usual_color(role: Role) -> Color {
    match role {
        Role::Player => Color::rgb(0x66FF33),
        Role::Opponent => Color::rgb(0xFF0000),
        Role::Girlfriend => USUAL_BAR_COLOR,
    }
}

/// The engine smooths every icon whose id does not end in `-pixel`.
fn icon_id(icon: &Icon) -> String {
    let is_misnamed = icon.material.is_some() && !icon.def.smooth && !icon.id.ends_with("-pixel");
    if is_misnamed { format!("{}-pixel", icon.id) } else { icon.id.clone() }
}
