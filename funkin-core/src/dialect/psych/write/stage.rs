//! `stages/<id>.json`.

use super::script::ROLES;
use super::{animation, script};
use crate::dialect::write::json::{Json, object, pixels};
use crate::dialect::write::{Item, Output, Pose, Prop, Scenery};
use crate::model::{Role, StageDef};

pub(super) fn write(id: &str, scenery: &Scenery, output: &mut Output) {
    let (def, dummy) = (&scenery.def, StageDef::default());
    let names = names(&scenery.props);
    let props = scenery.props.iter().zip(&names).map(|(own, name)| (own.def.z, prop(own, name)));
    let roles = Role::ALL.map(|role| (def.slots[role].z, object! { "type": ROLES[role as usize] }));
    let mut objects: Vec<_> = props.chain(roles).collect();
    objects.sort_by_key(|&(z, _)| z);

    let corner = |role| pixels(def.slots[role].corner(role));
    let camera = |role| pixels(def.slots[role].camera - dummy.slots[role].camera);
    let json = object! {
        "directory": scenery.library().unwrap_or_default(),
        "defaultZoom": def.zoom,
        "stageUI": if def.ui.as_ref().is_some_and(|ui| ui.pixel) { "pixel" } else { "normal" },
        "boyfriend": corner(Role::Player),
        "girlfriend": corner(Role::Girlfriend),
        "opponent": corner(Role::Opponent),
        "hide_girlfriend": def.hide_girlfriend || scenery.vacant.girlfriend,
        "camera_boyfriend": camera(Role::Player),
        "camera_opponent": camera(Role::Opponent),
        "camera_girlfriend": camera(Role::Girlfriend),
        "camera_speed": def.camera_speed,
        "objects": Json::list(objects.into_iter().map(|(_, object)| object)),
    };
    output.json(format!("stages/{id}.json"), &json);
    output
        .items
        .extend(script::write(scenery, &names).map(|text| (format!("stages/{id}.lua"), Item::Text(text))));
    for sheet in scenery.props.iter().flat_map(|prop| &prop.figure.sheets) {
        output.sheet("images", sheet);
    }
}

/// A name for each prop by which a script finds it and nothing else.
fn names(props: &[Prop]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (prop, number) in props.iter().zip(1..) {
        let mut name = prop.def.name.replace(['.', '[', ']'], "_");
        let is_role = |name: &str| ROLES.contains(&name.strip_suffix("Group").unwrap_or(name));
        while name.is_empty() || is_role(&name) || names.contains(&name) {
            name = format!("{}{number}", if name.is_empty() { "prop" } else { &name });
        }
        names.push(name);
    }
    names
}

fn prop(prop: &Prop, name: &str) -> Json {
    let Prop { def, figure, .. } = prop;
    let sheet = figure.sheets.first();
    let position = pixels(figure.fitted_position(figure.corner, figure.size));
    // An animation's offsets take the place of the one that keeps a scaled sprite's corner in place.
    let moves = figure.poses.iter().any(|pose| pose.corner != figure.corner);
    let offsets = |pose: &Pose| (position - figure.centered_position(pose.corner)).round().into();
    let entry = |pose: &Pose| animation(pose, if moves { offsets(pose) } else { Json::null() });
    let animated = !figure.poses.is_empty();
    let when = &def.visibility;
    object! {
        "type": sheet.map_or("square", |_| if animated { "animatedSprite" } else { "sprite" }),
        "name": name,
        "image": sheet.map(|sheet| &sheet.key),
        "x": position.x,
        "y": position.y,
        "scale": figure.scale,
        "scroll": def.scroll,
        "alpha": def.alpha,
        "angle": figure.angle,
        "color": prop.tint(),
        "filters": i64::from(when.low_quality) | i64::from(when.high_quality) << 1,
        "flipX": sheet.map(|_| figure.flip_x),
        "flipY": sheet.map(|_| figure.flip_y),
        "antialiasing": sheet.map(|_| figure.smooth),
        "firstAnimation": prop.start().map(|pose| &pose.def.name),
        "animations": animated.then(|| Json::list(figure.poses.iter().map(entry))),
    }
}
