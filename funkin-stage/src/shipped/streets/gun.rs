//! What is seen around the player's gun: his after-image, the casing, the dark after a shot, and
//! his flicker when the can gets him.

use funkin_character::{Play, Sprite};
use funkin_core::color::Color;
use funkin_core::draw::ColorMatrix;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AnimationDef, Role};
use funkin_core::time::Millis;

use crate::shipped::shared::{SceneProps, Sky, Stopwatch};
use crate::{Node, Place, Prop, Scene, SpriteId};

pub(super) const COCK: &str = "cock";
pub(super) const BONKED: &str = "shootMISS";

const GHOST_ALPHA: f32 = 0.3;
const GHOST_GROWTH: f32 = 0.3;
const GHOST_LIFE: Millis = Millis(400.0);

/// The frame of cocking at which the casing flies, and from where.
const EJECT_FRAME: usize = 3;
const EJECT_OFFSET: Vec2 = vec2(250.0, 100.0);
/// The frame of its flight at which it lies on the ground, and where in that frame.
const LANDING_FRAME: usize = 40;
const LANDING_OFFSET: Vec2 = vec2(322.0, 296.0);
const LANDING_ANGLE: f32 = 125.1;
/// Degrees a second, as it starts to roll.
const ROLL_SPIN: f32 = 100.0;

const ART_FRAME: Millis = Millis(1000.0 / 24.0);
/// The scenery's tint in the frame after a shot, and the one from which it then recovers.
const DARKEST: Color = Color::rgb(0x111111);
const DARK: Color = Color::rgb(0x222222);
const RECOVERY: Millis = Millis(1400.0);

/// The player is hidden and shown this many times at each of two rates a second.
const TOGGLES: f64 = 30.0;
const TOGGLE_RATES: (f64, f64) = (30.0, 60.0);

#[derive(Debug)]
struct Casing {
    id: SpriteId,
    /// How fast it started to roll.
    speed: Option<f32>,
}

#[derive(Debug, Default)]
pub(super) struct Gun {
    scenery: Vec<SpriteId>,
    since_shot: Stopwatch,
    casing: Option<Sprite>,
    is_loaded: bool,
    casings: Vec<Casing>,
    ghost: SpriteId,
    ghost_scale: Vec2,
    ghost_age: Stopwatch,
    is_bonked: bool,
    flicker: Stopwatch,
}

impl Gun {
    pub(super) fn new(scene: &mut Scene) -> Self {
        let props = scene.stage.def.props.iter().flatten().map(|prop| prop.name.as_str());
        let scenery = props.chain([Sky::NAME]).filter_map(|name| scene.sprites.named(name)).collect();
        let casing = Prop::sheet("", "PicoBullet")
            .animation(AnimationDef::by_prefix("pop", "Pop0"))
            .animation(AnimationDef::by_prefix("roll", "Bullet0").looping());
        let casing = if scene.options.low_quality { None } else { casing.load(scene) };
        Self { scenery, casing, ..Self::default() }
    }

    pub(super) fn cock(&mut self, scene: &mut Scene) {
        let player = scene.sprites.of_role(Role::Player);
        let Some(mut ghost) = scene.sprites.sprite(player).filter(|_| !scene.options.low_quality).cloned()
        else {
            return;
        };
        ghost.animation_speed = 0.0;
        scene.sprites.remove(self.ghost);
        (self.is_loaded, self.ghost_scale) = (true, ghost.scale);
        self.ghost = scene.sprites.add(Node::new("picoFade", ghost), Place::Behind(player));
        self.ghost_age.start(scene);
    }

    pub(super) fn fire(&mut self, scene: &Scene) {
        self.since_shot.start(scene);
    }

    pub(super) fn bonk(&mut self) {
        self.is_bonked = true;
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        self.fade_ghost(scene);
        self.eject(scene);
        self.casings.retain_mut(|casing| casing.update(scene));
        self.darken(scene);
        self.flicker(scene);
    }

