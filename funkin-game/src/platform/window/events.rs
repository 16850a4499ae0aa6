//! The main thread's whole work.

use std::sync::mpsc::Sender;
use std::time::{Instant, SystemTime};

use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use ggez::winit::window::WindowId;

/// Stamps each event with the time, and sends it to the game's thread.
pub(super) struct Stamper(pub(super) Sender<(Instant, WindowEvent)>);

impl ApplicationHandler for Stamper {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let stamp = Instant::now();
        if matches!(event, WindowEvent::KeyboardInput { is_synthetic: false, .. }) {
            // The benchmark of key delay reads this.
            log::trace!("key at {} ns", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos());
        }
        // It fails only once the game has ended, and then the closer is on its way.
        self.0.send((stamp, event)).ok();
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
