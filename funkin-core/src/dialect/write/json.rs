//! Strict JSON for people to edit: fields in the order given, and short values on one line.

use crate::geometry::Vec2;
use crate::time::Millis;

/// A value that is longer than this on one line is spread over several.
const WIDTH: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::dialect) enum Json {
    /// A field that is left out.
    Absent,
    /// A string, number, boolean or null, as it is written.
    Atom(String),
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
        Self::Atom("null".to_owned())
    }

    /// This object with the fields of another after its own.
    pub(in crate::dialect) fn and(mut self, other: Self) -> Self {
        if let (Self::Object(fields), Self::Object(more)) = (&mut self, other) {
            fields.extend(more);
        }
        self
    }

    pub(super) fn text(&self) -> String {
        self.at_depth(0) + "\n"
    }

    fn at_depth(&self, depth: usize) -> String {
        let inner = |value: &Self| value.at_depth(depth + 1);
        let (open, close, parts): (_, _, Vec<_>) = match self {
            Self::Absent => return "null".to_owned(),
            Self::Atom(text) => return text.clone(),
            Self::List(items) => ('[', ']', items.iter().map(inner).collect()),
            Self::Object(fields) => {
                let present = fields.iter().filter(|(_, value)| *value != Self::Absent);
                let field = |(key, value): &(String, Self)| format!("{}: {}", quoted(key), inner(value));
                ('{', '}', present.map(field).collect())
            }
        };
        let is_flat =
            matches!(self, Self::List(items) if items.iter().all(|item| matches!(item, Self::Atom(_))));
        let length: usize = parts.iter().map(|part| part.len() + 2).sum();
        if is_flat || depth > 0 && length <= WIDTH {
            return format!("{open}{}{close}", parts.join(", "));
        }
        let indent = "  ".repeat(depth);
        format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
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

// JSON has no infinity, and adding 0 turns a negative zero into a plain one.
conversions! {
    &str: |text| Self::Atom(quoted(text));
    &String: |text| Self::Atom(quoted(text));
    String: |text| Self::Atom(quoted(&text));
    bool: |flag| Self::Atom(flag.to_string());
    i64: |number| Self::Atom(number.to_string());
    f32: |number| Self::Atom(if number.is_finite() { number + 0.0 } else { 0.0 }.to_string());
    f64: |number| Self::Atom(if number.is_finite() { number + 0.0 } else { 0.0 }.to_string());
    Millis: |time| time.0.into();
    Vec2: |pair| Self::list(pair.to_array());
    &[i64]: |numbers| Self::list(numbers.iter().copied());
    serde_json::Value: |value| Self::Atom(value.to_string());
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
