//! The loop: events in, the top screen, a frame out.

mod input_method;
mod overlays;
mod volume;

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use funkin_core::geometry::Vec2;
use funkin_core::time::Millis;
use funkin_render::Cache;
use ggez::winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::keyboard::{Key, ModifiersState, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use self::input_method::InputMethod;
use self::overlays::{Meter, Wipe};
use self::volume::{VolumeDisplay, VolumeKey};
use crate::button::{Button, Input, KeyCode};
use crate::host::{Host, Stats};
use crate::platform::signals::QuitSignal;
use crate::platform::window::{self, WindowError};
use crate::screen::{Next, Screen};
use crate::screens::{Loading, Reading};
use crate::storage::{Folders, Profile};
use crate::ui::{Action, Canvas, Event, Repeater, Sound};
use crate::{Library, Plugins};

/// The time between the frames of a hidden window, which go on so that its song stays in time.
const HIDDEN_FRAME: Duration = Duration::from_millis(16);
/// Animations skip no more than this after a stall.
const LONGEST_STEP: Millis = Millis(100.0);
/// The cursor hides when the mouse has been still for so long.
const CURSOR_IDLE_TIME: Duration = Duration::from_secs(2);
/// A touchpad's pixels to one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// Where the mouse is until the system has said.
const NO_POINTER: Vec2 = Vec2::NEG_ONE;
/// The most that decoded images take on disk.
const CACHE_BYTES: u64 = 1 << 30;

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
    let folders = Folders::of_user();
    let cache = folders.as_ref().map(|folders| Cache::new(folders.cache.join("tiles"), CACHE_BYTES));
    let profile = Profile::open(folders);
    let deadline = launch.exit_after.and_then(|after| Instant::now().checked_add(after));
    let quit = QuitSignal::listen();
    window::open(profile.settings.video.vsync, move |mut window| {
        window.scene.set_cache(cache.clone());
        window.overlay.set_cache(cache);
        let mut host = Host::new(window, launch.library, launch.plugins, profile);
        host.stats = launch.measure_from.map(Stats::new);
        let canvas = Canvas::new(host.assets.clone(), &mut host.window.overlay);
        let first = first(&mut host);
        let mut app = App::new(host, canvas);
        app.follow(Next::push(first));
        let ended =
            app.run(|| quit.has_come() || deadline.is_some_and(|deadline| Instant::now() >= deadline));
        app.close();
        app.finish_writing();
        ended.map(|()| Closed { stats: app.host.stats, has_failed: app.host.has_failed })
    })?
}

