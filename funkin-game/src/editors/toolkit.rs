//! egui, in the game's window.

use egui::{ClippedPrimitive, Context, FullOutput, RawInput, TexturesDelta, ViewportId};
use egui_wgpu::{Renderer, ScreenDescriptor};
use ggez::winit::event::WindowEvent;

use crate::platform::window::{Pass, Window};

pub(super) struct Toolkit {
    input: egui_winit::State,
    renderer: Option<Renderer>,
    shapes: Vec<ClippedPrimitive>,
    textures: TexturesDelta,
}

impl Toolkit {
    pub(super) fn new(window: &Window) -> Self {
        let context = Context::default();
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| {
            style.visuals.weak_text_color = Some(egui::Color32::from_gray(150));
            style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(190);
        });
        let input = egui_winit::State::new(context, ViewportId::ROOT, window.handle(), None, None, None);
        Self { input, renderer: None, shapes: Vec::new(), textures: TexturesDelta::default() }
    }

    pub(super) fn take(&mut self, window: &Window, event: &WindowEvent) {
        _ = self.input.on_window_event(window.handle(), event);
    }

    /// A key that goes up while another screen is on top is not heard here.
    pub(super) fn release_keys(&mut self) {
        self.input.egui_input_mut().modifiers = Default::default();
        self.input.egui_ctx().input_mut(|input| input.keys_down.clear());
    }

    pub(super) fn begin_frame(&mut self, window: &Window) -> (Context, RawInput) {
        (self.input.egui_ctx().clone(), self.input.take_egui_input(window.handle()))
    }

    pub(super) fn end_frame(&mut self, window: &Window, output: FullOutput) {
        let context = self.input.egui_ctx().clone();
        self.input.handle_platform_output(window.handle(), output.platform_output);
        self.shapes = context.tessellate(output.shapes, output.pixels_per_point);
        self.textures.append(output.textures_delta);
    }

    pub(super) fn record(&mut self, Pass { device, queue, encoder, target }: &mut Pass<'_>) {
        let renderer =
            self.renderer.get_or_insert_with(|| Renderer::new(device, target.format(), Default::default()));
        let textures = std::mem::take(&mut self.textures);
        for (id, change) in &textures.set {
            renderer.update_texture(device, queue, *id, change);
        }
        let screen = ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point: self.input.egui_ctx().pixels_per_point(),
        };
        renderer.update_buffers(device, queue, encoder, &self.shapes, &screen);
        let view = target.create_view(&Default::default());
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        renderer.render(&mut pass.forget_lifetime(), &self.shapes, &screen);
        for id in &textures.free {
            renderer.free_texture(id);
        }
    }
}
