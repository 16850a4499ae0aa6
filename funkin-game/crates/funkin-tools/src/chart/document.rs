//! The chart that is being edited, and its history.

use std::collections::BTreeMap;
use std::sync::Arc;

use funkin_assets::{ListedSong, View};
use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::model::{Song, TempoMap};
use funkin_core::time::Millis;
use funkin_play::{Choices, Library};
use serde_json::Value;

use super::events;
use super::file::ChartFile;
use super::item::{Event, Note, Strumline, Timed};
use super::parameter::{EventKind, OFFSET, Setting};
use super::state::{Snapshot, Texts};
use crate::history::{History, TextChange};
use crate::source_file::SourceFile;

/// Up to this many items are put in one by one. For more it is quicker to merge.
const FEW: usize = 4;

/// A change that turns into its own opposite when it is made.
#[derive(Debug)]
pub(super) enum Change {
    Notes(Swap<Note>),
    Events(Swap<Event>),
    Header(usize, TextChange),
    /// Another difficulty is opened.
    Chart(Box<Snapshot>),
}

/// Items that leave a sorted list, and those that come into it.
#[derive(Debug)]
pub(super) struct Swap<T> {
    pub(super) removed: Vec<T>,
    pub(super) added: Vec<T>,
}

impl<T: Timed> Swap<T> {
    fn apply(&mut self, items: &mut Vec<T>) {
        self.removed.sort_by(T::order);
        if self.removed.len() + self.added.len() <= FEW {
            for old in &self.removed {
                if let Ok(place) = items.binary_search_by(|item| item.order(old)) {
                    items.remove(place);
                }
            }
            for new in &self.added {
                items.insert(items.partition_point(|item| item.order(new).is_lt()), new.clone());
            }
        } else {
            let mut leaving = self.removed.iter().peekable();
            items.retain(|item| leaving.next_if(|old| old.key() == item.key()).is_none());
            items.extend(self.added.iter().cloned());
            items.sort_by(T::order);
        }
        std::mem::swap(&mut self.removed, &mut self.added);
    }
}

/// A song's chart in an editor.
///
/// Commands change it at once. Those since the last [`commit`](Self::commit) are one step to undo, and
/// there is no limit to the steps.
#[derive(Debug)]
pub struct ChartDocument {
    pub(super) library: Arc<Library>,
    pub(super) chart: Snapshot,
    /// Every file that has been opened, by its name.
    pub(super) sources: BTreeMap<String, SourceFile>,
    pub(super) history: History<Change>,
    /// The song without its notes.
    outline: Song,
    strumlines: Vec<Strumline>,
    /// No hold has ever been longer.
    longest: Millis,
    revision: u64,
}

/// The variation and the difficulty that some choices mean.
fn version<'a>(song: &'a ListedSong, choices: &Choices) -> Result<(Option<&'a str>, &'a str), Diagnostic> {
    let is_wanted = |wanted: &Option<String>, own: &str| {
        wanted.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(own))
    };
    let mut all = Vec::new();
    for variation in &song.entry.variations {
        all.extend(
            variation.difficulties.iter().map(|difficulty| (variation.id.as_deref(), difficulty.as_str())),
        );
    }
    let fitting = all.iter().filter(|(variation, difficulty)| {
        is_wanted(&choices.variation, variation.unwrap_or("default"))
            && is_wanted(&choices.difficulty, difficulty)
    });
    fitting
        .min_by_key(|(variation, difficulty)| (variation.is_some(), *difficulty != "normal"))
        .copied()
        .ok_or_else(|| {
            let known: Vec<_> = all.iter().map(|(_, difficulty)| *difficulty).collect();
            let message = format!(
                "the song has no such difficulty or variation; its difficulties are {}",
                known.join(", ")
            );
            Location::file(song.entry.folder.as_str()).error(Code::MissingField, message)
        })
}

impl ChartDocument {
    /// Opens the difficulty and the variation that `choices` name.
    ///
    /// # Errors
    /// The song has no such chart, or that cannot be read, or its format cannot be edited.
    pub fn open(library: Arc<Library>, song: &ListedSong, choices: &Choices) -> Result<Self, Diagnostic> {
        let (chart, outline) =
            Snapshot::open(library.mods().view_for(song), song, version(song, choices)?, Texts::new())?;
        let mut document = Self {
            library,
            chart,
            sources: BTreeMap::new(),
            history: History::default(),
            outline,
            strumlines: Vec::new(),
            longest: Millis::ZERO,
            revision: 0,
        };
        document.open_sources()?;
        document.refresh();
        Ok(document)
    }

    /// Opens another difficulty, or this one anew, as the files would be with these `texts`.
    pub(super) fn reopen(&mut self, texts: Texts, choices: &Choices) -> Result<(), Diagnostic> {
        let library = self.library_with(&texts);
        let song = library.same_song(&self.chart.song)?;
        let (chart, _) =
            Snapshot::open(library.mods().view_for(&song), &song, version(&song, choices)?, texts)?;
        self.change(Change::Chart(chart.into()));
        self.open_sources()
    }

