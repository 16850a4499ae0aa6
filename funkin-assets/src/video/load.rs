//! Finds videos in the mods.

use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::model::AssetRef;

use super::decoder::Decoder;
use super::open::Video;
use crate::Assets;

/// A path may have its own extension.
const ENDINGS: [&str; 5] = ["", ".mp4", ".mkv", ".mov", ".webm"];

impl Assets {
    /// Whether any mod has a video.
    pub fn has_video(&self, video: &AssetRef) -> bool {
        self.view().find(video, &ENDINGS).is_some()
    }

    /// Finds a video and reads its index.
    ///
    /// # Errors
    /// Says that no mod has it, or why it cannot be played.
    pub fn video(&self, video: &AssetRef) -> Result<Video, Diagnostic> {
        let Some(found) = self.view().find(video, &ENDINGS) else {
            let hint = self.view().suggestion(video, &ENDINGS[1..]);
            let path = video.path().trim_end_matches(".mp4");
            return Err(video.location.warning(Code::MissingVideo, format!("no mod has {path}.mp4{hint}")));
        };
        if !Decoder::IS_BUILT_IN {
            let message = "the video is skipped, as this program was built without the feature \"video\"";
            return Err(found.file.location().warning(Code::Unsupported, message));
        }
        Video::open(&found.file, self.report())
    }
}
