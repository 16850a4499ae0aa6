//! The song's settings, difficulties and variations.

use egui::{TextEdit, Ui};

use crate::editors::chart::inputs;
use crate::editors::chart::state::State;
use crate::editors::widgets::halves;

#[derive(Default)]
pub(super) struct SongPanel {
    /// The name of a new difficulty or variation.
    name: String,
}

impl SongPanel {
    pub(super) fn show(&mut self, ui: &mut Ui, state: &mut State) {
        halves(ui, |ui, half| {
            if half == 0 {
                return inputs::settings(ui, "settings", &state.chart.settings(), state);
            }
            ui.strong("Another difficulty or variation");
            ui.weak("It starts with this one's settings and events. Copy notes here, and paste them there.");
            ui.add(TextEdit::singleline(&mut self.name).hint_text("its name").desired_width(160.0));
            let added = ui.horizontal(|ui| {
                let difficulty =
                    ui.button("Add a difficulty").clicked().then(|| state.chart.add_difficulty(&self.name));
                let variation =
                    ui.button("Add a variation").clicked().then(|| state.chart.add_variation(&self.name));
                difficulty.or(variation)
            });
            match added.inner {
                Some(Ok(())) => (self.name, state.message, state.selection) = Default::default(),
                Some(Err(fault)) => state.message = fault.message,
                None => {}
            }
            if state.chart.can_add_strumlines() {
                ui.separator();
                if ui.button("Add a strumline").clicked() {
                    state.chart.add_strumline();
                }
                if ui.button("Remove the last strumline, with its notes").clicked() {
                    state.chart.remove_last_strumline();
                }
            }
        });
    }
}
