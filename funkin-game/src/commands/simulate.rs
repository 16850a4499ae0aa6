//! `funkin simulate`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use funkin_core::diagnostic::{Diagnostic, Plain};
use funkin_core::model::PerSide;
use funkin_core::time::{Millis, TICK};
use funkin_stage::{CameraId, Node};
use serde::Serialize;

use super::Failure;
use super::arguments::{ModArguments, SongArguments, seconds};
use crate::platform::output;
use crate::storage::{self, Replay, Terms};
use crate::{Playthrough, Plugins, Run, Setup, Status};

/// Play a song as fast as possible, with no window, GPU or sound
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin simulate first-light --difficulty hard
  funkin simulate my-song --mod my-mod --until 30 --json
  funkin simulate first-light --replay run.json --fps 10")]
pub(super) struct Simulate {
    #[command(flatten)]
    song: SongArguments,
    /// Press no key, instead of playing perfectly
    #[arg(long)]
    no_input: bool,
    /// Press the keys of a replay, instead of playing perfectly
    #[arg(long, value_name = "FILE", conflicts_with = "no_input")]
    replay: Option<PathBuf>,
    /// Write a replay of the run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Stop at this time of the song
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    until: Option<Millis>,
    /// How many times a second the game is advanced; the result does not depend on it
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    fps: u32,
    /// Print the result, the scene and the diagnostics as JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        let library = mods.open()?;
        let mut ticket = self.song.ticket(&library, self.replay.as_deref())?;
        if ticket.replay.is_none() {
            ticket.terms = Terms {
                seed: self.song.seed.unwrap_or_default(),
                botplay: !self.no_input,
                ..Terms::default()
            };
        }
        let booking = ticket.book(&library)?;
        let terms = &booking.ticket.terms;
        let run = Run { unattended: booking.ticket.replay.is_none() || terms.botplay, ..booking.run(terms) };
        let mut playthrough = Playthrough::new(&booking.setup, &run, plugins);
        self.drive(&mut playthrough);
        if let Some(path) = &self.record {
            storage::write(path, &Replay::of(booking.subject.clone(), terms.clone(), &playthrough))?;
        }

        let summary = Summary::new(&booking.setup, &playthrough);
        if self.json {
            output::json(&summary)?;
        } else {
            output::diagnostics(&summary.diagnostics);
            output::text(summary.in_words())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn drive(&self, playthrough: &mut Playthrough) {
        let frame = Millis::from_seconds(1.0 / f64::from(self.fps));
        let (mut now, mut next_frame) = (Millis::ZERO, frame);
        while playthrough.status() == Status::Playing {
            let stop = self.until.zip(playthrough.music_start()).map(|(until, start)| start + until);
            if stop.is_some_and(|stop| now >= stop) {
                break;
            }
            // No further than the next tick, so that the scene is that of the very end or death.
            now = next_frame.min(playthrough.time() + TICK).min(stop.unwrap_or(next_frame));
            next_frame += if now >= next_frame { frame } else { Millis::ZERO };
            playthrough.advance_to(now);
            playthrough.take_cues().for_each(drop);
        }
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    song: &'a str,
    difficulty: &'a str,
    variation: Option<&'a str>,
    outcome: &'static str,
    notes: PerSide<usize>,
    score: i64,
    misses: u32,
    max_combo: u32,
    accuracy: f64,
    health: f64,
    camera: Camera,
    sprites: Vec<Sprite<'a>>,
    stand_ins: Vec<StandIn<'a>>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Camera {
    x: f32,
    y: f32,
    zoom: f32,
}

#[derive(Serialize)]
struct Sprite<'a> {
    name: &'a str,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    animation: Option<&'a str>,
    frame: usize,
    bounds: [f32; 4],
    alpha: f32,
    visible: bool,
}

#[derive(Serialize)]
struct StandIn<'a> {
    kind: &'a str,
    wanted: &'a str,
    used: &'a str,
}

impl<'a> Summary<'a> {
    fn new(setup: &'a Setup, playthrough: &'a Playthrough) -> Self {
        let scene = playthrough.scene();
        let (score, camera) = (&scene.score, &scene.cameras.game);
        let on_stage =
            scene.sprites.iter().map(|(_, node)| node).filter(|node| node.camera == CameraId::Game);
        let stand_ins = scene.stand_ins.iter().map(|own| StandIn {
            kind: own.kind,
            wanted: &own.wanted,
            used: &own.used,
        });
        Self {
            song: &setup.id,
            difficulty: &setup.difficulty,
            variation: setup.variation.as_deref(),
            outcome: match playthrough.status() {
                Status::Cleared => "cleared",
                Status::Dead => "died",
                Status::Playing | Status::Left => "stopped",
            },
            notes: setup.song.chart.note_counts(),
            score: score.whole_points(),
            misses: score.misses,
            max_combo: score.max_combo,
            accuracy: score.accuracy().unwrap_or(1.0),
            health: score.health,
            camera: Camera { x: camera.center.x, y: camera.center.y, zoom: camera.zoom },
            sprites: on_stage.map(Sprite::from).collect(),
            stand_ins: stand_ins.collect(),
            diagnostics: setup.assets.report().diagnostics(),
        }
    }

    fn in_words(&self) -> String {
        let Self { outcome, score, misses, max_combo, .. } = self;
        let (song, difficulty, accuracy) = (Plain(self.song), Plain(self.difficulty), self.accuracy * 100.0);
        format!(
            "{song} ({difficulty}): {outcome}\n\
             notes {} and {} for the opponent, score {score}, misses {misses}, best combo {max_combo}, accuracy {accuracy:.2}%",
            self.notes.player, self.notes.opponent
        )
    }
}

impl<'a> From<&'a Node> for Sprite<'a> {
    fn from(node: &'a Node) -> Self {
        let (sprite, character) = (node.sprite(), node.character());
        let bounds = sprite.bounds();
        Self {
            name: node.name(),
            kind: if character.is_some_and(|character| character.role.is_some()) {
                "character"
            } else {
                "prop"
            },
            id: character.map(|character| character.id.as_str()),
            animation: sprite.animation(),
            frame: sprite.frame_index(),
            bounds: [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y],
            alpha: sprite.alpha,
            visible: sprite.visible,
        }
    }
}
