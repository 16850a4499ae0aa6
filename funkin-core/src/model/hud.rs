//! An engine's HUD, as data. Places are in screen pixels.

use serde::Serialize;

use super::{PerSide, Span};
use crate::geometry::Vec2;
use crate::time::{Beats, Millis};

/// Where the HUD's parts go, and how they move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HudLayout {
    /// The parts lie in Psych's three groups: pop-ups, then bars and texts, then notes. Otherwise
    /// each lies in the scene by itself, with V-Slice's z.
    pub grouped: bool,
    /// In downscroll the parts are laid out as in upscroll, and the camera turns every sprite's place
    /// upside down, those of scripts too.
    pub turns_over: bool,
    /// The receptors and notes.
    pub strumlines: StrumlineLayout,
    /// The health bar and its icons.
    pub health_bar: HealthBarLayout,
    /// What is written under it.
    pub score: ScoreFormat,
    /// A bar shows how much of the song is left.
    pub time_bar: bool,
    /// The grade and the combo that jump up at a hit.
    pub popups: PopupLayout,
    /// The countdown.
    pub countdown: CountdownLayout,
    /// How loud the sound of a missed note is, from 0 to 1.
    pub miss_volume: f32,
}

/// Where the usual strumlines are, and how receptors behave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StrumlineLayout {
    /// The middle of the first of each side's four receptors.
    pub first_lane: PerSide<Vec2>,
    /// The y of those middles when notes fall.
    pub downscroll_y: f32,
    /// How far receptors sink while they fade in.
    pub entrance_drop: f32,
    /// They fade in also when the song is played as part of its level.
    pub fades_in_story: bool,
    /// How long a receptor that plays itself stays lit.
    pub glow: Glow,
    /// Notes take their receptor's opacity.
    pub notes_fade_along: bool,
    /// Receptors, and so notes, move when their camera scrolls.
    pub scrolls_with_camera: bool,
    /// The opacity of a note that can no longer be hit.
    pub lost_alpha: f32,
}

/// How long a receptor stays lit after a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Glow {
    /// For so long after the hit.
    For(Span),
    /// For so long after its animation has finished.
    AfterAnimation(Millis),
}

/// The health bar and its icons.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HealthBarLayout {
    /// The key of its frame's image.
    pub image: &'static str,
    /// The top of the frame.
    pub top: f32,
    /// The same when notes fall.
    pub downscroll_top: f32,
    /// The share of the way to the true health that the fills cover in a tick.
    pub easing: f64,
    /// How far each icon reaches over the point where the fills meet.
    pub icon_overlap: PerSide<f32>,
    /// From the top of the frame to the middle of an icon at rest.
    pub icon_drop: f32,
    /// How the icons swell on a beat.
    pub icon_bop: IconBop,
}

/// How a health icon settles after a beat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct IconBop {
    /// Its excess size shrinks by the factor `exp(-decay)` each second.
    pub decay: f32,
    /// Its size is cut to whole pixels on every tick, which makes it settle sooner.
    pub whole_pixels: bool,
    /// It swells downwards from its top, not from its middle.
    pub keeps_top: bool,
}

impl IconBop {
    /// As in Psych.
    pub const USUAL: Self = Self { decay: 9.0, whole_pixels: false, keeps_top: false };
}

/// What is written under the health bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ScoreFormat {
    /// Score, misses and rating in one centred line, as in Psych.
    Line,
    /// The score alone, at the right, as in V-Slice.
    Points,
    /// Accuracy, misses and score as three texts, as in Codename.
    Columns,
}

/// Where a picture of any size goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spot {
    /// The place.
    pub at: Vec2,
    /// The point of the picture, from 0 to 1 on each axis, that stands there.
    pub pivot: Vec2,
    /// The pivot is measured before the picture is scaled, which then keeps its corner.
    pub unscaled: bool,
}

/// How something is thrown up: each number lies between the two that are given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Toss {
    /// Its speed, in pixels a second.
    pub velocity: [Vec2; 2],
    /// How fast it gains speed downwards.
    pub gravity: [f32; 2],
    /// How long it flies before it fades.
    pub stays: Beats,
}

impl Toss {
    /// That of the grade, in every engine.
    pub const GRADE: Self = Self {
        velocity: [Vec2::new(0.0, -140.0), Vec2::new(-10.0, -175.0)],
        gravity: [550.0; 2],
        stays: Beats(1.0),
    };
    /// That of a digit, as the first game had it.
    pub const DIGIT: Self = Self {
        velocity: [Vec2::new(-5.0, -140.0), Vec2::new(5.0, -160.0)],
        gravity: [200.0, 300.0],
        stays: Beats(2.0),
    };
}

/// The grade and the combo that jump up at a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PopupLayout {
    /// If given, they are part of the stage, and their spots are measured from this point of it,
    /// or from the one that the stage names.
    pub on_stage: Option<Vec2>,
    /// The grade.
    pub grade: Spot,
    /// The combo's first digit, or its last if `digit_step` is negative.
    pub digit: Spot,
    /// From that digit to the next.
    pub digit_step: f32,
    /// How the digits fly.
    pub digit_toss: Toss,
    /// A smaller combo is not shown.
    pub least_combo: u32,
    /// Zeros pop up when a combo that was shown is lost.
    pub shows_breaks: bool,
    /// Pixel art fades in steps.
    pub stepped_pixels: bool,
}

/// The countdown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CountdownLayout {
    /// How loud its sounds are, from 0 to 1.
    pub volume: f32,
    /// How far its pictures sink while they fade.
    pub drop: f32,
    /// The game's camera shows them, not the HUD's.
    pub on_stage: bool,
    /// Pixel art fades in steps.
    pub stepped_pixels: bool,
}
