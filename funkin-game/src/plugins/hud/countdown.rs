//! The pictures and sounds of the four beats before a song.

use funkin_assets::File;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::SCREEN_CENTER;
use funkin_core::time::Millis;
use funkin_core::{Countdown, Plugin};
use funkin_stage::{Cue, Place, Scene};

use super::art::{Art, Chain};
use super::{names, node};
use crate::plugins::fleeting::{Fleeting, Life};

const VOLUME: f32 = 0.6;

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
        self.pictures.iter().flatten().for_each(|art| scene.preload(&art.sprite));
        scene.cues.extend(self.sounds.iter().flatten().cloned().map(Cue::Preload));
    }

    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        let own =
            scene.hud.countdown_sounds[tick as usize].as_ref().and_then(|sound| scene.assets.sound(sound));
        scene.play_sound(own.as_ref().or(self.sounds[tick as usize].as_ref()), VOLUME);
        if let Some(art) = &self.pictures[tick as usize] {
            let over = scene.conductor.tempo().beat_length();
            let life = Life::Fade { delay: Millis::ZERO, over, ease: Ease::InOut(Curve::Cube) };
            self.shown.add(
                scene,
                node(names::COUNTDOWN[tick as usize], art.at(SCREEN_CENTER)),
                Place::Front,
                life,
            );
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.shown.update(scene);
    }
}
