//! `funkin convert`.

use std::path::Path;

use funkin_character::{Play, Sprite};
use funkin_core::geometry::{Affine2, Rect, SCREEN_CENTER, Vec2};
use funkin_core::model::Role;
use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup};
use funkin_stage::CameraId;
use funkin_tests::{Sandbox, TestMod, corpus};
use serde_json::{Value, json};

fn convert(sandbox: &Sandbox, path: &Path, to: &str, output: &str) -> String {
    let result = sandbox.run(["convert", path.to_str().unwrap(), "--to", to, "--output", output]);
    assert_eq!(result.status, Some(0), "{}", result.err);
    for file in result.out.lines().filter(|file| file.ends_with(".json") && !file.contains("images/")) {
        assert!(sandbox.read_json(format!("{output}/{file}")).is_some(), "{file}");
    }
    result.err
}

fn created(paths: &[&Path], song: &str, choices: &Choices) -> Playthrough {
    let mut library = Library::default();
    let packages = paths.iter().flat_map(|path| funkin_assets::Mod::open(path, &Default::default()).unwrap());
    for package in packages {
        library.mount(package);
    }
    Playthrough::new(
        &Setup::load(&library, library.find(song).unwrap(), choices).unwrap(),
        &Run::perfect(),
        &Plugins::default(),
    )
}

/// The box around what a sprite draws in a pose.
fn drawn(sprite: &Sprite, pose: Option<&str>) -> Option<Rect> {
    let (mut sprite, mut list) = (sprite.clone(), funkin_core::draw::DrawList::default());
    if let Some(pose) = pose {
        _ = sprite.play(pose, Play::RESTART);
    }
    // What lies off the screen is not drawn.
    let shrunk = Affine2::from_scale_angle_translation(Vec2::splat(1.0 / 32.0), 0.0, SCREEN_CENTER);
    sprite.frame().draw(shrunk * sprite.transform(&Default::default()), Default::default(), &mut list);
    let boxes = list.quads().map(|quad| quad.part.transformed(shrunk.inverse() * quad.transform));
    boxes.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
}

#[track_caller]
fn assert_alike(before: &Playthrough, after: &Playthrough, case: &str) {
    let notes = |playthrough: &Playthrough| {
        let chart = &playthrough.scene().song.chart;
        let start = playthrough.scene().song.instrumental.offset;
        let mut notes: Vec<_> = chart
            .notes
            .iter()
            .map(|note| {
                ((note.time - start).0.round() as i64, note.lane.number(), note.length().0.round() as i64)
            })
            .collect();
        // Of notes on one spot the longest is kept.
        notes.sort_unstable_by(|a, b| b.cmp(a));
        notes.dedup_by_key(|note| (note.0, note.1));
        notes
    };
    assert!(notes(before) == notes(after), "{case}: the notes differ");
    let [old, new] = [before, after].map(|playthrough| {
        let nodes = playthrough.scene().sprites_on(CameraId::GAME).map(|(_, node)| node);
        nodes
            .filter(|node| {
                drawn(node.sprite(), None).is_some() && node.sprite().alpha > 0.0 && node.sprite().visible
            })
            .collect::<Vec<_>>()
    });
    assert_eq!(old.len(), new.len(), "{case}");
    // The game's own characters are not converted: each engine has its own file for them.
    let is_the_games = |id: &str| {
        let scene = before.scene();
        scene.assets.character(id, scene.dialect).unwrap().unwrap().package.origin().is_none()
    };
    for (old, new) in old.into_iter().zip(new) {
        if old.character().is_some_and(|character| is_the_games(&character.id)) {
            continue;
        }
        let shared = old
            .sprite()
            .animations()
            .map(|def| def.name.as_str())
            .filter(|name| new.sprite().has_animation(name));
        let poses: Vec<_> = shared.map(Some).collect();
        // Only a death may be left out: it is often on an Animate atlas, which Psych cannot mix with sheets.
        let mut living = old.sprite().animations().filter(|def| !def.name.to_lowercase().contains("death"));
        assert_eq!(
            living.find(|def| !new.sprite().has_animation(&def.name)).map(|def| &def.name),
            None,
            "{case}"
        );
        for pose in poses.iter().copied().chain(poses.is_empty().then_some(None)) {
            let [a, b] = [old, new].map(|node| drawn(node.sprite(), pose).unwrap_or_default());
            assert!(
                a.min.abs_diff_eq(b.min, 1.0) && a.max.abs_diff_eq(b.max, 1.0),
                "{case}: {} in {pose:?} went from {a:?} to {b:?}",
                old.name()
            );
        }
    }
}

