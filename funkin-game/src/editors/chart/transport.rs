//! The cursor, and the song's sound from there on. While it plays, the sound card is the clock.

use funkin_assets::{Assets, File};
use funkin_core::diagnostic::Report;
use funkin_core::model::{Note, Side};
use funkin_core::time::{Beats, Millis};
use funkin_tools::audio::{Click, Recording, click_track};
use funkin_tools::chart::ChartDocument;

use crate::host::Host;
use crate::job::Job;

/// The pitches of the clicks, in hertz.
const HITS: [f32; 2] = [1100.0, 1650.0];
const METRONOME: [f32; 2] = [660.0, 990.0];
/// Clicks are made for this long from where playing starts.
const CLICKS_AHEAD: Millis = Millis(900_000.0);

/// One of the song's sound files.
pub(super) struct Stem {
    file: File,
    /// The chart's time at its first sample.
    pub(super) offset: Millis,
    /// Whose voice it is, unless it is the music.
    pub(super) voice: Option<Side>,
    pub(super) volume: f32,
    pub(super) is_muted: bool,
    recording: Option<Recording>,
    decoding: Option<Job<Option<Recording>>>,
}

impl Stem {
    pub(super) fn name(&self) -> &str {
        self.file.name().rsplit('/').next().unwrap_or_default()
    }

    /// Its samples, once they are decoded.
    pub(super) fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }
}

/// What is mixed into the sound, and cannot change without starting it again.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mix {
    pub(super) speed: f32,
    /// Whether the opponent's and the player's notes click.
    pub(super) hit_sounds: [bool; 2],
    pub(super) metronome: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Sound {
    Off,
    /// The stems are being decoded from the cursor on.
    Cued(Mix),
    Running(Mix),
}

pub(super) struct Transport {
    time: Millis,
    is_playing: bool,
    /// The cursor has been moved since the sound was cued.
    has_jumped: bool,
    sound: Sound,
    pub(super) mix: Mix,
    stems: Vec<Stem>,
}

impl Default for Transport {
    fn default() -> Self {
        let mix = Mix { speed: 1.0, hit_sounds: [true; 2], metronome: false };
        Self {
            time: Millis::ZERO,
            is_playing: false,
            has_jumped: false,
            sound: Sound::Off,
            mix,
            stems: Vec::new(),
        }
    }
}

impl Transport {
    pub(super) fn time(&self) -> Millis {
        self.time
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
    }

    pub(super) fn seek(&mut self, time: Millis) {
        (self.time, self.has_jumped) = (time.max(Millis::ZERO).min(Note::LATEST), true);
    }

    pub(super) fn stems(&self) -> &[Stem] {
        &self.stems
    }

    pub(super) fn stems_mut(&mut self) -> &mut [Stem] {
        &mut self.stems
    }

    /// When the music is over; 0 while that is not known.
    pub(super) fn end(&self) -> Millis {
        let music = self.stems.iter().find(|stem| stem.voice.is_none());
        music.and_then(|stem| Some(stem.offset + stem.recording()?.length())).unwrap_or_default()
    }

    /// Follows the song's settings. A file that stays keeps its volume and its waveform.
    pub(super) fn find_stems(&mut self, chart: &ChartDocument) {
        let (song, assets) = (chart.outline(), Assets::new(chart.view().clone(), Report::default()));
        let voices = Side::ALL
            .into_iter()
            .flat_map(|side| song.voices[side].iter().map(move |stem| (stem, Some(side))));
        let mut old = std::mem::take(&mut self.stems);
        for (wanted, voice) in [(&song.instrumental, None)].into_iter().chain(voices) {
            let Some(file) = assets.sound(&wanted.sound) else { continue };
            let mut stem =
                old.iter().position(|own| own.file == file).map(|place| old.remove(place)).unwrap_or_else(
                    || {
                        let decoded = file.clone();
                        let decoding = Some(Job::start(move || Recording::decode(&decoded).ok()));
                        Stem {
                            file,
                            offset: wanted.offset,
                            voice,
                            volume: 1.0,
                            is_muted: false,
                            recording: None,
                            decoding,
                        }
                    },
                );
            self.has_jumped |= stem.offset != wanted.offset;
            (stem.offset, stem.voice) = (wanted.offset, voice);
            self.stems.push(stem);
        }
    }

    pub(super) fn stop(&mut self, host: &mut Host) {
        self.is_playing = false;
        if std::mem::replace(&mut self.sound, Sound::Off) != Sound::Off {
            host.audio.load_song(Vec::new());
            host.audio.restart_at_speed(Millis::ZERO, 1.0);
        }
    }

    pub(super) fn update(&mut self, host: &mut Host, chart: &ChartDocument) {
        for stem in &mut self.stems {
            if let Some(recording) = stem.decoding.as_ref().and_then(Job::poll) {
                (stem.recording, stem.decoding) = (recording, None);
            }
        }
        let has_jumped = std::mem::take(&mut self.has_jumped);
        match self.sound {
            _ if !self.is_playing => return self.stop(host),
            Sound::Running(mix) if mix == self.mix && !has_jumped => {
                let before = std::mem::replace(&mut self.time, host.audio.now());
                self.is_playing =
                    !(before < self.end() && self.end() <= self.time) && self.time < Note::LATEST;
            }
            Sound::Cued(mix) if mix == self.mix && !has_jumped => {
                if host.audio.is_ready() {
                    host.audio.resume();
                    self.sound = Sound::Running(mix);
                }
            }
            Sound::Off | Sound::Cued(_) | Sound::Running(_) => self.cue(host, chart),
        }
        let volumes = host.profile.settings.volumes;
        for (track, stem) in self.stems.iter().enumerate() {
            host.audio.set_track_volume(
                track,
                if stem.is_muted { 0.0 } else { stem.volume * volumes.music_gain() },
            );
        }
        host.audio.set_track_volume(self.stems.len(), volumes.effects_gain());
    }

    /// The clicks are one more stem, so that they fall on the very samples of their notes.
    fn cue(&mut self, host: &mut Host, chart: &ChartDocument) {
        let (start, end, tempo) = (self.time, self.time + CLICKS_AHEAD, chart.tempo());
        let beats = (tempo.beats_at(start).0 - 1e-6).ceil() as i64..tempo.beats_at(end).0 as i64;
        let ticks = beats.filter(|_| self.mix.metronome).map(|beat| {
            let time = tempo.time_at_beat(Beats(beat as f64));
            let measures = tempo.measures_at(time);
            Click {
                time: time - start,
                pitch: METRONOME[usize::from((measures - measures.round()).abs() < 1e-4)],
            }
        });
        let hits = chart.notes_near(start, end).iter().filter_map(|note| {
            let side = usize::from(chart.strumlines().get(note.lane.strumline)?.is_player);
            self.mix.hit_sounds[side].then_some(Click { time: note.time - start, pitch: HITS[side] })
        });
        let files = self
            .stems
            .iter()
            .map(|stem| (stem.file.clone(), stem.offset))
            .chain([(click_track(ticks.chain(hits)), start)]);
        let stems = files
            .enumerate()
            .map(|(track, (file, offset))| funkin_audio::Stem { file, offset, track })
            .collect();
        host.audio.load_song(Vec::new());
        host.audio.restart_at_speed(start, self.mix.speed);
        host.audio.load_song(stems);
        host.audio.start_song(Millis::ZERO);
        self.sound = Sound::Cued(self.mix);
    }
}
