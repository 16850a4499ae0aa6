//! How a song went, or a week and each of its songs.

mod cards;
mod plot;
mod reaction;
mod summary;

use std::time::Instant;

use funkin_core::geometry::{Rect, vec2};
use funkin_core::time::Millis;
use funkin_stage::Scene;

use self::cards::RatingPictures;
use self::reaction::Reaction;
use self::summary::Summary;
use crate::button::Input;
use crate::host::Host;
use crate::performance::Performance;
use crate::request::{LoadedSong, SongRequest};
use crate::screen::{Next, Screen};
use crate::storage::settings::{OFFSETS, within};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, cycled, palette};
use crate::week_run::WeekRun;

const BUTTONS: Rect = area(1010.0, 150.0, 214.0, 264.0);
/// The numbers count up for this long.
const TALLY: Millis = Millis(700.0);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Continue,
    Retry,
    Watch,
}

enum Source {
    Song(Box<LoadedSong>),
    /// The request that starts the week over.
    Week(Option<Box<SongRequest>>),
}

pub(super) struct Results {
    source: Source,
    songs: Vec<Performance>,
    /// Each with the song that it is of. A week's own comes first.
    pages: Vec<(Summary, Option<usize>)>,
    page: usize,
    ratings: RatingPictures,
    reaction: Reaction,
    /// The input offset that would have centred the hits, until it is taken.
    suggestion: Option<i32>,
    list: List,
    time: Millis,
}

impl Results {
    pub(super) fn of_song(host: &mut Host, loaded: LoadedSong, scene: &Scene, song: Performance) -> Self {
        Self::new(host, Source::Song(loaded.into()), scene, vec![song], None)
    }

    /// `last` and `scene` are those of the week's last song.
    pub(super) fn of_week(
        host: &mut Host,
        last: &SongRequest,
        scene: &Scene,
        week: WeekRun,
        is_best: bool,
    ) -> Self {
        let summary = Summary::of_songs(&week.name, &week.played, is_best);
        let mut again = last.continuing(WeekRun { played: Vec::new(), ..week.clone() }, &last.conditions);
        if let Some(SongRequest { conditions, .. }) = &mut again {
            let settings = &host.profile.settings;
            (conditions.botplay, conditions.no_fail, conditions.speed) =
                (settings.botplay, settings.no_fail, None);
        }
        Self::new(host, Source::Week(again.map(Box::new)), scene, week.played, Some(summary))
    }

    fn new(
        host: &mut Host,
        source: Source,
        scene: &Scene,
        songs: Vec<Performance>,
        week: Option<Summary>,
    ) -> Self {
        let of_songs = songs.iter().enumerate().map(|(place, song)| (Summary::of_song(song), Some(place)));
        let mut results = Self {
            pages: week.map(|week| (week, None)).into_iter().chain(of_songs).collect(),
            page: 0,
            ratings: RatingPictures::of(scene, host),
            reaction: Reaction::new(host),
            suggestion: None,
            list: List::new(0, 3),
            time: Millis::ZERO,
            source,
            songs,
        };
        let is_own_speed = results.songs.iter().all(|song| song.replay.conditions.playback_speed() == 1.0);
        if is_own_speed
            && !results.is_watched()
            && let Some(bias) = results.pages[0].0.plot.bias()
        {
            results.suggestion = Some(within(host.profile.settings.offsets.input + bias, &OFFSETS));
        }
        results.turn_to(0);
        results
    }

    fn is_watched(&self) -> bool {
        matches!(&self.source, Source::Song(loaded) if loaded.request.replay.is_some())
    }

    /// The song whose page is shown.
    fn song(&self) -> Option<&Performance> {
        self.songs.get(self.pages[self.page].1?)
    }

    fn rows(&self) -> &'static [Row] {
        if self.is_watched() || self.song().is_none() {
            &[Row::Continue, Row::Retry]
        } else {
            &[Row::Continue, Row::Retry, Row::Watch]
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.list.reset(self.rows().len(), self.list.index());
    }

