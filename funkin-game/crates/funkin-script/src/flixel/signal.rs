//! Lists of functions that are called together.

use crate::runtime::prelude::*;

/// Each listener is `[function, its script's number, whether it is called only once]`. They are kept
/// in a script's array, so that the heap can free one that holds its own signal.
#[derive(Clone)]
pub struct Signal(Array);

impl FromValue for Signal {
    fn from_value(value: &Value) -> Result<Self> {
        value
            .as_data()
            .and_then(|data| data.get())
            .cloned()
            .ok_or_else(|| Error::runtime("expected a signal"))
    }
}

impl Signal {
    /// Calls each listener that is there now. An error ends only that listener's call.
    pub fn dispatch(&self, cx: &mut Context, arguments: &[Value]) {
        for listener in self.0.to_vec() {
            let Ok([function, number, once]) =
                <[Value; 3]>::try_from(Vec::from_value(&listener).unwrap_or_default())
            else {
                continue;
            };
            let Some(source) = number.as_i64().and_then(|number| cx.source_numbered(number as usize)) else {
                continue;
            };
            cx.run(&source, "a callback", |cx| {
                if once.is_true() {
                    remove(cx, self.clone(), function.clone())?;
                }
                cx.call(&function, arguments)
            });
        }
    }

    fn position(&self, cx: &Context, function: &Value) -> Result<Option<usize>> {
        cx.spend(self.0.len())?;
        let is_it =
            |listener: &Value| matches!(listener, Value::Array(own) if own.get(0).as_ref() == Some(function));
        Ok(self.0.read(|listeners| listeners.iter().position(is_it)))
    }

    fn listen(&self, cx: &Context, function: Value, once: bool) -> Result<()> {
        if function.is_null() || self.position(cx, &function)?.is_some() {
            return Ok(());
        }
        self.0.push(
            cx.heap(),
            vec![function, cx.source().map(|source| source.number).into(), once.into()].into(),
        )
    }
}

/// A signal with no listeners.
pub fn value() -> Value {
    SIGNAL.data(Signal(Array::default()))
}

/// The signal that an object keeps under a name. It is made when a script first asks for it.
pub fn of(cx: &mut Context, object: &Value, name: &str) -> Result<Value> {
    let name = name.into();
    if let Some(signal) = cx.stored(object, &name) {
        return Ok(signal);
    }
    let signal = value();
    cx.store(object, &name, signal.clone())?;
    Ok(signal)
}

/// Dispatches the signal that an object keeps under a name, if a script has ever asked for it.
pub fn emit(cx: &mut Context, object: &Value, name: &str, arguments: &[Value]) {
    if let Some(Ok(signal)) = cx.stored(object, &name.into()).as_ref().map(Signal::from_value) {
        signal.dispatch(cx, arguments);
    }
}

/// `FlxSignal`.
pub static SIGNAL: Class = Class {
    constructor: Some(function!("new()", "A signal with no listeners.", new)),
    members: &[
        method!("add(listener)", "Adds a function, unless it is there.", add),
        method!("addOnce(listener)", "Adds a function for one call.", add_once),
        method!("remove(listener)", "Takes a function out.", remove),
        method!("has(listener)", "Whether a function is there.", has),
        method!("removeAll|destroy()", "Takes all out.", remove_all),
        method!("dispatch(...)", "Calls each with these arguments.", dispatch),
    ],
    ..Class::new("flixel.util.FlxSignal|flixel.util.FlxTypedSignal", "Functions that are called together.")
};

fn new(_: &mut Context) -> Result<Value> {
    Ok(value())
}

fn add(cx: &mut Context, this: Signal, function: Value) -> Result<()> {
    this.listen(cx, function, false)
}

fn add_once(cx: &mut Context, this: Signal, function: Value) -> Result<()> {
    this.listen(cx, function, true)
}

fn remove(cx: &mut Context, this: Signal, function: Value) -> Result<()> {
    match this.position(cx, &function)? {
        Some(index) => this.0.update(cx.heap(), |listeners| listeners.remove(index)).map(drop),
        None => Ok(()),
    }
}

fn has(cx: &mut Context, this: Signal, function: Value) -> Result<bool> {
    Ok(this.position(cx, &function)?.is_some())
}

fn remove_all(cx: &mut Context, this: Signal) -> Result<()> {
    this.0.update(cx.heap(), std::mem::take).map(drop)
}

fn dispatch(cx: &mut Context, this: Signal, Rest(arguments): Rest) -> Result<()> {
    this.dispatch(cx, &arguments);
    Ok(())
}
