//! The bar that shows how much of the song is left.

use funkin_assets::Alignment;
use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::{SCREEN, Vec2, vec2};
use funkin_core::model::{AssetRef, Transition};
use funkin_core::time::Millis;
use funkin_stage::{Node, Property, Scene, SpriteId, hud};

use super::bar::{Bar, Design};
use super::groups::{self, z};
use super::text::{self, Text};

/// The size of the frame, where no mod has a picture for it.
const USUAL_SIZE: Vec2 = vec2(400.0, 19.0);
const TEXT: Text =
    Text { corner: vec2(434.0, 19.0), width: 400.0, alignment: Alignment::Center, size: 32.0, outline: 2.0 };
const DOWNSCROLL_TOP: f32 = SCREEN.y - 44.0;
/// From the top of the text's box to that of the frame.
const BELOW_TEXT: f32 = 10.5;
const FADE_IN: Transition = Transition::new(Millis(500.0), Ease::Out(Curve::Circ));

#[derive(Default)]
pub(super) struct TimeBar {
    bar: Bar,
    text: SpriteId,
    seconds_left: Option<u64>,
}

impl Plugin<Scene> for TimeBar {
    fn create_post(&mut self, scene: &mut Scene) {
        let top = if scene.lays_out_downscroll() { DOWNSCROLL_TOP } else { TEXT.corner.y };
        let visible = scene.song.hud.time_bar || scene.options.time_bar;
        let prepare = |sprite: &mut Sprite| (sprite.alpha, sprite.visible) = (0.0, visible);
        let design = Design {
            name: hud::TIME_BAR,
            fills: hud::TIME_FILLS,
            image: AssetRef::image("timeBar").optional(),
            usual_size: USUAL_SIZE,
            top: top + BELOW_TEXT,
        };
        self.bar = Bar::add(scene, design, prepare);
        if let Some(time_left) = scene.sprites.sprite_mut(self.bar.fills.player) {
            time_left.tint = Color::BLACK;
        }
        let mut text = Text { corner: vec2(TEXT.corner.x, top), ..TEXT }.label(&text::font(scene), "");
        prepare(&mut text.sprite);
        self.text = groups::add(scene, hud::UI_GROUP, Node::new(hud::TIME, text).at_z(z::SCORE));
    }

    fn song_start(&mut self, scene: &mut Scene) {
        scene.hud.song_length = None;
        for id in [self.bar.frame, self.bar.fills.player, self.bar.fills.opponent, self.text] {
            scene.tween(Property::Alpha(id), 1.0, FADE_IN);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let length = scene.shown_length().max(Millis::ZERO);
        let now = scene.conductor.time().max(Millis::ZERO).min(length);
        let passed = (!scene.hud.still_time).then(|| now / length.max(Millis(1.0)));
        if let Some(share) = scene.hud.shown_time.take().or(passed) {
            self.bar.fill(scene, share.clamp(0.0, 1.0), scene.hud.time_fill_sides);
        }
        if scene.hud.still_time {
            return;
        }
        let left = (length - now).seconds() as u64;
        if self.seconds_left.replace(left) != Some(left) {
            text::edit(scene, self.text, |paragraph| {
                paragraph.text = format!("{}:{:02}", left / 60, left % 60)
            });
        }
    }
}
