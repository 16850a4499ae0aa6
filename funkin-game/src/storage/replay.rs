//! A recorded attempt: all that decided it, and how it went.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fmt, fs};

use funkin_assets::ListedSong;
use funkin_core::geometry::Vec2;
use funkin_core::model::{Chart, Direction, Key, PerRole};
use funkin_core::time::Millis;
use serde::{Deserialize, Serialize};

use super::conditions::Conditions;
use super::digest::Digest;
use super::file::{Format, StorageError, read};
use super::scores::{Category, Record};
use crate::{Choices, EarlierAttempt, Input, Playthrough, Run, Setup, Signal, Status};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    /// Seconds since 1970.
    pub(crate) recorded: u64,
    pub(crate) song: SongIdentity,
    #[serde(rename = "terms")]
    pub(crate) conditions: Conditions,
    pub(crate) result: RunResult,
    #[serde(flatten)]
    actions: Actions,
    /// The attempts that went before in the same scene.
    #[serde(default)]
    earlier: Vec<StoredAttempt>,
}

/// What the player did in one attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Actions {
    /// The tick, the run time in milliseconds, the lane from the left, and whether the key went down.
    inputs: Vec<(u64, f64, u8, bool)>,
    /// The tick, and what else the player did that a script saw.
    #[serde(default)]
    signals: Vec<(u64, StoredSignal)>,
}

impl Actions {
    fn new(inputs: &[Input], signals: &[(u64, Signal)]) -> Self {
        Self {
            inputs: inputs
                .iter()
                .map(|input| (input.tick, input.time.0, stored_key(input.key), input.down))
                .collect(),
            signals: signals.iter().map(|(tick, signal)| (*tick, StoredSignal(signal.clone()))).collect(),
        }
    }

    fn inputs(&self) -> Vec<Input> {
        let input = |&(tick, time, lane, down): &(u64, f64, u8, bool)| Input {
            tick,
            time: Millis(time),
            key: key_of(lane),
            down,
        };
        self.inputs.iter().map(input).collect()
    }

    fn signals(&self) -> Vec<(u64, Signal)> {
        self.signals.iter().map(|(tick, signal)| (*tick, signal.0.clone())).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredAttempt {
    ticks: u64,
    #[serde(flatten)]
    actions: Actions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Signal", rename_all = "lowercase")]
enum SignalForm {
    Control(String, bool),
    Pointer(Vec2),
    Pause,
    Resume,
    Reset,
    SkipCutscene,
    Cutscene,
    Retry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredSignal(#[serde(with = "SignalForm")] Signal);

impl Format for Replay {
    const NAME: &str = "funkin-replay";
    const VERSION: u32 = 3;
    const INDENTED: bool = false;
}

/// What was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SongIdentity {
    #[serde(rename = "mod")]
    pub(crate) package: String,
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) difficulty: String,
    pub(crate) variation: Option<String>,
    stage: Option<String>,
    player: Option<String>,
    opponent: Option<String>,
    girlfriend: Option<String>,
    /// The chart's hash.
    pub(crate) chart: String,
}

impl SongIdentity {
    pub(crate) fn new(listed: &ListedSong, choices: &Choices, setup: &Setup) -> Self {
        let PerRole { player, opponent, girlfriend } = choices.cast.clone();
        Self {
            package: listed.package.id().to_owned(),
            id: setup.id.clone(),
            name: listed.entry.name.clone(),
            difficulty: setup.difficulty.clone(),
            variation: setup.variation.clone(),
            stage: choices.stage.clone(),
            player,
            opponent,
            girlfriend,
            chart: hash(&setup.song.chart),
        }
    }

    pub(crate) fn choices(&self) -> Choices {
        let Self { difficulty, variation, stage, player, opponent, girlfriend, .. } = self.clone();
        Choices {
            difficulty: Some(difficulty),
            variation,
            stage,
            cast: PerRole { player, opponent, girlfriend },
        }
    }

    /// The song among `songs`: that of the same mod, or else any with its id, as the mod may have been renamed.
    pub(crate) fn find<'a>(&self, songs: &'a [ListedSong]) -> Option<&'a ListedSong> {
        let namesakes = songs.iter().filter(|song| song.entry.id.eq_ignore_ascii_case(&self.id));
        namesakes.min_by_key(|song| {
            (song.package.id() != self.package, !song.package.former_ids().any(|id| id == self.package))
        })
    }

    /// What to tell whoever plays a replay of this on the chart of `now`, if that is another one.
    pub(crate) fn warning(&self, now: &Self) -> Option<&'static str> {
        (self.chart != now.chart)
            .then_some("the chart has changed since this replay was recorded, so the replay may go otherwise")
    }
}

/// A key's place from the left, to which a row of other than four adds ten times its length.
fn stored_key(key: Key) -> u8 {
    key.index() as u8 + if key.count() == Key::USUAL_COUNT { 0 } else { 10 * key.count() }
}

fn key_of(stored: u8) -> Key {
    Key::new((stored % 10).into(), stored / 10).unwrap_or(Direction::from_number(stored.into()).into())
}

