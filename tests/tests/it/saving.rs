//! What a game in a window has stored when it is ended from outside.

use std::process::Command;

use funkin_tests::{Desktop, Sandbox, TestMod, wait_for};
use serde_json::json;

const SCRIPT: &str = "
function onCreatePost()
    initSaveData('progress')
    setDataFromSave('progress', 'flushed', true)
    flushSaveData('progress')
end

function onDestroy()
    setDataFromSave('progress', 'closed', true)
    flushSaveData('progress')
end
";

#[test]
fn a_flush_is_written_at_once_and_a_signal_does_all_closing_work() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    TestMod::default()
        .psych_song(json!({"stage": "void"}))
        .json("stages/void.json", json!({"defaultZoom": 1, "hide_girlfriend": true}))
        .silence("songs/test/Inst.wav", 600.0)
        .file("scripts/save.lua", SCRIPT)
        .write(&sandbox, "mod");
    let saved = |key: &str| {
        let saves = sandbox.read_json("data/funkin/saves.json")?;
        saves["mods"]["mod"].get(format!("data/progress/{key}")).cloned()
    };
    let mut game = desktop.start(&sandbox, &["play", "test", "--mod", "mod", "--record", "run.json"]);
    assert_eq!(wait_for("the flushed data", || saved("flushed")), "true");
    assert_eq!(saved("closed"), None);

    let settings = json!({"format": "funkin-settings", "version": 1, "offsets": {"input": 42}});
    sandbox.write("config/funkin/settings.json", settings.to_string());
    desktop.press(&["minus"]);
    let settings = wait_for("the volume", || {
        sandbox
            .read_json("config/funkin/settings.json")
            .filter(|settings| settings["volumes"]["master"] == 90)
    });
    assert_eq!(settings["offsets"]["input"], 42);

    let kill = Command::new("sh").arg("-c").arg(format!("kill -TERM {}", game.0.id())).status();
    assert!(kill.unwrap().success() && game.succeeds());
    assert_eq!(saved("closed"), Some(json!("true")));
    assert_eq!(sandbox.read_json("run.json").unwrap()["result"]["outcome"], "stopped");
}
