//! Rewrites functions: their order, their loops, and what naga does not take as drivers do.

use super::output::Output;
use super::token::{self, Result, Token};
use super::unit::{Function, Unit};

/// Writes every function, each after those that it calls, so that no prototype is needed.
pub(super) fn write_all(unit: &Unit, output: &mut Output) -> Result<()> {
    let mut is_visited = vec![false; unit.functions.len()];
    (0..unit.functions.len()).try_for_each(|index| visit(unit, index, &mut is_visited, output))
}

fn visit(unit: &Unit, index: usize, is_visited: &mut [bool], output: &mut Output) -> Result<()> {
    if std::mem::replace(&mut is_visited[index], true) {
        return Ok(());
    }
    let function = &unit.functions[index];
    let called: hashbrown::HashSet<_> = function.body.iter().map(|token| &token.text).collect();
    for (other, callee) in unit.functions.iter().enumerate() {
        let name = &callee.name.text;
        let is_in_sight = other < index || (unit.prototypes.contains(name) && *name != function.name.text);
        if is_in_sight && called.contains(name) {
            visit(unit, other, is_visited, output)?;
        }
    }
    write(function, output)
}

fn write(function: &Function, output: &mut Output) -> Result<()> {
    output.tokens(&function.returns);
    output.token(&function.name);
    output.write("(");
    output.tokens(&function.parameters);
    output.write(&format!(") {{ fk_fuel -= {};", function.body.len()));
    code(&function.body, output)?;
    // Drivers let a function run off its end.
    if !function.returns[0].is("void") {
        output.tokens(&function.returns);
        output.write("fk_zero; return fk_zero;");
    }
    output.write("}");
    Ok(())
}

/// Writes statements or an expression.
pub(super) fn code(mut tokens: &[Token], output: &mut Output) -> Result<()> {
    while let Some(token) = tokens.split_off_first() {
        let is_call = tokens.first().is_some_and(|open| open.is("("));
        match (&*token.text, tokens) {
            ("for" | "while", _) if is_call => {
                let (head, rest) = tokens.split_at(token::closing(tokens)? + 1);
                write_loop(token, &head[1..head.len() - 1], rest, output)?;
                tokens = rest;
            }
            // naga fails on statements that it knows can never be reached.
            ("return" | "discard" | "break" | "continue", _)
                if let Some(end) = tokens.iter().position(|token| token.is(";"))
                    && tokens
                        .get(end + 1)
                        .is_some_and(|next| !matches!(&*next.text, "}" | "else" | "case" | "default")) =>
            {
                output.write("{ if (true)");
                output.token(token);
                code(&tokens[..=end], output)?;
                output.write("}");
                tokens = &tokens[end + 1..];
            }
            ("mat2", _) if is_call && token::split(&tokens[1..token::closing(tokens)?], ",").len() == 1 => {
                output.write_at(token, "fk_mat2");
            }
            ("gl_FragData", [_, zero, _, rest @ ..]) if zero.is("0") && tokens[0].is("[") => {
                output.token(&token.respelt("gl_FragColor"));
                tokens = rest;
            }
            _ => output.token(token),
        }
    }
    Ok(())
}

/// Writes the head of a loop, whose every turn uses up as much fuel as the loop has tokens.
fn write_loop(keyword: &Token, head: &[Token], rest: &[Token], output: &mut Output) -> Result<()> {
    /// What a turn of a `do` loop is charged, whose body comes before its head.
    const LEAST_COST: usize = 32;
    let body = match rest.first() {
        Some(open) if open.is("{") => token::closing(rest)?,
        _ => rest.iter().position(|token| token.is(";")).unwrap_or(0),
    };
    let parts = token::split(head, ";");
    let (start, condition, step) = match parts[..] {
        [start, condition, step] if keyword.is("for") => (Some(start), condition, Some(step)),
        [condition] if keyword.is("while") => (None, condition, None),
        _ => return Err(keyword.fault("the head of this loop has the wrong number of semicolons")),
    };
    output.token(keyword);
    output.write("(");
    if let Some(start) = start {
        code(start, output)?;
        output.write(";");
    }
    output.write(&format!("fk_turn({})", LEAST_COST.max(head.len() + body)));
    if !condition.is_empty() {
        output.write("&& (");
        code(condition, output)?;
        output.write(")");
    }
    if let Some(step) = step {
        output.write(";");
        code(step, output)?;
    }
    output.write(")");
    Ok(())
}
