//! Text as a sprite.

use funkin_assets::{Font, Paragraph};

use crate::Sprite;

/// A sprite that shows a paragraph. Its box is the paragraph's, whatever its scale.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Label {
    /// Its sprite.
    pub sprite: Sprite,
    font: Font,
    paragraph: Paragraph,
}

impl Label {
    /// A label with its corner at the world's origin.
    pub fn new(font: Font, paragraph: Paragraph) -> Self {
        Self { sprite: font.paragraph(&paragraph).into(), font, paragraph }
    }

    /// What it shows.
    pub fn paragraph(&self) -> &Paragraph {
        &self.paragraph
    }

    /// Changes what it shows.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Paragraph) -> T) -> T {
        let before = self.paragraph.clone();
        let result = change(&mut self.paragraph);
        if self.paragraph != before {
            self.lay_out();
        }
        result
    }

    /// Changes its typeface.
    pub fn set_font(&mut self, font: Font) {
        if font != self.font {
            self.font = font;
            self.lay_out();
        }
    }

    fn lay_out(&mut self) {
        self.sprite.set_frames(self.font.paragraph(&self.paragraph).into());
    }
}
