//! Turns the game's hooks into V-Slice's events.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_core::model::{Event, Key};
use funkin_core::play::{Hit, Miss};
use funkin_core::time::TICK;
use funkin_core::{Countdown, Flow, Plugin};
use hashbrown::HashSet;

use super::atlas_sprite::{self, ATLAS_SPRITE};
use super::bopper::{self, BOPPER};
use super::catalog::is_vslice_song;
use super::flow::{self, Gates};
use super::game_over::GAME_OVER;
use super::listeners::{self, Listeners};
use super::loader::Loader;
use super::{conductor, event, game_over, icon, judging, module, settings, setup, song, visualizer};
use crate::flixel::node;
use crate::flixel::substate;
use crate::gate::Gate;
use crate::runtime::prelude::*;

/// Runs the scripted classes (`.hxc`) of a song's mods.
#[derive(Clone, Debug, Default)]
pub struct VSlicePlugin {
    /// The names of the chart's events and note kinds that a script handles.
    claims: Rc<RefCell<HashSet<String>>>,
}

/// The conductor's step, beat and measure after the last tick.
#[derive(Default)]
struct Counts([i64; 3]);

/// Does `work` if any script takes part, and reports what goes wrong outside a script's own code.
fn with<T: Default>(scene: &mut Scene, work: impl FnOnce(&mut Context) -> Result<T>) -> T {
    if setup::is_active(scene) { reporting(scene, work) } else { T::default() }
}

fn reporting<T: Default>(scene: &mut Scene, work: impl FnOnce(&mut Context) -> Result<T>) -> T {
    let cx = &mut Context::new(scene);
    work(cx).unwrap_or_else(|error| {
        cx.report_error("", &error);
        T::default()
    })
}

fn send<const N: usize>(scene: &mut Scene, kind: &str, fields: [(&str, Value); N]) -> Flow {
    Flow::veto_if(with(scene, |cx| Ok(listeners::dispatch(cx, &event::new(kind, fields)))))
}

fn gates(scene: &mut Scene) -> &mut Gates {
    scene.scripts.state()
}

fn announce_animation(scene: &mut Scene, id: SpriteId, frame: Option<usize>) {
    with(scene, |cx| {
        let this = node::value(cx, id);
        if ATLAS_SPRITE.has_instance(&this) {
            atlas_sprite::announce(cx, id, frame);
        } else if BOPPER.has_instance(&this) {
            bopper::announce(cx, &this, frame);
            if frame.is_none() {
                game_over::play_quote(cx, &this);
            }
        }
        Ok(())
    });
}

impl Plugin<Scene> for VSlicePlugin {
    fn share(&self) -> Option<Box<dyn Plugin<Scene>>> {
        Some(Box::new(self.clone()))
    }

    fn before_stage(&mut self, scene: &mut Scene) -> Flow {
        Flow::veto_if(setup::construct_classes(&mut Context::new(scene)))
    }

    /// In other engines' songs the stage is built before their scripts add to it.
    fn create(&mut self, scene: &mut Scene) {
        if !is_vslice_song(scene) {
            reporting(scene, setup::build_stage);
        }
    }

    /// In V-Slice's own it is built now, as its script expects to find the health bar.
    fn create_post(&mut self, scene: &mut Scene) {
        if is_vslice_song(scene) {
            reporting(scene, setup::build_stage);
        }
        reporting(scene, setup::finish);
        with(scene, |cx| {
            // Scripts tell kinds and events apart by comparing their names, in any of their methods.
            let (is_mentioned, chart) = (Loader::of(cx).mentioned(), &cx.scene.song.chart);
            let names =
                chart.events.iter().map(|event| &event.name).chain(chart.kinds.iter().map(|kind| &kind.name));
            let names: HashSet<_> = names.collect();
            self.claims.replace(names.into_iter().filter(|name| is_mentioned(name)).cloned().collect());
            Ok(())
        });
    }

    fn handles_event(&self, name: &str) -> bool {
        self.claims.borrow().contains(name)
    }

    fn handles_note_kind(&self, name: &str) -> bool {
        self.claims.borrow().contains(name)
    }

    fn before_countdown(&mut self, scene: &mut Scene) -> Flow {
        if gates(scene).countdown == Gate::Held && substate::take_opened(scene) {
            let gates = scene.scripts.state::<Gates>();
            (gates.countdown, gates.is_in_cutscene) = (Gate::Open, false);
        }
        Flow::veto_if(gates(scene).countdown == Gate::Held)
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        let step = ["THREE", "TWO", "ONE", "GO"][tick as usize];
        if send(scene, "COUNTDOWN_STEP", [("step", step.into())]) == Flow::Veto {
            Context::new(scene).unsupported("pausing the countdown by cancelling one of its steps");
        }
    }

