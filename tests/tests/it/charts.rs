//! Finding a song's chart, and reading its lanes, tempos and cast.

use funkin_core::model::{Direction, Lane, Role, Side};
use funkin_core::time::Millis;
use funkin_game::{Choices, Setup};
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

#[test]
fn legacy_lanes_follow_the_section_and_newer_ones_do_not() {
    let lanes = |format: Value| {
        let section = json!({"mustHitSection": false, "sectionNotes": [[0, 1, 0], [100, 6, 0]]});
        let song = TestMod::default().psych_song(json!({"format": format, "notes": [section]}));
        song.setup(&Choices::default()).song.chart.notes.iter().map(|note| note.lane).collect::<Vec<_>>()
    };
    let (down, up) = (|side| Lane::new(side, Direction::Down), |side| Lane::new(side, Direction::Up));
    assert_eq!(lanes(Value::Null), [down(Side::Opponent), up(Side::Player)]);
    assert_eq!(lanes(json!("psych_v1")), [down(Side::Player), up(Side::Opponent)]);
}

#[test]
fn a_psych_section_has_its_own_length_and_tempo() {
    let sections =
        json!([{"sectionBeats": 4}, {"sectionBeats": 3, "changeBPM": true, "bpm": 150}, {"sectionBeats": 4}]);
    let song = TestMod::default().psych_song(json!({"bpm": 100, "notes": sections}));
    let chart = song.setup(&Choices::default()).song.chart;
    assert_eq!(
        chart.sections.iter().map(|section| section.time.0).collect::<Vec<_>>(),
        [0.0, 2400.0, 3600.0]
    );
    for (time, steps) in [(2400.0, 16.0), (3050.0, 22.5), (3600.0, 28.0)] {
        assert_near(chart.tempo.steps_at(Millis(time)).0, steps, 1e-9);
    }
}

#[test]
fn vslice_time_changes_set_the_tempo_and_the_beat() {
    let song = |changes: Value| {
        TestMod::default().vslice_song(json!({"timeChanges": changes}), json!([]), json!([]))
    };
    let step =
        |song: TestMod| song.setup(&Choices::default()).song.chart.tempo.at(Millis::ZERO).step_length.0;
    let faster = song(json!([{"t": 0, "bpm": 120}, {"t": 8000, "bpm": 180}]));
    assert_near(faster.setup(&Choices::default()).song.chart.tempo.steps_at(Millis(9000.0)).0, 76.0, 1e-9);
    assert_near(faster.attempt(&Default::default()).scene().conductor.time().0, -2500.0, 1e-9);
    let six_eight = song(json!([{"t": 0, "bpm": 120, "n": 6, "d": 8}]));
    assert_near(step(six_eight.clone()), 62.5, 1e-9);
    assert_near(step(six_eight.json("_polymod_meta.json", json!({"api_version": "0.7.0"}))), 83.33, 0.01);
}

#[test]
fn a_psych_songs_name_leads_to_its_folder_in_every_version() {
    for (name, folder) in
        [("Dad Battle", "dad-battle"), ("Don't Stop!", "dont-stop"), ("Don't Stop!", "dont-stop!")]
    {
        let library = TestMod::default()
            .json(
                &format!("data/{folder}/{folder}-hard.json"),
                json!({"song": {"song": name, "bpm": 100, "notes": []}}),
            )
            .silence(&format!("songs/{folder}/Inst.wav"), 3.0)
            .library();
        let setup = Setup::load(&library, library.find(name).unwrap(), &Choices::default()).unwrap();
        assert_eq!((setup.difficulty.as_str(), setup.end()), ("hard", Millis(3000.0)), "{folder}");
    }
}

#[test]
fn a_mod_that_adds_a_variation_to_an_absent_song_plays_that_variation() {
    let metadata = json!({"version": "2.2.4", "songName": "Test", "timeChanges": [{"t": 0, "bpm": 100}],
        "playData": {"difficulties": ["normal"], "stage": "mainStage", "characters": {}}});
    let song = TestMod::default()
        .json("data/songs/test/test-metadata.json", metadata.clone())
        .json("data/songs/test/test-metadata-mix.json", metadata)
        .json("data/songs/test/test-chart-mix.json", json!({"version": "2.0.0", "notes": {"normal": []}}));
    assert_eq!(song.setup(&Choices::default()).variation.as_deref(), Some("mix"));
}

#[test]
fn a_vslice_role_can_be_left_to_nobody() {
    let metadata = json!({"playData": {"characters": {"girlfriend": "none"}}});
    let playthrough = TestMod::default().vslice_song(metadata, json!([]), json!([])).played_to(0.0);
    assert!(playthrough.scene().character(Role::Girlfriend).is_none());
    assert_eq!(playthrough.scene().assets.report().diagnostics(), []);
}

#[test]
fn the_difficulty_defaults_to_the_first_that_has_a_chart() {
    let song = TestMod::default()
        .vslice_song(json!({"playData": {"difficulties": ["normal", "hard"]}}), json!([]), json!([]))
        .json("data/songs/test/test-chart.json", json!({"version": "2.0.0", "notes": {"hard": []}}));
    assert_eq!(song.setup(&Choices::default()).difficulty, "hard");
}

#[test]
fn a_psych_event_counts_once_towards_the_limit() {
    let events = vec![r#"[0,[["","",""]]]"#; funkin_core::limits::MOST_ENTRIES / 2 + 1].join(",");
    let chart = format!(r#"{{"song": {{"bpm": 100, "notes": [], "events": [{events}]}}}}"#);
    let library = TestMod::default().file("data/test/test.json", chart).library();
    assert!(Setup::load(&library, library.find("test").unwrap(), &Choices::default()).is_ok());
}
