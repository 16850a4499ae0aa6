//! The functions that scripts call, a file for each topic.
//!
//! A new one is one entry in its topic's table. `docs/script-api.md` is made from these tables.

mod animation;
mod camera;
mod input;
mod properties;
mod scripts;
mod song;
mod sound;
mod sprites;
mod storage;
mod text;
mod tools;
mod tweens;
mod unsupported;

use std::sync::LazyLock;

use hashbrown::HashMap;

#[cfg(feature = "lua")]
pub(super) use self::storage::{own_file, read_text};
use super::runtime::{Link, Runtime};
use super::value::{Args, Value};
use super::world::World;

/// What a function gives back. Nothing is nil.
type Answer = Option<Value>;

#[derive(Clone, Copy)]
pub(super) enum Body {
    Plain(fn(&mut World, Args<'_>) -> Answer),
    /// It may call scripts, so it borrows the world only in between.
    Calling(fn(&Runtime, &Link, Args<'_>) -> Answer),
    /// It does nothing but say that this feature is missing.
    Unsupported(&'static str),
}

pub(super) struct Function {
    /// Its names with `|` between them, and its parameters in brackets.
    signature: &'static str,
    pub(super) body: Body,
}

const fn plain(signature: &'static str, run: fn(&mut World, Args<'_>) -> Answer) -> Function {
    Function { signature, body: Body::Plain(run) }
}

const fn calling(signature: &'static str, run: fn(&Runtime, &Link, Args<'_>) -> Answer) -> Function {
    Function { signature, body: Body::Calling(run) }
}

impl Function {
    fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.signature.split('(').next().unwrap_or_default().split('|')
    }
}

const TOPICS: [(&str, &[Function]); 13] = [
    ("Properties", properties::FUNCTIONS),
    ("Sprites", sprites::FUNCTIONS),
    ("Animations", animation::FUNCTIONS),
    ("Text", text::FUNCTIONS),
    ("Tweens and timers", tweens::FUNCTIONS),
    ("Cameras", camera::FUNCTIONS),
    ("Sound", sound::FUNCTIONS),
    ("The song", song::FUNCTIONS),
    ("Keys and the mouse", input::FUNCTIONS),
    ("Other scripts", scripts::FUNCTIONS),
    ("Files and saved data", storage::FUNCTIONS),
    ("Tools", tools::FUNCTIONS),
    ("Not supported", unsupported::FUNCTIONS),
];

fn all() -> impl Iterator<Item = (&'static str, &'static Function)> {
    let functions = TOPICS.iter().flat_map(|(_, functions)| *functions);
    functions.flat_map(|function| function.names().map(move |name| (name, function)))
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    all().map(|(name, _)| name)
}

pub(super) fn find(name: &str) -> Option<&'static Function> {
    static BY_NAME: LazyLock<HashMap<&str, &Function>> = LazyLock::new(|| all().collect());
    BY_NAME.get(name).copied()
}

pub(super) fn unsupported_message(what: &str) -> String {
    format!("{what} not supported, and the song goes on without")
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;
    use crate::scripts::globals;

    const HEADING: &str = "# The script API\n\nEvery function and global, in Lua and Python alike. \
        [Scripting](scripting.md) explains them.\nThis page is made from the tables in `funkin-game/src/scripts`: \
        run the tests with `FUNKIN_BLESS=1` to renew it.\n";

    fn page() -> String {
        let mut page = HEADING.to_owned();
        let quoted = |names: &mut dyn Iterator<Item = &str>| {
            names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
        };
        for (topic, functions) in TOPICS {
            write!(page, "\n## {topic}\n\n| Function | Parameters |\n|---|---|\n").unwrap();
            for function in functions {
                let parameters =
                    function.signature.split_once('(').map_or("", |(_, rest)| rest.trim_end_matches(')'));
                writeln!(page, "| {} | {parameters} |", quoted(&mut function.names())).unwrap();
            }
        }
        let mut globals =
            globals::TIMING.iter().chain(globals::OTHERS).flat_map(|(names, _)| names.split('|'));
        let receptors = "`scriptName`, and `defaultOpponentStrumX0` to `defaultPlayerStrumY3`";
        page + &format!("\n## Globals\n\n{}, {receptors}.\n", quoted(&mut globals))
    }

    #[test]
    fn no_name_is_given_twice() {
        let mut seen = hashbrown::HashSet::new();
        assert_eq!(names().find(|name| !seen.insert(*name) || globals::exists(name)), None);
    }

    #[test]
    fn the_manual_lists_what_there_is() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/script-api.md");
        if std::env::var_os("FUNKIN_BLESS").is_some() {
            std::fs::write(path, page()).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap().replace('\r', ""), page());
    }
}
