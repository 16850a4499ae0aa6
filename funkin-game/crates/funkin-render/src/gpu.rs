//! The device that is drawn on.

use glam::UVec2;
use wgpu::{Backends, InstanceDescriptor, TextureFormat};

use crate::pipelines;

/// The format of images, and of targets unless a [`Gpu`] says otherwise. It is not sRGB, so that
/// blending stays in gamma space.
pub const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// Why no picture could be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The machine has none.
    #[error(
        "no graphics adapter was found; install a Vulkan driver \
         (on Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1 work without a GPU)"
    )]
    NoAdapter,
    /// The adapter gave no device.
    #[error("the graphics adapter cannot be used: {0}")]
    Device(#[from] wgpu::RequestDeviceError),
    /// The picture is too large, or empty.
    #[error("the graphics adapter cannot draw a picture of {}x{}", .0.x, .0.y)]
    Size(UVec2),
    /// The pixels could not be read back.
    #[error("the graphics adapter did not give the picture back")]
    ReadBack,
    /// The PNG could not be written.
    #[error("the picture cannot be written: {0}")]
    Write(#[from] png::EncodingError),
}

/// A device and its queue. Clones share them, and their renderers share pipelines.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// Of everything that is drawn on.
    pub(crate) format: TextureFormat,
    pub(crate) pipelines: pipelines::Shared,
}

impl Gpu {
    /// The device of a window.
    pub fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        Self { device, queue, format: FORMAT, pipelines: Default::default() }
    }

    /// The same device, for targets in [`FORMAT`] or in `Bgra8Unorm`, which most windows have.
    #[must_use]
    pub fn drawing_on(self, format: TextureFormat) -> Self {
        Self { format, pipelines: Default::default(), ..self }
    }

    /// A device that needs no display, of the back end that `WGPU_BACKEND` names if it is set.
    pub fn headless() -> Result<Self, RenderError> {
        // Merely looking for OpenGL loads a second driver, so that is left until nothing else works.
        let adapter = match Backends::from_env() {
            Some(backends) => adapter(backends),
            None => adapter(Backends::PRIMARY).or_else(|| adapter(Backends::SECONDARY)),
        };
        let adapter = adapter.ok_or(RenderError::NoAdapter)?;
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))?;
        Ok(Self::new(device, queue))
    }

    /// Starts the uploads that are queued.
    pub(crate) fn flush(&self) -> wgpu::SubmissionIndex {
        self.queue.submit([])
    }

    /// Waits for a submission, and frees what it held.
    pub(crate) fn finish(&self, submission: wgpu::SubmissionIndex) {
        let wait = wgpu::PollType::Wait { submission_index: Some(submission), timeout: None };
        if let Err(error) = self.device.poll(wait) {
            log::warn!("the graphics adapter did not finish its work: {error}");
        }
    }
}

fn adapter(backends: Backends) -> Option<wgpu::Adapter> {
    let descriptor =
        InstanceDescriptor { backends, ..InstanceDescriptor::new_without_display_handle_from_env() };
    pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&Default::default())).ok()
}
