//! `Paths` and `FileUtil`. A path is upstream's kind of text, which only names a file in the mods.

use funkin_assets::File;
use funkin_core::model::SheetFormat;

use crate::flixel::{files, graphic};
use crate::runtime::prelude::*;

/// What looking for a file costs.
pub(super) const LOOKUP_COST: usize = 400;

macro_rules! path {
    ($signature:literal, $folder:literal, $ending:literal) => {
        function!($signature, concat!("The path of `", $folder, "KEY", $ending, "`."), |_: &mut Context,
                                                                                        key: Str,
                                                                                        library: Option<
            Str,
        >| Ok(path(
            &format!("{}{key}{}", $folder, $ending),
            library
        )))
    };
}

pub(super) static PATHS: Class = Class {
    statics: &[
        path!("image(key, library)", "images/", ".png"),
        path!("animateAtlas(key, library)", "images/", ""),
        path!("sound(key, library)", "sounds/", ".ogg"),
        path!("music(key, library)", "music/", ".ogg"),
        path!("videos(key, library)", "videos/", ".mp4"),
        path!("frag(key, library)", "shaders/", ".frag"),
        path!("vert(key, library)", "shaders/", ".vert"),
        path!("txt(key, library)", "data/", ".txt"),
        path!("xml(key, library)", "data/", ".xml"),
        path!("srt(key, library)", "data/", ".srt"),
        path!("json(key, library)", "data/", ".json"),
        path!("font(key)", "fonts/", ""),
        function!("file|getPath(path, type, library)", "The path of any file.", file_path),
        function!(
            "soundRandom(key, min, max, library)",
            "The path of a sound with a number after its key.",
            random_sound
        ),
        function!("inst(song, suffix)", "The path of a song's instrumental.", song_path::<false>),
        function!("voices(song, suffix)", "The path of a song's voices.", song_path::<true>),
        function!("stripLibrary(path)", "A path without its `library:`.", strip_library),
        function!("getSparrowAtlas(key, library)", "A Sparrow atlas.", sparrow),
        function!("getPackerAtlas(key, library)", "A Packer atlas.", packer),
        function!("getAnimateAtlas(key, library)", "An Animate atlas.", animate),
        stored("currentLevel", "Only scripts read it, as every library is searched."),
        function!("setCurrentLevel(name)", "Sets it.", |cx: &mut Context, name: Value| cx.set(
            &PATHS.value(),
            "currentLevel",
            name
        )),
        function!("getLibrary(path)", "A path's `library`, or `preload`.", |_: &mut Context, path: Str| Ok(
            path.split_once(':').map_or("preload", |(library, _)| library).to_owned()
        )),
    ],
    lacks: "ui",
    ..Class::new("funkin.Paths", "Turns keys into paths.")
};

pub(super) static FILE_UTIL: Class = Class {
    statics: &[
        function!("fileExists|pathExists(path)", "Whether a mod has a file.", files::exists),
        function!(
            "directoryExists(path)",
            "Whether a mod has anything in a folder.",
            |cx: &mut Context, path: Str| Ok(!files::list(cx, &path)?.is_empty())
        ),
        function!("readDir(path)", "The names in a folder.", |cx: &mut Context, path: Str| files::list(
            cx, &path
        )),
        function!("readStringFromPath(path)", "A file's text, or null.", files::text),
        function!("readJSONFromPath(path)", "A file's JSON, or null.", |cx: &mut Context, path: Str| {
            read_json(cx, &path)
        }),
    ],
    lacks: "writeStringToPath writeBytesToPath appendStringToPath deleteFile createDirIfNotExists openFolder openSelectFile",
    ..Class::new(
        "funkin.util.FileUtil|funkin.util.FileUtilSandboxed",
        "Reads the mods' files, and no others.",
    )
};

fn path(file: &str, library: Option<Str>) -> String {
    match library.as_deref() {
        None | Some("preload" | "default") => format!("assets/{file}"),
        Some(library) => format!("{library}:assets/{library}/{file}"),
    }
}

/// A key with its `library:`, unless it is a path already.
pub(super) fn with_library(key: &str, library: Option<Str>) -> String {
    library
        .filter(|_| !key.contains(':'))
        .map_or_else(|| key.to_owned(), |library| format!("{library}:{key}"))
}

fn file_path(_: &mut Context, file: Str, _kind: Value, library: Option<Str>) -> Result<String> {
    Ok(path(&file, library))
}

fn random_sound(cx: &mut Context, key: Str, min: i32, max: i32, library: Option<Str>) -> Result<String> {
    let number = cx.scene.random.whole(min.min(max)..=max.max(min));
    Ok(path(&format!("sounds/{key}{number}.ogg"), library))
}

fn song_path<const VOICES: bool>(_: &mut Context, song: Str, suffix: Str) -> Result<String> {
    Ok(format!(
        "songs:assets/songs/{}/{}{suffix}.ogg",
        song.to_lowercase(),
        if VOICES { "Voices" } else { "Inst" }
    ))
}

fn strip_library(_: &mut Context, path: Str) -> Result<Str> {
    Ok(path.split_once(':').map_or(path.as_str(), |(_, rest)| rest).into())
}

fn sparrow(cx: &mut Context, key: Str, library: Option<Str>) -> Result<Value> {
    graphic::load(cx, &with_library(&key, library), SheetFormat::Sparrow)
}

fn packer(cx: &mut Context, key: Str, library: Option<Str>) -> Result<Value> {
    graphic::load(cx, &with_library(&key, library), SheetFormat::Packer)
}

fn animate(cx: &mut Context, key: Str, library: Option<Str>) -> Result<Value> {
    graphic::load(cx, &with_library(&key, library), SheetFormat::Animate)
}

/// The file of a mod that a path names.
pub(super) fn find(cx: &mut Context, path: &str) -> Result<Option<File>> {
    cx.spend(LOOKUP_COST)?;
    Ok(files::find(cx, path))
}

/// A JSON file as a script's value, or null. Its faults have been reported by whoever loaded it.
pub(super) fn read_json(cx: &mut Context, path: &str) -> Result<Value> {
    let Some(text) = find(cx, path)?.and_then(|file| file.text().ok()) else { return Ok(Value::Null) };
    files::parse_json(cx, text.as_str().into()).or_else(|error| {
        if error.kind() == funkin_haxe::ErrorKind::Limit { Err(error) } else { Ok(Value::Null) }
    })
}

pub(super) fn cache_sound(cx: &mut Context, path: Str) -> Result<()> {
    let cue = find(cx, &path)?.map(funkin_stage::Cue::Preload);
    cx.scene.cues.extend(cue);
    Ok(())
}

/// The ids of all the stages or characters that the running script sees.
pub(super) fn ids_of(cx: &mut Context, kind: funkin_core::dialect::Kind) -> Result<Vec<String>> {
    cx.spend(10 * LOOKUP_COST)?;
    let assets = cx.assets();
    let entries = assets.view().mods().iter().flat_map(|package| package.entries(kind));
    let ids: std::collections::BTreeSet<_> = entries.map(|entry| entry.id).collect();
    Ok(ids.into_iter().collect())
}
