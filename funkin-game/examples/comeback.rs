//! The whole game, with a rule of its own: every fiftieth note of a combo fills the health bar.
//!
//! ```text
//! cargo run --release -p funkin-game --example comeback -- play first-light
//! ```

use std::process::ExitCode;

use funkin_core::Plugin;
use funkin_core::play::Hit;
use funkin_game::Plugins;
use funkin_stage::Scene;

const STREAK: u32 = 50;
const FULL_HEALTH: f64 = 2.0;

#[derive(Default)]
struct Comeback {
    /// The combo at the last hit, since the opponent's hits leave it as it is.
    combo: u32,
}

impl Plugin<Scene> for Comeback {
    fn note_hit(&mut self, scene: &mut Scene, _: &Hit) {
        let combo = scene.score.combo;
        if combo > self.combo && combo.is_multiple_of(STREAK) {
            scene.score.health = FULL_HEALTH;
        }
        self.combo = combo;
    }
}

fn main() -> ExitCode {
    funkin_game::run(Plugins::default().with(|_| Some(Comeback::default())))
}
