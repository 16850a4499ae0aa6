//! What only FNF Battle Royale has: offsets by side, clones, conditions and skins.

use crate::Performer;
use funkin_core::color::Color;
use funkin_core::model::{Direction, Variable};

use super::*;
use crate::Play;

fn offsets(name: &str, pairs: &[[i32; 2]]) -> Value {
    let mut entry = json!({"anim": name});
    for (pair, side) in pairs.iter().zip(1..) {
        entry[format!("player{side}")] = json!(pair);
    }
    entry
}

/// An animation of the prefix `extra`, which lasts a second, with more fields.
fn extra(name: &str, mut fields: Value) -> Value {
    (fields["anim"], fields["name"]) = (name.into(), "extra".into());
    fields
}

fn with_extra(name: &str, fields: Value) -> Fixture {
    fnfbr(json!({"animations": [extra(name, fields)]}))
}

fn singing(fixture: Fixture, direction: Direction) -> Character {
    let mut character = fixture.load();
    character.sing(direction, "");
    character
}

#[test]
fn a_clones_offsets_add_to_the_files() {
    let opponent = |clone| {
        let offsets = [offsets("singUP", &[[4, -10]])];
        let fixture = fnfbr(json!({"clone": clone, "char_pos": [10, 20], "animations_offsets": offsets}));
        singing(fixture.sized([400, 700]), Direction::Up)
    };
    assert_near(top_left(&opponent("dad")), [92.0, 40.0]);
    assert_near(opponent("dad").camera_focus(), [450.0, 350.0]);
    assert_near(top_left(&opponent("")), [86.0, 90.0]);
}

#[test]
fn the_common_offset_moves_sprite_and_camera_by_the_offset_mode() {
    for (role, mode, corner, focus) in [
        (Role::Player, Value::Null, [760.0, 80.0], [880.0, 180.0]),
        (Role::Opponent, Value::Null, [70.0, 60.0], [480.0, 160.0]),
        (Role::Opponent, json!(0), [90.0, 80.0], [460.0, 180.0]),
        (Role::Opponent, json!(2), [110.0, 80.0], [460.0, 180.0]),
        (Role::Opponent, json!(3), [90.0, 80.0], [460.0, 180.0]),
        (Role::Player, json!(3), [780.0, 80.0], [880.0, 180.0]),
    ] {
        let character =
            fnfbr(json!({"common_stage_offset": [10, 20, 30, 40], "offset_flip": mode})).role(role).load();
        assert_near(top_left(&character), corner);
        assert_near(character.camera_focus(), focus);
    }
}

#[test]
fn a_boyfriend_clone_is_shifted_to_the_floor_and_shares_its_offsets() {
    let offsets = [offsets("singLEFT", &[[1, 2], [50, 50]])];
    let fixture = fnfbr(json!({"clone": "bf", "flip_x": true, "animations_offsets": offsets}));
    let player = singing(fixture.clone().role(Role::Player), Direction::Left);
    assert_near(player.corner(), [770.0, 430.0]);
    assert_near(top_left(&player), [747.0, 434.0]);
    assert_eq!((shown(player.sprite()).0, player.sprite().flip_x), ("right", false));
    let opponent = singing(fixture, Direction::Left);
    assert_near(top_left(&opponent), [61.0, 433.0]);
    assert_eq!((shown(opponent.sprite()).0, opponent.sprite().flip_x), ("left", true));
}

#[test]
fn the_scale_is_cut_to_a_whole_width() {
    let giant = fnfbr(json!({"scale": 6})).sized([100, 120]).load();
    assert_near(top_left(&giant), [-150.0, -200.0]);
    assert_near(giant.camera_focus(), [550.0, 360.0]);
    assert_near(fnfbr(json!({"scale": 6.6})).sized([83, 83]).load().sprite().bounds().size(), [547.0, 547.0]);
}

#[test]
fn the_engines_own_boyfriend_stands_where_it_does_there() {
    let offsets = [offsets("singUP", &[[-41, 26]])];
    let fixture =
        fnfbr(json!({"char_pos1": [-6, -305], "cam_pos1": [0, 300], "animations_offsets": offsets}));
    let player = singing(fixture.role(Role::Player), Direction::Up);
    assert_near(top_left(&player), [817.0, 379.0]);
    assert_near(player.camera_focus(), [870.0, 500.0]);
}

