//! V-Slice's newer layout, with `gameplay` and `ui`.

use funkin_core::diagnostic::Report;
use funkin_core::dialect::Kind;
use funkin_core::model::Role;
use funkin_tests::TestMod;
use serde_json::{Value, json};

const SONG: &str = "gameplay/songs/test";

fn character(sheet: &str) -> Value {
    json!({"version": "1.0.0", "name": "", "assetPath": sheet, "animations": [{"name": "idle", "prefix": "rest"}]})
}

/// A mod that is wholly in the newer layout.
fn newer() -> TestMod {
    let metadata = json!({"version": "2.2.4", "songName": "Test", "timeChanges": [{"t": 0, "bpm": 150}],
        "playData": {"difficulties": ["normal"], "stage": "yard", "noteStyle": "funkin",
            "characters": {"player": "hero", "opponent": "rival", "girlfriend": "gf"}}});
    let chart =
        json!({"version": "2.0.0", "scrollSpeed": {"normal": 1}, "notes": {"normal": [{"t": 500, "d": 0}]}});
    let prop = json!({"name": "wall", "assetPath": "gameplay/stages/yard/wall", "position": [0, 0]});
    let stage = json!({"version": "1.0.0", "name": "", "cameraZoom": 0.6, "props": [prop], "characters": {}});
    let level = json!({"version": "1.0.0", "name": "One", "titleAsset": "ui/story-mode/levels/one", "songs": ["test"]});
    TestMod::default()
        .json(&format!("{SONG}/test-metadata.json"), metadata)
        .json(&format!("{SONG}/test-chart.json"), chart)
        .silence(&format!("{SONG}/Inst.wav"), 2.0)
        .silence(&format!("{SONG}/Voices-hero.wav"), 2.0)
        .json("gameplay/characters/hero/hero.json", character("gameplay/characters/hero/art"))
        .sheet("../gameplay/characters/hero/art", [10, 20], &["rest"], 1)
        .image("../gameplay/characters/hero/icon-hero", [300, 150], [0; 3])
        .json("gameplay/characters/rival/rival.json", character("../hero/art"))
        .image("../gameplay/characters/rival/icon-rival", [300, 150], [0; 3])
        .json("gameplay/stages/yard/yard.json", stage)
        .image("../gameplay/stages/yard/wall", [8, 8], [0; 3])
        .json("ui/story-mode/levels/one.json", level)
}

#[test]
fn a_mod_in_the_newer_layout_plays_whole() {
    let playthrough = newer().played_to(1.0);
    let scene = playthrough.scene();
    assert_eq!((scene.assets.report().diagnostics(), &scene.stand_ins[..]), (Vec::new(), &[][..]));
    assert_eq!((scene.stage.def.zoom, scene.song.voices.player.len(), scene.score.combo), (0.6, 1, 1));
    assert_eq!(scene.character(Role::Opponent).unwrap().sprite().size.to_array(), [10.0, 20.0]);

    let library = newer().library();
    let song = library.find("test").unwrap();
    let ids = |kind| song.package.entries(kind).into_iter().map(|entry| entry.id).collect::<Vec<_>>();
    assert_eq!([ids(Kind::Character), ids(Kind::Stage)].map(|ids| ids.join(" ")), ["hero rival", "yard"]);
    assert_eq!(song.dialect.levels(&*song.package, &Report::default())[0].name, "One");
}

#[test]
fn the_layouts_mix_and_a_patch_finds_its_file_in_either() {
    let scale = |scale| json!([{"op": "add", "path": "/scale", "value": scale}]);
    let song = newer()
        .json("data/characters/hero.json", character("characters/gone"))
        .json("data/characters/gf.json", character("characters/older"))
        .sheet("characters/older", [30, 30], &["rest"], 1)
        .json("_merge/data/characters/hero.json", scale(2))
        .json("_merge/gameplay/characters/gf/gf.json", scale(3));
    let playthrough = song.played_to(0.0);
    let size = |role| playthrough.scene().character(role).unwrap().sprite().size.to_array();
    assert_eq!([size(Role::Player), size(Role::Girlfriend)], [[20.0, 40.0], [90.0, 90.0]]);
}

#[test]
fn classes_lie_anywhere_and_may_end_in_hx() {
    let song = newer()
        .file("gameplay/characters/hero/hero.hxc", "class Hero {}")
        .file("gameplay/songs/test/test.hx", "class Test {}")
        .file("notes.hx", "function onCreate() {}");
    let mut classes = song.played_to(0.0).scene().song.classes.clone();
    // The base pack has its own.
    classes.retain(|path| !path.starts_with("scripts/"));
    assert_eq!(classes, ["gameplay/characters/hero/hero.hxc", "gameplay/songs/test/test.hx"]);
}
