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
mod events;
mod hud;
mod playthrough;
mod readers;
mod replays;
mod rules;
mod scripts;
mod sheets;
mod stages;
mod window;
