//! Where the game camera is headed.

use funkin_core::geometry::{SCREEN_CENTER, Vec2};
use funkin_core::model::{Bop, CameraRules, StageDef, ZoomPulse};

/// Where the game camera is headed. The camera plugin takes it there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Director {
    /// The point that it follows.
    pub target: Vec2,
    /// The strumline whose singers that point keeps to.
    pub following: Option<usize>,
    /// Added to that point, wherever it moves.
    pub offset: Vec2,
    /// Sections do not move the target.
    pub locked: bool,
    /// Whether the camera goes to the target. A script can give it another, or none.
    pub follows: bool,
    /// It stands still for now, as in a cutscene.
    pub is_frozen: bool,
    /// Multiplies how fast it follows.
    pub speed: f32,
    /// The zoom to which it returns after a bop.
    pub rest_zoom: f32,
    /// The same for the HUD's camera.
    pub hud_rest_zoom: f32,
    /// Its regular pulse.
    pub bop: Bop,
    /// What a proportional bop adds to the HUD's zoom, if not its share of the bop's intensity.
    pub hud_bop: Option<f32>,
    /// Its other kind of pulse, if its engine has that.
    pub pulse: Option<ZoomPulse>,
    /// How many of those have not yet faded.
    pub pulse_level: f32,
    /// What each of them adds to the factor of the stage's zoom, and of the HUD's.
    pub pulse_zooms: [f32; 2],
}

impl Director {
    pub(crate) fn new(rules: &CameraRules, stage: &StageDef) -> Self {
        Self {
            target: SCREEN_CENTER,
            offset: Vec2::ZERO,
            locked: false,
            follows: true,
            is_frozen: false,
            speed: stage.camera_speed,
            rest_zoom: stage.zoom,
            hud_rest_zoom: 1.0,
            following: rules.follows,
            bop: rules.bop,
            hud_bop: None,
            pulse_zooms: [funkin_core::model::Action::GAME_BOP, funkin_core::model::Action::HUD_BOP],
            pulse: rules.pulse,
            pulse_level: 0.0,
        }
    }
}
