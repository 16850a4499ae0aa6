//! The lines that scripts put on the screen.

use std::collections::VecDeque;

use funkin_assets::{Paragraph, TextStyle};
use funkin_character::Label;
use funkin_core::color::Color;
use funkin_core::geometry::{SCREEN, Vec2};
use funkin_core::time::Millis;
use funkin_stage::{CameraId, Node, Place, Scene, SpriteId};

const MAX_LINES: usize = 8;
const LONGEST_LINE: usize = 300;
const LIFE: Millis = Millis(6000.0);
const MARGIN: f32 = 10.0;
const TEXT_SIZE: f32 = 15.0;

#[derive(Default)]
pub(crate) struct Console {
    waiting: VecDeque<(String, Color)>,
    /// The latest first, each with the game time at which it goes.
    shown: VecDeque<(SpriteId, Millis)>,
    /// Holds the lines. It is there whether or not there are any, so that showing errors changes no
    /// sprite's index, and so no result.
    group: SpriteId,
}

impl Console {
    pub(super) fn print(&mut self, text: &str, color: Color) {
        self.waiting.drain(..self.waiting.len().saturating_sub(MAX_LINES));
        self.waiting.push_back((text.chars().take(LONGEST_LINE).collect(), color));
    }

    /// The group of the lines, which is made in front of all else when it is first asked for.
    pub(crate) fn group(scene: &mut Scene) -> SpriteId {
        let mut group = scene.scripts.state::<Self>().group;
        if scene.sprites.get(group).is_none() {
            group = scene.sprites.add(Node::group("").on(CameraId::OTHER), Place::Front);
            scene.scripts.state::<Self>().group = group;
        }
        group
    }

    /// Shows the new lines, and lets the old ones fade.
    pub(crate) fn update(scene: &mut Scene) {
        let (group, now) = (Self::group(scene), scene.time());
        let console = scene.scripts.state::<Self>();
        for (text, color) in console.waiting.drain(..) {
            let mut paragraph = Paragraph::new(text, TextStyle::outlined(TEXT_SIZE).colored(color));
            paragraph.size.x = SCREEN.x - 2.0 * MARGIN;
            let node = Node::new("", Label::new(scene.assets.font().clone(), paragraph));
            console.shown.push_front((scene.sprites.add(node, Place::In(group, 0)), now + LIFE));
        }
        while let Some(&(id, end)) = console.shown.back()
            && (console.shown.len() > MAX_LINES || end <= now)
        {
            scene.sprites.remove(id);
            console.shown.pop_back();
        }
        let mut corner = Vec2::splat(MARGIN);
        for &(id, end) in &console.shown {
            let Some(sprite) = scene.sprites.sprite_mut(id) else { continue };
            (sprite.position, sprite.alpha) = (corner, (end - now).seconds().min(1.0) as f32);
            corner.y += sprite.size.y;
        }
    }
}
