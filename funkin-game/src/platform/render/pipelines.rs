//! A pipeline for each shader and way of blending, built when it is first used.

use funkin_core::draw::Blend;
use hashbrown::HashMap;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

use super::frame::{Compose, Instance, Shader};
use super::texture::{FORMAT, Textures};

pub(super) struct Pipelines {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    built: HashMap<(Shader, Compose), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(super) fn new(device: &wgpu::Device, textures: &Textures) -> Self {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&textures.layout)],
            ..Default::default()
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        Self { device: device.clone(), module, layout, built: HashMap::new() }
    }

    pub(super) fn get(&mut self, shader: Shader, compose: Compose) -> &wgpu::RenderPipeline {
        self.built.entry((shader, compose)).or_insert_with(|| {
            self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry_point(shader)),
                layout: Some(&self.layout),
                vertex: wgpu::VertexState {
                    module: &self.module,
                    entry_point: Some("place"),
                    compilation_options: Default::default(),
                    buffers: &[Instance::LAYOUT],
                },
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.module,
                    entry_point: Some(entry_point(shader)),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState { blend: blend_state(compose), ..FORMAT.into() })],
                }),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        })
    }
}

fn entry_point(shader: Shader) -> &'static str {
    match shader {
        Shader::Tint => "tint",
        Shader::Matrix => "color_matrix",
        Shader::Cutout => "cutout",
        Shader::Blur => "blur",
        Shader::Shadow => "shadow",
    }
}

fn blend_state(compose: Compose) -> Option<BlendState> {
    use BlendFactor::{DstAlpha, One, OneMinusDstAlpha, OneMinusSrcAlpha, SrcAlpha, Zero};
    let (src_factor, dst_factor) = match compose {
        Compose::Replace => return None,
        Compose::Blend(blend) => {
            return Some(BlendState { color: openfl(blend), alpha: BlendComponent::OVER });
        }
        Compose::Mask => (Zero, SrcAlpha),
        Compose::Behind => (OneMinusDstAlpha, One),
        Compose::Outside => (OneMinusDstAlpha, Zero),
        Compose::Atop => (DstAlpha, OneMinusSrcAlpha),
        Compose::Inside => (DstAlpha, Zero),
    };
    let component = BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add };
    Some(BlendState { color: component, alpha: component })
}

/// The factors of OpenFL's GL renderer.
fn openfl(blend: Blend) -> BlendComponent {
    use BlendFactor::{Dst, One, OneMinusSrc, OneMinusSrcAlpha};
    use BlendOperation::{Add, Max, Min, ReverseSubtract};
    let (src_factor, dst_factor, operation) = match blend {
        Blend::Add => (One, One, Add),
        Blend::Multiply => (Dst, OneMinusSrcAlpha, Add),
        Blend::Screen => (One, OneMinusSrc, Add),
        Blend::Subtract => (One, One, ReverseSubtract),
        Blend::Lighten => (One, One, Max),
        Blend::Darken => (One, One, Min),
        _ => (One, OneMinusSrcAlpha, Add),
    };
    BlendComponent { src_factor, dst_factor, operation }
}
