//! The three who are on stage unless a song says otherwise.

use super::{Clip, Facing, SheetPlan};
use crate::designs::{axolotl, crocodile::CROCODILE, fox::FOX};
use crate::takes::singing::Aim::{Back, Down, Forward, Up};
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
    let clips = vec![
        Clip::new("BF idle dance", 14, [-5, 0], standing::idle()).plays("idle"),
        Clip::new("BF NOTE LEFT", 15, [5, -6], sing(Forward)).plays("singLEFT"),
        Clip::new("BF NOTE DOWN", 30, [-20, -51], sing(Down)).plays("singDOWN"),
        Clip::new("BF NOTE UP", 15, [-46, 27], sing(Up)).plays("singUP"),
        Clip::new("BF NOTE RIGHT", 62, [-48, -7], sing(Back)).plays("singRIGHT"),
        Clip::new("BF NOTE LEFT MISS", 34, [7, 19], miss(Forward)).plays("singLEFTmiss"),
        Clip::new("BF NOTE DOWN MISS", 29, [-15, -19], miss(Down)).plays("singDOWNmiss"),
        Clip::new("BF NOTE UP MISS", 24, [-46, 27], miss(Up)).plays("singUPmiss"),
        Clip::new("BF NOTE RIGHT MISS", 46, [-44, 22], miss(Back)).plays("singRIGHTmiss"),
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
        facing: Facing::Left,
        first: [415, 418],
        size: [421, 412],
        feet: [210, 404],
        clips: [clips, player_defeat()].concat(),
    }
}

/// Psych 1.0 keeps the game-over frames on a sheet of their own.
pub fn player_defeated() -> SheetPlan {
    SheetPlan { key: "BOYFRIEND_DEAD", first: [439, 435], clips: player_defeat(), ..player() }
}

pub fn sitter() -> SheetPlan {
    let sings = [
        ("GF left note", 15, [0, -19], Back),
        ("GF Down Note", 20, [0, -20], Down),
        ("GF Up Note", 7, [0, 4], Up),
        ("GF Right Note", 15, [0, -20], Forward),
    ]
    .map(|(prefix, count, offset, aim)| {
        Clip::new(prefix, count, offset, seated::sing(aim)).plays(Facing::Right.sing(aim))
    });
    let clips = [
        Clip::new("GF Dancing Beat", 30, [0, -9], seated::dance())
            .plays_part("danceLeft", 0..=14)
            .plays_part("danceRight", 15..=29),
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
        facing: Facing::Right,
        first: [703, 657],
        size: [703, 657],
        feet: [351, 657],
        clips: [&clips[..], &sings].concat(),
    }
}

pub fn opponent() -> SheetPlan {
    SheetPlan {
        key: "DADDY_DEAREST",
        paint: |d, pose| CROCODILE.stand(d, pose),
        facing: Facing::Right,
        first: [470, 735],
        size: [429, 767],
        feet: [160, 757],
        clips: vec![
            Clip::new("Dad idle dance", 13, [0, 0], standing::idle()).plays("idle"),
            Clip::new("Dad Sing Note LEFT", 16, [-9, 10], sing(Back)).plays("singLEFT"),
            Clip::new("Dad Sing Note DOWN", 16, [0, -30], sing(Down)).plays("singDOWN"),
            Clip::new("Dad Sing Note UP", 60, [-6, 50], sing(Up)).plays("singUP"),
            Clip::new("Dad Sing Note RIGHT", 19, [0, 27], sing(Forward)).plays("singRIGHT"),
        ],
    }
}
