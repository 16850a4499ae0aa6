//! The shaders that a whole picture passes through.

use funkin_core::draw::{Layer, Shader};
use funkin_core::geometry::Rect;

/// The filters of a camera, or of the whole game.
#[derive(Clone, Debug)]
pub struct Filters {
    /// In the order in which they are applied.
    pub shaders: Vec<Shader>,
    /// Whether they are applied at all.
    pub are_enabled: bool,
}

impl Default for Filters {
    fn default() -> Self {
        Self { shaders: Vec::new(), are_enabled: true }
    }
}

impl Filters {
    /// Those that are applied now.
    pub fn active(&self) -> &[Shader] {
        if self.are_enabled { &self.shaders } else { &[] }
    }

    /// The layer that applies them to an area of the screen, unless none is active.
    pub fn layer(&self, area: Rect) -> Option<Layer> {
        (!self.active().is_empty()).then(|| Layer::shaded(area, self.active().iter().map(Shader::effect)))
    }
}
