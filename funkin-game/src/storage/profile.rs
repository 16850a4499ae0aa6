//! One player's files, and what they hold.

use std::fs;
use std::path::{Path, PathBuf};

use funkin_stage::SaveData;

use super::scribe::Scribe;
use super::{Contest, Fault, Folders, Mark, Replay, Saves, Scores, Settings, Stored, file_stem, read, write};

/// What cannot be stored still holds until the game ends.
#[derive(Debug, Default)]
pub(crate) struct Profile {
    folders: Option<Folders>,
    /// Changes hold at once, and are stored by [`Profile::save_settings`].
    pub(crate) settings: Settings,
    saved_settings: Settings,
    scores: Scores,
    saves: Saves,
    faults: Vec<Fault>,
    scribe: Scribe,
}

impl Folders {
    pub(crate) fn settings(&self) -> Stored<Settings> {
        Stored::at(self.config.join("settings.json"))
    }

    fn scores(&self) -> Stored<Scores> {
        Stored::at(self.data.join("scores.json"))
    }

    fn saves(&self) -> Stored<Saves> {
        Stored::at(self.data.join("saves.json"))
    }

    fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}

impl Profile {
    pub(crate) fn open(folders: Option<Folders>) -> Self {
        let Some(folders) = folders else {
            log::warn!("you have no home folder, so settings, scores and replays are not kept");
            return Self::default();
        };
        let mut faults = Vec::new();
        let settings = folders.settings().load(|fault| faults.push(fault)).tamed();
        let scores = folders.scores().load(|fault| faults.push(fault));
        let saves = folders.saves().load(|fault| faults.push(fault));
        let (saved_settings, scribe) = (settings.clone(), Scribe::default());
        Self { folders: Some(folders), saved_settings, settings, scores, saves, faults, scribe }
    }

    /// What went wrong since these were last taken, for the player to see.
    pub(crate) fn take_faults(&mut self) -> Vec<Fault> {
        self.faults.drain(..).chain(self.scribe.take_faults()).collect()
    }

    /// Returns when the replays and save data that were kept are on the disk.
    pub(crate) fn finish_writing(&self) {
        self.scribe.wait();
    }

    /// Stores the settings, if they have changed.
    pub(crate) fn save_settings(&mut self) {
        if let Some(folders) = self.folders.as_ref().filter(|_| self.settings != self.saved_settings) {
            folders
                .settings()
                .update(|stored| stored.clone_from(&self.settings), |fault| self.faults.push(fault));
            self.saved_settings.clone_from(&self.settings);
        }
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Keeps a mark if it is the best of its contest, and says whether it is.
    pub(crate) fn enter_score(&mut self, contest: Contest<'_>, mark: &Mark) -> bool {
        let mut is_best = self.scores.enter(contest, mark);
        let enter = |stored: &mut Scores| is_best &= stored.enter(contest, mark);
        let folders = self.folders.as_ref();
        if let Some(stored) =
            folders.and_then(|folders| folders.scores().update(enter, |fault| self.faults.push(fault)))
        {
            self.scores = stored;
        }
        is_best
    }

    /// What a mod's scripts have saved.
    pub(crate) fn save_data(&self, package: &str) -> Option<&SaveData> {
        self.saves.mods.get(package)
    }

    /// Stores what a mod's scripts have saved, if it has changed.
    pub(crate) fn keep_save_data(&mut self, package: &str, data: &SaveData) {
        if self.save_data(package).map_or(data.is_empty(), |known| known == data) {
            return;
        }
        let (package, data) = (package.to_owned(), data.clone());
        self.saves.mods.insert(package.clone(), data.clone());
        if let Some(file) = self.folders.as_ref().map(Folders::saves) {
            let keep = |saves: &mut Saves| _ = saves.mods.insert(package, data);
            self.scribe.queue(move |report| _ = file.update(keep, report));
        }
    }

    pub(crate) fn replays_folder(&self) -> Option<PathBuf> {
        self.folders.as_ref().map(Folders::replays)
    }

    /// Adds a replay to the player's folder of them.
    pub(crate) fn keep_replay(&self, replay: Replay) {
        let Some(folder) = self.replays_folder() else { return };
        let stem = format!("{}-{}-{}", replay.recorded, file_stem(&replay.song.id), std::process::id());
        self.scribe.queue(move |report| {
            let mut paths = (1..).map(|number| folder.join(format!("{stem}-{number}.json")));
            let path = paths.find(|path| !path.exists());
            path.and_then(|path| write(&path, &replay).err()).into_iter().for_each(report);
        });
    }
}

/// The replays in a folder without their inputs, the latest first, and what is wrong with the other files.
pub(crate) fn list_replays(folder: &Path) -> (Vec<(PathBuf, Replay)>, Vec<Fault>) {
    let (mut replays, mut faults) = (Vec::new(), Vec::new());
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for path in paths.filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "json"))
    {
        match read::<Replay>(&path) {
            Ok(replay) => replays.push((path, replay.without_inputs())),
            Err(fault) => faults.push(fault),
        }
    }
    replays.sort_by(|a, b| (b.1.recorded, &b.0).cmp(&(a.1.recorded, &a.0)));
    (replays, faults)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contest(id: &str) -> Contest<'_> {
        Contest { is_level: false, package: "mod", id, difficulty: "hard", variation: None, scoring: None }
    }

    #[test]
    fn two_running_games_keep_each_others_scores() {
        let home = tempfile::tempdir().unwrap();
        let open = || Profile::open(Some(Folders { config: home.path().into(), data: home.path().into() }));
        let mark = |score| Mark { score, ..Mark::default() };
        let (mut first, mut second) = (open(), open());
        assert!(first.enter_score(contest("a"), &mark(100)));
        assert!(second.enter_score(contest("b"), &mark(200)));
        assert!(!first.enter_score(contest("b"), &mark(150)));
        assert!(first.enter_score(Contest { scoring: Some("other"), ..contest("b") }, &mark(50)));
        let third = open();
        assert_eq!(["a", "b"].map(|id| third.scores().best(contest(id)).unwrap().score), [100, 200]);
    }

    #[test]
    fn the_latest_save_data_is_on_the_disk_when_the_game_ends() {
        let home = tempfile::tempdir().unwrap();
        let open = || Profile::open(Some(Folders { config: home.path().into(), data: home.path().into() }));
        let round = |number: u32| SaveData::from_iter([("round".to_owned(), number.to_string())]);
        let mut profile = open();
        (1..=20).for_each(|number| profile.keep_save_data("mod", &round(number)));
        drop(profile);
        assert_eq!(open().save_data("mod"), Some(&round(20)));
    }

    #[test]
    fn save_data_that_cannot_be_written_is_reported_and_still_holds() {
        let home = tempfile::tempdir().unwrap();
        let mut profile =
            Profile::open(Some(Folders { config: home.path().into(), data: home.path().into() }));
        fs::create_dir(home.path().join("saves.json.lock")).unwrap();
        let data = SaveData::from_iter([("key".to_owned(), "1".to_owned())]);
        profile.keep_save_data("mod", &data);
        profile.finish_writing();
        assert!(matches!(profile.take_faults()[..], [Fault::Unwritable { .. }]));
        assert_eq!(profile.save_data("mod"), Some(&data));
    }
}
