//! From milliseconds to steps and back.

use serde::Serialize;

use crate::time::{Beats, Millis, STEPS_PER_BEAT, Steps};

/// A stretch of one tempo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tempo {
    /// When it starts.
    pub time: Millis,
    /// How many steps lie before it.
    pub steps: Steps,
    /// The length of a step.
    pub step_length: Millis,
    /// The length of a measure.
    pub measure: Beats,
}

impl Tempo {
    /// Every step is announced, so a tempo must not bring more of them than a tick can handle.
    pub const BPM_RANGE: std::ops::RangeInclusive<f64> = 1.0..=100_000.0;

    /// So many beats a minute, in measures of four.
    pub fn from_bpm(bpm: f64) -> Self {
        let bpm = bpm.max(*Self::BPM_RANGE.start()).min(*Self::BPM_RANGE.end());
        let step_length = Millis(60_000.0 / bpm / STEPS_PER_BEAT as f64);
        Self { time: Millis::ZERO, steps: Steps(0.0), step_length, measure: Beats(4.0) }
    }

    /// Its beats a minute.
    pub fn bpm(&self) -> f64 {
        60_000.0 / self.beat_length().0
    }

    /// The length of a beat.
    pub fn beat_length(&self) -> Millis {
        self.step_length * STEPS_PER_BEAT as f64
    }

    fn steps_at(&self, time: Millis) -> Steps {
        Steps(self.steps.0 + (time - self.time) / self.step_length)
    }
}

/// A song's tempos. The first also reaches back through the countdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TempoMap(Vec<Tempo>);

impl Default for TempoMap {
    fn default() -> Self {
        Self::new(Tempo::from_bpm(100.0))
    }
}

impl TempoMap {
    /// One tempo throughout.
    pub fn new(first: Tempo) -> Self {
        Self(vec![Tempo { time: Millis::ZERO, steps: Steps(0.0), ..first }])
    }

    /// Changes the tempo from `time` on, which counts as no earlier than the last change.
    pub fn change(&mut self, time: Millis, tempo: Tempo) {
        let time = self.0.last().map_or(time, |last| time.max(last.time));
        let steps = self.steps_at(time);
        self.0.pop_if(|last| last.time == time);
        self.0.push(Tempo { time, steps, ..tempo });
    }

    /// Every tempo in order, of which there is at least one.
    pub fn tempos(&self) -> &[Tempo] {
        &self.0
    }

    /// The tempo at a time.
    pub fn at(&self, time: Millis) -> &Tempo {
        &self.0[self.0.partition_point(|tempo| tempo.time <= time).saturating_sub(1)]
    }

    /// How many steps lie before a time.
    pub fn steps_at(&self, time: Millis) -> Steps {
        self.at(time).steps_at(time)
    }

    /// The time after so many steps.
    pub fn time_at(&self, steps: Steps) -> Millis {
        let tempo = &self.0[self.0.partition_point(|tempo| tempo.steps <= steps).saturating_sub(1)];
        tempo.time + tempo.step_length * (steps.0 - tempo.steps.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn steps_and_times_are_inverses(
            changes in prop::collection::vec((0.0..1e5, 0.0..500.0), 0..6),
            time in -5e3..2e5,
        ) {
            let mut map = TempoMap::default();
            for (at, bpm) in changes {
                map.change(Millis(at), Tempo::from_bpm(bpm));
            }
            prop_assert!((map.time_at(map.steps_at(Millis(time))).0 - time).abs() < 1e-6);
        }
    }
}
