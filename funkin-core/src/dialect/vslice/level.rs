//! `data/levels/<id>.json`.

use super::{animation, places, stage, version};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::{Files, read_json, strip_ending};
use crate::geometry::Vec2;
use crate::json::{Node, Object};
use crate::model::{AssetRef, Level, Listing, OffsetRule, PropArt, PropDef, SheetFormat, SheetRef};
use crate::time::Beats;

const LEVELS: &str = "data/levels";
/// Here, and only here, `isPixel` also enlarges.
pub(super) const PIXEL_SCALE: f32 = 6.0;

pub(super) fn list(files: &dyn Files, report: &Report) -> Vec<Level> {
    let level = |name: &String| {
        let id = strip_ending(name, ".json")?;
        report.ok(read_json(files, &format!("{LEVELS}/{name}"), report, |root| read(id, root))?)
    };
    places::list(files, LEVELS).iter().filter_map(level).collect()
}

pub(super) fn read(id: &str, root: &Object<'_>) -> Result<Level, Diagnostic> {
    version::check(root, 1, 0)?;
    let props: Vec<_> = root.items("props").into_iter().map(Node::object).zip(0..=u8::MAX).collect();
    let image = |field| Some(AssetRef::new("images", &root.text(field)?, root.location(field)));
    // It is a colour or an image's key.
    let color = root.field("background").and_then(|node| node.peek());
    Ok(Level {
        title: image("titleAsset"),
        banner: image("background").filter(|_| color.is_none()),
        listing: if root.or("visible", true) { Listing::Always } else { Listing::Never },
        figure_ids: props.iter().map(|(prop, _)| figure_id(prop)).collect(),
        figures: props.iter().filter_map(|(prop, place)| figure(prop, *place)).collect(),
        background: color.unwrap_or(Level::USUAL_BACKGROUND),
        ..Level::new(id, root.text("name"), root.or("songs", Vec::new()))
    })
}

fn figure_id(object: &Object<'_>) -> String {
    object.text("assetPath").unwrap_or_default().rsplit(['/', ':']).next().unwrap_or_default().to_owned()
}

fn figure(object: &Object<'_>, place: u8) -> Option<PropDef> {
    let animations = stage::animations(object, SheetFormat::Sparrow);
    let format = if animations.is_empty() { SheetFormat::Image } else { SheetFormat::Sparrow };
    let pixel = object.or("isPixel", false);
    Some(PropDef {
        position: object.or("offsets", Vec2::ZERO) + Vec2::X * Level::FIGURE_SPACING * f32::from(place),
        scale: Vec2::splat(object.or("scale", 1.0) * if pixel { PIXEL_SCALE } else { 1.0 }),
        alpha: object.or("alpha", 1.0),
        flip_x: object.or("flipX", false),
        flip_y: object.or("flipY", false),
        smooth: !pixel,
        animations,
        offset_rule: OffsetRule::Replacing,
        starting_animation: object.text("startingAnimation"),
        dance_every: Beats(object.or("danceEvery", 1.0)),
        ..PropDef::new(figure_id(object), PropArt::Sheet(SheetRef::new(animation::asset(object)?, format)))
    })
}
