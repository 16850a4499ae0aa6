//! Python, on monty, which has no way out but to stop and ask its host.
//!
//! Each piece of code that monty is fed stays in its memory. So a script runs one loop for good,
//! which asks the host which callback to call next.

mod convert;
mod meter;
mod source;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use funkin_core::diagnostic::Diagnostic;
use funkin_core::text::Text;
use funkin_haxe::ErrorKind;
use monty::{MontyRepl, ReplFunctionCall, ReplProgress, ReplStartError};
use monty_types::{
    CompileOptions, ExcType, ExtFunctionResult, MontyException, MontyObject, NameLookupResult, PrintWriter,
    ResourceLimits, ResourceTracker,
};

use self::convert::{from_python, to_python};
use self::meter::Meter;
use self::source::Outline;
use crate::language::{Call, Interpreter, Language, Scope, at_line};
use crate::runtime::MAX_BYTES;
use crate::runtime::prelude::*;

/// Python, with the scoping of Phoenix's interpreter.
pub static LANGUAGE: Language = Language { name: "python", endings: &["py"], open, calls };

const NEXT: &str = "funkin_next";
const SERVE: &str = "funkin_result = None\nwhile True:\n    funkin_call = funkin_next(funkin_result)\n    \
    funkin_result = funkin_callbacks[funkin_call[0]](*funkin_call[1])";
/// How the messages of the prelude's guards start.
const GUARD: &str = "funkin limit: ";
/// A loop inside one of monty's own functions can be ended only by its wall clock. Counted work
/// meets the budget long before this.
const LAST_RESORT: Duration = Duration::from_secs(20);
/// That clock adds up all its runs, so it is set back whenever it has reached this.
const SLACK: Duration = Duration::from_secs(1);
const BUILT_IN: &str = "abs all any bin bool bytes chr dict divmod enumerate filter float frozenset getattr hasattr hash hex id int \
    isinstance iter len list map max min next oct ord pow print range repr reversed round set setattr slice sorted str sum tuple type zip";

type Progress = std::result::Result<ReplProgress, Box<ReplStartError>>;

enum Machine {
    Stopped(Box<MontyRepl>),
    /// In its loop, and waiting to be told what to call. With how long it has run.
    Serving(Box<ReplFunctionCall>, Duration),
}

struct PythonScript {
    source: Rc<Source>,
    scope: Rc<Scope>,
    meter: Meter,
    code: String,
    added_lines: Vec<u32>,
    variables: Vec<String>,
    /// Those that have not failed, with the least and the most arguments that each takes.
    functions: RefCell<BTreeMap<String, (usize, usize)>>,
    /// `None` while it runs.
    machine: RefCell<Option<Machine>>,
    /// Callbacks that it has itself set off. Monty cannot be entered twice, so they follow the running one.
    deferred: RefCell<VecDeque<(Str, Array)>>,
    /// What other scripts have set on it, and it is yet to be told.
    news: RefCell<BTreeMap<String, Value>>,
}

fn calls(text: &Text) -> std::result::Result<Vec<Call>, Diagnostic> {
    let is_built_in = |name: &str| {
        BUILT_IN.split_whitespace().any(|own| own == name) || name.starts_with(char::is_uppercase)
    };
    Ok(Outline::of(text)?.calls().into_iter().filter(|(name, _)| !is_built_in(name)).collect())
}

fn open(
    cx: &mut Context,
    source: &Rc<Source>,
    text: &Text,
    scope: &Rc<Scope>,
) -> Result<Rc<dyn Interpreter>> {
    cx.spend(15_000 + 2 * text.as_str().len())?;
    let outline = Outline::of(text).map_err(|fault| {
        let message = fault.message.trim_end_matches("; the script is not run");
        at_line(Error::new(ErrorKind::Syntax, message), source, fault.location.line)
    })?;
    let (code, added_lines) = outline.rewrite(text.as_str(), |name| scope.has_global(name));
    let limits = ResourceLimits::default().max_memory(MAX_BYTES).max_suspensions(usize::MAX);
    let repl = MontyRepl::new(&source.file, ResourceTracker::new(limits), CompileOptions::default());
    Ok(Rc::new(PythonScript {
        source: source.clone(),
        scope: scope.clone(),
        meter: Meter::new(cx),
        code,
        added_lines,
        variables: outline.variables.into_iter().collect(),
        functions: outline.functions.into(),
        machine: Some(Machine::Stopped(repl.into())).into(),
        deferred: RefCell::default(),
        news: RefCell::default(),
    }))
}

