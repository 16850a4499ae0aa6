//! One script file of a song.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::sync::Arc;

use funkin_assets::Mod;

use super::Engine;

/// A script as the runtime knows it, whatever its language. [`Context::add_source`](super::Context::add_source) makes one.
pub struct Source {
    /// Its place in the scene's list of loaded scripts.
    pub number: usize,
    /// Its path in its mod.
    pub file: Arc<str>,
    /// Its mod.
    pub package: Arc<Mod>,
    /// The engine whose classes it sees.
    pub engine: &'static Engine,
    pub(super) is_halted: Cell<bool>,
    /// The operations that it has taken in this tick.
    pub(super) spent: Cell<i64>,
    pub(super) line: OnceCell<Box<dyn Fn() -> Option<u32>>>,
}

impl Source {
    pub(super) fn new(number: usize, file: Arc<str>, package: Arc<Mod>, engine: &'static Engine) -> Self {
        Self {
            number,
            file,
            package,
            engine,
            is_halted: Cell::new(false),
            spent: Cell::new(0),
            line: OnceCell::new(),
        }
    }

    /// Whether it has passed a limit, so that none of its code runs any more.
    pub fn is_halted(&self) -> bool {
        self.is_halted.get()
    }

    /// Says how to learn the line that is running, for a language other than Haxe.
    pub fn locate_with(&self, line: impl Fn() -> Option<u32> + 'static) {
        self.line.get_or_init(|| Box::new(line));
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.fmt(f)
    }
}
