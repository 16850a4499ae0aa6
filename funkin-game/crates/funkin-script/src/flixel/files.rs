//! Files, as scripts read them by their engines' paths. Only the song's mods are looked in.

use funkin_assets::{File, View};
use funkin_core::SOUND_EXTENSIONS;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::Files;
use funkin_core::json::Document;
use funkin_core::model::AssetRef;
use funkin_core::text::Text;

use crate::runtime::prelude::*;

/// What a look through the mods costs.
const LOOK_UP_COST: usize = 100;

/// A function of an engine's `Paths`, which puts a key between a folder and an ending.
macro_rules! asset_path {
    ($signature:literal, $folder:literal, $ending:literal) => {
        function!(
            $signature,
            concat!("`assets/", $folder, "KEY", $ending, "`."),
            |_: &mut Context, key: Str| { Ok(format!(concat!("assets/", $folder, "{}", $ending), key)) }
        )
    };
}
pub(crate) use asset_path;

/// OpenFL's `Assets`.
pub(crate) static ASSETS: Class = Class {
    statics: &[
        function!("exists(path)", "Whether a mod has a file.", exists),
        function!("getText(path)", "A file's text, or null.", text),
        function!(
            "getPath|getMusic|getSound|getBytes|getFont(path)",
            "The path, which is all that a sound, a video or a font needs.",
            same
        ),
        function!("getBitmapData(path)", "An image.", |cx: &mut Context, path: Value| {
            super::graphic::resolve(cx, &path)
        }),
    ],
    lacks: "list cache loadBitmapData loadSound loadText",
    ..Class::new("openfl.utils.Assets|lime.utils.LimeAssets|openfl.utils.OpenFlAssets", "The mods' files.")
};

/// `sys.io.File`.
pub(crate) static FILE: Class = Class {
    statics: &[
        function!("getContent(path)", "A file's text.", content),
        function!("getBytes(path)", "The path, as `Assets.getBytes` gives it.", same),
    ],
    lacks: "saveContent saveBytes copy read write append",
    ..Class::new("sys.io.File", "The mods' files. Nothing is written.")
};

/// `sys.FileSystem`.
pub(crate) static FILE_SYSTEM: Class = Class {
    statics: &[
        function!("exists(path)", "Whether a mod has a file or a folder.", |cx: &mut Context, path: Str| {
            Ok(exists(cx, path.clone())? || !list(cx, &path)?.is_empty())
        }),
        function!("isDirectory(path)", "Whether it is a folder.", |cx: &mut Context, path: Str| Ok(!list(
            cx, &path
        )?
        .is_empty())),
        function!("readDirectory(path)", "The names in a folder.", |cx: &mut Context, path: Str| list(
            cx, &path
        )),
        function!("absolutePath|fullPath(path)", "The same path.", same),
    ],
    lacks: "createDirectory deleteDirectory deleteFile rename stat",
    ..Class::new("sys.FileSystem", "The mods' folders. Nothing is written.")
};

/// The view in which to look for a path such as `shared:assets/shared/images/a.png` or
/// `mods/name/images/a.png`, and the path within a mod.
pub(crate) fn locate(cx: &Context, path: &str) -> (View, String) {
    let assets = cx.assets();
    let path = path.trim().replace('\\', "/");
    let (library, path) =
        path.split_once(':').map_or((None, path.as_str()), |(library, path)| (Some(library), path));
    let mut path = path.trim_start_matches("./");
    if let Some(rest) = path.strip_prefix("mods/") {
        let within = |folder: &str| rest.strip_prefix(folder)?.strip_prefix('/');
        // A mod that was downloaded as a repository has another folder's name than its scripts know.
        let renamed =
            || rest.split_once('/').map(|(_, own)| own).filter(|own| assets.view().file(own).is_some());
        let own = assets.view().mods().iter().find_map(|package| within(package.folder_name()));
        path = own.or_else(|| assets.view().file(rest).map(|_| rest)).or_else(renamed).unwrap_or(rest);
    } else if let Some(rest) = path.strip_prefix("assets/") {
        let within = |folder: &str| rest.strip_prefix(folder)?.strip_prefix('/');
        path = library
            .filter(|&library| library != "songs")
            .into_iter()
            .chain(["shared"])
            .find_map(within)
            .unwrap_or(rest);
    }
    (
        library.map_or_else(|| assets.view().clone(), |_| assets.view().in_library(library)),
        path.replace("//", "/"),
    )
}

/// The file at a path. A sound is found under any of the usual extensions.
pub(crate) fn find(cx: &Context, path: &str) -> Option<File> {
    let (view, path) = locate(cx, path);
    let other_sound = || {
        let stem = sound_stem(&path)?;
        SOUND_EXTENSIONS.iter().find_map(|extension| view.file(&format!("{stem}.{extension}")))
    };
    view.file(&path).or_else(other_sound).cloned()
}

fn sound_stem(path: &str) -> Option<&str> {
    path.rsplit_once('.').filter(|(_, extension)| SOUND_EXTENSIONS.contains(extension)).map(|(stem, _)| stem)
}

/// The sound at a path. One that is missing is reported.
pub(crate) fn find_sound(cx: &mut Context, path: &str) -> Option<File> {
    let (view, path) = locate(cx, path);
    cx.assets().seeing(view).sound(&AssetRef::new("", sound_stem(&path).unwrap_or(&path), cx.location()))
}

/// Whether a mod has a file.
pub(crate) fn exists(cx: &mut Context, path: Str) -> Result<bool> {
    cx.spend(LOOK_UP_COST).map(|()| find(cx, &path).is_some())
}

/// A file's text, or `None` if no mod has it.
pub(crate) fn text(cx: &mut Context, path: Str) -> Result<Option<String>> {
    cx.spend(LOOK_UP_COST)?;
    let Some(text) = find(cx, &path).and_then(|file| cx.ok(file.text())) else { return Ok(None) };
    cx.heap().reserve(text.as_str().len())?;
    cx.heap().spend_on(text.as_str().len())?;
    Ok(Some(text.as_str().to_owned()))
}

/// The names of the files and folders in a folder.
pub(crate) fn list(cx: &mut Context, folder: &str) -> Result<Vec<String>> {
    let (view, folder) = locate(cx, folder);
    let names = view.list(folder.trim_end_matches('/'));
    cx.spend(10 * (LOOK_UP_COST + names.len())).map(|()| names)
}

fn content(cx: &mut Context, path: Str) -> Result<String> {
    text(cx, path.clone())?.ok_or_else(|| Error::runtime(format!("no mod has the file \"{path}\"")))
}

fn same(_: &mut Context, path: Value) -> Result<Value> {
    Ok(path)
}

/// `TJSON`.
pub(crate) static TOLERANT_JSON: Class = Class {
    statics: &[function!(
        "parse(text)",
        "The value of JSON that may have comments and stray commas.",
        parse_json
    )],
    lacks: "encode",
    ..Class::new("tjson.TJSON", "Reads JSON as mods write it.")
};

/// `TJSON.parse`.
pub(crate) fn parse_json(cx: &mut Context, source: Str) -> Result<Value> {
    cx.heap().reserve(source.len() * 10)?;
    cx.heap().spend_on(source.len())?;
    let text = Text::new("", source.as_str());
    let json = Document::parse(&text, &Report::default()).and_then(|document| document.deserialize());
    json.map(|json| crate::runtime::from_json(&json)).map_err(|fault| Error::runtime(fault.message))
}
