//! `FlxRandom`. A generator without a seed draws on the scene's, so that a run's seed decides it.

use std::cell::Cell;

use funkin_haxe::Host;

use crate::runtime::prelude::*;

/// `FlxRandom`.
pub(crate) static RANDOM: Class = Class {
    constructor: Some(function!(
        "new(seed)",
        "Flixel's generator for a seed, or without one `FlxG.random`.",
        new
    )),
    members: &[
        method!(
            "int(min = 0, max = 2147483647, excluded)",
            "A whole number from `min` to `max`, both included.",
            int
        ),
        method!(
            "float(min = 0, max = 1)",
            "A number between two.",
            |cx: &mut Context, this: Value, min: f64, max: f64| Ok(min + (max - min) * next(cx, &this))
        ),
        method!("floatNormal(mean = 0, deviation = 1)", "A number from a bell curve.", normal),
        method!("bool(percent = 50)", "True so often.", chance),
        method!(
            "sign(percent = 50)",
            "1 so often, and else -1.",
            |cx: &mut Context, this: Value, percent: f64| Ok(if chance(cx, this, percent)? { 1 } else { -1 })
        ),
        method!("weightedPick(weights)", "An index, each as likely as its weight says.", weighted),
        method!("getObject(items, weights, first, last)", "One of the items.", pick),
        method!("shuffle(items)", "Shuffles an array in place.", shuffle),
        method!(
            "color(min = 0xFF000000, max = 0xFFFFFFFF, alpha)",
            "A colour with each channel between those of two.",
            color
        ),
    ],
    lacks: "initialSeed currentSeed resetInitialSeed",
    ..Class::new("flixel.math.FlxRandom", "Chance.")
};

/// Flixel's generator is Park and Miller's.
const MULTIPLIER: i64 = 48_271;
const MODULUS: i64 = i32::MAX as i64;

fn new(_: &mut Context, seed: Option<i64>) -> Result<Value> {
    Ok(seed.map_or(RANDOM.handle(0), |seed| RANDOM.data(Cell::new(seed.clamp(1, MODULUS - 1)))))
}

/// A generator's next number, from 0 up to 1.
fn next(cx: &mut Context, this: &Value) -> f64 {
    let Some(seed) = this.as_data().and_then(|data| data.get::<Cell<i64>>()) else { return cx.random() };
    seed.update(|seed| seed * MULTIPLIER % MODULUS);
    seed.get() as f64 / MODULUS as f64
}

/// `FlxG.random.int`.
pub(crate) fn whole(cx: &mut Context, a: i64, b: i64, excluded: Vec<i64>) -> Result<i64> {
    whole_from(cx, Value::Null, a, b, excluded)
}

fn int(cx: &mut Context, this: Value, a: i64, b: i64, excluded: Value) -> Result<i64> {
    // The engines take what is no array for null.
    let excluded = if matches!(excluded, Value::Array(_)) { Vec::from_value(&excluded)? } else { Vec::new() };
    whole_from(cx, this, a, b, excluded)
}

fn whole_from(cx: &mut Context, this: Value, a: i64, b: i64, mut excluded: Vec<i64>) -> Result<i64> {
    cx.spend(excluded.len())?;
    let (min, max) = (a.min(b), a.max(b));
    excluded.retain(|number| (min..=max).contains(number));
    excluded.sort_unstable();
    excluded.dedup();
    let choices = max - min + 1 - excluded.len() as i64;
    let mut number = min + (next(cx, &this) * choices as f64) as i64;
    for skipped in excluded {
        number += i64::from(skipped <= number);
    }
    Ok(number.min(max))
}

fn normal(cx: &mut Context, this: Value, mean: f64, deviation: f64) -> Result<f64> {
    let radius = (-2.0 * (1.0 - next(cx, &this)).ln()).sqrt();
    Ok(mean + deviation * radius * (std::f64::consts::TAU * next(cx, &this)).cos())
}

fn chance(cx: &mut Context, this: Value, percent: f64) -> Result<bool> {
    Ok(next(cx, &this) * 100.0 < percent)
}

fn weighted(cx: &mut Context, this: Value, weights: Vec<f64>) -> Result<usize> {
    cx.spend(weights.len())?;
    let mut left = next(cx, &this) * weights.iter().sum::<f64>();
    for (index, weight) in weights.into_iter().enumerate() {
        if left < weight {
            return Ok(index);
        }
        left -= weight;
    }
    Ok(0)
}

fn pick(
    cx: &mut Context,
    this: Value,
    items: Vec<Value>,
    mut weights: Vec<f64>,
    one_end: i64,
    other_end: Option<i64>,
) -> Result<Option<Value>> {
    let Some(most) = items.len().checked_sub(1) else { return Ok(None) };
    weights.resize(items.len(), if weights.is_empty() { 1.0 } else { 0.0 });
    let [a, b] = [one_end, other_end.unwrap_or(i64::MAX)].map(|end| end.clamp(0, most as i64) as usize);
    let (first, last) = (a.min(b), a.max(b));
    Ok(items.get(first + weighted(cx, this, weights[first..=last].to_vec())?).cloned())
}

fn shuffle(cx: &mut Context, this: Value, items: Value) -> Result<()> {
    let Value::Array(array) = items else {
        return Err(Error::runtime(format!("expected an array, not {}", items.kind())));
    };
    cx.spend(array.len())?;
    let swaps: Vec<_> =
        (1..array.len()).map(|index| (index, (next(cx, &this) * (index + 1) as f64) as usize)).collect();
    array.update(cx.heap(), |items| {
        for (one, other) in swaps {
            items.swap(one, other);
        }
    })
}

fn color(cx: &mut Context, this: Value, min: Color, max: Color, alpha: Option<u8>) -> Result<Color> {
    let mut channel = |min: u8, max: u8| {
        whole_from(cx, this.clone(), min.into(), max.into(), Vec::new()).map(|number| number as u8)
    };
    let (r, g, b, a) =
        (channel(min.r, max.r)?, channel(min.g, max.g)?, channel(min.b, max.b)?, channel(min.a, max.a)?);
    Ok(Color { r, g, b, a: alpha.unwrap_or(a) })
}
