//! Operators, and chains of fields, indices and calls.

use super::Parser;
use crate::syntax::ast::{BinaryOp, Expr, ExprKind, LogicalOp, UnaryOp};
use crate::syntax::token::Parsed;

#[derive(Clone, Copy)]
enum Infix {
    Binary(BinaryOp),
    Logical(LogicalOp),
    Is,
    Range,
    Ternary,
    Pair,
    Assign,
    Update(BinaryOp),
    LogicalUpdate(LogicalOp),
}

const ASSIGNMENT: u8 = 1;
const TERNARY: u8 = 2;
/// The level of `|`, `&` and `^`. A `case` parses above it, to keep `|` for itself.
pub(super) const BITWISE: u8 = 9;
/// Above every infix operator.
const PREFIX: u8 = 14;

/// An operator and how tightly it binds. The order is hscript's, in which `%` binds tighter than `*`.
fn infix(symbol: &str) -> Option<(Infix, u8)> {
    use BinaryOp::*;
    Some(match symbol {
        "%" => (Infix::Binary(Remainder), 13),
        "*" => (Infix::Binary(Multiply), 12),
        "/" => (Infix::Binary(Divide), 12),
        "+" => (Infix::Binary(Add), 11),
        "-" => (Infix::Binary(Subtract), 11),
        "<<" => (Infix::Binary(ShiftLeft), 10),
        ">>" => (Infix::Binary(ShiftRight), 10),
        ">>>" => (Infix::Binary(ShiftRightUnsigned), 10),
        "|" => (Infix::Binary(BitOr), BITWISE),
        "&" => (Infix::Binary(BitAnd), BITWISE),
        "^" => (Infix::Binary(BitXor), BITWISE),
        "is" => (Infix::Is, 8),
        "==" => (Infix::Binary(Equal), 7),
        "!=" => (Infix::Binary(NotEqual), 7),
        "<" => (Infix::Binary(Less), 7),
        "<=" => (Infix::Binary(LessOrEqual), 7),
        ">" => (Infix::Binary(Greater), 7),
        ">=" => (Infix::Binary(GreaterOrEqual), 7),
        "..." => (Infix::Range, 6),
        "&&" => (Infix::Logical(LogicalOp::And), 5),
        "||" => (Infix::Logical(LogicalOp::Or), 4),
        "??" => (Infix::Logical(LogicalOp::Coalesce), 3),
        "?" => (Infix::Ternary, TERNARY),
        "=>" => (Infix::Pair, ASSIGNMENT),
        "=" => (Infix::Assign, ASSIGNMENT),
        _ => match infix(symbol.strip_suffix('=')?)?.0 {
            Infix::Binary(op) => (Infix::Update(op), ASSIGNMENT),
            Infix::Logical(op) => (Infix::LogicalUpdate(op), ASSIGNMENT),
            _ => return None,
        },
    })
}

