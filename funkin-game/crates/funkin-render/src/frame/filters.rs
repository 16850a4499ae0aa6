//! The passes that filter a layer.

use funkin_core::draw::{ColorMatrix, Filter, Layer, Shadow};
use funkin_core::geometry::{UVec2, Vec2, vec2};
use glam::{Mat2, Vec4};

use super::canvas::Canvas;
use super::passes::{Frame, Transfer};
use crate::batch::{Compose, Shader};

/// Any more on one layer are ignored.
pub(super) const MOST_FILTERS: usize = 8;
/// The furthest that a filter moves or spreads a pixel, in the view's pixels.
const LONGEST: f32 = 512.0;
/// A blur that reaches further, in texels, is worked out at half the size. That bounds its cost.
const FINE_REACH: f32 = 8.0;
/// The same for a blur that may be coarse.
const COARSE_REACH: f32 = 4.0;
/// A blur at a smaller size spreads up to this much further than it was asked to.
const OVERREACH: f32 = 1.5;

/// A layer's filters, measured in the view's pixels.
pub(super) struct Filters<'a> {
    filters: &'a [Filter],
    to_view: Mat2,
}

impl<'a> Filters<'a> {
    pub(super) fn of(layer: &'a Layer, view_scale: Vec2) -> Self {
        let filters = layer.filters.as_deref().unwrap_or_default();
        let to_view = Mat2::from_diagonal(view_scale) * layer.filter_space.matrix2;
        Self { filters: &filters[..filters.len().min(MOST_FILTERS)], to_view }
    }

    /// Half the box around the ellipse that `reach` spans.
    fn reach(&self, reach: Vec2) -> Vec2 {
        let axes = self.to_view * Mat2::from_diagonal(reach);
        bounded(vec2(axes.row(0).length(), axes.row(1).length()))
    }

    fn shift(&self, offset: Vec2) -> Vec2 {
        bounded(self.to_view * offset)
    }

    /// The room that they need around the figure, with a transparent rim to repeat beyond it.
    pub(super) fn margin(&self) -> Vec2 {
        let margin = |filter: &Filter| match *filter {
            Filter::Blur { reach, .. } => self.reach(reach) * OVERREACH + 1.0,
            Filter::Shadow(shadow) => {
                self.reach(shadow.reach) * OVERREACH + self.shift(shadow.offset).abs() + 1.0
            }
            _ => Vec2::ZERO,
        };
        self.filters.iter().map(margin).sum()
    }

    /// Gives the canvas that holds the result, in place of `figure`.
    pub(super) fn apply(&self, frame: &mut Frame, figure: Canvas) -> Canvas {
        self.filters.iter().fold(figure, |figure, filter| match *filter {
            Filter::Blur { reach, coarseness } => blur(frame, figure, self.reach(reach), coarseness),
            Filter::Color(color) => {
                redraw(frame, figure, figure, Transfer { shader: Shader::Matrix, color, ..Transfer::COPY })
            }
            Filter::Shadow(shadow) => {
                self.cast(frame, figure, &shadow);
                figure
            }
            _ => figure,
        })
    }

    fn cast(&self, frame: &mut Frame, figure: Canvas, shadow: &Shadow) {
        let outline = frame.blank(figure);
        frame.transfer_keeping(
            figure,
            &outline,
            Transfer { shift: self.shift(shadow.offset), ..Transfer::COPY },
        );
        let outline = blur(frame, outline, self.reach(shadow.reach), Vec2::ONE);
        let compose = match *shadow {
            Shadow { inner: true, knockout: false, hide_figure: false, .. } => Compose::Atop,
            Shadow { inner: true, .. } => Compose::Inside,
            Shadow { knockout: true, .. } => Compose::Outside,
            Shadow { hide_figure: true, .. } => Compose::Replace,
            _ => Compose::Behind,
        };
        // An inner shadow is cast by everything that the figure is not.
        let (slope, base) =
            if shadow.inner { (-shadow.strength, shadow.strength) } else { (shadow.strength, 0.0) };
        let color = ColorMatrix::scale_offset(Vec4::W * slope, shadow.color.channels().extend(base));
        let effect = vec2(shadow.color.alpha(), 0.0);
        frame.transfer(
            outline,
            &figure,
            Transfer { shader: Shader::Shadow, compose, color, effect, ..Transfer::COPY },
        );
    }
}

fn bounded(lengths: Vec2) -> Vec2 {
    lengths.map(|length| if length.is_nan() { 0.0 } else { length.clamp(-LONGEST, LONGEST) })
}

/// Moves a picture to a new canvas that lies as `like` does.
fn redraw(frame: &mut Frame, from: Canvas, like: Canvas, how: Transfer) -> Canvas {
    let onto = frame.blank(like);
    frame.transfer(from, &onto, how);
    onto
}

fn blur(frame: &mut Frame, mut canvas: Canvas, reach: Vec2, coarseness: Vec2) -> Canvas {
    loop {
        let may_be_coarse = coarseness.cmpge(canvas.texel * 2.0);
        let longest = Vec2::select(may_be_coarse, Vec2::splat(COARSE_REACH), Vec2::splat(FINE_REACH));
        let halves = reach.cmpgt(longest * canvas.texel);
        if !halves.any() {
            break;
        }
        let divisor = UVec2::select(halves, UVec2::splat(2), UVec2::ONE);
        let size = (canvas.size + divisor - 1) / divisor;
        let smaller = Canvas { size, texel: canvas.texel * divisor.as_vec2(), ..canvas };
        canvas = redraw(frame, canvas, smaller, Transfer::COPY);
    }
    // A tent's weight is nought at its ends, one pixel past the last that it reaches.
    let half_width = (reach + 1.0) / canvas.texel;
    for effect in Vec2::AXES.map(|axis| axis * half_width) {
        if effect.max_element() > 1.0 {
            canvas =
                redraw(frame, canvas, canvas, Transfer { shader: Shader::Blur, effect, ..Transfer::COPY });
        }
    }
    canvas
}
