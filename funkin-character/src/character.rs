//! A bopper that sings.

use std::sync::Arc;

use funkin_assets::Frames;
use funkin_core::color::Color;
use funkin_core::diagnostic::Report;
use funkin_core::draw::{ColorMatrix, DrawList};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Casting, CharacterDef, Direction, Role, Slot, Trail, Trigger, Variable};
use funkin_core::time::{Beats, Millis, STEPS_PER_BEAT};

use crate::placement::place;
use crate::trail::Samples;
use crate::{Bopper, Play, Sprite, Viewpoint};

/// A sing pose stands in for a missing miss in this tint, as in FNF Battle Royale.
const MISS_TINT: Color = Color::rgb(0x330066);

/// What keeps a character from dancing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
    /// Nothing but the name of its animation.
    Free,
    /// A miss, which may be a tinted sing pose.
    Miss { tinted: bool },
    /// An animation after which it dances.
    Special,
    /// An animation that lasts for the time that is left.
    Timed(Millis),
}

/// A character of any dialect, standing on a slot.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Character {
    /// Its dancing, and its sprite.
    pub bopper: Bopper,
    /// Its id.
    pub id: String,
    /// Its role; none for a character that is just scenery, which no note makes sing.
    pub role: Option<Role>,
    /// Its file, as it applies in its role and on its stage.
    pub def: Arc<CharacterDef>,
    /// Added to its middle to give the point at which the camera aims.
    pub camera_offset: Vec2,
    /// The colour of its side of the health bar.
    pub bar_color: Option<Color>,
    /// Its trail.
    pub trail: Option<Trail>,
    /// How long it has been singing this pose.
    pub hold_timer: Millis,
    /// A key is down, so it does not stop singing.
    pub key_down: bool,
    /// Multiplies the time between its dances.
    pub dance_slowness: u32,
    /// It neither dances nor returns from its animations.
    pub dead: bool,
    /// It is being looked at in a tool: it does nothing of its own accord.
    pub debug: bool,
    /// From its position to its middle.
    middle: Vec2,
    act: Act,
    samples: Samples,
}

impl Character {
    /// Puts a character on a slot. `def` is what [`CharacterDef::cast`] made of it for `casting`,
    /// and `frames` are those of its sheets.
    pub fn new(
        id: &str,
        def: CharacterDef,
        frames: Frames,
        (casting, slot): (&Casting, &Slot),
        report: &Report,
    ) -> Self {
        let role = casting.role;
        let (sprite, middle) = place(&def, frames, role, slot, report);
        let mut character = Self {
            bopper: sprite.into(),
            id: id.to_owned(),
            role: Some(role),
            camera_offset: def.stances[role].camera + slot.camera,
            bar_color: def.stances[role].bar_color,
            trail: def.trail.filter(|_| role != Role::Girlfriend),
            hold_timer: Millis::ZERO,
            key_down: false,
            dance_slowness: 1,
            dead: false,
            debug: false,
            middle,
            act: Act::Free,
            samples: Samples::default(),
            def: Arc::new(def),
        };
        character.bopper.alternating = character.def.manner.alternates;
        character.set_idle_suffix("");
        character.bopper.left_is_next = false;
        character.bopper.dance(Play::RESTART);
        if let Some(name) = character.def.starting_animation.clone() {
            character.play(&name, Play::RESTART);
        }
        character
    }

    /// Its sprite.
    pub fn sprite(&self) -> &Sprite {
        &self.bopper.sprite
    }

