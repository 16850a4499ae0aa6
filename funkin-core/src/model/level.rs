//! A level, or week: songs in order, with the figures that stand for them in a menu.

use serde::Serialize;

use super::{AssetRef, PropDef};
use crate::color::Color;

/// When a menu shows a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Listing {
    /// Even while it is locked.
    Always,
    /// Once it can be played.
    OnceUnlocked,
    /// Never: it only groups songs.
    Never,
}

/// A level of any dialect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Level {
    /// Its file's or folder's name.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// A line that goes with it.
    pub caption: Option<String>,
    /// Its songs' ids or names.
    pub songs: Vec<String>,
    /// Those of its songs that the story menu plays without naming them.
    pub hidden_songs: Vec<String>,
    /// Freeplay offers its songs, in its order. It leaves out a song that only other levels have.
    pub in_freeplay: bool,
    /// The difficulties that it offers, in lower case. If none: those that its songs have.
    pub difficulties: Vec<String>,
    /// Its name as a picture.
    pub title: Option<AssetRef>,
    /// The id of the menu character in each place from the left, which is empty for nobody.
    pub figure_ids: Vec<String>,
    /// Those whose files were found, named by their ids and placed on the screen. Each may have the animation `confirm`.
    pub figures: Vec<PropDef>,
    /// The colour behind them.
    pub background: Color,
    /// A picture over that colour.
    pub banner: Option<AssetRef>,
    /// The id of the level that must be cleared first.
    pub unlocked_by: Option<String>,
    /// When it is shown.
    pub listing: Listing,
}

impl Level {
    /// The yellow of the game's story menu.
    pub(crate) const USUAL_BACKGROUND: Color = Color::rgb(0xF9CF51);
    /// From one figure's place to the next.
    pub(crate) const FIGURE_SPACING: f32 = 320.0;

    /// A level that is open and has no art. Without a name, it goes by its id.
    pub(crate) fn new(id: &str, name: Option<String>, songs: Vec<String>) -> Self {
        Self {
            id: id.to_owned(),
            name: name.unwrap_or_else(|| id.to_owned()),
            caption: None,
            songs,
            hidden_songs: Vec::new(),
            in_freeplay: true,
            difficulties: Vec::new(),
            title: None,
            figure_ids: Vec::new(),
            figures: Vec::new(),
            background: Self::USUAL_BACKGROUND,
            banner: None,
            unlocked_by: None,
            listing: Listing::Always,
        }
    }
}
