//! Stages that are wrong.

use funkin_core::draw::Blend;
use funkin_tests::TestMod;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::vslice_format::{song, stage};
use super::{Show, assert_at, events, song_on};

#[track_caller]
fn assert_one_fault(show: &Show, code: &str, words: &[&str]) {
    let faults = show.faults();
    let says_all = |message: &str| words.iter().all(|word| message.contains(word));
    assert!(matches!(&faults[..], [(own, message)] if *own == code && says_all(message)), "{faults:?}");
}

#[test]
fn a_prop_whose_image_is_missing_is_left_out_and_its_line_is_named() {
    let file = "{\"version\": \"1.0.0\", \"characters\": {}, \"props\": [
        {\"name\": \"gone\", \"assetPath\": \"nowhere\", \"position\": [0, 0]},
        {\"name\": \"kept\", \"assetPath\": \"wall\", \"position\": [0, 0]}]}";
    let show = Show::perfect(&song(json!({}), json!([])).file("data/stages/yard.json", file));
    assert!(show.has("kept") && !show.has("gone"));
    let diagnostics = show.scene().assets.report().diagnostics();
    let fault = diagnostics.iter().find(|fault| fault.code.name() == "missing-image").unwrap();
    assert_eq!(
        (fault.location.file.as_deref(), fault.location.line),
        (Some("data/stages/yard.json"), Some(2))
    );
    assert!(fault.message.contains("images/nowhere.png"), "{}", fault.message);
}

#[test]
fn an_unknown_stage_is_the_dummy_and_the_nearest_is_suggested() {
    let show = Show::perfect(&song_on("yrad", json!({})).json("stages/yard.json", json!({"defaultZoom": 2})));
    assert_one_fault(&show, "missing-stage", &["yrad", "yard"]);
    assert_eq!(
        (show.names(), show.scene().cameras.game.zoom),
        (vec!["girlfriend", "opponent", "player"], 0.9)
    );
    assert_at(show.sprite("girlfriend").position, [400.0, 130.0]);
    assert_eq!(show.scene().stand_ins[0].used, "dummy");
}

#[test]
fn an_unknown_variant_of_a_shipped_stage_is_that_stage() {
    let mut show = Show::perfect(&song_on("phillyTrainErect", json!({})));
    assert_one_fault(&show, "missing-stage", &["phillyTrainErect", "\"phillyTrain\""]);
    assert!(show.to(0.1).sprite("lights").alpha > 0.9);
}

#[test]
fn a_broken_file_is_said_once_and_gives_way() {
    let show = Show::perfect(&song_on("limo", json!({})).file("stages/limo.json", "<html>"));
    assert_one_fault(&show, "syntax", &[]);
    assert!(show.has("fastCar"));
}

#[test]
fn a_stage_of_a_later_format_says_so() {
    let mut file = stage(json!([]));
    file["version"] = "2.0.0".into();
    assert_one_fault(&Show::perfect(&song(file, json!([]))), "unsupported-version", &["2.0.0"]);
}

#[test]
fn an_unknown_blend_mode_is_said_once_and_drawn_normally() {
    let prop = |name| json!({"name": name, "assetPath": "wall", "position": [0, 0], "blend": "glitter"});
    let show = Show::perfect(&song(stage(json!([prop("a"), prop("b")])), json!([])));
    let faults = show.faults();
    assert!(faults.len() == 1 && faults[0].1.contains("glitter"), "{faults:?}");
    assert_eq!(show.sprite("b").blend, Blend::Normal);
}

#[test]
fn a_wrong_starting_animation_is_said_with_the_nearest() {
    let prop = json!({"assetPath": "crowd", "position": [0, 0], "startingAnimation": "wav", "animations": [{"name": "wave", "prefix": "wave"}]});
    assert_one_fault(
        &Show::perfect(&song(stage(json!([prop])), json!([]))),
        "missing-animation",
        &["\"wav\"", "wave"],
    );
}

#[test]
fn another_stages_event_is_said_once() {
    let glow = events(&[(1.0, "Philly Glow", "1", ""), (2.0, "Philly Glow", "0", "")]);
    assert_one_fault(Show::perfect(&song_on("stage", glow)).to(3.0), "unknown-event", &["Philly Glow"]);
}

#[test]
fn a_broken_chart_of_shots_is_said_and_the_song_plays() {
    let song =
        song_on("tank", json!({"gfVersion": "pico-speaker"})).file("data/test/picospeaker.json", "<html>");
    assert_one_fault(Show::perfect(&song).to(1.0), "syntax", &[]);
}

fn draws_finitely(song: &TestMod) -> bool {
    let mut show = Show::perfect(song);
    let mut list = funkin_core::draw::DrawList::default();
    show.to(1.0);
    show.playthrough.draw(show.playthrough.time(), &mut list);
    list.quads().count() < 20_000 && list.quads().all(|quad| quad.transform.is_finite())
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_zoom_slot_or_event_value_upsets_a_shipped_stage(
        stage in prop::sample::select(vec!["stage", "philly", "mall", "phillyBlazin"]),
        [zoom, x, value] in prop::array::uniform3(prop::sample::select(vec![0.0, -1.0, 1e-9, 2.0, 1e9, 1e38, -1e300])),
    ) {
        let value = format!("{value:e}");
        let names = ["Dadbattle Spotlight", "Philly Glow", "Hey!"];
        let song = song_on(stage, events(&names.map(|name| (0.5, name, value.as_str(), value.as_str()))));
        let file = json!({"defaultZoom": zoom, "girlfriend": [x, x], "opponent": [x, 0]});
        let song = song.json(&format!("stages/{stage}.json"), file);
        prop_assert!(draws_finitely(&song));
    }
}
