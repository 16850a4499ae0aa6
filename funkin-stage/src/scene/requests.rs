//! What plugins ask of the playthrough and of the HUD.

use funkin_core::model::{AssetRef, Event, PerSide};

/// A way out of a song other than its end or a death.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Departure {
    /// To a new attempt at it.
    Restart,
    /// To the menus.
    Exit,
    /// To another song.
    Song {
        /// Its id or name.
        name: String,
        /// Its difficulty.
        difficulty: String,
    },
}

/// What is asked of the playthrough, which looks here at least once a tick.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Requests {
    /// Events to be called as if the chart had them.
    pub events: Vec<Event>,
    /// The music starts without a countdown.
    pub skip_countdown: bool,
    /// The song ends now.
    pub end: bool,
    /// The song stands still, and with it all but what the topmost camera shows.
    pub freeze: bool,
    /// The song is left.
    pub departure: Option<Departure>,
}

/// What is asked of the HUD, beyond what its sprites can say.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct HudRequests {
    /// No grade pops up at a hit.
    pub hide_grades: bool,
    /// Nor does the combo.
    pub hide_combo: bool,
    /// The pictures of the grades, from the best, where they are not the note style's.
    pub grades: [Option<AssetRef>; 4],
    /// The countdown's sounds, where they are not the note style's.
    pub countdown_sounds: [Option<AssetRef>; 4],
    /// The skin of each receptor, where it is not its side's.
    pub receptor_skins: PerSide<[Option<String>; 4]>,
    /// Degrees clockwise by which the way of each lane's notes is turned.
    pub lane_angles: PerSide<[f32; 4]>,
}
