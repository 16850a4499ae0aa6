//! Every tween and timer of a scene, whoever started it.

mod timer;
mod tween;

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use funkin_core::time::Millis;
use slotmap::SlotMap;

pub use self::timer::Timer;
pub use self::tween::{Number, Repeat, Tween};
use super::Scene;

/// Absorbs rounding, so that a time of whole ticks ends on its tick.
const ROUNDING: Millis = Millis(1e-3);

/// What a tween or a timer calls. It may start and cancel any, its own too.
pub type Callback = Rc<dyn Fn(&mut Scene)>;

slotmap::new_key_type! {
    /// A handle to a tween. It is harmless to use after the tween has ended.
    pub struct TweenId;
    /// A handle to a timer. It is harmless to use after the timer has ended.
    pub struct TimerId;
}

/// The running tweens and timers, each moved on once a tick in the order in which they were started.
///
/// While the song is frozen, only those that were started during a freeze go on.
#[derive(Default)]
pub struct Scheduler {
    tweens: SlotMap<TweenId, Tween>,
    timers: SlotMap<TimerId, Timer>,
    /// These two still list what was cancelled in this tick, so that a walk through them holds.
    tween_order: Vec<TweenId>,
    timer_order: Vec<TimerId>,
}

/// The tweens and timers that [`Scheduler::suspend`] has paused.
#[derive(Debug, Default)]
pub struct Suspended {
    tweens: Vec<TweenId>,
    timers: Vec<TimerId>,
}

impl fmt::Debug for Scheduler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scheduler({} tweens, {} timers)", self.tweens.len(), self.timers.len())
    }
}

impl Scheduler {
    /// How many tweens and timers there are.
    pub fn count(&self) -> usize {
        self.tweens.len() + self.timers.len()
    }

    /// A tween.
    pub fn tween(&self, id: TweenId) -> Option<&Tween> {
        self.tweens.get(id)
    }

    /// A tween, to pause or change.
    pub fn tween_mut(&mut self, id: TweenId) -> Option<&mut Tween> {
        self.tweens.get_mut(id)
    }

    /// The tweens that are [about](Tween::about) something of a type, the oldest first.
    pub fn tweens_about<T: Any>(&self) -> impl Iterator<Item = (TweenId, &T)> {
        self.tween_order
            .iter()
            .filter_map(|&id| Some((id, self.tweens.get(id)?.subject.as_ref()?.downcast_ref()?)))
    }

    /// Stops a tween where it is. Its chain goes on.
    pub fn cancel_tween(&mut self, id: TweenId) {
        if let Some(tween) = self.tweens.remove(id) {
            self.follow(tween.chain);
        }
    }

    fn follow(&mut self, chain: Vec<TweenId>) {
        let mut chain = chain.into_iter();
        while let Some(id) = chain.next() {
            if let Some(next) = self.tweens.get_mut(id) {
                next.restart();
                next.chain.extend(chain);
                return;
            }
        }
    }

    /// A timer.
    pub fn timer(&self, id: TimerId) -> Option<&Timer> {
        self.timers.get(id)
    }

    /// A timer, to pause or change.
    pub fn timer_mut(&mut self, id: TimerId) -> Option<&mut Timer> {
        self.timers.get_mut(id)
    }

    /// Stops a timer.
    pub fn cancel_timer(&mut self, id: TimerId) {
        self.timers.remove(id);
    }

    /// Pauses all that runs, for [`Scene::catch_up`].
    pub fn suspend(&mut self) -> Suspended {
        let mut suspended = Suspended::default();
        for (id, tween) in self.tweens.iter_mut().filter(|(_, tween)| !tween.paused) {
            tween.paused = true;
            suspended.tweens.push(id);
        }
        for (id, timer) in self.timers.iter_mut().filter(|(_, timer)| !timer.paused) {
            timer.paused = true;
            suspended.timers.push(id);
        }
        suspended
    }

    /// Stops every tween where it is, and every timer.
    pub fn clear(&mut self) {
        self.tweens.clear();
        self.timers.clear();
    }
}

impl Scene {
    /// Starts a tween.
    pub fn start(&mut self, mut tween: Tween) -> TweenId {
        tween.ignores_freeze = self.requests.freeze && !tween.is_late;
        let id = self.scheduler.tweens.insert(tween);
        self.scheduler.tween_order.push(id);
        id
    }

    /// Has `call` called after each of so many periods, or with 0 `loops` for ever.
    pub fn start_timer(
        &mut self,
        period: Millis,
        loops: u32,
        call: impl Fn(&mut Scene) + 'static,
    ) -> TimerId {
        let id = self.scheduler.timers.insert(Timer {
            period,
            loops,
            paused: false,
            elapsed: Millis::ZERO,
            elapsed_loops: 0,
            call: Rc::new(call),
            ignores_freeze: self.requests.freeze,
        });
        self.scheduler.timer_order.push(id);
        id
    }

    /// Lets what was suspended go on, and moves all tweens and timers on by so many ticks.
    pub fn catch_up(&mut self, suspended: Suspended, ticks: u32) {
        for id in suspended.tweens {
            if let Some(tween) = self.scheduler.tween_mut(id) {
                tween.paused = false;
            }
        }
        for id in suspended.timers {
            if let Some(timer) = self.scheduler.timer_mut(id) {
                timer.paused = false;
            }
        }
        for _ in 0..ticks {
            self.time += self.tick_length();
            self.run_timers();
            self.run_tweens(false);
            self.run_tweens(true);
        }
    }

    /// Takes a tween to the end of its run at once, with its calls.
    pub fn complete_tween(&mut self, id: TweenId) {
        let Some(own) = self.scheduler.tween_mut(id) else { return };
        own.elapsed = own.wait() + own.duration;
        if tween::advance(self, id) == Some(true) {
            tween::finish(self, id);
        }
    }

    /// Moves the tweens on that are [late](Tween::late), or else the others. As in Flixel, none hears
    /// of its end before all have moved.
    pub(super) fn run_tweens(&mut self, late: bool) {
        let Scheduler { tweens, tween_order, .. } = &mut self.scheduler;
        tween_order.retain(|&id| tweens.contains_key(id));
        let mut finished = Vec::new();
        for index in 0..tween_order.len() {
            let Some(&id) = self.scheduler.tween_order.get(index) else { break };
            let moves = |own: &Tween| {
                own.is_late == late && !own.paused && (own.ignores_freeze || !self.requests.freeze)
            };
            if self.scheduler.tween(id).is_some_and(moves) && tween::advance(self, id) == Some(true) {
                finished.push(id);
            }
        }
        for id in finished {
            tween::finish(self, id);
        }
    }

    pub(super) fn run_timers(&mut self) {
        let tick = self.tick_length();
        let Scheduler { timers, timer_order, .. } = &mut self.scheduler;
        timer_order.retain(|&id| timers.contains_key(id));
        let mut due = Vec::new();
        for &id in timer_order.iter() {
            let timer = &mut timers[id];
            if !timer.paused && (timer.ignores_freeze || !self.requests.freeze) && timer.advance(tick) {
                due.push(id);
            }
        }
        for id in due {
            let Some(call) = self.scheduler.timer(id).map(|timer| timer.call.clone()) else { continue };
            call(self);
            if self.scheduler.timer(id).is_some_and(Timer::is_finished) {
                self.scheduler.cancel_timer(id);
            }
        }
    }
}
