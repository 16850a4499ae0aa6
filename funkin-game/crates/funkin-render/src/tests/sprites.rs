use funkin_core::draw::{Blend, ColorMatrix, ImageId};
use funkin_core::geometry::Vec2;
use glam::{Vec4, vec4};

use super::*;

fn painted_with(mut quad: Quad, change: impl FnOnce(&mut Paint)) -> Quad {
    change(&mut quad.paint);
    quad
}

#[test]
fn each_blend_mode_follows_its_formula() {
    let cases = [
        (Blend::Normal, [150, 125, 125]),
        (Blend::Add, [200, 200, 225]),
        (Blend::Multiply, [89, 104, 120]),
        (Blend::Screen, [161, 171, 205]),
        (Blend::Subtract, [0, 100, 175]),
        (Blend::Lighten, [100, 150, 200]),
        (Blend::Darken, [100, 50, 25]),
    ];
    let mut bench = Bench::new();
    // Premultiplied, this is (100, 50, 25, 128).
    let source = bench.painted(uvec2(3, 1), |x, _| if x == 1 { CLEAR } else { [199, 100, 50, 128] });
    bench.list.push(solid([0.0, 0.0, 10.0, 10.0], 0xFF64_96C8));
    for (y, (blend, _)) in cases.into_iter().enumerate() {
        bench
            .list
            .push(painted_with(placed(source.whole(), [0.0, y as f32], 1.0), |paint| paint.blend = blend));
    }
    let shot = bench.shot();
    for (y, (_, expected)) in (0..).zip(cases) {
        shot.assert(0, y, expected);
        shot.assert(1, y, [100, 150, 200]);
    }
}

#[test]
fn a_tint_multiplies_in_gamma_space_in_either_shader() {
    let mut bench = Bench::new();
    bench.list.push(solid([0.0, 0.0, 1.0, 1.0], 0x80FF_8000));
    bench.shot().assert(0, 0, [128, 64, 0]);
    bench.list.push(painted_with(solid([5.0, 0.0, 1.0, 1.0], !0), |paint| paint.color.offset.x = 0.1));
    bench.shot().assert(0, 0, [128, 64, 0]);
    assert_eq!(bench.renderer.stats().draw_calls, 1);
}

#[test]
fn a_matrix_works_on_straight_colours_and_clamps() {
    let mut bench = Bench::new();
    let source = bench.painted(uvec2(3, 1), |x, _| [[255, 0, 0, 51], CLEAR, [0, 100, 0, 255]][x as usize]);
    let matrices = [
        ColorMatrix::palette([Color::rgb(0x00FF64), Color::rgb(0xFF00FF), Color::BLACK]),
        ColorMatrix::scale_offset(vec4(2.0, 2.0, 2.0, 1.0), Vec4::ZERO),
        ColorMatrix::scale_offset(Vec4::ONE, vec4(0.0, 0.0, 1.0, 0.2)),
    ];
    for (y, matrix) in matrices.into_iter().enumerate() {
        bench
            .list
            .push(painted_with(placed(source.whole(), [0.0, y as f32], 1.0), |paint| paint.color = matrix));
    }
    let shot = bench.shot();
    let expected = [[[0, 51, 20], [100, 0, 100]], [[51, 0, 0], [0, 200, 0]], [[102, 0, 102], [0, 100, 255]]];
    for (y, [faint, opaque]) in (0..).zip(expected) {
        shot.assert(0, y, faint);
        shot.assert(1, y, [0; 3]);
        shot.assert(2, y, opaque);
    }
}

#[test]
fn sampling_is_linear_or_nearest() {
    let mut bench = Bench::new();
    let ramp = bench.painted(uvec2(2, 1), |x, _| [[40, 40, 40, 255], [200, 200, 200, 255]][x as usize]);
    bench.list.push(placed(ramp.whole(), [0.0, 0.0], 4.0));
    bench.list.push(painted_with(placed(ramp.whole(), [0.0, 4.0], 4.0), |paint| paint.smooth = false));
    let shot = bench.shot();
    shot.assert_greys(0, 0, &[40, 40, 60, 100, 140, 180, 200, 200, 0]);
    shot.assert_greys(0, 4, &[40, 40, 40, 40, 200, 200, 200, 200, 0]);
}

#[test]
fn a_part_stays_where_it_lies_in_its_region() {
    let mut bench = Bench::new();
    let region = bench.painted(uvec2(20, 20), pattern).region(uvec2(5, 6), uvec2(10, 10));
    let mut quad = placed(region, [0.0, 0.0], 1.0);
    quad.part = Rect::new(vec2(2.0, 3.0), vec2(4.0, 50.0));
    bench.list.push(quad);
    let shows = |x, y| (2..6).contains(&x) && (3..10).contains(&y);
    bench.shot().assert_area(uvec2(12, 12), |x, y| if shows(x, y) { pattern(x + 5, y + 6) } else { CLEAR });
}

