//! A week that is being played through.

use funkin_assets::ListedSong;

use crate::performance::Performance;
use crate::storage::{Category, Profile, Record};

#[derive(Clone)]
pub(crate) struct WeekRun {
    /// The ids of its mod and its level.
    pub(crate) package: String,
    pub(crate) level: String,
    pub(crate) name: String,
    pub(crate) songs: Vec<ListedSong>,
    /// One for each song that has been cleared.
    pub(crate) played: Vec<Performance>,
}

impl WeekRun {
    /// The first song that has not been cleared.
    pub(crate) fn next_song(&self) -> Option<&ListedSong> {
        self.songs.get(self.played.len())
    }

    pub(crate) fn score(&self) -> i64 {
        self.played.iter().map(|song| song.replay.result.record.score).fold(0, i64::saturating_add)
    }

    /// Enters the result of the whole week, and tells whether it is a new best.
    ///
    /// A week that was cleared without help unlocks the next. It is ranked only if all its songs were
    /// played alike, which a change of difficulty or scoring on the way prevents.
    pub(crate) fn submit(&self, profile: &mut Profile) -> bool {
        if !self.played.iter().all(Performance::is_ranked) {
            return false;
        }
        profile.clear_level(&self.package, &self.level);
        let mut categories = self.played.iter().map(|song| Category {
            is_level: true,
            package: &self.package,
            id: &self.level,
            variation: None,
            ..song.replay.category()
        });
        let Some(category) = categories.next() else { return false };
        categories.all(|other| other == category)
            && profile.enter_score(category, &Record { score: self.score(), ..Record::default() })
    }
}
