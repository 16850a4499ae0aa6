//! Turns a script for Phoenix's interpreter into one that means the same in Python.
//!
//! There, a function that assigns to a name of the top level changes it, and the engine's globals
//! are always current. So each function is given a `global` line, and each such global becomes a call.
//! Its whole numbers do not grow without end either, so each operation that could make a vast one is guarded.

use std::collections::{BTreeMap, BTreeSet};

use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::text::Text;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Alias, Expr, ExprContext, Operator, Parameter, Stmt, StmtFunctionDef};
use ruff_text_size::{Ranged, TextRange};

use crate::language::Call;

/// No script that a person wrote nests deeper, and walking a deeper one could overflow the stack.
const DEEPEST: usize = 200;

/// The guards of `prelude.py`.
const SMALL: &str = "funkin_small";
const EXPONENT: &str = "funkin_exponent";
const SHIFT: &str = "funkin_shift";
const POWER: &str = "funkin_power";

/// The guard of an operator's right operand, if that can make a number vast in one step.
fn guard_of_operand(operator: Operator) -> Option<&'static str> {
    match operator {
        Operator::Pow => Some(EXPONENT),
        Operator::LShift => Some(SHIFT),
        _ => None,
    }
}

/// What is learnt by reading a script.
#[derive(Default)]
pub(super) struct Outline {
    /// The functions of its top level, each with the least and the most arguments that it takes.
    pub(super) functions: BTreeMap<String, (usize, usize)>,
    /// The names that its top level assigns to.
    pub(super) variables: BTreeSet<String>,
    /// Every name that it gives a meaning to anywhere.
    bound: BTreeSet<String>,
    reads: Vec<(String, usize)>,
    calls: Vec<Call>,
    /// Of each function: where its first statement starts, and its parameters.
    bodies: Vec<(usize, BTreeSet<String>)>,
    /// The expressions that are passed through one of the prelude's guards.
    guarded: Vec<(&'static str, TextRange)>,
    /// The ends of the statements that raise a target to a power, each with that target.
    powers: Vec<(usize, TextRange)>,
    functions_deep: usize,
    depth: usize,
}

impl Outline {
    pub(super) fn of(text: &Text) -> Result<Self, Diagnostic> {
        let module = ruff_python_parser::parse_module(text.as_str()).map_err(|error| {
            text.locate(error.location.start().to_usize())
                .error(Code::ScriptSyntax, format!("{}; the script is not run", error.error))
        })?;
        let mut outline = Self::default();
        outline.visit_body(module.suite());
        Ok(outline)
    }

    /// The calls of names that are not the script's own.
    pub(super) fn calls(mut self) -> Vec<Call> {
        self.calls.retain(|(name, _)| !self.bound.contains(name));
        self.calls
    }

    /// The source as it is run, and the numbers there of the lines that were added.
    pub(super) fn rewrite(&self, source: &str, is_global: impl Fn(&str) -> bool) -> (String, Vec<u32>) {
        // At one offset, what ends an expression comes before what starts a statement, and that before what starts an expression.
        let mut insertions = Vec::new();
        for (_, end) in self.reads.iter().filter(|(name, _)| !self.bound.contains(name) && is_global(name)) {
            insertions.push((*end, 0, "()".to_owned()));
        }
        for (guard, range) in &self.guarded {
            insertions.push((range.start().to_usize(), 3, format!("{guard}((")));
            insertions.push((range.end().to_usize(), 1, "))".to_owned()));
        }
        for (end, target) in &self.powers {
            insertions.push((*end, 2, format!("; {POWER}({})", source[*target].replace(['\n', '\r'], " "))));
        }
        for (start, parameters) in &self.bodies {
            let names =
                self.variables.difference(parameters).map(String::as_str).collect::<Vec<_>>().join(", ");
            let before = &source[source[..*start].rfind(['\n', '\r']).map_or(0, |end| end + 1)..*start];
            if !names.is_empty() {
                insertions.push((
                    *start,
                    2,
                    if before.trim().is_empty() {
                        format!("global {names}\n{before}")
                    } else {
                        format!("global {names}; ")
                    },
                ));
            }
        }
        insertions.sort_by_key(|&(offset, rank, _)| (offset, rank));
        let (mut rewritten, mut added, mut copied, mut line) = (String::new(), Vec::new(), 0, 1);
        for (offset, _, insertion) in insertions {
            line += source[copied..offset].matches('\n').count() as u32;
            added.extend(insertion.contains('\n').then(|| line + added.len() as u32));
            rewritten.extend([&source[copied..offset], &insertion]);
            copied = offset;
        }
        (rewritten + &source[copied..], added)
    }

