//! Friday Night Funkin' stages: props, cameras, the scene and its behaviours.
//!
//! A [`Stage`] is loaded by its id and laid out in a [`Scene`], which is all that a song's
//! [`Plugin`](funkin_core::Plugin)s see and change. What stands still on a stage is data; what
//! moves is a plugin, and [`shipped`] has those of the game's own stages.

mod camera;
mod cast;
pub mod hud;
mod needs;
mod prop;
mod scene;
pub mod shipped;
mod singers;
mod stage;

pub use camera::{Camera, CameraId, Cameras, Director, Filters};
pub use cast::StandIn;
pub use funkin_core::SpriteId;
pub use prop::{Prop, build_prop};
pub use scene::{
    Actor, Body, Callback, Controls, CrossFade, Cue, Cutscene, CutsceneEvent, CutsceneListener,
    CutsceneSummary, Cutscenes, Departure, DialogueControls, Fit, Group, HudRequests, LoadedScript, Node,
    Number, Options, Outside, Overrides, Painter, Place, Playback, PluginList, Property, Repeat, Requests,
    SaveData, Scene, Scheduler, Scripts, Sprites, Subtitles, Suspended, Timer, TimerId, Tween, TweenId,
    VideoCutscene, Videos,
};
pub use stage::Stage;
