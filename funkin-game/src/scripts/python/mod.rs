//! Python, on monty, which has no way out but to stop and ask its host.
//!
//! Each piece of code that monty is fed stays in its memory. So a script runs one loop for good,
//! which asks the host which callback to call next.

mod convert;
mod source;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::text::Text;
use monty::{MontyRepl, ReplFunctionCall, ReplProgress, ReplStartError};
use monty_types::{
    BASELINE_MEMORY, CompileOptions, ExcType, ExtFunctionResult, LIVE_MEMORY, MontyException, MontyObject,
    NameLookupResult, PrintWriter, ResourceLimits, ResourceTracker,
};

use self::convert::{from_python, to_python};
use self::source::Outline;
use super::runtime::{Failure, Interpreter, Link};
use super::value::Value;
use super::{Call, Language, api, budget, unknown_function};

pub(super) const LANGUAGE: Language = Language { ending: "py", open, calls };

const NEXT: &str = "funkin_next";
const SERVE: &str = "funkin_result = None\nwhile True:\n    funkin_call = funkin_next(funkin_result)\n    \
    funkin_result = funkin_callbacks[funkin_call[0]](*funkin_call[1])";
/// Monty's limit is on all its time together, so its clock is set back whenever it has run this long.
const SLACK: Duration = Duration::from_millis(50);
const BUILT_IN: &str = "abs all any bin bool bytes chr dict divmod enumerate filter float frozenset getattr hasattr hash hex id int \
    isinstance iter len list map max min next oct ord pow print range repr reversed round set setattr slice sorted str sum tuple type zip";

type Progress = Result<ReplProgress, Box<ReplStartError>>;

enum Machine {
    Stopped(Box<MontyRepl>),
    /// In its loop, and waiting to be told what to call. With how long it has run.
    Serving(Box<ReplFunctionCall>, Duration),
}

struct PythonScript {
    link: Rc<Link>,
    source: String,
    added_lines: Vec<u32>,
    variables: Vec<String>,
    /// Those that have not failed, with the least and the most arguments that each takes.
    functions: RefCell<BTreeMap<String, (usize, usize)>>,
    /// Nothing while it runs.
    machine: RefCell<Option<Machine>>,
    /// Callbacks that it has itself set off. Monty cannot be entered twice, so they follow the running one.
    deferred: RefCell<VecDeque<(String, Vec<Value>)>>,
    /// What other scripts have set on it, and it is yet to be told.
    news: RefCell<BTreeMap<String, Value>>,
    bytes: Cell<usize>,
}

fn calls(text: &Text) -> Result<Vec<Call>, Diagnostic> {
    let is_built_in = |name: &str| {
        BUILT_IN.split_whitespace().any(|own| own == name) || name.starts_with(char::is_uppercase)
    };
    Ok(Outline::of(text)?.calls().into_iter().filter(|(name, _)| !is_built_in(name)).collect())
}

fn open(text: &Text, link: Rc<Link>) -> Result<Box<dyn Interpreter>, Diagnostic> {
    let outline = Outline::of(text)?;
    let (source, added_lines) = outline.rewrite(text.as_str());
    let limits = ResourceLimits::default().max_memory(budget::MEMORY).max_suspensions(usize::MAX);
    let repl = MontyRepl::new(&link.path, ResourceTracker::new(limits), CompileOptions::default());
    Ok(Box::new(PythonScript {
        link,
        source,
        added_lines,
        variables: outline.variables.into_iter().collect(),
        functions: outline.functions.into(),
        machine: Some(Machine::Stopped(repl.into())).into(),
        deferred: RefCell::default(),
        news: RefCell::default(),
        bytes: Cell::new(0),
    }))
}

impl PythonScript {
    /// Lets monty run, and charges the script with what the program's memory grows by meanwhile.
    /// That is counted only where monty's allocator is installed.
    fn metered(&self, run: impl FnOnce() -> Progress) -> Progress {
        let baseline = LIVE_MEMORY.load(Relaxed).saturating_sub(self.bytes.get());
        BASELINE_MEMORY.store(baseline, Relaxed);
        let progress = run();
        self.bytes.set(LIVE_MEMORY.load(Relaxed).saturating_sub(baseline));
        progress
    }

    fn feed(&self, code: &str, inputs: Vec<(String, MontyObject)>) -> Result<Value, Failure> {
        let mut repl = match self.machine.take() {
            Some(Machine::Stopped(repl)) => *repl,
            Some(Machine::Serving(call, _)) => call.into_repl(),
            None => return Ok(Value::Null),
        };
        repl.tracker_mut().set_max_duration(self.link.budget.allowed() + SLACK);
        self.drive(self.metered(|| repl.feed_start(code, inputs, PrintWriter::Disabled)))
    }

