//! A real window on a display of its own, and keys to press in it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::Sandbox;

/// How long anything may take on the slowest machine. Nothing waits for it unless it fails.
const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(50);

/// A process that ends when it is dropped.
#[derive(Debug)]
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Running {
    /// Waits for it to end by itself, and tells whether it succeeded.
    pub fn succeeds(&mut self) -> bool {
        wait_for("the program to end", || self.0.try_wait().unwrap()).success()
    }
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep(POLL);
    }
}

/// A virtual X display.
#[derive(Debug)]
pub struct Desktop {
    display: String,
    _server: Running,
}

impl Default for Desktop {
    fn default() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
        let mut server =
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: Running(server) }
    }
}

impl Desktop {
    /// The value of `DISPLAY` that leads to it.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// Starts the program, and gives its window the keyboard.
    pub fn start(&self, sandbox: &Sandbox, arguments: &[&str]) -> Running {
        self.start_command(sandbox.command().args(arguments))
    }

    /// The same for a [`Sandbox::command`] with an environment of its own.
    pub fn start_command(&self, command: &mut Command) -> Running {
        let game = Running(command.env("DISPLAY", &self.display).stderr(Stdio::null()).spawn().unwrap());
        let find = || {
            let id = self.xdotool(&["search", "--onlyvisible", "--name", "^funkin"]);
            (!id.is_empty()).then_some(id)
        };
        let window = wait_for("a window", find);
        self.xdotool(&["windowmove", &window, "0", "0", "windowfocus", "--sync", &window]);
        game
    }

    /// Presses and releases keys, by their X names.
    pub fn press(&self, keys: &[&str]) {
        self.xdotool(&[&["key", "--delay", "40"], keys].concat());
    }

    /// Runs `xdotool`, and gives what it prints.
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").env("DISPLAY", &self.display).args(arguments).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().to_owned()
    }

    /// The colour of a point of the display.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let dump = Command::new("xwd").args(["-root", "-silent", "-display", &self.display]).output();
        let dump = dump.expect("xwd is installed").stdout;
        let field = |place: usize| u32::from_be_bytes(dump[4 * place..][..4].try_into().unwrap()) as usize;
        // The header's size, the bytes of a line, and the number of colours, each of twelve bytes.
        let start = field(0) + 12 * field(19) + y * field(12) + 4 * x;
        [dump[start + 2], dump[start + 1], dump[start]]
    }

    /// Waits until a point has a colour.
    #[track_caller]
    pub fn wait_for_color(&self, what: &str, [x, y]: [usize; 2], color: [u8; 3]) {
        let is_near = |seen: [u8; 3]| seen.iter().zip(color).all(|(seen, wanted)| seen.abs_diff(wanted) <= 3);
        wait_for(what, || is_near(self.pixel(x, y)).then_some(()));
    }
}
