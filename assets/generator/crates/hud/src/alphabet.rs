//! The menus' capitals and symbols, in white for the game to tint.
//!
//! A frame is named by its size and its character's code. Its box is as high as a capital's strokes and as
//! wide as the character's advance, and the ink overhangs it.

use std::io;

use easel::palette::{INK, WHITE};
use easel::{Drawing, Lettering, Pack, Shape, Sheet, Vec2, scaled, turned};

use crate::arrows::ARROW;
use crate::centred;

/// Textures have no mipmaps, so small text needs small art.
const SIZES: [u32; 3] = [22, 44, 88];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,:'-+/()% ";
const ARROWS: [(char, f32); 4] = [('←', -90.0), ('↓', 180.0), ('↑', 0.0), ('→', 90.0)];
/// As a share of the size.
const OUTLINE: f32 = 0.105;
const SYMBOL_WIDTH: f32 = 1.6;

pub fn write(pack: &Pack) -> io::Result<()> {
    let mut sheet = Sheet::default();
    for size in SIZES {
        let height = size as f32;
        let mut add = |letter: char, width: f32, draw: &dyn Fn(&mut Drawing)| {
            let (width, margin) = (width.round() as u32, size / 2);
            let area = (width + 2 * margin, size + 2 * margin);
            let picture = centred(area, draw).render(area.0, area.1);
            let corner = (-(margin as i32), -(margin as i32));
            sheet.add_boxed(&format!("{size}/{}", u32::from(letter)), &picture, corner, (width, size));
        };
        for letter in LETTERS.chars() {
            let text = letter.to_string();
            let lettering =
                Lettering { bounce: 0.0, weight: 0.27, ..Lettering::new(&text, height, &[WHITE]) };
            add(letter, lettering.width(), &|d| {
                d.pen.width = height * OUTLINE;
                lettering.draw(d);
            });
        }
        let mut symbol = |letter: char, draw: &dyn Fn(&mut Drawing)| {
            let scale = height / 100.0;
            add(letter, height * SYMBOL_WIDTH, &|d| d.placed(scaled(scale, scale), draw));
        };
        for (letter, angle) in ARROWS {
            symbol(letter, &|d| d.placed(turned(angle) * scaled(0.85, 0.85), |d| rounded(d, &ARROW.into())));
        }
        symbol('★', &|d| rounded(d, &Shape::star(Vec2::Y * 4.0, 5, 58.0, 29.0)));
        symbol('🔒', &padlock);
    }
    pack.with_colors(32).sparrow("images/ui/menu/alphabet", &sheet)
}

fn rounded(d: &mut Drawing, shape: &Shape) {
    d.stroke(shape.clone(), 38.0, INK);
    d.stroke(shape.clone(), 14.0, WHITE);
    d.fill(shape.clone(), WHITE);
}

fn padlock(d: &mut Drawing) {
    const SHACKLE: &str = "M-25 0V-26C-25 -62 25 -62 25 -26V0";
    d.stroke(SHACKLE, 38.0, INK);
    d.stroke(SHACKLE, 14.0, WHITE.shade());
    rounded(d, &Shape::rounded(-40.0, -4.0, 80.0, 58.0, 6.0));
    d.stroke("M0 16V34", 16.0, INK);
}
