//! What a playthrough does about cutscenes: it waits for them, notes them for replays, and presses on
//! through them when nobody else is there to.

use funkin_core::time::{Millis, TICK};

use funkin_core::{Flow, Plugin};
use funkin_stage::Scene;

use super::{PATIENCE, Phase, Playthrough, Run, Signal};
use crate::plugins::Plugins;

/// An unattended run leaves a typed line on the screen for this long.
const READING_TIME: Millis = Millis(1000.0);

/// Whether a run shows cutscenes. The inputs of a replay that has noted none were timed without them.
pub(super) fn are_shown(run: &Run, plugins: &Plugins) -> bool {
    let is_replay = run.earlier.is_empty() && (!run.inputs.is_empty() || run.last_tick.is_some());
    plugins.names().any(|name| name == "cutscenes")
        && (!is_replay || run.signals.iter().any(|(_, signal)| *signal == Signal::Cutscene))
}

impl Playthrough {
    /// Sends the signals that come before a tick.
    pub(super) fn attend_cutscene(&mut self) {
        let cutscenes = &self.scene.cutscenes;
        let (is_running, idle_time) = (cutscenes.is_running(), cutscenes.idle_time);
        if !cutscenes.played.is_empty() && !self.has_noted_cutscene {
            _ = self.signal(Signal::Cutscene);
        }
        if !is_running {
            return;
        }
        self.cutscene_end = self.time();
        // A replay brings its own keys, whoever watches it.
        if !self.unattended || !self.signals_to_replay.is_empty() {
            return;
        }
        if idle_time >= PATIENCE {
            _ = self.signal(Signal::SkipCutscene);
        } else if idle_time >= READING_TIME && idle_time.0 % READING_TIME.0 < TICK.0 {
            for down in [true, false] {
                _ = self.signal(Signal::Control("accept".into(), down));
            }
        }
    }

    /// Whether the countdown or the ending, held back since a run time, may come: no cutscene runs, and
    /// no plugin objects or starts one.
    pub(super) fn may_go_on(
        &mut self,
        what: &str,
        since: Millis,
        ask: fn(&mut dyn Plugin<Scene>, &mut Scene) -> Flow,
    ) -> bool {
        if self.scene.cutscenes.is_running() {
            return false;
        }
        let flow = self.plugins.ask(|plugin| ask(plugin, &mut self.scene));
        let since = Millis(since.0.max(self.cutscene_end.0));
        !self.scene.cutscenes.is_running() && (flow == Flow::Continue || self.releases(what, since))
    }

    /// Whether the song waits for a cutscene, or for a plugin that holds its countdown, its course or its end.
    pub fn is_held_back(&self) -> bool {
        let scene = &self.scene;
        self.origin.is_none()
            || matches!(self.phase, Phase::Ending(_))
            || scene.cutscenes.is_running()
            || scene.requests.freeze
    }

    /// Whether the accept key is down at a time when it is for a cutscene or a script's own screen.
    pub(super) fn is_accepting(&self) -> bool {
        self.is_held_back() && self.scene.controls.is_down("accept")
    }
}
