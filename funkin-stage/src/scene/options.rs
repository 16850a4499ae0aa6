//! The player's choices that change what a song shows.

use funkin_core::model::PerRole;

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
        }
    }
}
