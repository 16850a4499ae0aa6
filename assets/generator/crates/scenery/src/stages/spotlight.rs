//! The beam and the fog of the main stage's spotlight event. Both are added to the scene.

use std::io;

use easel::palette::{CREAM, WHITE};
use easel::{Pack, Shape};

use crate::kit::{Brush, Library};

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "shared/images").with_colors(12);
    library.still("spotlight", (572, 998), |d| {
        for (top, spread) in [(70.0, 284.0), (50.0, 236.0), (28.0, 170.0)] {
            let (left, flare) = (286.0 - top, spread - top);
            let (mouth, pool, depth) = (2.0 * top, -2.0 * spread, spread / 4.0);
            let beam = format!("M{left} 0h{mouth}l{flare} 925a{spread} {depth} 0 0 1 {pool} 0Z");
            d.wash(beam, CREAM, 0.35);
        }
        d.wash(Shape::ellipse(286.0, 925.0, 284.0, 71.0), WHITE, 0.6);
    })?;
    library.still("smoke", (836, 218), |d| {
        for (x, y, width) in [(2.0, 190.0, 620.0), (300.0, 216.0, 534.0), (150.0, 204.0, 440.0)] {
            d.faded(0.22, |d| d.cloud(x, y, width, WHITE));
        }
    })
}
