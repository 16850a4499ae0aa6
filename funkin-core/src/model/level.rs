//! A level, or week: songs in order, with the figures that stand for them in a menu.

use serde::Serialize;

use super::PropDef;
use crate::color::Color;

/// A level of any dialect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Level {
    /// What people call it.
    pub name: String,
    /// Its songs' ids or names.
    pub songs: Vec<String>,
    /// Its menu characters, placed on the screen. Each may have the animation `confirm`.
    pub figures: Vec<PropDef>,
    /// The colour behind them.
    pub background: Color,
}

impl Level {
    /// The yellow of the game's story menu.
    pub(crate) const USUAL_BACKGROUND: Color = Color::rgb(0xF9CF51);
    /// From one figure's place to the next.
    pub(crate) const FIGURE_SPACING: f32 = 320.0;
}
