//! Why there is no window.

const DRIVER_ADVICE: &str = if cfg!(windows) {
    "update the driver of your graphics card"
} else if cfg!(target_os = "macos") {
    "funkin needs a Mac that has Metal"
} else {
    "install a Vulkan or OpenGL driver, such as Mesa (on Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1 \
     work without a GPU)"
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("there is no display to open a window on; `funkin simulate` and `funkin render` need none")]
    NoDisplay,
    #[error("no graphics adapter can draw in a window; {DRIVER_ADVICE}")]
    NoAdapter,
    #[error("no graphics adapter can draw in a window through WGPU_BACKEND={0}; unset that to try them all")]
    NoAdapterOfBackend(String),
    #[error("the graphics driver has stopped drawing ({0}); your scores are saved, so start the game again")]
    Lost(String),
    #[error("the window cannot be used: {0}")]
    Other(String),
}
