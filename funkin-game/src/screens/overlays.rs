//! What is drawn over every screen: the wipe between two, notices and the F3 meter.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, Rect, SCREEN, Vec2, vec2};
use funkin_core::time::Millis;

use super::ui::{Canvas, Text, area, palette};
use crate::platform::window::Window;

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

/// Messages that drop in at the top, one after another.
#[derive(Default)]
pub(super) struct Notices {
    /// Each with whether it tells of trouble.
    queue: VecDeque<(String, bool)>,
    shown_for: Millis,
}

impl Notices {
    const MOST: usize = 8;
    const SLIDE: Millis = Millis(150.0);
    const LEAST_TIME: Millis = Millis(1500.0);
    const TIME_PER_LETTER: Millis = Millis(45.0);

    pub(super) fn add(&mut self, mut message: String, is_trouble: bool) {
        let starts_with_a_path = message.split(' ').next().is_some_and(|word| word.contains(['/', '.']));
        message.get_mut(..1).filter(|_| is_trouble && !starts_with_a_path).map(str::make_ascii_uppercase);
        if self.queue.len() < Self::MOST && self.queue.iter().all(|(known, _)| *known != message) {
            self.queue.push_back((message, is_trouble));
        }
    }

    pub(super) fn draw(&mut self, elapsed: Millis, canvas: &mut Canvas) {
        let Some((message, is_trouble)) = self.queue.front() else { return };
        self.shown_for += elapsed;
        let left = Self::LEAST_TIME + Self::TIME_PER_LETTER * message.len().min(200) as f64 - self.shown_for;
        let shown = (self.shown_for.min(left) / Self::SLIDE).clamp(0.0, 1.0) as f32;
        let (text, padding) = (Text::new(20.0).color(palette::INK).within(860.0).lines(5), vec2(24.0, 14.0));
        let size = canvas.measure(message, text);
        let card = Rect::new(vec2((SCREEN.x - size.x) / 2.0, 32.0 * shown), size);
        canvas.placed(Affine2::IDENTITY, shown, |canvas| {
            canvas.card(card.grown(padding), if *is_trouble { palette::GOLD } else { palette::CREAM });
            canvas.text(message, text, card.min + Vec2::Y * text.size / 2.0);
        });
        if left <= Millis::ZERO {
            self.queue.pop_front();
            self.shown_for = Millis::ZERO;
        }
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
