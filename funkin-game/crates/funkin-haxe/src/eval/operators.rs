//! Arithmetic and comparison, by the rules of Haxe's native builds for untyped values.

use std::cmp::Ordering;

use super::frame::{Flow, Frame};
use super::text;
use crate::syntax::Position;
use crate::syntax::ast::{BinaryOp, Expr, UnaryOp};
use crate::value::{Host, Result, Value};

/// A value as arithmetic takes it: anything that is no number is 0, and `true` is 1.
#[inline]
pub(super) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| f64::from(u8::from(value.is_true())))
}

/// A value as the bit operators take it: whole, and wrapped to 32 bits.
#[inline]
pub(super) fn int32(value: &Value) -> i32 {
    value.as_i64().unwrap_or_else(|| value.is_true().into()) as i32
}

pub(super) fn unary(op: UnaryOp, value: &Value) -> Value {
    match (op, value) {
        (UnaryOp::Not, _) => Value::Bool(!value.is_true()),
        (UnaryOp::Negate, Value::Int(whole)) => Value::Int(whole.saturating_neg()),
        (UnaryOp::Negate, _) => Value::Float(-number(value)),
        (UnaryOp::Complement, _) => (!int32(value)).into(),
    }
}

/// The common case, or none if it needs [`binary`].
#[inline]
fn on_integers(op: BinaryOp, a: i64, b: i64) -> Option<Value> {
    Some(match op {
        BinaryOp::Add => Value::Int(a.checked_add(b)?),
        BinaryOp::Subtract => Value::Int(a.checked_sub(b)?),
        BinaryOp::Multiply => Value::Int(a.checked_mul(b)?),
        BinaryOp::Remainder => Value::Int(a.checked_rem(b)?),
        BinaryOp::Equal => Value::Bool(a == b),
        BinaryOp::NotEqual => Value::Bool(a != b),
        BinaryOp::Less => Value::Bool(a < b),
        BinaryOp::LessOrEqual => Value::Bool(a <= b),
        BinaryOp::Greater => Value::Bool(a > b),
        BinaryOp::GreaterOrEqual => Value::Bool(a >= b),
        _ => return None,
    })
}

#[inline]
pub(super) fn binary(host: &mut dyn Host, op: BinaryOp, left: Value, right: &Value) -> Result<Value> {
    if let (Value::Int(a), Value::Int(b)) = (&left, right)
        && let Some(result) = on_integers(op, *a, *b)
    {
        return Ok(result);
    }
    on_any(host, op, left, right)
}

fn on_any(host: &mut dyn Host, op: BinaryOp, left: Value, right: &Value) -> Result<Value> {
    let shift = || int32(right).cast_unsigned();
    if let (Value::String(a), Value::String(b)) = (&left, right) {
        host.heap().spend_on(a.len().min(b.len()))?;
    }
    Ok(match op {
        BinaryOp::Add => match (left.as_f64(), right.as_f64()) {
            (Some(a), Some(b)) => Value::Float(a + b),
            _ => text::join(host, left, right)?,
        },
        BinaryOp::Subtract => Value::Float(number(&left) - number(right)),
        BinaryOp::Multiply => Value::Float(number(&left) * number(right)),
        BinaryOp::Divide => Value::Float(number(&left) / number(right)),
        BinaryOp::Remainder => Value::Float(number(&left) % number(right)),
        BinaryOp::BitAnd => (int32(&left) & int32(right)).into(),
        BinaryOp::BitOr => (int32(&left) | int32(right)).into(),
        BinaryOp::BitXor => (int32(&left) ^ int32(right)).into(),
        BinaryOp::ShiftLeft => int32(&left).wrapping_shl(shift()).into(),
        BinaryOp::ShiftRight => int32(&left).wrapping_shr(shift()).into(),
        BinaryOp::ShiftRightUnsigned => {
            int32(&left).cast_unsigned().wrapping_shr(shift()).cast_signed().into()
        }
        BinaryOp::Equal => equal(&left, right).into(),
        BinaryOp::NotEqual => (!equal(&left, right)).into(),
        BinaryOp::Less => compare(&left, right).is_some_and(Ordering::is_lt).into(),
        BinaryOp::LessOrEqual => compare(&left, right).is_some_and(Ordering::is_le).into(),
        BinaryOp::Greater => compare(&left, right).is_some_and(Ordering::is_gt).into(),
        BinaryOp::GreaterOrEqual => compare(&left, right).is_some_and(Ordering::is_ge).into(),
    })
}

/// `==`, for which a boolean is the number 0 or 1.
pub(super) fn equal(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Bool(_), Value::Int(_) | Value::Float(_))
        | (Value::Int(_) | Value::Float(_), Value::Bool(_)) => number(left) == number(right),
        _ => left == right,
    }
}

/// The order of two numbers or two strings. Nothing else has one, so `null < 1` is false.
pub(super) fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::String(a), Value::String(b)) => Some(a.as_str().cmp(b)),
        _ => left.as_f64()?.partial_cmp(&right.as_f64()?),
    }
}

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn binary(&mut self, at: Position, op: BinaryOp, left: &Expr, right: &Expr) -> Flow {
        let (left, right) = (self.eval(left)?, self.eval(right)?);
        self.mark(at);
        Ok(binary(self.host, op, left, &right)?)
    }
}
