//! What a character does about notes.

use std::borrow::Cow;

use funkin_core::model::Direction;
use funkin_core::text::shortenings;
use funkin_core::time::Millis;

use super::{Act, Character};
use crate::Play;

impl Character {
    /// Whether it shows a sing or miss pose.
    pub fn is_singing(&self) -> bool {
        self.sprite().animation().is_some_and(|name| name.starts_with("sing") && !name.ends_with("-end"))
    }

    /// Sings a note. `suffix` follows the pose's name, such as `-alt`.
    pub fn sing(&mut self, direction: Direction, suffix: &str) {
        self.play(&pose(direction, "", suffix), Play::RESTART);
        self.hold_timer = Millis::ZERO;
        if self.def.manner.sits_on_speakers {
            self.bopper.left_is_next = match direction {
                Direction::Left => true,
                Direction::Right => false,
                Direction::Up | Direction::Down => !self.bopper.left_is_next,
            };
        }
    }

    /// Holds a note for another step.
    pub fn sustain(&mut self, direction: Direction, suffix: &str) {
        self.hold_timer = Millis::ZERO;
        if !self.def.manner.replays_while_held {
            return;
        }
        let name = pose(direction, "", suffix);
        let animator = &self.sprite().animator;
        let sung = shortenings(&name).find_map(|name| animator.clip(name));
        let held = sung.and_then(|sung| animator.clip(sung.def.on_sustain.as_ref()?)).cloned();
        let current = self.sprite().animation();
        match held {
            Some(held) if current == Some(&held.def.name) || current == held.def.then.as_deref() => {}
            Some(held) => _ = self.play(&held.def.name, Play::RESTART),
            None => _ = self.play(&name, Play::RESTART),
        }
    }

    /// Misses a note. Without a pose for that, it shows the sing pose in a dark tint.
    pub fn miss(&mut self, direction: Direction, suffix: &str) {
        let tinted = !self.sprite().has_animation(&pose(direction, "miss", ""));
        let name = pose(direction, if tinted { "" } else { "miss" }, suffix);
        self.play_as(&name, Play::RESTART, Act::Miss { tinted });
        self.hold_timer = Millis::ZERO;
    }

    /// The numbers that follow `start` in its animations' names, such as 50 for `combo50`, in no order.
    pub fn numbered(&self, start: &str) -> impl Iterator<Item = u32> {
        self.sprite()
            .animations()
            .filter_map(move |animation| animation.name.strip_prefix(start)?.parse().ok())
    }

    /// Greets a combo that has just reached N with `comboN`, if it has that.
    pub fn greet_combo(&mut self, combo: u32) -> bool {
        let exact = self.numbered("combo").find(|&count| count == combo);
        exact.is_some_and(|count| self.react(&format!("combo{count}")))
    }

    /// Mourns a lost combo with the highest `dropN` that it had reached, if it has any.
    pub fn mourn_combo(&mut self, lost: u32) -> bool {
        let highest = self.numbered("drop").filter(|&count| count <= lost).max();
        highest.is_some_and(|count| self.react(&format!("drop{count}")))
    }

    fn react(&mut self, name: &str) -> bool {
        let played = self.perform(name, Play::RESTART);
        if played {
            self.bopper.lock();
        }
        played
    }

    pub(super) fn pose_is_over(&self, step: Millis) -> bool {
        let manner = &self.def.manner;
        let steps =
            manner.miss_time.filter(|_| matches!(self.act, Act::Miss { .. })).unwrap_or(manner.sing_time);
        self.is_singing() && self.hold_timer > step * steps.0 && !self.key_down
    }
}

fn pose(direction: Direction, miss: &str, suffix: &str) -> Cow<'static, str> {
    if miss.is_empty() && suffix.is_empty() {
        direction.pose().into()
    } else {
        format!("{}{miss}{suffix}", direction.pose()).into()
    }
}
