//! The corner under the overpass again, from further off and in a thunderstorm.

use std::io;

use easel::palette::{NIGHT, SKY, WHITE};
use easel::{Color, Drawing, Pack, Picture, Shape, Sheet};

use super::streets::{LAMPLIGHT, MIST, corner, overpass};
use crate::kit::{Brush, Library, Skyline, held, picture, steps};

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "weekend1/images/phillyBlazin");
    library.still("skyBlur", (1387, 395), sky)?;
    library.still("streetBlur", (1443, 755), street)?;
    library.with_colors(12).sparrow("lightning", &lightning())
}

/// It is tiled, so no cloud touches a side.
fn sky(d: &mut Drawing) {
    d.sky(60.0, 340.0, &[0x232043, 0x3A3868, 0x5C5888].map(Color));
    for (x, y) in steps(4.0, 1000.0, 326.0).zip([130.0, 230.0].into_iter().cycle()) {
        d.cloud(x, y + 8.0, 400.0, Color(0x625E92));
        d.cloud(x, y, 400.0, Color(0x29264E));
    }
}

fn street(d: &mut Drawing) {
    let wall = Color(0x2E2A58);
    d.below(240.0, wall);
    d.put(0.0, 0.0, 0.5, |d| {
        let towers = Skyline { seed: 8, span: (0.0, 2886.0), roofs: (270.0, 440.0), ground: 800.0 };
        towers.walls(d, wall, MIST);
        towers.windows(d, 0.12, LAMPLIGHT.mix(wall, 0.6));
    });
    d.put(0.0, 30.0, 0.5, |d| {
        d.put(445.0, 96.0, 1.0, overpass::lamps);
        d.put(445.0, 96.0, 1.0, overpass::lamplight);
        d.put(300.0, 0.0, 1.0, overpass::deck);
        d.put(280.0, 50.0, 1.0, corner::draw);
    });
    d.wash(Shape::rect(0.0, 405.0, 1443.0, 350.0), NIGHT, 0.2);
}

fn lightning() -> Sheet {
    let bolt = |opacity: f32| {
        picture((206, 347), |d| {
            let path = "M116 10L84 96L122 112L72 210L104 222L80 336M122 112L166 170L154 226M84 96L36 150";
            d.faded(0.35 * opacity, |d| d.stroke(path, 18.0, SKY));
            d.faded(opacity, |d| d.stroke(path, 6.0, WHITE));
        })
    };
    let poses = [bolt(1.0), bolt(0.3), bolt(1.0), bolt(0.6), bolt(0.3), Picture::blank(206, 347)];
    let mut sheet = Sheet::default();
    for (number, frame) in (1..).zip(held(&poses, [3, 2, 5, 5, 6, 9])) {
        sheet.add_frame(&format!("lightning{number:04}"), frame);
    }
    sheet
}
