use funkin_core::draw::{Blend, ColorMatrix, Filter, Layer, Shadow};
use funkin_core::geometry::Vec2;

use super::*;

const WHITE: u32 = 0xFFFF_FFFF;
const SQUARE: [f32; 4] = [100.0, 100.0, 40.0, 40.0];

fn filtered(filters: &[Filter]) -> Layer {
    let mut layer = Layer::default();
    layer.filters = Some(filters.into());
    layer
}

fn blur(x: f32, y: f32) -> Filter {
    Filter::Blur { reach: vec2(x, y), coarseness: Vec2::ONE }
}

fn shot_of(layer: Layer, quad: Quad) -> Picture {
    let mut bench = Bench::new();
    bench.list.layer(layer, |list| list.push(quad));
    bench.shot()
}

#[test]
fn a_layer_is_painted_and_blended_as_a_whole() {
    let mut bench = Bench::new();
    bench.list.push(solid([0.0, 0.0, 4.0, 1.0], 0xFF32_3232));
    let mut paint = Paint::default().faded(0.4);
    paint.blend = Blend::Add;
    bench.list.layer(Layer::new(paint), |list| {
        list.push(solid([0.0, 0.0, 2.0, 1.0], WHITE));
        list.push(solid([1.0, 0.0, 2.0, 1.0], WHITE));
    });
    bench.list.push(solid([4.0, 0.0, 1.0, 1.0], WHITE));
    bench.shot().assert_greys(0, 0, &[152, 152, 152, 50, 255, 0]);
}

#[test]
fn a_plain_layer_changes_no_pixel_at_any_resolution() {
    let mut bench = Bench::new();
    let quad = placed(bench.painted(uvec2(90, 90), pattern).whole(), [-20.0, 30.5], 2.0);
    let size = uvec2(320, 300);
    bench.list.push(quad);
    let direct = bench.renderer.capture(&bench.list, size).unwrap();
    bench.list.clear();
    bench.list.layer(Layer::default(), |list| list.layer(Layer::default(), |list| list.push(quad)));
    bench.renderer.capture(&bench.list, size).unwrap().assert_area(size, |x, y| direct.at(x, y));
}

#[test]
fn a_mask_multiplies_by_its_alpha_alone() {
    let mut bench = Bench::new();
    let content = |list: &mut DrawList| list.push(solid([0.0, 0.0, 10.0, 10.0], WHITE));
    bench.list.masked(Layer::default(), content, |list| {
        list.push(solid([1.0, 0.0, 1.0, 1.0], 0xFF00_0000));
        list.layer(Layer::new(Paint::default().faded(0.2)), |list| {
            list.push(solid([3.0, 0.0, 1.0, 1.0], WHITE))
        });
    });
    bench.list.masked(Layer::default(), content, |_| {});
    bench.shot().assert_greys(0, 0, &[0, 255, 0, 51, 0]);
}

#[test]
fn a_blur_is_a_tent_that_ends_at_its_reach() {
    let line = solid([100.0, 100.0, 1.0, 40.0], WHITE);
    let shot = shot_of(filtered(&[blur(3.0, 0.0)]), line);
    shot.assert_greys(96, 100, &[0, 16, 32, 48, 64, 48, 32, 16, 0]);
    shot.assert_greys(100, 99, &[0]);
    let dot = solid([100.0, 100.0, 1.0, 1.0], WHITE);
    shot_of(filtered(&[blur(1.0, 1.0)]), dot).assert_greys(98, 99, &[0, 16, 32, 16, 0]);
}

#[test]
fn filter_lengths_turn_and_scale_with_their_space() {
    let mut layer = filtered(&[blur(0.0, 1.0)]);
    layer.filter_space = Affine2::from_cols_array(&[0.0, 3.0, -3.0, 0.0, 500.0, 500.0]);
    shot_of(layer, solid([100.0, 100.0, 1.0, 40.0], WHITE)).assert_greys(96, 100, &[0, 16, 32, 48, 64]);
}

#[test]
fn a_wide_blur_keeps_its_shape_in_few_passes() {
    for coarseness in [Vec2::ONE, Vec2::splat(50.0)] {
        let mut bench = Bench::new();
        let layer = filtered(&[Filter::Blur { reach: Vec2::splat(100.0), coarseness }]);
        bench.list.layer(layer, |list| list.push(solid([400.0, -900.0, 2000.0, 2000.0], WHITE)));
        let shot = bench.shot();
        // Halfway along the reach, an eighth of a tent lies beyond.
        for (x, grey) in [(240, 0), (350, 32), (400, 128), (450, 223), (560, 255), (1279, 255)] {
            assert!(shot.at(x, 0)[0].abs_diff(grey) <= 8, "{x} is {:?}", shot.at(x, 0));
        }
        assert!(bench.renderer.stats().draw_calls <= 9);
    }
}

#[test]
fn a_blur_reaches_in_from_outside_the_screen() {
    let outside = solid([-1.0, 0.0, 1.0, 9.0], WHITE);
    shot_of(filtered(&[blur(3.0, 0.0)]), outside).assert_greys(0, 0, &[48, 32, 16, 0]);
}