struct App {
    screens: Vec<Box<dyn Screen>>,
    host: Host,
    /// The last library whose mods have been given what was stored under their former ids.
    known_library: Weak<Library>,
    canvas: Canvas,
    wipe: Wipe,
    meter: Option<Meter>,
    volume_display: VolumeDisplay,
    input_method: InputMethod,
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
            known_library: Weak::new(),
            host,
            canvas,
            wipe: Wipe::default(),
            meter: None,
            volume_display: VolumeDisplay::default(),
            input_method: InputMethod::default(),
            repeater: Repeater::default(),
            modifiers: ModifiersState::empty(),
            pointer: NO_POINTER,
            pointer_moved: Some(Instant::now()),
            wheel: 0.0,
            has_had_focus: false,
            is_fullscreen: false,
        }
    }

    fn run(&mut self, must_end: impl Fn() -> bool) -> Result<(), WindowError> {
        let (mut due, mut last_frame) = (Instant::now(), Instant::now());
        while !self.screens.is_empty() && !must_end() {
            while let Some((at, event)) = self.host.window.next_event(due) {
                self.take(&event, at);
                if self.screens.is_empty() {
                    return Ok(());
                }
            }
            while let Some((at, input)) = self.host.window.next_polled_input() {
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
        self.maintain();
        let next = self.screens.last_mut().map_or(Next::Stay, |screen| screen.update(&mut self.host));
        self.follow(next);

        let Self { host, canvas, .. } = self;
        let Some(screen) = self.screens.last_mut() else { return Ok(()) };
        self.input_method.switch(&host.window, screen.takes_text());
        let scale = host.window.scale();
        canvas.begin(&mut host.window.overlay, scale);
        (canvas.elapsed, canvas.beats) = (host.elapsed, host.menu_audio.beats());
        screen.draw(host, canvas);
        self.wipe.draw(host.elapsed, canvas);
        self.input_method.draw(canvas);
        host.installer.draw(canvas);
        host.notices.draw(host.elapsed, canvas);
        self.volume_display.draw(host.profile.settings.volumes, canvas);
        if let Some(meter) = &mut self.meter {
            meter.draw(frame_time, &host.window, canvas);
        }
        host.window.present(&canvas.scene, |pass| screen.record(pass), canvas.list())
    }

    fn maintain(&mut self) {
        self.host.poll_installer();
        if !std::ptr::eq(self.known_library.as_ptr(), &*self.host.library) {
            self.known_library = Arc::downgrade(&self.host.library);
            self.host.profile.adopt_former_ids(self.host.library.mods());
        }
        self.host.profile.save_settings();
        self.report_storage_errors();
        let fullscreen = self.host.profile.settings.video.fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            self.host.window.set_fullscreen(fullscreen);
        }
        let is_idle = |moved: &mut Instant| moved.elapsed() > CURSOR_IDLE_TIME;
        if self.canvas.hides_cursor && self.pointer_moved.take_if(is_idle).is_some() {
            self.host.window.handle().set_cursor_visible(false);
        }
    }

    fn follow(&mut self, next: Next) {
        let loading =
            |song| Box::new(Loading::new(Reading::start(&self.host.library, song))) as Box<dyn Screen>;
        let (leaves, coming) = match next {
            Next::Stay => return,
            Next::Push(screen) => (false, Some(screen)),
            Next::Replace(screen) => (true, Some(screen)),
            Next::Pop => (true, None),
            Next::PushSong(song) => (false, Some(loading(*song))),
            Next::ReplaceWithSong(song) => (true, Some(loading(*song))),
        };
        if leaves && let Some(mut leaving) = self.screens.pop() {
            leaving.leave(&mut self.host);
        }
        self.screens.extend(coming);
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
    }

    /// Makes a last try at writing all that waits for the disk.
    fn finish_writing(&mut self) {
        let is_written = self.host.profile.finish_writing();
        self.report_storage_errors();
        if !is_written {
            log::error!("some settings, scores, replays or saved data could not be written, and are lost");
        }
    }

    fn report_storage_errors(&mut self) {
        for error in self.host.profile.take_errors() {
            self.host.warn(error);
        }
    }

    fn send(&mut self, event: Event) {
        let next = self.screens.last_mut().map_or(Next::Stay, |screen| screen.event(&mut self.host, event));
        self.follow(next);
    }

    fn take(&mut self, event: &WindowEvent, at: Instant) {
        let pointer_before = self.pointer;
        // What concerns the window comes before the screen, as an editor uses up every event.
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = self.host.window.to_screen(position);
                if self.pointer_moved.replace(at).is_none() {
                    self.host.window.handle().set_cursor_visible(true);
                }
            }
            WindowEvent::Focused(has_focus) => {
                self.has_had_focus |= has_focus;
                self.host.is_in_background = self.has_had_focus && !has_focus;
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if self.take_window_key(event) =>
            {
                return;
            }
            WindowEvent::Destroyed => return self.close(),
            _ => {}
        }
        if self.screens.last_mut().is_some_and(|screen| screen.raw_event(&mut self.host, event)) {
            return;
        }
        match *event {
            WindowEvent::CloseRequested => self.close(),
            WindowEvent::Focused(false) if self.host.is_in_background => self.send(Event::FocusLost),
            // On gaining focus, winit invents a press for each key that is down.
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. }
                if !is_synthetic || !event.state.is_pressed() =>
            {
                self.key(event, at);
            }
            WindowEvent::Ime(ref event) => {
                for letter in self.input_method.take(event).chars().filter(|letter| !letter.is_control()) {
                    self.send(Event::Text(letter));
                }
            }
            WindowEvent::DroppedFile(ref path) => self.host.install(path.clone()),
            // A window that opens under the mouse is told where it is, which must not choose a row.
            WindowEvent::CursorMoved { .. } if ![NO_POINTER, self.pointer].contains(&pointer_before) => {
                self.point()
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => self.click(button),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            _ => {}
        }
    }

    /// Takes a press of the keys for fullscreen and for the meter, and tells whether the event was one.
    fn take_window_key(&mut self, event: &KeyEvent) -> bool {
        let PhysicalKey::Code(key) = event.physical_key else { return false };
        let is_fullscreen_key = key == KeyCode::F11 || key == KeyCode::Enter && self.modifiers.alt_key();
        let is_taken = event.state.is_pressed() && (is_fullscreen_key || key == KeyCode::F3);
        if is_taken && !event.repeat {
            if is_fullscreen_key {
                self.host.profile.settings.video.fullscreen ^= true;
            } else {
                self.meter = self.meter.is_none().then(Meter::new);
            }
        }
        is_taken
    }

    fn key(&mut self, event: &KeyEvent, at: Instant) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let down = event.state.is_pressed();
        if down && let Key::Character(typed) = event.key_without_modifiers() {
            self.host.profile.settings.key_letters.learn(key, &typed);
        }
        let takes_text = down && self.screens.last().is_some_and(|screen| screen.takes_text());
        if down && let Some(volume_key) = self.volume_key(key) {
            return self.change_volume(volume_key);
        }
        if !event.repeat {
            self.button(Input { button: Button::Key(key), down }, at);
        }
        if takes_text && key == KeyCode::Backspace {
            self.send(Event::Erase);
        } else if takes_text {
            let letters =
                event.text.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_control());
            for letter in letters {
                self.send(Event::Text(letter));
            }
        }
    }

    /// What a key does to the volume, unless it is bound to something else or is about to be.
    fn volume_key(&self, key: KeyCode) -> Option<VolumeKey> {
        let screen = self.screens.last()?;
        let is_taken = screen.takes_any_key() || self.host.profile.settings.is_bound(Button::Key(key));
        if is_taken { None } else { VolumeKey::of(key, screen.takes_text()) }
    }

    fn change_volume(&mut self, key: VolumeKey) {
        let Host { profile, menu_audio, audio, .. } = &mut self.host;
        key.apply(&mut profile.settings.volumes);
        menu_audio.apply_volumes(audio, profile.settings.volumes);
        self.host.play_sound(Sound::Scroll);
        self.volume_display.show();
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
            && input.down
            && let Some(action) = Action::of(input.button, !screen.takes_text())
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
                if let Some(event) = self.canvas.click_at(self.pointer) {
                    self.send(event);
                }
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
