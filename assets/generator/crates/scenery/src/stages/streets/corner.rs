//! The wall and the pavement that the singers stand on.

use easel::palette::{CORAL, CREAM, GOLD, INK, NIGHT, PINK, SKY, SLATE, STEEL, TEAL, VIOLET};
use easel::{Color, Drawing, Lettering, Shape, at, turned, vec2};

use super::{LAMPLIGHT, MIST};
use crate::kit::{Brush, Haze, Random, steps};

const FLOOR: f32 = 700.0;
const KERB: f32 = 940.0;
const WALL_TOP: f32 = 340.0;
const WALL_END: f32 = 1740.0;
const BRICK: Color = Color(0x5A3860);
const PAINT: Haze = Haze(BRICK, 0.5);
const NIGHTFALL: Haze = Haze(NIGHT, 0.45);

pub fn draw(d: &mut Drawing) {
    d.pen = Haze::CLEAR.pen(5.0);
    pavement(d);
    wall(d);
    d.put(1040.0, 520.0, 1.0, mural);
    d.put(1640.0, 420.0, 1.0, bulkhead);
    d.put(430.0, 420.0, 1.0, bulkhead);
    d.put(560.0, 760.0, 1.0, bin);
    d.put(2400.0, 790.0, 1.0, hydrant);
}

fn pavement(d: &mut Drawing) {
    let (stone, road) = (Color(0x4A4676), Color(0x2C284E));
    d.below(FLOOR, stone);
    d.stripe(FLOOR - 4.0, 6.0, INK);
    d.stripe(FLOOR + 2.0, 12.0, stone.mix(STEEL, 0.25));
    for y in [768.0, 846.0] {
        d.stripe(y, 4.0, stone.shade());
    }
    for x in steps(60.0, 2641.0, 240.0) {
        d.stroke(format!("M{x} 716L{} {KERB}", x + (x - 1500.0) * 0.16), 4.0, stone.shade());
    }
    d.stripe(KERB, 14.0, stone.mix(STEEL, 0.3));
    d.stripe(KERB + 14.0, 30.0, stone.shade());
    d.below(KERB + 44.0, road);
    d.stripe(KERB + 44.0, 5.0, INK);
    d.stripe(KERB + 76.0, 10.0, GOLD.mix(road, 0.6));
    d.block([1330.0, KERB + 20.0, 150.0, 24.0], INK);
    for (x, y) in [(1700.0, 860.0), (640.0, 880.0), (2140.0, 1070.0), (1120.0, 1080.0)] {
        d.pill([x - 130.0, y - 14.0, 240.0, 28.0], MIST.mix(SKY, 0.18));
        d.pill([x - 50.0, y + 4.0, 220.0, 26.0], MIST.mix(SKY, 0.18));
        d.pill([x - 60.0, y - 4.0, 90.0, 5.0], MIST.mix(LAMPLIGHT, 0.6));
        d.pill([x - 10.0, y + 12.0, 60.0, 5.0], MIST.mix(LAMPLIGHT, 0.6));
    }
    d.wash(Shape::rect(0.0, FLOOR, WALL_END + 20.0, 50.0), INK, 0.3);
}

fn wall(d: &mut Drawing) {
    let (mortar, mut random) = (BRICK.mix(BRICK.shade(), 0.7), Random(3));
    let face = Shape::rect(-20.0, WALL_TOP, WALL_END + 20.0, FLOOR + 20.0 - WALL_TOP);
    d.cel_with(face, mortar, |d| {
        for (y, start) in steps(WALL_TOP, FLOOR, 38.0).zip([0.0, -48.0].into_iter().cycle()) {
            for x in steps(start, WALL_END, 96.0) {
                let tone = random.pick(&[BRICK, BRICK, BRICK, BRICK.mix(CORAL, 0.08), mortar]);
                d.block([x, y, 92.0, 34.0], tone);
            }
        }
    });
    d.slab([-20.0, WALL_TOP - 24.0, WALL_END + 36.0, 30.0], 6.0, NIGHTFALL.on(STEEL.shade()));
}

fn mural(d: &mut Drawing) {
    let ribbon = "M-500 70Q-380-70-240 20T40 10T300 20T520-30";
    for (drop, color) in [(0.0, CORAL), (26.0, GOLD), (52.0, TEAL)] {
        d.put(0.0, drop, 1.0, |d| d.stroke(ribbon, 27.0, PAINT.on(color)));
    }
    for (x, y) in [(-430.0, -100.0), (330.0, -90.0), (440.0, 110.0)] {
        d.fill(Shape::star(vec2(x, y), 4, 34.0, 12.0), PAINT.on(CREAM));
    }
    d.placed(at(-90.0, -10.0) * turned(-5.0), |d| {
        let colors = [SKY, PINK, VIOLET].map(|color| PAINT.on(color));
        d.with_pen(PAINT.pen(7.0), |d| Lettering::new("ENCORE", 110.0, &colors).draw(d));
    });
}

fn bulkhead(d: &mut Drawing) {
    d.wash("M-26 0H26L96 296H-96Z", LAMPLIGHT, 0.12);
    d.wash(Shape::ellipse(0.0, 350.0, 170.0, 44.0), LAMPLIGHT, 0.12);
    d.disc([0.0, 0.0, 17.0], LAMPLIGHT);
    d.cel("M-34 0a34 30 0 0 1 68 0Z", SLATE);
}

fn bin(d: &mut Drawing) {
    let tin = NIGHTFALL.on(STEEL);
    d.cel("M-62-160H62L52 0H-52Z", tin);
    d.stroke("M-28-130V-26M0-130V-26M28-130V-26", 7.0, tin.shade());
    d.tube("M-18-176v-16h36v16", 4.0, tin);
    d.slab([-72.0, -178.0, 144.0, 22.0], 10.0, tin);
}

fn hydrant(d: &mut Drawing) {
    let red = NIGHTFALL.on(CORAL);
    d.slab([-52.0, -92.0, 104.0, 30.0], 8.0, red);
    d.cel("M-32 0V-116a32 34 0 0 1 64 0V0Z", red);
    for y in [-122.0, -12.0] {
        d.slab([-42.0, y, 84.0, 12.0], 5.0, red);
    }
    d.inked(Shape::circle(0.0, -74.0, 13.0), NIGHTFALL.on(GOLD));
}
