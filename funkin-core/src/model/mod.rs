//! The one model that every dialect is read into.
//!
//! It is plain data. An engine's habits arrive here as values (an [`Anchor`], an [`OffsetRule`], a
//! hold time in steps), so nothing that plays it asks which engine a file came from.

mod animation;
mod art;
mod character;
mod chart;
mod event;
mod level;
mod manner;
mod note_style;
mod presentation;
mod role;
mod rules;
mod song;
mod stage;

pub use animation::{
    AnimationDef, Comparison, Condition, FrameQuery, Matching, OffsetRule, Trigger, Variable,
};
pub use art::{AnimateOrigin, AnimateSettings, AssetRef, Named, SheetFormat, SheetRef};
pub use character::{Anchor, Casting, CharacterDef, Death, IconCells, IconDef, RoleOffset, Skin, Stance};
pub use chart::{Chart, Note, NoteKind, NoteKindId, Section, Tuning};
pub use event::{Action, Event, Focus, Shake, Span, Target, Transition, Zoom};
pub use level::{Level, Listing};
pub use manner::{AfterImage, Drain, Manner, Trail};
pub use note_style::{HoldArt, LaneArt, NoteStyle, Picture, SplashArt, StyleRequest};
pub use presentation::{Bop, CameraRules, GameOver, HudLayout};
pub use role::{Direction, Lane, PerRole, PerSide, Role, Side};
pub use rules::{Effect, Grade, HoldRule, Judgement, PieceCount, Pieces, Points, Ranking, Rules};
pub use song::{Song, SongEntry, Stem, Variation};
pub use stage::{PropArt, PropDef, Slot, StageDef, UiStyle, Visibility};
