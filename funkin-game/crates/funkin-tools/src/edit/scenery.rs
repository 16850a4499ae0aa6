//! The scenery that a stage's Lua script makes. It is moved by rewriting the script's numbers, where they are literals.

use std::ops::Range;

use full_moon::LuaVersion;
use full_moon::tokenizer::{Lexer, LexerResult, Symbol, Token, TokenType};
use glam::DVec2;

use crate::document::tidy;

const MAKERS: [&str; 3] = ["makeLuaSprite", "makeAnimatedLuaSprite", "makeFlxAnimateSprite"];

/// Two numbers of a sprite that a script sets by one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// Where it is made.
    Position,
    /// Its `scaleObject`.
    Scale,
    /// Its `setScrollFactor`.
    Scroll,
}

/// Why a script's numbers cannot be rewritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// An argument on this line is no plain number.
    #[error("the script works this out on line {0}; change it there")]
    Computed(usize),
    /// A call on this line sets it a second time, or in another way.
    #[error("the script also sets this on line {0}; change it there")]
    SetAgain(usize),
    /// No call makes the sprite, or adds it, under its plain name.
    #[error("the script does not name this sprite plainly; change it there")]
    Unnamed,
}

#[derive(Debug)]
struct Argument {
    span: Range<usize>,
    number: Option<f64>,
    text: Option<String>,
}

/// A call whose first argument is a plain string.
#[derive(Debug)]
struct Call {
    function: String,
    start: usize,
    line: usize,
    tag: String,
    arguments: Vec<Argument>,
}

/// A script's calls that name a sprite.
#[derive(Debug)]
pub struct SceneryScript<'a> {
    text: &'a str,
    calls: Vec<Call>,
}

fn symbol(token: &Token) -> Option<Symbol> {
    if let TokenType::Symbol { symbol } = token.token_type() { Some(*symbol) } else { None }
}

fn argument(tokens: &[Token]) -> Option<Argument> {
    let span = tokens.first()?.start_position().bytes()..tokens.last()?.end_position().bytes();
    let literal = |token: &Token| match token.token_type() {
        TokenType::Number { text } => text.parse::<f64>().ok(),
        _ => None,
    };
    let (number, text) = match tokens {
        [only] => match only.token_type() {
            TokenType::StringLiteral { literal, .. } => (None, Some(literal.to_string())),
            _ => (literal(only), None),
        },
        [sign, digits] if symbol(sign) == Some(Symbol::Minus) => {
            (literal(digits).map(|number| -number), None)
        }
        _ => (None, None),
    };
    Some(Argument { span, number, text })
}

/// The arguments of a call whose tokens follow its opening bracket.
fn arguments(tokens: &[Token]) -> Option<Vec<Argument>> {
    /// A call that goes on for longer is no call that places a sprite.
    const LONGEST: usize = 256;
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
    for (place, token) in tokens.iter().enumerate().take(LONGEST) {
        match (symbol(token), depth) {
            (Some(Symbol::LeftParen | Symbol::LeftBrace | Symbol::LeftBracket), _) => depth += 1,
            (Some(end @ (Symbol::Comma | Symbol::RightParen)), 0) => {
                arguments.push(argument(&tokens[start..place])?);
                start = place + 1;
                if end == Symbol::RightParen {
                    return Some(arguments);
                }
            }
            (Some(Symbol::RightParen | Symbol::RightBrace | Symbol::RightBracket), _) => depth -= 1,
            _ => {}
        }
    }
    None
}

impl<'a> SceneryScript<'a> {
    /// Reads a script. One that is not Lua has no sprites.
    pub fn read(text: &'a str) -> Self {
        let mut tokens = match Lexer::new(text, LuaVersion::luajit()).collect() {
            LexerResult::Ok(tokens) | LexerResult::Recovered(tokens, _) => tokens,
            LexerResult::Fatal(_) => Vec::new(),
        };
        tokens.retain(|token| !token.token_type().is_trivia());
        let call = |(place, token): (usize, &Token)| {
            let TokenType::Identifier { identifier } = token.token_type() else { return None };
            let (bracket, rest) = tokens[place + 1..].split_first()?;
            let is_named = rest
                .first()
                .is_some_and(|first| matches!(first.token_type(), TokenType::StringLiteral { .. }));
            let arguments =
                (symbol(bracket) == Some(Symbol::LeftParen) && is_named).then(|| arguments(rest))??;
            let (start, tag) = (token.start_position(), arguments.first()?.text.clone()?);
            Some(Call {
                function: identifier.to_string(),
                start: start.bytes(),
                line: start.line(),
                tag,
                arguments,
            })
        };
        Self { text, calls: tokens.iter().enumerate().filter_map(call).collect() }
    }

