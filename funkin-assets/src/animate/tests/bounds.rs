use super::*;

fn main_bounds(animation: &Value) -> Rect {
    let atlas = load(animation);
    atlas.bounds(atlas.main())
}

fn filtered(filters: Value) -> Rect {
    main_bounds(&showing(&[clip("count", json!({"F": filters}))], &[]))
}

#[test]
fn the_bounds_span_all_frames_and_give_each_library_its_placement() {
    let turned = |matrix: [i32; 6]| keyframe(1, &[json!({"ASI": {"N": "turned", "MX": matrix}})]);
    let mut written =
        animation(&[layer(&[turned([1, 0, 0, 1, -10, -40]), turned([2, 0, 0, 2, 30, -80])])], &[]);
    written["AN"]["STI"] = instance("main", json!({"MX": [1, 0, 0, 1, 300, 400], "TRP": {"x": 5, "y": 6}}));
    let atlas = load(&written);
    let bounds = atlas.bounds(atlas.main());
    assert_eq!(bounds, rect(-10.0, -80.0, 80.0, 80.0));

    let corners = |placement: Affine2| {
        [0, 1].map(|frame| {
            let mut list = DrawList::default();
            let transform = Affine2::from_translation(vec2(100.0, 200.0)) * placement;
            atlas.draw(atlas.main(), frame, transform, Paint::default(), &mut list);
            list.quads().next().unwrap().bounds().min.to_array()
        })
    };
    let by_corner = Affine2::from_translation(-bounds.min);
    let mirror = Affine2::from_scale_angle_translation(vec2(-1.0, 1.0), 0.0, vec2(bounds.size().x, 0.0));
    assert_eq!(corners(by_corner), [[100.0, 240.0], [140.0, 200.0]]);
    assert_eq!(corners(mirror * by_corner), [[160.0, 240.0], [100.0, 200.0]]);
    assert_eq!(corners(atlas.stage_matrix()), [[390.0, 560.0], [430.0, 520.0]]);
    assert_eq!(corners(Affine2::IDENTITY), [[90.0, 160.0], [130.0, 120.0]]);
}

#[test]
fn each_level_of_nesting_is_boxed_anew() {
    let shear = |name, amount: i32| instance(name, json!({"MX": [1, 0, amount, 1, 0, 0]}));
    let undone = showing(&[shear("sheared", -1)], &[still("sheared", &[shear("count", 1)])]);
    assert_eq!(main_bounds(&undone), rect(-10.0, 0.0, 30.0, 10.0));
}

#[test]
fn an_empty_instance_counts_only_beside_other_elements() {
    let empty = instance("empty", json!({"MX": [1, 0, 0, 1, -50, 0]}));
    let symbols = [still("empty", &[])];
    assert_eq!(main_bounds(&showing(&[piece("0"), empty.clone()], &symbols)), rect(-50.0, 0.0, 60.0, 10.0));
    let apart = [layer(&[keyframe(1, &[piece("0")])]), layer(&[keyframe(1, &[empty])])];
    assert_eq!(main_bounds(&animation(&apart, &symbols)), rect(0.0, 0.0, 10.0, 10.0));
}

#[test]
fn clips_and_buttons_are_measured_by_their_own_frames() {
    let frames: Vec<_> = (0..5).map(|step| keyframe(1, &[piece_at("0", step as f32 * 10.0, 0.0)])).collect();
    let bounds = |kind: &str, swf_mode| {
        let written = showing(&[instance("walk", json!({"ST": kind}))], &[symbol("walk", &[layer(&frames)])]);
        let atlas = load_with(&written, Settings { swf_mode, ..Settings::default() });
        atlas.bounds(atlas.main())
    };
    assert_eq!(bounds("MC", false), rect(0.0, 0.0, 10.0, 10.0));
    assert_eq!(bounds("MC", true), rect(0.0, 0.0, 50.0, 10.0));
    assert_eq!(bounds("B", false), rect(30.0, 0.0, 10.0, 10.0));
}

#[test]
fn filters_grow_the_bounds() {
    assert_eq!(filtered(json!({"BLF": {"BLX": 2.5, "BLY": 4}})), rect(-3.0, -4.0, 16.0, 18.0));
    assert_eq!(filtered(json!({"GF": {"BLX": 2, "BLY": 2}})), rect(-2.0, -2.0, 14.0, 14.0));
    assert_eq!(filtered(json!({"GF": {"BLX": 2, "BLY": 2, "IN": true}})), rect(0.0, 0.0, 10.0, 10.0));
    assert_eq!(filtered(json!({"DSF": {"BLX": 1, "DST": 6, "AL": 0}})), rect(-1.0, 0.0, 18.0, 10.0));
}

#[test]
fn cache_on_load_measures_every_symbol_at_once() {
    let measured = |cache_on_load| {
        let settings = Settings { cache_on_load, ..Settings::default() };
        let atlas = load_with(&showing(&[piece("0")], &[]), settings);
        atlas.measured.iter().filter(|bounds| bounds.get().is_some()).count()
    };
    assert_eq!([false, true].map(measured), [0, 2]);
}
