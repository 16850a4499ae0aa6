//! Stages: their formats, the shipped ones' behaviours, and their pictures.

mod bad_input;
mod blazin;
mod formats;
mod limo;
mod loading;
mod philly;
mod pictures;
mod plugins;
mod small;
mod streets;
mod tank;
mod vslice_format;

use funkin_character::Sprite;
use funkin_core::draw::{DrawList, Quad};
use funkin_core::geometry::{Rect, Vec2};
use funkin_core::time::{Millis, TICK};
use funkin_game::{Playthrough, Run, Status};
use funkin_stage::{CameraId, Cue, Scene};
use funkin_tests::TestMod;
use serde_json::{Value, json};

/// The seconds in a beat of every test song.
const BEAT: f64 = 0.4;
/// What is left to chance is tried with each of these.
const SEEDS: std::ops::Range<u64> = 0..4;

/// A Psych song of two minutes on a stage. `fields` change its chart.
fn song_on(stage: &str, mut fields: Value) -> TestMod {
    fields["stage"] = stage.into();
    TestMod::default().psych_song(fields).silence("songs/test/Inst.wav", 120.0)
}

/// The chart's fields for events, each given as its time in seconds, its name and its values.
fn events(events: &[(f64, &str, &str, &str)]) -> Value {
    let event = |&(time, name, first, second)| json!([time * 1000.0_f64, [[name, first, second]]]);
    json!({"events": events.iter().map(event).collect::<Value>()})
}

/// The chart's sections for notes, each given as its time in seconds, its lane and its type.
fn notes(notes: &[(f64, u8, &str)]) -> Value {
    let notes: Value =
        notes.iter().map(|&(time, lane, kind)| json!([time * 1000.0, lane, 0, kind])).collect();
    json!([{"mustHitSection": true, "sectionNotes": notes}])
}

/// A perfect run with a seed.
fn seeded(seed: u64) -> Run {
    with(|run| run.seed = seed)
}

/// A perfect run, changed.
fn with(change: impl FnOnce(&mut Run)) -> Run {
    let mut run = Run::perfect();
    change(&mut run);
    run
}

#[track_caller]
fn assert_at(actual: Vec2, expected: [f32; 2]) {
    assert!(actual.abs_diff_eq(expected.into(), 0.1), "{actual} is not {expected:?}");
}

#[track_caller]
fn assert_covers(bounds: Rect, [x, y, width, height]: [f32; 4]) {
    assert_at(bounds.min, [x, y]);
    assert_at(bounds.size(), [width, height]);
}

/// An attempt that is watched tick by tick.
struct Show {
    playthrough: Playthrough,
    /// Each sound so far: the song time in seconds, its file's name and its volume.
    sounds: Vec<(f64, String, f32)>,
}

impl Show {
    fn new(song: &TestMod, run: &Run) -> Self {
        Self::of(song.attempt(run))
    }

    fn of(playthrough: Playthrough) -> Self {
        Self { playthrough, sounds: Vec::new() }
    }

    fn perfect(song: &TestMod) -> Self {
        Self::new(song, &Run::perfect())
    }

    fn scene(&self) -> &Scene {
        self.playthrough.scene()
    }

    fn scene_mut(&mut self) -> &mut Scene {
        self.playthrough.scene_mut()
    }

    /// The song time in seconds.
    fn now(&self) -> f64 {
        self.scene().conductor.time().seconds()
    }

    fn tick(&mut self) {
        assert_eq!(self.playthrough.status(), Status::Playing, "at {} s", self.now());
        self.playthrough.advance_to(self.playthrough.time() + TICK);
        let now = self.now();
        for cue in self.playthrough.take_cues() {
            if let Cue::Play { file, volume, .. } = cue {
                let name = file.name().rsplit('/').next().unwrap().trim_end_matches(".ogg");
                self.sounds.push((now, name.to_owned(), volume));
            }
        }
    }

    /// Plays on to a song time in seconds.
    fn to(&mut self, seconds: f64) -> &mut Self {
        self.until(|show| show.now() >= seconds - 1e-4);
        self
    }

    /// Plays on until something holds, and gives the song time.
    fn until(&mut self, mut holds: impl FnMut(&Self) -> bool) -> f64 {
        while !holds(self) {
            self.tick();
        }
        self.now()
    }

    /// Taps one of the player's keys at a song time in seconds.
    fn tap(&mut self, direction: funkin_core::model::Direction, seconds: f64) -> &mut Self {
        self.to(seconds);
        let at = self.playthrough.music_start().unwrap() + Millis::from_seconds(seconds);
        for down in [true, false] {
            self.playthrough.key(direction, down, at);
        }
        self.tick();
        self
    }

    /// When each sound whose name has this start was played.
    fn heard(&self, start: &str) -> Vec<f64> {
        self.sounds.iter().filter(|(_, name, _)| name.starts_with(start)).map(|&(time, ..)| time).collect()
    }

    /// The names on the stage, from back to front.
    fn names(&self) -> Vec<&str> {
        self.scene().sprites_on(CameraId::GAME).map(|(_, node)| node.name()).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.names().contains(&name)
    }

    #[track_caller]
    fn assert_in_order(&self, expected: &[&str]) {
        let mut names = self.names();
        names.retain(|name| expected.contains(name));
        names.dedup();
        assert_eq!(names, expected);
    }

    fn all(&self, name: &str) -> Vec<&Sprite> {
        let nodes = self.scene().sprites.iter().map(|(_, node)| node);
        nodes.filter(|node| node.name() == name).map(|node| node.sprite()).collect()
    }

    #[track_caller]
    fn sprite(&self, name: &str) -> &Sprite {
        self.all(name).pop().unwrap_or_else(|| panic!("no \"{name}\" in {:?}", self.names()))
    }

    #[track_caller]
    fn animation(&self, name: &str) -> &str {
        self.sprite(name).animation().unwrap_or_default()
    }

    /// What the game camera draws of one sprite.
    fn quads(&self, name: &str) -> Vec<Quad> {
        let (scene, mut list) = (self.scene(), DrawList::default());
        let node = scene.sprites.get(scene.sprites.named(name).unwrap()).unwrap();
        let viewpoint = scene.cameras.game.viewpoint(1.0);
        match &node.painter {
            Some(painter) => painter.paint(node, scene, &viewpoint, scene.conductor.time(), &mut list),
            None => node.sprite().draw(&viewpoint, &mut list),
        }
        list.quads().copied().collect()
    }

    /// Each diagnostic so far, as its code and its message.
    fn faults(&self) -> Vec<(&'static str, String)> {
        let diagnostics = self.scene().assets.report().diagnostics().into_iter();
        diagnostics.map(|diagnostic| (diagnostic.code.name(), diagnostic.message)).collect()
    }
}
