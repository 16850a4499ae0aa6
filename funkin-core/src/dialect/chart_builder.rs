//! What every chart reader needs: limits, one entry for each kind of note, and sorting.

use hashbrown::HashMap;

use crate::diagnostic::{Code, Diagnostic};
use crate::json::{Node, Object};
use crate::limits::MOST_NOTES;
use crate::model::{Chart, Lane, Note, NoteKind, NoteKindId, Tempo};
use crate::time::Millis;

/// Beside the plain one.
const MOST_KINDS: usize = u16::MAX as usize;

#[derive(Default)]
pub(super) struct ChartBuilder<'a> {
    pub(super) chart: Chart,
    /// By the kind's JSON text and the flags of its section.
    spellings: HashMap<(&'a str, u8), NoteKindId>,
    /// By the kind's name and those flags, since one kind has many spellings.
    kinds: HashMap<(String, u8), NoteKindId>,
}

impl<'a> ChartBuilder<'a> {
    /// Adds a plain note and gives it, unless its time is out of range.
    pub(super) fn note(
        &mut self,
        node: Node<'_>,
        time: Millis,
        lane: Lane,
        length: Millis,
    ) -> Option<&mut Note> {
        if self.chart.notes.len() == MOST_NOTES {
            node.refuse_beyond(MOST_NOTES, "notes");
            return None;
        }
        let hours = Note::LATEST.seconds() / 3600.0;
        if time.abs() > Note::LATEST {
            node.error(
                Code::BadValue,
                format!("this note is over {hours} hours from the start; it is left out"),
            );
            return None;
        }
        let too_long = time + length > Note::LATEST;
        if too_long {
            node.error(Code::BadValue, format!("this hold ends after {hours} hours; it is played as a tap"));
        }
        self.chart.notes.push(Note::new(time, lane, if too_long { Millis::ZERO } else { length }));
        self.chart.notes.last_mut()
    }

    /// The id of the kind that is `written` so under a section's `flags`, made on its first use.
    pub(super) fn kind(
        &mut self,
        written: Option<Node<'a>>,
        flags: u8,
        make: impl FnOnce() -> NoteKind,
    ) -> NoteKindId {
        if written.is_none() && flags == 0 {
            return NoteKindId::default();
        }
        let spelling = (written.map_or("", Node::raw), flags);
        if let Some(&id) = self.spellings.get(&spelling) {
            return id;
        }
        let id = self.add_kind(make(), written, flags);
        if self.spellings.len() < MOST_KINDS {
            self.spellings.insert(spelling, id);
        }
        id
    }

    fn add_kind(&mut self, kind: NoteKind, written: Option<Node<'_>>, flags: u8) -> NoteKindId {
        let kinds = &mut self.chart.kinds;
        if kind == kinds[0] {
            return NoteKindId::default();
        }
        *self.kinds.entry((kind.name.clone(), flags)).or_insert_with(|| {
            let Ok(id) = u16::try_from(kinds.len()) else {
                if let Some(node) = written {
                    node.refuse_beyond(MOST_KINDS, "kinds of note");
                }
                return NoteKindId::default();
            };
            kinds.push(NoteKind { location: written.map(Node::location).unwrap_or_default(), ..kind });
            NoteKindId(id)
        })
    }

    pub(super) fn finish(mut self) -> Chart {
        self.chart.notes.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
        self.chart.notes.shrink_to_fit();
        self.chart.events.sort_by(|a, b| a.time.0.total_cmp(&b.time.0));
        self.chart
    }
}

/// An object's `bpm`.
///
/// # Errors
/// Says that it is absent or no tempo.
pub(super) fn bpm(object: &Object<'_>) -> Result<f64, Diagnostic> {
    let node = object.field("bpm").ok_or_else(|| object.missing("bpm", "the tempo in beats a minute"))?;
    let (least, most) = Tempo::BPM_RANGE.into_inner();
    let bpm = node.peek().filter(|bpm| Tempo::BPM_RANGE.contains(bpm));
    bpm.ok_or_else(|| node.mismatch(&format!("a tempo from {least} to {most}")))
}

/// A scroll speed, of which 0 counts as none.
pub(super) fn speed(node: Node<'_>) -> Option<f32> {
    let speed: f32 = node.read()?;
    if speed < 0.0 {
        node.expected("a speed above 0");
    }
    (speed > 0.0).then_some(speed)
}

/// An audio offset, which must lie within a song's greatest length.
pub(super) fn offset(node: Node<'_>) -> Option<Millis> {
    let offset = Millis(node.read()?);
    if offset.abs() > Note::LATEST {
        node.expected("an offset in milliseconds");
        return None;
    }
    Some(offset)
}
