//! The widget for each kind of typed field.

use egui::{DragValue, Ui};
use funkin_core::color::Color;
use funkin_tools::chart::{Input, Setting};
use funkin_tools::document::{number, tidy};
use serde_json::Value;

use super::state::State;
use crate::editors::widgets::{choose, pick_color, typed_text};

/// Shows a value, and returns the new one when it is changed.
pub(super) fn show(ui: &mut Ui, id: &str, input: Input, value: &Value, state: &State) -> Option<Value> {
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    };
    let mut amount = number(value).unwrap_or(0.0);
    let words = |ui: &mut Ui, offers: &[&str]| {
        let typed = typed_text(ui, id, &text, "", |_| true);
        let picked = (!offers.is_empty()).then(|| choose(ui, id, "", offers.iter().copied())).flatten();
        picked.map(Value::from).or(typed.map(Value::from))
    };
    fn offered(ids: &[String]) -> Vec<&str> {
        ids.iter().map(String::as_str).collect()
    }
    let one_of = |ui: &mut Ui, choices: &[(String, i64)]| {
        let shown =
            choices.iter().find(|(_, own)| *own as f64 == amount).map_or(text.as_str(), |(label, _)| label);
        let label = choose(ui, id, shown, choices.iter().map(|(label, _)| label.as_str()))?;
        choices.iter().find(|(own, _)| own == label).map(|&(_, own)| Value::from(own))
    };
    match input {
        Input::Text => words(ui, &[]),
        Input::Suggested(offers) => words(ui, offers),
        Input::Character => words(ui, &offered(&state.characters)),
        Input::Stage => words(ui, &offered(&state.stages)),
        Input::Characters => {
            let ids: Vec<_> = value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
            let typed = typed_text(ui, id, &ids.join(", "), "", |_| true);
            let picked = choose(ui, id, "", state.characters.iter().map(String::as_str)).map(str::to_owned);
            Some(picked.or(typed)?.split(',').map(str::trim).filter(|id| !id.is_empty()).collect())
        }
        Input::Numbered(choices) => {
            one_of(ui, &choices.iter().map(|&(label, own)| (label.to_owned(), own)).collect::<Vec<_>>())
        }
        Input::Strumline => {
            let lines = state.chart.strumlines().iter().zip(0..);
            one_of(
                ui,
                &lines
                    .map(|(line, place)| (format!("{}: {}", place + 1, line.label), place))
                    .collect::<Vec<_>>(),
            )
        }
        Input::Number | Input::Speed | Input::Whole(..) => {
            let speed = if amount.abs() < 10.0 { 0.01 } else { 1.0 };
            // What a file holds stays as it is until it is changed here.
            let drag = DragValue::new(&mut amount).clamp_existing_to_range(false).max_decimals(3);
            let drag = match input {
                Input::Speed => drag.range(0.05..=100.0).speed(0.01),
                Input::Whole(least, most) => drag.range(least..=most).max_decimals(0).speed(0.1),
                _ => drag.range(-1e7..=1e7).speed(speed),
            };
            ui.add(drag)
                .changed()
                .then(|| tidy(if matches!(input, Input::Whole(..)) { amount.round() } else { amount }))
        }
        Input::Flag => {
            let mut flag = text == "true";
            ui.checkbox(&mut flag, "").changed().then(|| flag.into())
        }
        Input::Color => {
            let color =
                value.as_i64().map(|bits| Color::rgb(bits as u32)).or_else(|| Color::parse_loosely(&text));
            let Color { r, g, b, .. } = color.unwrap_or(Color::WHITE);
            // Codename keeps a colour as an opaque number.
            pick_color(ui, [r, g, b]).map(|[r, g, b]| i32::from_be_bytes([u8::MAX, r, g, b]).into())
        }
    }
}

/// Shows settings as rows of a grid.
pub(super) fn settings(ui: &mut Ui, id: &str, settings: &[Setting], state: &mut State) {
    egui::Grid::new(id).num_columns(2).show(ui, |ui| {
        for setting in settings {
            ui.label(&setting.label);
            let changed = ui
                .horizontal(|ui| show(ui, &setting.label, setting.input, state.chart.value(setting), state));
            if let Some(value) = changed.inner {
                state.chart.set(setting, &value);
            }
            ui.end_row();
        }
    });
}
