//! The one model that every dialect is read into.
//!
//! It is plain data. An engine's habits arrive here as values (an [`Anchor`], an [`OffsetRule`], a
//! hold time in steps), so nothing that plays it asks which engine a file came from.

mod animation;
mod art;
mod character;
mod chart;
mod dialogue;
mod event;
mod hud;
mod lane;
mod level;
mod look;
mod manner;
mod markup;
mod mod_option;
mod note_style;
mod portable;
mod presentation;
mod role;
mod rules;
mod song;
mod stage;
mod strumline;
mod tempo;

pub use animation::{
    AnimationDef, Comparison, Condition, FrameQuery, Matching, OffsetRule, Trigger, Variable,
};
pub use art::{AnimateOrigin, AnimateSettings, AssetRef, Named, SheetFormat, SheetRef};
pub use character::{Anchor, Casting, CharacterDef, Death, IconCells, IconDef, RoleOffset, Skin, Stance};
pub use chart::{Chart, Note, NoteKind, NoteKindId, Section, Tuning};
pub use dialogue::{
    Acting, Dialogue, DialogueBox, DialogueMusic, DialogueSound, DialogueText, Fade, Figure, Line, Speaker,
};
pub use event::{Action, Event, Focus, Shake, Span, Target, TimeUnit, Transition, Until, Zoom};
pub use hud::{
    CountdownLayout, Glow, HealthBarLayout, HudLayout, IconBop, PopupLayout, ScoreFormat, Spot,
    StrumlineLayout, Toss,
};
pub use lane::{Arrow, Key, Lane};
pub use level::{Level, Listing};
pub use look::Look;
pub use manner::{AfterImage, Drain, Manner, Trail};
pub use markup::Markup;
pub use mod_option::{ModOption, OptionValues};
pub use note_style::{HoldArt, LaneArt, NoteStyle, Picture, SplashArt, StyleRequest};
pub use presentation::{Bop, CameraRules, DeathCamera, DeathFocus, GameOver, ZoomPulse};
pub use role::{Direction, PerRole, PerSide, Role, Side};
pub use rules::{Effect, Grade, HoldRule, Judgement, PieceCount, Pieces, Points, Ranking, Rules};
pub use song::{Song, SongEntry, Stem, Variation};
pub use stage::{PropArt, PropDef, Slot, StageDef, UiStyle, Visibility};
pub use strumline::{Controller, KeyChange, Placement, Singer, Strumline};
pub use tempo::{Tempo, TempoMap};
