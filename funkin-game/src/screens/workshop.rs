//! Choosing a character or a stage to edit.

use funkin_core::dialect::Kind;
use hashbrown::HashSet;

use super::jukebox::Sound;
use super::ui::{Search, Text, area, palette};
use super::{Action, Canvas, Event, Host, Next, Screen};
use crate::editors::{Editor, Session};

pub(super) struct Workshop {
    /// Each with its id and its mod's name.
    rows: Vec<(Kind, String, String)>,
    search: Search,
}

fn word(kind: Kind) -> &'static str {
    if kind == Kind::Stage { "stage" } else { "character" }
}

impl Workshop {
    pub(super) fn new(host: &Host) -> Self {
        let (mut rows, mut seen) = (Vec::new(), HashSet::new());
        for (package, kind) in
            host.library.mods().all().flat_map(|package| [(package, Kind::Character), (package, Kind::Stage)])
        {
            let fresh = package
                .entries(kind)
                .into_iter()
                .filter(|entry| seen.insert((word(kind), entry.id.to_lowercase())));
            rows.extend(fresh.map(|entry| (kind, entry.id, package.name().to_owned())));
        }
        Self {
            search: Search::new(rows.iter().map(|(kind, id, from)| [word(*kind), id, from].join(" ")), 8),
            rows,
        }
    }
}

impl Screen for Workshop {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match (event, self.search.chosen().map(|place| &self.rows[place])) {
            (Event::Action(Action::Back), _) => {
                host.play_sound(Sound::Cancel);
                return if self.search.clear() { Next::Stay } else { Next::Pop };
            }
            (Event::Action(Action::Confirm), Some((kind, id, _))) => {
                match Session::open(host.library.clone(), *kind, id, None) {
                    Ok(session) => return Next::push(Editor::new(host, session)),
                    Err(fault) => host.warn(fault),
                }
            }
            _ => _ = self.search.take(event) || self.search.list.steer(host, event),
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page("Editors");
        self.search.draw_box(canvas, area(770.0, 36.0, 454.0, 50.0));
        let Search { found, list, .. } = &mut self.search;
        list.draw(canvas, area(70.0, 124.0, 1154.0, 524.0), |canvas, slot| {
            let (kind, id, from) = &self.rows[found[slot.index]];
            canvas.row(slot);
            canvas.chip(
                word(*kind),
                if *kind == Kind::Stage { palette::LIME } else { palette::SKY },
                slot.at(20.0),
            );
            canvas.text(id, Text::new(24.0).color(slot.ink()).within(560.0), slot.at(150.0));
            canvas.text(from, Text::new(18.0).color(slot.faint_ink()).right().within(400.0), slot.at(-20.0));
        });
        canvas.hints(&[(Action::Confirm, "Edit"), (Action::Back, "Back")]);
    }
}
