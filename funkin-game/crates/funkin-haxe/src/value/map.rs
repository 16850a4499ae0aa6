//! Maps.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::rc::Rc;

use indexmap::IndexMap;

use super::heap::Container;
use super::{Callable, Heap, Result, Value};
use crate::memory::{Charge, release};
use crate::string::NameHasher;

/// A shared table from any values to any values, in the order in which the keys were first written.
#[derive(Clone)]
pub struct Map(pub(super) Rc<Entries>);

pub(super) struct Entries {
    entries: RefCell<IndexMap<Key, Value, BuildHasherDefault<NameHasher>>>,
    tracked: Cell<bool>,
    charge: Charge,
}

/// A value that hashes as it compares, and for which NaN is one key.
struct Key(Value);

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        let is_nan = |key: &Self| key.0.as_f64().is_some_and(f64::is_nan);
        self.0 == other.0 || (is_nan(self) && is_nan(other))
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        hash_value(&self.0, state);
    }
}

fn hash_value(value: &Value, state: &mut impl Hasher) {
    match value.host_half() {
        Value::String(text) => text.hash(state),
        Value::Handle(handle) => state.write_u64(handle.id()),
        Value::Int(number) => state.write_u64(*number as u64),
        Value::Float(number) if number.fract() == 0.0 && number.abs() <= i64::MAX as f64 => {
            state.write_u64(*number as i64 as u64);
        }
        Value::Float(number) if !number.is_nan() => state.write_u64(number.to_bits()),
        // Two bindings of one method are equal at different addresses.
        Value::Function(function)
            if let Callable::Method { object, name } = function.callable()
                && !matches!(object, Value::Function(_)) =>
        {
            name.hash(state);
            hash_value(object, state);
        }
        other => state.write_u64(other.address().unwrap_or(0) as u64),
    }
}

fn bytes(capacity: usize) -> usize {
    size_of::<Entries>() + capacity * size_of::<(usize, usize, Key, Value)>()
}

impl Map {
    /// A map with no entries.
    pub fn new() -> Self {
        std::iter::empty::<(Value, Value)>().collect()
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.0.entries.borrow().len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value under `key`.
    pub fn get(&self, key: &Value) -> Option<Value> {
        self.0.entries.borrow().get(&Key(key.clone())).cloned()
    }

    /// Writes the value under `key`.
    pub fn set(&self, heap: &Heap, key: Value, value: Value) -> Result<()> {
        heap.track_holder(&self.0, &key);
        heap.track_holder(&self.0, &value);
        let old = self.0.entries.borrow_mut().insert(Key(key), value);
        drop(old);
        self.0.charge.set(bytes(self.0.entries.borrow().capacity()));
        heap.reserve(0)
    }

    /// Takes an entry out.
    pub fn remove(&self, key: &Value) -> Option<Value> {
        self.0.entries.borrow_mut().shift_remove(&Key(key.clone()))
    }

    /// Takes every entry out.
    pub fn clear(&self) {
        self.0.clear();
        self.0.charge.set(bytes(0));
    }

    /// A copy of the entries, which is safe to walk while scripts run.
    pub fn entries(&self) -> Vec<(Value, Value)> {
        self.0.entries.borrow().iter().map(|(key, value)| (key.0.clone(), value.clone())).collect()
    }
}

impl Default for Map {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Into<Value>, V: Into<Value>> FromIterator<(K, V)> for Map {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let entries: IndexMap<_, _, _> =
            entries.into_iter().map(|(k, v)| (Key(k.into()), v.into())).collect();
        let charge = Charge::new(bytes(entries.capacity()));
        Self(Rc::new(Entries { entries: RefCell::new(entries), tracked: Cell::new(false), charge }))
    }
}

impl Container for Entries {
    fn tracked(&self) -> &Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        release(self.entries.take());
    }
}

impl Drop for Entries {
    fn drop(&mut self) {
        self.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::hash::BuildHasher;

    use super::*;
    use crate::value::{Array, Function};

    fn hash(value: impl Into<Value>) -> u64 {
        BuildHasherDefault::<NameHasher>::default().hash_one(Key(value.into()))
    }

    #[test]
    fn only_equal_functions_and_numbers_share_a_hash() {
        let arrays = [Array::default(), Array::default()];
        let push = |index: usize| Function::method(arrays[index].clone().into(), "push".into());
        assert_eq!(hash(push(0)), hash(push(0)));
        assert_ne!(hash(push(0)), hash(push(1)));
        let functions = [Function::host(0), Function::host(0)];
        assert_ne!(hash(functions[0].clone()), hash(functions[1].clone()));
        assert_eq!(hash(2), hash(2.0));
        assert_ne!(hash(1e19), hash(2e19));
    }
}
