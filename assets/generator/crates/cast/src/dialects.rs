//! A character's file, for Psych and for V-Slice.

use easel::{Value, Vec2, json, vec2};

use crate::roster::Character;
use crate::sheets::{Animation, Clip, Facing};

const FRAME_RATE: u32 = 24;
const VSLICE_SING_STEPS: f64 = 8.0;

fn animations(character: &Character) -> impl Iterator<Item = (&Clip, &Animation)> {
    character.sheet.clips.iter().flat_map(|clip| clip.animations.iter().map(move |played| (clip, played)))
}

/// The zero keeps `UP` from matching `UP MISS`.
fn prefix(clip: &Clip) -> String {
    format!("{}0", clip.prefix)
}

pub fn psych(character: &Character) -> Value {
    let animations: Vec<_> = animations(character)
        .map(|(clip, animation)| {
            json!({
                "anim": animation.name,
                "name": prefix(clip),
                "fps": FRAME_RATE,
                "loop": animation.looped,
                "indices": animation.indices,
                "offsets": clip.offset,
            })
        })
        .collect();
    json!({
        "image": format!("characters/{}", character.sheet.key),
        "position": character.position,
        "camera_position": character.camera,
        "scale": 1,
        "flip_x": character.sheet.facing == Facing::Left,
        "no_antialiasing": false,
        "sing_duration": character.sing_steps,
        "healthicon": character.icon,
        "healthbar_colors": character.color.channels(),
        "animations": animations,
    })
}

/// V-Slice stands the bottom centre of the resting frame on the slot, so each offset is simply how
/// far the feet are from there.
pub fn vslice(character: &Character) -> Value {
    let sheet = &character.sheet;
    let anchor = sheet.frame_box(&sheet.clips[0]).size * vec2(0.5, 1.0)
        + Vec2::from(character.stance.map(|n| n as f32));
    let animations: Vec<_> = animations(character)
        .map(|(clip, animation)| {
            let offsets = (sheet.frame_box(clip).feet - anchor).as_ivec2().to_array();
            let mut entry = json!({"name": animation.name, "prefix": prefix(clip), "offsets": offsets});
            if animation.looped {
                entry["looped"] = true.into();
            }
            if !animation.indices.is_empty() {
                entry["frameIndices"] = json!(animation.indices);
            }
            entry
        })
        .collect();
    json!({
        "version": "1.0.1",
        "name": character.name,
        "renderType": "sparrow",
        "assetPath": format!("characters/{}", sheet.key),
        "flipX": sheet.facing == Facing::Left,
        "singTime": VSLICE_SING_STEPS,
        "healthIcon": {"id": character.icon},
        "animations": animations,
    })
}