#[test]
fn each_pack_of_the_corpus_has_the_same_notes_and_places_in_either_engine() {
    let Some(corpus) = corpus() else { return };
    let (sandbox, table) = (Sandbox::default(), std::fs::read_to_string(corpus.join("songs.tsv")).unwrap());
    for (row, to) in table.lines().skip(1).flat_map(|row| [(row, "vslice"), (row, "psych")]) {
        let [pack, song, difficulty, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (source, output) = (corpus.join("packs").join(pack), format!("{pack}-{to}"));
        if !sandbox.path(&output).exists() {
            convert(&sandbox, &source, to, &output);
        }
        let choices = Choices { difficulty: Some(difficulty.to_owned()), ..Choices::default() };
        assert_alike(
            &created(&[&source], song, &choices),
            &created(&[&sandbox.path(&output)], song, &choices),
            &format!("{song} for {to}"),
        );
    }
}

fn scripted_mod() -> TestMod {
    let pose = |name: &str, offsets| json!({"anim": name, "name": name, "fps": 24, "offsets": offsets});
    let hero = json!({"image": "hero", "scale": 1.5, "position": [7, 9], "health_drain": true, "healthicon": "bf",
        "animations": [pose("idle", [3, 4]), pose("singUP", [-20, 30])]});
    let script = "makeLuaSprite('wall', 'wall', 10, 20) scaleObject('wall', 2, 3) setProperty('wall.angle', 30) addLuaSprite('wall') \
        makeLuaSprite('fog', nil, 5, 6) makeGraphic('fog', 40, 50, 'FF0000') addLuaSprite('fog', true) setProperty('dad.x', getProperty('dad.x') + 33)";
    let notes = json!([{"mustHitSection": false, "sectionNotes": [[500, 1, 250], [700, 6, 0]]}]);
    TestMod::default()
        .psych_song(json!({"player1": "hero", "player2": "hero", "stage": "yard", "notes": notes}))
        .json("characters/hero.json", hero)
        .sheet("hero", [100, 200], &["idle", "singUP"], 2)
        .json("stages/yard.json", json!({"defaultZoom": 1, "opponent": [400, 300], "hide_girlfriend": true}))
        .file("stages/yard.lua", script)
        .image("wall", [30, 10], [0; 3])
}

#[test]
fn a_scripts_scenery_and_a_character_in_two_roles_survive_the_way_there_and_back() {
    let sandbox = Sandbox::default();
    scripted_mod().write(&sandbox, "mod");
    let losses = convert(&sandbox, &sandbox.path("mod"), "vslice", "there");
    assert!(["health drain", "stages/yard.lua"].iter().all(|lost| losses.contains(lost)), "{losses}");
    convert(&sandbox, &sandbox.path("there"), "psych", "back");
    let [source, there, back] =
        ["mod", "there", "back"].map(|folder| created(&[&sandbox.path(folder)], "test", &Choices::default()));
    for (converted, case) in [(there, "there"), (back, "back")] {
        assert_alike(&source, &converted, case);
        let focus =
            |playthrough: &Playthrough| playthrough.scene().character(Role::Player).unwrap().camera_focus();
        assert!(focus(&source).abs_diff_eq(focus(&converted), 1.0), "{case}");
    }
    let checked = sandbox.json(&["check", "there"]);
    let codes = checked["diagnostics"].as_array().unwrap().iter().map(|fault| &fault["code"]);
    assert_eq!(codes.filter(|&code| code != "missing-animation").collect::<Vec<&Value>>(), [] as [&Value; 0]);
}

#[test]
fn each_engines_haxe_scenery_becomes_props() {
    const WALL: &str = "var wall = new FlxSprite(10, 20).loadGraphic(Paths.image('wall')); wall.scale.set(2, 3); wall.updateHitbox();";
    let psych = TestMod::default()
        .psych_song(json!({"stage": "yard"}))
        .json("stages/yard.json", json!({"defaultZoom": 1}))
        .file("stages/yard.hx", format!("function onCreate() {{ {WALL} game.addBehindGF(wall); }}"));
    let class = format!(
        "class Yard extends Stage {{ function new() super('yard'); override function buildStage() {{ super.buildStage(); {WALL} add(wall); }} }}"
    );
    let vslice = TestMod::default()
        .vslice_song(json!({"playData": {"stage": "yard"}}), json!([]), json!([]))
        .json(
            "data/stages/yard.json",
            json!({"version": "1.0.0", "name": "Yard", "props": [], "characters": {}}),
        )
        .file("scripts/yard.hxc", class);
    let lines = [0, 1].map(|kind| json!({"type": kind, "characters": [(["dad", "bf"][kind])], "notes": []}));
    let codename = TestMod::default()
        .json("songs/test/meta.json", json!({"bpm": 150}))
        .json(
            "songs/test/charts/normal.json",
            json!({"codenameChart": true, "stage": "yard", "strumLines": lines}),
        )
        .silence("songs/test/song/Inst.wav", 5.0)
        .file("data/stages/yard.xml", "<stage/>")
        .file("data/stages/yard.hx", format!("function create() {{ {WALL} insert(0, wall); }}"));
    for (case, source, target) in
        [("psych", psych, "vslice"), ("vslice", vslice, "psych"), ("codename", codename, "psych")]
    {
        let sandbox = Sandbox::default();
        source.image("wall", [30, 10], [0; 3]).write(&sandbox, "mod");
        convert(&sandbox, &sandbox.path("mod"), target, "there");
        let converted = created(&[&sandbox.path("there")], "test", &Choices::default());
        let props =
            converted.scene().sprites_on(CameraId::GAME).filter(|(_, node)| node.character().is_none());
        let boxes: Vec<_> = props.filter_map(|(_, node)| drawn(node.sprite(), None)).collect();
        let corners: Vec<[[f32; 2]; 2]> =
            boxes.iter().map(|own| [own.min.round().into(), own.max.round().into()]).collect();
        assert_eq!(corners, [[[10.0, 20.0], [70.0, 50.0]]], "{case}");
    }
}

#[test]
fn one_character_is_converted_alone_and_stands_right_in_every_role() {
    let sandbox = Sandbox::default();
    scripted_mod().write(&sandbox, "mod");
    convert(&sandbox, &sandbox.path("mod/characters/hero.json"), "fnfbr", "hero");
    assert_eq!(std::fs::read_dir(sandbox.path("hero")).unwrap().count(), 1);
    let mut choices = Choices::default();
    for role in Role::ALL {
        choices.cast[role] = Some("hero".to_owned());
    }
    let [before, after] =
        ["mod", "hero"].map(|folder| created(&[&sandbox.path(folder)], "first-light", &choices));
    assert_alike(&before, &after, "fnfbr");
}

#[test]
fn nothing_is_written_over_without_force() {
    let sandbox = Sandbox::default();
    scripted_mod().write(&sandbox, "mod");
    let kept = sandbox.write("out/stages/yard.json", "mine");
    let arguments = ["convert", "mod", "--to", "psych", "--output", "out", "--force"];
    assert_eq!(sandbox.run(&arguments[..6]).status, Some(1));
    assert_eq!(
        (std::fs::read_to_string(&kept).unwrap().as_str(), sandbox.path("out/pack.json").exists()),
        ("mine", false)
    );
    assert_eq!(sandbox.run(arguments).status, Some(0));
    assert!(sandbox.read_json("out/stages/yard.json").is_some());
}

fn read(sandbox: &Sandbox, path: &str) -> String {
    std::fs::read_to_string(sandbox.path(path)).unwrap_or_default()
}

#[test]
fn a_mods_manifest_and_the_source_are_never_written_over() {
    let sandbox = Sandbox::default();
    scripted_mod().json("pack.json", json!({"name": "Mine", "runsGlobally": true})).write(&sandbox, "mod");
    let manifest = r#"{"title": "Big", "api_version": "0.8.0", "mod_version": "3.1.0"}"#;
    sandbox.write("target/_polymod_meta.json", manifest);
    for arguments in [&["mod/characters/hero.json"][..], &["mod", "--force"]] {
        let result = sandbox.run([&["convert", "--to", "vslice", "--output", "target"], arguments].concat());
        assert_eq!(
            (result.status, read(&sandbox, "target/_polymod_meta.json").as_str()),
            (Some(0), manifest)
        );
    }
    let chart = read(&sandbox, "mod/data/test/test.json");
    for source in ["mod", "mod/data/test/test.json"] {
        assert_eq!(
            sandbox.run(["convert", source, "--to", "psych", "--output", "./mod/", "--force"]).status,
            Some(1)
        );
    }
    assert_eq!(read(&sandbox, "mod/data/test/test.json"), chart);
}

#[test]
fn every_file_is_converted_copied_or_listed() {
    let sandbox = Sandbox::default();
    let week = json!({"weekName": "One", "storyName": "Hello", "songs": [["Alley Cat", "dad", [1, 2, 3]]],
        "weekBefore": "tutorial", "startUnlocked": false, "difficulties": "Normal"});
    let chart =
        json!({"song": "Alley Cat", "format": "psych_v1", "bpm": 150, "needsVoices": false, "notes": []});
    let source = TestMod::default()
        .json("pack.json", json!({"name": "Mine", "runsGlobally": true, "color": [1, 2, 3]}))
        .json("weeks/one.json", week)
        .json("data/Alley-Cat/alley-cat.json", chart)
        .silence("songs/alley-cat/Inst.wav", 1.0)
        .file("data/Alley-Cat/dialogue.json", r#"{"dialogue": []}"#)
        .file("data/Alley-Cat/script.lua", "-- mine")
        .file("data/credits.txt", "Me::me::Art::link::FFFFFF")
        .file("README.md", "Hello")
        .image("spare", [1, 1], [0; 3]);
    source.write(&sandbox, "mod");

    let losses = convert(&sandbox, &sandbox.path("mod"), "vslice", "vslice");
    assert_eq!(sandbox.read_json("vslice/data/levels/one.json").unwrap()["songs"], json!(["alley-cat"]));
    for listed in ["dialogue.json", "script.lua", "credits.txt", "without color", "lock on a level"] {
        assert!(losses.contains(listed), "{listed}: {losses}");
    }
    assert!(
        ["README.md", "images/spare.png", "songs/alley-cat/Inst.ogg"]
            .iter()
            .all(|path| sandbox.path(format!("vslice/{path}")).exists())
    );

    assert_eq!(convert(&sandbox, &sandbox.path("mod"), "psych", "psych"), "");
    let week = sandbox.read_json("psych/weeks/one.json").unwrap();
    assert_eq!(
        json!([week["storyName"], week["weekBefore"], week["startUnlocked"]]),
        json!(["Hello", "tutorial", false])
    );
    assert_eq!(sandbox.read_json("psych/pack.json").unwrap()["runsGlobally"], true);
    for path in ["data/alley-cat/dialogue.json", "data/alley-cat/script.lua", "data/credits.txt"] {
        assert!(sandbox.path(format!("psych/{path}")).exists(), "{path}");
    }
}

#[test]
fn psych_gets_a_game_over_that_works_there_and_its_own_scripts() {
    for (player, dying) in [("bf", Value::Null), ("bf-pixel", json!("bf-pixel-dead"))] {
        let sandbox = Sandbox::default();
        let song = TestMod::default().vslice_song(
            json!({"playData": {"characters": {"player": player}}}),
            json!([]),
            json!([]),
        );
        song.file("custom_events/Flash.lua", "-- mine").write(&sandbox, "mod");
        convert(&sandbox, &sandbox.path("mod"), "psych", "out");
        assert_eq!(sandbox.read_json("out/data/test/test.json").unwrap()["gameOverChar"], dying);
        assert_eq!(read(&sandbox, "out/custom_events/Flash.lua"), "-- mine");
    }
}

#[test]
fn vslice_gets_one_of_two_notes_on_a_spot_and_hears_of_further_keys() {
    let sandbox = Sandbox::default();
    let notes = json!([{"sectionNotes": [[2000, 0, 0], [2000, 0, 300], [3000, 11, 0]]}]);
    TestMod::default().psych_song(json!({"notes": notes, "keyCount": 6})).write(&sandbox, "mod");
    let losses = convert(&sandbox, &sandbox.path("mod"), "vslice", "out");
    let chart = sandbox.read_json("out/data/songs/test/test-chart.json").unwrap();
    assert_eq!(chart["notes"]["normal"], json!([{"t": 2000, "d": 0, "l": 300}, {"t": 3000, "d": 7}]));
    assert!(losses.contains("one is kept") && losses.contains("other numbers of keys"), "{losses}");
}
