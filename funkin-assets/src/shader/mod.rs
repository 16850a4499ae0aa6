//! Mods' shaders, rewritten for wgpu. No graphics device is involved.
//!
//! Mods are written in whatever OpenGL drivers tolerate as GLSL 1.10, on top of their engine's header.
//! [`translate`] turns that into GLSL 4.50 which naga takes, and in which every loop ends.

mod constant;
mod functions;
mod header;
mod library;
mod load;
mod macros;
mod output;
mod preprocess;
mod stage;
#[cfg(test)]
mod tests;
mod token;
mod translate;
mod uniforms;
mod unit;
mod validate;

pub use library::Programs;
pub(crate) use load::translate_ahead;
pub use translate::{STACK_BYTES, Source, translate};
