use funkin_core::diagnostic::Code;

use super::*;

const MIB: u64 = 1 << 20;

#[test]
fn only_the_regions_asked_for_are_uploaded_and_each_once() {
    let mut bench = Bench::new();
    let sheet = bench.file(uvec2(1000, 1000), pattern);
    let frame = sheet.region(uvec2(300, 400), uvec2(100, 50));
    bench.renderer.preload([frame, frame]);
    bench.list.push(placed(frame, [0.0; 2], 1.0));
    bench.shot().assert_area(frame.size, |x, y| pattern(x + 300, y + 400));
    let stats = bench.renderer.stats();
    assert_eq!((stats.uploaded_bytes, stats.source_image_bytes), (100 * 50 * 4, 1000 * 1000 * 4));
    // The smallest page.
    assert_eq!(stats.texture_bytes, 512 * 256 * 4);
}

#[test]
fn a_trimmed_border_costs_one_pixel_and_still_fades() {
    let mut bench = Bench::new();
    let in_square = |x, y| (10..12).contains(&x) && (10..12).contains(&y);
    let image = bench
        .file(uvec2(600, 600), |x, y| if in_square(x, y) { [200, 200, 200, 255] } else { [255, 0, 0, 0] });
    bench.list.push(placed(image.whole(), [0.0; 2], 2.0));
    bench.shot().assert_greys(17, 21, &[0, 0, 50, 150, 200, 200, 150, 50, 0, 0]);
    assert_eq!(bench.renderer.stats().uploaded_bytes, 4 * 4 * 4);
}

#[test]
fn a_tile_of_one_colour_is_one_texel() {
    let mut bench = Bench::new();
    let image = bench.file(uvec2(300, 200), |_, _| GREEN);
    bench.list.push(placed(image.whole(), [0.0; 2], 1.0));
    bench.shot().assert_area(uvec2(301, 201), |x, y| if x < 300 && y < 200 { GREEN } else { CLEAR });
    assert_eq!(bench.renderer.stats().uploaded_bytes, 4);
}

#[test]
fn a_large_flat_picture_is_tinted_like_any_other() {
    let mut bench = Bench::new();
    let image = bench.file(uvec2(600, 600), |_, _| [200, 100, 40, 128]);
    bench.list.push(solid([0.0, 0.0, 1280.0, 720.0], 0xFF00_00FF));
    bench.list.push(Quad::new(
        image.whole(),
        Affine2::IDENTITY,
        Paint::tinted(Color::rgb(0xFF80FF)).faded(0.5),
    ));
    // A quarter of 200, of half of 100 and of 40, over three quarters of the blue.
    bench.shot().assert(300, 300, [50, 13, 201]);
}

#[test]
fn frames_share_the_tiles_in_which_they_are_equal() {
    let mut bench = Bench::new();
    // Two frames stand on the same 186 rows. One has 124 more rows above them, and the other 100.
    let body = |x: u32, y: u32| [x as u8, y as u8, 0, 255];
    let art =
        move |x, y| if y < 123 { [x as u8, y as u8, 1 + (x / 124) as u8, 255] } else { body(x % 124, y) };
    let sheet = bench.file(uvec2(248, 310), art);
    bench.list.push(placed(sheet.region(uvec2(0, 0), uvec2(124, 310)), [0.0, 0.0], 1.0));
    bench.list.push(placed(sheet.region(uvec2(124, 24), uvec2(124, 286)), [124.0, 24.0], 1.0));
    bench.shot().assert_area(uvec2(248, 310), |x, y| if x >= 124 && y < 24 { CLEAR } else { art(x, y) });
    // Each border between two cells adds two rows or columns.
    assert_eq!(bench.renderer.stats().uploaded_bytes, (124 + 2) * ((310 + 8) + (100 + 3)) * 4);
}

#[test]
fn an_image_over_the_texture_limit_shows_no_seam() {
    let blotches = |x, y| if (x / 9 + y / 13) % 3 == 0 { pattern(x, y) } else { CLEAR };
    let [whole, split] = [4096, 32].map(|texture_side| {
        let mut bench = Bench::with_limits(Limits { texture_side, ..Limits::default() });
        let image = bench.file(uvec2(200, 150), blotches);
        bench.list.push(placed(image.whole(), [0.0; 2], 1.0));
        bench.list.push(placed(image.whole(), [200.25, 0.25], 2.0));
        bench.shot()
    });
    split.assert_area(uvec2(200, 150), blotches);
    split.assert_area(uvec2(610, 310), |x, y| whole.at(x, y));
}

