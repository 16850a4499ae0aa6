//! The original art, music and charts that funkin ships with, embedded as a mod.
//!
//! ```
//! assert!(funkin_base_pack::files().any(|(path, _)| path == "songs/first-light/Inst.ogg"));
//! ```

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

macro_rules! characters {
    ($($alias:literal = $file:literal,)*) => {
        &[$((concat!("shared/images/characters/", $alias), concat!("shared/images/characters/", $file))),*]
    };
}

/// The game's variant sheets, on which mods build characters, and the plain sheets that stand in
/// for them. A variant whose frames go by other names has an atlas of its own.
const ALIASES: &[(&str, &str)] = characters![
    "bfCar.png" = "BOYFRIEND.png",
    "bfCar.xml" = "BOYFRIEND.xml",
    "bfChristmas.png" = "BOYFRIEND.png",
    "bfChristmas.xml" = "BOYFRIEND.xml",
    "bfHoldingGF-DEAD.png" = "BOYFRIEND_DEAD.png",
    "daddyDearest.png" = "DADDY_DEAREST.png",
    "daddyDearest.xml" = "DADDY_DEAREST.xml",
    "gfCar.png" = "GF_assets.png",
    "gfChristmas.png" = "GF_assets.png",
    "gfChristmas.xml" = "GF_assets.xml",
    "gfTankmen.png" = "GF_assets.png",
    "momCar.png" = "Mom_Assets.png",
    "momCar.xml" = "Mom_Assets.xml",
    "monsterChristmas.png" = "Monster_Assets.png",
    "monsterChristmas.xml" = "Monster_Assets.xml",
];

/// V-Slice's names for icons that Psych has under others.
const ICON_ALIASES: &[(&str, &str)] = &[
    ("images/icons/icon-senpai.png", "images/icons/icon-senpai-pixel.png"),
    ("images/icons/icon-senpai-angry.png", "images/icons/icon-senpai-pixel.png"),
    ("images/icons/icon-spirit.png", "images/icons/icon-spirit-pixel.png"),
];

/// Every file, with its path in the mod. A few are there under several paths.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let alias = |&(alias, path)| Some((alias, FILES.iter().find(|file| file.0 == path)?.1));
    FILES.iter().copied().chain(ALIASES.iter().chain(ICON_ALIASES).filter_map(alias))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pack_is_under_eight_megabytes() {
        assert!(super::FILES.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < 8_000_000);
    }

    #[test]
    fn every_alias_leads_to_a_file_and_hides_none() {
        let exists = |path: &str| super::FILES.iter().any(|file| file.0 == path);
        for &(alias, path) in super::ALIASES.iter().chain(super::ICON_ALIASES) {
            assert!(exists(path) && !exists(alias), "{alias}");
        }
    }
}
