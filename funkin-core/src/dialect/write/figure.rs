//! Characters and scenery, as they were measured to stand.

use super::Material;
use crate::color::Color;
use crate::geometry::Vec2;
use crate::model::{
    AnimateSettings, AnimationDef, CharacterDef, FrameQuery, IconDef, PerRole, PropDef, Role, SheetFormat,
    Slot, StageDef,
};

/// An image, a sheet or an atlas.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// Its path from a folder of images, without an extension.
    pub key: String,
    /// Its files; none if it is the original game's, which the engine has itself.
    pub material: Option<Material>,
    /// The library in which the original game keeps it.
    pub library: Option<String>,
    /// A whole image, Sparrow or Animate. Only the original game's can be Packer.
    pub format: SheetFormat,
    /// Used if it is an Animate atlas.
    pub animate: AnimateSettings,
}

/// An animation, and where it stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The animation, with frames asked for as the engine asks. Its offset means nothing here.
    pub def: AnimationDef,
    /// The places, among its figure's sheets, of those that hold its frames.
    pub sheets: Vec<usize>,
    /// The size of its first frame, unscaled.
    pub size: Vec2,
    /// Where the point that is its frames' top-left corner lands when they are scaled and turned.
    pub corner: Vec2,
}

impl Pose {
    /// An animation whose frames' corner lands at `corner`.
    pub fn new(def: AnimationDef, sheets: Vec<usize>, size: Vec2, corner: Vec2) -> Self {
        Self { def, sheets, size, corner }
    }

    /// The name and the numbers that pick its frames.
    pub(in crate::dialect) fn query(&self) -> (&str, &[i64]) {
        match &self.def.frames {
            FrameQuery::Named { name, indices, .. } => (name, indices),
            FrameQuery::Positions(positions) => ("", positions),
            FrameQuery::Exact(_) => ("", &[]),
        }
    }

    /// The engines take whole frame rates only.
    pub(in crate::dialect) fn fps(&self) -> i64 {
        self.def.fps.round() as i64
    }

    /// The same under another name.
    pub(in crate::dialect) fn called(&self, name: String) -> Self {
        Self { def: AnimationDef { name, ..self.def.clone() }, ..self.clone() }
    }
}

/// A sprite's art, and where it stands.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// Its sheets; none for a rectangle of one colour.
    pub sheets: Vec<Sheet>,
    /// The size of the first frame of the first sheet, unscaled.
    pub size: Vec2,
    /// As for a pose, of what it shows at first.
    pub corner: Vec2,
    /// Its scale.
    pub scale: Vec2,
    /// Degrees clockwise.
    pub angle: f32,
    /// It is mirrored left to right, inside its frames.
    pub flip_x: bool,
    /// It is mirrored top to bottom, inside its frames.
    pub flip_y: bool,
    /// Linear sampling.
    pub smooth: bool,
    /// Its animations, each name once.
    pub poses: Vec<Pose>,
}

impl Figure {
    pub(in crate::dialect) fn pose(&self, name: &str) -> Option<&Pose> {
        self.poses.iter().find(|pose| pose.def.name == name)
    }

    /// The pose in which it rests.
    pub(in crate::dialect) fn dance(&self) -> Option<&Pose> {
        self.pose(if self.alternates() { "danceRight" } else { "idle" })
    }

    pub(in crate::dialect) fn alternates(&self) -> bool {
        self.pose("danceLeft").and(self.pose("danceRight")).is_some()
    }

    /// From a frame's corner to the point of it that is the middle of a box of `size`.
    fn to_middle(&self, size: Vec2) -> Vec2 {
        Vec2::from_angle(self.angle.to_radians()).rotate(size * self.scale / 2.0)
    }

    /// The position that puts a frame's corner at `corner`, for a Flixel sprite whose hitbox was
    /// updated on a frame of `size`.
    pub(in crate::dialect) fn fitted_position(&self, corner: Vec2, size: Vec2) -> Vec2 {
        corner + self.to_middle(size) - size * self.scale.abs() / 2.0
    }

    /// The same for a sprite without an offset, which grows about the middle of its first frame.
    pub(in crate::dialect) fn centered_position(&self, corner: Vec2) -> Vec2 {
        corner + self.to_middle(self.size) - self.size / 2.0
    }

    /// Its poses, and for each that another follows, that other under the name `<pose><ending>`.
    /// Engines link animations by their names.
    pub(in crate::dialect) fn poses_linked_by(&self, ending: &str) -> Vec<Pose> {
        let follower = |pose: &Pose| {
            Some(self.pose(pose.def.then.as_ref()?)?.called(format!("{}{ending}", pose.def.name)))
        };
        let mut poses = self.poses.clone();
        for follower in self.poses.iter().filter_map(follower) {
            match poses.iter_mut().find(|pose| pose.def.name == follower.def.name) {
                Some(namesake) => *namesake = follower,
                None => poses.push(follower),
            }
        }
        poses
    }
}

