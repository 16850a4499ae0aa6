//! The loop: events in, the top screen, a frame out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use funkin_core::geometry::Vec2;
use funkin_core::time::Millis;
use ggez::winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::keyboard::{ModifiersState, PhysicalKey};

use super::controls::Repeater;
use super::overlays::{Meter, Wipe};
use super::stats::Stats;
use super::{Action, Canvas, Event, Host, Next, Screen};
use crate::platform::input::{Button, Input, KeyCode};
use crate::platform::window::{self, WindowError};
use crate::storage::{Folders, Profile};
use crate::{Library, Plugins};

/// A window that cannot be seen still keeps its song in time.
const HIDDEN_FRAME: Duration = Duration::from_millis(16);
/// Animations skip no more than this after a stall.
const LONGEST_STEP: Millis = Millis(100.0);
/// The cursor hides when the mouse has been still for so long.
const CURSOR_PATIENCE: Duration = Duration::from_secs(2);
/// A touchpad's pixels to one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// What the window is opened with.
pub(crate) struct Launch {
    pub(crate) library: Arc<Library>,
    pub(crate) plugins: Plugins,
    /// The window closes by itself after this long.
    pub(crate) exit_after: Option<Duration>,
    /// When the program started, if songs are to be measured.
    pub(crate) measure_from: Option<Instant>,
}

/// What is left when the window has closed.
pub(crate) struct Closed {
    pub(crate) stats: Option<Stats>,
    /// A file that was asked for could not be written, and the player has been told.
    pub(crate) has_failed: bool,
}

/// Opens the window on a first screen, and returns when it closes. Call it once, on the main thread.
pub(crate) fn run<S: Screen + 'static>(
    launch: Launch,
    first: impl FnOnce(&mut Host) -> S + Send,
) -> Result<Closed, WindowError> {
    let profile = Profile::open(Folders::of_user());
    let deadline = launch.exit_after.and_then(|after| Instant::now().checked_add(after));
    window::open(profile.settings.video.vsync, move |window| {
        let mut host = Host::new(window, launch.library, launch.plugins, profile);
        host.stats = launch.measure_from.map(Stats::new);
        let canvas = Canvas::new(&mut host);
        let first = first(&mut host);
        let mut app = App::new(host, canvas);
        app.follow(Next::push(first));
        let ended = app.run(deadline);
        app.close();
        ended.map(|()| Closed { stats: app.host.stats, has_failed: app.host.has_failed })
    })?
}

struct App {
    screens: Vec<Box<dyn Screen>>,
    host: Host,
    canvas: Canvas,
    wipe: Wipe,
    meter: Option<Meter>,
    repeater: Repeater,
    modifiers: ModifiersState,
    pointer: Vec2,
    /// When the mouse last moved, while its cursor is shown.
    pointer_moved: Option<Instant>,
    /// What the wheel has turned beyond whole notches.
    wheel: f32,
    has_had_focus: bool,
    is_fullscreen: bool,
}

impl App {
    fn new(host: Host, canvas: Canvas) -> Self {
        Self {
            screens: Vec::new(),
            host,
            canvas,
            wipe: Wipe::default(),
            meter: None,
            repeater: Repeater::default(),
            modifiers: ModifiersState::empty(),
            pointer: Vec2::NEG_ONE,
            pointer_moved: Some(Instant::now()),
            wheel: 0.0,
            has_had_focus: false,
            is_fullscreen: false,
        }
    }

