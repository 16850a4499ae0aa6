//! The main thread's whole work.

use std::sync::mpsc::Sender;
use std::time::Instant;

use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use ggez::winit::window::WindowId;

/// Stamps each event with the time, and sends it to the game's thread.
pub(super) struct Stamper(pub(super) Sender<(Instant, WindowEvent)>);

impl ApplicationHandler for Stamper {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // It fails only once the game has ended, and then the closer is on its way.
        self.0.send((Instant::now(), event)).ok();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }
}

/// Ends the event loop when the game's thread ends, however it does.
pub(super) struct Closer(pub(super) EventLoopProxy<()>);

impl Drop for Closer {
    fn drop(&mut self) {
        self.0.send_event(()).ok();
    }
}
