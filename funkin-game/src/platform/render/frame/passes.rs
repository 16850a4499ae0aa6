//! A planned frame: passes of batches of instances.

use std::ops::Range;

use funkin_core::draw::{Blend, ColorMatrix, Paint};
use funkin_core::geometry::{Rect, UVec2, Vec2};

use super::canvas::{Canvas, Surfaces};
use super::instance::{Instance, Sampling, Shader};

/// Keeps the instances well inside the largest buffer that every device takes.
const MOST_INSTANCES: usize = 1 << 19;

/// The texture that a batch reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Page(usize),
    Surface(usize),
}

/// How new pixels meet those of the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Compose {
    Blend(Blend),
    Replace,
    /// Their alpha multiplies the old ones.
    Mask,
    /// They go behind the old ones.
    Behind,
    /// They alone remain, and only where the old ones were not.
    Outside,
    /// They cover the old ones, and only those.
    Atop,
    /// They alone remain, and only where the old ones were.
    Inside,
}

/// What the instances of a batch have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) source: Source,
    pub(crate) smooth: bool,
    pub(crate) compose: Compose,
}

/// One draw call.
pub(crate) struct Batch {
    pub(crate) state: State,
    pub(crate) shader: Shader,
    pub(crate) instances: Range<u32>,
}

/// A run of batches on one canvas.
pub(crate) struct Pass {
    pub(crate) canvas: Canvas,
    pub(crate) clears: bool,
    batches: Range<usize>,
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
}

impl Transfer {
    pub(super) const COPY: Self = Self {
        shader: Shader::Tint,
        compose: Compose::Replace,
        color: ColorMatrix::IDENTITY,
        effect: Vec2::ZERO,
        shift: Vec2::ZERO,
    };
}

pub(crate) struct Frame {
    /// Where the view lies in the target.
    pub(crate) screen_corner: UVec2,
    pub(crate) surfaces: Surfaces,
    passes: Vec<Pass>,
    batches: Vec<Batch>,
    instances: Vec<Instance>,
}

impl Frame {
    pub(super) fn new(surfaces: Surfaces) -> Self {
        Self { screen_corner: UVec2::ZERO, surfaces, passes: vec![], batches: vec![], instances: vec![] }
    }

    pub(crate) fn passes(&self) -> impl Iterator<Item = (&Pass, &[Batch])> {
        self.passes.iter().map(|pass| (pass, &self.batches[pass.batches.clone()]))
    }

    pub(crate) fn instances(&self) -> &[Instance] {
        &self.instances
    }

    pub(super) fn draw_calls(&self) -> usize {
        self.batches.len()
    }

    pub(super) fn reset(&mut self) {
        self.passes.clear();
        self.batches.clear();
        self.instances.clear();
    }

    pub(super) fn clear(&mut self, canvas: Canvas) {
        self.begin(canvas, true);
    }

    fn begin(&mut self, canvas: Canvas, clears: bool) {
        self.passes.push(Pass { canvas, clears, batches: self.batches.len()..self.batches.len() });
    }

    /// Adds to the latest batch if it can. A batch takes the dearest shader that any instance needs.
    pub(super) fn push(&mut self, canvas: &Canvas, state: State, shader: Shader, instance: Instance) {
        if self.instances.len() == MOST_INSTANCES {
            return;
        }
        if self.passes.last().is_none_or(|pass| pass.canvas.surface != canvas.surface) {
            self.begin(*canvas, false);
        }
        let Some(pass) = self.passes.last_mut() else { return };
        let index = self.instances.len() as u32;
        self.instances.push(instance);
        match self.batches[pass.batches.clone()].last_mut() {
            Some(batch) if batch.state == state => {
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
        let (shader, compose) = (Shader::for_paint(paint), Compose::Blend(paint.blend));
        self.draw_canvas(
            from,
            onto,
            from.area(),
            Transfer { shader, compose, color: paint.color, ..Transfer::COPY },
        );
        self.surfaces.release(from);
    }

    fn draw_canvas(&mut self, from: Canvas, onto: &Canvas, area: Rect, how: Transfer) {
        let Some(surface) = from.surface else { return };
        let sampling = Sampling {
            area: Rect::new((area.min - from.corner) / from.texel, area.size() / from.texel),
            to_texels: -how.shift / from.texel,
            texels: Rect::new(Vec2::ZERO, from.size.as_vec2()),
        };
        let instance = Instance::new(onto.view_to_clip() * from.texels_to_view(), sampling, &how.color);
        let state = State { source: Source::Surface(surface), smooth: true, compose: how.compose };
        self.push(onto, state, how.shader, instance.with_effect(how.effect));
    }
}
