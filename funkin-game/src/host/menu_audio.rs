//! The menus' music and sounds.

use std::time::Instant;

use funkin_assets::{Assets, File};
use funkin_audio::{Audio, Playback};
use funkin_core::model::AssetRef;

use crate::storage::settings::Volumes;
use crate::ui::Sound;

const MUSIC: &str = "freakyMenu";
const MUSIC_BEATS_PER_SECOND: f64 = 102.0 / 60.0;
const MUSIC_VOLUME: f32 = 0.7;
const MUSIC_CHANNEL: u32 = 0;
const SOUND_VOLUME: f32 = 0.6;
/// In the order of [`Sound`].
const SOUNDS: [&str; 3] = ["scrollMenu", "confirmMenu", "cancelMenu"];

pub(crate) struct MenuAudio {
    music: Option<File>,
    sounds: [Option<File>; 3],
    /// The share of its volume at which the music plays, while it does.
    share: Option<f32>,
    started: Instant,
}

impl MenuAudio {
    pub(super) fn new(assets: &Assets) -> Self {
        Self {
            music: assets.sound(&AssetRef::new("music", MUSIC, Default::default())),
            sounds: SOUNDS.map(|key| assets.sound(&AssetRef::sound(key))),
            share: None,
            started: Instant::now(),
        }
    }

    /// The beats of the music so far. They go on in silence.
    pub(crate) fn beats(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * MUSIC_BEATS_PER_SECOND
    }

    pub(super) fn play_sound(&self, audio: &mut Audio, volumes: Volumes, sound: Sound) {
        let volume = SOUND_VOLUME * volumes.effects_gain();
        if let Some(file) = &self.sounds[sound as usize] {
            audio.play(file, Playback { volume, looped: false, channel: None, pauses_with_game: false });
        }
    }

    pub(super) fn play_music(&mut self, audio: &mut Audio, volumes: Volumes) {
        if self.share.replace(1.0).is_none() {
            for file in self.sounds.iter().flatten() {
                audio.preload(file);
            }
            if let Some(file) = &self.music {
                let channel = Some(MUSIC_CHANNEL);
                audio.play(file, Playback { volume: 1.0, looped: true, channel, pauses_with_game: false });
            }
            self.started = Instant::now();
        }
        self.apply_volumes(audio, volumes);
    }

    pub(super) fn fade_music(&mut self, audio: &mut Audio, volumes: Volumes, share: f32) {
        self.share = self.share.and(Some(share));
        self.apply_volumes(audio, volumes);
    }

    pub(crate) fn apply_volumes(&self, audio: &mut Audio, volumes: Volumes) {
        if let Some(share) = self.share {
            audio.set_volume(MUSIC_CHANNEL, share * MUSIC_VOLUME * volumes.music_gain());
        }
    }

    pub(super) fn stop_music(&mut self, audio: &mut Audio) {
        if self.share.take().is_some() {
            audio.stop(MUSIC_CHANNEL);
        }
    }
}
