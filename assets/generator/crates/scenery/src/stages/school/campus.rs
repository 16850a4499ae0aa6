//! The building and its grounds, in pixels of the art.

use easel::palette::{CREAM, GOLD, INK, PINK, WOOD};
use easel::{Color, Drawing, Shape};

use crate::kit::{Brush, Haze, Random, steps};

const GROUND: f32 = 106.0;
const MIDDLE: f32 = 146.0;
const BRICK: Color = Color(0xC8705E);
const TILES: Color = Color(0x3F7C8C);
const LEAVES: Color = Color(0x4E9A68);
const BOUGHS: &str = "M0-40L-16-62L-30-68M-16-62L-14-82M0-44L14-68L32-76M14-68L10-90";

/// The school under one kind of light.
pub struct Campus {
    pub air: Haze,
    pub glass: Color,
}

impl Campus {
    pub fn lawn(&self) -> Color {
        self.air.on(Color(0x74B264))
    }

    pub fn paving(&self) -> Color {
        self.air.on(Color(0xC4A48E))
    }

    pub fn house(&self, d: &mut Drawing) {
        let [brick, tiles, trim] = [BRICK, TILES, CREAM].map(|color| self.air.on(color));
        d.below(GROUND - 4.0, self.lawn());
        d.below(GROUND + 12.0, self.paving());
        d.put(MIDDLE, GROUND, 1.0, |d| {
            self.bricks(d, [-92.0, -46.0, 184.0, 46.0]);
            d.fill("M-97-46L-86-62H86L97-46Z", tiles);
            for y in [-57.0, -52.0, -47.0] {
                d.block([-88.0, y, 176.0, 1.0], tiles.shade());
            }
            d.block([-92.0, -46.0, 184.0, 2.0], brick.shade());
            d.block([-92.0, -25.0, 184.0, 1.0], trim);
            d.mirrored(|d| {
                for x in steps(28.0, 88.0, 16.0) {
                    self.window(d, x, -41.0);
                    self.window(d, x, -20.0);
                }
            });
            d.block([20.0, -46.0, 3.0, 46.0], brick.shade());
            self.tower(d);
        });
    }

    pub fn yard(&self, d: &mut Drawing) {
        let (paving, lawn) = (self.paving(), self.lawn());
        d.below(GROUND, lawn);
        d.stripe(GROUND, 2.0, lawn.shade());
        let court = "M126 106H186L196 114H420V400H-110V114H116Z";
        d.stroke("M126 107L116 114H-110M186 107L196 114H420", 3.0, self.air.on(CREAM));
        d.fill(court, paving);
        let (joint, mut random) = (paving.mix(paving.shade(), 0.5), Random(2));
        let mut y = 115.0;
        for (row, height) in steps(4.0, 12.0, 1.0).enumerate() {
            d.stripe(y, 1.0, joint);
            for x in steps(-110.0 + 7.0 * row as f32, 420.0, 3.0 * height) {
                d.block([x, y, 1.0, height], joint);
                if random.chance(0.25) {
                    d.block([x + 2.0, y + 1.0, 2.0 * height, 1.0], paving.mix(self.air.on(CREAM), 0.5));
                }
            }
            y += height;
        }
    }

    pub fn hedges(&self, d: &mut Drawing) {
        let (leaves, mut random) = (self.air.on(LEAVES), Random(9));
        for x in steps(16.0, 110.0, 14.0).chain(steps(206.0, 300.0, 14.0)) {
            let y = random.between(98.0, 101.0);
            d.disc([x, y, 10.0], leaves.shade());
            d.disc([x - 1.0, y - 2.0, 8.0], leaves);
            for color in [PINK, CREAM] {
                let flower = [x + random.between(-5.0, 4.0), y + random.between(-7.0, 2.0), 2.0, 2.0];
                d.block(flower, self.air.on(color));
            }
        }
    }

    /// Stands on the origin.
    pub fn bare_tree(&self, d: &mut Drawing) {
        let bark = self.air.on(WOOD.shade()).shade();
        d.stroke(BOUGHS, 4.0, bark);
        d.fill("M-9 0Q-3-8-4-46H4Q3-8 9 0Z", bark);
        d.block([-3.0, -40.0, 2.0, 34.0], self.air.on(WOOD));
    }

    pub fn blossom_tree(&self, d: &mut Drawing, sway: f32) {
        self.bare_tree(d);
        let blossom = self.air.on(Color(0xE494C4));
        let clumps = [
            (-4.0, -104.0),
            (26.0, -98.0),
            (-32.0, -94.0),
            (42.0, -78.0),
            (8.0, -82.0),
            (-42.0, -74.0),
            (-18.0, -76.0),
        ];
        let mut random = Random(4);
        for (x, y) in clumps {
            let x = x + (sway * random.pick(&[0.4, 1.0])).round();
            d.disc([x, y, 19.0], blossom.shade());
            d.disc([x - 2.0, y - 3.0, 16.0], blossom);
            for _ in 0..9 {
                let fleck = [x + random.between(-13.0, 7.0), y + random.between(-14.0, 5.0), 3.0, 2.0];
                d.block(fleck, blossom.light());
            }
        }
    }

    fn tower(&self, d: &mut Drawing) {
        let [tiles, trim, door] = [TILES, CREAM, WOOD.shade()].map(|color| self.air.on(color));
        self.bricks(d, [-20.0, -68.0, 40.0, 68.0]);
        d.fill("M-25-68L0-88L25-68Z", tiles);
        d.fill("M0-68V-88L25-68Z", tiles.shade());
        d.block([-22.0, -68.0, 44.0, 2.0], trim);
        d.stroke("M.5-88V-97", 1.0, trim);
        d.fill("M1-98L10-95L1-92Z", self.air.on(GOLD));
        d.disc([0.0, -55.0, 9.0], tiles);
        d.disc([0.0, -55.0, 7.0], trim);
        d.fill("M-1-61H0V-55H4V-54H-1Z", self.air.on(INK));
        self.window(d, -13.0, -41.0);
        self.window(d, 3.0, -41.0);
        d.fill("M-12 0V-12a12 12 0 0 1 24 0V0Z", trim);
        d.fill("M-10 0V-12a10 10 0 0 1 20 0V0Z", door);
        d.block([0.0, -22.0, 1.0, 22.0], door.shade());
    }

    fn bricks(&self, d: &mut Drawing, area @ [x, y, width, height]: [f32; 4]) {
        let (brick, mut random) = (self.air.on(BRICK), Random(1));
        d.block(area, brick);
        for row in steps(y + 2.0, y + height, 2.0) {
            for left in steps(x, x + width - 30.0, 36.0) {
                let mark = [left + random.between(0.0, 30.0), row, 3.0, 1.0];
                d.block(mark, brick.mix(brick.shade(), 0.5));
            }
        }
    }

    fn window(&self, d: &mut Drawing, x: f32, y: f32) {
        d.block([x, y, 11.0, 14.0], self.air.on(CREAM));
        for (left, top) in [(1.0, 1.0), (6.0, 1.0), (1.0, 7.0), (6.0, 7.0)] {
            let pane = Shape::rect(x + left, y + top, 4.0, 5.0);
            d.fill(pane, if top > 1.0 { self.glass } else { self.glass.shade() });
        }
    }
}
