//! `funkin list`.

use std::fmt::Write;
use std::process::ExitCode;

use clap::Args;
use funkin_assets::ListedSong;
use funkin_core::diagnostic::{Diagnostic, Plain};
use funkin_core::dialect::Kind;
use serde::Serialize;

use super::Failure;
use super::arguments::ModArguments;
use crate::Library;
use crate::platform::output;

/// List the songs, characters and stages of all loaded mods
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin list --mod my-mod
  funkin list --json")]
pub(super) struct List {
    /// Print the lists and the diagnostics as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    songs: Vec<Song<'a>>,
    characters: Vec<Item<'a>>,
    stages: Vec<Item<'a>>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Song<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(rename = "mod")]
    package: &'a str,
    dialect: &'static str,
    /// Those of the song itself, or of its first variation if it has none.
    difficulties: &'a [String],
    variations: Vec<Variation<'a>>,
}

#[derive(Serialize)]
struct Variation<'a> {
    id: &'a str,
    difficulties: &'a [String],
}

#[derive(Serialize, PartialEq)]
struct Item<'a> {
    id: String,
    #[serde(rename = "mod")]
    package: &'a str,
}

impl List {
    pub(super) fn run(self, mods: &ModArguments) -> Result<ExitCode, Failure> {
        let library = mods.open()?;
        let listing = Listing {
            songs: library.songs().iter().map(Song::from).collect(),
            characters: items(&library, Kind::Character),
            stages: items(&library, Kind::Stage),
            diagnostics: library.report().diagnostics(),
        };
        if self.json {
            output::json(&listing)?;
        } else {
            output::diagnostics(&listing.diagnostics);
            output::text(listing.in_words()?.trim_end())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn items(library: &Library, kind: Kind) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    for package in library.mods().all() {
        let mut ids: Vec<_> = package.entries(kind).into_iter().map(|entry| entry.id).collect();
        ids.sort_by_key(|id| id.to_lowercase());
        ids.dedup();
        items.extend(ids.into_iter().map(|id| Item { id, package: package.id() }));
    }
    items
}

impl<'a> From<&'a ListedSong> for Song<'a> {
    fn from(ListedSong { entry, dialect, package, .. }: &'a ListedSong) -> Self {
        let named = entry
            .variations
            .iter()
            .filter_map(|own| Some(Variation { id: own.id.as_deref()?, difficulties: &own.difficulties }));
        Self {
            id: &entry.id,
            name: &entry.name,
            package: package.id(),
            dialect: dialect.name(),
            difficulties: entry.variations.first().map_or(&[], |first| &first.difficulties),
            variations: named.collect(),
        }
    }
}

impl Listing<'_> {
    fn in_words(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::from("Songs\n");
        let width = self.songs.iter().map(|song| song.id.chars().count()).max().unwrap_or(0);
        for songs in self.songs.chunk_by(|a, b| a.package == b.package) {
            writeln!(text, "  {}", Plain(songs[0].package))?;
            for song in songs {
                let variations = song
                    .variations
                    .iter()
                    .map(|own| format!("; {}: {}", own.id, own.difficulties.join(", ")));
                let versions = song.difficulties.join(", ") + &variations.collect::<String>();
                writeln!(text, "    {:width$}  {} ({})", Plain(song.id), Plain(song.name), Plain(&versions))?;
            }
        }
        for (title, items) in [("Characters", &self.characters), ("Stages", &self.stages)] {
            writeln!(text, "\n{title}")?;
            for items in items.chunk_by(|a, b| a.package == b.package) {
                let ids: Vec<_> = items.iter().map(|item| item.id.as_str()).collect();
                writeln!(text, "  {}: {}", Plain(items[0].package), Plain(&ids.join(", ")))?;
            }
        }
        Ok(text)
    }
}
