//! Which mods a song sees, and in which order.

use funkin_core::diagnostic::{Code, Severity};

use super::*;

const GLOBAL: &str = r#"{"runsGlobally": true}"#;

#[test]
fn a_song_sees_its_mod_the_mounted_ones_the_global_ones_the_original_game_and_the_base_pack() {
    let disk = Disk::with(&[
        &under("mods/own", PSYCH_SONG),
        "mods/other/images/bf.png",
        "mods/foreign/_polymod_meta.json",
        &under("first", PSYCH_SONG),
        "second/images/a.png",
        &under("original/assets", PSYCH_SONG),
    ]);
    disk.write("mods/global/pack.json", GLOBAL);
    let mut mods = disk.mods(&["first", "second"]);
    for package in disk.open("original") {
        mods.add(package, crate::Tier::Original);
    }
    assert_eq!(order_for(&mods, "own"), "own second first global original base");
    assert_eq!(order_for(&mods, "first"), "second first global original base");
    assert_eq!(order_for(&mods, "original"), "second first global original base");
    assert_eq!(order_for(&mods, "base"), "second first original base");
}

#[test]
fn a_mod_that_is_named_later_wins_even_in_the_earlier_ones_song() {
    let disk = Disk::with(&[&under("own", PSYCH_SONG), "own/images/bf.png", "skin/images/bf.png"]);
    for (order, winner) in [(["own", "skin"], "skin/images/bf.png"), (["skin", "own"], "own/images/bf.png")] {
        assert_eq!(source(&view_of(&disk.mods(&order), "own"), "images/bf.png"), winner);
    }
}

#[test]
fn the_original_is_a_whole_folder_under_the_skins_that_replace_its_files() {
    let game =
        ["Game/assets/data/a/a.json", "Game/assets/shared/images/bf.png", "Game/mods/extra/data/e/e.json"];
    let disk = Disk::with(&[
        &under("mods/own", PSYCH_SONG),
        "mods/skin/assets/shared/images/bf.png",
        "mods/unrelated/images/other.png",
        "mods/private/pack.json",
        "mods/private/images/bf.png",
    ]);
    disk.zip("mods/game.zip", &game);
    // Release 0.1 stored the path of one part.
    for chosen in ["mods/game.zip", "mods/game.zip/Game", "mods/game.zip/Game/assets/base_game"] {
        let mut mods = disk.mods(&[]);
        mods.choose_original(Some(&disk.path(chosen)));
        assert_eq!(order_for(&mods, "own"), "own game base");
        assert_eq!(order_for(&mods, "game"), "skin game base");
        mods.choose_original(None);
        assert_eq!(order_for(&mods, "own"), "own base");
    }
}

#[test]
fn a_switch_on_a_folder_holds_for_every_mod_in_it() {
    let disk = Disk::with(&["mods/pack/a/pack.json", "mods/pack/b/pack.json", "mods/z/pack.json"]);
    let mut mods = disk.mods(&[]);
    for (is_on, loaded) in [(false, &["z", "base"][..]), (true, &["z", "pack/a", "base"])] {
        mods.arrange(
            &[("mods/z", true), ("mods/pack", is_on), ("mods/pack/b", false)]
                .map(|(path, is_on)| (disk.path(path), is_on)),
        );
        assert_eq!(ids(mods.all().map(|package| &**package)), loaded);
    }
}

#[test]
fn the_mods_of_a_folder_keep_apart_whether_it_is_installed_or_mounted() {
    for folder in ["mods", "packs of mine"] {
        let paths =
            ["a/images/bf.png", "b/images/bf.png", "a/data/a/a.json", "b/data/b/b.json", "c/data/c/c.json"];
        let disk = Disk::with(&paths.map(|path| under(folder, path)).each_ref().map(String::as_str));
        let mods = disk.mods(if folder == "mods" { &[] } else { &["packs of mine"] });
        let seen = ["a", "b", "c"].map(|id| source(&view_of(&mods, id), "images/bf.png"));
        assert_eq!(seen, [under(folder, paths[0]), under(folder, paths[1]), "base".to_owned()]);
    }
}