    fn choose(&self, row: Row) -> Next {
        let watching =
            || self.song().map(|song| SongRequest::to_watch(song.listed.clone(), song.replay.clone()));
        match (row, &self.source) {
            (Row::Continue, _) => Next::Pop,
            (Row::Retry, Source::Song(loaded)) => Next::play_instead(LoadedSong::clone(loaded)),
            (Row::Retry, Source::Week(again)) => {
                again.clone().map_or(Next::Pop, |again| Next::play_instead(*again))
            }
            (Row::Watch, Source::Song(loaded)) => watching().map_or(Next::Stay, |request| {
                Next::play(LoadedSong { request, ..LoadedSong::clone(loaded) })
            }),
            (Row::Watch, Source::Week(_)) => watching().map_or(Next::Stay, Next::play),
        }
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        canvas.page(&self.pages[self.page].0.name);
        let shown = self.song().map_or(&self.songs[..], std::slice::from_ref);
        let Some(last) = shown.last() else { return };
        let (song, conditions) = (&last.replay.song, &last.replay.conditions);
        let is_mixed = shown.iter().any(|other| other.replay.song.difficulty != song.difficulty);
        let difficulty = if is_mixed { "mixed difficulties" } else { &song.difficulty };
        let help =
            shown.iter().map(|song| &song.replay.conditions).find(|conditions| conditions.is_assisted());
        let chips = [
            Some((difficulty, palette::of_difficulty(difficulty))),
            song.variation.as_deref().map(|variation| (variation, palette::CREAM)),
            self.is_watched().then_some(("replay", palette::SKY)),
            help.map(|help| (if help.botplay { "botplay" } else { "practice" }, palette::HAZE)),
        ];
        let mut at = vec2(58.0, 117.0);
        for (words, color) in chips.into_iter().flatten() {
            at.x = canvas.chip(words, color, at).max.x + 12.0;
        }
        if !conditions.modifiers.are_default() {
            canvas.chip_within(1200.0 - at.x, conditions.modifiers, palette::SKY, at);
        }
        if self.pages.len() > 1 {
            let (at, text) = (vec2(1090.0, 60.0), Text::new(22.0).centered());
            match self.page {
                0 => canvas.text("The whole week", text, at),
                page => canvas.text(format_args!("Song {page} of {}", self.songs.len()), text, at),
            };
            canvas.arrows(at, 116.0, true);
        }
    }
}

impl Screen for Results {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    /// The buttons of the song's last notes also steer and answer, so they wait for the tally.
    fn button(&mut self, host: &mut Host, input: Input, _: Instant) -> bool {
        self.time < TALLY && host.profile.settings.plays_a_lane(input.button)
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match event {
            Event::Action(Action::Confirm) => {
                host.play_sound(Sound::Confirm);
                return self.choose(self.rows()[self.list.index()]);
            }
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            Event::Action(Action::More) => {
                if let Some(offset) = self.suggestion.take() {
                    host.profile.settings.offsets.input = offset;
                    host.play_sound(Sound::Confirm);
                    host.tell(format_args!("The input offset is now {offset:+} ms"));
                }
            }
            Event::Action(action @ (Action::Left | Action::Right)) if self.pages.len() > 1 => {
                self.turn_to(cycled(self.page, action.sideways().unwrap_or_default(), self.pages.len()));
                host.play_sound(Sound::Scroll);
            }
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        self.time += canvas.elapsed;
        let tally = 1.0 - (1.0 - (self.time / TALLY).min(1.0)).powi(2);
        self.draw_header(canvas);
        let (rows, retry) = (self.rows(), if self.is_watched() { "Again" } else { "Retry" });
        let summary = &self.pages[self.page].0;
        self.reaction.draw(canvas, summary.accuracy.filter(|_| tally >= 1.0));
        cards::draw_ratings(canvas, summary, &self.ratings, tally);
        cards::draw_score(canvas, summary, tally);
        summary.plot.draw(canvas, tally, self.suggestion.filter(|_| self.page == 0));
        self.list.draw(canvas, BUTTONS, |canvas, slot| {
            let label = match rows[slot.index] {
                Row::Continue => "Done",
                Row::Retry => retry,
                Row::Watch => "Replay",
            };
            canvas.button(slot, label);
        });
        let hints = [
            (Action::Confirm, "Choose"),
            (Action::Back, "Leave"),
            (Action::More, "Use the suggested offset"),
        ];
        canvas.hints(&hints[..hints.len() - usize::from(self.suggestion.is_none())]);
    }
}
