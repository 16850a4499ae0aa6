//! Shapes, pictures and the places where the mouse does something.

use funkin_assets::{Assets, Frame};
use funkin_core::color::Color;
use funkin_core::draw::{DrawList, Paint, Quad, Region};
use funkin_core::geometry::{Affine2, Rect, UVec2, Vec2, vec2};
use funkin_core::model::{AssetRef, SheetFormat, SheetRef};
use funkin_core::time::Millis;
use funkin_render::Renderer;
use hashbrown::HashMap;

use super::Event;
use super::alphabet::Alphabet;
use super::text::Typesetter;

/// Mods' icons and title art pile up as the player browses. Beyond this they are all dropped, and come again.
const MOST_TEXTURE_BYTES: u64 = 192 << 20;
/// The same, once a song needs the memory.
const MOST_TEXTURE_BYTES_IN_A_SONG: u64 = 24 << 20;

struct Hotspot {
    rect: Rect,
    row: Option<usize>,
    click: Option<Event>,
}

/// One frame, on the logical screen.
pub(crate) struct Canvas {
    /// What lies under everything else, and has images of its own.
    pub(crate) scene: DrawList,
    /// The time since the frame before.
    pub(crate) elapsed: Millis,
    /// The beats of the menus' music so far.
    pub(crate) beats: f64,
    /// The player's last button was a pad's.
    pub(crate) is_on_pad: bool,
    /// A mouse at rest is in the way of this frame.
    pub(crate) hides_cursor: bool,
    pub(super) list: DrawList,
    pub(super) transform: Affine2,
    pub(super) alpha: f32,
    /// The window's pixels to one of the logical screen.
    pub(super) scale: f32,
    pub(super) alphabet: Alphabet,
    pub(super) typesetter: Typesetter,
    pub(super) backdrop: Frame,
    pub(super) logo: Frame,
    assets: Assets,
    /// By their radius in pixels.
    discs: HashMap<u32, Region>,
    hotspots: Vec<Hotspot>,
}

impl Canvas {
    pub(crate) fn new(assets: Assets, renderer: &mut Renderer) -> Self {
        let image = |key| {
            let frames = assets.try_frames(&SheetRef::new(AssetRef::image(key), SheetFormat::Image));
            frames.map(|frames| frames.first()).unwrap_or_default()
        };
        let canvas = Self {
            scene: DrawList::default(),
            elapsed: Millis::ZERO,
            beats: 0.0,
            is_on_pad: false,
            hides_cursor: false,
            list: DrawList::default(),
            transform: Affine2::IDENTITY,
            alpha: 1.0,
            scale: 1.0,
            alphabet: Alphabet::load(&assets),
            typesetter: Typesetter::new(assets.font().clone()),
            backdrop: image("menuBG"),
            logo: image("logo"),
            discs: HashMap::new(),
            hotspots: Vec::new(),
            assets,
        };
        canvas.upload(renderer);
        canvas
    }

    /// Drops every texture of the menus, and loads those that each screen needs.
    fn upload(&self, renderer: &mut Renderer) {
        let mut regions = Vec::new();
        let mut visit = |region| regions.push(region);
        self.alphabet.regions(&mut visit);
        self.backdrop.regions(&mut visit);
        renderer.set_images(self.assets.images().clone(), self.assets.report().clone());
        // A screen shows few of the letters, and a song none.
        renderer.preload_sparingly(regions, &|_| true);
        renderer.wait();
    }

    /// Starts a frame, in a window with `scale` pixels to one of the logical screen.
    pub(crate) fn begin(&mut self, renderer: &mut Renderer, scale: f32) {
        let most =
            if self.scene.commands().is_empty() { MOST_TEXTURE_BYTES } else { MOST_TEXTURE_BYTES_IN_A_SONG };
        if renderer.stats().texture_bytes > most && !renderer.is_loading() {
            self.upload(renderer);
        }
        self.scene.clear();
        self.list.clear();
        self.hotspots.clear();
        self.hides_cursor = false;
        self.scale = scale;
    }

    pub(crate) fn list(&self) -> &DrawList {
        &self.list
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.list.commands().is_empty() && self.scene.commands().is_empty()
    }

    /// Shows an earlier frame in place of all that has been drawn.
    pub(crate) fn replace(&mut self, list: &DrawList) {
        self.scene.clear();
        self.list.clone_from(list);
    }

    /// Draws `content` moved and faded.
    pub(crate) fn placed(&mut self, transform: Affine2, alpha: f32, content: impl FnOnce(&mut Self)) {
        let before = (self.transform, self.alpha);
        (self.transform, self.alpha) = (self.transform * transform, self.alpha * alpha);
        content(self);
        (self.transform, self.alpha) = before;
    }

    /// Draws `content` enlarged and turned by some degrees about a point.
    pub(crate) fn about(&mut self, pivot: Vec2, scale: f32, angle: f32, content: impl FnOnce(&mut Self)) {
        let turned = Affine2::from_scale_angle_translation(Vec2::splat(scale), angle.to_radians(), pivot);
        self.placed(turned * Affine2::from_translation(-pivot), 1.0, content);
    }

