//! A change over time, with the timing of Flixel's `FlxTween`.

use std::any::Any;
use std::rc::Rc;

use funkin_core::ease::Ease;
use funkin_core::time::Millis;

use super::{Callback, ROUNDING, TweenId};
use crate::scene::Scene;

/// A function of how far a tween is.
type OfProgress<T> = Rc<dyn Fn(&mut Scene, f64) -> T>;

/// A number that a tween can change: one of the scene's, or any field of a script's object.
pub trait Number {
    /// Its value, unless it no longer exists.
    fn get(&self, scene: &mut Scene) -> Option<f64>;

    /// Changes it.
    fn set(&self, scene: &mut Scene, value: f64);
}

/// What a tween does at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeat {
    /// It is removed.
    #[default]
    Once,
    /// It stays, paused, so that it can be started again.
    Persist,
    /// It starts again.
    Looping,
    /// It turns round.
    PingPong,
}

#[derive(Clone)]
enum Easing {
    Named(Ease),
    Custom(OfProgress<f64>),
}

#[derive(Clone)]
struct Change {
    number: Rc<dyn Number>,
    /// Read at the first update after the delay, unless it was given.
    from: Option<f64>,
    to: f64,
}

/// A change over time. It does nothing until [`Scene::start`] is given it.
#[derive(Clone)]
#[must_use = "it does nothing until it is started"]
pub struct Tween {
    /// The length of one run.
    pub duration: Millis,
    /// The wait before the first run.
    pub delay: Millis,
    /// The wait before each later run.
    pub loop_delay: Millis,
    /// What follows a run.
    pub repeat: Repeat,
    /// This run goes from the end to the start.
    pub backward: bool,
    /// It stands still.
    pub paused: bool,
    /// The time since this run's wait began.
    pub elapsed: Millis,
    /// Called when a run begins, after its wait.
    pub on_start: Option<Callback>,
    /// Called on each tick of a run but the last, before the numbers change.
    pub on_update: Option<Callback>,
    /// Called after each run.
    pub on_complete: Option<Callback>,
    /// The tweens that follow it, one after the other. Each is paused until its turn.
    pub chain: Vec<TweenId>,
    pub(super) subject: Option<Rc<dyn Any>>,
    pub(super) is_late: bool,
    pub(super) ignores_freeze: bool,
    easing: Easing,
    changes: Vec<Change>,
    apply: Option<OfProgress<()>>,
    share: f64,
    runs: u32,
    is_running: bool,
}

impl Tween {
    /// A linear tween of nothing yet.
    pub fn new(duration: Millis) -> Self {
        Self {
            duration,
            delay: Millis::ZERO,
            loop_delay: Millis::ZERO,
            repeat: Repeat::Once,
            backward: false,
            paused: false,
            elapsed: Millis::ZERO,
            on_start: None,
            on_update: None,
            on_complete: None,
            chain: Vec::new(),
            subject: None,
            is_late: false,
            ignores_freeze: false,
            easing: Easing::Named(Ease::Linear),
            changes: Vec::new(),
            apply: None,
            share: 0.0,
            runs: 0,
            is_running: false,
        }
    }

    /// Takes a number to a value, from wherever it is when the delay is over.
    pub fn to(mut self, number: impl Number + 'static, to: f64) -> Self {
        self.changes.push(Change { number: Rc::new(number), from: None, to });
        self
    }

    /// Takes a number from one value to another.
    pub fn between(mut self, number: impl Number + 'static, from: f64, to: f64) -> Self {
        self.changes.push(Change { number: Rc::new(number), from: Some(from), to });
        self
    }

    /// Has `apply` called with the eased share, from 0 to 1, for what is not a number, such as a colour.
    pub fn applying(self, apply: impl Fn(&mut Scene, f64) + 'static) -> Self {
        Self { apply: Some(Rc::new(apply)), ..self }
    }

    /// Sets its ease.
    pub fn ease(self, ease: Ease) -> Self {
        Self { easing: Easing::Named(ease), ..self }
    }

    /// Sets an ease that a script works out.
    pub fn ease_by(self, ease: impl Fn(&mut Scene, f64) -> f64 + 'static) -> Self {
        Self { easing: Easing::Custom(Rc::new(ease)), ..self }
    }

    /// Sets the wait before its first run.
    pub fn delay(self, delay: Millis) -> Self {
        Self { delay, ..self }
    }

