//! `EReg`. Matching takes linear time, so a pattern cannot look around or refer back.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use regex_lite::{Captures, Regex, RegexBuilder};

use crate::eval::builtin::arguments::Arguments;
use crate::eval::text;
use crate::memory::Charge;
use crate::string::Str;
use crate::value::{Array, Error, Function, Host, Object, Result, Value};

const METHODS: &[&str] =
    &["match", "matched", "matchedLeft", "matchedPos", "matchedRight", "replace", "split"];

/// The most memory that a compiled pattern may take.
const PATTERN_BYTES: usize = 1 << 15;

struct Pattern {
    regex: Regex,
    is_global: bool,
    /// The text that last matched, and where each group lay in it.
    last: RefCell<(Str, Vec<Option<Range<usize>>>)>,
    _charge: Charge,
}

pub(super) fn construct(host: &mut dyn Host, given: &[Value]) -> Result<Value> {
    let (source, flags) = (Arguments(given).string(0)?, Arguments(given).string(1).unwrap_or_default());
    host.heap().spend(source.len() as u64)?;
    let regex = RegexBuilder::new(&source)
        .case_insensitive(flags.contains('i'))
        .multi_line(flags.contains('m'))
        .dot_matches_new_line(flags.contains('s'))
        .size_limit(PATTERN_BYTES)
        .build()
        .map_err(|error| Error::runtime(format!("cannot use the pattern `{source}`: {error}")))?;
    let last = RefCell::default();
    let pattern =
        Rc::new(Pattern { regex, is_global: flags.contains('g'), last, _charge: Charge::new(PATTERN_BYTES) });
    let methods = METHODS.iter().map(|&name| {
        let pattern = pattern.clone();
        (name, Function::native(move |host, given| pattern.call(host, name, Arguments(given))))
    });
    Ok(Object::from_iter(methods).into())
}

impl Pattern {
    fn call(&self, host: &mut dyn Host, name: &str, given: Arguments<'_>) -> Result<Value> {
        if name.starts_with("matched") {
            host.heap().spend_on(self.last.borrow().0.len())?;
            return self.last_match(name, given);
        }
        let subject = given.string(0)?;
        let cost = subject.len().saturating_mul(self.regex.as_str().len().max(8));
        host.heap().spend_on(cost)?;
        if name == "match" {
            let groups = self
                .regex
                .captures(&subject)
                .map(|groups| groups.iter().map(|group| Some(group?.range())).collect());
            let is_match = groups.is_some();
            self.last.replace((subject, groups.unwrap_or_default()));
            return Ok(is_match.into());
        }
        let (pieces, mut replaced, mut end) = (Array::default(), String::new(), 0);
        for groups in self.regex.captures_iter(&subject).take(if self.is_global { usize::MAX } else { 1 }) {
            let whole = groups.get(0).map_or(end..end, |whole| whole.range());
            let before = Value::from(&subject[end..whole.start]);
            end = whole.end;
            host.heap().spend_on((subject.len() - end) / 32)?;
            if name == "split" {
                pieces.push(host.heap(), before)?;
            } else {
                text::write(host, &mut replaced, &before)?;
                expand(host, &mut replaced, &given.string(1)?, &groups)?;
            }
        }
        if name == "split" {
            pieces.push(host.heap(), subject[end..].into())?;
            return Ok(pieces.into());
        }
        Ok((replaced + &subject[end..]).into())
    }

    fn last_match(&self, name: &str, given: Arguments<'_>) -> Result<Value> {
        let (subject, groups) = &*self.last.borrow();
        let Some(Some(whole)) = groups.first().cloned() else {
            return Err(Error::runtime("nothing has matched"));
        };
        Ok(match name {
            "matchedLeft" => subject[..whole.start].into(),
            "matchedRight" => subject[whole.end..].into(),
            "matchedPos" => {
                let (before, matched) = (&subject[..whole.start], &subject[whole]);
                Object::from_iter([("pos", before.chars().count()), ("len", matched.chars().count())]).into()
            }
            _ => {
                let group = usize::try_from(given.int(0)).ok().and_then(|index| groups.get(index)?.clone());
                group.map(|group| &subject[group]).into()
            }
        })
    }
}

/// Writes a replacement, in which `$1` to `$9` are groups and `$$` is a dollar sign.
fn expand(host: &mut dyn Host, out: &mut String, replacement: &str, groups: &Captures<'_>) -> Result<()> {
    let mut rest = replacement;
    while let Some((before, after)) = rest.split_once('$') {
        let (piece, used) = match after.as_bytes().first() {
            Some(digit @ b'1'..=b'9') => {
                (groups.get(usize::from(digit - b'0')).map_or("", |group| group.as_str()), 1)
            }
            next => ("$", usize::from(next == Some(&b'$'))),
        };
        text::write(host, out, &[before, piece].concat().into())?;
        rest = &after[used..];
    }
    text::write(host, out, &rest.into())
}
