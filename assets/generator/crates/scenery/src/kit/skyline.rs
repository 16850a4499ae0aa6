//! Rows of city buildings.

use easel::{Color, Drawing, Shape};

use super::{Brush, Random, steps};

const WINDOW: (f32, f32) = (14.0, 20.0);
const WINDOW_PITCH: (f32, f32) = (28.0, 40.0);

/// A row of towers. The same figures always give the same row, so that its windows can be drawn
/// again on a picture of their own.
#[derive(Clone, Copy)]
pub struct Skyline {
    pub seed: u64,
    /// The left and right ends.
    pub span: (f32, f32),
    /// The highest and lowest roof lines.
    pub roofs: (f32, f32),
    pub ground: f32,
}

impl Skyline {
    pub fn walls(&self, d: &mut Drawing, wall: Color, rim: Color) {
        let mut random = Random(self.seed + 1);
        for area @ [x, y, width, height] in self.towers() {
            let crown = random.pick(&[
                "M-34 1v-24h16v-22h36v22h16v24Z",
                "M-30 1v-16h-4v-34l24-16 24 16v34h-4v16h-6v-16h-28v16Z",
                "M-24 1v-18h21v-64h6v64h21v18Z",
                "M-40 1a40 40 0 0 1 37-40v-22h6v22a40 40 0 0 1 37 40Z",
                "M-36 1v-28h14v28ZM4 1v-14h32v14Z",
            ]);
            d.put(x + width / 2.0, y, 1.0, |d| d.fill(crown, wall));
            d.block(area, wall);
            d.block([x, y, 6.0, height], rim);
            d.block([x - 4.0, y, width + 8.0, 8.0], rim);
        }
    }

    /// About `share` of the windows. A smaller share is always a part of a larger one.
    pub fn windows(&self, d: &mut Drawing, share: f32, color: Color) {
        let mut random = Random(self.seed + 2);
        let mut panes = Shape::default();
        for [left, top, width, _] in self.towers() {
            for y in steps(top + 28.0, self.ground - WINDOW_PITCH.1, WINDOW_PITCH.1) {
                for x in steps(left + 22.0, left + width - 22.0, WINDOW_PITCH.0) {
                    if random.chance(share) {
                        panes = panes + Shape::rect(x, y, WINDOW.0, WINDOW.1);
                    }
                }
            }
        }
        d.fill(panes, color);
    }

    fn towers(&self) -> Vec<[f32; 4]> {
        let (mut random, mut towers, mut x) = (Random(self.seed), Vec::new(), self.span.0);
        loop {
            let width = 26.0 + WINDOW_PITCH.0 * random.between(2.6, 5.4);
            if x + width > self.span.1 {
                return towers;
            }
            let roof = random.between(self.roofs.0, self.roofs.1);
            towers.push([x, roof, width, self.ground - roof]);
            x += width + random.pick(&[0.0, 0.0, 14.0, 30.0]);
        }
    }
}
