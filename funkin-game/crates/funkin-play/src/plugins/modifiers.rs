//! The player's choices that make a song another challenge.

use funkin_core::Plugin;
use funkin_core::model::Controller;
use funkin_core::play::{Miss, MissCause};
use funkin_stage::Scene;

/// Gives the notes the sides, the mirror and the health multipliers of the scene's options.
pub(crate) fn apply_modifiers(scene: &mut Scene) {
    let Scene { options, notes, .. } = scene;
    (notes.mirror, notes.health_gain, notes.health_loss) =
        (options.mirror, options.health_gain, options.health_loss);
    // The usual choice leaves a chart's own controllers, which may give the player another side.
    let (keeps_own, takes_others) = (options.played_sides.player, options.played_sides.opponent);
    for line in notes.strumlines.iter_mut().filter(|line| !line.is_additional) {
        let is_played = if line.controller == Controller::Player { keeps_own } else { takes_others };
        line.controller = if is_played { Controller::Player } else { Controller::Cpu };
    }
}

/// Takes all health at the first miss.
#[derive(Default)]
pub(super) struct SuddenDeath {
    has_missed: bool,
}

impl Plugin<Scene> for SuddenDeath {
    fn note_miss(&mut self, _: &mut Scene, miss: &Miss) {
        self.has_missed |= miss.is_counted || miss.cause == MissCause::Dropped;
    }

    /// At the tick's end, so that no hit in the same tick makes up for it.
    fn update(&mut self, scene: &mut Scene) {
        if std::mem::take(&mut self.has_missed) {
            scene.score.health = 0.0;
        }
    }
}
