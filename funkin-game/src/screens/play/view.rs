//! What is drawn over a song.

use std::time::Duration;

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, SCREEN_CENTER, vec2};

use super::{COUNT, Play, State};
use crate::ui::{Action, Canvas, Text, area, palette};

/// A shorter wait shows no progress bar, which would only flicker.
const BRIEF: Duration = Duration::from_millis(200);
/// The game over is the song's own picture. The keys are named only for a player who lingers on it.
const HINT_DELAY: Duration = Duration::from_secs(5);

impl Play {
    pub(super) fn draw_state(&mut self, canvas: &mut Canvas) {
        canvas.hides_cursor = matches!(self.state, State::Running);
        match self.state {
            State::Preparing(since, progress) if since.elapsed() > BRIEF => {
                canvas.fill(Rect::SCREEN, palette::INK);
                canvas.bar(area(440.0, 350.0, 400.0, 20.0), progress, palette::GOLD);
            }
            State::Preparing(..) => {}
            State::Running => self.draw_badge(canvas),
            State::Paused(ref mut pause) => pause.draw(canvas, &self.loaded, &mut self.practice),
            State::Counting(left) => {
                let counts = (left / COUNT).max(f64::EPSILON);
                let (number, fresh) = (counts.ceil(), (counts + 1.0 - counts.ceil()) as f32);
                let color = [palette::LIME, palette::GOLD, palette::CORAL][(number as usize - 1).min(2)];
                canvas.about(SCREEN_CENTER, 1.0 + 0.4 * fresh.powi(4), 0.0, |canvas| {
                    canvas.heading(number, Text::new(110.0).color(color).centered(), SCREEN_CENTER);
                });
            }
            State::Dead(since) if since.elapsed() > HINT_DELAY => {
                let hints = [
                    (Action::Confirm, "Retry"),
                    (Action::Back, "Leave"),
                    (Action::More, "Practise this part"),
                ];
                canvas.hints(&hints[..hints.len() - usize::from(self.is_watched())]);
            }
            State::Dead(_) => {}
        }
    }

    fn draw_badge(&self, canvas: &mut Canvas) {
        let conditions = &self.attempt.conditions;
        let (word, color) = match conditions {
            _ if self.is_watched() => ("Replay", palette::SKY),
            _ if conditions.is_assisted() && !conditions.botplay => ("Practice", palette::LIME),
            _ => return,
        };
        let mut end = canvas.chip(word, color, vec2(14.0, 696.0)).max.x;
        let speed = conditions.playback_speed();
        if speed != 1.0 {
            end = canvas.chip(format_args!("×{speed:.2}"), palette::CREAM, vec2(end + 8.0, 696.0)).max.x;
        }
        let words = if canvas.is_on_pad { "Select rewinds" } else { "Backspace rewinds" };
        canvas.text(words, Text::new(16.0).color(Color::WHITE).outlined(), vec2(end + 10.0, 696.0));
    }
}
