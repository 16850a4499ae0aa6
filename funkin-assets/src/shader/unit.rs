//! A shader's declarations: its structs, global variables and functions. Expressions stay as tokens.

use std::rc::Rc;

use hashbrown::HashSet;

use super::token::{self, Result, Token};

/// The deepest nesting of brackets and the longest statement. naga recurses over both.
const DEEPEST: usize = 64;
const LONGEST_STATEMENT: usize = 4000;
/// The most tokens and declarations of a shader.
const MOST_TOKENS: usize = 100_000;
const MOST_DECLARATIONS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Plain,
    Const,
    Uniform,
    Attribute,
    Varying,
    /// An attribute in a vertex shader, and a varying in a fragment shader.
    In,
    /// A varying in a vertex shader, and the colour in a fragment shader.
    Out,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) storage: Storage,
    pub(super) ty: Token,
    pub(super) name: Token,
    /// What stands between the brackets, if it is an array.
    pub(super) length: Option<Vec<Token>>,
    pub(super) initialiser: Option<Vec<Token>>,
}

#[derive(Clone, Debug)]
pub(super) enum Global {
    Struct { name: Token, members: Vec<Variable> },
    Variable(Variable),
}

impl Global {
    pub(super) fn name(&self) -> &Token {
        match self {
            Self::Struct { name, .. } | Self::Variable(Variable { name, .. }) => name,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Function {
    pub(super) returns: Vec<Token>,
    pub(super) name: Token,
    pub(super) parameters: Vec<Token>,
    /// Without its braces.
    pub(super) body: Vec<Token>,
}

impl Function {
    pub(super) fn parameter_types(&self) -> Vec<&str> {
        let is_type = |token: &&Token| !matches!(&*token.text, "const" | "in" | "out" | "inout");
        let parameters = token::split(&self.parameters, ",");
        parameters.into_iter().filter_map(|words| Some(&*words.iter().find(is_type)?.text)).collect()
    }
}

#[derive(Debug, Default)]
pub(super) struct Unit {
    pub(super) globals: Vec<Global>,
    pub(super) functions: Vec<Function>,
    /// The functions that are declared before they are defined.
    pub(super) prototypes: HashSet<Rc<str>>,
}

impl Unit {
    pub(super) fn parse(tokens: Vec<Token>) -> Result<Self> {
        check_size(&tokens)?;
        let tokens = size_arrays(without_precision(tokens));
        let (mut unit, mut rest) = (Self::default(), &tokens[..]);
        while let Some(first) = rest.first() {
            if unit.globals.len() + unit.functions.len() > MOST_DECLARATIONS {
                return Err(first.fault("the shader has too many declarations"));
            }
            rest = if first.is(";") { &rest[1..] } else { unit.declaration(rest)? };
        }
        // A shader that declares a thing twice, once in an imported file, means one thing by it.
        let mut seen = HashSet::new();
        unit.globals.retain(|global| match global {
            Global::Variable(Variable { storage: Storage::Uniform | Storage::Varying, ty, name, .. }) => {
                seen.insert((ty.text.clone(), name.text.clone()))
            }
            _ => true,
        });
        check_distinct(unit.globals.iter().map(Global::name))?;
        Ok(unit)
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.globals.iter().filter_map(|global| match global {
            Global::Variable(variable) => Some(variable),
            Global::Struct { .. } => None,
        })
    }

    /// Reads the declaration that `tokens` start with, and returns what follows it.
    fn declaration<'a>(&mut self, tokens: &'a [Token]) -> Result<&'a [Token]> {
        let (storage, tokens) = qualifiers(tokens)?;
        let type_length = match tokens {
            [keyword, name, open, ..] if keyword.is("struct") && open.is("{") => {
                let close = 2 + token::closing(&tokens[2..])?;
                let mut members = Vec::new();
                for member in token::split(&tokens[3..close], ";") {
                    if let [ty, declarators @ ..] = member {
                        members.extend(variables(Storage::Plain, ty, declarators)?);
                    }
                }
                check_distinct(members.iter().map(|member| &member.name))?;
                self.globals.push(Global::Struct { name: name.clone(), members });
                return self.variables_of(storage, name, &tokens[close + 1..]);
            }
            [_, open, ..] if open.is("[") => 2 + token::closing(&tokens[1..])?,
            _ => 1,
        };
        let (returns, after) = tokens.split_at(type_length);
        let [name, call @ ..] = after else { return Err(unexpected(&tokens[0])) };
        if !call.first().is_some_and(|open| open.is("(")) {
            return self.variables_of(storage, &tokens[0], &tokens[1..]);
        }
        let close = token::closing(call)?;
        match &call[close + 1..] {
            block @ [open, ..] if open.is("{") => {
                let end = token::closing(block)?;
                let (parameters, body) = (call[1..close].to_vec(), block[1..end].to_vec());
                self.functions.push(Function {
                    returns: returns.to_vec(),
                    name: name.clone(),
                    parameters,
                    body,
                });
                Ok(&block[end + 1..])
            }
            [end, rest @ ..] if end.is(";") => {
                self.prototypes.insert(name.text.clone());
                Ok(rest)
            }
            rest => Err(unexpected(rest.first().unwrap_or(name))),
        }
    }

    fn variables_of<'a>(&mut self, storage: Storage, ty: &Token, tokens: &'a [Token]) -> Result<&'a [Token]> {
        let end = tokens.iter().position(|token| token.is(";"));
        let end = end.ok_or_else(|| ty.fault("this declaration does not end with a semicolon"))?;
        if end > 0 {
            self.globals.extend(variables(storage, ty, &tokens[..end])?.into_iter().map(Global::Variable));
        }
        Ok(&tokens[end + 1..])
    }
}

