//! Each engine's scoring, with figures worked out from its rules.

use funkin_core::model::{Direction, Grade};
use funkin_core::play::{Hit, Miss, Score};
use funkin_core::time::Millis;
use funkin_core::{Flow, Plugin};
use funkin_game::{Choices, Playthrough, Plugins, Run};
use funkin_stage::Scene;
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

const SPACING: f64 = 500.0;

fn times(count: usize) -> impl Iterator<Item = f64> {
    (1..=count).map(|place| place as f64 * SPACING)
}

fn vslice(notes: Value) -> TestMod {
    TestMod::default().vslice_song(json!({}), notes, json!([]))
}

fn vslice_taps(count: usize) -> TestMod {
    let notes = times(count).map(|time| json!({"t": time, "d": 0})).collect();
    vslice(notes).silence("songs/test/Inst.wav", (count + 8) as f64 * SPACING / 1000.0)
}

/// The score after a note in the left lane for each error: pressed so late, for so long, or not at all.
fn played(song: &TestMod, errors: &[Option<f64>], held: f64) -> Score {
    let run = Run { no_fail: true, ..Run::default() };
    let mut playthrough = song.attempt(&run);
    let start = playthrough.seek(Millis::ZERO);
    for at in times(errors.len()).zip(errors).filter_map(|(time, error)| Some(time + (*error)?)) {
        playthrough.key(Direction::Left, true, start + Millis(at));
        playthrough.key(Direction::Left, false, start + Millis(at + held));
    }
    playthrough.advance_to(start + Millis((errors.len() + 4) as f64 * SPACING));
    playthrough.scene().score.clone()
}

#[test]
fn vslice_points_fall_along_a_curve_of_whole_milliseconds() {
    let rules = vslice_taps(1).setup(&Choices::default()).song.rules;
    for (error, points, grade) in [
        (4.9, 500.0, Grade::Sick),
        (5.0, 499.0, Grade::Sick),
        (20.0, 480.0, Grade::Sick),
        (45.9, 353.0, Grade::Sick),
        (46.0, 345.0, Grade::Good),
        (55.0, 258.0, Grade::Good),
        (90.0, 37.0, Grade::Good),
        (91.0, 35.0, Grade::Bad),
        (135.0, 9.0, Grade::Bad),
        (136.0, 9.0, Grade::Shit),
    ] {
        for error in [error, -error] {
            let (judgement, effect) = rules.judge(Millis(error)).unwrap();
            assert_eq!((effect.score, judgement.grade), (points, grade), "{error}");
        }
    }
}

#[test]
fn a_vslice_hold_pays_while_it_is_held_and_costs_what_is_dropped() {
    let score = played(&vslice(json!([{"t": SPACING, "d": 0, "l": 1000}])), &[Some(0.0)], 400.0);
    assert_eq!(score.whole_points(), 500 + 100 - 75);
}

#[test]
fn vslice_health_follows_the_grade() {
    let score = played(&vslice_taps(4), &[Some(0.0), Some(60.0), Some(150.0), None], 10.0);
    assert_near(score.health, 0.945, 1e-9);
}

#[test]
fn a_vslice_rank_counts_misses_against_good_hits() {
    let errors = [vec![Some(0.0); 80], vec![Some(60.0); 12], vec![Some(100.0); 3], vec![None; 5]].concat();
    let song = vslice_taps(errors.len());
    let rank = played(&song, &errors, 10.0).rank(&song.setup(&Choices::default()).song.rules.ranking);
    assert_eq!(rank.unwrap().to_lowercase(), "great");
}

/// The fields by which a chart shows that it is of 0.6.3, 0.7.3, 1.0 and Phoenix.
fn psych_versions(notes: &Value, speed: f64) -> [TestMod; 4] {
    [
        ("lengthInSteps", Value::Null),
        ("sectionBeats", Value::Null),
        ("sectionBeats", json!("psych_v1")),
        ("crossFade", Value::Null),
    ]
    .map(|(field, format)| {
        let value = match field {
            "lengthInSteps" => json!(16),
            "sectionBeats" => json!(4),
            _ => json!(false),
        };
        let section = json!({"mustHitSection": true, "sectionNotes": notes, field: value});
        TestMod::default().psych_song(json!({"format": format, "speed": speed, "notes": [section]}))
    })
}

