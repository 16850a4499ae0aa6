//! The raised road and its lamps.

use easel::palette::{CORAL, CREAM, STEEL, TEAL};
use easel::{Color, Drawing, Shape};

use super::{LAMPLIGHT, MIST};
use crate::kit::{Brush, Haze, steps};

const AIR: Haze = Haze(MIST, 0.5);
const CONCRETE: Color = Color(0x565284);

pub fn deck(d: &mut Drawing) {
    d.pen = AIR.pen(4.0);
    for x in [260.0, 860.0, 1460.0] {
        d.put(x, 380.0, 1.0, |d| d.cel("M-110 0H110L56 70V280H-56V70Z", CONCRETE.shade()));
    }
    d.stroke("M1640 320h70M1640 346h84M1630 372h60", 5.0, d.pen.ink);
    d.cel_with("M-10 290H1660L1676 330L1650 350L1664 392H-10Z", CONCRETE, |d| {
        d.stripe(290.0, 12.0, CONCRETE.mix(LAMPLIGHT, 0.3));
        d.stripe(356.0, 40.0, CONCRETE.shade());
        for x in steps(110.0, 1600.0, 300.0) {
            d.block([x, 302.0, 4.0, 54.0], CONCRETE.shade());
        }
    });
    for x in steps(20.0, 1500.0, 60.0) {
        d.block([x, 256.0, 6.0, 32.0], CONCRETE);
    }
    d.stroke("M0 256H1480", 8.0, CONCRETE);
    d.tube("M1550 286V230M1630 286V230", 6.0, AIR.on(STEEL));
    d.cel_with(Shape::rect(1530.0, 220.0, 120.0, 30.0), AIR.on(CREAM), |d| {
        d.stroke("M1540 256l30-40M1580 256l30-40M1620 256l30-40", 16.0, AIR.on(CORAL));
    });
    d.tube("M1290 286V180M1400 286V180", 6.0, AIR.on(STEEL));
    d.slab([1260.0, 120.0, 170.0, 84.0], 10.0, AIR.on(TEAL));
    d.stroke("M1290 148h60M1290 174h40M1396 184V140m-16 16l16-16 16 16", 8.0, AIR.on(CREAM));
}

pub fn lamps(d: &mut Drawing) {
    for x in posts() {
        d.put(x, 60.0, 1.0, |d| {
            d.stroke("M-44 137V14q0-26 26-26H0", 7.0, CONCRETE);
            d.disc([0.0, 0.0, 11.0], LAMPLIGHT);
            d.fill("M-22 0a22 18 0 0 1 44 0Z", CONCRETE);
        });
    }
}

pub fn lamplight(d: &mut Drawing) {
    for x in posts() {
        d.glow([x, 62.0, 58.0], LAMPLIGHT, 0.2);
    }
}

fn posts() -> impl Iterator<Item = f32> {
    steps(70.0, 1040.0, 236.0)
}
