//! The player's choices that change how a song looks and plays.

use funkin_core::color::Color;
use funkin_core::geometry::Vec2;
use funkin_core::model::{PerRole, PerSide};

/// How the copies of a cross-fade section move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrossFade {
    /// They start a little off, at random, and drift.
    #[default]
    Drifting,
    /// They stand still, always in one place.
    Static,
    /// They start further off, and drift faster.
    Eccentric,
    /// There are none.
    Off,
}

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Stages leave out what they can do without.
    pub low_quality: bool,
    /// Bright flashes are allowed.
    pub flashing: bool,
    /// Cameras may shake and rock.
    pub shaking: bool,
    /// Cameras may zoom to the beat.
    pub bopping: bool,
    /// Notes fall, to receptors at the bottom.
    pub downscroll: bool,
    /// The player's notes are in the middle, and the opponent's faint at the sides.
    pub middlescroll: bool,
    /// Multiplies the speed at which notes are seen to scroll.
    pub scroll_speed: f32,
    /// The song is played as part of its level.
    pub story: bool,
    /// How cross-fade copies move.
    pub cross_fade: CrossFade,
    /// How many of them each character may have at once.
    pub cross_fade_limits: PerRole<usize>,
    /// Mods' shaders are applied.
    pub shaders: bool,
    /// Scripts' errors are shown over the song. They reach the song's report either way.
    pub show_script_errors: bool,
    /// The speed at which notes are seen to scroll, whatever the chart and its events say. It takes the
    /// place of `scroll_speed`.
    pub constant_scroll_speed: Option<f32>,
    /// The volume, from 0 to 1, of the click that each of the player's hits makes.
    pub hit_sound_volume: f32,
    /// The opacity, from 0 to 1, of the dark band behind the player's lanes.
    pub lane_underlay: f32,
    /// The note skin of songs that ask for none of their own, as the song's dialect names skins.
    pub note_skin: Option<String>,
    /// The colours of the left, down, up and right notes, in songs that ask for no skin of their own.
    pub note_colors: [Option<Color>; 4],
    /// The health bar, its icons, the score and the ratings are hidden.
    pub hide_hud: bool,
    /// The receptors and notes that the player does not play are hidden.
    pub hide_opponent_notes: bool,
    /// How far ratings and combos pop up from their usual place, in screen pixels.
    pub rating_offset: Vec2,
    /// The time bar is shown even in a song whose engine has none.
    pub time_bar: bool,
    /// The sides whose notes the player's keys play.
    pub played_sides: PerSide<bool>,
    /// The notes of the played sides are flipped from left to right.
    pub mirror: bool,
    /// Multiplies the health that hits give.
    pub health_gain: f64,
    /// Multiplies the health that misses take.
    pub health_loss: f64,
    /// The first miss ends the attempt.
    pub sudden_death: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            low_quality: false,
            flashing: true,
            shaking: true,
            bopping: true,
            downscroll: false,
            middlescroll: false,
            scroll_speed: 1.0,
            story: false,
            cross_fade: CrossFade::default(),
            cross_fade_limits: PerRole { player: 1, opponent: 4, girlfriend: 4 },
            shaders: true,
            show_script_errors: false,
            constant_scroll_speed: None,
            hit_sound_volume: 0.0,
            lane_underlay: 0.0,
            note_skin: None,
            note_colors: [None; 4],
            hide_hud: false,
            hide_opponent_notes: false,
            rating_offset: Vec2::ZERO,
            time_bar: false,
            played_sides: PerSide { player: true, opponent: false },
            mirror: false,
            health_gain: 1.0,
            health_loss: 1.0,
            sudden_death: false,
        }
    }
}
