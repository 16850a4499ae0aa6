//! What plugins ask of the plugin that shows subtitles.

use std::sync::Arc;

use funkin_core::geometry::Vec2;
use funkin_core::subtitles::Subtitle;
use funkin_core::time::Millis;

use super::Scene;

/// The subtitles that are running.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Subtitles {
    /// All of them. The song's own take their place as it starts.
    pub lines: Arc<[Subtitle]>,
    /// The time of the sound that they go with, if that is not the instrumental.
    pub time: Option<Millis>,
    /// From the middle of the screen's edge to that of their box: to the right, and inwards.
    pub offset: Vec2,
    /// Whether that is the top edge. If absent, it is the one away from the receptors.
    pub at_top: Option<bool>,
}

impl Default for Subtitles {
    fn default() -> Self {
        Self { lines: Arc::default(), time: None, offset: Vec2::new(0.0, 139.0), at_top: None }
    }
}

impl Scene {
    /// Whether subtitles are shown at the top of the screen.
    pub fn are_subtitles_at_top(&self) -> bool {
        self.subtitles.at_top.unwrap_or(self.options.downscroll)
    }
}
