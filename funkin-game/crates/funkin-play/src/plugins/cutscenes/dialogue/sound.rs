//! A dialogue's sounds and music.

use funkin_assets::File;
use funkin_core::model::{AssetRef, Dialogue, DialogueMusic, DialogueSound, Fade};
use funkin_core::time::{Millis, TICK};
use funkin_stage::{Cue, Scene};
use hashbrown::HashMap;

/// No script's sound is given a channel as high as these.
const MUSIC_CHANNEL: u32 = 0xE000_0000;
const LETTER_CHANNEL: u32 = MUSIC_CHANNEL + 1;

#[derive(Default)]
pub(super) struct Sounds {
    files: HashMap<String, Option<File>>,
    /// The music's volume and how it starts, while it plays.
    music: Option<(f32, Fade)>,
    music_time: Millis,
    cued_volume: f32,
}

impl Sounds {
    pub(super) fn load(scene: &mut Scene, dialogue: &Dialogue) -> Self {
        let mut sounds = Self::default();
        for sound in dialogue.sounds() {
            sounds.files.entry_ref(sound.path()).or_insert_with(|| scene.load_sound(sound));
        }
        sounds
    }

    pub(super) fn file(&self, sound: &AssetRef) -> Option<File> {
        self.files.get(sound.path())?.clone()
    }

    pub(super) fn play(&self, scene: &mut Scene, sound: &DialogueSound) {
        scene.play_sound(self.file(&sound.sound).as_ref(), sound.volume);
    }

    /// Each letter's sound cuts that of the last short.
    pub(super) fn play_letter(scene: &mut Scene, file: File, volume: f32) {
        scene.cues.push(Cue::Play { file, volume, looped: false, channel: Some(LETTER_CHANNEL) });
    }

    pub(super) fn change_music(&mut self, scene: &mut Scene, music: &DialogueMusic) {
        if let Some(file) = music.sound.as_ref().and_then(|sound| self.file(sound)) {
            scene.cues.push(Cue::Play { file, volume: 0.0, looped: true, channel: Some(MUSIC_CHANNEL) });
            (self.music, self.music_time, self.cued_volume) =
                (Some((music.volume, music.fade)), Millis::ZERO, 0.0);
        } else if let Some((volume, _)) = &mut self.music {
            *volume = music.volume;
        }
    }

    /// Lets a tick pass, in which the music has a share of its volume.
    pub(super) fn update(&mut self, scene: &mut Scene, share: f32) {
        let Some((volume, fade)) = self.music else { return };
        self.music_time += TICK;
        let volume = volume * fade.progress(self.music_time) * share;
        if std::mem::replace(&mut self.cued_volume, volume) != volume {
            scene.cues.push(Cue::Volume(MUSIC_CHANNEL, volume));
        }
    }

    pub(super) fn stop(self, scene: &mut Scene) {
        scene.cues.extend(self.music.map(|_| Cue::Stop(MUSIC_CHANNEL)));
    }
}
