use funkin_core::draw::Blend;

use super::*;

fn mask(name: &str, keyframes: &[Value]) -> Value {
    json!({"LN": name, "LT": "Clp", "FR": keyframes})
}

fn clipped(by: &str, keyframes: &[Value]) -> Value {
    json!({"Clpb": by, "FR": keyframes})
}

#[test]
fn a_layer_is_seen_through_the_nearest_mask_of_that_name_above_it() {
    let holding = |name| [keyframe(1, &[piece(name)])];
    let layers = [
        mask("m", &holding("1")),
        mask("m", &holding("2")),
        mask("other", &holding("3")),
        clipped("m", &holding("0")),
        mask("m", &holding("4")),
    ];
    let atlas = load(&animation(&layers, &[]));
    assert_eq!(outline(&atlas, 0), "[0|2]");
    let mut regions = Vec::new();
    atlas.regions(atlas.main(), 0, &mut |region| regions.push(region.corner.x));
    assert_eq!(regions, [0, 2]);
}

#[test]
fn an_empty_mask_hides_nothing() {
    let moving = [keyframe(2, &[instance("count", json!({}))]), keyframe(1, &[instance("empty", json!({}))])];
    let layers = [mask("m", &moving), clipped("m", &[keyframe(4, &[piece("4")])])];
    assert_eq!(outlines(&load(&animation(&layers, &[still("empty", &[])]))), ["[4|0]", "[4|1]", "4", "4"]);
}

#[test]
fn a_layer_whose_mask_is_below_it_is_hidden() {
    let keyframes = [keyframe(1, &[piece("0")])];
    let (atlas, diagnostics) =
        load_faulty(&animation(&[clipped("m", &keyframes), mask("m", &keyframes)], &[]));
    assert_eq!((outline(&atlas, 0).as_str(), codes(&diagnostics)), ("", vec![Code::BadAtlas]));
}

#[test]
fn a_mask_cuts_the_bounds() {
    let layers =
        [mask("m", &[keyframe(1, &[piece_at("1", 6.0, -2.0)])]), clipped("m", &[keyframe(1, &[piece("0")])])];
    let atlas = load(&animation(&layers, &[]));
    assert_eq!(atlas.bounds(atlas.main()), rect(6.0, 0.0, 4.0, 8.0));
}

#[test]
fn paint_and_a_lone_clips_blend_mode_go_to_the_masked_whole() {
    let glow = clip("count", json!({"B": 0}));
    let layers = [mask("m", &[keyframe(1, &[piece("1")])]), clipped("m", &[keyframe(1, &[glow])])];
    let list = painted(&load(&animation(&layers, &[])), 0, Paint::default().faded(0.5));
    let whole = first_layer(&list).paint;
    assert_eq!((whole.color.alpha, whole.blend), (0.5, Blend::Add));
    assert_eq!(list.quads().map(|quad| quad.paint).collect::<Vec<_>>(), [Paint::default(); 2]);
}
