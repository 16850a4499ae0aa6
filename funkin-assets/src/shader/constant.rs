//! Integer expressions, for `#if` and the lengths of arrays.

use super::token::Token;

/// From the loosest to the tightest.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
/// Bounds the depth of the recursion.
const MOST_TOKENS: usize = 256;

/// The value of an expression, in which `lookup` gives that of a name.
pub(super) fn evaluate(tokens: &[Token], lookup: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    if tokens.len() > MOST_TOKENS {
        return None;
    }
    let mut parser = Parser { rest: tokens, lookup };
    parser.binary(0).filter(|_| parser.rest.is_empty())
}

struct Parser<'a> {
    rest: &'a [Token],
    lookup: &'a dyn Fn(&str) -> Option<i64>,
}

impl Parser<'_> {
    fn binary(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let [operator, rest @ ..] = self.rest
            && operators.contains(&&*operator.text)
        {
            self.rest = rest;
            left = apply(&operator.text, left, self.binary(level + 1)?)?;
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<i64> {
        let token = self.rest.split_off_first()?;
        match &*token.text {
            "(" => self.binary(0).filter(|_| self.rest.split_off_first().is_some_and(|close| close.is(")"))),
            "+" => self.unary(),
            "-" => self.unary()?.checked_neg(),
            "~" => Some(!self.unary()?),
            "!" => Some((self.unary()? == 0).into()),
            name if token.is_name() => (self.lookup)(name),
            number => match number.trim_end_matches(['u', 'U']).as_bytes() {
                [b'0', b'x' | b'X', digits @ ..] => {
                    i64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
                }
                digits @ [b'0', ..] => i64::from_str_radix(str::from_utf8(digits).ok()?, 8).ok(),
                digits => str::from_utf8(digits).ok()?.parse().ok(),
            },
        }
    }
}

fn apply(operator: &str, left: i64, right: i64) -> Option<i64> {
    Some(match operator {
        "||" => (left != 0 || right != 0).into(),
        "&&" => (left != 0 && right != 0).into(),
        "|" => left | right,
        "^" => left ^ right,
        "&" => left & right,
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "<" => (left < right).into(),
        ">" => (left > right).into(),
        "<=" => (left <= right).into(),
        ">=" => (left >= right).into(),
        "<<" => left.checked_shl(right.try_into().ok()?)?,
        ">>" => left.checked_shr(right.try_into().ok()?)?,
        "+" => left.checked_add(right)?,
        "-" => left.checked_sub(right)?,
        "*" => left.checked_mul(right)?,
        "/" => left.checked_div(right)?,
        _ => left.checked_rem(right)?,
    })
}
