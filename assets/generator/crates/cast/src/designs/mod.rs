//! The cast, one to a file.

pub mod axolotl;
pub mod bat;
pub mod boombox;
pub mod cat;
pub mod crocodile;
pub mod flamingo;
pub mod fox;
pub mod frog;
pub mod rabbit;
pub mod raccoon;
pub mod television;
pub mod walrus;
