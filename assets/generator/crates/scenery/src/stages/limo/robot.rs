//! The backing dancers: clockwork toy robots, which come apart into springs and confetti.

use easel::palette::{CORAL, CREAM, GOLD, SKY, SLATE, STEEL};
use easel::{Color, Drawing, Picture, Shape, Sheet, at, scaled, turned, vec2};

use crate::kit::{Brush, Haze, Size, confetti, held, picture, spring, steps};

const AIR: Haze = Haze(Color(0x7A3C86), 0.28);
const SPIN_POSES: usize = 8;

/// Fifteen frames to the left and fifteen to the right.
pub fn dance() -> Vec<Picture> {
    let poses = [(-1.0, 1.0), (-1.0, 0.4), (-0.4, 0.0), (1.0, 1.0), (1.0, 0.4), (0.4, 0.0)];
    let poses =
        poses.map(|(sway, dip)| picture((517, 410), |d| d.put(275.0, 404.0, 1.0, |d| robot(d, sway, dip))));
    held(&poses, [4, 5, 6, 4, 5, 6]).cloned().collect()
}

pub fn parts() -> Sheet {
    let mut sheet = Sheet::default();
    let swept = picture((434, 380), |d| {
        d.placed(at(90.0, 300.0) * turned(50.0) * scaled(0.85, 0.85), |d| robot(d, 1.0, 0.0));
    });
    sheet.add("Henchmen on rail PINK", [swept]);
    let sprung = picture((265, 304), |d| d.put(132.0, 110.0, 1.0, |d| loose_head(d, 130.0)));
    sheet.add("henchmen death2 PINK", [sprung]);
    spin(&mut sheet, "arm", [(141, 141), (134, 131)], |d| {
        d.put(0.0, -4.0, 1.0, |d| spring(d, 52.0));
        d.put(0.0, -24.0, 1.0, claw);
    });
    spin(&mut sheet, "head", [(239, 219), (237, 237)], |d| {
        d.put(0.0, 0.0, 0.85, |d| loose_head(d, 60.0));
    });
    spin(&mut sheet, "leg", [(166, 167), (149, 154)], |d| {
        d.put(0.0, -56.0, 1.0, |d| spring(d, 70.0));
        d.put(0.0, 44.0, 1.0, boot);
    });
    sheet
}

pub fn pop() -> Vec<Picture> {
    let ages = [0.05, 0.2, 0.4, 0.6, 0.8, 1.0];
    let poses =
        ages.map(|age| picture((383, 380), |d| d.put(191.0, 180.0, 1.0, |d| confetti(d, 195.0, age))));
    held(&poses, [1, 2, 2, 2, 2, 2]).cloned().collect()
}

/// Adds a part's two tumbles. The second is the first backwards, so they share their pictures.
fn spin(sheet: &mut Sheet, part: &str, [first, second]: [Size; 2], content: fn(&mut Drawing)) {
    let centre = at(first.0 as f32 / 2.0, first.1 as f32 / 2.0);
    let poses: Vec<_> = steps(0.0, 360.0, 360.0 / SPIN_POSES as f32)
        .map(|degrees| {
            picture(first, |d| {
                d.pen = AIR.pen(4.0);
                d.placed(centre * turned(degrees), content);
            })
        })
        .collect();
    let frames = || poses.iter().flat_map(|pose| [pose; 2]);
    for (number, frame) in frames().rev().enumerate() {
        sheet.add_boxed(&format!("hench {part} spin 2 PINK{number:04}"), frame, (0, 0), second);
    }
    sheet.add(&format!("hench {part} spin PINK"), frames());
}

/// Stands on the origin. `sway` runs from -1 to 1 and `dip` from 0 to 1.
fn robot(d: &mut Drawing, sway: f32, dip: f32) {
    d.pen = AIR.pen(4.0);
    let hips = vec2(-22.0 * sway, 22.0 * dip - 112.0).round();
    let joint = AIR.on(SLATE);
    for side in [-1.0, 1.0] {
        let knee = vec2(side * (44.0 + 30.0 * dip), -66.0);
        let leg = Shape::curve(hips + vec2(side * 28.0, -8.0), knee, vec2(side * 48.0, -22.0));
        d.tube(leg, 16.0, joint);
        d.put(side * 48.0, 0.0, 1.0, boot);
    }
    d.put(hips.x, hips.y, 1.0, |d| {
        for side in [-1.0, 1.0] {
            let hand = vec2(side * 132.0, -96.0 - 74.0 * side * sway);
            let arm = Shape::curve(vec2(side * 56.0, -96.0), vec2(side * 128.0, -96.0), hand);
            d.tube(arm, 14.0, joint);
            let flip = scaled(1.0, (side * sway).signum());
            d.placed(at(hand.x, hand.y) * flip, claw);
        }
        d.tube("M0-110V-150", 24.0, joint);
        d.slab([-62.0, -122.0, 124.0, 122.0], 20.0, AIR.on(STEEL));
        d.inked(Shape::circle(0.0, -76.0, 27.0), AIR.on(CREAM));
        d.line(format!("M0-70l{} -20", 16.0 * sway));
        for (x, color) in [(-28.0, CORAL), (0.0, GOLD), (28.0, SKY)] {
            d.disc([x, -28.0, 8.0], AIR.on(color));
        }
        d.placed(at(12.0 * sway, -184.0) * turned(10.0 * sway), |d| {
            head(d);
            d.stroke("M-34-4q12-18 24 0M10-4q12-18 24 0M-12 12q12 10 24 0", 6.0, AIR.on(SKY));
        });
    });
}

fn head(d: &mut Drawing) {
    d.line("M0-46V-76");
    d.inked(Shape::circle(0.0, -84.0, 11.0), AIR.on(CORAL));
    d.inked(Shape::rounded(-78.0, -18.0, 156.0, 36.0, 10.0), AIR.on(GOLD));
    d.slab([-62.0, -46.0, 124.0, 92.0], 24.0, AIR.on(STEEL));
    d.fill(Shape::rounded(-48.0, -30.0, 94.0, 58.0, 16.0), d.pen.ink);
}

fn loose_head(d: &mut Drawing, neck: f32) {
    d.put(0.0, 44.0, 1.0, |d| spring(d, neck));
    head(d);
    d.stroke("M-32-14l18 10-18 10M32-14l-18 10 18 10", 6.0, AIR.on(GOLD));
}

fn claw(d: &mut Drawing) {
    d.tube("M-13-26a19 19 0 1 0 26 0", 10.0, AIR.on(CORAL));
}

fn boot(d: &mut Drawing) {
    d.cel("M-36 0a36 32 0 0 1 72 0Z", AIR.on(CORAL));
}
