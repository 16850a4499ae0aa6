//! From a Rust function with typed parameters to an entry of a class's table.

use funkin_haxe::{Error, Result, Value};

use super::{Context, FromValue, ToValue};

/// A member's function as its table holds it. The value is `this`.
pub type Native = fn(&mut Context, &Value, Args) -> Result<Value>;

/// The arguments of a call.
#[derive(Clone, Copy, Default)]
pub struct Args<'a> {
    this: Option<&'a Value>,
    values: &'a [Value],
    defaults: &'a [Value],
}

impl<'a> Args<'a> {
    /// Arguments, with what stands in for each that is null or missing.
    pub fn new(values: &'a [Value], defaults: &'a [Value]) -> Self {
        Self { this: None, values, defaults }
    }

    /// The same arguments after `this`.
    pub fn after(self, this: &'a Value) -> Self {
        Self { this: Some(this), ..self }
    }

    fn position(self, index: usize) -> Option<usize> {
        index.checked_sub(self.this.is_some().into())
    }

    /// An argument, its default, or null.
    pub fn get(self, index: usize) -> Option<&'a Value> {
        let Some(index) = self.position(index) else { return self.this };
        self.values.get(index).filter(|value| !value.is_null()).or_else(|| self.defaults.get(index))
    }

    /// Those that were given, from one on.
    pub fn rest(self, index: usize) -> &'a [Value] {
        self.values.get(self.position(index).unwrap_or(0)..).unwrap_or_default()
    }

    fn read<T: FromValue>(self, index: usize) -> Result<T> {
        T::from_arguments(self, index).map_err(|error| match self.position(index) {
            Some(position) => {
                Error::new(error.kind(), format!("argument {}: {}", position + 1, error.message()))
            }
            None => error,
        })
    }
}

/// A function that takes a [`Context`] and up to ten [`FromValue`]s, and returns a [`ToValue`] or an error.
pub trait Callable<Parameters> {
    /// Converts the arguments, calls it, and converts its result.
    fn call_with(self, cx: &mut Context, args: Args) -> Result<Value>;
}

macro_rules! callable {
    ($($parameter:ident $index:literal),*) => {
        impl<F, R: ToValue, $($parameter: FromValue),*> Callable<($($parameter,)*)> for F
        where
            F: FnOnce(&mut Context, $($parameter),*) -> Result<R>,
        {
            fn call_with(self, cx: &mut Context, _args: Args) -> Result<Value> {
                Ok(self(cx, $(_args.read::<$parameter>($index)?),*)?.to_value())
            }
        }
    };
}

callable!();
callable!(A 0);
callable!(A 0, B 1);
callable!(A 0, B 1, C 2);
callable!(A 0, B 1, C 2, D 3);
callable!(A 0, B 1, C 2, D 3, E 4);
callable!(A 0, B 1, C 2, D 3, E 4, G 5);
callable!(A 0, B 1, C 2, D 3, E 4, G 5, H 6);
callable!(A 0, B 1, C 2, D 3, E 4, G 5, H 6, I 7);
callable!(A 0, B 1, C 2, D 3, E 4, G 5, H 6, I 7, J 8);
callable!(A 0, B 1, C 2, D 3, E 4, G 5, H 6, I 7, J 8, K 9);

/// For a function that needs no doing here, whose line in the reference says so.
pub(crate) fn ignore(_: &mut Context) -> Result<()> {
    Ok(())
}
