//! The starting point for a new stage.

use funkin_core::Plugin;

use crate::Scene;

/// A stage with no behaviour.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Template;

impl Plugin<Scene> for Template {}
