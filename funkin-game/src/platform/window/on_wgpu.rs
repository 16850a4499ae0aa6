//! The way to the window where ggez has none.
//!
//! ggez tries only one adapter of a back end, cannot present through OpenGL on Linux, and allows no
//! window over 8192 pixels.

use std::error::Error;
use std::sync::Arc;

use funkin_core::geometry::{SCREEN, UVec2};
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use wgpu::util::TextureBlitter;
use wgpu::{Adapter, Backends, CommandEncoder, CurrentSurfaceTexture, Device, DeviceType, Queue, Texture};

use super::error::WindowError;
use super::presenter::{Presenter, SMALLEST, TITLE, frame_texture, size_of};

pub(super) struct OnWgpu {
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    is_stale: bool,
    blitter: TextureBlitter,
    target: Texture,
    device: Device,
    queue: Queue,
    window: Arc<Window>,
}

impl OnWgpu {
    /// The first adapter of `backends` that can draw in a window, of the fastest kind first.
    pub(super) fn open(
        event_loop: &EventLoop<()>,
        backends: Backends,
        vsync: bool,
    ) -> Result<Self, Box<dyn Error>> {
        let display = Box::new(event_loop.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
        let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::Cpu => 2,
            _ => 1,
        });
        let mut failure = "there is no adapter".into();
        for adapter in adapters {
            match Self::on_adapter(event_loop, &instance, &adapter, vsync) {
                Ok(presenter) => return Ok(presenter),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    fn on_adapter(
        event_loop: &EventLoop<()>,
        instance: &wgpu::Instance,
        adapter: &Adapter,
        vsync: bool,
    ) -> Result<Self, Box<dyn Error>> {
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            ..Default::default()
        }))?;
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_visible(false)
            .with_inner_size(LogicalSize::new(SCREEN.x, SCREEN.y))
            .with_min_inner_size(PhysicalSize::new(SMALLEST.x, SMALLEST.y));
        // The name by which a desktop finds the program's icon. X11 and Wayland share it.
        #[cfg(target_os = "linux")]
        let attributes =
            ggez::winit::platform::x11::WindowAttributesExtX11::with_name(attributes, TITLE, TITLE);
        #[expect(deprecated, reason = "the game's thread needs its window before the event loop runs")]
        let window = Arc::new(event_loop.create_window(attributes)?);
        let surface = instance.create_surface(window.clone())?;
        let target = frame_texture(&device, size_of(&window));
        let mut configuration = surface
            .get_default_config(adapter, target.width(), target.height())
            .ok_or("the adapter cannot present to the window")?;
        // Our pixels are in gamma space already, and must not be encoded again.
        let formats = surface.get_capabilities(adapter).formats;
        configuration.format = formats
            .into_iter()
            .find(|format| !format.is_srgb() && format.block_copy_size(None) == Some(4))
            .ok_or("the window takes only sRGB")?;
        configuration.present_mode =
            if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        surface.configure(&device, &configuration);
        let blitter = TextureBlitter::new(&device, configuration.format);
        Ok(Self { surface, configuration, is_stale: false, blitter, target, device, queue, window })
    }
}

impl Presenter for OnWgpu {
    fn window(&self) -> &Window {
        &self.window
    }

    fn gpu(&self) -> (&Device, &Queue) {
        (&self.device, &self.queue)
    }

    fn asks_for_drops(&self) -> bool {
        true
    }

    fn present(
        &mut self,
        size: UVec2,
        draw: &mut dyn FnMut(&mut CommandEncoder, &Texture),
    ) -> Result<(), WindowError> {
        if size != UVec2::new(self.target.width(), self.target.height()) {
            self.target = frame_texture(&self.device, size);
            (self.configuration.width, self.configuration.height) =
                (self.target.width(), self.target.height());
            self.is_stale = true;
        }
        if std::mem::take(&mut self.is_stale) {
            self.surface.configure(&self.device, &self.configuration);
        }
        let acquired = self.surface.get_current_texture();
        self.is_stale =
            matches!(acquired, CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated);
        let frame = match acquired {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => frame,
            CurrentSurfaceTexture::Outdated
            | CurrentSurfaceTexture::Timeout
            | CurrentSurfaceTexture::Occluded => {
                return Ok(());
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Err(WindowError::Lost("the window's surface is gone".into()));
            }
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        draw(&mut encoder, &self.target);
        let [source, shown] =
            [&self.target, &frame.texture].map(|texture| texture.create_view(&Default::default()));
        self.blitter.copy(&self.device, &mut encoder, &source, &shown);
        self.queue.submit([encoder.finish()]);
        self.window.pre_present_notify();
        frame.present();
        Ok(())
    }
}
