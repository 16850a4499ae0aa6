//! Animated sprites, and Friday Night Funkin' characters that dance and sing.
//!
//! A [`Sprite`] shows frames as a Flixel sprite does. A [`Bopper`] is a sprite that dances to the
//! beat, and a [`Character`] is a bopper that sings. One of each serves every dialect.
//!
//! ```
//! use funkin_assets::{Frame, Frames};
//! use funkin_character::{Bopper, Sprite};
//! use funkin_core::geometry::Vec2;
//! use funkin_core::model::{AnimationDef, FrameQuery};
//! use funkin_core::{color::Color, time::Beats};
//!
//! let mut sprite = Sprite::new(Frames::from(Frame::solid(Vec2::splat(100.0), Color::WHITE)));
//! for name in ["danceLeft", "danceRight"] {
//!     sprite.add_animation(&AnimationDef::new(name, FrameQuery::Positions(vec![0])));
//! }
//! let mut crowd = Bopper::from(sprite);
//! crowd.dance_every = Beats(1.0);
//! (0..=4).for_each(|step| crowd.step_hit(step));
//! assert_eq!(crowd.sprite.animation(), Some("danceRight"));
//! ```

mod animator;
mod bopper;
mod character;
mod icon;
mod placement;
mod sprite;
mod trail;
mod viewpoint;

pub use animator::Play;
pub use bopper::{Bopper, Verdict};
pub use character::Character;
pub use icon::HealthIcon;
pub use sprite::Sprite;
pub use viewpoint::Viewpoint;
