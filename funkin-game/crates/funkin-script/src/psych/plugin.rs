//! Turns the engine's hooks into Psych's callbacks.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_core::diagnostic::Location;
use funkin_core::model::{Action, Direction, Event, Grade, Key, Role, Side};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;
use funkin_core::{AnimationRequest, Countdown, Flow, Plugin};
use funkin_stage::Body;
use hashbrown::{HashMap, HashSet};

use super::classes::note::{self, NoteRef};
use super::classes::{self, strum};
use super::flow::{self, ScriptsLine};
use super::scripts::{self, STOP, STOP_ALL, STOP_HAXE, Scripts, Setup, Stops, call_all, is, renew, stops};
use super::state::{psych, set_variable};
use super::{LANGUAGES, api, discovery, hud};
use crate::flixel::node;
use crate::gate::Gate;
use crate::language::Scope;
use crate::psych::classes::path;
use crate::runtime::prelude::*;

/// Runs a song's Lua and Python scripts, and Psych's Haxe ones.
#[derive(Clone, Default)]
pub struct PsychPlugin(Rc<RefCell<Answers>>);

/// The answers to the hooks that have no scene, which are known once the scripts have loaded.
#[derive(Default)]
struct Answers {
    /// The names of the events and note types that a script is named after or has in quotes.
    claimed: HashSet<String>,
    /// How early events are called, by their names and their times' bits.
    leads: HashMap<(String, u64), Millis>,
}

/// What the plugin keeps between hooks.
#[derive(Default)]
struct Memory {
    /// The place in the chart of the first note that has not been announced.
    spawned: usize,
    /// The key that is going down has hit a note.
    has_hit: bool,
    /// A script has stopped the release of the key that is coming up.
    is_release_stopped: bool,
    /// A note's singers are about to take its pose.
    is_singing: bool,
    /// The score's line before the note that is being counted.
    old_line: Option<String>,
}

/// The context of a song that has such scripts.
fn context(scene: &mut Scene) -> Option<Context<'_>> {
    scene.scripts.get::<Scripts>()?.setup.as_ref()?;
    Some(Context::new(scene))
}

fn tell(scene: &mut Scene, function: &str, arguments: &[Value]) {
    if let Some(cx) = &mut context(scene) {
        call_all(cx, function, arguments);
    }
}

fn veto_if(scene: &mut Scene, test: impl FnOnce(&mut Context) -> bool) -> Flow {
    Flow::veto_if(context(scene).is_some_and(|mut cx| test(&mut cx)))
}

fn event_arguments(event: &Event) -> [Value; 4] {
    let [first, second] = &event.values;
    [event.name.as_str().into(), first.as_str().into(), second.as_str().into(), event.time.0.into()]
}

/// The seconds that a tick takes.
fn elapsed(cx: &Context) -> [Value; 1] {
    [cx.scene.tick_length().seconds().into()]
}

/// Lua gets a note's index, lane and type, and whether it is a piece of a hold; Haxe gets the note.
/// Tells whether a script stops what is about to happen.
fn tell_of_note(cx: &mut Context, function: &str, note: NoteRef, grade: Option<Grade>) -> bool {
    let Some(edit) = cx.scene.notes.edited(note.place) else { return false };
    if !scripts::running(cx).any(|script| script.interpreter.defines(function)) {
        return false;
    }
    let outer = psych(cx).note_at_hand.replace((note, grade));
    let kind = note::kind(cx, note).map(|kind| kind.name.as_str()).unwrap_or_default().into();
    let mut arguments = vec![
        note::index_of(cx, note).into(),
        edit.note.lane.key.index().into(),
        kind,
        (note.piece > 0).into(),
    ];
    if function == "onSpawnNote" {
        arguments.push(edit.note.time.0.into());
    }
    let mut result = scripts::call_luas(cx, function, &arguments);
    if ![STOP, STOP_HAXE, STOP_ALL].iter().any(|stop| is(&result, stop)) {
        result = scripts::call_haxe(cx, function, &[note.value()]);
    }
    psych(cx).note_at_hand = outer;
    is(&result, STOP)
}

