//! Cutting a song into sections, which carry its tempo and turn its camera.

use crate::dialect::write::SongVariant;
use crate::model::{Chart, Role, Tempo};
use crate::time::Millis;

/// However fast a song is, it gets no more sections. The last takes the notes that are left.
const MOST_SECTIONS: usize = 50_000;
/// Charts round their times, so a length that is this near to whole steps is whole.
const SLACK: Millis = Millis(1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Section {
    pub(super) time: Millis,
    /// The engine rounds a section to whole steps.
    pub(super) steps: i64,
    pub(super) bpm: f64,
    /// The player or the opponent: whom the camera turns to.
    pub(super) singer: Role,
    /// It turns to the girlfriend instead, who then sings that side's notes.
    pub(super) girlfriend: bool,
}

impl Section {
    fn new(time: Millis, steps: f64, step_length: Millis) -> Self {
        let bpm = Tempo { step_length, ..Tempo::from_bpm(1.0) }.bpm();
        Self { time, steps: steps as i64, bpm, singer: Role::Opponent, girlfriend: false }
    }
}

/// The chart's own sections, or else one for each measure. There is at least one.
pub(super) fn cut(variant: &SongVariant) -> Vec<Section> {
    let chart = &variant.song.chart;
    if chart.sections.is_empty() { measures(chart, variant.end()) } else { own(chart) }
}

fn own(chart: &Chart) -> Vec<Section> {
    let ends = chart.sections.iter().skip(1).map(|next| Some(next.time)).chain([None]);
    let section = |(own, end): (&crate::model::Section, Option<Millis>)| {
        let tempo = chart.tempo.at(own.time);
        let steps = end.map_or(tempo.steps_per_measure().0, |end| (end - own.time) / tempo.step_length);
        Section {
            singer: own.singer,
            girlfriend: own.focus == Role::Girlfriend,
            ..Section::new(own.time, steps.round(), tempo.step_length)
        }
    };
    chart.sections.iter().zip(ends).map(section).collect()
}

/// A tempo can only change where a section starts. Where it changes between two steps, the
/// section before is played a little faster or slower, so that the change keeps its time.
fn measures(chart: &Chart, end: Millis) -> Vec<Section> {
    let tempos = chart.tempo.tempos();
    let mut sections = Vec::new();
    let mut time = Millis::ZERO;
    for (place, tempo) in tempos.iter().enumerate() {
        let next = tempos.get(place + 1).map(|next| next.time);
        let (measure, step) = (tempo.steps_per_measure().0.round(), tempo.step_length);
        while sections.len() < MOST_SECTIONS && next.map_or(time <= end, |next| next - time > SLACK) {
            let left = next.map_or(f64::INFINITY, |next| (next - time) / step);
            let steps = left.round().clamp(1.0, measure);
            let is_off = left.round() <= measure && (step * (left - steps)).abs() > SLACK;
            let step = if is_off { step * (left / steps) } else { step };
            sections.push(Section::new(time, steps, step));
            time += step * steps;
        }
    }
    sections
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::TempoMap;
    use crate::time::Beats;

    #[test]
    fn a_measure_of_six_eighths_is_a_section_of_twelve_steps() {
        let tempo = Tempo { measure: Beats(6.0), steps_per_beat: 2, ..Tempo::from_bpm(150.0) };
        let chart = Chart { tempo: TempoMap::new(tempo), ..Chart::default() };
        let sections = measures(&chart, Millis(2000.0));
        let cuts: Vec<_> = sections.iter().map(|section| (section.time.0, section.steps)).collect();
        assert_eq!(cuts, [(0.0, 12), (1200.0, 12)]);
    }
}
