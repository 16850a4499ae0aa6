//! Finding a song's or a level's files by watching its dialect read them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use funkin_assets::{File, ListedSong, View};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::{Files, SongChoice};
use funkin_core::text::Text;
use funkin_play::Setup;

/// The files of a view, with some texts in their place. It notes which are read.
pub(crate) struct Recorder<'a> {
    view: &'a View,
    /// By their files' names.
    texts: BTreeMap<String, String>,
    read: RefCell<Vec<File>>,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(view: &'a View, texts: BTreeMap<String, String>) -> Self {
        Self { view, texts, read: RefCell::default() }
    }

    /// In the order in which they were first read.
    pub(crate) fn into_files(self) -> Vec<File> {
        self.read.into_inner()
    }
}

impl Files for Recorder<'_> {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        self.view.first_of(paths)
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        let (file, mut read) = (self.view.file(path)?, self.read.borrow_mut());
        if !read.contains(file) {
            read.push(file.clone());
        }
        let own = self.texts.get(file.name()).map(|text| Ok(Text::new(file.name(), text.as_str())));
        own.or_else(|| self.view.text(path))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.view.list(folder)
    }

    fn ending_in(&self, ending: &str) -> Vec<String> {
        self.view.ending_in(ending)
    }
}

/// The files that a loaded difficulty of a song was read from.
pub(crate) fn files_read(listed: &ListedSong, setup: &Setup) -> Vec<File> {
    let recorder = Recorder::new(setup.assets.view(), BTreeMap::new());
    let choice = SongChoice {
        entry: &listed.entry,
        variation: setup.variation.as_deref(),
        difficulty: &setup.difficulty,
    };
    _ = listed.dialect.song(choice, &recorder, &Report::default());
    recorder.into_files()
}
