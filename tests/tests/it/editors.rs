//! The editors, in a real window.

use funkin_tests::{Desktop, Sandbox, TestMod, wait_for};
use serde_json::{Value, json};

/// The cursor's line in the chart editor, and a point of it.
const CURSOR: [u8; 3] = [0xFF, 0xCB, 0x2E];
const ON_THE_CURSOR: [usize; 2] = [490, 227];
const CHART: &str = "mod/data/songs/test/test-chart.json";

/// A new V-Slice mod, whose song lasts two seconds and has a step of 100 ms.
fn new_mod() -> Sandbox {
    let sandbox = Sandbox::default();
    TestMod::default().silence("Test.wav", 2.0).write(&sandbox, ".");
    let made =
        sandbox.run(["new", "mod", "--engine", "vslice", "--instrumental", "Test.wav", "--bpm", "150"]);
    assert_eq!(made.status, Some(0), "{}", made.err);
    sandbox
}

/// The point of the grid at a column, from 1 to 8, and a step.
fn cell(column: usize, step: usize) -> String {
    format!("mousemove {} {}", 140 + 40 * column + if column > 4 { 8 } else { 0 }, 228 + 32 * step)
}

fn perform(desktop: &Desktop, actions: &str) {
    desktop.xdotool(&actions.split(' ').collect::<Vec<_>>());
}

/// Saves until the chart has so many notes, and gives them.
fn saved_notes(desktop: &Desktop, sandbox: &Sandbox, count: usize) -> Value {
    wait_for("the chart to be saved", || {
        desktop.press(&["ctrl+s"]);
        let notes = sandbox.read_json(CHART)?["notes"]["normal"].take();
        (notes.as_array().unwrap().len() == count).then_some(notes)
    })
}

#[test]
fn notes_are_placed_with_the_mouse_saved_and_played() {
    let (sandbox, desktop) = (new_mod(), Desktop::default());
    let _editor = desktop.start(&sandbox, &["edit", "chart", "test", "--mod", "mod"]);
    desktop.wait_for_color("the grid", ON_THE_CURSOR, CURSOR);
    let tap = format!("{} click 1", cell(5, 4));
    let hold = format!("{} mousedown 1 {} mouseup 1", cell(8, 8), cell(8, 11));
    let moved = format!("{} click 1 mousedown 1 {} mouseup 1", cell(1, 2), cell(2, 6));
    let erased = format!("{} click 1 click 3", cell(3, 12));
    perform(&desktop, &[tap, hold, erased, moved].join(" "));
    let expected = json!([{"t": 400, "d": 0}, {"t": 600, "d": 5}, {"t": 800, "d": 3, "l": 300}]);
    // A slow editor may take the keys before the last of the mouse's moves.
    wait_for("the notes in their places", || (saved_notes(&desktop, &sandbox, 3) == expected).then_some(()));

    let result = sandbox.json(&["simulate", "test", "--mod", "mod"]);
    assert_eq!(
        json!([result["notes"], result["max_combo"], result["misses"]]),
        json!([{"player": 2, "opponent": 1}, 2, 0])
    );
}

#[test]
fn work_that_was_not_saved_is_recovered_after_a_crash() {
    let (sandbox, desktop) = (new_mod(), Desktop::default());
    let start = || desktop.start(&sandbox, &["edit", "chart", "test", "--mod", "mod"]);
    let editor = start();
    desktop.wait_for_color("the grid", ON_THE_CURSOR, CURSOR);
    desktop.press(&["Down", "6"]);
    let is_kept = || {
        let folder = std::fs::read_dir(sandbox.path("data/funkin/editors/unsaved")).ok()?.next()?.ok()?;
        folder.path().join("data-songs-test.json").exists().then_some(())
    };
    wait_for("the work to be kept aside", is_kept);
    drop(editor);

    let _editor = start();
    wait_for("the question", || (desktop.pixel(ON_THE_CURSOR[0], ON_THE_CURSOR[1])[0] > 100).then_some(()));
    desktop.press(&["Return"]);
    desktop.wait_for_color("the grid", ON_THE_CURSOR, CURSOR);
    assert_eq!(saved_notes(&desktop, &sandbox, 1), json!([{"t": 100, "d": 1}]));
    wait_for("the saved work to be forgotten", || is_kept().is_none().then_some(()));
}

