//! The game's own stages.
//!
//! What stands still on each is a stage file in the base pack. What moves is a plugin here.

mod template;

use funkin_core::Plugin;
pub use template::Template;

use crate::{Scene, Stage};

type Behaviour = fn() -> Box<dyn Plugin<Scene>>;

/// What a stage has, beyond its file, because of its id.
pub(crate) struct Shipped {
    /// Psych's id, then V-Slice's if that is another.
    pub(crate) ids: &'static [&'static str],
    /// FNF Battle Royale's tags for it.
    pub(crate) tags: &'static [&'static str],
    pub(crate) pixel: bool,
    behaviour: Option<Behaviour>,
}

const fn still(ids: &'static [&'static str], tags: &'static [&'static str]) -> Shipped {
    Shipped { ids, tags, pixel: false, behaviour: None }
}

const SHIPPED: &[Shipped] = &[
    still(&["stage", "mainStage"], &["inside", "stage"]),
    still(&["spooky", "spookyMansion"], &["spooky", "inside"]),
    still(&["philly", "phillyTrain"], &["outside"]),
    still(&["limo", "limoRide"], &["outside", "windy"]),
    still(&["mall", "mallXmas"], &["inside", "christmas"]),
    still(&["mallEvil"], &["inside", "christmas", "spooky"]),
    Shipped { pixel: true, ..still(&["school"], &["outside", "pixel"]) },
    Shipped { pixel: true, ..still(&["schoolEvil"], &["outside", "pixel"]) },
    still(&["tank", "tankmanBattlefield"], &["outside"]),
    still(&["phillyStreets"], &["outside"]),
    still(&["phillyStreetsBF"], &["outside"]),
    still(&["phillyBlazin"], &["outside"]),
];

pub(crate) fn with_id(id: &str) -> Option<&'static Shipped> {
    SHIPPED.iter().find(|shipped| shipped.ids.iter().any(|own| own.eq_ignore_ascii_case(id)))
}

/// The shipped stage of which `id` names a variant, as `mainStageErect` does.
pub(crate) fn longest_start_of(id: &str) -> Option<&'static str> {
    let starts = |own: &&str| {
        id.strip_prefix(*own).is_some_and(|rest| rest.starts_with(|c: char| c.is_uppercase() || c == '-'))
    };
    SHIPPED.iter().flat_map(|shipped| shipped.ids).copied().filter(starts).max_by_key(|own| own.len())
}

/// The plugin that makes a stage move, if it is a shipped one that does.
pub fn behaviour(stage: &Stage) -> Option<Box<dyn Plugin<Scene>>> {
    stage.names.iter().find_map(|name| with_id(name))?.behaviour.map(|make| make())
}
