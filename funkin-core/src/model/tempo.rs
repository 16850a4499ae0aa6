//! From milliseconds to steps, beats and measures, and back.

use serde::Serialize;

use crate::time::{Beats, Millis, STEPS_PER_BEAT, Steps};

/// A step at one beat a minute. Tempos count quarter notes, however many steps a beat has.
const SLOWEST_STEP: Millis = Millis(60_000.0 / STEPS_PER_BEAT as f64);
/// A count that lies this near to a whole number is that number.
const ROUNDING: f64 = 2e-5;
/// Once a map has so many stretches, a ramp is a single one, which still ends at the right time.
const MOST_STRETCHES: usize = 200_000;
/// A ramp that starts after so many steps is a plain change, since an `f64` cannot count on from there exactly.
const LATEST_RAMP: Steps = Steps(1e10);

/// A stretch of one tempo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tempo {
    /// When it starts.
    pub time: Millis,
    /// How many steps lie before it.
    pub steps: Steps,
    /// How many beats lie before it.
    pub beats: Beats,
    /// How many measures lie before it.
    pub measures: f64,
    /// The length of a step.
    pub step_length: Millis,
    /// The steps in a beat, of which there is at least one.
    pub steps_per_beat: u32,
    /// The length of a measure.
    pub measure: Beats,
}

impl Tempo {
    /// Every step is announced, so a tempo must not bring more of them than a tick can handle.
    pub const BPM_RANGE: std::ops::RangeInclusive<f64> = 1.0..=100_000.0;

    /// So many beats a minute, in measures of four.
    pub fn from_bpm(bpm: f64) -> Self {
        let bpm = bpm.max(*Self::BPM_RANGE.start()).min(*Self::BPM_RANGE.end());
        Self {
            time: Millis::ZERO,
            steps: Steps(0.0),
            beats: Beats(0.0),
            measures: 0.0,
            step_length: Millis(SLOWEST_STEP.0 / bpm),
            steps_per_beat: STEPS_PER_BEAT as u32,
            measure: Beats(4.0),
        }
    }

    /// The same time signature at another tempo.
    pub fn with_bpm(self, bpm: f64) -> Self {
        Self { step_length: Self::from_bpm(bpm).step_length, ..self }
    }

    /// Its beats a minute, where a beat has the usual four steps.
    pub fn bpm(&self) -> f64 {
        SLOWEST_STEP / self.step_length
    }

    /// The length of a beat.
    pub fn beat_length(&self) -> Millis {
        self.step_length * f64::from(self.steps_per_beat)
    }

    /// The steps in a measure.
    pub fn steps_per_measure(&self) -> Steps {
        Steps((self.measure.0 * f64::from(self.steps_per_beat)).max(1.0))
    }

    fn steps_at(&self, time: Millis) -> Steps {
        Steps(self.steps.0 + (time - self.time) / self.step_length)
    }

    fn beats_at(&self, steps: Steps) -> Beats {
        Beats(self.beats.0 + (steps.0 - self.steps.0) / f64::from(self.steps_per_beat))
    }

    fn measures_at(&self, steps: Steps) -> f64 {
        self.measures + (steps.0 - self.steps.0) / self.steps_per_measure().0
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
        Self(vec![Tempo { time: Millis::ZERO, steps: Steps(0.0), beats: Beats(0.0), measures: 0.0, ..first }])
    }

    /// Changes the tempo from `time` on, which counts as no earlier than the last change.
    pub fn change(&mut self, time: Millis, tempo: Tempo) {
        let last = *self.last();
        let time = time.max(last.time);
        let steps = last.steps_at(time);
        let (beats, measures) = (last.beats_at(steps), last.measures_at(steps));
        self.0.pop_if(|last| last.time == time);
        self.0.push(Tempo { time, steps, beats, measures, ..tempo });
    }

    /// Changes the time signature. A step, a beat and a measure start at `time`, and cut short
    /// those that are under way.
    pub fn change_signature(&mut self, time: Millis, measure: Beats, steps_per_beat: u32) {
        self.change(time, Tempo { measure, steps_per_beat: steps_per_beat.max(1), ..*self.last() });
        if let Some(tempo) = self.0.last_mut() {
            for count in [&mut tempo.steps.0, &mut tempo.beats.0, &mut tempo.measures] {
                *count = (*count - ROUNDING).ceil().max(0.0);
            }
        }
    }

    /// Takes the tempo to `bpm` over some steps from `time` on, by the same amount in each step.
    ///
    /// The ramp is kept as one stretch for each of its steps, so every step falls at its exact time.
    pub fn ramp(&mut self, time: Millis, bpm: f64, length: Steps) {
        self.change(time, *self.last());
        let (start, end) = (*self.last(), self.last().with_bpm(bpm));
        let slope = (end.bpm() - start.bpm()) / length.0;
        if length.0 <= ROUNDING || slope.abs() < f64::EPSILON || start.steps > LATEST_RAMP {
            return self.change(time, end);
        }
        // A step lasts `SLOWEST_STEP / (start + slope * steps)`, and this is the integral of that.
        let time_after =
            |steps: f64| start.time + SLOWEST_STEP * ((slope * steps / start.bpm()).ln_1p() / slope);
        let mut done = 0.0;
        while done < length.0 {
            let whole_step = (start.steps.0 + done + ROUNDING).floor() + 1.0 - start.steps.0;
            let is_last = whole_step > length.0 - ROUNDING || self.0.len() >= MOST_STRETCHES;
            let next = if is_last { length.0 } else { whole_step };
            let step_length = (time_after(next) - time_after(done)) * (1.0 / (next - done));
            self.change(time_after(done), Tempo { step_length, ..start });
            done = next;
        }
        self.change(time_after(length.0), end);
    }

