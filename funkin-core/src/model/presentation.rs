//! An engine's camera and game over, as data.

use serde::Serialize;

use super::{AssetRef, Named, PerSide, Role, TimeUnit};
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

/// A regular swell that multiplies the cameras' zooms and leaves the zooms themselves alone, as
/// Codename has in place of a [`Bop`]. The bop says whether it is on, and how fast it fades.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ZoomPulse {
    /// What `interval` and `offset` count.
    pub unit: TimeUnit,
    /// The time between pulses; each tick if 0.
    pub interval: f64,
    /// Shifts the pulses later.
    pub offset: f64,
    /// Multiplies their size.
    pub strength: f32,
}

/// How the camera moves when no event tells it to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CameraRules {
    /// Whom it looks at first.
    pub start: Role,
    /// It first looks at the middle of that character's frame as it would be unscaled, as Psych does.
    pub starts_unscaled: bool,
    /// How it goes to the dead.
    pub death: DeathCamera,
    /// The strumline whose singers it keeps following at first, if it follows any.
    pub follows: Option<usize>,
    /// The way left shrinks by the factor `exp(-follow)` each second.
    pub follow: f32,
    /// Its pulse.
    pub bop: Bop,
    /// Its other kind of pulse, which anyone's first note switches on.
    pub pulse: Option<ZoomPulse>,
    /// If given, the zoom to which it springs when a section turns it to each side.
    pub section_zoom: Option<PerSide<f32>>,
}

/// How the camera goes to the dead at a game over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct DeathCamera {
    /// The share of the way that it covers in a tick.
    pub follow: f32,
    /// Where it aims at a character who is placed by a corner.
    pub focus: DeathFocus,
}

/// The point of the dead at which the camera aims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DeathFocus {
    /// The middle of the figure as it is drawn.
    Figure,
    /// The middle of its first frame, unscaled and without its offset, plus its file's camera
    /// offset. That is Psych's.
    Frame,
    /// The point at which it aims when the character sings. That is Codename's.
    Singing,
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
