//! Sprites that show videos. The scene keeps only their time: a renderer decodes the pictures.

use std::fmt;

use funkin_assets::Frame;
use funkin_assets::video::Video;
use funkin_core::SpriteId;
use funkin_core::draw::{DrawList, ImageId};
use funkin_core::time::{Millis, TICK};

use super::{Callback, Cue, Scene};

/// The sound channels from here up are the videos'.
const FIRST_CHANNEL: u32 = 0xF000_0000;

/// How a sprite's video stands. Time moves it as it moves the song, so the two keep in step.
#[derive(Clone)]
#[non_exhaustive]
pub struct Playback {
    /// The video.
    pub video: Video,
    /// How far it is.
    pub time: Millis,
    /// Whether time moves it on.
    pub is_playing: bool,
    /// It starts over at its end.
    pub looped: bool,
    /// Multiplies the speed of its pictures. Its sound is heard only at 1.
    pub rate: f64,
    /// From 0 to 1.
    pub volume: f32,
    /// Called each time that it reaches its end.
    pub on_end: Option<Callback>,
    sprite: SpriteId,
    image: ImageId,
    /// The time that its sound has reached and its volume, while that plays.
    heard: Option<(Millis, f32)>,
}

impl fmt::Debug for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playback").field("file", &self.video.file).field("time", &self.time).finish()
    }
}

impl Playback {
    fn channel(&self) -> u32 {
        FIRST_CHANNEL | self.image.0
    }

    /// Moves it on by a tick, and tells whether it has reached its end.
    fn advance(&mut self) -> bool {
        if !self.is_playing {
            return false;
        }
        self.time += TICK * self.rate.max(0.0);
        self.heard = self.heard.map(|(time, volume)| (time + TICK, volume));
        let has_ended = self.time >= self.video.duration;
        if has_ended {
            self.time = if self.looped { Millis::ZERO } else { self.video.duration };
            self.is_playing = self.looped;
        }
        has_ended
    }

    /// What brings its sound in line with it, if anything must.
    fn sound_cue(&mut self) -> Option<Cue> {
        let (sound, channel) = (self.video.sound.as_ref()?, self.channel());
        let is_audible = self.is_playing && self.rate == 1.0 && self.time >= sound.start;
        let (from, volume) = (self.time - sound.start, self.volume);
        match std::mem::replace(&mut self.heard, is_audible.then_some((self.time, volume))) {
            heard if !is_audible => heard.map(|_| Cue::Stop(channel)),
            Some((time, old)) if time == self.time => (old != volume).then_some(Cue::Volume(channel, volume)),
            _ => Some(Cue::Resume { file: sound.file.clone(), volume, looped: false, channel, from }),
        }
    }
}

/// The videos of a scene's sprites.
#[derive(Clone, Debug, Default)]
pub struct Videos(Vec<Playback>);

impl Videos {
    /// The video of a sprite.
    pub fn get(&self, sprite: SpriteId) -> Option<&Playback> {
        self.0.iter().find(|playback| playback.sprite == sprite)
    }

    /// The video of a sprite, to change.
    pub fn get_mut(&mut self, sprite: SpriteId) -> Option<&mut Playback> {
        self.0.iter_mut().find(|playback| playback.sprite == sprite)
    }

    /// Has every sound started again where its video is, as is needed after ticks that nobody heard.
    pub fn restart_sounds(&mut self) {
        for playback in &mut self.0 {
            playback.heard = playback.heard.map(|(_, volume)| (Millis(f64::NAN), volume));
        }
    }
}

impl Scene {
    /// Has a sprite show a video, at the video's own size and standing at its start.
    pub fn load_video(&mut self, sprite: SpriteId, video: Video) -> Option<&mut Playback> {
        self.unload_video(sprite);
        let node = self.sprites.get_mut(sprite)?;
        let image = self.assets.images().add_video(&video);
        node.sprite_mut().set_frames(Frame::from(image).into());
        self.cues.extend(video.sound.as_ref().map(|sound| Cue::Preload(sound.file.clone())));
        self.videos.0.push(Playback {
            video,
            time: Millis::ZERO,
            is_playing: false,
            looped: false,
            rate: 1.0,
            volume: 1.0,
            on_end: None,
            sprite,
            image: image.id,
            heard: None,
        });
        self.videos.0.last_mut()
    }

    /// Stops a sprite's video for good. Removing the sprite does so too.
    pub fn unload_video(&mut self, sprite: SpriteId) {
        for playback in self.videos.0.extract_if(.., |playback| playback.sprite == sprite) {
            self.cues.extend(playback.heard.map(|_| Cue::Stop(playback.channel())));
        }
    }

    /// Pauses every video.
    pub fn pause_videos(&mut self) {
        for playback in &mut self.videos.0 {
            playback.is_playing = false;
        }
    }

    /// Tells a frame which picture each video shows, `progress` of the way to the next tick.
    pub(super) fn seek_videos(&self, progress: f32, list: &mut DrawList) {
        for playback in &self.videos.0 {
            // One that plays is decoded even while it is hidden, so that it can appear at any time.
            if playback.is_playing {
                list.seek_video(playback.image, playback.time + TICK * playback.rate * f64::from(progress));
            } else if self
                .sprites
                .sprite(playback.sprite)
                .is_some_and(|sprite| sprite.visible && sprite.alpha > 0.0)
            {
                list.seek_video(playback.image, playback.time);
            }
        }
    }

    pub(super) fn advance_videos(&mut self) {
        let mut callbacks = Vec::new();
        for playback in &mut self.videos.0 {
            if playback.advance() {
                callbacks.extend(playback.on_end.clone());
            }
        }
        for on_end in callbacks {
            on_end(self);
        }
    }

    /// Brings the videos' sounds in line with what a tick has done to them.
    pub(super) fn cue_videos(&mut self) {
        while let Some(gone) =
            self.videos.0.iter().find(|playback| self.sprites.get(playback.sprite).is_none())
        {
            self.unload_video(gone.sprite);
        }
        self.cues.extend(self.videos.0.iter_mut().filter_map(Playback::sound_cue));
    }
}
