//! A camera: its view of the world, its viewport and its effects.

mod director;
mod filters;
mod list;

use funkin_character::Viewpoint;
use funkin_core::Random;
use funkin_core::color::Color;
use funkin_core::draw::{DrawList, Layer, Paint, Quad};
use funkin_core::geometry::{Affine2, Rect, SCREEN, SCREEN_CENTER, Vec2, vec2};
use funkin_core::model::Shake;
use funkin_core::time::Millis;

pub use self::director::Director;
pub use self::filters::Filters;
pub use self::list::{CameraId, Cameras};

/// A colour over the whole picture, whose opacity changes evenly.
#[derive(Clone, Copy, Debug)]
struct Fade {
    color: Color,
    opacity: (f32, f32),
    duration: Millis,
    elapsed: Millis,
}

impl Fade {
    fn draw(&self, viewport: Rect, list: &mut DrawList) {
        let done = if self.elapsed < self.duration { (self.elapsed / self.duration) as f32 } else { 1.0 };
        let (from, to) = self.opacity;
        list.push(Quad::solid(viewport, Paint::tinted(self.color).faded(from + (to - from) * done)));
    }
}

/// What is smoothed between two ticks.
#[derive(Clone, Copy, Debug)]
struct Aim {
    center: Vec2,
    shift: Vec2,
    zoom: f32,
    angle: f32,
    placement: Option<Affine2>,
}

