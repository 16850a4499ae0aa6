//! The tail of a note.

use std::collections::VecDeque;

use super::judge::SLOWEST_SCROLL;
use super::{Hit, HoldSteps, Miss, MissCause, Outcome};
use crate::model::{Chart, Effect, HoldRule, Note, PieceCount, Pieces, Rules};
use crate::time::Millis;

/// What a hold needs to know of the present.
pub(super) struct Moment<'a> {
    /// The note's place in the chart.
    pub(super) place: usize,
    /// Its strumline is the player's to hit.
    pub(super) is_played: bool,
    pub(super) now: Millis,
    pub(super) miss_time: Millis,
    pub(super) key_down: bool,
    pub(super) automatic: bool,
    /// It pays when held and costs when dropped.
    pub(super) counts: bool,
    pub(super) hurts: bool,
    pub(super) rules: &'a Rules,
}

impl Moment<'_> {
    fn held(&self, note: &Note, health: f64) -> Outcome {
        let effect = Effect { score: 0.0, health };
        Outcome::Hit(Hit { held: true, effect, ..Hit::new(*note, self.place, self.is_played) })
    }

    fn miss(&self, note: &Note, cause: MissCause, effect: Effect) -> Outcome {
        Outcome::Miss(Miss { held: true, ..Miss::new(*note, self.place, cause, effect) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Its head has not been hit.
    Unreached,
    Held,
    /// The key is up, but the next piece can still be caught.
    Loose,
    Dropped,
    Finished,
}

/// A hold's progress. Under either rule it pulses once a step, which is when singers react.
#[derive(Clone, Debug)]
pub(super) struct Hold {
    phase: Phase,
    step: Millis,
    next_piece: Millis,
    pieces_left: u32,
    used_up_to: Millis,
}

impl Hold {
    pub(super) fn new(note: &Note, rules: &Rules, chart: &Chart) -> Self {
        let pieces = match rules.holds {
            HoldRule::Pieces(pieces) => Some(pieces),
            HoldRule::Continuous { .. } => None,
        };
        let tempo_time =
            if pieces.is_some_and(|pieces| pieces.by_first_tempo) { Millis::ZERO } else { note.time };
        let step = chart.tempo.at(tempo_time).step_length;
        let steps = note.length() / step;
        let (count, delay) = match pieces {
            Some(pieces) if pieces.delayed => (
                piece_count(pieces.count, steps, step),
                step * (1.0 / f64::from(chart.speed.max(SLOWEST_SCROLL))),
            ),
            Some(pieces) => (piece_count(pieces.count, steps, step), Millis::ZERO),
            None => (steps as u32, step),
        };
        let is_tap = if pieces.is_some() { count == 0 } else { steps == 0.0 };
        Self {
            phase: if is_tap { Phase::Finished } else { Phase::Unreached },
            step,
            next_piece: note.time + delay,
            pieces_left: count,
            used_up_to: if is_tap { note.end() } else { note.time },
        }
    }

    /// The steps that are left.
    pub(super) fn steps(&self) -> HoldSteps {
        HoldSteps { first: self.next_piece, length: self.step, count: self.pieces_left }
    }

    pub(super) fn is_held(&self) -> bool {
        self.phase == Phase::Held
    }

    pub(super) fn is_dropped(&self) -> bool {
        self.phase == Phase::Dropped
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Dropped | Phase::Finished)
    }

    pub(super) fn used_up_to(&self) -> Millis {
        self.used_up_to
    }

    /// Its head was hit.
    pub(super) fn grab(&mut self, at: Millis) {
        if !self.is_over() {
            self.phase = Phase::Held;
            self.used_up_to = self.used_up_to.max(at);
        }
    }

    /// Ends it without a word, with nothing left to see before `end`.
    pub(super) fn discard(&mut self, end: Millis) {
        self.phase = Phase::Finished;
        self.used_up_to = end;
    }

    /// Its head went by. Gives what that costs beyond the head's own miss.
    pub(super) fn lose_head(&mut self, note: &Note, rules: &Rules) -> Option<Effect> {
        if self.is_over() || matches!(rules.holds, HoldRule::Pieces(Pieces { independent: true, .. })) {
            return None;
        }
        self.phase = Phase::Dropped;
        drop_cost(note.length(), rules)
    }

    pub(super) fn play(&mut self, note: &Note, moment: &Moment<'_>, outcomes: &mut VecDeque<Outcome>) {
        match moment.rules.holds {
            HoldRule::Continuous { per_second, .. } => {
                self.play_continuous(note, moment, per_second, outcomes)
            }
            HoldRule::Pieces(pieces) => self.play_pieces(note, moment, pieces, outcomes),
        }
    }

    fn play_continuous(
        &mut self,
        note: &Note,
        moment: &Moment<'_>,
        rate: Effect,
        outcomes: &mut VecDeque<Outcome>,
    ) {
        if self.phase != Phase::Held {
            return;
        }
        if !moment.key_down {
            match drop_cost(note.end() - self.used_up_to, moment.rules).filter(|_| moment.counts) {
                Some(cost) => {
                    self.phase = Phase::Dropped;
                    outcomes.push_back(moment.miss(note, MissCause::Dropped, cost));
                }
                None => self.discard(note.end()),
            }
            return;
        }
        let until = moment.now.min(note.end());
        let seconds = (until - self.used_up_to).seconds();
        if seconds > 0.0 {
            self.used_up_to = until;
            let earned = Effect { score: rate.score * seconds, health: rate.health * seconds };
            outcomes.extend(moment.counts.then_some(Outcome::Hold(earned)));
        }
        while self.pieces_left > 0 && self.next_piece <= until {
            self.take_piece();
            outcomes.push_back(moment.held(note, 0.0));
        }
        if moment.now >= note.end() {
            self.discard(note.end());
        }
    }

    fn play_pieces(
        &mut self,
        note: &Note,
        moment: &Moment<'_>,
        pieces: Pieces,
        outcomes: &mut VecDeque<Outcome>,
    ) {
        if self.phase == Phase::Unreached && !pieces.independent {
            return;
        }
        let rules = moment.rules;
        let early = if moment.automatic { Millis::ZERO } else { pieces.early };
        while self.pieces_left > 0 {
            let late = moment.now - self.next_piece;
            if moment.key_down && late >= -early && (late <= rules.hit_window() || moment.automatic) {
                self.phase = Phase::Held;
                outcomes.push_back(if moment.hurts {
                    moment.miss(note, MissCause::Hurt, Effect { health: rules.hurt_piece, ..rules.miss })
                } else {
                    moment.held(note, if moment.counts { pieces.health } else { 0.0 })
                });
            } else if late > moment.miss_time {
                outcomes.extend(moment.counts.then(|| moment.miss(note, MissCause::Passed, rules.miss)));
                if !pieces.independent {
                    self.phase = Phase::Dropped;
                    return;
                }
            } else {
                break;
            }
            self.take_piece();
        }
        match self.phase {
            Phase::Held if moment.key_down => self.used_up_to = self.used_up_to.max(moment.now),
            Phase::Held => self.phase = Phase::Loose,
            _ => {}
        }
        if self.pieces_left == 0 && (!self.is_held() || moment.now >= note.end()) {
            self.phase = Phase::Finished;
        }
    }

    fn take_piece(&mut self) {
        self.pieces_left -= 1;
        self.next_piece += self.step;
    }
}

fn piece_count(rule: PieceCount, steps: f64, step: Millis) -> u32 {
    let and_one = |count: f64| if count < 1.0 { 0 } else { (count as u32).saturating_add(1) };
    match rule {
        PieceCount::WholeAndOne => and_one(steps.floor()),
        PieceCount::Rounded => steps.round() as u32,
        PieceCount::RoundedAndOne => and_one(steps.round()),
        PieceCount::Begun if steps <= 0.75 => 0,
        PieceCount::Begun => (steps - Millis(10.0) / step).ceil() as u32,
    }
}

/// What it costs to drop a continuous hold with so much `left`, unless that is free.
fn drop_cost(left: Millis, rules: &Rules) -> Option<Effect> {
    match rules.holds {
        HoldRule::Continuous { dropped_per_second, grace, .. } if left > grace => {
            Some(Effect { score: dropped_per_second * left.seconds(), health: 0.0 })
        }
        _ => None,
    }
}
