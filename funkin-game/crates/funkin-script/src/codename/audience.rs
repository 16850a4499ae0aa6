//! Telling an event to the song's scripts and to its characters'.

use super::character;
use super::event::Event;
use super::pack::Pack;
use crate::runtime::prelude::*;

/// Whether a song's or a character's script has a callback.
pub(super) fn is_heard(cx: &mut Context, name: &str) -> bool {
    Pack::GAME.hears(cx, name) || character::packs(cx).into_iter().any(|pack| pack.hears(cx, name))
}

/// Sends an event to the song's scripts, and then to the characters'.
pub(super) fn tell_all(cx: &mut Context, name: &str, event: &Event) {
    Pack::GAME.send(cx, name, &event.0);
    for pack in character::packs(cx) {
        pack.call(cx, name, std::slice::from_ref(&event.0));
    }
}
