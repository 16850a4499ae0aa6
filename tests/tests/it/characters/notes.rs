//! Who shows what for a note or an event.

use funkin_character::Verdict;
use funkin_core::Plugin;
use funkin_core::model::Direction;
use funkin_stage::Scene;

use super::*;

const MORE: [&str; 7] = ["singUP-alt", "singUPmiss", "hey", "cheer", "hurt", "sad", "dodge"];

fn after_psych_note(lane: u8, kind: &str, mut flags: Value) -> [String; 3] {
    flags["sectionNotes"] = json!([[1000, lane, 0, kind]]);
    poses(&psych_trio(&MORE, flags, json!({})).played_to(1.1)).map(str::to_owned)
}

#[test]
fn each_of_psychs_note_types_has_its_singer_and_pose() {
    for (lane, kind, expected) in [
        (2, "", ["singUP", "idle", "idle"]),
        (6, "Alt Animation", ["idle", "singUP-alt", "idle"]),
        (4, "Alt Animation", ["idle", "singLEFT", "idle"]),
        (2, "Hey!", ["hey", "idle", "idle"]),
        (7, "GF Sing", ["idle", "idle", "singRIGHT"]),
        (2, "No Animation", ["idle"; 3]),
        (2, "Hurt Note", ["idle"; 3]),
    ] {
        assert_eq!(after_psych_note(lane, kind, json!({"mustHitSection": true})), expected, "{kind}");
    }
}

#[test]
fn a_section_can_be_the_girlfriends_or_alternative() {
    let girlfriends = json!({"mustHitSection": false, "gfSection": true});
    assert_eq!(after_psych_note(6, "", girlfriends.clone()), ["idle", "idle", "singUP"]);
    assert_eq!(after_psych_note(2, "", girlfriends), ["singUP", "idle", "idle"]);
    assert_eq!(after_psych_note(6, "", json!({"altAnim": true})), ["idle", "singUP-alt", "idle"]);
}

#[test]
fn vslices_note_kinds_silence_or_change_the_pose() {
    for (kind, expected) in [("noanim", "idle"), ("alt", "singUP-alt"), ("", "singUP")] {
        let test = vslice_trio(&MORE, json!([{"t": 1000, "d": 6, "k": kind}]), json!([]));
        assert_eq!(poses(&test.played_to(1.1))[1], expected);
    }
}

#[test]
fn a_pose_lasts_through_a_long_hold_on_both_sides_and_then_ends() {
    let psych = psych_trio(&[], section(json!([[1000, 2, 3000], [1000, 5, 3000]])), json!({}));
    let vslice =
        vslice_trio(&[], json!([{"t": 1000, "d": 2, "l": 3000}, {"t": 1000, "d": 5, "l": 3000}]), json!([]));
    for test in [psych, vslice] {
        let mut playthrough = test.attempt(&Run::perfect());
        for millis in (1050..4200).step_by(50) {
            assert_eq!(
                poses(go_to(&mut playthrough, millis.into()))[..2],
                ["singUP", "singDOWN"],
                "{millis}"
            );
        }
        assert_eq!(poses(go_to(&mut playthrough, 4850.0)), ["idle"; 3]);
    }
}

fn press(playthrough: &mut Playthrough, direction: Direction, down: bool, millis: f64) {
    let at = go_to(playthrough, millis).music_start().unwrap() + Millis(millis);
    playthrough.key(direction, down, at);
}

#[test]
fn the_player_keeps_the_pose_while_the_key_is_down() {
    let mut playthrough = psych_trio(&[], section(json!([[1000, 2, 0]])), json!({})).attempt(&idle_run());
    press(&mut playthrough, Direction::Up, true, 1000.0);
    assert_eq!(poses(go_to(&mut playthrough, 3000.0))[0], "singUP");
    press(&mut playthrough, Direction::Up, false, 3000.0);
    assert_eq!(poses(go_to(&mut playthrough, 3050.0))[0], "idle");
}

#[test]
fn a_hurt_note_that_is_hit_hurts() {
    let mut playthrough =
        psych_trio(&MORE, section(json!([[1000, 2, 0, "Hurt Note"]])), json!({})).attempt(&idle_run());
    press(&mut playthrough, Direction::Up, true, 1000.0);
    assert_eq!(poses(&playthrough)[0], "hurt");
}

