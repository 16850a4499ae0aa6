//! What shows frames in the window.

use funkin_core::geometry::UVec2;
use funkin_render::FORMAT;
use ggez::winit::window::Window;
use wgpu::{CommandEncoder, Device, Queue, Texture, TextureUsages};

use super::error::WindowError;

pub(super) const TITLE: &str = "funkin";
/// The smallest window, in pixels.
pub(super) const SMALLEST: UVec2 = UVec2::new(320, 180);

/// A window, with the device that draws in it.
pub(super) trait Presenter: Send {
    fn window(&self) -> &Window;

    fn gpu(&self) -> (&Device, &Queue);

    /// Whether the system was asked to pass on files that are dropped on the window.
    fn asks_for_drops(&self) -> bool;

    /// Has `draw` record a frame into a texture of the window's `size`, and shows that. A frame for
    /// which the system has no room is left out.
    fn present(
        &mut self,
        size: UVec2,
        draw: &mut dyn FnMut(&mut CommandEncoder, &Texture),
    ) -> Result<(), WindowError>;
}

/// The texture that a frame is drawn into, in gamma space.
pub(super) fn frame_texture(device: &Device, size: UVec2) -> Texture {
    let UVec2 { x: width, y: height } = size.clamp(UVec2::ONE, largest(device));
    device.create_texture(&wgpu::TextureDescriptor {
        label: Some("frame"),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    })
}

/// The largest window that a device can draw in.
pub(super) fn largest(device: &Device) -> UVec2 {
    UVec2::splat(device.limits().max_texture_dimension_2d)
}

pub(super) fn size_of(window: &Window) -> UVec2 {
    <[u32; 2]>::from(window.inner_size()).into()
}
