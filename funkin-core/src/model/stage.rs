//! A stage, as its file describes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::{AnimationDef, Markup, OffsetRule, PerRole, Role, SheetRef};
use crate::color::Color;
use crate::draw::Blend;
use crate::geometry::{Vec2, vec2};
use crate::time::Beats;

/// What a prop shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "nearly every prop is a sheet")]
pub enum PropArt {
    /// One pixel of a colour, so that the prop's scale is its size.
    Solid(Color),
    /// An image or its frames.
    Sheet(SheetRef),
}

/// When a prop exists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Visibility {
    /// In low quality.
    pub low_quality: bool,
    /// In high quality.
    pub high_quality: bool,
    /// Only in story mode.
    pub story_only: bool,
    /// Only in this song, in any letter case.
    pub song: Option<String>,
}

impl Default for Visibility {
    fn default() -> Self {
        Self { low_quality: true, high_quality: true, story_only: false, song: None }
    }
}

/// A piece of scenery.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PropDef {
    /// What events and plugins call it.
    pub name: String,
    /// What it shows.
    pub art: PropArt,
    /// The top-left corner after scaling.
    pub position: Vec2,
    /// `position` counts from where the unscaled image is centred on the screen.
    pub centered: bool,
    /// Higher is further in front. Of equals, props go in file order and behind characters.
    pub z: i64,
    /// Its size.
    pub scale: Vec2,
    /// The pixels that its first frame is scaled to, in place of `scale`. A side of 0 keeps the shape.
    pub graphic_size: Option<Vec2>,
    /// Degrees by which its uprights lean (x) and its levels slope (y).
    pub skew: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    /// How far it moves with the camera.
    pub scroll: Vec2,
    /// How much of the camera's zoom it takes.
    pub zoom_factor: f32,
    /// Its scale works about its middle, and does not keep its corner at its position.
    pub grows_from_middle: bool,
    /// Its opacity.
    pub alpha: f32,
    /// Degrees clockwise about its centre.
    pub angle: f32,
    /// Mirrors it left to right.
    pub flip_x: bool,
    /// Mirrors it top to bottom.
    pub flip_y: bool,
    /// Linear sampling.
    pub smooth: bool,
    /// Multiplies its colours.
    pub tint: Color,
    /// How it meets what is behind it.
    pub blend: Blend,
    /// It starts out hidden.
    pub hidden: bool,
    /// When it exists at all.
    pub visibility: Visibility,
    /// Its animations.
    pub animations: Vec<AnimationDef>,
    /// What its animations' offsets do.
    pub offset_rule: OffsetRule,
    /// Plays when it is created, and as its dance if it has no other.
    pub starting_animation: Option<String>,
    /// The time between dances; 0 is never.
    pub dance_every: Beats,
    /// Shifts its dances earlier.
    pub dance_offset: Beats,
    /// The animations that it dances in turn, if not those with the usual names. One that it
    /// does not have is a rest.
    pub dances: Vec<String>,
}

impl PropDef {
    /// A still prop at the world's origin.
    pub fn new(name: impl Into<String>, art: PropArt) -> Self {
        Self {
            name: name.into(),
            art,
            position: Vec2::ZERO,
            centered: false,
            z: 0,
            scale: Vec2::ONE,
            graphic_size: None,
            skew: Vec2::ZERO,
            velocity: Vec2::ZERO,
            scroll: Vec2::ONE,
            zoom_factor: 1.0,
            grows_from_middle: false,
            alpha: 1.0,
            angle: 0.0,
            flip_x: false,
            flip_y: false,
            smooth: true,
            tint: Color::WHITE,
            blend: Blend::Normal,
            hidden: false,
            visibility: Visibility::default(),
            animations: Vec::new(),
            offset_rule: OffsetRule::Scaled,
            starting_animation: None,
            dance_every: Beats(0.0),
            dance_offset: Beats(0.0),
            dances: Vec::new(),
        }
    }
}

/// Where a character stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Slot {
    /// The point on the floor.
    pub feet: Vec2,
    /// As for props. Of equals, the girlfriend is behind the player, and the opponent in front.
    pub z: i64,
    /// Multiplies the character's size, about its feet.
    pub scale: f32,
    /// How far it moves with the camera.
    pub scroll: Vec2,
    /// Its opacity.
    pub alpha: f32,
    /// Degrees clockwise.
    pub angle: f32,
    /// Added to the point at which the camera aims.
    pub camera: Vec2,
    /// Multiplies the character's scale on each axis, about its middle.
    pub stretch: Vec2,
    /// As for props.
    pub skew: Vec2,
    /// How much of the camera's zoom it takes.
    pub zoom_factor: f32,
    /// From each character of a strumline to the next.
    pub spacing: Vec2,
    /// The role as which a character stands and faces here, if not as its own.
    pub facing: Option<Role>,
}

