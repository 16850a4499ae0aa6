//! Draws on a real device with no display. Every expected pixel is worked out by hand.

mod blending;
mod cache;
mod covers;
mod effects;
mod layers;
mod residency;
mod shaders;
mod sprites;
mod video;

use std::sync::LazyLock;

use funkin_assets::{File, Image, Images};
use funkin_core::color::Color;
use funkin_core::diagnostic::Report;
use funkin_core::draw::{DrawList, Paint, Quad, Region};
use funkin_core::geometry::{Affine2, Rect, SCREEN, vec2};
use glam::{UVec2, uvec2};

use super::{Gpu, Limits, Picture, Renderer, picture};

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap_or_else(|error| panic!("{error}")));

const CLEAR: [u8; 4] = [0; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

struct Bench {
    renderer: Renderer,
    images: Images,
    report: Report,
    list: DrawList,
}

impl Bench {
    fn new() -> Self {
        Self::with_limits(Limits::default())
    }

    fn with_limits(limits: Limits) -> Self {
        Self::on(&GPU, limits)
    }

    fn on(gpu: &Gpu, limits: Limits) -> Self {
        let (images, report) = (Images::default(), Report::default());
        let mut renderer = Renderer::with_limits(gpu, limits);
        renderer.set_images(images.clone(), report.clone());
        Self { renderer, images, report, list: DrawList::default() }
    }

    fn painted(&self, size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
        let rgba = picture_of(size, pixel).rgba;
        self.images.add_painted(size, move || rgba.clone())
    }

    fn file(&self, size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
        self.images.add(&File::in_memory("a.png", png_of(size, pixel))).unwrap()
    }

    /// The list at one pixel to a logical pixel.
    fn shot(&mut self) -> Picture {
        self.renderer.capture(&self.list, SCREEN.as_uvec2()).unwrap()
    }

    /// The list as a window draws it, with no waiting.
    fn frame(&mut self) -> Picture {
        let target = picture::target(&GPU, SCREEN.as_uvec2()).unwrap();
        let mut encoder = GPU.device.create_command_encoder(&Default::default());
        self.renderer.draw(&self.list, &mut encoder, &target);
        Picture::read(&GPU, encoder, &target).unwrap()
    }
}

fn picture_of(size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Picture {
    let rgba = (0..size.element_product()).flat_map(|index| pixel(index % size.x, index / size.x)).collect();
    Picture { size, rgba }
}

fn png_of(size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut png = Vec::new();
    picture_of(size, pixel).write_png(&mut png).unwrap();
    png
}

/// Opaque, and unlike its neighbours.
fn pattern(x: u32, y: u32) -> [u8; 4] {
    [(x * 7) as u8, (y * 11) as u8, (x / 3 + y / 5) as u8, 255]
}

fn placed(region: Region, [x, y]: [f32; 2], scale: f32) -> Quad {
    Quad::new(
        region,
        Affine2::from_scale_angle_translation(vec2(scale, scale), 0.0, vec2(x, y)),
        Paint::default(),
    )
}

fn solid([x, y, width, height]: [f32; 4], argb: u32) -> Quad {
    Quad::solid(Rect::new(vec2(x, y), vec2(width, height)), Paint::tinted(Color::argb(argb)))
}

/// Devices round differently, so a channel may be off by this much.
const TOLERANCE: u8 = 1;

impl Picture {
    fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.rgba.as_chunks().0[(y * self.size.x + x) as usize]
    }

    #[track_caller]
    fn assert(&self, x: u32, y: u32, expected: [u8; 3]) {
        let [r, g, b, alpha] = self.at(x, y);
        let is_near =
            [r, g, b].iter().zip(expected).all(|(got, expected)| got.abs_diff(expected) <= TOLERANCE);
        assert!(is_near && alpha == 255, "({x}, {y}) is {:?}, not {expected:?}", self.at(x, y));
    }

    #[track_caller]
    fn assert_greys(&self, x: u32, y: u32, greys: &[u8]) {
        for (x, &grey) in (x..).zip(greys) {
            self.assert(x, y, [grey; 3]);
        }
    }

    #[track_caller]
    fn assert_area(&self, size: UVec2, expected: impl Fn(u32, u32) -> [u8; 4]) {
        for index in 0..size.element_product() {
            let (x, y) = (index % size.x, index / size.x);
            let [r, g, b, _] = expected(x, y);
            self.assert(x, y, [r, g, b]);
        }
    }
}

#[test]
fn the_screen_is_letterboxed_and_clipped() {
    let mut bench = Bench::new();
    bench.list.push(solid([-500.0, -500.0, 3000.0, 3000.0], 0xFFFF_FFFF));
    bench.list.push(solid([640.0, 360.0, 10.0, 10.0], 0xFF80_8080));
    let wide = bench.renderer.capture(&bench.list, uvec2(200, 72)).unwrap();
    wide.assert_greys(35, 0, &[0, 255]);
    wide.assert_greys(163, 71, &[255, 0]);
    wide.assert_greys(99, 36, &[255, 128, 255]);
    let tall = bench.renderer.capture(&bench.list, uvec2(128, 100)).unwrap();
    for (y, grey) in [(13, 0), (14, 255), (85, 255), (86, 0)] {
        tall.assert_greys(0, y, &[grey]);
    }
}

#[test]
fn any_size_of_picture_is_drawn_or_refused() {
    let mut bench = Bench::new();
    bench.list.push(solid([0.0, 0.0, 1280.0, 720.0], 0xFFFF_FFFF));
    bench.renderer.capture(&bench.list, UVec2::ONE).unwrap().assert_greys(0, 0, &[255]);
    assert!(bench.renderer.capture(&bench.list, uvec2(0, 10)).is_err());
    assert!(bench.renderer.capture(&bench.list, UVec2::MAX).is_err());
}
