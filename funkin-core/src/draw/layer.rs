//! Layers: groups of quads that are flattened, filtered and then drawn as one.

use std::sync::Arc;

use super::{ColorMatrix, Effect, Paint};
use crate::color::Color;
use crate::geometry::{Affine2, Rect, Vec2};

/// How a flattened group is drawn.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// Applied in order, after the mask.
    pub filters: Option<Arc<[Filter]>>,
    /// Takes the filters' lengths to the screen. Its translation plays no part.
    pub filter_space: Affine2,
    /// Applied in order, after the filters, each to all of the picture.
    pub shaders: Vec<Arc<Effect>>,
    /// The picture's rectangle on the screen. Without one, it is the box around what the layer holds.
    pub area: Option<Rect>,
    /// The colour and blend mode of the group as a whole, applied after the filters.
    pub paint: Paint,
}

impl Layer {
    /// A group without filters.
    pub fn new(paint: Paint) -> Self {
        Self { paint, ..Self::default() }
    }

    /// A picture of `area` that is passed through shaders, as a camera's is.
    pub fn shaded(area: Rect, shaders: impl IntoIterator<Item = Arc<Effect>>) -> Self {
        Self { area: Some(area), shaders: shaders.into_iter().collect(), ..Self::default() }
    }
}

/// A change to a layer's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Filter {
    /// A blur.
    Blur {
        /// How far a pixel spreads on each axis, to either side.
        reach: Vec2,
        /// How many times smaller than the screen the blur may be worked out; at least 1.
        coarseness: Vec2,
    },
    /// A colour matrix.
    Color(ColorMatrix),
    /// A drop shadow or, without an offset, a glow.
    Shadow(Shadow),
}

/// A blurred, coloured copy of a layer's outline.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shadow {
    /// Its colour and opacity.
    pub color: Color,
    /// How far it lies from the figure.
    pub offset: Vec2,
    /// How far it spreads on each axis, to either side.
    pub reach: Vec2,
    /// Multiplies its blurred alpha.
    pub strength: f32,
    /// It falls inside the figure instead of behind it.
    pub inner: bool,
    /// The figure is cut out of it and not drawn.
    pub knockout: bool,
    /// The figure is not drawn.
    pub hide_figure: bool,
}

impl Shadow {
    /// A sharp outer shadow that lies right behind the figure.
    pub fn new(color: Color) -> Self {
        Self {
            color,
            offset: Vec2::ZERO,
            reach: Vec2::ZERO,
            strength: 1.0,
            inner: false,
            knockout: false,
            hide_figure: false,
        }
    }
}
