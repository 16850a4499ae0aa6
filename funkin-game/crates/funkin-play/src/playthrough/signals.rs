//! What reaches an attempt from outside, other than the keys of its lanes.

use funkin_core::Flow;
use funkin_core::geometry::Vec2;
use funkin_stage::{Departure, PluginList};

use super::{Phase, Playthrough, Status};

/// Something that the player did beside playing notes.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// One of the scene's [`Controls`](funkin_stage::Controls) went down, or else up.
    Control(String, bool),
    /// The pointer moved to a point of the screen.
    Pointer(Vec2),
    /// The pause menu is asked for.
    Pause,
    /// It has closed.
    Resume,
    /// The player gives up, and loses all health. It does nothing before the countdown or after the song.
    Reset,
    /// The player skips the cutscene that is shown, or else whatever a plugin holds the song back for.
    SkipCutscene,
    /// A cutscene has been shown. The playthrough notes this itself, so that a replay shows them too.
    Cutscene,
    /// The player, who has died, asks to try again. See [`Playthrough::confirm_retry`].
    Retry,
}

impl Playthrough {
    /// Passes a signal on, and records it. A veto means that a pause must not happen.
    pub fn signal(&mut self, signal: Signal) -> Flow {
        let is_accepting = self.is_accepting();
        let scene = &mut self.scene;
        if !scene.controls.are_watched && matches!(signal, Signal::Control(..) | Signal::Pointer(_)) {
            return Flow::Continue;
        }
        let mut flow = Flow::Continue;
        match &signal {
            Signal::Control(name, down) if scene.controls.set(name, *down) => {}
            Signal::Control(..) => return flow,
            Signal::Pointer(point) => {
                scene.controls.pointer = *point;
                self.signals.pop_if(|(tick, last)| *tick == self.ticks && matches!(last, Signal::Pointer(_)));
            }
            Signal::Pause if scene.requests.freeze || is_accepting => return Flow::Veto,
            Signal::SkipCutscene if scene.cutscenes.is_running() => scene.cutscenes.skip = true,
            Signal::SkipCutscene => self.is_skipping = self.is_held_back(),
            Signal::Cutscene if std::mem::replace(&mut self.has_noted_cutscene, true) => return flow,
            Signal::Cutscene => {}
            Signal::Retry => {
                self.confirm_retry();
                return flow;
            }
            Signal::Pause => flow = self.plugins.ask(|plugin| plugin.before_pause(scene)),
            Signal::Resume => self.plugins.each(|plugin| plugin.resumed(scene)),
            Signal::Reset => self.is_reset = matches!(self.phase, Phase::Playing) && !scene.requests.freeze,
        }
        self.signals.push((self.ticks, signal));
        flow
    }

    /// Every signal so far, with the number of ticks before it, for [`Run::signals`](super::Run::signals).
    pub fn signals(&self) -> &[(u64, Signal)] {
        &self.signals
    }

    /// Gives the plugins their last word, in which a script may still save. A song that is cleared
    /// or left does so itself.
    pub fn close(&mut self) {
        if matches!(&self.phase, Phase::Dead(game_over) if !game_over.is_confirmed()) {
            self.plugins.each(|plugin| plugin.after_game_over(&mut self.scene, false));
        }
        std::mem::take(&mut self.plugins).each(|plugin| plugin.destroy(&mut self.scene));
        self.scene.plugins = PluginList::default();
        self.scene.scheduler.clear();
        self.start = None;
    }

    /// Does what plugins have asked for.
    pub(super) fn grant_requests(&mut self) {
        let is_playing = self.status() == Status::Playing;
        if let Some(origin) = self.origin.filter(|_| is_playing)
            && let Some(time) = self.scene.requests.skip_to.take()
        {
            let origin = origin.min(self.time() - time.min(self.end));
            self.origin = Some(origin);
            self.scene.cues.push(funkin_stage::Cue::StartSong(origin));
        }
        if self.scene.requests.departure.is_some() && (is_playing || self.status() == Status::Dead) {
            if self.scene.requests.departure == Some(Departure::Restart) && self.can_retry() {
                // The plugins are not closed, as they go on in the next attempt.
                self.is_restarting = true;
            } else if matches!(self.phase, Phase::Ending(_))
                && self.scene.requests.departure != Some(Departure::Restart)
            {
                // Scripts store the score themselves, and go on to their own results or song.
                self.finish(Phase::Cleared);
            } else {
                self.finish(Phase::Left);
            }
        } else if std::mem::take(&mut self.scene.requests.end) && is_playing {
            self.scene.notes.clear();
            self.scene.requests.freeze = false;
            self.phase = Phase::Ending(self.time());
        }
    }
}
