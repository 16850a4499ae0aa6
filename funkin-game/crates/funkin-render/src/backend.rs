//! Records a planned frame as wgpu commands.

use glam::UVec2;
use wgpu::{LoadOp, TextureUsages};

use crate::Gpu;
use crate::bindings::{Bindings, Input};
use crate::frame::{Extra, Frame, Pass, Source};
use crate::geometry::{Bound, Geometry};
use crate::pipelines::Pipelines;
use crate::texture::{self, Texture, Textures};

pub(crate) struct Backend {
    gpu: Gpu,
    textures: Textures,
    pub(crate) pipelines: Pipelines,
    pub(crate) bindings: Bindings,
    geometry: Geometry,
    /// One for each of the frame's surfaces, absent where the device had no memory for it.
    surfaces: Vec<Option<Texture>>,
}

impl Backend {
    pub(crate) fn new(gpu: &Gpu, textures: &Textures) -> Self {
        Self {
            gpu: gpu.clone(),
            textures: textures.clone(),
            pipelines: Pipelines::new(gpu, textures),
            bindings: Bindings::new(gpu, textures),
            geometry: Geometry::new(gpu),
            surfaces: Vec::new(),
        }
    }

    pub(crate) fn drop_surfaces(&mut self) {
        self.surfaces.clear();
    }

    pub(crate) fn surface_bytes(&self) -> u64 {
        self.surfaces.iter().flatten().map(|surface| texture::bytes(surface.size)).sum()
    }

    pub(crate) fn record(
        &mut self,
        frame: &Frame,
        pages: &[Texture],
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        keeps_target: bool,
    ) {
        self.geometry.upload(&self.gpu, frame);
        self.bindings.upload(&frame.slots);
        self.fit_surfaces(frame);
        let screen = target.create_view(&Default::default());
        let surface = |index: usize| self.surfaces[index].as_ref();
        let texture = |source: Source| match source {
            Source::Page(index) => pages.get(index),
            Source::Surface(index) => surface(index),
        };
        for pass in frame.passes() {
            let (view, corner) = match pass.canvas.surface.map(surface) {
                None => (&screen, frame.screen_corner),
                Some(Some(surface)) => (&surface.view, UVec2::ZERO),
                Some(None) => continue,
            };
            let is_kept = keeps_target && pass.canvas.surface.is_none();
            if is_kept && pass.batches.is_empty() {
                continue;
            }
            let mut recorder = begin(encoder, pass, view, corner, pass.clears && !is_kept);
            let mut bound = Bound::Nothing;
            for place in pass.batches.clone() {
                let batch = &frame.batches()[place];
                let Some(source) = texture(batch.state.source) else { continue };
                match batch.state.extra {
                    Extra::None => {
                        recorder.set_pipeline(&self.pipelines.get(batch.shader, batch.state.compose))
                    }
                    Extra::Backdrop(index) => {
                        let Some(backdrop) = surface(index) else { continue };
                        recorder.set_pipeline(&self.pipelines.get(batch.shader, batch.state.compose));
                        recorder.set_bind_group(1, backdrop.binding(false), &[]);
                    }
                    Extra::Shaded(index) => {
                        let draw = &frame.shaded[index];
                        let inputs = draw.samplers.iter().map(|&(source, sampler)| Input {
                            texture: source.and_then(texture),
                            smooth: sampler.smooth,
                            repeats: sampler.repeats,
                        });
                        recorder.set_pipeline(&draw.pipeline);
                        if self
                            .bindings
                            .bind(&mut recorder, draw.first_slot, &inputs.collect::<Vec<_>>())
                            .is_none()
                        {
                            continue;
                        }
                    }
                }
                recorder.set_bind_group(0, source.binding(batch.state.smooth), &[]);
                self.geometry.draw(&mut recorder, &mut bound, place, batch);
            }
        }
    }

    fn fit_surfaces(&mut self, frame: &Frame) {
        self.surfaces.resize_with(frame.surfaces.sizes().len(), || None);
        for (surface, size) in self.surfaces.iter_mut().zip(frame.surfaces.sizes()) {
            if surface.as_ref().is_none_or(|surface| surface.size != size) {
                *surface = self.textures.create(size, TextureUsages::RENDER_ATTACHMENT);
            }
        }
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    pass: &Pass,
    view: &wgpu::TextureView,
    corner: UVec2,
    clears: bool,
) -> wgpu::RenderPass<'a> {
    let background =
        if pass.canvas.surface.is_some() { wgpu::Color::TRANSPARENT } else { wgpu::Color::BLACK };
    let load = if clears { LoadOp::Clear(background) } else { LoadOp::Load };
    let mut recorder = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
        })],
        ..Default::default()
    });
    let size = pass.canvas.size;
    recorder.set_viewport(corner.x as f32, corner.y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
    recorder.set_scissor_rect(corner.x, corner.y, size.x, size.y);
    recorder
}
