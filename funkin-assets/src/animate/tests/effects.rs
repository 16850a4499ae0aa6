use funkin_core::color::Color;
use funkin_core::diagnostic::Severity;
use funkin_core::draw::{Blend, Filter};
use glam::Vec4;

use super::*;

/// Asserts what an atlas's first piece makes of a pixel, on a scale of 0 to 255.
#[track_caller]
fn assert_turns(animation: &Value, pixel: [f32; 4], expected: [f32; 4]) {
    let result = first_quad(&load(animation)).paint.color.apply(Vec4::from(pixel) / 255.0) * 255.0;
    assert!(result.abs_diff_eq(expected.into(), 0.01), "{result} is not {expected:?}");
}

fn colored(color: Value) -> Value {
    showing(&[instance("count", json!({"C": color}))], &[])
}

fn filtered(filters: Value) -> Value {
    showing(&[clip("count", json!({"F": filters}))], &[])
}

fn first_filter(filters: Value, filter_quality: u8) -> Filter {
    let atlas = load_with(&filtered(filters), Settings { filter_quality, ..Settings::default() });
    first_layer(&drawn(&atlas, 0)).filters.as_ref().unwrap()[0]
}

#[test]
fn each_colour_mode_has_its_effect() {
    let pixel = [100.0, 200.0, 50.0, 200.0];
    assert_turns(&colored(json!({"M": "CA", "AM": 0.25})), pixel, [100.0, 200.0, 50.0, 50.0]);
    assert_turns(&colored(json!({"M": "T", "TC": "#FF0000", "TM": 0.5})), pixel, [177.5, 100.0, 25.0, 200.0]);
    assert_turns(&colored(json!({"M": "CBRT", "BRT": 0.2})), pixel, [131.0, 211.0, 91.0, 200.0]);
    assert_turns(&colored(json!({"M": "CBRT", "BRT": -0.2})), pixel, [80.0, 160.0, 40.0, 200.0]);
    let advanced =
        json!({"M": "AD", "RM": 2, "GM": 0.5, "BM": 0, "AM": 0.1, "RO": 1, "GO": 2, "BO": 3, "AO": 4});
    assert_turns(&colored(advanced), pixel, [201.0, 102.0, 3.0, 24.0]);
}

#[test]
fn the_childs_colour_comes_first() {
    let tinted = instance("count", json!({"C": {"M": "T", "TC": "#FF0000", "TM": 0.5}}));
    let darkened = instance("tinted", json!({"C": {"M": "CBRT", "BRT": -0.5}}));
    let nested = showing(&[darkened], &[still("tinted", &[tinted])]);
    assert_turns(&nested, [0.0, 0.0, 0.0, 255.0], [63.75, 0.0, 0.0, 255.0]);
}

#[test]
fn the_innermost_blend_mode_other_than_normal_wins() {
    let inner = [json!({"B": 9}), json!({"B": 10}), json!({"IN": "glow_bl14_"}), json!({"IN": "eye_blink"})];
    let mut elements = inner.map(|fields| clip("count", fields)).to_vec();
    elements.push(instance("count", json!({"B": 12})));
    let atlas = load(&showing(&[clip("inner", json!({"B": 0}))], &[still("inner", &elements)]));
    let modes: Vec<_> = drawn(&atlas, 0).quads().map(|quad| quad.paint.blend).collect();
    assert_eq!(modes, [Blend::Multiply, Blend::Add, Blend::Subtract, Blend::Add, Blend::Add]);
}

#[test]
fn a_keyframe_has_effects_of_its_own() {
    let keyframe = json!({"E": [piece("0"), piece("1")], "B": 12, "C": {"M": "CA", "AM": 0.5}, "F": {"BLF": {"BLX": 4}}});
    let atlas = load(&animation(&[layer(&[keyframe])], &[]));
    assert_eq!(outline(&atlas, 0), "[01]");
    let whole = first_layer(&drawn(&atlas, 0)).paint;
    assert_eq!((whole.blend, whole.color.alpha), (Blend::Screen, 0.5));
}

#[test]
fn a_clip_is_filtered_after_its_matrix_and_without_inner_blend_modes() {
    let blurred = clip("inner", json!({"MX": [3, 0, 0, 3, 0, 0], "F": [{"N": "BLF", "BLX": 4}]}));
    let atlas = load(&showing(&[blurred], &[still("inner", &[clip("count", json!({"B": 0}))])]));
    assert_eq!(first_layer(&drawn(&atlas, 0)).filter_space.matrix2, Affine2::IDENTITY.matrix2);
    assert_eq!(first_quad(&atlas).paint.blend, Blend::Normal);
}

#[test]
fn a_graphics_filters_and_a_blur_of_nothing_need_no_layer() {
    let graphic = instance("count", json!({"F": {"BLF": {"BLX": 4}}}));
    assert_eq!(outline(&load(&showing(&[graphic], &[])), 0), "0");
    assert_eq!(outline(&load(&filtered(json!({"BLF": {"BLX": 0, "BLY": 0}}))), 0), "0");
}

