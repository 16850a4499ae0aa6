//! The character who reacts to a result.

use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::Role;

use crate::host::Host;
use crate::screens::dancer::Dancer;
use crate::ui::{Canvas, Text, area, palette};

const FEET: Vec2 = vec2(168.0, 646.0);
const SCALE: f32 = 0.72;
const BUBBLE: Rect = area(50.0, 220.0, 226.0, 76.0);
/// It shows its mood once in so many beats, and dances in between.
const BEATS_PER_POSE: f64 = 2.0;

/// The least accuracy for each mood, the best first, with its animation and its words.
const MOODS: [(f64, &str, &str); 5] = [
    (1.0, "hey", "Not one note off!"),
    (0.9, "hey", "What a show!"),
    (0.75, "singUP", "That had groove."),
    (0.5, "singDOWNmiss", "Phew. Close one."),
    (0.0, "scared", "Let's try that again."),
];

pub(super) struct Reaction {
    dancer: Option<Dancer>,
    poses: i64,
}

impl Reaction {
    pub(super) fn new(host: &mut Host) -> Self {
        let dancer = Dancer::load("bf", Role::Player, &host.assets);
        if let Some(dancer) = &dancer {
            dancer.preload(host, &MOODS.map(|(_, animation, _)| animation));
        }
        Self { dancer, poses: -1 }
    }

    /// It only dances until there is an `accuracy` to react to.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, accuracy: Option<f64>) {
        let Some(dancer) = &mut self.dancer else { return };
        let mood = accuracy.and_then(|accuracy| MOODS.into_iter().find(|(least, ..)| accuracy >= *least));
        if let Some((_, animation, words)) = mood {
            let poses = (canvas.beats / BEATS_PER_POSE) as i64;
            if std::mem::replace(&mut self.poses, poses) != poses {
                dancer.perform(&[animation]);
            }
            canvas.about(BUBBLE.center(), 1.0 + 0.03 * canvas.pulse(), -3.0, |canvas| {
                for (at, radius) in [(vec2(150.0, 317.0), 9.0), (vec2(160.0, 339.0), 5.0)] {
                    canvas.dot(at, radius + 4.0, palette::INK);
                    canvas.dot(at, radius, palette::CREAM);
                }
                canvas.card(BUBBLE, palette::CREAM);
                canvas.text(words, Text::new(21.0).color(palette::INK).centered(), BUBBLE.center());
            });
        }
        dancer.draw(canvas, FEET, SCALE);
    }
}
