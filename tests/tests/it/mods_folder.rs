//! Mods and the original game, installed through the mods folder as players do.

use std::fs;
use std::io::Write;
use std::path::Path;

use funkin_tests::{Desktop, Sandbox, TestMod, wait_for};
use serde_json::{Value, json};

const MODS: &str = "data/funkin/mods";
const SETTINGS: &str = "config/funkin/settings.json";
const GOLD: [u8; 3] = [0xFF, 0xCB, 0x2E];
const POSES: [&str; 5] = ["idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"];
/// The heights of the opponent, which tell whose art is shown.
const ORIGINAL: f64 = 111.0;
const SKIN: f64 = 222.0;

/// Where a game keeps its files, from its `assets` folder.
struct Layout {
    is_psych: bool,
    data: &'static str,
    images: &'static str,
    /// The folder around `songs` and the weeks' libraries.
    rest: &'static str,
    /// What else lies in such a game's folder.
    others: &'static [&'static str],
}

const LAYOUTS: [Layout; 4] = [
    Layout {
        is_psych: true,
        data: "shared",
        images: "shared",
        rest: "",
        others: &["PsychEngine.exe", "mods/images/readme.txt", "mods/modTemplate.zip"],
    },
    Layout {
        is_psych: true,
        data: "base_game/shared",
        images: "base_game/shared",
        rest: "base_game",
        others: &[
            "Project.xml",
            "source/Main.hx",
            "assets/shared/data/introText.txt",
            "example_mods/readme.txt",
        ],
    },
    Layout {
        is_psych: false,
        data: "",
        images: "shared",
        rest: "",
        others: &["Funkin.exe", "manifest/default.json"],
    },
    Layout {
        is_psych: false,
        data: "preload",
        images: "shared",
        rest: "",
        others: &["project.hxp", "source/Main.hx"],
    },
];

fn dad_sheet(height: f64) -> TestMod {
    TestMod::default().sheet("characters/daddy", [50, height as u32], &POSES, 1)
}

/// Writes a game with nothing of the original's but its layout and its names.
fn write_game(sandbox: &Sandbox, folder: &str, layout: &Layout) {
    let (mut data, mut rest) = (TestMod::default(), TestMod::default().image("door", [1, 1], GOLD));
    rest.write(sandbox, &format!("{folder}/assets/{}/week2", layout.rest));
    rest = TestMod::default();
    for id in ["bf", "dad"] {
        data = if layout.is_psych {
            let animations = POSES.map(|pose| json!({"anim": pose, "name": pose}));
            data.json(
                &format!("characters/{id}.json"),
                json!({"image": "characters/daddy", "animations": animations}),
            )
        } else {
            let animations = POSES.map(|pose| json!({"name": pose, "prefix": pose}));
            let character =
                json!({"version": "1.0.0", "assetPath": "characters/daddy", "animations": animations});
            data.json(&format!("data/characters/{id}.json"), character)
        };
    }
    for song in ["bopeebo", "fresh"] {
        rest = rest.silence(&format!("songs/{song}/Inst.wav"), 1.0);
        data = if layout.is_psych {
            let chart =
                json!({"song": {"song": song, "bpm": 100, "player1": "bf", "player2": "dad", "notes": []}});
            data.json(&format!("data/{song}/{song}.json"), chart)
        } else {
            let play = json!({"difficulties": ["normal"], "stage": "mainStage",
                "characters": {"player": "bf", "opponent": "dad"}});
            let metadata = json!({"version": "2.2.4", "songName": song, "timeChanges": [{"bpm": 100}], "playData": play});
            data.json(&format!("data/songs/{song}/{song}-metadata.json"), metadata)
                .json(&format!("data/songs/{song}/{song}-chart.json"), json!({"notes": {"normal": []}}))
        };
    }
    data.write(sandbox, &format!("{folder}/assets/{}", layout.data));
    rest.write(sandbox, &format!("{folder}/assets/{}", layout.rest));
    dad_sheet(ORIGINAL).write(sandbox, &format!("{folder}/assets/{}", layout.images));
    for path in layout.others {
        sandbox.write(format!("{folder}/{path}"), "");
    }
}

