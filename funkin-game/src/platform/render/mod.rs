//! The renderer: draws a [`DrawList`] on any wgpu device, with or without a window.
//!
//! Pixels are premultiplied and blended in gamma space, as Flixel's are.
//!
//! - [`residency`] brings the regions that are asked for, and only those, onto the GPU.
//! - [`frame`] turns a draw list into passes of batched instances, without touching the GPU.
//! - [`backend`] records those passes.

mod backend;
mod frame;
mod gpu;
mod picture;
mod pipelines;
mod residency;
#[cfg(test)]
mod tests;
mod texture;

use std::time::Instant;

use funkin_assets::Images;
use funkin_core::diagnostic::Report;
use funkin_core::draw::{DrawList, Region};
use glam::UVec2;

use self::backend::Backend;
use self::frame::Planner;
pub(crate) use self::gpu::{Gpu, RenderError};
pub(crate) use self::picture::Picture;
use self::residency::{Residency, Workers};
pub(crate) use self::texture::FORMAT;
use self::texture::Textures;

/// What a renderer may ask of the GPU.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The longest side of a texture. The device's own limit holds too.
    pub(crate) texture_side: u32,
    /// The memory for the images of one song or screen. What does not fit is not drawn.
    pub(crate) image_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { texture_side: u32::MAX, image_bytes: 2 << 30 }
    }
}

/// What drawing costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    /// Of the last frame.
    pub(crate) draw_calls: usize,
    /// The size of every texture that is held, those of layers included.
    pub(crate) texture_bytes: u64,
    /// The pixels that were sent to those textures.
    pub(crate) uploaded_bytes: u64,
    /// The RGBA size of the whole images that those pixels came from.
    pub(crate) source_image_bytes: u64,
}

/// Draws the frames of one song or screen after another.
pub(crate) struct Renderer {
    gpu: Gpu,
    textures: Textures,
    limits: Limits,
    workers: Workers,
    residency: Residency,
    planner: Planner,
    backend: Backend,
}

impl Renderer {
    /// A renderer that knows no image but the white pixel.
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self::with_limits(gpu, Limits::default())
    }

    pub(crate) fn with_limits(gpu: &Gpu, mut limits: Limits) -> Self {
        limits.texture_side = limits.texture_side.min(gpu.device.limits().max_texture_dimension_2d);
        let (textures, workers) = (Textures::new(gpu), Workers::default());
        Self {
            gpu: gpu.clone(),
            residency: Residency::new(&textures, limits, &workers, Images::default(), Report::default()),
            planner: Planner::new(limits.texture_side),
            backend: Backend::new(gpu, &textures),
            textures,
            workers,
            limits,
        }
    }

    /// Drops every texture, and takes regions from `images` from now on. Their faults go to `report`.
    pub(crate) fn set_images(&mut self, images: Images, report: Report) {
        self.residency = Residency::new(&self.textures, self.limits, &self.workers, images, report);
        self.planner = Planner::new(self.limits.texture_side);
        self.backend.drop_surfaces();
        // Dropped textures linger until the device is polled, and would add to the next song's peak.
        self.gpu.finish(self.gpu.flush());
    }

    /// Starts loading. Each call decodes a sheet once, so ask for all of its regions together.
    pub(crate) fn preload(&mut self, regions: impl IntoIterator<Item = Region>) {
        self.preload_sparingly(regions, &|_| false);
    }

    /// The same, but rare regions reach the GPU only when they are first drawn, in that very frame.
    pub(crate) fn preload_sparingly(
        &mut self,
        regions: impl IntoIterator<Item = Region>,
        is_rare: &dyn Fn(&Region) -> bool,
    ) {
        self.residency.request(regions, is_rare);
    }

    /// Whether pixels that were asked for have yet to arrive.
    pub(crate) fn is_loading(&self) -> bool {
        self.residency.is_loading()
    }

    /// How much of the present load has arrived, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.residency.progress()
    }

    /// Uploads what has been decoded so far, without waiting for more.
    pub(crate) fn pump(&mut self) {
        if self.residency.receive_ready(residency::BATCHES_IN_FLIGHT) {
            self.gpu.flush();
        }
    }

    /// Returns when everything that was asked for has arrived.
    pub(crate) fn wait(&mut self) {
        self.wait_until(None);
    }

    /// The same, or at the deadline.
    pub(crate) fn wait_until(&mut self, deadline: Option<Instant>) {
        // An upload holds a staging copy until it has run, so only one may run beside the next.
        let mut previous = None;
        while self.residency.receive_next(deadline) {
            if let Some(upload) = previous.replace(self.gpu.flush()) {
                self.gpu.finish(upload);
            }
        }
    }

    /// Records a frame: black, and on it the logical screen as large as fits into `target`.
    ///
    /// `target` is a render attachment in [`FORMAT`]. Submit `encoder` before the next call.
    /// Regions of files that have not arrived are asked for and left out.
    pub(crate) fn draw(
        &mut self,
        list: &DrawList,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
    ) {
        self.record(list, encoder, target, false);
    }

    /// Like [`Renderer::draw`], but over what `target` holds.
    pub(crate) fn draw_over(
        &mut self,
        list: &DrawList,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
    ) {
        self.record(list, encoder, target, true);
    }

    fn record(
        &mut self,
        list: &DrawList,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        keeps_target: bool,
    ) {
        /// More would show as a stutter.
        const BATCHES_PER_FRAME: usize = 2;
        self.residency.receive_ready(BATCHES_PER_FRAME);
        let frame = self.planner.plan(list, UVec2::new(target.width(), target.height()), &mut self.residency);
        self.residency.request_missed();
        self.backend.record(frame, self.residency.pages(), encoder, target, keeps_target);
    }

    /// Draws a frame with all of its pixels, however long they take, and reads it back.
    pub(crate) fn capture(&mut self, list: &DrawList, size: UVec2) -> Result<Picture, RenderError> {
        let target = picture::target(&self.gpu, size)?;
        self.preload(list.quads().map(|quad| quad.region));
        self.wait();
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.draw(list, &mut encoder, &target);
        Picture::read(&self.gpu, encoder, &target)
    }

    pub(crate) fn stats(&self) -> Stats {
        let images = self.residency.stats();
        Stats {
            draw_calls: self.planner.draw_calls(),
            texture_bytes: images.texture_bytes + self.backend.surface_bytes(),
            ..images
        }
    }
}
