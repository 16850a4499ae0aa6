//! The base pack's versions of the effects that the engines have built in.

use funkin_assets::{Assets, Mod, Mods};
use funkin_core::draw::{Shader, Shading};

use super::*;

/// An effect's name, its uniforms, and what it makes of the pixel (5, 0) of an image.
type Case<'a> = (&'a str, &'a [(&'a str, &'a [f32])], [u8; 3]);

#[test]
fn each_effect_follows_its_formula() {
    const ORANGE: [u8; 4] = [200, 100, 50, 255];
    let cases: &[Case<'_>] = &[
        ("adjustColor", &[], [200, 100, 50]),
        ("adjustColor", &[("brightness", &[-40.0])], [160, 60, 10]),
        // Half way to a quarter of 255.
        ("adjustColor", &[("contrast", &[-50.0])], [132, 82, 57]),
        ("adjustColor", &[("saturation", &[-100.0])], [127; 3]),
        // A half turn mirrors each channel in the luma, 117.7.
        ("adjustColor", &[("hue", &[180.0])], [35, 135, 185]),
        ("adjustColor", &[("hue", &[90.0])], [50, 146, 35]),
        ("grayscale", &[("_amount", &[1.0])], [118; 3]),
        ("hsv", &[("_hue", &[1.0]), ("_sat", &[0.0]), ("_val", &[0.5])], [100; 3]),
        ("colorSwap", &[("hue", &[1.0 / 3.0])], [50, 200, 100]),
        ("pureColor", &[("col", &[0.0, 1.0, 0.0]), ("colorSet", &[1.0])], [0, 255, 0]),
        (
            "colorMatrixFilter",
            &[("matrix", &[0., 1., 0., 0., 0., 0., 0., 0., 0., 7., 0., 0., 2., 0., 0., 0., 0., 0., 1., 0.])],
            [100, 7, 100],
        ),
        ("mosaic", &[("uBlocksize", &[8.0, 1.0])], [0, 0, 255]),
        (
            "wiggle",
            &[("effectType", &[2.0]), ("uSpeed", &[1.0]), ("uTime", &[-1.5]), ("uWaveAmplitude", &[1.0])],
            [0, 0, 255],
        ),
        (
            "rimLight",
            &[("color", &[0.2, 0.2, 0.2]), ("distance", &[1.0]), ("zoom", &[1.0]), ("strength", &[1.0])],
            [200, 100, 50],
        ),
        (
            "rimLight",
            &[("color", &[0.2, 0.2, 0.2]), ("distance", &[4.0]), ("zoom", &[1.0]), ("strength", &[1.0])],
            [251, 151, 101],
        ),
        ("gaussianBlur", &[("_amount", &[0.1])], [200, 100, 50]),
        ("blurFilter", &[("blurX", &[2.0])], [200, 100, 50]),
        ("rain", &[("uScale", &[1.0])], [200, 100, 50]),
    ];
    let files = funkin_base_pack::files().map(|(name, bytes)| File::in_memory(name, bytes));
    let mut bench = Bench::new();
    let assets = Assets::new(Mods::new(Mod::new("base", files)).view(), bench.report.clone());
    bench.images = assets.images().clone();
    bench.renderer.set_images(bench.images.clone(), bench.report.clone());
    let image = bench.painted(uvec2(8, 1), |x, _| if x == 0 { BLUE } else { ORANGE }).whole();
    for (y, (name, values, _)) in (0_u8..).zip(cases) {
        let shader = Shader::new(assets.shader(name, &Default::default()).unwrap());
        assert!(values.iter().all(|(uniform, numbers)| shader.set(uniform, numbers)), "{name}");
        let shading = Shading { effect: shader.effect(), solid: None };
        bench.list.shaded(shading, |list| list.push(placed(image, [0.0, y.into()], 1.0)));
    }
    let picture = bench.shot();
    for (y, &(.., expected)) in (0..).zip(cases) {
        picture.assert(5, y, expected);
    }
    assert_eq!(bench.report.diagnostics(), []);
}
