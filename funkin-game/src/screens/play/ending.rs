//! What is kept of an attempt, and what comes after it.

use funkin_assets::ListedSong;
use funkin_play::is_called;
use funkin_stage::Departure;

use super::Play;
use crate::host::Host;
use crate::performance::Performance;
use crate::request::SongRequest;
use crate::screen::Next;
use crate::screens::results::Results;
use crate::storage::{self, Outcome, Replay};
use crate::{Choices, Error, Library};

impl Play {
    /// Stores the attempt, once, and gives its replay.
    pub(super) fn record(&mut self, host: &mut Host) -> Replay {
        let replay = self.attempt.replay(&self.loaded);
        if std::mem::replace(&mut self.is_recorded, true) {
            return replay;
        }
        if let Some(difference) = self.loaded.check_replay(&self.attempt.playthrough) {
            host.notices.add(difference, true);
        }
        let is_worth_keeping =
            !self.attempt.playthrough.inputs().is_empty() || replay.result.outcome != Outcome::Stopped;
        if is_worth_keeping && !self.is_watched() && !self.loaded.request.is_playtest {
            host.profile.keep_replay(replay.clone());
        }
        if let Some(path) = &self.loaded.request.record
            && let Err(error) = storage::write(path, &replay)
        {
            host.has_failed = true;
            host.warn(error);
        }
        replay
    }

    /// Runs the scripts' closing hooks, and stores what they have saved.
    pub(super) fn close(&mut self, host: &mut Host) {
        self.attempt.playthrough.close();
        self.store_saves(host);
    }

    pub(super) fn store_saves(&self, host: &mut Host) {
        if !self.is_watched() && !self.loaded.request.is_playtest {
            for (package, data) in &self.attempt.playthrough.scene().outside.saves {
                host.profile.keep_save_data(package, data);
            }
        }
    }

    /// Enters the score, and goes on to the song that a script has asked for, the week's next, or else the results.
    pub(super) fn finish(&mut self, host: &mut Host) -> Next {
        if self.loaded.request.is_playtest {
            return Next::Pop;
        }
        let (replay, timings) = (self.record(host), self.attempt.hits.take());
        let (request, scene) = (&self.loaded.request, self.attempt.playthrough.scene());
        let mut performance = Performance::new(request.listed.clone(), replay, scene, timings);
        if !self.is_watched() {
            performance.submit(&mut host.profile);
        }
        let sequel = match &scene.requests.departure {
            Some(Departure::Song { name, difficulty }) if !self.is_watched() => {
                self.requested(host, name, difficulty)
            }
            _ => None,
        };
        let Some(mut week) = request.week.clone() else {
            return match sequel {
                Some(sequel) => Next::play_instead(sequel),
                None => Next::replace(Results::of_song(host, self.loaded.clone(), scene, performance)),
            };
        };
        week.played.push(performance);
        let next = request.continuing(week.clone(), &self.attempt.conditions);
        let is_best = next.is_none() && week.submit(&mut host.profile);
        match (sequel, next) {
            (Some(sequel), next) => {
                Next::play_instead(SongRequest { week: next.and_then(|own| own.week), ..sequel })
            }
            (None, Some(next)) => Next::play_instead(next),
            (None, None) => Next::replace(Results::of_week(host, request, scene, week, is_best)),
        }
    }

    /// Goes where a script has asked to.
    pub(super) fn depart(&mut self, host: &mut Host, departure: Departure) -> Next {
        match departure {
            Departure::Restart => {
                self.restart(host);
                Next::Stay
            }
            Departure::Exit => Next::Pop,
            // The renderer holds the editor's images, which another song would replace.
            Departure::Song { .. } if self.loaded.request.is_playtest => Next::Pop,
            Departure::Song { name, difficulty } => {
                self.requested(host, &name, &difficulty).map_or(Next::Pop, Next::play_instead)
            }
        }
    }

    /// The song that a script has asked for, or a warning.
    fn requested(&self, host: &mut Host, name: &str, difficulty: &str) -> Option<SongRequest> {
        let request = &self.loaded.request;
        let listed =
            next_song(&host.library, &request.listed, name).map_err(|error| host.warn(error)).ok()?;
        let choices = Choices { difficulty: Some(difficulty.to_owned()), ..Choices::default() };
        Some(request.replaced_by(listed, choices, &self.attempt.conditions))
    }
}

/// The song that a script of the song `from` means by a name: its own mod's, or else any mod's.
fn next_song(library: &Library, from: &ListedSong, name: &str) -> Result<ListedSong, Error> {
    let is_own = |song: &&ListedSong| song.package.id() == from.package.id() && is_called(song, name);
    library.songs().iter().find(is_own).map_or_else(|| library.find(name), Ok).cloned()
}

#[cfg(test)]
mod tests {
    use funkin_assets::{File, Mod};

    use super::*;

    #[test]
    fn a_script_leads_to_its_own_mods_song_before_a_namesake() {
        let chart =
            |id| File::in_memory(format!("data/{id}/{id}.json"), r#"{"song": {"bpm": 100, "notes": []}}"#);
        let mut library = Library::default();
        library.mount(Mod::new("lower", ["opener", "secret-song"].map(chart)));
        library.mount(Mod::new("upper", ["secret-song"].map(chart)));
        let from = library.find("opener").unwrap();
        let owner = |name| next_song(&library, from, name).unwrap().package.id().to_owned();
        assert_eq!(["secret-song", "Secret Song", "first-light"].map(owner), ["lower", "lower", "funkin"]);
    }
}
