//! The building, drawn around x = 0.

use easel::palette::{BERRY, CORAL, CREAM, GOLD, PINK, SKY, STEEL, TEAL, VIOLET, WOOD};
use easel::{Color, Drawing, Shape};

use crate::kit::{Brush, Haze, Random, steps};

const BAY: f32 = 400.0;
const REACH: f32 = 2400.0;
const FLOOR: f32 = 1370.0;
const WALL: Color = Color(0x6A5AA8);
const FIR: Color = Color(0x2E9A78);

/// The arcade under one kind of light.
#[derive(Clone, Copy)]
pub struct Arcade {
    pub snow: Color,
    air: Haze,
    night: [Color; 2],
    lamps: Color,
    boarded: bool,
}

impl Arcade {
    pub const OPEN: Self = Self {
        snow: Color(0xAEB4E4),
        air: Haze(Color(0x4A4488), 0.45),
        night: [Color(0x1F2460), Color(0x3A4E96)],
        lamps: Color(0xE8B87C),
        boarded: false,
    };
    pub const SHUT: Self = Self {
        snow: Color(0x5E4E86),
        air: Haze(Color(0x1E1236), 0.74),
        night: [Color(0x14202E), Color(0x24604E)],
        lamps: Color(0x2E6E5C),
        boarded: true,
    };

    pub fn walls(&self, d: &mut Drawing) {
        d.pen = self.air.pen(4.0);
        let wall = self.air.on(WALL);
        d.below(0.0, wall.shade());
        d.below(940.0, wall);
        let mut random = Random(3);
        let awnings = [CORAL, TEAL, VIOLET].into_iter().cycle();
        for (x, awning) in steps(-REACH, REACH, BAY).zip(awnings) {
            d.put(x, 0.0, 1.0, |d| {
                self.skylight(d);
                self.shop(d, awning, &mut random);
                d.block([-18.0, 0.0, 36.0, FLOOR], self.air.on(WALL.mix(CREAM, 0.25)));
                d.block([10.0, 0.0, 8.0, FLOOR], wall.shade());
            });
        }
        d.below(FLOOR, self.snow.mix(wall, 0.7));
        d.below(FLOOR + 40.0, self.snow.mix(wall, 0.45));
        d.below(FLOOR + 200.0, self.snow);
    }

    /// The balcony, which hides the legs of the crowd upstairs, and its two escalators.
    pub fn gallery(&self, d: &mut Drawing) {
        d.pen = self.air.pen(4.0);
        let (stone, rail) = (self.air.on(WALL.mix(CREAM, 0.4)), self.air.on(GOLD));
        d.slab([-1480.0, 820.0, 2960.0, 110.0], 6.0, stone);
        d.slab([-1490.0, 806.0, 2980.0, 18.0], 6.0, rail);
        for x in steps(-1440.0, 1440.0, 180.0) {
            d.put(x, 836.0, 1.0, |d| self.garland(d));
        }
        d.mirrored(|d| {
            d.wash("M940 820H816L414 1266H330V1350H500L940 900Z", self.air.on(SKY), 0.45);
            d.inked(format!("M460 1330{}L940 930L500 1350Z", "v-38h34".repeat(12)), stone.shade());
            d.cel("M950 900H890L484 1330H330V1366H520L950 930Z", stone);
            d.tube("M950 816H816L414 1266H356q-30 0-30 30V1350", 10.0, self.air.on(BERRY));
        });
    }

    fn skylight(&self, d: &mut Drawing) {
        let pane = "M50 900V640a150 150 0 0 1 300 0V900Z";
        d.clipped(pane, |d| {
            d.sky(560.0, 860.0, &self.night);
            d.stars([50.0, 500.0, 300.0, 330.0], 16, self.air.on(CREAM));
        });
        d.stroke(Shape::from(pane) + "M200 490V900M50 640H350", 8.0, self.air.on(WALL));
    }

    fn shop(&self, d: &mut Drawing, awning: Color, random: &mut Random) {
        d.inked(Shape::rect(50.0, 1120.0, 300.0, 210.0), self.lamps);
        for x in steps(72.0, 320.0, 68.0) {
            let height = random.between(40.0, 100.0);
            let paper = self.air.on(random.pick(&[CORAL, TEAL, SKY, PINK]));
            d.block([x, 1328.0 - height, 54.0, height], paper);
            d.block([x + 22.0, 1328.0 - height, 10.0, height], self.air.on(CREAM));
        }
        if self.boarded {
            d.tube("M44 1200L356 1250M44 1300L356 1210", 26.0, self.air.on(WOOD));
        }
        let canvas = format!("M36 1130L60 1050H340L364 1130{}Z", "a20.5 18 0 0 1-41 0".repeat(8));
        d.cel_with(canvas, self.air.on(awning), |d| {
            for x in steps(77.0, 360.0, 82.0) {
                d.block([x, 1040.0, 41.0, 120.0], self.air.on(STEEL.light()));
            }
        });
    }

    fn garland(&self, d: &mut Drawing) {
        d.stroke("M0 0Q90 90 180 0", 20.0, self.air.on(FIR));
        for (x, y) in [(40.0, 36.0), (90.0, 50.0), (140.0, 36.0)] {
            d.disc([x, y, 7.0], self.lamps);
        }
        d.fill("M0 0L-22-14V14L22-14V14Z", self.air.on(CORAL));
    }
}