    fn enter(&mut self, function: &StmtFunctionDef) {
        let parameters = &function.parameters;
        let positional = parameters.posonlyargs.iter().chain(&parameters.args);
        if self.functions_deep == 0 {
            let least = positional.clone().filter(|parameter| parameter.default.is_none()).count();
            self.functions.insert(
                function.name.to_string(),
                (least, parameters.vararg.as_ref().map_or(positional.count(), |_| usize::MAX)),
            );
            let names = parameters.iter().map(|parameter| parameter.name().to_string()).collect();
            self.bodies.extend(function.body.first().map(|first| (first.start().to_usize(), names)));
        }
        self.bound.insert(function.name.to_string());
    }
}

impl<'a> Visitor<'a> for Outline {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        let is_scope = usize::from(matches!(statement, Stmt::FunctionDef(_) | Stmt::ClassDef(_)));
        match statement {
            Stmt::FunctionDef(function) => self.enter(function),
            Stmt::ClassDef(class) => _ = self.bound.insert(class.name.to_string()),
            Stmt::AugAssign(own) if own.op == Operator::Mult => self.guarded.push((SMALL, own.value.range())),
            Stmt::AugAssign(own) if let Some(guard) = guard_of_operand(own.op) => {
                self.guarded.push((guard, own.value.range()));
                self.powers.push((own.end().to_usize(), own.target.range()));
            }
            _ => {}
        }
        self.functions_deep += is_scope;
        visitor::walk_stmt(self, statement);
        self.functions_deep -= is_scope;
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Load => {
                self.reads.push((name.id.to_string(), name.end().to_usize()))
            }
            Expr::Name(name) => {
                self.bound.insert(name.id.to_string());
                self.variables.extend((self.functions_deep == 0).then(|| name.id.to_string()));
            }
            Expr::BinOp(own) if own.op == Operator::Mult => self.guarded.push((SMALL, own.range())),
            Expr::BinOp(own) if let Some(guard) = guard_of_operand(own.op) => {
                self.guarded.extend([(POWER, own.range()), (guard, own.right.range())]);
            }
            Expr::Call(call) => self
                .calls
                .extend(call.func.as_name_expr().map(|name| (name.id.to_string(), name.start().to_usize()))),
            _ => {}
        }
        // A comprehension's names are its own.
        let is_scope = usize::from(matches!(
            expression,
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_)
        ));
        (self.depth, self.functions_deep) = (self.depth + 1, self.functions_deep + is_scope);
        if self.depth < DEEPEST {
            visitor::walk_expr(self, expression);
        }
        (self.depth, self.functions_deep) = (self.depth - 1, self.functions_deep - is_scope);
    }

    fn visit_parameter(&mut self, parameter: &'a Parameter) {
        self.bound.insert(parameter.name.to_string());
    }

    fn visit_alias(&mut self, alias: &'a Alias) {
        self.bound.insert(alias.asname.as_ref().unwrap_or(&alias.name).to_string());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_share_the_top_levels_names_but_keep_their_parameters() {
        let source = "a = b = 0\ndef f(b):\n    if curBeat: a = 1\ndef g(): a += score\n";
        let (rewritten, added) = Outline::of(&Text::new("a.py", source))
            .unwrap()
            .rewrite(source, |name| ["curBeat", "score"].contains(&name));
        assert_eq!(
            rewritten,
            "a = b = 0\ndef f(b):\n    global a\n    if curBeat(): a = 1\ndef g(): global a, b; a += score()\n"
        );
        assert_eq!(added, [3]);
    }
}
