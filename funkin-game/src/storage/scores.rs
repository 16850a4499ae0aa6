//! Best scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Format;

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
    const VERSION: u32 = 1;
}

/// The best run of one contest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    difficulty: String,
    variation: Option<String>,
    scoring: Option<String>,
    #[serde(flatten)]
    pub(crate) mark: Mark,
}

/// How well a run went. A level has only a score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub(crate) score: i64,
    pub(crate) accuracy: Option<f64>,
    pub(crate) rank: Option<String>,
}

/// What runs must share for their scores to be compared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contest<'a> {
    pub(crate) is_level: bool,
    pub(crate) package: &'a str,
    pub(crate) id: &'a str,
    pub(crate) difficulty: &'a str,
    pub(crate) variation: Option<&'a str>,
    /// The rules, unless they are the song's own.
    pub(crate) scoring: Option<&'a str>,
}

impl Contest<'_> {
    fn is_of(&self, best: &Best) -> bool {
        (self.difficulty, self.variation, self.scoring)
            == (&best.difficulty, best.variation.as_deref(), best.scoring.as_deref())
    }
}

impl Scores {
    pub(crate) fn best(&self, contest: Contest<'_>) -> Option<&Mark> {
        let table = if contest.is_level { &self.levels } else { &self.songs };
        let bests = table.get(contest.package)?.get(contest.id)?;
        bests.iter().find(|best| contest.is_of(best)).map(|best| &best.mark)
    }

    /// Whether a level has been cleared in any way.
    pub(crate) fn has_cleared(&self, package: &str, level: &str) -> bool {
        self.levels.get(package).is_some_and(|levels| levels.contains_key(level))
    }

    /// Keeps a mark if it is the best of its contest, and says whether it is.
    pub(super) fn enter(&mut self, contest: Contest<'_>, mark: &Mark) -> bool {
        if self.best(contest).is_some_and(|best| best.score >= mark.score) {
            return false;
        }
        let table = if contest.is_level { &mut self.levels } else { &mut self.songs };
        let bests = table.entry(contest.package.into()).or_default().entry(contest.id.into()).or_default();
        bests.retain(|best| !contest.is_of(best));
        bests.push(Best {
            difficulty: contest.difficulty.into(),
            variation: contest.variation.map(Into::into),
            scoring: contest.scoring.map(Into::into),
            mark: mark.clone(),
        });
        true
    }
}
