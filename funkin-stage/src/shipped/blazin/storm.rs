//! The storm: gloom, lightning, and rain that hangs in the air between punches.

use std::ops::RangeInclusive;

use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::draw::Blend;
use funkin_core::ease::Ease;
use funkin_core::model::{Role, Side, Transition};
use funkin_core::play::Hit;
use funkin_core::time::{Millis, TICK};

use crate::shipped::shared::{Rain, SceneProps, Sounds, Stopwatch, is_speaker_part};
use crate::{Property, Scene, SpriteId};

const FADE_IN: Millis = Millis(1500.0);
const FIGHTER_TINT: Color = Color::rgb(0xDEDEDE);
const BYSTANDER_TINT: Color = Color::rgb(0x888888);
const STRUCK_TINT: Color = Color::rgb(0x606060);

const FIRST_STRIKE: Millis = Millis(3000.0);
/// In seconds.
const LULLS: RangeInclusive<f32> = 7.0..=15.0;
const FLASH: Millis = Millis(300.0);
const AFTERGLOW: Millis = Millis(1500.0);
const BOLT: &str = "lightning";
const WHITE_SHEET: &str = "additionalLighten";
const SHADOW: &str = "foregroundMultiply";
/// The props that a strike lights up: how far, and for how long.
const GLOWS: [(&str, f32, Millis); 3] =
    [("skyAdditive", 0.7, AFTERGLOW), (SHADOW, 0.64, AFTERGLOW), (WHITE_SHEET, 0.3, FLASH)];
const LEFT_CHANCE: f32 = 0.65;
const LEFT: RangeInclusive<f32> = -250.0..=280.0;
const RIGHT: RangeInclusive<f32> = 780.0..=900.0;

const RAIN_INTENSITY: f32 = 0.5;
const SLOWEST_RAIN: f64 = 0.02;
/// The rain's excess pace shrinks by the factor `exp(-RAIN_DECAY)` each second.
const RAIN_DECAY: f64 = 3.0;
const RAIN_PER_HIT: f64 = 0.7;

#[derive(Debug, Default)]
pub(super) struct Storm {
    /// Those who stand in the gloom, with their tints there.
    dimmed: Vec<(SpriteId, Color)>,
    thunder: Sounds,
    next_strike: Millis,
    flash: Stopwatch,
    afterglow: Stopwatch,
    rain: Rain,
    rain_pace: f64,
}

impl Storm {
    fn strike(&mut self, scene: &mut Scene) {
        for (name, alpha, time) in GLOWS {
            if name != WHITE_SHEET || scene.options.flashing {
                let glow = scene.prop(name);
                scene.edit(glow, |glow| glow.alpha = alpha);
                scene.tween(Property::Alpha(glow), 0.0, Transition::new(time, Ease::Linear));
            }
        }
        let side = if scene.random.chance(LEFT_CHANCE) { LEFT } else { RIGHT };
        let x = scene.random.between(side);
        scene.edit(scene.prop(BOLT), |bolt| bolt.position.x = x);
        scene.replay(scene.prop(BOLT), "strike");
        self.thunder.play(scene, 1.0);
        self.flash.start(scene);
        self.afterglow.start(scene);
    }

    fn dim(&mut self, scene: &mut Scene) {
        let recovered = self.flash.share_of(FLASH, scene);
        for &(id, tint) in &self.dimmed {
            scene.edit(id, |sprite| match recovered {
                Some(share) => sprite.tint = STRUCK_TINT.lerp(tint, share),
                // Also someone who has just come on.
                None if sprite.tint == Color::WHITE => sprite.tint = tint,
                None => {}
            });
        }
    }
}

impl Plugin<Scene> for Storm {
    fn create(&mut self, scene: &mut Scene) {
        // V-Slice's file leaves this to its script.
        for (name, ..) in GLOWS.iter() {
            scene.edit(scene.prop(name), |glow| glow.alpha = 0.0);
        }
        scene.edit(scene.prop(SHADOW), |shadow| shadow.blend = Blend::Multiply);
        scene.edit(scene.prop(WHITE_SHEET), |sheet| sheet.blend = Blend::Add);
        scene.show(&[scene.prop(BOLT)], false);
        self.thunder = Sounds::numbered(scene, "lightning/Lightning", 1..=3);
        (self.next_strike, self.rain_pace) = (FIRST_STRIKE, 1.0);
    }

    fn create_post(&mut self, scene: &mut Scene) {
        let speaker = scene.sprites.iter().filter(|(_, node)| is_speaker_part(node.name())).map(|(id, _)| id);
        let bystanders =
            speaker.chain([scene.sprites.of_role(Role::Girlfriend)]).map(|id| (id, BYSTANDER_TINT));
        let fighters = Side::ALL.map(|side| (scene.sprites.of_role(side.role()), FIGHTER_TINT));
        self.dimmed = bystanders.chain(fighters).collect();
        self.dim(scene);
        self.rain.add_to(scene);
        scene.cameras.game.fade_in(Color::BLACK, FADE_IN);
    }

    fn note_hit(&mut self, _: &mut Scene, hit: &Hit) {
        if hit.note.lane.side == Side::Player {
            self.rain_pace = (self.rain_pace + RAIN_PER_HIT).min(1.0);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.rain.fall(RAIN_INTENSITY, self.rain_pace);
        self.rain_pace =
            SLOWEST_RAIN + (self.rain_pace - SLOWEST_RAIN) * (-RAIN_DECAY * TICK.seconds()).exp();
        if !scene.options.low_quality && scene.time() >= self.next_strike {
            self.next_strike = scene.time() + Millis::from_seconds(scene.random.between(LULLS).into());
            self.strike(scene);
        }
        if self.afterglow.stops_at(AFTERGLOW, scene) {
            scene.show(&[scene.prop(BOLT)], false);
        }
        self.dim(scene);
    }
}