fn announce_spawns(cx: &mut Context) {
    let places = cx.scene.notes.live_places();
    for place in
        std::mem::replace(&mut cx.state::<Memory>().spawned, places.end).max(places.start)..places.end
    {
        let Some(edit) = cx.scene.notes.edited(place).filter(|edit| !edit.removed) else { continue };
        for piece in 0..=cx.scene.notes.hold_steps(&edit.note).count {
            tell_of_note(cx, "onSpawnNote", NoteRef { place, piece }, None);
        }
    }
}

fn update_substate(cx: &mut Context) {
    if let Some((name, _)) = psych(cx).substate.clone() {
        let [seconds] = elapsed(cx);
        let arguments = [name.into(), seconds];
        call_all(cx, "onCustomSubstateUpdate", &arguments);
        call_all(cx, "onCustomSubstateUpdatePost", &arguments);
    }
}

/// The props of a stage's own file are scripts' sprites, under their names.
fn adopt_props(cx: &mut Context) {
    let props = cx
        .scene
        .sprites
        .iter()
        .filter(|(_, node)| matches!(node.body, Body::Prop(_)) && !node.name().is_empty());
    for (id, name) in props.map(|(id, node)| (id, Str::from(node.name()))).collect::<Vec<_>>() {
        let class = node::extra(cx, id).class.unwrap_or(&classes::sprites::MODCHART_SPRITE);
        _ = set_variable(cx, &name, class.node(id));
    }
}

/// Aims the camera as Psych does once the stage's scripts have placed the cast and chosen a zoom.
fn start_camera(cx: &mut Context) {
    cx.scene.cameras.game.zoom = cx.scene.director.rest_zoom;
    let roles = [cx.scene.song.camera.start, Role::Opponent, Role::Player];
    if !cx.scene.director.locked
        && cx.scene.director.following.is_none()
        && roles.into_iter().any(|role| flow::move_camera(cx, role))
    {
        cx.scene.cameras.game.center = cx.scene.director.target;
        _ = flow::move_camera_section(cx, None);
    }
}

/// Carries out a Set Property event, whose faults are the chart's.
fn set_property(cx: &mut Context, location: &Location, property: &str, text: &str) {
    let value = match text.trim() {
        word @ ("true" | "false") => (word == "true").into(),
        other => other.parse::<f64>().map_or_else(|_| text.into(), Value::Float),
    };
    cx.on_behalf_of(location, &super::ENGINE, |cx| path::set(cx, property, value));
}

impl PsychPlugin {
    fn claim(&self, cx: &mut Context) {
        let (chart, files) = (cx.scene.song.chart.clone(), cx.state::<Scripts>().files.clone());
        let events = chart.events.iter().filter(|event| event.custom).map(|event| &event.name);
        let mut open: HashSet<_> =
            events.chain(chart.kinds.iter().filter(|kind| kind.custom).map(|kind| &kind.name)).collect();
        for file in files {
            let stem = file
                .name()
                .rsplit('/')
                .next()
                .and_then(|name| name.rsplit_once('.'))
                .map_or("", |(stem, _)| stem);
            let text = file
                .text()
                .ok()
                .filter(|_| !open.is_empty())
                .map(|text| text.as_str().to_lowercase())
                .unwrap_or_default();
            let is_quoted =
                |name: &str| ["'", "\""].iter().any(|quote| text.contains(&format!("{quote}{name}{quote}")));
            let claimed =
                open.extract_if(|name| stem.eq_ignore_ascii_case(name) || is_quoted(&name.to_lowercase()));
            self.0.borrow_mut().claimed.extend(claimed.cloned());
        }
    }
}

impl Plugin<Scene> for PsychPlugin {
    fn share(&self) -> Option<Box<dyn Plugin<Scene>>> {
        Some(Box::new(self.clone()))
    }

