//! Values as text, in the forms of Haxe's native builds.

use std::fmt::{self, Write};

use super::{Error, Result, Value};

/// How deep a container's contents are shown, which also ends a cycle.
const MAX_DEPTH: u32 = 8;
/// How much text a message may hold of one value.
const DISPLAY_BYTES: usize = 4096;

/// Writes values, asking `visit` first about each. That may fail, to end a text that has grown too
/// long, or give the text of a value that it knows better.
pub(crate) struct Printer<'a> {
    pub(crate) text: String,
    pub(crate) visit: &'a mut dyn FnMut(&Value, usize) -> Result<Option<String>>,
}

impl Printer<'_> {
    pub(crate) fn print(&mut self, value: &Value, depth: u32) -> Result<()> {
        if let Some(text) = (self.visit)(value, self.text.len())? {
            self.text.push_str(&text);
            return Ok(());
        }
        match value {
            Value::Array(_) | Value::Object(_) | Value::Map(_) | Value::Enum(_) if depth > MAX_DEPTH => {
                self.text.push_str("...");
            }
            Value::Array(array) => self.items(["[", "]"], &array.to_vec(), depth)?,
            Value::Object(object) => {
                let entries = object.entries().into_iter().map(|(name, value)| (name.into(), value));
                self.entries(["{ ", " }"], entries.collect(), depth)?;
            }
            Value::Map(map) => self.entries(["[", "]"], map.entries(), depth)?,
            Value::Enum(value) => {
                self.text.push_str(value.constructor());
                let arguments = value.arguments();
                if !arguments.is_empty() {
                    self.items(["(", ")"], &arguments, depth)?;
                }
            }
            Value::Class(class) => self.text.push_str(&class.path()),
            Value::Instance(instance) => self.text.push_str(instance.class().name()),
            Value::Function(_) => self.text.push_str("<function>"),
            Value::Handle(_) | Value::Data(_) => self.text.push_str("<object>"),
            plain => drop(plain.write_plain(&mut self.text)),
        }
        Ok(())
    }

    fn items(&mut self, [open, close]: [&str; 2], items: &[Value], depth: u32) -> Result<()> {
        self.text.push_str(open);
        for (index, item) in items.iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { "," });
            self.print(item, depth + 1)?;
        }
        self.text.push_str(close);
        Ok(())
    }

    fn entries(&mut self, [open, close]: [&str; 2], entries: Vec<(Value, Value)>, depth: u32) -> Result<()> {
        self.text.push_str(open);
        for (index, (key, value)) in entries.iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { ", " });
            self.print(key, depth + 1)?;
            self.text.push_str(" => ");
            self.print(value, depth + 1)?;
        }
        self.text.push_str(close);
        Ok(())
    }
}

impl Value {
    /// Writes null, a boolean, a number or a string, and returns whether this was one.
    pub(crate) fn write_plain(&self, text: &mut String) -> bool {
        match self {
            Self::Null => text.push_str("null"),
            Self::Bool(truth) => text.push_str(if *truth { "true" } else { "false" }),
            Self::Int(number) => drop(write!(text, "{number}")),
            Self::Float(number) => write_float(text, *number),
            Self::String(string) => text.push_str(string),
            _ => return false,
        }
        true
    }
}

/// C's `%.15g`, with which hxcpp prints a `Float`: `0.1 + 0.2` is `0.3`.
fn write_float(text: &mut String, number: f64) {
    if number.is_nan() {
        text.push_str("NaN");
    } else if number.is_infinite() {
        text.push_str(if number > 0.0 { "Infinity" } else { "-Infinity" });
    } else if number.fract() == 0.0 && number.abs() < 1e15 {
        let _ = write!(text, "{}", number as i64);
    } else {
        let scientific = format!("{number:.14e}");
        let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
        let exponent: i32 = exponent.parse().unwrap_or_default();
        let _ = if (-4..15).contains(&exponent) {
            write!(text, "{}", scientific.parse().unwrap_or(number))
        } else {
            write!(text, "{}e{exponent:+03}", digits.trim_end_matches('0').trim_end_matches('.'))
        };
    }
}

/// The text without the host's help or any script's `toString`, cut short if it is very long.
/// [`to_text`](crate::to_text) is what scripts see.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut visit =
            |_: &Self, length| if length > DISPLAY_BYTES { Err(Error::limit("")) } else { Ok(None) };
        let mut printer = Printer { text: String::new(), visit: &mut visit };
        if printer.print(self, 0).is_err() {
            printer.text.push_str("...");
        }
        f.write_str(&printer.text)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::String(text) => fmt::Debug::fmt(text, f),
            Self::Handle(handle) => fmt::Debug::fmt(handle, f),
            _ => fmt::Display::fmt(self, f),
        }
    }
}
