//! Reads a library function's arguments.

use crate::eval::operators;
use crate::string::Str;
use crate::value::{Error, Result, Value};

#[derive(Clone, Copy)]
pub(in crate::eval) struct Arguments<'a>(pub(in crate::eval) &'a [Value]);

impl<'a> Arguments<'a> {
    /// An argument that was left out is null.
    #[inline]
    pub(in crate::eval) fn value(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Null)
    }

    #[inline]
    pub(in crate::eval) fn number(self, index: usize) -> f64 {
        operators::number(self.value(index))
    }

    pub(in crate::eval) fn int(self, index: usize) -> i64 {
        operators::int32(self.value(index)).into()
    }

    pub(in crate::eval) fn int_or(self, index: usize, default: i64) -> i64 {
        if self.value(index).is_null() { default } else { self.int(index) }
    }

    /// A string, or a number or boolean as one.
    pub(in crate::eval) fn string(self, index: usize) -> Result<Str> {
        match self.value(index) {
            Value::String(text) => Ok(text.clone()),
            plain @ (Value::Int(_) | Value::Float(_) | Value::Bool(_)) => Ok(plain.to_string().into()),
            other => {
                Err(Error::runtime(format!("argument {} must be a string, not {}", index + 1, other.kind())))
            }
        }
    }
}

/// An index into `length` items. A negative one counts from the end, and either way it is kept
/// between 0 and `length`.
pub(in crate::eval) fn from_either_end(index: i64, length: usize) -> usize {
    let distance = usize::try_from(index.unsigned_abs()).unwrap_or(usize::MAX);
    if index < 0 { length.saturating_sub(distance) } else { distance.min(length) }
}

/// What `indexOf` gives.
pub(in crate::eval) fn found(index: Option<usize>) -> Value {
    index.map_or(Value::Int(-1), Value::from)
}
