//! Replays, and the help that practice gives.

use funkin_core::model::Direction;
use funkin_core::time::Millis;
use funkin_game::{Playthrough, Run, Signal, Status};
use funkin_tests::{Sandbox, TestMod};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::json;

const NOTES: usize = 24;
const SPACING: f64 = 250.0;

fn length(place: usize) -> f64 {
    if place.is_multiple_of(3) { 600.0 } else { 0.0 }
}

/// The same notes under each engine's rules.
fn songs() -> [TestMod; 2] {
    let time = |place: usize| 500.0 + SPACING * place as f64;
    let psych: Vec<_> = (0..NOTES).map(|place| json!([time(place), place % 4, length(place)])).collect();
    let vslice =
        (0..NOTES).map(|place| json!({"t": time(place), "d": place % 4, "l": length(place)})).collect();
    [
        TestMod::default().psych_song(json!({"notes": [{"mustHitSection": true, "sectionNotes": psych}]})),
        TestMod::default().vslice_song(json!({}), vslice, json!([])),
    ]
}

fn to_the_end(mut playthrough: Playthrough, fps: f64) -> Playthrough {
    let mut now = Millis::ZERO;
    while playthrough.status() == Status::Playing {
        now += Millis(1000.0 / fps);
        playthrough.advance_to(now);
    }
    playthrough
}

fn run(change: impl FnOnce(&mut Run)) -> Run {
    let mut run = Run::default();
    change(&mut run);
    run
}

