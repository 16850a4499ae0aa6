//! The stems' volumes, the clicks, and drafting notes from a voice.

use egui::{Button, Slider, Ui};
use funkin_core::time::Millis;
use funkin_tools::audio::{Syllable, draft_notes, find_syllables};

use crate::editors::chart::state::State;
use crate::editors::widgets::choose;
use crate::job::Job;

/// The search for a voice's syllables, its offset, and the strumline that its notes are for.
#[derive(Default)]
pub(super) struct SoundPanel(Option<(Job<Vec<Syllable>>, Millis, usize)>);

impl SoundPanel {
    pub(super) fn poll(&mut self, state: &mut State) {
        let Some((syllables, offset, strumline)) =
            self.0.as_ref().and_then(|(job, offset, line)| Some((job.poll()?, *offset, *line)))
        else {
            return;
        };
        self.0 = None;
        state.chart.commit();
        state.selection =
            state.chart.add_notes(draft_notes(&state.chart, &syllables, offset, (strumline, state.snap)));
        state.chart.commit();
        state.message = format!("{} notes are drafted. One undo takes them back.", state.selection.len());
    }

    pub(super) fn show(&mut self, ui: &mut Ui, state: &mut State) {
        let lines = state.chart.strumlines().iter().zip(1..);
        let lines: Vec<_> = lines.map(|(line, number)| format!("{number}: {}", line.label)).collect();
        if state.transport.stems().is_empty() {
            ui.weak("The song has no sound files.");
        }
        egui::Grid::new("stems").show(ui, |ui| {
            for stem in state.transport.stems_mut() {
                ui.label(stem.name());
                ui.checkbox(&mut stem.is_muted, "Mute");
                ui.add(Slider::new(&mut stem.volume, 0.0..=1.0).show_value(false));
                match stem.recording().filter(|_| self.0.is_none()) {
                    Some(recording) => {
                        let picked =
                            choose(ui, stem.name(), "Draft notes for…", lines.iter().map(String::as_str));
                        if let Some(strumline) = lines.iter().position(|line| picked == Some(line)) {
                            let recording = recording.clone();
                            self.0 = Some((
                                Job::start(move || find_syllables(&recording)),
                                stem.offset,
                                strumline,
                            ));
                        }
                    }
                    None => _ = ui.add_enabled(false, Button::new("Listening…")),
                }
                ui.end_row();
            }
        });
        ui.separator();
        let mix = &mut state.transport.mix;
        ui.horizontal(|ui| {
            ui.checkbox(&mut mix.hit_sounds[0], "The opponent's notes click");
            ui.checkbox(&mut mix.hit_sounds[1], "The player's notes click");
            ui.checkbox(&mut mix.metronome, "Metronome");
        });
        ui.weak("A draft puts a note on the grid for each syllable of a voice, further right the higher it is sung.");
    }
}
