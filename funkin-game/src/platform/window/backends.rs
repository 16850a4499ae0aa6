//! Trying one way to draw after another, until there is a window.

use std::error::Error;
use std::panic::{self, AssertUnwindSafe};

use ggez::conf::Backend;
use ggez::winit::event_loop::EventLoop;
use glam::{IVec2, UVec2};
use wgpu::Backends;

use super::error::WindowError;
use super::graphics::Graphics;
use super::presenter::Presenter;

/// In the order of preference. OpenGL comes after all of them, as merely looking for it loads a second driver.
const PRIMARY: [(Backends, Backend); 3] =
    [(Backends::VULKAN, Backend::Vulkan), (Backends::METAL, Backend::Metal), (Backends::DX12, Backend::Dx12)];

type Opened = Result<Presenter, Box<dyn Error>>;

/// Runs a step of winit or wgpu, which panic when a library that they load is missing or a driver refuses.
fn contained<T>(step: impl FnOnce() -> T) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let result = panic::catch_unwind(AssertUnwindSafe(step));
    panic::set_hook(hook);
    result.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        text.and_then(|text| text.lines().next()).unwrap_or("no cause is given").to_owned()
    })
}

pub(super) fn event_loop() -> Result<EventLoop<()>, WindowError> {
    contained(EventLoop::new).map_err(WindowError::Other)?.map_err(|_| WindowError::NoDisplay)
}

/// A window on the first back end that works, of those that `WGPU_BACKEND` allows.
pub(super) fn open(event_loop: &EventLoop<()>, vsync: bool) -> Result<Presenter, WindowError> {
    let chosen = std::env::var("WGPU_BACKEND").ok().filter(|names| !names.trim().is_empty());
    let allowed = chosen.as_deref().map_or(Backends::all(), Backends::from_comma_list)
        & wgpu::Instance::enabled_backend_features();
    let attempt = |name: &dyn std::fmt::Debug, open: &dyn Fn() -> Opened| {
        let opened = contained(open).unwrap_or_else(|panic| Err(panic.into()));
        opened.inspect_err(|error| log::info!("{name:?} cannot draw in a window: {error}")).ok()
    };
    let on_ggez = |backend: (Backends, Backend)| {
        attempt(&backend.1, &|| {
            let presenter = Presenter::open(event_loop, Graphics::of_ggez(event_loop, backend)?, vsync)?;
            if desktop_size(&presenter).cmpgt(presenter.largest()).any() {
                return Err("the desktop is larger than ggez allows a window to be".into());
            }
            Ok(presenter)
        })
    };
    let on_wgpu = |backends: Backends| {
        attempt(&backends, &|| {
            let mut opened = Err("there is no adapter".into());
            for graphics in Graphics::of_each_adapter(event_loop, backends) {
                opened = graphics
                    .map_err(Box::from)
                    .and_then(|graphics| Presenter::open(event_loop, graphics, vsync));
                if opened.is_ok() {
                    break;
                }
            }
            opened
        })
    };
    let mut primary = PRIMARY.into_iter().filter(|(backends, _)| allowed.contains(*backends));
    let presenter = primary
        .find_map(on_ggez)
        .or_else(|| on_wgpu(allowed & Backends::PRIMARY))
        .or_else(|| on_wgpu(allowed & Backends::GL));
    let presenter =
        presenter.ok_or(chosen.map_or(WindowError::NoAdapter, WindowError::NoAdapterOfBackend))?;
    // Each attempt has a window of its own, and only this one is seen.
    presenter.window.set_visible(true);
    Ok(presenter)
}

/// The size of a window that spans every monitor.
fn desktop_size(presenter: &Presenter) -> UVec2 {
    let (mut min, mut max) = (IVec2::ZERO, IVec2::ZERO);
    for monitor in presenter.window.available_monitors() {
        let corner = IVec2::from(<[i32; 2]>::from(monitor.position()));
        (min, max) = (min.min(corner), max.max(corner + IVec2::from(<[i32; 2]>::from(monitor.size()))));
    }
    (max - min).as_uvec2()
}
