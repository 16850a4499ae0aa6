//! Choosing something to edit.

use std::sync::Arc;

use funkin_assets::ListedSong;
use funkin_core::diagnostic::Report;
use funkin_core::dialect::{DIALECTS, Kind};
use funkin_core::time::Millis;
use hashbrown::HashSet;

use crate::editors::{NewModScreen, Subject};
use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, Search, Sound, Text, area, palette};
use crate::{Choices, Library};

const VISIBLE_ROWS: usize = 8;

enum Item {
    New,
    Chart(Box<ListedSong>),
    Dialogue(Box<ListedSong>),
    /// A character, a stage or a level.
    File(Kind),
}

struct Row {
    item: Item,
    id: String,
    /// Its mod's name.
    from: String,
}

pub(super) struct EditorList {
    /// The one that the rows are of.
    library: Arc<Library>,
    rows: Vec<Row>,
    search: Search,
}

impl Item {
    fn word(&self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Chart(_) => "chart",
            Self::Dialogue(_) => "dialogue",
            Self::File(Kind::Stage) => "stage",
            Self::File(Kind::Level) => "week",
            Self::File(_) => "character",
        }
    }
}

impl Row {
    /// All that it can be searched by.
    fn text(&self) -> String {
        [self.item.word(), &self.id, &self.from].join(" ")
    }
}

impl EditorList {
    pub(super) fn new(host: &Host) -> Self {
        let mut rows =
            vec![Row { item: Item::New, id: "A mod, or a song in one".to_owned(), from: String::new() }];
        let (mods, mut seen) = (host.library.mods(), HashSet::new());
        for package in mods.all() {
            let row = |item, id: &str| Row { item, id: id.to_owned(), from: package.name().to_owned() };
            rows.extend(
                mods.songs_of(package)
                    .iter()
                    .map(|song| row(Item::Chart(song.clone().into()), &song.entry.id)),
            );
            let entries = [Kind::Character, Kind::Stage]
                .map(|kind| package.entries(kind).into_iter().map(move |own| (kind, own.id)));
            let levels = DIALECTS.iter().flat_map(|dialect| dialect.levels(&**package, &Report::default()));
            // An id opens the uppermost mod's.
            for (kind, id) in entries.into_iter().flatten().chain(levels.map(|level| (Kind::Level, level.id)))
            {
                if seen.insert((kind as u8, id.to_lowercase())) {
                    rows.push(row(Item::File(kind), &id));
                }
            }
            rows.extend(
                mods.songs_of(package)
                    .iter()
                    .map(|song| row(Item::Dialogue(song.clone().into()), &song.entry.id)),
            );
        }
        let search = Search::new(rows.iter().map(Row::text), VISIBLE_ROWS);
        Self { library: host.library.clone(), rows, search }
    }
}

impl Screen for EditorList {
    fn enter(&mut self, host: &mut Host) {
        host.play_music();
    }

    fn update(&mut self, host: &mut Host) -> Next {
        // The mods are read again after an editor has closed, as it may have added something.
        if !Arc::ptr_eq(&self.library, &host.library) {
            let mut fresh = Self::new(host);
            if fresh.rows.iter().map(Row::text).eq(self.rows.iter().map(Row::text)) {
                std::mem::swap(&mut fresh.search, &mut self.search);
            }
            *self = fresh;
        }
        Next::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn takes_any_key(&self) -> bool {
        self.search.has_query()
    }

    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        match (event, self.search.chosen().map(|place| &self.rows[place])) {
            (Event::Action(Action::Back), _) => {
                host.play_sound(Sound::Cancel);
                return if self.search.clear() { Next::Stay } else { Next::Pop };
            }
            (Event::Action(Action::Confirm), Some(Row { item, id, .. })) => {
                let opened = match item {
                    Item::New => return Next::push(NewModScreen::new(host)),
                    Item::Chart(song) => {
                        Subject::chart(&host.library, song, &Choices::default(), Millis::ZERO)
                    }
                    Item::Dialogue(song) => Subject::dialogue(&host.library, song),
                    Item::File(kind) => Subject::open(&host.library, *kind, id, None),
                };
                match opened {
                    Ok(subject) => return Next::push(subject.into_screen(host)),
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
            let Row { item, id, from } = &self.rows[found[slot.index]];
            let color = match item {
                Item::New | Item::File(Kind::Level) => palette::GOLD,
                Item::Chart(_) => palette::LANES[0],
                Item::Dialogue(_) => palette::LANES[3],
                Item::File(Kind::Stage) => palette::LIME,
                Item::File(_) => palette::SKY,
            };
            canvas.row(slot);
            canvas.chip(item.word(), color, slot.at(20.0));
            canvas.text(id, Text::new(24.0).color(slot.ink()).within(560.0), slot.at(150.0));
            canvas.text(from, Text::new(18.0).color(slot.faint_ink()).right().within(400.0), slot.at(-20.0));
        });
        canvas.hints(&[(Action::Confirm, "Edit"), (Action::Back, "Back")]);
    }
}
