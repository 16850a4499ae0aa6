//! The way from gamma-space pixels to the window.
//!
//! ggez's surface is sRGB, and would encode our pixels a second time. Copying their bytes into an sRGB
//! image, and presenting that, shows them unchanged.

use funkin_core::geometry::UVec2;
use ggez::graphics::{GraphicsContext, Image};
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::WindowEvent;
use ggez::{Context, GameResult};
use wgpu::TextureUsages;

use crate::platform::render::FORMAT;

pub(super) struct Surface {
    /// The window's, as of its latest event.
    size: UVec2,
    is_stale: bool,
    target: wgpu::Texture,
    shown: Image,
}

impl Surface {
    pub(super) fn new(gfx: &GraphicsContext) -> Self {
        let PhysicalSize { width, height } = gfx.window().inner_size();
        let size = UVec2::new(width, height);
        let device = &gfx.wgpu().device;
        let UVec2 { x: width, y: height } =
            size.clamp(UVec2::ONE, UVec2::splat(device.limits().max_texture_dimension_2d));
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("frame"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let format = if gfx.surface_format().is_srgb() { FORMAT.add_srgb_suffix() } else { FORMAT };
        let blank = vec![[0_u8; 4]; width as usize * height as usize];
        let shown = Image::from_pixels(gfx, blank.as_flattened(), format, width, height);
        Self { size, is_stale: false, target, shown }
    }

    pub(super) fn size(&self) -> UVec2 {
        self.size
    }

    pub(super) fn target(&self) -> &wgpu::Texture {
        &self.target
    }

    /// Dragging a window's edge sends many sizes for each frame, so this only takes note.
    pub(super) fn resize(&mut self, size: UVec2) {
        self.is_stale |= size != self.size;
        self.size = size;
    }

    /// Follows the window's size.
    pub(super) fn fit(&mut self, context: &mut Context) {
        if self.is_stale {
            let mut id = context.gfx.window().id();
            let mut event = WindowEvent::Resized(PhysicalSize::new(self.size.x, self.size.y));
            ggez::event::process_window_event(context, &mut id, &mut event);
            *self = Self::new(&context.gfx);
        }
    }

    /// Has the frame that is being recorded end with the target's pixels.
    pub(super) fn show(&self, gfx: &mut GraphicsContext) -> GameResult {
        if let Some(encoder) = gfx.commands() {
            let shown = self.shown.wgpu().texture().as_image_copy();
            encoder.copy_texture_to_texture(self.target.as_image_copy(), shown, self.target.size());
        }
        gfx.present(&self.shown)
    }
}