/// A health icon, cut as the engine cuts it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Icon {
    /// Its id.
    pub id: String,
    /// Its files; none if it is the original game's, or cannot be had.
    pub material: Option<Material>,
    /// How it is drawn.
    pub def: IconDef,
}

impl Icon {
    /// The icon with an id.
    pub fn new(id: String, material: Option<Material>, def: IconDef) -> Self {
        Self { id, material, def }
    }
}

/// A character in one role. Its corners and points count from the slot's feet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The role.
    pub role: Role,
    /// Its poses, at the size that the slot gives them.
    pub figure: Figure,
    /// The slot's own scale.
    pub slot_scale: f32,
    /// Where the camera aims, before the slot adds its part.
    pub focus: Vec2,
    /// Where the camera aims at its game over.
    pub death_focus: Vec2,
}

impl Standing {
    /// A figure on a slot without a scale, at whose feet the camera aims.
    pub fn new(role: Role, figure: Figure) -> Self {
        Self { role, figure, slot_scale: 1.0, focus: Vec2::ZERO, death_focus: Vec2::ZERO }
    }

    /// The slot's corner, from its feet.
    pub(in crate::dialect) fn slot_corner(&self) -> Vec2 {
        Slot::at_feet(Vec2::ZERO).corner(self.role)
    }
}

/// A character to be written.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedCharacter {
    /// All that is not a matter of where it stands.
    pub def: CharacterDef,
    /// How it stands in the role that it is written for.
    pub standing: Standing,
    /// How it stands in the other roles, if the engine keeps that.
    pub others: Vec<Standing>,
    /// Its health icon.
    pub icon: Icon,
    /// Its own sound for a miss in each direction.
    pub miss_sounds: Vec<Material>,
}

impl PlacedCharacter {
    /// A character in one role.
    pub fn new(def: CharacterDef, standing: Standing, icon: Icon) -> Self {
        Self { def, standing, others: Vec::new(), icon, miss_sounds: Vec::new() }
    }

    /// What only Phoenix does, but for the trail, and whether this character asks for it.
    pub(in crate::dialect) fn effects(&self) -> [(bool, &'static str); 3] {
        [
            (self.def.drain.is_some(), "health drain"),
            (self.def.shake.is_some(), "screen shake on a character's notes"),
            (self.def.note_skin.is_some(), "note skin for one character"),
        ]
    }

    /// What only FNF Battle Royale does, and whether this character asks for it.
    pub(in crate::dialect) fn refinements(&self) -> [(bool, &'static str); 4] {
        let any =
            |has: fn(&AnimationDef) -> bool| self.standing.figure.poses.iter().any(|pose| has(&pose.def));
        [
            (any(|def| def.trigger.is_some()), "animations that play on a condition"),
            (
                any(|def| def.priority.is_some() || def.no_replay || def.oneshot && def.name != "hey"),
                "animations that keep others from interrupting them",
            ),
            (any(|def| def.loop_start > 0), "loops that start after the first frame"),
            (self.def.miss_sounds.is_some(), "miss sounds for one character"),
        ]
    }
}

/// A piece of scenery. Its corners count from the world's origin, or the screen's in a menu.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prop {
    /// All that its figure does not say. A rectangle's colour is its tint.
    pub def: PropDef,
    /// Its art, on no more than one sheet. A rectangle is one pixel, scaled.
    pub figure: Figure,
}

impl Prop {
    /// A prop.
    pub fn new(def: PropDef, figure: Figure) -> Self {
        Self { def, figure }
    }

    /// Its tint as `RRGGBB`.
    pub(in crate::dialect) fn tint(&self) -> String {
        let Color { r, g, b, .. } = self.def.tint;
        format!("{r:02X}{g:02X}{b:02X}")
    }

    /// The pose that it starts in.
    pub(in crate::dialect) fn start(&self) -> Option<&Pose> {
        self.figure.pose(self.def.starting_animation.as_ref()?)
    }

    /// The poses that it dances in turn, if it dances.
    pub(in crate::dialect) fn dances(&self) -> Vec<&Pose> {
        let pose = |name| self.figure.pose(name);
        match (pose("danceLeft"), pose("danceRight")) {
            _ if self.def.dance_every.0 <= 0.0 => Vec::new(),
            (Some(left), Some(right)) => vec![left, right],
            _ => pose("idle").or_else(|| self.start()).into_iter().collect(),
        }
    }
}

/// A stage to be written.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scenery {
    /// All but its props. No two of its slots and props have the same `z`.
    pub def: StageDef,
    /// Its props, from back to front.
    pub props: Vec<Prop>,
    /// The roles that the song leaves empty.
    pub vacant: PerRole<bool>,
}

impl Scenery {
    /// The library in which the original game keeps the art that this stage borrows.
    pub(in crate::dialect) fn library(&self) -> Option<&str> {
        self.props.iter().flat_map(|prop| &prop.figure.sheets).find_map(|sheet| sheet.library.as_deref())
    }
}
