//! Text files as people save them.

use std::cell::Cell;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::Location;

/// A decoded text file that knows its name and can turn an offset into a line and a column.
#[derive(Clone, Debug)]
pub struct Text {
    file: Arc<str>,
    content: String,
    /// The last offset located, with its line and column. The next is mostly near it.
    cursor: Cell<(usize, u32, u32)>,
    /// It is what the file holds, so its lines are the file's.
    is_original: bool,
}

const START: (usize, u32, u32) = (0, 1, 1);

/// The encoding that a file's start shows, and the length of its byte order mark.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

impl Text {
    /// Decodes UTF-8, UTF-16 or, failing both, Windows-1252. `file` is the name for messages.
    pub fn decode(file: impl Into<Arc<str>>, mut bytes: Vec<u8>) -> Self {
        let (encoding, mark) = encoding_of(&bytes);
        // A chart can be most of the memory in use, so UTF-8 is never copied.
        bytes.drain(..mark);
        let content = if encoding == UTF_8 {
            let otherwise = if mark > 0 { UTF_8 } else { WINDOWS_1252 };
            String::from_utf8(bytes).unwrap_or_else(|error| decode_as(otherwise, error.as_bytes()))
        } else {
            decode_as(encoding, &bytes)
        };
        Self::new(file, content)
    }

    /// Its bytes in the encoding of the file `original`, or in UTF-8 if that lacks one of its characters.
    pub fn encode_like(&self, original: &[u8]) -> Vec<u8> {
        let ((encoding, mark), text) = (encoding_of(original), self.as_str());
        let units = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let body: Vec<u8> = match WINDOWS_1252.encode(text) {
            _ if encoding == UTF_16LE => units(u16::to_le_bytes),
            _ if encoding == UTF_16BE => units(u16::to_be_bytes),
            (bytes, _, false) if mark == 0 && str::from_utf8(original).is_err() => bytes.into_owned(),
            _ => text.into(),
        };
        [&original[..mark], &body].concat()
    }

    /// Text that is already decoded.
    pub fn new(file: impl Into<Arc<str>>, content: impl Into<String>) -> Self {
        Self { file: file.into(), content: content.into(), cursor: Cell::new(START), is_original: true }
    }

    /// What has been made of a file, as by a patch. Places in it are given as the whole file.
    pub fn derived(file: impl Into<Arc<str>>, content: impl Into<String>) -> Self {
        Self { is_original: false, ..Self::new(file, content) }
    }

    /// The file's name.
    pub fn file(&self) -> &Arc<str> {
        &self.file
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// The place of a byte offset.
    pub fn locate(&self, offset: usize) -> Location {
        if !self.is_original {
            return Location::file(self.file.clone());
        }
        let offset = self.content.floor_char_boundary(offset);
        let (from, line, column) = self.cursor.get();
        let between = &self.content[from.min(offset)..from.max(offset)];
        let breaks = between.bytes().filter(|&byte| byte == b'\n').count() as u32;
        let width = |text: &str| text.chars().count() as u32;
        let column = match breaks {
            0 if offset < from => column - width(between),
            0 => column + width(between),
            _ => 1 + width(self.content[..offset].rsplit('\n').next().unwrap_or_default()),
        };
        let line = if offset < from { line - breaks } else { line + breaks };
        self.cursor.set((offset, line, column));
        Location { file: Some(self.file.clone()), line: Some(line), column: Some(column) }
    }
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// A name and what is left as each `-part` is cut from its end: `singUP-alt`, then `singUP`.
pub fn shortenings(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |name| name.rsplit_once('-').map(|(rest, _)| rest))
}

/// The integer that begins `text`, read as C reads it: after white space, and ignoring the rest.
pub fn leading_integer(text: &str) -> Option<i64> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with(['-', '+']));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    text[..sign + digits].parse().ok()
}

/// The finite number that begins `text`, read as C reads it, so that `12px` is 12.
pub fn leading_number(text: &str) -> Option<f64> {
    /// No number that matters is longer, and each shorter start is tried in turn.
    const LONGEST: usize = 64;
    let text = text.trim_start();
    let numeric = text.bytes().take(LONGEST).take_while(|byte| b"0123456789+-.eE".contains(byte)).count();
    (1..=numeric)
        .rev()
        .find_map(|length| text[..length].parse().ok())
        .filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "{é}".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xFF, 0xFE], &utf16[..]].concat();
        for bytes in ["\u{FEFF}{é}".into(), b"{\xE9}".to_vec(), utf16, marked] {
            assert_eq!(Text::decode("a", bytes).as_str(), "{é}");
        }
    }

    #[test]
    fn columns_count_characters_in_any_order_of_asking() {
        let text = Text::new("a", "ab\r\néc\nd");
        let place = |offset| {
            let location = text.locate(offset);
            (location.line.unwrap(), location.column.unwrap())
        };
        assert_eq!([6, 1, 8, 4, 6].map(place), [(2, 2), (1, 2), (3, 1), (2, 1), (2, 2)]);
    }

    #[test]
    fn numbers_end_where_they_stop_making_sense() {
        assert_eq!(leading_number(" 12px"), Some(12.0));
        assert_eq!(leading_number("1.5e"), Some(1.5));
        assert_eq!(leading_number("1e999"), None);
        assert_eq!(leading_integer("-3.7"), Some(-3));
        assert_eq!(leading_integer(" MISS0000"), None);
    }
}
