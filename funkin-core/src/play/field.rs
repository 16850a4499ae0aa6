//! The notes near now, and what time does to them.

mod editing;
mod hitting;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use hashbrown::HashMap;

use super::hold::Moment;
use super::judge::SLOWEST_SCROLL;
use super::{LiveNote, Miss, MissCause, NoteEdit, NoteState, Outcome};
use crate::model::{Chart, Controller, Key, Lane, Note, NoteKind, PerSide, Rules, Strumline};
use crate::time::Millis;

/// Notes come alive this long before their time; longer when they scroll slowly.
const LOOK_AHEAD: Millis = Millis(2000.0);
/// A note that was not hit cleanly scrolls on for this long at speed 1, to leave the screen.
const LINGER: Millis = Millis(600.0);
/// Notes of one lane this close together are one note, written twice.
const STACKED: Millis = Millis(1.0);

/// Plays a chart. Only the notes near now exist here, so a tick costs no more than they do.
///
/// A head is hit in two steps, so that plugins can come between them: [`judge`](Self::judge) says
/// what would happen, and [`take`](Self::take) uses the note up. Whatever else happens is queued
/// for [`next_outcome`](Self::next_outcome).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NoteField {
    /// How fast each side's notes scroll, on the strumlines that have no speed of their own.
    pub speed: PerSide<f32>,
    /// Multiplies how fast notes are seen to scroll, and changes no judgement.
    pub scroll_multiplier: f32,
    /// How fast all notes are seen to scroll, if the player has chosen that. It changes no judgement either.
    pub constant_speed: Option<f32>,
    /// The player's notes play themselves, perfectly.
    pub botplay: bool,
    /// The player's lanes are swapped from left to right, for the notes that are not yet alive.
    pub mirror: bool,
    /// Multiplies the health that notes give.
    pub health_gain: f64,
    /// Multiplies the health that notes and stray presses take.
    pub health_loss: f64,
    /// It starts as a copy of the chart's strumlines, and plugins may change it.
    pub strumlines: Vec<Strumline>,
    /// What the notes do. It starts as a copy of the chart's kinds, and plugins may change it.
    pub kinds: Vec<NoteKind>,
    /// How they are scored.
    pub rules: Rules,
    chart: Arc<Chart>,
    /// The place in the chart of the first live note.
    first: usize,
    live: VecDeque<LiveNote>,
    /// By their places in the chart.
    edits: HashMap<usize, NoteEdit>,
    /// An edit has moved a note in time, so a search cannot stop at the first that is too late.
    is_out_of_order: bool,
    keys_down: Vec<Key>,
    outcomes: VecDeque<Outcome>,
}

impl NoteField {
    /// A field before the first note.
    pub fn new(chart: Arc<Chart>, rules: Rules) -> Self {
        Self {
            speed: PerSide::from_fn(|_| chart.speed),
            scroll_multiplier: 1.0,
            constant_speed: None,
            botplay: false,
            mirror: false,
            health_gain: 1.0,
            health_loss: 1.0,
            strumlines: chart.strumlines.clone(),
            kinds: chart.kinds.clone(),
            rules,
            chart,
            first: 0,
            live: VecDeque::new(),
            edits: HashMap::new(),
            is_out_of_order: false,
            keys_down: Vec::new(),
            outcomes: VecDeque::new(),
        }
    }

    /// The notes near now, in time order.
    pub fn live(&self) -> impl DoubleEndedIterator<Item = &LiveNote> {
        self.live.iter()
    }

    /// What a note does.
    pub fn kind(&self, note: &Note) -> &NoteKind {
        static PLAIN: std::sync::LazyLock<NoteKind> = std::sync::LazyLock::new(NoteKind::default);
        self.kinds.get(usize::from(note.kind.0)).unwrap_or_else(|| &PLAIN)
    }

    /// The strumline of a lane.
    pub fn strumline(&self, lane: Lane) -> Option<&Strumline> {
        self.strumlines.get(usize::from(lane.line))
    }

