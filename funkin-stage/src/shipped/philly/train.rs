//! The train, which is heard long before it is seen.

use std::ops::RangeInclusive;

use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::model::Role;
use funkin_core::time::Millis;

use crate::shipped::shared::{SceneProps, Sounds, Stopwatch};
use crate::{Scene, SpriteId};

/// It sets off only on the middle beat of a phrase of this many.
const PHRASE: i64 = 8;
const CHANCE: f32 = 0.3;
/// It rests for more beats than this, counted from one of `HEAD_STARTS`.
const REST: i32 = 8;
const HEAD_STARTS: RangeInclusive<i32> = -4..=0;
/// The moment of its sound at which it arrives.
const ARRIVAL: Millis = Millis(4700.0);
/// It moves in jumps, at the frame rate of the art.
const JUMPS_PER_SECOND: f64 = 24.0;
const JUMP: f32 = 400.0;
/// One picture makes all the cars: past the first x it is put back to the second.
const CAR_LOOP: (f32, f32) = (-2000.0, -1150.0);
const CARS: u32 = 8;
const GONE: f32 = -4000.0;

#[derive(Debug, Default)]
pub(super) struct Train {
    train: SpriteId,
    /// Where it waits. Psych parks it where a wide view shows its nose.
    siding: f32,
    sound: Sounds,
    rested: i32,
    since_sound: Stopwatch,
    jumps: u32,
    cars: u32,
}

impl Train {
    fn jump(&mut self, scene: &mut Scene) {
        let Some(train) = scene.sprites.sprite_mut(self.train) else { return };
        let x = &mut train.position.x;
        *x -= JUMP;
        if *x < CAR_LOOP.0 && self.cars < CARS {
            *x = CAR_LOOP.1;
            self.cars += 1;
        }
        if *x >= GONE {
            return scene.perform(Role::Girlfriend, "hairBlow", Play::CONTINUE);
        }
        *x = self.siding;
        (self.since_sound, self.jumps, self.cars) = Default::default();
        if let Some(girlfriend) = scene.character_mut(Role::Girlfriend) {
            girlfriend.bopper.left_is_next = false;
        }
        // Hair that blows in a loop must stop even if it has no way to fall.
        let mut girlfriend = scene.actor_in(Role::Girlfriend);
        if !girlfriend.perform("hairFall", Play::CONTINUE)
            && girlfriend.character().is_some_and(|own| own.is_performing())
        {
            girlfriend.dance();
        }
    }
}

impl Plugin<Scene> for Train {
    fn create(&mut self, scene: &mut Scene) {
        scene.expect_any_animation();
        self.train = scene.prop("train");
        if let Some(train) = scene.sprites.sprite(self.train) {
            self.siding = train.position.x;
            self.sound = Sounds::one(scene, "train_passes");
        }
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        if self.since_sound.is_running() {
            return;
        }
        self.rested += 1;
        if beat % PHRASE == PHRASE / 2 && self.rested > REST && scene.random.chance(CHANCE) {
            self.rested = scene.random.whole(HEAD_STARTS);
            self.since_sound.start(scene);
            self.sound.play(scene, 1.0);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let passing = self.since_sound.elapsed(scene).map(|time| (time - ARRIVAL).seconds());
        if passing.is_some_and(|seconds| seconds * JUMPS_PER_SECOND >= self.jumps.into()) {
            self.jumps += 1;
            self.jump(scene);
        }
    }
}