/// A camera. Zoom and rotation act about the centre of its viewport.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Camera {
    /// The world point at the centre of its viewport.
    pub center: Vec2,
    /// Its magnification.
    pub zoom: f32,
    /// Multiplies that, for a swell that must not disturb it.
    pub zoom_multiplier: f32,
    /// Degrees clockwise.
    pub angle: f32,
    /// The top-left corner of its viewport on the screen.
    pub shift: Vec2,
    /// Takes its unzoomed picture to the screen, in place of the zoom, the angle and the shift.
    pub placement: Option<Affine2>,
    /// The size of its viewport, outside which it draws nothing.
    pub size: Vec2,
    /// Multiplies the opacity of all that it shows.
    pub alpha: f32,
    /// Whether it shows anything.
    pub visible: bool,
    /// Sprites stand on whole pixels.
    pub whole_pixels: bool,
    /// It shows a pixel stage, on which smoothed sprites stand on whole pixels.
    pub pixel_art: bool,
    /// Each sprite's box is as far from the viewport's bottom as it would be from its top.
    pub upside_down: bool,
    /// Multiplies the colours of all that it shows.
    pub tint: Color,
    /// Fills its picture behind all that it shows.
    pub background: Option<Color>,
    /// The shaders that its picture passes through.
    pub filters: Filters,
    shake: Option<Shake>,
    /// Multiplies the shake under way along each axis.
    shake_axes: Vec2,
    jolt: Vec2,
    flash: Option<Fade>,
    fade: Option<Fade>,
    previous: Option<Aim>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            center: SCREEN_CENTER,
            zoom: 1.0,
            zoom_multiplier: 1.0,
            angle: 0.0,
            shift: Vec2::ZERO,
            placement: None,
            size: SCREEN,
            alpha: 1.0,
            visible: true,
            whole_pixels: false,
            pixel_art: false,
            upside_down: false,
            tint: Color::WHITE,
            background: None,
            filters: Filters::default(),
            shake: None,
            shake_axes: Vec2::ONE,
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
        self.shake_along(shake, Vec2::ONE);
    }

    /// The same, multiplied along each axis.
    pub fn shake_along(&mut self, shake: Shake, axes: Vec2) {
        (self.shake, self.shake_axes) = (Some(shake), axes);
    }

    /// The shake under way, with the time that it has left.
    pub fn shake_mut(&mut self) -> Option<&mut Shake> {
        self.shake.as_mut()
    }

    /// Whether it is shaking.
    pub fn is_shaking(&self) -> bool {
        self.shake.is_some()
    }

    /// Covers its picture with a colour that fades away.
    pub fn flash(&mut self, color: Color, duration: Millis) {
        self.flash = Some(Fade { color, opacity: (1.0, 0.0), duration, elapsed: Millis::ZERO });
    }

    /// A flash in reverse: the colour comes slowly, and then is gone.
    pub fn swell(&mut self, color: Color, duration: Millis) {
        self.flash = Some(Fade { color, opacity: (0.0, 1.0), duration, elapsed: Millis::ZERO });
    }

    /// Whether a flash is under way.
    pub fn is_flashing(&self) -> bool {
        self.flash.is_some_and(|fade| fade.elapsed < fade.duration)
    }

    /// Whether a fade is under way.
    pub fn is_fading(&self) -> bool {
        self.fade.is_some_and(|fade| fade.elapsed < fade.duration)
    }

    /// Fades to a colour, and stays so.
    pub fn fade_out(&mut self, color: Color, duration: Millis) {
        self.fade = Some(Fade { color, opacity: (0.0, 1.0), duration, elapsed: Millis::ZERO });
    }

    /// Ends its flash.
    pub fn stop_flash(&mut self) {
        self.flash = None;
    }

    /// Ends its fade, or uncovers it after one.
    pub fn stop_fade(&mut self) {
        self.fade = None;
    }

    /// Ends its shake.
    pub fn stop_shake(&mut self) {
        self.shake = None;
    }

    /// Fades in from a colour, in place of any other fade.
    pub fn fade_in(&mut self, color: Color, duration: Millis) {
        self.fade = Some(Fade { color, opacity: (1.0, 0.0), duration, elapsed: Millis::ZERO });
    }

    fn aim(&self) -> Aim {
        Aim {
            center: self.center,
            shift: self.shift,
            zoom: self.zoom * self.zoom_multiplier,
            angle: self.angle,
            placement: self.placement,
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.previous = Some(self.aim());
    }

    pub(crate) fn update(&mut self, time: Millis, random: &mut Random, may_shake: bool) {
        for fade in [&mut self.flash, &mut self.fade].into_iter().flatten() {
            fade.elapsed += time;
        }
        self.flash.take_if(|fade| fade.elapsed >= fade.duration);
        self.shake = self.shake.map(|shake| Shake { duration: shake.duration - time, ..shake });
        self.shake.take_if(|shake| shake.duration <= Millis::ZERO);
        let mut unit = || random.between(-1.0..=1.0);
        let jolt =
            self.shake.map(|shake| vec2(unit(), unit()) * shake.intensity * self.shake_axes * self.size);
        self.jolt = jolt.filter(|_| may_shake).unwrap_or_default();
    }

    /// How it sees the world at `progress` from the tick before the last (0) to the last (1).
    pub fn viewpoint(&self, progress: f32) -> Viewpoint {
        let (now, back) = (self.aim(), 1.0 - progress);
        let before = self.previous.unwrap_or(now);
        let zoom = now.zoom + (before.zoom - now.zoom) * back;
        let angle = now.angle + (before.angle - now.angle) * back;
        let middle = self.size / 2.0;
        let place = middle + now.shift.lerp(before.shift, back) + self.jolt * zoom;
        let mut viewpoint = Viewpoint::default();
        viewpoint.scroll = now.center.lerp(before.center, back) - middle;
        viewpoint.transform =
            Affine2::from_scale_angle_translation(Vec2::splat(zoom), angle.to_radians(), place)
                * Affine2::from_translation(-middle);
        if let Some(placement) = now.placement {
            let [to, from] =
                [placement, before.placement.unwrap_or(placement)].map(|own| own.to_cols_array());
            let between = std::array::from_fn(|index| to[index] + (from[index] - to[index]) * back);
            viewpoint.transform =
                Affine2::from_translation(self.jolt * zoom) * Affine2::from_cols_array(&between);
        }
        viewpoint.alpha = self.alpha.clamp(0.0, 1.0);
        viewpoint.whole_pixels = self.whole_pixels;
        viewpoint.pixel_art = self.pixel_art;
        viewpoint.upside_down = self.upside_down.then_some(self.size.y);
        viewpoint.tint = self.tint;
        viewpoint.progress = progress;
        viewpoint
    }

    /// Draws its background, then `content` as it sees it, then its flash and its fade.
    pub(crate) fn draw(
        &self,
        progress: f32,
        screen: Vec2,
        list: &mut DrawList,
        content: impl FnOnce(&Viewpoint, &mut DrawList),
    ) {
        // A camera of the screen's size is mostly moved to shake it, and a mask would cost a whole frame.
        let fit = fit(screen);
        let whole = Rect::new(Vec2::ZERO, screen).transformed(fit);
        let viewport =
            if self.size == screen { whole } else { Rect::new(self.shift, self.size).transformed(fit) };
        let picture = |list: &mut DrawList| {
            if let Some(color) = self.background {
                list.push(Quad::solid(viewport, Paint::tinted(color).faded(self.alpha.clamp(0.0, 1.0))));
            }
            let mut viewpoint = self.viewpoint(progress);
            (viewpoint.transform, viewpoint.scale) = (fit * viewpoint.transform, fit.x_axis.x);
            content(&viewpoint, list);
            for fade in [&self.flash, &self.fade].into_iter().flatten() {
                fade.draw(viewport, list);
            }
        };
        if let Some(layer) = self.filters.layer(viewport) {
            list.layer(layer, picture);
        } else if viewport.intersection(whole) == whole {
            picture(list);
        } else {
            list.masked(Layer::default(), picture, |list| list.push(Quad::solid(viewport, Paint::default())));
        }
    }
}

/// Takes a point of a game of a size to the screen, in whose middle that is as large as fits.
fn fit(size: Vec2) -> Affine2 {
    let scale = (SCREEN / size).min_element();
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, (SCREEN - size * scale) / 2.0)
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
