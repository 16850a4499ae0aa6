//! Plans the draws of mods' shaders, on sprites and on layers.

use funkin_core::draw::{Blend, ColorMatrix, Effect, Program, Quad, Shading};
use funkin_core::geometry::{Affine2, Rect, Vec2};
use glam::{Mat3, Vec3, Vec4};

use super::canvas::Canvas;
use super::passes::{Frame, ShadedDraw, Source};
use super::wholes::Wholes;
use crate::programs::Programs;
use crate::residency::Residency;

/// What a shader is told of the rectangle that it draws. See [`Program`].
struct Inputs {
    to_screen: Affine2,
    sheet_size: Vec2,
    area: Rect,
    frame: Rect,
    screen_to_clip: Affine2,
    /// None for a layer.
    color: Option<ColorMatrix>,
    /// Takes a pixel of the target to `gl_FragCoord`.
    frag_coord: Affine2,
    fill: Vec4,
}

impl Inputs {
    fn slots(&self) -> [[f32; 4]; Program::INPUT_SLOTS] {
        let pair = |first: Vec2, second: Vec2| [first.x, first.y, second.x, second.y];
        let (tint, offset, kind) = match self.color {
            Some(ColorMatrix { rgb, alpha, offset }) => {
                // A palette is itself a shader in the engines, which this one takes the place of.
                let tint =
                    if rgb == Mat3::from_diagonal(rgb.diagonal()) { rgb.diagonal() } else { Vec3::ONE };
                (
                    tint.extend(alpha),
                    offset,
                    if tint == Vec3::ONE && offset == Vec4::ZERO { 1.0 } else { 2.0 },
                )
            }
            None => (Vec4::ZERO, Vec4::ZERO, 0.0),
        };
        [
            self.to_screen.matrix2.to_cols_array(),
            pair(self.to_screen.translation, self.sheet_size),
            pair(self.area.min, self.area.max),
            pair(self.frame.min, self.frame.size()),
            pair(self.screen_to_clip.matrix2.diagonal(), self.screen_to_clip.translation),
            tint.into(),
            offset.into(),
            pair(self.frag_coord.translation, Vec2::new(self.frag_coord.y_axis.y, kind)),
            self.fill.into(),
        ]
    }
}

/// All that planning a shaded draw needs.
pub(super) struct Shaded<'a> {
    pub(super) frame: &'a mut Frame,
    pub(super) residency: &'a mut Residency,
    pub(super) programs: &'a mut Programs,
    pub(super) wholes: &'a mut Wholes,
}

impl Shaded<'_> {
    /// Draws a quad with a shader, unless the shader or the pixels are not ready.
    pub(super) fn quad(
        &mut self,
        quad: &Quad,
        shading: &Shading,
        canvas: &Canvas,
        screen_to_clip: Affine2,
        frag_coord: Affine2,
    ) -> Option<()> {
        let pipeline = self.programs.pipeline(&shading.effect.program, quad.paint.blend)?;
        let source = self.wholes.get(quad.region, self.frame, self.residency)?;
        let mut inputs = Inputs {
            to_screen: quad.transform,
            sheet_size: self.residency.image_size(quad.region.image)?.as_vec2(),
            area: quad.part.intersection(quad.region.whole()),
            frame: Rect::new(quad.region.corner.as_vec2(), quad.region.size.as_vec2()),
            screen_to_clip,
            color: Some(quad.paint.color),
            frag_coord,
            fill: Vec4::ONE,
        };
        if let Some((size, color)) = shading.solid {
            let size = size.max(Vec2::ONE);
            inputs.to_screen *= Affine2::from_scale(size.recip());
            inputs.area = inputs.area.transformed(Affine2::from_scale(size));
            (inputs.sheet_size, inputs.frame) = (size, Rect::new(Vec2::ZERO, size));
            inputs.fill = color.channels().extend(1.0) * color.alpha();
        }
        self.push(&shading.effect, pipeline, (source, quad.paint.smooth), &inputs, canvas);
        Some(())
    }

    /// Passes a layer's picture through a shader, and gives the canvas that holds the result in its place.
    pub(super) fn layer(&mut self, effect: &Effect, picture: Canvas, view_scale: Vec2) -> Canvas {
        let (Some(pipeline), Some(surface)) =
            (self.programs.pipeline(&effect.program, Blend::Normal), picture.surface)
        else {
            return picture;
        };
        let result = self.frame.blank(picture);
        let whole = Rect::new(Vec2::ZERO, picture.size.as_vec2());
        let inputs = Inputs {
            to_screen: Affine2::from_scale(view_scale.recip()) * picture.texels_to_view(),
            sheet_size: whole.size(),
            area: whole,
            frame: whole,
            screen_to_clip: result.view_to_clip() * Affine2::from_scale(view_scale),
            color: None,
            frag_coord: Affine2::IDENTITY,
            fill: Vec4::ONE,
        };
        self.push(effect, pipeline, (Source::Surface(surface), true), &inputs, &result);
        self.frame.surfaces.release(picture);
        result
    }

    fn push(
        &mut self,
        effect: &Effect,
        pipeline: wgpu::RenderPipeline,
        (source, smooth): (Source, bool),
        inputs: &Inputs,
        canvas: &Canvas,
    ) {
        let mut samplers = Vec::new();
        for &sampler in &effect.samplers {
            samplers.push((
                sampler.region.and_then(|region| self.wholes.get(region, self.frame, self.residency)),
                sampler,
            ));
        }
        let Some(first_slot) = self.frame.add_slots(&inputs.slots(), &effect.slots) else { return };
        self.frame.pixels +=
            f64::from(canvas.pixels_in(inputs.area.transformed(inputs.screen_to_clip * inputs.to_screen)));
        self.frame.push_shaded(canvas, source, smooth, ShadedDraw { pipeline, first_slot, samplers });
    }
}
