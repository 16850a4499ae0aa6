//! Codename's swell on the beat, which multiplies the cameras' zooms.

use funkin_core::model::{TimeUnit, ZoomPulse};
use funkin_core::time::Millis;
use funkin_stage::Scene;

/// No regular pulse is added to so many.
const CEILING: f32 = 9.0;

#[derive(Default)]
pub(super) struct Pulse {
    /// The start of the interval in which the last one came.
    last: f64,
}

impl Pulse {
    /// Adds a pulse if a new interval has begun, and leaves the share `left` of all that there are.
    pub(super) fn update(&mut self, scene: &mut Scene, left: f32) {
        let Some(rule) = scene.director.pulse else { return };
        let start = interval_start(scene, rule);
        let level = &mut scene.director.pulse_level;
        if std::mem::replace(&mut self.last, start) != start && scene.options.bopping && *level < CEILING {
            *level += rule.strength;
        }
        *level *= left;
        scene.cameras.game.zoom_multiplier = 1.0 + *level * scene.director.pulse_zooms[0];
        scene.cameras.hud.zoom_multiplier = 1.0 + *level * scene.director.pulse_zooms[1];
    }
}

fn interval_start(scene: &Scene, rule: ZoomPulse) -> f64 {
    /// Absorbs rounding, so that a time exactly on a beat counts as on it.
    const ROUNDING: Millis = Millis(1e-6);
    let (tempo, now) = (&scene.song.chart.tempo, scene.conductor.time() + ROUNDING);
    let count = match rule.unit {
        TimeUnit::Step => tempo.steps_at(now).0,
        TimeUnit::Beat => tempo.beats_at(now).0,
        TimeUnit::Measure => tempo.measures_at(now),
    } - rule.offset;
    if rule.interval > 0.0 { (count / rule.interval).floor() * rule.interval } else { count }
}
