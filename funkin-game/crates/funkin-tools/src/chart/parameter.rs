//! The typed fields that an editor offers for a song's settings and for events.

use serde_json::Value;

/// The label of the setting that shifts the music.
pub(super) const OFFSET: &str = "Music's offset (ms)";

/// What kind of value a field takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Any words.
    Text,
    /// Any words, of which these are the usual ones.
    Suggested(&'static [&'static str]),
    /// A number.
    Number,
    /// A scroll speed, which is above 0.
    Speed,
    /// A whole number, from the first to the second.
    Whole(i64, i64),
    /// Yes or no.
    Flag,
    /// One of some numbers, each with its meaning.
    Numbered(&'static [(&'static str, i64)]),
    /// A colour, written as `#RRGGBB`.
    Color,
    /// A character's id.
    Character,
    /// A list of characters' ids.
    Characters,
    /// A stage's id.
    Stage,
    /// A strumline's place.
    Strumline,
}

/// A field of a song or of a section.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// What a modder would call it.
    pub label: String,
    /// What it takes.
    pub input: Input,
    pub(super) default: Value,
    pub(super) file: usize,
    pub(super) path: String,
}

impl Setting {
    pub(super) fn new(label: impl Into<String>, file: usize, path: impl Into<String>, input: Input) -> Self {
        Self { label: label.into(), input, default: Value::Null, file, path: path.into() }
    }

    /// With the value that it has when it is absent.
    pub(super) fn or(self, default: impl Into<Value>) -> Self {
        Self { default: default.into(), ..self }
    }
}

/// A field of an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// What a modder would call it.
    pub label: String,
    /// What it takes.
    pub input: Input,
    /// What a new event has.
    pub default: Value,
    /// Its key, in an engine whose events name their values.
    pub(super) key: Option<&'static str>,
}

/// An event that can be put into a chart.
#[derive(Clone, Debug, PartialEq)]
pub struct EventKind {
    /// Its name in the chart.
    pub name: String,
    /// What it does.
    pub description: String,
    /// Its fields, in order.
    pub parameters: Vec<Parameter>,
}

impl EventKind {
    /// The values of a new event.
    pub fn default_values(&self) -> Value {
        if self.parameters.iter().any(|parameter| parameter.key.is_some()) {
            self.parameters.iter().filter_map(|own| Some((own.key?, own.default.clone()))).collect()
        } else {
            self.parameters.iter().map(|parameter| parameter.default.clone()).collect()
        }
    }

    /// What an event's `values` say of the parameter at a place.
    pub fn value<'a>(&'a self, values: &'a Value, place: usize) -> &'a Value {
        let Some(parameter) = self.parameters.get(place) else { return &Value::Null };
        let value = match parameter.key {
            Some(key) if values.is_object() => &values[key],
            // V-Slice takes a bare value for the first.
            Some(_) if place == 0 => values,
            Some(_) => &Value::Null,
            None => &values[place],
        };
        if value.is_null() { &parameter.default } else { value }
    }

    /// Changes the parameter at a place in an event's `values`, and keeps all else that they have.
    pub fn set_value(&self, values: &mut Value, place: usize, value: Value) {
        let Some(parameter) = self.parameters.get(place) else { return };
        if let Some(key) = parameter.key {
            if !values.is_object() {
                let bare =
                    self.parameters[0].key.zip(Some(values.take())).filter(|(_, bare)| !bare.is_null());
                *values = bare.into_iter().collect();
            }
            values[key] = value;
        } else {
            let mut list = values.as_array().cloned().unwrap_or_default();
            list.extend(self.parameters[..=place].iter().skip(list.len()).map(|own| own.default.clone()));
            list[place] = value;
            *values = list.into();
        }
    }
}
