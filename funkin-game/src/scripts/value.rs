//! What passes between scripts and the engine, and how loosely it is read.

use std::borrow::Cow;

use funkin_core::color::Color;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::text::leading_number;
use funkin_core::time::Millis;
pub(super) use serde_json::Value;

/// Further out than this nothing can be seen, and arithmetic on it stays finite.
const LARGEST: f64 = 1e9;

/// Scripts pass numbers as text and text as numbers, and Psych takes them.
pub(super) trait Loose {
    fn number(&self) -> Option<f64>;
    fn text(&self) -> Cow<'_, str>;
    fn truth(&self) -> bool;
    fn color(&self) -> Option<Color>;

    fn float(&self) -> f32 {
        self.number().unwrap_or(0.0).clamp(-LARGEST, LARGEST) as f32
    }
}

impl Loose for Value {
    fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => number.as_f64(),
            Self::String(text) => leading_number(text).filter(|number| number.is_finite()),
            Self::Bool(flag) => Some(f64::from(*flag)),
            _ => None,
        }
    }

    fn text(&self) -> Cow<'_, str> {
        match self {
            Self::String(text) => text.into(),
            Self::Null => "".into(),
            Self::Number(number) => number.as_f64().unwrap_or_default().to_string().into(),
            other => other.to_string().into(),
        }
    }

    fn truth(&self) -> bool {
        match self {
            Self::String(text) => {
                text.eq_ignore_ascii_case("true") || self.number().is_some_and(|number| number != 0.0)
            }
            Self::Array(_) | Self::Object(_) => true,
            _ => self.number().is_some_and(|number| number != 0.0),
        }
    }

    /// A colour is opaque unless its alpha is given.
    fn color(&self) -> Option<Color> {
        match self {
            Self::Number(number) => {
                let bits = number.as_f64()? as i64 as u32;
                Some(if bits >> 24 == 0 { Color::rgb(bits) } else { Color::argb(bits) })
            }
            Self::String(text) => Color::parse_loosely(text),
            _ => None,
        }
    }
}

/// A colour as Haxe has it: a signed number, with its alpha on top.
pub(super) fn color_number(Color { r, g, b, a }: Color) -> Value {
    i32::from_be_bytes([a, r, g, b]).into()
}

/// A call's arguments. One that is missing is nil.
#[derive(Clone, Copy)]
pub(super) struct Args<'a>(pub(super) &'a [Value]);

impl<'a> Args<'a> {
    pub(super) fn get(self, place: usize) -> &'a Value {
        self.0.get(place).unwrap_or(&Value::Null)
    }

    pub(super) fn given(self, place: usize) -> Option<&'a Value> {
        self.0.get(place).filter(|value| !value.is_null())
    }

    /// Those from a place on.
    pub(super) fn rest(self, place: usize) -> Self {
        Self(self.0.get(place..).unwrap_or_default())
    }

    pub(super) fn text(self, place: usize) -> Cow<'a, str> {
        self.get(place).text()
    }

    pub(super) fn float(self, place: usize, default: f32) -> f32 {
        self.given(place).map_or(default, Loose::float)
    }

    pub(super) fn whole(self, place: usize) -> i64 {
        self.get(place).number().unwrap_or(0.0).clamp(i32::MIN.into(), i32::MAX.into()) as i64
    }

    pub(super) fn flag(self, place: usize, default: bool) -> bool {
        self.given(place).map_or(default, Loose::truth)
    }

    /// Two numbers, from a place on.
    pub(super) fn point(self, place: usize) -> Vec2 {
        vec2(self.float(place, 0.0), self.float(place + 1, 0.0))
    }

    pub(super) fn seconds(self, place: usize, default: f32) -> Millis {
        Millis::from_seconds(self.float(place, default).max(0.0).into())
    }

    pub(super) fn color(self, place: usize) -> Color {
        let written = self.get(place);
        // A colour of digits alone may have been passed as a number.
        let as_text = Color::parse_loosely(&written.text()).filter(|_| written.text().len() == 6);
        as_text.or_else(|| written.color()).unwrap_or(Color::WHITE)
    }

    /// A list, or its items with commas between them.
    pub(super) fn list(self, place: usize) -> Vec<Value> {
        match self.get(place) {
            Value::Array(items) => items.clone(),
            other => other
                .text()
                .split(',')
                .map(str::trim)
                .filter(|item| !item.is_empty())
                .map(Value::from)
                .collect(),
        }
    }
}
