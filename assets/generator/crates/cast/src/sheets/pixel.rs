//! The cast of the pixel stages.

use super::Facing::{Left, Right};
use super::guests::NOTE;
use super::{Clip, Finish, SheetPlan};
use crate::designs::{axolotl, cat, fox::FOX};
use crate::takes::singing::{miss, sing};
use crate::takes::{defeat, seated, standing};

pub fn player() -> SheetPlan {
    let idle =
        vec![Clip::new("BF IDLE instance 1", 14, [7, 0], standing::idle()).mirrored_x(2).plays("idle")];
    let lanes = |take, suffix, word: &str, count| {
        let prefixes = ["LEFT", "DOWN", "UP", "RIGHT"].map(|lane| format!("BF {lane} {word} instance 1"));
        Left.notes(take, suffix, prefixes.each_ref().map(|prefix| (&**prefix, count, [0, 0])))
    };
    SheetPlan {
        key: "bfPixel",
        paint: |d, pose| FOX.stand(d, pose),
        facing: Left,
        finish: Finish::Pixel,
        first: [73, 73],
        size: [72, 73],
        feet: [35, 72],
        clips: [idle, lanes(sing as fn(_) -> _, "", "NOTE", NOTE), lanes(miss, "miss", "MISS", 14)].concat(),
    }
}

pub fn player_defeated() -> SheetPlan {
    SheetPlan {
        key: "bfPixelsDEAD",
        first: [90, 81],
        size: [87, 79],
        feet: [42, 75],
        clips: vec![
            Clip::new("BF Dies pixel", 58, [0, 0], defeat::collapse()).plays("firstDeath"),
            Clip::new("Retry Loop", 17, [-30, -12], defeat::wait()).loops("deathLoop"),
            Clip::new("RETRY CONFIRM", 8, [-26, -12], defeat::recover()).plays("deathConfirm"),
        ],
        ..player()
    }
}

pub fn sitter() -> SheetPlan {
    SheetPlan {
        key: "gfPixel",
        paint: axolotl::on_boombox,
        facing: Right,
        first: [120, 106],
        size: [120, 106],
        feet: [60, 104],
        clips: vec![Clip::new("GF IDLE", 30, [0, 0], seated::dance()).dances()],
        ..player()
    }
}

/// How many of the cat's clips are calm. The rest are the same again, in a rage.
pub const CALM_CLIPS: usize = 5;

pub fn cat() -> SheetPlan {
    let mood = |idle: &str, word: &str| {
        let prefixes = ["LEFT", "DOWN", "UP", "RIGHT"].map(|lane| format!("{word} {lane} NOTE instance 1"));
        let offsets = [[40, 0], [14, 0], [5, 37], [0, 0]];
        let notes = Right.notes(sing, "", [0, 1, 2, 3].map(|lane| (&*prefixes[lane], NOTE, offsets[lane])));
        [vec![Clip::new(idle, 14, [1, 0], standing::idle()).plays("idle")], notes].concat()
    };
    let furious = mood("Angry Senpai Idle instance 1", "Angry Senpai")
        .into_iter()
        .map(|clip| clip.painted(cat::furious));
    SheetPlan {
        key: "senpai",
        paint: |d, pose| cat::CAT.stand(d, pose),
        first: [125, 164],
        size: [124, 163],
        feet: [58, 146],
        clips: mood("Senpai Idle instance 1", "SENPAI").into_iter().chain(furious).collect(),
        ..sitter()
    }
}

pub fn ghost() -> SheetPlan {
    let idle = vec![Clip::new("idle spirit_", 14, [-218, -280], standing::idle()).plays("idle")];
    let notes = [
        ("left_", NOTE, [-200, -280]),
        ("spirit down_", NOTE, [170, 110]),
        ("up_", NOTE, [-220, -240]),
        ("right_", NOTE, [-220, -280]),
    ];
    SheetPlan {
        key: "spirit",
        paint: cat::ghost,
        finish: Finish::PixelPacker,
        first: [128, 128],
        size: [200, 175],
        feet: [100, 171],
        clips: [idle, Right.notes(sing, "", notes)].concat(),
        ..sitter()
    }
}
