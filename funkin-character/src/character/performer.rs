//! What a character does, written once for a character on its own and for one in a scene.

use funkin_core::model::{Direction, Role, Variable};
use funkin_core::time::{Millis, STEPS_PER_BEAT};

use super::acting::{Act, DEATH_ANIMATIONS, Ending};
use super::{Character, Pose};
use crate::{Bopper, Play};

/// Drives a character, or a prop that only dances.
///
/// A [`Character`] is its own performer. A scene lends one that passes [`play_animation`](Self::play_animation),
/// [`dance`](Self::dance) and [`sing_pose`](Self::sing_pose) to plugins and scripts, and every other
/// method goes through those three. Since a script may remove the character in the middle of a call, it
/// is asked for anew at each step.
pub trait Performer {
    /// Its dancing and its sprite.
    fn bopper(&mut self) -> Option<&mut Bopper>;

    /// The character, if it is one.
    fn character(&mut self) -> Option<&mut Character>;

    /// Starts an animation, as [`Bopper::play`] does. Every animation comes through here.
    fn play_animation(&mut self, name: &str, play: Play) -> bool {
        self.bopper().is_some_and(|bopper| bopper.play(name, play))
    }

    /// Dances now, whatever it was doing.
    fn dance(&mut self) {
        self.dance_as_usual();
    }

    /// Shows a pose for a note.
    fn sing_pose(&mut self, pose: Pose<'_>) {
        self.sing_as_usual(pose);
    }

    /// Moves its sprite and its animation on.
    fn advance(&mut self, time: Millis) {
        if let Some(bopper) = self.bopper() {
            bopper.update(time);
        }
    }

    /// What [`dance`](Self::dance) does by default. A prop starts its dance anew; a character lets a
    /// running one go on, and does not dance if it is dead or told not to.
    fn dance_as_usual(&mut self) {
        let play = match self.character() {
            Some(character) if character.dead || character.debug || !character.bopper.should_bop => return,
            Some(_) => Play::CONTINUE,
            None => Play::RESTART,
        };
        let Some(name) = self.bopper().map(|bopper| bopper.next_dance()) else { return };
        let played = play_as(self, &name, play, Act::Free);
        if let Some(bopper) = self.bopper() {
            bopper.advance_dance(played);
        }
    }

    /// What [`sing_pose`](Self::sing_pose) does by default. Without a pose for a miss, it shows the
    /// sing pose in a dark tint.
    fn sing_as_usual(&mut self, pose: Pose<'_>) {
        let Some((name, act)) = self.character().map(|character| character.animation_for(pose)) else {
            return;
        };
        play_as(self, &name, Play::RESTART, act);
        if let Some(character) = self.character() {
            character.hold(pose);
        }
    }

    /// Plays an animation. A missing one leaves it as it was.
    fn play(&mut self, name: &str, play: Play) -> bool {
        play_as(self, name, play, Act::Free)
    }

    /// Plays an animation to its end, and then dances.
    fn perform(&mut self, name: &str, play: Play) -> bool {
        play_as(self, name, play, Act::Special)
    }

    /// Plays an animation for a chart's event. It is not danced over before its end.
    fn play_for_event(&mut self, name: &str, play: Play) -> bool {
        // V-Slice's characters wait anyway, and then stay on the last frame until the next beat.
        let waits = self.character().is_some_and(|character| character.def.manner.finishes_before_dancing);
        play_as(self, name, play, if waits { Act::Free } else { Act::Special })
    }

    /// Plays `hey`, or a girlfriend's `cheer`, for a time.
    fn cheer(&mut self, time: Millis) -> bool {
        let on_speakers = self.character().is_some_and(|character| {
            character.role == Some(Role::Girlfriend) || character.def.manner.sits_on_speakers
        });
        let names = if on_speakers { ["cheer", "hey"] } else { ["hey", "cheer"] };
        names.into_iter().any(|name| play_as(self, name, Play::RESTART, Act::Timed(time)))
    }

    /// Plays `firstDeath` or else `lose`, whatever it was doing, and dances no more.
    fn die(&mut self) -> bool {
        let Some(character) = self.character() else { return false };
        character.dead = true;
        character.bopper.interrupt();
        character.set_performing(false);
        DEATH_ANIMATIONS.iter().any(|name| self.play(name, Play::RESTART))
    }

    /// Sings a note. `suffix` follows the pose's name, such as `-alt`.
    fn sing(&mut self, direction: Direction, suffix: &str) {
        self.sing_pose(Pose { direction, missed: false, suffix });
    }

    /// Misses a note.
    fn miss(&mut self, direction: Direction, suffix: &str) {
        self.sing_pose(Pose { direction, missed: true, suffix });
    }

