//! The menus' look. Screens describe each frame anew, and a frame like the last allocates nothing.

mod alphabet;
mod canvas;
mod controls;
mod format;
mod list;
pub(crate) mod palette;
mod search;
mod sound;
mod text;
mod widgets;

use funkin_core::geometry::{Rect, vec2};

pub(crate) use self::canvas::Canvas;
pub(crate) use self::controls::{Action, Event, Repeater};
pub(crate) use self::format::{clock, counted, grouped, percent};
pub(crate) use self::list::{List, Slot};
pub(crate) use self::search::Search;
pub(crate) use self::sound::{PlaySound, Sound};
pub(crate) use self::text::Text;

pub(crate) const fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
}

/// The place `step` further in a ring of `count`.
pub(crate) fn cycled(place: usize, step: isize, count: usize) -> usize {
    (place as isize + step).rem_euclid(count.max(1) as isize) as usize
}
