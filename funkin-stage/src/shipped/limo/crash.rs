//! The dancers on the other limousine, and the lamp post that sweeps them off it.

use funkin_character::{Play, Sprite};
use funkin_core::Plugin;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AnimationDef, Event};
use funkin_core::time::Millis;

use crate::shipped::shared::{SceneProps, Sounds, TICK_SECONDS};
use crate::{Node, Place, Prop, Scene, SpriteId};

const EVENT: &str = "Kill Henchmen";
/// The post starts this early, so that the crash is heard on the event's time.
const LEAD: Millis = Millis(280.0);
const VOLUME: f32 = 0.5;
const DANCERS: usize = 5;
const SCROLL: Vec2 = Vec2::splat(0.4);
const BODIES: &str = "gore/noooooo";

const POST_START: f32 = -400.0;
const POST_END: f32 = 2560.0;
/// Pixels a second.
const POST_SPEED: f32 = 5000.0;
/// How far from the post the lamp is, and the two dancers that it takes along.
const LAMP: f32 = -180.0;
const CAUGHT: [f32; 2] = [-230.0, -145.0];
/// A dancer who was hit is moved this far, out of sight.
const SWEPT: f32 = 2560.0;

/// The limousine's moves, as distances from its usual place and speeds to the left.
const BRAKE_SPEED: f32 = 800.0;
const LEAVING_DRAG: f32 = 4000.0;
const OUT_OF_SIGHT: f32 = 2070.0;
const RETURN_SPEED: f32 = 3000.0;
const RETURN_DRAG: f32 = 2000.0;
const SLOWEST_RETURN: f32 = 1000.0;
const OVERSHOOT: f32 = -125.0;
/// The way left shrinks by the factor `exp(-SETTLING)` each second.
const SETTLING: f32 = 9.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Cruising,
    Sweeping {
        post: f32,
        swept: usize,
    },
    Leaving {
        speed: f32,
    },
    Returning {
        speed: f32,
    },
    Settling,
}

/// A sprite, and its x while nothing has happened.
type Rider = (SpriteId, f32);

#[derive(Debug, Default)]
pub(super) struct Dancers {
    /// Absent if there is to be no crash.
    limo: Option<Rider>,
    dancers: Vec<Rider>,
    post: SpriteId,
    lamp: SpriteId,
    caught: [SpriteId; 2],
    /// What flies off the first and the fourth dancer, placed from a dancer's corner.
    debris: [Vec<Sprite>; 2],
    flying: Vec<SpriteId>,
    sound: Sounds,
    phase: Phase,
    /// How far the limousine is from its usual place.
    drift: f32,
}

fn load_debris(scene: &mut Scene, version: &str) -> Vec<Sprite> {
    let piece = |key, prefix: String, offset| {
        Prop::sheet("", key).at(offset).scroll(SCROLL).animation(AnimationDef::by_prefix("fly", prefix))
    };
    let limbs = [("leg", vec2(200.0, 0.0)), ("arm", vec2(160.0, 200.0)), ("head", vec2(0.0, 50.0))]
        .map(|(limb, offset)| piece(BODIES, format!("hench {limb} spin {version}PINK"), offset).load(scene));
    let mut spray = piece("gore/stupidBlood", "blood".to_owned(), vec2(-110.0, 20.0)).load(scene);
    if let Some(spray) = &mut spray {
        (spray.flip_x, spray.angle) = (true, -57.5);
    }
    limbs.into_iter().chain([spray]).flatten().collect()
}

impl Dancers {
    fn prepare_crash(&mut self, scene: &mut Scene, limo: Rider) {
        let hidden = |prop: Prop, y| prop.at(vec2(POST_START, y)).scroll(SCROLL).hidden();
        self.limo = Some(limo);
        self.post =
            hidden(Prop::image("limoMetalPole", "gore/metalPole"), 220.0).add(scene, Place::Behind(limo.0));
        let caught = [("limoCorpseTwo", "henchmen death", 220.0), ("limoCorpse", "Henchmen on rail", 90.0)];
        self.caught = caught.map(|(name, prefix, y)| {
            let flail = AnimationDef::by_prefix("flail", prefix).looping();
            hidden(Prop::sheet(name, BODIES), y).animation(flail).add(scene, Place::Above(limo.0))
        });
        self.caught.reverse();
        let hindmost = self.dancers.last().unwrap_or(&limo).0;
        self.lamp = hidden(Prop::image("limoLight", "gore/coldHeartKiller"), 140.0)
            .add(scene, Place::Above(hindmost));
        self.debris = ["", "2 "].map(|version| load_debris(scene, version));
        self.sound = Sounds::one(scene, "dancerdeath");
    }

