//! The widgets of a form's fields.

use egui::{ComboBox, DragValue, Grid, Id, TextEdit, Ui};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Diagnostic, Severity};
use funkin_core::dialect::form::{Input, Purpose};
use funkin_tools::document::{Document, number};
use funkin_tools::edit::fields::{self, Bound};
use glam::DVec2;
use serde_json::Value;

fn show_field(bound: &Bound, ui: &mut Ui, document: &mut Document, offers: &[String]) {
    let value = document.get(&bound.path).clone();
    let (mut text, mut pair) = (value.as_str().unwrap_or_default().to_owned(), bound.pair(document));
    let is_fine = matches!(bound.field.input, Input::Number(0.1..2.0) | Input::Pair(0.1..2.0, _));
    let drag = |number| DragValue::new(number).speed(if is_fine { 0.01 } else { 1.0 }).max_decimals(3);
    let changed: Option<Value> = match bound.field.input {
        Input::Number(_) | Input::Pair(..) => {
            let DVec2 { x, y } = &mut pair;
            if ui.add(drag(x)).changed()
                | (matches!(bound.field.input, Input::Pair(..)) && ui.add(drag(y)).changed())
            {
                bound.set_pair(document, pair);
            }
            None
        }
        Input::Flag(usual) => {
            let mut flag = value.as_bool().or(value.as_str().map(|text| text == "true")).unwrap_or(usual);
            ui.checkbox(&mut flag, "").changed().then(|| flag.into())
        }
        Input::Choice(choices) => {
            let shown = if text.is_empty() { choices[0] } else { &text };
            choose(ui, &bound.path, shown, choices.iter().copied()).map(Value::from)
        }
        Input::Indices => {
            let written = fields::write_indices(&value);
            let typed =
                typed_text(ui, &bound.path, &written, "all", |text| fields::parse_indices(text).is_some());
            typed.and_then(|text| fields::parse_indices(&text)).map(Value::from)
        }
        Input::Color(start) => {
            let Color { r, g, b, .. } = Color::parse_loosely(&text).unwrap_or(Color::WHITE);
            pick_color(ui, [r, g, b]).map(|[r, g, b]| format!("{start}{r:02X}{g:02X}{b:02X}").into())
        }
        Input::Channels => {
            pick_color(ui, [0, 1, 2].map(|channel| number(&value[channel]).unwrap_or(161.0) as u8))
                .map(|own| own.to_vec().into())
        }
        Input::Text => {
            let width = if offers.is_empty() { 130.0 } else { 96.0 };
            let typed = ui
                .add(TextEdit::singleline(&mut text).id(Id::new(&bound.path)).desired_width(width))
                .changed();
            let picked = (!offers.is_empty())
                .then(|| choose(ui, &bound.path, "", offers.iter().map(String::as_str)))
                .flatten();
            picked.map(Value::from).or(typed.then(|| text.into()))
        }
    };
    if let Some(value) = changed {
        document.set(&bound.path, &value);
    }
}

/// A text field that keeps what is being typed until it is left, in red while that is not `is_valid`. Returns the
/// text when it changes.
pub(super) fn typed_text(
    ui: &mut Ui,
    id: &str,
    written: &str,
    hint: &str,
    is_valid: impl Fn(&str) -> bool,
) -> Option<String> {
    let id = Id::new(id);
    let typed =
        ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| written.to_owned());
    let color = (!is_valid(&text)).then_some(ui.visuals().error_fg_color);
    let field =
        TextEdit::singleline(&mut text).id(id).hint_text(hint).text_color_opt(color).desired_width(130.0);
    let has_changed = ui.add(field).changed();
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    has_changed.then_some(text)
}

pub(super) fn pick_color(ui: &mut Ui, mut channels: [u8; 3]) -> Option<[u8; 3]> {
    ui.color_edit_button_srgb(&mut channels).changed().then_some(channels)
}

/// A list that drops down, and what has just been chosen from it.
pub(super) fn choose<'a>(
    ui: &mut Ui,
    id: &str,
    shown: &str,
    choices: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let list = ComboBox::from_id_salt(id)
        .selected_text(shown)
        .width(if shown.is_empty() { 10.0 } else { 110.0 })
        .height(420.0);
    let choose = |ui: &mut Ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        choices.filter(|choice| ui.selectable_label(*choice == shown, *choice).clicked()).last()
    };
    list.show_ui(ui, choose).inner.flatten()
}

/// A diagnostic, in the colour of its severity.
pub(super) fn diagnostic(ui: &mut Ui, fault: &Diagnostic) {
    let visuals = ui.visuals();
    let color =
        if fault.severity == Severity::Error { visuals.error_fg_color } else { visuals.warn_fg_color };
    ui.colored_label(color, fault.to_string());
}

/// Two columns of equal width, whose widgets keep their own.
pub(super) fn halves(ui: &mut Ui, mut show: impl FnMut(&mut Ui, usize)) {
    ui.columns(2, |columns| {
        for (place, ui) in columns.iter_mut().enumerate() {
            ui.vertical(|ui| show(ui, place));
        }
    });
}

/// What can be picked for a field instead of being typed.
#[derive(Default)]
pub(super) struct Offers {
    pub(super) prefixes: Vec<String>,
    pub(super) images: Vec<String>,
    pub(super) icons: Vec<String>,
}

pub(super) fn show(ui: &mut Ui, document: &mut Document, fields: &[Bound], offers: &Offers) {
    let Some(first) = fields.first() else { return };
    Grid::new(&first.path).num_columns(2).show(ui, |ui| {
        for (place, bound) in fields.iter().enumerate() {
            // As the player, FNFBR's offset and its offset on this side are one.
            if fields[..place].iter().any(|earlier| earlier.path == bound.path) {
                continue;
            }
            let offers = match bound.field.purpose {
                Purpose::Prefix => &offers.prefixes[..],
                Purpose::Image => &offers.images,
                Purpose::Icon => &offers.icons,
                _ => &[],
            };
            ui.label(bound.field.label);
            ui.horizontal(|ui| show_field(bound, ui, document, offers));
            ui.end_row();
        }
    });
}
