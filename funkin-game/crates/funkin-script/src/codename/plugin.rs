//! Turns the game's hooks into Codename's callbacks.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_core::model::{Event as ChartEvent, Role, Side};
use funkin_core::play::{Hit, Miss};
use funkin_core::time::TICK;
use funkin_core::{Countdown, Flow, Plugin};
use funkin_stage::{Place, hud};

use super::audience::is_heard;
use super::audience::tell_all;
use super::conductor::{self, CONDUCTOR};
use super::event::Event;
use super::pack::Pack;
use super::state::{self, Progress};
use super::{character, countdown, creation, cutscene, discovery, icon, judging, song, stage, strumline};
use crate::flixel::point::{self, Point};
use crate::flixel::substate;
use crate::flixel::{game, signal, sound};
use crate::gate::Gate;
use crate::runtime::prelude::*;

const CALL_EVENT: &str = "HScript Call";

/// Runs the Haxe scripts of Codename's songs, stages and characters.
#[derive(Clone, Debug, Default)]
pub struct CodenamePlugin {
    /// The texts of the song's scripts, which tell events and note types apart by their names.
    texts: Rc<RefCell<Vec<String>>>,
    /// The files of the song's events and note types.
    keys: Rc<RefCell<Vec<String>>>,
}

/// What is remembered from one tick to the next.
#[derive(Default)]
struct Memory {
    measure: Option<i64>,
    /// `camFollow` as scripts left it before the camera was aimed at its singers.
    follow: Vec2,
    /// How far from those singers they have put it.
    nudge: Vec2,
}

fn call_all(cx: &mut Context, name: &str, arguments: &[Value]) {
    for pack in [Pack::GAME].into_iter().chain(character::packs(cx)) {
        pack.call(cx, name, arguments);
    }
}

/// Calls what every script has that follows the song's time.
fn count(cx: &mut Context, name: &str, arguments: &[Value]) {
    // The state's own script hears of steps before the song's, and of ticks after them.
    let is_tick = matches!(name, "update" | "postUpdate");
    let [first, second] = if is_tick { [Pack::GAME, Pack::STATE] } else { [Pack::STATE, Pack::GAME] };
    for pack in
        [Pack::GLOBAL, first, second].into_iter().chain(character::packs(cx)).chain(cutscene::running(cx))
    {
        pack.call(cx, name, arguments);
    }
}

