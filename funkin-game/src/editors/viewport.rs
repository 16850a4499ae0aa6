//! The free camera of an editor, and the marks that are drawn over what it shows.

use egui::{Color32, Key, PointerButton, Pos2, Response, Sense, Stroke, StrokeKind, Ui};
use funkin_character::Sprite;
use funkin_core::geometry::{Rect, SCREEN, SCREEN_CENTER, Vec2, vec2};
use funkin_stage::Scene;

const ZOOMS: std::ops::RangeInclusive<f32> = 0.05..=8.0;
const ZOOM_PER_POINT: f32 = 0.002;
/// How near to a cross the pointer must be to take it, in points.
const REACH: f32 = 14.0;
pub(super) const CHOSEN: Color32 = Color32::from_rgb(0xFF, 0xCB, 0x2E);
pub(super) const AIM: Color32 = Color32::from_rgb(0x5C, 0xD3, 0xFF);

#[derive(Clone, Copy)]
pub(super) struct FreeCamera {
    pub(super) center: Vec2,
    pub(super) zoom: f32,
}

/// What the panels leave of the window, in one frame.
pub(super) struct Viewport {
    pub(super) response: Response,
    painter: egui::Painter,
    camera: FreeCamera,
    /// The window's middle, and its points to a pixel of the logical screen.
    middle: Vec2,
    scale: f32,
}

impl FreeCamera {
    pub(super) fn apply(self, scene: &mut Scene) {
        let camera = &mut scene.cameras.game;
        (camera.center, camera.zoom, camera.angle, camera.shift) = (self.center, self.zoom, 0.0, Vec2::ZERO);
    }
}

impl Viewport {
    /// The wheel zooms, and the right or the middle button pans.
    pub(super) fn new(ui: &mut Ui, camera: &mut FreeCamera) -> Self {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        let window = ui.ctx().content_rect();
        let (middle, scale) = (
            vec2(window.center().x, window.center().y),
            (vec2(window.width(), window.height()) / SCREEN).min_element(),
        );
        let mut viewport = Self { response, painter, camera: *camera, middle, scale };
        if [PointerButton::Secondary, PointerButton::Middle]
            .into_iter()
            .any(|button| viewport.response.dragged_by(button))
        {
            camera.center -= viewport.motion();
        }
        if viewport.response.hovered() {
            let turn = ui.input(|input| input.smooth_scroll_delta.y);
            camera.zoom = (camera.zoom * (turn * ZOOM_PER_POINT).exp()).clamp(*ZOOMS.start(), *ZOOMS.end());
        }
        viewport.camera = *camera;
        viewport
    }

    /// How far the pointer has been dragged in this frame, in the world.
    pub(super) fn motion(&self) -> Vec2 {
        let delta = self.response.drag_delta();
        vec2(delta.x, delta.y) / self.scale / self.camera.zoom
    }

    /// Where the left button went down and how far it has come since, in the frame in which a drag begins.
    pub(super) fn grab(&self) -> Option<(Pos2, Vec2)> {
        let origin = self.response.ctx.input(|input| input.pointer.press_origin())?;
        let way = self
            .response
            .interact_pointer_pos()
            .filter(|_| self.response.drag_started_by(PointerButton::Primary))?
            - origin;
        Some((origin, vec2(way.x, way.y) / self.scale / self.camera.zoom))
    }

    /// Its lower left corner, on the game's screen.
    pub(super) fn lower_left(&self) -> Vec2 {
        let corner = self.response.rect.left_bottom();
        ((vec2(corner.x, corner.y) - self.middle) / self.scale + SCREEN_CENTER).min(SCREEN)
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.response.dragged_by(PointerButton::Primary)
    }

    /// How far the arrow keys ask for something to move: a pixel, or ten with Shift.
    pub(super) fn nudge(&self) -> Option<Vec2> {
        let context = &self.response.ctx;
        let ways = [
            (Key::ArrowLeft, Vec2::NEG_X),
            (Key::ArrowRight, Vec2::X),
            (Key::ArrowUp, Vec2::NEG_Y),
            (Key::ArrowDown, Vec2::Y),
        ];
        let sum = |input: &egui::InputState| {
            ways.iter().map(|&(key, way)| way * input.num_presses(key) as f32).sum::<Vec2>()
                * if input.modifiers.shift { 10.0 } else { 1.0 }
        };
        let way = context.input(sum);
        (way != Vec2::ZERO && !context.egui_wants_keyboard_input()).then_some(way)
    }

    /// The point of the window at which a point of the world is seen, with its parallax.
    fn point(&self, world: Vec2, scroll: Vec2) -> Pos2 {
        let seen = world - (self.camera.center - SCREEN_CENTER) * scroll - SCREEN_CENTER;
        (self.middle + seen * self.camera.zoom * self.scale).to_array().into()
    }

    pub(super) fn area(&self, sprite: &Sprite) -> egui::Rect {
        let Rect { min, max } = sprite.bounds();
        egui::Rect::from_min_max(self.point(min, sprite.scroll), self.point(max, sprite.scroll))
    }

    pub(super) fn outline(&self, sprite: &Sprite) {
        self.painter.rect_stroke(self.area(sprite), 0.0, Stroke::new(1.5, CHOSEN), StrokeKind::Outside);
    }

    pub(super) fn is_at(&self, pointer: Pos2, world: Vec2) -> bool {
        self.point(world, Vec2::ONE).distance(pointer) <= REACH
    }

    /// Marks where the camera aims, and what it then sees at a zoom.
    pub(super) fn aim(&self, world: Vec2, zoom: Option<f32>) {
        let at = self.point(world, Vec2::ONE);
        self.painter.circle(at, 8.0, Color32::from_black_alpha(160), Stroke::new(2.0, AIM));
        self.painter.circle_filled(at, 2.0, AIM);
        if let Some(half) = zoom.map(|zoom| SCREEN / zoom / 2.0) {
            let view = egui::Rect::from_min_max(
                self.point(world - half, Vec2::ONE),
                self.point(world + half, Vec2::ONE),
            );
            self.painter.rect_stroke(view, 0.0, Stroke::new(1.0, AIM), StrokeKind::Outside);
        }
    }

    pub(super) fn floor(&self, feet: Vec2) {
        let at = self.point(feet, Vec2::ONE);
        self.painter.hline(
            self.response.rect.x_range(),
            at.y,
            Stroke::new(1.0, Color32::from_white_alpha(150)),
        );
        self.painter.vline(at.x, at.y - 8.0..=at.y + 8.0, Stroke::new(2.0, Color32::WHITE));
    }
}
