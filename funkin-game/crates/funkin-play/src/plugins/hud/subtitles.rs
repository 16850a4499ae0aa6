//! Subtitles, on a dark box above all else.

use std::sync::Arc;

use funkin_assets::{Alignment, Font, Frame, Paragraph, TextStyle};
use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::dialect::Files;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::subtitles::{self, Subtitle};
use funkin_stage::{CameraId, Node, Place, Scene, SpriteId};

use super::text;

const SIZE: f32 = 30.0;
/// More at once would fill the screen.
const MOST_SHOWN: usize = 8;

#[derive(Default)]
pub(super) struct Subtitles {
    lyrics: Arc<[Subtitle]>,
    font: Option<Font>,
    shown: Vec<Subtitle>,
    /// The box and the text, while any are shown.
    sprites: Vec<SpriteId>,
}

impl Subtitles {
    fn show(&mut self, scene: &mut Scene, due: Vec<Subtitle>) {
        for id in self.sprites.drain(..) {
            scene.sprites.remove(id);
        }
        self.shown = due;
        if self.shown.is_empty() {
            return;
        }
        let mut paragraph = Paragraph::new("", TextStyle::outlined(SIZE));
        (paragraph.alignment, paragraph.style.outline) = (Alignment::Center, 0.0);
        for Subtitle { text, colors, .. } in &self.shown {
            if !paragraph.text.is_empty() {
                paragraph.text.push('\n');
            }
            let before = paragraph.text.chars().count();
            paragraph
                .colors
                .extend(colors.iter().map(|(own, color)| (before + own.start..before + own.end, *color)));
            paragraph.text += text;
        }
        let words = self.font.get_or_insert_with(|| text::font(scene)).paragraph(&paragraph);
        for (name, frame) in [
            ("hud.subtitles.box", Frame::solid(words.size(), Color::argb(0x8000_0000))),
            ("hud.subtitles", words),
        ] {
            let mut sprite = Sprite::from(frame);
            sprite.scroll = Vec2::ZERO;
            self.sprites.push(
                scene.sprites.add(Node::new(name, sprite).on(CameraId::OTHER).at_z(i64::MAX), Place::Front),
            );
        }
    }
}

impl Plugin<Scene> for Subtitles {
    fn create(&mut self, scene: &mut Scene) {
        let report = scene.assets.report();
        let file =
            scene.song.subtitles.as_ref().and_then(|path| report.ok(scene.assets.view().text(path)?));
        self.lyrics = file.map(|file| subtitles::read(&file, report)).unwrap_or_default().into();
    }

    fn song_start(&mut self, scene: &mut Scene) {
        if !self.lyrics.is_empty() {
            (scene.subtitles.lines, scene.subtitles.time) = (self.lyrics.clone(), None);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let running = &scene.subtitles;
        let time = running.time.unwrap_or(scene.conductor.time() - scene.song.instrumental.offset);
        let due =
            || running.lines.iter().rev().filter(|own| own.start <= time && time <= own.end).take(MOST_SHOWN);
        if due().ne(&self.shown) {
            let due = due().cloned().collect();
            self.show(scene, due);
        }
        let (screen, offset) = (scene.cameras.screen(), scene.subtitles.offset);
        let at_top = scene.are_subtitles_at_top();
        let place = vec2(screen.x / 2.0 + offset.x, if at_top { offset.y } else { screen.y - offset.y });
        for &id in &self.sprites {
            if let Some(sprite) = scene.sprites.sprite_mut(id) {
                sprite.align(vec2(0.5, f32::from(!at_top)), place);
            }
        }
    }

    fn game_over(&mut self, scene: &mut Scene) {
        self.show(scene, Vec::new());
    }
}
