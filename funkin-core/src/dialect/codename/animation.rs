//! `<anim>`, and the sheets that it picks frames from.

use super::markup::Context;
use super::originals;
use crate::diagnostic::{Code, Report};
use crate::dialect::Files;
use crate::geometry::vec2;
use crate::limits::MOST_ENTRIES;
use crate::model::{
    AnimateOrigin, AnimateSettings, AnimationDef, AssetRef, FrameQuery, Matching, SheetFormat, SheetRef,
};
use crate::xml::Tree;

/// A key may also name a folder of sheets that are numbered from 1.
pub(super) fn sheet(folder: &str, key: &str, element: &Tree<'_>, files: &dyn Files) -> SheetRef {
    let location = element.location();
    let mut whole = AssetRef::new(folder, key, location.clone()).named_by("sprite");
    let original = originals::image(whole.path());
    // A mod may bring only the image of one of the engine's sheets, which is then no picture by itself.
    let is_engines_sheet = original.is_some() && element.name() == "character";
    let format = if is_engines_sheet { SheetFormat::Sparrow } else { SheetFormat::Any };
    // A mod's own image under the game's name is not what Codename's name means.
    whole.paths.extend(original.filter(|path| !files.exists(&format!("{path}.png"))));
    let continued = files.exists(&format!("{}/1.png", whole.path()));
    let image = if continued { AssetRef::new(folder, &format!("{key}/1"), location) } else { whole };
    let animate = AnimateSettings {
        origin: if element.flag("applyStageMatrix", true) {
            AnimateOrigin::Stage
        } else {
            AnimateOrigin::Bounds
        },
        swf_mode: element.flag("swfMode", false),
        cache_on_load: element.flag("cacheOnLoad", false),
        filter_quality: element.number("filterQuality").map_or(1, |quality| quality as u8).min(3),
        ..AnimateSettings::default()
    };
    SheetRef { continued, animate, ..SheetRef::new(image, format) }
}

/// `0..3,7`. A range holds both its ends, and may descend.
fn ranges(text: &str) -> impl Iterator<Item = i64> {
    let range = |part: &str| {
        let (from, to) = part.split_once("..").unwrap_or((part, part));
        let (from, to): (i32, i32) = (from.trim().parse().ok()?, to.trim().parse().ok()?);
        let (from, length) = (i64::from(from), i64::from(to) - i64::from(from));
        Some((0..=length.abs()).map(move |step| from + step * length.signum()))
    };
    text.split(',').filter_map(range).flatten()
}

/// An element's `indices`.
pub(crate) fn indices(element: &Tree<'_>, report: &Report) -> Vec<i64> {
    const MOST: usize = MOST_ENTRIES / 100;
    let mut indices: Vec<_> = ranges(&element.get("indices").unwrap_or_default()).take(MOST + 1).collect();
    if indices.len() > MOST {
        indices.truncate(MOST);
        let message = format!("an animation may list {MOST} indices; the rest are left out");
        report.add(element.location().error(Code::TooLarge, message));
    }
    indices
}

pub(crate) fn fps(element: &Tree<'_>) -> f32 {
    element.number("fps").filter(|&fps| fps > 0.0).unwrap_or(AnimationDef::USUAL_FPS).min(1000.0)
}

pub(super) fn list(parent: &Tree<'_>, cx: Context<'_>) -> Vec<AnimationDef> {
    let animation = |element: &Tree<'_>| {
        let indices = indices(element, cx.report);
        let matching =
            if element.flag("label", false) { Matching::PrefixOrLabel } else { Matching::PrefixOrSymbol };
        let frames = match element.get("anim").filter(|prefix| !prefix.is_empty()) {
            None if !indices.is_empty() => FrameQuery::Positions(indices),
            prefix => FrameQuery::Named { name: prefix.unwrap_or_default(), matching, indices },
        };
        let animation = AnimationDef {
            fps: fps(element),
            looped: element.flag("loop", false),
            offset: Some(vec2(element.number("x").unwrap_or(0.0), element.number("y").unwrap_or(0.0))),
            no_replay: !element.flag("forced", true),
            is_forced: element.flag("forced", false),
            location: element.location(),
            ..AnimationDef::new(cx.report.ok(element.required("name"))?, frames)
        };
        cx.finish(element, &["type", "atlas", "playOnCountdown"]);
        Some(animation)
    };
    let mut animations: Vec<_> =
        parent.children().iter().filter(|child| child.name() == "anim").filter_map(animation).collect();
    let names: hashbrown::HashSet<_> = animations.iter().map(|animation| animation.name.clone()).collect();
    for animation in &mut animations {
        animation.then = names.get(&format!("{}-loop", animation.name)).cloned();
    }
    animations
}

#[cfg(test)]
mod tests {
    #[test]
    fn ranges_hold_their_ends_and_may_descend() {
        assert_eq!(super::ranges("0..3, 7,5..4,x").collect::<Vec<_>>(), [0, 1, 2, 3, 7, 5, 4]);
    }
}