    /// Every tempo in order, of which there is at least one.
    pub fn tempos(&self) -> &[Tempo] {
        &self.0
    }

    /// The tempo with which the song ends.
    pub fn last(&self) -> &Tempo {
        &self.0[self.0.len() - 1]
    }

    /// The tempo at a time.
    pub fn at(&self, time: Millis) -> &Tempo {
        self.last_where(|tempo| tempo.time <= time)
    }

    fn last_where(&self, has_begun: impl Fn(&Tempo) -> bool) -> &Tempo {
        &self.0[self.0.partition_point(has_begun).saturating_sub(1)]
    }

    /// How many steps lie before a time.
    pub fn steps_at(&self, time: Millis) -> Steps {
        self.at(time).steps_at(time)
    }

    /// How many beats lie before a time.
    pub fn beats_at(&self, time: Millis) -> Beats {
        self.at(time).beats_at(self.steps_at(time))
    }

    /// How many measures lie before a time.
    pub fn measures_at(&self, time: Millis) -> f64 {
        self.at(time).measures_at(self.steps_at(time))
    }

    /// How many beats lie before so many steps.
    pub fn beats_after(&self, steps: Steps) -> Beats {
        self.last_where(|tempo| tempo.steps <= steps).beats_at(steps)
    }

    /// The time after so many steps.
    pub fn time_at(&self, steps: Steps) -> Millis {
        let tempo = self.last_where(|tempo| tempo.steps <= steps);
        tempo.time + tempo.step_length * (steps.0 - tempo.steps.0)
    }

    /// The time after so many beats.
    pub fn time_at_beat(&self, beats: Beats) -> Millis {
        let tempo = self.last_where(|tempo| tempo.beats <= beats);
        tempo.time + tempo.beat_length() * (beats.0 - tempo.beats.0)
    }

    /// The time after so many measures.
    pub fn time_at_measure(&self, measures: f64) -> Millis {
        let tempo = self.last_where(|tempo| tempo.measures <= measures);
        tempo.time + tempo.step_length * ((measures - tempo.measures) * tempo.steps_per_measure().0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_ramp_lasts_as_long_as_in_codename() {
        let mut map = TempoMap::new(Tempo::from_bpm(120.0));
        map.ramp(Millis(2000.0), 240.0, Steps(16.0));
        // `steps / (to - from) * ln(to / from) * 15000`, to the ramp's middle and to its end.
        let (middle, end) = (2000.0 + 2000.0 * 1.5_f64.ln(), 2000.0 + 2000.0 * 2_f64.ln());
        for (steps, time) in [(16.0, 2000.0), (24.0, middle), (32.0, end), (36.0, end + 250.0)] {
            assert!((map.time_at(Steps(steps)).0 - time).abs() < 1e-6, "step {steps}");
        }
        assert_eq!(map.last().bpm(), 240.0);
    }

    #[test]
    fn a_ramp_far_beyond_any_song_is_a_plain_change() {
        let mut map = TempoMap::new(Tempo::from_bpm(120.0));
        map.ramp(Millis(1e20), 240.0, Steps(4.0));
        assert_eq!(map.tempos().iter().map(Tempo::bpm).collect::<Vec<_>>(), [120.0, 240.0]);
    }

    #[test]
    fn a_time_signature_starts_a_step_a_beat_and_a_measure() {
        let mut map = TempoMap::new(Tempo::from_bpm(150.0));
        map.change_signature(Millis(550.0), Beats(7.0), 2);
        let counts = |time| (map.steps_at(time).0, map.beats_at(time).0, map.measures_at(time));
        assert_eq!(counts(Millis(550.0)), (6.0, 2.0, 1.0));
        assert_eq!(counts(Millis(1950.0)), (20.0, 9.0, 2.0));
        assert_eq!([map.time_at_beat(Beats(3.0)), map.time_at_measure(2.0)], [Millis(750.0), Millis(1950.0)]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn counts_and_times_are_inverses(
            changes in prop::collection::vec((0.0..1e5, 0.0..500.0, prop::option::of(0.0..40.0)), 0..6),
            time in -5e3..2e5,
        ) {
            let mut map = TempoMap::default();
            for (at, bpm, ramp) in changes {
                match ramp {
                    Some(steps) => map.ramp(Millis(at), bpm, Steps(steps)),
                    None => map.change(Millis(at), Tempo::from_bpm(bpm)),
                }
            }
            let now = Millis(time);
            prop_assert!((map.time_at(map.steps_at(now)).0 - time).abs() < 1e-6);
            prop_assert!((map.time_at_beat(map.beats_at(now)).0 - time).abs() < 1e-6);
            prop_assert!((map.time_at_measure(map.measures_at(now)).0 - time).abs() < 1e-6);
        }
    }
}
