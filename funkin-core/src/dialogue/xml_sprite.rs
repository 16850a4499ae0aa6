//! The sprite of a box or a character in Codename's dialogue.

use crate::geometry::{Vec2, vec2};
use crate::model::{AnimationDef, AssetRef, FrameQuery, Matching, PropArt, PropDef, SheetFormat, SheetRef};
use crate::xml::Tree;

/// An element's `x` and `y`.
pub(super) fn point(element: &Tree<'_>) -> Vec2 {
    vec2(element.number("x").unwrap_or(0.0), element.number("y").unwrap_or(0.0))
}

/// The sprite that shows the image with a key.
pub(super) fn read(root: &Tree<'_>, name: &str, key: &str) -> PropDef {
    let image = AssetRef::new("images", key, root.location()).named_by("sprite");
    let mut prop = PropDef::new(name, PropArt::Sheet(SheetRef::new(image, SheetFormat::Any)));
    let scale = |axis| root.number(axis).or(root.number("scale")).unwrap_or(1.0);
    let size = |name| root.number(name).map(f32::trunc).filter(|&size| size > 0.0);
    let (width, height) =
        (size("graphicSizex").map(|x| vec2(x, 0.0)), size("graphicSizey").map(|y| vec2(0.0, y)));
    prop.position = point(root);
    prop.scale = vec2(scale("scalex"), scale("scaley"));
    prop.graphic_size = height.or(width).or(size("graphicSize").map(Vec2::splat));
    prop.alpha = root.number("alpha").unwrap_or(1.0);
    (prop.flip_x, prop.flip_y) = (root.flag("flipX", false), root.flag("flipY", false));
    prop.smooth = root.flag("antialiasing", true);
    prop.animations =
        root.children().iter().filter(|child| child.name() == "anim").filter_map(animation).collect();
    prop
}

fn animation(element: &Tree<'_>) -> Option<AnimationDef> {
    /// No sheet has more frames.
    const MOST_FRAMES: usize = 10_000;
    let range = |part: &str| {
        let (from, to) = part.split_once("..").unwrap_or((part, part));
        let (from, to): (i32, i32) = (from.trim().parse().ok()?, to.trim().parse().ok()?);
        let length = i64::from(to) - i64::from(from);
        Some((0..=length.abs()).map(move |step| i64::from(from) + step * length.signum()))
    };
    let written = element.get("indices").unwrap_or_default();
    let indices = written.split(',').filter_map(range).flatten().take(MOST_FRAMES).collect();
    let frames =
        FrameQuery::Named { name: element.get("anim")?, matching: Matching::PrefixOrSymbol, indices };
    Some(AnimationDef {
        fps: element
            .number("fps")
            .filter(|&fps| fps > 0.0)
            .map_or(AnimationDef::USUAL_FPS, |fps| fps.min(1000.0)),
        looped: element.flag("loop", false),
        offset: Some(point(element)),
        location: element.location(),
        ..AnimationDef::new(element.get("name")?, frames)
    })
}
