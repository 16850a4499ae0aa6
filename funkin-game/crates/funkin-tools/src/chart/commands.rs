//! What can be done to a chart's notes, events and settings.

use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::model;
use funkin_core::time::{Millis, Steps};
use hashbrown::HashSet;
use serde_json::{Value, json};

use super::document::{Change, ChartDocument, Swap};
use super::format::{CHART, STRUMLINES, Version};
use super::item::{Event, Id, Lane, Note};
use super::parameter::Setting;

/// Some notes and events.
pub type Selection = HashSet<Id>;

/// Notes that are this near in one lane are on one spot.
pub(super) const SAME_SPOT: Millis = Millis(1.0);

/// Copied notes and events. They keep their beats, so that they fit wherever they are pasted.
#[derive(Clone, Debug, Default)]
pub struct Clip {
    /// Each with the steps from the clip's start to its start and to its end.
    notes: Vec<(Note, f64, f64)>,
    events: Vec<(Event, f64)>,
}

impl Clip {
    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.events.is_empty()
    }
}

fn is_in_song(time: Millis) -> bool {
    time.abs() <= model::Note::LATEST
}

impl ChartDocument {
    fn fits(&self, note: &Note) -> bool {
        let has_lane =
            self.strumlines().get(note.lane.strumline).is_some_and(|line| note.lane.key < line.keys);
        has_lane && is_in_song(note.time) && is_in_song(note.end()) && note.length >= Millis::ZERO
    }

    /// The note whose head is on a spot.
    pub fn note_at(&self, time: Millis, lane: Lane) -> Option<&Note> {
        let notes = self.notes();
        let later = &notes[notes.partition_point(|note| note.time <= time - SAME_SPOT)..];
        later.iter().take_while(|note| note.time < time + SAME_SPOT).find(|note| note.lane == lane)
    }

    /// Adds the notes that have a lane and a free spot, and returns them.
    pub fn add_notes(&mut self, mut notes: Vec<Note>) -> Selection {
        notes.retain(|note| self.fits(note) && self.note_at(note.time, note.lane).is_none());
        let added: Vec<_> = notes.iter().map(Note::duplicate).collect();
        let selection = added.iter().map(Note::id).collect();
        if !added.is_empty() {
            self.change(Change::Notes(Swap { removed: Vec::new(), added }));
        }
        selection
    }

    /// Adds events, and returns them.
    pub fn add_events(&mut self, events: Vec<Event>) -> Selection {
        let added: Vec<_> =
            events.iter().filter(|event| is_in_song(event.time)).map(Event::duplicate).collect();
        let selection = added.iter().map(Event::id).collect();
        if !added.is_empty() {
            self.change(Change::Events(Swap { removed: Vec::new(), added }));
        }
        selection
    }

    /// The selected notes, in time order.
    pub fn selected_notes<'a>(&'a self, selection: &'a Selection) -> impl Iterator<Item = &'a Note> {
        // Most of a long chart is ruled out by a comparison, which is quicker than a look-up.
        let ids = selection.iter().min().zip(selection.iter().max()).map(|(first, last)| *first..=*last);
        let is_selected =
            move |id: Id| ids.as_ref().is_some_and(|ids| ids.contains(&id)) && selection.contains(&id);
        self.notes().iter().filter(move |note| is_selected(note.id()))
    }

    /// The selected events, in time order.
    pub fn selected_events<'a>(&'a self, selection: &'a Selection) -> impl Iterator<Item = &'a Event> {
        self.events().iter().filter(|event| selection.contains(&event.id()))
    }

    /// Removes notes and events.
    pub fn remove(&mut self, selection: &Selection) {
        let notes: Vec<_> = self.selected_notes(selection).cloned().collect();
        let events: Vec<_> = self.selected_events(selection).cloned().collect();
        if !notes.is_empty() {
            self.change(Change::Notes(Swap { removed: notes, added: Vec::new() }));
        }
        if !events.is_empty() {
            self.change(Change::Events(Swap { removed: events, added: Vec::new() }));
        }
    }

    /// Changes each selected note. If that would put one outside the lanes or the song, nothing changes.
    pub fn edit_notes(&mut self, selection: &Selection, edit: impl Fn(&mut Note)) -> bool {
        let notes = self.selected_notes(selection).cloned().collect();
        self.replace_notes(notes, edit)
    }

    pub(super) fn replace_notes(&mut self, notes: Vec<Note>, edit: impl Fn(&mut Note)) -> bool {
        let mut swap = Swap { removed: Vec::new(), added: Vec::new() };
        for old in notes {
            let mut new = old.clone();
            edit(&mut new);
            if new.id() != old.id() || self.fits(&old) && !self.fits(&new) {
                return false;
            }
            if new != old {
                swap.removed.push(old);
                swap.added.push(new);
            }
        }
        if !swap.added.is_empty() {
            self.change(Change::Notes(swap));
        }
        true
    }

