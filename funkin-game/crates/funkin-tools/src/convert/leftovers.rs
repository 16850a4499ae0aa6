//! The files that nothing has converted: each is copied, or listed with the reason why not.

use funkin_assets::File;
use funkin_core::dialect::write::Abilities;
use funkin_script::check::is_script;

use super::converter::Converter;
use crate::paths::{ending, without_ending};

/// The folders whose data describes the media beside it. `songs` is not one, since Codename keeps charts there.
const MEDIA_FOLDERS: [&str; 6] = ["images", "sounds", "music", "videos", "fonts", "shaders"];
/// The endings of files that mean something only to one engine.
const DATA: [&str; 5] = ["json", "xml", "txt", "ini", "pack"];

/// A path without the library that an engine takes for a mod's root.
fn from_root(name: &str) -> &str {
    match name.split_once('/') {
        Some((first, rest)) if ["shared", "preload"].iter().any(|own| first.eq_ignore_ascii_case(own)) => {
            rest
        }
        _ => name,
    }
}

/// Why a file cannot come along from another engine, unless it can.
fn objection(name: &str, abilities: &Abilities) -> Option<String> {
    let (engine, ending) = (abilities.title, ending(name));
    let folders: Vec<_> = name.split('/').rev().skip(1).collect();
    let is_in = |wanted: &[&str]| folders.iter().any(|folder| wanted.contains(folder));
    let is_data = DATA.contains(&ending.as_str());
    Some(if !abilities.whole_mods {
        format!("only characters are converted for {engine}")
    } else if is_script(name) && !abilities.scripts.contains(&ending.as_str()) {
        format!("{engine} cannot run this script; rewrite it")
    } else if !is_data || is_script(name) || folders.is_empty() && ending == "txt" {
        return None;
    } else if name.contains("dialog") {
        format!("only the dialogue that opens a song is converted; write this anew for {engine}")
    } else if is_in(&MEDIA_FOLDERS)
        || is_in(&["custom_events", "custom_notetypes"]) && abilities.scripts.contains(&"lua")
    {
        return None;
    } else if name.contains("credits") {
        format!("{engine} does not read these credits; add them to its own")
    } else {
        format!("{engine} has no use for this file, and it is left out")
    })
}

impl Converter<'_> {
    pub(super) fn carry_leftovers(&mut self) {
        let (package, abilities) = (self.package, self.writer.abilities());
        let is_native = self.is_native();
        let mut written: hashbrown::HashSet<_> = self.files.keys().map(|path| path.to_lowercase()).collect();
        let copied: hashbrown::HashSet<_> =
            self.materials.sources().map(|file| without_ending(file.name()).to_owned()).collect();
        for file in package.files().filter(|file| !self.converted.contains(*file)) {
            let (path, name) = (self.new_path(file), from_root(file.name()).to_lowercase());
            let is_media = !is_script(&name)
                && name.split('/').any(|part| part == "songs" || MEDIA_FOLDERS.contains(&part));
            // A script that comes along may ask for art under its old name.
            let is_renamed =
                copied.contains(without_ending(file.name())) && !(is_native && name.starts_with("images/"));
            if is_media && (is_renamed || written.contains(&path.to_lowercase())) {
                continue;
            }
            let objection = if self.baked.contains(file) {
                Some("of this script only the scenery that it starts with is converted".to_owned())
            } else if is_native && abilities.whole_mods {
                None
            } else {
                objection(&name, abilities)
            };
            match objection {
                Some(cause) => self.lose(&file.location(), cause),
                None if written.insert(path.to_lowercase()) => _ = self.files.insert(path, file.clone()),
                None => self.lose(&file.location(), "a converted file has taken this one's name"),
            }
        }
    }

    /// What lies in a song's folder follows the song to its new one.
    fn new_path(&self, file: &File) -> String {
        let name = from_root(file.name());
        let moved = self.song_folders.iter().find_map(|(old, new)| {
            let (folder, rest) = name.split_at_checked(old.len())?;
            (folder.eq_ignore_ascii_case(old) && rest.starts_with('/')).then(|| format!("{new}{rest}"))
        });
        moved.unwrap_or_else(|| name.to_owned())
    }
}
