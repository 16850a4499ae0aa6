//! Draws a [`DrawList`] on any wgpu device, with or without a window.
//!
//! Pixels are premultiplied and blended in gamma space, as Flixel's are. A [`Renderer`] takes the regions
//! that a list names from a set of [`Images`], with the shaders and videos that those hold. In a window,
//! [`preload`](Renderer::preload) what a song shows and [`draw`](Renderer::draw) each frame, which never
//! waits. Without one, [`capture`](Renderer::capture) waits for everything and reads the picture back:
//!
//! ```no_run
//! use funkin_core::color::Color;
//! use funkin_core::draw::{DrawList, Paint, Quad};
//! use funkin_core::geometry::{Rect, SCREEN};
//! use funkin_render::{Gpu, Renderer};
//!
//! let mut list = DrawList::default();
//! list.push(Quad::solid(Rect::SCREEN, Paint::tinted(Color::rgb(0xFF8000))));
//! let picture = Renderer::new(&Gpu::headless()?).capture(&list, SCREEN.as_uvec2())?;
//! assert_eq!(picture.rgba[..4], [255, 128, 0, 255]);
//! # Ok::<(), funkin_render::RenderError>(())
//! ```
//!
//! Inside, `residency` brings regions onto the GPU, `programs` builds mods' shaders and `video` decodes
//! videos, each on other threads. `frame` turns a list into passes of batches, and `backend` records them.

mod backend;
mod batch;
mod bindings;
mod frame;
mod geometry;
mod gpu;
mod picture;
mod pipelines;
mod programs;
mod residency;
#[cfg(test)]
mod tests;
mod texture;
mod video;

use std::time::Instant;

use funkin_assets::Images;
use funkin_core::diagnostic::Report;
use funkin_core::draw::{Blend, Command, DrawList, Region};
use glam::UVec2;

use self::backend::Backend;
use self::frame::{Planner, Target};
pub use self::gpu::{FORMAT, Gpu, RenderError};
pub use self::picture::Picture;
use self::programs::Programs;
pub use self::residency::Cache;
use self::residency::{Residency, Unpacking, Workers};
use self::texture::Textures;
use self::video::Videos;

/// What a renderer may ask of the GPU.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The longest side of a texture. The device's own limit holds too.
    pub texture_side: u32,
    /// The memory for the images of one song or screen. What does not fit is not drawn.
    pub image_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { texture_side: u32::MAX, image_bytes: 2 << 30 }
    }
}

/// What drawing costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Of the last frame.
    pub draw_calls: usize,
    /// The pixels that the last frame filled, each as often as it was. What is turned counts as the box around it.
    pub shaded_pixels: u64,
    /// The size of every texture that is held, those of layers included.
    pub texture_bytes: u64,
    /// The pixels that were sent to those textures.
    pub uploaded_bytes: u64,
    /// The RGBA size of the whole images that those pixels came from.
    pub source_image_bytes: u64,
    /// The rare tiles that a frame had to unpack, as they had not been [asked for ahead](Renderer::unpack_ahead).
    pub late_tiles: u64,
}

/// Draws the frames of one song or screen after another.
pub struct Renderer {
    gpu: Gpu,
    textures: Textures,
    limits: Limits,
    workers: Workers,
    residency: Residency,
    programs: Programs,
    videos: Videos,
    planner: Planner,
    backend: Backend,
}

impl Renderer {
    /// A renderer that knows no image but the white pixel.
    pub fn new(gpu: &Gpu) -> Self {
        Self::with_limits(gpu, Limits::default())
    }

    /// The same, within other limits.
    pub fn with_limits(gpu: &Gpu, mut limits: Limits) -> Self {
        limits.texture_side = limits.texture_side.min(gpu.device.limits().max_texture_dimension_2d);
        let (textures, workers) = (Textures::new(gpu), Workers::default());
        let backend = Backend::new(gpu, &textures);
        Self {
            gpu: gpu.clone(),
            programs: Programs::new(
                gpu,
                &backend.bindings.pipeline_layout,
                Default::default(),
                Report::default(),
            ),
            residency: Residency::new(&textures, limits, &workers, Images::default(), Report::default()),
            videos: Videos::new(gpu, Images::default(), Report::default()),
            planner: Planner::new(limits.texture_side, Report::default()),
            backend,
            textures,
            workers,
            limits,
        }
    }

    /// Keeps the tiles of large images on disk, from the next [`set_images`](Self::set_images) on.
    pub fn set_cache(&mut self, cache: Option<Cache>) {
        self.workers.cache = cache;
    }

    /// Starts building every pipeline of the renderer's own on another thread, so that no frame waits for one.
    pub fn build_pipelines(&mut self) {
        self.backend.pipelines.build_ahead(true);
    }

    /// The same for frames with no masks, no filters, and no blend modes but normal and add.
    pub fn build_plain_pipelines(&mut self) {
        self.backend.pipelines.build_ahead(false);
    }

