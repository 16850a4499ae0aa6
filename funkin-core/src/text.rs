//! Text files as people save them.

use std::cell::Cell;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

/// The encoding of bytes that have no byte order mark, as a browser would guess it.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    /// The detector tries every encoding on every byte, and needs far fewer than these.
    const SAMPLE: usize = 1 << 20;
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let start = error.valid_up_to().saturating_sub(SAMPLE / 2);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// A file's encoding, and the length of its byte order mark.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0))
}

impl Text {
    /// Decodes a file by its byte order mark, or else by [`guess_encoding`]. `file` is the name for messages.
    pub fn decode(file: impl Into<Arc<str>>, mut bytes: Vec<u8>) -> Self {
        let (encoding, mark) = encoding_of(&bytes);
        // A chart can be most of the memory in use, so UTF-8 is never copied.
        bytes.drain(..mark);
        let content = if encoding == UTF_8 {
            String::from_utf8(bytes).unwrap_or_else(|error| decode_as(UTF_8, error.as_bytes()))
        } else {
            decode_as(encoding, &bytes)
        };
        Self::new(file, content)
    }

    /// Its bytes in the encoding of the file `original`, or in UTF-8 if they would not read back the same.
    pub fn encode_like(&self, original: &[u8]) -> Vec<u8> {
        let ((encoding, mark), text) = (encoding_of(original), self.as_str());
        let units = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let body: Vec<u8> = match encoding {
            _ if encoding == UTF_16LE => units(u16::to_le_bytes),
            _ if encoding == UTF_16BE => units(u16::to_be_bytes),
            _ => encoding.encode(text).0.into_owned(),
        };
        let bytes = [&original[..mark], &body].concat();
        if Self::decode("", bytes.clone()).content == text { bytes } else { text.into() }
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
        let text = r#"{"name": "Café"}"#;
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let latin = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        for bytes in [marked.clone().into(), latin, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let decoded = Text::decode("a", bytes.clone());
            assert_eq!((decoded.as_str(), decoded.encode_like(&bytes)), (text, bytes));
        }
    }

    #[test]
    fn text_in_the_code_page_of_its_language_is_read_and_written_back() {
        for (encoding, name) in [
            (encoding_rs::WINDOWS_1251, "Первая неделя"),
            (encoding_rs::SHIFT_JIS, "はじめての夜"),
            (encoding_rs::GBK, "周五夜放克的第一周"),
            (encoding_rs::EUC_KR, "첫 번째 주간"),
        ] {
            let text = format!(r#"{{"name": "{name}"}}"#);
            let bytes = encoding.encode(&text).0.into_owned();
            let decoded = Text::decode("a", bytes.clone());
            assert_eq!((decoded.as_str(), decoded.encode_like(&bytes)), (&*text, bytes));
        }
    }

    #[test]
    fn a_letter_that_the_old_encoding_lacks_makes_the_file_utf8() {
        assert_eq!(Text::new("a", "Café 夜").encode_like(b"Caf\xE9"), "Café 夜".as_bytes());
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
