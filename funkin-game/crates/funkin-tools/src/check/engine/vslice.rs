//! What V-Slice demands. Its stages, levels and songs go through a typed parser, which refuses a whole file for
//! one absent field, and a stage or a level also for an unknown one.

use funkin_assets::{File, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::dialect::Kind;
use funkin_core::json::{Document, Node};
use funkin_core::model::Level;
use funkin_play::is_called;

use super::common::{expect_strict_json, incompatible, level_file, level_location, song_files};
use crate::paths::stem;

pub(super) const REFUSAL: &str = "V-Slice refuses the whole file";
const MANIFEST: &str = "_polymod_meta.json";

/// The fields of an object, or of each in a list.
struct Schema {
    required: &'static [&'static str],
    /// All others that it may have, unless it may have any or the reader reports the unknown ones.
    optional: Option<&'static [&'static str]>,
    inner: &'static [(&'static str, Schema)],
}

const fn needs(required: &'static [&'static str], inner: &'static [(&'static str, Schema)]) -> Schema {
    Schema { required, optional: None, inner }
}

const STAGE: Schema = needs(
    &["version", "name", "props", "characters"],
    &[
        ("props", needs(&["assetPath", "position"], &[("animations", needs(&["name"], &[]))])),
        ("characters", needs(&["bf", "dad", "gf"], &[])),
    ],
);
const LEVEL: Schema = Schema {
    required: &["version", "name", "titleAsset", "props", "songs"],
    optional: Some(&["visible", "background", "capsule"]),
    inner: &[("props", LEVEL_PROP)],
};
#[rustfmt::skip]
const LEVEL_PROP: Schema = Schema {
    required: &["assetPath"],
    optional: Some(&["scale", "alpha", "isPixel", "danceEvery", "offsets", "animations", "flipX", "flipY", "startingAnimation"]),
    inner: &[],
};
const METADATA: Schema = needs(
    &["version", "songName", "artist", "playData", "generatedBy", "timeChanges"],
    &[
        ("playData", needs(&["difficulties", "characters", "stage"], &[])),
        ("timeChanges", needs(&["t", "bpm"], &[])),
    ],
);
const CHART: Schema = needs(&["version", "scrollSpeed", "events", "notes", "generatedBy"], &[]);

fn check_fields(node: Node<'_>, schema: &Schema, report: &Report) {
    if node.is_array() {
        for item in node.items() {
            check_fields(item, schema, report);
        }
    }
    if !node.is_object() {
        return;
    }
    let object = node.object();
    for key in schema.required.iter().filter(|key| !object.has(key)) {
        report.add(incompatible(
            &node.location(),
            format!("\"{key}\" is missing here, and {REFUSAL} without it"),
        ));
    }
    for (key, value) in object.entries() {
        if schema
            .optional
            .is_some_and(|optional| !optional.iter().chain(schema.required).any(|known| *known == key))
        {
            let message = format!("the field \"{key}\" is unknown, and {REFUSAL} for it");
            report.add(value.location().warning(Code::UnknownField, message));
        }
        if let Some((_, inner)) = schema.inner.iter().find(|(own, _)| *own == key) {
            check_fields(value, inner, report);
        }
    }
}

fn check_file(file: &File, schema: Option<&Schema>, report: &Report) {
    expect_strict_json(
        file,
        "V-Slice",
        |text| text.find('{').unwrap_or(0)..text.rfind('}').map_or(text.len(), |end| end + 1),
        report,
    );
    if let Some((text, schema)) = file.text().ok().zip(schema)
        && let Ok(document) = Document::parse(&text, &Report::default())
    {
        check_fields(document.root(), schema, report);
    }
}

fn check_manifest(package: &Mod, report: &Report) {
    let Some(file) = package.file(MANIFEST) else {
        // A misnamed one is reported as such.
        if package.manifest().icon.is_none() {
            let message = "V-Slice ignores a mod without this file; `funkin new` writes one";
            report.add(incompatible(&Location::file(MANIFEST), message));
        }
        return;
    };
    let manifest =
        file.text().map(|text| crate::document::json::parse_value(text.as_str())).unwrap_or_default();
    if !manifest.is_object() {
        return;
    }
    for key in ["api_version", "mod_version"] {
        let numbers =
            manifest[key].as_str().and_then(|version| version.split(['-', '+']).next()).unwrap_or_default();
        if numbers.split('.').count() != 3 || numbers.split('.').any(|number| number.parse::<u32>().is_err())
        {
            let message = format!(
                "V-Slice skips a mod unless \"{key}\" is a version of three numbers, such as \"0.8.0\""
            );
            report.add(incompatible(&file.location(), message));
        }
    }
}

pub(super) fn check_layout(package: &Mod, songs: &[ListedSong], levels: &[Level], report: &Report) {
    check_manifest(package, report);
    for (kind, schema) in [(Kind::Stage, Some(&STAGE)), (Kind::Character, None)] {
        for entry in package.entries(kind).iter().filter(|entry| entry.dialect.name() == "vslice") {
            check_file(&entry.file, schema, report);
        }
    }
    for file in songs.iter().flat_map(song_files) {
        match stem(file.name()).to_lowercase() {
            name if name.contains("-metadata") => check_file(file, Some(&METADATA), report),
            name if name.contains("-chart") => check_file(file, Some(&CHART), report),
            _ => {}
        }
    }
    for level in levels {
        if let Some(file) = level_file(package, level) {
            check_file(file, Some(&LEVEL), report);
        }
        for name in level.songs.iter().filter(|name| songs.iter().all(|song| song.entry.id != **name)) {
            if let Some(song) = songs.iter().find(|song| is_called(song, name)) {
                let message = format!(
                    "V-Slice finds a song only by its folder's name, so \"{name}\" must be \"{}\"",
                    song.entry.id
                );
                report.add(incompatible(&level_location(package, level), message));
            }
        }
    }
}

/// An unknown field is harmless in a character or a song, and fatal in a stage or a note style.
pub(super) fn explain(faults: &mut [Diagnostic]) {
    for fault in faults.iter_mut().filter(|fault| fault.code == Code::UnknownField) {
        let file = fault.location.file.as_deref().unwrap_or_default().to_lowercase();
        let is_typed =
            ["data/stages/", "gameplay/stages/", "notestyles/"].iter().any(|folder| file.contains(folder));
        if is_typed && file.ends_with(".json") {
            fault.message =
                fault.message.replacen("has no effect here", &format!("is unknown, and {REFUSAL} for it"), 1);
        }
    }
}
