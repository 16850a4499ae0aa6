//! `Math`.

use std::f64::consts::PI;

use crate::eval::builtin::arguments::Arguments;
use crate::value::{Host, Result, Value};

pub(super) const FUNCTIONS: &[&str] = &[
    "abs", "acos", "asin", "atan", "atan2", "ceil", "cos", "exp", "fceil", "ffloor", "floor", "fround",
    "isFinite", "isNaN", "log", "max", "min", "pow", "random", "round", "sin", "sqrt", "tan",
];

pub(super) fn constants() -> [(&'static str, Value); 4] {
    [
        ("PI", PI),
        ("NaN", f64::NAN),
        ("POSITIVE_INFINITY", f64::INFINITY),
        ("NEGATIVE_INFINITY", f64::NEG_INFINITY),
    ]
    .map(|(name, number)| (name, number.into()))
}

pub(super) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    let (x, y) = (given.number(0), given.number(1));
    Ok(Some(match name {
        "abs" => x.abs().into(),
        "acos" => x.acos().into(),
        "asin" => x.asin().into(),
        "atan" => x.atan().into(),
        "atan2" => x.atan2(y).into(),
        "cos" => x.cos().into(),
        "sin" => x.sin().into(),
        "tan" => x.tan().into(),
        "exp" => x.exp().into(),
        "log" => x.ln().into(),
        "pow" => x.powf(y).into(),
        "sqrt" => x.sqrt().into(),
        "ceil" => (x.ceil() as i64).into(),
        "floor" => (x.floor() as i64).into(),
        // Haxe rounds a half upwards, not away from zero.
        "round" => ((x + 0.5).floor() as i64).into(),
        "fceil" => x.ceil().into(),
        "ffloor" => x.floor().into(),
        "fround" => (x + 0.5).floor().into(),
        "max" | "min" if x.is_nan() || y.is_nan() => f64::NAN.into(),
        "max" => x.max(y).into(),
        "min" => x.min(y).into(),
        "isFinite" => x.is_finite().into(),
        "isNaN" => x.is_nan().into(),
        "random" => host.random().into(),
        _ => return Ok(None),
    }))
}
