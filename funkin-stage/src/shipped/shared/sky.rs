//! A sky that slides by for ever.

use funkin_character::Viewpoint;
use funkin_core::Plugin;
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, Rect, Vec2};
use funkin_core::time::{Millis, TICK};

use crate::{Node, Painter, Place, Prop, Scene};

/// An image that repeats across an area. Low quality does without it.
#[derive(Clone, Copy, Debug)]
pub(in crate::shipped) struct Sky {
    pub(in crate::shipped) image: &'static str,
    pub(in crate::shipped) area: Rect,
    pub(in crate::shipped) scroll: f32,
    /// Pixels a second, to the left.
    pub(in crate::shipped) speed: f64,
}

impl Sky {
    pub(in crate::shipped) const NAME: &str = "scrollingSky";
}

impl Plugin<Scene> for Sky {
    fn create(&mut self, scene: &mut Scene) {
        if scene.options.low_quality {
            return;
        }
        let prop = Prop::image(Self::NAME, self.image).at(self.area.min).scroll(Vec2::splat(self.scroll));
        if let Some(sprite) = prop.load(scene) {
            let place = scene.sprites.named("solid").map_or(Place::At(0), Place::Above);
            scene.sprites.add(Node::new(Self::NAME, sprite).painted_by(*self), place);
        }
    }
}

impl Painter for Sky {
    fn paint(&self, node: &Node, scene: &Scene, viewpoint: &Viewpoint, _: Millis, list: &mut DrawList) {
        /// A mod's image of a few pixels would take thousands of quads.
        const MOST_TILES: usize = 64;
        let sprite = node.sprite();
        let width = sprite.frame().size().x.max(1.0);
        let time = scene.time() - TICK * f64::from(1.0 - viewpoint.progress);
        let slid = (time.seconds() * self.speed).rem_euclid(width.into()) as f32;
        let corners = (0..MOST_TILES).map(|tile| Vec2::X * (tile as f32 * width - slid));
        for corner in corners.take_while(|corner| corner.x < self.area.size().x) {
            let transform = sprite.transform(viewpoint) * Affine2::from_translation(corner);
            let part = Rect::new(-corner, self.area.size());
            sprite.frame().draw_part(part, transform, sprite.paint(viewpoint), list);
        }
    }
}
