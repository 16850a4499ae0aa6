//! The lines that scripts' errors and `debugPrint` put on the screen.

use std::collections::VecDeque;

use funkin_assets::{Paragraph, TextStyle};
use funkin_character::Label;
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::geometry::{SCREEN, Vec2};
use funkin_core::time::Millis;
use funkin_stage::{CameraId, Node, Place, Scene, SpriteId};

const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;
const LIFE: Millis = Millis(6000.0);
const MARGIN: f32 = 10.0;
const TEXT_SIZE: f32 = 15.0;
const ERROR: Color = Color::rgb(0xFF7A7A);

#[derive(Default)]
pub(super) struct Console {
    waiting: VecDeque<(String, Color)>,
    /// The latest first, each with the game time at which it goes.
    shown: VecDeque<(SpriteId, Millis)>,
}

impl Console {
    pub(super) fn print(&mut self, text: &str, color: Color) {
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_LINES));
        self.waiting.push_back((text.chars().take(LONGEST_LINE).collect(), color));
    }

    /// Shows a diagnostic if it is a script's failure.
    pub(super) fn announce(&mut self, Diagnostic { code, location, message, .. }: &Diagnostic) {
        if matches!(
            code,
            Code::ScriptError | Code::ScriptSyntax | Code::ScriptLimit | Code::ScriptUnknownFunction
        ) {
            let line = location.line.map(|line| format!(":{line}")).unwrap_or_default();
            self.print(&format!("{}{line}: {message}", location.file.as_deref().unwrap_or_default()), ERROR);
        }
    }

    pub(super) fn update(&mut self, scene: &mut Scene) {
        for (text, color) in self.waiting.drain(..) {
            let mut paragraph = Paragraph::new(text, TextStyle::outlined(TEXT_SIZE).colored(color));
            paragraph.size.x = SCREEN.x - 2.0 * MARGIN;
            let node = Node::new("", Label::new(scene.assets.font().clone(), paragraph)).on(CameraId::Other);
            self.shown.push_front((scene.sprites.add(node, Place::Front), scene.time() + LIFE));
        }
        while let Some(&(id, _)) =
            self.shown.back().filter(|(_, end)| self.shown.len() > MOST_LINES || *end <= scene.time())
        {
            scene.sprites.remove(id);
            self.shown.pop_back();
        }
        let (mut corner, now) = (Vec2::splat(MARGIN), scene.time());
        for &(id, end) in &self.shown {
            let Some(sprite) = scene.sprites.sprite_mut(id) else { continue };
            (sprite.position, sprite.alpha) = (corner, (end - now).seconds().min(1.0) as f32);
            corner.y += sprite.size.y;
        }
    }
}
