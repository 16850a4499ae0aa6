//! `FlxRandom`. Every generator draws on the scene's, so that a run's seed decides them all.

use funkin_haxe::Host;

use crate::runtime::prelude::*;

/// `FlxRandom`.
pub static RANDOM: Class = Class {
    constructor: Some(function!("new(seed)", "The same generator as `FlxG.random`.", new)),
    members: &[
        function!(
            "int(min = 0, max = 2147483647, excluded)",
            "A whole number from `min` to `max`, both included.",
            whole
        ),
        function!(
            "float(min = 0, max = 1)",
            "A number between two.",
            |cx: &mut Context, min: f64, max: f64| Ok(min + (max - min) * cx.random())
        ),
        function!("floatNormal(mean = 0, deviation = 1)", "A number from a bell curve.", normal),
        function!("bool(percent = 50)", "True so often.", chance),
        function!("sign(percent = 50)", "1 so often, and else -1.", |cx: &mut Context, percent: f64| Ok(
            if chance(cx, percent)? { 1 } else { -1 }
        )),
        function!("weightedPick(weights)", "An index, each as likely as its weight says.", weighted),
        function!("getObject(items, weights)", "One of the items.", pick),
        function!("shuffle(items)", "Shuffles an array in place.", shuffle),
        function!(
            "color(min = 0xFF000000, max = 0xFFFFFFFF, alpha)",
            "A colour with each channel between those of two.",
            color
        ),
    ],
    lacks: "initialSeed currentSeed resetInitialSeed",
    ..Class::new("flixel.math.FlxRandom", "Chance.")
};

fn new(cx: &mut Context, seed: Option<i32>) -> Result<Value> {
    if seed.is_some() {
        cx.unsupported("a generator's own seed");
    }
    Ok(RANDOM.handle(0))
}

/// `FlxRandom.int`.
pub fn whole(cx: &mut Context, a: i64, b: i64, mut excluded: Vec<i64>) -> Result<i64> {
    cx.spend(excluded.len())?;
    let (min, max) = (a.min(b), a.max(b));
    excluded.retain(|number| (min..=max).contains(number));
    excluded.sort_unstable();
    excluded.dedup();
    let choices = max - min + 1 - excluded.len() as i64;
    let mut number = min + (cx.random() * choices as f64) as i64;
    for skipped in excluded {
        number += i64::from(skipped <= number);
    }
    Ok(number.min(max))
}

fn normal(cx: &mut Context, mean: f64, deviation: f64) -> Result<f64> {
    let radius = (-2.0 * (1.0 - cx.random()).ln()).sqrt();
    Ok(mean + deviation * radius * (std::f64::consts::TAU * cx.random()).cos())
}

fn chance(cx: &mut Context, percent: f64) -> Result<bool> {
    Ok(cx.random() * 100.0 < percent)
}

fn weighted(cx: &mut Context, weights: Vec<f64>) -> Result<usize> {
    cx.spend(weights.len())?;
    let mut left = cx.random() * weights.iter().sum::<f64>();
    for (index, weight) in weights.into_iter().enumerate() {
        if left < weight {
            return Ok(index);
        }
        left -= weight;
    }
    Ok(0)
}

fn pick(cx: &mut Context, items: Vec<Value>, mut weights: Vec<f64>) -> Result<Option<Value>> {
    weights.resize(items.len(), if weights.is_empty() { 1.0 } else { 0.0 });
    Ok(items.get(weighted(cx, weights)?).cloned())
}

fn shuffle(cx: &mut Context, items: Value) -> Result<()> {
    let Value::Array(array) = items else {
        return Err(Error::runtime(format!("expected an array, not {}", items.kind())));
    };
    cx.spend(array.len())?;
    let swaps: Vec<_> =
        (1..array.len()).map(|index| (index, (cx.random() * (index + 1) as f64) as usize)).collect();
    array.update(cx.heap(), |items| {
        for (one, other) in swaps {
            items.swap(one, other);
        }
    })
}

fn color(cx: &mut Context, min: Color, max: Color, alpha: Option<u8>) -> Result<Color> {
    let mut channel =
        |min: u8, max: u8| whole(cx, min.into(), max.into(), Vec::new()).map(|number| number as u8);
    let (r, g, b, a) =
        (channel(min.r, max.r)?, channel(min.g, max.g)?, channel(min.b, max.b)?, channel(min.a, max.a)?);
    Ok(Color { r, g, b, a: alpha.unwrap_or(a) })
}
