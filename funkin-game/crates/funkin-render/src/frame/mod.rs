//! Plans a frame: which instances are drawn from which texture onto which canvas.
//!
//! Every list here is kept between frames, so a frame like the last allocates nothing.

mod canvas;
mod covers;
mod filters;
mod outline;
mod passes;
mod shading;
mod sprite;
mod wholes;

use std::ops::Range;

use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Location, Report};
use funkin_core::draw::{ColorMatrix, Command, DrawList, Layer, Paint, Quad, Shading};
use funkin_core::geometry::{Affine2, Rect, SCREEN, UVec2, Vec2};

use self::canvas::{Canvas, Surfaces};
use self::covers::Cover;
use self::filters::{Filters, MOST_FILTERS};
use self::outline::{Extent, Outline};
use self::passes::Transfer;
pub(crate) use self::passes::{Batch, Extra, Frame, Pass, Source};
use self::shading::Shaded;
use self::wholes::Wholes;
use crate::batch::{self, Compose};
use crate::programs::Programs;
use crate::residency::Residency;

/// A layer inside this many others is drawn without being flattened, masked or filtered.
const DEEPEST: usize = 8;
/// So is every layer of a frame after this many.
const MOST_LAYERS: usize = 512;
/// Filters bring nothing in from further outside the view, in its pixels.
const OVERSCAN: f32 = 512.0;
/// Any more shaders on one layer are ignored.
const MOST_SHADERS: usize = 64;

pub(crate) struct Planner {
    frame: Frame,
    outline: Outline,
    wholes: Wholes,
    covers: Vec<Cover>,
    report: Report,
}

/// What a frame is drawn on.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) size: UVec2,
    /// What it holds shows through, where otherwise the frame starts black.
    pub(crate) is_kept: bool,
}

impl Planner {
    pub(crate) fn new(longest_side: u32, report: Report) -> Self {
        Self {
            frame: Frame::new(Surfaces::new(longest_side)),
            outline: Outline::default(),
            wholes: Wholes::default(),
            covers: Vec::new(),
            report,
        }
    }

    pub(crate) fn plan(
        &mut self,
        list: &DrawList,
        target: Target,
        residency: &mut Residency,
        programs: &mut Programs,
    ) -> &Frame {
        let fitted = SCREEN * (target.size.as_vec2() / SCREEN).min_element();
        let size = fitted.round().as_uvec2().clamp(UVec2::ONE, target.size);
        let view = Canvas { surface: None, size, corner: Vec2::ZERO, texel: Vec2::ONE };
        let view_scale = size.as_vec2() / SCREEN;
        let commands = list.commands();
        let Self { frame, outline, wholes, covers, report } = self;
        outline.measure(commands, view_scale);
        frame.reset();
        wholes.begin_frame(frame);
        frame.screen_corner = (target.size - size) / 2;
        frame.clear(view);
        let mut walk = Walk {
            commands,
            outline,
            frame,
            residency,
            programs,
            wholes,
            covers,
            report,
            view,
            view_scale,
            depth: 0,
            layers: 0,
            shading: None,
            is_filtered: false,
        };
        if commands.iter().any(reads_backdrop) {
            // A window's picture cannot be read.
            let screen = walk.frame.blank(view);
            if !target.is_kept {
                walk.quad(&Quad::solid(Rect::SCREEN, Paint::tinted(Color::BLACK)), &screen);
            }
            walk.draw(0..commands.len(), &screen);
            walk.frame.composite(screen, &view, &Paint::default());
        } else {
            walk.draw(0..commands.len(), &view);
        }
        &self.frame
    }

    pub(crate) fn draw_calls(&self) -> usize {
        self.frame.draw_calls()
    }

    pub(crate) fn shaded_pixels(&self) -> u64 {
        self.frame.pixels.round() as u64
    }
}

fn reads_backdrop(command: &Command) -> bool {
    match command {
        Command::Quad(Quad { paint, .. }) | Command::BeginLayer(Layer { paint, .. }) => {
            batch::reads_backdrop(paint.blend)
        }
        _ => false,
    }
}

