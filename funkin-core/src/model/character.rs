//! A character, as its file describes it.

use std::sync::Arc;

use serde::Serialize;

use super::{
    AfterImage, AnimationDef, AssetRef, Condition, Drain, Manner, Markup, Named, OffsetRule, PerRole, Role,
    Shake, SheetRef, Trail,
};
use crate::color::Color;
use crate::diagnostic::Location;
use crate::geometry::Vec2;
use crate::time::Millis;

/// Which point of a character stands on its slot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Anchor {
    /// By the corner of its first frame, which then grows about its middle.
    Middle {
        /// The camera aims at that corner, not at the middle.
        focus_on_corner: bool,
    },
    /// The top-left corner of the sheet's first frame stands on the slot's corner.
    Corner {
        /// The scale is reduced until that frame is a whole number of pixels wide.
        whole_width: bool,
    },
    /// The middle of the bottom edge of the first dance frame stands on the slot's feet.
    Feet {
        /// The camera aims as if the slot had no scale.
        focus_ignores_slot_scale: bool,
        /// Animation offsets count from that of the dance.
        offsets_from_dance: bool,
    },
}

/// How a character stands in one role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stance {
    /// Added to the slot's position.
    pub position: Vec2,
    /// Added to the offset of every animation.
    pub offset: Vec2,
    /// Added to the point at which the camera aims.
    pub camera: Vec2,
    /// It is drawn mirrored.
    pub flip_x: bool,
    /// Its left and right sing poses trade frames.
    pub swaps_left_and_right: bool,
    /// Its health bar's colour, if it has one.
    pub bar_color: Option<Color>,
}

/// An animation's offset that depends on the role. It adds to any other.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RoleOffset {
    /// The animation; all of them if absent.
    pub animation: Option<String>,
    /// The offset in each role.
    pub offset: PerRole<Vec2>,
}

/// Another look for a character. What it has replaces the character's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skin {
    /// Where it can be worn.
    pub condition: Condition,
    /// If there are any, the stage must have one of them.
    pub tags: Vec<String>,
    /// Its sheet.
    pub sheet: Option<SheetRef>,
    /// Its animations.
    pub animations: Option<Vec<AnimationDef>>,
    /// Its offsets.
    pub role_offsets: Option<Vec<RoleOffset>>,
}

/// Where a character is about to appear.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Casting {
    /// Its role.
    pub role: Role,
    /// The names that the song answers to.
    pub song_names: Vec<String>,
    /// The names that the stage answers to.
    pub stage_names: Vec<String>,
    /// The stage's tags.
    pub stage_tags: Vec<String>,
}

impl From<Role> for Casting {
    fn from(role: Role) -> Self {
        Self { role, song_names: Vec::new(), stage_names: Vec::new(), stage_tags: Vec::new() }
    }
}

/// How an icon's image is cut, if it has no description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum IconCells {
    /// Squares of this many pixels, scaled to the icon's size.
    Squares(u32),
    /// One row of roughly square cells, drawn at their own size.
    Strip,
    /// One row of cells that are as near to square as can be, scaled to the icon's width.
    Fitted,
    /// The same cells at their own size, and placed by that.
    Natural,
}

/// A health icon: its frames are normal, losing and winning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct IconDef {
    /// Its image.
    pub image: AssetRef,
    /// How the image is cut.
    pub cells: IconCells,
    /// Multiplies its size.
    pub scale: f32,
    /// Mirrors it, on top of the mirroring of the player's side.
    pub flip_x: bool,
    /// Linear sampling.
    pub smooth: bool,
    /// Subtracted from its position.
    pub offset: Vec2,
    /// It swells on each beat, unless it is animated.
    pub bops: bool,
    /// Its states and the [transitions](Self::transition) between them, if its sheet does not
    /// have them under the usual names. An icon that declares these still swells.
    pub animations: Vec<AnimationDef>,
    /// The state that it shows from each share of health up, the least first, if not as usual.
    pub steps: Vec<(f64, String)>,
}

