//! A recorded attempt: all that decided it, and how it went.

use std::collections::BTreeMap;
use std::time::SystemTime;

use funkin_assets::ListedSong;
use funkin_core::geometry::Vec2;
use funkin_core::model::{Chart, Direction, PerRole};
use funkin_core::time::Millis;
use funkin_stage::SaveData;
use serde::{Deserialize, Serialize};

use super::settings::{SCROLL_SPEEDS, within};
use super::{Digest, Format, Gameplay, Mark};
use crate::{Choices, Input, Playthrough, Run, Setup, Signal, Status};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    /// Seconds since 1970.
    pub(crate) recorded: u64,
    pub(crate) song: Subject,
    pub(crate) terms: Terms,
    pub(crate) result: Ending,
    /// The tick, the run time in milliseconds, the lane from the left, and whether the key went down.
    inputs: Vec<(u64, f64, u8, bool)>,
    /// The tick, and what else the player did that a script saw.
    #[serde(default)]
    signals: Vec<(u64, StoredSignal)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Signal", rename_all = "lowercase")]
enum SignalForm {
    Control(String, bool),
    Pointer(Vec2),
    Pause,
    Resume,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredSignal(#[serde(with = "SignalForm")] Signal);

impl Format for Replay {
    const NAME: &str = "funkin-replay";
    const VERSION: u32 = 1;
    const INDENTED: bool = false;
}

/// What was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Subject {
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

impl Subject {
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
        namesakes.min_by_key(|song| song.package.id() != self.package)
    }

    /// What to tell whoever plays a replay of this on the chart of `now`, if that is another one.
    pub(crate) fn warning(&self, now: &Self) -> Option<&'static str> {
        (self.chart != now.chart)
            .then_some("the chart has changed since this replay was recorded, so the replay may go otherwise")
    }
}

/// Of what is played, not of the file, so that saving a chart again does not change it.
fn hash(chart: &Chart) -> String {
    let mut digest = Digest::default();
    let micros = |time: Millis| ((time.0 * 1000.0).round() as i64).to_le_bytes();
    for note in &chart.notes {
        digest.add(&micros(note.time));
        digest.add(&micros(note.length()));
        digest.add(&[note.lane.side as u8, note.lane.direction as u8]);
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

/// How it was played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    pub(crate) seed: u64,
    pub(crate) settings: Gameplay,
    pub(crate) story: bool,
    pub(crate) botplay: bool,
    pub(crate) no_fail: bool,
    /// The song time, in milliseconds, up to which the song played itself.
    pub(crate) start: Option<f64>,
    /// The song's speed, unless it was its own. Run time goes at it too, so it changes no result.
    pub(crate) speed: Option<f32>,
    /// Seconds since 1970 at the start, as scripts see it.
    pub(crate) clock: i64,
    /// How many attempts went before, and how many of those ended in a death.
    pub(crate) retries: u32,
    pub(crate) deaths: u32,
    /// What the scripts of the song's mods had saved, by those mods' ids.
    pub(crate) saves: BTreeMap<String, SaveData>,
}

impl Terms {
    pub(crate) fn run(&self) -> Run {
        let Self { seed, botplay, no_fail, ref settings, .. } = *self;
        let mut run = Run { seed, botplay, no_fail, start: self.start.map(Millis), ..Run::default() };
        run.ghost_tapping = settings.ghost_tapping;
        run.scoring.clone_from(&settings.scoring);
        let outside = &mut run.outside;
        (outside.clock, outside.retries, outside.deaths) = (self.clock, self.retries, self.deaths);
        outside.saves.clone_from(&self.saves);
        let options = &mut run.options;
        options.story = self.story;
        options.downscroll = settings.downscroll;
        options.middlescroll = settings.middlescroll;
        options.scroll_speed = within(settings.scroll_speed, &SCROLL_SPEEDS);
        options.low_quality = settings.low_quality;
        options.cross_fade = settings.cross_fade.into();
        options.flashing = settings.flashing;
        options.shaking = settings.shake;
        options.bopping = settings.camera_zoom;
        run
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.botplay || self.no_fail || self.start.is_some() || self.speed.is_some()
    }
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
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    /// How many ticks it lasted.
    pub(crate) ticks: u64,
    #[serde(flatten)]
    pub(crate) mark: Mark,
    pub(crate) misses: u32,
    pub(crate) max_combo: u32,
    pub(crate) health: f64,
}

impl Replay {
    /// An attempt as far as it has gone.
    pub(crate) fn of(song: Subject, terms: Terms, playthrough: &Playthrough) -> Self {
        let (score, rules) = (&playthrough.scene().score, &playthrough.scene().notes.rules);
        let outcome = match playthrough.status() {
            Status::Cleared => Outcome::Cleared,
            Status::Dead => Outcome::Died,
            Status::Playing | Status::Left => Outcome::Stopped,
        };
        let rank = score.rank(&rules.ranking).map(Into::into);
        let stored = |input: &Input| (input.tick, input.time.0, input.direction as u8, input.down);
        Self {
            recorded: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            song,
            terms,
            result: Ending {
                outcome,
                ticks: playthrough.ticks(),
                mark: Mark { score: score.whole_points(), accuracy: score.accuracy(), rank },
                misses: score.misses,
                max_combo: score.max_combo,
                health: score.health,
            },
            inputs: playthrough.inputs().iter().map(stored).collect(),
            signals: playthrough
                .signals()
                .iter()
                .map(|(tick, signal)| (*tick, StoredSignal(signal.clone())))
                .collect(),
        }
    }

    pub(crate) fn inputs(&self) -> Vec<Input> {
        let input = |&(tick, time, lane, down): &(u64, f64, u8, bool)| Input {
            tick,
            time: Millis(time),
            direction: Direction::from_number(lane.into()),
            down,
        };
        self.inputs.iter().map(input).collect()
    }

    /// The run that plays it again.
    pub(crate) fn run(&self) -> Run {
        let last_tick = Some(self.result.ticks).filter(|_| self.result.outcome == Outcome::Stopped);
        let signals = self.signals.iter().map(|(tick, signal)| (*tick, signal.0.clone())).collect();
        Run { inputs: self.inputs(), signals, last_tick, ..self.terms.run() }
    }

    /// Just what a list shows of it.
    pub(super) fn without_inputs(self) -> Self {
        Self { inputs: Vec::new(), signals: Vec::new(), ..self }
    }
}
