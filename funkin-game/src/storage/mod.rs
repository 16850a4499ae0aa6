//! What the game keeps between runs. `docs/stored-formats.md` describes each file.

mod backlog;
pub(crate) mod bindings;
mod conditions;
mod digest;
mod file;
mod folders;
mod gameplay;
mod key_letters;
mod merge;
mod mod_order;
mod modifiers;
mod profile;
mod replay;
mod saves;
mod scores;
pub(crate) mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use self::conditions::Conditions;
pub(crate) use self::file::{StorageError, read, write};
pub(crate) use self::folders::Folders;
pub(crate) use self::gameplay::{CONSTANT_SCROLL_SPEEDS, CrossFadeMode, RATING_OFFSETS, SCROLL_SPEEDS};
pub(crate) use self::mod_order::mods_folder;
#[cfg(test)]
pub(crate) use self::modifiers::Modifiers;
pub(crate) use self::modifiers::{HEALTH_PERCENTS, PlayedSide, SPEED_PERCENTS};
pub(crate) use self::profile::Profile;
pub(crate) use self::replay::{Outcome, Replay, SongIdentity, list_replays};
pub(crate) use self::scores::{Category, Record, Scores};
pub(crate) use self::settings::Settings;
