//! `data/levels/<id>.json`.

use super::{animation, stage};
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
    let json = object! {
        "version": "1.0.0",
        "name": &level.name,
        "titleAsset": &title,
        "visible": in_story,
        "background": format!("#{r:02X}{g:02X}{b:02X}"),
        "props": Json::list(level.figures.iter().zip(0..).filter_map(|(prop, place)| figure(prop, place))),
        "songs": Json::list(songs.iter().map(|song| &song.name)),
    };
    output.json(format!("data/levels/{}.json", level.id), &json);
    output.copy(format!("images/{title}"), level.title);
    level.figures.iter().flat_map(|prop| &prop.figure.sheets).for_each(|sheet| output.sheet("images", sheet));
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
