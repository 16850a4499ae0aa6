//! The tests across crates, in one program so that they link once.

mod camera;
mod cases;
mod characters;
mod command_line;
mod corpus;
mod events;
mod hud;
mod playthrough;
mod replays;
mod stages;
mod window;
