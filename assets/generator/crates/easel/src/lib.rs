//! The drawing toolkit behind the base pack's art.
//!
//! A [`Drawing`] collects [`Shape`]s as SVG and renders to a [`Picture`]. A [`Sheet`] packs
//! pictures into an atlas. The [`Pack`] writes all of them as small indexed PNGs, and JSON too.
//!
//! ```
//! use easel::{Drawing, Shape, Sheet, palette};
//!
//! let mut sheet = Sheet::default();
//! sheet.add("ball bounce", [0.0, 30.0, 30.0].map(|drop| {
//!     let mut ball = Drawing::new();
//!     ball.cel(Shape::circle(60.0, 60.0 + drop, 40.0), palette::CORAL);
//!     ball.render(120, 140)
//! }));
//! assert!(sheet.pack().sparrow("ball.png").contains("ball bounce0002"));
//! ```
//!
//! # The style
//!
//! A Saturday-morning cartoon about a night-time gig. The cast are animals and living appliances.
//!
//! - **Ink.** Outlines are [`palette::INK`], a violet near-black, with round joins. The cast and
//!   whatever stands beside them use the default [`Pen`]. Scenery further back takes a thinner pen
//!   in a dark tone of its own colour, and the far distance has no outline.
//! - **Flat colour, one shade.** [`Drawing::cel`] lights a shape from the upper left.
//!   [`Color::shade`] leans towards violet, never grey. A glossy thing gets one small highlight.
//! - **No gradients, blur or noise.** Skies and glows are a few flat bands. That is the look, and it
//!   also keeps a 2560 by 1400 backdrop near 50 kB.
//! - **Chunky, rounded, a little crooked.** Few big shapes, told apart by silhouette.
//! - **The cast is the brightest thing on screen.** Scenery is darker and duller: [`Color::mix`] it
//!   towards [`palette::NIGHT`] or the sky with distance. The top third of the view stays calm,
//!   because the arrows are read against it.
//! - **Pixel art** is drawn the same way at six times the size, with [`Pen::PIXEL`], and reduced by
//!   [`Picture::pixelate`].
//! - **Animation** is on twos: repeat a picture and the sheet stores it once.

mod color;
mod drawing;
mod indexed;
mod lettering;
mod pack;
pub mod palette;
mod picture;
mod png;
mod shape;
mod sheet;

pub use color::Color;
pub use drawing::{Drawing, Edges, Pen, at, scaled, turned};
pub use glam::{Affine2, IVec2, Vec2, ivec2, vec2};
pub use lettering::Lettering;
pub use pack::Pack;
pub use picture::Picture;
pub use serde_json::{Value, json};
pub use shape::Shape;
pub use sheet::{Atlas, Sheet};
