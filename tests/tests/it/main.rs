//! The tests across crates, in one program so that they link once.
#![expect(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod camera;
mod cases;
mod characters;
mod charts;
mod check;
mod codename;
mod command_line;
mod convert;
mod corpus;
mod costs;
mod devices;
mod editors;
mod events;
mod hud;
mod keys;
mod mod_options;
mod modifiers;
mod mods_folder;
mod newer_layout;
mod playthrough;
mod readers;
mod relatives;
mod replays;
mod rules;
mod saving;
mod scene;
mod scripts;
mod sheets;
mod stages;
mod vslice;
mod window;
