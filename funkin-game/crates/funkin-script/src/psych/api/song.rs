//! The song's course, its score and its cast.

use funkin_core::time::Millis;
use funkin_stage::Departure;

use crate::flixel::group::{self, Group};
use crate::psych::classes::character::{self, Slot};
use crate::psych::classes::path;
use crate::psych::classes::score;
use crate::psych::classes::sprites;
use crate::psych::hud::{HEALTH_BAR, TIME_BAR};
use crate::psych::state::{ColorText, psych, role_called};
use crate::psych::{cutscenes, flow};
use crate::runtime::prelude::*;

/// The state's fields that the functions below count in, by their numbers.
const COUNTS: [&str; 3] = ["songScore", "songMisses", "songHits"];

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!("triggerEvent(name, value1, value2)", "Calls an event.", flow::trigger_event),
        function!("startCountdown()", "Asks for the countdown again, after stopping it.", start_countdown),
        function!("endSong()", "Removes the notes, and asks for the song's end.", end_song),
        function!("restartSong()", "Starts the song again.", restart),
        function!("exitSong()", "Goes back to the menu.", exit),
        function!(
            "loadSong(name, difficulty = -1)",
            "Goes on to a song, at a difficulty by its index.",
            load
        ),
        function!(
            "startVideo(video, canSkip = true, isMidSong, loops, plays = true)",
            "Plays a video, as a cutscene or over the song.",
            cutscenes::start_video
        ),
        function!(
            "startDialogue(file, music)",
            "Shows a dialogue from beside the chart.",
            cutscenes::start_dialogue
        ),
        function!("getSongPosition()", "The song's time, in milliseconds.", position),
        function!("getHealth()", "The health, from 0 to 2.", health),
        function!("setHealth(health = 1)", "Sets it.", score::set_health),
        function!("addHealth(health)", "Adds to it.", add_health),
        function!("getScore()", "The score.", count::<0>),
        function!("setScore(points)", "Sets it.", set_count::<0>),
        function!("addScore(points)", "Adds to it.", add_count::<0>),
        function!("getMisses()", "The count of misses.", count::<1>),
        function!("setMisses(count)", "Sets it.", set_count::<1>),
        function!("addMisses(count)", "Adds to it.", add_count::<1>),
        function!("getHits()", "The count of hits.", count::<2>),
        function!("setHits(count)", "Sets it.", set_count::<2>),
        function!("addHits(count)", "Adds to it.", add_count::<2>),
        function!(
            "setRatingPercent(share)",
            "Sets the accuracy until it is next worked out.",
            score::set_rating_percent
        ),
        function!("setRatingName(name)", "Sets its name.", score::set_rating_name),
        function!("setRatingFC(name)", "Sets the name of the combo's class.", score::set_combo_class),
        function!("updateScoreText()", "Writes the score's line.", flow::update_score_text),
        function!(
            "setHealthBarColors(left, right)",
            "Colours the health bar. An empty colour leaves its side.",
            paint::<false>
        ),
        function!("setTimeBarColors(left, right)", "Colours the time bar.", paint::<true>),
        function!("addCharacterToList(id, who)", "Loads a character to change to.", add_character),
        function!("getCharacterX(who)", "The left of the slot of `boyfriend`, `dad` or `gf`.", slot::<0>),
        function!("getCharacterY(who)", "Its top.", slot::<1>),
        function!("setCharacterX(who, x)", "Moves the slot, with all who stand in it.", move_slot::<0>),
        function!("setCharacterY(who, y)", "The same.", move_slot::<1>),
        function!(
            "openCustomSubstate(name, freeze)",
            "Opens a layer over the song, which may stand still.",
            flow::open_substate
        ),
        function!("closeCustomSubstate()", "Closes it, and destroys what is in it.", flow::close_substate),
        function!("insertToCustomSubstate(tag, index = -1)", "Puts an object in it.", insert_in_substate),
    ],
    ..Class::new("The song", "Its course, its score and its cast.")
};

fn start_countdown(cx: &mut Context) -> Result<bool> {
    flow::start_countdown(cx).map(|_| true)
}

fn end_song(cx: &mut Context) -> Result<bool> {
    cx.scene.notes.clear();
    flow::end_song(cx)
}

fn depart(cx: &mut Context, departure: Departure) -> Result<bool> {
    cx.scene.requests.departure = Some(departure);
    Ok(true)
}

fn restart(cx: &mut Context) -> Result<bool> {
    depart(cx, Departure::Restart)
}

fn exit(cx: &mut Context) -> Result<bool> {
    depart(cx, Departure::Exit)
}

fn load(cx: &mut Context, name: String, index: i64) -> Result<bool> {
    let (list, index) = (&cx.scene.difficulties, usize::try_from(index).unwrap_or(cx.scene.difficulty));
    let difficulty = list.get(index).or(list.last()).cloned().unwrap_or_default();
    let name = if name.is_empty() { cx.scene.song_id.clone() } else { name };
    depart(cx, Departure::Song { name, difficulty })
}

fn position(cx: &mut Context) -> Result<Millis> {
    Ok(cx.scene.conductor.time())
}

fn health(cx: &mut Context) -> Result<f64> {
    Ok(cx.scene.score.health)
}

fn add_health(cx: &mut Context, more: f64) -> Result<()> {
    score::set_health(cx, cx.scene.score.health + more)
}

fn count<const COUNT: usize>(cx: &mut Context) -> Result<i64> {
    i64::from_value(&cx.get(&path::state(), COUNTS[COUNT])?)
}

fn set_count<const COUNT: usize>(cx: &mut Context, number: i64) -> Result<()> {
    cx.set(&path::state(), COUNTS[COUNT], number)?;
    flow::recalculate_rating(cx, false)
}

fn add_count<const COUNT: usize>(cx: &mut Context, more: i64) -> Result<()> {
    let sum = count::<COUNT>(cx)? + more;
    set_count::<COUNT>(cx, sum)
}

fn paint<const IS_TIME: bool>(cx: &mut Context, left: Value, right: Value) -> Result<()> {
    let color = |given: Value| {
        ColorText::from_value(&given)
            .ok()
            .filter(|_| !given.is_null() && given.as_str() != Some(""))
            .map(|own| own.0)
    };
    sprites::paint(cx, if IS_TIME { &TIME_BAR } else { &HEALTH_BAR }, color(left), color(right))
}

fn add_character(cx: &mut Context, id: Str, who: Str) -> Result<()> {
    flow::add_character_to_list(cx, &id, role_called(&who))
}

fn slot<const AXIS: usize>(cx: &mut Context, who: Str) -> Result<f32> {
    Ok(character::corner(cx, Slot(role_called(&who)))[AXIS])
}

fn move_slot<const AXIS: usize>(cx: &mut Context, who: Str, to: f32) -> Result<()> {
    character::move_along::<AXIS>(cx, Slot(role_called(&who)), to)
}

fn insert_in_substate(cx: &mut Context, tag: Str, index: i64) -> Result<bool> {
    let (Some((_, layer)), Some(id)) = (psych(cx).substate.clone(), path::sprite(cx, &tag)?) else {
        return Ok(false);
    };
    group::place_at(cx, Group(Some(layer)), if index < 0 { i64::MAX } else { index }, id).map(|()| true)
}
