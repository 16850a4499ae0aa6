//! Hit errors over the song.

use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::time::Millis;

use crate::performance::Timing;
use crate::ui::{Canvas, Text, area, clock, palette};

const CARD: Rect = area(316.0, 438.0, 908.0, 212.0);
const FIELD: Rect = area(406.0, 486.0, 794.0, 132.0);
/// Fewer hits say little of a habit.
const LEAST_HITS: usize = 16;
/// A smaller bias, in milliseconds, cannot be felt.
const LEAST_BIAS: i32 = 5;
/// Beyond this many, dots are plain squares, which are cheaper.
const MOST_ROUND_DOTS: usize = 1500;

pub(super) struct Plot {
    timings: Vec<Timing>,
    window: Millis,
    length: Millis,
    /// The median error in milliseconds, which a few wild hits do not move.
    median: Option<i32>,
}

impl Plot {
    pub(super) fn new(timings: Vec<Timing>, window: Millis, length: Millis) -> Self {
        let mut errors: Vec<_> =
            timings.iter().filter_map(|timing| Some(timing.hit?.1.0.round() as i32)).collect();
        errors.sort_unstable();
        let median = errors.get(errors.len() / 2).copied().filter(|_| errors.len() >= LEAST_HITS);
        Self { timings, window, length: length.max(Millis(1.0)), median }
    }

    /// How many milliseconds late the player tends to be, if that is worth mending.
    pub(super) fn bias(&self) -> Option<i32> {
        self.median.filter(|median| median.abs() >= LEAST_BIAS)
    }

    /// Draws the notes of the first `shown` of the song.
    pub(super) fn draw(&self, canvas: &mut Canvas, shown: f64, suggestion: Option<i32>) {
        let (size, middle) = (FIELD.size(), FIELD.center().y);
        let y = |error: Millis| middle + (error / self.window).clamp(-1.0, 1.0) as f32 * size.y / 2.0;
        canvas.card(CARD, palette::NIGHT);
        self.draw_caption(canvas, suggestion);
        let label = Text::new(15.0).color(palette::HAZE);
        for (words, y) in [("Early", FIELD.min.y), ("On time", middle), ("Late", FIELD.max.y)] {
            canvas.text(words, label.right(), vec2(FIELD.min.x - 12.0, y));
            canvas.fill(
                area(FIELD.min.x, y - 1.0, size.x, 2.0),
                if y == middle { palette::HAZE } else { palette::DUSK },
            );
        }
        canvas.text(clock(Millis::ZERO), label, vec2(FIELD.min.x, FIELD.max.y + 17.0));
        canvas.text(clock(self.length), label.right(), FIELD.max + Vec2::Y * 17.0);
        for timing in self.timings.iter().filter(|timing| shown >= 1.0 || timing.time < self.length * shown) {
            let x = FIELD.min.x + size.x * (timing.time / self.length).clamp(0.0, 1.0) as f32;
            match timing.hit.map(|(grade, error)| (palette::GRADES[grade as usize], y(error))) {
                Some((color, y)) if self.timings.len() <= MOST_ROUND_DOTS => {
                    canvas.dot(vec2(x, y), 3.5, color)
                }
                Some((color, y)) => canvas.fill(area(x - 1.5, y - 1.5, 3.0, 3.0), color),
                None => {
                    canvas.fill(area(x - 1.0, FIELD.min.y, 2.0, size.y), palette::faint(palette::CORAL, 0.45))
                }
            }
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, suggestion: Option<i32>) {
        let (text, at) = (Text::new(19.0), CARD.min + vec2(22.0, 23.0));
        match (self.median, self.bias()) {
            (_, Some(bias)) => canvas.text(
                format_args!("You hit {} ms {}", bias.abs(), if bias > 0 { "late" } else { "early" }),
                text,
                at,
            ),
            (Some(_), _) => canvas.text("You hit right on the beat", text, at),
            (None, _) => canvas.text("Too few hits to judge your timing", text, at),
        };
        if let Some(offset) = suggestion {
            canvas.text(
                format_args!("Suggested input offset: {offset:+} ms"),
                text.color(palette::GOLD).right(),
                vec2(FIELD.max.x, at.y),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use funkin_core::model::Grade;

    use super::*;

    fn bias(errors: &[f64]) -> Option<i32> {
        let timing = |&error: &f64| Timing { time: Millis::ZERO, hit: Some((Grade::Good, Millis(error))) };
        Plot::new(errors.iter().map(timing).collect(), Millis(160.0), Millis(1000.0)).bias()
    }

    #[test]
    fn an_offset_is_suggested_only_for_a_habit() {
        assert_eq!(bias(&[[-24.0; 15].as_slice(), &[150.0; 3]].concat()), Some(-24));
        assert_eq!(bias(&[-24.0; 15]), None);
        assert_eq!(bias(&[3.0; 40]), None);
    }
}
