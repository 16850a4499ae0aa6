//! A frame with two fills, as the health bar and the time bar are.

use std::borrow::Cow;

use funkin_assets::Frame;
use funkin_character::{Sprite, Viewpoint};
use funkin_core::color::Color;
use funkin_core::draw::ColorMatrix;
use funkin_core::geometry::{Rect, Vec2, vec2};
use funkin_core::model::{AssetRef, PerSide, SheetFormat, SheetRef, Side};
use funkin_stage::{Node, Scene, SpriteId, hud};

use super::groups::{self, z};

/// From the edge of a frame to the fills that lie on it.
const INSET: f32 = 4.0;
/// From the edge of a hollow frame to the fills that show through it.
const HOLLOW_INSET: f32 = 3.0;

/// What a bar is made of.
pub(super) struct Design<'a> {
    pub(super) name: &'a str,
    /// The names of the fills, of which the opponent's is the left.
    pub(super) fills: PerSide<&'a str>,
    pub(super) image: AssetRef,
    /// The size of the black frame that stands in if there is no such image.
    pub(super) usual_size: Vec2,
    pub(super) top: f32,
}

#[derive(Default)]
pub(super) struct Bar {
    pub(super) frame: SpriteId,
    pub(super) fills: PerSide<SpriteId>,
    inset: f32,
    /// The size of the frame as it was made.
    size: Vec2,
}

impl Bar {
    /// Adds a bar across the middle of the screen. `prepare` is given each of its sprites.
    pub(super) fn add(scene: &mut Scene, design: Design<'_>, prepare: impl Fn(&mut Sprite)) -> Self {
        let frames = scene.assets.try_frames(&SheetRef::new(design.image, SheetFormat::Image));
        let mut frame =
            frames.map_or_else(|| Frame::solid(design.usual_size, Color::BLACK).into(), Sprite::new);
        frame.align(vec2(0.5, 0.0), vec2(scene.cameras.screen().x / 2.0, design.top));
        // Psych has drawn the frame over the fills since 0.7, and the other engines draw it under them.
        let (is_hollow, size) = (hud::is_hollow(scene, frame.frame()), frame.frame().size());
        let mut add = |name: &str, mut sprite: Sprite, z| {
            prepare(&mut sprite);
            groups::add(scene, hud::UI_GROUP, Node::new(name, sprite).at_z(z))
        };
        let under = (!is_hollow).then(|| add(design.name, frame.clone(), z::BAR));
        let fill = || Frame::solid(Vec2::ONE, Color::WHITE).into();
        let fills = PerSide::from_fn(|side| add(design.fills[side], fill(), z::FILLS));
        let frame = under.unwrap_or_else(|| add(design.name, frame, z::FILLS));
        Self { frame, fills, inset: if is_hollow { HOLLOW_INSET } else { INSET }, size }
    }

    /// Gives the left fill a share of the bar, wherever and however large that now is. Returns the point
    /// of the frame's top edge at which the fills meet.
    pub(super) fn fill(
        &self,
        scene: &mut Scene,
        share: f64,
        [width, height]: [Option<f32>; 2],
    ) -> Option<Vec2> {
        let is_box = |id: &SpriteId| scene.sprites.named(hud::HEALTH_BOX) == Some(*id);
        let own_box = scene.sprites.parent(self.fills.player).filter(is_box);
        let mut bar = Cow::Borrowed(scene.sprites.sprite(own_box.unwrap_or(self.frame))?);
        // Another picture for the frame leaves the fills as they are, until they are given a size.
        if own_box.is_none() && width.or(height).is_none() && bar.frame().size() != self.size {
            bar.to_mut().set_frames(Frame::solid(self.size, Color::WHITE).into());
        }
        let inset = if own_box.is_some() { 0.0 } else { self.inset };
        let inside = |size: Vec2| {
            vec2(width.unwrap_or(size.x - 2.0 * inset), height.unwrap_or(size.y - 2.0 * inset))
                .max(Vec2::ZERO)
        };
        let (whole, to_world) = (bar.frame().size(), bar.transform(&Viewpoint::default()));
        let Sprite {
            position, size: outer, offset, origin, scale, angle, flip_x, alpha, blend, scroll, ..
        } = *bar;
        let box_look = own_box.map(|_| (bar.recolor.then(ColorMatrix::tint(bar.tint)), bar.shader.clone()));
        let inner = inside(whole);
        let split = inner.x * share as f32;
        for (side, span) in [(Side::Opponent, 0.0..split), (Side::Player, split..inner.x)] {
            let Some(fill) = scene.sprites.sprite_mut(self.fills[side]) else { continue };
            let shown = Rect::new(vec2(span.start, 0.0) + inset, vec2(span.end - span.start, inner.y));
            if fill.frame().size() == Vec2::ONE {
                let size = (shown.max.min(whole) - shown.min).max(Vec2::ZERO);
                fill.resize(size * scale.abs());
                fill.align(Vec2::splat(0.5), to_world.transform_point2(shown.min + size / 2.0));
            } else {
                // A plugin has given the fill a picture, which lies over the whole frame and is cut.
                (fill.position, fill.offset, fill.origin) = (position, offset, origin);
                (fill.scale, fill.flip_x, fill.clip) = (scale, flip_x, Some(shown));
            }
            fill.angle = angle;
            if let Some(look) = &box_look {
                (fill.alpha, fill.blend, fill.scroll) = (alpha, blend, scroll);
                (fill.recolor, fill.shader) = look.clone();
            }
        }
        Some(position + vec2(inset + inside(outer).x * share as f32, inset - self.inset))
    }
}
