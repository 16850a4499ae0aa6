//! The main stage, and its spotlight in the fog.

use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::draw::Blend;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Event, Role, Transition};
use funkin_core::time::Millis;

use super::shared::{SceneProps, Stopwatch, backdrop, rounded_value};
use super::{Shipped, new};
use crate::{Place, Prop, Property, Scene, SpriteId};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["stage", "mainStage"],
    tags: &["inside", "stage"],
    details: &["stageLightLeft", "stageLightRight", "stageCurtains"],
    behaviours: || vec![new::<Spotlight>()],
    ..Shipped::PLAIN
};

const EVENT: &str = "Dadbattle Spotlight";
const ZOOM: f32 = 0.12;
const SHADE_ALPHA: f32 = 0.25;
const BEAM_ALPHA: f32 = 0.375;
/// The beam is dark for this long as it is turned.
const BLINK: Millis = Millis(120.0);
/// The beam's lower edge lies this far from the singer's feet.
const POOL: Vec2 = vec2(0.0, 50.0);
const FOG_ALPHA: f32 = 0.7;
const FOG_IN: Transition = Transition::new(Millis(1500.0), Ease::InOut(Curve::Quad));
const FOG_OUT: Transition = Transition::new(Millis(700.0), Ease::Linear);

#[derive(Debug, Default)]
struct Spotlight {
    shade: SpriteId,
    beam: SpriteId,
    fog: [SpriteId; 2],
    blink: Stopwatch,
}

/// A bank of fog that drifts in from one side.
fn add_fog(scene: &mut Scene, name: &str, x: f32) -> SpriteId {
    let random = &mut scene.random;
    let (y, scale, speed) =
        (random.between(640.0..=680.0), random.between(1.1..=1.22), random.between(15.0..=22.0));
    let prop = Prop::image(name, "smoke").at(vec2(x, y)).scale(Vec2::splat(scale)).scroll(vec2(1.2, 1.05));
    let fog = prop.blend(Blend::Add).alpha(0.0).hidden().add(scene, Place::Front);
    scene.edit(fog, |fog| (fog.flip_x, fog.velocity.x) = (x > 0.0, speed.copysign(-x)));
    fog
}

impl Spotlight {
    fn aim(&mut self, scene: &mut Scene, role: Role) {
        let Some(feet) = scene.character(role).map(|singer| singer.feet()) else { return };
        scene.edit(self.beam, |beam| {
            beam.align(vec2(0.5, 1.0), feet + POOL);
            beam.alpha = 0.0;
        });
        self.blink.start(scene);
        self.fade_fog(scene, FOG_ALPHA, FOG_IN);
    }

    fn switch(&self, scene: &mut Scene, on: bool) {
        scene.show(&[self.shade, self.beam], on);
        scene.director.rest_zoom += if on { ZOOM } else { -ZOOM };
        if on {
            scene.show(&self.fog, true);
        } else {
            self.fade_fog(scene, 0.0, FOG_OUT);
        }
    }

    fn fade_fog(&self, scene: &mut Scene, alpha: f32, transition: Transition) {
        for fog in self.fog {
            scene.tween(Property::Alpha(fog), alpha, transition);
        }
    }
}

impl Plugin<Scene> for Spotlight {
    fn can_retry(&self) -> bool {
        true
    }

    fn create_post(&mut self, scene: &mut Scene) {
        if !scene.has_event(EVENT) {
            return;
        }
        self.shade =
            backdrop("dadbattleBlack", Color::BLACK).alpha(SHADE_ALPHA).hidden().add(scene, Place::Front);
        self.beam =
            Prop::image("dadbattleLight", "spotlight").blend(Blend::Add).hidden().add(scene, Place::Front);
        self.fog = [("dadbattleFogLeft", -1350.0), ("dadbattleFogRight", 1750.0)]
            .map(|(name, x)| add_fog(scene, name, x));
    }

    fn handles_event(&self, name: &str) -> bool {
        name == EVENT
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if event.name != EVENT {
            return;
        }
        match rounded_value(event) {
            1 => {
                self.switch(scene, true);
                self.aim(scene, Role::Opponent);
            }
            2 => self.aim(scene, Role::Opponent),
            3 => self.aim(scene, Role::Player),
            _ => self.switch(scene, false),
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        if self.blink.stops_at(BLINK, scene) {
            scene.edit(self.beam, |beam| beam.alpha = BEAM_ALPHA);
        }
    }
}
