//! Walking the display list, to draw and to measure it.

use funkin_character::{Sprite, Viewpoint};
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, Rect};
use funkin_core::time::Millis;
use funkin_stage::{Node, Painter, Place};

use super::CONTAINER;
use crate::flixel::node;
use crate::runtime::Console;
use crate::runtime::prelude::*;

/// The name of the group, first in a container, that holds what its `graphics` has drawn.
pub(super) const SHAPES: &str = "graphics";

/// The container that stands for the window's surface.
#[derive(Default)]
pub(super) struct Root(Option<SpriteId>);

impl Root {
    pub(super) fn of(cx: &mut Context) -> Result<SpriteId> {
        if let Some(root) = cx.state::<Self>().0 {
            return Ok(root);
        }
        let root = node::create(cx, &CONTAINER, Node::group(""))?;
        let front = Place::In(Console::group(cx.scene), usize::MAX);
        cx.scene.sprites.add(Node::new("", Sprite::default()).painted_by(Surface(root)), front);
        cx.state::<Self>().0 = Some(root);
        Ok(root)
    }
}

pub(super) fn shapes(scene: &Scene, container: SpriteId) -> Option<SpriteId> {
    let first = *scene.sprites.members(Some(container)).first()?;
    (scene.sprites.get(first)?.name() == SHAPES).then_some(first)
}

pub(super) fn children(scene: &Scene, container: SpriteId) -> &[SpriteId] {
    &scene.sprites.members(Some(container))[usize::from(shapes(scene, container).is_some())..]
}

/// Takes a point of an object to its parent.
fn placement(sprite: &Sprite) -> Affine2 {
    Affine2::from_scale_angle_translation(sprite.scale, sprite.angle.to_radians(), sprite.position)
        * Affine2::from_translation(-sprite.clip.map_or(Vec2::ZERO, |clip| clip.min))
}

/// The box around all that lies in an object, before its own placement.
pub(super) fn extent(scene: &Scene, object: SpriteId) -> Option<Rect> {
    let (mut waiting, mut extent) = (vec![(object, Affine2::IDENTITY)], None::<Rect>);
    while let Some((id, transform)) = waiting.pop() {
        let size = scene.sprites.sprite(id)?.frame().size();
        if size != Vec2::ZERO {
            let own = Rect::new(Vec2::ZERO, size).transformed(transform);
            extent = Some(extent.map_or(own, |all| all.union(own)));
        }
        for &member in scene.sprites.members(Some(id)) {
            waiting.push((member, transform * placement(scene.sprites.sprite(member)?)));
        }
    }
    extent
}

struct Surface(SpriteId);

impl Painter for Surface {
    fn paint(&self, _: &Node, scene: &Scene, camera: &Viewpoint, now: Millis, list: &mut DrawList) {
        let mut window = Viewpoint::default();
        (window.transform, window.progress) = (scene.cameras.fit(), camera.progress);
        let mut waiting = vec![(self.0, window, None::<Rect>)];
        while let Some((id, parent, clip)) = waiting.pop() {
            let Some(node) = scene.sprites.get(id).filter(|node| node.sprite().visible) else { continue };
            if let Some(painter) = &node.painter {
                painter.paint(node, scene, &parent, now, list);
                continue;
            }
            let (sprite, mut own) = (node.sprite(), parent);
            (own.transform, own.alpha) = (parent.transform * placement(sprite), parent.alpha * sprite.alpha);
            let own_clip = sprite.clip.map(|area| area.transformed(own.transform));
            let clip = own_clip.into_iter().chain(clip).reduce(Rect::intersection);
            let (frame, paint) = (sprite.frame(), sprite.paint(&parent));
            match clip {
                Some(clip) if clip.is_empty() => continue,
                Some(clip) => {
                    frame.draw_part(clip.transformed(own.transform.inverse()), own.transform, paint, list)
                }
                None => frame.draw(own.transform, paint, list),
            }
            waiting.extend(scene.sprites.members(Some(id)).iter().rev().map(|&member| (member, own, clip)));
        }
    }
}
