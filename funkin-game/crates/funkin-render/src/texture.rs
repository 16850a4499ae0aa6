//! Textures, each bound once for either way of sampling it.

use glam::UVec2;
use wgpu::{BindingResource, BindingType, FilterMode, ShaderStages, TextureUsages};

use crate::gpu::{FORMAT, Gpu};
pub(crate) const TEXEL_BYTES: u32 = 4;
/// A texture and its sampler.
pub(crate) const BINDINGS: [BindingType; 2] = [
    BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    },
    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
];

/// The memory that pixels of this size take.
pub(crate) fn bytes(size: UVec2) -> u64 {
    size.as_u64vec2().element_product() * u64::from(TEXEL_BYTES)
}

fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

/// A transparent texture, unless the device has no memory left for it.
pub(crate) fn allocate(gpu: &Gpu, size: UVec2, usage: TextureUsages) -> Option<wgpu::Texture> {
    let device = &gpu.device;
    let scope = device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: if usage.contains(TextureUsages::RENDER_ATTACHMENT) { gpu.format } else { FORMAT },
        usage,
        view_formats: &[],
    });
    pollster::block_on(scope.pop()).is_none().then_some(texture)
}

/// A texture that can be sampled.
pub(crate) struct Texture {
    pub(crate) view: wgpu::TextureView,
    pub(crate) size: UVec2,
    sharp: wgpu::BindGroup,
    smooth: wgpu::BindGroup,
}

impl Texture {
    pub(crate) fn binding(&self, smooth: bool) -> &wgpu::BindGroup {
        if smooth { &self.smooth } else { &self.sharp }
    }
}

/// Makes and fills textures.
#[derive(Clone)]
pub(crate) struct Textures {
    gpu: Gpu,
    pub(crate) layout: wgpu::BindGroupLayout,
    sharp: wgpu::Sampler,
    smooth: wgpu::Sampler,
}

impl Textures {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let entries = [0, 1].map(|binding| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: ShaderStages::VERTEX_FRAGMENT,
            ty: BINDINGS[binding as usize],
            count: None,
        });
        let descriptor = wgpu::BindGroupLayoutDescriptor { label: Some("source"), entries: &entries };
        let layout = gpu.device.create_bind_group_layout(&descriptor);
        let [sharp, smooth] = [FilterMode::Nearest, FilterMode::Linear].map(|filter| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                // No texture has mipmaps, and a driver that knows it does not work out a level.
                lod_max_clamp: 0.0,
                ..Default::default()
            })
        });
        Self { gpu: gpu.clone(), layout, sharp, smooth }
    }

    /// A transparent texture, unless the device has no memory left for it.
    pub(crate) fn create(&self, size: UVec2, usage: TextureUsages) -> Option<Texture> {
        let texture = allocate(&self.gpu, size, usage | TextureUsages::TEXTURE_BINDING)?;
        let view = texture.create_view(&Default::default());
        let [sharp, smooth] = [&self.sharp, &self.smooth].map(|sampler| {
            self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.layout,
                entries: &[
                    wgpu::BindGroupEntry { binding: 0, resource: BindingResource::TextureView(&view) },
                    wgpu::BindGroupEntry { binding: 1, resource: BindingResource::Sampler(sampler) },
                ],
            })
        });
        Some(Texture { view, size, sharp, smooth })
    }

    /// Queues `pixels`, row after row, for a rectangle of `texture`.
    pub(crate) fn write(&self, texture: &Texture, corner: UVec2, size: UVec2, pixels: &[u8]) {
        let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
        let destination = wgpu::TexelCopyTextureInfo { origin, ..texture.view.texture().as_image_copy() };
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.x * TEXEL_BYTES), ..Default::default() };
        self.gpu.queue.write_texture(destination, pixels, layout, extent(size));
    }
}
