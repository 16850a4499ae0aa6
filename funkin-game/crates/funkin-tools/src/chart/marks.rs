//! Notes that are likely to be mistakes.

use funkin_core::time::Millis;
use hashbrown::HashMap;

use super::commands::SAME_SPOT;
use super::document::ChartDocument;
use super::item::Note;

/// Every usual snap, straight or in triplets, lies on this grid.
const FINEST_DIVISION: u32 = 192;
/// Some editors round times to whole milliseconds.
const ROUNDING: Millis = Millis(1.05);

/// Why a note is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Another note is on its spot.
    Stacked,
    /// It starts while a hold in its lane goes on.
    Overlapping,
    /// It is on no line of any snap.
    OffGrid,
}

impl ChartDocument {
    /// The [`notes_near`](Self::notes_near) some times, each with its flaw if it has one.
    pub fn marked_notes(&self, start: Millis, end: Millis) -> impl Iterator<Item = (&Note, Option<Flaw>)> {
        // For each lane: the time of its last note, and the latest end.
        let mut lanes = HashMap::new();
        self.notes_near(start, end).iter().map(move |note| {
            let before = lanes.get(&note.lane).copied();
            lanes.insert(note.lane, (note.time, before.map_or(note.end(), |(_, end)| note.end().max(end))));
            let flaw = match before {
                Some((time, _)) if note.time - time < SAME_SPOT => Some(Flaw::Stacked),
                Some((_, end)) if note.time < end - ROUNDING => Some(Flaw::Overlapping),
                _ => ((self.snap(note.time, FINEST_DIVISION) - note.time).abs() > ROUNDING)
                    .then_some(Flaw::OffGrid),
            };
            (note, flaw)
        })
    }
}
