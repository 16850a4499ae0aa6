//! The game's screen, made smaller to fit between an editor's panels.

use egui::{Rect, Ui};
use funkin_core::draw::DrawList;
use funkin_core::geometry::{Affine2, SCREEN, Vec2, vec2};

#[derive(Clone, Copy, Default)]
pub(super) struct Picture {
    /// How far its middle lies from the screen's.
    pub(super) shift: Vec2,
    /// Its share of the screen's size.
    pub(super) share: f32,
}

impl Picture {
    /// Takes what the panels leave of the window, and covers all of that but the picture.
    pub(super) fn frame(ui: &Ui) -> Self {
        let (free, window) = (ui.available_rect_before_wrap(), ui.ctx().content_rect());
        let fit = |rect: Rect| (vec2(rect.width(), rect.height()) / SCREEN).min_element().max(1e-3);
        let (size, way) = (SCREEN * fit(free), free.center() - window.center());
        let picture = Rect::from_center_size(free.center(), egui::vec2(size.x, size.y));
        let painter = ui.painter();
        let margins = [
            free.with_max_x(picture.left()),
            free.with_min_x(picture.right()),
            free.with_max_y(picture.top()),
            free.with_min_y(picture.bottom()),
        ];
        for margin in margins {
            painter.rect_filled(margin, 0.0, ui.visuals().extreme_bg_color);
        }
        Self { shift: vec2(way.x, way.y) / fit(window), share: fit(free) / fit(window) }
    }

    /// Adds the quads of what `draw` draws for the whole screen, without their shaders and masks.
    pub(super) fn draw(self, list: &mut DrawList, draw: impl FnOnce(&mut DrawList)) {
        let mut whole = DrawList::default();
        draw(&mut whole);
        let corner = (SCREEN - SCREEN * self.share) / 2.0 + self.shift;
        let fit = Affine2::from_scale_angle_translation(Vec2::splat(self.share), 0.0, corner);
        for quad in whole.quads() {
            let mut quad = *quad;
            quad.transform = fit * quad.transform;
            list.push(quad);
        }
    }
}