    fn song_start(&mut self, scene: &mut Scene) {
        gates(scene).has_song_started = true;
        send(scene, "COUNTDOWN_END", [("step", "AFTER".into())]);
        send(scene, "SONG_START", []);
    }

    fn before_update(&mut self, scene: &mut Scene) {
        send(scene, "UPDATE", [("elapsed", TICK.seconds().into())]);
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        self.before_update(scene);
    }

    fn update(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            judging::announce_incoming(cx);
            let counts = conductor::counts(cx, &conductor::instance());
            let before = std::mem::replace(&mut cx.state::<Counts>().0, counts);
            conductor::signal_changes(cx, &conductor::instance(), before);
            visualizer::update(cx.scene);
            super::subtitles::follow_sound(cx)?;
            icon::update_own(cx.scene);
            Ok(())
        });
    }

    fn step_hit(&mut self, scene: &mut Scene, step: i64) {
        let (beat, is_on_beat) = (scene.conductor.beat(), scene.conductor.beat_on(step));
        let fields = || [("step", step.into()), ("beat", is_on_beat.unwrap_or(beat).into())];
        send(scene, "STEP_HIT", fields());
        if is_on_beat.is_some() {
            send(scene, "BEAT_HIT", fields());
        }
    }

    fn before_event(&mut self, scene: &mut Scene, event: &mut Event) -> Flow {
        with(scene, |cx| {
            let data = song::event_data(event);
            if listeners::dispatch(cx, &event::new("SONG_EVENT", [("eventData", data.clone())])) {
                return Ok(Flow::Veto);
            }
            song::read_back(cx, &data, event)?;
            // A script's handler takes the place of the game's own.
            if module::call_handler(cx, &data) {
                event.actions.clear();
            }
            Ok(Flow::Continue)
        })
    }

    fn animation_frame(&mut self, scene: &mut Scene, sprite: SpriteId, frame: usize) {
        announce_animation(scene, sprite, Some(frame));
    }

    fn animation_finished(&mut self, scene: &mut Scene, sprite: SpriteId) {
        announce_animation(scene, sprite, None);
    }

    fn before_hit(&mut self, scene: &mut Scene, hit: &mut Hit) -> Flow {
        with(scene, |cx| Ok(if hit.held { Flow::Continue } else { judging::hit(cx, hit) }))
    }

    fn before_miss(&mut self, scene: &mut Scene, miss: &mut Miss) -> Flow {
        with(scene, |cx| Ok(judging::miss(cx, miss)))
    }

    fn before_key(&mut self, scene: &mut Scene, _: Key, _: bool) -> Flow {
        Flow::veto_if(gates(scene).keys_are_disabled || gates(scene).is_in_cutscene)
    }

    fn before_death(&mut self, scene: &mut Scene) -> Flow {
        if gates(scene).is_in_cutscene
            || substate::is_prevented(scene, |scene| send(scene, "GAME_OVER", []) == Flow::Veto)
        {
            return Flow::Veto;
        }
        scene.scripts.state::<Listeners>().is_game_over = true;
        Flow::Continue
    }

    fn game_over(&mut self, scene: &mut Scene) {
        send(scene, "SUBSTATE_OPEN_END", [("targetState", GAME_OVER.handle(0))]);
    }

    fn before_song_end(&mut self, scene: &mut Scene) -> Flow {
        with(scene, |cx| {
            if cx.state::<Gates>().ending == Gate::NotAsked {
                flow::announce_end(cx);
            }
            if substate::take_opened(cx.scene) {
                cx.state::<Gates>().ending = Gate::Open;
            }
            Ok(Flow::veto_if(cx.state::<Gates>().ending == Gate::Held))
        })
    }

    /// The player can always reach the menu in a cutscene, as the only way to leave the song.
    fn before_pause(&mut self, scene: &mut Scene) -> Flow {
        let is_playing = gates(scene).countdown != Gate::Held && gates(scene).ending != Gate::Held;
        if is_playing && gates(scene).forbids_pausing {
            Flow::Veto
        } else {
            let announce =
                |scene: &mut Scene| send(scene, "PAUSE", [("gitaroo", false.into())]) == Flow::Veto;
            Flow::veto_if(substate::is_prevented(scene, announce))
        }
    }

    fn resumed(&mut self, scene: &mut Scene) {
        send(scene, "RESUME", []);
    }

    fn retry(&mut self, scene: &mut Scene) {
        *scene.scripts.state() = Counts::default();
        with(scene, setup::retry);
    }

    fn destroy(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            let listeners = cx.state::<Listeners>();
            (listeners.is_game_over, listeners.is_leaving) = (false, true);
            listeners::dispatch(cx, &event::new("DESTROY", []));
            settings::flush(cx)
        });
    }
}
