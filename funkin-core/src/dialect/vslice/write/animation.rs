//! Animation entries and atlas settings, which characters, props and levels share.

use crate::dialect::write::json::{Json, object, pixels, unless};
use crate::dialect::write::{Pose, Sheet};
use crate::geometry::Vec2;
use crate::model::{AnimateOrigin, FrameQuery, Matching, SheetFormat};

pub(super) fn entry(pose: &Pose, sheet: Option<&Sheet>, offsets: Vec2) -> Json {
    let (prefix, indices) = pose.query();
    let is_symbol = sheet.is_some_and(|sheet| sheet.format == SheetFormat::Animate)
        && matches!(pose.def.frames, FrameQuery::Named { matching: Matching::PrefixOrSymbol, .. });
    object! {
        "name": &pose.def.name,
        "prefix": prefix,
        "animType": is_symbol.then_some("symbol"),
        "offsets": pixels(offsets),
        "frameRate": pose.fps(),
        "looped": pose.def.looped,
        "flipX": unless(pose.def.flip_x, false),
        "flipY": unless(pose.def.flip_y, false),
        "frameIndices": unless(indices, &[]),
    }
}

/// What `renderType` and `animType` call a sheet.
pub(super) fn format_name(sheet: &Sheet) -> &'static str {
    match sheet.format {
        SheetFormat::Animate => "animateatlas",
        SheetFormat::Packer => "packer",
        _ => "sparrow",
    }
}

pub(super) fn atlas_settings(sheet: &Sheet) -> Option<Json> {
    let settings = sheet.animate;
    (sheet.format == SheetFormat::Animate).then(|| {
        object! {
            "swfMode": settings.swf_mode,
            "cacheOnLoad": settings.cache_on_load,
            "filterQuality": i64::from(settings.filter_quality),
            "applyStageMatrix": settings.origin == AnimateOrigin::Stage,
            "useRenderTexture": settings.flatten,
        }
    })
}
