//! The ride on a limousine's roof, and the car that overtakes it.

mod crash;

use std::ops::RangeInclusive;

use funkin_core::Plugin;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::time::Millis;

use super::shared::{SceneProps, Sounds, Stopwatch};
use super::{Shipped, new};
use crate::{Scene, SpriteId};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["limo", "limoRide"],
    tags: &["outside", "windy"],
    details: &["bgLimo", "limoDancer1", "limoDancer2", "limoDancer3", "limoDancer4", "limoDancer5"],
    behaviours: || vec![new::<FastCar>(), new::<crash::Dancers>()],
    ..Shipped::PLAIN
};

const CHANCE: f32 = 0.1;
const VOLUME: f32 = 0.7;
const START: f32 = -12_600.0;
const LANES: RangeInclusive<f32> = 140.0..=250.0;
/// Pixels a second.
const SPEEDS: RangeInclusive<f32> = 30_600.0..=39_600.0;
const DRIVE: Millis = Millis(2000.0);

#[derive(Debug, Default)]
struct FastCar {
    car: SpriteId,
    sound: Sounds,
    driving: Stopwatch,
}

impl FastCar {
    fn park(&self, scene: &mut Scene) {
        let lane = scene.random.between(LANES);
        scene.edit(self.car, |car| (car.position, car.velocity) = (vec2(START, lane), Vec2::ZERO));
    }
}

impl Plugin<Scene> for FastCar {
    fn create(&mut self, scene: &mut Scene) {
        if let Some(car) = scene.sprites.named("fastCar") {
            (self.car, self.sound) = (car, Sounds::numbered(scene, "carPass", 0..=1));
            self.park(scene);
        }
    }

    fn beat_hit(&mut self, scene: &mut Scene, _: i64) {
        if !self.driving.is_running() && scene.random.chance(CHANCE) {
            self.driving.start(scene);
            self.sound.play(scene, VOLUME);
            let speed = scene.random.between(SPEEDS);
            scene.edit(self.car, |car| car.velocity.x = speed);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        if self.driving.stops_at(DRIVE, scene) {
            self.park(scene);
        }
    }
}