    fn run(&mut self, deadline: Option<Instant>) -> Result<(), WindowError> {
        let (mut due, mut last_frame) = (Instant::now(), Instant::now());
        while !self.screens.is_empty() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
            while let Some((at, event)) = self.host.window.next_event(due) {
                self.take(&event, at);
                if self.screens.is_empty() {
                    return Ok(());
                }
            }
            while let Some((at, input)) = self.host.window.next_pad_input() {
                self.button(input, at);
            }
            let now = Instant::now();
            self.frame(Millis::from_seconds((now - last_frame).as_secs_f64()))?;
            last_frame = now;
            let cap = self.host.profile.settings.video.frame_cap;
            let period = cap.map_or(Duration::ZERO, |cap| Duration::from_secs(1) / cap);
            due = (due + if self.host.window.is_visible() { period } else { HIDDEN_FRAME }).max(now);
        }
        Ok(())
    }

    fn frame(&mut self, frame_time: Millis) -> Result<(), WindowError> {
        self.host.elapsed = frame_time.min(LONGEST_STEP);
        if let Some(action) = self.repeater.due(Instant::now()) {
            self.send(Event::Action(action));
        }
        self.keep_house();
        let next = self.screens.last_mut().map_or(Next::Stay, |screen| screen.update(&mut self.host));
        self.follow(next);

        let Self { host, canvas, .. } = self;
        let Some(screen) = self.screens.last_mut() else { return Ok(()) };
        canvas.begin(host);
        screen.draw(host, canvas);
        self.wipe.draw(host.elapsed, canvas);
        host.notices.draw(host.elapsed, canvas);
        self.meter.iter_mut().for_each(|meter| meter.draw(frame_time, &host.window, canvas));
        host.window.present(&canvas.scene, |pass| screen.record(pass), canvas.list())
    }

    fn keep_house(&mut self) {
        self.host.tend_mods_folder();
        for fault in self.host.profile.take_faults() {
            self.host.warn(fault);
        }
        let fullscreen = self.host.profile.settings.video.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            self.host.window.set_fullscreen(fullscreen);
        }
        let is_idle = |moved: &mut Instant| moved.elapsed() > CURSOR_PATIENCE;
        if self.canvas.hides_cursor && self.pointer_moved.take_if(is_idle).is_some() {
            self.host.window.handle().set_cursor_visible(false);
        }
    }

    fn follow(&mut self, next: Next) {
        let (leaves, coming) = match next {
            Next::Stay => return,
            Next::Push(screen) => (false, Some(screen)),
            Next::Replace(screen) => (true, Some(screen)),
            Next::Pop => (true, None),
        };
        if let Some(mut leaving) = self.screens.pop_if(|_| leaves) {
            leaving.leave(&mut self.host);
        }
        self.screens.extend(coming);
        self.host.profile.save_settings();
        if !self.canvas.is_blank() {
            self.wipe.start(&self.canvas);
        }
        self.canvas.forget_hotspots();
        self.repeater = Repeater::default();
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.host);
        }
    }

    fn close(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.host);
        }
        self.host.profile.save_settings();
        self.host.profile.finish_writing();
        self.keep_house();
    }

    fn send(&mut self, event: Event) {
        let next = self.screens.last_mut().map_or(Next::Stay, |screen| screen.event(&mut self.host, event));
        self.follow(next);
    }

    fn take(&mut self, event: &WindowEvent, at: Instant) {
        if let WindowEvent::CursorMoved { position, .. } = *event {
            self.pointer = self.host.window.to_screen(position);
            if self.pointer_moved.replace(at).is_none() {
                self.host.window.handle().set_cursor_visible(true);
            }
        }
        if self.screens.last_mut().is_some_and(|screen| screen.raw_event(&mut self.host, event)) {
            return;
        }
        match *event {
            WindowEvent::CloseRequested => self.close(),
            WindowEvent::Focused(has_focus) => {
                self.has_had_focus |= has_focus;
                self.host.is_in_background = self.has_had_focus && !has_focus;
                if self.host.is_in_background {
                    self.send(Event::FocusLost);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // On gaining focus, winit invents a press for each key that is down.
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. }
                if !is_synthetic || !event.state.is_pressed() =>
            {
                self.key(event, at);
            }
            WindowEvent::DroppedFile(ref path) => self.host.install(path.clone()),
            WindowEvent::CursorMoved { .. } => self.point(),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => self.click(button),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent, at: Instant) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let down = event.state.is_pressed();
        let takes_text = down && self.screens.last().is_some_and(|screen| screen.takes_text());
        let is_fullscreen_key = key == KeyCode::F11 || key == KeyCode::Enter && self.modifiers.alt_key();
        match key {
            _ if event.repeat => {}
            KeyCode::F3 if down => self.meter = self.meter.is_none().then(Meter::new),
            _ if down && is_fullscreen_key => self.host.profile.settings.video.fullscreen ^= true,
            _ => self.button(Input { button: Button::Key(key), down }, at),
        }
        if takes_text && key == KeyCode::Backspace {
            self.send(Event::Erase);
        } else if takes_text {
            let letters =
                event.text.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_control());
            letters.for_each(|letter| self.send(Event::Text(letter)));
        }
    }

    fn button(&mut self, input: Input, at: Instant) {
        let is_pad = matches!(input.button, Button::Pad(_));
        self.repeater.watch(input);
        // A pad is heard by every program, even when the player is busy with another.
        if is_pad && input.down && self.host.is_in_background {
            return;
        }
        self.canvas.is_on_pad = is_pad;
        let Some(screen) = self.screens.last_mut() else { return };
        if !screen.button(&mut self.host, input, at)
            && let Some(action) = Action::of(input.button, !screen.takes_text()).filter(|_| input.down)
        {
            self.repeater.press(input.button, action, at);
            self.send(Event::Action(action));
        }
    }

    fn point(&mut self) {
        if let Some(row) = self.canvas.row_at(self.pointer) {
            self.send(Event::Point(row));
        }
    }

    fn click(&mut self, button: MouseButton) {
        match button {
            MouseButton::Left => {
                self.point();
                let events = self.canvas.click_at(self.pointer);
                events.into_iter().for_each(|event| self.send(event));
            }
            MouseButton::Right | MouseButton::Back => self.send(Event::Action(Action::Back)),
            _ => {}
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.wheel -= match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        };
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        if notches != 0.0 {
            self.send(Event::Scroll(notches as isize));
        }
    }
}
