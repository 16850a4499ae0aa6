//! What a scene asks to be heard.

use funkin_assets::File;
use funkin_core::model::{AssetRef, Side};
use funkin_core::time::Millis;

use super::Scene;

/// A request to whatever plays the sound. Without a sound card they are simply dropped.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Get a sound ready.
    Preload(File),
    /// Play a sound.
    Play {
        /// The sound.
        file: File,
        /// From 0 to 1.
        volume: f32,
        /// It repeats.
        looped: bool,
        /// It replaces any sound on this channel, and can be stopped by it.
        channel: Option<u32>,
    },
    /// Play a sound on a channel from its middle.
    Resume {
        /// The sound.
        file: File,
        /// From 0 to 1.
        volume: f32,
        /// It repeats, from its start.
        looped: bool,
        /// It replaces any sound on this channel.
        channel: u32,
        /// How much of it is skipped.
        from: Millis,
    },
    /// Set the volume of the sound on a channel.
    Volume(u32, f32),
    /// Set the speed, and with it the pitch, of the sound on a channel. 1 is its own.
    Pitch(u32, f32),
    /// Set the volume of the instrumental.
    Music(f32),
    /// Stop the sound on a channel.
    Stop(u32),
    /// Set the volume of a side's voice.
    Voice(Side, f32),
    /// Play the song so that its time 0 falls on this time of the run.
    StartSong(Millis),
    /// Stop the song.
    StopSong,
}

impl Scene {
    /// Finds a sound and has it got ready, or reports that it is missing.
    pub fn load_sound(&mut self, sound: &AssetRef) -> Option<File> {
        let file = self.assets.sound(sound)?;
        self.cues.push(Cue::Preload(file.clone()));
        Some(file)
    }

    /// Plays a sound once, if there is one.
    pub fn play_sound(&mut self, file: Option<&File>, volume: f32) {
        self.cues.extend(file.map(|file| Cue::Play {
            file: file.clone(),
            volume,
            looped: false,
            channel: None,
        }));
    }
}
