//! The three who are on stage unless a song says otherwise.

use super::Facing::{Left, Right};
use super::{Clip, Finish, SheetPlan};
use crate::designs::{axolotl, crocodile::CROCODILE, fox::FOX};
use crate::takes::singing::{miss, sing};
use crate::takes::{defeat, seated, standing};

fn player_defeat() -> Vec<Clip> {
    vec![
        Clip::new("BF dies", 58, [37, 11], defeat::collapse()).plays("firstDeath"),
        Clip::new("BF Dead Loop", 34, [37, 5], defeat::wait()).loops("deathLoop"),
        Clip::new("BF Dead confirm", 34, [37, 69], defeat::recover()).plays("deathConfirm"),
    ]
}

pub fn player() -> SheetPlan {
    let idle = vec![Clip::new("BF idle dance", 14, [-5, 0], standing::idle()).plays("idle")];
    let notes = [
        ("BF NOTE LEFT", 15, [5, -6]),
        ("BF NOTE DOWN", 30, [-20, -51]),
        ("BF NOTE UP", 15, [-46, 27]),
        ("BF NOTE RIGHT", 62, [-48, -7]),
    ];
    let misses = [
        ("BF NOTE LEFT MISS", 34, [7, 19]),
        ("BF NOTE DOWN MISS", 29, [-15, -19]),
        ("BF NOTE UP MISS", 24, [-46, 27]),
        ("BF NOTE RIGHT MISS", 46, [-44, 22]),
    ];
    let others = vec![
        Clip::new("BF HEY!!", 26, [-3, 5], standing::hey()).plays("hey").plays("cheer"),
        Clip::new("BF hit", 19, [14, 18], standing::hurt()).plays("hurt"),
        Clip::new("BF idle shaking", 4, [-4, 0], standing::scared()).loops("scared"),
        Clip::new("boyfriend dodge", 15, [-10, -16], standing::dodge()).plays("dodge"),
        Clip::new("bf pre attack", 30, [-40, -40], standing::wind_up()).plays("pre-attack"),
        Clip::new("boyfriend attack", 7, [294, 267], standing::attack()).plays("attack"),
    ];
    SheetPlan {
        key: "BOYFRIEND",
        paint: |d, pose| FOX.stand(d, pose),
        facing: Left,
        finish: Finish::Smooth,
        first: [415, 418],
        size: [421, 412],
        feet: [210, 404],
        clips: [idle, Left.notes(sing, "", notes), Left.notes(miss, "miss", misses), others, player_defeat()]
            .concat(),
    }
}

/// Psych 1.0 keeps the game-over frames on a sheet of their own.
pub fn player_defeated() -> SheetPlan {
    SheetPlan { key: "BOYFRIEND_DEAD", first: [439, 435], clips: player_defeat(), ..player() }
}

pub fn sitter() -> SheetPlan {
    let notes = [
        ("GF left note", 15, [0, -19]),
        ("GF Down Note", 20, [0, -20]),
        ("GF Up Note", 7, [0, 4]),
        ("GF Right Note", 15, [0, -20]),
    ];
    let others = vec![
        Clip::new("GF Dancing Beat", 30, [0, -9], seated::dance()).dances(),
        Clip::new("GF Cheer", 21, [3, 0], seated::cheer()).plays("cheer").plays("combo50"),
        Clip::new("gf sad", 18, [-2, -21], seated::sob()).plays_part("sad", 0..=12).plays("drop70"),
        Clip::new("GF FEAR ", 4, [-2, -17], seated::scared()).loops("scared"),
        Clip::new("GF Dancing Beat Hair blowing", 28, [45, -8], seated::windswept()).loops("hairBlow"),
        Clip::new("GF Dancing Beat Hair Landing", 30, [0, -9], seated::becalmed())
            .plays_part("hairFall", 0..=11),
    ];
    SheetPlan {
        key: "GF_assets",
        paint: axolotl::on_boombox,
        facing: Right,
        finish: Finish::Smooth,
        first: [703, 657],
        size: [703, 657],
        feet: [351, 657],
        clips: [others, Right.notes(seated::sing, "", notes)].concat(),
    }
}

pub fn opponent() -> SheetPlan {
    let idle = vec![Clip::new("Dad idle dance", 13, [0, 0], standing::idle()).plays("idle")];
    let notes = [
        ("Dad Sing Note LEFT", 16, [-9, 10]),
        ("Dad Sing Note DOWN", 16, [0, -30]),
        ("Dad Sing Note UP", 60, [-6, 50]),
        ("Dad Sing Note RIGHT", 19, [0, 27]),
    ];
    SheetPlan {
        key: "DADDY_DEAREST",
        paint: |d, pose| CROCODILE.stand(d, pose),
        facing: Right,
        finish: Finish::Smooth,
        first: [470, 735],
        size: [429, 767],
        // Well back, to keep his snout out of the sitter's face.
        feet: [160, 757],
        clips: [idle, Right.notes(sing, "", notes)].concat(),
    }
}
