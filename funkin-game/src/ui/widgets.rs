//! The parts that screens are made of.

use std::fmt::Display;

use funkin_core::color::Color;
use funkin_core::draw::Paint;
use funkin_core::geometry::{Rect, SCREEN, Vec2, vec2};

use super::palette::{self, CREAM, DUSK, GOLD, HAZE, INK, NIGHT};
use super::{Action, Canvas, Event, Slot, Text, area};

const RADIUS: f32 = 14.0;
const OUTLINE: f32 = 4.0;
const SHADOW: Vec2 = vec2(2.0, 4.0);
const HINTS: Rect = area(0.0, 672.0, SCREEN.x, 48.0);

impl Slot {
    /// The colour of plain text on its card.
    pub(crate) fn ink(&self) -> Color {
        if self.focus > 0.5 { INK } else { CREAM }
    }

    /// The same for text of less weight.
    pub(crate) fn faint_ink(&self) -> Color {
        if self.focus > 0.5 { DUSK } else { HAZE }
    }

    /// The point at its middle height that lies `inset` from its left edge or, if negative, from its right.
    pub(crate) fn at(&self, inset: f32) -> Vec2 {
        vec2(inset + if inset < 0.0 { self.rect.max.x } else { self.rect.min.x }, self.rect.center().y)
    }
}

impl Canvas {
    pub(crate) fn backdrop(&mut self) {
        self.picture(&self.backdrop.clone(), Rect::SCREEN, Paint::default());
    }

    pub(crate) fn logo(&mut self, rect: Rect) {
        self.picture(&self.logo.clone(), rect, Paint::default());
    }

    /// The backdrop, and a screen's name.
    pub(crate) fn page(&mut self, title: impl Display) {
        self.backdrop();
        self.title(title);
    }

    pub(crate) fn title(&mut self, title: impl Display) {
        let at = vec2(56.0, 60.0);
        self.about(at, 1.0, -1.5, |canvas| {
            canvas.heading(title, Text::new(40.0).color(GOLD).within(700.0), at);
        });
    }

    /// An outlined shape with a shadow.
    pub(crate) fn card(&mut self, rect: Rect, color: Color) {
        let outline = rect.grown(Vec2::splat(OUTLINE));
        self.rounded(Rect { max: outline.max + SHADOW, ..outline }, RADIUS + OUTLINE, INK);
        self.rounded(rect, RADIUS, color);
    }

    /// A card with a few lines of text, `inset` from its sides and in the middle of its height.
    pub(crate) fn text_card(&mut self, rect: Rect, inset: f32, words: &str, text: Text) {
        let text = text.within(rect.size().x - 2.0 * inset);
        let height = self.measure(words, text).y;
        self.card(rect, NIGHT);
        self.text(words, text, vec2(rect.min.x + inset, rect.center().y + (text.size - height) / 2.0));
    }

    /// The card of a list's row.
    pub(crate) fn row(&mut self, slot: Slot) {
        self.card(slot.rect, DUSK.lerp(GOLD, slot.focus));
    }

    /// A row that does something when it is confirmed.
    pub(crate) fn button(&mut self, slot: Slot, label: impl Display) {
        self.about(slot.rect.center(), 1.0 + 0.04 * slot.focus, -slot.focus, |canvas| {
            canvas.row(slot);
            canvas.label(slot, label);
        });
    }

    /// A button's words.
    pub(crate) fn label(&mut self, slot: Slot, label: impl Display) {
        let text = Text::new((slot.rect.size().y * 0.4).round()).within(slot.rect.size().x - 40.0);
        self.heading(label, text.color(Color::WHITE).centered(), slot.rect.center());
    }

    /// A row with a name on its left.
    pub(crate) fn labelled(&mut self, slot: Slot, label: impl Display) {
        self.row(slot);
        self.text(label, Text::new(24.0).color(slot.ink()).within(slot.rect.size().x - 320.0), slot.at(22.0));
    }

    /// A row with a name, and a value that left and right change.
    pub(crate) fn setting(&mut self, slot: Slot, label: impl Display, value: impl Display) {
        self.labelled(slot, label);
        self.text(value, Text::new(22.0).color(slot.ink()).centered().within(200.0), slot.at(-156.0));
        self.arrows(slot.at(-156.0), 122.0, slot.is_chosen);
    }

