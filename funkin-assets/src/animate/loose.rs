//! Reading JSON in one pass, as forgivingly as Haxe's untyped objects.
//!
//! A null or a value of the wrong shape reads as absent, and of two spellings of a key the later
//! counts. Serde's derives would refuse the whole file for either.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::json::Document;
use funkin_core::text::{Text, leading_number};
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// A type that is read from the shapes of JSON value that it has a method for.
pub(super) trait Loose: Sized {
    fn from_number(_: f64) -> Option<Self> {
        None
    }

    fn from_text(_: &str) -> Option<Self> {
        None
    }

    fn from_list<'de, A: SeqAccess<'de>>(list: A) -> Result<Option<Self>, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| None)
    }

    fn from_object<'de, A: MapAccess<'de>>(object: A) -> Result<Option<Self>, A::Error> {
        IgnoredAny.visit_map(object).map(|_| None)
    }
}

/// Reads a whole file.
pub(super) fn read<T: Loose + Default>(text: &Text, report: &Report) -> Result<T, Diagnostic> {
    Ok(Document::parse(text, report)?.deserialize::<Maybe<T>>()?.0.unwrap_or_default())
}

/// A value, if it had a shape that `T` can be read from.
pub(super) struct Maybe<T>(pub Option<T>);

/// An object's key, which is copied only if it has escapes.
#[derive(Deserialize)]
pub(super) struct Key<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl<'de, T: Loose> Deserialize<'de> for Maybe<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyShape(PhantomData)).map(Self)
    }
}

struct AnyShape<T>(PhantomData<T>);

impl<'de, T: Loose> Visitor<'de> for AnyShape<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Option<T>, E> {
        Ok(T::from_number(flag.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Option<T>, E> {
        Ok(T::from_number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Option<T>, E> {
        Ok(T::from_number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Option<T>, E> {
        Ok(T::from_number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Option<T>, E> {
        Ok(T::from_text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Option<T>, A::Error> {
        T::from_list(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Option<T>, A::Error> {
        T::from_object(object)
    }
}

impl Loose for f32 {
    fn from_number(number: f64) -> Option<Self> {
        let number = number as f32;
        number.is_finite().then_some(number)
    }

    fn from_text(text: &str) -> Option<Self> {
        leading_number(text).and_then(Self::from_number)
    }
}

/// A negative number is absent, which is what exporters mean by -1.
impl Loose for u32 {
    fn from_number(number: f64) -> Option<Self> {
        (number >= 0.0).then_some(number as u32)
    }

    fn from_text(text: &str) -> Option<Self> {
        leading_number(text).and_then(Self::from_number)
    }
}

impl Loose for bool {
    fn from_number(number: f64) -> Option<Self> {
        Some(number != 0.0)
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(text.eq_ignore_ascii_case("true"))
    }
}

impl Loose for String {
    fn from_number(number: f64) -> Option<Self> {
        Some(number.to_string())
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl<T: Loose> Loose for Vec<T> {
    fn from_list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Option<Self>, A::Error> {
        let mut items = Vec::new();
        while let Some(Maybe(item)) = list.next_element()? {
            items.extend(item);
        }
        Ok(Some(items))
    }
}

impl<T: Loose> Loose for Box<T> {
    fn from_object<'de, A: MapAccess<'de>>(object: A) -> Result<Option<Self>, A::Error> {
        Ok(T::from_object(object)?.map(Box::new))
    }
}

/// An object of which it only matters that it is there.
pub(super) struct Present;

impl Loose for Present {
    fn from_object<'de, A: MapAccess<'de>>(object: A) -> Result<Option<Self>, A::Error> {
        IgnoredAny.visit_map(object).map(|_| Some(Self))
    }
}

/// Declares structs that are read from objects. Each field is optional, and lists its spellings.
macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $kind:ty = $keys:pat,)* })*) => {$(
        $(#[$doc])*
        #[derive(Default)]
        pub(super) struct $name {
            $(pub $field: Option<$kind>,)*
        }

        impl super::loose::Loose for $name {
            fn from_object<'de, A: serde::de::MapAccess<'de>>(
                mut object: A,
            ) -> Result<Option<Self>, A::Error> {
                use super::loose::{Key, Maybe};
                let mut record = Self::default();
                while let Some(Key(key)) = object.next_key()? {
                    match &*key {
                        $($keys => if let Maybe(Some(value)) = object.next_value()? {
                            record.$field = Some(value);
                        })*
                        _ => _ = object.next_value::<serde::de::IgnoredAny>()?,
                    }
                }
                Ok(Some(record))
            }
        }
    )*};
}

pub(super) use records;
