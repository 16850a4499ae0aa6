//! What a song's scripts keep in its scene.

use std::any::{Any, TypeId};
use std::fmt;

/// A script that was loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadedScript {
    /// Its path in its mod.
    pub file: String,
    /// `lua`, `python` or `haxe`.
    pub language: &'static str,
    /// How many of its calls have ended in an error.
    pub errors: u32,
}

/// The scripts of one attempt, and the state of whatever runs them.
#[derive(Default)]
pub struct Scripts {
    /// Each that was loaded, in order.
    pub loaded: Vec<LoadedScript>,
    /// They expect a retry to keep the scene, and them with it.
    pub outlive_retries: bool,
    states: Vec<(TypeId, Box<dyn Any>)>,
}

impl Scripts {
    /// The one value of a type that is kept here. It starts as the type's default.
    pub fn state<T: Any + Default>(&mut self) -> &mut T {
        let place = self.place::<T>().unwrap_or_else(|| {
            self.states.push((TypeId::of::<T>(), Box::new(T::default())));
            self.states.len() - 1
        });
        match self.states[place].1.downcast_mut() {
            Some(state) => state,
            None => unreachable!("it lies beside the id of its type"),
        }
    }

    /// That value, if it has been asked for.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.states[self.place::<T>()?].1.downcast_ref()
    }

    fn place<T: Any>(&self) -> Option<usize> {
        self.states.iter().position(|(own, _)| *own == TypeId::of::<T>())
    }
}

impl fmt::Debug for Scripts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.loaded.fmt(f)
    }
}
