//! What is selected on the stage, and what is hidden or locked in the editor alone.

use funkin_tools::edit::{Session, Thing};
use hashbrown::HashSet;

#[derive(Default)]
pub(super) struct Selection {
    /// All that the stage's file and script have.
    pub(super) all: Vec<Thing>,
    /// The fields of the last are shown.
    pub(super) chosen: Vec<Thing>,
    /// By their labels, which stay when the list's order changes.
    pub(super) hidden: HashSet<String>,
    pub(super) locked: HashSet<String>,
    /// Why the last drag moved nothing.
    pub(super) refusal: Option<String>,
}

impl Selection {
    pub(super) fn follow(&mut self, session: &Session) {
        self.all = session.things();
        self.chosen
            .retain(|thing| matches!(thing, Thing::Slot(_) | Thing::Camera(_)) || self.all.contains(thing));
    }

    pub(super) fn is_hidden(&self, session: &Session, thing: &Thing) -> bool {
        self.hidden.contains(session.label(thing))
    }

    pub(super) fn is_locked(&self, session: &Session, thing: &Thing) -> bool {
        self.locked.contains(session.label(thing))
    }

    /// Selects a thing alone or, if it `adds`, puts it into the selection or takes it out.
    pub(super) fn click(&mut self, thing: Option<Thing>, adds: bool) {
        let was_chosen = adds && thing.as_ref().is_some_and(|thing| self.chosen.contains(thing));
        self.chosen.retain(|own| adds && Some(own) != thing.as_ref());
        self.chosen.extend(thing.filter(|_| !was_chosen));
        self.refusal = None;
    }

    /// The places of the selected props in the file's list, the last first.
    pub(super) fn props(&self) -> Vec<usize> {
        let mut places: Vec<_> = self
            .chosen
            .iter()
            .filter_map(|thing| if let Thing::Prop(place) = thing { Some(*place) } else { None })
            .collect();
        places.sort_unstable_by(|a, b| b.cmp(a));
        places
    }
}
