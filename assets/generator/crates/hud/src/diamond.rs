//! The note of the middle lane, in rows of an odd number of keys.

use std::io;

use easel::{Color, Pack, Sheet};

use crate::arrows::{self, CONFIRM, LIT, Look, PRESS};
use crate::pixel;

const COLOR: Color = Color(0xA9A9B8);
const SHAPE: &str = "M0 -60L60 0L0 60L-60 0Z";
const SIZE: (u32, u32) = (156, 156);

/// `#` is the outline, `o` the rim and `x` the face.
const PIXELS: [&str; 17] = [
    ".......###.......",
    "......#ooo#......",
    ".....#ooxoo#.....",
    "....#ooxxxoo#....",
    "...#ooxxxxxoo#...",
    "..#ooxxxxxxxoo#..",
    ".#ooxxxxxxxxxoo#.",
    "#ooxxxxxxxxxxxoo#",
    "#oxxxxxxxxxxxxxo#",
    "#ooxxxxxxxxxxxoo#",
    ".#ooxxxxxxxxxoo#.",
    "..#ooxxxxxxxoo#..",
    "...#ooxxxxxoo#...",
    "....#ooxxxoo#....",
    ".....#ooxoo#.....",
    "......#ooo#......",
    ".......###.......",
];

pub fn write(pack: &Pack) -> io::Result<()> {
    let draw = |look, size| arrows::shaped(SHAPE, (COLOR, 0.0), look, size);
    let mut smooth = Sheet::default();
    smooth.add("static", [draw(Look::Waiting, SIZE)]);
    smooth.add("note", [draw(Look::Note, SIZE)]);
    smooth.add("press", PRESS.map(|look| draw(look, SIZE)));
    smooth.add("confirm", CONFIRM.map(|look| draw(look, LIT)));
    pack.sparrow("shared/images/extraKeys/diamond", &smooth)?;

    let [waiting, note, pressed, flash, lit] = pixel::in_each_state(&PIXELS, COLOR, 0.0);
    let mut pixels = Sheet::default();
    pixels.add("static", [waiting]);
    pixels.add("note", [note]);
    pixels.add("press", [pressed]);
    pixels.add("confirm", [flash, lit]);
    pack.sparrow("shared/images/extraKeys/diamond-pixel", &pixels)
}
