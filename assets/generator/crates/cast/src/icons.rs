//! Health icons: each head at rest, losing and winning.

use std::io;

use easel::palette::STEEL;
use easel::{Drawing, Edges, Pack, Pen, Shape, Vec2, at, scaled, vec2};

use crate::designs::axolotl::AXOLOTL;
use crate::designs::bat::BAT;
use crate::designs::crocodile::CROCODILE;
use crate::designs::fox::FOX;
use crate::designs::frog::FROG;
use crate::designs::rabbit::RABBIT;
use crate::designs::raccoon::RACCOON;
use crate::designs::television::TELEVISION;
use crate::designs::walrus::WALRUS;
use crate::designs::{cat, flamingo};
use crate::rig::{EyePair, Eyes, Mouth, Pose};
use crate::sheets::Paint;

const CELL: u32 = 150;
/// Heads are drawn this much smaller than would fill a cell, and about this point of it. So even on a
/// beat they clear each other's faces, and the score that V-Slice writes below the bar.
const SIZE: f32 = 0.73;
const MIDDLE: Vec2 = vec2(75.0, 53.0);
/// The side of one pixel in a pixel icon.
const BLOCK: u32 = 3;
const MOODS: [Pose; 3] = [
    Pose::REST,
    Pose::REST.face(Eyes::Wide, Mouth::Grimace).flop(0.0, 0.9),
    Pose::REST.face(Eyes::Happy, Mouth::Ee).flop(0.0, -0.2),
];

/// An id, its head, the middle of the head, and the scale at which it fills a cell.
const ICONS: &[(&str, Paint, Vec2, f32)] = &[
    ("bf", FOX.head, vec2(-2.0, -116.0), 0.425),
    ("gf", AXOLOTL.head, vec2(0.0, -100.0), 0.32),
    ("dad", CROCODILE.head, vec2(44.0, -100.0), 0.385),
    ("face", stranger, vec2(0.0, -104.0), 0.52),
    ("mom", flamingo::face, vec2(22.0, -16.0), 0.45),
    ("parents", couple, vec2(30.0, -140.0), 0.31),
    ("monster", TELEVISION.head, vec2(0.0, -136.0), 0.44),
    ("spooky", BAT.head, vec2(0.0, -134.0), 0.39),
    ("pico", RACCOON.head, vec2(0.0, -96.0), 0.44),
    ("tankman", WALRUS.head, vec2(10.0, -78.0), 0.42),
    ("darnell", FROG.head, vec2(4.0, -80.0), 0.48),
    ("nene", RABBIT.head, vec2(0.0, -138.0), 0.42),
    ("bf-pixel", FOX.head, vec2(-2.0, -116.0), 0.425),
    ("senpai-pixel", cat::CAT.head, vec2(0.0, -102.0), 0.48),
    ("spirit-pixel", cat::ghost_head, vec2(0.0, -102.0), 0.48),
];

/// Stands for anyone who has no icon.
fn stranger(d: &mut Drawing, pose: &Pose) {
    d.cel(Shape::rounded(-112.0, -208.0, 224.0, 208.0, 84.0), STEEL);
    let centres = [vec2(-28.0, -122.0), vec2(54.0, -122.0)];
    pose.face.draw_eyes(
        d,
        &EyePair { centres, radii: vec2(27.0, 33.0), lid: STEEL, own: Eyes::Open, lashes: false },
    );
    d.placed(at(18.0, -66.0), |d| pose.face.draw_mouth(d));
}

fn couple(d: &mut Drawing, pose: &Pose) {
    d.placed(at(-50.0, -220.0), |d| flamingo::face(d, pose));
    d.placed(at(10.0, 40.0), |d| (CROCODILE.head)(d, pose));
}

pub fn write(pack: &Pack) -> io::Result<()> {
    for &(id, head, centre, scale) in ICONS {
        let mut strip = Drawing::new();
        strip.pen = Pen { width: 10.0, ..Pen::BOLD };
        for (cell, mood) in MOODS.iter().enumerate() {
            let (middle, scale) = (MIDDLE + Vec2::X * (cell as f32 * CELL as f32), scale * SIZE);
            strip.placed(at(middle.x, middle.y) * scaled(scale, scale) * at(-centre.x, -centre.y), |d| {
                head(d, mood)
            });
        }
        let picture = if id.ends_with("-pixel") {
            strip.render_with(Edges::Hard, 3 * CELL, CELL).pixelate(BLOCK).enlarged(BLOCK)
        } else {
            strip.render_with(Edges::SoftInk, 3 * CELL, CELL)
        };
        pack.image(&format!("images/icons/icon-{id}"), &picture)?;
    }
    Ok(())
}
