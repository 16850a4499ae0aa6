//! Animation entries, which characters and stage objects share.

use crate::json::Object;
use crate::model::{AnimationDef, FrameQuery, Matching};

/// Reads the fields that FNF Battle Royale's entries have too.
pub(in crate::dialect) fn read(entry: &Object<'_>, matching: Matching) -> Option<AnimationDef> {
    let (name, prefix) = (entry.text("anim"), entry.get::<String>("name"));
    let indices: Vec<i64> = entry.or("indices", Vec::new());
    let (fps, looped) = (entry.or("fps", AnimationDef::USUAL_FPS).trunc(), entry.or("loop", false));
    let offset = entry.get("offsets");
    let (Some(name), Some(prefix)) = (name, prefix) else {
        let absent = if entry.has("name") { "anim" } else { "name" };
        entry.node().report().add(entry.missing(absent, "one of the animation's two names"));
        return None;
    };
    let frames = FrameQuery::Named { name: prefix, matching, indices };
    Some(AnimationDef {
        fps,
        looped,
        offset,
        location: entry.location("name"),
        ..AnimationDef::new(name, frames)
    })
}

/// Reads an owner's `animations`.
pub(super) fn list(owner: &Object<'_>) -> Vec<AnimationDef> {
    let read_whole = |entry: Object<'_>| {
        // Only NightmareVision writes these.
        let (flip_x, flip_y) = (entry.or("flipX", false), entry.or("flipY", false));
        let animation =
            read(&entry, Matching::PrefixOrSymbol).map(|own| AnimationDef { flip_x, flip_y, ..own });
        entry.finish(&[]);
        animation
    };
    owner.items("animations").into_iter().filter_map(|node| read_whole(node.object())).collect()
}
