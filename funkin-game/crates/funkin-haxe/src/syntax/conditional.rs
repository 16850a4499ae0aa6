//! `#if`, `#elseif`, `#else` and `#end`, which choose among tokens.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::token::{Parsed, Position, Token, fault};

const CONDITION_DEPTH: u32 = 32;

/// One `#if` that has not met its `#end`.
struct Branching {
    at: Position,
    /// Whether no later branch can be chosen: one has been, or the whole `#if` is being skipped.
    settled: bool,
    active: bool,
}

/// Keeps the tokens of the branches that `defines` choose.
pub(super) fn select(tokens: Vec<(Token, Position)>, defines: &[&str]) -> Parsed<Vec<(Token, Position)>> {
    let mut kept = Vec::with_capacity(tokens.len());
    let mut reader = Conditions { tokens: tokens.into_iter().peekable(), defines };
    let mut open: Vec<Branching> = Vec::new();
    while let Some((token, at)) = reader.tokens.next() {
        let active = open.last().is_none_or(|branching| branching.active);
        let Token::Directive(directive) = &token else {
            if active {
                kept.push((token, at));
            }
            continue;
        };
        if directive == "if" {
            open.push(Branching { at, settled: !active, active: false });
        }
        match (directive.as_str(), open.last_mut()) {
            ("end", Some(_)) => drop(open.pop()),
            ("if" | "elseif" | "else", Some(branching)) => {
                let holds = directive == "else" || reader.operand(at, 0)?;
                branching.active = holds && !branching.settled;
                branching.settled |= holds;
            }
            ("end" | "elseif" | "else", None) => return fault(at, format!("{token} has no `#if` before it")),
            _ if active => return fault(at, format!("{token} is not a directive")),
            _ => {}
        }
    }
    match open.last() {
        Some(branching) => fault(branching.at, "this `#if` has no `#end`"),
        None => Ok(kept),
    }
}

struct Conditions<'a> {
    tokens: Peekable<IntoIter<(Token, Position)>>,
    defines: &'a [&'a str],
}

impl Conditions<'_> {
    fn eat(&mut self, text: &str) -> bool {
        self.tokens.next_if(|(token, _)| token.is(text)).is_some()
    }

    fn operand(&mut self, at: Position, depth: u32) -> Parsed<bool> {
        match self.tokens.next().filter(|_| depth < CONDITION_DEPTH) {
            Some((Token::Word(name), _)) => Ok(self.defines.contains(&name.as_str())),
            Some((Token::Symbol("!"), _)) => Ok(!self.operand(at, depth + 1)?),
            Some((Token::Symbol("("), _)) => {
                let (mut any, mut all) = (false, true);
                loop {
                    all &= self.operand(at, depth + 1)?;
                    if self.eat(")") {
                        return Ok(any || all);
                    } else if self.eat("||") {
                        (any, all) = (any || all, true);
                    } else if !self.eat("&&") {
                        return fault(at, "a condition can join names only with `&&` and `||`");
                    }
                }
            }
            _ => fault(at, "expected a condition, such as `desktop` or `(sys && !debug)`"),
        }
    }
}
