//! `data/levels/<id>.json`.

use super::{TITLE, animation, stage};
use crate::color::Color;
use crate::dialect::vslice::level::PIXEL_SCALE;
use crate::dialect::write::json::{Json, object, pixels, unless};
use crate::dialect::write::{Chapter, Listing, Output, Pose, Prop};
use crate::geometry::Vec2;
use crate::model::Level;

pub(super) fn write(level: &Chapter, songs: &[Listing], in_story: bool, output: &mut Output) {
    let songs = level.listed(songs);
    if songs.is_empty() {
        return;
    }
    let title = format!("storymenu/titles/{}", level.id);
    let Color { r, g, b, .. } = level.background;
    let banner = level
        .banner
        .as_ref()
        .and_then(|(name, material)| Some((format!("storymenu/backgrounds/{name}"), (*material)?)));
    let json = object! {
        "version": "1.0.0",
        "name": &level.name,
        "titleAsset": &title,
        "visible": in_story,
        "background": banner.as_ref().map_or_else(|| format!("#{r:02X}{g:02X}{b:02X}"), |(key, _)| key.clone()),
        "props": Json::list(level.figures.iter().zip(0..).filter_map(|(prop, place)| figure(prop, place))),
        "songs": Json::list(songs.iter().map(|song| &song.name)),
    };
    output.json(format!("data/levels/{}.json", level.id), &json);
    output.copy(format!("images/{title}"), level.title);
    if let Some((key, material)) = banner {
        output.copy(format!("images/{key}"), Some(material));
    }
    for sheet in level.figures.iter().flat_map(|prop| &prop.figure.sheets) {
        output.sheet("images", sheet);
    }
    let features = [
        (level.unlocked_by.is_some(), "lock on a level without a script; each is open"),
        (
            level.caption.as_ref().is_some_and(|caption| *caption != level.name),
            "caption beside a level's name",
        ),
        (!level.in_freeplay, "way to keep a level's songs out of freeplay"),
    ];
    output.lacks(TITLE, &features);
}

fn figure(prop: &Prop, place: u16) -> Option<Json> {
    let Prop { def, figure, .. } = prop;
    let sheet = figure.sheets.first()?;
    let home = Vec2::X * Level::FIGURE_SPACING * f32::from(place);
    let entry = |pose: &Pose| animation::entry(pose, Some(sheet), figure.corner - pose.corner);
    Some(object! {
        "assetPath": &sheet.key,
        "scale": if figure.smooth { figure.scale.x } else { figure.scale.x / PIXEL_SCALE },
        "isPixel": unless(!figure.smooth, false),
        "alpha": unless(def.alpha, 1.0),
        "flipX": unless(figure.flip_x, false),
        "flipY": unless(figure.flip_y, false),
        "offsets": pixels(figure.centered_position(figure.corner) - home),
        "danceEvery": def.dance_every.0,
        "startingAnimation": def.starting_animation.as_ref(),
        "animations": Json::list(stage::poses(prop).iter().map(entry)),
    })
}
