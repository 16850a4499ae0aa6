//! Lua's errors, as the engine reports them.

use funkin_haxe::ErrorKind;
use mlua::Lua;

use super::link::Link;
use crate::language::at_line;
use crate::runtime::MAX_BYTES;
use crate::runtime::prelude::*;

/// What Lua calls the script in its messages, in which paths would be cut short.
pub(super) const CHUNK: &str = "script";

/// The line of the script from which a function of the engine was called.
pub(super) fn current_line(lua: &Lua) -> Option<u32> {
    let in_script = |frame: &mlua::debug::Debug<'_>| {
        frame.current_line().filter(|_| frame.source().short_src.as_deref() == Some(CHUNK))
    };
    (0..8).find_map(|level| lua.inspect_stack(level, in_script)?).and_then(|line| line.try_into().ok())
}

/// What went wrong, and the first line of the script that the message or its traceback names.
pub(super) fn describe(error: &mlua::Error) -> (Error, Option<u32>) {
    let line = error
        .to_string()
        .split(&format!("{CHUNK}:"))
        .skip(1)
        .find_map(|rest| rest.split(':').next()?.parse().ok());
    let mut cause = error;
    while let mlua::Error::CallbackError { cause: inner, .. } = cause {
        cause = inner;
    }
    let text = match cause {
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => message.clone(),
        other => other.to_string(),
    };
    let first = text.lines().next().unwrap_or_default();
    let message = first
        .strip_prefix(CHUNK)
        .and_then(|rest| rest.split_once(": "))
        .map_or(first, |(_, message)| message);
    let missing = message
        .strip_prefix("attempt to call global '")
        .and_then(|rest| rest.strip_suffix("' (a nil value)"));
    let error = match (cause, missing) {
        (mlua::Error::MemoryError(_), _) => out_of_memory(),
        (mlua::Error::SyntaxError { .. }, _) => Error::new(ErrorKind::Syntax, message),
        (_, Some(name)) => Error::new(ErrorKind::UnknownName, name),
        _ if message.contains("stack overflow") => Error::limit("it calls itself without end"),
        _ => Error::runtime(message),
    };
    (error, line)
}

pub(super) fn out_of_memory() -> Error {
    Error::limit(format!("the song's scripts need more than {} MiB of memory", MAX_BYTES >> 20))
}

/// The error for a call that has failed.
pub(super) fn explain(link: &Link, error: &mlua::Error) -> Error {
    let (mut error, line) = describe(error);
    if let Some(cause) =
        link.cause.take().filter(|cause| cause.message().lines().next() == Some(error.message()))
    {
        return cause;
    }
    if error.kind() == ErrorKind::UnknownName {
        error = Error::new(ErrorKind::UnknownName, link.scope.unknown_function(error.message()));
    }
    at_line(link.limit().unwrap_or(error), &link.source, line)
}
