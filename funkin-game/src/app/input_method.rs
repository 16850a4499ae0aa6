//! Text that is composed before it is typed, as Chinese, Japanese and Korean are.

use funkin_core::geometry::{Vec2, vec2};
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::Ime;

use crate::platform::window::Window;
use crate::ui::{Canvas, palette};

/// Where what is being composed is shown, and under which the system offers its candidates.
const PLACE: Vec2 = vec2(500.0, 100.0);

/// The input method is on only while a screen takes text, as it would swallow the keys of a song.
#[derive(Default)]
pub(super) struct InputMethod {
    is_on: bool,
    composing: String,
}

impl InputMethod {
    pub(super) fn switch(&mut self, window: &Window, is_on: bool) {
        if std::mem::replace(&mut self.is_on, is_on) != is_on {
            self.composing.clear();
            window.handle().set_ime_allowed(is_on);
            let (place, line) = (PLACE * window.scale(), 20.0 * window.scale());
            window
                .handle()
                .set_ime_cursor_area(PhysicalPosition::new(place.x, place.y), PhysicalSize::new(line, line));
        }
    }

    /// Returns the text that an event commits, which is empty for any other event.
    pub(super) fn take<'a>(&mut self, event: &'a Ime) -> &'a str {
        self.composing.clear();
        match event {
            Ime::Preedit(text, _) if self.is_on => self.composing.push_str(text),
            Ime::Commit(text) if self.is_on => return text,
            _ => {}
        }
        ""
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        if !self.composing.is_empty() {
            canvas.chip(&self.composing, palette::CREAM, PLACE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_finished_text_is_typed() {
        let mut method = InputMethod { is_on: true, ..InputMethod::default() };
        assert_eq!((method.take(&Ime::Preedit("よる".into(), None)), &*method.composing), ("", "よる"));
        assert_eq!((method.take(&Ime::Commit("夜".into())), &*method.composing), ("夜", ""));
    }
}
