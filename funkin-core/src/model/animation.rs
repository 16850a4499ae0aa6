//! Animations, as a file declares them.

use serde::Serialize;

use super::{Casting, Role};
use crate::diagnostic::Location;
use crate::geometry::Vec2;

/// How a name picks frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Matching {
    /// Frames whose names start with it; in an Animate atlas, a frame label.
    #[default]
    PrefixOrLabel,
    /// Frames whose names start with it; in an Animate atlas, a symbol.
    PrefixOrSymbol,
    /// Frames in whose names it stands, in any letter case, right before the frame number.
    BeforeNumber,
}

/// Which frames of a sheet an animation shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FrameQuery {
    /// The frames that a name picks.
    Named {
        /// A prefix, label or symbol.
        name: String,
        /// How it picks.
        matching: Matching,
        /// If there are any: the numbers that end the frames' names, or positions on a timeline.
        indices: Vec<i64>,
    },
    /// Frames by their whole names.
    Exact(Vec<String>),
    /// Frames by their place in the sheet; all of them if the list is empty.
    Positions(Vec<i64>),
}

impl FrameQuery {
    /// All frames whose names start with `prefix`.
    pub fn prefix(prefix: impl Into<String>) -> Self {
        Self::Named { name: prefix.into(), matching: Matching::PrefixOrLabel, indices: Vec::new() }
    }
}

/// What an animation's offset does to a sprite. It is always subtracted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OffsetRule {
    /// It is multiplied by the sprite's scale.
    #[default]
    Scaled,
    /// It counts in world pixels.
    Unscaled,
    /// It counts in world pixels and takes the place of the sprite's own offset, so that a scaled
    /// sprite grows about its centre.
    Replacing,
}

/// Limits something to a song, a stage or a role.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Condition {
    /// The song, in any letter case.
    pub song: Option<String>,
    /// The stage, in any letter case.
    pub stage: Option<String>,
    /// The role.
    pub role: Option<Role>,
}

impl Condition {
    /// Whether it holds.
    pub fn holds(&self, casting: &Casting) -> bool {
        let among = |wanted: &Option<String>, names: &[String]| {
            wanted.as_ref().is_none_or(|wanted| names.iter().any(|name| name.eq_ignore_ascii_case(wanted)))
        };
        among(&self.song, &casting.song_names)
            && among(&self.stage, &casting.stage_names)
            && self.role.is_none_or(|role| role == casting.role)
    }
}

/// A number of the game that a [`Trigger`] can watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variable {
    /// The number of the current beat.
    Beat,
    /// The number of the current step.
    Step,
    /// The player's health, from 0 to 2.
    Health,
    /// The combo.
    Combo,
    /// The misses so far.
    Misses,
    /// The accuracy in percent.
    Accuracy,
}

/// A test on a number.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Comparison {
    /// It equals one of these.
    OneOf(Vec<f64>),
    /// It is greater than this.
    More(f64),
    /// It is less than this.
    Less(f64),
}

impl Comparison {
    /// Whether `number` passes.
    pub fn holds(&self, number: f64) -> bool {
        match self {
            Self::OneOf(values) => values.contains(&number),
            Self::More(value) => number > *value,
            Self::Less(value) => number < *value,
        }
    }
}

/// Asks for an animation whenever a test passes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trigger {
    /// What is tested.
    pub variable: Variable,
    /// The test.
    pub comparison: Comparison,
    /// It is tested on every step, not only on beats.
    pub every_step: bool,
}

/// One animation of a character or a prop.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AnimationDef {
    /// What the engine calls it. Of several with one name, the last that finds frames wins.
    pub name: String,
    /// Its frames.
    pub frames: FrameQuery,
    /// Frames per second.
    pub fps: f32,
    /// It starts over instead of finishing.
    pub looped: bool,
    /// The frame from which it starts over.
    pub loop_start: usize,
    /// Asked for while it shows, it goes back to that frame too, as in FNF Battle Royale.
    #[serde(skip)]
    pub replays_from_loop_start: bool,
    /// Mirrors it left to right.
    pub flip_x: bool,
    /// Mirrors it top to bottom.
    pub flip_y: bool,
    /// Subtracted from the sprite's position, by its [`OffsetRule`].
    pub offset: Option<Vec2>,
    /// Plays when this one has finished.
    pub then: Option<String>,
    /// Plays in this pose's place while a note is held.
    pub on_sustain: Option<String>,
    /// Plays when the character stops singing this pose.
    pub on_release: Option<String>,
    /// Until it finishes, only another such animation can replace it.
    pub oneshot: bool,
    /// Until it finishes, an animation of a lower priority cannot replace it.
    pub priority: Option<i64>,
    /// Asking for it while it runs never restarts it.
    pub no_replay: bool,
    /// A script that asks for it while it runs restarts it, unless that says otherwise.
    #[serde(skip)]
    pub is_forced: bool,
    /// Plays it without being asked.
    pub trigger: Option<Trigger>,
    /// Where it exists.
    pub condition: Condition,
    /// Where it is declared.
    #[serde(skip)]
    pub location: Location,
}

impl AnimationDef {
    /// The frame rate at which nearly all of the game's art is drawn.
    pub const USUAL_FPS: f32 = 24.0;

    /// An animation that plays once at the usual rate.
    pub fn new(name: impl Into<String>, frames: FrameQuery) -> Self {
        Self {
            name: name.into(),
            frames,
            fps: Self::USUAL_FPS,
            looped: false,
            loop_start: 0,
            replays_from_loop_start: false,
            flip_x: false,
            flip_y: false,
            offset: None,
            then: None,
            on_sustain: None,
            on_release: None,
            oneshot: false,
            priority: None,
            no_replay: false,
            is_forced: false,
            trigger: None,
            condition: Condition::default(),
            location: Location::default(),
        }
    }

    /// An animation of all frames whose names start with `prefix`.
    pub fn by_prefix(name: impl Into<String>, prefix: impl Into<String>) -> Self {
        Self::new(name, FrameQuery::prefix(prefix))
    }

    /// Makes it loop.
    pub fn looping(self) -> Self {
        Self { looped: true, ..self }
    }
}
