//! Mods as they come.

use funkin_core::diagnostic::Code;
use funkin_core::dialect::{BASE_DIALECT, Kind};
use proptest::prelude::*;

use super::*;

#[test]
fn a_mod_is_found_in_a_folder_or_a_zip_however_it_is_wrapped() {
    for wrapper in ["", "kit", "download/The Mod/kit", "mods/kit"] {
        let paths = ["pack.json", PSYCH_SONG, "images/a.png"].map(|path| under(wrapper, path));
        let disk = Disk::with(&["kit/README.md"]);
        for path in paths.iter() {
            disk.write(&under("kit", path), &content(path));
        }
        disk.zip("kit.zip", &[&paths[0], &paths[1], &paths[2], "__MACOSX/kit/data/._a", "README.md"]);
        for path in ["kit", "kit.zip"] {
            let mods = disk.open(path);
            assert_eq!(ids(&mods), ["kit"], "{path} {wrapper}");
            assert_eq!(source(&mods[0], "images/a.png"), paths[2]);
            assert!(!mods[0].is_member);
        }
    }
}

#[test]
fn downloads_that_are_wrapped_alike_keep_apart() {
    for wrapper in ["mods", "My-Mod", "bin/assets", "export/mods/kit"] {
        let disk = Disk::with(&[&under(&under("mods/Gamma", wrapper), PSYCH_SONG)]);
        for name in ["Alpha", "Beta"] {
            disk.zip(&format!("mods/{name}.zip"), &[&under(wrapper, PSYCH_SONG)]);
            assert_eq!(ids(&disk.open(&format!("mods/{name}.zip"))), [name], "{wrapper}");
        }
        let mods = disk.mods(&[]);
        assert_eq!(
            ids(mods.all().map(|package| &**package)),
            ["Alpha", "Beta", "Gamma", "base"],
            "{wrapper}"
        );
    }
    let disk = Disk::with(&[&under("Delta/mods", PSYCH_SONG)]);
    let delta = disk.open("Delta/mods").remove(0);
    assert_eq!((delta.id(), delta.former_ids().collect()), ("Delta", vec!["mods"]));
}

#[test]
fn the_mods_of_one_installed_folder_are_called_after_it() {
    let disk = Disk::with(&["mods/one/a/pack.json", "mods/one/b/pack.json"]);
    disk.zip("mods/two.zip", &["a/pack.json", "b/pack.json"]);
    let mods = disk.mods(&[]);
    assert_eq!(ids(mods.all().map(|package| &**package)), ["one/a", "one/b", "two/a", "two/b", "base"]);
    assert_eq!(mods.all().nth(3).unwrap().folder_name(), "b");
}

#[test]
fn what_cannot_be_loaded_is_listed_with_the_reason() {
    let disk = Disk::with(&[
        "mods/good/pack.json",
        "mods/notes/todo.txt",
        "mods/cut.zip",
        "mods/a.rar",
        "mods/readme.txt",
    ]);
    disk.zip("mods/nested.zip", &["inner.zip"]);
    let mods = disk.mods(&[]);
    assert_eq!(ids(mods.all().map(|package| &**package)), ["good", "base"]);
    let listing = mods.listing();
    for (id, reason) in
        [("notes", "no manifest"), ("cut", "cut short"), ("a", "RAR"), ("nested", "zip inside a zip")]
    {
        let listed = listing.iter().find(|listed| listed.package.id() == id).unwrap();
        assert!(listed.problems[0].message.contains(reason), "{id}: {:?}", listed.problems);
    }
    assert_eq!(listing.len(), 6);
    assert!(Mod::open(&disk.path("absent"), &Report::default()).is_err());
}

