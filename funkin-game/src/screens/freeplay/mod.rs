//! Freeplay: the songs of every mod.

mod card;
mod cast;
mod catalog;
mod details;
mod menu;
mod picker;
mod preview;
mod song_list;
mod stage_preview;

use std::sync::Arc;
use std::time::SystemTime;

use funkin_core::Random;
use funkin_core::geometry::vec2;

use self::cast::Cast;
use self::catalog::{Catalog, Entry};
use self::details::DetailsCache;
use self::menu::{Item, Menu};
use self::picker::Picker;
use self::preview::Preview;
use self::song_list::SongList;
use super::options::Options;
use crate::Choices;
use crate::host::Host;
use crate::job::Job;
use crate::request::SongRequest;
use crate::screen::{Next, Screen};
use crate::storage::settings::SongFilter;
use crate::ui::{Action, Canvas, Event, Search, Sound, Text, area, counted, palette};

pub(super) struct Freeplay {
    catalog: Catalog,
    reading: Option<Job<Catalog>>,
    search: Search,
    songs: SongList,
    /// How many entries wait for a week to be cleared.
    locked: usize,
    details: DetailsCache,
    preview: Preview,
    /// The difficulty and the variation that were last chosen.
    choices: Choices,
    cast: Cast,
    random: Random,
    menu: Option<Menu>,
    picker: Option<Picker>,
}

impl Freeplay {
    pub(super) fn new(host: &Host) -> Self {
        let library = host.library.clone();
        Self {
            catalog: Catalog::empty(library.clone()),
            reading: Some(Job::start(move || Catalog::read(library))),
            search: Search::new(std::iter::empty(), 1),
            songs: SongList::new(),
            locked: 0,
            details: DetailsCache::default(),
            preview: Preview::default(),
            choices: Choices::default(),
            cast: Cast::default(),
            random: Random::new(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos().into()),
            menu: None,
            picker: None,
        }
    }

    fn chosen(&self) -> Option<&Entry> {
        Some(&self.catalog.entries[self.songs.chosen()?])
    }

    /// Lists the songs anew, and keeps to the entry `kept` if it is still there.
    fn relist(&mut self, host: &Host, kept: Option<usize>) {
        self.songs.set_lines(self.catalog.lines(&self.search.found, &self.choices, &host.profile), kept);
        self.locked =
            self.catalog.entries.iter().filter(|entry| self.catalog.is_locked(entry, &host.profile)).count();
    }

    fn request(&self, host: &Host) -> Option<SongRequest> {
        let entry = self.chosen()?;
        let (chart, mut choices) = (entry.chart(&self.choices, 0), Choices::default());
        chart.choose(&mut choices);
        self.cast.apply(&mut choices);
        let mut request =
            SongRequest::from_menu(self.catalog.song(entry).clone(), choices, &host.profile.settings);
        let charts = entry.charts.iter().filter(|other| other.place == chart.place);
        request.difficulties = charts.map(|chart| chart.difficulty.clone()).collect();
        Some(request)
    }

    fn choose(&mut self, host: &mut Host, item: Item) -> Next {
        match item {
            Item::Sort | Item::Filter => {}
            Item::Cast => return self.event(host, Event::Pick(0)),
            Item::Modifiers => {
                self.preview.stop(host);
                return Next::push(Options::modifiers());
            }
            Item::Favourite => {
                let Some(key) = self.chosen().map(|entry| self.catalog.favourite_key(entry)) else {
                    return Next::Stay;
                };
                let favourites = &mut host.profile.settings.freeplay.favourites;
                let is_added = !favourites.remove(&key) && favourites.insert(key);
                host.play_sound(if is_added { Sound::Confirm } else { Sound::Cancel });
            }
            Item::Random => {
                self.songs.choose_at_random(&mut self.random);
                self.menu = None;
                host.play_sound(Sound::Scroll);
            }
        }
        self.relist(host, self.songs.chosen());
        Next::Stay
    }

    fn list_event(&mut self, host: &mut Host, event: Event) -> Next {
        match event {
            Event::Action(Action::Back) => {
                host.play_sound(Sound::Cancel);
                if !self.search.clear() {
                    return Next::Pop;
                }
                self.relist(host, self.songs.chosen());
            }
            Event::Action(Action::Confirm) => {
                let Some(request) = self.request(host) else { return Next::Stay };
                self.preview.stop(host);
                host.play_sound(Sound::Confirm);
                return Next::play(request);
            }
            Event::Action(action @ (Action::Left | Action::Right)) => {
                let step = action.sideways().unwrap_or_default();
                if let Some(chart) = self.chosen().map(|entry| entry.chart(&self.choices, step).clone()) {
                    chart.choose(&mut self.choices);
                    self.relist(host, self.songs.chosen());
                    host.play_sound(Sound::Scroll);
                }
            }
            Event::Action(Action::More) => {
                self.menu = Some(Menu::new());
                host.play_sound(Sound::Scroll);
            }
            _ if self.search.take(event) => self.relist(host, None),
            _ if self.songs.steer(event) => host.play_sound(Sound::Scroll),
            _ => {}
        }
        Next::Stay
    }

