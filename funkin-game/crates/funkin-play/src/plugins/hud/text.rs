//! The HUD's texts, in the font that every engine gives them.

use funkin_assets::{Alignment, Font, Paragraph, TextStyle};
use funkin_character::Label;
use funkin_core::geometry::Vec2;
use funkin_stage::{Node, Scene, SpriteId};

/// The base pack has a stand-in, which gives way to a mod's own and to the original game's.
const FONT: &str = "fonts/vcr.ttf";

/// A white text with a black outline.
#[derive(Clone, Copy)]
pub(super) struct Text {
    pub(super) corner: Vec2,
    /// The width of its box; 0 for the text's own.
    pub(super) width: f32,
    pub(super) alignment: Alignment,
    pub(super) size: f32,
    pub(super) outline: f32,
}

impl Text {
    pub(super) fn label(self, font: &Font, text: &str) -> Label {
        let mut paragraph = Paragraph::new(text, TextStyle::outlined(self.size));
        (paragraph.size.x, paragraph.alignment, paragraph.style.outline) =
            (self.width, self.alignment, self.outline);
        // That is where the engines' builds for the browser put it, whatever the font.
        paragraph.baseline = Some(1.0);
        let mut label = Label::new(font.clone(), paragraph);
        label.sprite.position = self.corner;
        label
    }
}

pub(super) fn font(scene: &Scene) -> Font {
    let assets = &scene.assets;
    let own = assets.view().file(FONT).and_then(|file| assets.report().ok(assets.font_in(file)));
    own.unwrap_or_else(|| Font::monospaced(assets.images()))
}

/// Changes the paragraph of a label, if it is still there.
pub(super) fn edit(scene: &mut Scene, id: SpriteId, change: impl FnOnce(&mut Paragraph)) {
    if let Some(label) = scene.sprites.get_mut(id).and_then(Node::label_mut) {
        label.edit(change);
    }
}
