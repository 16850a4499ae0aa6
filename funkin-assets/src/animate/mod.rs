//! Adobe Animate texture atlases: timelines of nested symbols, built from the pieces on spritemaps.
//!
//! An atlas is a folder with `Animation.json` and one or more `spritemap<N>.json`, each with its
//! image. [`Atlas::load`] reads the folder, and [`Atlas::draw`] turns any frame of any symbol into
//! draw commands. An atlas has no clock and no position: both belong to the sprite that shows it.
//!
//! Mods are made with one of two Haxe libraries. Bounds, masks and filters follow flixel-animate.
//! Nested colour effects and a keyframe's own effects follow flxanimate, which agrees with Animate.

mod animation;
mod atlas;
mod bounds;
mod draw;
mod effects;
mod filter;
mod folder;
mod limits;
mod loose;
mod playback;
mod reader;
mod schema;
mod spritemap;
#[cfg(test)]
mod tests;
mod timeline;

pub use animation::Animation;
pub use atlas::{Atlas, Settings};
pub(crate) use folder::parse_ahead;
pub use spritemap::Spritemap;
pub use timeline::Symbol;
