//! What is left when a toy goes pop. All of it is centred on the origin, and `age` runs from 0 to 1.

use std::ops::Add;

use easel::palette::{CORAL, GOLD, LIME, PINK, SKY, STEEL};
use easel::{Color, Drawing, Shape, Vec2, at, turned};

use super::{Brush, Random, steps};

/// A cloud that swells, opens into a ring and thins away. It stays within `radius`.
pub fn puff(d: &mut Drawing, radius: f32, age: f32, colors: &[Color]) {
    let mut random = Random(3);
    let reach = radius * (0.3 + 0.55 * age.sqrt());
    for (degrees, &color) in steps(0.0, 360.0, 40.0).zip(colors.iter().cycle()) {
        let centre = Vec2::from_angle(degrees.to_radians()) * reach;
        let size = radius * random.between(26.0, 36.0) / 100.0 * (1.0 - 0.85 * age);
        let lobes = steps(degrees, degrees + 360.0, 90.0)
            .map(|degrees| centre + Vec2::from_angle(degrees.to_radians()) * 0.45 * size)
            .zip([0.55, 0.7, 0.8, 0.6])
            .map(|(lobe, share)| Shape::circle(lobe.x, lobe.y, share * size));
        d.cel(lobes.fold(Shape::default(), Shape::add), color);
    }
    if age < 0.3 {
        d.cel(Shape::star(Vec2::ZERO, 8, radius * 0.55, radius * 0.3), GOLD);
    }
}

/// Scraps of paper that fly out to `radius` and sink.
pub fn confetti(d: &mut Drawing, radius: f32, age: f32) {
    let mut random = Random(8);
    let colors = [GOLD, CORAL, SKY, LIME, PINK].into_iter().cycle();
    for (degrees, color) in steps(0.0, 360.0, 18.0).zip(colors) {
        let reach = random.between(0.4 * radius, 0.85 * radius) * (0.3 + 0.7 * age.sqrt());
        let spot = Vec2::from_angle(degrees.to_radians()) * reach;
        let size = radius * 0.11 * (1.0 - 0.6 * age);
        let fall = at(spot.x, spot.y + 0.1 * radius * age * age);
        d.placed(fall * turned(7.0 * degrees + 200.0 * age), |d| {
            d.block([-size / 2.0, -size / 4.0, size, size / 2.0], color);
        });
    }
}

/// A coil that hangs down from the origin.
pub fn spring(d: &mut Drawing, length: f32) {
    let turn = length / 3.0;
    let coil = format!("q34 {0} 0 {1}q-34 {0} 0 {1}", turn / 4.0, turn / 2.0);
    d.tube(format!("M0 0{}", coil.repeat(3)), 5.0, STEEL);
}
