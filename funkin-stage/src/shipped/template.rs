//! The starting point for a new stage. It uses only what this crate makes public, so a copy of
//! this file works in any crate.

use funkin_core::color::Color;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{Event, Role, Transition};
use funkin_core::time::{Millis, TICK};
use funkin_core::{Countdown, Plugin};

use crate::{Place, Prop, Property, Scene, SpriteId};

const EVENT: &str = "Wall Color";
const SECTION_COLORS: [Color; 2] = [Color::rgb(0x31A2FD), Color::rgb(0xFB33F5)];
const LAMP_SIZE: Vec2 = vec2(120.0, 120.0);
const LAMP_FADE: Transition = Transition::new(Millis(300.0), Ease::Out(Curve::Quad));
const DEGREES_PER_STEP: f32 = 15.0;
/// The marker's way left shrinks by the factor `exp(-FOLLOW)` each second.
const FOLLOW: f64 = 8.0;

/// A stage that uses every hook of the lifecycle once.
///
/// A lamp hangs on a wall. It blinks on the countdown and on every beat, turns on every step and
/// changes colour with each section. A marker follows the camera, and the event `Wall Color`
/// paints the wall.
#[derive(Debug, Default)]
pub struct Template {
    wall: SpriteId,
    lamp: SpriteId,
    marker: SpriteId,
}

impl Template {
    fn blink(&self, scene: &mut Scene) {
        scene.tween(Property::Alpha(self.lamp), 1.0, Transition::INSTANT);
        scene.tween(Property::Alpha(self.lamp), 0.2, LAMP_FADE);
    }
}

impl Plugin<Scene> for Template {
    /// Scenery is built here. So is everything that appears later, hidden or with [`Prop::load`].
    fn create(&mut self, scene: &mut Scene) {
        let wall = Prop::solid("wall", Color::WHITE, vec2(2400.0, 1400.0)).at(vec2(-560.0, -340.0));
        self.wall = wall.scroll(Vec2::splat(0.5)).alpha(0.3).add(scene, Place::BehindCast);
        let lamp = Prop::solid("lamp", Color::WHITE, LAMP_SIZE).at(vec2(200.0, 100.0)).alpha(0.2);
        self.lamp = lamp.add(scene, Place::BehindCast);
    }

    /// The characters exist from here on.
    fn create_post(&mut self, scene: &mut Scene) {
        let feet = scene.character(Role::Player).map_or(Vec2::ZERO, |player| player.feet());
        self.marker = Prop::solid("marker", Color::WHITE, vec2(40.0, 10.0)).at(feet).add(scene, Place::Front);
    }

    /// Whatever moves by itself moves here, by one tick.
    fn update(&mut self, scene: &mut Scene) {
        let target = scene.director.target.x;
        if let Some(marker) = scene.sprites.sprite_mut(self.marker) {
            marker.position.x =
                target + (marker.position.x - target) * (-FOLLOW * TICK.seconds()).exp() as f32;
        }
    }

    fn countdown_tick(&mut self, scene: &mut Scene, _: Countdown) {
        self.blink(scene);
    }

    fn step_hit(&mut self, scene: &mut Scene, step: i64) {
        scene.tween(Property::Angle(self.lamp), step as f32 * DEGREES_PER_STEP, Transition::INSTANT);
    }

    fn beat_hit(&mut self, scene: &mut Scene, _: i64) {
        self.blink(scene);
    }

    fn section_hit(&mut self, scene: &mut Scene, section: usize) {
        if let Some(lamp) = scene.sprites.sprite_mut(self.lamp) {
            lamp.tint = SECTION_COLORS[section % SECTION_COLORS.len()];
        }
    }

    /// An event that no plugin claims is reported to the chart's author.
    fn handles_event(&self, name: &str) -> bool {
        name == EVENT
    }

    /// Every event comes here, the built-in ones too.
    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if event.name == EVENT
            && let Some(color) = Color::parse_loosely(&event.values[0])
            && let Some(wall) = scene.sprites.sprite_mut(self.wall)
        {
            wall.tint = color;
        }
    }
}
