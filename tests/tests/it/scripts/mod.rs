//! Lua and Python scripts. A script asserts what it sees, and a failure is one of the song's diagnostics.

mod api;
mod callbacks;
mod cases;
mod python;
mod reference;
mod untrusted;

use funkin_core::diagnostic::Diagnostic;
use funkin_game::Playthrough;
use funkin_tests::TestMod;
use serde_json::json;

/// Notes at 1 s (the opponent's), 2 s (a hold of three steps) and 3 s (of the type `Fire`), and an event at 1.5 s.
fn song() -> TestMod {
    let notes = json!([[1000, 5, 0], [2000, 0, 300], [3000, 2, 0, "Fire"]]);
    let sections = json!([{"mustHitSection": true, "sectionNotes": notes}, {"mustHitSection": false, "sectionNotes": []}]);
    let fields = json!({"stage": "void", "notes": sections, "events": [[1500, [["Boom", "a", "b"]]]]});
    TestMod::default()
        .psych_song(fields)
        .json("stages/void.json", json!({"defaultZoom": 1, "boyfriend": [770, 100]}))
        .file("custom_events/Boom.lua", "function onEvent() end")
        .file("custom_notetypes/Fire.lua", "")
        .image("wall", [100, 50], [255, 0, 0])
        .sheet("fan", [20, 30], &["spin", "rest"], 4)
}

fn diagnostics(playthrough: &Playthrough) -> Vec<Diagnostic> {
    playthrough.scene().assets.report().diagnostics()
}

/// Each diagnostic as its code and its line.
fn faults(playthrough: &Playthrough) -> Vec<(&'static str, Option<u32>)> {
    diagnostics(playthrough).iter().map(|fault| (fault.code.name(), fault.location.line)).collect()
}

/// What a script has put into the mod's saved data with `setDataFromSave('test', 'said', text)`.
fn said(playthrough: &Playthrough) -> String {
    let text = playthrough.scene().outside.saves.get("test").and_then(|data| data.get("data/test/said"));
    serde_json::from_str(text.unwrap_or_else(|| panic!("nothing was said: {:#?}", diagnostics(playthrough))))
        .unwrap()
}

const PRELUDE: &str = "function say(...) local all = getDataFromSave('test', 'said', '') \
    for _, part in ipairs{...} do all = all .. tostring(part) .. ' ' end setDataFromSave('test', 'said', all) end ";

fn with_lua(song: TestMod, path: &str, source: &str) -> TestMod {
    song.file(path, format!("{PRELUDE}{source}"))
}

/// Plays the song with a script of its own, which must cause no diagnostic.
#[track_caller]
fn played(source: &str, seconds: f64) -> Playthrough {
    let playthrough = with_lua(song(), "data/test/script.lua", source).played_to(seconds);
    assert_eq!(diagnostics(&playthrough), []);
    playthrough
}

#[track_caller]
fn assert_says(source: &str, seconds: f64, expected: &str) {
    assert_eq!(said(&played(source, seconds)).trim(), expected);
}