#[test]
fn slanted_tiles_cover_each_pixel_once() {
    let mut bench = Bench::with_limits(Limits { texture_side: 32, ..Limits::default() });
    // The speck divides one large cell into small ones.
    let image = bench.file(uvec2(300, 300), |x, y| [255, 255, 255 - u8::from(x == 140 && y == 140), 128]);
    let about_center = Affine2::from_scale_angle_translation(vec2(3.1, 3.3), 0.4, vec2(250.0, 250.0))
        * Affine2::from_translation(vec2(-150.0, -150.0));
    bench.list.push(Quad::new(image.whole(), about_center, Paint::default()));
    bench.shot().assert_area(uvec2(500, 500), |_, _| [128; 4]);
}

#[test]
fn overlapping_regions_share_their_pixels() {
    let mut bench = Bench::new();
    let sheet = bench.file(uvec2(200, 200), pattern);
    bench.renderer.preload((0..100).map(|step| sheet.region(UVec2::splat(step), uvec2(100, 100))));
    bench.list.push(placed(sheet.region(uvec2(7, 9), uvec2(20, 20)), [0.0; 2], 1.0));
    bench.list.push(placed(sheet.region(uvec2(7, 9), UVec2::ONE), [100.0, 0.0], 8.0));
    let shot = bench.shot();
    shot.assert_area(uvec2(21, 21), |x, y| if x < 20 && y < 20 { pattern(x + 7, y + 9) } else { CLEAR });
    assert_eq!([shot.at(100, 0), shot.at(107, 7)], [pattern(7, 9); 2]);
    assert_eq!(bench.renderer.stats().uploaded_bytes, 200 * 200 * 4);
}

#[test]
fn a_piece_of_an_image_that_is_held_whole_is_there_at_once() {
    let mut bench = Bench::new();
    let image = bench.file(uvec2(40, 40), pattern);
    bench.renderer.preload([image.whole()]);
    bench.renderer.wait();
    bench.list.push(placed(image.region(uvec2(7, 9), uvec2(5, 5)), [0.0; 2], 1.0));
    bench.frame().assert_area(uvec2(5, 5), |x, y| pattern(x + 7, y + 9));
    assert_eq!(bench.renderer.stats().uploaded_bytes, 40 * 40 * 4);
}

#[test]
fn a_frame_paints_at_once_and_does_not_wait_for_a_file() {
    let mut bench = Bench::new();
    let (glyph, file) = (bench.painted(UVec2::ONE, |_, _| RED), bench.file(UVec2::ONE, |_, _| GREEN));
    bench.list.push(placed(glyph.whole(), [0.0, 0.0], 1.0));
    bench.list.push(placed(file.whole(), [1.0, 0.0], 1.0));
    bench.frame().assert_area(uvec2(2, 1), |x, _| [RED, CLEAR][x as usize]);
    assert!(bench.renderer.is_loading());
    bench.renderer.wait();
    bench.frame().assert_area(uvec2(2, 1), |x, _| [RED, GREEN][x as usize]);
}

#[test]
fn pumping_takes_progress_from_nothing_to_all() {
    let mut bench = Bench::new();
    let images: Vec<_> =
        (0..20).map(|step| bench.file(uvec2(50, 50), |x, y| pattern(x + step, y)).whole()).collect();
    bench.renderer.preload(images);
    assert_eq!(bench.renderer.progress(), 0.0);
    while bench.renderer.is_loading() {
        bench.renderer.pump();
        std::thread::yield_now();
    }
    assert_eq!((bench.renderer.progress(), bench.renderer.stats().uploaded_bytes), (1.0, 20 * 50 * 50 * 4));
}

#[test]
fn a_cut_off_file_is_reported_once_and_only_if_the_cut_matters() {
    let mut bench = Bench::new();
    let mut png = png_of(uvec2(600, 600), pattern);
    png.truncate(png.len() / 2);
    let image = bench.images.add(&File::in_memory("cut.png", png)).unwrap();
    let mut faults_after = |y| {
        bench.renderer.preload([image.region(uvec2(0, y), uvec2(10, 10))]);
        bench.renderer.wait();
        bench.report.diagnostics().iter().map(|fault| fault.code).collect::<Vec<_>>()
    };
    assert_eq!(faults_after(0), []);
    assert_eq!(faults_after(500), [Code::BadImage]);
    assert_eq!(faults_after(550), [Code::BadImage]);
}

