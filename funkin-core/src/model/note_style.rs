//! The pictures and sounds of notes, ratings and the countdown.

use serde::Serialize;

use super::{AnimationDef, AssetRef, Named, SheetRef, UiStyle};
use crate::color::Color;
use crate::draw::Blend;
use crate::geometry::Vec2;

/// What a song, its stage or a character asks its notes to look like.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StyleRequest {
    /// A style or a skin, as its dialect names them.
    pub skin: Option<Named>,
    /// The splashes, where they are named apart.
    pub splashes: Option<Named>,
    /// Whether art is drawn in red, green and blue and takes each lane's colours. If absent, the
    /// art's place decides.
    pub recolor: Option<bool>,
    /// The stage's interface.
    pub ui: UiStyle,
}

/// A sheet, and how it is drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Picture {
    /// Its frames.
    pub sheet: SheetRef,
    /// Its size.
    pub scale: f32,
    /// Its sheet's first frame, scaled to a whole number of pixels across, gives it its box, in
    /// which every frame is centred. That is what Flixel's `setGraphicSize` makes of a sprite.
    pub boxed: bool,
    /// Its opacity.
    pub alpha: f32,
    /// Multiplies its colours.
    pub tint: Color,
    /// Linear sampling.
    pub smooth: bool,
    /// How it meets what is behind it.
    pub blend: Blend,
    /// The point of its box, from 0 to 1 on each axis, that stands at its place.
    pub pivot: Vec2,
    /// Added to its place, which in a lane is the middle of the receptor.
    pub shift: Vec2,
}

impl Picture {
    /// A sheet that is centred on its place.
    pub fn new(sheet: SheetRef, scale: f32, smooth: bool) -> Self {
        Self {
            sheet,
            scale,
            boxed: false,
            alpha: 1.0,
            tint: Color::WHITE,
            smooth,
            blend: Blend::Normal,
            pivot: Vec2::splat(0.5),
            shift: Vec2::ZERO,
        }
    }
}

/// The art of something in one lane.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LaneArt {
    /// Its sheet.
    pub picture: Picture,
    /// Its animations, under the names that the field of [`NoteStyle`] gives.
    pub animations: Vec<AnimationDef>,
    /// The colours that its red, green and blue stand for.
    pub palette: Option<[Color; 3]>,
}

impl LaneArt {
    /// Art that has its colours drawn in.
    pub fn new(picture: Picture, animations: Vec<AnimationDef>) -> Self {
        Self { picture, animations, palette: None }
    }
}

/// The art of holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HoldArt {
    /// Each with the animations `body` and `end`.
    pub lanes: Vec<LaneArt>,
    /// The share of the end's height that lies before the hold is over.
    pub end_lead: f32,
    /// The share of the end's height that is drawn.
    pub end_shown: f32,
    /// The body is stretched over the hold, not repeated.
    pub stretched: bool,
    /// Where the rules cut a hold into pieces, the end is the last piece, and `end_lead` is
    /// measured from that piece's time.
    pub end_is_a_piece: bool,
    /// How much the end is scaled along the lane, if not as it is across.
    pub end_scale: Option<f32>,
}

/// The art of splashes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SplashArt {
    /// Each with any number of animations, of which one is picked. None means no splash.
    pub lanes: Vec<LaneArt>,
    /// A splash's frame rate differs from its animation's by up to this.
    pub fps_spread: f32,
}

/// A set of note art. What it lacks comes from the next style in a chain.
///
/// Each list of lanes is in the order of [`Arrow::ALL`](super::Arrow::ALL), and may end after the usual four.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NoteStyle {
    /// Notes, with the animation `note`.
    pub notes: Option<Vec<LaneArt>>,
    /// Receptors, with `static`, `press`, `confirm` and perhaps `hold`.
    pub receptors: Option<Vec<LaneArt>>,
    /// Holds.
    pub holds: Option<HoldArt>,
    /// Splashes.
    pub splashes: Option<SplashArt>,
    /// What covers a receptor during a hold, with `start`, `hold` and `end`, or with nothing.
    pub covers: Option<Vec<LaneArt>>,
    /// The pictures of the countdown's four ticks.
    pub countdown: [Option<Picture>; 4],
    /// The sounds of those ticks.
    pub countdown_sounds: [Option<AssetRef>; 4],
    /// The pictures of the grades, the best first.
    pub grades: [Option<Picture>; 4],
    /// The combo's digits.
    pub digits: [Option<Picture>; 10],
}
