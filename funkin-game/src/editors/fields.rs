//! A form's fields: their values in a document, and their widgets.

use egui::{ComboBox, DragValue, Grid, TextEdit, Ui};
use funkin_core::color::Color;
use funkin_core::dialect::form::{Field, Input, List, Purpose};
use funkin_core::model::Role;
use funkin_core::text::leading_number;
use glam::DVec2;
use serde_json::Value;

use super::document::Document;

/// A field of one item, or of the file itself.
#[derive(Clone)]
pub(super) struct Bound {
    pub(super) field: Field,
    path: String,
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| leading_number(value.as_str()?))
}

/// A number as a person would write it.
pub(super) fn tidy(number: f64) -> Value {
    let number = (number * 1000.0).round() / 1000.0;
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

pub(super) fn name_of<'a>(document: &'a Document, list: &List, item: &str) -> &'a str {
    let named = list.fields.iter().find(|field| field.purpose == Purpose::Name);
    named.and_then(|field| document.get(&format!("{item}/{}", field.path)).as_str()).unwrap_or_default()
}

/// Fields as they lie under `item`, whose name is `name`.
pub(super) fn bind(fields: &[Field], item: &str, name: &str, role: Role) -> Vec<Bound> {
    let bound = |&field: &Field| {
        let path = field.path.replace("$role", &(role as u8 + 1).to_string()).replace("$name", name);
        Bound { field, path: if path.starts_with('/') { path } else { format!("{item}/{path}") } }
    };
    fields.iter().map(bound).collect()
}

/// Adds an item to the end of the list at `path`, with some of its fields filled in.
pub(super) fn add_item(document: &mut Document, list: &List, path: &str, texts: &[(Purpose, &str)]) -> usize {
    let (mut item, end) =
        (serde_json::from_str::<Value>(list.template).unwrap_or_default(), document.items(path).len());
    for (field, (_, text)) in
        list.fields.iter().filter_map(|field| Some((field, texts.iter().find(|own| own.0 == field.purpose)?)))
    {
        item[field.path] = (*text).into();
    }
    document.insert(path, end, &item);
    end
}

impl Bound {
    /// The paths of a pair's two numbers, if it has two.
    fn halves(&self) -> Option<[String; 2]> {
        let (first, second) = self.path.split_once('|')?;
        Some([first.to_owned(), format!("{}/{second}", first.rsplit_once('/')?.0)])
    }

    /// Its numbers. A field of one has it twice.
    pub(super) fn pair(&self, document: &Document) -> DVec2 {
        let usual = match self.field.input {
            Input::Pair(x, y) => [x, y],
            Input::Number(both) => [both; 2],
            _ => [0.0; 2],
        };
        let (whole, halves) = (document.get(&self.path), self.halves());
        let part = |axis: usize| {
            halves.as_ref().map_or(whole.get(axis).unwrap_or(whole), |paths| document.get(&paths[axis]))
        };
        [0, 1].map(|axis| number(part(axis)).unwrap_or(usual[axis])).into()
    }

    pub(super) fn set_pair(&self, document: &mut Document, pair: DVec2) {
        match (self.halves(), self.field.input) {
            (Some(paths), _) => {
                paths.iter().zip(pair.to_array()).for_each(|(path, half)| document.set(path, &tidy(half)))
            }
            (None, Input::Pair(..)) if pair.x != pair.y || !document.get(&self.path).is_number() => {
                document.set(&self.path, &pair.to_array().map(tidy).to_vec().into());
            }
            (None, _) => document.set(&self.path, &tidy(pair.x)),
        }
    }

    fn show(&self, ui: &mut Ui, document: &mut Document, offers: &[String]) {
        let value = document.get(&self.path).clone();
        let (mut text, mut pair) = (value.as_str().unwrap_or_default().to_owned(), self.pair(document));
        let is_fine = matches!(self.field.input, Input::Number(0.1..2.0) | Input::Pair(0.1..2.0, _));
        let drag = |number| DragValue::new(number).speed(if is_fine { 0.01 } else { 1.0 }).max_decimals(3);
        let changed: Option<Value> = match self.field.input {
            Input::Number(_) | Input::Pair(..) => {
                let DVec2 { x, y } = &mut pair;
                if ui.add(drag(x)).changed()
                    | (matches!(self.field.input, Input::Pair(..)) && ui.add(drag(y)).changed())
                {
                    self.set_pair(document, pair);
                }
                None
            }
            Input::Flag(usual) => {
                let mut flag = value.as_bool().or(value.as_str().map(|text| text == "true")).unwrap_or(usual);
                ui.checkbox(&mut flag, "").changed().then(|| flag.into())
            }
            Input::Choice(choices) => {
                let shown = if text.is_empty() { choices[0] } else { &text };
                choose(ui, &self.path, shown, choices.iter().copied()).map(Value::from)
            }
            Input::Indices => {
                // What is being typed, such as a last comma, is kept until the field is left.
                let id = ui.id().with(&self.path);
                let written = value
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(Value::to_string)
                    .collect::<Vec<_>>()
                    .join(",");
                let mut text = ui
                    .data(|data| data.get_temp(id))
                    .filter(|_| ui.memory(|memory| memory.has_focus(id)))
                    .unwrap_or(written);
                let has_changed = ui
                    .add(TextEdit::singleline(&mut text).id(id).hint_text("all").desired_width(130.0))
                    .changed();
                ui.data_mut(|data| data.insert_temp(id, text.clone()));
                has_changed
                    .then(|| text.split(',').filter_map(|index| index.trim().parse::<u32>().ok()).collect())
            }
            Input::Color(start) => {
                let Color { r, g, b, .. } = Color::parse_loosely(&text).unwrap_or(Color::WHITE);
                pick_color(ui, [r, g, b]).map(|[r, g, b]| format!("{start}{r:02X}{g:02X}{b:02X}").into())
            }
            Input::Channels => {
                pick_color(ui, [0, 1, 2].map(|channel| number(&value[channel]).unwrap_or(161.0) as u8))
                    .map(|own| own.to_vec().into())
            }
            _ => {
                let typed = ui
                    .add(TextEdit::singleline(&mut text).desired_width(if offers.is_empty() {
                        130.0
                    } else {
                        96.0
                    }))
                    .changed();
                let picked = (!offers.is_empty())
                    .then(|| choose(ui, &self.path, "", offers.iter().map(String::as_str)))
                    .flatten();
                picked.map(Value::from).or(typed.then(|| text.into()))
            }
        };
        changed.iter().for_each(|value| document.set(&self.path, value));
    }
}

fn pick_color(ui: &mut Ui, mut channels: [u8; 3]) -> Option<[u8; 3]> {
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

/// What can be picked for a field instead of being typed.
#[derive(Default)]
pub(super) struct Offers {
    pub(super) prefixes: Vec<String>,
    pub(super) images: Vec<String>,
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
                _ => &[],
            };
            ui.label(bound.field.label);
            ui.horizontal(|ui| bound.show(ui, document, offers));
            ui.end_row();
        }
    });
}
