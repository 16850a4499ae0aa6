//! `weeks/<id>.json`, and the menu characters that it names.

use crate::color::Color;
use crate::dialect::psych::week::{FIGURES, FIRST_FIGURE};
use crate::dialect::write::json::{Json, object, pixels};
use crate::dialect::write::{Chapter, Listing, Output, Prop};
use crate::geometry::Vec2;
use crate::model::{self, Level};

/// The colour that the engine's editor gives a song.
const USUAL_COLOR: Color = Color::rgb(0x9271FD);

/// A week offers the same difficulties for all its songs, and the engine fails on one without a
/// chart. So a song whose difficulties are not its week's is listed in freeplay by another week.
pub(super) fn write(levels: &[Chapter], rest: &Chapter, songs: &[Listing], output: &mut Output) {
    let mut unlisted: Vec<_> = songs.iter().collect();
    for level in levels {
        let own = level.listed(songs);
        let Some(first) = own.first() else { continue };
        let mut shared = first.difficulties.clone();
        shared.retain(|difficulty| own.iter().all(|song| song.difficulties.contains(difficulty)));
        if level.difficulties.iter().any(|own| shared.contains(own)) {
            shared = level.difficulties.iter().filter(|own| shared.contains(own)).cloned().collect();
        }
        if shared.is_empty() {
            output.lose(format!(
                "the songs of \"{}\" share no difficulty, so they are only in freeplay",
                level.name
            ));
            continue;
        }
        let offers_all = own.iter().all(|song| song.difficulties.len() == shared.len());
        unlisted.retain(|song| !((offers_all || !level.in_freeplay) && own.contains(song)));
        let figures = [0, 1, 2].map(|place| figure(level, place, output).unwrap_or_default());
        let menus = object! {
            "weekCharacters": Json::list(figures),
            "hideStoryMode": level.listing == model::Listing::Never,
            "hideFreeplay": !(offers_all && level.in_freeplay),
        };
        output.json(format!("weeks/{}.json", level.id), &week(level, &own, &shared).and(menus));
        if let Some((name, material)) = &level.banner {
            output.copy(format!("images/menubackgrounds/menu_{}", banner_id(name)), *material);
        }
        output.copy(format!("images/storymenu/{}", level.id), level.title);
    }
    for number in 1.. {
        let Some(difficulties) = unlisted.first().map(|song| &song.difficulties) else { break };
        let (own, others) = unlisted.iter().partition::<Vec<_>, _>(|song| song.difficulties == *difficulties);
        let menus =
            object! { "weekCharacters": Json::list([""; 3]), "hideStoryMode": true, "hideFreeplay": false };
        output.json(format!("weeks/{}-{number}.json", rest.id), &week(rest, &own, difficulties).and(menus));
        unlisted = others;
    }
}

fn banner_id(name: &str) -> &str {
    name.strip_prefix("menu_").unwrap_or(name)
}

fn week(level: &Chapter, songs: &[&Listing], difficulties: &[String]) -> Json {
    let song = |song: &&Listing| {
        let (icon, color) = song.emblem.as_ref().map_or(("face", None), |(icon, color)| (icon, *color));
        let Color { r, g, b, .. } = color.unwrap_or(USUAL_COLOR);
        Json::list([Json::from(&song.name), icon.into(), Json::list([r, g, b].map(i64::from))])
    };
    let capitalised = |name: &String| {
        let mut letters = name.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect::<String>()
    };
    object! {
        "weekName": &level.name,
        "storyName": level.caption.as_ref().unwrap_or(&level.name),
        "songs": Json::list(songs.iter().map(song)),
        "difficulties": difficulties.iter().map(capitalised).collect::<Vec<_>>().join(", "),
        "weekBackground": level.banner.as_ref().map_or("", |(name, _)| banner_id(name)),
        "weekBefore": level.unlocked_by.as_deref().unwrap_or_default(),
        "startUnlocked": level.unlocked_by.is_none(),
        "hiddenUntilUnlocked": level.listing == model::Listing::OnceUnlocked,
    }
}

/// Writes the menu character of a place, and gives its id.
fn figure(level: &Chapter, place: u8, output: &mut Output) -> Option<String> {
    let prop @ Prop { figure, .. } = level.figures.get(usize::from(place))?;
    let sheet = figure.sheets.first().filter(|sheet| sheet.material.is_some())?;
    let idle = figure.dance().or_else(|| prop.start())?;
    let home = FIRST_FIGURE + Vec2::X * Level::FIGURE_SPACING * f32::from(place);
    let id = format!("{}-{}", level.id, place + 1);
    let json = object! {
        "image": &id,
        "scale": figure.scale.x,
        "position": pixels(home - figure.centered_position(idle.corner)).round(),
        "idle_anim": idle.query().0,
        "confirm_anim": figure.pose("confirm").map_or("", |confirm| confirm.query().0),
        "flipX": figure.flip_x,
        "antialiasing": figure.smooth,
    };
    output.json(format!("{FIGURES}/{id}.json"), &json);
    output.copy(format!("{FIGURES}/{id}"), sheet.material);
    Some(id)
}
