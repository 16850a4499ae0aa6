//! Expands `#define`d macros, within a budget.
//!
//! naga's own preprocessor cannot be interrupted, and a few lines of macros that double each other
//! keep it busy for ever.

use std::rc::Rc;

use hashbrown::HashMap;

use super::token::{self, Result, Token};

/// The tokens that all expansions of a shader may handle. Real shaders stay under a tenth of it.
const BUDGET: usize = 400_000;
/// How many macros may be called within each other's arguments.
const DEEPEST: usize = 64;

struct Macro {
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Token>,
}

/// What is still to be read.
enum Pending {
    Token(Token),
    /// The innermost expansion ends here, and its macro may be used again.
    End,
}

#[derive(Default)]
pub(super) struct Macros {
    defined: HashMap<Rc<str>, Rc<Macro>>,
    expanding: Vec<Rc<str>>,
    spent: usize,
}

impl Macros {
    /// Defines a macro from what follows `#define`. Drivers let a later definition replace an earlier.
    pub(super) fn define(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        let (parameters, body) = match rest.first() {
            Some(open) if open.is("(") && !open.follows_space => {
                let close = token::closing(rest)?;
                let names = rest[..close].iter().filter(|token| token.is_name());
                (Some(names.map(|name| name.text.clone()).collect()), &rest[close + 1..])
            }
            _ => (None, rest),
        };
        self.defined.insert(name.text.clone(), Rc::new(Macro { parameters, body: body.to_vec() }));
        Ok(())
    }

    pub(super) fn undefine(&mut self, name: &Token) {
        self.defined.remove(&name.text);
    }

    pub(super) fn is_defined(&self, name: &Token) -> bool {
        self.defined.contains_key(&name.text)
    }

    /// Counts tokens against the budget.
    pub(super) fn spend(&mut self, tokens: usize, at: &Token) -> Result<()> {
        self.spent += tokens;
        if self.spent > BUDGET {
            return Err(at.fault("the shader is too long once its macros and imports are expanded"));
        }
        Ok(())
    }

    pub(super) fn expand(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>> {
        self.expand_at(tokens, 0)
    }

    fn expand_at(&mut self, tokens: Vec<Token>, depth: usize) -> Result<Vec<Token>> {
        let mut pending: Vec<_> = tokens.into_iter().rev().map(Pending::Token).collect();
        let mut output = Vec::new();
        while let Some(mut token) = self.next(&mut pending) {
            self.spend(1, &token)?;
            let Some(definition) = self.defined.get(&token.text).cloned() else {
                output.push(token);
                continue;
            };
            token.is_frozen |= self.expanding.contains(&token.text);
            if token.is_frozen || (definition.parameters.is_some() && !opens_call(&pending)) {
                output.push(token);
                continue;
            }
            if depth + self.expanding.len() >= DEEPEST {
                return Err(token.fault("macros are nested too deeply"));
            }
            let replacement = self.replacement(&token, &definition, &mut pending, depth)?;
            self.expanding.push(token.text);
            pending.push(Pending::End);
            pending.extend(replacement.into_iter().rev().map(Pending::Token));
        }
        Ok(output)
    }

    fn next(&mut self, pending: &mut Vec<Pending>) -> Option<Token> {
        loop {
            match pending.pop()? {
                Pending::Token(token) => return Some(token),
                Pending::End => self.expanding.pop(),
            };
        }
    }

    /// The body of a macro with its arguments, which are taken from `pending`, in place.
    fn replacement(
        &mut self,
        name: &Token,
        definition: &Macro,
        pending: &mut Vec<Pending>,
        depth: usize,
    ) -> Result<Vec<Token>> {
        let mut arguments = HashMap::new();
        if let Some(parameters) = &definition.parameters {
            let call = self.call(name, pending)?;
            let given = token::split(&call, ",");
            if given.len() != parameters.len().max(1) {
                let count = parameters.len();
                return Err(name.fault(format!("the macro {} takes {count} arguments", name.text)));
            }
            for (parameter, argument) in parameters.iter().zip(given) {
                arguments.insert(parameter, self.expand_at(argument.to_vec(), depth + 1)?);
            }
        }
        let mut replacement: Vec<Token> = Vec::new();
        let mut is_pasting = false;
        for token in &definition.body {
            if token.is("##") {
                is_pasting = true;
                continue;
            }
            let mut tokens = arguments.get(&token.text).map_or(std::slice::from_ref(token), Vec::as_slice);
            self.spend(tokens.len() + 1, name)?;
            if std::mem::take(&mut is_pasting)
                && let Some(left) = replacement.last_mut()
                && let Some(right) = tokens.split_off_first()
            {
                self.spend(left.text.len() + right.text.len(), name)?;
                // A pasted name is the shader's own, whatever it was pasted from.
                *left = name.respelt(&format!("{}{}", left.text, right.text));
            }
            replacement.extend_from_slice(tokens);
        }
        Ok(replacement)
    }

    /// What stands between the brackets of a call.
    fn call(&mut self, name: &Token, pending: &mut Vec<Pending>) -> Result<Vec<Token>> {
        let (mut inside, mut depth) = (Vec::new(), 0);
        while let Some(token) = self.next(pending) {
            self.spend(1, name)?;
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            if depth == 0 {
                return Ok(inside.split_off(1));
            }
            inside.push(token);
        }
        Err(name.fault(format!("the call of the macro {} is never closed", name.text)))
    }
}

fn opens_call(pending: &[Pending]) -> bool {
    let next = pending.iter().rev().find_map(|pending| match pending {
        Pending::Token(token) => Some(token),
        Pending::End => None,
    });
    next.is_some_and(|token| token.is("("))
}
