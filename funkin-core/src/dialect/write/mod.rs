//! Writing content in an engine's own form.
//!
//! Engines anchor a sprite in different ways, so numbers cannot be carried from one file to
//! another. A [`Writer`] is told instead where every pose was measured to stand, as a [`Figure`],
//! and works out the numbers that put it there in its own engine. It touches no file: art and
//! sound are [`Material`]s that its caller has at hand, and all that it makes goes to an [`Output`].

mod figure;
pub(super) mod json;
mod output;
mod song;

pub use figure::{Figure, Icon, PlacedCharacter, Pose, Prop, Scenery, Sheet, Standing};
pub use json::one_line;
pub use output::{Item, Material, Output};
pub use song::{Chapter, Listing, SongVariant, Track};

use crate::model::{Matching, Role};

/// Which Animate atlases an engine plays. The others must be drawn into sheets for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timelines {
    /// None.
    None,
    /// A character's only atlas, if that was made to stand by its registration point.
    OneByRegistration,
    /// All, standing by their bounds or as on Animate's stage.
    Any,
}

/// What an engine can take, so that its writer is given nothing else.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Abilities {
    /// What people call the engine.
    pub title: &'static str,
    /// It is written stages, songs and levels, not only characters.
    pub whole_mods: bool,
    /// How a name picks frames of a sheet.
    pub matching: Matching,
    /// Which atlases it plays.
    pub timelines: Timelines,
    /// One animation can be mirrored on its own.
    pub mirrors_animations: bool,
    /// The sizes of the square cells of an icon that it scales, the usual one first. If there are
    /// none, it draws an icon's cells as they are.
    pub icon_cells: &'static [u32],
    /// The player's own animations must hold the game over, since no other character can take over.
    pub dies_in_place: bool,
    /// One file says how a character stands in all three roles.
    pub stands_in_every_role: bool,
    /// The ids of the characters that it comes with.
    pub characters: &'static [&'static str],
    /// The ids of the stages that it comes with.
    pub stages: &'static [&'static str],
    /// The endings of the scripts that it runs in a mod of any origin.
    pub scripts: &'static [&'static str],
    /// The file at a mod's root that is its picture in the list of mods, without its extension.
    pub mod_picture: Option<&'static str>,
}

/// Writes one engine's files. Every id that it is given is fit to be a file's name.
#[expect(unused_variables, reason = "an engine need not be written every kind of content")]
pub trait Writer: Sync {
    /// What the engine can take.
    fn abilities(&self) -> &'static Abilities;

    /// The id under which a character can take a role with no special meaning to the engine.
    fn character_id(&self, id: &str, role: Role) -> String {
        id.to_owned()
    }

    /// The id under which a stage has no scenery but its own.
    fn stage_id(&self, id: &str) -> String {
        id.to_owned()
    }

    /// Writes a character.
    fn character(&self, id: &str, placed: &PlacedCharacter, output: &mut Output);

    /// Writes an icon that takes the place of one of the engine's own.
    fn icon(&self, icon: &Icon, output: &mut Output) {}

    /// Writes a stage.
    fn stage(&self, id: &str, scenery: &Scenery, output: &mut Output) {}

    /// Writes all difficulties of all versions of a song, and tells what a level can list of it.
    fn song(&self, id: &str, variants: &[SongVariant], output: &mut Output) -> Vec<Listing> {
        Vec::new()
    }

    /// Writes levels, and whatever makes each of the `songs` appear in the engine's menus.
    /// `rest` stands for the songs that no level lists.
    fn levels(&self, levels: &[Chapter], rest: &Chapter, songs: &[Listing], output: &mut Output) {}

    /// Writes what makes a folder a mod.
    fn manifest(&self, title: &str, description: &str, has_songs: bool, output: &mut Output) {}
}
