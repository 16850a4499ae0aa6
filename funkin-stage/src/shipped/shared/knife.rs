//! The speaker's rider, who gets ready to pounce when the player is nearly out of health.

use std::ops::RangeInclusive;

use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::model::Role;

use super::SceneProps;
use super::speaker::rider;
use crate::Scene;

/// In Psych this belongs to one stage, whoever sits there.
const HOME: &str = "phillyStreets";
const LOW_HEALTH: f64 = 0.5;
/// From here her dance to the left runs on into raising the knife.
const LAST_DANCE_FRAME: usize = 14;
const BLINK_GAPS: RangeInclusive<i32> = 3..=7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// She is not here.
    #[default]
    Absent,
    Dancing,
    EndingDance,
    Raising,
    Ready,
    Lowering,
}

#[derive(Debug, Default)]
pub(in crate::shipped) struct Knife {
    state: State,
    beats_to_blink: i32,
}

impl Plugin<Scene> for Knife {
    fn can_retry(&self) -> bool {
        true
    }

    fn create_post(&mut self, scene: &mut Scene) {
        if (scene.stage.is(HOME) || rider(scene).is_some()) && scene.can_play(Role::Girlfriend, "raiseKnife")
        {
            *self = Self { state: State::Dancing, beats_to_blink: *BLINK_GAPS.start() };
            scene.expect_any_animation();
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let is_low = scene.score.health <= LOW_HEALTH;
        let Some(girlfriend) = scene.character_mut(Role::Girlfriend) else { return };
        let sprite = girlfriend.sprite();
        let is_finished = sprite.is_finished();
        let ends_dance = sprite.animation() == Some("danceLeft") && sprite.frame_index() >= LAST_DANCE_FRAME;
        self.state = match self.state {
            State::Dancing if is_low => State::EndingDance,
            State::EndingDance if !is_low => State::Dancing,
            State::EndingDance if is_finished || ends_dance => {
                girlfriend.bopper.left_is_next = true;
                scene.actor_in(Role::Girlfriend).play("raiseKnife", Play::CONTINUE);
                State::Raising
            }
            State::Raising if is_finished => State::Ready,
            State::Ready if !is_low => {
                scene.actor_in(Role::Girlfriend).play("lowerKnife", Play::CONTINUE);
                State::Lowering
            }
            State::Lowering if is_finished => State::Dancing,
            _ => return,
        };
        if let Some(girlfriend) = scene.character_mut(Role::Girlfriend) {
            girlfriend.bopper.should_bop = self.state == State::Dancing;
        }
    }

    fn beat_hit(&mut self, scene: &mut Scene, _: i64) {
        if self.state != State::Ready {
            return;
        }
        self.beats_to_blink -= 1;
        if self.beats_to_blink < 0 {
            self.beats_to_blink = scene.random.whole(BLINK_GAPS);
            scene.actor_in(Role::Girlfriend).play("idleKnife", Play::CONTINUE);
        }
    }
}
