//! The tempo and the time signature, and finding them from the music.

use egui::{Button, DragValue, Ui};
use funkin_core::time::Millis;
use funkin_tools::audio::{Pulse, find_pulse};
use funkin_tools::chart::{Keep, TempoMark};

use crate::editors::chart::state::State;
use crate::editors::widgets::halves;
use crate::job::Job;

#[derive(Default)]
pub(super) struct TempoPanel {
    keep: Keep,
    search: Option<Job<Option<Pulse>>>,
    found: Option<Pulse>,
}

/// Shows a mark's numbers, and tells whether one has changed.
fn numbers(ui: &mut Ui, mark: &mut TempoMark) -> bool {
    let drag = |number, most: f64| {
        DragValue::new(number).range(1.0..=most).clamp_existing_to_range(false).update_while_editing(false)
    };
    let bpm = ui.add(drag(&mut mark.bpm, 9999.0).max_decimals(3).speed(0.1).suffix(" BPM")).changed();
    let upper = ui
        .add(
            drag(&mut mark.numerator, 64.0)
                .max_decimals(2)
                .custom_formatter(|number, _| number.to_string())
                .speed(0.05),
        )
        .changed();
    ui.label("/");
    let lower = ui.add(drag(&mut mark.denominator, 32.0).max_decimals(0).speed(0.05)).changed();
    if upper || lower {
        (mark.numerator, mark.denominator) = (mark.numerator.round(), mark.denominator.round());
    }
    bpm || upper || lower
}

impl TempoPanel {
    pub(super) fn poll(&mut self, state: &mut State) {
        if let Some(found) = self.search.as_ref().and_then(Job::poll) {
            (self.search, self.found) = (None, found);
            if found.is_none() {
                state.message = "No steady beat was found.".to_owned();
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, state: &mut State) {
        ui.horizontal(|ui| {
            ui.label("When the tempo changes, notes keep");
            ui.radio_value(&mut self.keep, Keep::Times, "their time in the music");
            ui.radio_value(&mut self.keep, Keep::Beats, "their beats");
        });
        ui.separator();
        halves(ui, |ui, half| if half == 0 { self.marks(ui, state) } else { self.detection(ui, state) });
    }

    fn marks(&self, ui: &mut Ui, state: &mut State) {
        for (place, mut mark) in state.tempo_marks.clone().into_iter().enumerate() {
            ui.horizontal(|ui| {
                if ui.link(format!("{:8.3} s", mark.time.seconds())).clicked() {
                    state.transport.seek(mark.time);
                }
                if numbers(ui, &mut mark) {
                    state.chart.set_tempo(mark, self.keep);
                }
                if place > 0 && ui.button("Remove").clicked() {
                    state.chart.remove_tempo(mark.time, self.keep);
                }
            });
        }
        let cursor = state.cursor();
        let Some(&before) = state.tempo_marks.iter().rfind(|mark| mark.time <= cursor) else { return };
        if ui
            .add_enabled(cursor - before.time > Millis(1.0), Button::new("Change the tempo at the cursor"))
            .clicked()
        {
            // A change to the same tempo would be none in Psych's sections.
            state.chart.set_tempo(TempoMark { time: cursor, bpm: before.bpm + 1.0, ..before }, self.keep);
        }
    }

    fn detection(&mut self, ui: &mut Ui, state: &mut State) {
        let music = state
            .transport
            .stems()
            .iter()
            .find(|stem| stem.voice.is_none())
            .and_then(|stem| stem.recording());
        let button = ui.add_enabled(
            music.is_some() && self.search.is_none(),
            Button::new("Find the tempo in the music"),
        );
        if button.clicked()
            && let Some(music) = music.cloned()
        {
            self.search = Some(Job::start(move || find_pulse(&music)));
        }
        if self.search.is_some() {
            ui.spinner();
        }
        let Some((pulse, &first)) = self.found.as_mut().zip(state.tempo_marks.first()) else { return };
        ui.label(format!("{} BPM, with a beat at {} ms", pulse.bpm, pulse.first_beat.0));
        ui.horizontal(|ui| {
            for (label, factor) in [("Half", 0.5), ("Twice", 2.0)] {
                if ui.button(label).clicked() {
                    pulse.bpm *= factor;
                }
            }
            if ui.button("Use the tempo").clicked() {
                state.chart.set_tempo(TempoMark { bpm: pulse.bpm, ..first }, self.keep);
            }
            if let Some(offset) = state.chart.offset_setting()
                && ui.button("Start on that beat").on_hover_text("Sets the music's offset").clicked()
            {
                state.chart.set(&offset, &funkin_tools::document::tidy(-pulse.first_beat.0));
            }
        });
    }
}