#[test]
fn each_side_adds_its_own_position_camera_and_offsets() {
    let fixture = fnfbr(json!({
        "char_pos": [1, 0], "char_pos1": [0, 10], "char_pos2": [0, 20], "char_pos3": [0, 30],
        "cam_pos": [2, 0], "cam_pos1": [0, 11], "cam_pos2": [0, 22], "cam_pos3": [0, 33],
        "animations_offsets": [
            offsets("idle", &[[100, 0], [200, 0], [300, 0]]), offsets("idle", &[[0, 1]]), offsets("all", &[[4, 0]]),
        ],
    }));
    for (role, side) in Role::ALL.into_iter().zip([1.0, 2.0, 3.0]) {
        let (moved, plain) = (fixture.clone().role(role).load(), fnfbr(json!({})).role(role).load());
        assert_near(top_left(&plain) - top_left(&moved), [100.0 * side + 5.0, 10.0 * side + 1.0]);
        assert_near(moved.camera_focus() - plain.camera_focus(), [2.0, 11.0 * side]);
    }
}

#[test]
fn flip_and_flip_notes_each_stop_their_part_of_the_players_mirroring() {
    let player = |fields| {
        let character = singing(fnfbr(fields).role(Role::Player), Direction::Left);
        (character.sprite().flip_x, shown(character.sprite()).0)
    };
    assert_eq!(player(json!({})), (true, "right"));
    assert_eq!(player(json!({"flip_notes": false})), (true, "left"));
    assert_eq!(player(json!({"flip": false})), (false, "left"));
    assert_eq!(player(json!({"clone": "gf"})), (false, "left"));
    assert_eq!(player(json!({"clone": "gf", "flip": true})), (true, "right"));
}

#[test]
fn dance_idle_goes_right_on_even_beats() {
    let dances = |dance_idle| {
        let animations = [entry("danceLeft", "left"), entry("danceRight", "right")];
        let mut dancer = fnfbr(json!({"dance_idle": dance_idle, "animations": animations})).load();
        [0, 2, 3, 5].map(|beat| {
            step(&mut dancer, beat * 4);
            shown(dancer.sprite()).0
        })
    };
    assert_eq!(dances(true), ["right", "right", "left", "left"]);
    assert_eq!(dances(false), ["idle"; 4]);
}

#[test]
fn the_lowest_animation_whose_locks_fit_wins() {
    let idle = |locks: Value| {
        let mut fixture = with_extra("idle", locks);
        fixture.casting.song_names = vec!["fresh".to_owned()];
        fixture.casting.stage_names = vec!["limo".to_owned()];
        shown(fixture.load().sprite()).0
    };
    for fitting in [json!({}), json!({"song": "Fresh"}), json!({"stage": "LIMO"}), json!({"char_side": 1})] {
        assert_eq!(idle(fitting), "extra");
    }
    for other in [json!({"song": "bopeebo"}), json!({"stage": "mall"}), json!({"char_side": 0})] {
        assert_eq!(idle(other), "idle");
    }
}

#[test]
fn a_oneshot_never_loops_and_yields_only_to_another() {
    let animations = [extra("taunt", json!({"oneshot": true, "loop": true})), entry("hey", "up")];
    let mut character = fnfbr(json!({"animations": animations})).load();
    character.play("taunt", Play::RESTART);
    assert!(character.clone().play("hey", Play::RESTART));
    character.sing(Direction::Up, "");
    step(&mut character, 4);
    assert_eq!(name(&character), "taunt");
    wait(&mut character, 1010);
    step(&mut character, 8);
    assert_eq!(name(&character), "idle");
}

#[test]
fn a_lower_priority_waits() {
    let mut character = with_extra("taunt", json!({"priority": 11})).load();
    assert!(character.play("taunt", Play::RESTART));
    assert!(!character.play("singUP", Play::RESTART));
}

#[test]
fn play_after_follows_an_animation_and_has_a_default_at_the_top() {
    let animations =
        [extra("draw", json!({"playAfter": "aim"})), extra("aim", json!({})), entry("rest", "up")];
    let mut character = fnfbr(json!({"playAfter": "rest", "animations": animations})).load();
    character.perform("draw", Play::RESTART);
    for next in ["aim", "rest"] {
        wait(&mut character, 1010);
        assert_eq!(name(&character), next);
    }
}

#[test]
fn a_repeated_request_starts_at_the_loop_start_or_not_at_all() {
    let frame_after_repeat = |fields| {
        let mut character = singing(with_extra("singUP", fields), Direction::Up);
        wait(&mut character, 300);
        character.sing(Direction::Up, "");
        shown(character.sprite()).1
    };
    assert_eq!(frame_after_repeat(json!({"loopStart": 3})), 3);
    assert_eq!(frame_after_repeat(json!({"noreplaywhencalled": true})), 7);
}

