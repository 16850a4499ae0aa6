//! The player's files as a whole: old ones, shared ones, and ones that cannot be written.

use std::fs;
use std::path::{Path, PathBuf};

use funkin_stage::SaveData;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::file::Format;
use super::saves::Saves;
use super::*;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/storage/samples").join(name)
}

fn assert_holds(whole: &Value, part: &Value, path: &str) {
    match part {
        Value::Object(fields) => {
            for (key, value) in fields {
                let path = format!("{path}/{key}");
                assert_holds(whole.get(key).expect(&path), value, &path);
            }
        }
        _ => assert_eq!(whole, part, "{path}"),
    }
}

/// A sample is what a release wrote, so it is never edited. A new version gets a new one.
fn opens_whole<T: Format>(stem: &str) {
    for version in 1..=T::VERSION {
        let path = sample(&format!("{stem}-{version}.json"));
        let written: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let mut opened = json!(read::<T>(&path).unwrap());
        (opened["format"], opened["version"]) = (json!(T::NAME), json!(version));
        assert_holds(&opened, &written, &path.to_string_lossy());
    }
}

#[test]
fn the_sample_of_every_version_opens_whole() {
    opens_whole::<Settings>("settings");
    opens_whole::<Scores>("scores");
    opens_whole::<Saves>("saves");
    opens_whole::<Replay>("replay");
}

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn open(&self) -> Profile {
        let [config, data, cache] = [self.0.path(); 3].map(Into::into);
        Profile::open(Some(Folders { config, data, cache }))
    }

    /// Makes every write fail, as a full disk does, while `during` runs.
    fn without_room(&self, during: impl FnOnce()) {
        let locks = ["scores", "saves", "settings"].map(|name| self.path(&format!("{name}.json.lock")));
        for lock in &locks {
            fs::create_dir(lock).unwrap();
        }
        fs::write(self.path("replays"), "").unwrap();
        during();
        fs::remove_file(self.path("replays")).unwrap();
        for lock in &locks {
            fs::remove_dir(lock).unwrap();
        }
    }
}

fn category(id: &str) -> Category<'_> {
    let modifiers = Modifiers::default();
    Category {
        is_level: false,
        package: "mod",
        id,
        difficulty: "hard",
        variation: None,
        scoring: None,
        modifiers,
    }
}

fn record(score: i64) -> Record {
    Record { score, ..Record::default() }
}

fn data(pairs: &[(&str, &str)]) -> SaveData {
    pairs.iter().map(|&(key, text)| (key.to_owned(), text.to_owned())).collect()
}

#[test]
fn ghost_tapping_that_was_left_to_the_scoring_is_now_on_but_not_in_a_replay() {
    let home = Home::new();
    for name in ["settings-1.json", "replay-1.json"] {
        let text = fs::read_to_string(sample(name)).unwrap();
        fs::write(home.path(name), text.replace(r#""ghost_tapping": false"#, r#""ghost_tapping": null"#))
            .unwrap();
    }
    assert_eq!(read::<Settings>(&home.path("settings-1.json")).unwrap().gameplay.ghost_tapping, Some(true));
    assert_eq!(read::<Replay>(&home.path("replay-1.json")).unwrap().run().ghost_tapping, None);
}

#[test]
fn scores_of_version_1_outlast_a_new_one() {
    let home = Home::new();
    fs::copy(sample("scores-1.json"), home.path("scores.json")).unwrap();
    assert!(home.open().enter_score(category("a"), &record(1)));
    let old = Category {
        package: "funkin",
        variation: Some("remix"),
        scoring: Some("psych"),
        ..category("first-light")
    };
    let profile = home.open();
    assert_eq!(profile.scores().best(old).unwrap().score, 123_450);
    assert!(profile.scores().has_cleared("funkin", "week") && profile.scores().best(category("a")).is_some());
}

#[test]
fn two_running_games_keep_each_others_scores() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(), home.open());
    assert!(first.enter_score(category("a"), &record(100)));
    assert!(second.enter_score(category("b"), &record(200)));
    second.clear_level("mod", "week");
    drop(second);
    assert!(!first.enter_score(category("b"), &record(150)));
    drop(first);
    let third = home.open();
    assert_eq!(["a", "b"].map(|id| third.scores().best(category(id)).unwrap().score), [100, 200]);
    assert!(third.scores().has_cleared("mod", "week"));
}

