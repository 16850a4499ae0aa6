//! What is to be played, and why.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use funkin_assets::{Assets, ListedSong};
use funkin_core::diagnostic::{Code, Location};
use funkin_core::time::Millis;

use crate::storage::{Conditions, Replay, Settings, SongIdentity};
use crate::week_run::WeekRun;
use crate::{Choices, Error, Library, Playthrough, Run, Setup};

/// A request to play a song.
#[derive(Clone)]
pub(crate) struct SongRequest {
    pub(crate) listed: ListedSong,
    pub(crate) choices: Choices,
    /// Unless this is a replay, each attempt takes its `settings` from the player's options.
    pub(crate) conditions: Conditions,
    /// The song time from which it is seen, and played unless it is a replay.
    pub(crate) from: Option<Millis>,
    /// What is watched instead of played.
    pub(crate) replay: Option<Arc<Replay>>,
    /// Where each attempt is written, beside the player's own replays.
    pub(crate) record: Option<PathBuf>,
    pub(crate) week: Option<WeekRun>,
    /// The chart editor has asked for it. Nothing of it is stored, and its images are the editor's, which stay loaded.
    pub(crate) is_playtest: bool,
    /// Those that its menu offered. If none: those that it has.
    pub(crate) difficulties: Vec<String>,
    /// A menu has offered its difficulty. If the song lists that and has no chart of it, another is played.
    pub(crate) is_from_menu: bool,
}

/// A request whose song has been read.
#[derive(Clone)]
pub(crate) struct LoadedSong {
    pub(crate) request: SongRequest,
    pub(crate) setup: Setup,
    pub(crate) identity: SongIdentity,
    /// When its first file was read.
    pub(crate) loaded_at: Instant,
}

/// A song that is about to be played, whether or not it has been read.
pub(crate) enum PendingSong {
    Requested(Box<SongRequest>),
    Loaded(Box<LoadedSong>),
}

impl From<SongRequest> for PendingSong {
    fn from(request: SongRequest) -> Self {
        Self::Requested(request.into())
    }
}

impl From<LoadedSong> for PendingSong {
    fn from(loaded: LoadedSong) -> Self {
        Self::Loaded(loaded.into())
    }
}

impl SongRequest {
    /// A plain run, with a seed that differs each time.
    pub(crate) fn new(listed: ListedSong, choices: Choices) -> Self {
        let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros().into();
        Self {
            listed,
            choices,
            conditions: Conditions { seed, ..Conditions::default() },
            from: None,
            replay: None,
            record: None,
            week: None,
            is_playtest: false,
            difficulties: Vec::new(),
            is_from_menu: false,
        }
    }

    /// A run with the modifiers that the player has chosen in the menus.
    pub(crate) fn from_menu(listed: ListedSong, choices: Choices, settings: &Settings) -> Self {
        let mut request = Self { is_from_menu: true, ..Self::new(listed, choices) };
        let Settings { modifiers, botplay, no_fail, .. } = *settings;
        request.conditions = Conditions { modifiers, botplay, no_fail, ..request.conditions };
        request
    }

    pub(crate) fn to_watch(listed: ListedSong, replay: Arc<Replay>) -> Self {
        Self {
            conditions: replay.conditions.clone(),
            replay: Some(replay.clone()),
            ..Self::new(listed, replay.song.choices())
        }
    }

    /// The same song at another difficulty.
    pub(crate) fn at_difficulty(&self, difficulty: &str) -> Self {
        let mut request = Self { from: None, ..self.clone() };
        request.choices.difficulty = Some(difficulty.to_owned());
        request
    }

    /// The song that `week` has come to, with the help that the player had in the `last` one.
    pub(crate) fn continuing(&self, week: WeekRun, last: &Conditions) -> Option<Self> {
        let request = Self::following(week.next_song()?.clone(), self.choices.clone(), last);
        Some(Self { difficulties: self.difficulties.clone(), week: Some(week), ..request })
    }

    /// The song that a script goes on to. In a week it takes this one's place, as in Psych.
    pub(crate) fn replaced_by(&self, listed: ListedSong, choices: Choices, last: &Conditions) -> Self {
        Self { week: self.week.clone(), ..Self::following(listed, choices, last) }
    }

    fn following(listed: ListedSong, choices: Choices, last: &Conditions) -> Self {
        let mut request = Self { is_from_menu: true, ..Self::new(listed, choices) };
        let Conditions { modifiers, story, botplay, no_fail, speed, .. } = *last;
        request.conditions = Conditions { modifiers, story, botplay, no_fail, speed, ..request.conditions };
        request
    }

