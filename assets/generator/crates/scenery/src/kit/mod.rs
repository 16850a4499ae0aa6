//! What several stages draw with.

mod animate;
mod brush;
mod burst;
mod critter;
mod frames;
mod haze;
mod library;
mod random;
mod skyline;

pub use animate::Timeline;
pub use brush::{Brush, steps};
pub use burst::{confetti, puff, spring};
pub use critter::{Critter, Mood, Pose, Species};
pub use frames::{Size, bop, held, picture};
pub use haze::Haze;
pub use library::Library;
pub use random::Random;
pub use skyline::Skyline;