impl IconDef {
    /// A plain strip.
    pub fn new(image: AssetRef) -> Self {
        Self {
            image,
            cells: IconCells::Strip,
            scale: 1.0,
            flip_x: false,
            smooth: true,
            offset: Vec2::ZERO,
            bops: true,
            animations: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// The name of the animation that leads from one of its [`steps`](Self::steps) to another.
    pub fn transition(from: &str, to: &str) -> String {
        format!("from-{from}-to-{to}")
    }

    /// The icon with an id, whose file is named with or without `icon-`.
    pub fn with_id(id: &str, location: Location) -> Self {
        Self::new(AssetRef::new("images/icons", &format!("icon-{id}"), location).or("images/icons", id))
    }
}

/// The camera at a character's game over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Death {
    /// Added to the character's middle.
    pub camera: Vec2,
    /// Multiplies the stage's zoom.
    pub zoom: f32,
    /// How long the stage stays after the fatal miss.
    pub delay: Millis,
}

impl Default for Death {
    fn default() -> Self {
        Self { camera: Vec2::ZERO, zoom: 1.0, delay: Millis::ZERO }
    }
}

/// A character of any dialect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CharacterDef {
    /// What people call it.
    pub name: Option<String>,
    /// Its sheets, whose frames are pooled in this order.
    pub sheets: Vec<SheetRef>,
    /// Frames that share a name with one of an earlier sheet are kept too.
    pub keeps_clashing_frames: bool,
    /// Its animations.
    pub animations: Vec<AnimationDef>,
    /// Offsets that depend on the role.
    pub role_offsets: Vec<RoleOffset>,
    /// Its other looks.
    pub skins: Vec<Skin>,
    /// Plays when it is created, instead of a dance.
    pub starting_animation: Option<String>,
    /// Its size.
    pub scale: f32,
    /// Linear sampling.
    pub smooth: bool,
    /// Which point stands on the slot.
    pub anchor: Anchor,
    /// What its animations' offsets do.
    pub offset_rule: OffsetRule,
    /// How it stands in each role.
    pub stances: PerRole<Stance>,
    /// How it dances and sings.
    pub manner: Manner,
    /// Its health icon. If the image has no path, the character's id names it.
    pub icon: IconDef,
    /// Its game over.
    pub death: Death,
    /// Who dies in its place.
    pub death_character: Option<Named>,
    /// What follows `Voices-` in the name of its voice track.
    pub vocals_file: Option<String>,
    /// The skin of its side's notes.
    pub note_skin: Option<Named>,
    /// Its trail.
    pub trail: Option<Trail>,
    /// Its cross-fade copies.
    pub after_image: AfterImage,
    /// What it takes from the player as an opponent.
    pub drain: Option<Drain>,
    /// Shakes the screen with each of its notes.
    pub shake: Option<Shake>,
    /// Its own sound for a miss in each direction.
    pub miss_sounds: Option<[AssetRef; 4]>,
    /// Its file, if that is XML.
    #[serde(skip)]
    pub markup: Option<Arc<Markup>>,
}

impl Default for CharacterDef {
    fn default() -> Self {
        Self {
            name: None,
            sheets: Vec::new(),
            keeps_clashing_frames: false,
            animations: Vec::new(),
            role_offsets: Vec::new(),
            skins: Vec::new(),
            starting_animation: None,
            scale: 1.0,
            smooth: true,
            anchor: Anchor::Corner { whole_width: false },
            offset_rule: OffsetRule::Replacing,
            stances: PerRole::default(),
            manner: Manner::default(),
            icon: IconDef::new(AssetRef::default()),
            death: Death::default(),
            death_character: None,
            vocals_file: None,
            note_skin: None,
            trail: None,
            after_image: AfterImage::default(),
            drain: None,
            shake: None,
            miss_sounds: None,
            markup: None,
        }
    }
}

impl CharacterDef {
    /// The character as it appears in one place: its skin put on, the animations that do not
    /// exist there left out, and every offset of the role folded into its animation.
    pub fn cast(&self, casting: &Casting) -> Self {
        let mut cast = self.clone();
        if let Some(skin) = self.skin_for(casting).cloned() {
            cast.sheets = skin.sheet.map_or(cast.sheets, |sheet| vec![sheet]);
            cast.animations = skin.animations.unwrap_or(cast.animations);
            cast.role_offsets = skin.role_offsets.unwrap_or(cast.role_offsets);
        }
        cast.skins.clear();
        cast.animations.retain(|animation| animation.condition.holds(casting));

        let role_offsets = std::mem::take(&mut cast.role_offsets);
        let common = std::mem::take(&mut cast.stances[casting.role].offset);
        for animation in &mut cast.animations {
            let applies =
                |entry: &&RoleOffset| entry.animation.as_ref().is_none_or(|name| *name == animation.name);
            let of_role: Vec2 =
                role_offsets.iter().filter(applies).map(|entry| entry.offset[casting.role]).sum();
            animation.offset = Some(animation.offset.unwrap_or_default() + of_role + common);
        }
        cast
    }

    /// The skin with the most of the stage's tags; of equals, the last.
    fn skin_for(&self, casting: &Casting) -> Option<&Skin> {
        let matches = |skin: &Skin| skin.tags.iter().filter(|tag| casting.stage_tags.contains(tag)).count();
        self.skins
            .iter()
            .filter(|skin| skin.condition.holds(casting) && (skin.tags.is_empty() || matches(skin) > 0))
            .max_by_key(|skin| (matches(skin), std::cmp::Reverse(skin.tags.len())))
    }
}
