//! The battlefield: its clouds, the tank that rolls over the hill, and the audience.

mod gunner;
mod runners;

use std::ops::RangeInclusive;

use funkin_character::Play;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::time::Beats;
use funkin_core::{Countdown, Plugin};

use super::shared::{SceneProps, TICK_SECONDS};
use super::{Shipped, new};
use crate::{Scene, SpriteId};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["tank", "tankmanBattlefield"],
    tags: &["outside"],
    details: &[
        "clouds2",
        "mountains",
        "buildings",
        "smokeLeft",
        "smokeRight",
        "watchtower",
        "tankmanAudience1",
        "tankmanAudience3",
        "tankmanAudience4",
    ],
    behaviours: || vec![new::<Distance>(), new::<Audience>(), new::<gunner::Gunner>()],
    ..Shipped::PLAIN
};

/// The tank goes round this ellipse.
const ORBIT_CENTER: Vec2 = vec2(400.0, 1300.0);
const ORBIT_RADII: Vec2 = vec2(1500.0, 1100.0);
/// In degrees, and degrees a second.
const FIRST_ANGLES: RangeInclusive<i32> = -90..=45;
const SPEEDS: RangeInclusive<f32> = 5.0..=7.0;
/// At this angle of its orbit its picture is upright.
const UPRIGHT: f32 = 75.0;

#[derive(Debug, Default)]
struct Distance {
    tank: SpriteId,
    angle: f32,
    speed: f32,
}

impl Distance {
    fn place_tank(&self, scene: &mut Scene) {
        scene.edit(self.tank, |tank| {
            tank.position = ORBIT_CENTER - ORBIT_RADII * Vec2::from_angle(self.angle.to_radians());
            tank.angle = self.angle - UPRIGHT;
        });
    }
}

impl Plugin<Scene> for Distance {
    fn create(&mut self, scene: &mut Scene) {
        let tank = scene.prop("tankRolling");
        let random = &mut scene.random;
        *self = Self { tank, angle: random.whole(FIRST_ANGLES) as f32, speed: random.between(SPEEDS) };
        let corner = vec2(random.between(-700.0..=-100.0), random.between(-20.0..=20.0));
        let wind = random.between(5.0..=15.0);
        scene.edit(scene.prop("clouds2"), |clouds| (clouds.position, clouds.velocity.x) = (corner, wind));
        self.place_tank(scene);
    }

    fn update(&mut self, scene: &mut Scene) {
        self.angle += self.speed * TICK_SECONDS;
        self.place_tank(scene);
    }
}

/// Unlike other props, they finish a nod before they start the next.
#[derive(Debug, Default)]
struct Audience(Vec<SpriteId>);

impl Audience {
    fn nod(&self, scene: &mut Scene) {
        for &id in &self.0 {
            scene.edit_dance(id, |watcher| _ = watcher.dance(Play::CONTINUE));
        }
    }
}

impl Plugin<Scene> for Audience {
    fn create(&mut self, scene: &mut Scene) {
        let watches = |name: &str| name == "watchtower" || name.starts_with("tankmanAudience");
        self.0 = scene.sprites.iter().filter(|(_, node)| watches(node.name())).map(|(id, _)| id).collect();
        for &id in &self.0 {
            scene.edit_dance(id, |watcher| watcher.dance_every = Beats(0.0));
        }
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        if matches!(tick, Countdown::Three | Countdown::One) {
            self.nod(scene);
        }
    }

    fn beat_hit(&mut self, scene: &mut Scene, _: i64) {
        self.nod(scene);
    }
}
