//! Arrays.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::heap::Container;
use super::{Heap, Result, Value};
use crate::memory::{Charge, release};

/// A shared, growable list of values.
#[derive(Clone)]
pub struct Array(pub(super) Rc<Items>);

pub(super) struct Items {
    items: RefCell<Vec<Value>>,
    tracked: Cell<bool>,
    charge: Charge,
}

fn bytes(capacity: usize) -> usize {
    capacity.saturating_mul(size_of::<Value>()).saturating_add(size_of::<Items>())
}

impl Array {
    /// An array of these items.
    pub fn new(items: Vec<Value>) -> Self {
        let charge = Charge::new(bytes(items.capacity()));
        Self(Rc::new(Items { items: RefCell::new(items), tracked: Cell::new(false), charge }))
    }

    /// How many items there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.items.borrow().len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Value> {
        self.0.items.borrow().get(index).cloned()
    }

    /// A copy of the items, which is safe to walk while scripts run.
    pub fn to_vec(&self) -> Vec<Value> {
        self.0.items.borrow().clone()
    }

    /// Writes the item at `index`, padding the array with nulls if it is shorter.
    pub fn set(&self, heap: &Heap, index: usize, value: Value) -> Result<()> {
        heap.track_holder(&self.0, &value);
        let mut items = self.0.items.borrow_mut();
        if index >= items.len() {
            heap.reserve(bytes(index - items.len()))?;
            heap.spend_on(index - items.len())?;
            items.resize(index + 1, Value::Null);
            self.0.charge.set(bytes(items.capacity()));
        }
        let old = std::mem::replace(&mut items[index], value);
        drop(items);
        drop(old);
        Ok(())
    }

    /// Adds an item at the end.
    pub fn push(&self, heap: &Heap, value: Value) -> Result<()> {
        self.set(heap, self.len(), value)
    }

    /// Changes the items in any way. `change` must not use this array or run a script.
    pub fn update<R>(&self, heap: &Heap, change: impl FnOnce(&mut Vec<Value>) -> R) -> Result<R> {
        heap.track(&self.0);
        let mut items = self.0.items.borrow_mut();
        let result = change(&mut items);
        self.0.charge.set(bytes(items.capacity()));
        heap.reserve(0)?;
        Ok(result)
    }

    /// Reads the items in place. `read` must not change this array or run a script.
    pub fn read<R>(&self, read: impl FnOnce(&[Value]) -> R) -> R {
        read(&self.0.items.borrow())
    }
}

impl Default for Array {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<T: Into<Value>> FromIterator<T> for Array {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().map(Into::into).collect())
    }
}

impl Container for Items {
    fn tracked(&self) -> &Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        release(self.items.take());
    }
}

impl Drop for Items {
    fn drop(&mut self) {
        self.clear();
    }
}
