//! What both the engine and scripts can set off, and scripts then hear of.

use funkin_core::diagnostic::Location;
use funkin_core::model::{Action, Event, Role};

use super::runtime::Runtime;
use super::value::Value;
use super::world::{Gate, Substate};
use super::{discovery, object};

impl Runtime {
    pub(super) fn load_all(&self, found: Vec<discovery::Found>) {
        for (package, file) in found {
            if !self.is_running(&package, &file) {
                self.load(&package, &file);
            }
        }
    }

    pub(super) fn start_countdown(&self) {
        if self.world().state.countdown == Gate::Open {
            return;
        }
        let is_held = self.stops("onStartCountdown", &[]);
        // A script may have started it from within that call.
        if self.world().state.countdown == Gate::Open {
            return;
        }
        self.world().state.countdown = if is_held { Gate::Held } else { Gate::Open };
        if !is_held {
            self.world().state.notes_to_self.remove("inCutscene");
            self.dispatch("onCountdownStarted", &[]);
        }
    }

    pub(super) fn end_song(&self) {
        if std::mem::replace(&mut self.world().state.ending, Gate::Held) == Gate::Open
            || !self.stops("onEndSong", &[])
        {
            self.world().state.ending = Gate::Open;
        }
    }

    /// Goes on as if a video or a dialogue had just ended.
    pub(super) fn end_cutscene(&self) {
        if self.world().state.ending == Gate::Held {
            self.end_song();
        } else {
            self.start_countdown();
        }
    }

    pub(super) fn announce_event(&self, event: &Event) {
        for action in &event.actions {
            if let Action::SetProperty(path, text) = action {
                let mut world = self.world();
                object::set(&mut world, path, &text.as_str().into());
                if event.location != Location::default() {
                    world.report(&event.location);
                }
            }
        }
        self.dispatch("onEvent", &event_arguments(event));
    }

    pub(super) fn announce_focus(&self, role: Role) {
        self.dispatch("onMoveCamera", &[["boyfriend", "dad", "gf"][role as usize].into()]);
    }

    pub(super) fn open_substate(&self, name: &str, freezes: bool) {
        self.close_substate();
        let mut world = self.world();
        world.state.substate = Some(Substate { name: name.to_owned(), members: Vec::new() });
        world.scene.requests.freeze = freezes;
        drop(world);
        self.dispatch("onCustomSubstateCreate", &[name.into()]);
        self.dispatch("onCustomSubstateCreatePost", &[name.into()]);
    }

    pub(super) fn close_substate(&self) -> bool {
        let Some(Substate { name, members }) = self.world().state.substate.take() else { return false };
        let was_frozen = std::mem::take(&mut self.world().scene.requests.freeze);
        self.dispatch("onCustomSubstateDestroy", &[name.into()]);
        members.into_iter().for_each(|id| self.world().destroy(id));
        if was_frozen {
            self.dispatch("onResume", &[]);
        }
        true
    }
}

pub(super) fn event_arguments(event: &Event) -> [Value; 4] {
    let [first, second] = &event.values;
    [event.name.as_str().into(), first.as_str().into(), second.as_str().into(), event.time.0.into()]
}