    fn create_post(&mut self, scene: &mut Scene) {
        if !scene.dialect.layout().runs_scripts {
            return;
        }
        let (chart, scenery, mut of_chart) =
            (scene.song.chart.clone(), discovery::of_scenery(scene), discovery::of_chart(scene));
        let mut actions = chart.events.iter().flat_map(|event| &event.actions);
        if scenery.is_empty()
            && of_chart.is_empty()
            && !actions.any(|action| matches!(action, Action::SetProperty(..)))
        {
            return;
        }
        of_chart.retain(|(_, late)| scenery.iter().all(|(_, early)| early != late));
        scene.controls.are_watched = true;
        let cx = &mut Context::new(scene);
        cx.state::<Scripts>().setup = Some(Setup {
            languages: LANGUAGES,
            engine: &super::ENGINE,
            scope: Scope::new(api::TOPICS).into(),
        });
        crate::flixel::game::set_state(cx, &super::ENGINE, path::state());
        strum::note_homes(cx);
        let parts = hud::arrange(cx.scene);
        if hud::has_own_props(cx.scene) {
            adopt_props(cx);
        }
        scripts::load_all(cx, scenery);
        hud::put_back(cx.scene, parts);
        start_camera(cx);
        scripts::load_all(cx, of_chart);
        for event in &chart.events {
            let arguments = event_arguments(event);
            call_all(cx, "onEventPushed", &arguments);
            if let Some(lead) =
                scripts::call_among(cx, |_| true, "eventEarlyTrigger", &arguments, Stops::Ignored).as_f64()
            {
                let lead = Millis::from_value(&lead.into()).unwrap_or_default();
                self.0.borrow_mut().leads.insert((event.name.clone(), event.time.0.to_bits()), lead);
            }
        }
        _ = flow::start_countdown(cx);
        _ = flow::recalculate_rating(cx, false);
        cx.state::<ScriptsLine>().0 = None;
        call_all(cx, "onCreatePost", &[]);
        self.claim(cx);
    }

    fn handles_event(&self, name: &str) -> bool {
        self.0.borrow().claimed.contains(name)
    }

    fn handles_note_kind(&self, name: &str) -> bool {
        self.handles_event(name)
    }

    fn event_lead(&self, event: &Event) -> Millis {
        let leads = &self.0.borrow().leads;
        if leads.is_empty() {
            Millis::ZERO
        } else {
            leads.get(&(event.name.clone(), event.time.0.to_bits())).copied().unwrap_or_default()
        }
    }

    fn before_countdown(&mut self, scene: &mut Scene) -> Flow {
        veto_if(scene, |cx| psych(cx).countdown == Gate::Held)
    }

    /// A cutscene that the player skips, or that is released, must not go on keeping the keys away.
    fn countdown_start(&mut self, scene: &mut Scene) {
        if let Some(cx) = &mut context(scene)
            && psych(cx).countdown == Gate::Held
        {
            _ = super::flow::set_in_cutscene(cx, false);
        }
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        if let Some(cx) = &mut context(scene) {
            tell_of_countdown(cx, tick as usize);
        }
    }

    fn song_start(&mut self, scene: &mut Scene) {
        let Some(cx) = &mut context(scene) else { return };
        psych(cx).countdown = Gate::Open;
        crate::flixel::sound::start_song(cx);
        if !cx.scene.requests.skip_countdown {
            tell_of_countdown(cx, 4);
        }
        renew(cx, &["songLength", "startedCountdown"]);
        call_all(cx, "onSongStart", &[]);
    }

