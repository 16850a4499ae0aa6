//! The main thread's whole work.

use std::sync::mpsc::{Receiver, Sender, SyncSender};
use std::time::{Duration, Instant, SystemTime};

use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use ggez::winit::window::WindowId;

/// How long the system is kept waiting for the game's closing work.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// Stamps each event with the time, and sends it to the game's thread.
pub(super) struct Stamper {
    /// The windows of back ends that failed send their last events too.
    pub(super) window: WindowId,
    /// Says that the system is ready for a frame.
    pub(super) redraws: SyncSender<()>,
    pub(super) events: Sender<(Instant, WindowEvent)>,
    /// Disconnects when the game has done its closing work.
    pub(super) game: Receiver<()>,
}

impl ApplicationHandler for Stamper {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let stamp = Instant::now();
        if window != self.window {
            return;
        }
        if event == WindowEvent::RedrawRequested {
            _ = self.redraws.try_send(());
        }
        if matches!(event, WindowEvent::KeyboardInput { is_synthetic: false, .. }) {
            // The benchmark of key delay reads this.
            log::trace!("key at {} ns", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos());
        }
        // It fails only once the game has ended, and then the closer is on its way.
        self.events.send((stamp, event)).ok();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    /// On macOS, Cmd+Q and logging out come here with no `CloseRequested`, and the process ends on return.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close_game();
    }
}

impl Stamper {
    fn close_game(&self) {
        if self.events.send((Instant::now(), WindowEvent::Destroyed)).is_ok() {
            _ = self.game.recv_timeout(CLOSING_TIME);
        }
    }
}

/// Ends the event loop when the game's thread ends, however it does.
pub(super) struct Closer(pub(super) EventLoopProxy<()>);

impl Drop for Closer {
    fn drop(&mut self) {
        self.0.send_event(()).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{channel, sync_channel};

    use super::*;

    #[test]
    fn a_quit_by_the_system_waits_for_the_closing_work() {
        let ((events, inbox), (running, game), (report, reports)) = (channel(), channel::<()>(), channel());
        std::thread::spawn(move || {
            report.send(inbox.recv().map(|(_, event)| event)).unwrap();
            drop(running);
        });
        Stamper { window: WindowId::dummy(), redraws: sync_channel(1).0, events, game }.close_game();
        assert_eq!(reports.try_recv(), Ok(Ok(WindowEvent::Destroyed)));
    }
}
