//! GLSL's tokens, each with the place where it was written.

use std::rc::Rc;

/// A byte of one of the files that make up a shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) file: usize,
    pub(super) offset: usize,
}

/// Why a shader cannot be run.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) origin: Option<Origin>,
    pub(super) message: String,
}

pub(super) type Result<T> = std::result::Result<T, Fault>;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) text: Rc<str>,
    /// None for the engine's own code.
    pub(super) origin: Option<Origin>,
    pub(super) starts_line: bool,
    pub(super) follows_space: bool,
    /// It names the macro that it came out of, and is never expanded again.
    pub(super) is_frozen: bool,
}

impl Token {
    pub(super) fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub(super) fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
    }

    /// Another token in this one's place.
    pub(super) fn respelt(&self, text: &str) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    pub(super) fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { origin: self.origin, message: message.into() }
    }

    /// 1 for an opening bracket of any kind, -1 for a closing one.
    pub(super) fn nesting(&self) -> i32 {
        match &*self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

const OPERATORS: [&str; 22] = [
    "<<=", ">>=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "&&", "||", "^^", "==", "!=",
    "<=", ">=", "<<", ">>", "##",
];

/// Splits a text into tokens, leaving out comments. `file` is its number, unless it is the engine's own.
pub(super) fn tokens(text: &str, file: Option<usize>) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    let (mut starts_line, mut follows_space) = (true, false);
    while let Some(first) = rest.chars().next() {
        let gap = match first {
            '/' if rest.starts_with("//") => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            '\\' if rest.starts_with("\\\r\n") => 3,
            '\\' if rest.starts_with("\\\n") => 2,
            _ if first.is_whitespace() || matches!(first, '\u{feff}' | '\0') => first.len_utf8(),
            _ => 0,
        };
        if gap > 0 {
            starts_line |= matches!(first, '\n' | '\r');
            follows_space = true;
            rest = &rest[gap..];
            continue;
        }
        let origin = file.map(|file| Origin { file, offset: text.len() - rest.len() });
        let (word, after) = rest.split_at(token_length(rest, first));
        tokens.push(Token { text: word.into(), origin, starts_line, follows_space, is_frozen: false });
        (rest, starts_line, follows_space) = (after, false, false);
    }
    tokens
}

fn token_length(text: &str, first: char) -> usize {
    let bytes = text.as_bytes();
    let is_number = first.is_ascii_digit() || (first == '.' && bytes.get(1).is_some_and(u8::is_ascii_digit));
    if is_number || first.is_ascii_alphabetic() || first == '_' {
        let continues = |&at: &usize| match bytes[at] {
            b'.' => is_number,
            b'+' | b'-' => is_number && matches!(bytes[at - 1], b'e' | b'E') && !text.starts_with("0x"),
            byte => byte.is_ascii_alphanumeric() || byte == b'_',
        };
        return 1 + (1..bytes.len()).take_while(continues).count();
    }
    OPERATORS
        .iter()
        .find(|operator| text.starts_with(**operator))
        .map_or(first.len_utf8(), |found| found.len())
}

/// The place of the bracket that closes the one that `tokens` start with.
pub(super) fn closing(tokens: &[Token]) -> Result<usize> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        if depth <= 0 {
            return Ok(index);
        }
    }
    let origin = tokens.first().and_then(|open| open.origin);
    Err(Fault { origin, message: "this bracket is never closed".into() })
}

/// The parts between the separators that lie inside no bracket.
pub(super) fn split<'a>(tokens: &'a [Token], separator: &str) -> Vec<&'a [Token]> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        depth += token.nesting();
        depth == 0 && token.is(separator)
    };
    tokens.split(is_separator).collect()
}
