//! The notes near now, and what keys and time do to them.

mod editing;

use std::collections::VecDeque;
use std::sync::Arc;

use hashbrown::HashMap;

use super::hold::{Hold, Moment};
use super::{Look, Miss, MissCause, NoteEdit, Outcome};
use crate::model::{Chart, Direction, Effect, Lane, Note, NoteKind, NoteKindId, PerSide, Rules, Side};
use crate::time::Millis;

/// Notes come alive this long before their time; longer when they scroll slowly.
const LOOK_AHEAD: Millis = Millis(2000.0);
/// Slower speeds look ahead and wait for a miss no longer than this one does.
pub(super) const SLOWEST_SCROLL: f32 = 0.05;
/// A note that was not hit cleanly scrolls on for this long at speed 1, to leave the screen.
const LINGER: Millis = Millis(600.0);
/// Notes of one lane this close together are one note, written twice.
const STACKED: Millis = Millis(1.0);

/// What has become of a note's head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteState {
    /// Nothing yet.
    Waiting,
    /// It was hit, and is gone.
    Hit,
    /// It was hit so badly that it scrolls on.
    Fumbled,
    /// It went by.
    Passed,
}

/// A note that is on or near the screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LiveNote {
    /// The note.
    pub note: Note,
    /// What has become of its head.
    pub state: NoteState,
    pub(super) hold: Hold,
    hold_kind: NoteKindId,
    /// Of its head and its hold, unless both are plain.
    looks: Option<Box<[Look; 2]>>,
}

impl LiveNote {
    /// The note as the steps of its hold are announced, whose kind may be another.
    pub fn held_note(&self) -> Note {
        let mut note = self.note;
        note.kind = self.hold_kind;
        note
    }

    /// How its head and its hold look.
    pub fn looks(&self) -> &[Look; 2] {
        self.looks.as_deref().unwrap_or(&[Look::PLAIN; 2])
    }

    /// How many steps of its hold are still to be played.
    pub fn steps_left(&self) -> u32 {
        if self.hold.is_over() { 0 } else { self.hold.steps().count }
    }

    /// Whether its hold is being held.
    pub fn is_held(&self) -> bool {
        self.hold.is_held()
    }

    /// Whether its hold can no longer be played.
    pub fn is_dropped(&self) -> bool {
        self.hold.is_dropped()
    }

    /// The time from which its hold is still to be seen, unless it is being held.
    pub fn hold_start(&self) -> Millis {
        self.hold.used_up_to()
    }
}

/// Plays a chart. Only the notes near now exist here, so a tick costs no more than they do.
///
/// Whatever happens is queued for [`next_outcome`](Self::next_outcome).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NoteField {
    /// How fast each side's notes scroll.
    pub speed: PerSide<f32>,
    /// Multiplies how fast notes are seen to scroll, and changes no judgement.
    pub haste: f32,
    /// The player's notes play themselves, perfectly.
    pub botplay: bool,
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
    keys: [bool; 4],
    outcomes: VecDeque<Outcome>,
}

impl NoteField {
    /// A field before the first note.
    pub fn new(chart: Arc<Chart>, rules: Rules) -> Self {
        Self {
            speed: PerSide::from_fn(|_| chart.speed),
            haste: 1.0,
            botplay: false,
            kinds: chart.kinds.clone(),
            rules,
            chart,
            first: 0,
            live: VecDeque::new(),
            edits: HashMap::new(),
            is_out_of_order: false,
            keys: [false; 4],
            outcomes: VecDeque::new(),
        }
    }

    /// The notes near now, in time order.
    pub fn live(&self) -> impl DoubleEndedIterator<Item = &LiveNote> {
        self.live.iter()
    }

    /// What a note does.
    pub fn kind(&self, note: &Note) -> &NoteKind {
        kind_of(&self.kinds, note)
    }

    /// Whether a key is down.
    pub fn is_down(&self, direction: Direction) -> bool {
        self.keys[direction as usize]
    }

    /// Whether a hold is being held in a lane.
    pub fn is_holding(&self, lane: Lane) -> bool {
        self.live.iter().any(|live| live.note.lane == lane && live.is_held())
    }

    /// Whether a side plays itself.
    pub fn is_automatic(&self, side: Side) -> bool {
        side == Side::Opponent || self.botplay
    }

