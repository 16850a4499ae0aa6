//! The plugin, which turns the engine's hooks into Psych's callbacks.

use std::rc::Rc;

use funkin_core::model::{Action, Direction, Event, Note, Role, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::{Millis, TICK};
use funkin_core::{Countdown, Flow, Plugin};
use funkin_stage::{CameraId, Scene};
use hashbrown::HashMap;

use super::flow::event_arguments;
use super::runtime::Runtime;
use super::value::{Loose, Value};
use super::world::Gate;
use super::{discovery, globals, object, tweens};
use crate::plugins::camera;

#[derive(Default)]
pub(crate) struct Scripts {
    /// Nothing for a song without scripts.
    runtime: Option<Rc<Runtime>>,
    /// How early the events of each name are called.
    leads: HashMap<String, Millis>,
    /// The place in the chart of the first note that has not been announced.
    spawned: usize,
    /// The key that is going down has hit a note.
    has_hit: bool,
}

fn veto_if(stops: bool) -> Flow {
    if stops { Flow::Veto } else { Flow::Continue }
}

fn is_set(runtime: &Runtime, flag: &str) -> Option<bool> {
    runtime.world().state.notes_to_self.get(flag).map(Loose::truth)
}

impl Scripts {
    fn with<T: Default>(&self, scene: &mut Scene, act: impl FnOnce(&Runtime) -> T) -> T {
        self.runtime.as_ref().map(|runtime| runtime.with(scene, act)).unwrap_or_default()
    }

    fn tell(&self, scene: &mut Scene, function: &str, arguments: &[Value]) {
        self.with(scene, |runtime| runtime.dispatch(function, arguments));
    }

    fn any_defines(&self, functions: &[&str]) -> bool {
        let mut scripts = self.runtime.iter().flat_map(|runtime| runtime.scripts());
        scripts.any(|script| functions.iter().any(|function| script.interpreter.defines(function)))
    }

    /// Calls a function with a note's index, lane, type and whether it is a piece of a hold.
    fn tell_of_note(&self, scene: &mut Scene, function: &str, note: Note, is_piece: bool) -> bool {
        self.any_defines(&[function])
            && self.with(scene, |runtime| {
                let mut world = runtime.world();
                world.state.note_at_hand = Some(note);
                let index = object::index_of_note(&world, &note, is_piece);
                let kind = world.scene.notes.kind(&note).name.as_str().into();
                drop(world);
                let arguments = [
                    index.into(),
                    (note.lane.direction as u8).into(),
                    kind,
                    is_piece.into(),
                    note.time.0.into(),
                ];
                let stops = runtime.stops(function, &arguments);
                runtime.world().state.note_at_hand = None;
                stops
            })
    }

    fn tell_of_score(&self, scene: &mut Scene, is_miss: bool) {
        self.with(scene, |runtime| {
            runtime.dispatch("onRecalculateRating", &[]);
            if !runtime.stops("preUpdateScore", &[is_miss.into()]) {
                runtime.dispatch("onUpdateScore", &[is_miss.into()]);
            }
        });
    }

    fn announce_spawns(&mut self, scene: &mut Scene) {
        let places = scene.notes.live_places();
        for place in std::mem::replace(&mut self.spawned, places.end).max(places.start)..places.end {
            let Some((note, piece)) = scene.notes.live_at(place).map(|live| (live.note, live.held_note()))
            else {
                continue;
            };
            self.tell_of_note(scene, "onSpawnNote", note, false);
            if note.length() > Millis::ZERO {
                self.tell_of_note(scene, "onSpawnNote", piece, true);
            }
        }
    }
}

/// Moves tweens, timers, sounds and the substate on by a tick.
fn keep_time(runtime: &Runtime) {
    let mut world = runtime.world();
    let mut due = tweens::advance(&mut world);
    let (scene, state) = world.parts();
    state.sounds.advance(scene, &mut due);
    state.console.update(scene);
    let has_skipped = std::mem::take(&mut state.has_skipped_cutscene);
    let substate = state.substate.as_ref().map(|substate| substate.name.clone());
    drop(world);
    due.iter().for_each(|(function, arguments)| _ = runtime.dispatch(function, arguments));
    if has_skipped {
        runtime.end_cutscene();
    }
    if let Some(arguments) = substate.map(|name| [name.into(), TICK.seconds().into()]) {
        runtime.dispatch("onCustomSubstateUpdate", &arguments);
        runtime.dispatch("onCustomSubstateUpdatePost", &arguments);
    }
}

impl Plugin<Scene> for Scripts {
    fn create_post(&mut self, scene: &mut Scene) {
        let (chart, scenery, of_chart) =
            (scene.song.chart.clone(), discovery::of_scenery(scene), discovery::of_chart(scene));
        let sets_property = chart
            .events
            .iter()
            .flat_map(|event| &event.actions)
            .any(|action| matches!(action, Action::SetProperty(..)));
        if scenery.is_empty() && of_chart.is_empty() && !sets_property {
            return;
        }
        let runtime = self.runtime.insert(Runtime::new(scene));
        runtime.with(scene, |runtime| {
            let mut world = runtime.world();
            let (scene, state) = world.parts();
            state.ceiling =
                scene.sprites.iter().find(|(_, node)| node.camera == CameraId::Hud).map(|(id, _)| id);
            state.receptor_homes = object::receptors(scene)
                .filter_map(|id| Some(scene.sprites.sprite(id)?.position.into()))
                .collect();
            drop(world);
            let is_late = |found: &discovery::Found| scenery.iter().all(|early| early.1 != found.1);
            let of_chart = of_chart.into_iter().filter(is_late).collect();
            runtime.load_all(scenery);
            runtime.world().state.ceiling = None;
            camera::start_over(&mut runtime.world().scene);
            runtime.load_all(of_chart);
            for event in &chart.events {
                let arguments = event_arguments(event);
                runtime.dispatch("onEventPushed", &arguments);
                if let Some(lead) = runtime.dispatch("eventEarlyTrigger", &arguments).as_f64() {
                    self.leads.insert(event.name.clone(), Millis(lead));
                }
            }
            runtime.start_countdown();
            runtime.dispatch("onCreatePost", &[]);
        });
    }

    // Which names a script answers to cannot be told, so one that hears of any claims them all.
    fn handles_event(&self, _: &str) -> bool {
        self.any_defines(&["onEvent", "onEventPushed"])
    }

    fn handles_note_kind(&self, name: &str) -> bool {
        let is_own = |path: &str| {
            path.rsplit('/')
                .next()
                .and_then(|file| file.rsplit_once('.'))
                .is_some_and(|(stem, _)| stem.eq_ignore_ascii_case(name))
        };
        self.any_defines(&["goodNoteHit", "opponentNoteHit", "noteMiss"])
            || self.runtime.iter().any(|runtime| runtime.has_loaded(is_own))
    }

    fn event_lead(&self, event: &Event) -> Millis {
        self.leads.get(&event.name).copied().unwrap_or_default()
    }

    fn before_countdown(&mut self, _: &mut Scene) -> Flow {
        veto_if(self.runtime.iter().any(|runtime| runtime.world().state.countdown == Gate::Held))
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        self.tell(scene, "onCountdownTick", &[(tick as u8).into()]);
    }

    fn song_start(&mut self, scene: &mut Scene) {
        self.with(scene, |runtime| {
            let mut world = runtime.world();
            let (scene, state) = world.parts();
            state.countdown = Gate::Open;
            state.sounds.stop(scene, super::sounds::MUSIC);
            scene.cues.push(funkin_stage::Cue::Music(1.0));
            let has_counted = !scene.requests.skip_countdown;
            drop(world);
            if has_counted {
                runtime.dispatch("onCountdownTick", &[4.into()]);
            }
            runtime.dispatch("onSongStart", &[]);
        });
    }

    fn before_update(&mut self, scene: &mut Scene) {
        self.tell(scene, "onUpdate", &[TICK.seconds().into()]);
    }

    fn update(&mut self, scene: &mut Scene) {
        if self.runtime.is_some() {
            self.announce_spawns(scene);
        }
        self.with(scene, |runtime| {
            keep_time(runtime);
            runtime.dispatch("onUpdatePost", &[TICK.seconds().into()]);
        });
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        self.with(scene, |runtime| {
            keep_time(runtime);
            if runtime.world().state.is_dead {
                runtime.dispatch("onUpdate", &[TICK.seconds().into()]);
                runtime.dispatch("onUpdatePost", &[TICK.seconds().into()]);
            }
        });
    }

    fn step_hit(&mut self, scene: &mut Scene, step: i64) {
        if step > 0 {
            self.tell(scene, "onStepHit", &[]);
        }
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        if beat > 0 {
            self.tell(scene, "onBeatHit", &[]);
        }
    }

    fn section_hit(&mut self, scene: &mut Scene, section: usize) {
        self.with(scene, |runtime| {
            let mut world = runtime.world();
            world.state.section = section;
            let focus = globals::section(&world)
                .filter(|_| !world.scene.director.locked)
                .map(|section| section.focus);
            drop(world);
            focus.into_iter().for_each(|role| runtime.announce_focus(role));
            if section > 0 {
                runtime.dispatch("onSectionHit", &[]);
            }
        });
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        self.with(scene, |runtime| {
            let is_own = runtime.world().state.triggered.pop_front_if(|own| own == event).is_some();
            if !is_own {
                runtime.announce_event(event);
            }
        });
    }

    fn before_note_hit(&mut self, scene: &mut Scene, note: &Note) -> Flow {
        let function = if note.lane.side == Side::Player { "goodNoteHitPre" } else { "opponentNoteHitPre" };
        veto_if(self.tell_of_note(scene, function, *note, false))
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let is_players = hit.note.lane.side == Side::Player;
        self.has_hit |= is_players;
        if hit.judgement.is_some() {
            self.tell_of_score(scene, false);
        }
        self.tell_of_note(
            scene,
            if is_players { "goodNoteHit" } else { "opponentNoteHit" },
            hit.note,
            hit.held,
        );
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        self.tell_of_score(scene, true);
        let Some(note) = miss.note else {
            return self.tell(scene, "noteMissPress", &[(miss.direction as u8).into()]);
        };
        self.tell_of_note(scene, "noteMiss", note, miss.cause == MissCause::Dropped);
        // To Psych, a note that hurts is hit too, and note types do their harm there.
        if miss.cause == MissCause::Hurt {
            self.has_hit = true;
            self.tell_of_note(scene, "goodNoteHit", note, false);
        }
    }

    fn before_key(&mut self, scene: &mut Scene, direction: Direction, down: bool) -> Flow {
        self.has_hit = false;
        veto_if(self.with(scene, |runtime| {
            let is_stunned = ["inCutscene", &object::stunned(Role::Player)]
                .iter()
                .any(|flag| is_set(runtime, flag) == Some(true));
            is_stunned
                || runtime.stops(
                    if down { "onKeyPressPre" } else { "onKeyReleasePre" },
                    &[(direction as u8).into()],
                )
        }))
    }

    fn key_changed(&mut self, scene: &mut Scene, direction: Direction, down: bool) {
        let lane = [(direction as u8).into()];
        if down && !self.has_hit {
            self.tell(scene, "onGhostTap", &lane);
        }
        self.tell(scene, if down { "onKeyPress" } else { "onKeyRelease" }, &lane);
    }

    fn before_death(&mut self, scene: &mut Scene) -> Flow {
        veto_if(self.with(scene, |runtime| {
            is_set(runtime, "practiceMode") == Some(true) || runtime.stops("onGameOver", &[])
        }))
    }

    fn before_song_end(&mut self, scene: &mut Scene) -> Flow {
        veto_if(self.with(scene, |runtime| {
            if runtime.world().state.ending == Gate::Unasked {
                runtime.end_song();
            }
            runtime.world().state.ending == Gate::Held
        }))
    }

    fn before_pause(&mut self, scene: &mut Scene) -> Flow {
        veto_if(self.with(scene, |runtime| {
            is_set(runtime, "canPause") == Some(false) || runtime.stops("onPause", &[])
        }))
    }

    fn resumed(&mut self, scene: &mut Scene) {
        self.tell(scene, "onResume", &[]);
    }

    fn game_over(&mut self, scene: &mut Scene) {
        self.with(scene, |runtime| {
            let mut world = runtime.world();
            world.state.is_dead = true;
            world.state.tweens.clear();
            world.state.timers.clear();
            drop(world);
            runtime.dispatch("onGameOverStart", &[]);
        });
    }

    fn after_game_over(&mut self, scene: &mut Scene, retry: bool) {
        self.tell(scene, "onGameOverConfirm", &[retry.into()]);
    }

    fn destroy(&mut self, scene: &mut Scene) {
        self.tell(scene, "onDestroy", &[]);
    }
}