#[test]
fn a_psych_game_follows_its_list_of_mods() {
    for game in ["game", "mods/game"] {
        let paths =
            ["assets/data/a/a.json", "mods/images/a.png", "mods/own/data/b/b.json", "mods/off/data/c/c.json"];
        let disk = Disk::with(&paths.map(|path| under(game, path)).each_ref().map(String::as_str));
        for id in ["high", "low", "new"] {
            disk.write(&format!("{game}/mods/{id}/pack.json"), GLOBAL);
        }
        disk.write(&under(game, "modsList.txt"), "gone|1\r\nHigh|1\r\noff|0\r\nown|1\r\nlow|1\r\n");
        let mods = disk.mods(if game == "game" { &["game"] } else { &[] });
        let folders = |song: &str| {
            let song = mods.songs(&Report::default()).into_iter().find(|own| own.entry.id == song).unwrap();
            mods.view_for(&song)
                .mods()
                .iter()
                .map(|package| package.folder_name())
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(folders("b"), "own high low new mods game base");
        assert_eq!(folders("a"), "high low new mods game base");
        assert!(mods.songs(&Report::default()).iter().all(|song| song.entry.id != "c"));
        assert!(mods.listing().iter().any(|listed| listed.package.folder_name() == "off" && !listed.enabled));
    }
}

#[test]
fn the_list_beside_a_folder_of_mods_counts_too() {
    let disk = Disk::with(&["mods/a/pack.json", "mods/b/pack.json", "mods/c/pack.json"]);
    disk.write("modsList.txt", "c|1\nb|0\na|1");
    assert_eq!(ids(disk.mods(&[]).all().map(|package| &**package)), ["c", "a", "base"]);
}

#[test]
fn the_player_orders_and_switches_installed_mods() {
    let disk =
        Disk::with(&["mods/a/pack.json", "mods/b/pack.json", "mods/c/pack.json", "mods/new/pack.json"]);
    let mut mods = disk.mods(&[]);
    mods.arrange(&[(disk.path("mods/c"), true), (disk.path("mods/b"), false), (disk.path("mods/a"), true)]);
    assert_eq!(ids(mods.all().map(|package| &**package)), ["new", "c", "a", "base"]);
}

#[test]
fn a_mod_that_is_installed_and_mounted_is_one_mod() {
    let disk = Disk::with(&["mods/a/pack.json"]);
    assert_eq!(disk.mods(&["mods/a"]).all().count(), 2);
}

fn vslice_mods(manifests: &[(&str, &str)]) -> Disk {
    let disk = Disk::with(&[&under("mods/own", VSLICE_SONG), &under("mods/own", POLYMOD)]);
    for (id, manifest) in manifests.iter() {
        disk.write(&format!("mods/{id}/{POLYMOD}"), manifest);
    }
    disk
}

#[test]
fn vslice_mods_load_by_the_alphabet_in_waves_of_dependencies_and_the_last_wins() {
    let disk = vslice_mods(&[
        ("a", r#"{"optionalDependencies": {"b": "*", "absent": "*"}}"#),
        ("b", r#"{"dependencies": {"library": "1.x"}}"#),
        ("c", "{}"),
        ("d", r#"{"id": "library", "mod_version": "1.2.0"}"#),
    ]);
    let mods = disk.mods(&[]);
    assert_eq!(order_for(&mods, "own"), "own a b d c base");
    assert!(mods.listing().iter().all(|listed| listed.problems.is_empty()));
}

#[test]
fn a_dependency_that_is_absent_stale_or_circular_is_named() {
    let disk = vslice_mods(&[
        ("a", r#"{"dependencies": {"libary": "*"}}"#),
        ("b", r#"{"dependencies": {"library": ">=2.0.0"}}"#),
        ("c", r#"{"dependencies": {"c": "*"}}"#),
        ("library", r#"{"mod_version": "1.2.0"}"#),
    ]);
    let listing = disk.mods(&[]).listing();
    for (id, words) in [("a", "did you mean \"library\""), ("b", "which is at 1.2.0"), ("c", "circle")] {
        let problems = &listing.iter().find(|listed| listed.package.id() == id).unwrap().problems;
        assert!(
            problems[0].code == Code::MissingDependency && problems[0].message.contains(words),
            "{problems:?}"
        );
    }
}

#[test]
fn patches_are_applied_in_load_order_and_show_in_the_list_of_songs() {
    let disk = vslice_mods(&[("a", "{}"), ("b", "{}")]);
    let add = r#"[{"op": "add", "path": "/playData/difficulties/-", "value": "mania"},
        {"op": "replace", "path": "/from", "value": "merged"}]"#;
    disk.write(&under("mods/a/_merge", VSLICE_SONG), add);
    disk.write(&under("mods/a/_append", VSLICE_SONG), r#"{"from": "appended"}"#);
    let mods = disk.mods(&[]);
    assert_eq!(source(&view_of(&mods, "own"), VSLICE_SONG), "appended");
    assert_eq!(mods.songs(&Report::default())[0].entry.variations[0].difficulties, ["hard", "mania"]);

    disk.write(
        &under("mods/b/_merge", VSLICE_SONG),
        r#"[{"op": "replace", "path": "/from", "value": "last"}]"#,
    );
    assert_eq!(source(&view_of(&disk.mods(&[]), "own"), VSLICE_SONG), "last");
}

#[test]
fn a_patch_that_fails_changes_nothing_and_is_blamed_unless_its_target_is_a_stand_in() {
    let disk = vslice_mods(&[("a", "{}")]);
    let patch = r#"[{"op": "remove", "path": "/from"}, {"op": "remove", "path": "/absent"}]"#;
    for (path, from, severity) in [
        (VSLICE_SONG, under("mods/own", VSLICE_SONG), Severity::Error),
        ("data/base/base.json", "base".into(), Severity::Warning),
    ] {
        disk.write(&under("mods/a/_merge", path), patch);
        let report = Report::default();
        assert_eq!(source(&view_of(&disk.mods(&[]), "own").reporting_to(&report), path), from);
        assert_eq!(report.diagnostics()[0].severity, severity);
    }
}

#[test]
fn add_ons_lie_around_the_codename_mod_that_they_came_with() {
    let add_on = |name| format!("mods/Game/{name}/data/a.json");
    let add_ons = ["addons/[LOW] low", "addons/plain", "addons/z", "mods/own/addons/[HIGH] high"].map(add_on);
    let disk = Disk::with(&add_ons.each_ref().map(String::as_str));
    disk.write(&add_on("mods/other/addons/foreign"), "");
    disk.write(&add_on("mods/other"), "");
    disk.write("mods/Game/mods/own/songs/a/charts/hard.json", r#"{"codenameChart": true, "strumLines": []}"#);
    let view = view_of(&disk.mods(&[]), "Game/own");
    let names: Vec<_> = view.mods().iter().map(|package| package.folder_name()).collect();
    assert_eq!(names, ["[HIGH] high", "plain", "z", "own", "[LOW] low", "base"]);
}
