//! The one tolerant way into `quick-xml`.
//!
//! Haxe's parser, for which mods are written, accepts much that XML forbids: a bare `&` or `<` in
//! a value, attributes without spaces between them, a declaration that is never closed.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::diagnostic::{Code, Diagnostic, Location};
use crate::text::{Text, leading_number};

/// An opening tag.
#[derive(Debug)]
pub struct Element<'a> {
    text: &'a Text,
    offset: usize,
    tag: BytesStart<'a>,
}

impl Element<'_> {
    /// Whether it has this name.
    pub fn is(&self, name: &str) -> bool {
        self.tag.name().as_ref() == name.as_bytes()
    }

    /// Where it starts.
    pub fn location(&self) -> Location {
        self.text.locate(self.offset)
    }

    /// An attribute's value. One with a malformed entity is kept as written.
    pub fn get(&self, name: &str) -> Option<String> {
        let attribute = self
            .tag
            .attributes()
            .with_checks(false)
            .flatten()
            .find(|found| found.key.as_ref() == name.as_bytes())?;
        let raw = String::from_utf8_lossy(&attribute.value);
        Some(quick_xml::escape::unescape(&raw).map_or_else(|_| raw.to_string(), Cow::into_owned))
    }

    /// The number that begins an attribute's value.
    pub fn number(&self, name: &str) -> Option<f32> {
        leading_number(&self.get(name)?).map(|number| number as f32).filter(|number| number.is_finite())
    }
}

/// Visits every opening tag, in file order.
///
/// # Errors
/// Points at a tag or comment that never ends. The tags before it have been visited.
pub fn elements<'a>(text: &'a Text, mut visit: impl FnMut(Element<'a>)) -> Result<(), Diagnostic> {
    let source = text.as_str();
    let start = after_declaration(source);
    let mut reader = Reader::from_str(&source[start..]);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    loop {
        let offset = start + reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(Element { text, offset, tag }),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(error) => {
                let location = text.locate(start + reader.error_position() as usize);
                return Err(location
                    .error(Code::Syntax, format!("{error}; check the quotes and brackets from here on")));
            }
        }
    }
}

/// The declaration says nothing that matters, and is the part that is most often broken.
fn after_declaration(source: &str) -> usize {
    if source.trim_start().starts_with("<?") { source.find('>').map_or(0, |end| end + 1) } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_haxe_accepts_is_read() {
        let text = Text::new(
            "a.xml",
            "<?xml version=\"1.0\"> & <a n=\"<&\"x='1px'/><a n = \"&amp;&#65;\" x=\"2\"></b>\0",
        );
        let mut seen = Vec::new();
        elements(&text, |element| seen.push((element.get("n").unwrap(), element.number("x").unwrap())))
            .unwrap();
        assert_eq!(seen, [("<&".to_owned(), 1.0), ("&A".to_owned(), 2.0)]);
    }

    #[test]
    fn an_unfinished_tag_is_pointed_at() {
        let error = elements(&Text::new("a.xml", "<a>\n <b x=\"1"), drop).unwrap_err();
        assert_eq!((error.location.line, error.location.column), (Some(2), Some(2)));
    }
}
