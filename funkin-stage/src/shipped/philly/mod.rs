//! The rooftop by the railway, and the windows of its city.

mod glow;
mod train;

use funkin_core::color::Color;
use funkin_core::time::STEPS_PER_BEAT;
use funkin_core::{Plugin, Random};

use super::shared::{SceneProps, TICK_SECONDS};
use super::{Shipped, new};
use crate::{Scene, SpriteId};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["philly", "phillyTrain"],
    tags: &["outside"],
    details: &["sky", "behindTrain"],
    behaviours: || vec![new::<Windows>(), new::<train::Train>(), new::<glow::Glow>()],
    ..Shipped::PLAIN
};

const WINDOWS: &str = "lights";
const COLORS: [Color; 5] = [
    Color::rgb(0x31A2FD),
    Color::rgb(0x31FD8C),
    Color::rgb(0xFB33F5),
    Color::rgb(0xFD4531),
    Color::rgb(0xFBA633),
];
const BEATS_PER_COLOR: i64 = 4;
/// The opacity lost each second, for each second that a beat lasts.
const FADE: f32 = 1.5;

/// Any of the city's colours but `last`.
fn next_color(last: Option<Color>, random: &mut Random) -> Option<Color> {
    let others: Vec<_> = COLORS.into_iter().filter(|&color| Some(color) != last).collect();
    random.pick(&others).copied()
}

#[derive(Debug, Default)]
struct Windows {
    windows: SpriteId,
    color: Option<Color>,
}

impl Plugin<Scene> for Windows {
    fn create(&mut self, scene: &mut Scene) {
        self.windows = scene.prop(WINDOWS);
        scene.edit(self.windows, |windows| windows.alpha = 0.0);
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        if beat % BEATS_PER_COLOR == 0 {
            self.color = next_color(self.color, &mut scene.random);
            scene.edit(self.windows, |windows| {
                (windows.tint, windows.alpha) = (self.color.unwrap_or(Color::WHITE), 1.0)
            });
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let beat = (scene.conductor.tempo().step_length * STEPS_PER_BEAT as f64).seconds() as f32;
        scene.edit(self.windows, |windows| {
            windows.alpha = (windows.alpha - FADE * beat * TICK_SECONDS).max(0.0)
        });
    }
}
