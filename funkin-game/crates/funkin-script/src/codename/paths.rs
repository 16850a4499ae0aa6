//! `Paths`, whose results are paths from the game's folder.

use funkin_core::dialect::Files;
use funkin_core::model::SheetFormat;

use crate::flixel::files::{self, asset_path};
use crate::flixel::graphic;
use crate::runtime::prelude::*;

/// The endings of a script's file, in the order in which they are tried.
pub(super) const SCRIPT_ENDINGS: [&str; 5] = ["hx", "hscript", "hsc", "hxs", "pack"];

/// `Paths`.
pub(super) static PATHS: Class = Class {
    statics: &[
        asset_path!("getPath|file(key)", "", ""),
        function!(
            "image(key, library, checkForAtlas, extension = 'png')",
            "`assets/images/KEY.png`.",
            |_: &mut Context, key: Str, _: Value, _: Value, extension: Str| Ok(format!(
                "assets/images/{key}.{extension}"
            ))
        ),
        asset_path!("sound(key)", "sounds/", ".ogg"),
        asset_path!("music(key)", "music/", ".ogg"),
        asset_path!("font(key)", "fonts/", ""),
        asset_path!("txt(key)", "data/", ".txt"),
        asset_path!("ini(key)", "data/", ".ini"),
        asset_path!("xml(key)", "data/", ".xml"),
        asset_path!("json(key)", "data/", ".json"),
        asset_path!("character(key)", "data/characters/", ".xml"),
        asset_path!("fragShader(key)", "shaders/", ".frag"),
        asset_path!("vertShader(key)", "shaders/", ".vert"),
        function!(
            "video(key, extension = 'mp4')",
            "`assets/videos/KEY.mp4`.",
            |_: &mut Context, key: Str, extension: Str| { Ok(format!("assets/videos/{key}.{extension}")) }
        ),
        function!(
            "soundRandom(key, min, max)",
            "A sound whose key ends in one of some numbers.",
            sound_random
        ),
        function!(
            "inst(song, difficulty, suffix)",
            "A song's instrumental.",
            |cx: &mut Context, song: Str, difficulty: Str, suffix: Str| {
                stem(cx, &format!("{song}/song/Inst{suffix}"), &difficulty)
            }
        ),
        function!(
            "voices(song, difficulty, suffix)",
            "Its voices.",
            |cx: &mut Context, song: Str, difficulty: Str, suffix: Str| {
                stem(cx, &format!("{song}/song/Voices{suffix}"), &difficulty)
            }
        ),
        function!("script(key)", "The script with a key, under whichever ending it has.", script),
        function!("getFontName(path)", "The same path.", |_: &mut Context, path: Value| Ok(path)),
        function!("getAssetsRoot()", "`assets/`.", |_: &mut Context| Ok("assets/")),
        function!("getFrames|loadFrames(key)", "An image's atlas of any kind, or else the image.", frames),
        function!(
            "getSparrowAtlas|getSparrowAtlasAlt(key)",
            "A Sparrow atlas.",
            |cx: &mut Context, key: Str| atlas(cx, &key, SheetFormat::Sparrow)
        ),
        function!(
            "getPackerAtlas|getPackerAtlasAlt(key)",
            "A Packer atlas.",
            |cx: &mut Context, key: Str| atlas(cx, &key, SheetFormat::Packer)
        ),
        function!("getAsepriteAtlas|getAsepriteAtlasAlt(key)", "An Aseprite atlas.", frames),
        function!("framesExists(key)", "Whether an image has an atlas.", has_frames),
        function!(
            "getFolderContent(folder, withPath = false, source, withoutEnding = false)",
            "The files in a folder.",
            content
        ),
        function!("getFolderDirectories(folder, withPath = false)", "The folders in it.", directories),
    ],
    lacks: "assetsTree tempFramesCache ndll pack ps1 chart obj dae md2 md5 awd getAnimateAtlasAlt",
    ..Class::new("funkin.backend.assets.Paths", "Where Codename keeps each kind of file.")
};

fn sound_random(cx: &mut Context, key: Str, min: i64, max: i64) -> Result<String> {
    Ok(format!("assets/sounds/{key}{}.ogg", crate::flixel::random::whole(cx, min, max, Vec::new())?))
}

fn stem(cx: &mut Context, name: &str, difficulty: &str) -> Result<String> {
    let own = format!("assets/songs/{name}-{difficulty}.ogg");
    Ok(if files::exists(cx, own.as_str().into())? { own } else { format!("assets/songs/{name}.ogg") })
}

fn script(cx: &mut Context, key: Str) -> Result<String> {
    let path = format!("assets/{}", key.trim_start_matches("assets/"));
    let mut named = SCRIPT_ENDINGS.iter().map(|ending| format!("{path}.{ending}"));
    Ok(named.find(|path| files::find(cx, path).is_some()).unwrap_or(path))
}

fn atlas(cx: &mut Context, key: &str, format: SheetFormat) -> Result<Value> {
    graphic::load(cx, &graphic::key_of(key), format)
}

/// `Paths.getFrames`. A folder of `1.png`, `2.png` and so on is one atlas.
pub(super) fn frames(cx: &mut Context, key: Str) -> Result<Value> {
    let (key, assets) = (graphic::key_of(&key), cx.assets());
    let parts = (1..).map(|number| format!("{key}/{number}"));
    let parts: Vec<Str> =
        parts.take_while(|part| assets.view().exists(&format!("images/{part}.png"))).map(Str::from).collect();
    if parts.is_empty() {
        graphic::load(cx, &key, SheetFormat::Any)
    } else {
        graphic::load_pooled(cx, &parts)
    }
}

fn has_frames(cx: &mut Context, key: Str) -> Result<bool> {
    let (key, assets) = (graphic::key_of(&key), cx.assets());
    cx.spend(500)?;
    Ok([".xml", ".txt", ".json", "/1.png"]
        .iter()
        .any(|ending| assets.view().exists(&format!("images/{key}{ending}"))))
}

fn entries(cx: &mut Context, folder: &str, with_path: bool, are_files: bool) -> Result<Vec<String>> {
    let folder = folder.trim_end_matches('/');
    let mut names = files::list(cx, folder)?;
    names.retain(|name| files::find(cx, &format!("{folder}/{name}")).is_some() == are_files);
    Ok(names.into_iter().map(|name| if with_path { format!("{folder}/{name}") } else { name }).collect())
}

fn content(
    cx: &mut Context,
    folder: Str,
    with_path: bool,
    _source: Value,
    without_ending: bool,
) -> Result<Vec<String>> {
    let mut names = entries(cx, &folder, with_path, true)?;
    if without_ending {
        for name in &mut names {
            name.truncate(name.rfind('.').unwrap_or(name.len()));
        }
    }
    Ok(names)
}

fn directories(cx: &mut Context, folder: Str, with_path: bool) -> Result<Vec<String>> {
    entries(cx, &folder, with_path, false)
}
