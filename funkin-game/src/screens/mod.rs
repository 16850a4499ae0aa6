//! The game's screens: its menus, and a song from its loading to its results.
//!
//! A screen pushes those that lie under it in the menus. It starts a song with
//! [`Next::play`](crate::screen::Next::play), so that none needs a screen that leads to it.

mod dancer;
mod editor_list;
mod freeplay;
mod load_budget;
mod loading;
mod mods;
mod options;
mod play;
mod problems;
mod replays;
mod results;
mod story;
mod title;
mod weeks;
mod welcome;

pub(crate) use self::loading::{Loading, Reading};
pub(crate) use self::title::Title;
