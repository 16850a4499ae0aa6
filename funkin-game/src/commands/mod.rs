//! The command line.

mod arguments;
mod check;
mod convert;
mod describe;
mod edit;
mod excerpt;
mod inspect;
mod install;
mod list;
mod new;
mod pack;
mod play;
mod render;
mod simulate;
mod summary;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use self::arguments::ModArguments;
use crate::Plugins;
use crate::platform::{launch, memory, output};
use crate::storage::Folders;

/// Why a command has no result. It is printed as one line.
type Failure = Box<dyn std::error::Error>;

fn unwritable(path: &Path, cause: impl Display) -> Failure {
    format!("{} cannot be written: {cause}", path.display()).into()
}

/// The exit status of any Rust program that panics.
const PANICKED: u8 = 101;

/// Plays the Friday Night Funkin' mods of V-Slice, Psych, Codename and FNF Battle Royale, unchanged.
#[derive(Parser)]
#[command(
    name = "funkin",
    version,
    after_help = "\
Examples:
  funkin                                      open the menus
  funkin play first-light --difficulty hard   play a song of the base pack
  funkin --mod my-mod.zip                     open the menus with a mod
  funkin install my-mod.7z                    put a mod into the mods folder
  funkin list --mod my-mod                    see what a mod has"
)]
struct Cli {
    #[command(flatten)]
    mods: ModArguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Simulate(simulate::Simulate),
    Render(render::Render),
    List(list::List),
    Install(install::Install),
    Check(check::Check),
    Inspect(inspect::Inspect),
    Convert(convert::Convert),
    Edit(edit::Edit),
    New(new::New),
    Pack(pack::Pack),
    #[command(subcommand, hide = true)]
    Describe(describe::Describe),
}

/// Runs the `funkin` program on this process's arguments, with these plugins in every song.
///
/// Call it from the main thread, which is the only one on which a window can be opened.
pub fn run(plugins: Plugins) -> ExitCode {
    let launched = Instant::now();
    launch::attach_console();
    output::start_log();
    let (Cli { mods, command }, opened_with) = parse_arguments();
    memory::tune_allocator(matches!(command, None | Some(Command::Play(_) | Command::Edit(_))));
    let is_from_desktop = command.is_none();
    let crash_log = Folders::of_user().map(|folders| folders.data.join("crash.log"));
    let result = launch::logging_a_crash(crash_log.as_deref(), || match command {
        None => play::menus(&mods, plugins, opened_with),
        Some(Command::Play(command)) => command.run(&mods, plugins, launched),
        Some(Command::Simulate(command)) => command.run(&mods, &plugins),
        Some(Command::Render(command)) => command.run(&mods, &plugins),
        Some(Command::List(command)) => command.run(&mods),
        Some(Command::Install(command)) => command.run(),
        Some(Command::Check(command)) => command.run(&mods, &plugins),
        Some(Command::Convert(command)) => command.run(&mods, &plugins),
        Some(Command::Edit(command)) => command.run(&mods, plugins),
        Some(Command::New(command)) => command.run(),
        Some(Command::Pack(command)) => command.run(&mods, &plugins),
        Some(Command::Inspect(command)) => command.run(),
        Some(Command::Describe(command)) => command.run(Cli::command()),
    });
    let (failure, status) = match result {
        Ok(Ok(status)) => return status,
        Ok(Err(failure)) => (failure, ExitCode::FAILURE),
        Err(crash) => (crash.into(), ExitCode::from(PANICKED)),
    };
    output::failure(&*failure);
    if is_from_desktop {
        launch::show_failure(&failure.to_string());
    }
    status
}

/// The command line, and the files that the program was opened with, as a file manager does it.
fn parse_arguments() -> (Cli, Vec<PathBuf>) {
    let paths: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match Cli::try_parse() {
        Ok(cli) => (cli, Vec::new()),
        Err(error)
            if error.kind() == ErrorKind::InvalidSubcommand && paths.iter().all(|path| path.exists()) =>
        {
            (Cli::parse_from(["funkin"]), paths)
        }
        Err(error) => error.exit(),
    }
}