    /// Its song as the library has it, with the sheets that other `assets` have loaded.
    pub(crate) fn setup(&self, library: &Library, assets: Option<&Assets>) -> Result<Setup, Error> {
        let load = |choices: &Choices| match assets {
            Some(assets) => Setup::load_again(library, &self.listed, choices, assets),
            None => Setup::load(library, &self.listed, choices),
        };
        match load(&self.choices) {
            Err(Error::Content(fault)) if self.is_from_menu && fault.code == Code::MissingField => {
                load(&Choices { difficulty: None, ..self.choices.clone() }).or(Err(fault.into()))
            }
            loaded => loaded,
        }
    }

    /// Reads the song, which may take long.
    pub(crate) fn load(self, library: &Library) -> Result<LoadedSong, Error> {
        self.load_with(library, None)
    }

    /// The same, with the sheets that other `assets` have loaded.
    pub(crate) fn load_with(self, library: &Library, assets: Option<&Assets>) -> Result<LoadedSong, Error> {
        let loaded_at = Instant::now();
        let setup = self.setup(library, assets)?;
        let identity = SongIdentity::new(&self.listed, &self.choices, &setup);
        let loaded = LoadedSong { request: self, setup, identity, loaded_at };
        if let Some(warning) = loaded.chart_warning() {
            loaded.warn(Code::ChartChanged, warning);
        }
        Ok(loaded)
    }
}

impl LoadedSong {
    fn warn(&self, code: Code, message: &str) {
        self.setup.assets.report().add(Location::default().warning(code, message));
    }

    /// Says so if another difficulty is played than the one that was chosen.
    pub(crate) fn difficulty_notice(&self) -> Option<String> {
        let (chosen, played) =
            (self.request.choices.difficulty.as_ref()?.to_lowercase(), &self.setup.difficulty);
        (chosen != *played).then(|| format!("This song has no {chosen} chart, so you play {played}"))
    }

    /// Why its replay may not go as it was recorded.
    pub(crate) fn chart_warning(&self) -> Option<&'static str> {
        self.request.replay.as_ref()?.song.warning(&self.identity)
    }

    /// Reports and returns the difference, if its replay has ended otherwise than it was recorded.
    pub(crate) fn check_replay(&self, playthrough: &Playthrough) -> Option<String> {
        let difference = self.request.replay.as_ref()?.difference(playthrough)?;
        self.warn(Code::ReplayDiffers, &difference);
        Some(difference)
    }

    /// The run under these conditions, with the inputs of its replay if it has one.
    pub(crate) fn run(&self, conditions: &Conditions) -> Run {
        let Some(replay) = &self.request.replay else { return conditions.run() };
        let mut run = replay.run();
        run.seed = conditions.seed;
        for package in self.setup.assets.view().mods() {
            if let Some(data) = package.former_ids().find_map(|id| replay.conditions.saves.get(id)) {
                run.outside.saves.entry(package.id().to_owned()).or_insert_with(|| data.clone());
            }
        }
        run
    }

    /// The difficulties that the player may change to, the present one among them.
    pub(crate) fn difficulties(&self) -> Vec<String> {
        let SongRequest { difficulties, listed, .. } = &self.request;
        if !difficulties.is_empty() {
            return difficulties.clone();
        }
        let variation = listed.entry.variations.iter().find(|own| own.id == self.setup.variation);
        variation.map(|variation| offered_difficulties(&variation.difficulties, &[])).unwrap_or_default()
    }
}