    /// A row with a name, and a share from 0 to 1 that left and right change.
    pub(crate) fn slider(&mut self, slot: Slot, label: impl Display, share: f32) {
        self.labelled(slot, label);
        self.bar(Rect::new(slot.at(-250.0) - Vec2::Y * 7.0, vec2(128.0, 14.0)), share, palette::SKY);
        self.text(
            format_args!("{:.0}%", share * 100.0),
            Text::new(20.0).color(slot.ink()).right(),
            slot.at(-56.0),
        );
        self.arrows(slot.at(-156.0), 122.0, slot.is_chosen);
    }

    /// A row with a name, and a switch.
    pub(crate) fn switch(&mut self, slot: Slot, label: impl Display, is_on: bool) {
        self.labelled(slot, label);
        self.toggle(slot.at(-156.0), is_on);
    }

    pub(crate) fn toggle(&mut self, middle: Vec2, is_on: bool) {
        let track = Rect::new(middle, Vec2::ZERO).grown(vec2(40.0, 14.0));
        self.rounded(track.grown(Vec2::splat(3.0)), 17.0, INK);
        self.rounded(track, 14.0, if is_on { palette::LIME } else { NIGHT });
        let side = if is_on { Vec2::X } else { Vec2::NEG_X };
        self.dot(middle + side * 26.0, 14.0, INK);
        self.dot(middle + side * 26.0, 11.0, CREAM);
        let (word, color) = if is_on { ("ON", INK) } else { ("OFF", HAZE) };
        self.text(word, Text::new(17.0).color(color).centered(), middle - side * 12.0);
    }

    /// Arrows that send left and right, at `reach` to each side.
    pub(crate) fn arrows(&mut self, middle: Vec2, reach: f32, are_lit: bool) {
        for (symbol, side, action) in [('←', -reach, Action::Left), ('→', reach, Action::Right)] {
            let at = middle + Vec2::X * side;
            let color = if are_lit { Color::WHITE } else { palette::faint(HAZE, 0.5) };
            self.heading(symbol, Text::new(20.0).color(color).centered(), at);
            self.on_click(Rect::new(at, Vec2::ZERO).grown(Vec2::splat(24.0)), Event::Action(action));
        }
    }

    /// A bar that is filled to a share from 0 to 1.
    pub(crate) fn bar(&mut self, rect: Rect, share: f32, color: Color) {
        let size = rect.size();
        self.rounded(rect.grown(Vec2::splat(3.0)), size.y, INK);
        if share > 0.0 {
            self.rounded(
                Rect::new(rect.min, vec2((size.x * share.min(1.0)).max(size.y), size.y)),
                size.y,
                color,
            );
        }
    }

    /// A small label on a pill whose left end is at `at`. Gives the pill.
    pub(crate) fn chip(&mut self, words: impl Display, color: Color, at: Vec2) -> Rect {
        self.chip_within(260.0, words, color, at)
    }

    /// The same, with the words cut to a width.
    pub(crate) fn chip_within(&mut self, width: f32, words: impl Display, color: Color, at: Vec2) -> Rect {
        let text = Text::new(17.0).color(INK).within(width);
        let pill = Rect::new(at - Vec2::Y * 13.0, vec2(self.measure(&words, text).x + 22.0, 26.0));
        self.rounded(pill.grown(Vec2::splat(2.0)), 11.0, INK);
        self.rounded(pill, 9.0, color);
        self.text(words, text, at + Vec2::X * 11.0);
        pill
    }

    /// The strip at the bottom that says what the buttons do. Each hint can be clicked.
    pub(crate) fn hints(&mut self, hints: &[(Action, &str)]) {
        self.fill(HINTS, INK);
        let mut at = vec2(56.0, HINTS.center().y);
        for &(action, words) in hints {
            let key = self.chip(action.label(self.is_on_pad), CREAM, at);
            let width = self.text(words, Text::new(19.0).color(HAZE), vec2(key.max.x + 10.0, at.y)).x;
            let end = key.max.x + if words.is_empty() { 8.0 } else { width + 36.0 };
            self.on_click(area(at.x, HINTS.min.y, end - at.x, HINTS.size().y), Event::Action(action));
            at.x = end;
        }
    }

    /// Words at the right end of the hints.
    pub(crate) fn footnote(&mut self, words: impl Display) {
        self.text(words, Text::new(17.0).color(HAZE).right().within(420.0), vec2(1224.0, HINTS.center().y));
    }
}
