//! The opponents of the weekly stages.
//!
//! A note's last pose is held anyway, so these sheets stop after [`NOTE`] frames of it.

use easel::{Drawing, at, scaled, turned};

use super::Facing::{Left, Right};
use super::{Clip, Finish, SheetPlan};
use crate::designs::axolotl::AXOLOTL;
use crate::designs::bat::BAT;
use crate::designs::crocodile::CROCODILE;
use crate::designs::flamingo::FLAMINGO;
use crate::designs::fox::FOX;
use crate::designs::television::TELEVISION;
use crate::designs::walrus::WALRUS;
use crate::rig::Pose;
use crate::takes::seated::HOORAY;
use crate::takes::snap;
use crate::takes::sparing::{self, idle, sing};
use crate::takes::standing::TRIUMPH;

pub const NOTE: usize = 6;

pub fn diva() -> SheetPlan {
    let idle = vec![Clip::new("Mom Idle", 14, [0, 0], idle()).plays("idle")];
    let notes = [
        ("Mom Left Pose", NOTE, [250, -23]),
        ("MOM DOWN POSE", NOTE, [20, -160]),
        ("Mom Up Pose", NOTE, [14, 71]),
        ("Mom Pose Left", NOTE, [10, -60]),
    ];
    SheetPlan {
        key: "Mom_Assets",
        paint: |d, pose| FLAMINGO.stand(d, pose),
        facing: Right,
        finish: Finish::Plain,
        first: [414, 613],
        size: [390, 829],
        feet: [180, 810],
        clips: [idle, Right.notes(sing, "", notes)].concat(),
    }
}

fn couple(d: &mut Drawing, hers: &Pose, his: &Pose) {
    // His free hand stays on his hip, out of her way.
    let his = Pose { free: Pose::REST.free, ..*his };
    d.placed(scaled(0.9, 0.9), |d| {
        d.placed(at(-210.0, -10.0), |d| FLAMINGO.stand(d, hers));
        d.placed(at(210.0, 0.0), |d| CROCODILE.stand(d, &his));
    });
}

pub fn duet() -> SheetPlan {
    let idle = vec![Clip::new("Parent Christmas Idle", 14, [2, 0], idle()).plays("idle")];
    let his = [
        ("Parent Left Note Dad", NOTE, [-30, 16]),
        ("Parent Down Note Dad", NOTE, [-31, -29]),
        ("Parent Up Note Dad", NOTE, [-47, 24]),
        ("Parent Right Note Dad", NOTE, [-1, -23]),
    ];
    let hers = [
        ("Parent Left Note Mom", NOTE, [-30, 15]),
        ("Parent Down Note Mom", NOTE, [-30, -27]),
        ("Parent Up Note Mom", NOTE, [-47, 24]),
        ("Parent Right Note Mom", NOTE, [-1, -24]),
    ];
    let his = Right
        .notes(sing, "", his)
        .into_iter()
        .map(|clip| clip.painted(|d, pose| couple(d, &Pose::REST, pose)));
    let hers = Right
        .notes(sing, "-alt", hers)
        .into_iter()
        .map(|clip| clip.painted(|d, pose| couple(d, pose, &Pose::REST)));
    SheetPlan {
        key: "mom_dad_christmas_assets",
        paint: |d, pose| couple(d, pose, pose),
        first: [884, 782],
        size: [880, 782],
        feet: [450, 772],
        clips: idle.into_iter().chain(his).chain(hers).collect(),
        ..diva()
    }
}

pub fn television() -> SheetPlan {
    let idle = vec![Clip::new("monster idle", 15, [3, 0], idle()).plays("idle")];
    let notes = [
        ("Monster left note", NOTE, [-30, 20]),
        ("monster down", NOTE, [-50, -80]),
        ("monster up note", NOTE, [-20, 94]),
        ("Monster Right note", NOTE, [-51, 30]),
    ];
    SheetPlan {
        key: "Monster_Assets",
        paint: |d, pose| TELEVISION.stand(d, pose),
        first: [381, 691],
        size: [478, 677],
        feet: [220, 667],
        clips: [idle, Right.notes(sing, "", notes)].concat(),
        ..diva()
    }
}

pub fn bat() -> SheetPlan {
    let others = vec![
        Clip::new("spooky dance idle", 16, [0, 0], sparing::hop()).dances(),
        Clip::new("spooky kids YEAH!!", 20, [50, 28], snap(TRIUMPH, 0.0, -14.0)).plays("hey").plays("cheer"),
    ];
    let notes = [
        ("note sing left", NOTE, [115, -16]),
        ("spooky DOWN note", NOTE, [-60, -140]),
        ("spooky UP NOTE", NOTE, [-27, 24]),
        ("spooky sing right", NOTE, [-150, -14]),
    ];
    SheetPlan {
        key: "spooky_kids_assets",
        paint: |d, pose| BAT.stand(d, pose),
        first: [644, 578],
        size: [493, 549],
        feet: [240, 549],
        clips: [others, Right.notes(sing, "", notes)].concat(),
        ..diva()
    }
}

/// Faces left, as a player would: the opponent shows it mirrored.
pub fn captain() -> SheetPlan {
    let others = vec![
        Clip::new("Tankman Idle Dance 1", 14, [0, 0], idle()).plays("idle"),
        Clip::new("TANKMAN UGH 1", 16, [-12, -8], sparing::grumble())
            .mirrored_x(-15)
            .plays("singUP-alt")
            .plays("ugh"),
        Clip::new("PRETTY GOOD tankman 1", 24, [101, 16], sparing::applaud())
            .mirrored_x(1)
            .plays("singDOWN-alt")
            .plays("hehPrettyGood"),
    ];
    let notes = [
        ("Tankman Note Left 1", NOTE, [91, -27]),
        ("Tankman DOWN note 1", NOTE, [66, -104]),
        ("Tankman UP note 1", NOTE, [28, 54]),
        ("Tankman Right Note 1", NOTE, [-21, -13]),
    ];
    let notes = Left.notes(sing, "", notes).into_iter().zip([-21, 76, 48, 84]);
    SheetPlan {
        key: "tankmanCaptain",
        paint: |d, pose| WALRUS.stand(d, pose),
        facing: Left,
        first: [533, 589],
        size: [432, 573],
        feet: [216, 562],
        clips: others.into_iter().chain(notes.map(|(clip, x)| clip.mirrored_x(x))).collect(),
        ..diva()
    }
}

pub fn piggyback() -> SheetPlan {
    let idle = vec![Clip::new("BF idle dance w gf", 14, [-5, 0], idle()).plays("idle").plays("bfCatch")];
    let notes = [
        ("BF NOTE LEFT", NOTE, [12, 7]),
        ("BF NOTE DOWN", NOTE, [-10, -10]),
        ("BF NOTE UP", NOTE, [-29, 10]),
        ("BF NOTE RIGHT", NOTE, [-41, 23]),
    ];
    SheetPlan {
        key: "bfAndGF",
        paint: |d, pose| {
            let perch =
                FOX.body(pose) * at(-128.0, -16.0) * turned(-12.0 - pose.lean * 0.6) * scaled(0.74, 0.74);
            d.placed(perch, |d| AXOLOTL.draw(d, &HOORAY.flop(pose.sway, pose.droop)));
            FOX.stand(d, pose);
        },
        facing: Left,
        first: [520, 431],
        size: [571, 432],
        feet: [215, 424],
        clips: [idle, Left.notes(sing, "", notes)].concat(),
        ..diva()
    }
}
