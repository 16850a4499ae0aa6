//! V-Slice's scripted classes. A script says what it sees through a module, which saves it.

mod cast;
mod conversations;
mod events;
mod loading;
mod note_styles;
mod retries;
mod subtitles;

use funkin_game::Playthrough;
use funkin_tests::TestMod;
use serde_json::json;

const LOG: &str = "class Log extends Module {
    function new() super('log');
    static function say(text) {
        var options = Save.instance.modOptions;
        options.set('said', (options.get('said') ?? '') + text + ' ');
        Save.instance.flush();
    }
}";

/// The opponent's note at 1 s, the player's at 2 s and, of the kind `fire`, at 3 s; `Boom` at 1.5 s.
fn song(api_version: &str) -> TestMod {
    let notes = json!([{"t": 1000, "d": 5}, {"t": 2000, "d": 0}, {"t": 3000, "d": 2, "k": "fire"}]);
    let events = json!([{"t": 1500, "e": "Boom", "v": {"size": 3}}]);
    let meta = json!({"title": "Test", "api_version": api_version, "mod_version": "1.0.0"});
    TestMod::default()
        .vslice_song(json!({}), notes, events)
        .json("_polymod_meta.json", meta)
        .file("scripts/log.hxc", LOG)
}

fn scripted(source: &str) -> TestMod {
    song("0.8.0").file("scripts/test.hxc", source)
}

/// Each diagnostic of a script, as its code, its line and its message.
fn faults(playthrough: &Playthrough) -> Vec<(&'static str, Option<u32>, String)> {
    let all = playthrough.scene().assets.report().diagnostics().into_iter();
    all.filter(|fault| fault.code.name().starts_with("script-"))
        .map(|fault| (fault.code.name(), fault.location.line, fault.message))
        .collect()
}

fn said(playthrough: &Playthrough) -> String {
    let saved = playthrough.scene().outside.saves.values().find_map(|save| save.get("modOptions"));
    let options: serde_json::Value = serde_json::from_str(saved.map_or("{}", String::as_str)).unwrap();
    options["said"].as_str().unwrap_or_default().trim().to_owned()
}

#[track_caller]
fn assert_says(song: TestMod, seconds: f64, expected: &str) -> Playthrough {
    let playthrough = song.played_to(seconds);
    assert_eq!(faults(&playthrough), []);
    assert_eq!(said(&playthrough), expected);
    playthrough
}
