//! Which songs Freeplay offers, in which order and at which difficulties.

use std::sync::Arc;

use funkin_assets::ListedSong;
use hashbrown::HashSet;

use crate::request::offered_difficulties;
use crate::screens::weeks::Week;
use crate::storage::settings::{SongFilter, SongOrder};
use crate::storage::{Category, Profile, Record};
use crate::ui::cycled;
use crate::{Choices, Library};

/// One chart of a song.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Chart {
    /// Its variation's place in the song, and its id.
    pub(super) place: usize,
    pub(super) variation: Option<String>,
    pub(super) difficulty: String,
}

impl Chart {
    pub(super) fn choose(&self, choices: &mut Choices) {
        (choices.difficulty, choices.variation) = (Some(self.difficulty.clone()), self.variation.clone());
    }
}

/// A song as one week lists it, or as none does.
pub(super) struct Entry {
    /// Its place among the library's songs.
    pub(super) song: usize,
    week: Option<usize>,
    /// Never empty.
    pub(super) charts: Vec<Chart>,
}

impl Entry {
    /// The chart that is most like what the player last chose, and then `step` further.
    pub(super) fn chart(&self, choices: &Choices, step: isize) -> &Chart {
        let distance = |&place: &usize| {
            let Chart { variation, difficulty, .. } = &self.charts[place];
            (
                Some(difficulty) != choices.difficulty.as_ref(),
                *variation != choices.variation,
                difficulty != "normal",
            )
        };
        let nearest = (0..self.charts.len()).min_by_key(distance).unwrap_or(0);
        &self.charts[cycled(nearest, step, self.charts.len())]
    }
}

/// A line of the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Line {
    /// Names the mod and the week of the entry at this place, and of those that follow it.
    Heading(usize),
    Song(usize),
}

pub(super) struct Catalog {
    pub(super) library: Arc<Library>,
    weeks: Vec<Week>,
    /// By mod; within one, by week, with the songs that no week lists last.
    pub(super) entries: Vec<Entry>,
}

impl Catalog {
    pub(super) fn empty(library: Arc<Library>) -> Self {
        Self { library, weeks: Vec::new(), entries: Vec::new() }
    }

    /// Reads every mod's songs and weeks, which may take long.
    pub(super) fn read(library: Arc<Library>) -> Self {
        let (songs, weeks) = (library.songs(), Week::all(&library));
        let entry = |song: usize, week: Option<usize>| {
            let listed = week.map_or(&[][..], |week| &weeks[week].level.difficulties);
            let mut charts = Vec::new();
            for (place, variation) in songs[song].entry.variations.iter().enumerate() {
                for difficulty in offered_difficulties(&variation.difficulties, listed) {
                    charts.push(Chart { place, variation: variation.id.clone(), difficulty });
                }
            }
            (!charts.is_empty()).then_some(Entry { song, week, charts })
        };
        let mut entries = Vec::new();
        for package in library.mods().all() {
            let mut listed = HashSet::<usize>::new();
            for (place, week) in
                weeks.iter().enumerate().filter(|(_, week)| Arc::ptr_eq(&week.package, package))
            {
                listed.extend(&week.songs);
                if week.level.in_freeplay {
                    entries.extend(week.songs.iter().filter_map(|&song| entry(song, Some(place))));
                }
            }
            let is_unlisted =
                |song: &usize| Arc::ptr_eq(&songs[*song].package, package) && !listed.contains(song);
            entries.extend((0..songs.len()).filter(is_unlisted).filter_map(|song| entry(song, None)));
        }
        Self { library, weeks, entries }
    }

    pub(super) fn song(&self, entry: &Entry) -> &ListedSong {
        &self.library.songs()[entry.song]
    }

    /// The name of the mod that lists an entry, and that of its week.
    pub(super) fn group(&self, entry: &Entry) -> (&str, Option<&str>) {
        match entry.week.map(|week| &self.weeks[week]) {
            Some(week) => (week.package.name(), Some(&week.level.name)),
            None => (self.song(entry).package.name(), None),
        }
    }

    /// All that an entry can be searched by.
    pub(super) fn text(&self, entry: &Entry) -> String {
        let (song, (package, week)) = (&self.song(entry).entry, self.group(entry));
        [&song.name, &song.id, package, week.unwrap_or_default()].join(" ")
    }

    /// How the player's favourites name an entry's song.
    pub(super) fn favourite_key(&self, entry: &Entry) -> (String, String) {
        let song = self.song(entry);
        (song.package.id().to_owned(), song.entry.id.clone())
    }

    pub(super) fn is_favourite(&self, entry: &Entry, profile: &Profile) -> bool {
        let song = self.song(entry);
        let mut favourites = profile.settings.freeplay.favourites.iter();
        favourites.any(|(package, id)| *id == song.entry.id && package == song.package.id())
    }

