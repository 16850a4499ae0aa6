//! Choosing another cast and another stage.

use std::sync::Arc;

use funkin_assets::Frame;
use funkin_core::color::Color;
use funkin_core::dialect::Kind;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, SCREEN, Vec2, vec2};
use hashbrown::HashMap;

use super::cast::{Candidate, Cast, PARTS};
use super::stage_preview::StagePreview;
use crate::host::Host;
use crate::job::Job;
use crate::request::SongRequest;
use crate::ui::{Action, Canvas, Event, Search, Sound, Text, area, cycled, palette};
use crate::{Choices, Library};

const PANEL: Rect = area(0.0, 0.0, 540.0, SCREEN.y);
const ROWS: Rect = area(44.0, 176.0, 472.0, 476.0);
const ROWS_IN_VIEW: usize = 7;

#[derive(Default)]
struct Candidates {
    characters: Vec<Candidate>,
    stages: Vec<Candidate>,
}

pub(super) struct Picker {
    library: Arc<Library>,
    /// The song's difficulty and variation.
    choices: Choices,
    part: usize,
    reading: Option<Job<Candidates>>,
    candidates: Candidates,
    /// Its first item leaves the part as the song has it, and the candidates follow.
    search: Search,
    /// By the characters' ids.
    icons: HashMap<String, Option<Frame>>,
    preview: StagePreview,
}

impl Picker {
    pub(super) fn new(library: &Arc<Library>, song: SongRequest, part: usize) -> Self {
        let own = library.clone();
        let read = move || Candidates {
            characters: Candidate::all(&own, Kind::Character),
            stages: Candidate::all(&own, Kind::Stage),
        };
        Self {
            library: library.clone(),
            choices: song.choices,
            part,
            reading: Some(Job::start(read)),
            candidates: Candidates::default(),
            search: Search::new(std::iter::empty(), ROWS_IN_VIEW),
            icons: HashMap::new(),
            preview: StagePreview::new(library.clone(), song.listed),
        }
    }

    pub(super) fn close(self, host: &mut Host) {
        self.preview.close(host);
    }

    pub(super) fn has_query(&self) -> bool {
        self.search.has_query()
    }

    fn candidates(&self) -> &[Candidate] {
        if PARTS[self.part].1.is_some() { &self.candidates.characters } else { &self.candidates.stages }
    }

    fn candidate(&self, item: usize) -> Option<&Candidate> {
        self.candidates().get(item.checked_sub(1)?)
    }

    fn turn_to(&mut self, part: usize, cast: &Cast) {
        self.part = part;
        let candidates = self.candidates();
        let texts = candidates.iter().map(|own| [&own.name, &own.id, own.package.name()].join(" "));
        let mut search = Search::new([String::new()].into_iter().chain(texts), ROWS_IN_VIEW);
        let chosen =
            cast.0[part].as_ref().and_then(|chosen| candidates.iter().position(|own| own.id == chosen.id));
        search.list.reset(candidates.len() + 1, chosen.map_or(0, |place| place + 1));
        self.search = search;
    }

    /// Tells whether it stays open.
    pub(super) fn event(&mut self, host: &mut Host, event: Event, cast: &mut Cast) -> bool {
        match event {
            Event::Action(Action::Back | Action::More) => {
                host.play_sound(Sound::Cancel);
                return event == Event::Action(Action::Back) && self.search.clear();
            }
            Event::Action(action @ (Action::Left | Action::Right)) => {
                let other = cycled(self.part, action.sideways().unwrap_or_default(), PARTS.len());
                return self.event(host, Event::Pick(other), cast);
            }
            // A click on the song's card may still arrive, until the picker has been drawn.
            Event::Pick(part) if part < PARTS.len() => {
                self.turn_to(part, cast);
                host.play_sound(Sound::Scroll);
            }
            Event::Action(Action::Confirm) => {
                if let Some(item) = self.search.chosen() {
                    cast.0[self.part] = self.candidate(item).cloned();
                    host.play_sound(Sound::Confirm);
                }
            }
            Event::Action(Action::Clear) => {
                *cast = Cast::default();
                self.turn_to(self.part, cast);
                host.play_sound(Sound::Cancel);
            }
            _ => _ = self.search.take(event) || self.search.list.steer(host, event),
        }
        true
    }

