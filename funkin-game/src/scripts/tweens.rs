//! Tweens of any property, and timers.

use funkin_core::color::Color;
use funkin_core::ease::Ease;
use funkin_core::time::{Millis, TICK};

use super::object;
use super::value::{Value, color_number};
use super::world::World;

/// Absorbs rounding, so that a time of whole ticks ends on its tick.
const ROUNDING: Millis = Millis(1e-3);

/// A callback that has come due, with its arguments.
pub(super) type Due = (String, Vec<Value>);

#[derive(Clone, Copy)]
pub(super) enum Change {
    Number(f64, f64),
    Color(Color, Color),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Repeat {
    #[default]
    Once,
    Backward,
    Looping,
    PingPong,
}

#[derive(Default)]
pub(super) struct Tween {
    pub(super) tag: String,
    /// What the script called its object.
    pub(super) target: String,
    /// By whole paths.
    pub(super) changes: Vec<(String, Change)>,
    pub(super) duration: Millis,
    pub(super) ease: Ease,
    pub(super) repeat: Repeat,
    pub(super) loop_delay: Millis,
    /// Negative while it waits.
    pub(super) elapsed: Millis,
    pub(super) on_start: Option<String>,
    pub(super) on_update: Option<String>,
    pub(super) on_complete: Option<String>,
    pub(super) laps: u32,
    /// It was started while the song stood still, and so goes on then.
    pub(super) ignores_freeze: bool,
}

impl Tween {
    /// It runs to its end, but a later sprite of the same tag is not its object.
    pub(super) fn let_go_of(&mut self, tag: &str) {
        if self.target.split('.').next() == Some(tag) {
            self.changes.clear();
        }
    }

    /// Tells whether it goes on.
    fn advance(&mut self, world: &mut World, due: &mut Vec<Due>) -> bool {
        self.elapsed += TICK;
        if self.elapsed <= Millis::ZERO {
            return true;
        }
        let is_over = self.elapsed + ROUNDING >= self.duration;
        let done = if is_over { 1.0 } else { self.ease.apply((self.elapsed / self.duration) as f32) };
        let is_backward =
            self.repeat == Repeat::Backward || self.repeat == Repeat::PingPong && self.laps % 2 == 1;
        let share = if is_backward { 1.0 - done } else { done };
        for (path, change) in &self.changes {
            let value = match *change {
                Change::Number(from, to) => (from + (to - from) * f64::from(share)).into(),
                Change::Color(from, to) => color_number(from.lerp(to, share)),
            };
            object::set(world, path, &value);
        }
        let callbacks = [
            self.on_start.take(),
            self.on_update.clone(),
            is_over.then(|| self.on_complete.clone()).flatten(),
        ];
        due.extend(
            callbacks
                .into_iter()
                .flatten()
                .map(|name| (name, vec![self.tag.as_str().into(), self.target.as_str().into()])),
        );
        if is_over {
            (self.elapsed, self.laps) = (-self.loop_delay, self.laps.wrapping_add(1));
        }
        !is_over || matches!(self.repeat, Repeat::Looping | Repeat::PingPong)
    }
}

pub(super) struct Timer {
    pub(super) period: Millis,
    /// 0 is for ever.
    pub(super) loops: i64,
    pub(super) elapsed: Millis,
    pub(super) laps: i64,
    pub(super) ignores_freeze: bool,
}

/// Moves tweens and timers on by a tick.
pub(super) fn advance(world: &mut World) -> Vec<Due> {
    let (mut due, is_frozen) = (Vec::new(), world.scene.requests.freeze);
    let mut tweens = std::mem::take(&mut world.state.tweens);
    tweens.retain_mut(|tween| is_frozen && !tween.ignores_freeze || tween.advance(world, &mut due));
    world.state.tweens = tweens;
    // What was wrong with an object has been said when its tween began.
    world.complaints.clear();
    world.state.timers.retain(|tag, timer| {
        timer.elapsed += if is_frozen && !timer.ignores_freeze { Millis::ZERO } else { TICK };
        if timer.elapsed + ROUNDING < timer.period {
            return true;
        }
        (timer.elapsed, timer.laps) = ((timer.elapsed - timer.period).min(TICK), timer.laps + 1);
        let left = timer.loops - timer.laps;
        due.push(("onTimerCompleted".to_owned(), vec![tag.as_str().into(), timer.loops.into(), left.into()]));
        timer.loops == 0 || left > 0
    });
    due
}
