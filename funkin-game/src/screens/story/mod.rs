//! Story mode: a level's songs, one after the other.

mod banner;
mod levels;

use funkin_assets::Frame;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, SCREEN, Vec2, vec2};
use funkin_core::time::Millis;
use hashbrown::HashMap;

use self::banner::Banner;
use self::levels::Chapter;
use super::job::Job;
use super::jukebox::Sound;
use super::play::Campaign;
use super::ui::{List, Text, area, cycled, grouped, palette};
use super::{Action, Canvas, Event, Host, Loading, Next, Screen, Ticket};
use crate::Choices;
use crate::storage::Contest;

/// The figures cheer for this long before the first song loads.
const CHEER: Millis = Millis(700.0);
const MOST_TRACKS_SHOWN: usize = 5;

pub(super) struct Story {
    reading: Option<Job<Vec<Chapter>>>,
    chapters: Vec<Chapter>,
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
            reading: Some(Job::start(move || Chapter::all(&library))),
            chapters: Vec::new(),
            shown: Vec::new(),
            titles: HashMap::new(),
            list: List::new(0, 3),
            difficulty: "normal".to_owned(),
            banner: None,
            starting: None,
        }
    }

    fn chosen(&self) -> Option<&Chapter> {
        self.shown.get(self.list.index()).map(|&place| &self.chapters[place])
    }

    /// The difficulty `step` further than the one asked for, or than the first if the level lacks that.
    fn difficulty<'a>(&self, chapter: &'a Chapter, step: isize) -> &'a str {
        let place = chapter.difficulties.iter().position(|own| *own == self.difficulty).unwrap_or(0);
        &chapter.difficulties[cycled(place, step, chapter.difficulties.len())]
    }

    fn show_unlocked(&mut self, host: &Host) {
        self.shown = (0..self.chapters.len())
            .filter(|&place| self.chapters[place].is_shown(host.profile.scores()))
            .collect();
        self.list.reset(self.shown.len(), self.list.index());
        self.load_art(host);
    }

    fn load_art(&mut self, host: &Host) {
        let assets = |chapter: &Chapter| host.assets.seeing(chapter.view.clone());
        self.banner = self.chosen().map(|chapter| Banner::new(&chapter.level, &assets(chapter)));
        for &place in &self.shown[self.list.visible()] {
            let chapter = &self.chapters[place];
            self.titles
                .entry(place)
                .or_insert_with(|| banner::picture(chapter.level.title.as_ref(), &assets(chapter)));
        }
    }

    fn ticket(&self) -> Option<Ticket> {
        let chapter = self.chosen()?;
        let (first, rest) = chapter.songs.split_first()?;
        let choices =
            Choices { difficulty: Some(self.difficulty(chapter, 0).to_owned()), ..Choices::default() };
        let mut ticket = Ticket::new(first.clone(), choices);
        ticket.terms.story = true;
        ticket.campaign = Some(Campaign {
            package: chapter.package.id().to_owned(),
            level: chapter.level.id.clone(),
            songs_to_come: rest.iter().cloned().collect(),
            score: 0,
            was_assisted: false,
        });
        Some(ticket)
    }

    fn draw_details(&self, host: &Host, canvas: &mut Canvas, chapter: &Chapter) {
        let Chapter { level, package, songs, .. } = chapter;
        let caption = level.caption.as_ref().unwrap_or(&level.name);
        canvas.text(caption, Text::new(26.0).right().within(900.0), vec2(1224.0, 28.0));
        canvas.heading("Tracks", Text::new(22.0).color(palette::CORAL).centered(), vec2(200.0, 478.0));
        for (song, row) in songs.iter().take(MOST_TRACKS_SHOWN).zip(0_u8..) {
            let (text, at) =
                (Text::new(22.0).centered().within(330.0), vec2(200.0, 520.0 + 30.0 * f32::from(row)));
            match songs.len() - usize::from(row) {
                left @ 2.. if usize::from(row) + 1 == MOST_TRACKS_SHOWN => {
                    canvas.text(format_args!("and {left} more"), text, at)
                }
                _ => canvas.text(&song.entry.name, text, at),
            };
        }

        let (middle, small) =
            (vec2(1070.0, 500.0), Text::new(20.0).color(palette::HAZE).centered().within(330.0));
        if let Some(key) = chapter.lock(host.profile.scores()) {
            canvas.heading("Locked", Text::new(32.0).color(palette::HAZE).centered(), middle);
            canvas.text(format_args!("Clear {key} first"), small.lines(3), middle + Vec2::Y * 60.0);
            return;
        }
        let difficulty = self.difficulty(chapter, 0);
        canvas.heading(
            difficulty,
            Text::new(32.0).color(palette::of_difficulty(difficulty)).centered().within(230.0),
            middle,
        );
        canvas.arrows(middle, 148.0, chapter.difficulties.len() > 1);
        let scoring = host.profile.settings.gameplay.scoring.as_deref();
        let contest = Contest {
            is_level: true,
            package: package.id(),
            id: &level.id,
            difficulty,
            variation: None,
            scoring,
        };
        if let Some(best) = host.profile.scores().best(contest) {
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
            (Event::Action(Action::Confirm), Some(chapter))
                if chapter.lock(host.profile.scores()).is_some() =>
            {
                host.play_sound(Sound::Cancel);
            }
            (Event::Action(Action::Confirm), Some(_)) => {
                host.play_sound(Sound::Confirm);
                self.banner.iter_mut().for_each(Banner::cheer);
                self.starting = Some(CHEER);
            }
            (Event::Action(action @ (Action::Left | Action::Right)), Some(chapter)) => {
                self.difficulty = self.difficulty(chapter, action.sideways().unwrap_or_default()).to_owned();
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
        if let Some(chapters) = self.reading.as_ref().and_then(Job::poll) {
            (self.reading, self.chapters) = (None, chapters);
            self.show_unlocked(host);
        }
        self.starting = self.starting.map(|left| left - host.elapsed);
        let ticket = self.starting.take_if(|left| *left <= Millis::ZERO).and_then(|_| self.ticket());
        ticket.map_or(Next::Stay, |ticket| Next::push(Loading::new(host, ticket)))
    }

    fn draw(&mut self, host: &Host, canvas: &mut Canvas) {
        self.banner.iter_mut().for_each(|banner| banner.draw(canvas));
        canvas.fill(area(0.0, 0.0, SCREEN.x, banner::PLACE.min.y), palette::INK);
        canvas.fill(Rect { min: vec2(0.0, banner::PLACE.max.y), max: SCREEN }, palette::NIGHT);
        canvas.heading("Story", Text::new(26.0).color(palette::GOLD), vec2(56.0, 28.0));
        self.list.draw(canvas, area(430.0, 458.0, 420.0, 200.0), |canvas, slot| {
            let place = self.shown[slot.index];
            let chapter = &self.chapters[place];
            let is_locked = chapter.lock(host.profile.scores()).is_some();
            canvas.card(slot.rect, palette::DUSK.lerp(palette::VIOLET, slot.focus));
            match self.titles.get(&place).and_then(Option::as_ref) {
                Some(title) => {
                    let paint = Paint::default().faded(if is_locked { 0.3 } else { 0.6 + 0.4 * slot.focus });
                    canvas.picture(title, slot.rect.grown(vec2(-46.0, -3.0)), paint);
                }
                None => canvas.label(slot, &chapter.level.name),
            }
            if is_locked {
                canvas.heading('🔒', Text::new(26.0).centered(), slot.at(-28.0));
            }
        });
        canvas.hints(&[
            (Action::Confirm, "Play"),
            (Action::Left, ""),
            (Action::Right, "Difficulty"),
            (Action::Back, "Back"),
        ]);
        if let Some(chapter) = self.chosen() {
            self.draw_details(host, canvas, chapter);
            canvas.footnote(chapter.package.name());
        }
    }
}
