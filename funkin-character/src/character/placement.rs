//! Where a character of any dialect stands on a slot of any dialect, and where the camera aims.

use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Anchor, AnimationDef, CharacterDef, Role, Slot};

use super::Character;
use crate::animator::Clip;
use crate::{Bopper, Play, Sprite};

/// The point of a box on which it stands.
const FEET: Vec2 = vec2(0.5, 1.0);
/// A figure is framed while its middle lies within this share of the view.
const FRAMED: f32 = 0.9;

impl Character {
    /// The top-left corner of its box, which no animation moves.
    pub fn corner(&self) -> Vec2 {
        self.sprite().position
    }

    /// From its corner to its feet.
    pub fn origin(&self) -> Vec2 {
        self.sprite().size * FEET
    }

    /// The middle of the bottom edge of its box.
    pub fn feet(&self) -> Vec2 {
        self.corner() + self.origin()
    }

    /// Its middle, which follows its position but not its animations' offsets.
    pub fn middle(&self) -> Vec2 {
        self.corner() + self.middle
    }

    /// The point at which the camera aims.
    pub fn camera_focus(&self) -> Vec2 {
        self.middle() + self.camera_offset
    }

    /// The point at which the camera aims once it has died.
    pub fn death_focus(&self) -> Vec2 {
        // A box that is placed by its corner is that of any frame, and says little of the figure.
        let is_measured = matches!(self.def.anchor, Anchor::Feet { .. });
        (if is_measured { self.middle() } else { self.sprite().bounds().center() }) + self.def.death.camera
    }

    /// Makes sure that it can be seen in a `view` of so many world pixels around its focus.
    ///
    /// A file's camera offset is tuned to one role, and can lead far away in another. If it does,
    /// the camera aims at the figure as it is drawn instead, plus `slot_offset`.
    pub fn keep_in_view(&mut self, view: Vec2, slot_offset: Vec2) {
        let (figure, reach) = (self.sprite().bounds().center(), view / 2.0 * FRAMED);
        if (figure - self.camera_focus()).abs().cmpgt(reach).any() {
            self.camera_offset = figure + slot_offset.min(reach / 2.0).max(-reach / 2.0) - self.middle();
        }
    }
}

/// Puts a bopper on a slot, and returns the offset from its position to its middle.
pub(super) fn place(bopper: &mut Bopper, def: &CharacterDef, role: Role, slot: &Slot) -> Vec2 {
    let stance = def.stances[role];
    let dance = bopper.next_dance();
    let sprite = &mut bopper.sprite;
    if stance.swaps_left_and_right {
        swap_frames(sprite, "singLEFT", "singRIGHT");
        swap_frames(sprite, "singLEFTmiss", "singRIGHTmiss");
    }
    sprite.offset_rule = def.offset_rule;
    sprite.flip_x = stance.flip_x;
    sprite.smooth = def.smooth;
    sprite.scroll = slot.scroll;
    sprite.alpha = slot.alpha;
    sprite.angle = slot.angle;
    sprite.skew = slot.skew;
    sprite.zoom_factor = slot.zoom_factor;

    let dance_offset = |sprite: &Sprite| sprite.animator.clip(&dance).and_then(|clip| clip.def.offset);
    let middle = match def.anchor {
        Anchor::Feet { focus_ignores_slot_scale, offsets_from_dance } => {
            if let Some(dance_offset) = dance_offset(sprite).filter(|_| offsets_from_dance) {
                map_offsets(sprite, |offset| offset - dance_offset);
            }
            sprite.play(&dance, Play::RESTART);
            sprite.resize(Vec2::splat(def.scale * slot.scale));
            sprite.align(FEET, slot.feet + stance.position);
            sprite.frame().size() / 2.0 * if focus_ignores_slot_scale { def.scale } else { sprite.scale.x }
        }
        Anchor::Middle { focus_on_corner } => {
            sprite.resize(Vec2::splat(def.scale * slot.scale));
            sprite.position = slot.corner(role) + stance.position;
            map_offsets(sprite, |offset| offset * slot.scale);
            if focus_on_corner { Vec2::ZERO } else { sprite.origin }
        }
        anchor => {
            let width = sprite.size.x;
            let whole_width = anchor == Anchor::Corner { whole_width: true } && width > 0.0;
            let scale = if whole_width { (width * def.scale).trunc() / width } else { def.scale };
            sprite.resize(Vec2::splat(scale * slot.scale));
            // A slot's scale works about its feet, on everything that was measured without it.
            sprite.position = slot.feet + (slot.corner(role) + stance.position - slot.feet) * slot.scale;
            let origin = sprite.origin;
            map_offsets(sprite, |offset| offset * slot.scale + origin * (1.0 - slot.scale));
            sprite.size / 2.0
        }
    };
    if slot.stretch != Vec2::ONE {
        sprite.scale *= slot.stretch;
        if matches!(def.anchor, Anchor::Middle { .. }) {
            map_offsets(sprite, |offset| offset * slot.stretch);
        }
    }
    sprite.undeclared_offset = dance_offset(sprite);
    middle
}

fn map_offsets(sprite: &mut Sprite, map: impl Fn(Vec2) -> Vec2) {
    for Clip { mut def, frames, .. } in sprite.animator.clips().cloned().collect::<Vec<_>>() {
        def.offset = Some(map(def.offset.unwrap_or_default()));
        sprite.animator.add(Clip { def, frames, shift: Vec2::ZERO });
    }
}

/// Offsets and frame rates stay under their names.
fn swap_frames(sprite: &mut Sprite, first: &str, second: &str) {
    let (Some(first), Some(second)) =
        (sprite.animator.clip(first).cloned(), sprite.animator.clip(second).cloned())
    else {
        return;
    };
    for (name, art) in [(&first, &second), (&second, &first)] {
        let mut def = AnimationDef::clone(&name.def);
        def.frames = art.def.frames.clone();
        sprite.animator.add(Clip { def, frames: art.frames.clone(), shift: Vec2::ZERO });
    }
}
