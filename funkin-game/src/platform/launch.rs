//! Being started from a desktop, where nobody reads standard error.

use std::backtrace::Backtrace;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{fs, panic};

use funkin_core::diagnostic::Plain;

/// What the latest panic said, and where it was. Some are caught, as a damaged sound's are.
static LATEST_PANIC: Mutex<String> = Mutex::new(String::new());

/// On Windows the program has no console of its own, and prints to that of whoever started it.
pub(crate) fn attach_console() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library has no way to a parent's console")]
    {
        const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Shows why the game cannot go on in a box, unless a terminal shows it or there is no desktop.
pub(crate) fn show_failure(message: &str) {
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| std::env::var_os(name).is_some());
    if has_desktop && !io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("funkin");
        dialog.set_description(Plain(message).to_string()).show();
    }
}

/// Runs `program`. If that panics, writes what happened to `log`, and gives what to tell the user.
pub(crate) fn logging_a_crash<T>(log: Option<&Path>, program: impl FnOnce() -> T) -> Result<T, String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let text = format!("{panic}\n\n{}", Backtrace::force_capture());
        *LATEST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = text;
        usual(panic);
    }));
    panic::catch_unwind(panic::AssertUnwindSafe(program)).map_err(|_| {
        let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let panic = LATEST_PANIC.lock().unwrap_or_else(PoisonError::into_inner);
        let is_written = |log: &&Path| {
            log.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok())
                && fs::write(log, format!("funkin {version} on {system} {panic}")).is_ok()
        };
        match log.filter(is_written) {
            Some(log) => format!("funkin has crashed, by a fault of its own; {} says where", log.display()),
            None => "funkin has crashed, by a fault of its own".to_owned(),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_leaves_a_log_and_says_where() {
        let home = tempfile::tempdir().unwrap();
        let log = home.path().join("data/crash.log");
        assert_eq!(logging_a_crash(Some(&log), || 1), Ok(1));
        assert!(!log.exists());
        let message = logging_a_crash(Some(&log), || panic!("the cause")).unwrap_err();
        assert!(message.contains(&*log.to_string_lossy()), "{message}");
        assert!(fs::read_to_string(log).unwrap().contains("the cause"));
    }
}