    /// Holds a note for another step.
    fn sustain(&mut self, direction: Direction, suffix: &str) {
        let Some(character) = self.character() else { return };
        character.hold_timer = Millis::ZERO;
        if let Some(name) = character.animation_while_held(Pose { direction, missed: false, suffix }) {
            self.play(&name, Play::RESTART);
        }
    }

    /// Plays `comboN` for a combo that has just reached N, if it has that animation.
    fn greet_combo(&mut self, combo: u32) -> bool {
        let exact = self.character().and_then(|own| own.numbered("combo").find(|&count| count == combo));
        exact.is_some_and(|count| react(self, &format!("combo{count}")))
    }

    /// Plays the `dropN` with the highest N that a lost combo had reached, if it has any.
    fn mourn_combo(&mut self, lost: u32) -> bool {
        let highest =
            self.character().and_then(|own| own.numbered("drop").filter(|&count| count <= lost).max());
        highest.is_some_and(|count| react(self, &format!("drop{count}")))
    }

    /// Plays the animations whose tests pass on this step, and dances if it is time and it is
    /// free to. `value` gives the numbers that the tests watch.
    fn step_hit(&mut self, step: i64, value: &dyn Fn(Variable) -> f64) {
        let Some(def) = self.character().filter(|own| !own.dead && !own.debug).map(|own| own.def.clone())
        else {
            if self.character().is_none()
                && self.bopper().is_some_and(|own| own.is_due(step, own.dance_every))
            {
                self.dance();
            }
            return;
        };
        for animation in &def.animations {
            if let Some(trigger) = &animation.trigger
                && step >= 0
                && (trigger.every_step || step % STEPS_PER_BEAT == 0)
                && trigger.comparison.holds(value(trigger.variable))
            {
                self.play(&animation.name, Play::CONTINUE);
            }
        }
        if self.character().is_some_and(|character| character.prepare_dance(step)) {
            self.dance();
        }
    }

    /// Moves it on by one tick of `time`, at a tempo whose steps last `step`.
    fn update(&mut self, time: Millis, step: Millis) {
        self.advance(time);
        let Some(character) = self.character() else { return };
        if let Some(trail) = character.trail {
            character.samples.tick(trail, &character.bopper.sprite);
        }
        let Some(clip) = character.sprite().animator.current().filter(|_| !character.debug).cloned() else {
            return;
        };
        match character.pass_time(&clip.def, time, step) {
            None => {}
            Some(Ending::Dance) => resume(self),
            Some(Ending::Wait) => {
                resume(self);
                if let Some(character) = self.character() {
                    character.skip_dance();
                }
            }
            Some(Ending::Release) => {
                let has_ending =
                    clip.def.on_release.as_ref().is_some_and(|end| self.perform(end, Play::CONTINUE));
                if !has_ending {
                    resume(self);
                }
            }
        }
        if let Some(next) = &clip.def.then
            && let Some(character) = self.character()
            && character.sprite().is_finished()
            && character.sprite().animation() == Some(&clip.def.name)
        {
            if character.act == Act::Special {
                character.act = Act::Free;
            }
            self.play_animation(next, Play::CONTINUE);
        }
    }
}

impl Performer for Character {
    fn bopper(&mut self) -> Option<&mut Bopper> {
        Some(&mut self.bopper)
    }

    fn character(&mut self) -> Option<&mut Character> {
        Some(self)
    }
}

/// The calls that every song makes, which need no import of [`Performer`].
impl Character {
    /// See [`Performer::sing`].
    pub fn sing(&mut self, direction: Direction, suffix: &str) {
        Performer::sing(self, direction, suffix);
    }

    /// See [`Performer::miss`].
    pub fn miss(&mut self, direction: Direction, suffix: &str) {
        Performer::miss(self, direction, suffix);
    }

    /// See [`Performer::step_hit`].
    pub fn step_hit(&mut self, step: i64, value: impl Fn(Variable) -> f64) {
        Performer::step_hit(self, step, &value);
    }

    /// See [`Performer::update`].
    pub fn update(&mut self, time: Millis, step: Millis) {
        Performer::update(self, time, step);
    }
}

fn play_as(performer: &mut (impl Performer + ?Sized), name: &str, play: Play, act: Act) -> bool {
    let played = performer.play_animation(name, play);
    if played && let Some(character) = performer.character() {
        character.act = act;
    }
    played
}

pub(super) fn resume(performer: &mut (impl Performer + ?Sized)) {
    if let Some(character) = performer.character() {
        character.act = Act::Free;
    }
    performer.dance();
}

fn react(performer: &mut (impl Performer + ?Sized), name: &str) -> bool {
    let played = performer.perform(name, Play::RESTART);
    if played && let Some(bopper) = performer.bopper() {
        bopper.lock();
    }
    played
}