    /// Answers the script's questions until it ends, or asks for its next callback.
    fn drive(&self, mut progress: Progress) -> Result<Value, Failure> {
        let refusal = |kind, message: &str| MontyException::new(kind, Some(message.to_owned()));
        loop {
            let reached = progress.map_err(|failed| {
                self.machine.replace(Some(Machine::Stopped(failed.repl.into())));
                self.failure(&failed.error)
            })?;
            let elapsed = reached.tracker().elapsed();
            progress = match reached {
                ReplProgress::FunctionCall(call) if self.link.budget.is_spent() => {
                    call.abort(refusal(ExcType::TimeoutError, "out of time"), PrintWriter::Disabled)
                }
                ReplProgress::FunctionCall(call) if call.function_name == NEXT => {
                    let result = call.args.first().map(from_python).unwrap_or_default();
                    self.machine.replace(Some(Machine::Serving(call.into(), elapsed)));
                    return Ok(result);
                }
                ReplProgress::FunctionCall(call) => {
                    let answer = self.answer(&call);
                    self.metered(|| call.resume(answer, PrintWriter::Disabled))
                }
                ReplProgress::NameLookup(lookup) => {
                    let function = api::find(&lookup.name)
                        .map(|_| MontyObject::Function { name: lookup.name.clone(), docstring: None });
                    self.metered(|| {
                        lookup.resume(
                            function.map_or(NameLookupResult::Undefined, Into::into),
                            PrintWriter::Disabled,
                        )
                    })
                }
                ReplProgress::OsCall(call) => call.abort(
                    refusal(ExcType::RuntimeError, "scripts cannot reach outside their mod"),
                    PrintWriter::Disabled,
                ),
                ReplProgress::ResolveFutures(call) => {
                    call.abort(refusal(ExcType::RuntimeError, "scripts cannot await"), PrintWriter::Disabled)
                }
                ReplProgress::Complete { repl, value } => {
                    self.machine.replace(Some(Machine::Stopped(repl.into())));
                    return Ok(from_python(&value));
                }
            };
        }
    }

    fn answer(&self, call: &ReplFunctionCall) -> ExtFunctionResult {
        let name = &call.function_name;
        if !call.kwargs.is_empty() {
            return ExtFunctionResult::Error(MontyException::new(
                ExcType::TypeError,
                Some(format!("{name}() takes no named arguments")),
            ));
        }
        let arguments: Vec<_> = call.args.iter().map(from_python).collect();
        let value = api::find(name)
            .map(|function| self.link.call(function, &arguments, || None))
            .or_else(|| self.link.global(name));
        let unknown = || {
            ExtFunctionResult::Error(MontyException::new(ExcType::NameError, Some(unknown_function(name))))
        };
        value.map_or_else(unknown, |value| ExtFunctionResult::Return(to_python(&value)))
    }

    fn failure(&self, error: &MontyException) -> Failure {
        let line = error.traceback().last().map(|frame| frame.start.line);
        let line =
            line.map(|line| line - self.added_lines.iter().filter(|&&added| added < line).count() as u32);
        let (code, message) = match error.exc_type() {
            ExcType::MemoryError => {
                (Code::ScriptLimit, format!("it needs more than {} MiB of memory", budget::MEMORY >> 20))
            }
            ExcType::RecursionError => (Code::ScriptLimit, "it calls itself without end".to_owned()),
            ExcType::TimeoutError => (Code::ScriptLimit, error.summary()),
            ExcType::NameError
                if error.message().is_some_and(|message| message.starts_with("there is no function")) =>
            {
                (Code::ScriptUnknownFunction, error.message().unwrap_or_default().to_owned())
            }
            _ => (Code::ScriptError, error.summary()),
        };
        Failure { code, location: self.link.at(line), message }
    }

    fn call_now(&self, function: &str, arguments: &[Value]) -> Result<Value, Failure> {
        let Some((least, most)) = self.functions.borrow().get(function).copied() else {
            return Ok(Value::Null);
        };
        let is_ready =
            matches!(&*self.machine.borrow(), Some(Machine::Serving(_, elapsed)) if *elapsed < SLACK);
        if !is_ready || !self.news.borrow().is_empty() {
            self.feed(
                SERVE,
                self.news.take().into_iter().map(|(name, value)| (name, to_python(&value))).collect(),
            )?;
        }
        let Some(Machine::Serving(next, _)) = self.machine.take() else { return Ok(Value::Null) };
        let padded = arguments.iter().map(to_python).chain(std::iter::repeat(MontyObject::None));
        let order = [
            MontyObject::String(function.to_owned()),
            MontyObject::List(padded.take(arguments.len().clamp(least, most)).collect()),
        ];
        let result =
            self.drive(self.metered(|| next.resume(MontyObject::Tuple(order.into()), PrintWriter::Disabled)));
        // As in Phoenix, a callback that has raised is not called again.
        result.inspect_err(|_| _ = self.functions.borrow_mut().remove(function))
    }
}

impl Interpreter for PythonScript {
    fn start(&self) -> Result<(), Failure> {
        self.feed(&self.source, Vec::new())?;
        let entries: String = self
            .functions
            .borrow()
            .keys()
            .map(|name| {
                format!("try:\n    funkin_callbacks['{name}'] = {name}\nexcept NameError:\n    pass\n")
            })
            .collect();
        self.feed(&format!("funkin_callbacks = {{}}\n{entries}"), Vec::new()).map(drop)
    }

    fn defines(&self, function: &str) -> bool {
        self.functions.borrow().contains_key(function)
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Failure> {
        if self.machine.borrow().is_none() {
            self.deferred.borrow_mut().push_back((function.to_owned(), arguments.to_vec()));
            return Ok(Value::Null);
        }
        let result = self.call_now(function, arguments)?;
        while let Some((function, arguments)) = { self.deferred.borrow_mut().pop_front() } {
            self.call_now(&function, &arguments)?;
        }
        Ok(result)
    }

    fn global(&self, name: &str) -> Value {
        let told = self.news.borrow().get(name).cloned();
        told.or_else(|| self.feed(self.variables.iter().find(|own| *own == name)?, Vec::new()).ok())
            .unwrap_or_default()
    }

    fn set_global(&self, name: &str, value: &Value) {
        if name.chars().all(|own| own.is_alphanumeric() || own == '_')
            && name.starts_with(char::is_alphabetic)
        {
            self.news.borrow_mut().insert(name.to_owned(), value.clone());
        }
    }
}
