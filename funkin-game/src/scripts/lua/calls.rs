//! Which functions a script calls, told without running it.

use funkin_core::diagnostic::Diagnostic;
use funkin_core::text::Text;
use hashbrown::HashSet;

use super::{CHUNK, compile, new_state, syntax_error};
use crate::scripts::Call;

/// The words of the language and its library that a bracket may follow.
const OWN: &str = "and or not if elseif then else while until do end return in function repeat assert collectgarbage dofile error \
    getfenv getmetatable ipairs load loadfile loadstring next pairs pcall print rawequal rawget rawlen rawset require select setfenv \
    setmetatable tonumber tostring type unpack xpcall";

/// The length of the long string at the start of `source`, if it is one.
fn long_string(source: &str) -> Option<usize> {
    let level = source.strip_prefix('[')?.bytes().take_while(|&byte| byte == b'=').count();
    source[1 + level..].starts_with('[').then_some(())?;
    let closer = format!("]{}]", "=".repeat(level));
    Some(source.find(&closer).map_or(source.len(), |end| end + closer.len()))
}

fn quoted(source: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let closes = |&(_, own): &(usize, char)| {
        let closes = own == quote && !is_escaped;
        is_escaped = own == '\\' && !is_escaped;
        closes
    };
    source.char_indices().skip(1).find(closes).map_or(source.len(), |(end, _)| end + 1)
}

/// The words and signs of a script with their offsets. A string is its opening quote.
fn tokens(source: &str) -> Vec<(&str, usize)> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let word = rest.find(|own: char| !own.is_alphanumeric() && own != '_').unwrap_or(rest.len());
        let (length, token) = match (rest.strip_prefix("--"), long_string(rest)) {
            (Some(comment), _) => {
                (2 + long_string(comment).or(comment.find('\n')).unwrap_or(comment.len()), "")
            }
            (_, Some(length)) => (length, "'"),
            _ if first == '"' || first == '\'' => (quoted(rest, first), "'"),
            _ if rest.starts_with("..") => (2, ".."),
            _ => (word.max(first.len_utf8()), rest[..word.max(first.len_utf8())].trim()),
        };
        tokens.extend((!token.is_empty()).then_some((token, at)));
        at += length;
    }
    tokens
}

/// A name that also stands anywhere else may be a variable or a parameter, and is given the benefit of the doubt.
pub(super) fn of(text: &Text) -> Result<Vec<Call>, Diagnostic> {
    new_state()
        .and_then(|lua| compile(&lua, CHUNK, text.as_str().as_bytes()).map(drop))
        .map_err(|error| syntax_error(text, &error))?;
    let tokens = tokens(text.as_str());
    let (mut known, mut calls): (HashSet<_>, _) = (OWN.split_whitespace().collect(), Vec::new());
    for (place, &(token, offset)) in tokens
        .iter()
        .enumerate()
        .filter(|(_, (token, _))| token.starts_with(|own: char| own.is_alphabetic() || own == '_'))
    {
        let neighbour = |place: usize| tokens.get(place).map_or("", |(token, _)| token);
        match (neighbour(place.wrapping_sub(1)), neighbour(place + 1)) {
            ("." | ":", _) => {}
            (before, "(") if before != "function" => calls.push((token, offset)),
            _ => _ = known.insert(token),
        }
    }
    Ok(calls
        .into_iter()
        .filter(|(name, _)| !known.contains(name))
        .map(|(name, offset)| (name.to_owned(), offset))
        .collect())
}
