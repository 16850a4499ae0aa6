//! Running the program as a user does.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::Picture;

/// A home folder that is thrown away, which is also where the program runs.
#[derive(Debug)]
pub struct Sandbox(TempDir);

/// What a run of the program left.
#[derive(Debug)]
pub struct Output {
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Sandbox {
    /// A path inside it.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(relative)
    }

    /// Writes a file inside it, with any folders that it needs.
    pub fn write(&self, relative: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// The JSON in a file inside it, if that exists.
    pub fn read_json(&self, relative: impl AsRef<Path>) -> Option<Value> {
        Some(serde_json::from_slice(&fs::read(self.path(relative)).ok()?).unwrap())
    }

    /// The program, with no display and no sound device. Its data lies under `data/funkin`, its
    /// settings under `config/funkin`.
    pub fn command(&self) -> Command {
        let program = std::env::var_os("CARGO_BIN_EXE_funkin-under-test").expect("Cargo runs the tests");
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path()).env("XDG_RUNTIME_DIR", self.0.path());
        for (variable, folder) in
            [("XDG_DATA_HOME", "data"), ("XDG_CONFIG_HOME", "config"), ("XDG_CACHE_HOME", "cache")]
        {
            command.env(variable, self.path(folder));
        }
        command.env("ALSA_CONFIG_PATH", self.write("no-sound.conf", ""));
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "PULSE_SERVER", "RUST_LOG"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs the program to its end.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
        let output = self.command().args(arguments).output().expect("the program is built with the tests");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What a command that succeeds prints with `--json`.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run([arguments, &["--json"]].concat());
        assert_eq!(output.status, Some(0), "{arguments:?}: {}", output.err);
        serde_json::from_str(&output.out).unwrap()
    }

    /// What `render` draws with these arguments.
    #[track_caller]
    pub fn render(&self, arguments: &[&str]) -> Picture {
        let output = self.run([&["render", "--output", "frame.png"], arguments].concat());
        assert_eq!(output.status, Some(0), "{arguments:?}: {}", output.err);
        Picture::read(&self.path("frame.png"))
    }
}
