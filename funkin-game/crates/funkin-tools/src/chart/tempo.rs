//! Changing the tempo and the time signature.

use funkin_core::model::{Tempo, TempoMap};
use funkin_core::time::{Millis, Steps};

use super::document::ChartDocument;
use super::file::ChartFile;
use super::item::{Event, TempoMark};

/// Files round their times, so what lies this near to a change is not after it.
const SLACK: Millis = Millis(1.0);

/// What stays as it is when the tempo changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keep {
    /// Notes and events stay in time with the music, and the grid moves under them.
    #[default]
    Times,
    /// They stay on their beats, and move with the grid.
    Beats,
}

impl ChartDocument {
    /// The song's first tempo and each change, as its files state them.
    pub fn tempo_marks(&self) -> Vec<TempoMark> {
        self.chart.format.tempo_marks(&self.chart.content.files, self.events())
    }

    /// Changes the mark at a time, or adds one there. A tempo or a signature that no engine takes changes nothing.
    pub fn set_tempo(&mut self, mark: TempoMark, keep: Keep) {
        let is_count = |number: f64| (0.25..=1000.0).contains(&number);
        if Tempo::BPM_RANGE.contains(&mark.bpm) && is_count(mark.numerator) && is_count(mark.denominator) {
            let (format, mark) =
                (self.chart.format.clone(), TempoMark { time: mark.time.max(Millis::ZERO), ..mark });
            self.change_tempo(keep, |files, events| format.set_tempo(files, events, mark));
        }
    }

    /// Removes the mark at a time, unless it is the first.
    pub fn remove_tempo(&mut self, time: Millis, keep: Keep) {
        let format = self.chart.format.clone();
        if time > SLACK {
            self.change_tempo(keep, |files, events| {
                format.remove_tempo(files, events, time);
                time
            });
        }
    }

    fn edit_tempo<T>(&mut self, edit: impl FnOnce(&mut [ChartFile], &mut Vec<Event>) -> T) -> T {
        let mut events = self.events().to_vec();
        let result = self.edit_headers(|files| edit(files, &mut events));
        self.replace_events(events);
        result
    }

    /// `edit` returns the time from which the tempo differs.
    fn change_tempo(&mut self, keep: Keep, edit: impl FnOnce(&mut [ChartFile], &mut Vec<Event>) -> Millis) {
        let (old, format) = (self.tempo().clone(), self.chart.format.clone());
        let start = self.edit_tempo(edit);
        if keep == Keep::Times {
            return;
        }
        if let Some(next) = self.tempo_marks().into_iter().find(|mark| mark.time > start + SLACK) {
            let steps = old.steps_at(next.time).0 - old.steps_at(start).0;
            let delay = start + self.tempo().at(start + SLACK).step_length * steps - next.time;
            let moved = |time: Millis| if time > start + SLACK { time + delay } else { time };
            self.edit_tempo(|files, events| format.move_tempos(files, events, &moved));
        }
        let new = self.tempo().clone();
        self.replace_notes(self.notes().to_vec(), |note| {
            let (time, end) = (on_its_beat(note.time, &old, &new), on_its_beat(note.end(), &old, &new));
            if (time, end) != (note.time, note.end()) {
                (note.time, note.length) = (time, (end - time).max(Millis::ZERO));
            }
        });
        let mut events = self.events().to_vec();
        for event in events.iter_mut().filter(|event| !format.sets_tempo(event)) {
            event.time = on_its_beat(event.time, &old, &new);
        }
        self.replace_events(events);
    }

    /// The line of a grid that is nearest to a time. The grid has `division` lines to a whole note.
    pub fn snap(&self, time: Millis, division: u32) -> Millis {
        let (tempo, gap) = (self.tempo(), 16.0 / f64::from(division.max(1)));
        let first = tempo.at(time).steps.0;
        tempo.time_at(Steps(first + ((tempo.steps_at(time).0 - first) / gap).round() * gap))
    }
}

/// A time that rounding alone would change stays as it is, and so does its text.
fn on_its_beat(time: Millis, old: &TempoMap, new: &TempoMap) -> Millis {
    let moved = new.time_at(old.steps_at(time));
    if (moved - time).abs() < Millis(1e-4) { time } else { moved }
}
