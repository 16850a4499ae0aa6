//! A `<sprite>` of a stage or of the story menu, and a stage's `<solid>` and `<box>`.

use super::markup::{Context, pair, point};
use super::{animation, property};
use crate::color::Color;
use crate::geometry::{Vec2, vec2};
use crate::model::{AnimationDef, FrameQuery, PropArt, PropDef};
use crate::time::Beats;
use crate::xml::Tree;

const SCALE: [&str; 3] = ["scale", "scalex", "scaley"];
/// A dance with one of these names is a beat on which nothing starts.
const RESTS: [&str; 2] = ["null", "none"];

/// When an animation plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Playing {
    /// When a script asks for it.
    OnRequest,
    /// In turn with the others of its kind, every so many beats.
    OnBeat,
    /// From the start.
    AtOnce,
}

impl Playing {
    fn of(element: &Tree<'_>, usual: Self) -> Self {
        match element.get("type").unwrap_or_default().trim().to_lowercase().as_str() {
            "none" => Self::OnRequest,
            "beat" | "onbeat" => Self::OnBeat,
            "loop" => Self::AtOnce,
            _ => usual,
        }
    }
}

/// A sprite that shows the image with a `key`.
pub(super) fn pictured(
    element: &Tree<'_>,
    name: String,
    key: &str,
    usual: Playing,
    cx: Context<'_>,
) -> PropDef {
    let sheet = animation::sheet("images", key, element, cx.files);
    let mut prop = PropDef {
        scale: pair(element, SCALE, Vec2::ONE),
        graphic_size: graphic_size(element),
        grows_from_middle: !element.flag("updateHitbox", false),
        tint: color(element),
        ..PropDef::new(name, PropArt::Sheet(sheet))
    };
    animate(&mut prop, element, Playing::of(element, usual), cx);
    finish(prop, element, cx)
}

/// A `<box>` is an image of its size. A `<solid>` is one pixel, whose size is its scale.
pub(super) fn plain(element: &Tree<'_>, name: String, cx: Context<'_>) -> PropDef {
    let size = point(element, ["width", "height"], Vec2::ZERO).trunc();
    let is_box = element.name() == "box";
    let scale = if is_box { size * pair(element, SCALE, Vec2::ONE) } else { pair(element, SCALE, size) };
    let keeps_corner = element.flag("updateHitbox", false) && is_box;
    let position = if keeps_corner { Vec2::ZERO } else { (size - scale.abs()) / 2.0 };
    finish(PropDef { position, scale, ..PropDef::new(name, PropArt::Solid(color(element))) }, element, cx)
}

fn color(element: &Tree<'_>) -> Color {
    element.get("color").and_then(|color| Color::parse_loosely(&color)).unwrap_or(Color::WHITE)
}

/// Each of the three attributes replaces those before it.
pub(crate) fn graphic_size(element: &Tree<'_>) -> Option<Vec2> {
    let size = |name| element.number(name).map(f32::trunc).filter(|&size| size > 0.0);
    let (both, width, height) = (size("graphicSize"), size("graphicSizex"), size("graphicSizey"));
    height.map(|height| vec2(0.0, height)).or(width.map(|width| vec2(width, 0.0))).or(both.map(Vec2::splat))
}

fn finish(mut prop: PropDef, element: &Tree<'_>, cx: Context<'_>) -> PropDef {
    prop.position += point(element, ["x", "y"], Vec2::ZERO);
    prop.scroll = pair(element, ["scroll", "scrollx", "scrolly"], Vec2::ONE);
    prop.skew = point(element, ["skewx", "skewy"], Vec2::ZERO);
    prop.zoom_factor = element.number("zoomfactor").unwrap_or(1.0);
    prop.alpha = element.number("alpha").unwrap_or(1.0);
    prop.angle = element.number("angle").unwrap_or(0.0);
    prop.flip_x = element.flag("flipX", false);
    prop.flip_y = element.flag("flipY", false);
    prop.smooth = element.flag("antialiasing", true);
    for child in element.children() {
        match child.name().as_str() {
            "anim" => {}
            "property" => property::apply_to_prop(child, &mut prop, cx),
            _ => cx.pass_over(child),
        }
    }
    // The sizes are those of the box that scripts see, and the engine's sprites dance in every countdown.
    cx.finish(element, &["width", "height", "playOnCountdown"]);
    prop
}

fn animate(prop: &mut PropDef, element: &Tree<'_>, playing: Playing, cx: Context<'_>) {
    prop.animations = animation::list(element, cx);
    let written = element.children().iter().filter(|child| child.name() == "anim");
    let mut uses: Vec<_> =
        written.filter_map(|anim| Some((anim.get("name")?, Playing::of(anim, playing)))).collect();
    if uses.is_empty() {
        let whole_sheet = AnimationDef::new("idle", FrameQuery::Positions(Vec::new()));
        prop.animations.push(AnimationDef { looped: playing == Playing::AtOnce, ..whole_sheet });
        uses.push(("idle".to_owned(), playing));
    }
    for (name, playing) in uses {
        match playing {
            Playing::OnRequest => {}
            Playing::OnBeat => prop.dances.push(name),
            Playing::AtOnce => prop.starting_animation = Some(name),
        }
    }
    prop.animations.retain(|animation| !RESTS.contains(&animation.name.as_str()));
    let interval = element.number("interval").or(element.number("beatInterval")).unwrap_or(2.0);
    let offset = element.number("beatOffset").unwrap_or(0.0);
    if !prop.dances.is_empty() {
        prop.dance_every = Beats(interval.trunc().max(1.0).into());
        prop.dance_offset = Beats(offset.trunc().into());
    }
}