fn check_distinct<'a>(mut names: impl Iterator<Item = &'a Token>) -> Result<()> {
    let mut seen = HashSet::new();
    match names.find(|name| !seen.insert(&name.text)) {
        Some(twice) => Err(twice.fault(format!("{} is declared twice", twice.text))),
        None => Ok(()),
    }
}

fn unexpected(token: &Token) -> token::Fault {
    token.fault(format!(
        "\"{}\" is not expected here; is a semicolon or a bracket missing before it?",
        token.text
    ))
}

/// The storage that a declaration's first words give, and the rest of it, which is never empty.
fn qualifiers(mut tokens: &[Token]) -> Result<(Storage, &[Token])> {
    let mut storage = Storage::Plain;
    while let [first, rest @ ..] = tokens {
        let mut length = 1;
        match &*first.text {
            "const" => storage = Storage::Const,
            "uniform" => storage = Storage::Uniform,
            "attribute" => storage = Storage::Attribute,
            "varying" => storage = Storage::Varying,
            "in" => storage = Storage::In,
            "out" => storage = Storage::Out,
            "invariant" | "centroid" | "flat" | "smooth" | "noperspective" => {}
            "layout" if rest.first().is_some_and(|open| open.is("(")) => length = 2 + token::closing(rest)?,
            _ if first.is_name() => break,
            _ => return Err(unexpected(first)),
        }
        tokens = tokens.get(length..).filter(|rest| !rest.is_empty()).ok_or_else(|| unexpected(first))?;
    }
    Ok((storage, tokens))
}

/// The variables of `ty a, b[2] = c`, given all that follows the type.
fn variables(storage: Storage, ty: &Token, mut declarators: &[Token]) -> Result<Vec<Variable>> {
    let length_of_all = array_length(&mut declarators)?;
    let variable = |mut tokens: &[Token]| {
        let name = tokens.split_off_first().ok_or_else(|| ty.fault("a name is missing after this type"))?;
        let length = array_length(&mut tokens)?.or_else(|| length_of_all.clone());
        let initialiser = match tokens {
            _ if !name.is_name() => return Err(unexpected(name)),
            [] => None,
            [equals, value @ ..] if equals.is("=") && !value.is_empty() => Some(value.to_vec()),
            [other, ..] => return Err(unexpected(other)),
        };
        Ok(Variable { storage, ty: ty.clone(), name: name.clone(), length, initialiser })
    };
    token::split(declarators, ",").into_iter().map(variable).collect()
}

fn array_length(tokens: &mut &[Token]) -> Result<Option<Vec<Token>>> {
    if !tokens.first().is_some_and(|open| open.is("[")) {
        return Ok(None);
    }
    let close = token::closing(tokens)?;
    let length = tokens[1..close].to_vec();
    *tokens = &tokens[close + 1..];
    Ok(Some(length))
}

/// Refuses brackets that do not match, and what would overflow naga's stack.
fn check_size(tokens: &[Token]) -> Result<()> {
    if let Some(excess) = tokens.get(MOST_TOKENS) {
        return Err(excess.fault("the shader is too long"));
    }
    let (mut open, mut statement) = (Vec::<&Token>::new(), 0);
    let mut branches = 0;
    for token in tokens {
        statement = if token.is(";") { 0 } else { statement + 1 };
        // A chain of `else if` nests without any bracket.
        branches = if open.is_empty() { 0 } else { branches + usize::from(token.is("else")) };
        if token.nesting() > 0 {
            open.push(token);
        } else if token.nesting() < 0 {
            let pair = open.pop().map(|open| (&*open.text, &*token.text));
            if !matches!(pair, Some(("(", ")") | ("[", "]") | ("{", "}"))) {
                return Err(token.fault(format!("this \"{}\" closes no bracket of its kind", token.text)));
            }
        }
        if open.len() > DEEPEST || statement > LONGEST_STATEMENT || branches > LONGEST_STATEMENT / 8 {
            return Err(token.fault("this statement is too long or too deeply nested"));
        }
    }
    open.pop().map_or(Ok(()), |open| Err(open.fault("this bracket is never closed")))
}

fn without_precision(mut tokens: Vec<Token>) -> Vec<Token> {
    let is_precision = |token: &Token| matches!(&*token.text, "lowp" | "mediump" | "highp");
    let mut keep = vec![true; tokens.len()];
    for (index, token) in tokens.iter().enumerate() {
        if is_precision(token) {
            let is_statement = index > 0 && tokens[index - 1].is("precision");
            let end = if is_statement { tokens.len().min(index + 2) } else { index + 1 };
            keep[index - usize::from(is_statement)..end].fill(false);
        }
    }
    let mut keep = keep.into_iter();
    tokens.retain(|_| keep.next().unwrap_or(true));
    tokens
}

/// Writes the length into the empty brackets of `float a[] = float[](1.0, 2.0)`, which naga needs.
fn size_arrays(tokens: Vec<Token>) -> Vec<Token> {
    /// The list starts within this many tokens of the brackets.
    const REACH: usize = 12;
    let mut sized = Vec::with_capacity(tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        sized.push(token.clone());
        let [open, close, rest @ ..] = &tokens[index..] else { continue };
        if !(open.is("[") && close.is("]")) {
            continue;
        }
        let mut near = rest.iter().take(REACH).take_while(|token| !token.is(";"));
        if let Some(start) = near.position(|token| token.is("(") || token.is("{"))
            && let Ok(end) = token::closing(&rest[start..])
        {
            let items = token::split(&rest[start + 1..start + end], ",");
            sized.push(token.respelt(&items.iter().filter(|item| !item.is_empty()).count().to_string()));
        }
    }
    sized
}