    /// The lane of a key on a strumline, if there is such a strumline.
    pub fn lane(&self, line: u8, key: Key) -> Option<Lane> {
        Some(self.strumlines.get(usize::from(line))?.lane(line, key))
    }

    /// The lanes that there are at a time, by strumline and from the left.
    pub fn lanes(&self, time: Millis) -> impl Iterator<Item = Lane> {
        (0..=u8::MAX).zip(&self.strumlines).flat_map(move |(line, strumline)| {
            Key::row(strumline.keys_at(time)).map(move |key| strumline.lane(line, key))
        })
    }

    /// How fast the notes of a lane scroll, before the [`scroll_multiplier`](Self::scroll_multiplier).
    pub fn speed_of(&self, lane: Lane) -> f32 {
        self.strumline(lane).and_then(|strumline| strumline.speed).unwrap_or(self.speed[lane.side])
    }

    /// How fast the notes of a lane are seen to scroll.
    pub fn seen_speed(&self, lane: Lane) -> f32 {
        self.constant_speed.unwrap_or(self.speed_of(lane) * self.scroll_multiplier)
    }

    /// Whether a lane is the player's to hit, by keys or by botplay.
    pub fn is_played(&self, lane: Lane) -> bool {
        self.strumline(lane).is_some_and(|strumline| strumline.controller == Controller::Player)
    }

    /// Whether a lane plays itself.
    pub fn is_automatic(&self, lane: Lane) -> bool {
        self.botplay || !self.is_played(lane)
    }

    /// Whether a hold is being held in a lane.
    pub fn is_holding(&self, lane: Lane) -> bool {
        self.live.iter().any(|live| live.note.lane == lane && live.is_held())
    }

    /// Whether every note has been hit or has gone by.
    pub fn is_done(&self) -> bool {
        let settled = |live: &LiveNote| live.state != NoteState::Waiting && live.hold.is_over();
        self.first + self.live.len() == self.chart.notes.len() && self.live.iter().all(settled)
    }

    /// The oldest outcome that has not been taken.
    pub fn next_outcome(&mut self) -> Option<Outcome> {
        self.outcomes.pop_front().map(|outcome| self.tuned(outcome))
    }

    /// An outcome as its note's kind and the health multipliers change it.
    fn tuned(&self, mut outcome: Outcome) -> Outcome {
        match &mut outcome {
            Outcome::Hit(hit) if hit.is_played => {
                let tuning = &self.kind(&hit.note).tuning;
                // Where the steps of a hold give no health, its kind gives them none either.
                if !hit.held || hit.effect.health != 0.0 {
                    hit.effect.health = tuning.gain.unwrap_or(hit.effect.health);
                }
                if tuning.unrated {
                    (hit.judgement, hit.effect.score) = (None, 0.0);
                }
                hit.splash &= !tuning.no_splash;
                hit.sound &= !tuning.no_hit_sound;
            }
            Outcome::Miss(Miss { note: Some(note), effect, .. }) => {
                effect.health = self.kind(note).tuning.loss.map_or(effect.health, |loss| -loss);
            }
            _ => {}
        }
        let health = &mut outcome.effect_mut().health;
        *health *= if *health > 0.0 { self.health_gain } else { self.health_loss };
        outcome
    }

    /// Brings to life the notes that are near at `now`.
    pub fn spawn(&mut self, now: Millis) {
        let horizon = now + LOOK_AHEAD * self.slowness();
        let is_near = |place: &usize| self.chart.notes[*place].time <= horizon;
        let next = self.live_places().end;
        for place in next..next + (next..self.chart.notes.len()).take_while(is_near).count() {
            let edit = self.edited(place).unwrap_or_else(|| self.chart.notes[place].into());
            self.live.push_back(self.bring_to_life(edit));
        }
    }

    /// How many times longer than at speed 1 the slowest notes are in sight; at least 1.
    fn slowness(&self) -> f64 {
        let speeds = self.strumlines.iter().map(|line| line.speed.unwrap_or(self.speed[line.side]));
        let slowest = speeds
            .map(|speed| self.constant_speed.unwrap_or(speed * self.scroll_multiplier).abs())
            .fold(1.0, f32::min);
        1.0 / f64::from(slowest.max(SLOWEST_SCROLL))
    }

