//! `<anim>`, and the sheets that it picks frames from.

use crate::diagnostic::{Location, Report};
use crate::dialect::Files;
use crate::geometry::vec2;
use crate::limits::MOST_ENTRIES;
use crate::model::{
    AnimateOrigin, AnimateSettings, AnimationDef, AssetRef, FrameQuery, Matching, SheetFormat, SheetRef,
};
use crate::xml::Tree;

/// A key may also name a folder of sheets that are numbered from 1.
pub(super) fn sheet(
    folder: &str,
    key: &str,
    element: &Tree<'_>,
    files: &dyn Files,
    location: Location,
) -> SheetRef {
    let whole = AssetRef::new(folder, key, location.clone()).named_by("sprite");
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
    SheetRef { continued, animate, ..SheetRef::new(image, SheetFormat::Any) }
}

/// `0..3,7`. A range holds both its ends, and may descend.
fn indices(text: &str) -> Vec<i64> {
    let range = |part: &str| {
        let (from, to) = part.split_once("..").unwrap_or((part, part));
        let (from, to): (i32, i32) = (from.trim().parse().ok()?, to.trim().parse().ok()?);
        let (from, length) = (i64::from(from), i64::from(to) - i64::from(from));
        Some((0..=length.abs()).map(move |step| from + step * length.signum()))
    };
    text.split(',').filter_map(range).flatten().take(MOST_ENTRIES / 100).collect()
}

pub(super) fn list(parent: &Tree<'_>, report: &Report) -> Vec<AnimationDef> {
    let animation = |element: &Tree<'_>| {
        let indices = indices(&element.get("indices").unwrap_or_default());
        let matching =
            if element.flag("label", false) { Matching::PrefixOrLabel } else { Matching::PrefixOrSymbol };
        let frames = match element.get("anim").filter(|prefix| !prefix.is_empty()) {
            None if !indices.is_empty() => FrameQuery::Positions(indices),
            prefix => FrameQuery::Named { name: prefix.unwrap_or_default(), matching, indices },
        };
        let animation = AnimationDef {
            fps: element.number("fps").unwrap_or(AnimationDef::USUAL_FPS).clamp(0.0, 1000.0),
            looped: element.flag("loop", false),
            offset: Some(vec2(element.number("x").unwrap_or(0.0), element.number("y").unwrap_or(0.0))),
            no_replay: !element.flag("forced", true),
            location: element.location(),
            ..AnimationDef::new(report.ok(element.required("name"))?, frames)
        };
        element.finish(&["type", "atlas"], report);
        Some(animation)
    };
    let mut animations: Vec<_> =
        parent.children().iter().filter(|child| child.name() == "anim").filter_map(animation).collect();
    let names: hashbrown::HashSet<_> = animations.iter().map(|animation| animation.name.clone()).collect();
    animations
        .iter_mut()
        .for_each(|animation| animation.then = names.get(&format!("{}-loop", animation.name)).cloned());
    animations
}

#[cfg(test)]
mod tests {
    #[test]
    fn ranges_hold_their_ends_and_may_descend() {
        assert_eq!(super::indices("0..3, 7,5..4,x"), [0, 1, 2, 3, 7, 5, 4]);
    }
}
