//! What only a song's own files can tell, read for the rows in view.

use std::sync::Arc;

use funkin_assets::{Assets, File, Frame, ListedSong, sound};
use funkin_core::diagnostic::Report;
use funkin_core::dialect::SongChoice;
use funkin_core::model::{IconDef, Named};
use funkin_core::time::Millis;
use hashbrown::HashMap;

use super::cast::icon_frame;
use crate::Library;
use crate::host::Host;
use crate::job::Job;

/// The places of a song in the library and of a variation in the song.
pub(super) type Key = (usize, usize);

#[derive(Default)]
pub(super) struct Details {
    pub(super) icon: Option<Frame>,
    pub(super) artist: Option<String>,
    pub(super) beats_per_minute: Option<f64>,
    /// The instrumental, and its length.
    pub(super) music: Option<(File, Millis)>,
}

/// Reads one song at a time, so that scrolling past thousands reads only those that are looked at.
#[derive(Default)]
pub(super) struct DetailsCache {
    known: HashMap<Key, Details>,
    reading: Option<(Key, Job<Details>)>,
}

impl DetailsCache {
    pub(super) fn get(&self, key: Key) -> Option<&Details> {
        self.known.get(&key)
    }

    /// Works on the first of the `wanted` that is not yet known.
    pub(super) fn load_next(
        &mut self,
        host: &Host,
        library: &Arc<Library>,
        mut wanted: impl Iterator<Item = Key>,
    ) {
        if let Some((key, job)) = &self.reading {
            let Some(details) = job.poll() else { return };
            self.known.insert(*key, details);
        }
        self.reading = wanted.find(|key| !self.known.contains_key(key)).map(|key| {
            let (library, assets) = (library.clone(), host.assets.clone());
            (
                key,
                Job::start(move || {
                    read(&library, &library.songs()[key.0], key.1, &assets).unwrap_or_default()
                }),
            )
        });
    }
}

fn read(library: &Library, listed: &ListedSong, variation: usize, assets: &Assets) -> Option<Details> {
    let variation = listed.entry.variations.get(variation)?;
    let view = library.mods().view_for(listed);
    // A song may list a difficulty of which it has no chart.
    let song = variation.difficulties.iter().find_map(|difficulty| {
        let choice = SongChoice { entry: &listed.entry, variation: variation.id.as_deref(), difficulty };
        listed.dialect.song(choice, &view, &Report::default()).ok()
    })?;
    let assets = assets.seeing(view.in_library(song.library.as_deref()));

    let icon = |def: IconDef| icon_frame(&def, &assets);
    let of_character = |id| icon(assets.character(id, listed.dialect)?.ok()?.def.icon);
    let own = song.cast.opponent.iter().flat_map(Named::families).find_map(of_character);
    Some(Details {
        icon: own.or_else(|| icon(IconDef::with_id("face", Default::default()))),
        beats_per_minute: Some(song.chart.tempo.at(Millis::ZERO).bpm()),
        music: assets
            .sound(&song.instrumental.sound)
            .and_then(|file| Some((sound::length(&file).ok()?, file)))
            .map(|(length, file)| (file, length)),
        artist: song.artist,
    })
}
