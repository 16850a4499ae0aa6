//! A column of rows with one of them chosen. Only the rows in view cost anything.

use funkin_core::geometry::{Affine2, Rect, vec2};

use super::PlaySound;
use super::{Action, Canvas, Event, Sound, area, cycled, palette};

/// The share of the way that a moving thing still has to go shrinks by `exp(-GLIDE)` each second.
const GLIDE: f32 = 18.0;
const GAP: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) struct List {
    index: usize,
    count: usize,
    in_view: usize,
    top: usize,
    /// These follow `top` and `index`, smoothly.
    shown_top: f32,
    shown_index: f32,
}

/// One row, to be drawn.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) index: usize,
    pub(crate) rect: Rect,
    pub(crate) is_chosen: bool,
    /// Goes to 1 as it is chosen, and to 0 as it is left.
    pub(crate) focus: f32,
}

impl List {
    pub(crate) fn new(count: usize, in_view: usize) -> Self {
        Self { index: 0, count, in_view, top: 0, shown_top: 0.0, shown_index: 0.0 }
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    /// The rows that are in view.
    pub(crate) fn visible(&self) -> std::ops::Range<usize> {
        self.top..(self.top + self.in_view).min(self.count)
    }

    /// Takes another number of rows, and jumps to one.
    pub(crate) fn reset(&mut self, count: usize, index: usize) {
        self.count = count;
        self.choose(index);
        (self.shown_top, self.shown_index) = (self.top as f32, self.index as f32);
    }

    /// Chooses a row, and scrolls so that its neighbours are in view too.
    pub(crate) fn choose(&mut self, index: usize) {
        self.index = index.min(self.count.saturating_sub(1));
        let margin = (self.in_view.saturating_sub(1) / 2).min(2);
        let top = self.top.min(self.index.saturating_sub(margin));
        self.top = top.max((self.index + margin + 1).saturating_sub(self.in_view));
        self.top = self.top.min(self.count.saturating_sub(self.in_view));
    }

    /// Moves as an event says, with a sound, and tells whether it has.
    pub(crate) fn steer(&mut self, sounds: &mut impl PlaySound, event: Event) -> bool {
        let has_moved = self.follow(event);
        if has_moved {
            sounds.play_sound(Sound::Scroll);
        }
        has_moved
    }

    /// Moves as an event says, and tells whether it has.
    pub(crate) fn follow(&mut self, event: Event) -> bool {
        let before = self.index;
        match event {
            // Scrolling would bring another row under the mouse, and so on to the end.
            Event::Point(row) if row < self.count => self.index = row,
            Event::Scroll(rows) => self.choose(before.saturating_add_signed(rows)),
            Event::Action(Action::Up) => self.choose(cycled(before, -1, self.count)),
            Event::Action(Action::Down) => self.choose(cycled(before, 1, self.count)),
            Event::Action(Action::PageUp) => self.choose(before.saturating_sub(self.in_view)),
            Event::Action(Action::PageDown) => self.choose(before + self.in_view),
            Event::Action(Action::First) => self.choose(0),
            Event::Action(Action::Last) => self.choose(usize::MAX),
            _ => {}
        }
        self.index != before
    }

    /// Has `row` draw each row in view. A click on one confirms it.
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, rect: Rect, mut row: impl FnMut(&mut Canvas, Slot)) {
        self.lay_out(canvas, rect, |canvas, slot| {
            canvas.make_choosable(slot);
            row(canvas, slot);
        });
    }

    /// The same for a list beside the main one. A click on a row picks it.
    pub(crate) fn draw_as_tabs(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        mut row: impl FnMut(&mut Canvas, Slot),
    ) {
        self.lay_out(canvas, rect, |canvas, slot| {
            canvas.on_click(slot.rect, Event::Pick(slot.index));
            row(canvas, slot);
        });
    }

    /// The same with no part for the mouse.
    pub(crate) fn lay_out(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        mut row: impl FnMut(&mut Canvas, Slot),
    ) {
        let (left, page) = ((-GLIDE * canvas.elapsed.seconds() as f32).exp(), self.in_view as f32);
        let glide = |shown: f32, goal: usize, most: f32| {
            let behind = (shown - goal as f32).clamp(-most, most) * left;
            goal as f32 + if behind.abs() < 0.01 { 0.0 } else { behind }
        };
        self.shown_top = glide(self.shown_top, self.top, page);
        self.shown_index = glide(self.shown_index, self.index, 1.0);

        let pitch = (rect.size().y + GAP) / page;
        for index in (self.shown_top as usize..self.count).take(self.in_view + 1) {
            let place = index as f32 - self.shown_top;
            // A row fades as it slides out, sooner than it would meet what lies around the list.
            let alpha = 1.0 - 2.0 * (-place).max(place + 1.0 - page).max(0.0);
            let slot = Slot {
                index,
                rect: area(rect.min.x, rect.min.y + place * pitch, rect.size().x, pitch - GAP),
                is_chosen: index == self.index,
                focus: (1.0 - (self.shown_index - index as f32).abs()).max(0.0),
            };
            if alpha > 0.0 {
                canvas.placed(Affine2::IDENTITY, alpha, |canvas| row(canvas, slot));
            }
        }
        if self.count > self.in_view {
            self.draw_bar(canvas, area(rect.min.x - 26.0, rect.min.y, 10.0, rect.size().y));
        }
    }

    fn draw_bar(&self, canvas: &mut Canvas, track: Rect) {
        let height = (track.size().y * self.in_view as f32 / self.count as f32).max(30.0);
        let share = (self.shown_top / (self.count - self.in_view) as f32).min(1.0);
        let thumb =
            area(track.min.x, track.min.y + (track.size().y - height) * share, track.size().x, height);
        canvas.rounded(track, 5.0, palette::INK);
        canvas.rounded(thumb, 5.0, palette::HAZE);
        let reach = track.grown(vec2(8.0, 0.0));
        canvas.on_click(Rect { max: vec2(reach.max.x, thumb.min.y), ..reach }, Event::Action(Action::PageUp));
        canvas
            .on_click(Rect { min: vec2(reach.min.x, thumb.max.y), ..reach }, Event::Action(Action::PageDown));
    }
}

impl Canvas {
    /// Has the mouse point at a row, and a click confirm it.
    pub(crate) fn make_choosable(&mut self, slot: Slot) {
        self.on_hover(slot.rect, slot.index);
        self.on_click(slot.rect, Event::Action(Action::Confirm));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const MOVES: [Action; 6] =
        [Action::Up, Action::Down, Action::PageUp, Action::PageDown, Action::First, Action::Last];

    #[test]
    fn the_chosen_row_is_always_in_view() {
        let cases = (0..40_usize, 1..9_usize, prop::collection::vec(0..MOVES.len(), 0..30));
        let result =
            proptest::test_runner::TestRunner::deterministic().run(&cases, |(count, in_view, moves)| {
                let mut list = List::new(count, in_view);
                for place in moves {
                    list.follow(Event::Action(MOVES[place]));
                    prop_assert!(list.visible().contains(&list.index()) || count == 0);
                    prop_assert_eq!(list.visible().len(), count.min(in_view));
                }
                Ok(())
            });
        result.unwrap();
    }
}
