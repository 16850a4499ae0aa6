//! The immutable string that is both a script's text and a member's name.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use crate::memory::Charge;

/// A shared string. It is cheap to clone and remembers its hash, so looking up a member by name
/// never reads the name twice.
#[derive(Clone)]
pub struct Str(Rc<Text>);

struct Text {
    text: String,
    /// Zero until the hash is first needed.
    hash: Cell<u32>,
    /// The number of characters; zero until it is first needed.
    length: Cell<usize>,
    charge: Charge,
}

impl Str {
    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// The number of characters, which is what Haxe's `length` and indices count.
    pub(crate) fn length(&self) -> usize {
        if self.0.length.get() == 0 {
            self.0.length.set(self.chars().count());
        }
        self.0.length.get()
    }

    /// Whether [`edit`](Self::edit) would have to copy the text.
    pub(crate) fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }

    /// Changes the text, in place if nothing else holds it.
    pub(crate) fn edit<R>(&mut self, change: impl FnOnce(&mut String) -> R) -> R {
        /// Room for a short addition, which is what most edits are.
        const SPARE: usize = 24;
        if let Some(only) = Rc::get_mut(&mut self.0) {
            let result = change(&mut only.text);
            only.hash.set(0);
            only.length.set(0);
            only.charge.set(size_of::<Text>() + only.text.capacity());
            return result;
        }
        let mut copy = String::with_capacity(self.len() + SPARE);
        copy.push_str(self);
        let result = change(&mut copy);
        *self = copy.into();
        result
    }

    /// FNV-1a, which is the same on every run.
    #[inline]
    fn code(&self) -> u32 {
        if self.0.hash.get() == 0 {
            let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            self.0.hash.set(self.bytes().fold(0x811c_9dc5, mix).max(1));
        }
        self.0.hash.get()
    }
}

impl From<String> for Str {
    fn from(text: String) -> Self {
        let charge = Charge::new(size_of::<Text>() + text.capacity());
        Self(Rc::new(Text { text, hash: Cell::new(0), length: Cell::new(0), charge }))
    }
}

impl From<&str> for Str {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&Str> for Str {
    fn from(text: &Str) -> Self {
        text.clone()
    }
}

impl Default for Str {
    fn default() -> Self {
        String::new().into()
    }
}

impl Deref for Str {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq for Str {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.as_str() == other.as_str()
    }
}

impl Eq for Str {}

impl PartialEq<str> for Str {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl Hash for Str {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.code().into());
    }
}

impl fmt::Display for Str {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Str {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// A table by name that uses the hash which each [`Str`] remembers. A host keeps a class's members
/// in one.
pub type NameMap<T> = HashMap<Str, T, BuildHasherDefault<NameHasher>>;

/// The hasher of a [`NameMap`]: it only spreads the bits of a hash that is already made.
#[derive(Clone, Copy, Debug, Default)]
pub struct NameHasher(u64);

impl Hasher for NameHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
