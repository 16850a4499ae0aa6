//! The system's window, and the surface that frames are drawn straight onto.

use std::error::Error;
use std::sync::Arc;

use funkin_core::geometry::{SCREEN, UVec2};
use funkin_render::Gpu;
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use wgpu::{CurrentSurfaceTexture, Device, Queue, TextureFormat};

use super::error::WindowError;
use super::graphics::{Graphics, TITLE};

/// The smallest window, in pixels.
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(320, 180);
/// Our pixels are in gamma space already, and an sRGB surface would encode them again.
const FORMATS: [TextureFormat; 2] = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];

/// What it takes to draw into a frame with wgpu.
pub(crate) struct Pass<'a> {
    pub(crate) device: &'a Device,
    pub(crate) queue: &'a Queue,
    pub(crate) encoder: &'a mut wgpu::CommandEncoder,
    /// The whole window, in gamma space.
    pub(crate) target: &'a wgpu::Texture,
}

/// A window, with the device that draws in it.
pub(super) struct Presenter {
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    is_stale: bool,
    pub(super) device: Device,
    queue: Queue,
    pub(super) window: Arc<Window>,
}

impl Presenter {
    /// A window that is still hidden.
    pub(super) fn open(
        event_loop: &EventLoop<()>,
        Graphics { instance, adapter, device, queue }: Graphics,
        vsync: bool,
    ) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_visible(false)
            .with_inner_size(LogicalSize::new(SCREEN.x, SCREEN.y))
            .with_min_inner_size(SMALLEST);
        // The name by which a desktop finds the program's icon. X11 and Wayland share it.
        #[cfg(target_os = "linux")]
        let attributes =
            ggez::winit::platform::x11::WindowAttributesExtX11::with_name(attributes, TITLE, TITLE);
        #[expect(deprecated, reason = "the game's thread needs its window before the event loop runs")]
        let window = Arc::new(event_loop.create_window(attributes)?);
        let surface = instance.create_surface(window.clone())?;

        let size = size_of(&window).clamp(UVec2::ONE, largest(&device));
        let mut configuration = surface
            .get_default_config(&adapter, size.x, size.y)
            .ok_or("the adapter cannot present to the window")?;
        let offered = surface.get_capabilities(&adapter).formats;
        configuration.format = offered
            .into_iter()
            .find(|format| FORMATS.contains(format))
            .ok_or("the window takes only sRGB")?;
        configuration.present_mode =
            if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        surface.configure(&device, &configuration);
        Ok(Self { surface, configuration, is_stale: false, device, queue, window })
    }

    pub(super) fn gpu(&self) -> Gpu {
        Gpu::new(self.device.clone(), self.queue.clone()).drawing_on(self.configuration.format)
    }

    /// The largest window that can be drawn in.
    pub(super) fn largest(&self) -> UVec2 {
        largest(&self.device)
    }

    /// Has `draw` record a frame of the window's `size`, and shows it. A frame for which the system has
    /// no room is left out.
    pub(super) fn present(
        &mut self,
        size: UVec2,
        draw: impl FnOnce(&mut Pass<'_>),
    ) -> Result<(), WindowError> {
        if self.is_stale || size != UVec2::new(self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = size.into();
            self.surface.configure(&self.device, &self.configuration);
        }
        let acquired = self.surface.get_current_texture();
        self.is_stale =
            matches!(acquired, CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated);
        let frame = match acquired {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => frame,
            CurrentSurfaceTexture::Outdated
            | CurrentSurfaceTexture::Timeout
            | CurrentSurfaceTexture::Occluded => return Ok(()),
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Err(WindowError::Lost("the window's surface is gone".into()));
            }
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        draw(&mut Pass {
            device: &self.device,
            queue: &self.queue,
            encoder: &mut encoder,
            target: &frame.texture,
        });
        self.queue.submit([encoder.finish()]);
        self.window.pre_present_notify();
        frame.present();
        Ok(())
    }
}

fn largest(device: &Device) -> UVec2 {
    UVec2::splat(device.limits().max_texture_dimension_2d)
}

pub(super) fn size_of(window: &Window) -> UVec2 {
    <[u32; 2]>::from(window.inner_size()).into()
}