    fn fade_ghost(&mut self, scene: &mut Scene) {
        let Some(share) = self.ghost_age.share_of(GHOST_LIFE, scene) else { return };
        scene.edit(self.ghost, |ghost| {
            ghost.scale = self.ghost_scale * (1.0 + GHOST_GROWTH * share);
            ghost.alpha = GHOST_ALPHA * (1.0 - share);
        });
        if !self.ghost_age.is_running() {
            scene.sprites.remove(self.ghost);
        }
    }

    fn eject(&mut self, scene: &mut Scene) {
        let Some(player) = scene.character(Role::Player).map(|player| player.sprite()) else { return };
        self.is_loaded &= player.animation() == Some(COCK);
        if let Some(mut casing) =
            self.casing.as_ref().filter(|_| self.is_loaded && player.frame_index() >= EJECT_FRAME).cloned()
        {
            self.is_loaded = false;
            casing.position = player.position + EJECT_OFFSET;
            let place = Place::Above(scene.sprites.of_role(Role::Player));
            self.casings
                .push(Casing { id: scene.sprites.add(Node::new("casing", casing), place), speed: None });
        }
    }

    fn darken(&mut self, scene: &mut Scene) {
        let Some(time) = self.since_shot.elapsed(scene).filter(|&time| time >= ART_FRAME) else { return };
        self.since_shot.stops_at(ART_FRAME * 2.0 + RECOVERY, scene);
        let recovered = ((time - ART_FRAME * 2.0) / RECOVERY).min(1.0) as f32;
        let tint = if recovered < 0.0 { DARKEST } else { DARK.lerp(Color::WHITE, recovered) };
        // The props' own tints stay as they are.
        for &id in &self.scenery {
            scene.edit(id, |prop| prop.recolor = ColorMatrix::tint(tint));
        }
    }

    fn flicker(&mut self, scene: &mut Scene) {
        let player = scene.sprites.of_role(Role::Player);
        let is_reeling = |player: &Sprite| player.animation() == Some(BONKED) && !player.is_finished();
        if self.is_bonked && !scene.sprites.sprite(player).is_some_and(is_reeling) {
            self.is_bonked = false;
            if scene.options.flashing && scene.score.health > 0.0 {
                self.flicker.start(scene);
            }
        }
        let Some(seconds) = self.flicker.elapsed(scene).map(Millis::seconds) else { return };
        let (slow, fast) = TOGGLE_RATES;
        let toggles = (seconds * slow).min(TOGGLES) + (seconds - TOGGLES / slow).max(0.0) * fast;
        let is_over = self.flicker.stops_at(Millis::from_seconds(TOGGLES / slow + TOGGLES / fast), scene);
        // Ticks fall right on the toggles, so a little is added against rounding.
        scene.show(&[player], is_over || ((toggles + 0.25) as u32).is_multiple_of(2));
    }
}

impl Casing {
    /// Tells whether it still moves.
    fn update(&mut self, scene: &mut Scene) -> bool {
        let Some(casing) = scene.sprites.sprite_mut(self.id) else { return false };
        match self.speed {
            None if casing.frame_index() >= LANDING_FRAME || casing.is_finished() => {
                let (drag, vigour) = (scene.random.between(3.0..=10.0), scene.random.between(1.0..=2.0));
                casing.play("roll", Play::RESTART);
                casing.fit_box();
                (casing.position, casing.angle) = (casing.position + LANDING_OFFSET, LANDING_ANGLE);
                (casing.velocity.x, casing.acceleration.x) = (20.0 * vigour, -drag * vigour);
                self.speed = Some(casing.velocity.x);
            }
            None => {}
            Some(speed) if casing.velocity.x > 0.0 => casing.spin = ROLL_SPIN * casing.velocity.x / speed,
            Some(_) => {
                (casing.velocity, casing.acceleration, casing.spin) = Default::default();
                return false;
            }
        }
        true
    }
}
