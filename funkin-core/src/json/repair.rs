//! Rewrites the JSON that Psych's lenient parser accepts as strict JSON.

use std::borrow::Cow;
use std::fmt::Write;

use serde::de::IgnoredAny;

use crate::limits::LARGEST_MENDED;

/// The way back to the original is worked out anew from a bookmark at most this many bytes away.
const BOOKMARK_SPACING: usize = 512;
/// A longer string is passed on as it is, since escaping can make it six times as long.
const LONGEST_MENDED_STRING: usize = 1 << 20;
/// What word processors make of a typed quote.
const CURLY_QUOTES: [char; 2] = ['“', '”'];

/// A repair that had to guess, so that the author should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    MissingComma,
    BareWord,
}

impl Guess {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::MissingComma => "a comma is missing before this; it is read as if it were there",
            Self::BareWord => "this word is read as text; put it in quotes",
        }
    }
}

/// Strict JSON, and the way back to the offsets of the text that it was made from.
#[derive(Debug)]
pub(super) struct Repaired<'t> {
    pub(super) json: String,
    /// The first guess of each kind, with its offset in the original.
    pub(super) guesses: Vec<(Guess, usize)>,
    /// What follows the first value.
    pub(super) rest: &'t str,
    /// Offsets in `json`, each with the tokens from there on.
    bookmarks: Vec<(usize, Tokens<'t>)>,
}

impl Repaired<'_> {
    /// Where the token that has `offset` starts in the original.
    pub(super) fn original_offset(&self, offset: usize) -> usize {
        let nearest = self.bookmarks.partition_point(|&(here, _)| here <= offset).saturating_sub(1);
        let (mut end, tokens) = self.bookmarks[nearest].clone();
        let mut original = tokens.at;
        for token in tokens {
            (original, end) = (token.at, end + token.strict.len());
            if end > offset {
                break;
            }
        }
        original
    }
}

/// Drops comments, stray commas and what follows the first value from `start` on; adds missing
/// commas; and puts quotes right. Anything else is passed on for the strict parser to point at.
///
/// Gives nothing if the copy would take too much memory.
pub(super) fn repair(text: &str, start: usize) -> Option<Repaired<'_>> {
    let mut tokens = Tokens { text, at: start, depth: 0, after_value: false };
    let (mut json, mut guesses, mut bookmarks) = (String::new(), Vec::new(), vec![(0, tokens.clone())]);
    let mut marked = start;
    while let Some(token) = tokens.next() {
        if text.len() + json.len() + token.strict.len() > LARGEST_MENDED {
            return None;
        }
        json.push_str(&token.strict);
        if let Some(guess) = token.guess.filter(|guess| guesses.iter().all(|(known, _)| known != guess)) {
            guesses.push((guess, token.at));
        }
        if tokens.at - marked > BOOKMARK_SPACING {
            marked = tokens.at;
            bookmarks.push((json.len(), tokens.clone()));
        }
    }
    Some(Repaired { json, guesses, rest: &text[tokens.at..], bookmarks })
}

struct Token<'t> {
    /// Its offset in the original.
    at: usize,
    strict: Cow<'t, str>,
    guess: Option<Guess>,
}

/// The tokens of one value, in their strict spelling.
#[derive(Clone, Debug)]
struct Tokens<'t> {
    text: &'t str,
    at: usize,
    depth: u32,
    after_value: bool,
}

impl<'t> Iterator for Tokens<'t> {
    type Item = Token<'t>;

    fn next(&mut self) -> Option<Token<'t>> {
        if self.depth == 0 && self.after_value {
            return None;
        }
        let mut rest = skip_blanks(&self.text[self.at..]);
        let had_comma = rest.starts_with(',');
        while let Some(after) = rest.strip_prefix(',') {
            rest = skip_blanks(after);
        }
        let at = self.text.len() - rest.len();
        let first = rest.chars().next()?;
        if std::mem::take(&mut self.after_value) && !matches!(first, ':' | '}' | ']') {
            self.at = at;
            return Some(Token {
                at,
                strict: ",".into(),
                guess: (!had_comma).then_some(Guess::MissingComma),
            });
        }
        let (length, strict, guess) = match first {
            '{' | '[' | ':' | '}' | ']' => (1, rest[..1].into(), None),
            '"' | '\'' | '“' | '”' => {
                let (length, strict) = string(rest, first);
                (length, strict, None)
            }
            _ => {
                let length = rest.find(ends_word).unwrap_or(rest.len()).max(first.len_utf8());
                let (strict, guess) = word(&rest[..length], skip_blanks(&rest[length..]));
                (length, strict, guess)
            }
        };
        self.depth = self.depth.saturating_add(matches!(first, '{' | '[').into());
        self.depth = self.depth.saturating_sub(matches!(first, '}' | ']').into());
        self.after_value = !matches!(first, '{' | '[' | ':');
        self.at = at + length;
        Some(Token { at, strict, guess })
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || "{}[],:\"/".contains(c)
}

/// The text from the next character that is neither white space nor part of a comment.
pub(super) fn skip_blanks(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
        rest = if let Some(comment) = rest.strip_prefix("//") {
            comment.split_once(['\n', '\r']).map_or(&rest[rest.len()..], |(_, after)| after)
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or(&rest[rest.len()..], |(_, after)| after)
        } else {
            return rest;
        };
    }
}

/// The length and the strict form of the string that `quote` opens at the start of `rest`.
fn string(rest: &str, quote: char) -> (usize, Cow<'_, str>) {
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
            '\0'..'\x20' => drop(write!(strict, "\\u{:04x}", u32::from(c))),
            _ => strict.push(c),
        }
        if index > LONGEST_MENDED_STRING {
            strict.clear();
        }
    }
    (length, if length > LONGEST_MENDED_STRING { rest[..length].into() } else { strict.into() })
}

fn is_escape(after_backslash: &str) -> bool {
    match after_backslash.as_bytes() {
        [b'u', code @ ..] => code.get(..4).is_some_and(|code| code.iter().all(u8::is_ascii_hexdigit)),
        [letter, ..] => b"\"'\\/bfnrt".contains(letter),
        [] => false,
    }
}

/// The strict form of a word without quotes, which is followed by `after`.
fn word<'t>(word: &'t str, after: &str) -> (Cow<'t, str>, Option<Guess>) {
    if word.len() > LONGEST_MENDED_STRING {
        return (word.into(), None);
    }
    let is_plain = || word.chars().all(|c| c.is_alphanumeric() || "_-+.#".contains(c));
    let quoted = || Cow::from(format!("\"{word}\""));
    if after.starts_with(':') && is_plain() {
        return (quoted(), None);
    }
    if serde_json::from_str::<IgnoredAny>(word).is_ok() {
        return (word.into(), None);
    }
    let lower = word.to_ascii_lowercase();
    let hex = lower.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
    match hex.map(f64::from).or_else(|| word.parse().ok()) {
        Some(number) if number.is_finite() => {
            (format!("{number:?}").trim_end_matches(".0").to_owned().into(), None)
        }
        // NaN and Infinity become text, which whoever wants a number there will point at.
        Some(_) => (quoted(), None),
        None if matches!(lower.as_str(), "true" | "false" | "null") => (lower.into(), None),
        None if is_plain() && after.starts_with([',', '}', ']']) => (quoted(), Some(Guess::BareWord)),
        None => (word.into(), None),
    }
}
