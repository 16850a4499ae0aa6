//! A planned frame: passes of batches of instances.

use std::ops::Range;

use funkin_core::draw::{ColorMatrix, Paint, Sampler};
use funkin_core::geometry::{Rect, UVec2, Vec2};

use super::canvas::{Canvas, Surfaces};
use crate::batch::{BACKDROP_MODES, Compose, Instance, Sampling, Shader};

/// Keeps the instances well inside the largest buffer that every device takes.
const MOST_INSTANCES: usize = 1 << 19;
/// The same for the slots of mods' shaders.
const MOST_SLOTS: usize = 1 << 21;
/// A block of slots starts at a multiple of this many, which every device accepts.
const SLOT_ALIGNMENT: usize = 16;

/// The texture that a batch reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Page(usize),
    Surface(usize),
}

/// What the instances of a batch have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) source: Source,
    pub(crate) smooth: bool,
    pub(crate) compose: Compose,
    pub(crate) extra: Extra,
}

/// What a batch needs beyond its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    None,
    /// The surface that [`Shader::Blend`] reads.
    Backdrop(usize),
    /// It is the [`ShadedDraw`] of this number, and has no instances.
    Shaded(usize),
}

/// One rectangle drawn by a mod's shader.
pub(crate) struct ShadedDraw {
    pub(crate) pipeline: wgpu::RenderPipeline,
    pub(crate) first_slot: usize,
    pub(crate) samplers: Vec<(Option<Source>, Sampler)>,
}

/// One draw call.
pub(crate) struct Batch {
    pub(crate) state: State,
    pub(crate) shader: Shader,
    instances: Range<usize>,
}

/// A run of batches on one canvas.
pub(crate) struct Pass {
    pub(crate) canvas: Canvas,
    pub(crate) clears: bool,
    pub(crate) batches: Range<usize>,
}

/// How one canvas is drawn over all of another.
#[derive(Clone, Copy)]
pub(super) struct Transfer {
    pub(super) shader: Shader,
    pub(super) compose: Compose,
    pub(super) color: ColorMatrix,
    pub(super) effect: Vec2,
    /// How far the picture moves, in the view's pixels.
    pub(super) shift: Vec2,
    pub(super) extra: Extra,
}

impl Transfer {
    pub(super) const COPY: Self = Self {
        shader: Shader::Tint,
        compose: Compose::Replace,
        color: ColorMatrix::IDENTITY,
        effect: Vec2::ZERO,
        shift: Vec2::ZERO,
        extra: Extra::None,
    };
}

pub(crate) struct Frame {
    /// Where the view lies in the target.
    pub(crate) screen_corner: UVec2,
    pub(crate) surfaces: Surfaces,
    passes: Vec<Pass>,
    batches: Vec<Batch>,
    instances: Vec<Instance>,
    pub(crate) shaded: Vec<ShadedDraw>,
    pub(crate) slots: Vec<[f32; 4]>,
    /// Of the boxes around all that is drawn.
    pub(super) pixels: f64,
}

impl Frame {
    pub(super) fn new(surfaces: Surfaces) -> Self {
        let (passes, batches, instances, shaded, slots) = Default::default();
        Self { screen_corner: UVec2::ZERO, surfaces, passes, batches, instances, shaded, slots, pixels: 0.0 }
    }

    pub(crate) fn passes(&self) -> &[Pass] {
        &self.passes
    }

    pub(crate) fn batches(&self) -> &[Batch] {
        &self.batches
    }

    pub(crate) fn instances(&self, batch: &Batch) -> &[Instance] {
        &self.instances[batch.instances.clone()]
    }

    pub(super) fn draw_calls(&self) -> usize {
        self.batches.len()
    }

    pub(super) fn reset(&mut self) {
        self.passes.clear();
        self.batches.clear();
        self.instances.clear();
        self.shaded.clear();
        self.slots.clear();
        self.pixels = 0.0;
    }

    pub(super) fn clear(&mut self, canvas: Canvas) {
        self.begin(canvas, true);
    }

    fn begin(&mut self, canvas: Canvas, clears: bool) {
        self.passes.push(Pass { canvas, clears, batches: self.batches.len()..self.batches.len() });
    }

    fn resume(&mut self, canvas: &Canvas) {
        if self.passes.last().is_none_or(|pass| pass.canvas.surface != canvas.surface) {
            self.begin(*canvas, false);
        }
    }

    /// Adds the block of one shaded draw, and gives its first slot, unless the frame has too many.
    pub(super) fn add_slots(&mut self, inputs: &[[f32; 4]], uniforms: &[[f32; 4]]) -> Option<usize> {
        let first = self.slots.len().next_multiple_of(SLOT_ALIGNMENT);
        if first > MOST_SLOTS {
            return None;
        }
        self.slots.resize(first, [0.0; 4]);
        self.slots.extend(inputs.iter().chain(uniforms));
        Some(first)
    }

