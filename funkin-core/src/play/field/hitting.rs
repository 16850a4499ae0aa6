//! What keys do to the notes.

use super::NoteField;
use crate::model::{Controller, Effect, Grade, Key, Lane};
use crate::play::{Hit, LiveNote, Miss, MissCause, NoteState, Outcome};
use crate::time::Millis;

impl NoteField {
    /// Whether a key is down.
    pub fn is_down(&self, key: impl Into<Key>) -> bool {
        self.keys_down.contains(&key.into())
    }

    /// The keys that are down.
    pub fn keys_down(&self) -> &[Key] {
        &self.keys_down
    }

    /// The lengths of the rows whose keys can hit a note at a time: those of the player's
    /// strumlines, and near a change, both the old and the new.
    pub fn key_counts(&self, time: Millis) -> Vec<u8> {
        let window = self.rules.hit_window();
        let played = self.strumlines.iter().filter(|strumline| strumline.controller == Controller::Player);
        let times = [time - window, time, time + window];
        let mut counts: Vec<_> = played.flat_map(|line| times.map(|time| line.keys_at(time))).collect();
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    /// The player's lanes that a key has at a time.
    pub fn lanes_of(&self, key: Key, time: Millis) -> impl Iterator<Item = Lane> {
        self.lanes(time).filter(move |&lane| lane.key == key && self.is_played(lane))
    }

    /// The place in the chart of the first note from the place `from` on that is due and plays itself.
    pub fn next_automatic(&self, from: usize, now: Millis) -> Option<usize> {
        let plays_itself = |live: &LiveNote| {
            let (lane, kind) = (live.note.lane, self.kind(&live.note));
            let avoided = kind.tuning.ignored || self.is_played(lane) && (kind.hurts || kind.tuning.blocked);
            live.state == NoteState::Waiting && live.note.time <= now && self.is_automatic(lane) && !avoided
        };
        let skipped = from.saturating_sub(self.first).min(self.live.len());
        let mut due = (self.first + skipped..)
            .zip(self.live.range(skipped..))
            .take_while(|(_, live)| self.is_out_of_order || live.note.time <= now);
        due.find(|(_, live)| plays_itself(live)).map(|(place, _)| place)
    }

    /// The places in the chart of the notes that a key would reach, one on each of the player's
    /// strumlines at most: the earliest of its lane, and a hurt note only if there is no other.
    pub fn in_reach(&self, key: Key, at: Millis) -> Vec<usize> {
        let is_in_reach = |live: &LiveNote| {
            let (tuning, window) = (&self.kind(&live.note).tuning, self.rules.hit_window());
            let early = window * tuning.early_reach.unwrap_or(self.rules.early_reach);
            let late = window * tuning.late_reach.unwrap_or(1.0);
            live.state == NoteState::Waiting
                && !tuning.blocked
                && (-early..=late).contains(&(at - live.note.time))
        };
        let earliest = self.kinds.iter().filter_map(|kind| kind.tuning.early_reach).fold(1.0, f64::max);
        let horizon = at + self.rules.hit_window() * earliest;
        let mut reached: Vec<_> = (self.first..)
            .zip(&self.live)
            .take_while(|(_, live)| self.is_out_of_order || live.note.time <= horizon)
            .filter(|(_, live)| live.note.lane.key == key && self.is_played(live.note.lane))
            .filter(|(_, live)| is_in_reach(live))
            .map(|(place, live)| (live.note.lane.line, self.kind(&live.note), place))
            .map(|(line, kind, place)| (line, kind.hurts || kind.tuning.low_priority, place))
            .collect();
        reached.sort_unstable();
        reached.dedup_by_key(|(line, ..)| *line);
        reached.into_iter().map(|(.., place)| place).collect()
    }

    /// Puts a key down, and gives the notes [`in_reach`](Self::in_reach) of it.
    pub fn press(&mut self, key: Key, at: Millis) -> Vec<usize> {
        if !self.is_down(key) {
            self.keys_down.push(key);
        }
        self.in_reach(key, at)
    }

    /// Lets a key up.
    pub fn release(&mut self, key: Key, at: Millis) {
        self.play_holds(at, Some(key));
        self.keys_down.retain(|&down| down != key);
        self.play_holds(at, Some(key));
    }

    /// Counts a press that hit nothing, if the rules do.
    pub fn stray(&mut self, key: Key, at: Millis) {
        let lane = self.lanes_of(key, at).next();
        if let Some((lane, effect)) = lane.zip(self.rules.stray_press) {
            self.outcomes.push_back(Outcome::Miss(Miss::stray(lane, effect, self.rules.stray_is_miss)));
        }
    }

    /// What comes of hitting the note at a place in the chart, if it waits to be hit: a hit, or for
    /// a hurt note a miss.
    pub fn judge(&self, place: usize, at: Millis) -> Option<Outcome> {
        let note = self.live_at(place).filter(|live| live.state == NoteState::Waiting)?.note;
        let (kind, is_played, error) = (self.kind(&note), self.is_played(note.lane), at - note.time);
        let hit = Hit { error, sound: is_played, ..Hit::new(note, place, is_played) };
        // A kind may reach further than the rules' widest window.
        let judged = self.rules.judge(error.abs().min(self.rules.hit_window()));
        let outcome = match judged.filter(|_| is_played && !kind.unscored) {
            Some(_) if kind.hurts => {
                let effect = Effect { health: self.rules.hurt, ..self.rules.miss };
                Outcome::Miss(Miss::new(note, place, MissCause::Hurt, effect))
            }
            Some((judgement, effect)) => Outcome::Hit(Hit {
                judgement: Some(judgement),
                effect,
                adds_to_combo: true,
                splash: judgement.grade == Grade::Sick,
                ..hit
            }),
            None => Outcome::Hit(hit),
        };
        Some(self.tuned(outcome))
    }

    /// Uses up the head of the note at a place in the chart, which was hit with an outcome, and
    /// begins its hold.
    pub fn take(&mut self, place: usize, at: Millis, outcome: &Outcome) {
        if self.live_at(place).is_none_or(|live| live.state != NoteState::Waiting) {
            return;
        }
        let index = place - self.first;
        let is_fumbled =
            matches!(outcome, Outcome::Hit(Hit { judgement: Some(judgement), .. }) if judgement.breaks_combo);
        let longest = self.absorb_stacked(index);
        self.live[index].state = if is_fumbled { NoteState::Fumbled } else { NoteState::Hit };
        self.live[longest].hold.grab(at);
    }
}
