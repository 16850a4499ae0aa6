//! Announces every step, beat and section, however far the time jumps.

use std::sync::Arc;

use crate::model::{Chart, Span, Tempo};
use crate::time::{Beats, Millis, STEPS_PER_BEAT, Steps};

/// A song starts this far before its music.
const LEAD_IN: Beats = Beats(5.0);
/// Absorbs rounding, so that a time exactly on a step counts as on it.
const ROUNDING: Millis = Millis(1e-6);
/// The same for a count of beats.
const COUNT_ROUNDING: f64 = 1e-6;

/// Something that has come due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pulse {
    /// A step. [`Conductor::beat_on`] tells whether it starts a beat.
    Step(i64),
    /// A section, announced after its first step.
    Section(usize),
}

/// A position in a chart.
#[derive(Clone, Debug)]
pub struct Conductor {
    chart: Arc<Chart>,
    time: Millis,
    next_step: i64,
    next_section: usize,
    next_section_time: Millis,
}

impl Conductor {
    /// A conductor at the start of the countdown.
    pub fn new(chart: Arc<Chart>) -> Self {
        let first_step = -LEAD_IN.0 * f64::from(chart.tempo.tempos()[0].steps_per_beat);
        let time = chart.tempo.time_at(Steps(first_step));
        Self {
            chart,
            time,
            next_step: first_step as i64 + 1,
            next_section: 0,
            next_section_time: Millis::ZERO,
        }
    }

    /// The song time.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// Moves on. [`next_pulse`](Self::next_pulse) then gives what was passed.
    pub fn advance_to(&mut self, time: Millis) {
        self.time = self.time.max(time);
    }

    /// The earliest pulse that is due and has not been given.
    pub fn next_pulse(&mut self) -> Option<Pulse> {
        let step_time = self.chart.tempo.time_at(Steps(self.next_step as f64));
        if step_time.min(self.next_section_time) > self.time + ROUNDING {
            return None;
        }
        if step_time <= self.next_section_time + ROUNDING {
            self.next_step += 1;
            return Some(Pulse::Step(self.next_step - 1));
        }
        self.next_section += 1;
        self.next_section_time = match self.chart.sections.get(self.next_section) {
            Some(section) => section.time,
            None if self.chart.sections.is_empty() => {
                self.chart.tempo.time_at_measure(self.next_section as f64)
            }
            None => self.measure_after(self.next_section_time),
        };
        Some(Pulse::Section(self.next_section - 1))
    }

    fn measure_after(&self, time: Millis) -> Millis {
        let tempo = &self.chart.tempo;
        let measure = tempo.at(time + ROUNDING).steps_per_measure().0;
        tempo.time_at(Steps(tempo.steps_at(time).0 + measure))
    }

    /// The last step that was announced.
    pub fn step(&self) -> i64 {
        self.next_step - 1
    }

    /// The beat in which that step lies.
    pub fn beat(&self) -> i64 {
        (self.chart.tempo.beats_after(Steps(self.step() as f64)).0 + COUNT_ROUNDING).floor() as i64
    }

    /// The beat that starts with a step, if one does.
    pub fn beat_on(&self, step: i64) -> Option<i64> {
        let quarter = self.quarter_beat_on(step)?;
        (quarter % STEPS_PER_BEAT == 0).then_some(quarter / STEPS_PER_BEAT)
    }

    /// The quarter of a beat that starts with a step, if one does. Dances are counted in these,
    /// which are the steps themselves wherever a beat has four.
    pub fn quarter_beat_on(&self, step: i64) -> Option<i64> {
        let quarters = Steps::from(self.chart.tempo.beats_after(Steps(step as f64))).0;
        ((quarters - quarters.round()).abs() < COUNT_ROUNDING).then_some(quarters.round() as i64)
    }

    /// The tempo now.
    pub fn tempo(&self) -> &Tempo {
        self.chart.tempo.at(self.time)
    }

    /// How long a span that starts now lasts.
    pub fn length(&self, span: Span) -> Millis {
        match span {
            Span::Millis(time) => time,
            Span::Steps(steps) => self.tempo().step_length * steps.0,
        }
    }
}
