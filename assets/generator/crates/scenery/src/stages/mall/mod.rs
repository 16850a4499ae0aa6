//! A glass-roofed shopping arcade in winter: once open and busy, once long after closing.

mod arcade;
mod shoppers;
mod tree;

use std::io;

use easel::{Color, Drawing, Pack, Shape};

use crate::kit::{Brush, Library, Random, steps};
use arcade::Arcade;

pub fn draw(pack: &Pack) -> io::Result<()> {
    let library = Library::new(pack, "week5/images/christmas");
    let (open, shut) = (Arcade::OPEN, Arcade::SHUT);
    library.still("bgWalls", (3767, 1775), |d| d.put(2120.0, 0.0, 1.0, |d| open.walls(d)))?;
    library.still("bgEscalator", (3502, 1775), |d| d.put(2000.0, 0.0, 1.0, |d| open.gallery(d)))?;
    library.still("christmasTree", (662, 1018), tree::festive)?;
    library.still("fgSnow", (2984, 252), |d| snow(d, open.snow))?;
    library.with_colors(32).animation("upperBop", "Upper Crowd Bob", &shoppers::upstairs())?;
    library.with_colors(64).sparrow("bottomBop", &shoppers::downstairs())?;
    library.animation("santa", "santa idle in fear", &shoppers::santa())?;

    library.still("evilBG", (2625, 1613), |d| {
        d.put(1260.0, 0.0, 1.0, |d| shut.walls(d));
        d.put(1260.0, 14.0, 1.0, |d| shut.gallery(d));
    })?;
    library.still("evilTree", (617, 1108), tree::watchful)?;
    library.still("evilSnow", (2624, 262), |d| snow(d, shut.snow))
}

/// A bank of snow. Its lower edge is plain, to pass unseen into the floor behind it.
fn snow(d: &mut Drawing, color: Color) {
    let crest = format!("M0 300V34{}V300Z", "q90-44 190-6q70-26 130 6".repeat(10));
    d.fill(&*crest, color.light());
    d.put(0.0, 12.0, 1.0, |d| d.fill(&*crest, color));
    let mut random = Random(6);
    for x in steps(0.0, 3000.0, 110.0) {
        let (y, width) = (random.between(70.0, 220.0), random.between(30.0, 80.0));
        let hollow = color.mix(color.shade(), 0.4);
        d.fill(Shape::ellipse(x, y, width, 6.0), random.pick(&[hollow, color.mix(color.light(), 0.5)]));
    }
}