    /// Whether every note has been hit or has gone by.
    pub fn is_done(&self) -> bool {
        let settled = |live: &LiveNote| live.state != NoteState::Waiting && live.hold.is_over();
        self.first + self.live.len() == self.chart.notes.len() && self.live.iter().all(settled)
    }

    /// The oldest outcome that has not been taken.
    pub fn next_outcome(&mut self) -> Option<Outcome> {
        let mut outcome = self.outcomes.pop_front()?;
        match &mut outcome {
            Outcome::Hit(hit, effect) if hit.note.lane.side == Side::Player => {
                let tuning = &self.kind(&hit.note).tuning;
                // Where the steps of a hold give no health, its kind gives them none either.
                if !hit.held || effect.health != 0.0 {
                    effect.health = tuning.gain.unwrap_or(effect.health);
                }
                if tuning.unrated {
                    (hit.judgement, effect.score) = (None, 0.0);
                }
            }
            Outcome::Miss(Miss { note: Some(note), .. }, effect) => {
                effect.health = self.kind(note).tuning.loss.map_or(effect.health, |loss| -loss);
            }
            _ => {}
        }
        Some(outcome)
    }

    /// Brings to life the notes that are near at `now`.
    pub fn spawn(&mut self, now: Millis) {
        let horizon = now + LOOK_AHEAD * self.slowness();
        let is_near = |place: &usize| self.chart.notes[*place].time <= horizon;
        let next = self.live_places().end;
        for place in next..next + (next..self.chart.notes.len()).take_while(is_near).count() {
            self.live.extend(self.edited(place).map(|edit| self.bring_to_life(edit)));
        }
    }

    /// How many times longer than at speed 1 the slower side's notes are in sight; at least 1.
    fn slowness(&self) -> f64 {
        1.0 / f64::from(
            (self.speed.player.min(self.speed.opponent) * self.haste).abs().clamp(SLOWEST_SCROLL, 1.0),
        )
    }

    /// The first note from the chart's place `from` on that is due and plays itself.
    pub fn next_automatic(&self, from: usize, now: Millis) -> Option<(usize, Note)> {
        let plays_itself = |live: &LiveNote| {
            let side = live.note.lane.side;
            let kind = self.kind(&live.note);
            let avoided = kind.tuning.ignored || side == Side::Player && (kind.hurts || kind.tuning.blocked);
            live.state == NoteState::Waiting && live.note.time <= now && self.is_automatic(side) && !avoided
        };
        let skipped = from.saturating_sub(self.first).min(self.live.len());
        let mut due = (self.first + skipped..)
            .zip(self.live.range(skipped..))
            .take_while(|(_, live)| self.is_out_of_order || live.note.time <= now);
        due.find(|(_, live)| plays_itself(live)).map(|(place, live)| (place, live.note))
    }

    /// Puts a key down, and gives the note that it reaches with its place in the chart: the
    /// earliest of its lane, and a hurt note only if there is no other.
    pub fn press(&mut self, direction: Direction, at: Millis) -> Option<(usize, Note)> {
        self.keys[direction as usize] = true;
        let lane = Lane { side: Side::Player, direction };
        let window = self.rules.hit_window();
        (self.first..)
            .zip(&self.live)
            .take_while(|(_, live)| self.is_out_of_order || live.note.time <= at + window)
            .filter(|(_, live)| live.note.lane == lane && live.state == NoteState::Waiting)
            .filter(|(_, live)| {
                (at - live.note.time).abs() <= window && !self.kind(&live.note).tuning.blocked
            })
            .min_by_key(|(_, live)| self.kind(&live.note).hurts || self.kind(&live.note).tuning.low_priority)
            .map(|(place, live)| (place, live.note))
    }

    /// Counts a press that hit nothing, if the rules do.
    pub fn stray(&mut self, direction: Direction) {
        let miss = Miss { direction, note: None, cause: MissCause::Stray, lost_combo: 0 };
        self.outcomes.extend(self.rules.stray_press.map(|effect| Outcome::Miss(miss, effect)));
    }