    /// Its sprite, to change.
    pub fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.bopper.sprite
    }

    /// Its middle, which follows its position but not its animations' offsets.
    pub fn middle(&self) -> Vec2 {
        self.sprite().position + self.middle
    }

    /// The middle of the bottom edge of its box.
    pub fn feet(&self) -> Vec2 {
        self.sprite().position + self.sprite().size * Vec2::new(0.5, 1.0)
    }

    /// The point at which the camera aims.
    pub fn camera_focus(&self) -> Vec2 {
        self.middle() + self.camera_offset
    }

    /// Sets what follows the names of its dances, which may change how often it dances.
    pub fn set_idle_suffix(&mut self, suffix: &str) {
        suffix.clone_into(&mut self.bopper.idle_suffix);
        let by_style = Beats(if self.bopper.alternates() { 1.0 } else { 2.0 });
        self.bopper.dance_every = self.def.manner.dance_every.unwrap_or(by_style);
    }

    /// Whether it shows a sing or miss pose.
    pub fn is_singing(&self) -> bool {
        self.sprite().animation().is_some_and(|name| name.starts_with("sing") && !name.ends_with("-end"))
    }

    /// Whether it waits for its animation to end before it dances again.
    pub fn is_performing(&self) -> bool {
        matches!(self.act, Act::Special | Act::Timed(_))
    }

    /// Makes it wait for its animation to end before it dances again, or not.
    pub fn set_performing(&mut self, performing: bool) {
        self.begin(if performing { Act::Special } else { Act::Free });
    }

    fn begin(&mut self, act: Act) {
        const TINTED: Act = Act::Miss { tinted: true };
        if act == TINTED || self.act == TINTED {
            self.sprite_mut().recolor =
                if act == TINTED { ColorMatrix::tint(MISS_TINT) } else { ColorMatrix::IDENTITY };
        }
        self.act = act;
    }

    fn play_as(&mut self, name: &str, play: Play, act: Act) -> bool {
        let played = self.bopper.play(name, play);
        if played {
            self.begin(act);
        }
        played
    }

    /// Plays an animation, as [`Bopper::play`] does. A missing one leaves the character as it was.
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

    /// Sings a note. `suffix` follows the pose's name, such as `-alt`.
    pub fn sing(&mut self, direction: Direction, suffix: &str) {
        self.strike(&pose(direction, "", suffix), Play::RESTART);
        if self.def.manner.sits_on_speakers {
            self.bopper.left_is_next = match direction {
                Direction::Left => true,
                Direction::Right => false,
                Direction::Up | Direction::Down => !self.bopper.left_is_next,
            };
        }
    }

    fn strike(&mut self, pose: &str, play: Play) {
        self.play(pose, play);
        self.hold_timer = Millis::ZERO;
    }

    /// Holds a note for another step.
    pub fn sustain(&mut self, direction: Direction, suffix: &str) {
        self.hold_timer = Millis::ZERO;
        if !self.def.manner.replays_while_held {
            return;
        }
        let name = pose(direction, "", suffix);
        let own = self.sprite().animator.clip(&name).and_then(|clip| clip.def.on_sustain.clone());
        match own {
            Some(own) if self.sprite().animation() == Some(&own) => {}
            Some(own) => self.strike(&own, Play::RESTART),
            None => self.strike(&name, Play::RESTART),
        }
    }

    /// Misses a note.
    pub fn miss(&mut self, direction: Direction, suffix: &str) {
        let tinted = !self.sprite().has_animation(&pose(direction, "miss", ""));
        self.play_as(
            &pose(direction, if tinted { "" } else { "miss" }, suffix),
            Play::RESTART,
            Act::Miss { tinted },
        );
        self.hold_timer = Millis::ZERO;
    }

    /// The numbers that follow `start` in its animations' names, such as 50 for `combo50`, in no order.
    pub fn numbered(&self, start: &str) -> impl Iterator<Item = u32> {
        self.sprite()
            .animations()
            .filter_map(move |animation| animation.name.strip_prefix(start)?.parse().ok())
    }

    /// Dances now, whatever it was doing, unless it is dead or told not to.
    pub fn dance(&mut self) {
        if !self.dead && !self.debug && self.bopper.should_bop && self.bopper.dance(Play::CONTINUE) {
            self.begin(Act::Free);
        }
    }

    /// Plays the animations whose tests pass on this step, and dances if it is time and it is
    /// free to. `value` gives the numbers that the tests watch.
    pub fn step_hit(&mut self, step: i64, value: impl Fn(Variable) -> f64) {
        let def = self.def.clone();
        for animation in def.animations.iter().filter(|_| step >= 0) {
            let is_tested = |trigger: &&Trigger| trigger.every_step || step % STEPS_PER_BEAT == 0;
            if animation
                .trigger
                .as_ref()
                .filter(is_tested)
                .is_some_and(|trigger| trigger.comparison.holds(value(trigger.variable)))
            {
                self.play(&animation.name, Play::CONTINUE);
            }
        }

        let is_dance = |name: &str| name.starts_with("idle") || name.starts_with("dance");
        let unfinished = !self.sprite().is_finished() && !self.sprite().animation().is_some_and(is_dance);
        let busy =
            self.is_singing() || self.is_performing() || unfinished && def.manner.finishes_before_dancing;
        let every = Beats(self.bopper.dance_every.0 * f64::from(self.dance_slowness));
        if !busy && self.bopper.is_due(step, every) {
            if def.manner.dances_by_parity {
                self.bopper.left_is_next = step.div_euclid(STEPS_PER_BEAT) % 2 != 0;
            }
            self.dance();
        }
    }

    /// Moves it on by one tick of `time`, at a tempo whose steps last `step`.
    pub fn update(&mut self, time: Millis, step: Millis) {
        self.bopper.update(time);
        if let Some(trail) = self.trail {
            self.samples.tick(trail, &self.bopper.sprite);
        }
        if self.debug {
            return;
        }
        self.hold_timer = if self.is_singing() { self.hold_timer + time } else { Millis::ZERO };
        let Some(clip) = self.sprite().animator.current().cloned() else { return };
        let finished = self.sprite().is_finished();
        match self.act {
            Act::Timed(left) if left > time => self.act = Act::Timed(left - time),
            Act::Timed(_) => self.resume(),
            Act::Special
                if finished && !(self.def.manner.finishes_before_dancing && clip.def.then.is_some()) =>
            {
                self.resume()
            }
            Act::Miss { tinted: false } if self.def.manner.miss_time.is_none() && !clip.def.looped => {
                if finished {
                    self.resume();
                    // The dance is not replayed from its start in the middle of a beat.
                    self.sprite_mut().finish();
                }
            }
            _ if self.is_singing() && self.pose_is_over(step) => match &clip.def.on_release {
                Some(end) if self.perform(end, Play::CONTINUE) => {}
                _ => self.resume(),
            },
            _ => {}
        }
        if self.sprite().is_finished()
            && self.sprite().animation() == Some(&clip.def.name)
            && let Some(next) = &clip.def.then
        {
            let act = if self.act == Act::Special { Act::Free } else { self.act };
            self.play_as(next, Play::CONTINUE, act);
        }
    }

    fn pose_is_over(&self, step: Millis) -> bool {
        let manner = &self.def.manner;
        let steps =
            manner.miss_time.filter(|_| matches!(self.act, Act::Miss { .. })).unwrap_or(manner.sing_time);
        self.hold_timer > step * steps.0 && !self.key_down
    }

    fn resume(&mut self) {
        self.begin(Act::Free);
        self.dance();
    }

    /// Draws it, with its trail behind it.
    pub fn draw(&self, viewpoint: &Viewpoint, list: &mut DrawList) {
        if self.sprite().visible && self.trail.is_some() {
            self.samples.draw(viewpoint, list);
        }
        self.sprite().draw(viewpoint, list);
    }
}

fn pose(direction: Direction, miss: &str, suffix: &str) -> std::borrow::Cow<'static, str> {
    if miss.is_empty() && suffix.is_empty() {
        direction.pose().into()
    } else {
        format!("{}{miss}{suffix}", direction.pose()).into()
    }
}
