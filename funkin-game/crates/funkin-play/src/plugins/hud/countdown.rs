//! The pictures and sounds of the four beats before a song.

use funkin_assets::File;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::Vec2;
use funkin_core::model::Transition;
use funkin_core::time::Millis;
use funkin_core::{Countdown, Plugin};
use funkin_stage::{CameraId, Cue, Node, Place, Property, Scene, hud};

use super::art::{Art, Chain};
use crate::plugins::fleeting::{Fleeting, Life};

const EASE: Ease = Ease::InOut(Curve::Cube);
/// The steps in which pixel art fades, where it does.
const FADE_STEPS: u8 = 8;

#[derive(Default)]
pub(super) struct CountdownCards {
    pictures: [Option<Art>; 4],
    sounds: [Option<File>; 4],
    shown: Fleeting,
}

impl Plugin<Scene> for CountdownCards {
    fn create_post(&mut self, scene: &mut Scene) {
        let chain = Chain::of_song(scene);
        self.pictures = std::array::from_fn(|tick| chain.picture(|style| &style.countdown[tick]));
        self.sounds = std::array::from_fn(|tick| {
            chain.first(|style, assets| assets.sound(style.countdown_sounds[tick].as_ref()?))
        });
        for art in self.pictures.iter().flatten() {
            scene.preload(&art.sprite);
        }
        scene.cues.extend(self.sounds.iter().flatten().cloned().map(Cue::Preload));
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        let own =
            scene.hud.countdown_sounds[tick as usize].as_ref().and_then(|sound| scene.assets.sound(sound));
        let layout = scene.song.hud.countdown;
        if !scene.hud.quiet_countdown {
            scene.play_sound(own.as_ref().or(self.sounds[tick as usize].as_ref()), layout.volume);
        }
        let Some(art) = &self.pictures[tick as usize] else { return };
        let mut sprite = art.at(scene.cameras.screen() / 2.0);
        sprite.scroll = Vec2::ZERO;
        let (over, top) = (scene.conductor.tempo().beat_length(), sprite.position.y);
        let steps = (layout.stepped_pixels && !sprite.smooth).then_some(FADE_STEPS);
        let camera = if layout.on_stage { CameraId::GAME } else { CameraId::HUD };
        let notes = scene.sprites.named(hud::NOTE_GROUP).filter(|_| scene.song.hud.grouped);
        let node = Node::new(hud::COUNTDOWN[tick as usize], sprite).on(camera);
        let life = Life::Fade { delay: Millis::ZERO, over, ease: EASE, steps };
        let id = self.shown.add(scene, node, notes.map_or(Place::Front, Place::Behind), life);
        if layout.drop != 0.0 {
            scene.tween(Property::Y(id), top + layout.drop, Transition::new(over, EASE));
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.shown.update(scene);
    }
}
