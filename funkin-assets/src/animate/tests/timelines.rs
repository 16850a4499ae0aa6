use super::*;

#[test]
fn the_first_layer_is_on_top_and_a_short_one_ends_early() {
    let top = layer(&[keyframe(1, &[piece("3")])]);
    let folder = json!({"LN": "folder", "LT": "Fld"});
    let bottom = layer(&[keyframe(2, &[piece("1"), piece("2")])]);
    let atlas = load(&animation(&[top, folder, bottom], &[]));
    assert_eq!(outlines(&atlas), ["123", "12"]);
    assert_eq!(outline(&atlas, u32::MAX), "");
}

#[test]
fn a_gap_between_keyframes_is_empty() {
    let late = json!({"I": 2, "DU": 1, "E": [piece("2")]});
    assert_eq!(
        outlines(&load(&animation(&[layer(&[keyframe(1, &[piece("1")]), late])], &[]))),
        ["1", "", "2"]
    );
}

#[test]
fn an_instance_counts_from_the_start_of_its_keyframe() {
    let keyframes = [keyframe(2, &[]), keyframe(3, &[instance("count", json!({"FF": 3}))])];
    assert_eq!(outlines(&load(&animation(&[layer(&keyframes)], &[]))), ["", "", "3", "4", "0"]);
}

#[test]
fn every_kind_of_instance_shows_its_frames() {
    for (fields, frames) in [
        (json!({"FF": 3, "LP": "LP", "LF": -1}), "34012"),
        (json!({"FF": 3, "LP": "unheard of", "ST": "likewise"}), "34012"),
        (json!({"FF": 3, "LP": "PO"}), "34444"),
        (json!({"FF": 3, "LP": "SF"}), "33333"),
        (json!({"FF": 5, "LP": "SF"}), ""),
        (json!({"FF": 1, "LF": 2}), "12121"),
        (json!({"FF": 3, "ST": "MC"}), "00000"),
        (json!({"FF": 3, "ST": "B"}), "00000"),
    ] {
        assert_eq!(outlines(&load(&showing(&[instance("count", fields)], &[]))).concat(), frames);
    }
}

#[test]
fn swf_mode_plays_movie_clips() {
    let settings = Settings { swf_mode: true, ..Settings::default() };
    assert_eq!(outlines(&load_with(&showing(&[clip("count", json!({}))], &[]), settings)).concat(), "01234");
}

#[test]
fn matrices_apply_from_the_inside_out_and_the_pivot_not_at_all() {
    let doubled = instance("arm", json!({"MX": [2, 0, 0, 2, 100, 0], "TRP": {"x": 7, "y": 7}}));
    let atlas = load(&showing(&[doubled], &[still("arm", &[piece_at("0", 5.0, 1.0)])]));
    assert_eq!(first_quad(&atlas).transform.transform_point2(Vec2::ONE), ORIGIN + vec2(112.0, 4.0));
}

#[test]
fn a_rotated_piece_is_turned_back() {
    let quad = first_quad(&load(&showing(&[piece("turned")], &[])));
    assert_eq!(quad.transform.transform_point2(vec2(10.0, 3.0)), ORIGIN + vec2(3.0, 30.0));
}

#[test]
fn a_label_covers_its_own_keyframes_in_the_first_layer_that_has_it() {
    let labels = [json!({"N": "idle", "DU": 3}), json!({"DU": 2}), json!({"N": "idle ", "DU": 1})];
    let lower = [json!({"N": "hey", "DU": 4}), json!({"N": "idle", "DU": 1})];
    let atlas = load(&animation(&[layer(&labels), layer(&lower)], &[]));
    assert_eq!(atlas.label_frames("idle"), [0, 1, 2, 5]);
    assert_eq!(atlas.label_frames("hey"), [0, 1, 2, 3]);
    assert!(atlas.label_frames("id").is_empty() && atlas.label_frames("").is_empty());
    assert!(["hey", "main", "count"].iter().all(|name| atlas.names().any(|known| known == *name)));
}

#[test]
fn a_prefix_gives_way_to_the_exact_name() {
    let atlas = load(&showing(&[], &[still("sing left", &[]), still("sing", &[]), still("sing up", &[])]));
    assert_eq!(atlas.symbol("main"), Some(atlas.main()));
    assert_eq!(atlas.symbol("sin"), None);
    assert_eq!(atlas.symbol_by_prefix("sing").unwrap(), atlas.symbol("sing").unwrap());
    assert_eq!(atlas.symbol_by_prefix("sin").unwrap(), atlas.symbol("sing left").unwrap());
    assert_eq!(atlas.symbol_by_prefix("sing up\\").unwrap(), atlas.symbol("sing up").unwrap());
    assert_eq!(atlas.symbol_by_prefix("sin\\"), None);
}

#[test]
fn a_name_in_a_folder_falls_back_to_the_bare_name() {
    let elements = [instance("a/arm", json!({})), instance("b/arm", json!({}))];
    let atlas = load(&showing(&elements, &[still("arm", &[piece("1")]), still("b/arm", &[piece("2")])]));
    assert_eq!(outline(&atlas, 0), "12");
}

#[test]
fn the_main_timeline_may_hold_a_symbol_of_its_own_name() {
    let atlas = load(&showing(&[instance("main", json!({}))], &[still("main", &[piece("1")])]));
    assert_eq!(outline(&atlas, 0), "1");
    assert_eq!(atlas.symbol("main"), Some(atlas.main()));
}

#[test]
fn an_atlas_can_be_shared_between_threads() {
    fn shareable<T: Send + Sync + std::fmt::Debug>() {}
    shareable::<Atlas>();
}
