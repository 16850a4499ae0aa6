use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The message with which both the file alone and the whole atlas are refused.
fn refusal(animation: &Value) -> String {
    let error = load_files(with_sheet(animation), Settings::default()).0.unwrap_err();
    let alone = Animation::read(&Text::new("Animation.json", animation.to_string()), &Report::default());
    assert_eq!(alone.unwrap_err(), error);
    assert_eq!((error.code, error.location.file.as_deref()), (Code::BadAtlas, Some("Animation.json")));
    error.message
}

/// Symbols "0" to `depth`, of which each holds `copies` of the next.
fn tower(depth: u32, copies: usize) -> Vec<Value> {
    let holding = |level: u32| vec![instance(&(level + 1).to_string(), json!({})); copies];
    let levels = (0..depth).map(|level| still(&level.to_string(), &holding(level)));
    levels.chain([still(&depth.to_string(), &[piece("1")])]).collect()
}

#[test]
fn a_symbol_that_contains_itself_is_refused() {
    let holding = |name| [instance(name, json!({}))];
    assert!(refusal(&showing(&holding("main"), &[])).contains("\"main\" contains itself"));
    let pair = [still("a", &holding("b")), still("b", &holding("a"))];
    assert!(refusal(&showing(&holding("a"), &pair)).contains("\"a\" contains itself"));
}

#[test]
fn absurd_depth_is_refused_in_any_order() {
    assert_eq!(outline(&load(&showing(&[instance("0", json!({}))], &tower(60, 1))), 0), "1");
    let mut symbols = tower(200, 1);
    assert!(refusal(&showing(&[], &symbols)).contains("deep"));
    symbols.reverse();
    assert!(refusal(&showing(&[], &symbols)).contains("deep"));
}

#[test]
fn exponential_nesting_is_refused() {
    assert!(refusal(&showing(&[], &tower(40, 2))).contains("too many pieces"));
}

#[test]
fn huge_durations_are_refused() {
    let endless = [keyframe(u32::MAX, &[]), keyframe(u32::MAX, &[])];
    assert!(refusal(&animation(&[layer(&endless)], &[])).contains("frames long"));
    let long: Vec<_> =
        (0..100).map(|name| symbol(&name.to_string(), &[layer(&[keyframe(90_000, &[])])])).collect();
    assert!(refusal(&showing(&[], &long)).contains("too many frames"));
}

#[test]
fn what_is_missing_is_said_once_and_the_rest_is_drawn() {
    for missing in [piece("ghost"), instance("ghost", json!({}))] {
        let (atlas, diagnostics) = load_faulty(&showing(&[missing.clone(), piece("1"), missing], &[]));
        assert_eq!((outline(&atlas, 0).as_str(), codes(&diagnostics)), ("1", vec![Code::BadAtlas]));
        assert!(diagnostics[0].message.contains("\"ghost\""));
    }
}

#[test]
fn a_spritemap_without_its_image_loses_only_its_own_pieces() {
    let mut files = with_sheet(&showing(&[piece("lost"), piece("1")], &[]));
    files.push(text_file("spritemap2.json", spritemap(&[sprite("lost", [0, 0, 1, 1], false)])));
    let (atlas, diagnostics) = load_files(files, Settings::default());
    assert_eq!((outline(&atlas.unwrap(), 0).as_str(), codes(&diagnostics)), ("1", vec![Code::MissingImage]));
}

#[test]
fn an_atlas_needs_each_of_its_three_files() {
    for (lost, code) in [Code::BadAtlas, Code::MissingImage, Code::MissingImage].into_iter().enumerate() {
        let mut files = with_sheet(&showing(&[], &[]));
        files.remove(lost);
        let (atlas, diagnostics) = load_files(files, Settings::default());
        assert_eq!((atlas.unwrap_err().code, diagnostics), (code, vec![]));
    }
}

#[test]
fn other_json_is_refused() {
    for (json, code) in
        [("{", Code::Syntax), ("[1]", Code::MissingField), (r#"{"AN": 3}"#, Code::MissingField)]
    {
        let text = Text::new("a.json", json);
        assert_eq!(Animation::read(&text, &Report::default()).unwrap_err().code, code);
        assert_eq!(Spritemap::read(&text, &Report::default()).unwrap_err().code, code);
    }
}

#[test]
fn nulls_and_odd_types_are_forgiven() {
    let odd =
        instance("count", json!({"FF": "2", "firstFrame": null, "C": [], "F": 3, "MX": null, "LP": {}}));
    let keyframe = json!({"DU": 2.0, "N": 7, "E": [null, odd, {"ASI": {"N": 1}}]});
    let atlas = load(&animation(&[Value::Null, layer(&[keyframe])], &[]));
    assert_eq!(outlines(&atlas), ["21", "31"]);
    assert_eq!((atlas.label_frames("7"), atlas.frame_rate()), (vec![0, 1], 24.0));
}

#[test]
fn a_short_matrix_is_reported() {
    let (atlas, diagnostics) = load_faulty(&showing(&[instance("count", json!({"MX": [1, 0]}))], &[]));
    assert_eq!((outline(&atlas, 0).as_str(), codes(&diagnostics)), ("0", vec![Code::BadValue]));
}

/// Replaces the value that is `countdown` places on in a walk over the whole tree.
fn replace(value: &mut Value, countdown: &mut isize, with: &Value) {
    *countdown -= 1;
    match value {
        _ if *countdown == 0 => *value = with.clone(),
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, countdown, with)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace(field, countdown, with)),
        _ => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_or_has_finite_bounds(
        damage in prop::collection::vec((2..90isize, 0..8usize), 1..4),
    ) {
        let junk = [json!(null), json!(0), json!(-1), json!(3e38), json!(1e300), json!("main"), json!([]), json!({})];
        let mut written: Value = serde_json::from_str(files::SHORT_KEYS).unwrap();
        for (mut place, kind) in damage {
            replace(&mut written, &mut place, &junk[kind]);
        }
        if let Ok(atlas) = load_files(with_sheet(&written), Settings::default()).0 {
            prop_assert!(atlas.bounds(atlas.main()).size().is_finite());
            prop_assert!(!outlines(&atlas).is_empty());
        }
    }
}