#[test]
fn filter_quality_softens_and_coarsens_a_blur() {
    // 16 ^ 0.85 is 10.556.
    for (quality, softening, coarse) in [(0, 1.25, 1.0), (1, 1.75, 2.917), (2, 2.0, 4.444), (9, 2.25, 7.5)] {
        let blur = first_filter(json!({"BLF": {"BLX": 16, "BLY": 0, "Q": 1}}), quality);
        let Filter::Blur { reach, coarseness } = blur else { panic!("{blur:?}") };
        assert!(reach.abs_diff_eq(vec2(10.556 / softening, 0.0), 0.001), "{reach}");
        assert!(coarseness.abs_diff_eq(vec2(coarse, 1.0), 0.001), "{coarseness}");
    }
}

#[test]
fn adjust_colour_has_its_four_effects() {
    let red = [100.0, 0.0, 0.0, 255.0];
    assert_turns(&filtered(json!({"ACF": {"CT": 50, "BRT": 10}})), [100.0; 4], [96.0, 96.0, 96.0, 100.0]);
    assert_turns(&filtered(json!({"ACF": {"SAT": -100}})), red, [30.86, 30.86, 30.86, 255.0]);
    assert_turns(&filtered(json!({"ACF": {"H": 180}})), red, [-38.28, 61.72, 61.72, 255.0]);
    assert_turns(&filtered(json!({"ACF": {"H": 90}})), red, [0.0, 45.16, -38.28, 255.0]);
}

#[test]
fn adjust_colour_needs_a_layer_only_under_other_paint() {
    let atlas = load(&filtered(json!({"ACF": {"BRT": 100}})));
    assert_eq!(outline(&atlas, 0), "0");
    assert!(first_layer(&painted(&atlas, 0, Paint::tinted(Color::BLACK))).filters.is_some());
}

#[test]
fn both_exporters_spell_the_same_shadow() {
    let adobe =
        json!({"DSF": {"DST": 4, "AL": 90, "A": 0.2, "C": "#102030", "STR": 1.5, "BLX": 6, "HO": true}});
    let better = json!([{"N": "DSF", "D": 4, "A": 90, "C": "#10203033", "STR": 150, "BLX": 6, "HO": true}]);
    for filters in [adobe, better] {
        let Filter::Shadow(shadow) = first_filter(filters, 1) else { panic!("not a shadow") };
        assert!(shadow.offset.abs_diff_eq(vec2(0.0, 4.0), 0.001));
        assert_eq!(
            (shadow.color, shadow.strength, shadow.reach),
            (Color::argb(0x3310_2030), 1.5, vec2(3.0, 0.0))
        );
        assert_eq!((shadow.hide_figure, shadow.inner, shadow.knockout), (true, false, false));
    }
}

#[test]
fn a_glow_is_a_shadow_without_an_offset() {
    let glow = json!([{"name": "glowFilter", "color": "#FF0000", "inner": true, "knockout": true}]);
    let Filter::Shadow(shadow) = first_filter(glow, 1) else { panic!("not a shadow") };
    assert_eq!((shadow.offset, shadow.color), (Vec2::ZERO, Color::rgb(0xFF0000)));
    assert!(shadow.inner && shadow.knockout);
}

#[test]
fn overlay_and_hard_light_are_read_by_their_numbers() {
    for (number, blend) in [(11, Blend::Overlay), (5, Blend::HardLight)] {
        let keyframe = keyframe(1, &[clip("count", json!({"B": number}))]);
        let (atlas, diagnostics) = load_faulty(&animation(&[layer(&[keyframe])], &[]));
        assert_eq!((first_quad(&atlas).paint.blend, diagnostics), (blend, vec![]));
    }
}

#[test]
fn what_is_not_supported_is_said_once_and_the_rest_is_drawn() {
    for keyframe in [
        keyframe(1, &[clip("count", json!({"B": 4}))]),
        keyframe(1, &[clip("count", json!({"F": [{"N": "BF"}]}))]),
        keyframe(1, &[clip("count", json!({"F": {"GradientGlowFilter": {}}}))]),
        keyframe(1, &[piece("0"), json!({"TFI": {"TXT": "hello"}})]),
        json!({"E": [piece("0")], "TWN": {"ES": 0}}),
        json!({"E": [piece("0")], "SND": {"N": "beep.wav"}}),
    ] {
        let (atlas, diagnostics) = load_faulty(&animation(&[layer(&[keyframe.clone(), keyframe])], &[]));
        assert_eq!(codes(&diagnostics), [Code::Unsupported]);
        assert_eq!(diagnostics[0].severity, Severity::Warning);
        assert_eq!((outline(&atlas, 0).as_str(), first_quad(&atlas).paint), ("0", Paint::default()));
    }
}