/// One trip through a draw list.
struct Walk<'a> {
    commands: &'a [Command],
    outline: &'a Outline,
    frame: &'a mut Frame,
    residency: &'a mut Residency,
    programs: &'a mut Programs,
    wholes: &'a mut Wholes,
    /// Those of each canvas that is being drawn on, the innermost last.
    covers: &'a mut Vec<Cover>,
    report: &'a Report,
    view: Canvas,
    /// The view's pixels to one of the logical screen.
    view_scale: Vec2,
    depth: usize,
    layers: usize,
    /// The shader of the quads that come now.
    shading: Option<&'a Shading>,
    /// They lie in a layer that has shaders.
    is_filtered: bool,
}

impl Walk<'_> {
    fn screen_to_clip(&self, canvas: &Canvas) -> Affine2 {
        canvas.view_to_clip() * Affine2::from_scale(self.view_scale)
    }

    fn shaded(&mut self) -> Shaded<'_> {
        Shaded { frame: self.frame, residency: self.residency, programs: self.programs, wholes: self.wholes }
    }

    /// Adds the covers of the commands that draw straight on a canvas.
    fn find_covers(&mut self, mut range: Range<usize>, canvas: &Canvas) {
        let to_pixels = canvas.clip_to_pixels() * self.screen_to_clip(canvas);
        let (first, mut is_shaded) = (self.covers.len(), self.shading.is_some());
        while let Some(index) = range.next() {
            match &self.commands[index] {
                Command::Quad(quad) if !is_shaded && covers::may_cover(quad, to_pixels) => {
                    let solids = &self.residency.block(quad.region).solids;
                    covers::add(self.covers, (first, index), quad, solids, (to_pixels, canvas.pixels()));
                }
                Command::Shade(shading) => is_shaded = shading.is_some(),
                Command::BeginLayer(_) if let Some(extent) = self.outline.layer_at(index) => {
                    // A layer may leave a shader switched on.
                    for command in &self.commands[index..extent.end] {
                        if let Command::Shade(shading) = command {
                            is_shaded |= shading.is_some();
                        }
                    }
                    range.start = extent.end + 1;
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, mut range: Range<usize>, canvas: &Canvas) {
        let to_clip = self.screen_to_clip(canvas);
        let first = self.covers.len();
        self.find_covers(range.clone(), canvas);
        while let Some(index) = range.next() {
            match &self.commands[index] {
                Command::Quad(quad)
                    if batch::reads_backdrop(quad.paint.blend) && self.layers < MOST_LAYERS =>
                {
                    self.blend(quad, canvas);
                }
                Command::Quad(quad) if self.shading.is_some() => self.quad(quad, canvas),
                Command::Quad(quad) => {
                    let covers = &self.covers[first..];
                    let in_front = &covers[covers.partition_point(|cover| cover.index <= index)..];
                    sprite::draw(
                        self.frame,
                        canvas,
                        to_clip,
                        quad,
                        (self.residency.block(quad.region), in_front),
                    );
                }
                Command::Shade(shading) => self.shading = shading.as_ref(),
                Command::BeginLayer(layer) => {
                    let Some(extent) = self.outline.layer_at(index) else { continue };
                    if self.depth < DEEPEST && self.layers < MOST_LAYERS {
                        self.flatten(layer, &extent, canvas);
                    } else {
                        self.warn(format!(
                            "a frame may have {MOST_LAYERS} masks, filtered cameras and other layers, {DEEPEST} inside one another; the rest are drawn plainly"
                        ));
                        self.draw_loose(layer, &extent, canvas);
                    }
                    range.start = extent.end + 1;
                }
                _ => {}
            }
        }
        self.covers.truncate(first);
    }

    /// Draws a quad with the present shader if there is one and it is ready, and else without.
    fn quad(&mut self, quad: &Quad, canvas: &Canvas) {
        let (to_clip, frag_coord) = (self.screen_to_clip(canvas), self.frag_coord(canvas));
        let shading = self.shading;
        if shading
            .and_then(|shading| self.shaded().quad(quad, shading, canvas, to_clip, frag_coord))
            .is_some()
        {
            return;
        }
        let mut quad = *quad;
        if let Some((_, color)) = shading.and_then(|shading| shading.solid) {
            quad.paint.color = ColorMatrix::tint(color).then(quad.paint.color);
        }
        sprite::draw(self.frame, canvas, to_clip, &quad, (self.residency.block(quad.region), &[]));
    }

    /// Takes a pixel of a canvas's texture to `gl_FragCoord`, whose y runs up the window, and down a
    /// camera that has filters.
    fn frag_coord(&self, canvas: &Canvas) -> Affine2 {
        let corner =
            if canvas.surface.is_some() { canvas.corner } else { -self.frame.screen_corner.as_vec2() };
        let to_view = Affine2::from_translation(corner);
        let flip = Affine2::from_cols(Vec2::X, Vec2::NEG_Y, Vec2::Y * self.view.size.y as f32);
        if self.is_filtered { to_view } else { flip * to_view }
    }

    /// Draws a quad by itself, and blends it with what lies behind.
    fn blend(&mut self, quad: &Quad, parent: &Canvas) {
        let area =
            quad.bounds().transformed(Affine2::from_scale(self.view_scale)).intersection(parent.area());
        if area.is_empty() {
            return;
        }
        self.layers += 1;
        let (corner, size) = (area.min.floor(), (area.max.ceil() - area.min.floor()).as_uvec2());
        let figure = self.frame.blank(Canvas { size, corner, ..self.view });
        let (mut plain, mut paint) = (*quad, Paint::default());
        std::mem::swap(&mut plain.paint.blend, &mut paint.blend);
        self.quad(&plain, &figure);
        self.frame.composite(figure, parent, &paint);
    }

    fn flatten(&mut self, layer: &Layer, extent: &Extent, parent: &Canvas) {
        let Some(area) =
            self.visible_area(layer, extent, parent).filter(|_| !layer.paint.color.is_transparent())
        else {
            return;
        };
        let size = area.size().as_uvec2().min(UVec2::splat(self.frame.surfaces.longest_side));
        self.layers += 1;
        self.depth += 1;
        let figure = self.frame.blank(Canvas { size, corner: area.min, ..self.view });
        let was_filtered = self.is_filtered;
        self.is_filtered |= !layer.shaders.is_empty();
        self.draw(extent.content(), &figure);
        self.is_filtered = was_filtered;
        if let Some(commands) = extent.mask() {
            let mask = self.frame.blank(figure);
            let shading = self.shading.take();
            self.draw(commands, &mask);
            self.shading = shading;
            self.frame.transfer(mask, &figure, Transfer { compose: Compose::Mask, ..Transfer::COPY });
        }
        self.depth -= 1;
        let view_scale = self.view_scale;
        let mut filtered = Filters::of(layer, view_scale).apply(self.frame, figure);
        if layer.shaders.len() > MOST_SHADERS
            || layer.filters.as_ref().is_some_and(|all| all.len() > MOST_FILTERS)
        {
            self.warn(format!(
                "a camera or a symbol may have {MOST_SHADERS} shaders and {MOST_FILTERS} filters; the rest are left out"
            ));
        }
        for effect in layer.shaders.iter().take(MOST_SHADERS) {
            filtered = self.shaded().layer(effect, filtered, view_scale);
        }
        self.frame.composite(filtered, parent, &layer.paint);
    }

    fn warn(&self, message: String) {
        self.report.add(Location::default().warning(Code::TooLarge, message));
    }

    /// The whole pixels of a layer that can have a part in its parent's.
    fn visible_area(&self, layer: &Layer, extent: &Extent, parent: &Canvas) -> Option<Rect> {
        // A shader may bring in any pixel of its picture.
        let margin = if layer.shaders.is_empty() { extent.margin } else { Vec2::splat(OVERSCAN) };
        let near = parent.area().grown(margin).intersection(self.view.area().grown(Vec2::splat(OVERSCAN)));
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
                    sprite::draw(
                        self.frame,
                        canvas,
                        to_clip,
                        &quad,
                        (self.residency.block(quad.region), &[]),
                    );
                }
                Command::BeginMask if in_mask == 0 => in_mask = 1,
                Command::BeginLayer(_) if in_mask > 0 => in_mask += 1,
                Command::EndLayer if in_mask > 0 => in_mask -= 1,
                _ => {}
            }
        }
    }
}
