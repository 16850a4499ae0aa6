//! The levels of every mod, with their songs found.

use std::sync::Arc;

use funkin_assets::{ListedSong, Mod, View};
use funkin_core::diagnostic::Report;
use funkin_core::dialect::DIALECTS;
use funkin_core::model::{Level, Listing};

use crate::Library;
use crate::library::plain;
use crate::storage::Scores;

pub(super) struct Chapter {
    pub(super) level: Level,
    pub(super) package: Arc<Mod>,
    /// Where its art is looked for.
    pub(super) view: View,
    pub(super) songs: Vec<ListedSong>,
    /// Never empty.
    pub(super) difficulties: Vec<String>,
    /// The mod's id, the id and the name of the level that unlocks it.
    key: Option<[String; 3]>,
}

impl Chapter {
    /// Every level that has a song to play.
    pub(super) fn all(library: &Library) -> Vec<Self> {
        let songs: Vec<_> = library
            .songs()
            .iter()
            .map(|song| ([plain(&song.entry.id), plain(&song.entry.name)], song))
            .collect();
        let mut chapters = Vec::new();
        for package in library.mods().all() {
            let (own, others): (Vec<_>, Vec<_>) =
                songs.iter().partition(|(_, song)| Arc::ptr_eq(&song.package, package));
            let find = |name: &String| {
                let name = plain(name);
                own.iter()
                    .chain(&others)
                    .find(|(names, _)| names.contains(&name))
                    .map(|&&(_, song)| song.clone())
            };
            for &dialect in DIALECTS {
                for level in dialect.levels(&**package, &Report::default()) {
                    let songs: Vec<_> = level.songs.iter().filter_map(find).collect();
                    let difficulties = difficulties(&level, &songs);
                    if !difficulties.is_empty() {
                        let view = library.mods().view_from(package, dialect);
                        chapters.push(Self {
                            level,
                            package: package.clone(),
                            view,
                            songs,
                            difficulties,
                            key: None,
                        });
                    }
                }
            }
        }
        // A level that no one can play locks nothing.
        chapters.retain(|chapter| chapter.level.listing != Listing::Never);
        for index in 0..chapters.len() {
            let Self { level, package, .. } = &chapters[index];
            let is_key = |other: &&Self| {
                other.level.id != level.id
                    && level.unlocked_by.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(&other.level.id))
            };
            let key =
                chapters.iter().filter(is_key).min_by_key(|other| !Arc::ptr_eq(&other.package, package));
            chapters[index].key =
                key.map(|key| [key.package.id(), &key.level.id, &key.level.name].map(str::to_owned));
        }
        chapters
    }

    /// The name of the level that must still be cleared first.
    pub(super) fn lock(&self, scores: &Scores) -> Option<&str> {
        let [package, id, name] = self.key.as_ref()?;
        (!scores.has_cleared(package, id)).then_some(name)
    }

    pub(super) fn is_shown(&self, scores: &Scores) -> bool {
        self.level.listing == Listing::Always || self.lock(scores).is_none()
    }
}

/// Those that all its songs have, narrowed to the level's own unless that leaves none.
fn difficulties(level: &Level, songs: &[ListedSong]) -> Vec<String> {
    let of = |song: &ListedSong| {
        song.entry.variations.first().map(|own| own.difficulties.clone()).unwrap_or_default()
    };
    let mut shared = songs.first().map(of).unwrap_or_default();
    shared.retain(|name| songs.iter().all(|song| of(song).contains(name)));
    let offered: Vec<_> = level.difficulties.iter().filter(|name| shared.contains(name)).cloned().collect();
    if offered.is_empty() { shared } else { offered }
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
        let (chapters, scores) = (Chapter::all(&library), Scores::default());
        let [second, first, ..] = &chapters[..] else { panic!("two weeks are shown") };
        assert_eq!((first.lock(&scores), &first.difficulties[..]), (None, &["hard".to_owned()][..]));
        assert_eq!((second.lock(&scores), second.is_shown(&scores)), (Some("First"), false));
        assert_eq!(second.difficulties, ["normal", "hard"]);
    }
}
