//! Rewrites the JSON that Psych's lenient parser accepts as strict JSON.

use std::borrow::Cow;

use super::lexer::{self, Kind, skip_blanks};
use super::syntax;
use crate::limits::LARGEST_MENDED;

/// The way back to the original is worked out anew from a bookmark at most this many bytes away.
const BOOKMARK_SPACING: usize = 512;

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

/// The offsets of the first text that is not blank, and of the outermost value. V-Slice ignores
/// whatever stands before the first brace.
pub(super) fn value_start(text: &str) -> (usize, usize) {
    let first = skip_blanks(text);
    let lead = if first.starts_with('[') || syntax::is_conflict(first) { None } else { first.find('{') };
    let lead = lead.filter(|&lead| !first[..lead].contains(['"', '[', '<'])).unwrap_or(0);
    (text.len() - first.len(), text.len() - first.len() + lead)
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
        let (mut token, mut had_comma) = (lexer::token(self.text, self.at)?, false);
        while matches!(token.kind, Kind::Comma | Kind::Blank) {
            had_comma |= token.kind == Kind::Comma;
            token = lexer::token(self.text, token.end())?;
        }
        let at = token.at;
        if std::mem::take(&mut self.after_value) && !matches!(token.kind, Kind::Colon | Kind::Close) {
            self.at = at;
            return Some(Token {
                at,
                strict: ",".into(),
                guess: (!had_comma).then_some(Guess::MissingComma),
            });
        }
        self.depth = self.depth.saturating_add((token.kind == Kind::Open).into());
        self.depth = self.depth.saturating_sub((token.kind == Kind::Close).into());
        self.after_value = !matches!(token.kind, Kind::Open | Kind::Colon);
        self.at = token.end();
        Some(Token {
            at,
            strict: token.strict,
            guess: (token.kind == Kind::BareWord).then_some(Guess::BareWord),
        })
    }
}
