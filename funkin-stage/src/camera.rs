//! The three cameras, and where the game camera is headed.

use std::ops::{Index, IndexMut};

use funkin_character::Viewpoint;
use funkin_core::Random;
use funkin_core::color::Color;
use funkin_core::draw::{DrawList, Paint, Quad};
use funkin_core::geometry::{Affine2, Rect, SCREEN, SCREEN_CENTER, Vec2, vec2};
use funkin_core::model::{Bop, CameraRules, Shake, StageDef};
use funkin_core::time::Millis;

/// One of the cameras, in the order in which they are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CameraId {
    /// The stage's.
    #[default]
    Game,
    /// The notes' and the health bar's.
    Hud,
    /// One above both, which nothing moves.
    Other,
}

impl CameraId {
    /// From back to front.
    pub const ALL: [Self; 3] = [Self::Game, Self::Hud, Self::Other];
}

/// A colour over the whole picture, whose opacity changes evenly.
#[derive(Clone, Copy, Debug)]
struct Veil {
    color: Color,
    opacity: (f32, f32),
    duration: Millis,
    elapsed: Millis,
}

impl Veil {
    fn draw(&self, list: &mut DrawList) {
        let done = if self.elapsed < self.duration { (self.elapsed / self.duration) as f32 } else { 1.0 };
        let (from, to) = self.opacity;
        list.push(Quad::solid(Rect::SCREEN, Paint::tinted(self.color).faded(from + (to - from) * done)));
    }
}

/// What is smoothed between two ticks.
#[derive(Clone, Copy, Debug)]
struct Aim {
    center: Vec2,
    shift: Vec2,
    zoom: f32,
    angle: f32,
}

/// A camera. Zoom and rotation act about the screen's centre.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Camera {
    /// The world point at the screen's centre.
    pub center: Vec2,
    /// Its magnification.
    pub zoom: f32,
    /// Degrees clockwise.
    pub angle: f32,
    /// Moves its picture on the screen.
    pub shift: Vec2,
    /// Multiplies the opacity of all that it shows.
    pub alpha: f32,
    /// Whether it shows anything.
    pub visible: bool,
    /// Sprites stand on whole pixels.
    pub whole_pixels: bool,
    /// Fills its picture behind all that it shows.
    pub background: Option<Color>,
    shake: Option<Shake>,
    jolt: Vec2,
    flash: Option<Veil>,
    fade: Option<Veil>,
    previous: Option<Aim>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            center: SCREEN_CENTER,
            zoom: 1.0,
            angle: 0.0,
            shift: Vec2::ZERO,
            alpha: 1.0,
            visible: true,
            whole_pixels: false,
            background: None,
            shake: None,
            jolt: Vec2::ZERO,
            flash: None,
            fade: None,
            previous: None,
        }
    }
}

impl Camera {
    /// Starts shaking, in place of any shake under way.
    pub fn shake(&mut self, shake: Shake) {
        self.shake = Some(shake);
    }

    /// Whether it is shaking.
    pub fn is_shaking(&self) -> bool {
        self.shake.is_some()
    }

    /// Covers its picture with a colour that fades away.
    pub fn flash(&mut self, color: Color, duration: Millis) {
        self.flash = Some(Veil { color, opacity: (1.0, 0.0), duration, elapsed: Millis::ZERO });
    }

    /// A flash in reverse: the colour comes slowly, and then is gone.
    pub fn swell(&mut self, color: Color, duration: Millis) {
        self.flash = Some(Veil { color, opacity: (0.0, 1.0), duration, elapsed: Millis::ZERO });
    }

    /// Whether a flash is under way.
    pub fn is_flashing(&self) -> bool {
        self.flash.is_some_and(|veil| veil.elapsed < veil.duration)
    }

    /// Whether a fade is under way.
    pub fn is_fading(&self) -> bool {
        self.fade.is_some_and(|veil| veil.elapsed < veil.duration)
    }

    /// Fades to a colour, and stays so.
    pub fn fade_out(&mut self, color: Color, duration: Millis) {
        self.fade = Some(Veil { color, opacity: (0.0, 1.0), duration, elapsed: Millis::ZERO });
    }

    /// Fades in from a colour, in place of any other fade.
    pub fn fade_in(&mut self, color: Color, duration: Millis) {
        self.fade = Some(Veil { color, opacity: (1.0, 0.0), duration, elapsed: Millis::ZERO });
    }

    fn aim(&self) -> Aim {
        Aim { center: self.center, shift: self.shift, zoom: self.zoom, angle: self.angle }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.previous = Some(self.aim());
    }

