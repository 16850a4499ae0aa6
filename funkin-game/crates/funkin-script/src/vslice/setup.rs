//! Building a song in upstream's order: modules, the stage, the cast, the chart, the countdown.

use std::collections::BTreeSet;

use funkin_core::model::Role;

use super::catalog::{Purpose, is_made_for, is_vslice_song};
use super::character::{self, type_name};
use super::listeners::{self, Listeners};
use super::loader::{Loader, id_of};
use super::{camera, event, flow, game_over, judging, module, notes, play_state, record, song, stage};
use crate::runtime::prelude::*;

/// Whether any script takes part in this attempt.
pub(super) fn is_active(scene: &mut Scene) -> bool {
    scene.scripts.state::<Listeners>().is_playing
}

/// Constructs what the game does at its start. Returns whether the stage has a script.
pub(super) fn construct_classes(cx: &mut Context) -> bool {
    let loader = Loader::of(cx);
    loader.add_view(cx.scene, cx.scene.assets.view());
    loader.add_view(cx.scene, &cx.scene.stage.view);
    if is_vslice_song(cx.scene) {
        report_unrun(cx, &loader);
        construct_for_song(cx, &loader);
    }
    let id = cx.scene.stage.id().to_owned();
    let stage = loader.construct_for(cx, Purpose::Stage, &id, "id");
    cx.state::<Listeners>().stage = stage.clone().into();

    let mut modules = Vec::new();
    if is_vslice_song(cx.scene) {
        modules.extend(loader.catalog().with_purpose(Purpose::Module).map(id_of));
    }
    for class in &modules {
        let Some(made) = loader.construct(cx, class, &[class.1.to_value()]) else { continue };
        if module::get_module(cx, record::read(&made, "moduleId")).is_ok_and(|earlier| earlier.is_none()) {
            cx.state::<Listeners>().modules.push(made);
        }
    }
    // Even a module that is meant for a menu is created, and may hold its mod's options.
    for module in cx.state::<Listeners>().modules.clone() {
        event::Delivery::of(&event::new("CREATE", [])).to(cx, &module);
    }
    stage.is_some()
}

/// Reports the files that do not parse, and the mods that have scripts for menus.
fn report_unrun(cx: &mut Context, loader: &Loader) {
    let catalog = loader.catalog();
    for place in (0..catalog.files.len()).filter(|&place| catalog.files[place].parsed.is_err()) {
        loader.load(cx, place);
    }
    for own in catalog.menu_scripts() {
        crate::menus::warn_once(cx, &own.package, own.file.name());
    }
}

/// The song's class, and those of the events and the note kinds in its chart.
fn construct_for_song(cx: &mut Context, loader: &Loader) {
    let (id, view, chart) =
        (cx.scene.song_id.clone(), cx.scene.assets.view().clone(), cx.scene.song.chart.clone());
    let variation = Value::from(song::variation(cx.scene));
    // From 0.8 a class may be for one variation, and then comes before the song's own.
    let made = loader
        .candidates(Purpose::Song, &id, &view)
        .into_iter()
        .filter_map(|class| loader.construct(cx, &class, &["unknown".into()]));
    let fits = |song: &Value| {
        record::read::<String>(song, "id") == id
            && [&Value::Null, &variation].contains(&&record::field(song, "variation"))
    };
    let song = made.filter(fits).min_by_key(|song| record::field(song, "variation").is_null());
    cx.state::<Listeners>().song = song.into();

    for name in chart.events.iter().map(|event| &event.name).collect::<BTreeSet<_>>() {
        let handler = loader.construct_for(cx, Purpose::SongEvent, name, "id");
        cx.state::<Listeners>().handlers.extend(handler);
    }
    for name in
        chart.kinds.iter().map(|kind| &kind.name).filter(|name| !name.is_empty()).collect::<BTreeSet<_>>()
    {
        if let Some(kind) = loader.construct_for(cx, Purpose::NoteKind, name, "noteKind") {
            module::apply_kind(cx.scene, &kind);
            cx.state::<Listeners>().note_kinds.push(kind);
        }
    }
    if let Err(error) = super::note_style::construct(cx) {
        cx.report_error("a note style", &error);
    }
}

/// Makes the play state, with a stage that holds `members`. What has no script gets a plain object.
fn begin(cx: &mut Context, members: &[SpriteId]) -> Result<Value> {
    crate::flixel::game::set_state(cx, &super::ENGINE, play_state::instance());
    let own = cx.scene.assets.view().mods().first().cloned();
    let plain_song = song::new(cx, cx.scene.song_id.as_str().into(), Value::Null)?;
    let stage = match cx.state::<Listeners>().stage.clone() {
        Value::Null => stage::new(cx, cx.scene.stage.id().into())?,
        scripted => scripted,
    };
    let listeners = cx.state::<Listeners>();
    (listeners.is_playing, listeners.stage) = (true, stage.clone());
    listeners.song_comes_first = own.is_some_and(|package| is_made_for(&package, (0, 8)));
    if listeners.song.is_null() {
        listeners.song = plain_song;
    }
    stage::raise(cx, &stage, members).map(|()| stage)
}

/// Has a scripted stage build itself.
pub(super) fn build_stage(cx: &mut Context) -> Result<()> {
    if cx.state::<Listeners>().stage.is_null() {
        return Ok(());
    }
    let stage = begin(cx, &scenery(cx.scene))?;
    stage::create(cx, &stage)
}

/// What lies on the stage: all at the top level that is no part of the HUD.
fn scenery(scene: &Scene) -> Vec<SpriteId> {
    let is_scenery = |id: &SpriteId| {
        scene.sprites.get(*id).is_some_and(|node| node.cameras.is_empty() && !node.name().starts_with("hud."))
    };
    scene.sprites.members(None).iter().copied().filter(is_scenery).collect()
}

