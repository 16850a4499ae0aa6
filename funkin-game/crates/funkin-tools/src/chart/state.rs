//! One difficulty of a song as it stands, and what the game's own reader makes of it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use funkin_assets::{ListedSong, View};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::SongChoice;
use funkin_core::model::Song;

use super::file::ChartFile;
use super::format::{self, Content, Format};
use super::item::{Event, Note};
use crate::recorder::Recorder;

/// Texts by their files' names.
pub(super) type Texts = BTreeMap<String, String>;

/// A chart at one moment. It can be sent to another thread, since writing a long chart takes a while.
#[derive(Clone)]
pub struct Snapshot {
    pub(super) format: Arc<dyn Format>,
    pub(super) content: Content,
    pub(super) song: ListedSong,
    pub(super) variation: Option<String>,
    pub(super) difficulty: String,
    pub(super) view: View,
    /// The files of the difficulties that were edited before this one.
    pub(super) carried: Arc<Texts>,
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("difficulty", &self.difficulty).finish_non_exhaustive()
    }
}

impl Snapshot {
    /// The dialect's reader knows where a song's files lie, so they are found by watching it read.
    pub(super) fn open(
        view: View,
        song: &ListedSong,
        (variation, difficulty): (Option<&str>, &str),
        carried: Texts,
    ) -> Result<(Self, Song), Diagnostic> {
        let recorder = Recorder::new(&view, Texts::new());
        let choice = SongChoice { entry: &song.entry, variation, difficulty };
        let model = song.dialect.song(choice, &recorder, &Report::default())?;
        let mut files = Vec::new();
        for file in recorder.into_files() {
            files.extend(ChartFile::parse(file.name(), file.text()?.as_str()));
        }
        let (format, content) = format::open(files, difficulty, &model)?;
        let snapshot = Self {
            format,
            content,
            song: song.clone(),
            variation: variation.map(str::to_owned),
            difficulty: difficulty.to_owned(),
            view,
            carried: carried.into(),
        };
        Ok((snapshot, model))
    }

    /// The text of each file that has been opened, by its name.
    pub fn texts(&self) -> BTreeMap<String, String> {
        let Content { files, notes, events } = &self.content;
        let mut files = files.clone();
        let entries = self.format.write(&mut files, notes, events);
        let mut texts = Texts::clone(&self.carried);
        texts.extend(
            files.iter().zip(&entries).map(|(file, entries)| (file.name.clone(), file.text(entries))),
        );
        texts
    }

    /// The texts of its own files, with no notes and only some of its events.
    pub(super) fn outlines(&self, keeps: impl Fn(&Event) -> bool) -> Vec<(String, String)> {
        let mut files = self.content.files.clone();
        let events: Vec<_> = self.content.events.iter().filter(|event| keeps(event)).cloned().collect();
        let entries = self.format.write(&mut files, &[] as &[Note], &events);
        files.iter().zip(&entries).map(|(file, entries)| (file.name.clone(), file.outline(entries))).collect()
    }

    /// The song without its notes, as the game reads it: its tempo, its cast and its sounds.
    pub(super) fn outline(&self) -> Result<Song, Diagnostic> {
        let texts = self.outlines(|event| self.format.sets_tempo(event)).into_iter().collect();
        let recorder = Recorder::new(&self.view, texts);
        let choice = SongChoice {
            entry: &self.song.entry,
            variation: self.variation.as_deref(),
            difficulty: &self.difficulty,
        };
        self.song.dialect.song(choice, &recorder, &Report::default())
    }
}
