//! What a character does about notes.

use std::borrow::Cow;

use funkin_core::model::Direction;
use funkin_core::text::shortenings;
use funkin_core::time::Millis;

use super::{Act, Character};

/// What a character shows for a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose<'a> {
    /// The note's direction.
    pub direction: Direction,
    /// The note was missed.
    pub missed: bool,
    /// Follows the animation's name, such as `-alt`.
    pub suffix: &'a str,
}

impl Pose<'_> {
    /// The name of its animation, such as `singUPmiss-alt`.
    pub fn name(&self) -> Cow<'static, str> {
        match (self.missed, self.suffix) {
            (false, "") => self.direction.pose().into(),
            (missed, suffix) => {
                format!("{}{}{suffix}", self.direction.pose(), if missed { "miss" } else { "" }).into()
            }
        }
    }
}

impl Character {
    /// Whether it shows a sing or miss pose.
    pub fn is_singing(&self) -> bool {
        self.sprite().animation().is_some_and(|name| name.starts_with("sing") && !name.ends_with("-end"))
    }

    /// The animation that shows a pose, and what it keeps the character doing.
    pub(super) fn animation_for(&self, pose: Pose<'_>) -> (Cow<'static, str>, Act) {
        if !pose.missed {
            return (pose.name(), Act::Free);
        }
        let tinted = !self.sprite().has_animation(&Pose { suffix: "", ..pose }.name());
        (Pose { missed: !tinted, ..pose }.name(), Act::Miss { tinted })
    }

    /// Starts to count how long it has held a pose.
    pub(super) fn hold(&mut self, pose: Pose<'_>) {
        self.hold_timer = Millis::ZERO;
        if self.def.manner.sits_on_speakers && !pose.missed {
            self.bopper.left_is_next = match pose.direction {
                Direction::Left => true,
                Direction::Right => false,
                Direction::Up | Direction::Down => !self.bopper.left_is_next,
            };
        }
    }

    /// The animation to start on each step of a hold, if there is one.
    pub(super) fn animation_while_held(&self, pose: Pose<'_>) -> Option<Cow<'static, str>> {
        if !self.def.manner.replays_while_held {
            return None;
        }
        let (name, animator) = (pose.name(), &self.sprite().animator);
        let sung = shortenings(&name).find_map(|name| animator.clip(name));
        let current = self.sprite().animation();
        match sung.and_then(|sung| animator.clip(sung.def.on_sustain.as_ref()?)) {
            Some(held) if current == Some(&held.def.name) || current == held.def.then.as_deref() => None,
            Some(held) => Some(held.def.name.clone().into()),
            None => Some(name),
        }
    }

    /// The numbers that follow `start` in its animations' names, such as 50 for `combo50`, in no order.
    pub fn numbered(&self, start: &str) -> impl Iterator<Item = u32> {
        self.sprite()
            .animations()
            .filter_map(move |animation| animation.name.strip_prefix(start)?.parse().ok())
    }

    pub(super) fn pose_is_over(&self, step: Millis) -> bool {
        let manner = &self.def.manner;
        let steps =
            manner.miss_time.filter(|_| matches!(self.act, Act::Miss { .. })).unwrap_or(manner.sing_time);
        self.is_singing() && self.hold_timer > step * steps.0 && !self.key_down
    }
}
