//! Counts the bytes that values hold, and frees deeply nested values without recursion.
//!
//! Values cannot leave their thread, so the count is the thread's. That lets any code make a string
//! or an array with no heap at hand, and still have it counted.

use std::any::Any;
use std::cell::{Cell, RefCell};

/// How many containers may be in the middle of being dropped before the next is queued instead.
const DROP_DEPTH: u32 = 32;

thread_local! {
    static LIVE_BYTES: Cell<usize> = const { Cell::new(0) };
    static DROPPING: Cell<u32> = const { Cell::new(0) };
    static QUEUE: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// The bytes that this thread's values hold.
#[inline]
pub(crate) fn live_bytes() -> usize {
    LIVE_BYTES.get()
}

/// A number of bytes that count against the [`Heap`](crate::Heap)'s limit until this is dropped. A
/// host keeps one beside anything large that it allocates for a script.
#[derive(Debug, Default)]
pub struct Charge(Cell<usize>);

impl Charge {
    /// Starts counting `bytes`.
    #[inline]
    pub fn new(bytes: usize) -> Self {
        let charge = Self::default();
        charge.set(bytes);
        charge
    }

    /// Counts `bytes` in place of the earlier number.
    #[inline]
    pub fn set(&self, bytes: usize) {
        LIVE_BYTES.set(LIVE_BYTES.get().saturating_sub(self.0.replace(bytes)).saturating_add(bytes));
    }
}

impl Drop for Charge {
    #[inline]
    fn drop(&mut self) {
        self.set(0);
    }
}

/// Drops a container's contents. A script can nest a million arrays, which would overflow the stack
/// if each dropped the next.
pub(crate) fn release<T: 'static>(contents: T) {
    let depth = DROPPING.get();
    if depth >= DROP_DEPTH {
        // The queue is gone only while the thread ends, and then the contents are dropped here.
        let _ = QUEUE.try_with(|queue| queue.borrow_mut().push(Box::new(contents)));
        return;
    }
    DROPPING.set(depth + 1);
    drop(contents);
    if depth == 0 {
        while let Ok(Some(queued)) = QUEUE.try_with(|queue| queue.borrow_mut().pop()) {
            drop(queued);
        }
    }
    DROPPING.set(depth);
}
