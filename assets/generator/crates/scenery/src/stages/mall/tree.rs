//! The fir in the middle of the arcade.

use easel::palette::{CORAL, CREAM, GOLD, INK, LIME, PINK, SKY, VIOLET, WOOD};
use easel::{Color, Drawing, Shape, at, turned, vec2};

use crate::kit::{Brush, Haze, steps};

/// Each tier's lower edge and half its width, from the ground up.
const TIERS: [(f32, f32); 5] =
    [(880.0, 290.0), (720.0, 246.0), (570.0, 198.0), (430.0, 148.0), (300.0, 96.0)];

pub fn festive(d: &mut Drawing) {
    let air = Haze(Color(0x4A4488), 0.35);
    let mut baubles = [CORAL, GOLD, SKY, PINK].into_iter().cycle();
    d.pen = air.pen(4.0);
    d.put(331.0, 0.0, 1.0, |d| {
        d.slab([-44.0, 860.0, 88.0, 140.0], 8.0, air.on(WOOD));
        for (y, reach) in TIERS {
            d.put(0.0, y, 1.0, |d| {
                d.cel_with(tier(reach), air.on(Color(0x22A07A)), |d| {
                    let tinsel = format!("M-{reach} -110Q0 10 {reach} -130");
                    d.stroke(tinsel, 9.0, air.on(CREAM));
                });
                for (x, color) in steps(50.0 - reach, reach - 30.0, 96.0).zip(&mut baubles) {
                    d.inked(Shape::circle(x, -16.0, 15.0), air.on(color));
                }
            });
        }
        d.glow([0.0, 110.0, 100.0], GOLD, 0.15);
        d.cel(Shape::star(vec2(0.0, 110.0), 5, 58.0, 30.0), GOLD);
    });
}

/// The same tree gone crooked, with eyes where the baubles were.
pub fn watchful(d: &mut Drawing) {
    let needles = Color(0x1F3A48);
    d.pen = Haze::CLEAR.pen(5.0);
    d.put(308.0, 110.0, 1.0, |d| {
        d.slab([-44.0, 860.0, 88.0, 130.0], 8.0, WOOD.mix(INK, 0.7));
        for ((y, reach), lean) in TIERS.into_iter().zip([-2.0, 5.0, -6.0, 8.0, 16.0]) {
            d.placed(at(0.0, y) * turned(lean), |d| {
                d.cel_with(tier(reach), needles, |d| {
                    let tinsel = format!("M-{reach} -130Q-40 -20 0 -100Q60 -10 {reach} -120");
                    d.stroke(tinsel, 7.0, VIOLET.mix(needles, 0.5));
                });
                for x in steps(76.0 - reach, reach - 40.0, 150.0) {
                    d.put(x, -26.0, 1.0, |d| d.mirrored(eye));
                }
            });
        }
        d.line("M50 110Q110 60 130 130V170");
        d.cel(Shape::star(vec2(130.0, 200.0), 5, 42.0, 20.0), GOLD.mix(INK, 0.5));
    });
}

fn tier(reach: f32) -> Shape {
    let (top, waist, lobe) = (reach - 90.0, reach - 60.0, reach / 2.5);
    let hem = format!("q-{} 44-{lobe} 0", lobe / 2.0).repeat(5);
    format!("M-{top} -180H{top}Q{waist} -60 {reach} 0{hem}Q-{waist} -60 -{top} -180Z").into()
}

fn eye(d: &mut Drawing) {
    d.fill("M6 0L36-14Q40 14 20 14Q8 14 6 0Z", LIME.mix(GOLD, 0.3).shade());
    d.pill([19.0, -6.0, 6.0, 17.0], INK);
}
