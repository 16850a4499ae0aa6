//! `FlxMath`, `FlxAngle`, `FlxSort` and `FlxStringUtil`.

use crate::runtime::prelude::*;

/// A function of numbers alone.
macro_rules! pure {
    ($signature:literal, $doc:literal, |$($name:ident: $type:ty),*| $value:expr) => {
        function!($signature, $doc, |_: &mut Context, $($name: $type),*| {
            let result = $value;
            Ok(result)
        })
    };
}

/// `FlxMath`.
pub(crate) static MATH: Class = Class {
    statics: &[
        constant("MAX_VALUE_INT = 2147483647", "The greatest whole number."),
        constant("MIN_VALUE_INT = -2147483647", "Its negative."),
        constant("MAX_VALUE_FLOAT = 1.79e308", "The greatest number."),
        constant("MIN_VALUE_FLOAT = 5e-324", "The least above 0."),
        constant("SQUARE_ROOT_OF_TWO = 1.41421356237", "The square root of 2."),
        constant("EPSILON = 0.0000001", "What `equal` overlooks."),
        pure!("lerp(from, to, share)", "A number between two.", |from: f64, to: f64, share: f64| from
            + share * (to - from)),
        pure!(
            "bound(value, min, max)",
            "A number within limits, of which either may be null.",
            |value: f64, min: Option<f64>, max: Option<f64>| {
                value.max(min.unwrap_or(f64::MIN)).min(max.unwrap_or(f64::MAX))
            }
        ),
        pure!(
            "inBounds(value, min, max)",
            "Whether it is within them.",
            |value: f64, min: Option<f64>, max: Option<f64>| {
                min.is_none_or(|min| value >= min) && max.is_none_or(|max| value <= max)
            }
        ),
        pure!(
            "remapToRange(value, from1, to1, from2, to2)",
            "A number of one range in another.",
            |value: f64, a: f64, b: f64, c: f64, d: f64| { c + (value - a) * ((d - c) / (b - a)) }
        ),
        pure!("roundDecimal(value, digits)", "Rounds it.", |value: f64, digits: i32| round_decimal(
            value, digits
        )),
        pure!(
            "getElapsedLerp(share, elapsed)",
            "A share for each sixtieth of a second, over another time.",
            |share: f64, elapsed: f64| { 1.0 - (1.0 - share).powf(elapsed * 60.0) }
        ),
        pure!(
            "wrap(value, min, max)",
            "A whole number that runs round within limits.",
            |value: i64, min: i64, max: i64| {
                min + (value - min).checked_rem_euclid(max - min + 1).unwrap_or(0)
            }
        ),
        pure!(
            "maxAdd(value, amount, max, min = 0)",
            "A sum within limits.",
            |value: i64, amount: i64, max: i64, min: i64| { (value + amount).max(min).min(max) }
        ),
        pure!("mod(value, divisor)", "A remainder that is never negative.", |value: f64, divisor: f64| value
            .rem_euclid(divisor)),
        pure!("isOdd(value)", "Whether its whole part is odd.", |value: i64| value % 2 != 0),
        pure!("isEven(value)", "Whether it is even.", |value: i64| value % 2 == 0),
        pure!("signOf(value)", "-1 or 1.", |value: f64| if value < 0.0 { -1 } else { 1 }),
        pure!("sameSign(a, b)", "Whether two have one sign.", |a: f64, b: f64| (a < 0.0) == (b < 0.0)),
        pure!(
            "equal(a, b, margin = 0.0000001)",
            "Whether two are that near.",
            |a: f64, b: f64, margin: f64| (a - b).abs() <= margin
        ),
        pure!("numericComparison(a, b)", "-1, 0 or 1.", |a: f64, b: f64| order(a, b)),
        pure!("dotProduct(ax, ay, bx, by)", "The dot product.", |ax: f64, ay: f64, bx: f64, by: f64| ax * bx
            + ay * by),
        pure!("vectorLength(x, y)", "A length.", |x: f64, y: f64| x.hypot(y)),
        pure!("fastSin(radians)", "The sine; Flixel's is within 0.001 of it.", |angle: f64| angle.sin()),
        pure!("fastCos(radians)", "The cosine.", |angle: f64| angle.cos()),
        pure!("sinh(value)", "The hyperbolic sine.", |value: f64| value.sinh()),
        pure!("maxInt(a, b)", "The greater.", |a: i64, b: i64| a.max(b)),
        pure!("minInt(a, b)", "The lesser.", |a: i64, b: i64| a.min(b)),
        pure!("absInt(value)", "It without its sign.", |value: i64| value.abs()),
    ],
    lacks: "pointInCoordinates pointInFlxRect mouseInFlxRect pointInRectangle distanceBetween isDistanceWithin \
            distanceToPoint isDistanceToPointWithin distanceToMouse isDistanceToMouseWithin getDecimals",
    ..Class::new("flixel.math.FlxMath", "Arithmetic.")
};

