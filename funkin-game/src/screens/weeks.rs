//! The weeks of every mod, with their songs found. Story and Freeplay both follow them.

use std::sync::Arc;

use funkin_assets::{ListedSong, Mod, View};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::{DIALECTS, Files};
use funkin_core::model::{Level, Listing};
use funkin_core::text::Text;
use funkin_play::plain;

use crate::Library;
use crate::request::offered_difficulties;
use crate::storage::Scores;

pub(super) struct Week {
    pub(super) level: Level,
    pub(super) package: Arc<Mod>,
    /// Where its art is looked for.
    pub(super) view: View,
    /// Places among the library's songs. Never empty.
    pub(super) songs: Vec<usize>,
    /// Those in which all its songs can be played.
    pub(super) difficulties: Vec<String>,
    unlocked_by: Option<Requirement>,
}

/// The week that must be cleared before another.
struct Requirement {
    package: String,
    level: String,
    name: String,
}

/// A mod's own weeks, which may name the menu characters of the mods that it sees.
struct WeekFiles<'a> {
    package: &'a Mod,
    view: &'a View,
}

impl WeekFiles<'_> {
    fn source(&self, path: &str) -> &dyn Files {
        if path.contains("characters/") { self.view } else { self.package }
    }
}

impl Files for WeekFiles<'_> {
    fn first_of(&self, paths: &[&str]) -> Option<usize> {
        self.source(paths.first()?).first_of(paths)
    }

    fn text(&self, path: &str) -> Option<Result<Text, Diagnostic>> {
        self.source(path).text(path)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.package.list(folder)
    }

    fn ending_in(&self, ending: &str) -> Vec<String> {
        self.package.ending_in(ending)
    }
}

impl Week {
    /// Every week that has a song, those of the uppermost mod first.
    pub(super) fn all(library: &Library) -> Vec<Self> {
        let songs = library.songs();
        let names: Vec<_> =
            songs.iter().map(|song| [plain(&song.entry.id), plain(&song.entry.name)]).collect();
        let mut weeks = Vec::new();
        for package in library.mods().all() {
            let find = |name: &String| {
                let name = plain(name);
                let namesakes = (0..songs.len()).filter(|&place| names[place].contains(&name));
                namesakes.min_by_key(|&place| {
                    (!Arc::ptr_eq(&songs[place].package, package), names[place][0] != name)
                })
            };
            for &dialect in DIALECTS {
                let view = library.mods().view_from(package, dialect);
                for mut level in dialect.levels(&WeekFiles { package, view: &view }, &Report::default()) {
                    // A week that relies on its title's picture may leave its name blank.
                    if level.name.trim().is_empty() {
                        level.name.clone_from(&level.id);
                    }

                    let places: Vec<_> = level.songs.iter().filter_map(find).collect();
                    if let Some(shared) = shared_difficulties(places.iter().map(|&place| &songs[place])) {
                        weeks.push(Self {
                            difficulties: offered_difficulties(&shared, &level.difficulties),
                            package: package.clone(),
                            view: view.clone(),
                            songs: places,
                            unlocked_by: None,
                            level,
                        });
                    }
                }
            }
        }
        for index in 0..weeks.len() {
            weeks[index].unlocked_by = weeks[index].requirement(&weeks);
        }
        weeks
    }

    /// A week that no one can play locks nothing.
    fn requirement(&self, weeks: &[Self]) -> Option<Requirement> {
        let id = self.level.unlocked_by.as_ref().filter(|id| !id.eq_ignore_ascii_case(&self.level.id))?;
        let candidates =
            weeks.iter().filter(|other| other.is_in_story() && other.level.id.eq_ignore_ascii_case(id));
        let Self { package, level, .. } =
            candidates.min_by_key(|other| !Arc::ptr_eq(&other.package, &self.package))?;
        Some(Requirement {
            package: package.id().to_owned(),
            level: level.id.clone(),
            name: level.name.clone(),
        })
    }

    fn is_in_story(&self) -> bool {
        self.level.listing != Listing::Never && !self.difficulties.is_empty()
    }

    /// The name of the week that must still be cleared first.
    pub(super) fn lock(&self, scores: &Scores) -> Option<&str> {
        let Requirement { package, level, name } = self.unlocked_by.as_ref()?;
        (!scores.has_cleared(package, level)).then_some(name)
    }

    pub(super) fn is_shown_in_story(&self, scores: &Scores) -> bool {
        self.is_in_story() && (self.level.listing == Listing::Always || self.lock(scores).is_none())
    }
}

/// Nothing if there are no songs.
fn shared_difficulties<'a>(songs: impl Iterator<Item = &'a ListedSong>) -> Option<Vec<String>> {
    let own = |song: &ListedSong| {
        song.entry.variations.first().map(|own| own.difficulties.clone()).unwrap_or_default()
    };
    songs.map(own).reduce(|mut shared, own| {
        shared.retain(|name| own.contains(name));
        shared
    })
}

#[cfg(test)]
mod tests {
    use funkin_assets::File;

    use super::*;

    #[test]
    fn a_week_waits_for_the_one_before_it_if_that_can_be_played() {
        let chart = r#"{"song": {"bpm": 100, "notes": []}}"#;
        let files = [
            ("data/dad-battle/dad-battle.json", chart),
            ("data/dad-battle/dad-battle-hard.json", chart),
            ("weeks/weekList.txt", "c\nb\na"),
            (
                "weeks/a.json",
                r#"{"songs": [["Dad Battle"]], "weekName": "First", "weekBefore": "gone", "difficulties": "Hard"}"#,
            ),
            (
                "weeks/b.json",
                r#"{"songs": [["Dad Battle"]], "weekBefore": "a", "hiddenUntilUnlocked": true}"#,
            ),
            ("weeks/c.json", r#"{"songs": [["Dad Battle"]], "hideStoryMode": true}"#),
        ];
        let mut library = Library::default();
        library.mount(Mod::new("mine", files.map(|(path, text)| File::in_memory(path, text))));
        let (weeks, scores) = (Week::all(&library), Scores::default());
        let [hidden, second, first, ..] = &weeks[..] else { panic!("there are three weeks") };
        assert!(!hidden.is_shown_in_story(&scores));
        assert_eq!((first.lock(&scores), &first.difficulties[..]), (None, &["hard".to_owned()][..]));
        assert_eq!((second.lock(&scores), second.is_shown_in_story(&scores)), (Some("First"), false));
        assert_eq!(second.difficulties, ["normal", "hard"]);
    }

    #[test]
    fn a_week_finds_menu_characters_in_the_mods_that_it_sees() {
        let mut library = Library::default();
        let figure =
            File::in_memory("images/menucharacters/bf.json", r#"{"image": "Menu_BF", "idle_anim": "idle"}"#);
        library.mount(Mod::new("game", [figure]));
        let week = r#"{"songs": [["First Light"]], "weekCharacters": ["", "bf", "gf"]}"#;
        library.mount(Mod::new("mine", [File::in_memory("weeks/a.json", week)]));
        let level = &Week::all(&library)[0].level;
        assert_eq!(level.figure_ids, ["", "bf", "gf"]);
        assert_eq!(level.figures.iter().map(|figure| &figure.name).collect::<Vec<_>>(), ["bf"]);
    }

    #[test]
    fn a_week_with_a_blank_name_goes_by_its_id() {
        let mut library = Library::default();
        let week = r#"<week name="" sprite="absent"><song>first-light</song></week>"#;
        library.mount(Mod::new("mine", [File::in_memory("data/weeks/weeks/bootleg.xml", week)]));
        assert_eq!(Week::all(&library)[0].level.name, "bootleg");
    }
}
