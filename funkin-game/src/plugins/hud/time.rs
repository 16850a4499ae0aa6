//! The bar that shows how much of the song is left.

use funkin_assets::{Alignment, Frame, Paragraph, TextStyle};
use funkin_character::{Label, Sprite};
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::{SCREEN, SCREEN_CENTER, Vec2, vec2};
use funkin_core::model::{AssetRef, PerSide, SheetFormat, SheetRef, Side, Transition};
use funkin_core::time::Millis;
use funkin_stage::{Node, Place, Property, Scene, SpriteId};

use super::{names, node};

/// The size of the frame, where no mod has a picture for it.
const USUAL_SIZE: Vec2 = vec2(400.0, 19.0);
/// From the frame's edge to the fills.
const INSET: f32 = 4.0;
/// From the edge of the screen where the receptors are to the bar's middle.
const MARGIN: f32 = 37.0;
const TEXT_SIZE: f32 = 26.0;
/// As on the health bar, the opponent's is the left fill: here, the time that has passed.
const COLORS: PerSide<Color> = PerSide { opponent: Color::WHITE, player: Color::BLACK };
const FADE_IN: Transition = Transition::new(Millis(500.0), Ease::Out(Curve::Circ));

#[derive(Default)]
pub(super) struct TimeBar {
    frame: SpriteId,
    fills: PerSide<SpriteId>,
    text: SpriteId,
    seconds_left: Option<u64>,
}

impl Plugin<Scene> for TimeBar {
    fn create_post(&mut self, scene: &mut Scene) {
        let middle = vec2(SCREEN_CENTER.x, if scene.options.downscroll { SCREEN.y - MARGIN } else { MARGIN });
        let picture = SheetRef::new(AssetRef::image("timeBar").optional(), SheetFormat::Image);
        let frames = scene.assets.try_frames(&picture);
        let frame = frames.map_or_else(|| Frame::solid(USUAL_SIZE, Color::BLACK).into(), Sprite::new);
        let mut paragraph = Paragraph::new("", TextStyle::outlined(TEXT_SIZE));
        (paragraph.size.x, paragraph.alignment) = (USUAL_SIZE.x, Alignment::Center);
        let text = Label::new(scene.assets.font().clone(), paragraph);

        let mut add = |mut node: Node| {
            let sprite = node.sprite_mut();
            sprite.align(Vec2::splat(0.5), middle);
            (sprite.alpha, sprite.visible) = (0.0, scene.song.hud.time_bar);
            scene.sprites.add(node, Place::Front)
        };
        self.frame = add(node(names::TIME_BAR, frame));
        self.fills = PerSide::from_fn(|side| {
            let mut fill = Sprite::from(Frame::solid(Vec2::ONE, Color::WHITE));
            fill.tint = COLORS[side];
            add(node(names::TIME_FILLS[side], fill))
        });
        self.text = add(node(names::TIME, text));
    }

    fn song_start(&mut self, scene: &mut Scene) {
        for id in [self.frame, self.fills.player, self.fills.opponent, self.text] {
            scene.tween(Property::Alpha(id), 1.0, FADE_IN);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let now = scene.conductor.time().max(Millis::ZERO).min(scene.end);
        if let Some(frame) = scene.sprites.sprite(self.frame) {
            let (corner, inner) = (frame.position + INSET, (frame.size - 2.0 * INSET).max(Vec2::ZERO));
            let split = inner.x * (now / scene.end.max(Millis(1.0))) as f32;
            for (side, span) in [(Side::Opponent, 0.0..split), (Side::Player, split..inner.x)] {
                if let Some(fill) = scene.sprites.sprite_mut(self.fills[side]) {
                    fill.position = corner + Vec2::X * span.start;
                    fill.resize(vec2(span.end - span.start, inner.y));
                }
            }
        }
        let left = (scene.end - now).seconds() as u64;
        if self.seconds_left.replace(left) != Some(left)
            && let Some(label) = scene.sprites.get_mut(self.text).and_then(Node::label_mut)
        {
            label.edit(|paragraph| paragraph.text = format!("{}:{:02}", left / 60, left % 60));
        }
    }
}
