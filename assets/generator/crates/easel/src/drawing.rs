//! Vector drawings in the house style.

use glam::{Affine2, Vec2, vec2};

use crate::{Color, Picture, Shape, palette};

/// A move to (`x`, `y`). Transforms multiply, and the rightmost applies first.
pub fn at(x: f32, y: f32) -> Affine2 {
    Affine2::from_translation(vec2(x, y))
}

/// A clockwise turn about the origin.
pub fn turned(degrees: f32) -> Affine2 {
    Affine2::from_angle(degrees.to_radians())
}

/// A stretch about the origin. A negative factor mirrors.
pub fn scaled(x: f32, y: f32) -> Affine2 {
    Affine2::from_scale(vec2(x, y))
}

/// How shapes are outlined and shaded.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// The outline's colour.
    pub ink: Color,
    /// The outline's width.
    pub width: f32,
    /// How far the cel shade reaches in from a shape's right and bottom edges.
    pub shade: Vec2,
}

impl Pen {
    /// The pen of the cast.
    pub const BOLD: Self = Self { ink: palette::INK, width: 7.0, shade: vec2(10.0, 12.0) };
    /// A line that is one pixel wide after [`Picture::pixelate`] by six.
    pub const PIXEL: Self = Self { width: 8.0, shade: vec2(12.0, 12.0), ..Self::BOLD };
}

impl Default for Pen {
    fn default() -> Self {
        Self::BOLD
    }
}

/// How much anti-aliasing [`Drawing::render_with`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// None. The engine's own filtering softens the steps.
    Hard,
    /// One blended tone, and only along [`palette::INK`].
    SoftInk,
}

/// An SVG document under construction. Later marks cover earlier ones.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// The pen for the marks that follow.
    pub pen: Pen,
    markup: String,
    clips: usize,
}

impl Drawing {
    /// An empty drawing with the bold pen.
    pub fn new() -> Self {
        Self::default()
    }

    /// A flat shape with no outline.
    pub fn fill(&mut self, shape: impl Into<Shape>, color: Color) {
        self.markup += &format!(r#"<path d="{}" fill="{color}"/>"#, shape.into().0);
    }

    /// A line with round ends.
    pub fn stroke(&mut self, shape: impl Into<Shape>, width: f32, color: Color) {
        let data = shape.into().0;
        self.markup += &format!(r#"<path d="{data}" fill="none" stroke="{color}" stroke-width="{width}"/>"#);
    }

    /// A line of the pen.
    pub fn line(&mut self, shape: impl Into<Shape>) {
        self.stroke(shape, self.pen.width, self.pen.ink);
    }

    /// A thick line with an outline: a limb, a cable, a rail.
    pub fn tube(&mut self, shape: impl Into<Shape>, width: f32, color: Color) {
        let shape = shape.into();
        self.stroke(&shape, width + 2.0 * self.pen.width, self.pen.ink);
        self.stroke(shape, width, color);
    }

    /// A flat shape with an outline.
    pub fn inked(&mut self, shape: impl Into<Shape>, color: Color) {
        let shape = shape.into();
        self.fill(&shape, color);
        self.line(shape);
    }

    /// A shape with an outline and its cel shade. The outline lies outside the shape, so that
    /// overlapping parts of one shape merge into one silhouette.
    pub fn cel(&mut self, shape: impl Into<Shape>, color: Color) {
        self.cel_with(shape, color, |_| {});
    }

    /// Like [`Self::cel`], with `markings` painted inside the shape.
    pub fn cel_with(&mut self, shape: impl Into<Shape>, color: Color, markings: impl FnOnce(&mut Self)) {
        let shape = shape.into();
        let Pen { ink, width, shade } = self.pen;
        // A line that is heavier on its shadow side looks brushed.
        self.placed(at(width * 0.1, width * 0.2), |d| d.stroke(&shape, 2.0 * width, ink));
        self.clipped(&shape, |d| {
            d.stroke(&shape, width, color.shade());
            d.fill(&shape, color.shade());
            d.placed(at(-shade.x, -shade.y), |d| d.fill(&shape, color));
            markings(d);
        });
    }

    /// Draws `content` under a transform.
    pub fn placed(&mut self, transform: Affine2, content: impl FnOnce(&mut Self)) {
        let [a, b, c, d, e, f] = transform.to_cols_array();
        self.group(&format!(r#"transform="matrix({a} {b} {c} {d} {e} {f})""#), content);
    }

    /// Draws `content`, and again mirrored about x = 0.
    pub fn mirrored(&mut self, content: impl Fn(&mut Self)) {
        content(self);
        self.placed(scaled(-1.0, 1.0), content);
    }

    /// Draws `content` only inside a shape.
    pub fn clipped(&mut self, shape: impl Into<Shape>, content: impl FnOnce(&mut Self)) {
        self.clips += 1;
        let (id, data) = (self.clips, shape.into().0);
        self.markup += &format!(r#"<clipPath id="clip{id}"><path d="{data}"/></clipPath>"#);
        self.group(&format!(r#"clip-path="url(#clip{id})""#), content);
    }

    /// Draws `content` as one translucent layer.
    pub fn faded(&mut self, opacity: f32, content: impl FnOnce(&mut Self)) {
        self.group(&format!(r#"opacity="{opacity}""#), content);
    }

    /// Draws `content` with another pen.
    pub fn with_pen(&mut self, pen: Pen, content: impl FnOnce(&mut Self)) {
        let previous = std::mem::replace(&mut self.pen, pen);
        content(self);
        self.pen = previous;
    }

    /// Adds SVG markup as it is.
    pub fn svg(&mut self, markup: &str) {
        self.markup += markup;
    }

    /// The part of the drawing from the origin to (`width`, `height`), one pixel to a unit.
    ///
    /// # Panics
    /// If markup given to [`Self::svg`] is malformed, or the size is zero.
    pub fn render(&self, width: u32, height: u32) -> Picture {
        self.rasterise((width, height), 1, "geometricPrecision")
    }

    /// Like [`Self::render`], with cheaper edges. Nearly all of a flat picture's bytes are in its
    /// edges, which matters for a sheet of many frames.
    pub fn render_with(&self, edges: Edges, width: u32, height: u32) -> Picture {
        match edges {
            Edges::Hard => self.rasterise((width, height), 1, "crispEdges"),
            Edges::SoftInk => self.rasterise((width, height), 2, "crispEdges").halved(),
        }
    }

    fn rasterise(&self, (width, height): (u32, u32), zoom: u32, rendering: &str) -> Picture {
        Picture::from_svg(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}"
                viewBox="0 0 {width} {height}" shape-rendering="{rendering}"
                stroke-linecap="round" stroke-linejoin="round">{}</svg>"#,
            width * zoom,
            height * zoom,
            self.markup
        ))
    }

    fn group(&mut self, attributes: &str, content: impl FnOnce(&mut Self)) {
        self.markup += &format!("<g {attributes}>");
        content(self);
        self.markup += "</g>";
    }
}
