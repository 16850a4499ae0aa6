//! `Std`.

use crate::eval::builtin::arguments::Arguments;
use crate::eval::{classes, text};
use crate::value::{Host, Result, Value};

pub(super) const FUNCTIONS: &[&str] =
    &["downcast", "int", "is", "isOfType", "parseFloat", "parseInt", "random", "string"];

pub(super) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    let value = given.value(0);
    Ok(Some(match name {
        "int" => given.int(0).into(),
        "string" => text::to_text(host, value)?.into(),
        "is" | "isOfType" => classes::is_instance(host, value, given.value(1)).into(),
        "downcast" => classes::is_instance(host, value, given.value(1)).then(|| value.clone()).into(),
        "random" => ((host.random() * given.int(0).max(0) as f64) as i64).into(),
        "parseInt" | "parseFloat" => {
            let text = text::to_text(host, value)?;
            host.heap().spend_on(text.len())?;
            if name == "parseInt" {
                parse_int(text.trim_start()).into()
            } else {
                parse_float(text.trim_start()).into()
            }
        }
        _ => return Ok(None),
    }))
}

/// The whole number that `text` starts with, wrapped to 32 bits as a colour needs.
fn parse_int(text: &str) -> Option<i32> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let hexadecimal = unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X"));
    let (digits, radix) = hexadecimal.map_or((unsigned, 10), |digits| (digits, 16));
    let digits = digits.chars().map_while(|digit| digit.to_digit(radix));
    let number = digits.reduce(|sum, digit| sum.wrapping_mul(radix).wrapping_add(digit))?.cast_signed();
    Some(if text.starts_with('-') { number.wrapping_neg() } else { number })
}

/// The number that `text` starts with, or NaN.
fn parse_float(text: &str) -> f64 {
    /// No more digits than this change a `Float`.
    const LONGEST: usize = 64;
    let length = text.bytes().take(LONGEST).take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
    (1..=length).rev().find_map(|end| text[..end].parse().ok()).unwrap_or(f64::NAN)
}
