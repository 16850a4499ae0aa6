//! When characters dance, and which dance.

use crate::Performer;
use funkin_core::model::Direction;
use funkin_core::time::Beats;

use super::*;
use crate::Play;

/// The steps, of the first 17, on which a character starts a dance when it has finished the last.
fn dancing_steps(character: &mut Character) -> Vec<i64> {
    let dances_on = |&number: &i64| {
        character.sprite_mut().finish();
        step(character, number);
        !character.sprite().is_finished()
    };
    (0..=16).filter(dances_on).collect()
}

/// What it shows after each of the next beats.
fn dances(character: &mut Character, beats: std::ops::Range<i64>) -> Vec<String> {
    let on_beat = |beat| {
        step(character, beat * 4);
        name(character).to_owned()
    };
    beats.map(on_beat).collect()
}

fn sideways(entry: fn(&str, &str) -> Value) -> Value {
    json!({"animations": [entry("danceLeft", "left"), entry("danceRight", "right")]})
}

#[test]
fn dance_every_counts_beats_and_may_be_a_fraction() {
    let steps = |fields| dancing_steps(&mut vslice(fields).load());
    assert_eq!(steps(json!({})), [0, 4, 8, 12, 16]);
    assert_eq!(steps(json!({"danceEvery": 1.5})), [0, 6, 12]);
    assert_eq!(steps(json!({"danceEvery": 0})), [0_i64; 0]);
}

#[test]
fn psych_idles_on_every_second_beat_and_the_others_on_each() {
    assert_eq!(dancing_steps(&mut psych(json!({})).load()), [0, 8, 16]);
    assert_eq!(dancing_steps(&mut psych(sideways(entry)).load()), [0, 4, 8, 12, 16]);
    assert_eq!(dancing_steps(&mut fnfbr(json!({})).load()), [0, 4, 8, 12, 16]);
}

#[test]
fn a_dancer_starts_on_the_right_and_alternates_through_the_countdown() {
    for fixture in [vslice(sideways(vslice_entry)), psych(sideways(entry))] {
        let mut dancer = fixture.load();
        assert_eq!(name(&dancer), "danceRight");
        assert_eq!(dances(&mut dancer, -2..1), ["danceLeft", "danceRight", "danceLeft"]);
    }
}

#[test]
fn one_sideways_dance_is_not_enough_to_alternate() {
    let mut with_idle = psych(json!({"animations": [entry("danceLeft", "left")]})).load();
    assert_eq!(dances(&mut with_idle, 0..3), ["idle"; 3]);
    let mut alone = vslice(json!({"only_animations": [vslice_entry("danceLeft", "left")]})).load();
    assert_eq!(dancing_steps(&mut alone), [0, 4, 8, 12, 16]);
}

#[test]
fn a_running_idle_is_not_restarted() {
    let mut character = vslice(json!({})).load();
    wait(&mut character, 400);
    step(&mut character, 4);
    assert_eq!(shown(character.sprite()), ("idle", 9));
}

#[test]
fn one_that_should_not_bop_stands_still() {
    let mut character = vslice(json!({})).load();
    character.bopper.should_bop = false;
    assert_eq!(dancing_steps(&mut character), [0_i64; 0]);
}

#[test]
fn slowness_multiplies_the_time_between_dances() {
    let mut dancer = psych(sideways(entry)).load();
    dancer.dance_slowness = 3;
    assert_eq!(dancing_steps(&mut dancer), [0, 12]);
}

#[test]
fn an_idle_suffix_changes_the_dance_and_with_it_psychs_pace() {
    let animations = [entry("danceLeft-alt", "left"), entry("danceRight-alt", "right")];
    let mut character = psych(json!({"animations": animations})).load();
    character.set_idle_suffix("-alt");
    assert_eq!(dances(&mut character, 0..2), ["danceRight-alt", "danceLeft-alt"]);
    character.set_idle_suffix("-unknown");
    assert_eq!(character.bopper.dance_every, Beats(2.0));
    assert_eq!(dances(&mut character, 2..3), ["idle"]);
}

