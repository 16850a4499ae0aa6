//! Health icons: each head at rest, losing and winning.

use std::io;

use easel::palette::STEEL;
use easel::{Drawing, Edges, Pack, Pen, Shape, Vec2, at, scaled, vec2};

use crate::designs::{axolotl::AXOLOTL, crocodile::CROCODILE, fox::FOX};
use crate::rig::{EyePair, Eyes, Mouth, Pose};

const CELL: u32 = 150;
const MOODS: [Pose; 3] = [
    Pose::REST,
    Pose::REST.face(Eyes::Wide, Mouth::Grimace).flop(0.0, 1.0),
    Pose::REST.face(Eyes::Happy, Mouth::Ee).flop(0.0, -0.2),
];

struct Icon {
    id: &'static str,
    head: fn(&mut Drawing, &Pose),
    /// The point of the head that goes in the middle of the cell.
    centre: Vec2,
    scale: f32,
}

const ICONS: &[Icon] = &[
    Icon { id: "bf", head: FOX.head, centre: vec2(-4.0, -116.0), scale: 0.425 },
    Icon { id: "gf", head: AXOLOTL.head, centre: vec2(0.0, -100.0), scale: 0.32 },
    Icon { id: "dad", head: CROCODILE.head, centre: vec2(44.0, -100.0), scale: 0.385 },
    Icon { id: "face", head: stranger, centre: vec2(0.0, -104.0), scale: 0.52 },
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

pub fn write(pack: &Pack) -> io::Result<()> {
    for icon in ICONS {
        let mut strip = Drawing::new();
        strip.pen = Pen { width: 10.0, ..Pen::BOLD };
        for (cell, mood) in MOODS.iter().enumerate() {
            let middle = vec2(cell as f32 + 0.5, 0.5) * CELL as f32;
            let place =
                at(middle.x, middle.y) * scaled(icon.scale, icon.scale) * at(-icon.centre.x, -icon.centre.y);
            strip.placed(place, |d| (icon.head)(d, mood));
        }
        pack.image(
            &format!("images/icons/icon-{}", icon.id),
            &strip.render_with(Edges::SoftInk, 3 * CELL, CELL),
        )?;
    }
    Ok(())
}
