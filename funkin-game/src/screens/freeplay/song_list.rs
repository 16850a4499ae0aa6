//! The list of songs, with headings that cannot be chosen.

use funkin_core::Random;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, Vec2, vec2};

use super::catalog::{Catalog, Entry, Line};
use super::details::DetailsCache;
use crate::Choices;
use crate::storage::Profile;
use crate::storage::settings::SongOrder;
use crate::ui::{Action, Canvas, Event, List, Slot, Text, area, grouped, palette};

const PLACE: Rect = area(70.0, 124.0, 670.0, 524.0);
const LINES_IN_VIEW: usize = 9;

pub(super) struct SongList {
    lines: Vec<Line>,
    list: List,
}

impl SongList {
    pub(super) fn new() -> Self {
        Self { lines: Vec::new(), list: List::new(0, LINES_IN_VIEW) }
    }

    fn song_at(&self, line: usize) -> Option<usize> {
        match self.lines.get(line)? {
            Line::Song(entry) => Some(*entry),
            Line::Heading(_) => None,
        }
    }

    /// The place of the chosen entry.
    pub(super) fn chosen(&self) -> Option<usize> {
        self.song_at(self.list.index())
    }

    pub(super) fn in_view(&self) -> impl Iterator<Item = usize> {
        self.list.visible().filter_map(|line| self.song_at(line))
    }

    pub(super) fn song_count(&self) -> usize {
        self.lines.iter().filter(|line| matches!(line, Line::Song(_))).count()
    }

    /// Takes other lines, and chooses the entry `kept` if it is among them, or else the first.
    pub(super) fn set_lines(&mut self, lines: Vec<Line>, kept: Option<usize>) {
        if lines == self.lines {
            return;
        }
        self.lines = lines;
        let find = |wanted: Option<usize>| {
            (0..self.lines.len())
                .find(|&line| self.song_at(line).is_some_and(|own| wanted.is_none_or(|wanted| wanted == own)))
        };
        let line = find(kept).or_else(|| find(None));
        self.list.reset(self.lines.len(), line.unwrap_or(0));
    }

    /// Moves as an event says, and tells whether another song is chosen.
    pub(super) fn steer(&mut self, event: Event) -> bool {
        let before = self.list.index();
        if self.list.follow(event) && self.chosen().is_none() {
            // A song follows each heading.
            let heading = self.list.index();
            match event {
                Event::Action(Action::Up) => _ = self.list.follow(event),
                Event::Scroll(..0) if heading > 0 => self.list.choose(heading - 1),
                _ => self.list.choose(heading + 1),
            }
        }
        self.list.index() != before
    }

    /// Chooses any other song.
    pub(super) fn choose_at_random(&mut self, random: &mut Random) {
        let is_other = |&line: &usize| line != self.list.index() && self.song_at(line).is_some();
        let others: Vec<_> = (0..self.lines.len()).filter(is_other).collect();
        if let Some(&line) = random.pick(&others) {
            self.list.choose(line);
        }
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        catalog: &Catalog,
        details: &DetailsCache,
        choices: &Choices,
        profile: &Profile,
    ) {
        self.list.lay_out(canvas, PLACE, |canvas, slot| match self.lines[slot.index] {
            Line::Heading(entry) => draw_heading(canvas, slot, catalog.group(&catalog.entries[entry])),
            Line::Song(entry) => {
                let entry = &catalog.entries[entry];
                canvas.make_choosable(slot);
                canvas.row(slot);
                if let Some(icon) = details.get((entry.song, 0)).and_then(|details| details.icon.as_ref()) {
                    let reach = Vec2::splat(29.0 + 7.0 * slot.focus * canvas.pulse());
                    canvas.picture(icon, Rect::new(slot.at(38.0), Vec2::ZERO).grown(reach), Paint::default());
                }
                draw_song(canvas, slot, catalog, entry, choices, profile);
            }
        });
    }
}

fn draw_heading(canvas: &mut Canvas, slot: Slot, (package, week): (&str, Option<&str>)) {
    let at = slot.at(4.0) + Vec2::Y * 6.0;
    let width =
        canvas.heading(week.unwrap_or("Songs"), Text::new(20.0).color(palette::SKY).within(400.0), at);
    canvas.text(
        package,
        Text::new(19.0).outlined().within(slot.rect.size().x - width - 24.0),
        at + Vec2::X * (width + 16.0),
    );
}

fn draw_song(
    canvas: &mut Canvas,
    slot: Slot,
    catalog: &Catalog,
    entry: &Entry,
    choices: &Choices,
    profile: &Profile,
) {
    let mut at = slot.at(78.0);
    if profile.settings.freeplay.sort != SongOrder::Week {
        canvas.text(
            catalog.group(entry).0,
            Text::new(14.0).color(slot.faint_ink()).within(420.0),
            at + Vec2::Y * 14.0,
        );
        at.y -= 8.0;
    }
    let width =
        canvas.text(&catalog.song(entry).entry.name, Text::new(24.0).color(slot.ink()).within(420.0), at).x;
    if catalog.is_favourite(entry, profile) {
        canvas.heading('★', Text::new(20.0).color(palette::CORAL).centered(), at + vec2(width + 22.0, 0.0));
    }
    if let Some(best) = catalog.best(entry, entry.chart(choices, 0), profile) {
        canvas.text(grouped(best.score), Text::new(21.0).color(slot.ink()).right(), slot.at(-20.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_songs_are_ever_chosen() {
        let mut list = SongList::new();
        list.set_lines(
            vec![Line::Heading(0), Line::Song(0), Line::Heading(1), Line::Song(1), Line::Song(2)],
            None,
        );
        let [up, down, first] = [Action::Up, Action::Down, Action::First].map(Event::Action);
        let chosen = [up, down, down, up, Event::Scroll(-1), Event::Scroll(1), Event::Scroll(-1), first].map(
            |event| {
                list.steer(event);
                list.chosen().unwrap()
            },
        );
        assert_eq!(chosen, [2, 0, 1, 0, 0, 1, 0, 0]);

        let mut random = Random::new(1);
        let mut seen = [false; 3];
        for _ in 0..30 {
            let before = list.chosen();
            list.choose_at_random(&mut random);
            assert_ne!(list.chosen(), before);
            seen[list.chosen().unwrap()] = true;
        }
        assert_eq!(seen, [true; 3]);
    }
}
