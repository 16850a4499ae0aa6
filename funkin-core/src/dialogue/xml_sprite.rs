//! The sprite of a box or a character in Codename's dialogue.

use crate::diagnostic::Report;
use crate::dialect::codename::animation::{fps, indices};
use crate::dialect::codename::sprite::graphic_size;
use crate::geometry::{Vec2, vec2};
use crate::model::{AnimationDef, AssetRef, FrameQuery, Matching, PropArt, PropDef, SheetFormat, SheetRef};
use crate::xml::Tree;

/// An element's `x` and `y`.
pub(super) fn point(element: &Tree<'_>) -> Vec2 {
    vec2(element.number("x").unwrap_or(0.0), element.number("y").unwrap_or(0.0))
}

/// The sprite that shows the image with a key.
pub(super) fn read(root: &Tree<'_>, name: &str, key: &str, report: &Report) -> PropDef {
    let image = AssetRef::new("images", key, root.location()).named_by("sprite");
    let mut prop = PropDef::new(name, PropArt::Sheet(SheetRef::new(image, SheetFormat::Any)));
    let scale = |axis| root.number(axis).or(root.number("scale")).unwrap_or(1.0);
    prop.position = point(root);
    prop.scale = vec2(scale("scalex"), scale("scaley"));
    prop.graphic_size = graphic_size(root);
    prop.alpha = root.number("alpha").unwrap_or(1.0);
    (prop.flip_x, prop.flip_y) = (root.flag("flipX", false), root.flag("flipY", false));
    prop.smooth = root.flag("antialiasing", true);
    prop.animations = root
        .children()
        .iter()
        .filter(|child| child.name() == "anim")
        .filter_map(|child| animation(child, report))
        .collect();
    prop
}

fn animation(element: &Tree<'_>, report: &Report) -> Option<AnimationDef> {
    let indices = indices(element, report);
    let frames =
        FrameQuery::Named { name: element.get("anim")?, matching: Matching::PrefixOrSymbol, indices };
    Some(AnimationDef {
        fps: fps(element),
        looped: element.flag("loop", false),
        offset: Some(point(element)),
        location: element.location(),
        ..AnimationDef::new(element.get("name")?, frames)
    })
}
