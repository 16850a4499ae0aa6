//! A pipeline for each shader and way of blending, built ahead on another thread or when it is first used.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::thread::{self, JoinHandle};

use funkin_core::draw::Blend;
use hashbrown::HashMap;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

use crate::Gpu;
use crate::batch::{Compose, Corner, Instance, Shader};
use crate::texture::Textures;

/// How most sprites are drawn.
const PLAIN: [Compose; 3] = [Compose::Blend(Blend::Normal), Compose::Replace, Compose::Blend(Blend::Add)];
/// The other modes that a device blends by itself, but for darkening, which has a shader of its own.
const RARE_BLENDS: [Blend; 4] = [Blend::Multiply, Blend::Screen, Blend::Subtract, Blend::Lighten];
/// All else that a frame can need.
const EFFECTS: [(Shader, Compose); 9] = [
    (Shader::Shadow, Compose::Replace),
    (Shader::Cutout, Compose::Blend(Blend::Darken)),
    (Shader::Tint, Compose::Mask),
    (Shader::Blur, Compose::Replace),
    (Shader::Blend, Compose::Replace),
    (Shader::Shadow, Compose::Behind),
    (Shader::Shadow, Compose::Outside),
    (Shader::Shadow, Compose::Atop),
    (Shader::Shadow, Compose::Inside),
];

pub(crate) struct Pipelines {
    builder: Arc<Builder>,
    /// The threads that build the plain pipelines, and all.
    ahead: [Option<JoinHandle<()>>; 2],
}

/// The pipelines of a [`Gpu`], for as long as one of its renderers lives.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shared(Arc<Mutex<Weak<Builder>>>);

struct Builder {
    gpu: Gpu,
    video: OnceLock<wgpu::RenderPipeline>,
    module: wgpu::ShaderModule,
    /// For one texture, and for a backdrop beside it.
    layouts: [wgpu::PipelineLayout; 2],
    built: Mutex<HashMap<(Shader, Compose), wgpu::RenderPipeline>>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu, textures: &Textures) -> Self {
        let mut shared = gpu.pipelines.0.lock().unwrap_or_else(PoisonError::into_inner);
        let builder = shared.upgrade().unwrap_or_else(|| Builder::new(gpu, textures).into());
        *shared = Arc::downgrade(&builder);
        Self { builder, ahead: [None, None] }
    }

    /// Starts building the plain pipelines, or all, unless that has been done.
    pub(crate) fn build_ahead(&mut self, has_effects: bool) {
        if self.ahead[usize::from(has_effects)..].iter().any(Option::is_some) {
            return;
        }
        let builder = self.builder.clone();
        let work = move || {
            for compose in PLAIN {
                builder.build_sprites(compose);
            }
            builder.video();
            if has_effects {
                for blend in RARE_BLENDS {
                    builder.build_sprites(Compose::Blend(blend));
                }
                for (shader, compose) in EFFECTS {
                    builder.get(shader, compose);
                }
            }
        };
        self.ahead[usize::from(has_effects)] =
            thread::Builder::new().name("pipelines".into()).spawn(work).ok();
    }

    pub(crate) fn get(&self, shader: Shader, compose: Compose) -> wgpu::RenderPipeline {
        self.builder.get(shader, compose)
    }

    /// The pipeline that turns a video's planes into colours.
    pub(crate) fn video(&self) -> &wgpu::RenderPipeline {
        self.builder.video()
    }
}

impl Drop for Pipelines {
    /// A driver may crash if the process ends while a thread is in it.
    fn drop(&mut self) {
        for ahead in self.ahead.iter_mut().filter_map(Option::take) {
            _ = ahead.join();
        }
    }
}

impl Builder {
    fn new(gpu: &Gpu, textures: &Textures) -> Self {
        let device = &gpu.device;
        let layouts = [1, 2].map(|count| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&textures.layout); 2][..count],
                ..Default::default()
            })
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        Self { gpu: gpu.clone(), video: OnceLock::new(), module, layouts, built: Mutex::default() }
    }

    fn built(&self) -> MutexGuard<'_, HashMap<(Shader, Compose), wgpu::RenderPipeline>> {
        self.built.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, shader: Shader, compose: Compose) -> wgpu::RenderPipeline {
        if let Some(pipeline) = self.built().get(&(shader, compose)) {
            return pipeline.clone();
        }
        let layout = &self.layouts[usize::from(shader == Shader::Blend)];
        let (place, buffer) =
            if shader.is_plain() { ("place_corner", Corner::LAYOUT) } else { ("place", Instance::LAYOUT) };
        let stages = [(&self.module, place), (&self.module, entry_point(shader))];
        let pipeline = build(&self.gpu, Some(layout), stages, &[buffer], compose);
        self.built().entry((shader, compose)).or_insert(pipeline).clone()
    }

    fn build_sprites(&self, compose: Compose) {
        for shader in [Shader::Tint, Shader::Matrix, Shader::Flat] {
            self.get(shader, compose);
        }
    }

    fn video(&self) -> &wgpu::RenderPipeline {
        self.video.get_or_init(|| {
            let module = self.gpu.device.create_shader_module(wgpu::include_wgsl!("video/planes.wgsl"));
            build(&self.gpu, None, [(&module, "cover"), (&module, "convert")], &[], Compose::Replace)
        })
    }
}

/// A pipeline that draws strips of four corners, or triangles if its buffer is of [`Corner`]s. Each stage
/// is a module and its entry point.
pub(crate) fn build(
    gpu: &Gpu,
    layout: Option<&wgpu::PipelineLayout>,
    [vertex, fragment]: [(&wgpu::ShaderModule, &str); 2],
    buffers: &[wgpu::VertexBufferLayout<'_>],
    compose: Compose,
) -> wgpu::RenderPipeline {
    let topology = if buffers == [Corner::LAYOUT] {
        wgpu::PrimitiveTopology::TriangleList
    } else {
        wgpu::PrimitiveTopology::TriangleStrip
    };
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(fragment.1),
        layout,
        vertex: wgpu::VertexState {
            module: vertex.0,
            entry_point: Some(vertex.1),
            compilation_options: Default::default(),
            buffers,
        },
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        fragment: Some(wgpu::FragmentState {
            module: fragment.0,
            entry_point: Some(fragment.1),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { blend: blend_state(compose), ..gpu.format.into() })],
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
        Shader::Flat => "fill",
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_renderers_of_a_device_share_the_pipelines_of_each_format() {
        let gpu = Gpu::headless().unwrap();
        let other_format = gpu.clone().drawing_on(wgpu::TextureFormat::Bgra8Unorm);
        let all = [&gpu, &gpu.clone(), &other_format].map(|gpu| Pipelines::new(gpu, &Textures::new(gpu)));
        let [first, second, third] = all.each_ref().map(|own| own.get(Shader::Tint, Compose::Replace));
        assert_eq!(first, second);
        assert_ne!(first, third);
    }
}