/// Moves a folder into a zip, inside a folder of the name `wrapper`.
fn zip_up(sandbox: &Sandbox, folder: &str, wrapper: &str, target: &str) {
    fn add(zip: &mut zip::ZipWriter<fs::File>, path: &Path, name: &str) {
        if path.is_file() {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            return zip.write_all(&fs::read(path).unwrap()).unwrap();
        }
        for entry in fs::read_dir(path).unwrap().map(Result::unwrap) {
            add(zip, &entry.path(), &format!("{name}/{}", entry.file_name().display()));
        }
    }
    let mut zip = zip::ZipWriter::new(fs::File::create(sandbox.write(target, "")).unwrap());
    add(&mut zip, &sandbox.path(folder), wrapper);
    zip.finish().unwrap();
    fs::remove_dir_all(sandbox.path(folder)).unwrap();
}

#[track_caller]
fn install(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let output = sandbox.run([&["install"], arguments].concat());
    assert_eq!(output.status, Some(0), "{}", output.err);
    output.out
}

fn opponents_height(sandbox: &Sandbox, arguments: &[&str]) -> f64 {
    let result = sandbox.json(&[&["simulate", "--until", "0"], arguments].concat());
    let opponent = result["sprites"].as_array().unwrap().iter().find(|sprite| sprite["name"] == "opponent");
    opponent.unwrap()["bounds"][3].as_f64().unwrap()
}

/// The ids of the mods that have songs, but for the base pack.
fn listed_mods(sandbox: &Sandbox) -> Vec<String> {
    let songs = sandbox.json(&["list"])["songs"].take();
    let mut ids: Vec<_> =
        songs.as_array().unwrap().iter().map(|song| song["mod"].as_str().unwrap().to_owned()).collect();
    ids.retain(|id| id != "funkin");
    ids.sort();
    ids.dedup();
    ids
}

#[test]
fn the_original_game_replaces_the_stand_ins_beside_other_mods_and_skins_apply_to_it() {
    for (layout, is_zipped) in LAYOUTS.iter().flat_map(|layout| [(layout, false), (layout, true)]) {
        let (sandbox, case) = (Sandbox::default(), format!("{:?}, zipped: {is_zipped}", layout.others[0]));
        TestMod::default().psych_song(json!({})).write(&sandbox, &format!("{MODS}/other"));
        write_game(&sandbox, "Game", layout);
        if is_zipped {
            zip_up(&sandbox, "Game", "bin", "Game.zip");
        }
        install(&sandbox, &[if is_zipped { "Game.zip" } else { "Game" }, "--original"]);
        assert_eq!(listed_mods(&sandbox), ["Game", "other"], "{case}");
        assert_eq!(opponents_height(&sandbox, &["test"]), ORIGINAL, "{case}");

        let manifest = if layout.is_psych { "pack.json" } else { "_polymod_meta.json" };
        dad_sheet(SKIN)
            .json(manifest, json!({"runsGlobally": true}))
            .write(&sandbox, &format!("{MODS}/skin"));
        assert_eq!(opponents_height(&sandbox, &["bopeebo"]), SKIN, "{case}");
    }
}

#[test]
fn a_skin_that_is_made_to_be_copied_over_the_game_applies_to_its_songs_alone() {
    let sandbox = Sandbox::default();
    write_game(&sandbox, &format!("{MODS}/Game"), &LAYOUTS[1]);
    TestMod::default().psych_song(json!({})).write(&sandbox, &format!("{MODS}/other"));
    dad_sheet(SKIN).write(&sandbox, &format!("{MODS}/skin/assets/shared"));
    // As release 0.1 stored it.
    let settings =
        json!({"format": "funkin-settings", "version": 1, "mods": {"original": "Game/assets/base_game"}});
    sandbox.write(SETTINGS, settings.to_string());
    assert_eq!(opponents_height(&sandbox, &["bopeebo"]), SKIN);
    assert_eq!(opponents_height(&sandbox, &["test"]), ORIGINAL);
}

