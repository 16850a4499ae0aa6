use std::io::Write;

use tempfile::TempDir;

use super::*;

const CHART: &str = r#"{"song": {"bpm": 100, "notes": []}}"#;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    fn songs(&self, folder: &str, songs: &[&str]) {
        for song in songs {
            self.write(&format!("{folder}/data/{song}/{song}.json"), CHART);
        }
    }

    fn try_install(&self, source: &str, progress: &Progress) -> io::Result<Installation> {
        let discard = |path: &Path| {
            fs::create_dir_all(self.path("trash"))?;
            fs::rename(path, self.path("trash").join(path.file_name().unwrap()))
        };
        install_with(&self.path(source), &self.path("mods"), progress, &discard)
    }

    fn install(&self, source: &str) -> Installation {
        self.try_install(source, &Progress::default()).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn ids(&self) -> Vec<String> {
        let mods = Mod::open_installed(&self.path("mods"), &Report::default()).unwrap();
        assert!(mods.iter().all(|found| found.failure().is_none()));
        mods.iter().rev().map(|found| found.id().to_owned()).collect()
    }
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let stored =
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../funkin-assets/src/archive/fixtures").join(name))
        .unwrap()
}

#[test]
fn a_folder_and_each_kind_of_archive_become_one_entry() {
    let home = Home::new();
    let plain = zip(&[("mods/data/a/a.json", CHART.as_bytes())]);
    home.songs("folder", &["b"]);
    home.write("plain.zip", &plain);
    home.write("seven.7z", fixture("kit.7z"));
    home.write("rar.rar", fixture("kit.rar"));
    home.write(
        "nested.zip",
        zip(&[("readme.txt", b""), ("a/inner.zip", &zip(&[("kit.7z", &fixture("kit.7z"))]))]),
    );
    home.write("songs.7z", fixture("kit.7z"));
    for source in ["folder", "plain.zip", "seven.7z", "rar.rar", "nested.zip", "songs.7z"] {
        assert_eq!(home.install(source).replaced, None, "{source}");
    }
    assert_eq!(home.list("mods"), ["folder", "nested", "plain.zip", "rar", "seven", "songs mod"]);
    assert_eq!(home.ids(), ["folder", "nested", "plain", "rar", "seven", "songs mod"]);
    assert_eq!(fs::read(home.path("mods/plain.zip")).unwrap(), plain);
    assert!(home.path("mods/nested/a/inner/kit/kit/stages/alley.json").is_file());
}

#[test]
fn a_failed_or_cancelled_install_leaves_nothing_and_keeps_the_older_copy() {
    let home = Home::new();
    home.songs("kit", &["a"]);
    home.install("kit");
    let sound = zip(&[("data/a/a.json", CHART.as_bytes())]);
    let mut damaged = sound.clone();
    damaged[sound.windows(3).position(|window| window == b"100").unwrap()] = b'9';
    let deep = (0..5).fold(sound.clone(), |inner, _| zip(&[("inner.zip", &inner)]));
    for (source, bytes, words) in [
        ("kit.zip", damaged.clone(), "damaged"),
        ("outer.zip", zip(&[("inner.zip", &damaged)]), "inner.zip: the archive is damaged"),
        ("deep.zip", deep, "one inside another"),
        ("photos.zip", zip(&[("cat.gif", b"")]), "no manifest"),
        ("locked.7z", fixture("password.7z"), "password"),
        ("climbing.rar", fixture("climbing.rar"), "leads outside"),
        ("notes.txt", b"hello".to_vec(), "not a folder"),
    ] {
        home.write(source, bytes);
        let refusal = home.try_install(source, &Progress::default()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{source}: {refusal}");
    }
    let cancelled = Progress::default();
    cancelled.cancel();
    assert!(home.try_install("kit", &cancelled).is_err());
    assert!(home.try_install("mods/kit", &Progress::default()).is_err());
    assert_eq!((home.list("mods"), home.list("trash")), (vec!["kit".to_owned()], vec![]));
}

#[test]
fn what_a_killed_install_left_is_swept_and_a_running_one_is_not() {
    let home = Home::new();
    home.write("mods/.install-dead/.lock", "");
    let _running = Staging::new(&home.path("mods")).unwrap();
    home.songs("kit", &["a"]);
    home.install("kit");
    let left = home.list("mods");
    assert!(left.len() == 2 && !left.contains(&".install-dead".to_owned()), "{left:?}");
}

#[test]
fn a_newer_copy_replaces_the_older_and_names_the_ids_to_carry_over() {
    let home = Home::new();
    home.songs("Kit v1.0", &["a", "b"]);
    home.songs("kit_v2_8f3a1", &["a", "b", "c"]);
    home.install("Kit v1.0");
    assert_eq!(home.install("kit_v2_8f3a1").renamed, [("Kit v1.0".to_owned(), "kit_v2_8f3a1".to_owned())]);
    assert_eq!(home.install("kit_v2_8f3a1").renamed, []);
    assert_eq!(home.list("mods"), ["kit_v2_8f3a1"]);
    assert_eq!(home.list("trash"), ["Kit v1.0", "kit_v2_8f3a1"]);
}

#[test]
fn a_manifest_shows_a_newer_copy_under_any_name() {
    let home = Home::new();
    for (folder, title) in [("first", "Kit"), ("update", "Kit v1.5"), ("update 2", "Other")] {
        home.songs(folder, &["a"]);
        home.write(&format!("{folder}/pack.json"), format!(r#"{{"name": "{title}"}}"#));
        home.install(folder);
    }
    assert_eq!(home.list("mods"), ["update", "update 2"]);
}

#[test]
fn another_mod_replaces_nothing_whatever_it_is_called() {
    let home = Home::new();
    home.songs("one/windows", &["a"]);
    home.songs("two/windows", &["b"]);
    home.songs("remix", &["a"]);
    home.write("skin 1/images/bf.png", "");
    home.write("skin 2/images/bf.png", "");
    for source in ["one/windows", "two/windows", "remix", "skin 1", "skin 2"] {
        home.install(source);
    }
    assert_eq!(home.ids(), ["remix", "skin 1", "skin 2", "windows", "windows (2)"]);
}

#[test]
fn an_archive_in_the_mods_folder_gives_way_to_what_it_holds() {
    let home = Home::new();
    home.write("mods/kit.7z", fixture("kit.7z"));
    home.install("mods/kit.7z");
    assert_eq!((home.list("mods"), home.list("trash")), (vec!["kit".to_owned()], vec!["kit.7z".to_owned()]));
}

#[test]
fn a_zip_that_is_unpacked_in_the_mods_folder_passes_its_name_on() {
    let home = Home::new();
    let inner = zip(&[("data/a/a.json", CHART.as_bytes())]);
    home.write("mods/outer.zip", zip(&[("inner.zip", inner.as_slice())]));
    home.install("mods/outer.zip");
    assert_eq!(home.list("mods"), ["outer"]);
    assert_eq!(home.list("trash"), ["outer.zip"]);
}

#[test]
fn a_newer_copy_keeps_the_favourites() {
    let (home, mut profile) = (Home::new(), Profile::default());
    let song = |package: &str| (package.to_owned(), "a".to_owned());
    home.songs("kit v1", &["a"]);
    home.songs("kit v2", &["a"]);
    home.install("kit v1");
    profile.settings.freeplay.favourites.insert(song("kit v1"));
    home.install("kit v2").carry_over(&mut profile);
    assert!(profile.settings.freeplay.favourites.contains(&song("kit v2")));
}
