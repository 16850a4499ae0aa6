//! The selected notes and events, and the section at the cursor.

use egui::{Button, Ui};
use funkin_core::time::Millis;
use funkin_tools::chart::{Event, Note, Selection, Setting};

use crate::editors::chart::inputs;
use crate::editors::chart::state::State;
use crate::editors::widgets::{choose, halves, typed_text};

/// What is shown of the selection, which is looked up only when that or the chart changes.
#[derive(Default)]
pub(super) struct SelectionPanel {
    of: Option<(u64, Selection)>,
    note: Option<Note>,
    note_count: usize,
    event: Option<Event>,
    /// The revision and the step that `section` is of.
    section_of: Option<(u64, usize)>,
    section: Option<Vec<Setting>>,
}

impl SelectionPanel {
    fn follow(&mut self, state: &State) {
        let (chart, selection) = (&state.chart, &state.selection);
        if self.of.as_ref().is_none_or(|(revision, own)| *revision != chart.revision() || own != selection) {
            self.of = Some((chart.revision(), selection.clone()));
            self.note = chart.selected_notes(selection).next().cloned();
            self.note_count = chart.selected_notes(selection).count();
            self.event = chart.selected_events(selection).next().cloned();
        }
        let step = chart.tempo().steps_at(state.cursor()).0.round() as usize;
        if self.section_of.replace((chart.revision(), step)) != Some((chart.revision(), step)) {
            self.section = chart.section_settings(state.cursor());
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, state: &mut State) {
        self.follow(state);
        ui.horizontal_wrapped(|ui| buttons(ui, state));
        ui.separator();
        halves(ui, |ui, half| if half == 0 { self.selected(ui, state) } else { self.section(ui, state) });
    }

    fn selected(&self, ui: &mut Ui, state: &mut State) {
        if self.note.is_none() && self.event.is_none() {
            ui.weak("Click in the grid to place a note, and drag on to hold it. The right button erases. Keys has the rest.");
        }
        if let Some(note) = &self.note {
            notes(ui, state, note, self.note_count);
        }
        if let Some(own) = &self.event {
            event(ui, state, own);
        }
    }

    fn section(&self, ui: &mut Ui, state: &mut State) {
        let Some(section) = &self.section else { return };
        ui.strong("The section at the cursor");
        inputs::settings(ui, "section", section, state);
        if section.is_empty() && ui.button("Add sections up to here").clicked() {
            let cursor = state.cursor();
            state.chart.add_sections(cursor);
        }
    }
}

fn buttons(ui: &mut Ui, state: &mut State) {
    let has_selection = !state.selection.is_empty();
    let button = |ui: &mut Ui, is_enabled, label, key| {
        ui.add_enabled(is_enabled, Button::new(label)).on_hover_text(key).clicked()
    };
    if button(ui, true, "Select the measure", "A") {
        state.select_measure();
    }
    if button(ui, has_selection, "Copy", "Ctrl+C") {
        state.copy(ui.ctx());
    }
    if button(ui, !state.clip.is_empty(), "Paste", "Ctrl+V") {
        state.paste();
    }
    if button(ui, has_selection, "Mirror", "M") {
        state.chart.mirror(&state.selection);
    }
    if button(ui, has_selection, "Swap sides", "F") {
        state.swap_sides();
    }
    if button(ui, has_selection, "Snap to the grid", "Moves each note to its nearest line") {
        let lines: hashbrown::HashMap<_, _> = state
            .chart
            .selected_notes(&state.selection)
            .map(|note| (note.id(), state.snapped(note.time)))
            .collect();
        state.chart.edit_notes(&state.selection, |note| {
            note.time = lines.get(&note.id()).copied().unwrap_or(note.time)
        });
    }
    if button(ui, has_selection, "Delete", "Delete") {
        state.delete();
    }
    if button(ui, true, "Next marked note", "×2 is stacked, ! lies in a hold, and ~ is off every grid") {
        let after = state.transport.time() + Millis(1.0);
        let mut marked = state
            .chart
            .marked_notes(after, state.end())
            .filter(|(note, flaw)| flaw.is_some() && note.time > after);
        match marked.next().map(|(note, _)| (note.id(), note.time)) {
            Some((id, time)) => {
                state.selection = Selection::from([id]);
                state.transport.seek(time);
            }
            None => state.message = "No later note is marked.".to_owned(),
        }
    }
}

fn notes(ui: &mut Ui, state: &mut State, first: &Note, count: usize) {
    ui.strong(match count {
        1 => format!("A note at {:.1} ms, held for {:.1} ms", first.time.0, first.length.0),
        _ => format!("{count} notes"),
    });
    ui.horizontal(|ui| {
        ui.label("Type");
        let typed =
            typed_text(ui, "selected kind", first.kind.as_deref().unwrap_or_default(), "plain", |_| true);
        let picked = choose(
            ui,
            "selected kind",
            "",
            ["plain"].into_iter().chain(state.note_kinds.iter().map(String::as_str)),
        );
        if let Some(kind) = picked.map(str::to_owned).or(typed) {
            state.chart.set_kind(&state.selection, (kind != "plain").then_some(&kind));
        }
    });
}

/// The first selected event. A change reaches each selected event of its name.
fn event(ui: &mut Ui, state: &mut State, event: &Event) {
    let kind = state.event_kinds.iter().find(|kind| kind.name == event.name).cloned();
    ui.horizontal(|ui| {
        ui.strong("Event");
        if let Some(name) = typed_text(ui, "event name", &event.name, "", |_| true) {
            state.chart.edit_events(&Selection::from([event.id()]), |own| own.name.clone_from(&name));
        }
        let picked = choose(ui, "event name", "", state.event_kinds.iter().map(|kind| kind.name.as_str()));
        if let Some(kind) = state.event_kinds.iter().find(|kind| picked == Some(&kind.name)) {
            state.chart.edit_events(&Selection::from([event.id()]), |own| {
                (own.name, own.values) = (kind.name.clone(), kind.default_values())
            });
        }
        if ui.button("Add another here").clicked() {
            state.place_event(event.time);
        }
    });
    let Some(kind) = kind else {
        ui.horizontal(|ui| {
            ui.label("Values, as JSON");
            // Psych and Codename need a list.
            let parse = |text: &str| {
                serde_json::from_str::<serde_json::Value>(text)
                    .ok()
                    .filter(|values| values.is_array() || !event.values.is_array())
            };
            let typed =
                typed_text(ui, "event values", &event.values.to_string(), "", |text| parse(text).is_some());
            if let Some(values) = typed.and_then(|text| parse(&text)) {
                state.chart.edit_events(&Selection::from([event.id()]), |own| own.values = values.clone());
            }
        });
        return;
    };
    ui.weak(&kind.description);
    egui::Grid::new("parameters").num_columns(2).show(ui, |ui| {
        for (place, parameter) in kind.parameters.iter().enumerate() {
            ui.label(&parameter.label);
            let id = format!("parameter {place}");
            let changed = ui.horizontal(|ui| {
                inputs::show(ui, &id, parameter.input, kind.value(&event.values, place), state)
            });
            if let Some(value) = changed.inner {
                state.chart.edit_events(&state.selection, |own| {
                    if own.name == kind.name {
                        kind.set_value(&mut own.values, place, value.clone());
                    }
                });
            }
            ui.end_row();
        }
    });
}
