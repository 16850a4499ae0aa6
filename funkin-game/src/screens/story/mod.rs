//! Story mode: a level's songs, one after the other.

mod banner;

use std::sync::Arc;

use funkin_assets::Frame;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, SCREEN, Vec2, vec2};
use funkin_core::time::Millis;
use funkin_play::is_called;
use hashbrown::HashMap;

use self::banner::Banner;
use super::options::Options;
use super::weeks::Week;
use crate::host::Host;
use crate::job::Job;
use crate::request::SongRequest;
use crate::screen::{Next, Screen};
use crate::storage::Category;
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, cycled, grouped, palette};
use crate::week_run::WeekRun;
use crate::{Choices, Library};

/// The figures cheer for this long before the first song loads.
const CHEER: Millis = Millis(700.0);
const MOST_TRACKS_SHOWN: usize = 5;

pub(super) struct Story {
    /// The one that the weeks are of.
    library: Arc<Library>,
    reading: Option<Job<Vec<Week>>>,
    weeks: Vec<Week>,
    /// The places of those that are shown.
    shown: Vec<usize>,
    titles: HashMap<usize, Option<Frame>>,
    list: List,
    difficulty: String,
    banner: Option<Banner>,
    /// What is left of the cheer.
    starting: Option<Millis>,
}

impl Story {
    pub(super) fn new(host: &Host) -> Self {
        let library = host.library.clone();
        Self {
            library: library.clone(),
            reading: Some(Job::start(move || Week::all(&library))),
            weeks: Vec::new(),
            shown: Vec::new(),
            titles: HashMap::new(),
            list: List::new(0, 3),
            difficulty: "normal".to_owned(),
            banner: None,
            starting: None,
        }
    }

    fn chosen(&self) -> Option<&Week> {
        self.shown.get(self.list.index()).map(|&place| &self.weeks[place])
    }

    /// The difficulty `step` further than the one asked for, or than the first if the level lacks that.
    fn difficulty<'a>(&self, week: &'a Week, step: isize) -> &'a str {
        let place = week.difficulties.iter().position(|own| *own == self.difficulty).unwrap_or(0);
        &week.difficulties[cycled(place, step, week.difficulties.len())]
    }

    fn show_unlocked(&mut self, host: &mut Host) {
        self.shown = (0..self.weeks.len())
            .filter(|&place| self.weeks[place].is_shown_in_story(host.profile.scores()))
            .collect();
        self.list.reset(self.shown.len(), self.list.index());
        self.load_art(host);
    }

    fn load_art(&mut self, host: &mut Host) {
        let assets = |week: &Week| host.assets.seeing(week.view.clone());
        self.banner = self.chosen().map(|week| Banner::new(week, &self.library, &assets(week)));
        for &place in &self.shown[self.list.visible()] {
            let week = &self.weeks[place];
            self.titles
                .entry(place)
                .or_insert_with(|| banner::picture(week.level.title.as_ref(), &assets(week)));
        }
        if let Some(banner) = &self.banner {
            banner.preload(host);
        }
    }

    fn request(&self, host: &Host) -> Option<SongRequest> {
        let week = self.chosen()?;
        let songs: Vec<_> = week.songs.iter().map(|&place| self.library.songs()[place].clone()).collect();
        let choices = Choices { difficulty: Some(self.difficulty(week, 0).to_owned()), ..Choices::default() };
        let mut request = SongRequest::from_menu(songs.first()?.clone(), choices, &host.profile.settings);
        request.conditions.story = true;
        request.week = Some(WeekRun {
            package: week.package.id().to_owned(),
            level: week.level.id.clone(),
            name: week.level.name.clone(),
            songs,
            played: Vec::new(),
        });
        request.difficulties.clone_from(&week.difficulties);
        Some(request)
    }

    fn draw_details(&self, host: &Host, canvas: &mut Canvas, week: &Week) {
        let Week { level, package, .. } = week;
        let songs = week.songs.iter().map(|&place| &self.library.songs()[place]);
        let songs = songs.filter(|song| !level.hidden_songs.iter().any(|name| is_called(song, name)));
        let caption = level.caption.as_ref().unwrap_or(&level.name);
        canvas.text(caption, Text::new(26.0).right().within(900.0), vec2(1224.0, 28.0));
        canvas.heading("Tracks", Text::new(22.0).color(palette::CORAL).centered(), vec2(200.0, 478.0));
        for (song, row) in songs.clone().take(MOST_TRACKS_SHOWN).zip(0_u8..) {
            let (text, at) =
                (Text::new(22.0).centered().within(330.0), vec2(200.0, 520.0 + 30.0 * f32::from(row)));
            match songs.clone().count() - usize::from(row) {
                left @ 2.. if usize::from(row) + 1 == MOST_TRACKS_SHOWN => {
                    canvas.text(format_args!("and {left} more"), text, at)
                }
                _ => canvas.text(&song.entry.name, text, at),
            };
        }

        let (middle, small) =
            (vec2(1070.0, 500.0), Text::new(20.0).color(palette::HAZE).centered().within(330.0));
        if let Some(key) = week.lock(host.profile.scores()) {
            canvas.heading("Locked", Text::new(32.0).color(palette::HAZE).centered(), middle);
            canvas.text(format_args!("Clear {key} first"), small.lines(3), middle + Vec2::Y * 60.0);
            return;
        }
        let difficulty = self.difficulty(week, 0);
        canvas.heading(
            difficulty,
            Text::new(32.0).color(palette::of_difficulty(difficulty)).centered().within(230.0),
            middle,
        );
        canvas.arrows(middle, 148.0, week.difficulties.len() > 1);
        let scoring = host.profile.settings.gameplay.scoring.as_deref();
        let category = Category {
            is_level: true,
            package: package.id(),
            id: &level.id,
            difficulty,
            variation: None,
            scoring,
            modifiers: host.profile.settings.modifiers,
        };
        if let Some(best) = host.profile.scores().best(category) {
            canvas.text("Best", small, middle + Vec2::Y * 66.0);
            canvas.heading(grouped(best.score), Text::new(28.0).centered(), middle + Vec2::Y * 104.0);
        }
    }
}

