//! Reading and changing single notes, whether or not they are alive yet.

use std::ops::Range;

use super::NoteField;
use crate::model::{Note, NoteKind, NoteKindId};
use crate::play::hold::Hold;
use crate::play::{HoldSteps, LiveNote, NoteEdit, NoteState};

/// A plugin that gives every note a kind of its own gets no more than these.
const MOST_KINDS: usize = 4096;

impl NoteField {
    /// The places in the chart of the notes that are [`live`](Self::live).
    pub fn live_places(&self) -> Range<usize> {
        self.first..self.first + self.live.len()
    }

    /// The live note at a place in the chart.
    pub fn live_at(&self, place: usize) -> Option<&LiveNote> {
        self.live.get(place.checked_sub(self.first)?)
    }

    /// The note at a place in the chart, with whatever was changed about it.
    pub fn edited(&self, place: usize) -> Option<NoteEdit> {
        if let Some(&edit) = self.edits.get(&place) {
            return Some(edit);
        }
        let mut note = *self.chart.notes.get(place)?;
        if self.mirror && self.is_played(note.lane) {
            note.lane = self.lane(note.lane.line, note.lane.key.mirrored())?;
        }
        let look = self.kind(&note).tuning.look;
        Some(NoteEdit { head: look, hold: look, ..note.into() })
    }

    /// Changes the note at a place in the chart. Only notes that differ from it take memory.
    pub fn edit(&mut self, place: usize, edit: NoteEdit) {
        let Some(before) = self.edited(place).filter(|before| *before != edit) else { return };
        self.is_out_of_order |= before.note.time != edit.note.time;
        self.edits.insert(place, edit);
        let fresh = self.bring_to_life(edit);
        let Some(live) = self.live.get_mut(place.wrapping_sub(self.first)) else { return };
        let is_retimed = (before.note.time, before.note.end()) != (edit.note.time, edit.note.end());
        if edit.removed || is_retimed && live.state == NoteState::Waiting {
            *live = fresh;
        } else {
            *live = LiveNote { state: live.state, hold: live.hold.clone(), ..fresh };
        }
    }

    /// The id of a kind, which is added unless it is known. Nothing if there are too many.
    pub fn kind_id(&mut self, kind: NoteKind) -> Option<NoteKindId> {
        let place = match self.kinds.iter().position(|known| *known == kind) {
            Some(place) => place,
            None if self.kinds.len() >= MOST_KINDS => return None,
            None => {
                self.kinds.push(kind);
                self.kinds.len() - 1
            }
        };
        u16::try_from(place).ok().map(NoteKindId)
    }

    /// The steps of a note's hold.
    pub fn hold_steps(&self, note: &Note) -> HoldSteps {
        Hold::new(note, &self.rules, &self.chart).steps()
    }

    /// Takes away every note that is left, without a miss.
    pub fn clear(&mut self) {
        self.live.clear();
        self.first = self.chart.notes.len();
    }

    pub(super) fn bring_to_life(&self, edit: NoteEdit) -> LiveNote {
        let NoteEdit { note, hold_kind, head, hold: hold_look, removed } = edit;
        let mut hold = Hold::new(&note, &self.rules, &self.chart);
        if removed {
            hold.discard(Note::LATEST);
        }
        let looks = (edit != NoteEdit { hold_kind, ..note.into() }).then(|| Box::new([head, hold_look]));
        let state = if removed { NoteState::Hit } else { NoteState::Waiting };
        LiveNote { note, state, hold, hold_kind, looks }
    }
}