/// Those of a song's `charts` that its week `lists`, in the week's order, or all if that leaves none.
pub(crate) fn offered_difficulties(charts: &[String], lists: &[String]) -> Vec<String> {
    let listed: Vec<_> = lists.iter().filter(|name| charts.contains(name)).cloned().collect();
    if !listed.is_empty() {
        return listed;
    }
    // Psych's chart editor saves a copy as `song-null.json` when it was opened with no difficulty.
    charts.iter().filter(|name| *name != "null" || charts.len() == 1).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Plugins;
    use crate::performance::Performance;
    use crate::storage::{Category, Modifiers, Outcome, Profile};

    fn week(library: &Library) -> WeekRun {
        let songs = ["first-light", "petal-bytes"].map(|id| library.find(id).unwrap().clone()).into();
        WeekRun {
            package: "funkin".into(),
            level: "week".into(),
            name: "Week".into(),
            songs,
            played: Vec::new(),
        }
    }

    /// The week's next song, as if it had been cleared with 100 points.
    fn clear(library: &Library, week: &mut WeekRun, difficulty: &str, conditions: &Conditions) {
        let listed = week.next_song().unwrap().clone();
        let loaded = SongRequest::new(listed.clone(), Choices::default())
            .at_difficulty(difficulty)
            .load(library)
            .unwrap();
        let playthrough = Playthrough::new(&loaded.setup, &conditions.run(), &Plugins::default());
        let mut replay = Replay::of(loaded.identity, conditions.clone(), &playthrough);
        (replay.result.outcome, replay.result.record.score) = (Outcome::Cleared, 100);
        week.played.push(Performance::new(listed, replay, playthrough.scene(), Vec::new()));
    }

    #[test]
    fn a_week_goes_on_with_the_help_and_the_modifiers_of_its_last_song() {
        let library = Library::default();
        let mut week = week(&library);
        let first = SongRequest::new(week.songs[0].clone(), Choices::default()).at_difficulty("hard");
        let modifiers = Modifiers { mirror: true, ..Modifiers::default() };
        let last = Conditions {
            modifiers,
            story: true,
            botplay: true,
            start: Some(5.0),
            deaths: 3,
            ..Conditions::default()
        };
        clear(&library, &mut week, "hard", &last);
        let next = first.continuing(week.clone(), &last).unwrap();
        assert_eq!(
            (next.listed.entry.id.as_str(), next.choices.difficulty.as_deref()),
            ("petal-bytes", Some("hard"))
        );
        assert_eq!(
            next.conditions,
            Conditions { seed: next.conditions.seed, start: None, deaths: 0, ..last.clone() }
        );
        clear(&library, &mut week, "hard", &last);
        assert!(next.continuing(week, &last).is_none());
    }

    #[test]
    fn a_difficulty_that_a_menu_offers_and_no_chart_has_gives_way() {
        use funkin_assets::{File, Mod};

        let metadata = r#"{"version": "2.2.0", "songName": "T", "timeChanges": [{"t": 0, "bpm": 100}],
            "playData": {"difficulties": ["easy", "normal", "hard"], "characters": {}, "stage": "mainStage"}}"#;
        let chart = r#"{"version": "2.0.0", "scrollSpeed": {"hard": 2}, "notes": {"hard": []}}"#;
        let mut library = Library::default();
        let files = [("metadata", metadata), ("chart", chart)];
        library.mount(Mod::new(
            "mod",
            files.map(|(kind, text)| File::in_memory(format!("data/songs/t/t-{kind}.json"), text)),
        ));
        let listed = library.find("t").unwrap();
        let offered = SongRequest::from_menu(listed.clone(), Choices::default(), &Settings::default());
        let notice =
            |difficulty| offered.at_difficulty(difficulty).load(&library).unwrap().difficulty_notice();
        assert_eq!(notice("normal").as_deref(), Some("This song has no normal chart, so you play hard"));
        assert_eq!(notice("Hard"), None);
        assert!(
            SongRequest::new(listed.clone(), Choices::default())
                .at_difficulty("normal")
                .load(&library)
                .is_err()
        );
    }

    #[test]
    fn a_song_that_a_script_loads_takes_its_place_in_the_week() {
        let library = Library::default();
        let week = week(&library);
        let last = Conditions { story: true, ..Conditions::default() };
        let first = SongRequest::new(week.songs[0].clone(), Choices::default());
        let first = first.continuing(week.clone(), &last).unwrap();
        let other = first.replaced_by(week.songs[1].clone(), Choices::default(), &last);
        assert!(other.conditions.story);
        assert_eq!(other.listed.entry.id, "petal-bytes");
        assert_eq!(other.week.unwrap().next_song().unwrap().entry.id, "first-light");
    }

    #[test]
    fn a_week_is_ranked_if_played_alike_and_unlocks_if_played_without_help() {
        let library = Library::default();
        let outcome = |difficulty: &str, botplay: bool| {
            let (mut week, mut profile) = (week(&library), Profile::default());
            clear(&library, &mut week, "hard", &Conditions { botplay, ..Conditions::default() });
            clear(&library, &mut week, difficulty, &Conditions::default());
            week.submit(&mut profile);
            let category = Category { is_level: true, id: "week", ..week.played[1].replay.category() };
            (
                profile.scores().has_cleared("funkin", "week"),
                profile.scores().best(category).map(|best| best.score),
            )
        };
        assert_eq!(outcome("hard", false), (true, Some(200)));
        assert_eq!(outcome("easy", false), (true, None));
        assert_eq!(outcome("hard", true), (false, None));
    }
}