#[test]
fn an_idle_suffix_keeps_a_pace_that_was_set() {
    let mut character = vslice(json!({"animations": [vslice_entry("idle-alt", "extra")]})).load();
    character.bopper.dance_every = Beats(3.0);
    character.set_idle_suffix("-alt");
    assert_eq!(dancing_steps(&mut character), [0, 12]);
    assert_eq!(name(&character), "idle-alt");
}

#[test]
fn only_vslice_lets_an_animation_finish_before_it_dances() {
    let after_a_beat = |fixture: Fixture| {
        let mut character = fixture.load();
        character.play("scared", Play::RESTART);
        dances(&mut character, 0..1)
    };
    assert_eq!(after_a_beat(vslice(json!({"animations": [vslice_entry("scared", "extra")]}))), ["scared"]);
    assert_eq!(after_a_beat(psych(json!({"animations": [entry("scared", "extra")]}))), ["idle"]);
}

#[test]
fn the_starting_animation_plays_to_its_end() {
    let mut character =
        vslice(json!({"startingAnimation": "enter", "animations": [vslice_entry("enter", "extra")]})).load();
    assert_eq!(dances(&mut character, 0..1), ["enter"]);
    wait(&mut character, 1010);
    assert_eq!(dances(&mut character, 1..2), ["idle"]);
}

#[test]
fn a_dancer_that_starts_on_the_left_goes_on_to_the_right() {
    let mut fields = sideways(vslice_entry);
    fields["startingAnimation"] = "danceLeft".into();
    assert_eq!(dances(&mut vslice(fields).load(), 0..1), ["danceRight"]);
}

#[test]
fn a_misspelt_starting_animation_is_reported_but_a_habitual_one_is_not() {
    let (character, diagnostics) = vslice(json!({"startingAnimation": "singUp"})).try_load();
    assert_eq!(name(&character.unwrap()), "idle");
    assert!(diagnostics[0].message.contains("\"singUP\""), "{diagnostics:?}");
    assert_eq!(diagnostics[0].location.file.as_deref(), Some("data/characters/c.json"));
    assert_eq!(name(&vslice(json!({"startingAnimation": "danceRight"})).load()), "idle");
}

#[test]
fn psychs_girlfriend_steps_on_from_the_pose_that_she_sang() {
    use Direction::*;
    for (direction, next) in [(Left, "danceLeft"), (Right, "danceRight"), (Up, "danceRight")] {
        let mut girlfriend = psych(sideways(entry)).called("gf-night").load();
        girlfriend.sing(direction, "");
        wait(&mut girlfriend, 450);
        assert_eq!(name(&girlfriend), next, "{direction:?}");
    }
}

#[test]
fn a_hold_or_a_loop_follows_the_animation_of_its_name() {
    let held = vslice(json!({"animations": [vslice_entry("idle-hold", "extra")]}));
    let looped = psych(json!({"animations": [entry("idle-loop", "extra")]}));
    for (fixture, next) in [(held, "idle-hold"), (looped, "idle-loop")] {
        let mut character = fixture.load();
        wait(&mut character, 580);
        assert_eq!(name(&character), "idle");
        wait(&mut character, 10);
        assert_eq!(name(&character), next);
        assert_eq!(dances(&mut character, 0..1), ["idle"]);
    }
}

#[test]
fn the_dead_and_those_in_a_tool_do_nothing_of_their_own_accord() {
    let fixture = vslice(json!({"animations": [vslice_entry("firstDeath", "extra")]}));
    let (mut dead, mut inspected) = (fixture.load(), fixture.load());
    assert!(dead.die());
    inspected.debug = true;
    inspected.sing(Direction::Up, "");
    for (character, stays) in [(&mut dead, "firstDeath"), (&mut inspected, "singUP")] {
        wait(character, 3000);
        assert_eq!(dances(character, 0..1), [stays]);
    }
}