    pub(super) fn push_shaded(&mut self, canvas: &Canvas, source: Source, smooth: bool, draw: ShadedDraw) {
        self.resume(canvas);
        let Some(pass) = self.passes.last_mut() else { return };
        let state =
            State { source, smooth, compose: Compose::Replace, extra: Extra::Shaded(self.shaded.len()) };
        self.shaded.push(draw);
        self.batches.push(Batch { state, shader: Shader::Tint, instances: 0..0 });
        pass.batches.end += 1;
    }

    /// Adds to the latest batch if it can. A batch takes the dearest shader that any instance needs.
    pub(super) fn push(&mut self, canvas: &Canvas, state: State, shader: Shader, instance: Instance) {
        if self.instances.len() == MOST_INSTANCES {
            return;
        }
        self.resume(canvas);
        let Some(pass) = self.passes.last_mut() else { return };
        let index = self.instances.len();
        self.instances.push(instance);
        self.pixels += f64::from(canvas.pixels_in(instance.bounds()));
        match self.batches[pass.batches.clone()].last_mut() {
            Some(batch)
                if batch.state == state && (batch.shader == Shader::Flat) == (shader == Shader::Flat) =>
            {
                batch.shader = batch.shader.max(shader);
                batch.instances.end += 1;
            }
            _ => {
                self.batches.push(Batch { state, shader, instances: index..index + 1 });
                pass.batches.end += 1;
            }
        }
    }

    /// A transparent canvas that lies as `like` does. It must be released.
    pub(super) fn blank(&mut self, like: Canvas) -> Canvas {
        let canvas = self.surfaces.take(like);
        self.clear(canvas);
        canvas
    }

    /// Draws `from` over every texel of `onto`, and releases it.
    pub(super) fn transfer(&mut self, from: Canvas, onto: &Canvas, how: Transfer) {
        self.transfer_keeping(from, onto, how);
        self.surfaces.release(from);
    }

    pub(super) fn transfer_keeping(&mut self, from: Canvas, onto: &Canvas, how: Transfer) {
        self.draw_canvas(from, onto, onto.area(), how);
    }

    /// Draws `from` where it lies on `onto`, and releases it.
    pub(super) fn composite(&mut self, from: Canvas, onto: &Canvas, paint: &Paint) {
        if let Some(mode) = BACKDROP_MODES.iter().position(|&mode| mode == paint.blend) {
            return self.blend(from, onto, paint.color, mode);
        }
        let (shader, compose) = (Shader::for_paint(paint), Compose::Blend(paint.blend));
        self.draw_canvas(
            from,
            onto,
            from.area(),
            Transfer { shader, compose, color: paint.color, ..Transfer::COPY },
        );
        self.surfaces.release(from);
    }

    /// Composites in a mode that reads what lies behind, which must be on a surface.
    fn blend(&mut self, mut from: Canvas, onto: &Canvas, color: ColorMatrix, mode: usize) {
        if from.texel != Vec2::ONE {
            let size = from.area().size().as_uvec2().min(UVec2::splat(self.surfaces.longest_side));
            let fine = self.blank(Canvas { size, texel: Vec2::ONE, ..from });
            self.transfer(from, &fine, Transfer::COPY);
            from = fine;
        }
        let backdrop = self.blank(from);
        self.transfer_keeping(*onto, &backdrop, Transfer::COPY);
        let (effect, extra) = (Vec2::X * mode as f32, backdrop.surface.map_or(Extra::None, Extra::Backdrop));
        let how = Transfer { shader: Shader::Blend, color, effect, extra, ..Transfer::COPY };
        self.draw_canvas(from, onto, from.area(), how);
        self.surfaces.release(from);
        self.surfaces.release(backdrop);
    }

    fn draw_canvas(&mut self, from: Canvas, onto: &Canvas, area: Rect, how: Transfer) {
        let Some(surface) = from.surface else { return };
        let sampling = Sampling {
            area: Rect::new((area.min - from.corner) / from.texel, area.size() / from.texel),
            to_texels: -how.shift / from.texel,
            texels: Rect::new(Vec2::ZERO, from.size.as_vec2()),
        };
        let instance = Instance::new(onto.view_to_clip() * from.texels_to_view(), sampling, &how.color);
        let state =
            State { source: Source::Surface(surface), smooth: true, compose: how.compose, extra: how.extra };
        self.push(onto, state, how.shader, instance.with_effect(how.effect));
    }
}
