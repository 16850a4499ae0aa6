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

/// The exit status, and each diagnostic as its file and its code. These mods are made for no other engine.
fn check(test: &TestMod) -> (Option<i32>, Vec<String>) {
    let sandbox = Sandbox::default();
    test.write(&sandbox, "mod");
    let output = sandbox.run(["check", "mod", "--json", "--allow", "incompatible"]);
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
            sound_mod().file("scripts/a.lua", "gamepadAnalogX(0) gamepadAnalogX(1)"),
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

/// A mod that its engine would run: it has a manifest, a week, and an Ogg file.
fn shippable(engine: &str) -> Sandbox {
    let sandbox = Sandbox::default();
    TestMod::default().silence("Test.wav", 2.0).write(&sandbox, ".");
    let made = sandbox.run(["new", "mod", "--engine", engine, "--instrumental", "Test.wav", "--bpm", "150"]);
    assert_eq!(made.status, Some(0), "{}", made.err);
    sandbox
}

fn change(sandbox: &Sandbox, path: &str, change: impl FnOnce(&mut Value)) {
    let mut value = sandbox.read_json(format!("mod/{path}")).unwrap();
    change(&mut value);
    sandbox.write(format!("mod/{path}"), value.to_string());
}

/// Whether the mod would run in its engine, and each diagnostic in a line.
fn verdict(sandbox: &Sandbox) -> (Value, Vec<String>) {
    let result: Value = serde_json::from_str(&sandbox.run(["check", "mod", "--json"]).out).unwrap();
    let line = |fault: &Value| {
        ["severity", "code", "file", "message"].map(|key| fault[key].as_str().unwrap()).join(" ")
    };
    (result["mods"][0]["runs"].clone(), result["diagnostics"].as_array().unwrap().iter().map(line).collect())
}

/// Each line starts with the first of a pair, and holds the second.
#[track_caller]
fn assert_lines(lines: &[String], expected: &[(&str, &str)]) {
    let fits =
        |(line, (start, part)): (&String, &(&str, &str))| line.starts_with(start) && line.contains(part);
    assert!(lines.len() == expected.len() && lines.iter().zip(expected).all(fits), "{lines:#?}");
}

const METADATA: &str = "data/songs/test/test-metadata.json";

fn vslice_stage(prop: Value) -> Value {
    json!({"version": "1.0.0", "name": "", "props": [prop], "characters": {"bf": {}, "dad": {}, "gf": {}}})
}

#[test]
fn a_new_mod_would_run_in_its_engine_and_is_packed_as_that_loads_it() {
    for (engine, manifest) in [("vslice", "_polymod_meta.json"), ("psych", "mod/pack.json")] {
        let sandbox = shippable(engine);
        assert_eq!(verdict(&sandbox), (json!(true), vec![]));
        assert!(std::fs::read(sandbox.path("mod/songs/test/Inst.ogg")).unwrap().starts_with(b"OggS"));
        assert_eq!(
            sandbox.run(["new", "mod", "--engine", engine, "--instrumental", "Test.wav"]).status,
            Some(1)
        );
        assert_eq!(sandbox.run(["pack", "mod", "--output", "mod.zip"]).status, Some(0));
        let zip = std::fs::read(sandbox.path("mod.zip")).unwrap();
        // A name follows its own length and that of its empty extra field.
        let entry = [&[manifest.len() as u8, 0, 0, 0], manifest.as_bytes()].concat();
        assert!(zip.windows(entry.len()).any(|bytes| bytes == entry));
        assert_eq!(sandbox.json(&["simulate", "test", "--mod", "mod.zip"])["outcome"], "cleared");

        std::fs::remove_file(sandbox.path("mod/songs/test/Inst.ogg")).unwrap();
        let arguments = ["pack", "mod", "--output", "broken.zip", "--allow", "missing-sound"];
        assert_eq!(
            (sandbox.run(&arguments[..4]).status, sandbox.path("broken.zip").exists()),
            (Some(1), false)
        );
        assert_eq!(sandbox.run(arguments).status, Some(0));
    }
}

#[test]
fn a_missing_instrumental_sheet_background_or_song_is_an_error() {
    let sandbox = shippable("vslice");
    std::fs::remove_file(sandbox.path("mod/songs/test/Inst.ogg")).unwrap();
    let hero = json!({"version": "1.0.0", "assetPath": "hero", "healthIcon": {"id": "bf"}, "animations": [{"name": "idle", "prefix": "idle"}]});
    let stage = vslice_stage(json!({"assetPath": "wall", "position": [0, 0]}));
    TestMod::default()
        .json("data/characters/hero.json", hero)
        .json("data/stages/yard.json", stage)
        .write(&sandbox, "mod");
    change(&sandbox, METADATA, |file| file["playData"]["characters"]["opponent"] = "hero".into());
    change(&sandbox, "data/levels/mod.json", |file| file["songs"] = json!(["test", "bopeebo", "nothing"]));
    let expected = [
        ("error missing-image data/characters/hero.json", "hero"),
        ("error missing-song data/levels/mod.json", "nothing"),
        ("error missing-sound data/songs/test/", "Inst"),
        ("error missing-image data/stages/yard.json", "wall"),
    ];
    assert_lines(&verdict(&sandbox).1, &expected);
    assert_eq!(sandbox.run(["check", "mod"]).status, Some(1));
    assert_eq!(
        sandbox
            .run(["check", "mod", "--allow", "missing-image,missing-song", "--allow", "missing-sound"])
            .status,
        Some(0)
    );
    assert_eq!(sandbox.run(["check", "mod", "--allow", "no-such-code"]).status, Some(2));
}

#[test]
fn a_script_that_hears_every_event_hides_no_misspelt_one() {
    let events = ["Flash", "Flahs", "Add Camera Zom", "Boom"].map(|name| json!([name, "", ""]));
    let sandbox = Sandbox::default();
    let song = TestMod::default().psych_song(json!({"events": [[0, events]]}));
    song.file("custom_events/Flash.lua", "function onEvent(name) if name == 'Boom' then end end")
        .write(&sandbox, "mod");
    let expected = [
        ("warning unknown-event", "\"Flahs\""),
        ("warning unknown-event", "did you mean \"Add Camera Zoom\""),
    ];
    assert_lines(&verdict(&sandbox).1, &expected);
}

#[test]
fn a_typo_in_mid_song_is_found() {
    let script = "function onBeatHit() if curBeat == 20 then local t = nil t.x = 1 end end";
    assert_eq!(check(&sound_mod().file("scripts/a.lua", script)).1, ["scripts/a.lua script-error"]);
}

#[test]
fn a_cause_is_told_without_what_follows_from_it() {
    let events = json!([[100, [["Play Animation", "wave", "dad"]]]]);
    let song = sound_mod().psych_song(json!({"player2": "hero", "events": events}));
    assert_eq!(check(&song.file("characters/hero.json", "{\"image\": }")).1, ["characters/hero.json syntax"]);
    let script = "function onCreate() error('no') makeLuaSprite('a') end function onBeatHit() setProperty('a.x', 1) end";
    assert_eq!(check(&sound_mod().file("scripts/a.lua", script)).1, ["scripts/a.lua script-error"]);
}

#[test]
fn every_name_that_would_fail_on_linux_is_told() {
    let chart = |name: &str| json!({"song": name, "format": "psych_v1", "bpm": 150, "needsVoices": false, "player2": "Hero", "notes": []});
    let test = sound_mod().json("data/one/one.json", chart("one")).json("data/Two/Two.json", chart("Two"));
    let sandbox = Sandbox::default();
    test.silence("songs/one/inst.wav", 1.0).silence("songs/two/inst.wav", 1.0).write(&sandbox, "mod");
    let lines = verdict(&sandbox).1;
    for name in ["songs/one/inst.wav", "songs/two/inst.wav", "data/Two/Two.json", "characters/hero.json"] {
        assert_eq!(
            lines.iter().filter(|line| line.contains(&format!("the file is {name}"))).count(),
            1,
            "{lines:#?}"
        );
    }
    assert_eq!(lines.len(), 4, "{lines:#?}");
}

#[test]
fn what_vslice_would_refuse_or_ignore_is_told() {
    let sandbox = shippable("vslice");
    std::fs::remove_file(sandbox.path("mod/_polymod_meta.json")).unwrap();
    let stage = vslice_stage(json!({"assetPath": "#FF0000", "position": [0, 0], "antialiasing": false}));
    TestMod::default()
        .json("data/stages/yard.json", stage)
        .file("custom_events/Flash.lua", "")
        .write(&sandbox, "mod");
    change(&sandbox, METADATA, |file| _ = file.as_object_mut().unwrap().remove("artist"));
    let (runs, lines) = verdict(&sandbox);
    let expected = [
        ("warning incompatible _polymod_meta.json", "ignores a mod without"),
        ("warning incompatible custom_events/Flash.lua", "Haxe"),
        ("warning incompatible data/songs/test/test-metadata.json", "\"artist\" is missing"),
        ("warning unknown-field data/stages/yard.json", "refuses the whole file"),
    ];
    assert_lines(&lines, &expected);
    assert_eq!(runs, false);
    assert!(sandbox.run(["check", "mod"]).out.contains("mod would not run as it should in V-Slice"));
}

#[test]
fn what_psych_would_get_wrong_is_told() {
    let sandbox = shippable("psych");
    let fire = json!({"type": "animatedSprite", "name": "fire", "image": "fire", "animations": [{"anim": "idle", "name": "idle"}]});
    let stage = json!({"defaultZoom": 1, "objects": [fire]});
    TestMod::default()
        .json("stages/yard.json", stage)
        .sheet("fire", [8, 8], &["idle"], 2)
        .write(&sandbox, "mod");
    change(&sandbox, "data/test/test.json", |file| {
        (file["stage"], file["gameOverChar"]) = ("yard".into(), "bf".into());
        file["events"] = json!([[500, [["Play Animation", "idle", "fire"]]]]);
    });
    change(&sandbox, "weeks/mod.json", |file| file["difficulties"] = "Normal, Hard".into());
    let expected = [
        ("warning incompatible data/test/test.json", "the opponent plays this"),
        ("warning incompatible data/test/test.json", "firstDeath"),
        ("warning incompatible weeks/mod.json", "offers hard"),
    ];
    assert_lines(&verdict(&sandbox).1, &expected);
}

#[test]
fn what_the_engines_own_editors_leave_behind_gets_no_word() {
    let fields = json!({"player2": "hero", "__original_path": "a", "event7": "---", "event7Value": "", "songCreditIcon": ""});
    assert_eq!(check(&sound_mod().psych_song(fields)), (Some(0), vec![]));
}

#[test]
fn haxe_is_parsed_under_each_of_its_endings_though_no_song_runs_it() {
    for ending in ["hx", "hxc", "hxs", "hsc", "hscript"] {
        let (good, bad) = (format!("spare/good.{ending}"), format!("spare/bad.{ending}"));
        let test = sound_mod().file(&good, "class A {}").file(&bad, "var x = ;").file("source/Main.hx", "@@");
        assert_eq!(check(&test), (Some(1), vec![format!("{bad} script-syntax")]));
        let sandbox = Sandbox::default();
        test.write(&sandbox, "mod");
        assert_eq!(sandbox.json(&["check", &format!("mod/{good}")])["diagnostics"], json!([]));
    }
}

#[test]
fn a_mod_runs_in_part_only_if_a_script_is_broken_or_meant_for_a_menu() {
    let survey = |path: &str, text: &str| {
        let library = sound_mod().file(path, text).library();
        let package = library.mods().all().find(|package| package.file(path).is_some()).unwrap();
        funkin_tools::check::survey(package).iter().map(|fault| fault.code).collect::<Vec<_>>()
    };
    assert_eq!(survey("a.hxc", "class A extends Stage {}"), []);
    assert_eq!(survey("a.hxc", "class A extends {}"), [Code::ScriptSyntax]);
    assert_eq!(survey("a.hxc", "class A extends MusicBeatState {}"), [Code::ScriptUnsupported]);
    assert_eq!(survey("data/states/TitleState.hx", ""), [Code::ScriptUnsupported]);
}