    /// Misses the notes that have gone by at `now`, plays the holds, and forgets old notes.
    pub fn advance(&mut self, now: Millis) {
        let too_late = now - self.miss_time(now);
        for index in 0..self.live.len() {
            let LiveNote { note, state, .. } = self.live[index];
            if note.time >= too_late && !self.is_out_of_order {
                break;
            }
            if state == NoteState::Waiting && note.time < too_late {
                self.pass(index);
            }
        }
        self.play_holds(now, None);

        let out_of_sight = now - LINGER * self.slowness();
        let is_old = |live: &mut LiveNote| {
            live.state != NoteState::Waiting && live.hold.is_over() && live.note.end() < out_of_sight
        };
        while self.live.pop_front_if(is_old).is_some() {
            self.first += 1;
        }
    }

    /// Lets a live note go by.
    fn pass(&mut self, index: usize) {
        let note = self.live[index].note;
        let is_missed = self.counts(&note);
        self.live[index].state = NoteState::Passed;
        let longest = if is_missed { self.absorb_stacked(index) } else { index };
        let LiveNote { note: with_hold, hold, .. } = &mut self.live[longest];
        let cost = hold.lose_head(with_hold, &self.rules);
        if is_missed {
            let miss = Miss::new(note, self.first + index, MissCause::Passed, self.rules.miss);
            self.outcomes.push_back(Outcome::Miss(miss));
            self.outcomes.extend(cost.map(Outcome::Hold));
        }
    }

    /// A note that is written twice is hit or missed once, so its copies go with it. Gives the
    /// one that holds longest, which alone keeps its hold.
    fn absorb_stacked(&mut self, index: usize) -> usize {
        let note = self.live[index].note;
        let counts = self.counts(&note);
        let mut longest = index;
        for other in index + 1..self.live.len() {
            let LiveNote { note: copy, state, .. } = self.live[other];
            if copy.time - note.time >= STACKED {
                break;
            }
            if (copy.time - note.time).abs() < STACKED
                && copy.lane == note.lane
                && state == NoteState::Waiting
                && self.kind(&copy).hurts == self.kind(&note).hurts
                && self.counts(&copy) == counts
            {
                self.live[other].state = NoteState::Hit;
                let longer = copy.length() > self.live[longest].note.length();
                let shorter = if longer { std::mem::replace(&mut longest, other) } else { other };
                self.live[shorter].hold.discard(Note::LATEST);
            }
        }
        longest
    }

    /// Whether the player gains by playing a note and loses by leaving it.
    fn counts(&self, note: &Note) -> bool {
        let kind = self.kind(note);
        self.is_played(note.lane) && !kind.hurts && !kind.unscored && !kind.tuning.ignored
    }

    fn miss_time(&self, now: Millis) -> Millis {
        self.rules.miss_time(self.speed.player, self.chart.tempo.at(now).step_length)
    }

    /// Plays every hold, or `only` those that a key holds.
    fn play_holds(&mut self, now: Millis, only: Option<Key>) {
        let miss_time = self.miss_time(now);
        let reach = now + self.rules.hit_window();
        for index in 0..self.live.len() {
            let live = &self.live[index];
            if live.note.time > reach && !self.is_out_of_order {
                break;
            }
            let (note, lane) = (live.held_note(), live.note.lane);
            let (is_played, automatic) = (self.is_played(lane), self.is_automatic(lane));
            if live.hold.is_over() || only.is_some_and(|key| key != lane.key || !is_played) {
                continue;
            }
            let kind = self.kind(&note);
            let hurts = kind.hurts && is_played;
            let is_pressed = if automatic { !hurts && !kind.tuning.ignored } else { self.is_down(lane.key) };
            let moment = Moment {
                place: self.first + index,
                is_played,
                now,
                miss_time,
                key_down: is_pressed && !kind.tuning.blocked,
                automatic,
                counts: self.counts(&note),
                hurts,
                rules: &self.rules,
            };
            self.live[index].hold.play(&note, &moment, &mut self.outcomes);
        }
    }
}
