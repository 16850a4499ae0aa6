//! The two ways in which a host's object is a value.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Instance;
use super::heap::Container;
use crate::memory::{Charge, release};

/// Names an object that the host owns. The numbers mean whatever the host likes, and two handles
/// are the same object when all three agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Handle {
    class: u16,
    part: u16,
    // Two halves keep the alignment at four bytes, and so a `Value` at sixteen.
    id: [u32; 2],
}

impl Handle {
    /// The object `id` of the class numbered `class`.
    pub const fn new(class: u16, id: u64) -> Self {
        Self { class, part: 0, id: [(id >> 32) as u32, id as u32] }
    }

    /// The same handle with another `part`, which tells a sprite's scale from its offset, say.
    pub const fn with_part(self, part: u16) -> Self {
        Self { part, ..self }
    }

    /// The class's number.
    pub const fn class(self) -> u16 {
        self.class
    }

    /// Which part of the object this is: 0 unless [`with_part`](Self::with_part) said otherwise.
    pub const fn part(self) -> u16 {
        self.part
    }

    /// The object's number.
    pub const fn id(self) -> u64 {
        (self.id[0] as u64) << 32 | self.id[1] as u64
    }
}

/// A Rust value that is freed when no script holds it any more: a point, an event, a signal.
///
/// It is shared, so what changes in it needs a `Cell`. Script values that are added to it later
/// belong in an [`Array`](super::Array) or [`Object`](super::Object), whose cycles the heap can break.
#[derive(Clone)]
pub struct Data(pub(super) Rc<DataCell>);

pub(super) struct DataCell {
    class: u16,
    contents: Box<dyn Any>,
    pub(super) script_half: RefCell<Option<Instance>>,
    tracked: Cell<bool>,
    _charge: Charge,
}

impl Data {
    /// Wraps `contents` as an object of the class numbered `class`.
    pub fn new<T: 'static>(class: u16, contents: T) -> Self {
        Self(Rc::new(DataCell {
            class,
            contents: Box::new(contents),
            script_half: RefCell::new(None),
            tracked: Cell::new(false),
            _charge: Charge::new(size_of::<DataCell>() + size_of::<T>()),
        }))
    }

    /// The class's number.
    pub fn class(&self) -> u16 {
        self.0.class
    }

    /// The contents, if they are a `T`.
    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.0.contents.downcast_ref()
    }
}

impl Container for DataCell {
    fn tracked(&self) -> &Cell<bool> {
        &self.tracked
    }

    fn clear(&self) {
        release(self.script_half.take());
    }
}

impl Drop for DataCell {
    fn drop(&mut self) {
        release(std::mem::replace(&mut self.contents, Box::new(())));
    }
}
