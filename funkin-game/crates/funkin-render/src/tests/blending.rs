//! The blend modes that read what lies behind.

use funkin_core::draw::{Blend, Layer};

use super::*;

/// Behind: 0.2, 0.6 and 1. In front: 0.8, 0.4 and 0.2.
const BACK: u32 = 0xFF33_99FF;
const FRONT: u32 = 0xFFCC_6633;

const EXPECTED: [(Blend, [f32; 3]); 8] = [
    (Blend::Overlay, [2.0 * 0.2 * 0.8, 1.0 - 2.0 * 0.4 * 0.6, 1.0]),
    (Blend::HardLight, [1.0 - 2.0 * 0.8 * 0.2, 2.0 * 0.6 * 0.4, 2.0 * 0.2]),
    (Blend::SoftLight, [0.2 + 0.6 * (0.448 - 0.2), 0.6 - 0.2 * 0.6 * 0.4, 1.0]),
    (Blend::Difference, [0.6, 0.2, 0.8]),
    (Blend::Exclusion, [1.0 - 0.32, 1.0 - 0.48, 1.2 - 0.4]),
    (Blend::Invert, [0.8, 0.4, 0.0]),
    (Blend::ColorDodge, [1.0, 1.0, 1.0]),
    (Blend::ColorBurn, [0.0, 0.0, 1.0]),
];

fn bytes(channels: [f32; 3]) -> [u8; 3] {
    channels.map(|channel| (channel * 255.0).round() as u8)
}

#[test]
fn each_mode_follows_its_formula_on_a_quad_and_on_a_layer() {
    let mut bench = Bench::new();
    bench.list.push(solid([0.0, 0.0, 100.0, 100.0], BACK));
    for (index, (blend, _)) in EXPECTED.into_iter().enumerate() {
        let x = index as f32 * 10.0;
        let mut quad = solid([x, 0.0, 5.0, 5.0], FRONT);
        quad.paint.blend = blend;
        bench.list.push(quad);
        let mut paint = Paint::default().faded(0.5);
        paint.blend = blend;
        bench.list.layer(Layer::new(paint), |list| list.push(solid([x, 10.0, 5.0, 5.0], FRONT)));
    }
    let picture = bench.shot();
    for (x, (_, [r, g, b])) in (0..).step_by(10).zip(EXPECTED) {
        picture.assert(x + 4, 4, bytes([r, g, b]));
        picture.assert(x, 10, bytes([(r + 0.2) / 2.0, (g + 0.6) / 2.0, (b + 1.0) / 2.0]));
        picture.assert(x + 5, 4, bytes([0.2, 0.6, 1.0]));
    }
}

#[test]
fn where_nothing_was_drawn_the_backdrop_is_black_and_in_a_layer_it_is_empty() {
    let mut bench = Bench::new();
    let overlay = |x| {
        let mut quad = solid([x, 0.0, 5.0, 5.0], FRONT);
        quad.paint.blend = Blend::Overlay;
        quad
    };
    bench.list.push(overlay(0.0));
    bench.list.layer(Layer::default(), |list| list.push(overlay(10.0)));
    let picture = bench.shot();
    picture.assert(0, 0, [0; 3]);
    picture.assert(10, 0, bytes([0.8, 0.4, 0.2]));
}
