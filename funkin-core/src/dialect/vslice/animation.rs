//! Animation entries and atlas settings, which characters, props and note styles share.

use crate::diagnostic::Code;
use crate::json::Object;
use crate::model::{AnimateOrigin, AnimateSettings, AnimationDef, AssetRef, FrameQuery, Matching};

/// Reads an entry that is called `name`. One without a prefix is nothing.
pub(super) fn read_as(name: &str, entry: &Object<'_>) -> Option<AnimationDef> {
    let matching = match entry.text("animType").as_deref() {
        Some("symbol") => Matching::PrefixOrSymbol,
        _ => Matching::PrefixOrLabel,
    };
    let indices: Vec<i64> = entry.or("frameIndices", Vec::new());
    let frames = match entry.get("prefix") {
        Some(name) => Some(FrameQuery::Named { name, matching, indices }),
        None => (!indices.is_empty()).then_some(FrameQuery::Positions(indices)),
    };
    let (fps, looped) = (entry.or("frameRate", AnimationDef::USUAL_FPS), entry.or("looped", false));
    let (flip_x, flip_y) = (entry.or("flipX", false), entry.or("flipY", false));
    let offset = Some(entry.get("offsets").unwrap_or_default());
    let location = entry.location("prefix");
    Some(AnimationDef { fps, looped, flip_x, flip_y, offset, location, ..AnimationDef::new(name, frames?) })
}

/// Reads an entry that names itself.
pub(super) fn read(entry: &Object<'_>) -> Option<AnimationDef> {
    let name = entry.text("name");
    let animation = read_as(name.as_deref().unwrap_or_default(), entry);
    let node = entry.node();
    match (name, animation) {
        (Some(_), Some(animation)) => return Some(animation),
        (None, _) => node.report().add(entry.missing("name", "the name by which the animation is played")),
        (Some(name), None) => {
            node.warn(Code::MissingField, format!("\"{name}\" has no \"prefix\", and is skipped"))
        }
    }
    None
}

/// Reads an owner's `atlasSettings`, if it has any.
pub(super) fn atlas_settings(owner: &Object<'_>) -> Option<AnimateSettings> {
    let object = owner.field("atlasSettings")?.object();
    let usual = AnimateSettings::default();
    let settings = AnimateSettings {
        origin: if object.or("applyStageMatrix", false) { AnimateOrigin::Stage } else { usual.origin },
        swf_mode: object.or("swfMode", usual.swf_mode),
        cache_on_load: object.or("cacheOnLoad", usual.cache_on_load),
        filter_quality: object
            .get("filterQuality")
            .map_or(usual.filter_quality, |level: i64| level.clamp(0, 3) as u8),
        flatten: object.or("useRenderTexture", usual.flatten),
    };
    object.finish(&["uniqueInCache"]);
    Some(settings)
}

/// The image that an owner's `assetPath` names.
pub(super) fn asset(owner: &Object<'_>) -> Option<AssetRef> {
    Some(super::places::image(&owner.text("assetPath")?, owner.location("assetPath")).named_by("assetPath"))
}
