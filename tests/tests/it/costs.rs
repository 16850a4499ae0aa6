//! What a frame costs, in counts that do not depend on the machine.

use std::collections::HashSet;

use funkin_assets::ReadAhead;
use funkin_core::draw::{DrawList, Region};
use funkin_core::model::Role;
use funkin_core::time::{Millis, TICK};
use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup, Signal};
use funkin_stage::Scene;
use funkin_tests::{Sandbox, TestMod};
use serde_json::json;

/// A song with notes on both sides, so many milliseconds apart.
fn stream(count: u32, spacing: u32) -> TestMod {
    let notes: Vec<_> = (0..count).map(|place| json!([place * spacing, place % 8, 0])).collect();
    TestMod::default().psych_song(json!({"notes": [{"mustHitSection": true, "sectionNotes": notes}]}))
}

fn next_frame(playthrough: &mut Playthrough, list: &mut DrawList) {
    let now = playthrough.time() + TICK;
    playthrough.advance_to(now);
    playthrough.take_cues().for_each(drop);
    list.clear();
    playthrough.draw(now, list);
}

#[test]
fn a_frame_in_which_nothing_happens_allocates_nothing() {
    let (mut playthrough, mut list) = (stream(16, 100).played_to(3.0), DrawList::default());
    for _ in 0..60 {
        next_frame(&mut playthrough, &mut list);
    }
    let counts: Vec<_> = (0..240)
        .map(|_| allocation_counter::measure(|| next_frame(&mut playthrough, &mut list)).count_total)
        .collect();
    // In these four seconds the cast dances on ten beats, and the clock's text changes four times.
    assert!(counts.iter().filter(|&&count| count > 0).count() <= 10 + 4, "{counts:?}");
}

#[test]
fn a_frame_costs_only_its_visible_notes() {
    let [short, long] = [1000, 300_000].map(|count| {
        let (mut playthrough, mut list) = (stream(count, 50).played_to(5.0), DrawList::default());
        next_frame(&mut playthrough, &mut list);
        let hud_notes = playthrough.scene().notes.live().count();
        (hud_notes, list.quads().count() / 10)
    });
    assert_eq!(short, long);
    assert!(long.0 < 100, "{long:?}");
}

#[test]
fn a_note_at_the_end_of_half_an_hour_is_hit() {
    let time = 29 * 60_000;
    let song = TestMod::default()
        .psych_song(json!({"notes": [{"mustHitSection": true, "sectionNotes": [[time, 0, 0]]}]}))
        .file("songs/test/Inst.wav", "no sound, so that the song ends at its last note");
    let mut playthrough = song.attempt(&Default::default());
    let at = playthrough.seek(Millis(time.into()));
    playthrough.key(funkin_core::model::Direction::Left, true, at + Millis(3.0));
    assert_eq!(playthrough.scene().score.whole_points(), 350);
}

fn rare_ends(song: TestMod, role: Role, animation: &str) -> [bool; 2] {
    ends_among(song, role, animation, Scene::rare_regions)
}

/// Whether the first and the last frame of an animation are among some regions of the scene.
fn ends_among(song: TestMod, role: Role, animation: &str, of: fn(&Scene) -> HashSet<Region>) -> [bool; 2] {
    let mut playthrough = song.played_to(0.0);
    let regions = of(playthrough.scene());
    let sprite = playthrough.scene_mut().character_mut(role).unwrap().sprite_mut();
    [false, true].map(|reversed| {
        assert!(sprite.play(animation, funkin_character::Play::new(true, reversed, 0)));
        let mut found = false;
        sprite.frame().regions(&mut |region| found |= regions.contains(&region));
        found
    })
}

#[test]
fn an_animation_that_can_begin_has_its_first_frame_ready_and_a_pose_has_all() {
    let duet = TestMod::default().psych_song(json!({"notes": [{"sectionNotes": [[900, 4, 0, "GF Sing"]]}]}));
    let scripted = stream(1, 0).file("scripts/any.lua", "function onCreate() end");
    assert_eq!(rare_ends(stream(1, 0), Role::Player, "singUP"), [false, false]);
    assert_eq!(rare_ends(stream(1, 0), Role::Player, "singUPmiss"), [false, true]);
    assert_eq!(rare_ends(stream(1, 0), Role::Girlfriend, "danceLeft"), [false, false]);
    assert_eq!(rare_ends(stream(1, 0), Role::Girlfriend, "singUP"), [true, true]);
    assert_eq!(rare_ends(scripted, Role::Girlfriend, "singUP"), [false, true]);
    assert_eq!(rare_ends(duet, Role::Girlfriend, "singUP"), [false, false]);
}

#[test]
fn only_what_the_girlfriend_cannot_come_to_do_is_left_unloaded() {
    let unreachable = |scene: &Scene| scene.unreachable_regions(&scene.rare_regions());
    let scripted = stream(1, 0).file("scripts/any.lua", "function onCreate() end");
    for (song, role, animation, is_left) in [
        (stream(1, 0), Role::Girlfriend, "singUP", true),
        (stream(1, 0), Role::Girlfriend, "sad", false),
        (stream(1, 0), Role::Girlfriend, "danceLeft", false),
        (stream(1, 0), Role::Player, "hey", false),
        (scripted, Role::Girlfriend, "singUP", false),
    ] {
        assert_eq!(ends_among(song, role, animation, unreachable), [is_left; 2], "{animation}");
    }
}

#[test]
fn a_death_and_its_retry_wait_for_no_file() {
    let sandbox = Sandbox::default();
    stream(1, 0).silence("music/gameOverEnd.wav", 2.1).write(&sandbox, "mod");
    let library = Library::open(&[sandbox.path("mod")], &Default::default()).unwrap();
    let setup = Setup::load(&library, library.find("test").unwrap(), &Choices::default()).unwrap();
    let mut playthrough = Playthrough::new(&setup, &Run::default(), &Plugins::default());
    let files = ReadAhead::default();
    let _serving = files.serve();
    playthrough.advance_to(Millis(3000.0));
    _ = playthrough.signal(Signal::Reset);
    playthrough.advance_to(Millis(5000.0));
    playthrough.confirm_retry();
    // A seventh of the sound, and a second's fade.
    for (time, is_ready) in [(6250.0, false), (6400.0, true)] {
        playthrough.advance_to(Millis(time));
        assert_eq!(playthrough.is_ready_to_retry(), is_ready, "{time}");
    }
    assert_eq!(files.take_late(), []);
}

#[test]
fn only_a_song_that_may_draw_effects_needs_their_pipelines() {
    let scripted = stream(1, 0).file("scripts/any.lua", "function onCreate() end");
    assert!(scripted.played_to(0.0).scene().may_draw_effects());
    let mut plain = stream(1, 0).played_to(0.0);
    assert!(!plain.scene().may_draw_effects());
    let player = plain.scene_mut().character_mut(Role::Player).unwrap();
    player.sprite_mut().blend = funkin_core::draw::Blend::Multiply;
    assert!(plain.scene().may_draw_effects());
}
