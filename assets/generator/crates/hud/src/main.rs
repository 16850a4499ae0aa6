//! Draws the base pack's notes, ratings, countdown and menu art.
//!
//! `hud FOLDER [PART]...`, where a part is `notes`, `diamond`, `pixel`, `words`, `bubble` or `menu`.

mod alphabet;
mod arrows;
mod bubble;
mod bursts;
mod diamond;
mod lane;
mod menu;
mod note_style;
mod pixel;
mod words;

use std::io;

use easel::Pack;

fn main() -> io::Result<()> {
    let pack = Pack::from_args()?;
    if pack.wants("notes") {
        arrows::write(&pack)?;
        bursts::write(&pack)?;
    }
    if pack.wants("diamond") {
        diamond::write(&pack)?;
    }
    if pack.wants("pixel") {
        pixel::write(&pack)?;
    }
    if pack.wants("words") {
        words::write(&pack)?;
    }
    if pack.wants("bubble") {
        bubble::write(&pack)?;
    }
    if pack.wants("menu") {
        menu::write(&pack)?;
        alphabet::write(&pack)?;
    }
    pack.json("data/notestyles/funkin", &note_style::smooth())?;
    pack.json("data/notestyles/pixel", &note_style::pixel())
}

/// A drawing whose origin is in the middle of an area of this size.
fn centred((width, height): (u32, u32), content: impl FnOnce(&mut easel::Drawing)) -> easel::Drawing {
    let mut drawing = easel::Drawing::new();
    drawing.placed(easel::at(width as f32 / 2.0, height as f32 / 2.0), content);
    drawing
}