/// Gives the cast their classes and their places, and takes the song up to its countdown.
pub(super) fn finish(cx: &mut Context) -> Result<()> {
    let (loader, mut cast) = (Loader::of(cx), Vec::new());
    for role in [Role::Girlfriend, Role::Opponent, Role::Player] {
        let Some(own) = cx.scene.character(role) else { continue };
        let (id, (assets, _)) =
            (Str::from(cx.scene.cast_id(role).unwrap_or(&own.id)), cx.scene.source_of(own));
        loader.add_view(cx.scene, assets.view());
        cast.push((role, id, assets));
    }
    let is_scripted = cast
        .iter()
        .any(|(_, id, assets)| !loader.candidates(Purpose::Character, id, assets.view()).is_empty());
    let Listeners { modules, song, handlers, note_kinds, stage, .. } = cx.state::<Listeners>().clone();
    if stage.is_null() {
        if !is_scripted && song.is_null() && [modules, handlers, note_kinds].iter().all(Vec::is_empty) {
            return Ok(());
        }
        begin(cx, &scenery(cx.scene))?;
    }

    let (stage, mut made) = (cx.state::<Listeners>().stage.clone(), Vec::new());
    for (role, id, assets) in cast {
        made.push((role, character::bring_to_life(cx, cx.scene.sprites.of_role(role), &id, &assets)?));
    }
    made.sort_by_key(|(role, _)| {
        [Role::Girlfriend, Role::Player, Role::Opponent].iter().position(|own| own == role)
    });
    for (role, character) in made {
        let arguments = [character, type_name(role).into()];
        if matches!(stage, Value::Instance(_)) {
            // Among equals, a character stands in front of the props.
            cx.scene.sprites.move_to(cx.scene.sprites.of_role(role), funkin_stage::Place::Offstage);
        }
        let name = "addCharacter".into();
        if crate::haxe::call_override(cx, &stage, &name, &arguments).is_none()
            && cx.state::<Listeners>().character(&stage::key_of(role)).is_null()
        {
            event::call_usual(cx, &stage, &name, &arguments);
        }
    }
    if matches!(stage, Value::Instance(_)) {
        stage::refresh(cx, SpriteId::from_value(&stage)?)?;
    }
    start(cx)
}

fn start(cx: &mut Context) -> Result<()> {
    let opponent = cx.scene.character(Role::Opponent).filter(|_| is_vslice_song(cx.scene));
    if let Some(focus) = opponent.map(|opponent| opponent.camera_focus()) {
        (cx.scene.director.target, cx.scene.cameras.game.center) = (focus, focus);
    }
    load_chart(cx)?;
    super::settings::apply_to_hud(cx)?;
    let song = cx.state::<Listeners>().song.clone();
    event::call_event(cx, song, event::new("CREATE", []))?;
    // Where a retry could not keep the scene, the new objects are told all the same, since that is
    // how a script knows to leave its cutscene out.
    if cx.scene.outside.retries > 0 {
        announce_retry(cx);
    }
    flow::start_countdown(cx)?;
    play_state::refresh(cx)?;
    let arrival = event::new("STATE_CHANGE_END", [("targetState", play_state::instance())]);
    crate::flixel::substate::arrive(cx, |cx| listeners::dispatch_to_modules(cx, &arrival));
    let is_vslices =
        |number| cx.source_numbered(number).is_some_and(|own| std::ptr::eq(own.engine, &super::ENGINE));
    cx.scene.scripts.outlive_retries =
        is_vslice_song(cx.scene) && (0..cx.scene.scripts.loaded.len()).all(is_vslices);
    Ok(())
}

fn announce_retry(cx: &mut Context) {
    listeners::dispatch(
        cx,
        &event::new("SONG_RETRY", [("difficulty", song::difficulty_name(cx.scene).into())]),
    );
}

/// Takes the same objects up to another countdown.
pub(super) fn retry(cx: &mut Context) -> Result<()> {
    *cx.state() = flow::Gates::default();
    *cx.state() = judging::Announced::default();
    *cx.state() = game_over::Quoted::default();
    *cx.state() = play_state::Volumes::default();
    *cx.state() = song::Charts::default();
    crate::flixel::sound::restart(cx)?;
    let listeners = cx.state::<Listeners>();
    let (stage, player) = (listeners.stage.clone(), listeners.character("bf"));
    if std::mem::take(&mut listeners.is_game_over) && !player.is_null() {
        event::call_virtual(cx, &stage, &"addCharacter".into(), &[player, type_name(Role::Player).into()]);
    }
    event::call_virtual(cx, &stage, &"resetStage".into(), &[]);
    announce_retry(cx);
    camera::reset(cx, true, true, true)?;
    load_chart(cx)?;
    (cx.scene.director.bop, cx.scene.director.hud_bop) = (cx.scene.song.camera.bop, None);
    for role in [Role::Player, Role::Opponent] {
        let own = cx.state::<Listeners>().character(&stage::key_of(role));
        if !own.is_null() {
            event::call_virtual(cx, &own, &"initHealthIcon".into(), &[(role == Role::Opponent).into()]);
        }
    }
    flow::start_countdown(cx)
}

fn load_chart(cx: &mut Context) -> Result<()> {
    if !listeners::is_heard(cx, "onSongLoaded") {
        return Ok(());
    }
    let event = event::new(
        "SONG_LOADED",
        [
            ("id", cx.scene.song_id.to_value()),
            ("difficulty", song::difficulty_name(cx.scene).into()),
            ("notes", notes::chart_notes(cx)?.into()),
            ("events", song::events(cx)?.into()),
        ],
    );
    listeners::dispatch(cx, &event);
    song::take_loaded(cx, &event)
}
