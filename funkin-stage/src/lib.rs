//! Friday Night Funkin' stages: props, cameras, the scene and its behaviours.
//!
//! A [`Stage`] is loaded by its id and laid out in a [`Scene`], which is all that a song's
//! [`Plugin`](funkin_core::Plugin)s see and change. What stands still on a stage is data; what
//! moves is a plugin, and [`shipped`] has those of the game's own stages.

mod camera;
mod cast;
mod prop;
mod scene;
pub mod shipped;
mod stage;

pub use camera::{Camera, CameraId, Cameras, Director};
pub use cast::StandIn;
pub use prop::{Prop, build_prop};
pub use scene::{
    Body, Controls, CrossFade, Cue, Departure, HudRequests, Node, Options, Outside, Painter, Place, Property,
    Requests, SaveData, Scene, SpriteId, Sprites,
};
pub use stage::Stage;
