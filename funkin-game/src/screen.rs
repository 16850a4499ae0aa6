//! What fills the window: a stack of [`Screen`]s, of which the top one runs.

use std::time::Instant;

use ggez::winit::event::WindowEvent;

use crate::button::Input;
use crate::host::Host;
use crate::platform::window::Pass;
use crate::request::PendingSong;
use crate::ui::{Canvas, Event};

/// What becomes of the stack. The window closes when it is empty.
#[must_use]
pub(crate) enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// The screen that loads a song and then plays it is pushed.
    PushSong(Box<PendingSong>),
    /// That screen replaces the top one.
    ReplaceWithSong(Box<PendingSong>),
}

impl Next {
    pub(crate) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// Plays a song, and comes back to the present screen afterwards.
    pub(crate) fn play(song: impl Into<PendingSong>) -> Self {
        Self::PushSong(Box::new(song.into()))
    }

    /// Plays a song in place of the present screen.
    pub(crate) fn play_instead(song: impl Into<PendingSong>) -> Self {
        Self::ReplaceWithSong(Box::new(song.into()))
    }
}

/// One thing that fills the window.
///
/// Input is offered as it arrives, first to [`raw_event`](Self::raw_event), then to [`button`](Self::button)
/// and last to [`event`](Self::event). Each frame then calls `update`, `draw` and `record`.
#[expect(unused_variables, reason = "a screen overrides only what it needs")]
pub(crate) trait Screen {
    /// It has come to the top, for the first time or again.
    fn enter(&mut self, host: &mut Host) {}

    /// It is leaving the stack, or the window is closing.
    fn leave(&mut self, host: &mut Host) {}

    /// Sees an event as winit gave it, and says whether it has used it up. Using up `CloseRequested`
    /// keeps the window open.
    fn raw_event(&mut self, host: &mut Host, event: &WindowEvent) -> bool {
        false
    }

    /// Sees a key or a pad's button with the instant at which it moved, and says whether it has used it up.
    fn button(&mut self, host: &mut Host, input: Input, at: Instant) -> bool {
        false
    }

    /// Whether letters are text to it, and so do not steer.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether any key may be meant for it, so that none changes the volume: it waits for a binding, or a search has begun.
    fn takes_any_key(&self) -> bool {
        false
    }

    /// Takes what the keyboard, a pad or the mouse means in a menu.
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        Next::Stay
    }

    /// Describes the frame. [`Canvas::scene`] is drawn by `host.window.scene`, with the images given to that.
    fn draw(&mut self, host: &Host, canvas: &mut Canvas);

    /// Records passes of its own, over the scene and under the rest of the canvas.
    fn record(&mut self, pass: &mut Pass<'_>) {}
}
