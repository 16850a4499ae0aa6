//! Dancing, singing and playing animations, with plugins and overrides having their say.

use std::fmt;
use std::rc::Rc;

use funkin_character::{Bopper, Character, Performer, Play, Pose};
use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_core::{AnimationRequest, Flow, SpriteId};

use super::Scene;

/// A sprite's own ways, as a subclass has them. Each method does the usual unless it is replaced.
///
/// ```
/// use funkin_character::{Performer, Play};
/// use funkin_stage::{Actor, Overrides};
///
/// /// Too tired to dance while losing.
/// struct Weary;
///
/// impl Overrides for Weary {
///     fn dance(&self, actor: &mut Actor<'_>) {
///         if actor.scene.score.health > 0.4 || !actor.play("tired", Play::CONTINUE) {
///             actor.dance_as_usual();
///         }
///     }
/// }
/// ```
pub trait Overrides {
    /// It is time to dance.
    fn dance(&self, actor: &mut Actor<'_>) {
        actor.dance_as_usual();
    }

    /// A note was hit or missed.
    fn sing(&self, actor: &mut Actor<'_>, pose: Pose<'_>) {
        actor.sing_as_usual(pose);
    }

    /// An animation is asked for, and no plugin has vetoed it. Tells whether anything played.
    fn play_animation(&self, actor: &mut Actor<'_>, name: &str, play: Play) -> bool {
        actor.play_as_usual(name, play)
    }
}

impl fmt::Debug for dyn Overrides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Overrides")
    }
}

/// A sprite of a scene as a [`Performer`]. If the sprite does not exist, nothing happens.
#[derive(Debug)]
pub struct Actor<'a> {
    /// The scene.
    pub scene: &'a mut Scene,
    /// The sprite.
    pub id: SpriteId,
}

impl Scene {
    /// A sprite, to have it dance, sing or play an animation.
    pub fn actor(&mut self, id: SpriteId) -> Actor<'_> {
        Actor { scene: self, id }
    }

    /// The same for whoever has a role.
    pub fn actor_in(&mut self, role: Role) -> Actor<'_> {
        self.actor(self.sprites.of_role(role))
    }
}

impl Actor<'_> {
    fn overrides(&self) -> Option<Rc<dyn Overrides>> {
        self.scene.sprites.get(self.id)?.overrides.clone()
    }

    /// The frame that it shows and whether its animation has ended, if it signals these.
    fn watched_state(&self) -> Option<(usize, bool)> {
        let node = self.scene.sprites.get(self.id)?;
        let signals = node.signals_animation || node.character().is_some();
        signals.then(|| (node.sprite().frame_index(), node.sprite().is_finished()))
    }

    fn signal_frame(&mut self, frame: usize) {
        self.scene.plugins.clone().each(|plugin| plugin.animation_frame(self.scene, self.id, frame));
    }

    /// Starts an animation without asking plugins or its overrides.
    pub fn play_as_usual(&mut self, name: &str, play: Play) -> bool {
        let Some(node) = self.scene.sprites.get_mut(self.id) else { return false };
        let goes_on =
            !play.restart && node.sprite().animation() == Some(name) && !node.sprite().is_finished();
        let played = match node.bopper_mut() {
            Some(bopper) => bopper.play(name, play),
            None => node.sprite_mut().play(name, play),
        };
        if played
            && !goes_on
            && let Some((frame, _)) = self.watched_state()
        {
            self.signal_frame(frame);
        }
        played
    }
}

impl Performer for Actor<'_> {
    fn bopper(&mut self) -> Option<&mut Bopper> {
        self.scene.sprites.get_mut(self.id)?.bopper_mut()
    }

    fn character(&mut self) -> Option<&mut Character> {
        self.scene.sprites.get_mut(self.id)?.character_mut()
    }

    fn play_animation(&mut self, name: &str, play: Play) -> bool {
        if self.scene.sprites.get(self.id).is_none() {
            return false;
        }
        let Play { restart, reversed, frame, .. } = play;
        let mut request =
            AnimationRequest { sprite: self.id, name: name.to_owned(), restart, reversed, frame };
        if self.scene.plugins.clone().ask(|plugin| plugin.before_animation(self.scene, &mut request))
            == Flow::Veto
        {
            return false;
        }
        let (mut actor, play) =
            (self.scene.actor(request.sprite), Play::new(request.restart, request.reversed, request.frame));
        match actor.overrides() {
            Some(overrides) => overrides.play_animation(&mut actor, &request.name, play),
            None => actor.play_as_usual(&request.name, play),
        }
    }

    fn dance(&mut self) {
        match self.overrides() {
            Some(overrides) => overrides.dance(self),
            None => self.dance_as_usual(),
        }
    }

    fn sing_pose(&mut self, pose: Pose<'_>) {
        match self.overrides() {
            Some(overrides) => overrides.sing(self, pose),
            None => self.sing_as_usual(pose),
        }
    }

    fn advance(&mut self, time: Millis) {
        let before = self.watched_state();
        if let Some(node) = self.scene.sprites.get_mut(self.id) {
            node.update(time);
        }
        let Some(((old_frame, had_finished), (frame, has_finished))) = before.zip(self.watched_state())
        else {
            return;
        };
        if frame != old_frame {
            self.signal_frame(frame);
        }
        if has_finished && !had_finished {
            self.scene.plugins.clone().each(|plugin| plugin.animation_finished(self.scene, self.id));
        }
    }
}
