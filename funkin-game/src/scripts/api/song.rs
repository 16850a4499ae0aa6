//! The song's course, its score and its cast.

use funkin_core::diagnostic::Code;
use funkin_core::dialect::scripted;
use funkin_core::model::{Grade, Named, PerSide, Role, Side};
use funkin_stage::{CameraId, Departure, Place};

use super::{Answer, Function, calling, plain, properties::set, unsupported_message};
use crate::plugins::{self, hud::names};
use crate::scripts::value::{Args, Loose};
use crate::scripts::world::{MOST_OBJECTS, World, role_called};
use crate::scripts::{discovery, globals, object};

pub(super) const FUNCTIONS: &[Function] = &[
    calling("triggerEvent(name, value1, value2)", |runtime, _, a| {
        let mut world = runtime.world();
        let values = [1, 2].map(|place| a.text(place).into_owned());
        let event = scripted::event(world.scene.conductor.time(), &a.text(0), values);
        let mut rest = event.clone();
        plugins::perform(&mut world.scene, &mut rest);
        if world.state.triggered.len() < MOST_OBJECTS {
            world.state.triggered.push_back(rest.clone());
            world.scene.requests.events.push(rest);
        }
        drop(world);
        runtime.announce_event(&event);
        Some(true.into())
    }),
    calling("startCountdown()", |runtime, _, _| {
        runtime.start_countdown();
        Some(true.into())
    }),
    calling("endSong()", |runtime, _, _| {
        runtime.end_song();
        runtime.world().scene.requests.end = true;
        Some(true.into())
    }),
    plain("restartSong()", |w, _| depart(w, Departure::Restart)),
    plain("exitSong()", |w, _| depart(w, Departure::Exit)),
    plain("loadSong(name, difficulty)", |w, a| {
        let place = a.given(1).and_then(|_| usize::try_from(a.whole(1)).ok()).unwrap_or(w.scene.difficulty);
        let difficulty = w.scene.difficulties.get(place).or(w.scene.difficulties.last())?.clone();
        let name = Some(a.text(0).into_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| w.scene.song_id.clone());
        depart(w, Departure::Song { name, difficulty })
    }),
    plain("startVideo(video)", |w, _| skip_cutscene(w, "videos are")),
    plain("startDialogue(file, music)", |w, _| skip_cutscene(w, "dialogue boxes are")),
    plain("getSongPosition()", |w, _| Some(w.scene.conductor.time().0.into())),
    plain("getHealth()", |w, _| Some(w.scene.score.health.into())),
    plain("setHealth(health)", |w, a| set(w, "health", a)),
    plain("addHealth(health)", |w, a| add(w, "health", a)),
    plain("getScore()", |w, _| globals::read(w, "score")),
    plain("setScore(points)", |w, a| set(w, "songScore", a)),
    plain("addScore(points)", |w, a| add(w, "songScore", a)),
    plain("getMisses()", |w, _| globals::read(w, "misses")),
    plain("setMisses(count)", |w, a| set(w, "songMisses", a)),
    plain("addMisses(count)", |w, a| add(w, "songMisses", a)),
    plain("getHits()", |w, _| globals::read(w, "hits")),
    plain("addHits(count)", |w, a| add(w, "sicks", a)),
    plain("setHits(count)", |w, a| {
        let others: u32 = Grade::ALL[1..].iter().map(|&grade| w.scene.score.hits(grade)).sum();
        w.scene.score.set_hits(Grade::Sick, (a.float(0, 0.0) as u32).saturating_sub(others));
        None
    }),
    plain("setRatingPercent(share)", |w, a| set(w, "ratingPercent", a)),
    plain("setRatingName(name)", |w, a| set(w, "ratingName", a)),
    plain("setRatingFC(name)", |w, a| set(w, "ratingFC", a)),
    // The line follows the score by itself.
    plain("updateScoreText()", |_, _| None),
    plain("setHealthBarColors(left, right)", |w, a| paint(w, names::HEALTH_FILLS, a)),
    plain("setTimeBarColors(left, right)", |w, a| paint(w, names::TIME_FILLS, a)),
    calling("addCharacterToList(id, who)", |runtime, _, a| {
        let mut world = runtime.world();
        world.scene.prepare_character(&Named::from(&*a.text(0)), role_called(&a.text(1)))?;
        let scripts = discovery::of_character(world.scene.assets.view(), &a.text(0));
        drop(world);
        runtime.load_all(scripts);
        None
    }),
    plain("getCharacterX(who)", |w, a| slot(w, role_called(&a.text(0)), 0)),
    plain("getCharacterY(who)", |w, a| slot(w, role_called(&a.text(0)), 1)),
    plain("setCharacterX(who, x)", |w, a| move_slot(w, a, 0)),
    plain("setCharacterY(who, y)", |w, a| move_slot(w, a, 1)),
    calling("openCustomSubstate(name, freeze)", |runtime, _, a| {
        runtime.open_substate(&a.text(0), a.flag(1, false));
        None
    }),
    calling("closeCustomSubstate()", |runtime, _, _| Some(runtime.close_substate().into())),
    plain("insertToCustomSubstate(tag)", |w, a| {
        let id = w.id(&a.text(0))?;
        w.state.substate.as_mut()?.members.extend(w.state.made.contains_key(&id).then_some(id));
        w.scene.sprites.get_mut(id)?.camera = CameraId::Other;
        w.scene.sprites.move_to(id, Place::Front);
        Some(true.into())
    }),
];

fn add(world: &mut World, path: &str, a: Args<'_>) -> Answer {
    let sum = object::get(world, path).number()? + a.get(0).number()?;
    set(world, path, Args(&[sum.into()]))
}

fn depart(world: &mut World, departure: Departure) -> Answer {
    world.scene.requests.departure = Some(departure);
    Some(true.into())
}

fn skip_cutscene(world: &mut World, what: &str) -> Answer {
    world.state.has_skipped_cutscene = true;
    world.warn::<()>(Code::ScriptUnsupported, unsupported_message(what));
    Some(true.into())
}

fn paint(world: &mut World, fills: PerSide<&str>, a: Args<'_>) -> Answer {
    for (place, side) in
        [Side::Opponent, Side::Player].into_iter().enumerate().filter(|(place, _)| !a.text(*place).is_empty())
    {
        world.sprite(fills[side])?.tint = a.color(place);
    }
    None
}

fn slot(world: &World, role: Role, axis: usize) -> Answer {
    Some(world.scene.stage.def.slots[role].corner(role)[axis].into())
}

fn move_slot(world: &mut World, a: Args<'_>, axis: usize) -> Answer {
    object::move_group(&mut world.scene, role_called(&a.text(0)), axis, a.float(1, 0.0));
    None
}