#[test]
fn memory_is_capped_with_one_diagnostic() {
    let mut bench = Bench::with_limits(Limits { image_bytes: MIB, ..Limits::default() });
    let image = bench.file(uvec2(1000, 1000), pattern);
    bench.list.push(placed(image.whole(), [0.0; 2], 1.0));
    bench.shot();
    assert_eq!((bench.renderer.stats().texture_bytes, bench.report.diagnostics().len()), (MIB, 1));
}

#[test]
fn nothing_outlives_its_images_even_in_mid_load() {
    let mut bench = Bench::new();
    let (loaded, loading) = (bench.painted(uvec2(9, 9), pattern), bench.file(uvec2(900, 900), pattern));
    bench.renderer.preload([loaded.whole(), loading.whole()]);
    bench.images = Images::default();
    bench.renderer.set_images(bench.images.clone(), Report::default());
    assert_eq!((bench.renderer.stats(), bench.renderer.is_loading()), (Default::default(), false));
    let successor = bench.painted(uvec2(9, 9), |_, _| BLUE);
    assert_eq!(successor, loaded);
    bench.list.push(placed(successor.whole(), [0.0; 2], 1.0));
    bench.shot().assert_area(uvec2(9, 9), |_, _| BLUE);
}

#[test]
fn a_rare_region_is_uploaded_in_the_frame_that_first_draws_it() {
    let mut bench = Bench::new();
    let sheet = bench.file(uvec2(700, 400), pattern);
    let (usual, rare) =
        (sheet.region(UVec2::ZERO, uvec2(10, 10)), sheet.region(uvec2(300, 0), uvec2(300, 200)));
    bench.renderer.preload_sparingly([usual, rare], &|region| *region == rare);
    bench.renderer.wait();
    assert_eq!(bench.renderer.stats().uploaded_bytes, 10 * 10 * 4);
    bench.list.push(placed(rare, [0.0; 2], 1.0));
    for _ in 0..2 {
        bench.frame().assert_area(rare.size, |x, y| pattern(x + 300, y));
        // Five tiles by four, each with a column or a row of each neighbour.
        assert_eq!(bench.renderer.stats().uploaded_bytes, (10 * 10 + 308 * 206) * 4);
    }
}

#[test]
fn a_rare_region_that_is_asked_for_ahead_is_not_unpacked_by_a_frame() {
    let mut bench = Bench::new();
    let sheet = bench.file(uvec2(700, 400), pattern);
    let [early, late] = [0, 300].map(|x| sheet.region(uvec2(x, 0), uvec2(300, 200)));
    bench.renderer.preload_sparingly([early, late], &|_| true);
    bench.renderer.wait();
    bench.renderer.unpack_ahead([early, early]);
    bench.renderer.wait();
    // Five tiles by four.
    for (region, late_tiles) in [(early, 0), (late, 5 * 4)] {
        bench.list.clear();
        bench.list.push(placed(region, [0.0; 2], 1.0));
        bench.frame().assert_area(region.size, |x, y| pattern(x + region.corner.x, y));
        assert_eq!(bench.renderer.stats().late_tiles, late_tiles);
    }
}

#[test]
fn a_rare_region_that_is_still_loading_is_waited_for() {
    let mut bench = Bench::new();
    let rare = bench.file(uvec2(700, 400), pattern).region(uvec2(300, 0), uvec2(300, 200));
    bench.renderer.preload_sparingly([rare], &|_| true);
    bench.list.push(placed(rare, [0.0; 2], 1.0));
    bench.frame().assert_area(rare.size, |x, y| pattern(x + 300, y));
}

#[test]
fn a_frame_that_must_not_unpack_leaves_a_rare_region_to_a_worker() {
    let mut bench = Bench::new();
    let sheet = bench.file(uvec2(700, 400), pattern);
    let [packed, loading] = [0, 300].map(|x| sheet.region(uvec2(x, 0), uvec2(300, 200)));
    bench.renderer.never_unpack_in_a_frame();
    bench.renderer.preload_sparingly([packed], &|_| true);
    bench.renderer.wait();
    bench.list.push(placed(packed, [0.0; 2], 1.0));
    assert!(!bench.renderer.has(packed));
    bench.frame().assert_area(packed.size, |_, _| CLEAR);

    bench.renderer.preload_sparingly([loading], &|_| true);
    bench.renderer.unpack_ahead([loading]);
    bench.renderer.wait();
    assert!(bench.renderer.has(packed) && bench.renderer.has(loading));
    bench.frame().assert_area(packed.size, pattern);
    assert_eq!(bench.renderer.stats().late_tiles, 0);
}
