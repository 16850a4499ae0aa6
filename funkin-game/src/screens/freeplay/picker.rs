//! Choosing another cast and another stage.

use funkin_core::dialect::Kind;
use funkin_core::geometry::vec2;
use funkin_core::model::Role;
use hashbrown::HashSet;

use crate::screens::jukebox::Sound;
use crate::screens::ui::Search;
use crate::screens::ui::{List, Text, area, cycled, palette};
use crate::screens::{Action, Canvas, Event, Host};
use crate::{Choices, Library};

/// The part without a role is the stage.
pub(super) const PARTS: [(&str, Option<Role>); 4] = [
    ("Player", Some(Role::Player)),
    ("Opponent", Some(Role::Opponent)),
    ("Girlfriend", Some(Role::Girlfriend)),
    ("Stage", None),
];
const OWN: &str = "The song's own";

pub(super) fn choice(choices: &Choices, role: Option<Role>) -> Option<&str> {
    role.map_or(&choices.stage, |role| &choices.cast[role]).as_deref()
}

pub(super) struct Picker {
    parts: List,
    /// Each id with its mod's name, after the row that leaves the part as it is.
    candidates: Vec<Option<(String, String)>>,
    search: Search,
}

impl Picker {
    pub(super) fn new(library: &Library, choices: &Choices, part: usize) -> Self {
        let role = PARTS[part].1;
        let (kind, mut seen) = (role.map_or(Kind::Stage, |_| Kind::Character), HashSet::new());
        let mut candidates = vec![None];
        for package in library.mods().all() {
            let fresh =
                package.entries(kind).into_iter().filter(|entry| seen.insert(entry.id.to_lowercase()));
            candidates.extend(fresh.map(|entry| Some((entry.id, package.name().to_owned()))));
        }
        let text = |candidate: &Option<(String, String)>| {
            candidate.as_ref().map(|(id, from)| format!("{id} {from}"))
        };
        let mut search = Search::new(candidates.iter().map(text).map(Option::unwrap_or_default), 8);
        let is_chosen = |candidate: &Option<(String, String)>| {
            candidate.as_ref().map(|own| own.0.as_str()) == choice(choices, role)
        };
        search.list.reset(candidates.len(), candidates.iter().position(is_chosen).unwrap_or(0));
        let mut parts = List::new(PARTS.len(), PARTS.len());
        parts.reset(PARTS.len(), part);
        Self { parts, candidates, search }
    }

    /// Tells whether it stays open.
    pub(super) fn event(&mut self, host: &mut Host, event: Event, choices: &mut Choices) -> bool {
        let part = self.parts.index();
        match event {
            Event::Action(Action::Back | Action::More) => {
                host.play_sound(Sound::Cancel);
                return event == Event::Action(Action::Back) && self.search.clear();
            }
            Event::Action(action @ (Action::Left | Action::Right)) => {
                let other = cycled(part, action.sideways().unwrap_or_default(), PARTS.len());
                return self.event(host, Event::Pick(other), choices);
            }
            Event::Pick(part) => {
                *self = Self::new(&host.library, choices, part);
                host.play_sound(Sound::Scroll);
            }
            Event::Action(Action::Confirm) => {
                if let Some(place) = self.search.chosen() {
                    let id = self.candidates[place].clone().map(|(id, _)| id);
                    *PARTS[part].1.map_or(&mut choices.stage, |role| &mut choices.cast[role]) = id;
                    host.play_sound(Sound::Confirm);
                }
            }
            Event::Action(Action::Clear) => {
                (choices.cast, choices.stage) = Default::default();
                host.play_sound(Sound::Cancel);
            }
            _ => _ = self.search.take(event) || self.search.list.steer(host, event),
        }
        true
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, choices: &Choices) {
        canvas.page("Cast and stage");
        self.search.draw_box(canvas, area(770.0, 36.0, 454.0, 50.0));
        self.parts.draw_as_tabs(canvas, area(60.0, 124.0, 380.0, 420.0), |canvas, slot| {
            let (name, role) = PARTS[slot.index];
            canvas.card(slot.rect, palette::DUSK.lerp(palette::VIOLET, slot.focus));
            canvas.heading(name, Text::new(24.0), slot.at(22.0) - vec2(0.0, 18.0));
            let color = choice(choices, role).map_or(palette::CREAM, |_| palette::GOLD);
            let text = Text::new(22.0).color(color).within(336.0);
            canvas.text(choice(choices, role).unwrap_or(OWN), text, slot.at(22.0) + vec2(0.0, 22.0));
        });
        let chosen = choice(choices, PARTS[self.parts.index()].1);
        let Search { found, list, .. } = &mut self.search;
        list.draw(canvas, area(500.0, 124.0, 724.0, 524.0), |canvas, slot| {
            let candidate = self.candidates[found[slot.index]].as_ref();
            let id = candidate.map(|(id, _)| id.as_str());
            canvas.row(slot);
            if id == chosen {
                canvas.heading('★', Text::new(22.0).centered(), slot.at(30.0));
            }
            canvas.text(id.unwrap_or(OWN), Text::new(24.0).color(slot.ink()).within(380.0), slot.at(58.0));
            let from = Text::new(18.0).color(slot.faint_ink()).right().within(250.0);
            canvas.text(candidate.map_or("", |(_, from)| from), from, slot.at(-20.0));
        });
        let hints = [
            (Action::Confirm, "Choose"),
            (Action::Left, ""),
            (Action::Right, "Part"),
            (Action::Clear, "Reset all"),
            (Action::Back, "Done"),
        ];
        canvas.hints(&hints);
    }
}
