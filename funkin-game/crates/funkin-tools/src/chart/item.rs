//! A chart's notes and events, as an editor sees them.

use std::cmp::Ordering;
use std::sync::Arc;
use std::sync::atomic::{self, AtomicU64};

use funkin_core::time::Millis;
use serde_json::Value;

/// Tells a note or an event from all others, through every edit. A later one has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, atomic::Ordering::Relaxed))
    }
}

/// A column of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lane {
    /// A place in [`ChartDocument::strumlines`](super::ChartDocument::strumlines).
    pub strumline: usize,
    /// The key, counted from the left.
    pub key: usize,
}

/// A row of receptors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strumline {
    /// Who sings it.
    pub label: String,
    /// How many lanes it has.
    pub keys: usize,
    /// The player plays it.
    pub is_player: bool,
}

/// How a note or an event stood in its file, so that saving keeps its place and its unknown fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Origin {
    pub(super) text: Option<Arc<str>>,
    /// Its list, and its place in that. A copy has none.
    pub(super) home: Option<(usize, usize)>,
}

/// A tap or a hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// When it is due.
    pub time: Millis,
    /// How long it is held; 0 for a tap.
    pub length: Millis,
    /// Its column.
    pub lane: Lane,
    /// Its note type, unless it is a plain note.
    pub kind: Option<Arc<str>>,
    id: Id,
    pub(super) origin: Origin,
}

impl Note {
    /// A plain tap.
    pub fn new(time: Millis, lane: Lane) -> Self {
        Self { time, length: Millis::ZERO, lane, kind: None, id: Id::fresh(), origin: Origin::default() }
    }

    /// When its hold ends.
    pub fn end(&self) -> Millis {
        self.time + self.length
    }

    /// Its identity.
    pub fn id(&self) -> Id {
        self.id
    }

    pub(super) fn duplicate(&self) -> Self {
        Self { id: Id::fresh(), origin: Origin { home: None, ..self.origin.clone() }, ..self.clone() }
    }
}

/// A song event.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// When it happens.
    pub time: Millis,
    /// Its name in the chart.
    pub name: String,
    /// Its parameters in its engine's own form: an object for V-Slice, and a list for Psych and Codename.
    pub values: Value,
    /// It lies in the song's `events.json`, which all difficulties share.
    pub(super) is_shared: bool,
    id: Id,
    pub(super) origin: Origin,
}

impl Event {
    /// An event of the chart's own file.
    pub fn new(time: Millis, name: impl Into<String>, values: Value) -> Self {
        Self { time, name: name.into(), values, is_shared: false, id: Id::fresh(), origin: Origin::default() }
    }

    /// Its identity.
    pub fn id(&self) -> Id {
        self.id
    }

    pub(super) fn duplicate(&self) -> Self {
        let origin = Origin { home: None, ..self.origin.clone() };
        Self { id: Id::fresh(), is_shared: false, origin, ..self.clone() }
    }
}

/// What notes and events have in common. Lists of them are sorted by time and then by id.
pub(super) trait Timed: Clone + PartialEq {
    fn key(&self) -> (f64, Id);

    fn order(&self, other: &Self) -> Ordering {
        let (own, other) = (self.key(), other.key());
        own.0.total_cmp(&other.0).then(own.1.cmp(&other.1))
    }
}

impl Timed for Note {
    fn key(&self) -> (f64, Id) {
        (self.time.0, self.id)
    }
}

impl Timed for Event {
    fn key(&self) -> (f64, Id) {
        (self.time.0, self.id)
    }
}

/// A tempo and a time signature, as a file states them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TempoMark {
    /// When it takes effect.
    pub time: Millis,
    /// Beats a minute.
    pub bpm: f64,
    /// The time signature's upper number.
    pub numerator: f64,
    /// Its lower number.
    pub denominator: f64,
}
