//! `ComboRating`: the rank that the accuracy's text shows.

use funkin_stage::hud::{UNRANKED, rank_color};

use super::audience::tell_all;
use super::event::Event;
use crate::runtime::prelude::*;

pub(super) static COMBO_RATING: Class = Class {
    constructor: Some(function!(
        "new(percent, rating, color, maxMisses)",
        "An object with these fields.",
        |_: &mut Context, least: f64, name: Str, color: Color, misses: Option<f64>| Ok(new(
            least, &name, color, misses
        ))
    )),
    ..Class::new(
        "funkin.game.ComboRating",
        "A rank, for `PlayState.comboRatings`. Best scores keep the engine's own ranks.",
    )
};

fn new(least: f64, name: &str, color: Color, misses: Option<f64>) -> Value {
    let misses = misses.unwrap_or(f64::INFINITY);
    Object::from_iter([
        ("percent", Value::from(least)),
        ("rating", name.into()),
        ("color", color.to_value()),
        ("maxMisses", misses.into()),
    ])
    .into()
}

/// How many notes had been judged when scripts last heard of the rank, and that rank.
#[derive(Default)]
struct Ranked(u32, Value);

pub(super) fn all(cx: &mut Context) -> Result<Value> {
    let ranks = cx.scene.notes.rules.ranking.names.iter().rev();
    let rating =
        |&(least, name): &(f64, &str)| new(least, name, rank_color(name).unwrap_or(UNRANKED.1), None);
    let usual = || ranks.map(rating).collect::<Array>().into();
    cx.held(&COMBO_RATING.value(), "comboRatings", usual)
}

pub(super) fn set_all(cx: &mut Context, ranks: Value) -> Result<()> {
    cx.store(&COMBO_RATING.value(), &"comboRatings".into(), ranks)
}

pub(super) fn current(cx: &mut Context) -> Value {
    let Ranked(_, rank) = cx.state();
    if rank.is_null() {
        *rank = new(0.0, UNRANKED.0, UNRANKED.1, None);
    }
    rank.clone()
}

pub(super) fn set_current(cx: &mut Context, rank: Value) -> Result<()> {
    cx.state::<Ranked>().1 = rank;
    let rank = current(cx);
    let (name, color) =
        (Str::from_value(&cx.get(&rank, "rating")?)?, Color::from_value(&cx.get(&rank, "color")?)?);
    cx.scene.hud.rank = Some((name.as_str().chars().take(100).collect(), color));
    Ok(())
}

/// The highest rank that the score has earned.
fn earned(cx: &mut Context) -> Result<Value> {
    let (accuracy, misses) = (cx.scene.score.accuracy().unwrap_or(-1.0), f64::from(cx.scene.score.misses));
    let mut best = (f64::NEG_INFINITY, Value::Null);
    for rank in Vec::<Value>::from_value(&all(cx)?)? {
        cx.spend(4)?;
        let least = f64::from_value(&cx.get(&rank, "percent")?)?;
        if least <= accuracy && least > best.0 && misses <= f64::from_value(&cx.get(&rank, "maxMisses")?)? {
            best = (least, rank);
        }
    }
    Ok(best.1)
}

/// `updateRating`.
pub(super) fn update(cx: &mut Context) -> Result<()> {
    let event = Event::new([("rating", earned(cx)?), ("oldRating", current(cx))]);
    tell_all(cx, "onRatingUpdate", &event);
    if event.is_cancelled() { Ok(()) } else { set_current(cx, event.read("rating")) }
}

/// Updates the rank after each note.
pub(super) fn announce(cx: &mut Context) {
    let judged = cx.scene.score.judged();
    if judged != std::mem::replace(&mut cx.state::<Ranked>().0, judged)
        && let Err(error) = update(cx)
    {
        cx.report_error("comboRatings", &error);
    }
}
