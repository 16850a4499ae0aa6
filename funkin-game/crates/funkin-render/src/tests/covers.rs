use funkin_core::Random;

use super::*;

#[test]
fn what_opaque_pictures_hide_is_not_filled() {
    let mut bench = Bench::new();
    let wall = bench.painted(uvec2(1280, 720), pattern).whole();
    let floor = bench.painted(uvec2(1280, 720), |x, y| if y < 400 { CLEAR } else { pattern(y, x) }).whole();
    for region in [wall, wall, wall, floor] {
        bench.list.push(placed(region, [0.0; 2], 1.0));
    }
    bench.shot().assert_area(uvec2(1280, 720), |x, y| if y < 400 { pattern(x, y) } else { pattern(y, x) });
    // Of 3.4 screens, one is left, with the floor's filtered edge and slivers that are not worth cutting.
    assert!((1280 * 720..1280 * 725).contains(&bench.renderer.stats().shaded_pixels));
}

#[test]
fn a_picture_is_the_same_with_and_without_covers() {
    let mut random = Random::new(7);
    let mut between = |low, high| random.between(low..=high);
    let quads: Vec<_> = (0..24)
        .map(|_| {
            ([between(-200.0, 1000.0), between(-200.0, 600.0)], vec2(between(-1.5, 1.5), between(0.4, 1.5)))
        })
        .collect();
    // An opacity just under 1 rounds to the same pixels, and covers nothing.
    let [(covered, few), (plain, many)] = [1.0, 0.999_999].map(|alpha| {
        let mut bench = Bench::new();
        let shape = |x, y| if y < 90 && x > y { CLEAR } else { [(x / 3) as u8, (y / 2) as u8, 200, 255] };
        let region = bench.painted(uvec2(600, 400), shape).whole();
        for &(place, scale) in &quads {
            let transform = Affine2::from_scale_angle_translation(scale, 0.0, place.into());
            bench.list.push(Quad::new(region, transform, Paint::default().faded(alpha)));
        }
        (bench.shot(), bench.renderer.stats().shaded_pixels)
    });
    let differences = covered.rgba.iter().zip(&plain.rgba).map(|(one, other)| one.abs_diff(*other));
    assert!(differences.max() <= Some(2));
    assert!(few < many * 3 / 4, "{few} of {many}");
}
