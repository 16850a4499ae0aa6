//! Atlases for the variant sheets whose frames go by other names. Their images are those of the
//! plain sheets, which the embedded pack offers under both keys.

use std::io;

use easel::Pack;

/// The frame from which a character takes its size.
const BOX: (&str, &str) = ("hitbox", "hitbox");

pub fn write(pack: &Pack) -> io::Result<()> {
    let rename = |key: &str, source: &str, prefixes: &[(&str, &str)]| {
        let [path, source] = [key, source].map(|key| format!("shared/images/characters/{key}"));
        pack.renamed_sparrow(&path, &source, &[&[BOX], prefixes].concat())
    };
    rename("gfCar", "GF_assets", &[("GF Dancing Beat", "GF Dancing Beat Hair blowing CAR")])?;
    rename(
        "gfTankmen",
        "GF_assets",
        &[("GF Dancing Beat", "GF Dancing at Gunpoint"), ("gf sad", "GF Crying at Gunpoint")],
    )?;
    rename(
        "bfHoldingGF-DEAD",
        "BOYFRIEND_DEAD",
        &[
            ("BF dies", "BF Dies with GF"),
            ("BF Dead Loop", "BF Dead with GF Loop"),
            ("BF Dead confirm", "RETRY confirm holding gf"),
        ],
    )
}
