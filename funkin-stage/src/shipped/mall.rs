//! The mall, whose crowd cheers along, and the mall after hours, where nothing moves.

use funkin_character::Play;
use funkin_core::Plugin;
use funkin_core::model::{Action, Event, Role};
use funkin_core::text::leading_number;
use funkin_core::time::Millis;

use super::shared::{SceneProps, Stopwatch};
use super::{Shipped, new};
use crate::Scene;

pub(super) const STAGE: Shipped = Shipped {
    ids: &["mall", "mallXmas"],
    tags: &["inside", "christmas"],
    details: &["upperBoppers", "bgEscalator"],
    behaviours: || vec![new::<Crowd>()],
    ..Shipped::PLAIN
};

pub(super) const EVIL_STAGE: Shipped =
    Shipped { ids: &["mallEvil", "mall-evil"], tags: &["inside", "christmas", "spooky"], ..Shipped::PLAIN };

const CROWD: &str = "bottomBoppers";

#[derive(Debug, Default)]
struct Crowd {
    cheering: Stopwatch,
    length: Millis,
}

impl Plugin<Scene> for Crowd {
    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if !event.actions.iter().any(|action| matches!(action, Action::Cheer(Role::Girlfriend, _))) {
            return;
        }
        // Psych gives the crowd the time as it is written, so with a blank the next beat ends the cheer.
        self.length = Millis::from_seconds(leading_number(&event.values[1]).unwrap_or(0.0));
        let mut holds = false;
        scene.edit_dance(scene.prop(CROWD), |crowd| {
            holds = crowd.play("hey", Play::RESTART) && self.length > Millis::ZERO;
            crowd.should_bop = !holds;
        });
        self.cheering = Stopwatch::default();
        if holds {
            self.cheering.start(scene);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        if self.cheering.stops_at(self.length, scene) {
            scene.edit_dance(scene.prop(CROWD), |crowd| {
                crowd.should_bop = true;
                crowd.dance(Play::RESTART);
            });
        }
    }
}
