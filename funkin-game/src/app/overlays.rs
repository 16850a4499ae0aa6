//! What is drawn over every screen: the wipe between two and the F3 meter.

use std::time::{Duration, Instant};

use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, SCREEN, Vec2, vec2};
use funkin_core::time::Millis;

use crate::platform::window::Window;
use crate::ui::{Canvas, Text, area, palette};

/// Slanted bands that sweep over the old screen and off the new one. The new one takes input at once.
#[derive(Default)]
pub(super) struct Wipe {
    /// From -1, through 0 where all is covered, to 1.
    progress: Option<f32>,
    /// The last picture of the old screen.
    old: DrawList,
}

impl Wipe {
    const HALF: Millis = Millis(170.0);
    const SLANT: f32 = 0.25;
    const BAND: f32 = 60.0;

    pub(super) fn start(&mut self, canvas: &Canvas) {
        // A scene's images may be gone by the next frame, so it cannot be kept in view.
        let can_cover = self.progress.is_none() && canvas.scene.commands().is_empty();
        if can_cover {
            self.old.clone_from(canvas.list());
        }
        self.progress = Some(if can_cover { -1.0 } else { self.progress.unwrap_or(0.0).min(0.0) });
    }

    pub(super) fn draw(&mut self, elapsed: Millis, canvas: &mut Canvas) {
        self.progress =
            self.progress.map(|progress| progress + (elapsed / Self::HALF) as f32).filter(|&at| at < 1.0);
        let Some(progress) = self.progress else { return };
        if progress < 0.0 {
            canvas.replace(&self.old);
        }
        let reach = SCREEN.x + SCREEN.y * Self::SLANT;
        let left = -progress * (reach + Self::BAND * palette::LANES.len() as f32);
        let slanted = Affine2::from_cols(Vec2::X, vec2(-Self::SLANT, 1.0), Vec2::X * left);
        canvas.placed(slanted, 1.0, |canvas| {
            let colors = palette::LANES.into_iter().chain([palette::INK]);
            for (color, margin) in colors.zip((0..=palette::LANES.len()).rev()) {
                canvas
                    .fill(area(0.0, 0.0, reach, SCREEN.y).grown(Vec2::X * Self::BAND * margin as f32), color);
            }
        });
    }
}

/// Frame time, memory and draw calls.
pub(super) struct Meter {
    since: Instant,
    frames: u32,
    slowest: Millis,
    reading: String,
}

impl Meter {
    /// Numbers that change faster cannot be read.
    const PERIOD: Duration = Duration::from_millis(500);

    pub(super) fn new() -> Self {
        Self { since: Instant::now(), frames: 0, slowest: Millis::ZERO, reading: "Measuring…".into() }
    }

    pub(super) fn draw(&mut self, frame_time: Millis, window: &Window, canvas: &mut Canvas) {
        self.frames += 1;
        self.slowest = self.slowest.max(frame_time);
        if self.since.elapsed() >= Self::PERIOD {
            let mean = self.since.elapsed().as_secs_f64() * 1000.0 / f64::from(self.frames);
            let [scene, overlay] = [window.scene.stats(), window.overlay.stats()];
            let reading = format!(
                "{:.0} fps, {mean:.1} ms a frame, {:.1} at worst\n{} MiB of memory, {} MiB of textures\n{} draw calls",
                1000.0 / mean,
                self.slowest.0,
                memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem >> 20),
                (scene.texture_bytes + overlay.texture_bytes) >> 20,
                scene.draw_calls + overlay.draw_calls,
            );
            *self = Self { reading, ..Self::new() };
        }
        canvas.rounded(area(8.0, 8.0, 370.0, 80.0), 10.0, palette::veil(0.8));
        canvas.text(&self.reading, Text::new(17.0).lines(3), vec2(20.0, 27.0));
    }
}
