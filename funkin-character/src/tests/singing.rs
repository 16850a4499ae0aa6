//! Poses, how long they last, and what follows them.

use crate::Performer;
use funkin_core::color::Color;
use funkin_core::draw::ColorMatrix;
use funkin_core::model::Direction::{self, *};

use super::*;
use crate::Play;

/// Checks that a character shows `before` for `millis` more, give or take ten, and then `after`.
#[track_caller]
fn assert_changes(character: &mut Character, before: &str, millis: u32, after: &str) {
    wait(character, millis - 10);
    assert_eq!(name(character), before);
    wait(character, 20);
    assert_eq!(name(character), after);
}

fn singing(fixture: Fixture) -> Character {
    let mut character = fixture.load();
    character.sing(Up, "");
    character
}

#[test]
fn each_direction_has_its_pose() {
    let mut character = psych(json!({})).role(Role::Player).load();
    for direction in Direction::ALL {
        character.sing(direction, "");
        assert_eq!(shown(character.sprite()), (direction.name(), 0));
    }
}

#[test]
fn a_pose_lasts_as_long_as_its_engine_holds_it() {
    for (fixture, millis) in [
        (vslice(json!({})), 800),
        (vslice(json!({"singTime": 2.5})), 250),
        (psych(json!({})), 440),
        (psych(json!({"sing_duration": 6.1})), 671),
        (fnfbr(json!({})), 400),
        (fnfbr(json!({"clone": "dad"})), 610),
        (fnfbr(json!({"clone": "dad", "sing_duration": 2})), 200),
    ] {
        assert_changes(&mut singing(fixture), "singUP", millis, "idle");
    }
}

#[test]
fn a_beat_does_not_end_a_pose_and_another_note_starts_it_anew() {
    let mut character = singing(psych(json!({})));
    wait(&mut character, 300);
    step(&mut character, 0);
    assert_eq!((name(&character), character.hold_timer), ("singUP", Millis(300.0)));
    character.sing(Up, "");
    assert_eq!(shown(character.sprite()), ("up", 0));
    assert_changes(&mut character, "singUP", 440, "idle");
}

#[test]
fn a_key_that_is_down_keeps_the_pose() {
    let mut character = singing(vslice(json!({})));
    character.key_down = true;
    wait(&mut character, 5000);
    character.key_down = false;
    assert_eq!(name(&character), "singUP");
    wait(&mut character, 10);
    assert_eq!(name(&character), "idle");
}

#[test]
fn a_suffix_falls_back_part_by_part_and_an_unknown_name_changes_nothing() {
    let mut character = vslice(json!({"animations": [vslice_entry("singUP-alt", "extra")]})).load();
    character.sing(Up, "-alt-x");
    assert_eq!(name(&character), "singUP-alt");
    character.sing(Down, "-alt");
    assert_eq!(name(&character), "singDOWN");
    assert!(!character.perform("dodge", Play::RESTART));
    assert_changes(&mut character, "singDOWN", 800, "idle");
}

#[test]
fn a_vslice_pose_goes_through_its_hold_and_its_end() {
    let hold = json!({"name": "singUP-hold", "prefix": "extra", "looped": true});
    let mut character = singing(vslice(json!({"animations": [hold, vslice_entry("singUP-end", "oops")]})));
    assert_changes(&mut character, "singUP", 250, "singUP-hold");
    assert_changes(&mut character, "singUP-hold", 540, "singUP-end");
    assert!(!character.is_singing());
    assert_changes(&mut character, "singUP-end", 510, "idle");
}

#[test]
fn a_held_note_replays_the_pose_in_psych_but_not_in_vslice() {
    for (fixture, frame) in [(psych(json!({})), 0), (fnfbr(json!({})), 0), (vslice(json!({})), 2)] {
        let mut character = singing(fixture);
        wait(&mut character, 100);
        character.sustain(Up, "");
        assert_eq!((shown(character.sprite()), character.hold_timer), (("up", frame), Millis::ZERO));
    }
}

#[test]
fn psychs_hold_pose_plays_once_and_then_its_loop() {
    let animations = [entry("singUP-hold", "left"), entry("singUP-hold-loop", "extra")];
    let mut character = singing(psych(json!({"animations": animations})));
    let mut seen = Vec::new();
    for _ in 0..5 {
        character.sustain(Up, "-alt");
        seen.push(shown(character.sprite()));
        wait(&mut character, 100);
    }
    assert_eq!(seen, [("left", 0), ("left", 2), ("left", 4), ("extra", 0), ("extra", 3)]);
}

#[test]
fn a_vslice_miss_lasts_twice_as_long_as_a_note() {
    let mut character = vslice(json!({"animations": [vslice_entry("singUPmiss", "oops")]})).load();
    character.miss(Up, "");
    assert_changes(&mut character, "singUPmiss", 1600, "idle");
}

#[test]
fn a_psych_miss_lasts_to_its_end_and_then_waits_on_the_idles_last_frame() {
    let mut character =
        psych(json!({"sing_duration": 1, "animations": [entry("singUPmiss", "oops")]})).load();
    character.miss(Up, "-alt");
    assert_changes(&mut character, "singUPmiss", 500, "idle");
    assert_eq!(shown(character.sprite()), ("idle", 13));
}

