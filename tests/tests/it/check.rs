//! `funkin check`.

use funkin_core::diagnostic::Code;
use funkin_tests::{Sandbox, TestMod};
use serde_json::{Value, json};

const POSES: [&str; 5] = ["idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"];

fn character(change: impl FnOnce(&mut Value)) -> Value {
    let animations = POSES.map(|pose| json!({"anim": pose, "name": pose, "fps": 24}));
    let mut file = json!({"image": "hero", "healthicon": "bf", "animations": animations});
    change(&mut file);
    file
}

fn sound_mod() -> TestMod {
    let song = TestMod::default().psych_song(json!({"player2": "hero"}));
    song.sheet("hero", [8, 8], &POSES, 2).json("characters/hero.json", character(|_| {}))
}

/// The exit status, and each diagnostic as its file and its code.
fn check(test: &TestMod) -> (Option<i32>, Vec<String>) {
    let sandbox = Sandbox::default();
    test.write(&sandbox, "mod");
    let output = sandbox.run(["check", "mod", "--json"]);
    let result: Value = serde_json::from_str(&output.out).unwrap();
    let line =
        |fault: &Value| format!("{} {}", fault["file"].as_str().unwrap(), fault["code"].as_str().unwrap());
    (output.status, result["diagnostics"].as_array().unwrap().iter().map(line).collect())
}

#[test]
fn a_sound_mod_gets_no_word() {
    assert_eq!(check(&sound_mod()), (Some(0), vec![]));
}

#[test]
fn each_fault_is_found_once_in_the_file_that_has_it() {
    let hero = |change: fn(&mut Value)| sound_mod().json("characters/hero.json", character(change));
    let chart = |fields| sound_mod().psych_song(fields);
    let wide = r#"<TextureAtlas><SubTexture name="idle0" x="6" y="0" width="8" height="8"/></TextureAtlas>"#;
    let idle_only = json!({"image": "wide", "animations": [{"anim": "idle", "name": "idle"}]});
    let cases = [
        (hero(|file| file["scael"] = 2.into()), "characters/hero.json unknown-field"),
        (hero(|file| file["scale"] = "big".into()), "characters/hero.json bad-value"),
        (hero(|file| file["image"] = "Hero".into()), "characters/hero.json letter-case"),
        (hero(|file| file["healthicon"] = "nobody".into()), "characters/hero.json missing-image"),
        (
            hero(|file| file["animations"][1]["name"] = "singLFT".into()),
            "characters/hero.json missing-animation",
        ),
        (
            hero(|file| file["animations"][1]["anim"] = "singleft".into()),
            "characters/hero.json missing-animation",
        ),
        (
            hero(|file| file["animations"][0]["name"] = "singL".into()).sheet(
                "hero",
                [8, 8],
                &[&POSES[..], &["singL"]].concat(),
                2,
            ),
            "characters/hero.json greedy-prefix",
        ),
        (
            sound_mod()
                .json("characters/wide.json", idle_only)
                .image("wide", [8, 8], [0; 3])
                .file("images/wide.xml", wide),
            "images/wide.xml bad-atlas",
        ),
        (sound_mod().file("stages/yard.json", "{\"defaultZoom\": }"), "stages/yard.json syntax"),
        (
            sound_mod().file("weeks/one.json", r#"{"songs": [["test"]] "weekName": "One"}"#),
            "weeks/one.json syntax",
        ),
        (chart(json!({"stage": "yard"})), "data/test/test.json missing-stage"),
        (chart(json!({"player1": "nobody"})), "data/test/test.json missing-character"),
        (chart(json!({"events": [[0, [["Boom", "", ""]]]]})), "data/test/test.json unknown-event"),
        (
            chart(json!({"notes": [{"sectionNotes": [[0, 0, 0, "Fire"]]}]})),
            "data/test/test.json unknown-note-type",
        ),
        (sound_mod().file("scripts/a.lua", "function onBeatHit(\n"), "scripts/a.lua script-syntax"),
        (
            sound_mod().file("unused/a.lua", "-- nope()\nlocal f = print f('nope()') playAnimation('dad')"),
            "unused/a.lua script-unknown-function",
        ),
        (
            sound_mod().file("unused/a.py", "def f():\n    len([])\n    playAnimation('dad')"),
            "unused/a.py script-unknown-function",
        ),
        (
            sound_mod().file("scripts/a.lua", "runHaxeCode('a') runHaxeCode('b')"),
            "scripts/a.lua script-unsupported",
        ),
    ];
    for (test, expected) in cases {
        assert_eq!(check(&test).1, [expected]);
    }
}

#[test]
fn it_reports_like_a_compiler_and_fails_only_for_errors() {
    let sandbox = Sandbox::default();
    sandbox.write("a.json", "{\n  \"defaultZoom\": 1,\n  \"boyfreind\": [1, 2]\n}");
    sandbox.write("b.json", "{\n  \"defaultZoom\": [1]\n}");
    let warned = sandbox.run(["check", "a.json"]);
    let lines: Vec<_> = warned.out.lines().collect();
    assert!(
        lines[0].starts_with("a.json:3:") && lines[0].ends_with("did you mean \"boyfriend\"?"),
        "{}",
        warned.out
    );
    assert_eq!(
        (warned.status, lines[1], lines[3]),
        (Some(0), "     3 | \"boyfreind\": [1, 2]", "0 errors, 1 warning in 1 file")
    );
    assert_eq!(sandbox.run(["check", "a.json", "b.json"]).status, Some(1));
    assert_eq!(sandbox.run(["check", "absent"]).status, Some(1));
}

#[test]
fn the_base_pack_has_no_fault() {
    let result = Sandbox::default().json(&["check", concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/pack")]);
    assert_eq!(result["diagnostics"], json!([]));
}

#[test]
fn the_manual_has_every_code() {
    let manual = include_str!("../../../docs/diagnostics.md");
    assert_eq!(Code::ALL.iter().find(|code| !manual.contains(&format!("| `{}` |", code.name()))), None);
}