#[test]
fn only_like_is_ranked_with_like() {
    let usual = Modifiers::default();
    let all = [
        usual,
        Modifiers { side: PlayedSide::Opponent, ..usual },
        Modifiers { side: PlayedSide::Both, ..usual },
        Modifiers { mirror: true, ..usual },
        Modifiers { speed: 75, ..usual },
        Modifiers { health_gain: 200, ..usual },
        Modifiers { health_loss: 200, ..usual },
        Modifiers { sudden_death: true, ..usual },
    ];
    let home = Home::new();
    let mut profile = home.open();
    for (modifiers, score) in all.into_iter().zip((1..=8).rev()) {
        assert!(profile.enter_score(Category { modifiers, ..category("a") }, &record(score)));
    }
    assert!(profile.enter_score(Category { scoring: Some("other"), ..category("a") }, &record(0)));
    drop(profile);
    let profile = home.open();
    let best = |modifiers| profile.scores().best(Category { modifiers, ..category("a") }).unwrap().score;
    assert_eq!(all.map(best), [8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn two_running_games_keep_each_others_settings_and_saves() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(), home.open());
    let song = |id: &str| ("mod".to_owned(), id.to_owned());
    second.settings.offsets.input = 42;
    second.settings.freeplay.favourites.insert(song("a"));
    second.save_settings();
    second.keep_save_data("mod", &data(&[("second", "2")]));
    drop(second);
    first.settings.video.fullscreen = true;
    first.settings.offsets.audio = 7;
    first.settings.freeplay.favourites.insert(song("b"));
    first.save_settings();
    first.keep_save_data("mod", &data(&[("first", "1")]));
    drop(first);

    let third = home.open();
    let Settings { offsets, video, freeplay, .. } = &third.settings;
    assert_eq!((offsets.input, offsets.audio, video.fullscreen), (42, 7, true));
    assert_eq!(freeplay.favourites, [song("a"), song("b")].into());
    assert_eq!(third.save_data("mod"), Some(&data(&[("first", "1"), ("second", "2")])));
}

#[test]
fn settings_that_are_damaged_under_a_running_game_come_back_whole() {
    let home = Home::new();
    fs::copy(sample("settings-1.json"), home.path("settings.json")).unwrap();
    let mut profile = home.open();
    fs::write(home.path("settings.json"), "{").unwrap();
    profile.settings.offsets.input = 1;
    profile.save_settings();
    assert!(profile.finish_writing());
    assert_eq!(home.open().settings, profile.settings);
}

#[test]
fn what_a_full_disk_refuses_is_reported_once_and_written_when_there_is_room() {
    let home = Home::new();
    let mut profile = home.open();
    home.without_room(|| {
        assert!(profile.enter_score(category("a"), &record(9000)));
        profile.keep_save_data("mod", &data(&[("key", "1")]));
        profile.settings.offsets.input = 42;
        profile.save_settings();
        profile.keep_replay(read(&sample("replay-1.json")).unwrap());
        assert!(!profile.finish_writing() && !profile.take_errors().is_empty());
        assert!(!profile.finish_writing() && profile.take_errors().is_empty());
    });
    assert!(!profile.enter_score(category("a"), &record(100)));
    drop(profile);

    let profile = home.open();
    assert_eq!(profile.scores().best(category("a")).unwrap().score, 9000);
    assert_eq!(
        (profile.save_data("mod"), profile.settings.offsets.input),
        (Some(&data(&[("key", "1")])), 42)
    );
    assert_eq!(list_replays(&home.path("replays")).0.len(), 1);
}

#[test]
fn the_latest_save_data_is_on_the_disk_when_the_game_ends() {
    let home = Home::new();
    let mut profile = home.open();
    profile.keep_save_data("mod", &data(&[("erased", "1")]));
    profile.finish_writing();
    for round in 1..=20 {
        profile.keep_save_data("mod", &data(&[("round", &round.to_string())]));
    }
    drop(profile);
    assert_eq!(home.open().save_data("mod"), Some(&data(&[("round", "20")])));
}

#[test]
fn mods_that_shared_an_id_each_keep_what_was_stored_under_it() {
    let home = Home::new();
    let mut profile = home.open();
    profile.enter_score(category("a"), &record(500));
    profile.enter_score(Category { package: "Beta", ..category("a") }, &record(900));
    profile.keep_save_data("mod", &data(&[("key", "1")]));
    profile.keep_save_data("Beta", &data(&[("key", "2")]));
    profile.adopt("mod", "Alpha");
    profile.adopt("mod", "Beta");
    drop(profile);

    let profile = home.open();
    let kept = |package| {
        let best = profile.scores().best(Category { package, ..category("a") }).unwrap();
        (best.score, profile.save_data(package).unwrap()["key"].as_str())
    };
    assert_eq!(["mod", "Alpha", "Beta"].map(kept), [(500, "1"), (500, "1"), (900, "2")]);
}

#[test]
fn a_wrapping_folders_id_is_adopted_unless_it_is_another_mods_own() {
    use funkin_assets::{Mod, Mods};

    let folder = tempfile::tempdir().unwrap();
    for (root, song) in [("Alpha/mods", "a"), ("kit", "b"), ("Other/kit", "c")] {
        let charts = folder.path().join(root).join("data").join(song);
        std::fs::create_dir_all(&charts).unwrap();
        std::fs::write(charts.join(format!("{song}.json")), "{}").unwrap();
    }
    let mut mods = Mods::new(Mod::new("base", []));
    for package in Mod::open_installed(folder.path(), &Default::default()).unwrap() {
        mods.install(package);
    }
    let mut profile = Profile::default();
    for (package, song) in [("mods", "a"), ("kit", "b")] {
        profile.enter_score(Category { package, ..category(song) }, &record(500));
        profile.keep_save_data(package, &data(&[("key", "1")]));
    }
    profile.adopt_former_ids(&mods);
    assert!(profile.scores().has_song("Alpha", "a") && profile.save_data("Alpha").is_some());
    assert!(!profile.scores().has_song("Other", "b") && profile.save_data("Other").is_none());
}