    /// Changes each selected event.
    pub fn edit_events(&mut self, selection: &Selection, edit: impl Fn(&mut Event)) {
        let mut events = self.events().to_vec();
        for event in events.iter_mut().filter(|event| selection.contains(&event.id())) {
            edit(event);
        }
        self.replace_events(events);
    }

    /// Makes the differences between the events and an edited copy of them a change.
    pub(super) fn replace_events(&mut self, mut events: Vec<Event>) {
        let mut old: hashbrown::HashMap<_, _> =
            self.events().iter().map(|event| (event.id(), event)).collect();
        events.retain(|event| {
            let stays = old.get(&event.id()).is_some_and(|&old| old == event) || !is_in_song(event.time);
            if stays {
                old.remove(&event.id());
            }
            !stays
        });
        let removed: Vec<_> = old.into_values().cloned().collect();
        if !removed.is_empty() || !events.is_empty() {
            self.change(Change::Events(Swap { removed, added: events }));
        }
    }

    /// Every lane, in the order of the grid.
    pub fn lanes(&self) -> Vec<Lane> {
        let lines = self.strumlines().iter().enumerate();
        lines.flat_map(|(strumline, line)| (0..line.keys).map(move |key| Lane { strumline, key })).collect()
    }

    /// Moves notes and events by steps, and notes by columns of the grid. Tells whether there was room.
    pub fn shift(&mut self, selection: &Selection, Steps(steps): Steps, columns: isize) -> bool {
        let (tempo, lanes) = (self.tempo().clone(), self.lanes());
        let later =
            |time| if steps == 0.0 { time } else { tempo.time_at(Steps(tempo.steps_at(time).0 + steps)) };
        let first_note = self.selected_notes(selection).next().map(|note| note.time);
        let first_event = self.selected_events(selection).next().map(|event| event.time);
        if steps < 0.0
            && first_note.into_iter().chain(first_event).any(|time| later(time) < Millis::ZERO - SAME_SPOT)
        {
            return false;
        }
        let has_room = self.edit_notes(selection, |note| {
            let (start, end) = (later(note.time), later(note.end()));
            // Rounding alone must not change a length.
            if (end - start - note.length).abs() > Millis(1e-6) {
                note.length = end - start;
            }
            note.time = start;
            if let Some(column) = lanes.iter().position(|&lane| lane == note.lane) {
                let other = column.checked_add_signed(columns).and_then(|column| lanes.get(column));
                note.lane = other.copied().unwrap_or(Lane { strumline: usize::MAX, key: 0 });
            }
        });
        if has_room {
            self.edit_events(selection, |event| event.time = later(event.time));
        }
        has_room
    }

    /// Lengthens holds by steps, or shortens them.
    pub fn lengthen(&mut self, selection: &Selection, Steps(steps): Steps) {
        let tempo = self.tempo().clone();
        self.edit_notes(selection, |note| {
            let length = tempo.time_at(Steps(tempo.steps_at(note.end()).0 + steps)) - note.time;
            note.length = if length < SAME_SPOT { Millis::ZERO } else { length };
        });
    }

    /// Gives notes a type, or makes them plain.
    pub fn set_kind(&mut self, selection: &Selection, kind: Option<&str>) {
        let kind = kind.filter(|kind| !kind.is_empty()).map(Arc::<str>::from);
        self.edit_notes(selection, |note| note.kind.clone_from(&kind));
    }

    /// Flips notes from left to right, each in its strumline.
    pub fn mirror(&mut self, selection: &Selection) {
        let keys: Vec<_> = self.strumlines().iter().map(|line| line.keys).collect();
        self.edit_notes(selection, |note| {
            note.lane.key =
                keys.get(note.lane.strumline).map_or(0, |keys| keys.saturating_sub(note.lane.key + 1));
        });
    }

    /// Gives the player's notes to the opponent, and the opponent's to the player.
    pub fn swap_sides(&mut self, selection: &Selection) -> bool {
        let first = |is_player| self.strumlines().iter().position(|line| line.is_player == is_player);
        let Some((player, opponent)) = first(true).zip(first(false)) else { return false };
        self.edit_notes(selection, |note| {
            let line = &mut note.lane.strumline;
            if [player, opponent].contains(line) {
                *line = player + opponent - *line;
            }
        })
    }

    /// Copies notes and events. The clip starts with the first of them.
    pub fn copy(&self, selection: &Selection) -> Clip {
        let steps = |time| self.tempo().steps_at(time).0;
        let mut clip = Clip {
            notes: self
                .selected_notes(selection)
                .map(|own| (own.clone(), steps(own.time), steps(own.end())))
                .collect(),
            events: self.selected_events(selection).map(|own| (own.clone(), steps(own.time))).collect(),
        };
        let firsts =
            clip.notes.first().map(|note| note.1).into_iter().chain(clip.events.first().map(|event| event.1));
        let first = firsts.fold(f64::INFINITY, f64::min);
        for (_, start, end) in &mut clip.notes {
            (*start, *end) = (*start - first, *end - first);
        }
        for (_, start) in &mut clip.events {
            *start -= first;
        }
        clip
    }

