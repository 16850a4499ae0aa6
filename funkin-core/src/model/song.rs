//! Songs: as a list shows them, and ready to play.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use super::{
    AssetRef, CameraRules, Chart, GameOver, HudLayout, Named, PerRole, PerSide, Rules, StyleRequest,
};
use crate::time::Millis;

/// One version of a song, such as a remix.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Variation {
    /// Its id; absent for the song itself.
    pub id: Option<String>,
    /// Its difficulties in lower case, in the mod's order or else the easiest first.
    pub difficulties: Vec<String>,
}

impl Variation {
    pub(crate) fn new(id: Option<String>, difficulties: impl IntoIterator<Item = String>) -> Self {
        const USUAL_ORDER: [&str; 5] = ["easy", "normal", "hard", "erect", "nightmare"];
        let place = |name: &String| USUAL_ORDER.iter().position(|usual| usual == name).unwrap_or(usize::MAX);
        let mut difficulties: Vec<_> = difficulties.into_iter().map(|name| name.to_lowercase()).collect();
        difficulties.sort_by(|a, b| place(a).cmp(&place(b)).then_with(|| a.cmp(b)));
        difficulties.dedup();
        Self { id, difficulties }
    }
}

/// A song that a mod has, known without reading its notes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SongEntry {
    /// Its folder's name.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// The folder of its charts.
    pub folder: String,
    /// Its versions, the song itself first.
    pub variations: Vec<Variation>,
}

/// One of a song's sound files.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stem {
    /// The file.
    pub sound: AssetRef,
    /// The chart's time at its first sample.
    pub offset: Millis,
}

/// One difficulty of a song, with all that it asks for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Song {
    /// What people call it.
    pub name: String,
    /// Who made it.
    pub artist: Option<String>,
    /// Who is in it.
    pub cast: PerRole<Option<Named>>,
    /// Where it is sung.
    pub stage: Named,
    /// The library folder in which its files are sought first, if the stage names none.
    pub library: Option<String>,
    /// What its notes look like.
    pub style: StyleRequest,
    /// The music.
    pub instrumental: Stem,
    /// The voices. If the opponent has none, the player's track holds both.
    pub voices: PerSide<Vec<Stem>>,
    /// Its notes.
    pub chart: Arc<Chart>,
    /// Its engine's scoring.
    pub rules: Rules,
    /// Its engine's camera.
    pub camera: CameraRules,
    /// Its engine's HUD.
    pub hud: HudLayout,
    /// Its game over, if it has one of its own.
    pub game_over: Option<GameOver>,
    /// The folder of its own scripts, if its engine has one.
    pub script_folder: Option<String>,
    /// The scripted classes that its engine would load, wherever they lie.
    pub classes: Vec<String>,
    /// The path of the subtitles that go with its instrumental.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtitles: Option<String>,
    /// The fields of its own file that its engine's scripts can read, with their defaults.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub meta: Map<String, Value>,
}
