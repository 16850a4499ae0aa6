//! What an attempt asks to be heard, at the player's volumes.

use funkin_assets::File;
use funkin_audio::{Audio, Playback, Stem};
use funkin_core::model::{PerSide, Side};
use funkin_core::time::Millis;
use funkin_play::Track;
use funkin_stage::Cue;
use hashbrown::HashMap;

use crate::storage::settings::Volumes;

const INSTRUMENTAL_TRACK: usize = 0;

fn track_of(voice: Option<Side>) -> usize {
    voice.map_or(INSTRUMENTAL_TRACK, |side| side as usize + 1)
}

/// A sound's own volume. One that loops counts as music.
#[derive(Clone, Copy)]
struct Level {
    volume: f32,
    looped: bool,
}

pub(super) struct Mix {
    volumes: Volumes,
    /// The run time of the chart's time 0, while the song is to be heard.
    origin: Option<Millis>,
    instrumental: f32,
    voices: PerSide<f32>,
    channels: HashMap<u32, Level>,
    /// The sounds to decode once the attempt runs. Until then the cores are needed for its images.
    postponed: Option<Vec<File>>,
}

impl Mix {
    pub(super) fn new(volumes: Volumes) -> Self {
        Self {
            volumes,
            origin: None,
            instrumental: 1.0,
            voices: PerSide::from_fn(|_| 1.0),
            channels: HashMap::new(),
            postponed: Some(Vec::new()),
        }
    }

    /// Readies the song at a run time and a speed, with the clock paused.
    pub(super) fn cue_song(&mut self, audio: &mut Audio, tracks: &[Track], now: Millis, speed: f32) {
        let stem = |track: &Track| Stem {
            file: track.file.clone(),
            offset: track.offset,
            track: track_of(track.voice),
        };
        audio.load_song(Vec::new());
        audio.restart_at_speed(now, speed);
        audio.load_song(tracks.iter().map(stem).collect());
        if let Some(origin) = self.origin {
            audio.start_song(origin);
        }
        self.set_track_volumes(audio);
    }

    /// Sets the clock going.
    pub(super) fn resume(&mut self, audio: &mut Audio) {
        for file in self.postponed.take().unwrap_or_default() {
            audio.preload(&file);
        }
        audio.resume();
    }

    /// Follows a change of the player's volumes, in the sounds that are playing too.
    pub(super) fn set_volumes(&mut self, audio: &mut Audio, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.set_track_volumes(audio);
            for (&channel, &level) in &self.channels {
                audio.set_volume(channel, self.gain(level));
            }
        }
    }

    pub(super) fn play(&mut self, audio: &mut Audio, cue: Cue) {
        match cue {
            Cue::Preload(file) => match &mut self.postponed {
                Some(postponed) => postponed.push(file),
                None => audio.preload(&file),
            },
            Cue::Play { file, volume, looped, channel } => {
                audio.play(&file, self.playback(Level { volume, looped }, channel));
            }
            Cue::Resume { file, volume, looped, channel, from } => {
                audio.play_from(&file, self.playback(Level { volume, looped }, Some(channel)), from);
            }
            Cue::Volume(channel, volume) => {
                if let Some(level) = self.channels.get_mut(&channel) {
                    level.volume = volume;
                    audio.set_volume(channel, self.gain(self.channels[&channel]));
                }
            }
            Cue::Pitch(channel, pitch) => audio.set_pitch(channel, pitch),
            Cue::Stop(channel) => {
                self.channels.remove(&channel);
                audio.stop(channel);
            }
            Cue::Music(volume) => {
                self.instrumental = volume;
                self.set_track_volumes(audio);
            }
            Cue::Voice(side, volume) => {
                self.voices[side] = volume;
                self.set_track_volumes(audio);
            }
            Cue::StartSong(origin) => audio.start_song(*self.origin.insert(origin)),
            Cue::StopSong => {
                self.origin = None;
                audio.stop_song();
            }
        }
    }

    fn gain(&self, Level { volume, looped }: Level) -> f32 {
        volume * if looped { self.volumes.music_gain() } else { self.volumes.effects_gain() }
    }

    fn playback(&mut self, level: Level, channel: Option<u32>) -> Playback {
        if let Some(channel) = channel {
            self.channels.insert(channel, level);
        }
        Playback { volume: self.gain(level), looped: level.looped, channel, pauses_with_game: true }
    }

    fn set_track_volumes(&self, audio: &mut Audio) {
        let gain = self.volumes.music_gain();
        audio.set_track_volume(INSTRUMENTAL_TRACK, self.instrumental * gain);
        for side in Side::ALL {
            audio.set_track_volume(track_of(Some(side)), self.voices[side] * gain);
        }
    }
}