#[test]
fn a_playtest_has_the_unsaved_notes_and_ends_in_the_editor() {
    let (sandbox, desktop) = (new_mod(), Desktop::default());
    let script = "function onCreatePost() if getProperty('unspawnNotes.length') == 1 then \
        makeLuaSprite('a') makeGraphic('a', 1280, 720, 'FF0000') setObjectCamera('a', 'other') addLuaSprite('a') end end \
        function onEndSong() return Function_Stop end";
    sandbox.write("mod/scripts/a.lua", script);
    let _editor = desktop.start(&sandbox, &["edit", "chart", "test", "--mod", "mod"]);
    desktop.wait_for_color("the grid", ON_THE_CURSOR, CURSOR);
    desktop.press(&["Down", "6", "Return"]);
    desktop.wait_for_color("the song", ON_THE_CURSOR, [255, 0, 0]);
    desktop.press(&["Escape"]);
    desktop.wait_for_color("the grid again", ON_THE_CURSOR, CURSOR);
    assert_eq!(saved_notes(&desktop, &sandbox, 1), json!([{"t": 100, "d": 1}]));
    assert!(
        !sandbox.path("data/funkin/scores.json").exists() && !sandbox.path("data/funkin/replays").exists()
    );
}

/// The panels' colour, and a point of the bar that has it.
const PANEL: [u8; 3] = [27; 3];
const ON_THE_BAR: [usize; 2] = [1270, 10];

#[test]
fn a_word_is_typed_whole_although_a_warning_comes_with_its_first_letter() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::default());
    let idle = json!({"anim": "idle", "name": "idle", "indices": []});
    let hero = json!({"image": "hero", "healthicon": "bf", "animations": [idle]});
    TestMod::default()
        .json("characters/hero.json", hero)
        .sheet("hero", [8, 8], &["idle"], 2)
        .write(&sandbox, "mod");
    let _editor = desktop.start(&sandbox, &["edit", "character", "hero", "--mod", "mod"]);
    desktop.wait_for_color("the editor", ON_THE_BAR, PANEL);
    for (point, text, pointer, expected) in [
        ("1150 206", "spooky", "/healthicon", json!("spooky")),
        ("170 466", "0-1", "/animations/0/indices", json!([0, 1])),
    ] {
        // The pauses let frames pass, in which the field takes the focus and the warning appears.
        perform(
            &desktop,
            &format!("mousemove {point} sleep 1 click 1 sleep 1 key ctrl+a type --delay 300 {text}"),
        );
        wait_for(text, || {
            desktop.press(&["ctrl+s"]);
            (sandbox.read_json("mod/characters/hero.json")?.pointer(pointer) == Some(&expected)).then_some(())
        });
    }
}

#[test]
fn a_dialogue_is_begun_typed_saved_and_shown_in_story_mode() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    funkin_tests::TestMod::default().psych_song(serde_json::json!({})).write(&sandbox, "mod");
    let _game = desktop.start(&sandbox, &["edit", "dialogue", "test", "--mod", "mod"]);
    let saved = |ending: &str| {
        let file = sandbox.read_json("mod/data/test/dialogue.json")?;
        file["dialogue"][0]["text"].as_str()?.ends_with(ending).then_some(())
    };
    wait_for("the new dialogue", || {
        desktop.press(&["ctrl+s"]);
        saved("Hello!")
    });
    wait_for("the typed text", || {
        desktop.xdotool(&["mousemove", "1200", "100", "click", "1", "sleep", "0.3"]);
        desktop.press(&["x", "ctrl+s"]);
        saved("x")
    });
    let result = sandbox.json(&["simulate", "test", "--mod", "mod", "--story"]);
    assert_eq!(result["cutscenes"][0]["file"], "data/test/dialogue.json");
}