#[test]
fn psych_scores_by_the_version_that_made_the_chart() {
    let [old, middle, new, _] = psych_versions(&times(5).map(|time| json!([time, 0, 0])).collect(), 1.0);
    for (song, accuracy, health) in [(old, 0.42, 1.0445), (middle, 0.402, 1.0445), (new, 0.402, 0.98)] {
        let score = played(&song, &[Some(20.0), Some(60.0), Some(120.0), Some(150.0), None], 10.0);
        let rank = score.rank(&song.setup(&Choices::default()).song.rules.ranking);
        assert_eq!((score.whole_points(), score.combo_class(), rank), (690, "SDCB", Some("Bad")));
        assert_near(score.accuracy().unwrap(), accuracy, 1e-9);
        assert_near(score.health, health, 1e-9);
    }
}

#[test]
fn each_version_of_psych_cuts_a_hold_into_its_own_number_of_pieces() {
    for (length, expected) in [(320, [4, 4, 3, 4]), (60, [0, 0, 1, 2])] {
        let pieces = psych_versions(&json!([[1000, 0, length]]), 2.0)
            .map(|song| song.played_to(0.9).scene().notes.live().next().unwrap().steps_left());
        assert_eq!(pieces, expected, "{length}");
    }
}

fn vslice_of(api_version: &str, song: TestMod) -> TestMod {
    song.json(
        "_polymod_meta.json",
        json!({"title": "Test", "api_version": api_version, "mod_version": "1.0.0"}),
    )
}

#[test]
fn older_vslice_mods_are_scored_as_their_version_did() {
    // 45 ms is sick only where a window includes its edge. A miss cost 10 points until 0.6.3.
    for (version, grade, points) in
        [("0.5.3", Grade::Good, 343), ("0.7.3", Grade::Good, 253), ("0.8.0", Grade::Sick, 253)]
    {
        let score = played(&vslice_of(version, vslice_taps(2)), &[Some(45.5), None], 10.0);
        assert_eq!((score.hits(grade), score.whole_points()), (1, points), "{version}");
    }
    let hold = vslice_of("0.5.3", vslice(json!([{"t": SPACING, "d": 0, "l": 1000}])));
    let score = played(&hold, &[Some(0.0)], 400.0);
    assert_eq!((score.whole_points(), score.combo), (500 + 100, 1));
}

#[test]
fn a_full_combo_is_one_that_the_rules_in_force_never_broke() {
    let errors = [Some(0.0), Some(120.0), Some(0.0)];
    let [_, _, psych, _] = psych_versions(&times(3).map(|time| json!([time, 0, 0])).collect(), 1.0);
    let classes = [&vslice_taps(3), &psych].map(|song| played(song, &errors, 10.0).combo_class());
    assert_eq!(classes, ["SDCB", "FC"]);
    let dropped = played(&vslice(json!([{"t": SPACING, "d": 0, "l": 1000}])), &[Some(0.0)], 400.0);
    assert_eq!((dropped.misses, dropped.combo_class()), (0, "SDCB"));
}

#[test]
fn a_note_that_is_written_twice_is_missed_once() {
    for song in psych_versions(&json!([[500, 0, 0], [500, 0, 0], [1000, 0, 0]]), 1.0) {
        let score = played(&song, &[None, None], 10.0);
        assert_eq!((score.misses, score.whole_points()), (2, -20));
    }
}

#[test]
fn without_ghost_tapping_a_stray_press_is_a_miss_in_psych_and_only_costs_in_vslice() {
    let [_, _, psych, _] = psych_versions(&json!([[500, 0, 0]]), 1.0);
    for (song, expected) in [(psych, (0, 1)), (vslice_taps(1), (1, 0))] {
        let mut playthrough = song.attempt(&Run { ghost_tapping: Some(false), ..Run::default() });
        let start = playthrough.seek(Millis::ZERO);
        playthrough.key(Direction::Left, true, start + Millis(500.0));
        playthrough.key(Direction::Up, true, start + Millis(600.0));
        assert_eq!((playthrough.scene().score.combo, playthrough.scene().score.misses), expected);
    }
}

