//! The soldiers who run in just in time to be hit.

use funkin_character::{Play, Sprite};
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AnimationDef, Direction, Note};
use funkin_core::time::Millis;

use crate::shipped::shared::SceneProps;
use crate::{Node, Prop, Scene, SpriteId};

/// The share of shots that hit someone.
const CHANCE: f32 = 0.16;
const SCALE: f32 = 0.8;
/// The nearest that they get from the left, and from the right.
const GOALS: (f32, f32) = (25.6, 947.2);
/// They exist between these.
const SIGHT: (f32, f32) = (-640.0, 1536.0);
/// Keeps the mirrored fall, whose frames are far wider, where the runner was.
const MIRRORED_FALL_OFFSET: Vec2 = vec2(300.0, 200.0);
const FALLS: [&str; 2] = ["John Shot 1", "John Shot 2"];
const RUN_FRAMES: i32 = 10;

#[derive(Debug)]
struct Runner {
    hit_at: Millis,
    /// Where he is then.
    end: Vec2,
    /// Pixels a millisecond, to the right.
    speed: f32,
    sprite: Option<SpriteId>,
}

#[derive(Debug, Default)]
pub(super) struct Runners {
    template: Option<Sprite>,
    runners: Vec<Runner>,
}

impl Runners {
    pub(super) fn new(scene: &mut Scene, shots: &[Note]) -> Self {
        let soldier = Prop::sheet("", "tankmanKilled1")
            .animation(AnimationDef::by_prefix("run", "tankman running").looping());
        let soldier =
            FALLS.into_iter().fold(soldier, |prop, fall| prop.animation(AnimationDef::by_prefix(fall, fall)));
        let mut template = soldier.load(scene);
        if let Some(template) = &mut template {
            template.resize(Vec2::splat(SCALE));
        }
        let random = &mut scene.random;
        let plan = |shot: &Note| {
            random.chance(CHANCE).then(|| {
                let from_left = matches!(shot.lane.direction, Direction::Left | Direction::Down);
                let (goal, way) = if from_left { (GOALS.0, 1.0) } else { (GOALS.1, -1.0) };
                let end = vec2(goal - way * random.between(50.0..=200.0), random.between(250.0..=300.0));
                Runner { hit_at: shot.time, end, speed: way * random.between(0.6..=1.0), sprite: None }
            })
        };
        Self { template, runners: shots.iter().filter_map(plan).collect() }
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        if let Some(template) = &self.template {
            self.runners.retain_mut(|runner| runner.update(scene, template));
        }
    }
}

impl Runner {
    /// Tells whether there is more of him to see.
    fn update(&mut self, scene: &mut Scene, template: &Sprite) -> bool {
        let time_left = (self.hit_at - scene.conductor.time()).max(Millis::ZERO);
        let position = self.end - Vec2::X * self.speed * time_left.0 as f32;
        if position.x <= SIGHT.0 || position.x >= SIGHT.1 {
            return true;
        }
        let id = *self.sprite.get_or_insert_with(|| {
            let mut soldier = template.clone();
            soldier.flip_x = self.speed > 0.0;
            soldier.play("run", Play::new(true, false, scene.random.whole(0..=RUN_FRAMES - 1) as usize));
            let place = scene.behind("tankGround");
            scene.sprites.add(Node::new("tankmanRun", soldier), place)
        });
        let Some(soldier) = scene.sprites.sprite_mut(id) else { return false };
        soldier.position = position;
        if time_left == Millis::ZERO && soldier.animation() == Some("run") {
            if !scene.random.pick(&FALLS).is_some_and(|fall| soldier.play(fall, Play::RESTART)) {
                soldier.finish();
            } else if soldier.flip_x {
                soldier.offset = MIRRORED_FALL_OFFSET;
            }
        }
        !soldier.is_finished() || scene.sprites.remove(id).is_none()
    }
}