fn is_cancelled<const N: usize>(cx: &mut Context, name: &str, fields: [(&'static str, Value); N]) -> bool {
    let event = Event::new(fields);
    tell_all(cx, name, &event);
    event.is_cancelled()
}

/// Does `work` if any script takes part, and reports what goes wrong outside a script's own code.
fn with<T: Default>(scene: &mut Scene, work: impl FnOnce(&mut Context) -> Result<T>) -> T {
    if !Pack::any_loaded(scene) {
        return T::default();
    }
    let cx = &mut Context::new(scene);
    let result = work(cx).map_err(|error| cx.report_error("", &error));
    strumline::recast(cx);
    result.unwrap_or_default()
}

fn is_allowed(cx: &mut Context, switch: &str) -> Result<bool> {
    Ok(cx.get(&state::instance(), switch)?.is_true())
}

/// The parts of the HUD that Codename makes after its scripts' `create`, from back to front.
fn late_parts(scene: &Scene) -> Vec<SpriteId> {
    let icons = Side::ALL.map(|side| hud::ICONS[side]);
    let mut parts: Vec<_> =
        [&[hud::HEALTH_BAR, hud::HEALTH_BOX][..], &icons, &[hud::SCORE, hud::MISSES, hud::ACCURACY]]
            .concat()
            .into_iter()
            .filter_map(|name| scene.sprites.named(name))
            .filter(|&id| scene.sprites.members(None).contains(&id))
            .collect();
    parts.sort_by_key(|&id| scene.sprites.index_of(id));
    parts
}

fn create(cx: &mut Context) -> Result<()> {
    crate::hud::health_bar(cx);
    let late = late_parts(cx.scene);
    for &id in &late {
        cx.scene.sprites.move_to(id, Place::Offstage);
    }
    Pack::GAME.call(cx, "create", &[]);
    let amount = Event::with_fixed([("amount", 4.into())], "amount cancelled");
    tell_all(cx, "onPreGenerateStrums", &amount);
    creation::announce_receptors(cx);
    tell_all(cx, "onPostGenerateStrums", &amount);
    let notes = creation::announce_notes(cx);
    for id in late {
        cx.scene.sprites.move_to(id, Place::Front);
    }
    cx.scene.cameras.game.zoom = cx.scene.director.rest_zoom;
    Pack::STATE.run_all(cx);
    Pack::STATE.call(cx, "create", &[]);
    Pack::STATE.call(cx, "postCreate", &[]);
    Pack::GAME.call(cx, "postCreate", &[]);
    for pack in character::packs(cx) {
        pack.call(cx, "gamePostCreate", &[]);
    }
    substate::arrive(cx, |cx| Pack::GLOBAL.call(cx, "postStateSwitch", &[]));
    notes
}

/// Sends `onCameraMove` and `postUpdate`. Both come between the camera's aiming and its glide in
/// Codename, so what they do to its aim is carried into the next tick's glide.
fn finish_tick(cx: &mut Context) -> Result<()> {
    let line = cx.scene.director.following.filter(|&line| cx.scene.singers_focus(line).is_some());
    let aim = cx.scene.director.target;
    let event = line.and_then(|line| {
        Pack::GAME.ask(cx, "onCameraMove", |cx| {
            cx.scene.director.target = cx.state::<Memory>().follow;
            let singers = ("focusedCharacters", cx.scene.singers(line).len().into());
            Event::new([
                ("position", point::value(aim.as_dvec2())),
                ("strumLine", strumline::value(cx, line)),
                singers,
            ])
        })
    });
    if let Some(event) = event.filter(|event| !event.is_cancelled()) {
        cx.scene.director.target = Point(event.read("position")).get(cx)?.as_vec2();
    }
    count(cx, "postUpdate", &[TICK.seconds().into()]);
    for name in ["draw", "postDraw"] {
        for pack in [Pack::GAME, Pack::STATE] {
            pack.ask(cx, name, |_| Event::with_fixed([], "cancelled"));
        }
    }
    let still_follows = line.is_some() && line == cx.scene.director.following;
    let nudge = cx.scene.director.target - aim;
    let nudge = if still_follows && nudge.is_finite() { nudge } else { Vec2::ZERO };
    let before = std::mem::replace(&mut cx.state::<Memory>().nudge, nudge);
    cx.scene.director.offset += nudge - before;
    Ok(())
}

fn call_by_event(cx: &mut Context, event: &ChartEvent) {
    let (name, list) = (&event.values[0], &event.values[1]);
    let arguments: Vec<_> = list.split(',').map(Value::from).collect();
    for pack in [Pack::GAME, Pack::STATE].into_iter().chain(character::packs(cx)) {
        pack.call(cx, name, &arguments);
        Pack::call_shared(Some(pack), cx, name, &arguments);
    }
    Pack::call_shared(None, cx, name, &arguments);
}

impl CodenamePlugin {
    fn knows(&self, folder: &str, name: &str) -> bool {
        let has_file = self.keys.borrow().contains(&format!("{folder}/{name}"));
        has_file
            || self.texts.borrow().iter().any(|text| {
                [format!("\"{name}\""), format!("'{name}'")].iter().any(|quoted| text.contains(quoted))
            })
    }
}

impl Plugin<Scene> for CodenamePlugin {
    fn share(&self) -> Option<Box<dyn Plugin<Scene>>> {
        Some(Box::new(self.clone()))
    }

    fn before_stage(&mut self, scene: &mut Scene) -> Flow {
        let Some(stage) = discovery::stage_key(scene) else { return Flow::Continue };
        let extensions = scene.stage.def.markup.as_deref().map(discovery::extensions).unwrap_or_default();
        let keys: Vec<_> = extensions
            .into_iter()
            .map(|(key, _)| key)
            .chain([stage])
            .chain(discovery::song_keys(scene))
            .collect();
        discovery::choose_pixel_look(scene, &keys);
        self.texts.replace(discovery::texts(scene, &keys));
        let cx = &mut Context::new(scene);
        game::set_state(cx, &super::ENGINE, state::instance());
        Pack::GAME.set_parent(cx, state::instance());
        discovery::load_global(cx);
        stage::load_scripts(cx);
        if let Err(error) = stage::announce_file(cx) {
            cx.report_error("", &error);
        }
        Flow::Continue
    }

    fn create_post(&mut self, scene: &mut Scene) {
        let singers: Vec<_> =
            (0..scene.notes.strumlines.len()).flat_map(|line| scene.singers(line)).collect();
        let has_file = |id| {
            scene
                .sprites
                .get(id)
                .and_then(|node| node.character())
                .is_some_and(|own| own.def.markup.is_some())
        };
        let mut singers: Vec<_> = singers
            .into_iter()
            .chain([scene.sprites.of_role(Role::Girlfriend)])
            .filter(|&id| has_file(id))
            .collect();
        if singers.is_empty() && discovery::stage_key(scene).is_none() {
            return;
        }
        let cx = &mut Context::new(scene);
        game::set_state(cx, &super::ENGINE, state::instance());
        strumline::adopt(cx);
        if let Err(error) = stage::hand_out_sprites(cx) {
            cx.report_error("", &error);
        }
        while let Some(&id) = singers.first() {
            singers.retain(|&other| other != id);
            character::load_scripts(cx, id);
        }
        self.keys.replace(discovery::load_song_scripts(cx));
        discovery::list_state_script(cx);
        with(scene, create);
    }

    fn handles_event(&self, name: &str) -> bool {
        (name == CALL_EVENT && !self.texts.borrow().is_empty()) || self.knows("data/events", name)
    }

    fn handles_note_kind(&self, name: &str) -> bool {
        self.knows("data/notes", name)
    }

    fn before_countdown(&mut self, scene: &mut Scene) -> Flow {
        if discovery::is_codename_song(scene)
            && scene.outside.retries == 0
            // A cutscene may start the countdown itself, in place of closing.
            && scene.scripts.state::<Progress>().countdown != Gate::Open
            && cutscene::hold_for(&mut Context::new(scene), &["cutscene"]) == Flow::Veto
        {
            return Flow::Veto;
        }
        with(scene, |cx| {
            if cx.state::<Progress>().countdown == Gate::NotAsked {
                cx.state::<Progress>().countdown = Gate::Held;
                if !is_cancelled(cx, "onStartCountdown", []) {
                    cx.state::<Progress>().countdown = Gate::Open;
                }
            }
            if substate::take_opened(cx.scene) {
                cx.state::<Progress>().countdown = Gate::Open;
            }
            Ok(Flow::veto_if(cx.state::<Progress>().countdown == Gate::Held))
        })
    }

    fn countdown_start(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            cx.state::<Progress>().countdown = Gate::Open;
            call_all(cx, "onPostStartCountdown", &[]);
            cutscene::close(cx)
        });
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        with(scene, |cx| countdown::after_tick(cx, tick));
    }

    fn song_start(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            countdown::finish(cx)?;
            call_all(cx, "onSongStart", &[]);
            cx.state::<Progress>().has_started = true;
            call_all(cx, "onStartSong", &[]);
            Ok(())
        });
    }

    fn before_update(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            Pack::GLOBAL.call(cx, "preUpdate", &[TICK.seconds().into()]);
            Pack::STATE.call(cx, "preUpdate", &[TICK.seconds().into()]);
            count(cx, "update", &[TICK.seconds().into()]);
            cx.state::<Memory>().follow = cx.scene.director.target;
            Ok(())
        });
    }

    fn update(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            icon::call_each(cx, "updateBump");
            crate::hud::call_replacement(cx, &state::instance(), "updateIconPositions", &[]);
            strumline::announce_input(cx);
            super::rank::announce(cx);
            character::ask_for_camera(cx);
            strumline::update_notes(cx);
            finish_tick(cx)
        });
    }

    fn step_hit(&mut self, scene: &mut Scene, step: i64) {
        with(scene, |cx| {
            let (beat, measure) = (cx.scene.conductor.beat_on(step), conductor::measure(cx.scene));
            let is_new = cx.state::<Memory>().measure.replace(measure) != Some(measure);
            if let Some(beat) = beat {
                icon::call_each(cx, "bump");
                if let Some(source) = cx.source_numbered(0) {
                    cx.run(&source, "beatAnims", |cx| super::beats::play_animations(cx, beat));
                }
            }
            for (name, number) in
                [("stepHit", Some(step)), ("beatHit", beat), ("measureHit", is_new.then_some(measure))]
            {
                let Some(number) = number else { continue };
                signal::emit(cx, &CONDUCTOR.value(), name, &[number.into()]);
                super::beats::tell_subclasses(cx, name, number.into());
                count(cx, name, &[number.into()]);
            }
            if let Some(tick) =
                beat.and_then(Countdown::on_beat).filter(|_| !cx.scene.requests.skip_countdown)
            {
                countdown::before_tick(cx, tick);
            }
            Ok(())
        });
    }

    fn before_event(&mut self, scene: &mut Scene, event: &mut ChartEvent) -> Flow {
        with(scene, |cx| {
            if is_heard(cx, "onEvent") {
                let data = song::event_data(event);
                if is_cancelled(cx, "onEvent", [("event", data.clone())]) {
                    return Ok(Flow::Veto);
                }
                let mut changed = song::event_of(cx, &data)?;
                if (&changed.name, &changed.parameters) != (&event.name, &event.parameters)
                    && discovery::is_codename_song(cx.scene)
                {
                    changed.location = event.location.clone();
                    *event = changed;
                }
            }
            if event.name == CALL_EVENT {
                call_by_event(cx, event);
            }
            Ok(Flow::Continue)
        })
    }

    fn before_hit(&mut self, scene: &mut Scene, hit: &mut Hit) -> Flow {
        with(scene, |cx| Ok(judging::hit(cx, hit)))
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        with(scene, |cx| {
            judging::after_hit(cx);
            judging::used_up(cx, (!hit.held).then_some(hit.place));
            Ok(())
        });
    }

    fn before_miss(&mut self, scene: &mut Scene, miss: &mut Miss) -> Flow {
        with(scene, |cx| {
            judging::miss(cx, miss);
            judging::used_up(cx, miss.place.filter(|_| !miss.held));
            Ok(())
        });
        Flow::Continue
    }

    fn before_death(&mut self, scene: &mut Scene) -> Flow {
        with(scene, |cx| {
            if !is_allowed(cx, "canDie")? {
                return Ok(Flow::Veto);
            }
            let (this, sounds) = (state::instance(), ["gameOverSong", "lossSFX", "retrySFX"]);
            let usual = sounds.map(|name| (name, cx.get(&this, name).unwrap_or_default()));
            let (dying, corner) = (
                cx.get(&this, "boyfriend")?,
                cx.scene.character(Role::Player).map(|own| own.corner()).unwrap_or_default(),
            );
            let fields = [
                ("character", dying),
                ("x", corner.x.to_value()),
                ("y", corner.y.to_value()),
                ("isPlayer", true.into()),
                ("deathCharID", Value::Null),
            ];
            let event =
                Event::with_fixed(fields.into_iter().chain(usual.clone()), "x y isPlayer deathCharID");
            let is_prevented = substate::is_prevented(cx.scene, |scene| {
                tell_all(&mut Context::new(scene), "onGameOver", &event);
                event.is_cancelled()
            });
            for (name, before) in usual {
                if event.read::<Value>(name) != before {
                    cx.set(&this, name, event.read::<Value>(name))?;
                }
            }
            if !event.is_cancelled() {
                tell_all(cx, "onPostGameOver", &event);
            }
            Ok(Flow::veto_if(is_prevented))
        })
    }

    fn before_song_end(&mut self, scene: &mut Scene) -> Flow {
        let is_held = with(scene, |cx| {
            // Upstream ends the song from the instrumental's `onComplete`, which a script can replace.
            if let Some(replacement) =
                sound::at_end_of_music(cx).filter(|_| !cx.state::<Progress>().has_asked_to_end)
            {
                if !std::mem::replace(&mut cx.state::<Progress>().has_music_ended, true) {
                    substate::expect_results(cx.scene);
                    replacement.call(cx.scene, &[]);
                }
                return Ok(!substate::take_opened(cx.scene));
            }
            if cx.state::<Progress>().ending == Gate::NotAsked {
                cx.state::<Progress>().ending = Gate::Held;
                substate::expect_results(cx.scene);
                if !is_cancelled(cx, "onSongEnd", []) {
                    cx.state::<Progress>().ending = Gate::Open;
                }
            }
            if substate::take_opened(cx.scene) {
                cx.state::<Progress>().ending = Gate::Open;
            }
            Ok(cx.state::<Progress>().ending == Gate::Held)
        });
        if is_held || !discovery::is_codename_song(scene) {
            return Flow::veto_if(is_held);
        }
        cutscene::hold_for(&mut Context::new(scene), &["cutscene-end", "end-cutscene"])
    }

    /// A script that cancels the pause does so to open a menu of its own, so the player's opens all the same.
    fn before_pause(&mut self, scene: &mut Scene) -> Flow {
        with(scene, |cx| {
            let progress = cx.state::<Progress>();
            let is_playing = progress.countdown == Gate::Open && progress.ending == Gate::NotAsked;
            if is_playing && !is_allowed(cx, "canPause")? {
                return Ok(Flow::Veto);
            }
            substate::is_prevented(cx.scene, |scene| {
                is_cancelled(&mut Context::new(scene), "onGamePause", [])
            });
            cx.state::<Progress>().is_paused = true;
            is_cancelled(cx, "onSubstateOpen", [("substate", Value::Null)]);
            Ok(Flow::Continue)
        })
    }

    fn resumed(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            is_cancelled(cx, "onSubstateClose", [("substate", Value::Null)]);
            cx.state::<Progress>().is_paused = false;
            Ok(())
        });
    }

    fn destroy(&mut self, scene: &mut Scene) {
        with(scene, |cx| {
            call_all(cx, "destroy", &[]);
            Pack::STATE.call(cx, "destroy", &[]);
            Ok(())
        });
    }
}