    /// From 1 on each beat of the music quickly down to 0.
    pub(crate) fn pulse(&self) -> f32 {
        (1.0 - self.beats.fract() as f32).powi(4)
    }

    pub(super) fn paint(&self, color: Color) -> Paint {
        Paint::tinted(color).faded(self.alpha)
    }

    pub(crate) fn fill(&mut self, rect: Rect, color: Color) {
        let mut quad = Quad::solid(rect, self.paint(color));
        quad.transform = self.transform * quad.transform;
        self.list.push(quad);
    }

    /// A rectangle with round corners, in nine pieces whose corners meet, so that it can be turned.
    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        if rect.is_empty() {
            return;
        }
        let radius = radius.min(rect.size().min_element() / 2.0);
        let texels = (radius * self.scale).ceil().clamp(1.0, 128.0);
        let (disc, inner, outer) = (
            self.disc(texels as u32),
            rect.grown(Vec2::splat(-radius)),
            rect.grown(Vec2::splat(radius / texels)),
        );
        let cuts = [outer.min, inner.min, inner.max, outer.max];
        let quarter = texels + 1.0;
        let spans = [(0.0, quarter), (quarter + 0.5, quarter + 1.5), (quarter + 2.0, 2.0 * quarter + 2.0)];
        for (column, row) in (0..9).map(|index| (index % 3, index / 3)) {
            let piece = Rect {
                min: vec2(cuts[column].x, cuts[row].y),
                max: vec2(cuts[column + 1].x, cuts[row + 1].y),
            };
            let part =
                Rect { min: vec2(spans[column].0, spans[row].0), max: vec2(spans[column].1, spans[row].1) };
            if (column, row) == (1, 1) {
                self.fill(piece, color);
            } else if !piece.is_empty() {
                let stretch = piece.size() / part.size();
                let place =
                    Affine2::from_scale_angle_translation(stretch, 0.0, piece.min - part.min * stretch);
                let mut quad = Quad::new(disc, self.transform * place, self.paint(color));
                quad.part = part;
                self.list.push(quad);
            }
        }
    }

    pub(crate) fn dot(&mut self, middle: Vec2, radius: f32, color: Color) {
        self.rounded(Rect::new(middle, Vec2::ZERO).grown(Vec2::splat(radius)), radius, color);
    }

    /// The quarters of a disc, two texels apart for the straight edges, in a clear rim that smooths them.
    fn disc(&mut self, radius: u32) -> Region {
        *self.discs.entry(radius).or_insert_with(|| {
            let (side, first_middle) = (2 * radius + 4, Vec2::splat(radius as f32 + 1.0));
            let pixel = move |index: u32| {
                let point = UVec2::new(index % side, index / side).as_vec2() + 0.5;
                let distance = point.distance(point.clamp(first_middle, first_middle + 2.0));
                [u8::MAX, u8::MAX, u8::MAX, ((radius as f32 + 0.5 - distance).min(1.0) * 255.0) as u8]
            };
            let paint = move || (0..side * side).flat_map(pixel).collect();
            self.assets.images().add_painted(UVec2::splat(side), paint).whole()
        })
    }

    /// Draws a picture as large as fits into `rect`, in its middle.
    pub(crate) fn picture(&mut self, frame: &Frame, rect: Rect, paint: Paint) {
        let scale = (rect.size() / frame.size().max(Vec2::ONE)).min_element();
        let corner = rect.center() - frame.size() * scale / 2.0;
        let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner);
        frame.draw(self.transform * place, paint.faded(self.alpha), &mut self.list);
    }

    /// For what draws itself, from the host's assets. It is given the canvas's present transform.
    pub(crate) fn custom(&mut self, draw: impl FnOnce(Affine2, &mut DrawList)) {
        draw(self.transform, &mut self.list);
    }

    /// Has a click on `rect` send an event. A later one covers an earlier.
    pub(crate) fn on_click(&mut self, rect: Rect, event: Event) {
        self.hotspots.push(Hotspot { rect: rect.transformed(self.transform), row: None, click: Some(event) });
    }

    /// Has the mouse over `rect` point at a row.
    pub(super) fn on_hover(&mut self, rect: Rect, row: usize) {
        self.hotspots.push(Hotspot { rect: rect.transformed(self.transform), row: Some(row), click: None });
    }

    /// Keeps the mouse from all that has been drawn so far.
    pub(crate) fn forget_hotspots(&mut self) {
        self.hotspots.clear();
    }

    fn under(&self, point: Vec2) -> impl Iterator<Item = &Hotspot> {
        self.hotspots.iter().rev().filter(move |spot| point.clamp(spot.rect.min, spot.rect.max) == point)
    }

    pub(crate) fn row_at(&self, point: Vec2) -> Option<usize> {
        self.under(point).find_map(|spot| spot.row)
    }

    pub(crate) fn click_at(&self, point: Vec2) -> Option<Event> {
        self.under(point).find_map(|spot| spot.click)
    }
}
