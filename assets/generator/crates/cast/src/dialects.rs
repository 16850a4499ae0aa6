//! A character's file, for Psych and for V-Slice.

use easel::{IVec2, Value, ivec2, json};

use crate::roster::Character;
use crate::sheets::{Animation, Facing, Finish, SheetPlan};

const FRAME_RATE: u32 = 24;
const VSLICE_SING_STEPS: f64 = 8.0;

/// An animation as a character shows it.
struct Entry<'a> {
    sheet: &'a SheetPlan,
    animation: &'a Animation,
    name: String,
    prefix: String,
    size: IVec2,
    feet: IVec2,
}

fn entries<'a>(character: &Character, sheets: &[&'a SheetPlan]) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for &sheet in sheets {
        for clip in &sheet.clips {
            let frame = sheet.frame_box(clip);
            entries.extend(clip.animations.iter().map(|animation| Entry {
                sheet,
                animation,
                name: if character.mirrored { other_way(&animation.name) } else { animation.name.clone() },
                // The zero keeps `UP` from matching `UP MISS`.
                prefix: format!("{}0", clip.prefix),
                size: frame.size,
                feet: frame.feet_shown(character.mirrored),
            }));
        }
    }
    entries
}

/// Engines never swap left and right for a mirrored character, so its file has to.
fn other_way(name: &str) -> String {
    if name.contains("LEFT") { name.replace("LEFT", "RIGHT") } else { name.replace("RIGHT", "LEFT") }
}

fn image(sheet: &SheetPlan) -> String {
    format!("characters/{}", sheet.key)
}

pub fn psych(character: &Character) -> Value {
    let sheet = &character.sheet;
    let sheets: Vec<_> = [sheet].into_iter().chain(&character.extras).collect();
    let home = sheet.home().feet_shown(character.mirrored);
    let animation = |entry: Entry| {
        let offsets = ((entry.feet - home).as_dvec2() * character.scale).round().as_ivec2();
        json!({
            "anim": entry.name,
            "name": entry.prefix,
            "fps": FRAME_RATE,
            "loop": entry.animation.looped,
            "indices": entry.animation.indices,
            "offsets": offsets.to_array(),
        })
    };
    json!({
        "image": sheets.iter().map(|sheet| image(sheet)).collect::<Vec<_>>().join(", "),
        "position": character.position,
        "camera_position": character.camera,
        "scale": character.scale,
        "flip_x": sheet.facing == Facing::Left,
        "no_antialiasing": sheet.finish.is_pixel(),
        "sing_duration": character.sing_steps,
        "healthicon": character.icon,
        "healthbar_colors": character.color.channels(),
        "animations": entries(character, &sheets).into_iter().map(animation).collect::<Value>(),
    })
}

/// V-Slice stands the bottom centre of the resting frame on the slot, so each offset is simply how
/// far the feet are from there.
pub fn vslice(character: &Character) -> Option<Value> {
    let sheet = &character.sheet;
    let stance = (IVec2::from(character.stance?).as_dvec2() / character.scale).as_ivec2();
    let sheets: Vec<_> = [sheet].into_iter().chain(&character.extras).chain(&character.defeat).collect();
    let entries = entries(character, &sheets);
    let resting = entries.first()?.size;
    let anchor = ivec2(resting.x / 2, resting.y) + stance;
    let animation = |entry: Entry| {
        let offsets = (entry.feet - anchor).to_array();
        let mut fields = json!({"name": entry.name, "prefix": entry.prefix, "offsets": offsets});
        if entry.animation.looped {
            fields["looped"] = true.into();
        }
        if !entry.animation.indices.is_empty() {
            fields["frameIndices"] = json!(entry.animation.indices);
        }
        if entry.sheet.key != sheet.key {
            fields["assetPath"] = image(entry.sheet).into();
        }
        fields
    };
    let render_type = match (sheet.finish, sheets.len()) {
        (Finish::PixelPacker, _) => "packer",
        (_, 1) => "sparrow",
        _ => "multisparrow",
    };
    Some(json!({
        "version": "1.0.1",
        "name": character.name,
        "renderType": render_type,
        "assetPath": image(sheet),
        "scale": character.scale,
        "isPixel": sheet.finish.is_pixel(),
        "flipX": sheet.facing == Facing::Left,
        "cameraOffsets": character.focus,
        "singTime": character.sing_steps.max(VSLICE_SING_STEPS),
        // Pixel icons are stored enlarged, in the cells of 150 that Psych needs.
        "healthIcon": {"id": character.icon, "isPixel": false},
        "animations": entries.into_iter().map(animation).collect::<Value>(),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roster;

    fn offsets(id: &str, animation: &str) -> Value {
        let file = psych(roster::all().iter().find(|character| character.id == id).unwrap());
        let mut entries = file["animations"].as_array().unwrap().iter();
        entries.find(|entry| entry["anim"] == animation).unwrap()["offsets"].clone()
    }

    #[test]
    fn feet_are_planted_by_the_customary_offsets() {
        assert_eq!(offsets("bf", "singUP"), json!([-46, 27]));
        assert_eq!(offsets("bf", "attack"), json!([294, 267]));
        assert_eq!(offsets("dad", "singDOWN"), json!([0, -30]));
    }

    #[test]
    fn one_sheet_serves_the_offsets_of_both_sides() {
        assert_eq!(offsets("pico-playable", "singLEFT")[0], 85);
        assert_eq!(offsets("pico", "singRIGHT")[0], -68);
        assert_eq!(offsets("pico", "singDOWN")[0], 200);
    }

    #[test]
    fn no_prefix_takes_the_frames_of_another_clip() {
        for character in roster::all() {
            let clips = &character.sheet.clips;
            for clip in clips {
                let prefix = format!("{}0", clip.prefix);
                let matches =
                    clips.iter().filter(|other| format!("{}0000", other.prefix).starts_with(&prefix));
                assert_eq!(matches.count(), 1, "{}: {prefix}", character.id);
            }
        }
    }
}