    /// Pastes a clip from a time on, and returns what is new.
    pub fn paste(&mut self, clip: &Clip, time: Millis) -> Selection {
        let tempo = self.tempo().clone();
        let after = |steps: f64| tempo.time_at(Steps(tempo.steps_at(time).0 + steps));
        let note = |(note, start, end): &(Note, f64, f64)| {
            let mut note = note.clone();
            (note.time, note.length) = (after(*start), after(*end) - after(*start));
            note
        };
        let event = |(event, start): &(Event, f64)| {
            let mut event = event.clone();
            event.time = after(*start);
            event
        };
        let mut selection = self.add_notes(clip.notes.iter().map(note).collect());
        selection.extend(self.add_events(clip.events.iter().map(event).collect()));
        selection
    }

    /// Changes a setting of the song or of a section.
    pub fn set(&mut self, setting: &Setting, value: &Value) {
        self.edit_headers(|files| {
            if let Some(file) = files.get_mut(setting.file) {
                file.header.set(&setting.path, value);
            }
        });
    }

    /// Adds sections until one holds a time, in a format that has sections.
    pub fn add_sections(&mut self, time: Millis) {
        let format = self.chart.format.clone();
        self.edit_headers(|files| format.add_sections(files, time));
    }

    /// Whether the format has any number of strumlines.
    pub fn can_add_strumlines(&self) -> bool {
        self.chart.content.files[CHART].header.get(STRUMLINES).is_array()
    }

    /// Adds a strumline for a further singer, if the format can have one.
    pub fn add_strumline(&mut self) {
        if self.can_add_strumlines() {
            self.edit_headers(|files| {
                let notes = files[CHART].new_list();
                let line = json!({"characters": ["gf"], "type": 2, "position": "girlfriend", "notes": notes});
                files[CHART].header.push(STRUMLINES, &[line]);
            });
        }
    }

    /// Removes the last strumline with its notes. Events name strumlines by their places, so no other can go.
    pub fn remove_last_strumline(&mut self) {
        let last = self.strumlines().len().saturating_sub(1);
        if self.can_add_strumlines() && last > 0 {
            self.remove(
                &self.notes().iter().filter(|note| note.lane.strumline == last).map(Note::id).collect(),
            );
            self.edit_headers(|files| files[CHART].header.remove(&format!("{STRUMLINES}/{last}")));
        }
    }

    /// Adds a difficulty with this one's settings and events and no notes, and opens it.
    ///
    /// # Errors
    /// The name is taken, or cannot be part of a file's name.
    pub fn add_difficulty(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.add_version(Version::Difficulty(&name.trim().to_lowercase()))
    }

    /// Adds a variation with this one's settings and events and no notes, and opens it.
    ///
    /// # Errors
    /// The name is taken or unfit, or the engine has no variations.
    pub fn add_variation(&mut self, name: &str) -> Result<(), Diagnostic> {
        self.add_version(Version::Variation(&name.trim().to_lowercase()))
    }

    fn add_version(&mut self, version: Version<'_>) -> Result<(), Diagnostic> {
        let refusal = |cause: &str| Location::default().error(Code::BadValue, cause);
        let (mut choices, variations) = (self.choices(), &self.song().entry.variations);
        let (name, is_taken) = match version {
            Version::Difficulty(name) => {
                choices.difficulty = Some(name.to_owned());
                let mut own = variations.iter().filter(|own| own.id == self.chart.variation);
                (name, own.any(|own| own.difficulties.iter().any(|known| known == name)))
            }
            Version::Variation(name) => {
                choices.variation = Some(name.to_owned());
                (name, name == "default" || variations.iter().any(|own| own.id.as_deref() == Some(name)))
            }
        };
        if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || letter == '-') {
            return Err(refusal("a name here is made of letters, digits and dashes"));
        }
        if is_taken {
            return Err(refusal(&format!("the song has \"{name}\" already")));
        }
        let mut changed = self.chart.clone();
        let empty = changed.outlines(|_| true).swap_remove(CHART).1;
        let added =
            self.chart.format.add_version(&mut changed.content.files, version, &empty).map_err(refusal)?;
        if let Some((name, _)) = added.iter().find(|(name, _)| self.song().package.file(name).is_some()) {
            return Err(refusal(&format!("{name} is there already")));
        }
        let mut texts = self.texts();
        texts.extend(changed.texts().into_iter().chain(added));
        self.commit();
        self.reopen(texts, &choices)?;
        self.commit();
        Ok(())
    }
}
