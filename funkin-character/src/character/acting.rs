//! Leaving the dance for an animation, and finding the way back.

use funkin_core::model::{AnimationDef, Role, Trigger, Variable};
use funkin_core::time::{Beats, Millis, STEPS_PER_BEAT};

use super::Character;
use crate::Play;

/// The animations with which a character dies. The second is FNF Battle Royale's.
const FALLS: [&str; 2] = ["firstDeath", "lose"];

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

impl Character {
    /// Plays an animation, as [`Bopper::play`](crate::Bopper::play) does. A missing one leaves
    /// the character as it was.
    pub fn play(&mut self, name: &str, play: Play) -> bool {
        self.play_as(name, play, Act::Free)
    }

    /// Plays an animation to its end, and then dances.
    pub fn perform(&mut self, name: &str, play: Play) -> bool {
        self.play_as(name, play, Act::Special)
    }

    /// Plays `hey`, or a girlfriend's `cheer`, for a time.
    pub fn cheer(&mut self, time: Millis) -> bool {
        let on_speakers = self.role == Some(Role::Girlfriend) || self.def.manner.sits_on_speakers;
        let names = if on_speakers { ["cheer", "hey"] } else { ["hey", "cheer"] };
        names.into_iter().any(|name| self.play_as(name, Play::RESTART, Act::Timed(time)))
    }

    /// Plays an animation for a chart's event. It is not danced over before its end.
    pub fn play_for_event(&mut self, name: &str, play: Play) -> bool {
        // V-Slice's characters wait anyway, and then stay on the last frame until the next beat.
        let act = if self.def.manner.finishes_before_dancing { Act::Free } else { Act::Special };
        self.play_as(name, play, act)
    }

    /// Whether it has an animation to die with.
    pub fn can_die(&self) -> bool {
        FALLS.iter().any(|name| self.sprite().has_animation(name))
    }

    /// Plays `firstDeath` or else `lose`, whatever it was doing, and dances no more.
    pub fn die(&mut self) -> bool {
        self.dead = true;
        self.bopper.let_go();
        self.set_performing(false);
        FALLS.iter().any(|name| self.play(name, Play::RESTART))
    }

    pub(super) fn play_as(&mut self, name: &str, play: Play, act: Act) -> bool {
        let played = self.bopper.play(name, play);
        if played {
            self.act = act;
        }
        played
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

    /// Dances now, whatever it was doing, unless it is dead or told not to.
    pub fn dance(&mut self) {
        if !self.dead && !self.debug && self.bopper.should_bop && self.bopper.dance(Play::CONTINUE) {
            self.act = Act::Free;
        }
    }

    pub(super) fn resume(&mut self) {
        self.act = Act::Free;
        self.dance();
    }

    /// Plays the animations whose tests pass on this step, and dances if it is time and it is
    /// free to. `value` gives the numbers that the tests watch.
    pub fn step_hit(&mut self, step: i64, value: impl Fn(Variable) -> f64) {
        if self.dead || self.debug {
            return;
        }
        let passes = |trigger: &Trigger| {
            let is_tested = step >= 0 && (trigger.every_step || step % STEPS_PER_BEAT == 0);
            is_tested && trigger.comparison.holds(value(trigger.variable))
        };
        let def = self.def.clone();
        for animation in def.animations.iter().filter(|it| it.trigger.as_ref().is_some_and(passes)) {
            self.play(&animation.name, Play::CONTINUE);
        }

        let every = Beats(self.bopper.dance_every.0 * f64::from(self.dance_slowness));
        if self.bopper.is_due(step, every) && !self.is_busy() {
            if def.manner.dances_by_parity {
                self.bopper.left_is_next = step.div_euclid(STEPS_PER_BEAT) % 2 != 0;
            }
            self.dance();
        }
    }

    fn is_busy(&self) -> bool {
        let is_dance = |name: &str| name.starts_with("idle") || name.starts_with("dance");
        let unfinished = !self.sprite().is_finished() && !self.sprite().animation().is_some_and(is_dance);
        self.is_singing() || self.is_performing() || unfinished && self.def.manner.finishes_before_dancing
    }

    /// Moves it on by one tick of `time`, at a tempo whose steps last `step`.
    pub fn update(&mut self, time: Millis, step: Millis) {
        self.bopper.update(time);
        if let Some(trail) = self.trail {
            self.samples.tick(trail, &self.bopper.sprite);
        }
        let Some(clip) = self.sprite().animator.current().filter(|_| !self.debug).cloned() else { return };
        self.hold_timer = if self.is_singing() { self.hold_timer + time } else { Millis::ZERO };
        if !self.dead {
            self.end_act_if_over(&clip.def, time, step);
        }
        if let Some(next) = &clip.def.then
            && self.sprite().is_finished()
            && self.sprite().animation() == Some(&clip.def.name)
        {
            if self.act == Act::Special {
                self.act = Act::Free;
            }
            self.bopper.play(next, Play::CONTINUE);
        }
    }

    fn end_act_if_over(&mut self, animation: &AnimationDef, time: Millis, step: Millis) {
        let (manner, finished) = (&self.def.manner, self.sprite().is_finished());
        let is_followed = animation.then.is_some() && !manner.dances_after_performing;
        let miss_plays_out = manner.miss_time.is_none() && !animation.looped;
        match self.act {
            Act::Timed(left) if left > time => self.act = Act::Timed(left - time),
            Act::Timed(_) => self.resume(),
            Act::Special if finished && !is_followed => self.resume(),
            Act::Special => {}
            Act::Miss { tinted: false } if miss_plays_out && finished => {
                self.resume();
                self.skip_dance();
            }
            Act::Miss { tinted: false } if miss_plays_out => {}
            _ if self.pose_is_over(step) => match &animation.on_release {
                Some(end) if self.perform(end, Play::CONTINUE) => {}
                _ => self.resume(),
            },
            _ => {}
        }
    }

    /// After a miss, Psych waits on the dance's last frame instead of bopping off the beat.
    fn skip_dance(&mut self) {
        if self.sprite().animator.current().is_some_and(|dance| !dance.def.looped) {
            self.sprite_mut().finish();
        }
    }
}