/// `FlxAngle`.
pub(crate) static ANGLE: Class = Class {
    statics: &[
        getter!("TO_DEG", "The degrees in a radian.", |_| 1.0_f64.to_degrees()),
        getter!("TO_RAD", "The radians in a degree.", |_| 1.0_f64.to_radians()),
        pure!("asDegrees(radians)", "In degrees.", |angle: f64| angle.to_degrees()),
        pure!("asRadians(degrees)", "In radians.", |angle: f64| angle.to_radians()),
        pure!("wrapAngle(degrees)", "From -180 to 180.", |angle: f64| {
            angle - 360.0 * ((angle.abs() - 180.0) / 360.0).ceil().max(0.0) * angle.signum()
        }),
        pure!("radiansFromOrigin(x, y)", "The direction of a point.", |x: f64, y: f64| y.atan2(x)),
        pure!("degreesFromOrigin(x, y)", "The same in degrees.", |x: f64, y: f64| y.atan2(x).to_degrees()),
    ],
    lacks: "angleFromOrigin angleBetween degreesBetween radiansBetween angleBetweenPoint angleBetweenMouse",
    ..Class::new("flixel.math.FlxAngle", "Angles.")
};

/// `FlxSort`.
pub(crate) static SORT: Class = Class {
    statics: &[
        constant("ASCENDING = -1", "The least first."),
        constant("DESCENDING = 1", "The greatest first."),
        pure!("byValues(order, a, b)", "Compares two numbers.", |direction: i32, a: f64, b: f64| direction
            .saturating_mul(order(b, a))),
        function!("byY(order, a, b)", "Compares two objects' `y`.", by_y),
    ],
    ..Class::new("flixel.util.FlxSort", "Comparisons for sorting.")
};

/// `FlxStringUtil`.
pub(crate) static STRING_UTIL: Class = Class {
    statics: &[
        function!("formatTime(seconds, hundredths = false)", "As `1:05`.", format_time),
        function!("formatMoney(amount, decimals = true, english = true)", "As `1,234.50`.", format_money),
        function!("formatBytes(bytes, decimals = 2)", "As `1.5kB`.", format_bytes),
        function!("toTitleCase(text)", "With a capital at the start of each word.", title_case),
        pure!("isNullOrEmpty(text)", "Whether it is either.", |text: Str| text.is_empty()),
    ],
    lacks: "formatTicks formatArray formatStringMap filterDigits htmlFormat getClassName toIntArray toFloatArray",
    ..Class::new("flixel.util.FlxStringUtil", "Formatting.")
};

fn order(a: f64, b: f64) -> i32 {
    i32::from(a > b) - i32::from(a < b)
}

fn round_decimal(value: f64, digits: i32) -> f64 {
    let unit = 10_f64.powi(digits.clamp(0, 15));
    (value * unit + 0.5).floor() / unit
}

fn by_y(cx: &mut Context, direction: i32, a: Value, b: Value) -> Result<i32> {
    Ok(direction
        .saturating_mul(order(f64::from_value(&cx.get(&b, "y")?)?, f64::from_value(&cx.get(&a, "y")?)?)))
}

fn format_time(_: &mut Context, seconds: f64, hundredths: bool) -> Result<String> {
    let (whole, fraction) = (seconds as i64, (seconds.fract() * 100.0) as i64);
    let clock = format!("{}:{:02}", whole / 60, whole % 60);
    Ok(if hundredths { format!("{clock}.{fraction:02}") } else { clock })
}

fn format_bytes(_: &mut Context, bytes: f64, decimals: i32) -> Result<String> {
    const UNITS: [&str; 6] = ["Bytes", "kB", "MB", "GB", "TB", "PB"];
    let (mut amount, mut unit) = (bytes, 0);
    while amount >= 1024.0 && unit + 1 < UNITS.len() {
        (amount, unit) = (amount / 1024.0, unit + 1);
    }
    let precision = 10_f64.powi(decimals.clamp(0, 15));
    Ok(format!("{}{}", (amount * precision).round() / precision, UNITS[unit]))
}

fn format_money(_: &mut Context, amount: f64, decimals: bool, english: bool) -> Result<String> {
    let (thousands, point) = if english { (',', '.') } else { ('.', ',') };
    let digits = (amount.abs() as u64).to_string();
    let cents = ((amount.abs() * 100.0).floor() - amount.abs().floor() * 100.0) as u32;
    let mut text = String::from(if amount < 0.0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(thousands);
        }
        text.push(digit);
    }
    Ok(if decimals { format!("{text}{point}{cents:02}") } else { text })
}

fn title_case(cx: &mut Context, text: Str) -> Result<String> {
    cx.heap().spend_on(text.len())?;
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + &rest.to_lowercase()
    };
    Ok(text.split(' ').map(capitalised).collect::<Vec<_>>().join(" "))
}
