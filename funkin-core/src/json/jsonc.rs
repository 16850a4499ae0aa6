//! Any file that can be read, in a form that an editor built on `jsonc-parser` can change.

use std::ops::Range;

use super::lexer::{Kind, token};
use super::repair::value_start;

/// The text with no more respelt than `jsonc-parser` needs in order to read the same values as a
/// [`Document`](super::Document), and where in it the outermost value lies. Comments, layout and
/// whatever stands around that value stay as they are.
pub fn to_jsonc(text: &str) -> (String, Range<usize>) {
    let (_, start) = value_start(text);
    let (mut jsonc, mut at, mut depth) = (text[..start].to_owned(), start, 0_usize);
    // Where in `jsonc` the latest value ends, until a comma or a colon follows it.
    let mut value_end = None;
    while let Some(token) = token(text, at) {
        if matches!(token.kind, Kind::Open | Kind::Value | Kind::BareWord)
            && let Some(end) = value_end.take()
        {
            jsonc.insert(end, ',');
        }
        jsonc += &text[at..token.at];
        at = token.end();
        match token.kind {
            Kind::Comma if value_end.is_none() => {}
            _ if token.is_jsonc => jsonc += token.written,
            Kind::Blank => {}
            _ => jsonc += &token.strict,
        }
        match token.kind {
            Kind::Blank => continue,
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        value_end = matches!(token.kind, Kind::Close | Kind::Value | Kind::BareWord).then_some(jsonc.len());
        if depth == 0 {
            break;
        }
    }
    let body = start..jsonc.len();
    (jsonc + &text[at..], body)
}
