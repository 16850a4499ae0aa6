//! Best scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::Format;
use super::modifiers::Modifiers;

/// By a mod's id, then a song's or a level's.
type Table = BTreeMap<String, BTreeMap<String, Vec<Best>>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scores {
    songs: Table,
    levels: Table,
}

impl Format for Scores {
    const NAME: &str = "funkin-scores";
    const VERSION: u32 = 2;
}

/// The best run of one category.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Best {
    difficulty: String,
    variation: Option<String>,
    scoring: Option<String>,
    #[serde(default, skip_serializing_if = "Modifiers::are_default")]
    modifiers: Modifiers,
    #[serde(flatten)]
    record: Record,
}

/// How well a run went. A level has only a score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) score: i64,
    pub(crate) accuracy: Option<f64>,
    pub(crate) rank: Option<String>,
}

/// What runs must share for their scores to be compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Category<'a> {
    pub(crate) is_level: bool,
    pub(crate) package: &'a str,
    pub(crate) id: &'a str,
    pub(crate) difficulty: &'a str,
    pub(crate) variation: Option<&'a str>,
    /// The rules, unless they are the song's own.
    pub(crate) scoring: Option<&'a str>,
    pub(crate) modifiers: Modifiers,
}

impl Category<'_> {
    fn is_of(&self, best: &Best) -> bool {
        (self.difficulty, self.variation, self.scoring, self.modifiers)
            == (&best.difficulty, best.variation.as_deref(), best.scoring.as_deref(), best.modifiers)
    }
}

impl Scores {
    pub(crate) fn best(&self, category: Category<'_>) -> Option<&Record> {
        let table = if category.is_level { &self.levels } else { &self.songs };
        let bests = table.get(category.package)?.get(category.id)?;
        bests.iter().find(|best| category.is_of(best)).map(|best| &best.record)
    }

    /// Whether a level has been cleared in any way.
    pub(crate) fn has_cleared(&self, package: &str, level: &str) -> bool {
        self.levels.get(package).is_some_and(|levels| levels.contains_key(level))
    }

    pub(super) fn has_song(&self, package: &str, song: &str) -> bool {
        self.songs.get(package).is_some_and(|songs| songs.contains_key(song))
    }

    pub(super) fn clear_level(&mut self, package: &str, level: &str) {
        self.bests(true, package, level);
    }

    fn bests(&mut self, is_level: bool, package: &str, id: &str) -> &mut Vec<Best> {
        let table = if is_level { &mut self.levels } else { &mut self.songs };
        table.entry(package.into()).or_default().entry(id.into()).or_default()
    }

    /// Keeps a record if it is the best of its category, and says whether it is.
    pub(super) fn enter(&mut self, category: Category<'_>, record: &Record) -> bool {
        if self.best(category).is_some_and(|best| best.score >= record.score) {
            return false;
        }
        let bests = self.bests(category.is_level, category.package, category.id);
        bests.retain(|best| !category.is_of(best));
        bests.push(Best {
            difficulty: category.difficulty.into(),
            variation: category.variation.map(Into::into),
            scoring: category.scoring.map(Into::into),
            modifiers: category.modifiers,
            record: record.clone(),
        });
        true
    }

    /// Takes each of the other's records that is better than its own.
    pub(super) fn merge(&mut self, other: &Self) {
        for (is_level, table) in [(false, &other.songs), (true, &other.levels)] {
            for (package, entries) in table {
                for (id, bests) in entries {
                    self.merge_entry(is_level, package, id, bests);
                }
            }
        }
    }

    /// Enters one mod's records for another too, and tells whether that has changed anything.
    pub(super) fn copy_mod(&mut self, from: &str, to: &str) -> bool {
        let renamed = |table: &Table| {
            table.get(from).map(|entries| (to.to_owned(), entries.clone())).into_iter().collect()
        };
        let copies = Self { songs: renamed(&self.songs), levels: renamed(&self.levels) };
        if copies == Self::default() {
            return false;
        }
        let before = self.clone();
        self.merge(&copies);
        *self != before
    }

    fn merge_entry(&mut self, is_level: bool, package: &str, id: &str, others: &[Best]) {
        self.bests(is_level, package, id);
        for Best { difficulty, variation, scoring, modifiers, record } in others {
            let (variation, scoring) = (variation.as_deref(), scoring.as_deref());
            self.enter(
                Category { is_level, package, id, difficulty, variation, scoring, modifiers: *modifiers },
                record,
            );
        }
    }
}