    fn before_update(&mut self, scene: &mut Scene) {
        if let Some(cx) = &mut context(scene) {
            tell_of_tick(cx, "onUpdate");
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let Some(cx) = &mut context(scene) else { return };
        let line = cx.state::<ScriptsLine>().0.take();
        flow::set_score_line(cx, line);
        renew(cx, &["curDecStep", "curDecBeat", "botPlay", "cameraX", "cameraY"]);
        let seconds = elapsed(cx);
        crate::hud::call_replacement(cx, &path::state(), "updateIconsScale", &seconds);
        crate::hud::call_replacement(cx, &path::state(), "updateIconsPosition", &[]);
        announce_spawns(cx);
        tell_of_tick(cx, "onUpdatePost");
        update_substate(cx);
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        let Some(cx) = &mut context(scene) else { return };
        if psych(cx).is_dead {
            tell_of_tick(cx, "onUpdate");
            tell_of_tick(cx, "onUpdatePost");
        }
        update_substate(cx);
    }

    /// Psych calls `onBeatHit` from within the step, before it renews `curStep`.
    fn step_hit(&mut self, scene: &mut Scene, step: i64) {
        let Some(cx) = &mut context(scene).filter(|_| step > 0) else { return };
        if let Some(beat) = cx.scene.conductor.beat_on(step) {
            psych(cx).beat = beat;
            renew(cx, &["curBeat"]);
            call_all(cx, "onBeatHit", &[]);
        }
        psych(cx).step = step;
        renew(cx, &["curStep"]);
        call_all(cx, "onStepHit", &[]);
    }

    fn section_hit(&mut self, scene: &mut Scene, section: usize) {
        let Some(cx) = &mut context(scene).filter(|_| section > 0) else { return };
        psych(cx).section = section;
        if !cx.scene.director.locked && psych(cx).ending == Gate::NotAsked {
            _ = flow::move_camera_section(cx, None);
        }
        renew(
            cx,
            &["curBpm", "crochet", "stepCrochet", "mustHitSection", "altAnim", "gfSection", "curSection"],
        );
        call_all(cx, "onSectionHit", &[]);
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        let Some(cx) = &mut context(scene).filter(|_| event.name != crate::hud::REQUEST) else {
            return;
        };
        for action in &event.actions {
            match action {
                Action::SetProperty(property, text) => set_property(cx, &event.location, property, text),
                Action::ChangeCharacter(role, wanted) => {
                    renew(cx, &[["boyfriendName", "dadName", "gfName"][*role as usize]]);
                    // Those of the chart's own changes have loaded with the song.
                    let mut found = discovery::of_character(cx.scene.assets.view(), &wanted.id);
                    found.retain(|(_, file)| !cx.state::<Scripts>().files.contains(file));
                    scripts::load_all(cx, found);
                }
                _ => {}
            }
        }
        call_all(cx, "onEvent", &event_arguments(event));
    }

    fn before_hit(&mut self, scene: &mut Scene, hit: &mut Hit) -> Flow {
        let function =
            if hit.note.lane.side == Side::Player { "goodNoteHitPre" } else { "opponentNoteHitPre" };
        veto_if(scene, |cx| {
            let is_stopped = psych(cx).in_cutscene
                || tell_of_note(cx, function, NoteRef::judged(cx.scene, hit.place, hit.held), None);
            begin_counting(cx, !is_stopped, hit.judgement.is_some());
            is_stopped
        })
    }

    fn before_miss(&mut self, scene: &mut Scene, miss: &mut Miss) -> Flow {
        // To Psych, a note that hurts is hit too.
        let hurt = miss
            .place
            .filter(|_| miss.cause == MissCause::Hurt)
            .map(|place| NoteRef::judged(scene, place, miss.held));
        veto_if(scene, |cx| {
            let is_stopped = psych(cx).in_cutscene
                || hurt.is_some_and(|note| tell_of_note(cx, "goodNoteHitPre", note, None));
            begin_counting(cx, !is_stopped, true);
            is_stopped
        })
    }

    fn before_animation(&mut self, scene: &mut Scene, request: &mut AnimationRequest) -> Flow {
        if let Some(cx) = &mut context(scene)
            && cx.state::<Memory>().is_singing
            && let Some(poses) = &psych(cx).sing_animations
        {
            for direction in Direction::ALL {
                if let (Some(rest), Some(pose)) =
                    (request.name.strip_prefix(direction.pose()), poses.get(direction as usize))
                {
                    request.name = format!("{}{rest}", pose.as_str().unwrap_or_default());
                    break;
                }
            }
        }
        Flow::Continue
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let Some(cx) = &mut context(scene) else { return };
        let is_players = hit.note.lane.side == Side::Player;
        cx.state::<Memory>().has_hit |= hit.is_played;
        end_counting(cx, hit.judgement.map(|_| false));
        let (function, grade) =
            (if is_players { "goodNoteHit" } else { "opponentNoteHit" }, hit.judgement.map(|own| own.grade));
        tell_of_note(cx, function, NoteRef::judged(cx.scene, hit.place, hit.held), grade);
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        let Some(cx) = &mut context(scene) else { return };
        end_counting(cx, Some(true));
        let Some(place) = miss.place else {
            return drop(call_all(cx, "noteMissPress", &[miss.lane.key.index().into()]));
        };
        tell_of_note(cx, "noteMiss", NoteRef::judged(cx.scene, place, miss.held), None);
        if miss.cause == MissCause::Hurt {
            cx.state::<Memory>().has_hit = true;
            tell_of_note(cx, "goodNoteHit", NoteRef::judged(cx.scene, place, miss.held), None);
        }
    }

    fn before_key(&mut self, scene: &mut Scene, key: Key, down: bool) -> Flow {
        veto_if(scene, |cx| {
            let (player, lane) = (cx.scene.sprites.of_role(Role::Player), [key.index().into()]);
            let state = psych(cx);
            let is_stopped = if down {
                let is_blocked = state
                    .strums_blocked
                    .as_ref()
                    .and_then(|keys| keys.get(key.index()))
                    .is_some_and(|own| own.is_true());
                let is_deaf =
                    state.in_cutscene || state.countdown != Gate::Open || state.ending != Gate::NotAsked;
                is_deaf
                    || state.stunned.contains(&player)
                    || is(&call_all(cx, "onKeyPressPre", &lane), STOP)
                    || is_blocked
            } else {
                state.countdown != Gate::Open || is(&call_all(cx, "onKeyReleasePre", &lane), STOP)
            };
            let memory = cx.state::<Memory>();
            (memory.has_hit, memory.is_release_stopped) = (false, is_stopped);
            is_stopped
        })
    }

    fn key_changed(&mut self, scene: &mut Scene, key: Key, down: bool) {
        let Some(cx) = &mut context(scene) else { return };
        let lane = [key.index().into()];
        if down && !cx.state::<Memory>().has_hit && cx.scene.notes.rules.stray_press.is_none() {
            call_all(cx, "onGhostTap", &lane);
        }
        if down || !cx.state::<Memory>().is_release_stopped {
            call_all(cx, if down { "onKeyPress" } else { "onKeyRelease" }, &lane);
        }
    }

    fn before_death(&mut self, scene: &mut Scene) -> Flow {
        veto_if(scene, |cx| psych(cx).is_practice || stops(cx, "onGameOver", &[]))
    }

    fn before_song_end(&mut self, scene: &mut Scene) -> Flow {
        veto_if(scene, |cx| {
            if psych(cx).ending == Gate::NotAsked {
                _ = flow::ask_to_end(cx);
            }
            psych(cx).ending == Gate::Held
        })
    }

    fn before_pause(&mut self, scene: &mut Scene) -> Flow {
        veto_if(scene, |cx| psych(cx).forbids_pause || stops(cx, "onPause", &[]))
    }

    fn resumed(&mut self, scene: &mut Scene) {
        tell(scene, "onResume", &[]);
    }

    fn game_over(&mut self, scene: &mut Scene) {
        let Some(cx) = &mut context(scene) else { return };
        psych(cx).is_dead = true;
        api::tweens::cancel_all(cx);
        renew(cx, &["inGameOver"]);
        call_all(cx, "onGameOverStart", &[]);
    }

    fn after_game_over(&mut self, scene: &mut Scene, retry: bool) {
        tell(scene, "onGameOverConfirm", &[retry.into()]);
    }

    fn destroy(&mut self, scene: &mut Scene) {
        let Some(cx) = &mut context(scene) else { return };
        for script in scripts::running(cx) {
            script.call(cx, "onDestroy", &[]);
            script.close();
        }
    }
}

fn tell_of_countdown(cx: &mut Context, count: usize) {
    scripts::call_luas(cx, "onCountdownTick", &[count.into()]);
    scripts::call_haxe(
        cx,
        "onCountdownTick",
        &[["THREE", "TWO", "ONE", "GO", "START"][count].into(), count.into()],
    );
}

fn begin_counting(cx: &mut Context, goes_ahead: bool, changes_score: bool) {
    let old_line = if changes_score { flow::score_line(cx) } else { None };
    let memory = cx.state::<Memory>();
    (memory.is_singing, memory.old_line) = (goes_ahead, old_line);
}

/// `is_miss` is `None` for a note that leaves the score as it is.
fn end_counting(cx: &mut Context, is_miss: Option<bool>) {
    cx.state::<Memory>().is_singing = false;
    if let Some(is_miss) = is_miss {
        let old_line = cx.state::<Memory>().old_line.take();
        cx.state::<ScriptsLine>().0 = None;
        flow::rate(cx, is_miss, old_line);
    }
}

fn tell_of_tick(cx: &mut Context, function: &str) {
    let seconds = elapsed(cx);
    call_all(cx, function, &seconds);
}