#[test]
fn the_later_of_two_named_mods_wins() {
    let sandbox = Sandbox::default();
    write_game(&sandbox, "Game", &LAYOUTS[0]);
    dad_sheet(SKIN).json("pack.json", json!({})).write(&sandbox, "skin");
    assert_eq!(opponents_height(&sandbox, &["bopeebo", "--mod", "Game", "--mod", "skin"]), SKIN);
    assert_eq!(opponents_height(&sandbox, &["bopeebo", "--mod", "skin", "--mod", "Game"]), ORIGINAL);
}

#[test]
fn two_zips_that_are_wrapped_alike_are_two_mods() {
    let sandbox = Sandbox::default();
    for name in ["Alpha.zip", "Beta.zip"] {
        TestMod::default().psych_song(json!({})).write(&sandbox, "mod");
        zip_up(&sandbox, "mod", "mods", name);
        assert_eq!(install(&sandbox, &[name]).trim(), format!("{} is installed", &name[..name.len() - 4]));
    }
    assert_eq!(listed_mods(&sandbox), ["Alpha", "Beta"]);
}

#[test]
fn a_refused_install_says_why_and_fails() {
    let sandbox = Sandbox::default();
    sandbox.write("cut.7z", b"7z\xBC\xAF\x27\x1C\0\x04");
    let output = sandbox.run(["install", "cut.7z"]);
    assert_eq!(output.status, Some(1));
    assert!(output.err.contains("cut.7z is not installed: the archive is damaged"), "{}", output.err);
    assert_eq!(fs::read_dir(sandbox.path(MODS)).unwrap().count(), 0);
}

fn welcomed(sandbox: &Sandbox) {
    sandbox.write(SETTINGS, json!({"format": "funkin-settings", "version": 1, "welcomed": true}).to_string());
}

fn wait_for_a_question(desktop: &Desktop) {
    for point in [[260, 300], [1020, 300], [1020, 345]] {
        desktop.wait_for_color("the first answer", point, GOLD);
    }
}

#[test]
fn a_game_that_the_program_is_opened_with_is_installed_and_offered_as_the_original() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    welcomed(&sandbox);
    TestMod::default().psych_song(json!({})).write(&sandbox, &format!("{MODS}/other"));
    write_game(&sandbox, "Game", &LAYOUTS[2]);
    zip_up(&sandbox, "Game", "bin", "Game.zip");
    let _game = desktop.start(&sandbox, &["Game.zip"]);
    wait_for_a_question(&desktop);
    desktop.press(&["Return"]);
    wait_for("the notice of the install", || {
        (sandbox.path(MODS).join("Game.zip").exists() && desktop.pixel(640, 22) == [0xFF, 0xF1, 0xD6])
            .then_some(())
    });
    wait_for_a_question(&desktop);
    desktop.press(&["Return"]);
    let original = || sandbox.read_json(SETTINGS).map(|mut settings| settings["mods"]["original"].take());
    assert_eq!(wait_for("the choice", || original().filter(Value::is_string)), "Game.zip");
    assert_eq!(opponents_height(&sandbox, &["test"]), ORIGINAL);
}

