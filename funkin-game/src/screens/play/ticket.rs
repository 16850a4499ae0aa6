//! What is to be played, and why.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use funkin_assets::ListedSong;
use funkin_core::diagnostic::{Code, Location};
use funkin_core::time::Millis;

use crate::storage::{Contest, Replay, Subject, Terms};
use crate::{Choices, Error, Library, Run, Setup};

/// A request to play a song.
#[derive(Clone)]
pub(crate) struct Ticket {
    pub(crate) listed: ListedSong,
    pub(crate) choices: Choices,
    /// Unless this is a replay, each attempt takes its `settings` from the player's options.
    pub(crate) terms: Terms,
    /// The song time from which it is seen, and played unless it is a replay.
    pub(crate) from: Option<Millis>,
    /// What is watched instead of played.
    pub(crate) replay: Option<Arc<Replay>>,
    /// Where each attempt is written, beside the player's own replays.
    pub(crate) record: Option<PathBuf>,
    pub(in crate::screens) campaign: Option<Campaign>,
}

/// A level that is being played through.
#[derive(Clone)]
pub(in crate::screens) struct Campaign {
    pub(in crate::screens) package: String,
    pub(in crate::screens) level: String,
    pub(in crate::screens) songs_to_come: VecDeque<ListedSong>,
    /// Of the songs that were cleared.
    pub(in crate::screens) score: i64,
    pub(in crate::screens) was_assisted: bool,
}

/// A ticket whose song has been read.
#[derive(Clone)]
pub(crate) struct Booking {
    pub(crate) ticket: Ticket,
    pub(crate) setup: Setup,
    pub(crate) subject: Subject,
}

impl Ticket {
    /// A plain run, with a seed that differs each time.
    pub(crate) fn new(listed: ListedSong, choices: Choices) -> Self {
        let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros().into();
        Self {
            listed,
            choices,
            terms: Terms { seed, ..Terms::default() },
            from: None,
            replay: None,
            record: None,
            campaign: None,
        }
    }

    pub(crate) fn to_watch(listed: ListedSong, replay: Arc<Replay>) -> Self {
        Self {
            terms: replay.terms.clone(),
            replay: Some(replay.clone()),
            ..Self::new(listed, replay.song.choices())
        }
    }

    /// Reads the song, which may take long.
    pub(crate) fn book(self, library: &Library) -> Result<Booking, Error> {
        let setup = Setup::load(library, &self.listed, &self.choices)?;
        let booking =
            Booking { subject: Subject::new(&self.listed, &self.choices, &setup), ticket: self, setup };
        if let Some(doubt) = booking.doubt() {
            booking.setup.assets.report().add(Location::default().warning(Code::ChartChanged, doubt));
        }
        Ok(booking)
    }
}

impl Booking {
    /// Why its replay may not go as it was recorded.
    pub(in crate::screens) fn doubt(&self) -> Option<&'static str> {
        self.ticket.replay.as_ref()?.song.warning(&self.subject)
    }

    /// The run on these terms, with the inputs of its replay if it has one.
    pub(crate) fn run(&self, terms: &Terms) -> Run {
        self.ticket
            .replay
            .as_ref()
            .map_or_else(|| terms.run(), |replay| Run { seed: terms.seed, ..replay.run() })
    }

    pub(in crate::screens) fn contest<'a>(&'a self, terms: &'a Terms) -> Contest<'a> {
        let Subject { package, id, difficulty, variation, .. } = &self.subject;
        let (variation, scoring) = (variation.as_deref(), terms.settings.scoring.as_deref());
        Contest { is_level: false, package, id, difficulty, variation, scoring }
    }
}