#[test]
fn a_note_types_file_makes_mines_of_its_notes() {
    let [_, _, song, _] = psych_versions(&json!([[500, 0, 0, "Mine"], [1000, 0, 0, "Mine"]]), 1.0);
    let song =
        song.file("custom_notetypes/Mine.txt", "ignoreNote: true\nhitCausesMiss: true\nmissHealth: 0.4\n");
    assert_eq!(played(&song, &[None, None], 10.0).misses, 0);
    let score = played(&song, &[None, Some(0.0)], 10.0);
    assert_eq!(score.misses, 1);
    assert_near(score.health, 0.6, 1e-9);
    assert_eq!(song.played_to(2.0).scene().assets.report().diagnostics(), []);
}

fn codename(notes: Value) -> TestMod {
    TestMod::default().codename_song(notes, json!({}))
}

#[test]
fn codename_has_wide_windows_that_open_half_as_early() {
    let song = codename(times(6).map(|time| json!({"time": time, "id": 0})).collect());
    let score =
        played(&song, &[Some(49.0), Some(180.0), Some(220.0), Some(240.0), Some(-120.0), Some(-130.0)], 10.0);
    assert_eq!(Grade::ALL.map(|grade| score.hits(grade)), [1, 2, 1, 1]);
    assert_eq!((score.whole_points(), score.misses), (300 + 200 + 100 + 50 + 200 - 10, 1));
    assert_near(score.health, 1.0 + 5.0 * 0.023 - 0.0475, 1e-9);
    assert_near(score.accuracy().unwrap(), (1.0 + 0.75 + 0.45 + 0.25 + 0.75) / 6.0, 1e-9);
}

#[test]
fn each_begun_step_of_a_codename_hold_gives_health() {
    // A step is 100 ms long.
    for (length, pieces) in [(70, 0.0), (305, 3.0), (320, 4.0)] {
        let score =
            played(&codename(json!([{"time": SPACING, "id": 0, "sLen": length}])), &[Some(0.0)], 400.0);
        assert_near(score.health, 1.0 + (1.0 + pieces) * 0.023, 1e-9);
    }
}

/// Makes every hit a cheap one that breaks the combo, forgives the first miss, and doubles the cost of others.
#[derive(Default)]
struct Meddler {
    has_forgiven: bool,
}

impl Plugin<Scene> for Meddler {
    fn before_hit(&mut self, scene: &mut Scene, hit: &mut Hit) -> Flow {
        assert_eq!(scene.score.judged(), 0, "nothing is counted yet");
        hit.judgement = scene.notes.rules.judgements.last().copied();
        (hit.effect.score, hit.effect.health) = (7.0, 0.5);
        Flow::Continue
    }

    fn before_miss(&mut self, _: &mut Scene, miss: &mut Miss) -> Flow {
        miss.effect.health *= 2.0;
        if std::mem::replace(&mut self.has_forgiven, true) { Flow::Continue } else { Flow::Veto }
    }
}

#[test]
fn a_plugin_changes_or_cancels_hits_and_misses_before_they_count() {
    let plugins = Plugins::default().with(|_| Some(Meddler::default()));
    let mut playthrough =
        Playthrough::new(&vslice_taps(3).setup(&Choices::default()), &Run::default(), &plugins);
    let start = playthrough.seek(Millis::ZERO);
    playthrough.key(Direction::Left, true, start + Millis(SPACING));
    playthrough.advance_to(start + Millis(5.0 * SPACING));
    let score = &playthrough.scene().score;
    assert_eq!(
        (score.hits(Grade::Shit), score.max_combo, score.misses, score.whole_points()),
        (1, 0, 1, 7 - 100)
    );
    assert_near(score.health, 1.0 + 0.5 - 0.16, 1e-9);
}