#[test]
fn a_newer_copy_keeps_the_scores_and_the_switch_and_the_older_goes_to_the_trash() {
    let sandbox = Sandbox::default();
    for name in ["kit-v1.zip", "kit-v2.zip"] {
        TestMod::default().psych_song(json!({})).write(&sandbox, "mod");
        zip_up(&sandbox, "mod", "kit", name);
    }
    install(&sandbox, &["kit-v1.zip"]);
    let best = json!([{"difficulty": "normal", "variation": null, "scoring": null, "score": 1234}]);
    let scores = json!({"format": "funkin-scores", "version": 1, "songs": {"kit-v1": {"test": best}}});
    sandbox.write("data/funkin/scores.json", scores.to_string());
    let mods = json!({"order": ["kit-v1.zip"], "off": ["kit-v1.zip"]});
    sandbox.write(SETTINGS, json!({"format": "funkin-settings", "version": 1, "mods": mods}).to_string());

    assert!(install(&sandbox, &["kit-v2.zip"]).contains("kit-v1, is in the trash"));
    assert_eq!(
        sandbox.read_json("data/funkin/scores.json").unwrap()["songs"]["kit-v2"]["test"][0]["score"],
        1234
    );
    assert_eq!(sandbox.read_json(SETTINGS).unwrap()["mods"]["off"], json!(["kit-v2.zip"]));
    assert!(sandbox.path("data/Trash/files/kit-v1.zip").is_file());
    assert_eq!(fs::read_dir(sandbox.path(MODS)).unwrap().count(), 1);
}

#[test]
fn a_damaged_sound_or_zip_entry_is_reported_when_its_song_is_played() {
    let sandbox = Sandbox::default();
    TestMod::default().psych_song(json!({})).write(&sandbox, "mod");
    let music = fs::read(sandbox.path("mod/songs/test/Inst.wav")).unwrap();
    sandbox.write("mod/songs/test/Inst.wav", &music[..music.len() / 2]);
    let said = sandbox.json(&["simulate", "test", "--mod", "mod", "--until", "0"])["diagnostics"].take();
    assert!(said[0]["message"].as_str().unwrap().contains("cut short after 5.0 s"), "{said}");

    zip_up(&sandbox, "mod", "mod", "mod.zip");
    let mut bytes = fs::read(sandbox.path("mod.zip")).unwrap();
    let name = b"mod/data/test/test.json";
    let start = bytes.windows(name.len()).position(|window| window == name).unwrap();
    bytes[start + name.len() + 40] ^= 1;
    sandbox.write("mod.zip", bytes);
    let output = sandbox.run(["simulate", "test", "--mod", "mod.zip"]);
    assert!(output.status == Some(1) && output.err.contains("damaged"), "{}", output.err);
}

#[test]
fn delete_on_the_mods_screen_asks_and_then_moves_a_mod_to_the_trash() {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    welcomed(&sandbox);
    TestMod::default().psych_song(json!({})).write(&sandbox, &format!("{MODS}/kit"));
    let _game = desktop.start(&sandbox, &[]);
    desktop.wait_for_color("the title", [870, 124], GOLD);
    desktop.press(&["Down", "Down", "Down", "Return", "Down", "Down", "Delete"]);
    wait_for_a_question(&desktop);
    assert!(sandbox.path(MODS).join("kit").exists());
    desktop.press(&["Down", "Return"]);
    wait_for("the mod in the trash", || {
        sandbox.path("data/Trash/files/kit/data/test/test.json").exists().then_some(())
    });
    assert!(listed_mods(&sandbox).is_empty());
}

#[test]
fn a_mods_folder_beside_the_program_is_read() {
    let sandbox = Sandbox::default();
    let usual = sandbox.command();
    // A link costs nothing, and needs a folder on the program's own disk.
    let portable = tempfile::tempdir_in(Path::new(usual.get_program()).parent().unwrap()).unwrap();
    let program = portable.path().join("funkin").with_extension(std::env::consts::EXE_EXTENSION);
    fs::hard_link(usual.get_program(), &program).unwrap();
    TestMod::default()
        .psych_song(json!({}))
        .write(&sandbox, &portable.path().join("mods/kit").to_string_lossy());
    let environment = usual.get_envs().filter_map(|(name, value)| Some((name, value?)));
    let output =
        std::process::Command::new(program).envs(environment).args(["list", "--json"]).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["songs"][0]["mod"], "kit");
}
