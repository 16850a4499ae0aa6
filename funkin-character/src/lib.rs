//! Animated sprites, and Friday Night Funkin' characters that dance and sing.
//!
//! - A [`Sprite`] shows frames as a Flixel sprite does, whether they come from a Sparrow sheet, a
//!   Packer sheet or an Adobe Animate timeline.
//! - A [`Bopper`] is a sprite that dances to the beat.
//! - A [`Character`] is a bopper that sings, misses and dies. One serves every dialect: how an
//!   engine places and paces its characters is data in their
//!   [`CharacterDef`](funkin_core::model::CharacterDef).
//! - A [`HealthIcon`] is the face at one end of the health bar.
//! - A [`Label`] is a sprite that shows a text.
//!
//! Nothing here has a clock, a window or a sound. You say when a step has come and how much time
//! has passed, and get a draw list.
//!
//! ```
//! use funkin_assets::{Frame, Frames};
//! use funkin_character::{Character, Verdict, Viewpoint};
//! use funkin_core::geometry::vec2;
//! use funkin_core::model::{AnimationDef, Casting, CharacterDef, Direction, FrameQuery, Role, Slot};
//! use funkin_core::time::{Millis, TICK};
//! use funkin_core::{color::Color, diagnostic::Report, draw::DrawList};
//!
//! // A mod's character comes from `Assets::character` and `Character::load`. This one is two boxes.
//! let frames: Frames = [200.0, 260.0].map(|tall| Frame::solid(vec2(90.0, tall), Color::WHITE)).into_iter().collect();
//! let mut def = CharacterDef::default();
//! def.animations.push(AnimationDef::new("idle", FrameQuery::Positions(vec![0])));
//! def.animations.push(AnimationDef::new("singUP", FrameQuery::Positions(vec![1])));
//! let casting = Casting::from(Role::Opponent);
//! let slot = Slot::at_corner(vec2(100.0, 100.0), casting.role);
//! let mut singer = Character::new("box", def, frames, (&casting, &slot), &Report::default());
//!
//! // It has no alternative pose, so it sings the plain one, and goes back to its idle by itself.
//! singer.sing(Direction::Up, "-alt");
//! assert_eq!(singer.sprite().animation(), Some("singUP"));
//! let step = Millis(100.0);
//! for _ in 0..30 {
//!     singer.update(TICK, step);
//! }
//! assert_eq!(singer.sprite().animation(), Some("idle"));
//!
//! // Any request for an animation can be replaced or vetoed.
//! singer.bopper.intercept(|name| match name {
//!     "singLEFT" => Verdict::Replace("singUP".to_owned()),
//!     _ => Verdict::Allow,
//! });
//! singer.sing(Direction::Left, "");
//!
//! let mut list = DrawList::default();
//! singer.draw(&Viewpoint::default(), &mut list);
//! assert_eq!(list.quads().next().map(|quad| quad.bounds().size()), Some(vec2(90.0, 260.0)));
//! ```
//!
//! `cargo run -p funkin-character --example rehearse -- MOD ID` drives a real mod's character.

mod animator;
mod bopper;
mod character;
mod icon;
mod label;
mod sprite;
#[cfg(test)]
mod tests;
mod viewpoint;

pub use animator::Play;
pub use bopper::{Bopper, Verdict};
pub use character::{Character, Performer, Pose};
pub use icon::HealthIcon;
pub use label::Label;
pub use sprite::{Motion, Resting, Sprite};
pub use viewpoint::Viewpoint;
