//! The text in a box, which appears letter by letter.

use std::ops::Range;

use funkin_assets::{Assets, Font, Paragraph, TextStyle, Typeset};
use funkin_character::Sprite;
use funkin_core::color::Color;
use funkin_core::dialect::Files;
use funkin_core::geometry::Vec2;
use funkin_core::model::{DialogueText, Line};
use funkin_core::time::{Millis, TICK};

/// The most that one box holds, in bytes.
const LONGEST: usize = 10_000;

/// The font that a box names by its file or by its own name, or else one that is built in.
pub(super) fn font(name: Option<&str>, assets: &Assets) -> Font {
    let Some(name) = name else { return assets.font().clone() };
    let mut files = assets.view().list("fonts");
    files.retain(|file| [".ttf", ".otf"].iter().any(|ending| file.to_lowercase().ends_with(ending)));
    let load = |file: &str| assets.font_in(assets.view().file(&format!("fonts/{file}"))?).ok();
    let by_name = || files.iter().filter_map(|file| load(file)).find(|font| font.is_called(name));
    load(name).or_else(by_name).unwrap_or_else(|| Font::monospaced(assets.images()))
}

#[derive(Default)]
pub(super) struct Typing {
    text: String,
    colors: Vec<(Range<usize>, Color)>,
    typeset: Typeset,
    position: Vec2,
    /// How many letters are shown.
    shown: usize,
    since_letter: Millis,
}

impl Typing {
    /// Sets a line's text, after or in place of what is in the box.
    pub(super) fn start(&mut self, line: &Line, style: &DialogueText, font: &Font) {
        if !line.continues || self.text.len() > LONGEST {
            *self = Self::default();
        }
        let before = self.text.len();
        self.text += &line.text;
        self.colors.extend(
            line.colors.iter().map(|(range, color)| (before + range.start..before + range.end, *color)),
        );
        let mut look = TextStyle::outlined(style.size).colored(style.color);
        (look.outline_color, look.outline) = style.border.unwrap_or((Color::BLACK, 0.0));
        let mut paragraph = Paragraph::new(&self.text, look);
        (paragraph.size.x, paragraph.shadowed) = (style.width, style.shadowed);
        self.typeset = font.typeset(&paragraph);
        for (range, color) in &self.colors {
            self.typeset.color(range.clone(), *color);
        }
        self.position = style.position - Vec2::Y * if self.typeset.rows() > 2 { style.rise } else { 0.0 };
        self.since_letter = Millis::ZERO;
    }

    pub(super) fn is_done(&self) -> bool {
        self.shown >= self.typeset.letters()
    }

    pub(super) fn complete(&mut self) {
        self.shown = self.typeset.letters();
    }

    /// Lets a tick pass, and tells whether a letter is to be heard.
    pub(super) fn update(&mut self, letter_time: Millis) -> bool {
        /// Faster letters sound only every second time.
        const FASTEST_HEARD: Millis = Millis(25.0);
        self.since_letter += TICK;
        // Three ticks make a twentieth of a second, whatever their rounding.
        if self.is_done() || self.since_letter + Millis(1e-6) < letter_time {
            return false;
        }
        (self.shown, self.since_letter) = (self.shown + 1, Millis::ZERO);
        letter_time > FASTEST_HEARD || self.shown % 2 == 1
    }

    /// How many letters are shown.
    pub(super) fn shown(&self) -> usize {
        self.shown
    }

    pub(super) fn show_on(&self, sprite: &mut Sprite) {
        sprite.show(self.typeset.frame(self.shown));
        sprite.position = self.position;
    }
}