    /// Drops every texture, and takes regions from `images` from now on. Their faults go to `report`.
    pub fn set_images(&mut self, images: Images, report: Report) {
        let layout = &self.backend.bindings.pipeline_layout;
        self.programs = Programs::new(&self.gpu, layout, images.programs().clone(), report.clone());
        self.videos = Videos::new(&self.gpu, images.clone(), report.clone());
        self.residency = Residency::new(&self.textures, self.limits, &self.workers, images, report.clone());
        self.planner = Planner::new(self.limits.texture_side, report);
        self.backend.drop_surfaces();
        // Dropped textures linger until the device is polled, and would add to the next song's peak.
        self.gpu.finish(self.gpu.flush());
    }

    /// Starts loading. Each call decodes a sheet once, so ask for all of its regions together.
    pub fn preload(&mut self, regions: impl IntoIterator<Item = Region>) {
        self.preload_sparingly(regions, &|_| false);
    }

    /// The same, but rare regions wait packed in main memory. They reach the GPU through
    /// [`unpack_ahead`](Self::unpack_ahead), or else in the frame that first draws them.
    pub fn preload_sparingly(
        &mut self,
        regions: impl IntoIterator<Item = Region>,
        is_rare: &dyn Fn(&Region) -> bool,
    ) {
        self.programs.update();
        self.residency.request(regions, is_rare);
    }

    /// Starts unpacking the rare ones among `regions` on another thread, as they are about to be drawn.
    pub fn unpack_ahead(&mut self, regions: impl IntoIterator<Item = Region>) {
        self.residency.unpack_ahead(regions);
    }

    /// Until the next [`set_images`](Self::set_images), a frame leaves out a rare region that is not
    /// unpacked yet, as it does any that is still loading.
    pub fn never_unpack_in_a_frame(&mut self) {
        self.residency.unpacking = Unpacking::OnWorker;
    }

    /// Whether a region is on the GPU.
    pub fn has(&self, region: Region) -> bool {
        self.residency.has(region)
    }

    /// Whether pixels that were asked for, or the shaders that have been loaded, have yet to arrive.
    pub fn is_loading(&self) -> bool {
        self.residency.is_loading() || self.programs.is_building()
    }

    /// How much of the present load has arrived, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.residency.progress()
    }

    /// Uploads what has been decoded so far, without waiting for more.
    pub fn pump(&mut self) {
        self.programs.update();
        if self.residency.receive_ready(residency::BATCHES_IN_FLIGHT) {
            self.gpu.flush();
        }
    }

    /// Returns when everything that was asked for has arrived.
    pub fn wait(&mut self) {
        self.wait_until(None);
    }

    /// The same, or at the deadline.
    pub fn wait_until(&mut self, deadline: Option<Instant>) {
        // An upload holds a staging copy until it has run, so only one may run beside the next.
        let mut previous = None;
        while self.residency.receive_next(deadline) {
            if let Some(upload) = previous.replace(self.gpu.flush()) {
                self.gpu.finish(upload);
            }
        }
        self.programs.wait_until(deadline);
    }

    /// Records a frame: black, and on it the logical screen as large as fits into `target`.
    ///
    /// `target` is a render attachment in [the device's format](Gpu::drawing_on). Submit `encoder` before the next call.
    /// Regions of files that have not arrived are asked for and left out. What has a shader that is
    /// not built yet is drawn without it.
    pub fn draw(&mut self, list: &DrawList, encoder: &mut wgpu::CommandEncoder, target: &wgpu::Texture) {
        self.record(list, encoder, target, false);
    }

    /// Like [`Renderer::draw`], but over what `target` holds.
    pub fn draw_over(&mut self, list: &DrawList, encoder: &mut wgpu::CommandEncoder, target: &wgpu::Texture) {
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
        self.programs.update();
        self.programs.watch(list);
        let onto = Target { size: UVec2::new(target.width(), target.height()), is_kept: keeps_target };
        let frame = self.planner.plan(list, onto, &mut self.residency, &mut self.programs);
        self.residency.request_missed();
        self.videos.show(list, &self.residency, &self.backend.pipelines, encoder);
        self.backend.record(frame, self.residency.pages(), encoder, target, keeps_target);
    }

    /// Draws a frame with all of its pixels, however long they take, and reads it back.
    pub fn capture(&mut self, list: &DrawList, size: UVec2) -> Result<Picture, RenderError> {
        let target = picture::target(&self.gpu, size)?;
        self.preload(list.regions());
        self.unpack_ahead(list.regions());
        self.request_pipelines(list);
        self.videos.wait(list);
        self.wait();
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.draw(list, &mut encoder, &target);
        Picture::read(&self.gpu, encoder, &target)
    }

    fn request_pipelines(&mut self, list: &DrawList) {
        for effect in list.effects() {
            self.programs.pipeline(&effect.program, Blend::Normal);
        }
        let mut shading = None;
        for command in list.commands() {
            match (command, shading) {
                (Command::Shade(next), _) => shading = next.as_ref(),
                (Command::Quad(quad), Some(shading)) => {
                    self.programs.pipeline(&shading.effect.program, quad.paint.blend);
                }
                _ => {}
            }
        }
    }

    /// What the last frame and the loaded images cost.
    pub fn stats(&self) -> Stats {
        let images = self.residency.stats();
        Stats {
            draw_calls: self.planner.draw_calls(),
            shaded_pixels: self.planner.shaded_pixels(),
            texture_bytes: images.texture_bytes + self.backend.surface_bytes(),
            ..images
        }
    }
}
