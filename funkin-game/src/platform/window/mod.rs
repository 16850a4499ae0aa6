//! The window, on two threads.
//!
//! The system gives key events no time, and a thread that draws sees them up to a frame late. So the main
//! thread does nothing but stamp events and pass them on, and the game runs on a thread of its own.

mod events;
mod surface;

use std::panic;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Instant;

use funkin_core::draw::DrawList;
use funkin_core::geometry::{SCREEN, UVec2, Vec2, vec2};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::dpi::{LogicalSize, PhysicalPosition};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Fullscreen;
use ggez::{Context, ContextBuilder, GameError, winit};

use self::events::Stamper;
use self::surface::Surface;
use super::input::{Input, Pads};
use super::render::{Gpu, Renderer};

const TITLE: &str = "funkin";
const SMALLEST: Vec2 = vec2(320.0, 180.0);
/// What a main thread gets, and scripts' interpreters expect.
const STACK_BYTES: usize = 16 << 20;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub(crate) enum WindowError {
    #[error("there is no display to open a window on; `funkin simulate` and `funkin render` need none")]
    NoDisplay,
    #[error(
        "no graphics adapter can draw in a window; install a Vulkan driver \
         (on Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1 work without a GPU)"
    )]
    NoAdapter,
    #[error("the window cannot be used: {0}")]
    Other(String),
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => Self::NoAdapter,
            other => Self::Other(other.to_string()),
        }
    }
}

/// The game thread's side of the window.
pub(crate) struct Window {
    context: Context,
    events: Receiver<(Instant, WindowEvent)>,
    pads: Pads,
    surface: Surface,
    is_occluded: bool,
    /// Draws a song, or whatever else has images of its own.
    pub(crate) scene: Renderer,
    /// Draws the menus over that. Its images stay from screen to screen.
    pub(crate) overlay: Renderer,
}

/// Opens the window, and runs `game` on its own thread. Call it once, on the main thread.
pub(crate) fn open<T: Send>(vsync: bool, game: impl FnOnce(Window) -> T + Send) -> Result<T, WindowError> {
    let (context, event_loop) = build(vsync)?;
    let (sender, events) = channel();
    let closer = events::Closer(event_loop.create_proxy());
    thread::scope(|scope| {
        let run = move || {
            let _closer = closer;
            game(Window::new(context, events))
        };
        let thread =
            thread::Builder::new().name("game".into()).stack_size(STACK_BYTES).spawn_scoped(scope, run);
        let thread = thread.map_err(|error| WindowError::Other(error.to_string()))?;
        let ended = event_loop.run_app(&mut Stamper(sender));
        let result = thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        ended.map(|()| result).map_err(|error| WindowError::Other(error.to_string()))
    })
}

fn build(vsync: bool) -> Result<(Context, EventLoop<()>), WindowError> {
    let mode =
        WindowMode { logical_size: Some(LogicalSize::new(SCREEN.x, SCREEN.y)), ..WindowMode::default() };
    let builder = ContextBuilder::new(TITLE, "")
        .with_conf_file(false)
        // ggez's fallback to OpenGL cannot make a surface, and says so on standard output.
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title(TITLE).vsync(vsync))
        .window_mode(mode.resizable(true).min_dimensions(SMALLEST.x, SMALLEST.y));
    // winit panics when a library that it loads, such as libxkbcommon-x11, is not installed.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let built = panic::catch_unwind(|| builder.build());
    panic::set_hook(hook);
    let cause = |panic: Box<dyn std::any::Any + Send>| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        WindowError::Other(
            text.and_then(|text| text.lines().next()).unwrap_or("no cause is given").to_owned(),
        )
    };
    Ok(built.map_err(cause)??)
}

impl Window {
    fn new(context: Context, events: Receiver<(Instant, WindowEvent)>) -> Self {
        let wgpu = context.gfx.wgpu();
        let gpu = Gpu::new(wgpu.device.clone(), wgpu.queue.clone());
        Self {
            events,
            pads: Pads::default(),
            surface: Surface::new(&context.gfx),
            is_occluded: false,
            scene: Renderer::new(&gpu),
            overlay: Renderer::new(&gpu),
            context,
        }
    }

    /// The system's window.
    pub(crate) fn handle(&self) -> &winit::window::Window {
        self.context.gfx.window()
    }

    /// The next event and when it arrived. It waits for one until `deadline`.
    pub(crate) fn next_event(&mut self, deadline: Instant) -> Option<(Instant, WindowEvent)> {
        let (at, event) = match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(stamped) => stamped,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => (Instant::now(), WindowEvent::CloseRequested),
        };
        match event {
            WindowEvent::Resized(size) => self.surface.resize(UVec2::new(size.width, size.height)),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            _ => {}
        }
        Some((at, event))
    }

    /// The next input from a gamepad, and when the system saw it.
    pub(crate) fn next_pad_input(&mut self) -> Option<(Instant, Input)> {
        self.pads.next(&mut self.context.gamepad)
    }

    /// The window's pixels to one of the logical screen.
    pub(crate) fn scale(&self) -> f32 {
        (self.surface.size().as_vec2() / SCREEN).min_element().max(f32::EPSILON)
    }

    /// Where a point of the window lies on the letterboxed logical screen.
    pub(crate) fn to_screen(&self, point: PhysicalPosition<f64>) -> Vec2 {
        let from_middle = vec2(point.x as f32, point.y as f32) - self.surface.size().as_vec2() / 2.0;
        from_middle / self.scale() + SCREEN / 2.0
    }

    pub(crate) fn set_fullscreen(&self, is_fullscreen: bool) {
        self.handle().set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
    }

    /// Whether a frame could be seen. ggez would wait for as long as it could not.
    pub(crate) fn is_visible(&self) -> bool {
        !self.is_occluded && self.surface.size().min_element() > 0
    }

    /// Shows a frame: `scene`, then whatever `between` records, and `overlay` on top.
    pub(crate) fn present(
        &mut self,
        scene: &DrawList,
        between: impl FnOnce(&mut Pass<'_>),
        overlay: &DrawList,
    ) -> Result<(), WindowError> {
        if !self.is_visible() {
            self.scene.pump();
            self.overlay.pump();
            return Ok(());
        }
        self.surface.fit(&mut self.context);
        let gfx = &mut self.context.gfx;
        gfx.begin_frame()?;
        let (device, queue) = (gfx.wgpu().device.clone(), gfx.wgpu().queue.clone());
        if let Some(encoder) = gfx.commands() {
            let target = self.surface.target();
            self.scene.draw(scene, encoder, target);
            between(&mut Pass { device: &device, queue: &queue, encoder, target });
            self.overlay.draw_over(overlay, encoder, target);
        }
        self.surface.show(gfx)?;
        Ok(gfx.end_frame()?)
    }
}

/// What it takes to draw into a frame with wgpu.
pub(crate) struct Pass<'a> {
    pub(crate) device: &'a wgpu::Device,
    pub(crate) queue: &'a wgpu::Queue,
    pub(crate) encoder: &'a mut wgpu::CommandEncoder,
    /// The whole window, in [`FORMAT`](super::render::FORMAT) and in gamma space.
    pub(crate) target: &'a wgpu::Texture,
}