    /// The tags of the sprites that it makes, in order.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.calls
            .iter()
            .filter(|call| MAKERS.contains(&call.function.as_str()))
            .map(|call| call.tag.as_str())
    }

    fn calls<'b>(&'b self, functions: &'b [&str], tag: &'b str) -> impl Iterator<Item = &'b Call> {
        self.calls.iter().filter(move |call| call.tag == tag && functions.contains(&call.function.as_str()))
    }

    /// The call that sets a property, if there is one, and the place of its first number.
    fn setter<'b>(&'b self, tag: &'b str, property: Property) -> Result<Option<(&'b Call, usize)>, Obstacle> {
        let (functions, rivals): (&[_], &[_]) = match property {
            Property::Position => (&MAKERS, &["screenCenter"]),
            Property::Scale => (&["scaleObject", "scaleLuaSprite"], &["setGraphicSize"]),
            Property::Scroll => (&["setScrollFactor", "setLuaSpriteScrollFactor"], &[]),
        };
        let mut own = self.calls(functions, tag);
        let first = own.next();
        if let Some(again) = own.chain(self.calls(rivals, tag)).next() {
            return Err(Obstacle::SetAgain(again.line));
        }
        let Some(call) = first else {
            return if property == Property::Position { Err(Obstacle::Unnamed) } else { Ok(None) };
        };
        let place = if property == Property::Position { 2 } else { 1 };
        let is_literal = call.arguments.iter().skip(place).take(2).all(|argument| argument.number.is_some());
        if is_literal && call.arguments.len() >= place {
            Ok(Some((call, place)))
        } else {
            Err(Obstacle::Computed(call.line))
        }
    }

    /// A sprite's two numbers.
    ///
    /// # Errors
    /// Says why they cannot be rewritten.
    pub fn get(&self, tag: &str, property: Property) -> Result<DVec2, Obstacle> {
        let usual = if property == Property::Position { 0.0 } else { 1.0 };
        let setter = self.setter(tag, property)?;
        let number = |axis: usize| setter.and_then(|(call, place)| call.arguments.get(place + axis)?.number);
        Ok([0, 1].map(|axis| number(axis).unwrap_or(usual)).into())
    }

    /// The script with other numbers for a sprite. A call is added if it has none for them.
    ///
    /// # Errors
    /// As for [`get`](Self::get).
    pub fn with(&self, tag: &str, property: Property, pair: DVec2) -> Result<String, Obstacle> {
        let (mut text, [x, y]) = (self.text.to_owned(), pair.to_array().map(tidy));
        let Some((call, place)) = self.setter(tag, property)? else {
            // By the time that it is added, a sprite has its picture.
            let adding = self.calls(&["addLuaSprite"], tag).next().ok_or(Obstacle::Unnamed)?;
            let line = text[..adding.start].rsplit('\n').next().unwrap_or_default();
            let newline = if text.contains('\r') { "\r\n" } else { "\n" };
            let gap = if line.trim().is_empty() { format!("{newline}{line}") } else { " ".to_owned() };
            let function = if property == Property::Scale { "scaleObject" } else { "setScrollFactor" };
            text.insert_str(
                adding.start,
                &format!("{function}({}, {x}, {y}){gap}", &self.text[adding.arguments[0].span.clone()]),
            );
            return Ok(text);
        };
        let end = call.arguments.last().map_or(call.start, |last| last.span.end);
        for (axis, value) in [(1, y), (0, x)] {
            match call.arguments.get(place + axis) {
                Some(own) if own.number == value.as_f64() => {}
                Some(own) => text.replace_range(own.span.clone(), &value.to_string()),
                None => text.insert_str(end, &format!(", {value}")),
            }
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPT: &str = "function onCreate()\n\
        \t-- makeLuaSprite('wall', 'é', 1, 2)\n\
        \tmakeLuaSprite('wall', pick('a', 'b'), - 600,-300.0);\n\
        \taddLuaSprite('wall')\n\
        \tmakeLuaSprite(\"sky\", 'sky') scaleObject('sky', 2, size)\n\
        \tmakeLuaSprite('sun', 'sun', 5, 6) screenCenter('sun')\n\
        end";

    #[test]
    fn only_the_numbers_of_a_script_change() {
        let script = SceneryScript::read(SCRIPT);
        assert_eq!(script.tags().collect::<Vec<_>>(), ["wall", "sky", "sun"]);
        assert_eq!(script.get("wall", Property::Position), Ok(DVec2::new(-600.0, -300.0)));
        for (tag, property, old, new) in [
            ("wall", Property::Position, "- 600", "1.5"),
            ("sky", Property::Position, "'sky') ", "'sky', 1.5, -300) "),
            ("wall", Property::Scale, "addLua", "scaleObject('wall', 1.5, -300)\n\taddLua"),
        ] {
            assert_eq!(script.with(tag, property, DVec2::new(1.5, -300.0)), Ok(SCRIPT.replace(old, new)));
        }
    }

    #[test]
    fn what_is_no_literal_is_left_with_its_line() {
        let script = SceneryScript::read(SCRIPT);
        assert_eq!(script.get("sky", Property::Scale), Err(Obstacle::Computed(5)));
        assert_eq!(script.get("sun", Property::Position), Err(Obstacle::SetAgain(6)));
        assert_eq!(script.get("moon", Property::Position), Err(Obstacle::Unnamed));
    }
}
