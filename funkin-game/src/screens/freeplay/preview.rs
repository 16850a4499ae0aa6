//! The music of the song that is looked at.

use funkin_audio::Playback;
use funkin_core::time::Millis;

use super::details::{DetailsCache, Key};
use crate::host::Host;

const CHANNEL: u32 = 1;
/// A song is heard once the player has stayed on it for this long.
const DWELL: Millis = Millis(350.0);
const FADE: Millis = Millis(400.0);
/// Where in the song it starts, past most introductions.
const START_SHARE: f64 = 0.25;
const LATEST_START: Millis = Millis::from_seconds(40.0);
const VOLUME: f32 = 0.7;

#[derive(Default)]
pub(super) struct Preview {
    key: Option<Key>,
    dwelt: Millis,
    is_playing: bool,
    /// From 0 to 1, as the menu's music gives way.
    share: f32,
    volume: f32,
}

impl Preview {
    pub(super) fn follow(&mut self, host: &mut Host, key: Option<Key>, details: &DetailsCache) {
        if key != self.key {
            host.audio.stop(CHANNEL);
            *self = Self { key, share: self.share, ..Self::default() };
        }
        self.dwelt += host.elapsed;
        let details = key.and_then(|key| details.get(key));
        let music = details.and_then(|details| details.music.as_ref());
        if self.dwelt > DWELL
            && !self.is_playing
            && let Some((file, length)) = music
        {
            let playback =
                Playback { volume: 0.0, looped: true, channel: Some(CHANNEL), pauses_with_game: false };
            host.audio.play_from(file, playback, (*length * START_SHARE).min(LATEST_START));
            self.is_playing = true;
        }
        let change = (host.elapsed / FADE) as f32;
        if self.is_playing {
            (self.share, self.volume) = ((self.share + change).min(1.0), (self.volume + change).min(1.0));
            host.audio.set_volume(CHANNEL, self.volume * VOLUME * host.profile.settings.volumes.music_gain());
        } else if self.dwelt > DWELL && music.is_none() {
            self.share = (self.share - change).max(0.0);
        }
        host.fade_music(1.0 - self.share);
    }

    pub(super) fn stop(&mut self, host: &mut Host) {
        host.audio.stop(CHANNEL);
        host.fade_music(1.0);
        *self = Self::default();
    }
}
