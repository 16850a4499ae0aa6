//! The game's own stages.
//!
//! What stands still on each is a stage file in the base pack. What moves is a few small plugins
//! here, which find the props by name. They use the names of V-Slice's own stage files, so they
//! move those as well, and do nothing about a prop that a mod's file leaves out.
//!
//! [`Template`] is the starting point for a new stage.

mod blazin;
mod limo;
mod mall;
mod philly;
mod school;
mod shared;
mod spooky;
mod streets;
mod tank;
mod template;
mod week1;

use funkin_core::Plugin;
use funkin_core::model::{StageDef, UiStyle};
pub use template::Template;

use crate::{Scene, Stage};

/// Every shipped stage. A new one is one more line here.
const SHIPPED: &[Shipped] = &[
    week1::STAGE,
    spooky::STAGE,
    philly::STAGE,
    limo::STAGE,
    mall::STAGE,
    mall::EVIL_STAGE,
    school::STAGE,
    school::EVIL_STAGE,
    tank::STAGE,
    streets::STAGE,
    streets::DUET_STAGE,
    blazin::STAGE,
];

/// V-Slice's remixes have stage files of their own, in which the same things move.
const REMIX_ENDING: &str = "Erect";

type Plugins = Vec<Box<dyn Plugin<Scene>>>;

/// What a stage has, beyond its file, because of its id.
pub(crate) struct Shipped {
    /// Psych's id, then V-Slice's or Codename's if that is another.
    pub(crate) ids: &'static [&'static str],
    /// FNF Battle Royale's tags for it.
    tags: &'static [&'static str],
    /// The props that low quality does without.
    details: &'static [&'static str],
    pixel: bool,
    behaviours: fn() -> Plugins,
}

impl Shipped {
    const PLAIN: Self = Self { ids: &[], tags: &[], details: &[], pixel: false, behaviours: Vec::new };

    /// Adds to a stage's file what not every format can say.
    pub(crate) fn mark(&self, def: &mut StageDef) {
        def.tags.extend(self.tags.iter().map(|&tag| tag.to_owned()));
        def.ui = def.ui.take().or_else(|| self.pixel.then(UiStyle::pixel));
        for prop in def.props.iter_mut().flatten() {
            prop.visibility.low_quality &= !self.details.contains(&prop.name.as_str());
        }
    }
}

/// A behaviour as it is before its song.
fn new<P: Plugin<Scene> + Default + 'static>() -> Box<dyn Plugin<Scene>> {
    Box::new(P::default())
}

pub(crate) fn with_id(id: &str) -> Option<&'static Shipped> {
    SHIPPED.iter().find(|shipped| shipped.ids.iter().any(|own| own.eq_ignore_ascii_case(id)))
}

/// The shipped stage that `id` names, or names the remix of.
pub(crate) fn family_of(id: &str) -> Option<&'static Shipped> {
    with_id(id.strip_suffix(REMIX_ENDING).unwrap_or(id))
}

/// The shipped stage of which `id` names a variant, as `mainStageErect` does.
pub(crate) fn longest_start_of(id: &str) -> Option<&'static str> {
    let starts = |own: &&str| {
        id.strip_prefix(*own).is_some_and(|rest| rest.starts_with(|c: char| c.is_uppercase() || c == '-'))
    };
    SHIPPED.iter().flat_map(|shipped| shipped.ids).copied().filter(starts).max_by_key(|own| own.len())
}

/// The plugins that make a stage move: those of the shipped stage with its id, and the speaker
/// that a girlfriend may bring to any stage.
pub fn behaviours(stage: &Stage) -> Vec<Box<dyn Plugin<Scene>>> {
    girlfriend_behaviours().into_iter().chain(stage_behaviours(stage)).collect()
}

/// Those of [`behaviours`] that belong to the girlfriend.
pub fn girlfriend_behaviours() -> Vec<Box<dyn Plugin<Scene>>> {
    vec![new::<shared::Speaker>(), new::<shared::Knife>()]
}

/// Those of [`behaviours`] that belong to the stage.
pub fn stage_behaviours(stage: &Stage) -> Vec<Box<dyn Plugin<Scene>>> {
    // Codename's files of these stages have other props, and scripts that move them.
    let family = stage.names.iter().find_map(|name| family_of(name)).filter(|_| stage.def.markup.is_none());
    family.map_or_else(Vec::new, |family| (family.behaviours)())
}
