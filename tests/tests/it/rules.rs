//! Each engine's scoring, with figures worked out by hand from its rules.

use funkin_core::model::{Direction, Grade};
use funkin_core::play::Score;
use funkin_core::time::Millis;
use funkin_game::{Choices, Run};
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
    vslice(times(count).map(|time| json!({"t": time, "d": 0})).collect())
}

/// The score after a note in the left lane for each error: pressed so late, for so long, or not at all.
fn played(song: &TestMod, errors: &[Option<f64>], held: f64) -> Score {
    let mut run = Run::default();
    run.no_fail = true;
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
