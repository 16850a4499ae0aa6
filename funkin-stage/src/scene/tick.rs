//! What time does to a scene by itself.

use funkin_character::Performer;
use funkin_core::SpriteId;
use funkin_core::model::{Side, Variable};
use funkin_core::play::{Conductor, NoteField, Score};
use funkin_core::time::{Millis, STEPS_PER_BEAT, TICK};

use super::{Body, Cue, Node, Property, Requests, Scene};
use crate::CameraId;

impl Scene {
    /// The speed that a plugin has given the song.
    pub fn playback_rate(&self) -> f64 {
        self.requests.playback_rate.unwrap_or(1.0)
    }

    /// Has the song, and so its ticks, go at a speed from a half to double. As in Psych, notes
    /// scroll, and tweens and timers run, as fast as they did.
    pub fn set_playback_rate(&mut self, rate: f64) {
        let rate = rate.clamp(0.5, 2.0);
        self.notes.scroll_multiplier *= (self.playback_rate() / rate) as f32;
        self.requests.playback_rate = Some(rate);
    }

    /// The song's length, as the time bar has it.
    pub fn shown_length(&self) -> Millis {
        self.hud.song_length.unwrap_or(self.end)
    }

    /// The game time that a tick takes.
    pub fn tick_length(&self) -> Millis {
        TICK * self.playback_rate().recip()
    }

    /// Takes the song back to before its countdown, with these notes. Sprites, cameras and scripts stay.
    pub fn rewind(&mut self, notes: NoteField) {
        self.conductor = Conductor::new(self.song.chart.clone());
        (self.notes, self.score, self.requests) = (notes, Score::default(), Requests::default());
        for side in Side::ALL {
            self.cancel_tween(Property::ScrollSpeed(side));
        }
        self.cutscenes.waiting.clear();
        self.cutscenes.played.clear();
        self.controls.release_all();
        self.cues.retain(|cue| matches!(cue, Cue::Preload(_)));
        self.videos.restart_sounds();
    }

    /// Starts a tick: notes where everything stands, and moves sprites, tweens and timers on.
    pub fn begin_tick(&mut self) {
        self.time += self.tick_length();
        for camera in self.cameras.iter_mut() {
            camera.begin_tick();
        }
        self.sprites.begin_tick();
        let step = self.conductor.tempo().step_length;
        self.for_each_active(|scene, id| {
            if scene.requests.freeze && !scene.cameras_of(id).contains(&CameraId::OTHER) {
                return;
            }
            match scene.sprites.moving(id) {
                Some(node) if node.signals_animation || node.character().is_some() => {
                    scene.actor(id).update(TICK, step)
                }
                Some(node) => node.update(TICK),
                None => {}
            }
        });
        self.advance_videos();
        self.run_timers();
        self.run_tweens(false);
    }

    /// Ends a tick: moves the late tweens and the cameras' effects on.
    pub fn end_tick(&mut self) {
        self.controls.end_tick();
        self.run_tweens(true);
        self.cue_videos();
        for camera in self.cameras.iter_mut() {
            camera.update(TICK, &mut self.random, self.options.shaking);
        }
    }

    /// Has everything dance that is due to on a step, counted at four to the beat.
    pub fn step_hit(&mut self, step: i64) {
        let score = &self.score;
        let (health, combo, misses, accuracy) = (score.health, score.combo, score.misses, score.accuracy());
        let value = |variable| match variable {
            Variable::Beat => step.div_euclid(STEPS_PER_BEAT) as f64,
            Variable::Step => step as f64,
            Variable::Health => health,
            Variable::Combo => combo.into(),
            Variable::Misses => misses.into(),
            Variable::Accuracy => accuracy.unwrap_or(0.0) * 100.0,
            _ => f64::NAN,
        };
        self.for_each_active(|scene, id| match scene.sprites.moving(id).map(|node| &mut node.body) {
            Some(Body::Prop(bopper)) if bopper.dance_every.0 <= 0.0 => {}
            Some(Body::Prop(_) | Body::Character(_)) => scene.actor(id).step_hit(step, &value),
            // No engine's icons bop in the countdown.
            Some(Body::Icon(icon)) if step >= 0 && step % STEPS_PER_BEAT == 0 => icon.bop(),
            Some(Body::Icon(_) | Body::Label(_) | Body::Group(_)) | None => {}
        });
    }

    /// Visits the sprites that were active and not resting at the start, though a visit may add, move and remove any.
    fn for_each_active(&mut self, visit: impl FnMut(&mut Self, SpriteId)) {
        self.for_each_awake(|node| node.active, visit);
    }

    /// The same for those that pass another test.
    pub(crate) fn for_each_awake(
        &mut self,
        passes: impl Fn(&Node) -> bool,
        mut visit: impl FnMut(&mut Self, SpriteId),
    ) {
        let mut ids = std::mem::take(&mut self.walked);
        ids.extend(self.sprites.descend_awake(passes).filter_map(|(id, node)| node.and(Some(id))));
        for id in ids.drain(..) {
            visit(self, id);
        }
        self.walked = ids;
    }
}
