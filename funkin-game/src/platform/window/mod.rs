//! The window, on two threads.
//!
//! The system gives key events no time, and a thread that draws sees them up to a frame late. So the main
//! thread does nothing but stamp events and pass them on, and the game runs on a thread of its own.

mod backends;
mod error;
mod events;
mod faults;
mod graphics;
mod keys;
mod presenter;

use std::panic;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use funkin_core::draw::DrawList;
use funkin_core::geometry::{SCREEN, UVec2, Vec2, vec2};
use funkin_render::Renderer;
use ggez::input::gamepad::GamepadContext;
use ggez::winit;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::keyboard::PhysicalKey;
use ggez::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use ggez::winit::window::Fullscreen;

pub(crate) use self::error::WindowError;
use self::events::{Closer, Stamper};
use self::faults::watch_for_loss;
use self::keys::HeldKeys;
pub(crate) use self::presenter::Pass;
use self::presenter::{Presenter, size_of};
use super::input::Pads;
use crate::button::Input;

/// What a main thread gets, and scripts' interpreters expect.
const STACK_BYTES: usize = 16 << 20;
/// A compositor that has not asked for a frame in this time has the window hidden.
const LONGEST_REFRESH: Duration = Duration::from_millis(50);

/// The game thread's side of the window.
pub(crate) struct Window {
    /// First, so that the main thread is let go before dropping the rest needs it.
    _running: Sender<()>,
    presenter: Presenter,
    events: Receiver<(Instant, WindowEvent)>,
    /// Under Wayland with vsync, the compositor's requests for a frame. There, presenting to a
    /// hidden window blocks until it is shown, and nothing else says that it is hidden.
    redraws: Option<Receiver<()>>,
    is_wayland: bool,
    /// Nothing where the system gives no access to gamepads.
    gamepads: Option<GamepadContext>,
    pads: Pads,
    keys: HeldKeys,
    /// As of the latest event. Dragging the window's edge sends many sizes for each frame.
    size: UVec2,
    is_occluded: bool,
    /// Why the device has stopped, once it has.
    loss: Arc<OnceLock<String>>,
    /// Draws a song, or whatever else has images of its own.
    pub(crate) scene: Renderer,
    /// Draws the menus over that. Its images stay from screen to screen.
    pub(crate) overlay: Renderer,
}

/// Opens the window, and runs `game` on its own thread. Call it once, on the main thread.
pub(crate) fn open<T: Send>(vsync: bool, game: impl FnOnce(Window) -> T + Send) -> Result<T, WindowError> {
    let event_loop = backends::event_loop()?;
    let presenter = backends::open(&event_loop, vsync)?;
    let gamepads =
        GamepadContext::new().inspect_err(|error| log::warn!("gamepads cannot be used: {error}")).ok();
    let ((sender, events), (redrawer, redraws), (running, ended)) = (channel(), sync_channel(1), channel());
    // The first frame is not waited for.
    _ = redrawer.try_send(());
    let mut stamper =
        Stamper { window: presenter.window.id(), events: sender, redraws: redrawer, game: ended };
    let closer = Closer(event_loop.create_proxy());
    thread::scope(|scope| {
        let run = move || {
            let _closer = closer;
            game(Window::new(presenter, events, vsync.then_some(redraws), gamepads, running))
        };
        let thread =
            thread::Builder::new().name("game".into()).stack_size(STACK_BYTES).spawn_scoped(scope, run);
        let thread = thread.map_err(|error| WindowError::Other(error.to_string()))?;
        let ended = event_loop.run_app(&mut stamper);
        drop(stamper);
        let result = thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        ended.map(|()| result).map_err(|error| WindowError::Other(error.to_string()))
    })
}

impl Window {
    fn new(
        presenter: Presenter,
        events: Receiver<(Instant, WindowEvent)>,
        redraws: Option<Receiver<()>>,
        gamepads: Option<GamepadContext>,
        running: Sender<()>,
    ) -> Self {
        let (gpu, window) = (presenter.gpu(), &presenter.window);
        let is_wayland = window
            .display_handle()
            .is_ok_and(|display| matches!(display.as_raw(), RawDisplayHandle::Wayland(_)));
        window.set_max_inner_size(Some(PhysicalSize::<u32>::from(presenter.largest().to_array())));
        Self {
            _running: running,
            events,
            redraws: redraws.filter(|_| is_wayland),
            is_wayland,
            gamepads,
            pads: Pads::default(),
            keys: HeldKeys::default(),
            size: size_of(window),
            is_occluded: false,
            loss: watch_for_loss(&presenter.device),
            scene: Renderer::new(&gpu),
            overlay: Renderer::new(&gpu),
            presenter,
        }
    }