    /// The best run of a chart under the scoring and the modifiers that are now chosen.
    pub(super) fn best<'a>(&self, entry: &Entry, chart: &Chart, profile: &'a Profile) -> Option<&'a Record> {
        let song = self.song(entry);
        profile.scores().best(Category {
            is_level: false,
            package: song.package.id(),
            id: &song.entry.id,
            difficulty: &chart.difficulty,
            variation: chart.variation.as_deref(),
            scoring: profile.settings.gameplay.scoring.as_deref(),
            modifiers: profile.settings.modifiers,
        })
    }

    pub(super) fn is_locked(&self, entry: &Entry, profile: &Profile) -> bool {
        entry.week.is_some_and(|week| self.weeks[week].lock(profile.scores()).is_some())
    }

    /// The entries at the places `found`, filtered, sorted and grouped as the player has chosen.
    pub(super) fn lines(&self, found: &[usize], choices: &Choices, profile: &Profile) -> Vec<Line> {
        let list = &profile.settings.freeplay;
        let best = |entry: &Entry| self.best(entry, entry.chart(choices, 0), profile).map(|best| best.score);
        let is_shown = |entry: &Entry| match list.filter {
            _ if self.is_locked(entry, profile) => false,
            SongFilter::All => true,
            SongFilter::Favourites => self.is_favourite(entry, profile),
            SongFilter::NotCleared => best(entry).is_none(),
            SongFilter::Cleared => best(entry).is_some(),
        };
        let mut places: Vec<_> =
            found.iter().copied().filter(|&place| is_shown(&self.entries[place])).collect();
        match list.sort {
            SongOrder::Week => return self.grouped(&places),
            SongOrder::Name => {
                places.sort_by_cached_key(|&place| self.song(&self.entries[place]).entry.name.to_lowercase())
            }
            SongOrder::BestScore => {
                places.sort_by_cached_key(|&place| std::cmp::Reverse(best(&self.entries[place])))
            }
        }
        let mut seen = HashSet::new();
        places.into_iter().filter(|&place| seen.insert(self.entries[place].song)).map(Line::Song).collect()
    }

    fn grouped(&self, places: &[usize]) -> Vec<Line> {
        let group = |place: usize| self.group(&self.entries[place]);
        let mut lines = Vec::new();
        for places in places.chunk_by(|&a, &b| group(a) == group(b)) {
            lines.push(Line::Heading(places[0]));
            lines.extend(places.iter().copied().map(Line::Song));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use funkin_assets::{File, Mod};

    use super::*;
    use crate::storage::Modifiers;

    fn catalog() -> Catalog {
        let charts = [
            "zebra",
            "zebra-easy",
            "zebra-hard",
            "zebra-null",
            "apple",
            "apple-hard",
            "apple-null",
            "apple-old",
            "secret",
            "later",
            "bonus",
            "bonus-null",
        ]
        .map(|name| {
            let path = format!("data/{}/{name}.json", name.split('-').next().unwrap());
            File::in_memory(path, r#"{"song": {"bpm": 100, "notes": []}}"#)
        });
        let weeks = [
            ("weeks/weekList.txt", "z\na\nhidden\nlocked"),
            ("weeks/z.json", r#"{"songs": [["zebra"]], "weekName": "Z", "difficulties": "Hard, Easy"}"#),
            ("weeks/a.json", r#"{"songs": [["apple"]], "weekName": "A", "hideStoryMode": true}"#),
            ("weeks/hidden.json", r#"{"songs": [["secret"]], "hideFreeplay": true}"#),
            ("weeks/locked.json", r#"{"songs": [["later"]], "weekName": "L", "weekBefore": "z"}"#),
        ];
        let mut library = Library::default();
        library.mount(Mod::new(
            "mine",
            charts.into_iter().chain(weeks.map(|(path, text)| File::in_memory(path, text))),
        ));
        Catalog::read(library.into())
    }

    /// The lines of the mod, headings in brackets.
    fn shown(catalog: &Catalog, profile: &Profile) -> String {
        let found: Vec<_> = (0..catalog.entries.len())
            .filter(|&place| catalog.group(&catalog.entries[place]).0 == "mine")
            .collect();
        let words = catalog.lines(&found, &Choices::default(), profile).into_iter().map(|line| match line {
            Line::Heading(place) => {
                format!("[{}]", catalog.group(&catalog.entries[place]).1.unwrap_or_default())
            }
            Line::Song(place) => catalog.song(&catalog.entries[place]).entry.id.clone(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn songs_follow_their_weeks_and_unlisted_ones_come_last() {
        let (catalog, mut profile) = (catalog(), Profile::default());
        assert_eq!(shown(&catalog, &profile), "[Z] zebra [A] apple [] bonus");
        profile.clear_level("mine", "z");
        assert_eq!(shown(&catalog, &profile), "[Z] zebra [A] apple [L] later [] bonus");
    }

    #[test]
    fn a_song_has_the_difficulties_of_its_week_and_never_null() {
        let difficulties =
            |entry: &Entry| entry.charts.iter().map(|chart| &*chart.difficulty).collect::<Vec<_>>().join(" ");
        let offered: Vec<_> = catalog().entries.iter().take(4).map(difficulties).collect();
        assert_eq!(offered, ["hard easy", "normal hard", "normal", "normal"]);
    }

    #[test]
    fn songs_are_sorted_and_filtered() {
        let (catalog, mut profile) = (catalog(), Profile::default());
        let modifiers = Modifiers::default();
        for (id, score) in [("apple", 10), ("bonus", 20)] {
            let category = Category {
                is_level: false,
                package: "mine",
                id,
                difficulty: "normal",
                variation: None,
                scoring: None,
                modifiers,
            };
            profile.enter_score(category, &Record { score, ..Record::default() });
        }
        profile.settings.freeplay.favourites.insert(catalog.favourite_key(&catalog.entries[1]));
        let cases = [
            (SongOrder::Name, SongFilter::All, "apple bonus zebra"),
            (SongOrder::BestScore, SongFilter::All, "bonus apple zebra"),
            (SongOrder::Week, SongFilter::Favourites, "[A] apple"),
            (SongOrder::Name, SongFilter::NotCleared, "zebra"),
            (SongOrder::Name, SongFilter::Cleared, "apple bonus"),
        ];
        for (sort, filter, expected) in cases {
            (profile.settings.freeplay.sort, profile.settings.freeplay.filter) = (sort, filter);
            assert_eq!(shown(&catalog, &profile), expected);
        }
    }
}
