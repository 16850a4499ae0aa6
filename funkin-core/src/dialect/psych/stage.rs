//! `stages/<id>.json`.

use super::animation;
use crate::color::Color;
use crate::diagnostic::Code;
use crate::geometry::{Vec2, vec2};
use crate::json::{Object, Scale};
use crate::model::{
    AssetRef, OffsetRule, PerRole, PropArt, PropDef, Role, SheetFormat, SheetRef, Slot, StageDef, UiStyle,
    Visibility,
};
use crate::time::Beats;

const PLACES: PerRole<(&str, &str)> = PerRole {
    player: ("boyfriend", "camera_boyfriend"),
    opponent: ("opponent", "camera_opponent"),
    girlfriend: ("girlfriend", "camera_girlfriend"),
};

pub(super) fn read(root: &Object<'_>) -> StageDef {
    let dummy = StageDef::default();
    let slot = |role| {
        let ((position, camera), usual) = (PLACES[role], dummy.slots[role]);
        let feet = root.get(position).map_or(usual.feet, |corner| Slot::at_corner(corner, role).feet);
        Slot { feet, camera: usual.camera + root.or(camera, Vec2::ZERO), ..usual }
    };
    let mut stage = StageDef {
        zoom: root.or("defaultZoom", dummy.zoom),
        camera_speed: root.or("camera_speed", dummy.camera_speed),
        library: root.text("directory").map(|directory| directory.to_lowercase()),
        slots: PerRole::from_fn(slot),
        hide_girlfriend: root.or("hide_girlfriend", false),
        ui: Some(ui(root)),
        tags: root.or("tags", Vec::new()),
        ..StageDef::default()
    };
    // NightmareVision orders its characters so.
    for (role, key) in
        [(Role::Player, "bfZIndex"), (Role::Opponent, "dadZIndex"), (Role::Girlfriend, "gfZIndex")]
    {
        stage.slots[role].z = root.or(key, stage.slots[role].z);
    }
    objects(root, &mut stage);
    if let Some(shaders) = root.field("shaders").filter(|shaders| shaders.raw() != "[]") {
        shaders.warn(Code::Unsupported, "a stage's \"shaders\" are not applied; set them from a script");
    }
    root.finish(&["preload", "_editorMeta"]);
    stage
}

fn ui(root: &Object<'_>) -> UiStyle {
    let pixel_stage = root.or("isPixelStage", false);
    match root.text("stageUI").as_deref().map(str::trim) {
        None if pixel_stage => UiStyle::pixel(),
        None | Some("normal") => UiStyle::default(),
        Some("pixel") => UiStyle::pixel(),
        Some(style) => {
            let name = style.strip_suffix("-pixel");
            UiStyle { name: Some(name.unwrap_or(style).to_owned()), pixel: name.is_some() }
        }
    }
}

/// The list runs from back to front, and marks the characters' layers too.
fn objects(root: &Object<'_>, stage: &mut StageDef) {
    let entries = root.items("objects");
    if entries.is_empty() {
        return;
    }
    // A character that the list leaves out goes on top, as in Phoenix. Psych would never draw it.
    for role in Role::ALL {
        stage.slots[role].z = stage.slots[role].z.saturating_add(entries.len() as i64);
    }
    let mut props = Vec::new();
    for (object, z) in entries.into_iter().map(|node| node.object()).zip(0..) {
        let kind = object.text("type").unwrap_or_default();
        match Role::from_word(kind.strip_suffix("Group").unwrap_or(&kind)) {
            Some(role) => stage.slots[role].z = z,
            None => props.extend(prop(&object, &kind).map(|prop| PropDef { z, ..prop })),
        }
    }
    stage.props = Some(props);
}

fn prop(object: &Object<'_>, kind: &str) -> Option<PropDef> {
    let image = object.text("image").map(|key| AssetRef::new("images", &key, object.location("image")));
    let art = match (kind, image) {
        ("square", _) => PropArt::Solid(Color::WHITE),
        ("sprite", Some(image)) => PropArt::Sheet(SheetRef::new(image, SheetFormat::Image)),
        ("animatedSprite", Some(image)) => PropArt::Sheet(SheetRef::new(image, SheetFormat::Sparrow)),
        ("sprite" | "animatedSprite", None) => {
            object.node().report().add(object.missing("image", "the object's picture"));
            return None;
        }
        _ => {
            let message =
                format!("an object of the type \"{kind}\" is left out; try sprite, animatedSprite or square");
            object.node().report().add(object.location("type").error(Code::BadValue, message));
            return None;
        }
    };
    let animations = if kind == "animatedSprite" { animation::list(object) } else { Vec::new() };
    let first_animation = object.text("firstAnimation").or_else(|| Some(animations.first()?.name.clone()));
    let prop = PropDef {
        position: vec2(object.or("x", 0.0), object.or("y", 0.0)),
        scale: object.or("scale", Scale(Vec2::ONE)).0,
        scroll: object.or("scroll", Vec2::ONE),
        alpha: object.or("alpha", 1.0),
        angle: object.or("angle", 0.0),
        flip_x: object.or("flipX", false),
        flip_y: object.or("flipY", false),
        smooth: object.or("antialiasing", true),
        tint: object.get("color").map_or(Color::WHITE, |color| Color { a: u8::MAX, ..color }),
        hidden: !object.or("visible", true),
        visibility: object.get("filters").map(visibility).unwrap_or_default(),
        starting_animation: first_animation.filter(|_| !animations.is_empty()),
        animations,
        offset_rule: OffsetRule::Replacing,
        dance_every: Beats(object.or("danceEvery", 0.0)),
        ..PropDef::new(object.text("name").unwrap_or_default(), art)
    };
    object.finish(&["animations"]);
    Some(prop)
}

fn visibility(filters: i64) -> Visibility {
    let [low_quality, high_quality, story, freeplay] = [1, 2, 4, 8].map(|bit| filters & bit != 0);
    Visibility { low_quality, high_quality, story_only: story && !freeplay, song: None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Report;
    use crate::json::Document;
    use crate::text::Text;

    #[test]
    fn the_highest_z_stays_on_top() {
        let text = Text::new("a.json", r#"{"bfZIndex": 1e30, "objects": [{"type": "gf"}]}"#);
        let document = Document::parse(&text, &Report::default()).unwrap();
        assert_eq!(read(&document.root().object()).slots.player.z, i64::MAX);
    }
}