    pub(super) fn update(&mut self, host: &mut Host, cast: &Cast) {
        if let Some(candidates) = self.reading.as_ref().and_then(Job::poll) {
            (self.reading, self.candidates) = (None, candidates);
            self.turn_to(self.part, cast);
        }
        let mut in_view =
            self.search.found[self.search.list.visible()].iter().filter_map(|&item| self.candidate(item));
        if PARTS[self.part].1.is_some()
            && let Some(candidate) = in_view.find(|own| !self.icons.contains_key(&own.id))
        {
            let (id, icon) = (candidate.id.clone(), candidate.icon(&self.library, &host.assets));
            self.icons.insert(id, icon);
        }
        let (mut previewed, mut choices) = (cast.clone(), self.choices.clone());
        if let Some(item) = self.search.chosen() {
            previewed.0[self.part] = self.candidate(item).cloned();
        }
        previewed.apply(&mut choices);
        self.preview.update(host, choices, PARTS[self.part].1);
    }

    fn draw_tabs(&self, canvas: &mut Canvas, cast: &Cast) {
        for (part, (name, _)) in PARTS.into_iter().enumerate() {
            let tab = area(24.0 + 126.0 * part as f32, 28.0, 114.0, 52.0);
            canvas.card(tab, if part == self.part { palette::VIOLET } else { palette::NIGHT });
            let color = if cast.0[part].is_some() { palette::GOLD } else { Color::WHITE };
            canvas.text(name, Text::new(21.0).color(color).centered(), tab.center());
            canvas.on_click(tab, Event::Pick(part));
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, cast: &Cast) {
        if self.preview.is_shown() {
            self.preview.draw(&mut canvas.scene);
        } else {
            canvas.backdrop();
        }
        canvas.fill(PANEL, palette::veil(0.92));
        self.draw_tabs(canvas, cast);
        self.search.draw_box(canvas, area(24.0, 104.0, 492.0, 48.0));
        let (mut list, chosen) = (self.search.list, cast.0[self.part].as_ref().map(|own| &own.id));
        let inset = if PARTS[self.part].1.is_some() { 78.0 } else { 22.0 };
        list.draw(canvas, ROWS, |canvas, slot| {
            let candidate = self.candidate(self.search.found[slot.index]);
            let name = Text::new(23.0).color(slot.ink()).within(340.0);
            canvas.row(slot);
            if candidate.map(|own| &own.id) == chosen {
                canvas.heading('★', Text::new(22.0).centered(), slot.at(-30.0));
            }
            let Some(candidate) = candidate else {
                canvas.text("The song's own", name, slot.at(inset));
                return;
            };
            if let (Some(_), Some(Some(icon))) = (PARTS[self.part].1, self.icons.get(&candidate.id)) {
                canvas.picture(
                    icon,
                    Rect::new(slot.at(38.0), Vec2::ZERO).grown(Vec2::splat(32.0)),
                    Paint::default(),
                );
            }
            canvas.text(&candidate.name, name, slot.at(inset) - vec2(0.0, 10.0));
            let from = Text::new(15.0).color(slot.faint_ink()).within(340.0);
            canvas.text(candidate.package.name(), from, slot.at(inset) + vec2(0.0, 16.0));
        });
        self.search.list = list;
        canvas.hints(&[
            (Action::Confirm, "Choose"),
            (Action::Left, ""),
            (Action::Right, "Part"),
            (Action::Clear, "Reset all"),
            (Action::Back, "Done"),
        ]);
    }
}
