//! The menus' sounds.

#[derive(Clone, Copy)]
pub(crate) enum Sound {
    Scroll,
    Confirm,
    Cancel,
}

/// What a widget asks to play its sounds.
pub(crate) trait PlaySound {
    fn play_sound(&mut self, sound: Sound);
}
