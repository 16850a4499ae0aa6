//! `data/stages/<id>.json`.

use super::animation;
use super::version::{self, Api};
use crate::color::Color;
use crate::diagnostic::Diagnostic;
use crate::geometry::{Vec2, vec2};
use crate::json::{Object, Scale};
use crate::model::{
    AnimationDef, FrameQuery, OffsetRule, PerRole, PropArt, PropDef, SheetFormat, SheetRef, Slot, StageDef,
};
use crate::time::Beats;

/// The game plays a Packer prop at Flixel's defaults: looping, at this rate.
const PACKER_FPS: f32 = 30.0;

pub(super) fn read(root: &Object<'_>, api: Api) -> Result<StageDef, Diagnostic> {
    version::check(root, 1, 0)?;
    let props = root.items("props").into_iter();
    let characters = root.object("characters");
    let stage = StageDef {
        name: root.text("name"),
        zoom: root.or("cameraZoom", 1.0),
        library: root.text("directory").map(|directory| directory.to_lowercase()),
        props: Some(props.filter_map(|node| node.report().ok(prop(&node.object(), api))).collect()),
        slots: PerRole {
            player: slot(&characters.object("bf"), vec2(-100.0, -100.0)),
            opponent: slot(&characters.object("dad"), vec2(100.0, -100.0)),
            girlfriend: slot(&characters.object("gf"), Vec2::ZERO),
        },
        tags: root.or("tags", Vec::new()),
        ..StageDef::default()
    };
    if !root.has("characters") {
        root.node().report().add(root.missing("characters", "the places of \"bf\", \"dad\" and \"gf\""));
    }
    characters.finish(&[]);
    root.finish(&["generatedBy"]);
    Ok(stage)
}

fn slot(object: &Object<'_>, usual_camera: Vec2) -> Slot {
    let slot = Slot {
        z: object.or("zIndex", 0),
        scale: object.or("scale", 1.0),
        scroll: object.or("scroll", Vec2::ONE),
        alpha: object.or("alpha", 1.0),
        angle: object.or("angle", 0.0),
        camera: object.or("cameraOffsets", usual_camera),
        ..Slot::at_feet(object.get("position").unwrap_or_default())
    };
    object.finish(&[]);
    slot
}

fn prop(object: &Object<'_>, api: Api) -> Result<PropDef, Diagnostic> {
    let path =
        object.text("assetPath").ok_or_else(|| object.missing("assetPath", "the prop's image or colour"))?;
    let format = match object.text("animType").as_deref() {
        Some("packer") => SheetFormat::Packer,
        Some("animateatlas") => SheetFormat::Animate,
        _ => SheetFormat::Sparrow,
    };
    let dance_every = Beats(object.or("danceEvery", 0.0));
    let mut animations = animations(object, format);
    if api < Api::V08 && dance_every == Beats(0.0) {
        for animation in animations.iter_mut() {
            animation.offset = None;
        }
    }

    let animate = animation::atlas_settings(object).unwrap_or_default();
    let Scale(scale) = object.or("scale", Scale(Vec2::ONE));
    let (art, scale) = if animations.is_empty() && path.starts_with('#') {
        (PropArt::Solid(object.or("assetPath", Color::WHITE)), scale.trunc())
    } else {
        let still = animations.is_empty() && format != SheetFormat::Animate;
        let image = super::places::image(&path, object.location("assetPath"));
        (
            PropArt::Sheet(SheetRef {
                animate,
                ..SheetRef::new(image, if still { SheetFormat::Image } else { format })
            }),
            scale,
        )
    };
    let prop = PropDef {
        position: object.get("position").unwrap_or_default(),
        z: object.or("zIndex", 0),
        scale,
        scroll: object.or("scroll", Vec2::ONE),
        alpha: object.or("alpha", 1.0),
        angle: object.or("angle", 0.0),
        flip_x: object.or("flipX", false),
        flip_y: object.or("flipY", false),
        smooth: !object.or("isPixel", false),
        tint: object.text("color").and_then(|_| object.get("color")).unwrap_or(Color::WHITE),
        blend: object.get("blend").unwrap_or_default(),
        animations,
        offset_rule: if api == Api::Early { OffsetRule::Unscaled } else { OffsetRule::Scaled },
        starting_animation: object.text("startingAnimation"),
        dance_every,
        ..PropDef::new(object.text("name").unwrap_or_default(), art)
    };
    object.finish(&[]);
    Ok(prop)
}

pub(super) fn animations(owner: &Object<'_>, format: SheetFormat) -> Vec<AnimationDef> {
    let read = |entry: Object<'_>| {
        let mut animation = animation::read(&entry)?;
        if format == SheetFormat::Packer {
            animation.fps = entry.or("frameRate", PACKER_FPS);
            animation.looped = entry.or("looped", true);
            if let Some(positions) =
                entry.get::<Vec<i64>>("frameIndices").filter(|indices| !indices.is_empty())
            {
                animation.frames = FrameQuery::Positions(positions);
            }
        }
        entry.finish(&[]);
        Some(animation)
    };
    owner.items("animations").into_iter().filter_map(|node| read(node.object())).collect()
}
