//! `haxe.Json`.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};

use super::reflect::member_names;
use crate::eval::builtin::arguments::Arguments;
use crate::eval::{calls, members, text};
use crate::memory::Charge;
use crate::value::{Array, Error, Heap, Host, Object, Result, Value};

pub(super) const FUNCTIONS: &[&str] = &["parse", "stringify"];

const MAX_DEPTH: usize = 64;

pub(super) fn call(host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    if name == "stringify" {
        let indent = if given.value(2).is_null() { None } else { Some(given.string(2)?) };
        let mut writer =
            Writer { host, replacer: given.value(1), indent: indent.as_deref(), text: String::new() };
        writer.replace_and_write("".into(), given.value(0), 0)?;
        return Ok(Some(writer.text.into()));
    }
    let source = given.string(0)?;
    host.heap().spend_on(source.len())?;
    // Escaping makes six bytes of a control character.
    let controls = source.bytes().filter(|&byte| byte < b' ').count();
    host.heap().reserve(source.len() + 5 * controls)?;
    let strict = to_strict(&source);
    let mut reader = serde_json::Deserializer::from_str(&strict);
    match Builder(host.heap()).deserialize(&mut reader).and_then(|value| reader.end().map(|()| value)) {
        Ok(value) => Ok(Some(value)),
        // Every JSON text is a value, so only the heap can have refused its data.
        Err(error) if error.is_data() => Err(Error::limit(error.to_string())),
        Err(error) => Err(Error::runtime(format!("this is not JSON: {error}"))),
    }
}

/// Rewrites what Haxe's parser takes and strict JSON lacks: control characters in strings, and a NUL that ends
/// the text. Codename's parser also takes comments.
fn to_strict(source: &str) -> String {
    let source = source.trim_start_matches('\u{feff}').split('\0').next().unwrap_or_default();
    let (mut strict, mut in_string) = (String::with_capacity(source.len()), false);
    let mut letters = source.chars();
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '"' => {
                in_string = !in_string;
                strict.push(letter);
            }
            '\\' if in_string => {
                strict.push(letter);
                strict.extend(letters.next());
            }
            _ if in_string && letter < ' ' => strict.push_str(&format!("\\u{:04x}", u32::from(letter))),
            '/' if !in_string && rest.starts_with('/') => {
                letters = rest[rest.find('\n').unwrap_or(rest.len())..].chars();
            }
            '/' if !in_string && rest.starts_with('*') => {
                letters = rest[1..].split_once("*/").map_or("", |(_, after)| after).chars();
            }
            _ => strict.push(letter),
        }
    }
    strict
}

/// Makes values straight from the text, so that fields keep their order.
#[derive(Clone, Copy)]
struct Builder<'a>(&'a Heap);

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let array = Array::default();
        while let Some(item) = items.next_element_seed(self)? {
            array.push(self.0, item).map_err(A::Error::custom)?;
        }
        Ok(array.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let object = Object::new();
        while let Some(name) = fields.next_key::<String>()? {
            object.set(self.0, &name.into(), fields.next_value_seed(self)?).map_err(A::Error::custom)?;
        }
        Ok(object.into())
    }
}

struct Writer<'a> {
    host: &'a mut dyn Host,
    /// Null, or a function of a key and a value that returns what is written.
    replacer: &'a Value,
    indent: Option<&'a str>,
    text: String,
}

impl Writer<'_> {
    fn replace_and_write(&mut self, key: Value, value: &Value, depth: usize) -> Result<()> {
        if !matches!(self.replacer, Value::Function(_)) {
            return self.write(value, depth);
        }
        let replaced = calls::call(self.host, self.replacer, &[key, value.clone()])?;
        self.write(&replaced, depth)
    }

    fn write(&mut self, value: &Value, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(Error::runtime("this value holds itself, or is nested too deeply for JSON"));
        }
        let (brackets, entries): (_, Vec<(Option<Value>, Value)>) = match value {
            Value::Array(array) => {
                (['[', ']'], array.to_vec().into_iter().map(|item| (None, item)).collect())
            }
            Value::Map(map) => {
                (['{', '}'], map.entries().into_iter().map(|(key, item)| (Some(key), item)).collect())
            }
            Value::Object(object) => {
                let fields =
                    object.entries().into_iter().filter(|(_, field)| !matches!(field, Value::Function(_)));
                (['{', '}'], fields.map(|(name, field)| (Some(name.into()), field)).collect())
            }
            Value::Instance(instance) if instance.base().is_none() => {
                let mut fields = Vec::new();
                for name in member_names(instance.class(), false) {
                    let field = members::get(self.host, value, &name)?;
                    if !matches!(field, Value::Function(_)) {
                        fields.push((Some(Value::from(name)), field));
                    }
                }
                (['{', '}'], fields)
            }
            Value::Float(number) if !number.is_finite() => return self.write(&Value::Null, depth),
            Value::Null | Value::Bool(_) | Value::Int(_) | Value::Float(_) => {
                return text::write(self.host, &mut self.text, value);
            }
            _ => return self.quote(value),
        };
        // A value that holds itself is copied once for each level of depth.
        let _copy = Charge::new(size_of_val(entries.as_slice()));
        self.afford(entries.len())?;
        self.text.push(brackets[0]);
        for (index, (key, item)) in entries.iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { "," });
            self.new_line(depth + 1)?;
            if let Some(key) = key {
                self.quote(key)?;
                self.text.push_str(if self.indent.is_some() { ": " } else { ":" });
            }
            self.replace_and_write(key.clone().unwrap_or_else(|| index.into()), item, depth + 1)?;
        }
        if !entries.is_empty() {
            self.new_line(depth)?;
        }
        self.text.push(brackets[1]);
        Ok(())
    }

    fn afford(&self, bytes: usize) -> Result<()> {
        self.host.heap().spend(1)?;
        self.host.heap().spend_on(bytes)?;
        self.host.heap().reserve(self.text.len().saturating_add(bytes))
    }

    fn quote(&mut self, value: &Value) -> Result<()> {
        let text = text::to_text(self.host, value)?;
        self.afford(text.len())?;
        self.text.push_str(&serde_json::Value::from(text.as_str()).to_string());
        Ok(())
    }

    fn new_line(&mut self, depth: usize) -> Result<()> {
        self.afford(self.indent.map_or(0, str::len).saturating_mul(depth))?;
        if let Some(indent) = self.indent {
            self.text.push('\n');
            self.text.extend(std::iter::repeat_n(indent, depth));
        }
        Ok(())
    }
}