/// Hits six notes, from 1000 ms on, and leaves the seventh at 2200 ms.
fn hit_six(playthrough: &mut Playthrough) -> &mut Playthrough {
    for millis in (1000..2200).step_by(200).map(f64::from) {
        press(playthrough, Direction::Up, true, millis);
        press(playthrough, Direction::Up, false, millis + 20.0);
    }
    playthrough
}

#[test]
fn the_girlfriend_greets_and_mourns_a_combo() {
    let times = (1000..=2200).step_by(200);
    let notes = times.clone().map(|time| json!({"t": time, "d": 2})).collect();
    let mut playthrough =
        vslice_trio(&["combo6", "drop5", "singUPmiss"], notes, json!([])).attempt(&idle_run());
    assert_eq!(poses(hit_six(&mut playthrough))[2], "combo6");
    assert_eq!(poses(go_to(&mut playthrough, 2450.0)), ["singUPmiss", "idle", "drop5"]);

    let notes = times.map(|time| json!([time, 2, 0])).collect();
    let mut playthrough = psych_trio(&MORE, section(notes), json!({})).attempt(&idle_run());
    assert_eq!(poses(go_to(hit_six(&mut playthrough), 2650.0)), ["singUPmiss", "idle", "sad"]);
}

#[test]
fn after_an_events_animation_psych_dances_at_once_and_vslice_on_the_beat() {
    let psych = psych_trio(
        &MORE,
        section(json!([])),
        json!({"events": [[1500, [["Play Animation", "dodge", "bf"]]]]}),
    );
    let event =
        json!({"t": 1500, "e": "PlayAnimation", "v": {"target": "bf", "anim": "dodge", "force": true}});
    for (test, after_its_end) in [(psych, "idle"), (vslice_trio(&MORE, json!([]), json!([event])), "dodge")] {
        let mut playthrough = test.attempt(&Run::perfect());
        let seen =
            [1700.0, 1900.0, 2050.0].map(|millis| poses(go_to(&mut playthrough, millis))[0].to_owned());
        assert_eq!(seen, ["dodge", after_its_end, "idle"]);
    }
}

#[test]
fn ifstate_watches_the_running_game() {
    let ifstate = json!({"variable": "health", "type": "less", "value": 0.95});
    let animations = json!([{"anim": "idle", "name": "idle"}, {"anim": "worry", "name": "singUP", "oneshot": true, "ifstate": ifstate}]);
    let test = psych_trio(&[], section(json!([[1000, 2, 0]])), json!({})).psych_song(json!({
        "player2": "guest", "notes": [section(json!([[1000, 2, 0]]))],
    }));
    let mut playthrough =
        with_character(test, Engine::Fnfbr, "guest", &[], json!({"animations": animations}))
            .attempt(&idle_run());
    assert_eq!(poses(go_to(&mut playthrough, 850.0))[1], "idle");
    assert_eq!(poses(go_to(&mut playthrough, 1650.0))[1], "worry");
}

/// A scripted character: it dodges instead of singing up, never sings left, and is half seen.
struct Evasive;

impl Plugin<Scene> for Evasive {
    fn create_post(&mut self, scene: &mut Scene) {
        let opponent = scene.character_mut(Role::Opponent).unwrap();
        opponent.sprite_mut().alpha = 0.5;
        opponent.camera_offset.x += 1000.0;
        opponent.bopper.intercept(|name| match name {
            "singUP" => Verdict::Replace("dodge".to_owned()),
            "singLEFT" => Verdict::Veto,
            _ => Verdict::Allow,
        });
    }
}

#[test]
fn a_plugin_replaces_and_vetoes_animations_and_changes_properties() {
    let mut test = psych_trio(&MORE, json!({}), json!({}));
    let sections = [section(json!([[500, 4, 0], [1000, 6, 0], [1500, 5, 0]])), section(json!([]))];
    test = test.psych_song(json!({"player2": "rival", "notes": sections}));
    let plugins = Plugins::default().with(|_| Some(Evasive));
    let mut playthrough = Playthrough::new(&test.setup(&Choices::default()), &Run::perfect(), &plugins);
    let seen = [550.0, 1050.0, 1550.0].map(|millis| poses(go_to(&mut playthrough, millis))[1].to_owned());
    assert_eq!(seen, ["idle", "dodge", "singDOWN"]);
    let shift =
        go_to(&mut playthrough, 1700.0).scene().director.target - test.played_to(1.7).scene().director.target;
    assert_eq!((shift.x, character(&playthrough, Role::Opponent).sprite().alpha), (1000.0, 0.5));
}