/// Of what is played, not of the file, so that saving a chart again does not change it.
fn hash(chart: &Chart) -> String {
    let mut digest = Digest::default();
    let micros = |time: Millis| ((time.0 * 1000.0).round() as i64).to_le_bytes();
    for note in &chart.notes {
        digest.add(&micros(note.time));
        digest.add(&micros(note.length()));
        digest.add(&[note.lane.side as u8, stored_key(note.lane.key)]);
        digest.add(chart.kinds.get(usize::from(note.kind.0)).map_or(&[], |kind| kind.name.as_bytes()));
    }
    for event in &chart.events {
        digest.add(&micros(event.time));
        digest.add(event.name.as_bytes());
    }
    digest.add(&chart.speed.to_le_bytes());
    digest.add(&((chart.tempo.steps_at(chart.end()).0 * 1000.0).round() as i64).to_le_bytes());
    format!("{:016x}", digest.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Cleared,
    Died,
    Stopped,
}

/// How it went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunResult {
    pub(crate) outcome: Outcome,
    /// How many ticks it lasted.
    pub(crate) ticks: u64,
    #[serde(flatten)]
    pub(crate) record: Record,
    pub(crate) misses: u32,
    pub(crate) max_combo: u32,
    pub(crate) health: f64,
}

impl RunResult {
    fn of(playthrough: &Playthrough) -> Self {
        let (score, rules) = (&playthrough.scene().score, &playthrough.scene().notes.rules);
        let rank = score.rank(&rules.ranking).map(Into::into);
        Self {
            outcome: match playthrough.status() {
                Status::Cleared => Outcome::Cleared,
                Status::Dead => Outcome::Died,
                Status::Playing | Status::Left => Outcome::Stopped,
            },
            ticks: playthrough.ticks(),
            record: Record { score: score.whole_points(), accuracy: score.accuracy(), rank },
            misses: score.misses,
            max_combo: score.max_combo,
            health: score.health,
        }
    }
}

impl fmt::Display for RunResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.outcome {
            Outcome::Cleared => "cleared",
            Outcome::Died => "a game over",
            Outcome::Stopped => "stopped",
        };
        write!(
            f,
            "{outcome} (score {}, misses {}, best combo {})",
            self.record.score, self.misses, self.max_combo
        )
    }
}

impl Replay {
    /// An attempt as far as it has gone.
    pub(crate) fn of(song: SongIdentity, conditions: Conditions, playthrough: &Playthrough) -> Self {
        let stored = |attempt: &EarlierAttempt| StoredAttempt {
            ticks: attempt.ticks,
            actions: Actions::new(&attempt.inputs, &attempt.signals),
        };
        Self {
            recorded: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            song,
            conditions,
            result: RunResult::of(playthrough),
            actions: Actions::new(playthrough.inputs(), playthrough.signals()),
            earlier: playthrough.earlier().iter().map(stored).collect(),
        }
    }

    /// The runs that it is ranked with.
    pub(crate) fn category(&self) -> Category<'_> {
        Category {
            is_level: false,
            package: &self.song.package,
            id: &self.song.id,
            difficulty: &self.song.difficulty,
            variation: self.song.variation.as_deref(),
            scoring: self.conditions.settings.scoring.as_deref(),
            modifiers: self.conditions.modifiers,
        }
    }

    /// The run that plays it again.
    pub(crate) fn run(&self) -> Run {
        let last_tick = (self.result.outcome == Outcome::Stopped).then_some(self.result.ticks);
        let attempt = |StoredAttempt { ticks, actions }: &StoredAttempt| EarlierAttempt {
            ticks: *ticks,
            inputs: actions.inputs(),
            signals: actions.signals(),
        };
        Run {
            inputs: self.actions.inputs(),
            signals: self.actions.signals(),
            earlier: self.earlier.iter().map(attempt).collect(),
            last_tick,
            ..self.conditions.run()
        }
    }

    /// What to tell whoever has played it again to its end, if that has gone otherwise.
    pub(crate) fn difference(&self, again: &Playthrough) -> Option<String> {
        let (then, now) = (&self.result, RunResult::of(again));
        let figures =
            |result: &RunResult| (result.outcome, result.record.score, result.misses, result.max_combo);
        (again.status() != Status::Playing && figures(then) != figures(&now)).then(|| {
            format!("this replay was recorded as {then}, and now ends as {now}: the rules or the mod have changed since")
        })
    }

    /// Just what a list shows of it.
    fn without_inputs(self) -> Self {
        Self { actions: Actions::default(), earlier: Vec::new(), ..self }
    }
}

/// The replays in a folder without their inputs, the latest first, and what is wrong with the other files.
pub(crate) fn list_replays(folder: &Path) -> (Vec<(PathBuf, Replay)>, Vec<StorageError>) {
    let (mut replays, mut errors) = (Vec::new(), Vec::new());
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for path in paths.filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "json"))
    {
        match read::<Replay>(&path) {
            Ok(replay) => replays.push((path, replay.without_inputs())),
            Err(error) => errors.push(error),
        }
    }
    replays.sort_by(|a, b| (b.1.recorded, &b.0).cmp(&(a.1.recorded, &a.0)));
    (replays, errors)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_stored_apart_and_the_usual_four_as_their_lanes() {
        for key in (1..=Key::MAX_COUNT).flat_map(Key::row) {
            assert_eq!(key_of(stored_key(key)), key);
        }
        assert_eq!([0, 1, 2, 3].map(key_of), Direction::ALL.map(Key::from));
    }
}
