//! Messages for the player, over any screen.

use std::collections::VecDeque;

use funkin_core::geometry::{Affine2, Rect, SCREEN, Vec2, vec2};
use funkin_core::time::Millis;

use crate::ui::{Canvas, Text, palette};

/// Messages that drop in at the top, one after another.
#[derive(Default)]
pub(crate) struct Notices {
    /// Each with whether it tells of trouble.
    queue: VecDeque<(String, bool)>,
    shown_for: Millis,
}

impl Notices {
    const MOST: usize = 8;
    const SLIDE: Millis = Millis(150.0);
    const LEAST_TIME: Millis = Millis(1500.0);
    const TIME_PER_LETTER: Millis = Millis(45.0);

    pub(crate) fn add(&mut self, mut message: String, is_trouble: bool) {
        let starts_with_a_path = message.split(' ').next().is_some_and(|word| word.contains(['/', '.']));
        if is_trouble
            && !starts_with_a_path
            && let Some(first) = message.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        if self.queue.len() < Self::MOST && self.queue.iter().all(|(known, _)| *known != message) {
            self.queue.push_back((message, is_trouble));
        }
    }

    pub(crate) fn draw(&mut self, elapsed: Millis, canvas: &mut Canvas) {
        let Some((message, is_trouble)) = self.queue.front() else { return };
        self.shown_for += elapsed;
        let left = Self::LEAST_TIME + Self::TIME_PER_LETTER * message.len().min(200) as f64 - self.shown_for;
        let shown = (self.shown_for.min(left) / Self::SLIDE).clamp(0.0, 1.0) as f32;
        let (text, padding) = (Text::new(20.0).color(palette::INK).within(860.0).lines(5), vec2(24.0, 14.0));
        let size = canvas.measure(message, text);
        let card = Rect::new(vec2((SCREEN.x - size.x) / 2.0, 32.0 * shown), size);
        canvas.placed(Affine2::IDENTITY, shown, |canvas| {
            canvas.card(card.grown(padding), if *is_trouble { palette::GOLD } else { palette::CREAM });
            canvas.text(message, text, card.min + Vec2::Y * text.size / 2.0);
        });
        if left <= Millis::ZERO {
            self.queue.pop_front();
            self.shown_for = Millis::ZERO;
        }
    }
}
