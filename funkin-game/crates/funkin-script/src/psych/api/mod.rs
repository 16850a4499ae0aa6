//! The functions and globals of Psych's Lua. Each topic is a class, and they are its statics.

mod animations;
mod cameras;
mod globals;
mod input;
mod others;
mod properties;
mod saves;
mod shaders;
mod song;
mod sounds;
mod sprites;
mod texts;
mod tools;
pub(super) mod tweens;

use crate::runtime::prelude::*;

/// The topics, in the order of the reference. Of two functions with one name, the later wins.
pub static TOPICS: &[&Class] = &[
    &properties::TOPIC,
    &sprites::TOPIC,
    &animations::TOPIC,
    &texts::TOPIC,
    &tweens::TOPIC,
    &cameras::TOPIC,
    &sounds::TOPIC,
    &shaders::TOPIC,
    &song::TOPIC,
    &input::TOPIC,
    &others::TOPIC,
    &super::haxe::TOPIC,
    &saves::TOPIC,
    &tools::TOPIC,
    &tools::DESKTOP,
    &globals::TOPIC,
];

/// The numbers of a list, or of a text with commas between them.
fn numbers<T: FromValue>(list: &Value) -> Result<Vec<T>> {
    match list {
        Value::String(text) => {
            let items = text.split(',').filter(|item| !item.trim().is_empty());
            items.map(|item| T::from_value(&item.trim().into())).collect()
        }
        Value::Int(_) | Value::Float(_) => Ok(vec![T::from_value(list)?]),
        _ => Vec::from_value(list),
    }
}