    /// The system's window.
    pub(crate) fn handle(&self) -> &winit::window::Window {
        &self.presenter.window
    }

    /// Whether a file that is dropped on the window arrives. winit has no such event under Wayland.
    pub(crate) fn takes_drops(&self) -> bool {
        !self.is_wayland
    }

    /// The next event and when it arrived. It waits for one until `deadline`.
    pub(crate) fn next_event(&mut self, deadline: Instant) -> Option<(Instant, WindowEvent)> {
        let (at, event) = match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(stamped) => stamped,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => (Instant::now(), WindowEvent::Destroyed),
        };
        match event {
            WindowEvent::Resized(size) => self.resize(UVec2::new(size.width, size.height)),
            WindowEvent::Focused(false) => self.keys.lose_focus(),
            WindowEvent::KeyboardInput { ref event, .. }
                if let PhysicalKey::Code(key) = event.physical_key =>
            {
                self.keys.set(key, event.state.is_pressed());
            }
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            _ => {}
        }
        Some((at, event))
    }

    /// A window that is larger than its device can draw is made smaller.
    fn resize(&mut self, size: UVec2) {
        self.size = size;
        let allowed = size.min(self.presenter.largest());
        if allowed != size {
            self.set_fullscreen(false);
            self.handle().set_maximized(false);
            if let Some(size) = self.handle().request_inner_size(PhysicalSize::new(allowed.x, allowed.y)) {
                self.size = UVec2::new(size.width, size.height);
            }
        }
    }

    /// The next input that is no event of the window's, and when it happened: a gamepad's, or the
    /// release of a key that was down when the window lost the keyboard.
    pub(crate) fn next_polled_input(&mut self) -> Option<(Instant, Input)> {
        let release = self.keys.next_release().map(|input| (Instant::now(), input));
        release.or_else(|| self.pads.next(self.gamepads.as_mut()?))
    }

    /// The window's pixels to one of the logical screen.
    pub(crate) fn scale(&self) -> f32 {
        (self.size.as_vec2() / SCREEN).min_element().max(f32::EPSILON)
    }

    /// Where a point of the window lies on the letterboxed logical screen.
    pub(crate) fn to_screen(&self, point: PhysicalPosition<f64>) -> Vec2 {
        let from_middle = vec2(point.x as f32, point.y as f32) - self.size.as_vec2() / 2.0;
        from_middle / self.scale() + SCREEN / 2.0
    }

    pub(crate) fn set_fullscreen(&self, is_fullscreen: bool) {
        self.handle().set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
    }

    /// Whether a frame could be seen.
    pub(crate) fn is_visible(&self) -> bool {
        !self.is_occluded && self.size.min_element() > 0 && self.size.cmple(self.presenter.largest()).all()
    }

    /// Shows a frame: `scene`, then whatever `between` records, and `overlay` on top.
    pub(crate) fn present(
        &mut self,
        scene: &DrawList,
        between: impl FnOnce(&mut Pass<'_>),
        overlay: &DrawList,
    ) -> Result<(), WindowError> {
        let is_wanted = |redraws: &Receiver<()>| redraws.recv_timeout(LONGEST_REFRESH).is_ok();
        let (mut shown, mut is_drawn) = (Ok(()), false);
        if self.is_visible() && self.redraws.as_ref().is_none_or(is_wanted) {
            shown = self.presenter.present(self.size, |pass| {
                self.scene.draw(scene, pass.encoder, pass.target);
                between(pass);
                self.overlay.draw_over(overlay, pass.encoder, pass.target);
                is_drawn = true;
            });
        }
        if !is_drawn {
            self.scene.pump();
            self.overlay.pump();
        }
        if self.redraws.is_some() {
            self.handle().request_redraw();
        }
        self.loss.get().map_or(shown, |cause| Err(WindowError::Lost(cause.clone())))
    }
}
