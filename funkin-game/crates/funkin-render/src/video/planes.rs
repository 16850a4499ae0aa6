//! A video's planes on the GPU, and their conversion to colours.

use funkin_assets::video::{Picture, Video};
use glam::Mat4;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, FilterMode, TextureUsages};

use crate::Gpu;

pub(super) struct Planes {
    textures: [wgpu::Texture; 3],
    binding: wgpu::BindGroup,
}

impl Planes {
    pub(super) fn new(gpu: &Gpu, pipeline: &wgpu::RenderPipeline, video: &Video) -> Self {
        let device = &gpu.device;
        let textures = [video.size, video.size / 2, video.size / 2].map(|size| {
            device.create_texture(&wgpu::TextureDescriptor {
                label: Some("plane"),
                size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: wgpu::TextureFormat::R8Unorm,
                usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
                view_formats: &[],
            })
        });
        let to_color = Mat4::from_mat3(video.colors.matrix) * Mat4::from_translation(-video.colors.offset);
        let to_color = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(&to_color.to_cols_array()),
            usage: wgpu::BufferUsages::UNIFORM,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..Default::default()
        });
        let views = textures.each_ref().map(|texture| texture.create_view(&Default::default()));
        let others = [BindingResource::Sampler(&sampler), to_color.as_entire_binding()];
        let resources = views.iter().map(BindingResource::TextureView).chain(others);
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let layout = &pipeline.get_bind_group_layout(0);
        let binding =
            device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries });
        Self { textures, binding }
    }

    pub(super) fn upload(&self, gpu: &Gpu, picture: &Picture) {
        for (texture, plane) in self.textures.iter().zip(&picture.planes) {
            let layout =
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(texture.width()), ..Default::default() };
            gpu.queue.write_texture(texture.as_image_copy(), plane, layout, texture.size());
        }
    }

    pub(super) fn convert(
        &self,
        pipeline: &wgpu::RenderPipeline,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
    ) {
        let ops = wgpu::Operations::default();
        let attachment =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.binding, &[]);
        pass.draw(0..4, 0..1);
    }
}
