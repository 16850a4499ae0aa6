//! Which functions a script calls, told without running it.

use full_moon::LuaVersion;
use full_moon::tokenizer::{Lexer, LexerResult, Symbol, Token, TokenType};
use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::text::Text;
use hashbrown::HashSet;

use super::failure::{self, CHUNK};
use super::library::{compile, new_state};
use crate::language::Call;

/// The functions of Lua's own library.
const BUILT_IN: &str = "assert collectgarbage dofile error getfenv getmetatable ipairs load loadfile loadstring next pairs pcall \
    print rawequal rawget rawlen rawset require select setfenv setmetatable tonumber tostring type unpack xpcall";

/// A name that also stands anywhere else may be a variable or a parameter, and is given the benefit of the doubt.
///
/// LuaJIT itself judges the syntax. The names come from tokens and not from a tree, which a long
/// enough expression would make too deep to walk.
pub(super) fn of(text: &Text) -> Result<Vec<Call>, Diagnostic> {
    new_state().and_then(|lua| compile(&lua, CHUNK, text.as_str().as_bytes()).map(drop)).map_err(
        |error| {
            let ((error, line), mut location) =
                (failure::describe(&error), Location::file(text.file().clone()));
            location.line = line;
            location.error(Code::ScriptSyntax, format!("{}; the script is not run", error.message()))
        },
    )?;
    let mut tokens = match Lexer::new(text.as_str(), LuaVersion::luajit()).collect() {
        LexerResult::Ok(tokens) | LexerResult::Recovered(tokens, _) => tokens,
        LexerResult::Fatal(_) => Vec::new(),
    };
    tokens.retain(|token| !token.token_type().is_trivia());
    let symbol = |index: usize| match tokens.get(index).map(Token::token_type) {
        Some(TokenType::Symbol { symbol }) => Some(*symbol),
        _ => None,
    };
    let (mut known, mut calls): (HashSet<_>, _) = (BUILT_IN.split_whitespace().collect(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let TokenType::Identifier { identifier } = token.token_type() else { continue };
        match (symbol(index.wrapping_sub(1)), symbol(index + 1)) {
            (Some(Symbol::Dot | Symbol::Colon), _) => {}
            (before, Some(Symbol::LeftParen)) if before != Some(Symbol::Function) => {
                calls.push((identifier.to_string(), token.start_position().bytes()));
            }
            _ => _ = known.insert(identifier.as_str()),
        }
    }
    calls.retain(|(name, _)| !known.contains(name.as_str()));
    Ok(calls)
}