    /// Goes on with another difficulty or variation. Unsaved work stays, and undoing comes back here.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn switch_to(&mut self, choices: &Choices) -> Result<(), Diagnostic> {
        self.commit();
        self.reopen(self.texts(), choices)?;
        self.history.commit_unchanged();
        Ok(())
    }

    /// The song, with the difficulties and variations that it now has.
    pub fn song(&self) -> &ListedSong {
        &self.chart.song
    }

    /// The difficulty and the variation that are open.
    pub fn choices(&self) -> Choices {
        Choices {
            difficulty: Some(self.chart.difficulty.clone()),
            variation: Some(self.chart.variation.clone().unwrap_or_else(|| "default".to_owned())),
            ..Choices::default()
        }
    }

    /// The mods that the song sees.
    pub fn view(&self) -> &View {
        &self.chart.view
    }

    /// The song as the game reads it, but for its notes and events.
    pub fn outline(&self) -> &Song {
        &self.outline
    }

    /// The tempo, as the game has it.
    pub fn tempo(&self) -> &TempoMap {
        &self.outline.chart.tempo
    }

    /// The strumlines, in the order of the grid.
    pub fn strumlines(&self) -> &[Strumline] {
        &self.strumlines
    }

    /// The notes, in time order.
    pub fn notes(&self) -> &[Note] {
        &self.chart.content.notes
    }

    /// The notes that start by `end`, from the first that could last until `start`. It costs a binary search.
    pub fn notes_near(&self, start: Millis, end: Millis) -> &[Note] {
        let notes = self.notes();
        let first = notes.partition_point(|note| note.time + self.longest < start);
        &notes[first..notes.partition_point(|note| note.time <= end).max(first)]
    }

    /// The events, in time order.
    pub fn events(&self) -> &[Event] {
        &self.chart.content.events
    }

    /// The events from one time to another, with both.
    pub fn events_between(&self, start: Millis, end: Millis) -> &[Event] {
        let events = self.events();
        let first = events.partition_point(|event| event.time < start);
        &events[first..events.partition_point(|event| event.time <= end).max(first)]
    }

    /// The note types of the engine, of the mods' scripts and of this chart.
    pub fn note_kinds(&self) -> Vec<String> {
        let mut kinds: Vec<_> = self.chart.format.note_kinds().iter().map(|&kind| kind.to_owned()).collect();
        let scripted = events::script_names(self.view(), self.song().dialect.layout().note_scripts);
        for kind in scripted
            .iter()
            .map(String::as_str)
            .chain(self.notes().iter().filter_map(|note| note.kind.as_deref()))
        {
            if !kinds.iter().any(|known| known == kind) {
                kinds.push(kind.to_owned());
            }
        }
        kinds
    }

    /// The events of the engine and of the mods' scripts.
    pub fn event_kinds(&self) -> Vec<EventKind> {
        let mut kinds = self.chart.format.event_kinds();
        let mut own = events::of_mods(self.view(), self.song().dialect);
        own.retain(|kind| kinds.iter().all(|known| known.name != kind.name));
        kinds.extend(own);
        kinds
    }

    /// The song's settings: its cast, its stage, its speed and so on.
    pub fn settings(&self) -> Vec<Setting> {
        self.chart.format.settings(&self.chart.content.files)
    }

    /// The setting that holds the chart's time at the music's first sample, if the format has one.
    pub fn offset_setting(&self) -> Option<Setting> {
        self.settings().into_iter().find(|setting| setting.label == OFFSET)
    }

    /// The settings of the section at a time. There are none past the last section, and it is `None` if the format
    /// has no sections.
    pub fn section_settings(&self, time: Millis) -> Option<Vec<Setting>> {
        self.chart.format.section(&self.chart.content.files, time)
    }

    /// A setting's value.
    pub fn value<'a>(&'a self, setting: &'a Setting) -> &'a Value {
        let value = self.chart.content.files.get(setting.file).map(|file| file.header.get(&setting.path));
        value.filter(|value| !value.is_null()).unwrap_or(&setting.default)
    }

    /// A number that changes with every edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Ends a step of the history.
    pub fn commit(&mut self) {
        self.history.commit();
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes the last step back.
    pub fn undo(&mut self) {
        let mut history = std::mem::take(&mut self.history);
        history.undo(|change| self.apply(change));
        self.history = history;
    }

    /// Makes the step again that was last undone.
    pub fn redo(&mut self) {
        let mut history = std::mem::take(&mut self.history);
        history.redo(|change| self.apply(change));
        self.history = history;
    }

    pub(super) fn change(&mut self, mut change: Change) {
        self.apply(&mut change);
        self.history.record(change);
    }

    /// Has `edit` change copies of the files' headers, and makes the differences changes.
    pub(super) fn edit_headers<T>(&mut self, edit: impl FnOnce(&mut [ChartFile]) -> T) -> T {
        let mut files = self.chart.content.files.clone();
        let result = edit(&mut files);
        for (place, file) in files.iter().enumerate() {
            let own = &mut self.chart.content.files[place];
            own.reserve_lists_of(file);
            if let Some(change) = TextChange::between(own.header.text(), file.header.text()) {
                self.change(Change::Header(place, change));
            }
        }
        result
    }

    fn apply(&mut self, change: &mut Change) {
        self.revision += 1;
        let content = &mut self.chart.content;
        let changes_outline = match change {
            Change::Notes(swap) => {
                self.longest = swap.added.iter().map(|note| note.length).fold(self.longest, Millis::max);
                swap.apply(&mut content.notes);
                false
            }
            Change::Events(swap) => {
                swap.apply(&mut content.events);
                swap.added.iter().chain(&swap.removed).any(|event| self.chart.format.sets_tempo(event))
            }
            Change::Header(file, change) => {
                change.apply(&mut content.files[*file].header);
                true
            }
            Change::Chart(other) => {
                std::mem::swap(&mut self.chart, other);
                true
            }
        };
        if changes_outline {
            self.refresh();
        }
    }

    /// While a half-typed value makes the song unreadable, the last outline stays.
    fn refresh(&mut self) {
        if let Ok(outline) = self.chart.outline() {
            self.outline = outline;
        }
        self.strumlines = self.chart.format.strumlines(&self.chart.content.files, &self.outline);
        self.longest = self.notes().iter().map(|note| note.length).fold(Millis::ZERO, Millis::max);
    }
}