impl Parser {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.operand(ASSIGNMENT)
    }

    /// An expression whose operators all bind at least as tightly as `level`.
    pub(super) fn operand(&mut self, level: u8) -> Parsed<Expr> {
        self.nested(|parser| {
            parser.skip_metadata()?;
            if let Some(control) = parser.control()? {
                return Ok(control);
            }
            let mut left = parser.prefixed()?;
            while let Some((operator, binding)) = infix(parser.peek().text())
                && binding >= level
            {
                left = parser.apply(left, operator, binding)?;
                parser.grow()?;
            }
            Ok(left)
        })
    }

    fn apply(&mut self, left: Expr, operator: Infix, binding: u8) -> Parsed<Expr> {
        let at = self.position();
        self.next += 1;
        // The right side is no deeper for the length of the chain on its left.
        let left_height = std::mem::take(&mut self.height);
        let right = match operator {
            Infix::Is => self.class_name()?,
            _ if binding <= TERNARY => self.expression()?,
            _ => self.operand(binding + 1)?,
        };
        self.height = self.height.max(left_height);
        let (left, right) = (Box::new(left), Box::new(right));
        let kind = match operator {
            Infix::Binary(op) => ExprKind::Binary(op, left, right),
            Infix::Logical(op) => ExprKind::Logical(op, left, right),
            Infix::Is => ExprKind::Is { value: left, class: right },
            Infix::Range => ExprKind::Range(left, right),
            Infix::Pair => ExprKind::Pair(left, right),
            Infix::Assign => ExprKind::Assign { target: left, value: right },
            Infix::Update(op) => ExprKind::Update { target: left, op, value: right },
            Infix::LogicalUpdate(op) => ExprKind::LogicalUpdate { target: left, op, value: right },
            Infix::Ternary => {
                self.expect(":")?;
                ExprKind::If { branches: vec![(*left, *right)], otherwise: Some(self.boxed_expression()?) }
            }
        };
        Ok(kind.at(at))
    }

    fn prefixed(&mut self) -> Parsed<Expr> {
        let at = self.position();
        let op = match self.peek().text() {
            "!" => UnaryOp::Not,
            "-" => UnaryOp::Negate,
            "~" => UnaryOp::Complement,
            "++" | "--" => {
                let by = if self.advance().is("++") { 1 } else { -1 };
                let target = Box::new(self.operand(PREFIX)?);
                return Ok(ExprKind::Increment { target, by, prefix: true }.at(at));
            }
            _ => return self.chain(),
        };
        self.next += 1;
        let operand = self.operand(PREFIX)?;
        let kind = match (op, &operand.kind) {
            (UnaryOp::Negate, ExprKind::Int(number)) => ExprKind::Int(number.wrapping_neg()),
            (UnaryOp::Negate, ExprKind::Float(number)) => ExprKind::Float(-number),
            _ => ExprKind::Unary(op, Box::new(operand)),
        };
        Ok(kind.at(at))
    }

    fn chain(&mut self) -> Parsed<Expr> {
        let mut chain = self.primary()?;
        // A closing brace may end a statement, and then a bracket starts the next.
        if self.follows("}") && !self.sees(".") {
            return Ok(chain);
        }
        while matches!(self.peek().text(), "." | "?." | "(" | "[" | "++" | "--") {
            chain = self.link(chain)?;
            self.grow()?;
        }
        Ok(chain)
    }

    fn link(&mut self, left: Expr) -> Parsed<Expr> {
        let at = self.position();
        let left = Box::new(left);
        Ok(match self.advance().text() {
            "(" => {
                let at = left.at;
                ExprKind::Call { callee: left, arguments: self.arguments()? }.at(at)
            }
            "[" => {
                let index = self.boxed_expression()?;
                self.expect("]")?;
                ExprKind::Index { object: left, index }.at(at)
            }
            step @ ("++" | "--") => {
                ExprKind::Increment { target: left, by: if step == "++" { 1 } else { -1 }, prefix: false }
                    .at(at)
            }
            dot => {
                let at = self.position();
                let name = self.word()?;
                let own_field =
                    if matches!(left.kind, ExprKind::This) { self.names.field(&name) } else { None };
                own_field.unwrap_or(ExprKind::Member { object: left, name, optional: dot == "?." }).at(at)
            }
        })
    }

    /// The arguments of a call, after its opening bracket.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        self.list(")", Self::expression)
    }

    /// The class after `new`, `is` or `extends`.
    pub(super) fn class_name(&mut self) -> Parsed<Expr> {
        let at = self.position();
        let path = self.path()?;
        Ok(self.names.resolve(path).at(at))
    }

    /// What follows the keyword `super`.
    pub(super) fn after_super(&mut self) -> Parsed<ExprKind> {
        if self.eat("(") {
            self.has_called_super = true;
            Ok(ExprKind::SuperCall(self.arguments()?))
        } else if self.eat(".") || self.eat("?.") {
            Ok(ExprKind::SuperMember(self.word()?))
        } else {
            // Polymod's scripts pass `super` where the host's half of `this` is needed.
            Ok(ExprKind::This)
        }
    }
}
