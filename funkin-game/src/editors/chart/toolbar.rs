//! The row of controls above the grid.

use egui::{ComboBox, DragValue, Ui};
use funkin_audio::SPEEDS;

use super::state::{SNAPS, State};
use crate::editors::widgets;

pub(super) fn show(ui: &mut Ui, state: &mut State, hides_stage: &mut bool) {
    let play = egui::Button::new(if state.transport.is_playing() { "Pause" } else { "Play" })
        .min_size([48.0, 0.0].into());
    if ui.add(play).on_hover_text("Space").clicked() {
        state.transport.toggle();
    }
    if ui.button("Playtest").on_hover_text("Enter; Escape comes back").clicked() {
        state.playtest = Some(state.cursor());
    }
    let (time, seconds) = (state.transport.time(), state.transport.time().seconds());
    let beat = state.chart.tempo().beats_at(time).0;
    ui.monospace(format!("{:2}:{:06.3}  beat {beat:7.2}", (seconds / 60.0).floor(), seconds % 60.0));
    ui.separator();
    ui.label("Snap");
    ComboBox::from_id_salt("snap")
        .selected_text(format!("1/{}", state.snap))
        .width(56.0)
        .height(400.0)
        .show_ui(ui, |ui| {
            for snap in SNAPS {
                ui.selectable_value(&mut state.snap, snap, format!("1/{snap}"));
            }
        });
    ui.label("Speed");
    ui.add(
        DragValue::new(&mut state.transport.mix.speed)
            .range(SPEEDS)
            .speed(0.01)
            .fixed_decimals(2)
            .suffix("×"),
    );
    ui.separator();
    ui.label("Note");
    let shown = if state.note_kind.is_empty() { "plain" } else { &state.note_kind };
    let kinds = ["plain"].into_iter().chain(state.note_kinds.iter().map(String::as_str));
    if let Some(kind) = widgets::choose(ui, "note kind", shown, kinds) {
        state.note_kind = if kind == "plain" { String::new() } else { kind.to_owned() };
    }
    ui.label("Event");
    let names = || state.event_kinds.iter().map(|kind| kind.name.as_str());
    if let Some(name) =
        widgets::choose(ui, "event kind", names().nth(state.event_kind).unwrap_or("none"), names())
    {
        state.event_kind = names().position(|own| own == name).unwrap_or(0);
    }
    ui.separator();
    difficulty(ui, state);
    let mut shows_stage = !*hides_stage;
    ui.checkbox(&mut shows_stage, "Stage");
    *hides_stage = !shows_stage;
}

fn difficulty(ui: &mut Ui, state: &mut State) {
    let label = |variation: Option<&str>, difficulty: &str| match variation.filter(|&id| id != "default") {
        Some(id) => format!("{difficulty} ({id})"),
        None => difficulty.to_owned(),
    };
    let mut all = Vec::new();
    for variation in &state.chart.song().entry.variations {
        for difficulty in &variation.difficulties {
            all.push((label(variation.id.as_deref(), difficulty), variation.id.clone(), difficulty.clone()));
        }
    }
    let mut choices = state.chart.choices();
    let shown = label(choices.variation.as_deref(), choices.difficulty.as_deref().unwrap_or_default());
    let chosen = widgets::choose(ui, "difficulty", &shown, all.iter().map(|(label, ..)| label.as_str()));
    if let Some((_, variation, difficulty)) =
        all.iter().find(|(label, ..)| chosen == Some(label) && *label != shown)
    {
        choices.variation = Some(variation.clone().unwrap_or_else(|| "default".to_owned()));
        choices.difficulty = Some(difficulty.clone());
        state.selection.clear();
        if let Err(fault) = state.chart.switch_to(&choices) {
            state.message = fault.to_string();
        }
    }
}
