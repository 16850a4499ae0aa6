//! Draws the base pack's stages: `scenery FOLDER [STAGE]...`.
//!
//! The pictures are our own, but their keys, sizes, frame names and frame counts are those that mods
//! and the original game's stage files expect. Where each one stands is written by hand in the
//! pack's `data/stages`.

mod kit;
mod stages;

use std::io;

use easel::Pack;

fn main() -> io::Result<()> {
    let pack = Pack::from_args()?;
    stages::ALL.iter().filter(|(name, _)| pack.wants(name)).try_for_each(|(_, draw)| draw(&pack))
}
