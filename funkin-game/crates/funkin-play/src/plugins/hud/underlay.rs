//! The dark band that a player may put behind their lanes.

use funkin_assets::Frame;
use funkin_character::{Sprite, Viewpoint};
use funkin_core::Plugin;
use funkin_core::color::Color;
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, SCREEN, Vec2, vec2};
use funkin_core::model::Controller;
use funkin_core::time::Millis;
use funkin_stage::{CameraId, Node, Painter, Place, Scene, hud};

/// From the middle of an outer receptor to the band's edge, at the most.
const MARGIN: f32 = 64.0;

pub(super) struct Underlay;

impl Plugin<Scene> for Underlay {
    fn create_post(&mut self, scene: &mut Scene) {
        let mut sprite = Sprite::from(Frame::solid(Vec2::ONE, Color::BLACK));
        sprite.alpha = scene.options.lane_underlay;
        scene.sprites.add(Node::new("hud.underlay", sprite).on(CameraId::HUD).painted_by(Self), Place::Front);
    }
}

impl Painter for Underlay {
    fn paint(&self, node: &Node, scene: &Scene, viewpoint: &Viewpoint, _: Millis, list: &mut DrawList) {
        for (line, strumline) in (0..=u8::MAX).zip(&scene.notes.strumlines) {
            if strumline.controller != Controller::Player || !strumline.visible {
                continue;
            }
            let Some(group) = scene.sprites.named(&hud::strumline(line)) else { continue };
            let members = scene.sprites.members(Some(group)).iter().filter_map(|&id| scene.sprites.get(id));
            let spans = members.filter(|member| member.painter.is_none()).map(|receptor| {
                let sprite = receptor.sprite();
                let margin = (sprite.size.x * 0.6).min(MARGIN);
                (sprite.midpoint().x - margin, sprite.midpoint().x + margin)
            });
            if let Some((left, right)) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
                // Tall enough for a HUD that is zoomed out.
                let size = vec2(right - left, 3.0 * SCREEN.y);
                let band = Affine2::from_scale_angle_translation(size, 0.0, vec2(left, -SCREEN.y));
                let sprite = node.sprite();
                sprite.frame().draw(viewpoint.project(band, Vec2::ONE), sprite.paint(viewpoint), list);
            }
        }
    }
}