/// From a slot's corner to its feet: the difference between the two engines' main stages.
const CORNER_TO_FEET: PerRole<Vec2> =
    PerRole { player: vec2(219.5, 785.0), opponent: vec2(235.0, 785.0), girlfriend: vec2(351.5, 657.0) };

impl Slot {
    /// The usual [`spacing`](Self::spacing).
    pub const USUAL_SPACING: Vec2 = vec2(20.0, 0.0);

    /// The role whose slot has a [`Strumline`](super::Strumline)'s name for it.
    pub fn role_called(name: &str) -> Option<Role> {
        match name {
            "boyfriend" => Some(Role::Player),
            "dad" => Some(Role::Opponent),
            "girlfriend" => Some(Role::Girlfriend),
            _ => None,
        }
    }

    /// A plain slot.
    pub fn at_feet(feet: Vec2) -> Self {
        Self {
            feet,
            z: 0,
            scale: 1.0,
            scroll: Vec2::ONE,
            alpha: 1.0,
            angle: 0.0,
            camera: Vec2::ZERO,
            stretch: Vec2::ONE,
            skew: Vec2::ZERO,
            zoom_factor: 1.0,
            spacing: Self::USUAL_SPACING,
            facing: None,
        }
    }

    /// A plain slot, given as the dialects that place characters by their corner give it.
    pub fn at_corner(corner: Vec2, role: Role) -> Self {
        Self::at_feet(corner + CORNER_TO_FEET[role])
    }

    /// Where the corner of a corner-anchored character goes.
    pub fn corner(&self, role: Role) -> Vec2 {
        self.feet - CORNER_TO_FEET[self.facing.unwrap_or(role)]
    }
}

/// The set of notes, ratings and countdown pictures that a stage asks for.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UiStyle {
    /// The set's name; the usual set if absent.
    pub name: Option<String>,
    /// It is pixel art, and the stage is drawn on whole pixels.
    pub pixel: bool,
}

impl UiStyle {
    /// The game's own pixel art set.
    pub fn pixel() -> Self {
        Self { name: Some("pixel".to_owned()), pixel: true }
    }
}

/// A stage of any dialect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StageDef {
    /// What people call it.
    pub name: Option<String>,
    /// The camera's zoom at rest.
    pub zoom: f32,
    /// Multiplies how fast the camera follows.
    pub camera_speed: f32,
    /// The library folder in which its song's files are sought first.
    pub library: Option<String>,
    /// Its scenery; absent if the file leaves that to a shipped stage or a script.
    pub props: Option<Vec<PropDef>>,
    /// Where the characters stand.
    pub slots: PerRole<Slot>,
    /// Further slots. Each is for the character whose id is its name, and for strumlines that name it.
    pub named_slots: BTreeMap<String, Slot>,
    /// Where the camera starts, if not on a character.
    pub camera_start: Option<Vec2>,
    /// Where on the stage ratings pop up, if the file says.
    pub ratings: Option<Vec2>,
    /// The girlfriend is not created.
    pub hide_girlfriend: bool,
    /// The interface that it asks for, if the file has a say in that.
    pub ui: Option<UiStyle>,
    /// Characters choose their skins by these.
    pub tags: Vec<String>,
    /// Its file, if that is XML.
    #[serde(skip)]
    pub markup: Option<Arc<Markup>>,
}

/// The empty stage that stands in for an unknown one, with the figures of Psych's dummy stage.
impl Default for StageDef {
    fn default() -> Self {
        let slot = |role, corner, z, camera| Slot { z, camera, ..Slot::at_corner(corner, role) };
        Self {
            name: None,
            zoom: 0.9,
            camera_speed: 1.0,
            library: None,
            props: None,
            slots: PerRole {
                player: slot(Role::Player, vec2(770.0, 100.0), 3, vec2(-100.0, -100.0)),
                opponent: slot(Role::Opponent, vec2(100.0, 100.0), 2, vec2(150.0, -100.0)),
                girlfriend: Slot {
                    scroll: Vec2::splat(0.95),
                    ..slot(Role::Girlfriend, vec2(400.0, 130.0), 1, Vec2::ZERO)
                },
            },
            named_slots: BTreeMap::new(),
            camera_start: None,
            ratings: None,
            markup: None,
            hide_girlfriend: false,
            ui: None,
            tags: Vec::new(),
        }
    }
}
