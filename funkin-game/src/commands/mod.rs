//! The command line.

mod arguments;
mod check;
mod convert;
mod describe;
mod edit;
mod excerpt;
mod inspect;
mod list;
mod play;
mod render;
mod simulate;

use std::process::ExitCode;
use std::time::Instant;

use clap::{CommandFactory, Parser, Subcommand};

use self::arguments::ModArguments;
use crate::Plugins;
use crate::platform::{memory, output};

/// Why a command has no result. It is printed as one line.
type Failure = Box<dyn std::error::Error>;

/// Plays the Friday Night Funkin' mods of V-Slice, Psych and FNF Battle Royale, unchanged.
#[derive(Parser)]
#[command(
    name = "funkin",
    version,
    after_help = "\
Examples:
  funkin                                      open the menus
  funkin play first-light --difficulty hard   play a song of the base pack
  funkin --mod my-mod.zip                     open the menus with a mod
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
    Check(check::Check),
    Inspect(inspect::Inspect),
    Convert(convert::Convert),
    Edit(edit::Edit),
    #[command(subcommand, hide = true)]
    Describe(describe::Describe),
}

/// Runs the `funkin` program on this process's arguments, with these plugins in every song.
///
/// Call it from the main thread, which is the only one on which a window can be opened.
pub fn run(plugins: Plugins) -> ExitCode {
    let launched = Instant::now();
    memory::return_large_blocks();
    output::start_log();
    let Cli { mods, command } = Cli::parse();
    let result = match command {
        None => play::menus(&mods, plugins),
        Some(Command::Play(command)) => command.run(&mods, plugins, launched),
        Some(Command::Simulate(command)) => command.run(&mods, &plugins),
        Some(Command::Render(command)) => command.run(&mods, &plugins),
        Some(Command::List(command)) => command.run(&mods),
        Some(Command::Check(command)) => command.run(&mods, &plugins),
        Some(Command::Convert(command)) => command.run(&mods, &plugins),
        Some(Command::Edit(command)) => command.run(&mods, plugins),
        Some(Command::Inspect(command)) => command.run(),
        Some(Command::Describe(command)) => command.run(Cli::command()),
    };
    result.unwrap_or_else(|failure| {
        output::failure(&*failure);
        ExitCode::FAILURE
    })
}
