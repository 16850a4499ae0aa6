//! What else Freeplay can do, in place of the chosen song's card.

use funkin_core::geometry::Rect;

use crate::host::Host;
use crate::storage::settings::{SongFilter, SongOrder};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, cycled};

const PLACE: Rect = area(770.0, 124.0, 454.0, 524.0);
const ORDERS: [(SongOrder, &str); 3] =
    [(SongOrder::Week, "Mod and week"), (SongOrder::Name, "Name"), (SongOrder::BestScore, "Best score")];
const FILTERS: [(SongFilter, &str); 4] = [
    (SongFilter::All, "All songs"),
    (SongFilter::Favourites, "Favourites"),
    (SongFilter::NotCleared, "Not cleared"),
    (SongFilter::Cleared, "Cleared"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    Cast,
    Modifiers,
    Sort,
    Filter,
    Favourite,
    Random,
}

const ITEMS: [Item; 6] =
    [Item::Cast, Item::Modifiers, Item::Sort, Item::Filter, Item::Favourite, Item::Random];

fn name_of<T: PartialEq>(value: T, ring: &[(T, &'static str)]) -> &'static str {
    ring.iter().find(|(own, _)| *own == value).map_or("", |(_, name)| name)
}

fn turn<T: PartialEq + Copy>(value: &mut T, ring: &[(T, &str)], step: isize) {
    let place = ring.iter().position(|(own, _)| own == value).unwrap_or(0);
    *value = ring[cycled(place, step, ring.len())].0;
}

pub(super) fn filter_name(filter: SongFilter) -> &'static str {
    name_of(filter, &FILTERS)
}

pub(super) struct Menu(List);

impl Menu {
    pub(super) fn new() -> Self {
        Self(List::new(ITEMS.len(), ITEMS.len()))
    }

    /// Gives the item that was confirmed or changed. It changes the order and the filter itself.
    pub(super) fn event(&mut self, host: &mut Host, event: Event) -> Option<Item> {
        let Event::Action(action @ (Action::Confirm | Action::Left | Action::Right)) = event else {
            self.0.steer(host, event);
            return None;
        };
        let (item, list) = (ITEMS[self.0.index()], &mut host.profile.settings.freeplay);
        match (item, action.sideways()) {
            (Item::Sort, step) => turn(&mut list.sort, &ORDERS, step.unwrap_or(1)),
            (Item::Filter, step) => turn(&mut list.filter, &FILTERS, step.unwrap_or(1)),
            (_, Some(_)) => return None,
            (_, None) => return Some(item),
        }
        host.play_sound(Sound::Scroll);
        Some(item)
    }

    pub(super) fn draw(&mut self, host: &Host, canvas: &mut Canvas, is_favourite: bool) {
        let list = &host.profile.settings.freeplay;
        self.0.draw(canvas, PLACE, |canvas, slot| {
            let label = match ITEMS[slot.index] {
                Item::Sort => return canvas.setting(slot, "Sort by", name_of(list.sort, &ORDERS)),
                Item::Filter => return canvas.setting(slot, "Show", filter_name(list.filter)),
                Item::Cast => "Cast and stage",
                Item::Modifiers => "Modifiers",
                Item::Favourite if is_favourite => "Remove from favourites",
                Item::Favourite => "Add to favourites",
                Item::Random => "Pick a random song",
            };
            canvas.row(slot);
            canvas.text(label, Text::new(24.0).color(slot.ink()), slot.at(22.0));
        });
        canvas.hints(&[
            (Action::Confirm, "Choose"),
            (Action::Left, ""),
            (Action::Right, "Change"),
            (Action::Back, "Back"),
        ]);
    }
}
