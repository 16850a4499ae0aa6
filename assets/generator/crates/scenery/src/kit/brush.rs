//! Marks that most scenes need.

use std::iter;

use easel::{Color, Drawing, Shape, at, scaled, vec2};

use super::Random;

/// Further than any picture reaches.
const FAR: f32 = 5000.0;

/// `start`, `start + step` and so on, short of `end`.
pub fn steps(start: f32, end: f32, step: f32) -> impl Iterator<Item = f32> + Clone {
    iter::successors(Some(start), move |x| Some(x + step)).take_while(move |&x| x < end)
}

/// Areas are `[left, top, width, height]` and circles `[x, y, radius]`.
pub trait Brush {
    fn block(&mut self, area: [f32; 4], color: Color);
    /// A block with rounded corners, an outline and a cel shade.
    fn slab(&mut self, area: [f32; 4], radius: f32, color: Color);
    /// A block with round ends.
    fn pill(&mut self, area: [f32; 4], color: Color);
    fn disc(&mut self, circle: [f32; 3], color: Color);
    /// A stripe across the whole picture.
    fn stripe(&mut self, top: f32, height: f32, color: Color);
    /// Everything under a line.
    fn below(&mut self, top: f32, color: Color);
    /// A translucent shape: a shadow or a beam.
    fn wash(&mut self, shape: impl Into<Shape>, color: Color, opacity: f32);
    /// Two rings of light.
    fn glow(&mut self, circle: [f32; 3], color: Color, opacity: f32);
    /// Fills the picture with flat bands that pass through `colors` between `top` and `bottom`.
    fn sky(&mut self, top: f32, bottom: f32, colors: &[Color]);
    /// A flat-bottomed cloud, from the left end of its base.
    fn cloud(&mut self, x: f32, y: f32, width: f32, color: Color);
    fn stars(&mut self, area: [f32; 4], count: u32, color: Color);
    /// Draws `content` with its origin at (`x`, `y`).
    fn put(&mut self, x: f32, y: f32, scale: f32, content: impl FnOnce(&mut Self));
}

impl Brush for Drawing {
    fn block(&mut self, [x, y, width, height]: [f32; 4], color: Color) {
        self.fill(Shape::rect(x, y, width, height), color);
    }

    fn slab(&mut self, [x, y, width, height]: [f32; 4], radius: f32, color: Color) {
        self.cel(Shape::rounded(x, y, width, height, radius), color);
    }

    fn pill(&mut self, [x, y, width, height]: [f32; 4], color: Color) {
        let radius = width.min(height) / 2.0;
        self.fill(Shape::rounded(x, y, width, height, radius), color);
    }

    fn disc(&mut self, [x, y, radius]: [f32; 3], color: Color) {
        self.fill(Shape::circle(x, y, radius), color);
    }

    fn stripe(&mut self, top: f32, height: f32, color: Color) {
        self.block([-FAR, top, 2.0 * FAR, height], color);
    }

    fn below(&mut self, top: f32, color: Color) {
        self.stripe(top, FAR, color);
    }

    fn wash(&mut self, shape: impl Into<Shape>, color: Color, opacity: f32) {
        self.faded(opacity, |d| d.fill(shape, color));
    }

    fn glow(&mut self, [x, y, radius]: [f32; 3], color: Color, opacity: f32) {
        for reach in [1.0, 0.66] {
            self.wash(Shape::circle(x, y, radius * reach), color, opacity);
        }
    }

    fn sky(&mut self, top: f32, bottom: f32, colors: &[Color]) {
        let blends =
            colors.windows(2).flat_map(|pair| [1.0, 2.0, 3.0].map(|third| pair[0].mix(pair[1], third / 3.0)));
        let height = (bottom - top) / (3 * (colors.len() - 1)) as f32;
        let hairline = (height / 8.0).ceil();
        self.below(-FAR / 2.0, colors[0]);
        for (y, color) in steps(top, FAR, height).zip(blends) {
            self.stripe(y.round() - 2.0 * hairline, hairline, color);
            self.below(y.round(), color);
        }
    }

    fn cloud(&mut self, x: f32, y: f32, width: f32, color: Color) {
        let outline = "M5 0a5 5 0 0 1 0-10h11a11 11 0 0 1 19-8a16 16 0 0 1 30 1\
                       a10 10 0 0 1 16 7h14a5 5 0 0 1 0 10Z";
        self.put(x, y, width / 100.0, |d| d.fill(outline, color));
    }

    fn stars(&mut self, [left, top, width, height]: [f32; 4], count: u32, color: Color) {
        let mut random = Random(count.into());
        for _ in 0..count {
            let (x, y) = (left + random.between(0.0, width), top + random.between(0.0, height));
            if random.chance(0.2) {
                self.fill(Shape::star(vec2(x, y), 4, 10.0, 3.0), color);
            } else {
                self.disc([x, y, 2.0], color);
            }
        }
    }

    fn put(&mut self, x: f32, y: f32, scale: f32, content: impl FnOnce(&mut Self)) {
        self.placed(at(x, y) * scaled(scale, scale), content);
    }
}