fn exception(kind: ExcType, message: &str) -> MontyException {
    MontyException::new(kind, Some(message.to_owned()))
}

impl PythonScript {
    fn feed(&self, cx: &mut Context, code: &str, inputs: Vec<(String, MontyObject)>) -> Result<Value> {
        let mut repl = match self.machine.take() {
            Some(Machine::Stopped(repl)) => *repl,
            Some(Machine::Serving(call, _)) => call.into_repl(),
            None => return Ok(Value::Null),
        };
        repl.tracker_mut().set_max_duration(LAST_RESORT);
        let progress = self.meter.run(cx, |writer| repl.feed_start(code, inputs, writer));
        self.drive(cx, progress)
    }

    /// Answers the script's questions until it ends, or asks for its next callback.
    fn drive(&self, cx: &mut Context, mut progress: Progress) -> Result<Value> {
        loop {
            let reached = progress.map_err(|failed| {
                self.machine.replace(Some(Machine::Stopped(failed.repl.into())));
                self.explain(&failed.error)
            })?;
            if let Some(limit) = self.meter.limit.take() {
                return Err(limit);
            }
            let elapsed = reached.tracker().elapsed();
            progress = match reached {
                ReplProgress::FunctionCall(call) if call.function_name == NEXT => {
                    let result = call.args.first().map(|result| from_python(cx.heap(), result));
                    self.machine.replace(Some(Machine::Serving(call.into(), elapsed)));
                    return result.unwrap_or(Ok(Value::Null));
                }
                ReplProgress::FunctionCall(call) => {
                    let answer = match self.answer(cx, &call) {
                        _ if self.source.is_halted() => return Err(Error::limit("it has passed a limit")),
                        Ok(value) => ExtFunctionResult::Return(value),
                        Err(error) => ExtFunctionResult::Error(match error.kind() {
                            ErrorKind::Limit => return Err(error),
                            ErrorKind::UnknownName => exception(ExcType::NameError, error.message()),
                            _ => exception(ExcType::TypeError, error.message()),
                        }),
                    };
                    self.meter.run(cx, |writer| call.resume(answer, writer))
                }
                ReplProgress::NameLookup(lookup) => {
                    let function = MontyObject::Function { name: lookup.name.clone(), docstring: None };
                    let found = if self.scope.has_function(&lookup.name) {
                        function.into()
                    } else {
                        NameLookupResult::Undefined
                    };
                    self.meter.run(cx, |writer| lookup.resume(found, writer))
                }
                ReplProgress::OsCall(call) => call.abort(
                    exception(ExcType::RuntimeError, "scripts cannot reach outside their mod"),
                    PrintWriter::Disabled,
                ),
                ReplProgress::ResolveFutures(call) => call
                    .abort(exception(ExcType::RuntimeError, "scripts cannot await"), PrintWriter::Disabled),
                ReplProgress::Complete { repl, value } => {
                    self.machine.replace(Some(Machine::Stopped(repl.into())));
                    return from_python(cx.heap(), &value);
                }
            };
        }
    }

    fn answer(&self, cx: &mut Context, call: &ReplFunctionCall) -> Result<MontyObject> {
        let name = &call.function_name;
        if !call.kwargs.is_empty() {
            return Err(Error::runtime(format!("{name}() takes no named arguments")));
        }
        let arguments =
            call.args.iter().map(|argument| from_python(cx.heap(), argument)).collect::<Result<Vec<_>>>()?;
        let result = self.scope.invoke(cx, &name.as_str().into(), &arguments)?;
        to_python(cx.heap(), &result)
    }

