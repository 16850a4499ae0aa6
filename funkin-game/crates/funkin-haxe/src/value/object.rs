//! Anonymous objects.

use std::cell::{Cell, RefCell};
use std::hash::BuildHasherDefault;
use std::rc::Rc;

use indexmap::IndexMap;

use super::heap::Container;
use super::{Heap, Result, Value};
use crate::memory::{Charge, release};
use crate::string::{NameHasher, Str};

/// A shared set of named fields, in the order in which they were first written.
#[derive(Clone)]
pub struct Object(pub(super) Rc<Fields>);

pub(super) struct Fields {
    fields: RefCell<IndexMap<Str, Value, BuildHasherDefault<NameHasher>>>,
    tracked: Cell<bool>,
    charge: Charge,
}

fn bytes(capacity: usize) -> usize {
    size_of::<Fields>() + capacity * size_of::<(usize, usize, Str, Value)>()
}

impl Object {
    /// An object with no fields.
    pub fn new() -> Self {
        std::iter::empty::<(Str, Value)>().collect()
    }

    /// How many fields there are.
    pub fn len(&self) -> usize {
        self.0.fields.borrow().len()
    }

    /// Whether there are no fields.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The field called `name`.
    #[inline]
    pub fn get(&self, name: &Str) -> Option<Value> {
        self.0.fields.borrow().get(name).cloned()
    }

    /// [`get`](Self::get), for a name that is not a [`Str`] yet.
    pub fn field(&self, name: &str) -> Option<Value> {
        self.get(&name.into())
    }

    /// Whether there is a field called `name`, even one that holds null.
    pub fn contains(&self, name: &Str) -> bool {
        self.0.fields.borrow().contains_key(name)
    }

    /// Writes a field, adding it if it is new.
    pub fn set(&self, heap: &Heap, name: &Str, value: Value) -> Result<()> {
        heap.track_holder(&self.0, &value);
        let mut fields = self.0.fields.borrow_mut();
        if let Some(field) = fields.get_mut(name) {
            let old = std::mem::replace(field, value);
            drop(fields);
            drop(old);
            return Ok(());
        }
        fields.insert(name.clone(), value);
        self.0.charge.set(bytes(fields.capacity()));
        heap.reserve(0)
    }

    /// Takes a field out.
    pub fn remove(&self, name: &Str) -> Option<Value> {
        self.0.fields.borrow_mut().shift_remove(name)
    }

    /// A copy of the fields, which is safe to walk while scripts run.
    pub fn entries(&self) -> Vec<(Str, Value)> {
        self.0.fields.borrow().iter().map(|(name, value)| (name.clone(), value.clone())).collect()
    }
}

impl Default for Object {
    fn default() -> Self {
        Self::new()
    }
}

impl<N: Into<Str>, V: Into<Value>> FromIterator<(N, V)> for Object {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(fields: I) -> Self {
        let fields: IndexMap<_, _, _> = fields.into_iter().map(|(n, v)| (n.into(), v.into())).collect();
        let charge = Charge::new(bytes(fields.capacity()));
        Self(Rc::new(Fields { fields: RefCell::new(fields), tracked: Cell::new(false), charge }))
    }
}

impl Container for Fields {
    fn tracked(&self) -> &Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        release(self.fields.take());
    }
}

impl Drop for Fields {
    fn drop(&mut self) {
        self.clear();
    }
}
