//! Frames read back from the GPU.

use std::io::Write;
use std::sync::mpsc;

use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use crate::texture::{self, TEXEL_BYTES};
use crate::{Gpu, RenderError};

/// An opaque picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// In pixels.
    pub size: UVec2,
    /// Row after row, from the top.
    pub rgba: Vec<u8>,
}

/// A texture that can be drawn on and then read.
pub(crate) fn target(gpu: &Gpu, size: UVec2) -> Result<wgpu::Texture, RenderError> {
    let limits = gpu.device.limits();
    let fits = size.min_element() > 0
        && size.max_element() <= limits.max_texture_dimension_2d
        && buffer_bytes(size) <= limits.max_buffer_size;
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    fits.then(|| texture::allocate(gpu, size, usage)).flatten().ok_or(RenderError::Size(size))
}

fn padded_row_bytes(size: UVec2) -> u32 {
    (size.x * TEXEL_BYTES).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

fn buffer_bytes(size: UVec2) -> u64 {
    u64::from(padded_row_bytes(size)) * u64::from(size.y)
}

impl Picture {
    /// Submits `encoder`, and reads what it leaves in `target`.
    pub(crate) fn read(
        gpu: &Gpu,
        mut encoder: wgpu::CommandEncoder,
        target: &wgpu::Texture,
    ) -> Result<Self, RenderError> {
        let size = UVec2::new(target.width(), target.height());
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("picture"),
            size: buffer_bytes(size),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let stride = padded_row_bytes(size);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), destination, target.size());
        let submission = gpu.queue.submit([encoder.finish()]);

        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| sender.send(result).unwrap_or_default());
        gpu.finish(submission);
        mapped.recv().ok().and_then(Result::ok).ok_or(RenderError::ReadBack)?;

        let row_bytes = (size.x * TEXEL_BYTES) as usize;
        let mut rgba = Vec::with_capacity(row_bytes * size.y as usize);
        for row in buffer.get_mapped_range(..).chunks_exact(stride as usize) {
            rgba.extend_from_slice(&row[..row_bytes]);
        }
        if gpu.format == wgpu::TextureFormat::Bgra8Unorm {
            for pixel in rgba.as_chunks_mut::<4>().0 {
                pixel.swap(0, 2);
            }
        }
        Ok(Self { size, rgba })
    }

    /// Encodes it as a PNG file.
    pub fn write_png(&self, output: impl Write) -> Result<(), RenderError> {
        let mut encoder = png::Encoder::new(output, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba)?;
        Ok(writer.finish()?)
    }
}
