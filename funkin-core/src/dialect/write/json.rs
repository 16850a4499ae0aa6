//! Strict JSON for people to edit: fields in the order given, and short values on one line.

use std::io;

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

use crate::geometry::Vec2;
use crate::time::Millis;

/// A list or an object with more values than this, at any depth, is spread over several lines.
const MOST_ON_A_LINE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::dialect) enum Json {
    /// A field that is left out.
    Absent,
    /// A value that is never spread over several lines.
    Atom(Value),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// An object of `"key": value` pairs. A value that is `None` is left out.
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::dialect::write::json::Json::Object(vec![$(($key.to_owned(), $value.into())),*])
    };
}
pub(in crate::dialect) use object;

/// `value`, unless it is what the engine assumes.
pub(in crate::dialect) fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

/// A measured place, without the noise of arithmetic.
pub(in crate::dialect) fn pixels(place: Vec2) -> Vec2 {
    (place * 100.0).round() / 100.0
}

/// A computed number, without the noise of arithmetic.
pub(in crate::dialect) fn tidy(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

impl Json {
    pub(in crate::dialect) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(in crate::dialect) fn map<T: Into<Self>>(fields: impl IntoIterator<Item = (String, T)>) -> Self {
        Self::Object(fields.into_iter().map(|(key, value)| (key, value.into())).collect())
    }

    pub(in crate::dialect) fn null() -> Self {
        Self::Atom(Value::Null)
    }

    /// This object with the fields of another after its own.
    pub(in crate::dialect) fn and(mut self, other: Self) -> Self {
        if let (Self::Object(fields), Self::Object(more)) = (&mut self, other) {
            fields.extend(more);
        }
        self
    }

    pub(super) fn text(&self) -> String {
        let spread = Spread { json: self, is_root: true };
        // Only a key that is no string can fail, and there is none.
        serde_json::to_string_pretty(&spread).unwrap_or_default() + "\n"
    }

    fn count_values(&self) -> usize {
        match self {
            Self::Absent => 0,
            Self::Atom(_) => 1,
            Self::List(items) => items.iter().map(Self::count_values).sum(),
            Self::Object(fields) => fields.iter().map(|(_, value)| value.count_values()).sum(),
        }
    }

    fn fits_on_a_line(&self) -> bool {
        matches!(self, Self::List(items) if items.iter().all(|item| matches!(item, Self::Atom(_))))
            || self.count_values() <= MOST_ON_A_LINE
    }

    /// Serializes a list or an object with each of its values in a `wrap`.
    fn serialize_with<'a, S: Serializer, T: Serialize>(
        &'a self,
        serializer: S,
        wrap: impl Fn(&'a Self) -> T,
    ) -> Result<S::Ok, S::Error> {
        match self {
            Self::Absent => serializer.serialize_unit(),
            Self::Atom(value) => value.serialize(serializer),
            Self::List(items) => serializer.collect_seq(items.iter().map(wrap)),
            Self::Object(fields) => {
                let present = fields.iter().filter(|(_, value)| *value != Self::Absent);
                serializer.collect_map(present.map(|(key, value)| (key, wrap(value))))
            }
        }
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_with(serializer, |value| value)
    }
}

/// Hands short values to the pretty printer as finished lines.
struct Spread<'a> {
    json: &'a Json,
    is_root: bool,
}

impl Serialize for Spread<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_root || !self.json.fits_on_a_line() {
            return self.json.serialize_with(serializer, |json| Spread { json, is_root: false });
        }
        RawValue::from_string(one_line(self.json)).map_err(S::Error::custom)?.serialize(serializer)
    }
}

/// JSON on one line, with a space after each comma and colon.
pub fn one_line(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    _ = value.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, Spaced));
    String::from_utf8(bytes).unwrap_or_default()
}

struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: ?Sized + io::Write>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        writer.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + io::Write>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(writer, first)
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }
}

/// A whole number has no decimal point, as the engines' integer fields demand. JSON has no infinity.
fn number(number: f64) -> Json {
    const LARGEST_WHOLE: f64 = 1e15;
    Json::Atom(if !number.is_finite() {
        0.into()
    } else if number.fract() == 0.0 && number.abs() < LARGEST_WHOLE {
        (number as i64).into()
    } else {
        number.into()
    })
}

macro_rules! conversions {
    ($($type:ty: |$value:ident| $json:expr;)*) => {$(
        impl From<$type> for Json {
            fn from($value: $type) -> Self {
                $json
            }
        }
    )*};
}

conversions! {
    &str: |text| Self::Atom(text.into());
    &String: |text| Self::Atom(text.as_str().into());
    String: |text| Self::Atom(text.into());
    bool: |flag| Self::Atom(flag.into());
    i64: |whole| Self::Atom(whole.into());
    // By way of its shortest digits, since widening 0.1 gives 0.10000000149.
    f32: |single| number(single.to_string().parse().unwrap_or_default());
    f64: |double| number(double);
    Millis: |time| time.0.into();
    Vec2: |pair| Self::list(pair.to_array());
    &[i64]: |numbers| Self::list(numbers.iter().copied());
    Value: |value| Self::Atom(value);
}

impl<T: Into<Self>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn fields_keep_their_order_and_absent_ones_are_left_out() {
        let json =
            object! { "z": Vec2::new(-0.0, 0.1), "none": None::<bool>, "a": object! { "b": f64::NAN } };
        assert_eq!(json.text(), "{\n  \"z\": [0, 0.1],\n  \"a\": {\"b\": 0}\n}\n");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_text_is_read_back_by_a_strict_reader(key: String, values: Vec<String>) {
            let text = Json::map([(key.clone(), Json::list(values.iter().map(|value| object! { "v": value })))]).text();
            let expected: Vec<_> = values.iter().map(|value| serde_json::json!({ "v": value })).collect();
            let read: serde_json::Value = serde_json::from_str(&text).unwrap();
            prop_assert_eq!(read, serde_json::json!({ key: expected }));
        }
    }
}
