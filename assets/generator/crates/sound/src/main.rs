//! Synthesises the base pack's songs, charts, music and sound effects.
//!
//! With no arguments it writes everything. Otherwise it writes only what they name: the stem of a
//! file in `scores/`, `level` or `effects`.

mod chart;
mod dsp;
mod effect;
mod instrument;
mod mixer;
mod pack;
mod piece;
mod score;

use std::path::Path;

use anyhow::{Result, bail};

use pack::Pack;
use piece::PIECES;

fn main() -> Result<()> {
    let pack = Pack { root: Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../pack") };
    let mut known = PIECES.map(|piece| piece.id).to_vec();
    known.extend(["level", "effects"]);
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let wanted = match &arguments[..] {
        [] => known.clone(),
        names => names.iter().map(String::as_str).collect(),
    };
    for name in wanted {
        match (name, PIECES.iter().find(|piece| piece.id == name)) {
            (_, Some(piece)) => piece.write(&pack)?,
            ("level", _) => piece::write_level(&pack)?,
            ("effects", _) => effect::write_all(&pack)?,
            _ => bail!("`{name}` is none of: {}", known.join(", ")),
        }
    }
    Ok(())
}
