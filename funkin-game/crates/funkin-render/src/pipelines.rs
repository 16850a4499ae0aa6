//! A pipeline for each shader and way of blending, built when it is first used.

use funkin_core::draw::Blend;
use hashbrown::HashMap;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

use crate::batch::{Compose, Instance, Shader};
use crate::texture::{FORMAT, Textures};

pub(crate) struct Pipelines {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    /// For one texture, and for a backdrop beside it.
    layouts: [wgpu::PipelineLayout; 2],
    built: HashMap<(Shader, Compose), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(crate) fn new(device: &wgpu::Device, textures: &Textures) -> Self {
        let layouts = [1, 2].map(|count| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&textures.layout); 2][..count],
                ..Default::default()
            })
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        Self { device: device.clone(), module, layouts, built: HashMap::new() }
    }

    pub(crate) fn get(&mut self, shader: Shader, compose: Compose) -> &wgpu::RenderPipeline {
        self.built.entry((shader, compose)).or_insert_with(|| {
            let layout = &self.layouts[usize::from(shader == Shader::Blend)];
            let stages = [(&self.module, "place"), (&self.module, entry_point(shader))];
            build(&self.device, Some(layout), stages, &[Instance::LAYOUT], compose)
        })
    }
}

/// A pipeline that draws strips of four corners. Each stage is a module and its entry point.
pub(crate) fn build(
    device: &wgpu::Device,
    layout: Option<&wgpu::PipelineLayout>,
    [vertex, fragment]: [(&wgpu::ShaderModule, &str); 2],
    buffers: &[wgpu::VertexBufferLayout<'_>],
    compose: Compose,
) -> wgpu::RenderPipeline {
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(fragment.1),
        layout,
        vertex: wgpu::VertexState {
            module: vertex.0,
            entry_point: Some(vertex.1),
            compilation_options: Default::default(),
            buffers,
        },
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        fragment: Some(wgpu::FragmentState {
            module: fragment.0,
            entry_point: Some(fragment.1),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { blend: blend_state(compose), ..FORMAT.into() })],
        }),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn entry_point(shader: Shader) -> &'static str {
    match shader {
        Shader::Tint => "tint",
        Shader::Matrix => "color_matrix",
        Shader::Cutout => "cutout",
        Shader::Blur => "blur",
        Shader::Shadow => "shadow",
        Shader::Blend => "blend",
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
