//! The girlfriend's stand-in on the speakers, who shoots to a chart of his own.

use std::collections::VecDeque;

use funkin_character::{Performer, Play};
use funkin_core::Plugin;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::{self, Content};
use funkin_core::model::{Direction, Note, Role};

use super::runners::Runners;
use crate::Scene;
use crate::shipped::shared::SceneProps;

/// The ids of those who shoot end in this.
const GUNNER: &str = "-speaker";
const CHART: &str = "picospeaker";
/// A shot that is over goes back this many frames, again and again.
const RECOIL: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Gunner {
    is_shooting: bool,
    shots: VecDeque<Note>,
    runners: Runners,
}

/// His chart is a file beside the song's, or a difficulty in the chart that goes with its metadata.
fn read_shots(scene: &Scene) -> Option<Vec<Note>> {
    let header = scene.song.instrumental.sound.location.file.as_deref()?;
    let (folder, _) = header.rsplit_once('/')?;
    let places =
        [(format!("{folder}/{CHART}.json"), "normal"), (header.replace("-metadata", "-chart"), CHART)];
    places.into_iter().find_map(|(path, difficulty)| {
        // The song's own faults have been said.
        let text = scene.assets.view().file(&path)?.text().ok()?;
        match scene.assets.report().ok(dialect::read(&text, &Report::default()))? {
            (_, Content::Chart(mut charts)) => Some(charts.remove(difficulty)?.notes),
            _ => None,
        }
    })
}

impl Plugin<Scene> for Gunner {
    fn create_post(&mut self, scene: &mut Scene) {
        scene.expect_any_animation();
        if !scene.character(Role::Girlfriend).is_some_and(|girlfriend| girlfriend.id.ends_with(GUNNER)) {
            return;
        }
        let shots = read_shots(scene).unwrap_or_default();
        if !scene.options.low_quality && !shots.is_empty() {
            self.runners = Runners::new(scene, &shots);
        }
        self.shots = shots.into();
        if !scene.can_play(Role::Girlfriend, "idle") {
            self.shoot(scene, 1);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let now = scene.conductor.time();
        while let Some(shot) = self.shots.pop_front_if(|shot| shot.time < now) {
            let poses = if shot.lane.direction == Direction::Right { 3..=4 } else { 1..=2 };
            let pose = scene.random.whole(poses);
            self.shoot(scene, pose);
        }
        if let Some(gunner) = scene.character_mut(Role::Girlfriend).map(|gunner| gunner.sprite_mut())
            && self.is_shooting
            && gunner.is_finished()
            && let Some(shot) = gunner.animation().map(str::to_owned)
        {
            gunner.play(&shot, Play::new(true, false, gunner.frame_index().saturating_sub(RECOIL)));
        }
        self.runners.update(scene);
    }
}

impl Gunner {
    fn shoot(&mut self, scene: &mut Scene, pose: i32) {
        self.is_shooting = scene.actor_in(Role::Girlfriend).play(&format!("shoot{pose}"), Play::RESTART);
        if let Some(gunner) = scene.character_mut(Role::Girlfriend) {
            gunner.bopper.should_bop = !self.is_shooting;
        }
    }
}
