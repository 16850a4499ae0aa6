//! Freeplay: every song of every mod.

mod card;
mod details;
mod picker;
mod preview;

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, Vec2, vec2};

use self::details::Shelf;
use self::picker::Picker;
use self::preview::Preview;
use super::job::Job;
use super::jukebox::Sound;
use super::ui::Search;
use super::ui::{Text, area, cycled, grouped, palette};
use super::{Action, Canvas, Event, Host, Loading, Next, Screen, Ticket};
use crate::storage::{Contest, Mark};
use crate::{Choices, Library};

const ROWS_IN_VIEW: usize = 7;

/// One chart of a song.
#[derive(Clone, Copy)]
struct Version<'a> {
    song: &'a ListedSong,
    /// Its variation's place.
    place: usize,
    variation: Option<&'a str>,
    difficulty: &'a str,
}

impl<'a> Version<'a> {
    fn all(song: &'a ListedSong) -> impl Iterator<Item = Self> + Clone {
        song.entry.variations.iter().enumerate().flat_map(move |(place, own)| {
            own.difficulties.iter().map(move |difficulty| Self {
                song,
                place,
                variation: own.id.as_deref(),
                difficulty,
            })
        })
    }

    /// The one that is most like what the player last chose, and then `step` further.
    fn nearest(song: &'a ListedSong, choices: &Choices, step: isize) -> Option<Self> {
        let unlikeness = |(_, own): &(usize, Self)| {
            let (difficulty, variation) = (choices.difficulty.as_deref(), choices.variation.as_deref());
            (Some(own.difficulty) != difficulty, own.variation != variation, own.difficulty != "normal")
        };
        let (place, _) = Self::all(song).enumerate().min_by_key(unlikeness)?;
        Self::all(song).nth(cycled(place, step, Self::all(song).count()))
    }

    fn best<'h>(&self, host: &'h Host) -> Option<&'h Mark> {
        let Self { song, variation, difficulty, .. } = *self;
        let scoring = host.profile.settings.gameplay.scoring.as_deref();
        let contest = Contest {
            is_level: false,
            package: song.package.id(),
            id: &song.entry.id,
            difficulty,
            variation,
            scoring,
        };
        host.profile.scores().best(contest)
    }

    fn choose(&self, choices: &mut Choices) {
        (choices.difficulty, choices.variation) =
            (Some(self.difficulty.to_owned()), self.variation.map(str::to_owned));
    }
}

pub(super) struct Freeplay {
    /// The one whose songs are shown, or are being listed.
    library: Arc<Library>,
    listing: Option<Job<Search>>,
    search: Search,
    shelf: Shelf,
    preview: Preview,
    choices: Choices,
    picker: Option<Picker>,
}

impl Freeplay {
    pub(super) fn new(host: &Host) -> Self {
        let library = host.library.clone();
        let list = move || {
            let text = |song: &ListedSong| [&song.entry.name, &song.entry.id, song.package.name()].join(" ");
            Search::new(library.songs().iter().map(text), ROWS_IN_VIEW)
        };
        Self {
            library: host.library.clone(),
            listing: Some(Job::start(list)),
            search: Search::new(std::iter::empty(), ROWS_IN_VIEW),
            shelf: Shelf::default(),
            preview: Preview::default(),
            choices: Choices::default(),
            picker: None,
        }
    }

    fn play(&mut self, host: &mut Host, version: Version<'_>) -> Next {
        let mut choices = self.choices.clone();
        version.choose(&mut choices);
        self.preview.stop(host);
        host.play_sound(Sound::Confirm);
        Next::push(Loading::new(host, Ticket::new(version.song.clone(), choices)))
    }