#[test]
fn quads_turn_clockwise_and_flip() {
    let mut bench = Bench::new();
    let region = bench.painted(uvec2(8, 4), pattern).whole();
    let turned = Affine2::from_angle_translation(90_f32.to_radians(), vec2(4.0, 0.0));
    let flipped = Affine2::from_scale_angle_translation(vec2(-1.0, 1.0), 0.0, vec2(8.0, 0.0));
    bench.list.push(Quad::new(region, turned, Paint::default()));
    bench.shot().assert_area(uvec2(4, 8), |x, y| pattern(y, 3 - x));
    bench.list.push(Quad::new(region, flipped, Paint::default()));
    bench.shot().assert_area(uvec2(8, 4), |x, y| pattern(7 - x, y));
}

#[test]
fn pieces_end_to_end_have_hard_edges_and_no_neighbour_shows() {
    let mut bench = Bench::new();
    let stripes =
        |x, y| if (4..8).contains(&x) && (4..8).contains(&y) { [x as u8, 255, 0, 255] } else { BLUE };
    let sheet = bench.painted(uvec2(12, 12), stripes);
    bench.renderer.preload([sheet.region(UVec2::ZERO, uvec2(4, 12))]);
    bench.list.push(solid([0.0, 0.0, 100.0, 200.0], 0xFF00_00FF));
    for piece in 0..5_u8 {
        bench.list.push(placed(sheet.region(uvec2(4, 4), uvec2(4, 4)), [0.0, f32::from(piece) * 29.0], 7.25));
    }
    let shot = bench.shot();
    for (x, y) in (0..145).flat_map(|y| [(0, y), (28, y)]) {
        assert_eq!(shot.at(x, y)[1..], [255, 0, 255], "at ({x}, {y})");
    }
    shot.assert(29, 0, [0, 0, 255]);
}

#[test]
fn a_batch_breaks_only_on_its_page_sampler_or_blend() {
    let mut bench = Bench::new();
    let regions = [RED, GREEN].map(|color| bench.painted(uvec2(4, 4), |_, _| color).whole());
    for index in 0..2000 {
        bench.list.push(placed(regions[index % 2], [index as f32 / 2.0, 0.0], 1.0));
    }
    bench.shot();
    assert_eq!(bench.renderer.stats().draw_calls, 1);
    bench.list.push(painted_with(placed(regions[0], [0.0; 2], 1.0), |paint| paint.smooth = false));
    bench.list.push(painted_with(placed(regions[0], [0.0; 2], 1.0), |paint| paint.blend = Blend::Add));
    bench.shot();
    assert_eq!(bench.renderer.stats().draw_calls, 3);
}

#[test]
fn nonsense_is_survived() {
    let mut bench = Bench::new();
    let image = bench.file(uvec2(4, 4), pattern);
    let regions = [
        image.whole(),
        image.region(UVec2::ONE, UVec2::ZERO),
        Region { corner: UVec2::MAX, size: UVec2::MAX, ..image.whole() },
        Region { size: UVec2::MAX, ..image.whole() },
        Region { image: ImageId(99), ..image.whole() },
        bench.images.add_painted(uvec2(4, 4), || vec![255; 20]).whole(),
    ];
    for (region, scale) in regions.into_iter().flat_map(|r| [0.0, 1e-30, 1.0, 1e30, f32::MAX].map(|s| (r, s)))
    {
        let mut quad = placed(region, [-1.0, -1.0], scale);
        bench.list.layer(Default::default(), |list| list.push(quad));
        quad.part.max = Vec2::NAN;
        bench.list.layer(Default::default(), |list| list.push(quad));
    }
    bench.list.push(solid([0.0, 0.0, 1.0, 1.0], !0));
    bench.shot().assert_greys(0, 0, &[255]);
}

#[test]
fn a_target_with_blue_first_shows_the_same_colours() {
    let mut bench = Bench::on(&GPU.clone().drawing_on(wgpu::TextureFormat::Bgra8Unorm), Limits::default());
    let image = bench.painted(UVec2::splat(8), |_, _| [200, 100, 0, 255]);
    bench.list.push(placed(image.whole(), [0.0, 0.0], 1.0));
    let mut brightened = placed(image.whole(), [8.0, 0.0], 1.0);
    brightened.paint.color.offset.z = 0.2;
    bench.list.push(brightened);
    // This mode draws the whole frame through a layer.
    let mut difference = solid([0.0, 4.0, 8.0, 4.0], 0xFFFF_0000);
    difference.paint.blend = Blend::Difference;
    bench.list.push(difference);
    let picture = bench.shot();
    picture.assert(2, 2, [200, 100, 0]);
    picture.assert(10, 2, [200, 100, 51]);
    picture.assert(2, 6, [55, 100, 0]);
}
