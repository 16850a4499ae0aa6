//! What can be done to a value of a document.

use serde_json::Value;

/// A change at a path of keys and places.
#[derive(Clone, Copy)]
pub(super) enum Edit<'a> {
    /// Makes the objects on the way, if need be.
    Set(&'a Value),
    /// Puts an item into a list, before the one at the path's last place.
    Insert(&'a Value),
    Remove,
    /// Has the item trade places with the next.
    Swap,
    /// Puts a copy of the item after it.
    Duplicate,
}
