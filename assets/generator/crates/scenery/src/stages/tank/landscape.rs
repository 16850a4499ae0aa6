//! The sandbox, from the sky forwards.

use easel::palette::{BLUE, CORAL, CREAM, GOLD, PINK, SKY, TEAL, VIOLET};
use easel::{Color, Drawing, Shape, Vec2, at, turned};

use crate::kit::{Brush, Haze, Random, steps};

pub const AIR: Color = Color(0xD98C74);
const SAND: Color = Color(0xD09A5E);

pub fn sky(d: &mut Drawing) {
    let sun = Color(0xFFE6A8);
    d.sky(390.0, 760.0, &[0x4C5E9E, 0xA878A0, 0xF0A878, 0xF8CE8A].map(Color));
    d.glow([1420.0, 610.0, 200.0], sun, 0.15);
    d.disc([1420.0, 610.0, 84.0], sun);
}

pub fn clouds(d: &mut Drawing) {
    for (x, y, width) in
        [(10.0, 130.0, 340.0), (520.0, 200.0, 260.0), (960.0, 120.0, 400.0), (1640.0, 170.0, 380.0)]
    {
        d.cloud(x, y + 8.0, width, Color(0xF2B8A0));
        d.cloud(x, y, width, Color(0xC494AE));
    }
}

/// The garden fence, and heaps of sand with a spade left in one.
pub fn dunes(d: &mut Drawing) {
    for x in steps(0.0, 1485.0, 55.0) {
        d.fill(format!("M{x} 500V284l23-24 23 24V500Z"), Color(0xDDA088));
    }
    d.stripe(310.0, 16.0, Color(0xDDA088));
    let plastic = Haze(AIR, 0.6).on(BLUE);
    d.placed(at(1230.0, 330.0) * turned(14.0), |d| {
        d.stroke("M0 0V-130M0-130l-26-44h52Z", 15.0, plastic);
        d.fill(Shape::rounded(-46.0, -40.0, 92.0, 130.0, 14.0), plastic);
    });
    let heaps = "M0 741V380Q130 290 280 370Q470 280 660 380Q800 320 960 380Q1200 290 1485 390V741Z";
    d.fill(heaps, Color(0xEBB282));
    d.put(18.0, 12.0, 1.0, |d| d.fill(heaps, Color(0xCE8A74)));
}

pub fn blocks(d: &mut Drawing) {
    const SIDE: f32 = 68.0;
    let (air, mut random) = (Haze(AIR, 0.62), Random(6));
    for (x, count) in
        [(170.0, 3), (244.0, 2), (640.0, 2), (714.0, 4), (788.0, 1), (1130.0, 3), (1204.0, 2), (1490.0, 3)]
    {
        for level in 1..=count {
            let color = air.on(random.pick(&[CORAL, TEAL, BLUE, VIOLET]));
            d.put(x + random.between(-6.0, 6.0), 530.0 - SIDE * level as f32, 1.0, |d| {
                d.fill(Shape::rounded(-34.0, -34.0, SIDE, SIDE, 6.0), color);
                let emblem = Shape::star(Vec2::ZERO, random.pick(&[2, 5, 12]), 21.0, 14.0);
                d.stroke(Shape::rect(-27.0, -27.0, 54.0, 54.0), 2.0, air.on(CREAM));
                d.fill(emblem, air.on(CREAM));
            });
        }
    }
}

pub fn castles(d: &mut Drawing) {
    let sand = Color(0xC08262);
    d.pen = Haze(AIR, 0.9).pen(3.0);
    for (x, flag) in [(130.0, TEAL), (560.0, CORAL), (950.0, BLUE), (1350.0, CORAL)] {
        d.put(x, 510.0, 1.0, |d| {
            d.line("M0-190V-250");
            d.fill("M2-250L50-234L2-218Z", Haze(AIR, 0.35).on(flag));
            d.cel("M-46 0L-38-150H-48V-194h20v16h18v-16h20v16h18v-16h20V-150H38L46 0Z", sand);
            let wall = "M-140 10L-130-110h18v14h16v-14h18V-66h24v-14h22v14h24v-14h22v14\
                        L50-76L74-48L96-56L140 10Z";
            d.cel(wall, sand);
            d.fill("M-22 0V-24a20 20 0 0 1 40 0V0ZM-9-110V-132a9 9 0 0 1 18 0V-110Z", sand.shade().shade());
        });
    }
    d.fill("M0 726V510Q400 470 800 494T1597 500V726Z", sand.mix(sand.shade(), 0.35));
}

pub fn ground(d: &mut Drawing) {
    let near = Haze(AIR, 0.2);
    d.pen = Haze(AIR, 0.5).pen(4.0);
    d.placed(at(270.0, 680.0) * turned(-14.0), |d| {
        d.cel_with("M-76 30L-56-110H56L76 30Z", near.on(TEAL), |d| {
            d.stripe(-70.0, 20.0, near.on(CREAM));
        });
    });
    d.cel_with(Shape::circle(1640.0, 620.0, 80.0), near.on(CREAM), |d| {
        d.fill("M1610 530Q1550 620 1600 710H1540V530Z", near.on(CORAL));
        d.fill("M1620 530Q1720 590 1690 710H1640Q1650 600 1620 530Z", near.on(SKY));
    });
    let hill = "M-20 1100V716Q400 620 960 620T1940 716V1100Z";
    d.fill(hill, SAND.mix(GOLD.light(), 0.5));
    d.put(0.0, 14.0, 1.0, |d| d.fill(hill, SAND));
    d.line(hill);
    d.fill(Shape::ellipse(940.0, 850.0, 700.0, 140.0), SAND.mix(GOLD.light(), 0.22));
    let mut random = Random(12);
    for x in steps(40.0, 1900.0, 70.0) {
        let (y, dent) = (random.between(720.0, 1050.0), SAND.mix(SAND.shade(), 0.5));
        if random.chance(0.5) {
            d.stroke(format!("M{x} {y}q24-12 48 0t48 0"), 4.0, dent);
        } else {
            d.fill(Shape::circle(x, y, 4.0) + Shape::circle(x + 14.0, y + 8.0, 3.0), dent);
        }
    }
    d.cel(Shape::star(Vec2::new(1500.0, 800.0), 5, 30.0, 14.0), near.on(CORAL));
    d.cel("M330 800L300 770Q330 730 366 768L340 800Z", near.on(PINK));
}