    fn explain(&self, error: &MontyException) -> Error {
        let message = error.message().unwrap_or_default();
        // A guard's own frame lies in the prelude.
        let line = error
            .traceback()
            .iter()
            .rev()
            .nth(message.starts_with(GUARD).into())
            .map(|frame| frame.start.line);
        let line =
            line.map(|line| line - self.added_lines.iter().filter(|&&added| added < line).count() as u32);
        let explained = match error.exc_type() {
            _ if let Some(limit) = self.meter.limit.take() => limit,
            _ if let Some(cause) = message.strip_prefix(GUARD) => Error::limit(cause),
            ExcType::MemoryError => {
                Error::limit(format!("the song's scripts need more than {} MiB of memory", MAX_BYTES >> 20))
            }
            ExcType::RecursionError => Error::limit("it calls itself without end"),
            ExcType::TimeoutError => Error::limit("it runs for too long"),
            ExcType::NameError if message.starts_with("there is no function") => {
                Error::new(ErrorKind::UnknownName, message)
            }
            _ => Error::runtime(error.summary()),
        };
        at_line(explained, &self.source, line)
    }

    fn call_now(&self, cx: &mut Context, function: &str, arguments: &[Value]) -> Result<Value> {
        let Some((least, most)) = self.functions.borrow().get(function).copied() else {
            return Ok(Value::Null);
        };
        let is_ready =
            matches!(&*self.machine.borrow(), Some(Machine::Serving(_, elapsed)) if *elapsed < SLACK);
        if !is_ready || !self.news.borrow().is_empty() {
            let news =
                self.news.take().into_iter().map(|(name, value)| Ok((name, to_python(cx.heap(), &value)?)));
            let news = news.collect::<Result<_>>()?;
            self.feed(cx, SERVE, news)?;
        }
        let mut given =
            arguments.iter().map(|argument| to_python(cx.heap(), argument)).collect::<Result<Vec<_>>>()?;
        given.resize(arguments.len().clamp(least, most), MontyObject::None);
        let Some(Machine::Serving(next, _)) = self.machine.take() else { return Ok(Value::Null) };
        let order =
            MontyObject::Tuple([MontyObject::String(function.to_owned()), MontyObject::List(given)].into());
        let progress = self.meter.run(cx, |writer| next.resume(order, writer));
        // As in Phoenix, a callback that has raised is not called again.
        self.drive(cx, progress).inspect_err(|_| _ = self.functions.borrow_mut().remove(function))
    }
}

impl Interpreter for PythonScript {
    fn start(&self, cx: &mut Context) -> Result<()> {
        self.feed(cx, include_str!("prelude.py"), Vec::new())?;
        self.feed(cx, &self.code, Vec::new())?;
        let entry = |name: &String| {
            format!("try:\n    funkin_callbacks['{name}'] = {name}\nexcept NameError:\n    pass\n")
        };
        let entries: String = self.functions.borrow().keys().map(entry).collect();
        self.feed(cx, &format!("funkin_callbacks = {{}}\n{entries}"), Vec::new()).map(drop)
    }

    fn defines(&self, function: &str) -> bool {
        self.functions.borrow().contains_key(function)
    }

    fn call(&self, cx: &mut Context, function: &str, arguments: &[Value]) -> Result<Value> {
        if self.machine.borrow().is_none() {
            self.deferred.borrow_mut().push_back((function.into(), Array::new(arguments.to_vec())));
            return Ok(Value::Null);
        }
        let result = self.call_now(cx, function, arguments)?;
        while let Some((function, arguments)) = { self.deferred.borrow_mut().pop_front() } {
            self.call_now(cx, &function, &arguments.to_vec())?;
        }
        Ok(result)
    }

    fn global(&self, cx: &mut Context, name: &str) -> Result<Value> {
        let told = self.news.borrow().get(name).cloned();
        match told {
            Some(value) => Ok(value),
            None if self.variables.iter().any(|own| own == name) => {
                Ok(self.feed(cx, name, Vec::new()).unwrap_or_default())
            }
            None => Ok(Value::Null),
        }
    }

    fn set_global(&self, _: &mut Context, name: &str, value: &Value) -> Result<()> {
        /// No name that a script could use is longer.
        const LONGEST_NAME: usize = 200;
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|own| own.is_alphanumeric() || own == '_');
        if is_name && name.len() < LONGEST_NAME {
            self.news.borrow_mut().insert(name.to_owned(), value.clone());
        }
        Ok(())
    }

    fn reads_globals_live(&self) -> bool {
        true
    }
}