#[test]
fn colour_filters_apply_in_order_and_before_the_paint() {
    let palette = |colors: [u32; 3]| Filter::Color(ColorMatrix::palette(colors.map(Color::rgb)));
    let mut layer = filtered(&[palette([0x00FF00, 0, 0]), palette([0, 0x6400C8, 0])]);
    layer.paint = Paint::tinted(Color::rgb(0xFFFF80));
    shot_of(layer, solid(SQUARE, 0xFFFF_0000)).assert(100, 100, [100, 0, 100]);
}

#[test]
fn each_kind_of_shadow_keeps_its_own_parts() {
    const FIGURE: [u8; 3] = [255, 0, 0];
    const SHADE: [u8; 3] = [0, 0, 102];
    const NONE: [u8; 3] = [0; 3];
    // At the figure alone, where it and its moved outline meet, and at that outline alone.
    let cases = [
        ([false, false, false], [FIGURE, FIGURE, SHADE]),
        ([false, true, false], [NONE, NONE, SHADE]),
        ([false, false, true], [NONE, SHADE, SHADE]),
        ([true, false, false], [[153, 0, 102], FIGURE, NONE]),
        ([true, true, false], [SHADE, NONE, NONE]),
        ([true, false, true], [SHADE, NONE, NONE]),
    ];
    for (flags, expected) in cases {
        let mut shadow = Shadow::new(Color::argb(0x6600_00FF));
        shadow.offset = vec2(10.0, 0.0);
        [shadow.inner, shadow.knockout, shadow.hide_figure] = flags;
        let shot = shot_of(filtered(&[Filter::Shadow(shadow)]), solid(SQUARE, 0xFFFF_0000));
        for (x, expected) in [109, 110, 149].into_iter().zip(expected) {
            shot.assert(x, 120, expected);
        }
        shot.assert(99, 120, NONE);
        shot.assert(150, 120, NONE);
    }
}

#[test]
fn a_glow_is_the_blurred_outline_times_its_strength() {
    let mut glow = Shadow::new(Color::WHITE);
    (glow.reach, glow.strength) = (Vec2::splat(3.0), 2.0);
    let shot = |glow| shot_of(filtered(&[Filter::Shadow(glow)]), solid(SQUARE, 0xFF00_0000));
    // Beyond an edge lie 1, 3 and 6 sixteenths of the tent.
    shot(glow).assert_greys(96, 120, &[0, 32, 96, 191, 0]);
    glow.inner = true;
    shot(glow).assert_greys(99, 120, &[0, 191, 96, 32, 0]);
}

#[test]
fn sibling_layers_share_one_small_surface() {
    let mut bench = Bench::new();
    bench.renderer.preload([Region::WHITE]);
    let pages = bench.renderer.stats().texture_bytes;
    for x in 0..20_u8 {
        bench
            .list
            .layer(Layer::default(), |list| list.push(solid([f32::from(x) * 50.0, 0.0, 50.0, 50.0], WHITE)));
    }
    for _ in 0..2 {
        bench.shot().assert_area(uvec2(1000, 50), |_, _| [255; 4]);
        assert_eq!(bench.renderer.stats().texture_bytes - pages, 64 * 64 * 4);
    }
}

#[test]
fn layers_too_deep_are_drawn_loose_without_their_masks() {
    fn nest(list: &mut DrawList, depth: u32) {
        match depth {
            0 => list.push(solid(SQUARE, 0xFFFF_0000)),
            _ => list.masked(
                Layer::default(),
                |list| nest(list, depth - 1),
                |list| list.push(solid(SQUARE, WHITE)),
            ),
        }
    }
    let mut bench = Bench::new();
    nest(&mut bench.list, 200);
    bench.shot().assert(120, 120, [255, 0, 0]);
    assert!(bench.renderer.stats().draw_calls < 40);
}

#[test]
fn absurd_filters_are_survived() {
    let mut bench = Bench::with_limits(Limits { texture_side: 256, ..Limits::default() });
    for length in [f32::NAN, f32::INFINITY, -5.0, 1e30].map(Vec2::splat) {
        let mut shadow = Shadow::new(Color::WHITE);
        (shadow.offset, shadow.reach, shadow.strength) = (length, length, length.x);
        let filters = [Filter::Shadow(shadow), Filter::Blur { reach: length, coarseness: length }];
        bench.list.layer(filtered(&filters.repeat(500)), |list| list.push(solid(SQUARE, WHITE)));
    }
    bench.list.push(solid(SQUARE, WHITE));
    bench.shot().assert_greys(120, 120, &[255]);
}

#[test]
fn filters_beyond_the_limit_are_told_of_once() {
    for (count, warnings) in [(8, 0), (9, 1)] {
        let mut bench = Bench::new();
        bench.list.layer(filtered(&vec![blur(1.0, 1.0); count]), |list| list.push(solid(SQUARE, WHITE)));
        bench.shot();
        bench.shot();
        assert_eq!(bench.report.diagnostics().len(), warnings);
    }
}
