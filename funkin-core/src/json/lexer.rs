//! The tokens of JSON as people write it.
//!
//! `jsonc-parser` scans all that it knows: comments, single quotes, bare keys and JSON5's numbers.
//! What is left here is what Psych's lenient parser takes beyond that, and word processors' quotes.

use std::borrow::Cow;

use jsonc_parser::tokens::Token as Scanned;
use jsonc_parser::{Scanner, ScannerOptions};
use serde::de::IgnoredAny;

const OPTIONS: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: true,
    allow_hexadecimal_numbers: true,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    allow_non_finite_numbers: false,
    // JSON5 would drop the backslash from `images\char`.
    allow_extended_string_escapes: false,
};

/// A longer token is passed on as it is, since escaping can make it six times as long.
const LONGEST_RESPELT: usize = 1 << 20;
/// What word processors make of a typed quote.
const CURLY_QUOTES: [char; 2] = ['“', '”'];
/// What pasting from a web page, or joining two files, leaves behind.
const INVISIBLE: [char; 2] = ['\u{FEFF}', '\u{200B}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Colon,
    Comma,
    /// A comment, or an invisible character.
    Blank,
    Value,
    /// A value without quotes that can only be meant as text.
    BareWord,
}

pub(super) struct Token<'t> {
    pub(super) kind: Kind,
    /// Its offset in the text.
    pub(super) at: usize,
    pub(super) written: &'t str,
    /// Its spelling in strict JSON. What has none is left as it is, for the strict parser to point at.
    pub(super) strict: Cow<'t, str>,
    /// `jsonc-parser` reads it as it is written.
    pub(super) is_jsonc: bool,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.at + self.written.len()
    }
}

/// The first token at or after the offset `from`.
pub(super) fn token(text: &str, from: usize) -> Option<Token<'_>> {
    let rest = text[from..].trim_start();
    let (at, first) = (text.len() - rest.len(), rest.chars().next()?);
    let mut scanner = Scanner::new(rest, &OPTIONS);
    let scanned = scanner.scan().ok().flatten();
    let length = scanner.token_end();
    let token = |kind, length, strict: Option<String>, is_jsonc| {
        let written = &rest[..length];
        Token { kind, at, written, strict: strict.map_or(Cow::Borrowed(written), Cow::Owned), is_jsonc }
    };
    Some(match scanned {
        Some(Scanned::OpenBrace | Scanned::OpenBracket) => token(Kind::Open, length, None, true),
        Some(Scanned::CloseBrace | Scanned::CloseBracket) => token(Kind::Close, length, None, true),
        Some(Scanned::Colon) => token(Kind::Colon, length, None, true),
        Some(Scanned::Comma) => token(Kind::Comma, length, None, true),
        Some(Scanned::CommentLine(_) | Scanned::CommentBlock(_)) => token(Kind::Blank, length, None, true),
        Some(Scanned::String(content)) => {
            let is_strict = first == '"' && rest[..length].bytes().all(|byte| byte >= b' ');
            let strict = (!is_strict && length <= LONGEST_RESPELT).then(|| quoted(&content));
            token(Kind::Value, length, strict, true)
        }
        // A comment that is never closed is one token, so that its end is sought only once.
        _ if rest.starts_with("/*") => token(Kind::Value, rest.len(), None, false),
        _ if INVISIBLE.contains(&first) => token(Kind::Blank, first.len_utf8(), None, false),
        _ if matches!(first, '"' | '\'') || CURLY_QUOTES.contains(&first) => {
            let (length, strict) = string(rest, first);
            token(Kind::Value, length, strict, false)
        }
        _ => {
            let whole = rest.find(ends_word).unwrap_or(rest.len()).max(first.len_utf8());
            let after = skip_blanks(&rest[whole..]);
            let is_word = matches!(scanned, Some(Scanned::Word(_)));
            let is_jsonc = scanned.is_some() && length == whole && is_word == after.starts_with(':');
            let (kind, strict) = word(&rest[..whole], after);
            token(kind, whole, strict, is_jsonc)
        }
    })
}

/// The text from the next character that is neither white space nor part of a comment.
pub(super) fn skip_blanks(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || INVISIBLE.contains(&c));
        let mut scanner = Scanner::new(rest, &OPTIONS);
        if !rest.starts_with('/') || scanner.scan().is_err() {
            return rest;
        }
        rest = &rest[scanner.token_end()..];
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || "{}[],:\"/".contains(c)
}

/// The length and the strict form of a string with odd quotes, or with a backslash that escapes nothing.
fn string(rest: &str, quote: char) -> (usize, Option<String>) {
    let closes = |c| c == quote || CURLY_QUOTES.contains(&quote) && (c == '"' || CURLY_QUOTES.contains(&c));
    let mut chars = rest.char_indices().skip(1).peekable();
    let mut strict = String::from('"');
    let mut length = rest.len();
    while let Some((index, c)) = chars.next() {
        match c {
            _ if closes(c) => {
                strict.push('"');
                length = index + c.len_utf8();
                break;
            }
            '\\' => match chars.next_if(|&(after, _)| is_escape(&rest[after..])) {
                Some((_, '\'')) => strict.push('\''),
                Some((_, escaped)) => strict.extend(['\\', escaped]),
                // A Windows path, written with single backslashes.
                None => strict.push_str(r"\\"),
            },
            '"' => strict.push_str("\\\""),
            '\0'..'\x20' => strict.push_str(&format!("\\u{:04x}", u32::from(c))),
            _ => strict.push(c),
        }
        if index > LONGEST_RESPELT {
            strict.clear();
        }
    }
    (length, (length <= LONGEST_RESPELT).then_some(strict))
}

fn is_escape(after_backslash: &str) -> bool {
    match after_backslash.as_bytes() {
        [b'u', code @ ..] => code.get(..4).is_some_and(|code| code.iter().all(u8::is_ascii_hexdigit)),
        [letter, ..] => b"\"'\\/bfnrt".contains(letter),
        [] => false,
    }
}

/// What a word without quotes is when `after` follows it, and its strict form if that differs.
fn word(word: &str, after: &str) -> (Kind, Option<String>) {
    if word.len() > LONGEST_RESPELT {
        return (Kind::Value, None);
    }
    let is_plain = || word.chars().all(|c| c.is_alphanumeric() || "_-+.#$".contains(c));
    if after.starts_with(':') && is_plain() {
        return (Kind::Value, Some(quoted(word)));
    }
    if serde_json::from_str::<IgnoredAny>(word).is_ok() {
        return (Kind::Value, None);
    }
    let lower = word.to_ascii_lowercase();
    let hex = lower.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
    match hex.map(f64::from).or_else(|| word.parse().ok()) {
        Some(number) if number.is_finite() => {
            (Kind::Value, Some(format!("{number:?}").trim_end_matches(".0").to_owned()))
        }
        // NaN and Infinity become text, which whoever wants a number there will point at.
        Some(_) => (Kind::Value, Some(quoted(word))),
        None if matches!(lower.as_str(), "true" | "false" | "null") => (Kind::Value, Some(lower)),
        None if is_plain() && after.starts_with([',', '}', ']']) => (Kind::BareWord, Some(quoted(word))),
        None => (Kind::Value, None),
    }
}
