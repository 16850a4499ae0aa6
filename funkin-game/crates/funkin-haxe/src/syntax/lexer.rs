//! Cuts text into tokens.

use std::collections::HashMap;

use super::Dialect;
use super::token::{Parsed, Position, Token, fault};
use crate::string::Str;

/// Longer symbols come before those that they start with.
const SYMBOLS: &[&str] = &[
    "(", ")", ";", ",", "{", "}", "[", "]", ":", "@", "~", ">>>=", ">>>", ">>=", "<<=", "...", "??=", "&&=",
    "||=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
    "<<", ">>", "=>", "->", "??", "?.", ".", "=", "+", "-", "*", "/", "%", "<", ">", "!", "&", "|", "^", "?",
];

/// How deep `'${'${...}'}'` may go.
const TEMPLATE_DEPTH: u32 = 16;

/// The tokens of `source`, the last of which is [`Token::End`].
pub(super) fn tokenize(source: &str, dialect: Dialect) -> Parsed<Vec<(Token, Position)>> {
    let mut lexer = Lexer {
        rest: source.strip_prefix('\u{feff}').unwrap_or(source),
        at: Position { line: 1, column: 1 },
        interpolation: dialect.interpolation,
        template_depth: 0,
        words: HashMap::new(),
        tokens: Vec::new(),
    };
    while lexer.token()? {}
    lexer.tokens.push((Token::End, lexer.at));
    Ok(lexer.tokens)
}

struct Lexer<'a> {
    rest: &'a str,
    at: Position,
    interpolation: bool,
    template_depth: u32,
    /// Each word once, so that equal names mostly compare by address.
    words: HashMap<&'a str, Str>,
    tokens: Vec<(Token, Position)>,
}

fn starts_word(letter: char) -> bool {
    letter.is_ascii_alphabetic() || letter == '_'
}

