//! An engine's camera, HUD and game over, as data.

use serde::Serialize;

use super::{AssetRef, Named, PerSide, Role, Span};
use crate::geometry::Vec2;
use crate::time::Beats;

/// The camera's regular pulse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bop {
    /// It is on. While it is off, zooms do not return to rest either.
    pub enabled: bool,
    /// The opponent's first note switches it on.
    pub started_by_opponent: bool,
    /// The time between bops; each section if absent, and never if 0.
    pub every: Option<Beats>,
    /// Shifts the bops earlier.
    pub offset: Beats,
    /// Multiplies their size.
    pub intensity: f32,
    /// A bop sets the zoom to a multiple of its rest, instead of adding to it.
    pub proportional: bool,
    /// The excess zoom shrinks by the factor `exp(-decay)` each second.
    pub decay: f32,
}

/// How the camera moves when no event tells it to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CameraRules {
    /// Whom it looks at first.
    pub start: Role,
    /// The way left shrinks by the factor `exp(-follow)` each second.
    pub follow: f32,
    /// Its pulse.
    pub bop: Bop,
    /// If given, the zoom to which it springs when a section turns it to each side.
    pub section_zoom: Option<PerSide<f32>>,
}

/// Where the HUD's parts go, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HudLayout {
    /// The middle of each side's first receptor.
    pub first_lane: PerSide<Vec2>,
    /// The y of those middles when notes fall.
    pub downscroll_y: f32,
    /// How long a receptor that plays itself stays lit.
    pub lit_for: Span,
    /// The top of the health bar's frame.
    pub health_bar_top: f32,
    /// A bar shows how much of the song is left.
    pub time_bar: bool,
    /// The middle of the grade that pops up.
    pub grade: Vec2,
    /// The middle of the combo's last digit.
    pub last_digit: Vec2,
    /// From one digit to the next.
    pub digit_spacing: f32,
    /// A smaller combo is not shown.
    pub least_combo: u32,
    /// How loud the sound of a missed note is, from 0 to 1.
    pub miss_volume: f32,
}

/// What is seen and heard at a game over.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameOver {
    /// Who dies. If absent: the player, or failing that its `-dead` twin.
    pub character: Option<Named>,
    /// Heard at the moment of death.
    pub sound: AssetRef,
    /// Loops afterwards.
    pub music: AssetRef,
    /// Heard on a retry.
    pub confirm: AssetRef,
}

impl GameOver {
    /// The game's own sounds, in the version with this suffix, such as `-pixel`, where it exists.
    pub fn with_suffix(suffix: &str) -> Self {
        let sound = |folder: &str, name: &str| {
            let nested = format!("{folder}/gameplay/gameover");
            let suffixed = format!("{name}{suffix}");
            AssetRef::new(folder, &suffixed, Default::default())
                .or(&nested, &suffixed)
                .or(folder, name)
                .or(&nested, name)
        };
        Self {
            character: None,
            sound: sound("sounds", "fnf_loss_sfx"),
            music: sound("music", "gameOver"),
            confirm: sound("music", "gameOverEnd"),
        }
    }
}