    fn sweep(&mut self, scene: &mut Scene, post: f32, mut swept: usize) -> Phase {
        let parts = [self.post, self.lamp, self.caught[0], self.caught[1]];
        for (id, offset) in parts.into_iter().zip([0.0, LAMP, CAUGHT[0], CAUGHT[1]]) {
            scene.edit(id, |sprite| sprite.position.x = post + offset);
        }
        while let Some(&(dancer, _)) = self.dancers.get(swept).filter(|(_, x)| post + LAMP > *x) {
            match swept {
                0 => {
                    self.sound.play(scene, VOLUME);
                    self.scatter(scene, dancer, 0);
                }
                1 | 2 => scene.show(&[self.caught[swept - 1]], true),
                3 => self.scatter(scene, dancer, 1),
                _ => {}
            }
            scene.edit(dancer, |dancer| dancer.position.x += SWEPT);
            swept += 1;
        }
        if post <= POST_END {
            return Phase::Sweeping { post, swept };
        }
        scene.show(&parts, false);
        Phase::Leaving { speed: BRAKE_SPEED }
    }

    fn scatter(&mut self, scene: &mut Scene, dancer: SpriteId, version: usize) {
        let Some(corner) = scene.sprites.sprite(dancer).map(|dancer| dancer.position) else { return };
        for mut piece in self.debris[version].iter().rev().cloned() {
            piece.position += corner;
            piece.play("fly", Play::RESTART);
            self.flying.push(scene.sprites.add(Node::new("limoParticle", piece), Place::Above(self.lamp)));
        }
    }

    fn drive(&mut self) -> Phase {
        match self.phase {
            Phase::Leaving { .. } if self.drift > OUT_OF_SIGHT => Phase::Returning { speed: RETURN_SPEED },
            Phase::Leaving { speed } => {
                Phase::Leaving { speed: self.roll(speed - LEAVING_DRAG * TICK_SECONDS) }
            }
            Phase::Returning { speed } if self.drift >= OVERSHOOT => Phase::Returning {
                speed: self.roll((speed - RETURN_DRAG * TICK_SECONDS).max(SLOWEST_RETURN)),
            },
            _ if self.drift.round() == 0.0 => {
                self.drift = 0.0;
                Phase::Cruising
            }
            _ => {
                self.drift *= (-SETTLING * TICK_SECONDS).exp();
                Phase::Settling
            }
        }
    }

    fn roll(&mut self, speed: f32) -> f32 {
        self.drift -= speed * TICK_SECONDS;
        speed
    }
}

impl Plugin<Scene> for Dancers {
    fn create(&mut self, scene: &mut Scene) {
        let rider = |name: &str| Some((scene.prop(name), scene.sprites.sprite(scene.prop(name))?.position.x));
        self.dancers = (1..=DANCERS).filter_map(|number| rider(&format!("limoDancer{number}"))).collect();
        if let Some(limo) = rider("bgLimo").filter(|_| scene.has_event(EVENT)) {
            self.prepare_crash(scene, limo);
        }
    }

    fn handles_event(&self, name: &str) -> bool {
        name == EVENT
    }

    fn event_lead(&self, event: &Event) -> Millis {
        if event.name == EVENT { LEAD } else { Millis::ZERO }
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if event.name == EVENT && self.limo.is_some() && self.phase == Phase::Cruising {
            scene.show(&[self.post, self.lamp], true);
            self.phase = Phase::Sweeping { post: POST_START, swept: 0 };
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        for landed in self.flying.extract_if(.., |piece| scene.is_finished(*piece)).collect::<Vec<_>>() {
            scene.sprites.remove(landed);
        }
        match self.phase {
            Phase::Cruising => {}
            Phase::Sweeping { post, swept } => {
                self.phase = self.sweep(scene, post + POST_SPEED * TICK_SECONDS, swept)
            }
            _ => {
                self.phase = self.drive();
                let aboard =
                    if matches!(self.phase, Phase::Leaving { .. }) { &[][..] } else { &self.dancers };
                for &(id, x) in self.limo.iter().chain(aboard) {
                    scene.edit(id, |sprite| sprite.position.x = x + self.drift);
                }
            }
        }
    }
}
