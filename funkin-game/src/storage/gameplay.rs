//! The options that a song and its scripts can see, and that a replay therefore holds.

use std::ops::RangeInclusive;

use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_stage::{CrossFade, Options};
use serde::{Deserialize, Serialize};

pub(crate) const SCROLL_SPEEDS: RangeInclusive<f32> = 0.5..=3.0;
pub(crate) const CONSTANT_SCROLL_SPEEDS: RangeInclusive<f32> = 1.0..=6.0;
/// Across and down, in screen pixels. Further would take the rating off the screen.
pub(crate) const RATING_OFFSETS: [RangeInclusive<i32>; 2] = [-420..=520, -180..=260];
/// In middlescroll the rating's usual place is on the player's lanes. This takes it to their left.
const RATING_BESIDE_MIDDLE_LANES: [i32; 2] = [-360, 0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Gameplay {
    pub(crate) downscroll: bool,
    pub(crate) middlescroll: bool,
    /// Absent in replays of version 1 in which the scoring decided.
    pub(crate) ghost_tapping: Option<bool>,
    /// Multiplies the chart's own.
    pub(crate) scroll_speed: f32,
    /// Takes the place of the chart's speed and of `scroll_speed`.
    pub(crate) constant_scroll_speed: Option<f32>,
    /// The name of the dialect whose rules score every song. If absent: each song's own.
    pub(crate) scoring: Option<String>,
    /// A volume in percent.
    pub(crate) hit_sound: u32,
    /// An opacity in percent.
    pub(crate) lane_underlay: u32,
    pub(crate) note_skin: Option<String>,
    /// As `#RRGGBB`, for the left, down, up and right notes.
    pub(crate) note_colors: [Option<String>; 4],
    pub(crate) hide_hud: bool,
    pub(crate) hide_opponent_notes: bool,
    /// If absent: the usual place, unless the player's lanes are there.
    pub(crate) rating_offset: Option<[i32; 2]>,
    /// Even in songs whose engine has none.
    pub(crate) time_bar: bool,
    pub(crate) low_quality: bool,
    pub(crate) shaders: bool,
    pub(crate) cross_fade: CrossFadeMode,
    pub(crate) flashing: bool,
    pub(crate) shake: bool,
    pub(crate) camera_zoom: bool,
}

impl Default for Gameplay {
    fn default() -> Self {
        Self {
            downscroll: false,
            middlescroll: false,
            ghost_tapping: Some(true),
            scroll_speed: 1.0,
            constant_scroll_speed: None,
            scoring: None,
            hit_sound: 0,
            lane_underlay: 0,
            note_skin: None,
            note_colors: Default::default(),
            hide_hud: false,
            hide_opponent_notes: false,
            rating_offset: None,
            time_bar: false,
            low_quality: false,
            shaders: true,
            cross_fade: CrossFadeMode::Drifting,
            flashing: true,
            shake: true,
            camera_zoom: true,
        }
    }
}

impl Gameplay {
    /// These with every number in its range, as a file edited by hand may not have them.
    pub(super) fn clamped(self) -> Self {
        let clamp = |speed: f32, range: RangeInclusive<f32>| speed.clamp(*range.start(), *range.end());
        let on_screen = |offset: [i32; 2]| {
            [0, 1].map(|axis| offset[axis].clamp(*RATING_OFFSETS[axis].start(), *RATING_OFFSETS[axis].end()))
        };
        Self {
            scroll_speed: clamp(self.scroll_speed, SCROLL_SPEEDS),
            constant_scroll_speed: self
                .constant_scroll_speed
                .map(|speed| clamp(speed, CONSTANT_SCROLL_SPEEDS)),
            hit_sound: self.hit_sound.min(100),
            lane_underlay: self.lane_underlay.min(100),
            rating_offset: self.rating_offset.map(on_screen),
            ..self
        }
    }

    /// How far ratings pop up from their usual place.
    pub(crate) fn rating_shift(&self) -> Vec2 {
        let automatic = if self.middlescroll { RATING_BESIDE_MIDDLE_LANES } else { [0, 0] };
        let [x, y] = self.rating_offset.unwrap_or(automatic);
        vec2(x as f32, y as f32)
    }

    /// The colour that is chosen for a lane's notes.
    pub(crate) fn note_color(&self, lane: usize) -> Option<Color> {
        Color::parse(self.note_colors[lane].as_deref()?)
    }

    pub(super) fn apply(&self, options: &mut Options) {
        let own = self.clone().clamped();
        options.downscroll = own.downscroll;
        options.middlescroll = own.middlescroll;
        options.scroll_speed = own.scroll_speed;
        options.constant_scroll_speed = own.constant_scroll_speed;
        options.hit_sound_volume = own.hit_sound as f32 / 100.0;
        options.lane_underlay = own.lane_underlay as f32 / 100.0;
        options.note_skin.clone_from(&own.note_skin);
        options.note_colors = std::array::from_fn(|lane| own.note_color(lane));
        options.hide_hud = own.hide_hud;
        options.hide_opponent_notes = own.hide_opponent_notes;
        options.rating_offset = own.rating_shift();
        options.time_bar = own.time_bar;
        options.low_quality = own.low_quality;
        options.shaders = own.shaders;
        options.cross_fade = own.cross_fade.into();
        options.flashing = own.flashing;
        options.shaking = own.shake;
        options.bopping = own.camera_zoom;
    }
}

/// A [`CrossFade`] under its stored name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CrossFadeMode {
    Drifting,
    Static,
    Eccentric,
    Off,
}

impl From<CrossFadeMode> for CrossFade {
    fn from(mode: CrossFadeMode) -> Self {
        match mode {
            CrossFadeMode::Drifting => Self::Drifting,
            CrossFadeMode::Static => Self::Static,
            CrossFadeMode::Eccentric => Self::Eccentric,
            CrossFadeMode::Off => Self::Off,
        }
    }
}