#[test]
fn ifstate_asks_for_its_animation_whenever_its_test_passes() {
    let steps = |ifstate: Value| {
        let character = with_extra("taunt", json!({"oneshot": true, "ifstate": ifstate})).load();
        let plays_on = |&step: &i64| {
            let mut character = character.clone();
            character
                .step_hit(step, |variable| (if variable == Variable::Beat { step / 4 } else { step }) as f64);
            name(&character) == "taunt"
        };
        (0..=12).filter(plays_on).collect::<Vec<_>>()
    };
    assert_eq!(steps(json!({"variable": "curBeat", "type": "equals", "value": 2})), [8]);
    assert_eq!(steps(json!({"variable": "curBeat", "type": "more", "value": 1})), [8, 12]);
    assert_eq!(steps(json!({"variable": "curStep", "type": "less", "value": 2, "check": 1})), [0, 1]);
    assert_eq!(steps(json!({"variable": "curStep", "type": "contains", "value": [3, 4]})), [4]);
}

/// The width of the frames that a character wears: 400 of its own, or 10, 20 or 30 in skin a, b or c.
fn skin_worn(skins: &Value, role: Role, tags: &[&str]) -> f32 {
    let mut fixture = fnfbr(json!({"asset_files": skins})).role(role);
    for (skin, width) in [("a", 10), ("b", 20), ("c", 30)] {
        fixture = fixture.with_sheet(&format!("characters/c/skins/{skin}"), "xml", sparrow(|_| [width, 10]));
    }
    fixture.casting.stage_tags = tags.iter().map(|&tag| tag.to_owned()).collect();
    fixture.casting.song_names = vec!["high".to_owned()];
    fixture.load().sprite().bounds().size().x
}

fn skin(name: &str, mut fields: Value) -> Value {
    (fields["png"], fields["xml"]) = (format!("skins/{name}.png").into(), format!("skins/{name}.xml").into());
    fields
}

#[test]
fn the_skin_with_the_most_matching_tags_is_worn() {
    let skins = json!([
        skin("a", json!({"tags": ["outside", "windy"]})),
        skin("b", json!({"tags": ["outside"]})),
        skin("c", json!({"tags": ["windy"], "char_side": 0})),
    ]);
    for role in [Role::Player, Role::Opponent] {
        assert_eq!(skin_worn(&skins, role, &["outside", "windy"]), 10.0);
        assert_eq!(skin_worn(&skins, role, &["outside"]), 20.0);
        assert_eq!(skin_worn(&skins, role, &["inside", "stage"]), 400.0);
    }
    assert_eq!(skin_worn(&skins, Role::Player, &["windy"]), 30.0);
    assert_eq!(skin_worn(&skins, Role::Opponent, &["windy"]), 10.0);
}

#[test]
fn a_skin_can_be_locked_to_a_song_or_a_stage_and_can_be_just_an_image() {
    let worn = |skins| skin_worn(&skins, Role::Player, &[]);
    assert_eq!(worn(json!([skin("a", json!({"song": "High"})), skin("b", json!({"stage": "mall"}))])), 10.0);
    assert_eq!(worn(json!([skin("a", json!({"song": "milf"}))])), 400.0);
    assert_eq!(worn(json!([{"png": "skins/a.png"}])), 400.0);
}

#[test]
fn a_skins_animations_and_offsets_replace_the_characters() {
    let skin =
        json!({"animations": [entry("idle", "extra")], "animations_offsets": [offsets("idle", &[[7, 0]])]});
    let character =
        fnfbr(json!({"animations_offsets": [offsets("idle", &[[50, 50]])], "asset_files": [skin]})).load();
    assert_eq!(shown(character.sprite()).0, "extra");
    assert!(!character.sprite().has_animation("singUP"));
    assert_near(top_left(&character), [93.0, 100.0]);
}

#[test]
fn a_prefix_must_be_followed_by_the_frame_number_in_any_letter_case() {
    assert_eq!(shown(fnfbr(json!({"animations": [entry("idle", "EXTRA")]})).load().sprite()).0, "extra");
    let (_, diagnostics) = fnfbr(json!({"animations": [entry("hey", "ext")]})).try_load();
    assert!(diagnostics[0].message.contains("\"hey\""), "{diagnostics:?}");
}

#[test]
fn bar_colours_come_in_several_forms() {
    let color = |color: Value| fnfbr(json!({"color": color})).load().bar_color;
    assert_eq!(color(json!([49, 176, 209])), Some(Color::rgb(0x31B0D1)));
    assert_eq!(color(json!([49, 176, 209, 128])), Some(Color { a: 128, ..Color::rgb(0x31B0D1) }));
    assert_eq!(color(json!([255, 0])), Some(Color::rgb(0xFF00FF)));
    assert_eq!(color(json!("0x31b0d1")), Some(Color::rgb(0x31B0D1)));
    assert_eq!(psych(json!({"healthbar_colors": [1, 2, 3]})).load().bar_color, Some(Color::rgb(0x010203)));
}
