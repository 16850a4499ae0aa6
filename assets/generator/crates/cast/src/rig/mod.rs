//! The puppet that every character is built on.
//!
//! A [`Design`] says what someone looks like and a [`Pose`] what they are doing; any design takes
//! any pose. Figures face right, with the origin on the ground between their feet.

mod effect;
mod face;
mod figure;
mod hand;
mod limb;
mod pose;
pub mod props;

pub use effect::Effect;
pub use face::{EyePair, Eyes, Face, Mouth};
pub use figure::{Build, Design, Outfit, patch};
pub use hand::Grip;
pub use limb::capsule;
pub use pose::{Foot, Pose};
