//! What a program lends to its scripts.

use super::{Error, Function, Heap, Instance, Result, Script, Value};
use crate::string::Str;

/// What a script tried to do with a member that does not exist.
#[derive(Clone, Copy, Debug)]
pub enum Access<'a> {
    /// Read it.
    Get,
    /// Write this value to it.
    Set(&'a Value),
    /// Call it with these arguments.
    Call(&'a [Value]),
}

/// The program that runs scripts. Scripts reach nothing but what it hands them.
///
/// The host is passed to each call and never stored, so it may borrow what it likes, and any of its
/// methods may call back into a script with `self`.
///
/// `object` is always a [`Value::Handle`] or a [`Value::Data`]; a class of the host is one of those
/// too. Arguments may be instances that extend the host's classes, which [`Value::as_handle`] and
/// [`Value::as_data`] see through. The methods that look for a member answer `None` or `false` in
/// silence when there is none, because a bare name is sought in several places in turn;
/// [`missing`](Self::missing) is told when the search has failed.
#[expect(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Host {
    /// The heap that all of this host's scripts share.
    fn heap(&self) -> &Heap;

    /// The class at `path`, which is dotted (`flixel.FlxSprite`) if the script imported it. The
    /// answer is remembered by the script. It comes before the standard library's.
    fn class(&mut self, script: &Script, path: &str) -> Result<Option<Value>> {
        Ok(None)
    }

    /// Is told of each `import` as it runs. Nothing need be done: the class is asked for when it is
    /// first used.
    fn import(&mut self, script: &Script, path: &str) -> Result<()> {
        Ok(())
    }

    /// The value of a name that `script` did not declare. It is asked for at every use.
    fn global(&mut self, script: &Script, name: &Str) -> Result<Option<Value>> {
        Ok(None)
    }

    /// Reads a field. For a method, answer with [`Function::method`].
    fn get(&mut self, object: &Value, name: &Str) -> Result<Option<Value>> {
        Ok(None)
    }

    /// Writes a field, and returns whether there is one.
    fn set(&mut self, object: &Value, name: &Str, value: &Value) -> Result<bool> {
        Ok(false)
    }

    /// Calls the host's own method. A script's override has been tried already, and `super.name()`
    /// ends here too, so this must not call the override of the same name.
    fn call_method(&mut self, object: &Value, name: &Str, arguments: &[Value]) -> Result<Option<Value>> {
        Ok(None)
    }

    /// Calls a function made by [`Function::host`].
    fn call(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        Err(Error::runtime("this function belongs to another host"))
    }

    /// Makes an object of one of the host's classes. `instance` is the script's half when this is
    /// the `super(...)` of a class that extends it; the two are joined once this returns.
    fn construct(
        &mut self,
        class: &Value,
        arguments: &[Value],
        instance: Option<&Instance>,
    ) -> Result<Value> {
        Err(Error::runtime(format!("{} cannot be constructed", self.describe(class))))
    }

    /// Reads `object[index]`.
    fn get_index(&mut self, object: &Value, index: &Value) -> Result<Option<Value>> {
        Ok(None)
    }

    /// Writes `object[index]`, and returns whether the object has indices.
    fn set_index(&mut self, object: &Value, index: &Value, value: &Value) -> Result<bool> {
        Ok(false)
    }

    /// What `for` visits in the object. An object that answers also gets `length` and those methods
    /// of an array that change nothing, such as `indexOf` and `filter`.
    fn iterate(&mut self, object: &Value) -> Result<Option<Vec<Value>>> {
        Ok(None)
    }

    /// Whether `value`, which may be any value, is an instance of the host's `class`.
    fn is_instance(&mut self, value: &Value, class: &Value) -> bool {
        false
    }

    /// The class of an object, for `Type.getClass`.
    fn class_of(&mut self, object: &Value) -> Option<Value> {
        None
    }

    /// How an object prints. For a class this is its full name.
    fn describe(&mut self, object: &Value) -> String {
        object.to_string()
    }

    /// Decides what comes of using a member that `object` lacks. As in hscript, the default is that
    /// reading gives null and the rest are errors.
    fn missing(&mut self, object: &Value, name: &Str, access: Access<'_>) -> Result<Value> {
        match access {
            Access::Get => Ok(Value::Null),
            _ => Err(Error::runtime(format!("{} has no member `{name}`", self.describe(object)))),
        }
    }

    /// Decides what comes of calling a value that is neither a function, a string nor null.
    fn call_other(&mut self, error: Error) -> Result<Value> {
        Err(error)
    }

    /// Takes an error that ended one function but not its caller, in the dialects that go on.
    fn report(&mut self, error: Error) {}

    /// Takes what a script gave to `trace`. [`Heap::location`] says where.
    fn trace(&mut self, text: &str) {}

    /// A number from 0 up to but not including 1, for `Math.random` and `Std.random`.
    fn random(&mut self) -> f64 {
        self.heap().random()
    }
}

/// A heap alone is a host that lends nothing.
impl Host for Heap {
    fn heap(&self) -> &Heap {
        self
    }
}
