//! The sounds that scripts keep hold of. Their times go by the game's, so that no sound card is needed.

use std::collections::BTreeMap;

use funkin_assets::{File, sound};
use funkin_core::time::{Millis, TICK};
use funkin_stage::{Cue, Scene};
use hashbrown::HashMap;

use super::tweens::Due;

/// Above the channels of the game and its stages.
const FIRST_CHANNEL: u32 = 1 << 16;
const MOST_TAGS: usize = 256;
/// The tag of what `playMusic` plays, and until then of the instrumental.
pub(super) const MUSIC: &str = "";

pub(super) struct Sound {
    /// Nothing for the instrumental.
    file: Option<(File, Millis)>,
    channel: u32,
    looped: bool,
    is_paused: bool,
    pub(super) volume: f32,
    pub(super) time: Millis,
    /// The volume that it is headed for, and the time left.
    pub(super) fade: Option<(f32, Millis)>,
}

impl Sound {
    const INSTRUMENTAL: Self = Self {
        file: None,
        channel: 0,
        looped: false,
        is_paused: false,
        volume: 1.0,
        time: Millis::ZERO,
        fade: None,
    };

    pub(super) fn set_volume(&mut self, scene: &mut Scene, volume: f32) {
        self.volume = volume.clamp(0.0, 1.0);
        scene.cues.push(if self.file.is_some() {
            Cue::Volume(self.channel, self.volume)
        } else {
            Cue::Music(self.volume)
        });
    }

    pub(super) fn pause(&mut self, scene: &mut Scene) {
        self.is_paused = true;
        scene.cues.extend(self.file.as_ref().map(|_| Cue::Stop(self.channel)));
    }

    /// Plays on from its time.
    pub(super) fn resume(&mut self, scene: &mut Scene) {
        self.is_paused = false;
        let Self { volume, looped, channel, time: from, .. } = *self;
        // A sound that starts in silence would count as ended, and could not be faded in.
        let volume = volume.max(1e-4);
        scene.cues.extend(self.file.clone().map(|(file, _)| match from > Millis::ZERO {
            true => Cue::Resume { file, volume, looped, channel, from },
            false => Cue::Play { file, volume, looped, channel: Some(channel) },
        }));
    }

    pub(super) fn seek(&mut self, scene: &mut Scene, time: Millis) {
        self.time =
            time.max(Millis::ZERO).min(self.file.as_ref().map_or(Millis::ZERO, |(_, length)| *length));
        if !self.is_paused {
            self.resume(scene);
        }
    }
}

#[derive(Default)]
pub(super) struct Sounds {
    tagged: BTreeMap<String, Sound>,
    lengths: HashMap<String, Millis>,
    played: u32,
}

impl Sounds {
    pub(super) fn play(&mut self, scene: &mut Scene, tag: &str, file: File, (volume, looped): (f32, bool)) {
        self.stop(scene, tag);
        if self.tagged.len() >= MOST_TAGS {
            return scene.play_sound(Some(&file), volume);
        }
        let length =
            *self.lengths.entry_ref(file.name()).or_insert_with(|| sound::length(&file).unwrap_or_default());
        self.played = self.played.wrapping_add(1);
        let channel = FIRST_CHANNEL | self.played;
        let mut sound = Sound {
            file: Some((file, length)),
            channel,
            looped,
            volume: volume.clamp(0.0, 1.0),
            ..Sound::INSTRUMENTAL
        };
        sound.resume(scene);
        self.tagged.insert(tag.to_owned(), sound);
    }

    pub(super) fn stop(&mut self, scene: &mut Scene, tag: &str) {
        self.tagged.remove(tag).iter_mut().for_each(|sound| sound.pause(scene));
    }

    pub(super) fn get(&mut self, tag: &str) -> Option<&mut Sound> {
        if tag == MUSIC && !self.tagged.contains_key(MUSIC) {
            self.tagged.insert(MUSIC.to_owned(), Sound::INSTRUMENTAL);
        }
        self.tagged.get_mut(tag)
    }

    pub(super) fn advance(&mut self, scene: &mut Scene, due: &mut Vec<Due>) {
        self.tagged.retain(|tag, sound| {
            if let Some((goal, left)) = sound.fade.take() {
                sound
                    .set_volume(scene, sound.volume + (goal - sound.volume) * (TICK / left.max(TICK)) as f32);
                sound.fade = (left > TICK).then_some((goal, left - TICK));
            }
            let Some((_, length)) = sound.file.as_ref().filter(|_| !sound.is_paused) else { return true };
            sound.time += TICK;
            if sound.time < *length {
                return true;
            }
            sound.time = Millis::ZERO;
            due.extend((tag != MUSIC).then(|| ("onSoundFinished".to_owned(), vec![tag.as_str().into()])));
            sound.looped
        });
    }
}
