//! Finding a stage by its id.

use funkin_assets::{Assets, Loaded, View};
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::dialect::{BASE_DIALECT, Dialect, Files, Kind};
use funkin_core::model::{Named, Role, StageDef, UiStyle};

use crate::StandIn;
use crate::shipped::{self, Shipped};

/// What the empty stage is called where it stands in.
const DUMMY: &str = "dummy";

/// A stage, with all that a shipped stage of its id adds to its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// The id that was asked for, then any others that the stage answers to.
    pub names: Vec<String>,
    /// Its model.
    pub def: StageDef,
    /// Where its props' files are looked for.
    pub view: View,
    /// What stands in for it, if it could not be had.
    pub stand_in: Option<StandIn>,
    /// Its file has no scenery, as Psych's own have none, and the shipped scenery is used.
    pub inherits_scenery: bool,
}

impl Stage {
    /// Loads a stage. Within a mod, the `usual` dialect's file wins. One that cannot be had gives
    /// way to the shipped stage that its id starts with, or else to an empty one.
    pub fn load(wanted: &Named, usual: &'static dyn Dialect, assets: &Assets) -> Self {
        let own = Self::find(&wanted.id, usual, assets);
        if let Some((stage, true)) = own {
            return stage;
        }
        if own.is_none() && has_script(&wanted.id, usual, assets.view()) {
            return Self::new(&wanted.id, StageDef::default(), assets.view());
        }
        let variant_of = shipped::longest_start_of(&wanted.id).and_then(|id| Self::find(id, usual, assets));
        let was_broken = own.is_some() || assets.view().entry(Kind::Stage, &[&wanted.id], usual).is_some();
        let mut stage = own
            .or(variant_of)
            .map_or_else(|| Self::new(DUMMY, StageDef::default(), assets.view()), |(stage, _)| stage);
        let used = stage.names[0].clone();
        if !was_broken {
            let known: Vec<_> =
                assets.view().mods().iter().flat_map(|package| package.entries(Kind::Stage)).collect();
            let hint =
                suggestion(&wanted.id, known.iter().map(|entry| entry.id.as_str()).filter(|id| *id != used));
            let message = format!("no mod has the stage \"{}\", so \"{used}\" stands in{hint}", wanted.id);
            assets.report().add(wanted.location.warning(Code::MissingStage, message));
        }
        stage.names.insert(0, wanted.id.clone());
        Self { stand_in: Some(StandIn { kind: "stage", wanted: wanted.id.clone(), used }), ..stage }
    }

    fn new(id: &str, def: StageDef, view: &View) -> Self {
        Self {
            names: vec![id.to_owned()],
            view: view.in_library(def.library.as_deref()),
            def,
            stand_in: None,
            inherits_scenery: false,
        }
    }

    /// The stage, and whether it is the first of its id. A broken file gives way to the base pack's.
    fn find(id: &str, usual: &'static dyn Dialect, assets: &Assets) -> Option<(Self, bool)> {
        let shipped = shipped::with_id(id);
        let ids: Vec<_> =
            [id].into_iter().chain(shipped.iter().flat_map(|shipped| shipped.ids.iter().copied())).collect();
        let first = assets.report().ok(assets.stage(&ids, usual)?);
        let is_first = first.is_some();
        let Loaded { mut def, .. } =
            first.or_else(|| assets.seeing(assets.view().base()).stage(&ids, usual)?.ok())?;
        let inherits_scenery = shipped.is_some() && def.props.is_none();
        if let Some(shipped) = shipped.filter(|_| inherits_scenery) {
            inherit(&mut def, shipped, assets);
        }
        if let Some(family) = shipped::family_of(id) {
            family.mark(&mut def);
        }
        let names = ids.into_iter().map(str::to_owned).collect();
        Some((Self { names, inherits_scenery, ..Self::new(id, def, assets.view()) }, is_first))
    }

    /// The id that it was asked for by.
    pub fn id(&self) -> &str {
        &self.names[0]
    }

    /// Whether it answers to an id, in any letter case.
    pub fn is(&self, id: &str) -> bool {
        self.names.iter().any(|name| name.eq_ignore_ascii_case(id))
    }

    /// The interface that it asks for.
    pub fn ui(&self) -> UiStyle {
        self.def.ui.clone().unwrap_or_default()
    }
}

/// The engines run a stage's script whether or not it has a file, so a script alone is a whole stage.
fn has_script(id: &str, dialect: &dyn Dialect, view: &View) -> bool {
    let layout = dialect.layout();
    layout.runs_scripts && layout.stage_scripts.iter().any(|pattern| view.exists(&pattern.replace('*', id)))
}

/// Adds the shipped scenery to a file that does not replace it.
fn inherit(def: &mut StageDef, shipped: &Shipped, assets: &Assets) {
    let Some(Ok(Loaded { def: base, .. })) =
        assets.seeing(assets.view().base()).stage(shipped.ids, BASE_DIALECT)
    else {
        return;
    };
    def.library = def.library.take().or(base.library);
    def.props = base.props;
    for role in Role::ALL {
        def.slots[role].z = base.slots[role].z;
    }
    // Such files are Psych's, which has no scenery between its characters.
    def.slots.girlfriend.z = def.slots.opponent.z.min(def.slots.player.z) - 1;
}
