//! The raccoon, the frog and the rabbit, who meet on the street stages.

use easel::{Drawing, scaled};

use super::Facing::{Left, Right};
use super::guests::NOTE;
use super::{Clip, Facing, Finish, Paint, SheetPlan};
use crate::designs::{boombox, frog::FROG, rabbit::RABBIT, raccoon::RACCOON};
use crate::rig::{Design, Pose, props};
use crate::takes::sparing::{idle, miss, sing};
use crate::takes::{defeat, pillow_fight, pranks, seated};

const WITH_POPPER: Design = Design { prop: props::popper, ..RACCOON };
const MISS: usize = 14;

/// Faces left, as a player would: the opponent shows it mirrored.
pub fn raccoon() -> SheetPlan {
    let notes = [
        ("Pico NOTE LEFT", NOTE, [85, -9]),
        ("Pico Down Note", NOTE, [84, -75]),
        ("pico Up note", NOTE, [21, 27]),
        ("Pico Note Right", NOTE, [-48, 5]),
    ];
    let misses = [
        ("Pico NOTE LEFT miss", MISS, [83, 34]),
        ("Pico Down Note MISS", MISS, [80, -33]),
        ("pico Up note miss", MISS, [28, 67]),
        ("Pico Note Right Miss", MISS, [-45, 57]),
    ];
    let idle = vec![Clip::new("Pico Idle Dance", 14, [3, 0], idle()).plays("idle")];
    let clips = [idle, Left.notes(sing, "", notes), Left.notes(miss, "miss", misses)].concat();
    let mirrored = [0, -68, 200, -29, 65, -60, 210, -19, 62];
    SheetPlan {
        key: "Pico_FNF_assetss",
        paint: |d, pose| RACCOON.stand(d, pose),
        facing: Left,
        finish: Finish::Plain,
        first: [736, 392],
        size: [450, 475],
        feet: [222, 468],
        clips: clips.into_iter().zip(mirrored).map(|(clip, x)| clip.mirrored_x(x)).collect(),
    }
}

pub fn raccoon_popping() -> SheetPlan {
    SheetPlan {
        key: "picoAnims/Pico_Shooting",
        paint: |d, pose| WITH_POPPER.stand(d, pose),
        first: [548, 469],
        clips: vec![
            Clip::new("Pico Reload", 15, [0, 0], pranks::load()).plays("cock"),
            Clip::new("Pico Shoot Hip Full", 7, [256, 232], pranks::pop()).plays("shoot"),
            Clip::new("Pico Hit Can", 15, [0, 0], pranks::bonked()).plays("shootMISS"),
        ],
        ..raccoon()
    }
}

pub fn raccoon_defeated() -> SheetPlan {
    SheetPlan {
        key: "Pico_Death",
        first: [1061, 615],
        size: [414, 440],
        feet: [207, 433],
        clips: vec![
            Clip::new("Pico Death Stab", 64, [225, 125], defeat::brief_collapse())
                .plays_part("firstDeath", 0..=47)
                .loops_part("deathLoop", 48..=63),
            Clip::new("Pico Retry", 4, [0, 0], defeat::brief_recovery()).plays("deathConfirm"),
        ],
        ..raccoon()
    }
}

pub fn raccoon_on_boombox() -> SheetPlan {
    let shots = [
        (1, [0, 0], 1.0, 50.0),
        (2, [-1, -128], 1.0, 84.0),
        (3, [412, -64], -1.0, 84.0),
        (4, [439, -19], -1.0, 50.0),
    ];
    let shot = |(number, offset, side, angle)| {
        let clip = Clip::new(&format!("Pico shoot {number}"), NOTE, offset, pranks::salvo(side, angle));
        let clip = if number == 1 { clip.plays("idle") } else { clip };
        clip.plays(&format!("shoot{number}"))
    };
    SheetPlan {
        key: "picoSpeaker",
        paint: |d, pose| boombox::seat(d, &WITH_POPPER, pose),
        facing: Right,
        first: [1178, 791],
        size: [702, 791],
        feet: [351, 791],
        clips: shots.map(shot).into(),
        ..raccoon()
    }
}

pub fn frog() -> SheetPlan {
    let others = vec![
        Clip::new("Idle", 14, [0, 0], idle()).plays("idle"),
        Clip::new("Light Can", 15, [8, 1], pranks::shake_can()).plays("lightCan"),
        Clip::new("Kick Up", 12, [15, 9], pranks::kick()).plays("kickCan"),
        Clip::new("Knee Forward", 11, [7, -1], pranks::knee()).plays("kneeCan"),
    ];
    let notes = [
        ("Pose Left", NOTE, [0, 0]),
        ("Pose Down", NOTE, [0, -10]),
        ("Pose Up", NOTE, [0, 0]),
        ("Pose Right", NOTE, [0, 2]),
    ];
    SheetPlan {
        key: "darnell",
        paint: |d, pose| FROG.stand(d, pose),
        facing: Right,
        first: [643, 665],
        size: [643, 665],
        feet: [230, 575],
        clips: [others, Right.notes(sing, "", notes)].concat(),
        ..raccoon()
    }
}

/// The stage supplies the speaker that she sits on.
pub fn rabbit() -> SheetPlan {
    SheetPlan {
        key: "Nene",
        paint: |d, pose| RABBIT.draw(d, pose),
        facing: Right,
        first: [312, 496],
        size: [461, 476],
        feet: [335, 462],
        clips: vec![
            Clip::new("Idle", 30, [0, 0], seated::brief_dance()).dances(),
            Clip::new("ComboCheer", 18, [-119, 55], pranks::whoop()).plays("combo50"),
            Clip::new("ComboFawn", 16, [-41, -15], pranks::swoon()).plays("combo100"),
            Clip::new("KnifeRaise", 14, [0, 52], pranks::raise_carrot()).plays("raiseKnife"),
            Clip::new("KnifeIdle", 10, [-99, 52], pranks::brandish_carrot()).plays("idleKnife"),
            Clip::new("KnifeLower", 8, [134, 52], pranks::lower_carrot()).plays("lowerKnife"),
        ],
        ..raccoon()
    }
}

/// The fight's camera is far off, so the fighters are drawn small and scaled up.
fn fight(d: &mut Drawing, design: Design, pose: &Pose) {
    d.placed(scaled(0.8, 0.8), |d| Design { prop: props::pillow, ..design }.stand(d, pose));
}

/// The originals are Animate atlases, so there are no Sparrow prefixes or offsets to keep to.
fn fighter(key: &'static str, facing: Facing, paint: Paint) -> SheetPlan {
    let clip = |(name, looped, take)| {
        if looped {
            Clip::new(name, 7, [0, 0], take).loops(name)
        } else {
            Clip::new(name, 4, [0, 0], take).plays(name)
        }
    };
    let clips = pillow_fight::moves().into_iter().map(clip).collect();
    SheetPlan {
        key,
        paint,
        facing,
        first: [360, 400],
        size: [360, 400],
        feet: [180, 400],
        clips,
        ..raccoon()
    }
}

pub fn raccoon_fighting() -> SheetPlan {
    fighter("picoBlazin", Left, |d, pose| fight(d, RACCOON, pose))
}

pub fn frog_fighting() -> SheetPlan {
    fighter("darnellBlazin", Right, |d, pose| fight(d, FROG, pose))
}
