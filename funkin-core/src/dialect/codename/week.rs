//! `data/weeks`, and the list of songs for Freeplay.

use super::markup::Context;
use super::sprite::{self, Playing};
use crate::color::Color;
use crate::diagnostic::Code;
use crate::dialect::{Files, strip_ending};
use crate::geometry::{Vec2, vec2};
use crate::model::{AssetRef, Level, Listing, PropDef};
use crate::xml::Tree;

const WEEKS: &str = "data/weeks/weeks";
/// The second is the older place.
const FREEPLAY_LISTS: [&str; 2] = ["data/config/freeplaySonglist.txt", "data/freeplaySonglist.txt"];
const FIRST_FIGURE: Vec2 = vec2(170.0, 70.0);

/// The lines of a list, less blank ones and comments.
fn lines(files: &dyn Files, path: &str) -> Option<Vec<String>> {
    let text = files.text(path)?.ok()?;
    let lines = text.as_str().lines().map(str::trim);
    Some(lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect())
}

/// The weeks, and then a level that holds Freeplay's list, which is independent of the weeks.
pub(super) fn list(cx: Context<'_>) -> Vec<Level> {
    let path = |id: &str| format!("{WEEKS}/{id}.xml");
    let in_folder = || {
        let names = cx.files.list(WEEKS);
        names.iter().filter_map(|name| strip_ending(name, ".xml")).map(str::to_owned).collect()
    };
    let freeplay =
        FREEPLAY_LISTS.iter().find_map(|path| lines(cx.files, path)).filter(|songs| !songs.is_empty());
    let mut levels = Vec::new();
    // The list may also name the game's own weeks, which are not this mod's to give.
    for id in lines(cx.files, &format!("{WEEKS}.txt")).unwrap_or_else(in_folder) {
        if cx.files.exists(&path(&id))
            && let Some(level) = cx.report.ok(cx.read(&path(&id), |root| read(&id, root, cx)))
            && !level.songs.is_empty()
        {
            levels.push(Level { in_freeplay: freeplay.is_none(), ..level });
        }
    }
    levels.extend(
        freeplay.map(|songs| Level { listing: Listing::Never, ..Level::new("freeplay", None, songs) }),
    );
    levels
}

pub(super) fn read(id: &str, root: &Tree<'_>, cx: Context<'_>) -> Level {
    let title = root.get("sprite").unwrap_or_else(|| id.to_owned());
    let color = root.get("bgColor").and_then(|color| Color::parse_loosely(&color));
    let mut level = Level {
        title: Some(AssetRef::new("images/menus/storymenu/weeks", &title, root.location()).optional()),
        background: color.unwrap_or(Level::USUAL_BACKGROUND),
        ..Level::new(id, root.get("name"), Vec::new())
    };
    for child in root.children() {
        match child.name().as_str() {
            "song" if child.text().is_empty() => {
                let message = "this <song> has no name between its tags, and is left out";
                cx.report.add(child.location().warning(Code::MissingField, message));
            }
            "song" => {
                level.songs.push(child.text());
                level.hidden_songs.extend(child.flag("hide", false).then(|| child.text()));
            }
            "difficulty" => level.difficulties.extend(child.get("name").map(|name| name.to_lowercase())),
            _ => cx.pass_over(child),
        }
    }
    for (name, place) in root.get("chars").unwrap_or_default().split(',').zip(0..=u8::MAX) {
        let is_nobody = ["none", "null"].contains(&name.trim());
        level.figure_ids.push(if is_nobody { "" } else { name.trim() }.to_owned());
        let path = format!("data/weeks/characters/{}.xml", name.trim());
        if cx.files.exists(&path) {
            level.figures.extend(cx.report.ok(cx.read(&path, |root| figure(name.trim(), root, place, cx))));
        }
    }
    level
}

fn figure(id: &str, root: &Tree<'_>, place: u8, cx: Context<'_>) -> PropDef {
    let name = root.get("name").unwrap_or_else(|| id.to_owned());
    let key = root.get("sprite").unwrap_or_else(|| format!("menus/storymenu/characters/{name}"));
    let figure = sprite::pictured(root, id.to_owned(), &key, Playing::OnBeat, cx);
    let has_idle = figure.animations.iter().any(|animation| animation.name == "idle");
    PropDef {
        // The menu takes the position for an offset.
        position: FIRST_FIGURE + Vec2::X * Level::FIGURE_SPACING * f32::from(place) - figure.position,
        grows_from_middle: !root.flag("updateHitbox", true),
        starting_animation: has_idle.then(|| "idle".to_owned()),
        ..figure
    }
}
