//! Putting a character of any dialect on a slot of any dialect.

use funkin_assets::Frames;
use funkin_core::diagnostic::Report;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Anchor, AnimationDef, CharacterDef, Role, Slot};

use crate::animator::Clip;
use crate::{Play, Sprite};

/// A character's sprite, and the way from its position to the middle that the camera aims at.
pub(crate) fn place(
    def: &CharacterDef,
    frames: Frames,
    role: Role,
    slot: &Slot,
    report: &Report,
) -> (Sprite, Vec2) {
    let stance = def.stances[role];
    let mut sprite = Sprite::new(frames);
    sprite.offset_rule = def.offset_rule;
    sprite.add_animations(&def.animations, report);
    if stance.swaps_left_and_right {
        swap_frames(&mut sprite, "singLEFT", "singRIGHT");
        swap_frames(&mut sprite, "singLEFTmiss", "singRIGHTmiss");
    }
    sprite.flip_x = stance.flip_x;
    sprite.smooth = def.smooth;
    sprite.scroll = slot.scroll;
    sprite.alpha = slot.alpha;
    sprite.angle = slot.angle;

    let middle = match def.anchor {
        Anchor::Feet { focus_ignores_slot_scale, offsets_from_dance } => {
            let dance = if sprite.has_animation("danceLeft") && sprite.has_animation("danceRight") {
                "danceRight"
            } else {
                "idle"
            };
            let dance_offset = sprite.animator.clip(dance).and_then(|clip| clip.def.offset);
            if let Some(dance_offset) = dance_offset.filter(|_| offsets_from_dance) {
                map_offsets(&mut sprite, |offset| offset - dance_offset);
            }
            sprite.play(dance, Play::RESTART);
            sprite.resize(Vec2::splat(def.scale * slot.scale));
            sprite.align(vec2(0.5, 1.0), slot.feet + stance.position);
            sprite.frame().size() / 2.0 * if focus_ignores_slot_scale { def.scale } else { sprite.scale.x }
        }
        anchor => {
            let width = sprite.size.x;
            let whole_width = anchor == Anchor::Corner { whole_width: true } && width > 0.0;
            let scale = if whole_width { (width * def.scale).trunc() / width } else { def.scale };
            sprite.resize(Vec2::splat(scale * slot.scale));
            // A slot's scale works about its feet, on everything that was measured without it.
            sprite.position = slot.feet + (slot.corner(role) + stance.position - slot.feet) * slot.scale;
            let origin = sprite.origin;
            map_offsets(&mut sprite, |offset| offset * slot.scale + origin * (1.0 - slot.scale));
            sprite.size / 2.0
        }
    };
    (sprite, middle)
}

fn map_offsets(sprite: &mut Sprite, map: impl Fn(Vec2) -> Vec2) {
    for Clip { mut def, frames } in sprite.animator.clips().cloned().collect::<Vec<_>>() {
        def.offset = Some(map(def.offset.unwrap_or_default()));
        sprite.animator.add(Clip { def, frames });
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
        sprite.animator.add(Clip { def: AnimationDef::clone(&name.def), frames: art.frames.clone() });
    }
}
