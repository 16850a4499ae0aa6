//! The cars on the overpass, and the lights at which they wait.

use std::ops::RangeInclusive;

use funkin_character::Play;
use funkin_core::Plugin;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::time::Millis;

use crate::shipped::shared::SceneProps;
use crate::{Scene, SpriteId};

const CHANCE: f32 = 0.1;
const FIRST_RED: i64 = 8;
const RED_BEATS: i64 = 20;
const GREEN_BEATS: i64 = 30;

/// One of the cars in the sheet.
struct Look {
    animation: &'static str,
    offset: Vec2,
    /// How many seconds it takes to pass, and to come up to a red light.
    passing: RangeInclusive<f32>,
    braking: RangeInclusive<f32>,
}

const LOOKS: &[Look] = &[
    Look { animation: "car1", offset: Vec2::ZERO, passing: 1.0..=1.7, braking: 1.0..=1.7 },
    Look { animation: "car2", offset: vec2(20.0, -15.0), passing: 0.6..=1.2, braking: 0.9..=1.5 },
    Look { animation: "car3", offset: vec2(30.0, 50.0), passing: 1.5..=2.5, braking: 1.5..=2.5 },
    Look { animation: "car4", offset: vec2(10.0, 60.0), passing: 1.5..=2.5, braking: 1.5..=2.5 },
];

/// A quadratic curve that a car's `PIVOT` follows, with its angles at both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Route {
    points: [Vec2; 3],
    angles: (f32, f32),
    ease: Ease,
}

const PIVOT: Vec2 = vec2(306.6, 168.3);
const STOP_LINE: Vec2 = vec2(1870.0, 995.0);
const THROUGH: Route = Route {
    points: [vec2(1570.0, 1019.0), vec2(2400.0, 930.0), vec2(3102.0, 1167.0)],
    angles: (-8.0, 18.0),
    ease: Ease::Linear,
};
const UP_TO_RED: Route = Route {
    points: [vec2(1480.0, 1029.0), vec2(1690.0, 1004.0), STOP_LINE],
    angles: (-7.0, -5.0),
    ease: Ease::Out(Curve::Cube),
};
const PULLING_AWAY: Route = Route {
    points: [STOP_LINE, THROUGH.points[1], THROUGH.points[2]],
    angles: (-5.0, 18.0),
    ease: Ease::In(Curve::Sine),
};
const ONCOMING: Route = Route {
    points: [vec2(3102.0, 1187.0), vec2(2400.0, 950.0), vec2(1570.0, 1039.0)],
    angles: (18.0, -8.0),
    ease: Ease::Linear,
};
/// In seconds: how long a driver takes to notice the green, and then to be gone.
const REACTION: RangeInclusive<f32> = 0.2..=1.2;
const PULLING_AWAY_TIME: RangeInclusive<f32> = 1.8..=3.0;

#[derive(Clone, Copy, Debug)]
struct Trip {
    route: Route,
    start: Millis,
    length: Millis,
}

#[derive(Debug, Default)]
struct Car {
    id: SpriteId,
    trip: Option<Trip>,
}

fn seconds(scene: &mut Scene, range: RangeInclusive<f32>) -> Millis {
    Millis::from_seconds(scene.random.between(range).into())
}

impl Car {
    fn may_set_off(&mut self, scene: &mut Scene, route: Route) {
        if self.trip.is_some() || !scene.random.chance(CHANCE) {
            return;
        }
        let Some(look) = scene.random.pick(LOOKS) else { return };
        scene.replay(self.id, look.animation);
        scene.edit(self.id, |car| car.offset = look.offset);
        let length = seconds(scene, if route == UP_TO_RED { &look.braking } else { &look.passing }.clone());
        self.trip = Some(Trip { route, start: scene.time(), length });
    }

    fn drive(&mut self, scene: &mut Scene, is_red: bool) {
        let Some(Trip { route, start, length }) = self.trip else { return };
        let share = ((scene.time() - start) / length).clamp(0.0, 1.0) as f32;
        let (done, [from, via, to]) = (route.ease.apply(share), route.points);
        scene.edit(self.id, |car| {
            car.position = from.lerp(via, done).lerp(via.lerp(to, done), done) - PIVOT;
            car.angle = route.angles.0 + (route.angles.1 - route.angles.0) * done;
        });
        if share < 1.0 {
            return;
        }
        if route != UP_TO_RED {
            self.trip = None;
            scene.show(&[self.id], false);
        } else if !is_red {
            let start = scene.time() + seconds(scene, REACTION);
            self.trip = Some(Trip { route: PULLING_AWAY, start, length: seconds(scene, PULLING_AWAY_TIME) });
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Traffic {
    near: Car,
    oncoming: Car,
    lights: SpriteId,
    is_red: bool,
    next_change: i64,
}

impl Plugin<Scene> for Traffic {
    fn create(&mut self, scene: &mut Scene) {
        (self.near.id, self.oncoming.id) = (scene.prop("phillyCars"), scene.prop("phillyCars2"));
        (self.lights, self.next_change) = (scene.prop("phillyTraffic"), FIRST_RED);
        scene.show(&[self.near.id, self.oncoming.id], false);
        scene.edit(self.oncoming.id, |car| car.flip_x = true);
        scene.edit(self.lights, |lights| {
            lights.play("togreen", Play::RESTART);
            lights.finish();
        });
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        if beat == self.next_change {
            self.is_red = !self.is_red;
            self.next_change += if self.is_red { RED_BEATS } else { GREEN_BEATS };
            scene.replay(self.lights, if self.is_red { "tored" } else { "togreen" });
        } else if self.is_red {
            self.near.may_set_off(scene, UP_TO_RED);
        } else {
            self.near.may_set_off(scene, THROUGH);
            self.oncoming.may_set_off(scene, ONCOMING);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.near.drive(scene, self.is_red);
        self.oncoming.drive(scene, self.is_red);
    }
}
