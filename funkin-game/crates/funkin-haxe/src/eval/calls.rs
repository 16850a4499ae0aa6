//! Calling functions of every kind.

use super::frame::{Exit, Flow, Frame, Local, Surroundings};
use crate::syntax::ast;
use crate::value::{Callable, Error, ErrorKind, Host, Result, Value};

/// A call with no more local variables than this keeps them on the stack.
const INLINE_LOCALS: usize = 4;

pub(super) fn call_other(host: &mut dyn Host, callee: &Value, message: String) -> Result<Value> {
    let error = Error::runtime(message);
    if matches!(callee, Value::Null | Value::String(_)) { Err(error) } else { host.call_other(error) }
}

/// Calls a function.
pub fn call(host: &mut dyn Host, callee: &Value, arguments: &[Value]) -> Result<Value> {
    let Value::Function(function) = callee else {
        return call_other(host, callee, format!("{} cannot be called", callee.kind()));
    };
    match function.callable() {
        Callable::Closure(closure) => {
            let around = Surroundings {
                module: &closure.module,
                captures: &closure.captures,
                class: closure.class.as_ref(),
                this: closure.this.as_ref(),
            };
            invoke(host, &closure.code, around, arguments)
        }
        Callable::Method { object, name } => counted(host, |host| host.send(object, name, arguments)),
        Callable::Native(native) => counted(host, |host| native(host, arguments)),
        Callable::Host(_) => counted(host, |host| host.call(function, arguments)),
    }
}

/// Does `work` as one more call in progress.
#[inline]
pub(super) fn counted<T>(host: &mut dyn Host, work: impl FnOnce(&mut dyn Host) -> Result<T>) -> Result<T> {
    host.heap().enter()?;
    let result = work(host);
    host.heap().leave();
    result
}

/// Runs a script's function, and treats an error as its dialect does.
#[inline]
pub(super) fn invoke(
    host: &mut dyn Host,
    code: &ast::Function,
    around: Surroundings<'_>,
    arguments: &[Value],
) -> Result<Value> {
    match enter(host, code, around, arguments) {
        Err(error)
            if around.module.file.dialect.errors_end_function
                && error.kind() != ErrorKind::Limit
                && host.heap().tries().get() == 0 =>
        {
            host.report(error);
            Ok(Value::Null)
        }
        result => result,
    }
}

pub(super) fn enter(
    host: &mut dyn Host,
    code: &ast::Function,
    around: Surroundings<'_>,
    arguments: &[Value],
) -> Result<Value> {
    let heap = host.heap().clone();
    heap.spend_on(code.slots)?;
    heap.enter()?;
    let caller = heap.switch_module(Some(around.module.clone()));
    let call_site = heap.position().replace(code.body.at);

    let (mut inline, mut allocated);
    let locals: &mut [Local] = if code.slots <= INLINE_LOCALS {
        inline = [const { Local::Own(Value::Null) }; INLINE_LOCALS];
        &mut inline
    } else {
        allocated = vec![Local::Own(Value::Null); code.slots];
        &mut allocated
    };
    let mut frame = Frame { host, heap: &heap, around, locals, returned: Value::Null };
    let result = match frame.bind(code, arguments).and_then(|()| frame.eval(&code.body)) {
        Ok(value) => Ok(value),
        Err(Exit::Return) => Ok(frame.returned),
        Err(Exit::Error(error)) => Err(error),
        Err(Exit::Break | Exit::Continue) => {
            Err(Error::runtime("`break` and `continue` belong inside a loop"))
        }
    };

    let at = heap.position().replace(call_site);
    heap.switch_module(caller);
    heap.leave();
    result.map_err(|error| error.at(around.module.location(at)))
}

impl Frame<'_> {
    #[inline]
    fn bind(&mut self, code: &ast::Function, arguments: &[Value]) -> Flow<()> {
        // When arguments are missing, hscript leaves out the optional parameters first.
        let mut spare = arguments.len().saturating_sub(code.required);
        let mut arguments = arguments.iter();
        for (slot, parameter) in code.parameters.iter().enumerate() {
            let is_given = !parameter.optional || spare > 0;
            spare -= usize::from(parameter.optional && is_given);
            let given = if is_given { arguments.next() } else { None };
            let value = match (given, &parameter.default) {
                (None | Some(Value::Null), Some(default)) => self.eval(default)?,
                _ => given.cloned().unwrap_or_default(),
            };
            self.declare(slot, value);
        }
        Ok(())
    }
}