#[test]
fn a_missing_miss_is_the_pose_in_a_tint_on_top_of_any_other() {
    let color = |character: &Character| drawn(character)[0].paint.color;
    let red = ColorMatrix::tint(Color::rgb(0xFF0000));
    let mut character = psych(json!({})).load();
    character.sprite_mut().recolor = red;
    character.miss(Left, "");
    assert_eq!((name(&character), color(&character)), ("singLEFT", ColorMatrix::tint(Color::rgb(0x330000))));
    assert_changes(&mut character, "singLEFT", 440, "idle");
    assert_eq!(color(&character), red);
    character.miss(Left, "");
    character.sing(Left, "");
    assert_eq!(color(&character), red);
}

#[test]
fn a_performance_outlasts_beats_and_the_hold_timer_but_not_a_note() {
    let animations = [entry("attack", "extra"), entry("singLong", "extra"), entry("attack-loop", "up")];
    let mut character = psych(json!({"animations": animations})).load();
    for performance in ["attack", "singLong"] {
        character.perform(performance, Play::RESTART);
        step(&mut character, 0);
        assert_changes(&mut character, performance, 1000, "idle");
    }
    character.perform("attack", Play::RESTART);
    character.sing(Left, "");
    assert_changes(&mut character, "singLEFT", 440, "idle");
}

#[test]
fn a_cheer_lasts_for_its_time_and_a_girlfriend_has_her_own() {
    let fixture = psych(json!({"animations": [entry("hey", "up"), entry("cheer", "up")]}));
    for (role, pose) in [(Role::Player, "hey"), (Role::Girlfriend, "cheer")] {
        let mut character = fixture.clone().role(role).load();
        assert!(character.cheer(Millis(600.0)));
        step(&mut character, 0);
        assert_changes(&mut character, pose, 600, "idle");
    }
    assert!(!psych(json!({})).load().cheer(Millis(600.0)));
}

#[test]
fn combos_are_greeted_exactly_and_mourned_by_the_highest_threshold() {
    let animations = ["combo50", "drop10", "drop70"].map(|name| vslice_entry(name, "oops"));
    let mut girlfriend = vslice(json!({"animations": animations})).role(Role::Girlfriend).load();
    assert!(!girlfriend.greet_combo(51) && !girlfriend.mourn_combo(9));
    assert!(girlfriend.greet_combo(50));
    assert_changes(&mut girlfriend, "combo50", 500, "idle");
    for (lost, pose) in [(69, "drop10"), (70, "drop70"), (500, "drop70")] {
        girlfriend.mourn_combo(lost);
        assert_changes(&mut girlfriend, pose, 500, "idle");
    }
}

#[test]
fn only_singing_and_death_get_past_a_lock() {
    let animations = ["hey", "scared", "firstDeath"].map(|name| vslice_entry(name, "extra"));
    let mut locked = vslice(json!({"animations": animations})).load();
    locked.play("hey", Play::RESTART);
    locked.bopper.lock();
    assert!(!locked.clone().play("scared", Play::RESTART));
    assert!(locked.clone().play("singUP", Play::RESTART));
    assert!(locked.clone().die());
    wait(&mut locked, 1010);
    assert!(locked.play("scared", Play::RESTART) && locked.play("hey", Play::RESTART));
}

#[test]
fn one_who_comes_back_on_stage_has_stopped_singing() {
    let (mut returning, mut leaving) = (singing(psych(json!({}))), psych(json!({})).load());
    leaving.sprite_mut().alpha = 0.5;
    returning.take_over_from(&leaving);
    assert_eq!((name(&returning), returning.sprite().alpha), ("idle", 0.5));
}

/// The opacity and the distance behind of each copy, after `ticks` of moving a pixel to the right.
fn trail(fixture: Fixture, ticks: u32) -> Vec<(f32, f32)> {
    let mut character = fixture.load();
    for _ in 0..ticks {
        character.sprite_mut().position.x += 1.0;
        wait(&mut character, 10);
    }
    let mut quads = drawn(&character);
    let own = quads.pop().unwrap().bounds().min.x;
    let copy = |quad: &Quad| ((quad.paint.color.alpha * 1000.0).round() / 1000.0, own - quad.bounds().min.x);
    quads.iter().map(copy).collect()
}

#[test]
fn a_trail_follows_its_numbers() {
    let fields = json!({"flixel_trail": true, "trail_length": 3, "trail_delay": 5, "trail_alpha": 0.6, "trail_diff": 0.1});
    assert_eq!(trail(psych(fields.clone()), 52), [(0.6, 2.0), (0.5, 7.0), (0.4, 12.0)]);
    assert_eq!(trail(psych(fields).role(Role::Girlfriend), 52), []);
    assert_eq!(trail(psych(json!({"trail_length": 3})), 52), []);
}

#[test]
fn a_trail_without_numbers_is_spirits() {
    for fixture in [psych(json!({"flixel_trail": true})), fnfbr(json!({"spirit_trail": true}))] {
        assert_eq!(trail(fixture, 120), [(0.3, 0.0), (0.231, 24.0), (0.162, 48.0), (0.093, 72.0)]);
    }
}
