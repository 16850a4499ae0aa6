//! The device that draws in the window.

use std::error::Error;

use ggez::conf::{Backend, Conf, WindowMode};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::winit::event_loop::EventLoop;
use wgpu::{Adapter, Backends, Device, DeviceType, Instance, Queue};

pub(super) const TITLE: &str = "funkin";

/// A device, with what it takes to give it a surface.
pub(super) struct Graphics {
    pub(super) instance: Instance,
    pub(super) adapter: Adapter,
    pub(super) device: Device,
    pub(super) queue: Queue,
}

impl Graphics {
    /// ggez's device.
    ///
    /// ggez keeps its window's surface to itself, makes it sRGB, and fills it from a copy of each frame.
    /// That costs a third of a frame, so its window stays hidden and is closed at once.
    pub(super) fn of_ggez(
        event_loop: &EventLoop<()>,
        (backends, backend): (Backends, Backend),
    ) -> Result<Self, Box<dyn Error>> {
        let window_mode = WindowMode::default().dimensions(64.0, 64.0).visible(false);
        let conf = Conf { backend, window_mode, ..Conf::default() };
        let files = Filesystem::new(TITLE, "", "resources", "resources.zip")?;
        let context = GraphicsContext::new(TITLE, event_loop, &conf, &files)?;
        let wgpu = context.wgpu();
        let adapter = pollster::block_on(wgpu.instance.enumerate_adapters(backends))
            .into_iter()
            .find(|adapter| adapter.get_info() == wgpu.device.adapter_info())
            .ok_or("its adapter is gone")?;
        Ok(Self {
            instance: wgpu.instance.clone(),
            adapter,
            device: wgpu.device.clone(),
            queue: wgpu.queue.clone(),
        })
    }

    /// A device of each adapter of `backends`, the fastest kind first.
    ///
    /// ggez tries only one adapter of a back end, cannot present through OpenGL on Linux, and allows no
    /// window over 8192 pixels.
    pub(super) fn of_each_adapter(
        event_loop: &EventLoop<()>,
        backends: Backends,
    ) -> impl Iterator<Item = Result<Self, wgpu::RequestDeviceError>> {
        let display = Box::new(event_loop.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
        let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::Cpu => 2,
            _ => 1,
        });
        adapters.into_iter().map(move |adapter| {
            let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
                ..Default::default()
            }))?;
            Ok(Self { instance: instance.clone(), adapter, device, queue })
        })
    }
}