#[test]
fn a_mod_tells_of_itself() {
    let disk =
        Disk::with(&["mods/p/pack.png", "mods/v/_polymod_icon.png", "mods/f/characters/a/config.json"]);
    disk.write("mods/p/pack.json", r#"{"name": "Name", "description": "Pea"}"#);
    disk.write("mods/v/_polymod_meta.json", r#"{"title": "Vee"}"#);
    let told = |package: &Mod| {
        let (icon, dialect) = (package.icon().map(File::name), package.dialect().unwrap().name());
        format!("{} {:?} {icon:?} {dialect}", package.name(), package.description())
    };
    assert_eq!(
        disk.open("mods").iter().map(told).collect::<Vec<_>>(),
        [
            r#"Vee None Some("_polymod_icon.png") vslice"#,
            r#"p Some("Pea") Some("pack.png") psych"#,
            "f None None fnfbr"
        ],
    );
}

#[test]
fn a_mod_with_a_misnamed_or_broken_manifest_loads_and_is_told_so() {
    let disk = Disk::with(&[
        "mods/a/_polymod_metadata.json",
        &under("mods/a", VSLICE_SONG),
        &under("mods/b", PSYCH_SONG),
    ]);
    disk.write("mods/b/pack.json", "{\"name\" b\"}");
    let report = Report::default();
    assert_eq!(disk.mods(&[]).songs(&report).len(), 3);
    let said: Vec<_> =
        report.diagnostics().into_iter().map(|fault| (fault.location.file.unwrap(), fault.code)).collect();
    assert_eq!(
        said,
        [("b/pack.json".into(), Code::Syntax), ("a/_polymod_metadata.json".into(), Code::BadManifest)]
    );
}

#[test]
fn a_source_tree_is_its_assets_under_its_mods() {
    let disk = Disk::with(&[
        "game/pack.json",
        "game/source/data/Song.hx",
        "game/art/images/sketch.png",
        "game/assets/preload/data/a/a.json",
        "game/assets/week2/images/sky.png",
        "game/assets/base_game/shared/data/b/b.json",
        "game/assets/base_game/week3/images/city.png",
        "game/example_mods/images/readme.txt",
        "game/example_mods/skin/images/sky.png",
    ]);
    disk.zip("game/docs/template.zip", &["pack.json"]);
    disk.zip("game/example_mods/modTemplate.zip", &["pack.json"]);
    let mods = disk.open("game");
    assert_eq!(ids(&mods), ["game", "skin"]);
    assert_eq!(source(&mods[0], "images/sky.png"), "game/assets/week2/images/sky.png");
    assert!([PSYCH_SONG, "data/b/b.json", "images/city.png"].iter().all(|path| mods[0].exists(path)));
    assert_eq!(mods[0].root(), Some(&*disk.path("game/assets")));
    assert_eq!(mods[0].former_ids().collect::<Vec<_>>(), ["base_game"]);
}

#[test]
fn a_lone_character_or_song_is_a_mod() {
    let disk = Disk::with(&["Tune/Inst.ogg", "Tune/tune-hard.json"]);
    disk.zip("download.zip", &["Kit/config.json", "Kit/character.png"]);
    assert_eq!(disk.open("download.zip")[0].entries(Kind::Character)[0].id, "Kit");
    assert_eq!(disk.mods(&["Tune"]).songs(&Report::default())[0].entry.id, "Tune");
}

#[test]
fn a_library_is_asked_first_and_the_others_after() {
    let disk = Disk::with(&[
        "m/images/a.png",
        "m/shared/images/a.png",
        "m/week1/images/a.png",
        "m/week2/images/b.png",
    ]);
    let view = disk.mods(&["m"]).view();
    let found = |library, path| view.in_library(library).file(path).unwrap().name().to_owned();
    assert_eq!(found(Some("week1"), "images/a.png"), "week1/images/a.png");
    assert_eq!(found(Some("default"), "images/a.png"), "images/a.png");
    assert_eq!(found(Some("week9"), "images/a.png"), "shared/images/a.png");
    assert_eq!(found(Some("week1"), "images/b.png"), "week2/images/b.png");
}

#[test]
fn an_id_may_name_its_pack() {
    let disk = Disk::with(&["m/packs/a/characters/kit/config.json", "m/packs/B/characters/kit/config.json"]);
    let (entry, _) = disk.mods(&["m"]).view().entry(Kind::Character, &["B|kit"], BASE_DIALECT).unwrap();
    assert_eq!(entry.file.name(), "packs/B/characters/kit/config.json");
}

#[test]
fn names_match_in_any_case_script_and_composition() {
    let paths = ["songs/ugh/inst.ogg", "images/Cafe\u{301}.png", "images/ПРИВЕТ.png", "images/初音.png"];
    let disk = Disk::with(&[]);
    for path in paths.iter() {
        disk.write(&under("m", path), "");
    }
    disk.zip("m.zip", &paths);
    for package in [disk.open("m"), disk.open("m.zip")].iter().flatten() {
        for path in ["songs/Ugh/Inst.ogg", "images\\CAFÉ.png", "images/привет.PNG", "images/初音.png"]
        {
            assert!(package.exists(path), "{path}");
        }
    }
}

#[test]
fn names_in_a_zip_are_found_in_whichever_code_page_they_are() {
    let names: [(&str, &[u8]); 7] = [
        ("é", "é".as_bytes()),
        ("café", b"caf\x82"),
        ("não", b"n\xC6o"),
        ("герой", b"\xA3\xA5\xE0\xAE\xA9"),
        ("я", b"\xEF"),
        ("ミク", b"\x83\x7E\x83\x4E"),
        ("男友", b"\xC4\xD0\xD3\xD1"),
    ];
    for (name, packed) in names {
        let (disk, placeholder) = (Disk::with(&[]), format!("{}.png", "@".repeat(packed.len())));
        disk.zip("m.zip", &[&under("images", &placeholder)]);
        let mut bytes = fs::read(disk.path("m.zip")).unwrap();
        for start in 0..bytes.len() {
            if bytes[start..].starts_with(placeholder.as_bytes()) {
                bytes[start..][..packed.len()].copy_from_slice(packed);
            }
        }
        fs::write(disk.path("m.zip"), bytes).unwrap();
        assert!(disk.open("m.zip")[0].exists(&format!("images/{name}.png")), "{name}");
    }
}

#[test]
fn of_two_files_that_differ_in_case_the_one_that_is_asked_for_is_found() {
    let paths = ["images/a.png", "images/A.png"];
    let package = Mod::new("m", paths.map(|path| File::in_memory(path, content(path))));
    assert_eq!(paths.map(|path| source(&package, path)), paths);
    assert_eq!(package.twins().count(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_zip_holds_the_same_mods_as_its_folder_and_no_file_is_in_two(
        paths in prop::collection::btree_set("((mods|assets|data|images|shared|a|b)/){0,4}(pack\\.json|x\\.png)", 1..12),
    ) {
        let disk = Disk::with(&[]);
        let paths: Vec<_> = paths.iter().map(String::as_str).collect();
        for path in &paths {
            disk.write(&under("m", path), &content(path));
        }
        disk.zip("m.zip", &paths);
        let contents = |path| -> Vec<(String, Vec<Vec<u8>>)> {
            let files = |package: &Mod| package.files().map(|file| file.bytes().unwrap()).collect();
            disk.open(path).iter().map(|package| (package.folder_name().to_owned(), files(package))).collect()
        };
        let mods = contents("m");
        prop_assert_eq!(&mods, &contents("m.zip"));
        let files: Vec<_> = mods.iter().flat_map(|(_, files)| files).collect();
        prop_assert_eq!(files.iter().collect::<std::collections::BTreeSet<_>>().len(), files.len());
    }
}
