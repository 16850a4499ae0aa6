//! What `play --stats` measures.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub(crate) struct Stats {
    launched: Instant,
    /// The wall time and the process's CPU time up to the first song's countdown.
    load: Option<(Duration, Duration)>,
    /// When the retry that is under way was asked for.
    retrying: Option<Instant>,
    slowest_retry: Option<Duration>,
    /// The time that each frame of a song spent in the playthrough and in building its draw list.
    engine_times: Vec<Duration>,
    /// The highest value that each of the renderer's figures has had.
    drawing: funkin_render::Stats,
    /// How often a frame has waited for a file after the countdown.
    pub(crate) late_files: usize,
}

/// The CPU time of all the process's threads.
fn cpu_time() -> Duration {
    cpu_time::ProcessTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}

impl Stats {
    pub(crate) fn new(launched: Instant) -> Self {
        Self {
            launched,
            load: None,
            retrying: None,
            slowest_retry: None,
            engine_times: Vec::new(),
            drawing: funkin_render::Stats::default(),
            late_files: 0,
        }
    }

    pub(crate) fn note_start(&mut self) {
        self.load.get_or_insert_with(|| (self.launched.elapsed(), cpu_time()));
        self.slowest_retry = self.slowest_retry.max(self.retrying.take().map(|asked| asked.elapsed()));
    }

    pub(crate) fn note_retry(&mut self) {
        self.retrying = Some(Instant::now());
    }

    /// The textures that the menus keep count with the song's.
    pub(crate) fn note_frame(
        &mut self,
        engine_time: Duration,
        drawing: funkin_render::Stats,
        menus: funkin_render::Stats,
    ) {
        self.engine_times.push(engine_time);
        let most = &mut self.drawing;
        most.draw_calls = most.draw_calls.max(drawing.draw_calls);
        most.shaded_pixels = most.shaded_pixels.max(drawing.shaded_pixels);
        most.texture_bytes = most.texture_bytes.max(drawing.texture_bytes + menus.texture_bytes);
        most.uploaded_bytes = most.uploaded_bytes.max(drawing.uploaded_bytes);
        most.source_image_bytes = most.source_image_bytes.max(drawing.source_image_bytes);
    }

    /// A time that was not measured, as the song never began, is null.
    pub(crate) fn into_json(mut self) -> Value {
        self.engine_times.sort_unstable();
        let millis = |time: &Duration| time.as_micros() as f64 / 1000.0;
        let percentile = |percent| self.engine_times.get(self.engine_times.len() * percent / 100).map(millis);
        let frames = u32::try_from(self.engine_times.len()).unwrap_or(u32::MAX);
        let per_frame = self.load.and_then(|(_, spent)| cpu_time().saturating_sub(spent).checked_div(frames));
        json!({
            "load_ms": self.load.map(|(wall, _)| millis(&wall)),
            "load_cpu_ms": self.load.map(|(_, cpu)| millis(&cpu)),
            "retry_ms_max": self.slowest_retry.as_ref().map(millis),
            "cpu_ms_per_frame": per_frame.as_ref().map(millis),
            "frames": self.engine_times.len(),
            "engine_ms_p50": percentile(50),
            "engine_ms_p99": percentile(99),
            "draw_calls_max": self.drawing.draw_calls,
            "shaded_pixels_max": self.drawing.shaded_pixels,
            "late_files": self.late_files,
            "texture_bytes": self.drawing.uploaded_bytes,
            "allocated_texture_bytes": self.drawing.texture_bytes,
            "source_image_bytes": self.drawing.source_image_bytes,
        })
    }
}
