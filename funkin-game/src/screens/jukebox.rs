//! The menus' music and sounds.

use std::time::Instant;

use funkin_assets::{Assets, File};
use funkin_core::model::AssetRef;

use super::Host;
use crate::platform::audio::Playback;

const MUSIC: &str = "freakyMenu";
const MUSIC_BEATS_PER_SECOND: f64 = 102.0 / 60.0;
const MUSIC_VOLUME: f32 = 0.7;
const MUSIC_CHANNEL: u32 = 0;
const SOUND_VOLUME: f32 = 0.6;
const SOUNDS: [&str; 3] = ["scrollMenu", "confirmMenu", "cancelMenu"];

/// In the order of [`SOUNDS`].
#[derive(Clone, Copy)]
pub(super) enum Sound {
    Scroll,
    Confirm,
    Cancel,
}

pub(super) struct Jukebox {
    music: Option<File>,
    sounds: [Option<File>; 3],
    is_playing: bool,
    started: Instant,
}

impl Jukebox {
    pub(super) fn new(assets: &Assets) -> Self {
        Self {
            music: assets.sound(&AssetRef::new("music", MUSIC, Default::default())),
            sounds: SOUNDS.map(|key| assets.sound(&AssetRef::sound(key))),
            is_playing: false,
            started: Instant::now(),
        }
    }

    /// The beats of the music so far. They go on in silence.
    pub(super) fn beats(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * MUSIC_BEATS_PER_SECOND
    }
}

impl Host {
    pub(super) fn play_sound(&mut self, sound: Sound) {
        let volume = SOUND_VOLUME * self.profile.settings.volumes.effects_gain();
        if let Some(file) = &self.jukebox.sounds[sound as usize] {
            self.audio.play(file, Playback { volume, looped: false, channel: None, pauses_with_game: false });
        }
    }

    /// Starts the music, unless it is playing, and has it at its full volume.
    pub(super) fn play_music(&mut self) {
        if !std::mem::replace(&mut self.jukebox.is_playing, true) {
            self.jukebox.sounds.iter().flatten().for_each(|file| self.audio.preload(file));
            let playback =
                Playback { volume: 1.0, looped: true, channel: Some(MUSIC_CHANNEL), pauses_with_game: false };
            self.jukebox.music.iter().for_each(|file| self.audio.play(file, playback));
            self.jukebox.started = Instant::now();
        }
        self.fade_music(1.0);
    }

    /// Sets the music to a share of its volume.
    pub(super) fn fade_music(&mut self, share: f32) {
        if self.jukebox.is_playing {
            self.audio
                .set_volume(MUSIC_CHANNEL, share * MUSIC_VOLUME * self.profile.settings.volumes.music_gain());
        }
    }

    pub(crate) fn stop_music(&mut self) {
        if std::mem::take(&mut self.jukebox.is_playing) {
            self.audio.stop(MUSIC_CHANNEL);
        }
    }
}
