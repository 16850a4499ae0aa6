//! The menus' look. Screens describe each frame anew, and a frame like the last allocates nothing.

mod alphabet;
mod canvas;
mod list;
pub(crate) mod palette;
mod search;
mod text;
mod widgets;

use std::fmt;

use funkin_core::geometry::{Rect, vec2};
use funkin_core::time::Millis;

pub(crate) use self::canvas::Canvas;
pub(crate) use self::list::{List, Slot};
pub(crate) use self::search::Search;
pub(crate) use self::text::Text;

pub(crate) const fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
}

/// The place `step` further in a ring of `count`.
pub(crate) fn cycled(place: usize, step: isize, count: usize) -> usize {
    (place as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// A number with its thousands set apart.
pub(crate) fn grouped(number: i64) -> impl fmt::Display {
    fn digits(number: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if number < 1000 {
            return write!(f, "{number}");
        }
        digits(number / 1000, f)?;
        write!(f, ",{:03}", number % 1000)
    }
    fmt::from_fn(move |f| {
        f.write_str(if number < 0 { "-" } else { "" })?;
        digits(number.unsigned_abs(), f)
    })
}

/// Minutes and seconds.
pub(crate) fn clock(time: Millis) -> impl fmt::Display {
    let seconds = time.seconds().max(0.0) as u64;
    fmt::from_fn(move |f| write!(f, "{}:{:02}", seconds / 60, seconds % 60))
}

/// A share from 0 to 1 in percent, rounded down so that only all is 100.
pub(crate) fn percent(share: f64) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{:.2}%", (share * 10_000.0 + 1e-6).floor() / 100.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0, -1005, 12_345_678].map(|n| grouped(n).to_string()), ["0", "-1,005", "12,345,678"]);
        assert_eq!(clock(Millis(65_999.0)).to_string(), "1:05");
        assert_eq!([0.99999, 0.57].map(|share| percent(share).to_string()), ["99.99%", "57.00%"]);
    }
}