    fn draw_list(&mut self, host: &Host, canvas: &mut Canvas) {
        let filter = host.profile.settings.freeplay.filter;
        self.search.draw_box_with_count(canvas, area(770.0, 36.0, 454.0, 50.0), self.songs.song_count());
        let mut at = vec2(390.0, 62.0);
        if filter != SongFilter::All {
            at.x = canvas.chip(menu::filter_name(filter), palette::LIME, at).max.x + 12.0;
        }
        if self.locked > 0 {
            canvas.chip(
                format_args!("{} to unlock in Story", counted(self.locked, "song")),
                palette::HAZE,
                at,
            );
        }
        self.songs.draw(canvas, &self.catalog, &self.details, &self.choices, &host.profile);
        if self.songs.chosen().is_none() && self.reading.is_none() {
            let words = if self.search.found.is_empty() {
                "No song has those words."
            } else {
                "No song is left to show."
            };
            canvas.text(words, Text::new(26.0).color(palette::HAZE).centered(), vec2(405.0, 360.0));
        }
    }
}

impl Screen for Freeplay {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
        self.relist(host, self.songs.chosen());
    }

    fn leave(&mut self, host: &mut Host) {
        self.preview.stop(host);
        if let Some(picker) = self.picker.take() {
            picker.close(host);
        }
    }

    fn takes_text(&self) -> bool {
        self.menu.is_none()
    }

    fn takes_any_key(&self) -> bool {
        self.takes_text() && self.picker.as_ref().map_or(self.search.has_query(), Picker::has_query)
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        if let Some(picker) = &mut self.picker {
            if !picker.event(host, event, &mut self.cast)
                && let Some(picker) = self.picker.take()
            {
                picker.close(host);
            }
            return Next::Stay;
        }
        match (event, &mut self.menu) {
            (Event::Action(Action::Favourite), _) => return self.choose(host, Item::Favourite),
            (Event::Action(Action::Random), _) => return self.choose(host, Item::Random),
            (Event::Pick(card::MODIFIERS_ROW), _) => return self.choose(host, Item::Modifiers),
            (Event::Pick(part), _) => {
                self.menu = None;
                self.picker =
                    self.request(host).map(|request| Picker::new(&self.catalog.library, request, part));
                host.play_sound(Sound::Scroll);
            }
            (Event::Action(Action::Back | Action::More), Some(_)) => {
                self.menu = None;
                host.play_sound(Sound::Cancel);
            }
            (_, Some(menu)) => {
                return menu.event(host, event).map_or(Next::Stay, |item| self.choose(host, item));
            }
            (_, None) => return self.list_event(host, event),
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if !Arc::ptr_eq(&self.catalog.library, &host.library) {
            self.leave(host);
            let (choices, cast) = (std::mem::take(&mut self.choices), std::mem::take(&mut self.cast));
            *self = Self { choices, cast, ..Self::new(host) };
        }
        if let Some(catalog) = self.reading.as_ref().and_then(Job::poll) {
            self.search.set_texts(catalog.entries.iter().map(|entry| catalog.text(entry)));
            (self.reading, self.catalog) = (None, catalog);
            self.relist(host, None);
        }
        let chosen = self.chosen().map(|entry| (entry.song, entry.chart(&self.choices, 0).place));
        let in_view = self.songs.in_view().map(|entry| (self.catalog.entries[entry].song, 0));
        self.details.load_next(host, &self.catalog.library, chosen.into_iter().chain(in_view));
        self.preview.follow(host, chosen, &self.details);
        if let Some(picker) = &mut self.picker {
            picker.update(host, &self.cast);
        }
        Next::Stay
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        if let Some(picker) = &mut self.picker {
            return picker.draw(canvas, &self.cast);
        }
        canvas.page("Freeplay");
        self.draw_list(host, canvas);
        let is_favourite = self.chosen().is_some_and(|entry| self.catalog.is_favourite(entry, &host.profile));
        if let Some(menu) = &mut self.menu {
            canvas.forget_hotspots();
            return menu.draw(host, canvas, is_favourite);
        }
        if let Some(entry) = self.chosen() {
            let chart = entry.chart(&self.choices, 0);
            card::draw_song(
                canvas,
                &self.catalog.song(entry).entry.name,
                self.details.get((entry.song, chart.place)),
            );
            card::draw_chart(
                canvas,
                chart,
                entry.charts.len() > 1,
                self.catalog.best(entry, chart, &host.profile),
            );
            card::draw_choices(canvas, &self.cast, &host.profile.settings);
        }
        canvas.hints(&[
            (Action::Confirm, "Play"),
            (Action::Left, ""),
            (Action::Right, "Difficulty"),
            (Action::Favourite, "Favourite"),
            (Action::Random, "Random"),
            (Action::More, "Cast, modifiers, sorting"),
            (Action::Back, "Back"),
        ]);
    }
}