    /// Hits the note at a place in the chart.
    pub fn hit(&mut self, place: usize, at: Millis) {
        let index = place.wrapping_sub(self.first);
        let Some(live) = self.live.get(index).filter(|live| live.state == NoteState::Waiting) else { return };
        let note = live.note;
        let kind = kind_of(&self.kinds, &note);
        let error = at - note.time;
        let judged = self.rules.judge(error).filter(|_| note.lane.side == Side::Player && !kind.unscored);
        self.outcomes.push_back(match judged {
            Some(_) if kind.hurts => {
                Outcome::miss(note, MissCause::Hurt, Effect { health: self.rules.hurt, ..self.rules.miss })
            }
            Some((judgement, effect)) => Outcome::hit(note, Some(judgement), error, effect),
            None => Outcome::hit(note, None, error, Effect::default()),
        });
        let fumbled = !kind.hurts && judged.is_some_and(|(judgement, _)| judgement.breaks_combo);
        let longest = self.absorb_stacked(index);
        let live = &mut self.live[index];
        live.state = if fumbled { NoteState::Fumbled } else { NoteState::Hit };
        self.live[longest].hold.grab(at);
    }

    /// One press cannot hit a note twice, so its copies go with it. Gives the one that holds longest.
    fn absorb_stacked(&mut self, index: usize) -> usize {
        let note = self.live[index].note;
        let hurts = self.kind(&note).hurts;
        let mut longest = index;
        for other in index + 1..self.live.len() {
            let LiveNote { note: copy, state, .. } = self.live[other];
            if copy.time - note.time >= STACKED {
                break;
            }
            if (copy.time - note.time).abs() < STACKED
                && copy.lane == note.lane
                && state == NoteState::Waiting
                && self.kind(&copy).hurts == hurts
            {
                self.live[other].state = NoteState::Hit;
                let longer = copy.length() > self.live[longest].note.length();
                let shorter = if longer { std::mem::replace(&mut longest, other) } else { other };
                self.live[shorter].hold.discard(Note::LATEST);
            }
        }
        longest
    }

    /// Lets a key up.
    pub fn release(&mut self, direction: Direction, at: Millis) {
        let lane = Lane { side: Side::Player, direction };
        self.play_holds(at, Some(lane));
        self.keys[direction as usize] = false;
        self.play_holds(at, Some(lane));
    }

    /// Misses the notes that have gone by at `now`, plays the holds, and forgets old notes.
    pub fn advance(&mut self, now: Millis) {
        let too_late = now - self.miss_time(now);
        for live in self.live.iter_mut().take_while(|live| self.is_out_of_order || live.note.time < too_late)
        {
            if live.state == NoteState::Waiting && live.note.time < too_late {
                live.state = NoteState::Passed;
                let missed = counts(&self.kinds, &live.note);
                self.outcomes
                    .extend(missed.then(|| Outcome::miss(live.note, MissCause::Passed, self.rules.miss)));
                let cost = live.hold.lose_head(&live.note, &self.rules);
                self.outcomes.extend(cost.filter(|_| missed).map(Outcome::Hold));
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

    fn miss_time(&self, now: Millis) -> Millis {
        self.rules.miss_time(self.speed.player, self.chart.tempo.at(now).step_length)
    }

    fn play_holds(&mut self, now: Millis, only: Option<Lane>) {
        let miss_time = self.miss_time(now);
        let reach = now + self.rules.hit_window();
        for live in self.live.iter_mut().take_while(|live| self.is_out_of_order || live.note.time <= reach) {
            let Lane { side, direction } = live.note.lane;
            if live.hold.is_over() || only.is_some_and(|lane| lane != live.note.lane) {
                continue;
            }
            let note = live.held_note();
            let kind = kind_of(&self.kinds, &note);
            let hurts = kind.hurts && side == Side::Player;
            let automatic = side == Side::Opponent || self.botplay;
            let moment = Moment {
                now,
                miss_time,
                key_down: !kind.tuning.blocked
                    && if automatic { !hurts && !kind.tuning.ignored } else { self.keys[direction as usize] },
                automatic,
                counts: counts(&self.kinds, &note),
                hurts,
                rules: &self.rules,
            };
            live.hold.play(&note, &moment, &mut self.outcomes);
        }
    }
}

fn kind_of<'a>(kinds: &'a [NoteKind], note: &Note) -> &'a NoteKind {
    static PLAIN: std::sync::LazyLock<NoteKind> = std::sync::LazyLock::new(NoteKind::default);
    kinds.get(usize::from(note.kind.0)).unwrap_or_else(|| &PLAIN)
}

/// Whether the player gains by playing a note and loses by leaving it.
fn counts(kinds: &[NoteKind], note: &Note) -> bool {
    let kind = kind_of(kinds, note);
    note.lane.side == Side::Player && !kind.hurts && !kind.unscored && !kind.tuning.ignored
}