impl<'a> Lexer<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        for letter in taken.chars() {
            if letter == '\n' {
                self.at = Position { line: self.at.line.saturating_add(1), column: 1 };
            } else {
                self.at.column = self.at.column.saturating_add(1);
            }
        }
        taken
    }

    fn take_while(&mut self, accept: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !accept(letter)).unwrap_or(self.rest.len()))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    fn next_letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.take(letter.len_utf8());
        Some(letter)
    }

    fn digit_at(&self, offset: usize) -> bool {
        self.rest.as_bytes().get(offset).is_some_and(u8::is_ascii_digit)
    }

    fn skip_blanks(&mut self) {
        loop {
            self.take_while(char::is_whitespace);
            if self.eat("//") {
                self.take_while(|letter| letter != '\n' && letter != '\r');
            } else if self.eat("/*") {
                // hscript lets the end of the file close a comment.
                self.take(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
            } else {
                return;
            }
        }
    }

    /// Reads one token, or a string's several. Returns false at the end of the text.
    fn token(&mut self) -> Parsed<bool> {
        self.skip_blanks();
        let at = self.at;
        let Some(first) = self.rest.chars().next() else { return Ok(false) };
        let token = if starts_word(first) {
            Token::Word(self.word())
        } else if self.digit_at(0) || (first == '.' && self.digit_at(1)) {
            self.number()?
        } else if first == '"' || first == '\'' {
            self.string(first)?
        } else if self.eat("#") {
            Token::Directive(self.word())
        } else if self.rest.starts_with("?.") && self.digit_at(2) {
            self.take(1);
            Token::Symbol("?")
        } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| self.rest.starts_with(**symbol)) {
            self.take(symbol.len());
            Token::Symbol(symbol)
        } else {
            return fault(at, format!("the character {first:?} cannot stand outside a string or a comment"));
        };
        self.tokens.push((token, at));
        Ok(true)
    }

    fn word(&mut self) -> Str {
        let word = self.take_while(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        self.words.entry(word).or_insert_with(|| word.into()).clone()
    }

    fn number(&mut self) -> Parsed<Token> {
        for (prefix, radix) in [("0x", 16), ("0X", 16), ("0b", 2)] {
            if self.eat(prefix) {
                // These wrap to a signed 32-bit value, which is how colours are held.
                let digits = self.take_while(|letter| letter.is_digit(radix) || letter == '_').chars();
                let add = |sum: u32, digit| sum.wrapping_mul(radix).wrapping_add(digit);
                let bits = digits.filter_map(|digit| digit.to_digit(radix)).fold(0, add);
                return Ok(Token::Int(bits.cast_signed().into()));
            }
        }
        let (at, start) = (self.at, self.rest);
        let is_digit = |letter: char| letter.is_ascii_digit() || letter == '_';
        self.take_while(is_digit);
        if !self.rest.starts_with("...") && self.eat(".") {
            self.take_while(is_digit);
        }
        if self.rest.starts_with(['e', 'E']) {
            let sign = usize::from(self.rest[1..].starts_with(['+', '-']));
            if self.digit_at(1 + sign) {
                self.take(1 + sign);
                self.take_while(is_digit);
            }
        }
        let text = start[..start.len() - self.rest.len()].replace('_', "");
        match (text.parse(), text.parse()) {
            (Ok(whole), _) => Ok(Token::Int(whole)),
            (_, Ok(number)) => Ok(Token::Float(number)),
            _ => fault(at, format!("`{text}` is not a number")),
        }
    }

    /// Returns the string's last token; those before it, of an interpolated string, are pushed.
    fn string(&mut self, quote: char) -> Parsed<Token> {
        let start = self.at;
        self.take(1);
        let interpolates = self.interpolation && quote == '\'';
        let mut is_template = false;
        let mut text = String::new();
        loop {
            match self.next_letter() {
                None => return fault(start, format!("this string has no closing {quote}")),
                Some(letter) if letter == quote => break,
                Some('\\') => text.push(self.escape()?),
                Some('$') if interpolates && self.eat("$") => text.push('$'),
                Some('$')
                    if interpolates && self.rest.starts_with(|next| next == '{' || starts_word(next)) =>
                {
                    if !std::mem::replace(&mut is_template, true) {
                        self.tokens.push((Token::TemplateStart, start));
                    }
                    self.tokens.push((Token::String(std::mem::take(&mut text).into()), start));
                    self.interpolated()?;
                }
                Some(letter) => text.push(letter),
            }
        }
        if !is_template {
            return Ok(Token::String(text.into()));
        }
        self.tokens.push((Token::String(text.into()), start));
        Ok(Token::TemplateEnd)
    }

    /// Reads what follows a `$`: a name, or an expression in braces.
    fn interpolated(&mut self) -> Parsed<()> {
        let start = self.at;
        if !self.eat("{") {
            let name = self.word();
            self.tokens.push((Token::Word(name), start));
            return Ok(());
        }
        self.template_depth += 1;
        if self.template_depth > TEMPLATE_DEPTH {
            return fault(start, "strings are nested too deeply");
        }
        self.tokens.push((Token::Symbol("("), start));
        let mut open = 1;
        while open > 0 {
            if !self.token()? {
                return fault(start, "this `${` has no closing `}`");
            }
            match self.tokens.last_mut() {
                Some((Token::Symbol("{"), _)) => open += 1,
                Some((closing @ Token::Symbol("}"), _)) => {
                    open -= 1;
                    if open == 0 {
                        *closing = Token::Symbol(")");
                    }
                }
                _ => {}
            }
        }
        self.template_depth -= 1;
        Ok(())
    }

    fn escape(&mut self) -> Parsed<char> {
        let at = self.at;
        let digits = match self.next_letter() {
            Some('n') => return Ok('\n'),
            Some('r') => return Ok('\r'),
            Some('t') => return Ok('\t'),
            Some(letter @ ('\\' | '\'' | '"' | '/' | '$')) => return Ok(letter),
            Some('u') => 4,
            Some('x') => 2,
            _ => return fault(at, "unknown escape; write a backslash as `\\\\`"),
        };
        let Some(code) = self.rest.get(..digits).and_then(|code| u32::from_str_radix(code, 16).ok()) else {
            return fault(at, format!("this escape needs {digits} hexadecimal digits"));
        };
        self.take(digits);
        Ok(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