    fn draw_rows(&mut self, host: &Host, canvas: &mut Canvas) {
        let Search { found, list, .. } = &mut self.search;
        list.draw(canvas, area(70.0, 124.0, 670.0, 524.0), |canvas, slot| {
            let place = found[slot.index];
            let song = &self.library.songs()[place];
            canvas.row(slot);
            if let Some(icon) = self.shelf.get((place, 0)).and_then(|details| details.icon.as_ref()) {
                let reach = 36.0 + 8.0 * slot.focus * canvas.pulse();
                canvas.picture(
                    icon,
                    Rect::new(slot.at(44.0), Vec2::ZERO).grown(Vec2::splat(reach)),
                    Paint::default(),
                );
            }
            canvas.text(
                &song.entry.name,
                Text::new(26.0).color(slot.ink()).within(430.0),
                slot.at(92.0) - Vec2::Y * 11.0,
            );
            let from = Text::new(16.0).color(slot.faint_ink()).within(430.0);
            canvas.text(song.package.name(), from, slot.at(92.0) + Vec2::Y * 17.0);
            if let Some(best) =
                Version::nearest(song, &self.choices, 0).and_then(|version| version.best(host))
            {
                canvas.text(grouped(best.score), Text::new(21.0).color(slot.ink()).right(), slot.at(-20.0));
            }
        });
        if found.is_empty() && self.listing.is_none() {
            canvas.text(
                "No song has those words.",
                Text::new(26.0).color(palette::HAZE).centered(),
                vec2(640.0, 360.0),
            );
        }
    }
}

impl Screen for Freeplay {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    fn leave(&mut self, host: &mut Host) {
        self.preview.stop(host);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        if let Some(picker) = &mut self.picker {
            let stays = picker.event(host, event, &mut self.choices);
            self.picker.take_if(|_| !stays);
            return Next::Stay;
        }
        let library = self.library.clone();
        let song = self.search.chosen().map(|place| &library.songs()[place]);
        let version = |step| Version::nearest(song?, &self.choices, step);
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                return if self.search.clear() { Next::Stay } else { Next::Pop };
            }
            Event::Action(Action::Confirm) => {
                return version(0).map_or(Next::Stay, |version| self.play(host, version));
            }
            Event::Action(action @ (Action::Left | Action::Right)) => {
                action
                    .sideways()
                    .and_then(version)
                    .iter()
                    .for_each(|version| version.choose(&mut self.choices));
                host.play_sound(Sound::Scroll);
            }
            Event::Action(Action::More) => return self.event(host, Event::Pick(0)),
            Event::Pick(part) => {
                self.picker = Some(Picker::new(&library, &self.choices, part));
                host.play_sound(Sound::Scroll);
            }
            _ => _ = self.search.take(event) || self.search.list.steer(host, event),
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if !Arc::ptr_eq(&self.library, &host.library) {
            self.preview.stop(host);
            *self = Self { choices: std::mem::take(&mut self.choices), ..Self::new(host) };
        }
        if let Some(search) = self.listing.as_ref().and_then(Job::poll) {
            (self.listing, self.search) = (None, search);
        }
        let key = |place: usize| {
            Some((place, Version::nearest(&self.library.songs()[place], &self.choices, 0)?.place))
        };
        let chosen = self.search.chosen().and_then(key);
        let in_view = self.search.found[self.search.list.visible()].iter().map(|&place| (place, 0));
        self.shelf.tend(host, &self.library, chosen.into_iter().chain(in_view));
        self.preview.follow(host, chosen, &self.shelf);
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        if let Some(picker) = &mut self.picker {
            return picker.draw(canvas, &self.choices);
        }
        canvas.page("Freeplay");
        self.search.draw_box(canvas, area(770.0, 36.0, 454.0, 50.0));
        self.draw_rows(host, canvas);
        if let Some(place) = self.search.chosen()
            && let Some(version) = Version::nearest(&self.library.songs()[place], &self.choices, 0)
        {
            card::draw(canvas, version, self.shelf.get((place, version.place)), version.best(host));
            card::draw_cast(canvas, &self.choices);
        }
        let hints = [
            (Action::Confirm, "Play"),
            (Action::Left, ""),
            (Action::Right, "Difficulty"),
            (Action::More, "Cast and stage"),
            (Action::Back, "Back"),
        ];
        canvas.hints(&hints);
    }
}
