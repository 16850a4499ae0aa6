//! The haunted house, and its thunderstorm.

use std::ops::RangeInclusive;

use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::draw::Blend;
use funkin_core::ease::Ease;
use funkin_core::geometry::Vec2;
use funkin_core::model::{Role, Transition};
use funkin_core::time::Millis;

use super::shared::{SceneProps, Sounds, Stopwatch, backdrop};
use super::{Shipped, new};
use crate::{CameraId, Place, Property, Scene, SpriteId};

pub(super) const STAGE: Shipped = Shipped {
    ids: &["spooky", "spookyMansion"],
    tags: &["spooky", "inside"],
    behaviours: || vec![new::<Storm>()],
    ..Shipped::PLAIN
};

const STRIKE_CHANCE: f32 = 0.1;
/// The beats after a strike on which there is no other.
const LULLS: RangeInclusive<i32> = 8..=24;
const GAME_ZOOM: f32 = 0.015;
const HUD_ZOOM: f32 = 0.03;
const ZOOM_BACK: Transition = Transition::new(Millis(500.0), Ease::Linear);
/// The flash's opacity over time, with straight lines between.
const FLASH: [(Millis, f32); 4] =
    [(Millis(0.0), 0.4), (Millis(75.0), 0.5), (Millis(150.0), 0.5), (Millis(400.0), 0.0)];
/// A character that waits for its animations to end would never get over a fright that loops.
const LONGEST_FRIGHT: i64 = 4;

#[derive(Debug, Default)]
struct Storm {
    room: SpriteId,
    flash: SpriteId,
    thunder: Sounds,
    since_flash: Stopwatch,
    last_strike: Option<i64>,
    lull: i32,
}

impl Storm {
    fn strike(&mut self, scene: &mut Scene) {
        self.thunder.play(scene, 1.0);
        scene.edit(self.room, |room| _ = room.play("lightning", Play::CONTINUE));
        for role in Role::ALL {
            scene.actor_in(role).play("scared", Play::RESTART);
        }
        if scene.add_zoom(GAME_ZOOM, HUD_ZOOM) && !scene.director.bop.enabled {
            scene.tween(Property::Zoom(CameraId::GAME), scene.director.rest_zoom, ZOOM_BACK);
            scene.tween(Property::Zoom(CameraId::HUD), 1.0, ZOOM_BACK);
        }
        if scene.options.flashing {
            self.since_flash.start(scene);
        }
    }
}

fn calm_down(scene: &mut Scene) {
    for role in Role::ALL {
        if scene.character(role).is_some_and(|character| character.sprite().animation() == Some("scared")) {
            scene.actor_in(role).dance();
        }
    }
}

fn flash_alpha(time: Millis) -> Option<f32> {
    let &[(start, from), (end, to)] = FLASH.array_windows().find(|[_, (end, _)]| time < *end)?;
    Some(from + (to - from) * ((time - start) / (end - start)) as f32)
}

impl Plugin<Scene> for Storm {
    fn create(&mut self, scene: &mut Scene) {
        scene.expect_any_animation();
        self.room = scene.prop("halloweenBG");
        self.thunder = Sounds::numbered(scene, "thunder_", 1..=2);
        self.lull = *LULLS.start();
        if scene.options.low_quality {
            scene.hold_still(self.room, "halloween_bg_low", Vec2::ZERO);
        }
    }

    fn create_post(&mut self, scene: &mut Scene) {
        self.flash =
            backdrop("halloweenWhite", Color::WHITE).blend(Blend::Add).alpha(0.0).add(scene, Place::Front);
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        if self.last_strike == Some(beat - LONGEST_FRIGHT) {
            calm_down(scene);
        }
        if beat > self.last_strike.unwrap_or(0) + i64::from(self.lull) && scene.random.chance(STRIKE_CHANCE) {
            (self.last_strike, self.lull) = (Some(beat), scene.random.whole(LULLS));
            self.strike(scene);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let Some(time) = self.since_flash.elapsed(scene) else { return };
        let alpha = flash_alpha(time);
        scene.edit(self.flash, |flash| flash.alpha = alpha.unwrap_or(0.0));
        if alpha.is_none() {
            self.since_flash = Stopwatch::default();
        }
    }
}