    /// Sets what follows a run.
    pub fn repeat(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    /// Sets [`on_start`](Self#structfield.on_start).
    pub fn on_start(self, call: impl Fn(&mut Scene) + 'static) -> Self {
        Self { on_start: Some(Rc::new(call)), ..self }
    }

    /// Sets [`on_update`](Self#structfield.on_update).
    pub fn on_update(self, call: impl Fn(&mut Scene) + 'static) -> Self {
        Self { on_update: Some(Rc::new(call)), ..self }
    }

    /// Sets [`on_complete`](Self#structfield.on_complete).
    pub fn on_complete(self, call: impl Fn(&mut Scene) + 'static) -> Self {
        Self { on_complete: Some(Rc::new(call)), ..self }
    }

    /// Labels it, so that [`Scheduler::tweens_about`](super::Scheduler::tweens_about) finds it.
    pub fn about(self, subject: impl Any) -> Self {
        Self { subject: Some(Rc::new(subject)), ..self }
    }

    /// Has it run after the plugins' updates, and so have the last word. Others run before them, as in Flixel.
    pub fn late(self) -> Self {
        Self { is_late: true, ..self }
    }

    /// How far it has come, eased, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// How many runs it has finished.
    pub fn runs(&self) -> u32 {
        self.runs
    }

    /// The wait before this run.
    pub fn wait(&self) -> Millis {
        if self.runs == 0 { self.delay } else { self.loop_delay }
    }

    /// Starts this run again, with its wait.
    pub fn restart(&mut self) {
        (self.elapsed, self.paused, self.is_running) = (Millis::ZERO, false, false);
    }
}

/// Moves a tween on by a tick, and tells whether its run is over. Any call may cancel it.
pub(super) fn advance(scene: &mut Scene, id: TweenId) -> Option<bool> {
    let tick = scene.tick_length();
    let tween = scene.scheduler.tween_mut(id)?;
    let had_waited = tween.elapsed + ROUNDING >= tween.wait();
    tween.elapsed += tick;
    let time = tween.elapsed - tween.wait();
    let (is_over, backward) = (time + ROUNDING >= tween.duration, tween.backward);
    let (linear, easing, count) = (time / tween.duration, tween.easing.clone(), tween.changes.len());
    if time <= ROUNDING && !is_over {
        return Some(false);
    }
    // Flixel leaves the numbers alone in the tick in which the delay ends.
    let count = if had_waited || is_over { count } else { 0 };
    for index in 0..count {
        let change = scene.scheduler.tween(id)?.changes.get(index)?.clone();
        if change.from.is_none() {
            let from = change.number.get(scene);
            scene.scheduler.tween_mut(id)?.changes.get_mut(index)?.from = from;
        }
    }
    let eased = match easing {
        _ if is_over => 1.0,
        Easing::Named(ease) => ease.apply(linear as f32).into(),
        Easing::Custom(ease) => ease(scene, linear),
    };
    let share = if backward { 1.0 - eased } else { eased };

    let tween = scene.scheduler.tween_mut(id)?;
    tween.share = share;
    if !std::mem::replace(&mut tween.is_running, true)
        && let Some(call) = tween.on_start.clone()
    {
        call(scene);
    }
    if !is_over && let Some(call) = scene.scheduler.tween(id)?.on_update.clone() {
        call(scene);
    }
    for index in 0..count {
        let Change { number, from, to } = scene.scheduler.tween(id)?.changes.get(index)?.clone();
        if let Some(from) = from {
            number.set(scene, from * (1.0 - share) + to * share);
        }
    }
    if let Some(apply) = scene.scheduler.tween(id)?.apply.clone() {
        apply(scene, share);
    }
    Some(is_over)
}

/// Ends a run that is over.
pub(super) fn finish(scene: &mut Scene, id: TweenId) {
    let Some(tween) = scene.scheduler.tween_mut(id) else { return };
    tween.runs = tween.runs.saturating_add(1);
    if let Some(call) = tween.on_complete.clone() {
        call(scene);
    }
    let Some(tween) = scene.scheduler.tween_mut(id) else { return };
    match tween.repeat {
        Repeat::Once => scene.scheduler.cancel_tween(id),
        Repeat::Persist => {
            tween.paused = true;
            let chain = std::mem::take(&mut tween.chain);
            scene.scheduler.follow(chain);
        }
        Repeat::Looping | Repeat::PingPong => {
            tween.backward ^= tween.repeat == Repeat::PingPong;
            (tween.elapsed, tween.is_running) = (Millis::ZERO, false);
        }
    }
}