    pub(crate) fn update(&mut self, time: Millis, random: &mut Random, may_shake: bool) {
        for veil in [&mut self.flash, &mut self.fade].into_iter().flatten() {
            veil.elapsed += time;
        }
        self.flash.take_if(|veil| veil.elapsed >= veil.duration);
        self.shake = self.shake.map(|shake| Shake { duration: shake.duration - time, ..shake });
        self.shake.take_if(|shake| shake.duration <= Millis::ZERO);
        let mut unit = || random.between(-1.0..=1.0);
        let jolt = self.shake.map(|shake| vec2(unit(), unit()) * shake.intensity * SCREEN);
        self.jolt = jolt.filter(|_| may_shake).unwrap_or_default();
    }

    /// How it sees the world at `progress` from the tick before the last (0) to the last (1).
    pub fn viewpoint(&self, progress: f32) -> Viewpoint {
        let (now, back) = (self.aim(), 1.0 - progress);
        let before = self.previous.unwrap_or(now);
        let zoom = now.zoom + (before.zoom - now.zoom) * back;
        let angle = now.angle + (before.angle - now.angle) * back;
        let place = SCREEN_CENTER + now.shift.lerp(before.shift, back) + self.jolt * zoom;
        let mut viewpoint = Viewpoint::default();
        viewpoint.scroll = now.center.lerp(before.center, back) - SCREEN_CENTER;
        viewpoint.transform =
            Affine2::from_scale_angle_translation(Vec2::splat(zoom), angle.to_radians(), place)
                * Affine2::from_translation(-SCREEN_CENTER);
        viewpoint.alpha = self.alpha.clamp(0.0, 1.0);
        viewpoint.whole_pixels = self.whole_pixels;
        viewpoint.progress = progress;
        viewpoint
    }

    pub(crate) fn draw_background(&self, list: &mut DrawList) {
        if let Some(color) = self.background {
            list.push(Quad::solid(Rect::SCREEN, Paint::tinted(color).faded(self.alpha.clamp(0.0, 1.0))));
        }
    }

    pub(crate) fn draw_veils(&self, list: &mut DrawList) {
        [&self.flash, &self.fade].into_iter().flatten().for_each(|veil| veil.draw(list));
    }
}

/// The three cameras.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cameras {
    /// The stage's.
    pub game: Camera,
    /// The notes' and the health bar's.
    pub hud: Camera,
    /// The one above both.
    pub other: Camera,
}

impl Index<CameraId> for Cameras {
    type Output = Camera;
    fn index(&self, id: CameraId) -> &Camera {
        match id {
            CameraId::Game => &self.game,
            CameraId::Hud => &self.hud,
            CameraId::Other => &self.other,
        }
    }
}

impl IndexMut<CameraId> for Cameras {
    fn index_mut(&mut self, id: CameraId) -> &mut Camera {
        match id {
            CameraId::Game => &mut self.game,
            CameraId::Hud => &mut self.hud,
            CameraId::Other => &mut self.other,
        }
    }
}

/// Where the game camera is headed. The camera plugin takes it there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Director {
    /// The point that it follows.
    pub target: Vec2,
    /// Added to that point, wherever it moves.
    pub offset: Vec2,
    /// Sections do not move the target.
    pub locked: bool,
    /// Multiplies how fast it follows.
    pub speed: f32,
    /// The zoom to which it returns after a bop.
    pub rest_zoom: f32,
    /// Its regular pulse.
    pub bop: Bop,
}

impl Director {
    pub(crate) fn new(rules: &CameraRules, stage: &StageDef) -> Self {
        Self {
            target: SCREEN_CENTER,
            offset: Vec2::ZERO,
            locked: false,
            speed: stage.camera_speed,
            rest_zoom: stage.zoom,
            bop: rules.bop,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parallax_comes_before_the_zoom_about_the_centre() {
        let viewpoint = Camera { center: vec2(900.0, 500.0), zoom: 0.8, ..Camera::default() }.viewpoint(1.0);
        let project = |point, factor| {
            viewpoint.project(Affine2::from_translation(point), Vec2::splat(factor)).translation
        };
        assert_eq!(viewpoint.scroll, vec2(260.0, 140.0));
        assert!(project(vec2(-600.0, -200.0), 0.9).abs_diff_eq(vec2(-539.2, -188.8), 1e-3));
        assert!(project(Vec2::ZERO, 0.0).abs_diff_eq(vec2(128.0, 72.0), 1e-3));
    }

    #[test]
    fn a_frame_between_two_ticks_lies_between_their_aims() {
        let mut camera = Camera::default();
        camera.begin_tick();
        camera.center.x += 10.0;
        assert_eq!(camera.viewpoint(0.25).scroll, vec2(2.5, 0.0));
    }
}
