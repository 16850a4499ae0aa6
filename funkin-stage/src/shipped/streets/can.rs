//! The spray can, which flies at the player until it is shot.

use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{AnimateOrigin, AnimationDef, AssetRef, SheetFormat, SheetRef};

use crate::shipped::shared::{SceneProps, symbol_frames};
use crate::{Place, Prop, Scene, SpriteId};

const POSITION: Vec2 = vec2(1450.0, 805.0);
const BURST_POSITION: Vec2 = vec2(1425.0, 355.0);
const FLIGHT: &str = "flight";
const IMPACT: &str = "impact";
const SHOT: &str = "shot";

#[derive(Debug, Default)]
pub(super) struct Can {
    can: SpriteId,
    burst: SpriteId,
}

impl Can {
    pub(super) fn new(scene: &mut Scene) -> Self {
        let place = scene.sprites.named("spraycanPile").map_or(Place::Front, Place::Behind);
        let mut atlas = SheetRef::new(AssetRef::image("spraycanAtlas"), SheetFormat::Animate);
        atlas.animate.origin = AnimateOrigin::Registration;
        let can = [(FLIGHT, 0..=18), (IMPACT, 19..=25), (SHOT, 26..=42)]
            .map(|(name, frames)| AnimationDef::new(name, symbol_frames("Can with Labels", frames)))
            .into_iter()
            .fold(Prop::of("spraycan", atlas), Prop::animation);
        let burst = Prop::sheet("spraycanExplosion", "spraypaintExplosionEZ")
            .animation(AnimationDef::by_prefix("burst", "explosion round 1 short0"));
        Self {
            can: can.at(POSITION).hidden().add(scene, place),
            burst: burst.at(BURST_POSITION).hidden().add(scene, place),
        }
    }

    pub(super) fn kick(&self, scene: &mut Scene) {
        scene.replay(self.can, FLIGHT);
    }

    pub(super) fn shoot(&self, scene: &mut Scene) {
        if scene.sprites.sprite(self.can).is_some_and(|can| can.visible) {
            scene.replay(self.can, SHOT);
        }
    }

    pub(super) fn update(&self, scene: &mut Scene) {
        scene.edit(self.burst, |burst| burst.visible &= !burst.is_finished());
        let Some(can) = scene.sprites.sprite_mut(self.can).filter(|can| can.visible && can.is_finished())
        else {
            return;
        };
        can.visible = false;
        match can.animation() {
            Some(FLIGHT) => scene.replay(self.can, IMPACT),
            Some(IMPACT) => scene.replay(self.burst, "burst"),
            _ => {}
        }
    }
}
