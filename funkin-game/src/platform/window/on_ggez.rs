//! The usual way to the window: ggez's device and surface.
//!
//! ggez's surface is sRGB, and would encode our pixels a second time. Copying their bytes into an sRGB
//! image, and presenting that, shows them unchanged.

use funkin_core::geometry::{SCREEN, UVec2};
use funkin_render::FORMAT;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::{GraphicsContext, Image};
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;
use ggez::{GameError, GameResult};
use wgpu::{CommandEncoder, Device, Queue, Texture};

use super::error::WindowError;
use super::presenter::{Presenter, SMALLEST, TITLE, frame_texture, size_of};

/// ggez's own `Context` fails as a whole if gamepads do, and can be built only once.
struct Context {
    graphics: GraphicsContext,
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

macro_rules! context_parts {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Context {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}

context_parts!(graphics: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

pub(super) struct OnGgez {
    context: Context,
    size: UVec2,
    target: Texture,
    shown: Image,
}

impl OnGgez {
    pub(super) fn open(event_loop: &EventLoop<()>, backend: Backend, vsync: bool) -> GameResult<Self> {
        let mode =
            WindowMode { logical_size: Some(LogicalSize::new(SCREEN.x, SCREEN.y)), ..WindowMode::default() };
        let conf = Conf {
            backend,
            window_setup: WindowSetup::default().title(TITLE).vsync(vsync),
            window_mode: mode
                .visible(false)
                .resizable(true)
                .min_dimensions(SMALLEST.x as f32, SMALLEST.y as f32),
        };
        let files = Filesystem::new(TITLE, "", "resources", "resources.zip")?;
        let graphics = GraphicsContext::new(TITLE, event_loop, &conf, &files)?;
        let size = size_of(graphics.window());
        let (target, shown) = textures(&graphics, size);
        let fields = ContextFields { conf, continuing: true, quit_requested: false };
        let context =
            Context { graphics, fields, keyboard: KeyboardContext::new(), mouse: MouseContext::new() };
        Ok(Self { context, size, target, shown })
    }
}

fn textures(graphics: &GraphicsContext, size: UVec2) -> (Texture, Image) {
    let target = frame_texture(&graphics.wgpu().device, size);
    let format = if graphics.surface_format().is_srgb() { FORMAT.add_srgb_suffix() } else { FORMAT };
    let blank = vec![[0_u8; 4]; target.width() as usize * target.height() as usize];
    let shown = Image::from_pixels(graphics, blank.as_flattened(), format, target.width(), target.height());
    (target, shown)
}

impl Presenter for OnGgez {
    fn window(&self) -> &Window {
        self.context.graphics.window()
    }

    fn gpu(&self) -> (&Device, &Queue) {
        let wgpu = self.context.graphics.wgpu();
        (&wgpu.device, &wgpu.queue)
    }

    fn asks_for_drops(&self) -> bool {
        !cfg!(windows)
    }

    fn present(
        &mut self,
        size: UVec2,
        draw: &mut dyn FnMut(&mut CommandEncoder, &Texture),
    ) -> Result<(), WindowError> {
        if self.size != size {
            let (mut id, mut event) =
                (self.window().id(), WindowEvent::Resized(PhysicalSize::new(size.x, size.y)));
            ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
            (self.target, self.shown) = textures(&self.context.graphics, size);
            self.size = size;
        }
        let graphics = &mut self.context.graphics;
        graphics.begin_frame().map_err(|error| match error {
            // ggez would make a new surface on this thread, which Windows and macOS allow only the main one.
            GameError::GraphicsInitializationError => {
                WindowError::Lost("the window's surface is gone".into())
            }
            other => WindowError::Lost(other.to_string()),
        })?;
        if let Some(encoder) = graphics.commands() {
            draw(encoder, &self.target);
            let shown = self.shown.wgpu().texture().as_image_copy();
            encoder.copy_texture_to_texture(self.target.as_image_copy(), shown, self.target.size());
        }
        let ended = graphics.present(&self.shown).and_then(|()| graphics.end_frame());
        ended.map_err(|error| WindowError::Other(error.to_string()))
    }
}
