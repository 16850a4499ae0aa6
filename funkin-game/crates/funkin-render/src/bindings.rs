//! What a mod's shader is bound to, beside its picture: its slots and its other samplers.

use std::num::NonZero;

use funkin_core::draw::Program;
use glam::UVec2;
use wgpu::{AddressMode, BindingResource, BindingType, BufferUsages, FilterMode, ShaderStages};

use crate::Gpu;
use crate::texture::{self, Texture, Textures};

const BLOCK_BYTES: u64 = (Program::MOST_SLOTS * size_of::<[f32; 4]>()) as u64;

/// One of a shader's other samplers.
pub(crate) struct Input<'a> {
    pub(crate) texture: Option<&'a Texture>,
    pub(crate) smooth: bool,
    pub(crate) repeats: bool,
}

pub(crate) struct Bindings {
    gpu: Gpu,
    pub(crate) pipeline_layout: wgpu::PipelineLayout,
    slots_layout: wgpu::BindGroupLayout,
    samplers_layout: wgpu::BindGroupLayout,
    /// The slots of every shaded draw of a frame. Made when the first frame needs it.
    slots: Option<(wgpu::Buffer, wgpu::BindGroup)>,
    /// By whether they are smooth, and by whether they repeat.
    samplers: [[wgpu::Sampler; 2]; 2],
    transparent: Option<Texture>,
    no_samplers: Option<wgpu::BindGroup>,
}

impl Bindings {
    pub(crate) fn new(gpu: &Gpu, textures: &Textures) -> Self {
        let device = &gpu.device;
        let layout = |types: Vec<BindingType>| {
            let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: ShaderStages::VERTEX_FRAGMENT,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let slots_layout = layout(vec![BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: NonZero::new(BLOCK_BYTES),
        }]);
        let samplers_layout = layout(texture::BINDINGS.repeat(Program::MOST_SAMPLERS));
        let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&textures.layout), Some(&slots_layout), Some(&samplers_layout)],
            ..Default::default()
        });
        let samplers = [FilterMode::Nearest, FilterMode::Linear].map(|filter| {
            [AddressMode::ClampToEdge, AddressMode::Repeat].map(|mode| {
                device.create_sampler(&wgpu::SamplerDescriptor {
                    address_mode_u: mode,
                    address_mode_v: mode,
                    mag_filter: filter,
                    min_filter: filter,
                    lod_max_clamp: 0.0,
                    ..Default::default()
                })
            })
        });
        let mut bindings = Self {
            gpu: gpu.clone(),
            pipeline_layout,
            slots_layout,
            samplers_layout,
            slots: None,
            samplers,
            transparent: textures.create(UVec2::ONE, wgpu::TextureUsages::COPY_DST),
            no_samplers: None,
        };
        bindings.no_samplers = bindings.samplers(&[]);
        bindings
    }

    pub(crate) fn upload(&mut self, slots: &[[f32; 4]]) {
        if slots.is_empty() {
            return;
        }
        // The last draw's block reaches past its own slots.
        let needed = size_of_val(slots) as u64 + BLOCK_BYTES;
        self.slots.take_if(|(buffer, _)| buffer.size() < needed);
        let (buffer, _) = self.slots.get_or_insert_with(|| {
            let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("slots"),
                size: needed.next_power_of_two(),
                usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
                mapped_at_creation: false,
            });
            let block = wgpu::BufferBinding { buffer: &buffer, offset: 0, size: NonZero::new(BLOCK_BYTES) };
            let group = self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.slots_layout,
                entries: &[wgpu::BindGroupEntry { binding: 0, resource: BindingResource::Buffer(block) }],
            });
            (buffer, group)
        });
        self.gpu.queue.write_buffer(buffer, 0, bytemuck::cast_slice(slots));
    }

    /// Binds the block that starts at `first_slot`, and the samplers. Gives nothing if there is no memory.
    pub(crate) fn bind(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        first_slot: usize,
        inputs: &[Input<'_>],
    ) -> Option<()> {
        let samplers = if inputs.is_empty() { self.no_samplers.clone() } else { self.samplers(inputs) };
        pass.set_bind_group(1, &self.slots.as_ref()?.1, &[(first_slot * size_of::<[f32; 4]>()) as u32]);
        pass.set_bind_group(2, &samplers?, &[]);
        Some(())
    }

    fn samplers(&self, inputs: &[Input<'_>]) -> Option<wgpu::BindGroup> {
        let transparent = self.transparent.as_ref()?;
        let resources = (0..Program::MOST_SAMPLERS).flat_map(|index| {
            let input = inputs.get(index).unwrap_or(&Input { texture: None, smooth: false, repeats: false });
            let sampler = &self.samplers[usize::from(input.smooth)][usize::from(input.repeats)];
            [
                BindingResource::TextureView(&input.texture.unwrap_or(transparent).view),
                BindingResource::Sampler(sampler),
            ]
        });
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let descriptor =
            wgpu::BindGroupDescriptor { label: None, layout: &self.samplers_layout, entries: &entries };
        Some(self.gpu.device.create_bind_group(&descriptor))
    }
}
