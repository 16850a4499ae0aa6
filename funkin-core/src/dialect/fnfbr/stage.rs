//! `stages/<id>/config.json`.

use crate::geometry::{Vec2, vec2};
use crate::json::{Object, Scale};
use crate::model::{
    AnimationDef, AssetRef, PerRole, PropArt, PropDef, Role, SheetFormat, SheetRef, StageDef, Visibility,
};

const SHIFTS: PerRole<&str> = PerRole { player: "bf_pos", opponent: "dad_pos", girlfriend: "gf_pos" };

pub(super) fn read(root: &Object<'_>) -> StageDef {
    let mut stage = StageDef {
        zoom: root.or("camzoom", 1.05),
        props: Some(root.items("layers").into_iter().filter_map(|node| layer(&node.object())).collect()),
        hide_girlfriend: root.or("no_gf", false),
        tags: root.or("tags", Vec::new()),
        ..StageDef::default()
    };
    // The slots are Psych's, but the girlfriend stands higher and the camera aims above her.
    stage.slots.girlfriend.feet.y -= 30.0;
    stage.slots.girlfriend.camera = vec2(0.0, -100.0);
    for role in Role::ALL {
        stage.slots[role].feet += root.or(SHIFTS[role], Vec2::ZERO);
    }
    root.finish(&["name"]);
    stage
}

fn layer(object: &Object<'_>) -> Option<PropDef> {
    let name = object.text("name").ok_or_else(|| object.missing("name", "the layer's image"));
    let name = object.node().report().ok(name)?;
    let animation = AnimationDef {
        fps: object.or("fps", AnimationDef::USUAL_FPS),
        location: object.location("animation_name"),
        ..AnimationDef::by_prefix("idle", object.or("animation_name", String::new())).looping()
    };
    let animated = object.or("animated", false);
    let format = if animated { SheetFormat::Sparrow } else { SheetFormat::Image };
    let sheet = SheetRef::new(AssetRef::beside(&name, object.location("name")), format);
    let prop = PropDef {
        position: object.or("pos", Vec2::ZERO),
        centered: object.or("centered", false),
        scale: object.or("scale", Scale(Vec2::ONE)).0,
        scroll: object.or("scroll_factor", Scale(Vec2::ONE)).0,
        alpha: object.or("alpha", 1.0),
        flip_x: object.or("flip_x", false),
        smooth: object.or("antialiasing", true),
        visibility: Visibility { song: object.text("song"), ..Visibility::default() },
        starting_animation: animated.then(|| animation.name.clone()),
        animations: animated.then_some(animation).into_iter().collect(),
        ..PropDef::new(name, PropArt::Sheet(sheet))
    };
    object.finish(&[]);
    Some(prop)
}
