//! The original game's art, which Codename brings along under other names and mods take for granted.

/// Its father and its tankman have other frames than the game's, and whoever sits on the speakers
/// is an Animate atlas that stands by another point. Those are not here.
const SHEETS: [(&str, &str); 14] = [
    ("bf", "BOYFRIEND"),
    ("bf-car", "bfCar"),
    ("bf-christmas", "bfChristmas"),
    ("bf-dead", "BOYFRIEND_DEAD"),
    ("bf-holding-gf-dead", "bfHoldingGF-DEAD"),
    ("bf-pixel", "bfPixel"),
    ("bf-pixel-dead", "bfPixelsDEAD"),
    ("gf-pixel", "gfPixel"),
    ("mom", "Mom_Assets"),
    ("mom-car", "momCar"),
    ("monster", "Monster_Assets"),
    ("monster-christmas", "monsterChristmas"),
    ("pico", "Pico_FNF_assetss"),
    ("spooky", "spooky_kids_assets"),
];

/// Each stage's folder, and the game's.
const FOLDERS: [(&str, &str); 7] = [
    ("default", ""),
    ("spooky", ""),
    ("philly", "philly/"),
    ("limo", "limo/"),
    ("mall", "christmas/"),
    ("school", "weeb/"),
    ("tank", ""),
];

/// The path at which the game has the image that Codename has at `path`.
pub(super) fn image(path: &str) -> Option<String> {
    if let Some(name) = path.strip_prefix("images/characters/") {
        return SHEETS
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, name)| format!("images/characters/{name}"));
    }
    if let Some(name) = path.strip_prefix("images/stages/school/ui/") {
        return Some(match name {
            // Psych's are in channel colours, which only its own shader turns into a lane's.
            "arrows-pixels" | "arrowEnds" => return None,
            "go" => "images/pixelUI/date-pixel".to_owned(),
            _ => format!("images/pixelUI/{name}-pixel"),
        });
    }
    let (folder, name) = path.strip_prefix("images/stages/")?.split_once('/')?;
    FOLDERS.iter().find(|(own, _)| *own == folder).map(|(_, folder)| format!("images/{folder}{name}"))
}
