//! What plugins ask of the playthrough and of the HUD.

use funkin_core::color::Color;
use funkin_core::model::{AssetRef, Lane, NoteStyle};
use funkin_core::time::Millis;
use hashbrown::{HashMap, HashSet};

use super::SpriteId;

/// A way out of a song other than its end or a death.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The music starts without a countdown.
    pub skip_countdown: bool,
    /// The song ends now.
    pub end: bool,
    /// The song stands still, and with it all but what the topmost camera shows.
    pub freeze: bool,
    /// The song skips ahead to this time of its chart. Notes on the way are missed.
    pub skip_to: Option<Millis>,
    /// The speed of the song, on top of the player's. [`Scene::set_playback_rate`](super::Scene::set_playback_rate) sets it.
    pub(super) playback_rate: Option<f64>,
    /// The song is left.
    pub departure: Option<Departure>,
    /// The scene's saved data is stored now, and not only when the song is left.
    pub flush_saves: bool,
}

/// What is asked of the HUD, beyond what its sprites can say.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct HudRequests {
    /// The HUD says that the song plays itself. It does not when nobody is watching.
    pub marks_botplay: bool,
    /// The receptors are there at once, and do not fade in.
    pub skip_entrance: bool,
    /// The shader with a `hue`, a `saturation` and a `brightness` by which splashes' colours are shifted.
    pub color_swap: Option<std::sync::Arc<funkin_core::draw::Program>>,
    /// The lanes that are to splash in the next tick, though no note was hit.
    pub splashes: Vec<funkin_core::model::Lane>,
    /// The score does not swell at a hit.
    pub still_score: bool,
    /// The time bar and its text stand still.
    pub still_time: bool,
    /// The health bar fills from its left end.
    pub health_from_left: bool,
    /// The width and the height of the health bar's fills, where they do not follow its frame's.
    pub health_fill_sides: [Option<f32>; 2],
    /// The same for the time bar.
    pub time_fill_sides: [Option<f32>; 2],
    /// The length that the time bar takes the song to have. It is forgotten as the song starts.
    pub song_length: Option<funkin_core::time::Millis>,
    /// No grade pops up at a hit.
    pub hide_grades: bool,
    /// Nor does the combo.
    pub hide_combo: bool,
    /// The rank that the accuracy's text shows, with its colour, in place of the earned one.
    pub rank: Option<(String, funkin_core::color::Color)>,
    /// The countdown makes no sound.
    pub quiet_countdown: bool,
    /// The note styles that scripts have made, by their ids. Each comes before the files of its id.
    pub styles: HashMap<String, NoteStyle>,
    /// The id of the style of the grades and the digits, where it is not the song's.
    pub popup_style: Option<String>,
    /// The pictures of the grades, from the best, where they are not the note style's.
    pub grades: [Option<AssetRef>; 4],
    /// The same for the combo's digits.
    pub digits: [Option<AssetRef>; 10],
    /// The scale of the grades that pop up and whether they are smooth, in place of their style's.
    pub grade_look: Option<(f32, bool)>,
    /// The same for the digits.
    pub digit_look: Option<(f32, bool)>,
    /// The share of the health bar that the player is next seen to have, in place of the true one.
    pub shown_health: Option<f64>,
    /// The same for the time bar.
    pub shown_time: Option<f64>,
    /// A plugin scales the icons, and the health bar does not.
    pub unscaled_icons: bool,
    /// A plugin places the icons, and the health bar does not.
    pub unplaced_icons: bool,
    /// For a note's place in the chart, and its head (false) or its hold (true), a sprite that is
    /// offstage. The note is drawn with its flips, blend mode, colour transform and shader, and with
    /// its frames if it has any: the animations `scroll`, `hold` and `holdend`.
    pub note_sprites: HashMap<(usize, bool), SpriteId>,
    /// The countdown's sounds, where they are not the note style's.
    pub countdown_sounds: [Option<AssetRef>; 4],
    /// The skin of each receptor, where it is not its side's.
    pub receptor_skins: HashMap<Lane, String>,
    /// The lanes whose receptor has a plugin's picture and no skin's. Their notes are centred on its width.
    pub own_receptors: HashSet<Lane>,
    /// What the red, green and blue of a receptor stand for, where not for its lane's colours.
    pub lane_palettes: HashMap<Lane, [Option<Color>; 3]>,
    /// Degrees clockwise by which the way of each lane's notes is turned.
    pub lane_angles: HashMap<Lane, f32>,
}