#[test]
fn a_replay_of_imperfect_play_goes_the_same_at_any_frame_rate() {
    let presses = prop::collection::vec(prop::option::weighted(0.9, (-170.0..170.0, 5.0..700.0)), NOTES);
    let config = Config { cases: 12, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&(0..2_usize, presses, 10.0..1000.0), |(song, presses, fps)| {
        let song = &songs()[song];
        let mut keys = Vec::new();
        for (place, (error, held)) in
            presses.into_iter().enumerate().filter_map(|(place, press)| Some((place, press?)))
        {
            let (at, lane): (f64, _) = (500.0 + SPACING * place as f64 + error, Direction::ALL[place % 4]);
            keys.extend([(at, lane, true), (at + held, lane, false)]);
        }
        keys.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut played = song.attempt(&Run::default());
        played.advance_to(Millis(100.0));
        let start = played.music_start().unwrap();
        for (at, lane, down) in keys {
            // A key reaches the game a little after it moved.
            played.advance_to(start + Millis(at + 7.0));
            played.key(lane, down, start + Millis(at));
        }
        let played = to_the_end(played, 60.0);
        let replay = run(|run| run.inputs = played.inputs().to_vec());
        for fps in [10.0, fps, 1000.0] {
            let again = to_the_end(song.attempt(&replay), fps);
            prop_assert_eq!((again.status(), &again.scene().score), (played.status(), &played.scene().score));
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_replay_of_a_chart_that_has_changed_says_so() {
    let sandbox = Sandbox::default();
    let [song, other] = songs();
    song.write(&sandbox, "mod");
    let recorded = sandbox.json(&[
        "simulate",
        "test",
        "--mod",
        "mod",
        "--no-input",
        "--until",
        "3",
        "--record",
        "run.json",
    ]);
    let replay = |folder| sandbox.json(&["simulate", "test", "--mod", folder, "--replay", "run.json"]);
    let same = replay("mod");
    assert_eq!(
        [&same["outcome"], &same["misses"], &same["diagnostics"]],
        [&json!("stopped"), &recorded["misses"], &json!([])]
    );
    other.vslice_song(json!({}), json!([]), json!([])).write(&sandbox, "other");
    assert_eq!(replay("other")["diagnostics"][0]["code"], "chart-changed");
    let wrong = sandbox.run(["simulate", "first-light", "--replay", "run.json"]);
    assert!(wrong.status == Some(1) && wrong.err.contains("a replay of \"test\""), "{}", wrong.err);
}

#[test]
fn no_fail_outlives_every_miss() {
    let [song, _] = songs();
    assert_eq!(to_the_end(song.attempt(&Run::default()), 60.0).status(), Status::Dead);
    assert_eq!(to_the_end(song.attempt(&run(|run| run.no_fail = true)), 60.0).status(), Status::Cleared);
}

#[test]
fn the_notes_before_a_start_count_for_nothing() {
    let [song, _] = songs();
    // Three notes lie after it, at 5750, 6000 and 6250.
    let late = to_the_end(song.attempt(&run(|run| run.start = Some(Millis(5600.0)))), 60.0);
    let score = &late.scene().score;
    assert_eq!((score.max_combo, score.misses, score.judged(), score.accuracy()), (0, 3, 3, Some(0.0)));
    let watched = run(|run| (run.start, run.botplay) = (Some(Millis(5600.0)), true));
    let watched = to_the_end(song.attempt(&watched), 60.0);
    assert_eq!((watched.scene().score.max_combo, watched.scene().score.whole_points()), (3, 3 * 350));
}

#[test]
fn scoring_and_ghost_tapping_can_be_chosen() {
    let [psych, _] = songs();
    let points_for_a_stray_press = |run: Run| {
        let mut playthrough = psych.attempt(&run);
        let now = playthrough.seek(Millis(50.0));
        playthrough.key(Direction::Right, true, now);
        playthrough.scene().score.points
    };
    assert_eq!(points_for_a_stray_press(Run::default()), 0.0);
    assert_eq!(points_for_a_stray_press(run(|run| run.ghost_tapping = Some(false))), -10.0);
    assert_eq!(points_for_a_stray_press(run(|run| run.scoring = Some("vslice".into()))), -10.0);
    let free = run(|run| (run.scoring, run.ghost_tapping) = (Some("vslice".into()), Some(true)));
    assert_eq!(points_for_a_stray_press(free), 0.0);
}

#[test]
fn a_replay_that_now_ends_otherwise_opens_and_says_so() {
    let sandbox = Sandbox::default();
    songs()[0].write(&sandbox, "mod");
    let now = sandbox.json(&["simulate", "test", "--mod", "mod", "--record", "run.json"]);
    let mut replay = sandbox.read_json("run.json").unwrap();
    (replay["version"], replay["result"]["score"]) = (json!(1), json!(1234));
    sandbox.write("run.json", replay.to_string());
    let again = sandbox.json(&["simulate", "test", "--mod", "mod", "--replay", "run.json"]);
    assert_eq!(
        (&again["score"], &again["diagnostics"][0]["code"]),
        (&now["score"], &json!("replay-differs"))
    );
    assert!(again["diagnostics"][0]["message"].as_str().unwrap().contains("score 1234"));
}

#[test]
fn a_reset_is_a_death_in_its_replay_too() {
    let [song, _] = songs();
    let mut played = song.attempt(&Run::default());
    played.seek(Millis(100.0));
    _ = played.signal(Signal::Reset);
    let played = to_the_end(played, 60.0);
    assert_eq!((played.status(), played.scene().score.misses), (Status::Dead, 0));
    let again = to_the_end(song.attempt(&run(|run| run.signals = played.signals().to_vec())), 60.0);
    assert_eq!((again.status(), again.ticks()), (Status::Dead, played.ticks()));
}

#[test]
fn catching_up_and_seeking_stop_when_their_time_is_up_and_go_on_from_there() {
    let [song, _] = songs();
    let ticks = |count: u32| {
        let mut left = 0..count;
        move || left.next().is_some()
    };
    let mut slow = song.attempt(&Run::perfect());
    let mut has_time = ticks(3);
    assert_eq!(slow.advance_while(Millis(9000.0), |_| has_time()), slow.time());
    assert_eq!(slow.ticks(), 3);
    assert_eq!((slow.seek_while(Millis(3000.0), ticks(4)), slow.ticks()), (None, 8));
    let mut quick = song.attempt(&Run::perfect());
    assert_eq!(slow.seek(Millis(3000.0)), quick.seek(Millis(3000.0)));
    assert_eq!(slow.scene().score, quick.scene().score);
}
