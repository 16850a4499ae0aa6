//! Each engine's way of keeping a chart, for changing it in place.

mod codename;
mod psych;
mod vslice;

use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::model::Song;
use funkin_core::time::Millis;
use serde_json::Value;

use super::file::{ChartFile, Entries, Entry, Field, object_text};
use super::item::{Event, Note, Strumline, TempoMark, Timed};
use super::parameter::{EventKind, Setting};
use crate::document::json::parse_value;
use crate::document::tidy;

pub(super) use self::codename::STRUMLINES;

/// The place of the chart's own file among a format's files.
pub(super) const CHART: usize = 0;
/// Files round their times, so marks that are this near are at one time.
const SAME_TIME: Millis = Millis(1.0);

/// What is edited of one difficulty.
#[derive(Clone, Debug, Default)]
pub(super) struct Content {
    pub(super) files: Vec<ChartFile>,
    pub(super) notes: Vec<Note>,
    pub(super) events: Vec<Event>,
}

/// A new difficulty or variation.
#[derive(Clone, Copy)]
pub(super) enum Version<'a> {
    Difficulty(&'a str),
    Variation(&'a str),
}

pub(super) trait Format: Send + Sync {
    /// Makes the entries of each file's lists. It may add to the headers what those need.
    fn write(&self, files: &mut [ChartFile], notes: &[Note], events: &[Event]) -> Vec<Entries>;

    fn strumlines(&self, files: &[ChartFile], song: &Song) -> Vec<Strumline>;

    /// The song's settings.
    fn settings(&self, files: &[ChartFile]) -> Vec<Setting>;

    /// The settings of the section at a time: none past the last, and `None` in a format without sections.
    fn section(&self, _: &[ChartFile], _: Millis) -> Option<Vec<Setting>> {
        None
    }

    /// Adds sections until one holds a time.
    fn add_sections(&self, _: &mut [ChartFile], _: Millis) {}

    fn note_kinds(&self) -> &'static [&'static str];

    fn event_kinds(&self) -> Vec<EventKind>;

    /// Whether an event is part of the tempo map.
    fn sets_tempo(&self, _: &Event) -> bool {
        false
    }

    /// The first tempo and each change. A V-Slice song without `timeChanges` has none.
    fn tempo_marks(&self, files: &[ChartFile], events: &[Event]) -> Vec<TempoMark>;

    /// Changes the mark at a time, or adds one. Returns the time at which it takes effect.
    fn set_tempo(&self, files: &mut [ChartFile], events: &mut Vec<Event>, mark: TempoMark) -> Millis;

    /// Removes the mark at a time, which is not the first.
    fn remove_tempo(&self, files: &mut [ChartFile], events: &mut Vec<Event>, time: Millis);

    /// Gives the marks other times, if the format keeps them by their times.
    fn move_tempos(&self, files: &mut [ChartFile], events: &mut [Event], moved: &dyn Fn(Millis) -> Millis);

    /// Announces a version in the headers, and returns its new files by name and text.
    ///
    /// `empty` is the chart's file without its notes.
    fn add_version(
        &self,
        files: &mut [ChartFile],
        version: Version<'_>,
        empty: &str,
    ) -> Result<Vec<(String, String)>, &'static str>;
}

/// Picks a chart's files from all that its song's reader has read, and takes their notes and events.
pub(super) fn open(
    mut read: Vec<ChartFile>,
    difficulty: &str,
    song: &Song,
) -> Result<(Arc<dyn Format>, Content), Diagnostic> {
    let first = read.first().map(|file| Location::file(file.name.as_str())).unwrap_or_default();
    let mut opened = vslice::open(&mut read, difficulty)
        .or_else(|| codename::open(&mut read))
        .or_else(|| psych::open(&mut read, song))
        .ok_or_else(|| {
            first.error(Code::Unsupported, "only V-Slice's, Psych's and Codename's charts can be edited")
        })?;
    opened.1.notes.sort_by(Timed::order);
    opened.1.events.sort_by(Timed::order);
    Ok(opened)
}

fn take_file(read: &mut Vec<ChartFile>, is_wanted: impl Fn(&ChartFile) -> bool) -> Option<ChartFile> {
    Some(read.remove(read.iter().position(is_wanted)?))
}

fn is_named(file: &ChartFile, start: &str) -> bool {
    file.name.rsplit('/').next().is_some_and(|name| name.to_lowercase().starts_with(start))
}

fn is_events_file(file: &ChartFile) -> bool {
    let stem = file.name.rsplit('/').next().unwrap_or_default().to_lowercase();
    stem == "events.json" || stem.starts_with("events-")
}

/// A file's folder, with its final slash.
fn folder_of(file: &ChartFile) -> &str {
    &file.name[..file.name.rfind('/').map_or(0, |slash| slash + 1)]
}

fn is_at(first: Millis, second: Millis) -> bool {
    (first - second).abs() < SAME_TIME
}

/// The place that an item keeps in `list`: its old one, if it has stayed in that list at its time.
fn kept_place(home: Option<(usize, usize)>, list: usize, has_stayed: bool) -> Option<usize> {
    home.filter(|&(own, _)| own == list && has_stayed).map(|(_, place)| place)
}

/// The entry of an event that is an object, with these keys for its time, its name and its values.
fn event_entry(
    event: &Event,
    list: usize,
    [time, name, values]: [&'static str; 3],
    read: fn(&Value) -> Option<Event>,
) -> Entry {
    let written = event.origin.text.as_deref();
    let old = written.and_then(|text| read(&parse_value(text)));
    let differs = |differs: fn(&Event, &Event) -> bool| old.as_ref().is_none_or(|old| differs(old, event));
    let fields = [
        Field { key: time, value: tidy(event.time.0), differs: differs(|a, b| a.time != b.time) },
        Field { key: name, value: event.name.as_str().into(), differs: differs(|a, b| a.name != b.name) },
        Field { key: values, value: event.values.clone(), differs: differs(|a, b| a.values != b.values) },
    ];
    let place = kept_place(event.origin.home, list, !fields[0].differs);
    Entry { place, time: event.time.0, text: object_text(written.filter(|_| old.is_some()), &fields) }
}
