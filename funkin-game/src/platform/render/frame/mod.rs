//! Plans a frame: which instances are drawn from which texture onto which canvas.
//!
//! Every list here is kept between frames, so a frame like the last allocates nothing.

mod canvas;
mod filters;
mod instance;
mod outline;
mod passes;
mod sprite;

use std::ops::Range;

use funkin_core::draw::{Command, DrawList, Layer};
use funkin_core::geometry::{Affine2, Rect, SCREEN, UVec2, Vec2};

use self::canvas::{Canvas, Surfaces};
use self::filters::Filters;
pub(super) use self::instance::{Instance, Shader};
use self::outline::{Extent, Outline};
use self::passes::Transfer;
pub(super) use self::passes::{Compose, Frame, Pass, Source};
use super::residency::Residency;

/// A layer inside this many others is drawn without being flattened, masked or filtered.
const DEEPEST: usize = 8;
/// So is every layer of a frame after this many.
const MOST_LAYERS: usize = 512;
/// Filters bring nothing in from further outside the view, in its pixels.
const OVERSCAN: f32 = 512.0;

pub(super) struct Planner {
    frame: Frame,
    outline: Outline,
}

impl Planner {
    pub(super) fn new(longest_side: u32) -> Self {
        Self { frame: Frame::new(Surfaces::new(longest_side)), outline: Outline::default() }
    }

    pub(super) fn plan(&mut self, list: &DrawList, target_size: UVec2, residency: &mut Residency) -> &Frame {
        let fitted = SCREEN * (target_size.as_vec2() / SCREEN).min_element();
        let size = fitted.round().as_uvec2().clamp(UVec2::ONE, target_size);
        let view = Canvas { surface: None, size, corner: Vec2::ZERO, texel: Vec2::ONE };
        let view_scale = size.as_vec2() / SCREEN;
        let commands = list.commands();
        self.outline.measure(commands, view_scale);
        self.frame.reset();
        self.frame.screen_corner = (target_size - size) / 2;
        self.frame.clear(view);
        let Self { frame, outline } = self;
        let mut walk = Walk { commands, outline, frame, residency, view, view_scale, depth: 0, layers: 0 };
        walk.draw(0..commands.len(), &view);
        &self.frame
    }

    pub(super) fn draw_calls(&self) -> usize {
        self.frame.draw_calls()
    }
}

/// One trip through a draw list.
struct Walk<'a> {
    commands: &'a [Command],
    outline: &'a Outline,
    frame: &'a mut Frame,
    residency: &'a mut Residency,
    view: Canvas,
    /// The view's pixels to one of the logical screen.
    view_scale: Vec2,
    depth: usize,
    layers: usize,
}

impl Walk<'_> {
    fn screen_to_clip(&self, canvas: &Canvas) -> Affine2 {
        canvas.view_to_clip() * Affine2::from_scale(self.view_scale)
    }

    fn draw(&mut self, mut range: Range<usize>, canvas: &Canvas) {
        let to_clip = self.screen_to_clip(canvas);
        while let Some(index) = range.next() {
            match &self.commands[index] {
                Command::Quad(quad) => {
                    sprite::draw(self.frame, canvas, to_clip, quad, self.residency.tiles(quad.region));
                }
                Command::BeginLayer(layer) => {
                    let Some(extent) = self.outline.layer_at(index) else { continue };
                    if self.depth < DEEPEST && self.layers < MOST_LAYERS {
                        self.flatten(layer, &extent, canvas);
                    } else {
                        self.draw_loose(layer, &extent, canvas);
                    }
                    range.start = extent.end + 1;
                }
                _ => {}
            }
        }
    }

    fn flatten(&mut self, layer: &Layer, extent: &Extent, parent: &Canvas) {
        let Some(area) = self.visible_area(extent, parent).filter(|_| !layer.paint.color.is_transparent())
        else {
            return;
        };
        let size = area.size().as_uvec2().min(UVec2::splat(self.frame.surfaces.longest_side));
        self.layers += 1;
        self.depth += 1;
        let figure = self.frame.blank(Canvas { size, corner: area.min, ..self.view });
        self.draw(extent.content(), &figure);
        if let Some(commands) = extent.mask() {
            let mask = self.frame.blank(figure);
            self.draw(commands, &mask);
            self.frame.transfer(mask, &figure, Transfer { compose: Compose::Mask, ..Transfer::COPY });
        }
        self.depth -= 1;
        let filtered = Filters::of(layer, self.view_scale).apply(self.frame, figure);
        self.frame.composite(filtered, parent, &layer.paint);
    }

    /// The whole pixels of a layer that can have a part in its parent's.
    fn visible_area(&self, extent: &Extent, parent: &Canvas) -> Option<Rect> {
        let near =
            parent.area().grown(extent.margin).intersection(self.view.area().grown(Vec2::splat(OVERSCAN)));
        let area = extent.bounds()?.intersection(near);
        (!area.is_empty()).then(|| Rect { min: area.min.floor(), max: area.max.ceil() })
    }

    /// Draws the quads of a layer, and of those inside it, one by one in the layer's colour.
    fn draw_loose(&mut self, layer: &Layer, extent: &Extent, canvas: &Canvas) {
        let to_clip = self.screen_to_clip(canvas);
        // How many layers are open since the mask that is being passed over began.
        let mut in_mask = 0_usize;
        for command in &self.commands[extent.content()] {
            match command {
                Command::Quad(quad) if in_mask == 0 => {
                    let mut quad = *quad;
                    quad.paint.color = quad.paint.color.then(layer.paint.color);
                    sprite::draw(self.frame, canvas, to_clip, &quad, self.residency.tiles(quad.region));
                }
                Command::BeginMask if in_mask == 0 => in_mask = 1,
                Command::BeginLayer(_) if in_mask > 0 => in_mask += 1,
                Command::EndLayer if in_mask > 0 => in_mask -= 1,
                _ => {}
            }
        }
    }
}
