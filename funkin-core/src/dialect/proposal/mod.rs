//! The two drafts of the custom stages proposal: a list of `assets` around the dummy stage's slots.

use super::{Content, Dialect, Files, Kind, Layout};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Vec2, vec2};
use crate::json::{Node, Object, Scale};
use crate::model::{
    AnimationDef, AssetRef, FrameQuery, Matching, PropArt, PropDef, SheetFormat, SheetRef, StageDef,
};

pub(super) struct Proposal;

const IDLE: &str = "idle";

impl Dialect for Proposal {
    fn name(&self) -> &'static str {
        "proposal"
    }

    /// Its stages lie wherever another dialect's do.
    fn layout(&self) -> &'static Layout {
        &Layout::NONE
    }

    fn identify(&self, root: &Object<'_>) -> Option<Kind> {
        root.entry("assets").is_some_and(Node::is_array).then_some(Kind::Stage)
    }

    fn read(&self, _: Kind, root: &Object<'_>, _: &dyn Files) -> Result<Content, Diagnostic> {
        let props =
            root.items("assets").into_iter().filter_map(|node| node.report().ok(prop(&node.object())));
        let stage = StageDef {
            name: root.text("name"),
            props: Some(props.collect()),
            tags: root.or("tags", Vec::new()),
            ..StageDef::default()
        };
        root.finish(&[]);
        Ok(Content::Stage(stage.into()))
    }
}

fn prop(object: &Object<'_>) -> Result<PropDef, Diagnostic> {
    let key = if object.has("file") { "file" } else { "asset" };
    let path = object.text(key).ok_or_else(|| object.missing(key, "the element's image"))?;
    let image = AssetRef::new("images", &path, object.location(key));
    // The first draft has no ids, so there an element goes by its image's name.
    let name = object.text("id").or_else(|| image.path().rsplit('/').next().map(str::to_owned));

    // An element with a sheet and no idle animation loops through all of its frames.
    let fps = frame_rate(object).unwrap_or(AnimationDef::USUAL_FPS);
    let mut animations =
        vec![AnimationDef { fps, ..AnimationDef::new(IDLE, FrameQuery::Positions(Vec::new())).looping() }];
    let idle = ["idle", "idleAnimation", "animation"].map(|key| object.field(key));
    animations.extend(idle.into_iter().flatten().filter_map(|node| animation(node, Some(IDLE), fps)));
    animations.extend(object.items("animations").into_iter().filter_map(|node| animation(node, None, fps)));

    let prop = PropDef {
        position: object.or("position", vec2(object.or("x", 0.0), object.or("y", 0.0))),
        scale: object.or("scale", Scale(Vec2::ONE)).0,
        scroll: object.or("scrollFactor", Scale(Vec2::ONE)).0,
        animations,
        starting_animation: Some(IDLE.to_owned()),
        ..PropDef::new(name.unwrap_or_default(), PropArt::Sheet(SheetRef::new(image, SheetFormat::Any)))
    };
    object.finish(&[]);
    Ok(prop)
}

fn frame_rate(object: &Object<'_>) -> Option<f32> {
    object.get("fps").or(object.get("frameRate"))
}

/// The proposal asks for animations without naming their fields, so those of both engines serve.
/// One may also be just a name, which is then its prefix too.
fn animation(node: Node<'_>, role: Option<&str>, usual_fps: f32) -> Option<AnimationDef> {
    let finish = |name: &str, animation| AnimationDef {
        name: role.unwrap_or(name).to_owned(),
        location: node.location(),
        ..animation
    };
    let loops = |name: &str| role.unwrap_or(name) == IDLE;
    if !node.is_object() {
        let name: String = node.read()?;
        return Some(finish(
            &name,
            AnimationDef { fps: usual_fps, looped: loops(&name), ..AnimationDef::by_prefix("", &name) },
        ));
    }
    let entry = node.object();
    let (engine_name, name, prefix) = (entry.text("anim"), entry.text("name"), entry.text("prefix"));
    let prefix = prefix
        .or_else(|| name.clone())
        .ok_or_else(|| entry.missing("name", "the animation's name and prefix"));
    let prefix = node.report().ok(prefix)?;
    let name = engine_name.or(name).unwrap_or_else(|| prefix.clone());
    let indices = entry.get("frameIndices").or(entry.get("indices")).unwrap_or_default();
    let animation = AnimationDef {
        fps: frame_rate(&entry).unwrap_or(usual_fps),
        looped: entry.get("looped").or(entry.get("loop")).unwrap_or(loops(&name)),
        offset: entry.get("offsets"),
        ..AnimationDef::new(
            "",
            FrameQuery::Named { name: prefix, matching: Matching::PrefixOrLabel, indices },
        )
    };
    entry.finish(&[]);
    Some(finish(&name, animation))
}
