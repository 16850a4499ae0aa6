//! The animations that keep a character from dancing, and when each of them ends.

use funkin_core::model::{AnimationDef, Until};
use funkin_core::time::{Beats, Millis, STEPS_PER_BEAT};

use super::Character;

/// The animations with which a character dies. The second is FNF Battle Royale's.
pub(super) const DEATH_ANIMATIONS: [&str; 2] = ["firstDeath", "lose"];

/// What keeps a character from dancing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    /// Nothing but the name of its animation.
    Free,
    /// A miss, which may be a tinted sing pose.
    Miss { tinted: bool },
    /// An animation after which it dances.
    Special,
    /// An animation that lasts for the time that is left.
    Timed(Millis),
}

/// What follows an act.
pub(super) enum Ending {
    Dance,
    /// The last frame of its dance.
    Wait,
    /// The animation that ends its pose, or else its dance.
    Release,
}

impl Character {
    /// Whether it has an animation to die with.
    pub fn can_die(&self) -> bool {
        DEATH_ANIMATIONS.iter().any(|name| self.sprite().has_animation(name))
    }

    /// Whether it waits for its animation to end before it dances again.
    pub fn is_performing(&self) -> bool {
        matches!(self.act, Act::Special | Act::Timed(_))
    }

    /// Makes it wait for its animation to end before it dances again, or not.
    pub fn set_performing(&mut self, performing: bool) {
        self.act = if performing { Act::Special } else { Act::Free };
    }

    /// Makes it keep its animation for a time, and then dance.
    pub fn perform_for(&mut self, time: Millis) {
        self.act = Act::Timed(time);
    }

    /// Keeps it from dancing over the animation that it plays. `step` is the length of a step.
    pub fn keep(&mut self, until: Until, step: Millis) {
        let is_followed = self.sprite().playing().is_some_and(|(def, _)| def.then.is_some());
        match until {
            Until::Finished if !is_followed => self.set_performing(true),
            Until::Finished | Until::Replaced => self.perform_for(Millis(f64::INFINITY)),
            Until::PoseIsOver => self.perform_for(step * self.def.manner.sing_time.0),
            Until::NextDance => self.set_performing(false),
        }
    }

    /// For how much longer it keeps an animation that was given a time.
    pub fn time_left(&self) -> Millis {
        if let Act::Timed(left) = self.act { left } else { Millis::ZERO }
    }

    /// Sets what follows the names of its dances. Unless its file says how often it dances, it
    /// takes twice as long over an idle as over a step to the left or right.
    pub fn set_idle_suffix(&mut self, suffix: &str) {
        let alternated = self.bopper.alternates();
        suffix.clone_into(&mut self.bopper.idle_suffix);
        if self.def.manner.dance_every.is_none() && self.bopper.alternates() != alternated {
            let beats = self.bopper.dance_every.0 * if alternated { 2.0 } else { 0.5 };
            self.bopper.dance_every = Beats(beats.max(1.0).round());
        }
    }

    /// Whether it dances on a step. If its dances go by the beat's number, this chooses the next.
    pub(super) fn prepare_dance(&mut self, step: i64) -> bool {
        let every = Beats(self.bopper.dance_every.0 * f64::from(self.dance_slowness));
        let dances = self.bopper.is_due(step, every) && !self.is_busy();
        if dances && self.def.manner.dances_by_parity {
            self.bopper.left_is_next = step.div_euclid(STEPS_PER_BEAT) % 2 != 0;
        }
        dances
    }

    /// Whether it is doing something that a dance must wait for.
    pub fn is_busy(&self) -> bool {
        let is_dance = |name: &str| name.starts_with("idle") || name.starts_with("dance");
        let unfinished = !self.sprite().is_finished() && !self.sprite().animation().is_some_and(is_dance);
        self.is_singing() || self.is_performing() || unfinished && self.def.manner.finishes_before_dancing
    }

    /// Counts a tick towards the end of what it is doing, and tells if that has come.
    pub(super) fn pass_time(
        &mut self,
        animation: &AnimationDef,
        time: Millis,
        step: Millis,
    ) -> Option<Ending> {
        self.hold_timer = if self.is_singing() { self.hold_timer + time } else { Millis::ZERO };
        let (manner, finished) = (&self.def.manner, self.sprite().is_finished());
        let is_followed = animation.then.is_some() && !manner.dances_after_performing;
        let miss_plays_out = manner.miss_time.is_none() && !animation.looped;
        match self.act {
            _ if self.dead => None,
            Act::Timed(left) if left > time => {
                self.act = Act::Timed(left - time);
                None
            }
            Act::Timed(_) => Some(Ending::Dance),
            Act::Special => (finished && !is_followed).then_some(Ending::Dance),
            Act::Miss { tinted: false } if miss_plays_out => finished.then_some(Ending::Wait),
            Act::Free | Act::Miss { .. } => self.pose_is_over(step).then_some(Ending::Release),
        }
    }

    /// After a miss, Psych waits on the dance's last frame instead of bopping off the beat.
    pub(super) fn skip_dance(&mut self) {
        if self.sprite().animator.current().is_some_and(|dance| !dance.def.looped) {
            self.sprite_mut().finish();
        }
    }
}