impl Screen for Story {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
        self.show_unlocked(host);
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match (event, self.chosen()) {
            _ if self.starting.is_some() => {}
            (Event::Action(Action::Back), _) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            (Event::Action(Action::Confirm), Some(week)) if week.lock(host.profile.scores()).is_some() => {
                host.play_sound(Sound::Cancel);
            }
            (Event::Action(Action::More), _) => return Next::push(Options::modifiers()),
            (Event::Action(Action::Confirm), Some(_)) => {
                host.play_sound(Sound::Confirm);
                if let Some(banner) = &mut self.banner {
                    banner.cheer();
                }
                self.starting = Some(CHEER);
            }
            (Event::Action(action @ (Action::Left | Action::Right)), Some(week)) => {
                self.difficulty = self.difficulty(week, action.sideways().unwrap_or_default()).to_owned();
                host.play_sound(Sound::Scroll);
            }
            _ => {
                if self.list.steer(host, event) {
                    self.load_art(host);
                }
            }
        }
        Next::Stay
    }

    fn update(&mut self, host: &mut Host) -> Next {
        if !Arc::ptr_eq(&self.library, &host.library) && self.starting.is_none() {
            *self = Self { difficulty: std::mem::take(&mut self.difficulty), ..Self::new(host) };
        }
        if let Some(weeks) = self.reading.as_ref().and_then(Job::poll) {
            (self.reading, self.weeks) = (None, weeks);
            self.show_unlocked(host);
        }
        self.starting = self.starting.map(|left| left - host.elapsed);
        let request = self.starting.take_if(|left| *left <= Millis::ZERO).and_then(|_| self.request(host));
        request.map_or(Next::Stay, Next::play)
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        if let Some(banner) = &mut self.banner {
            banner.draw(canvas);
        }
        canvas.fill(area(0.0, 0.0, SCREEN.x, banner::PLACE.min.y), palette::INK);
        canvas.fill(Rect { min: vec2(0.0, banner::PLACE.max.y), max: SCREEN }, palette::NIGHT);
        canvas.heading("Story", Text::new(26.0).color(palette::GOLD), vec2(56.0, 28.0));
        self.list.draw(canvas, area(430.0, 458.0, 420.0, 200.0), |canvas, slot| {
            let place = self.shown[slot.index];
            let week = &self.weeks[place];
            let is_locked = week.lock(host.profile.scores()).is_some();
            canvas.card(slot.rect, palette::DUSK.lerp(palette::VIOLET, slot.focus));
            match self.titles.get(&place).and_then(Option::as_ref) {
                Some(title) => {
                    let paint = Paint::default().faded(if is_locked { 0.3 } else { 0.6 + 0.4 * slot.focus });
                    canvas.picture(title, slot.rect.grown(vec2(-46.0, -3.0)), paint);
                }
                None => canvas.label(slot, &week.level.name),
            }
            if is_locked {
                canvas.heading('🔒', Text::new(26.0).centered(), slot.at(-28.0));
            }
        });
        canvas.hints(&[
            (Action::Confirm, "Play"),
            (Action::Left, ""),
            (Action::Right, "Difficulty"),
            (Action::More, "Modifiers"),
            (Action::Back, "Back"),
        ]);
        if let Some(week) = self.chosen() {
            self.draw_details(host, canvas, week);
            canvas.footnote(week.package.name());
            let settings = &host.profile.settings;
            if settings.has_modifiers() {
                canvas.chip_within(1100.0, settings.modifier_names(), palette::SKY, vec2(16.0, 80.0));
            }
        }
    }
}
