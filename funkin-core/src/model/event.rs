//! Things that happen at a time in a song.

use serde::Serialize;
use serde_json::Value;

use super::{AssetRef, IconDef, Named, Role, Side};
use crate::diagnostic::Location;
use crate::ease::Ease;
use crate::geometry::Vec2;
use crate::time::{Beats, Millis, Steps};

/// An event of a chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// When it happens.
    pub time: Millis,
    /// Its name in the chart.
    pub name: String,
    /// Its two values as text. An event with named values has `value1` and `value2` here if it
    /// has those, else all of its JSON in the first.
    pub values: [String; 2],
    /// All its parameters as written: a list where its dialect gives them by position, and an
    /// object, or a bare value, where it gives them by name.
    pub parameters: Value,
    /// What it does, if it is one of its engine's own.
    pub actions: Vec<Action>,
    /// The reader does not know the name, so a plugin must give it its meaning.
    pub custom: bool,
    /// Where it is written.
    #[serde(skip)]
    pub location: Location,
}

impl Event {
    /// An event that only a plugin can give a meaning.
    pub fn custom(time: Millis, name: impl Into<String>, values: [String; 2]) -> Self {
        Self {
            time,
            name: name.into(),
            parameters: values.as_slice().into(),
            values,
            actions: Vec::new(),
            custom: true,
            location: Location::default(),
        }
    }
}

/// A length of time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Span {
    /// By the clock.
    Millis(Millis),
    /// By the tempo at its start.
    Steps(Steps),
}

/// How a value gets to where it is going.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Transition {
    /// How long it takes.
    pub span: Span,
    /// Its curve.
    pub ease: Ease,
}

impl Transition {
    /// At once.
    pub const INSTANT: Self = Self::new(Millis::ZERO, Ease::Linear);

    /// Over a time by the clock.
    pub const fn new(time: Millis, ease: Ease) -> Self {
        Self { span: Span::Millis(time), ease }
    }
}

/// A camera's shaking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shake {
    /// The largest move, as a share of the screen.
    pub intensity: f32,
    /// How long it lasts.
    pub duration: Millis,
}

/// A character or a prop.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Whoever has this role.
    Role(Role),
    /// A prop.
    Prop {
        /// Its name.
        name: String,
        /// Who is meant if the stage has no such prop.
        otherwise: Option<Role>,
    },
}

/// A point for the camera to look at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Focus {
    /// The character from whose focus it counts; the world's origin if absent.
    pub role: Option<Role>,
    /// How far from there.
    pub offset: Vec2,
}

/// A zoom of the game camera.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Zoom {
    /// This zoom.
    Absolute(f32),
    /// This multiple of the stage's zoom.
    OfStage(f32),
}

/// What a song's time can be counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeUnit {
    /// Steps.
    Step,
    /// Beats.
    Beat,
    /// Measures.
    Measure,
}

/// How long a character keeps an animation before it dances again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// Until it and any that follows it have finished.
    Finished,
    /// As long as it holds a sing pose.
    PoseIsOver,
    /// Until its next dance is due.
    NextDance,
    /// Until a note or another event replaces it.
    Replaced,
}

/// What a built-in event does, whichever engine it is from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Turns the camera. Without a transition it glides there as it always does.
    FocusCamera(Focus, Option<Transition>),
    /// Has the camera keep following the middle of the singers of the strumline at a place.
    FollowStrumline(usize, Option<Transition>),
    /// Moves the point for which the camera is headed, and holds it there.
    ShiftCamera(Vec2, Option<Transition>),
    /// Changes a camera's zoom, and takes its zoom at rest along.
    TweenZoom {
        /// It is the HUD's camera, not the game's.
        on_hud: bool,
        /// The new zoom.
        zoom: Zoom,
        /// `zoom` multiplies the camera's present one.
        multiplies: bool,
        /// How it gets there.
        transition: Transition,
    },
    /// Adds so many of the usual [`ZoomPulse`](super::ZoomPulse)s.
    AddPulse(f32),
    /// Changes the regular [`ZoomPulse`](super::ZoomPulse). What is absent stays.
    SetPulse {
        /// The time between pulses.
        interval: f64,
        /// Multiplies their size.
        strength: f32,
        /// What the times count.
        unit: Option<TimeUnit>,
        /// Shifts the pulses later.
        offset: Option<f64>,
    },
    /// Holds the camera on a point, or lets sections move it again.
    LockCamera(Option<Vec2>),
    /// Changes the zoom at rest.
    ZoomCamera(Zoom, Transition),
    /// Adds a bop.
    AddZoom {
        /// Added to the game camera's zoom.
        game: f32,
        /// Added to the HUD's.
        hud: f32,
    },
    /// Changes the camera's regular bop.
    SetBop {
        /// The time between bops; each section if absent, and never if 0.
        every: Option<Beats>,
        /// Shifts the bops earlier.
        offset: Beats,
        /// Multiplies their size.
        intensity: f32,
    },
    /// Switches the regular bop on or off.
    EnableBop(bool),
    /// Has both cameras jump to this angle at the girlfriend's pace, on alternating sides, and
    /// turn back. Without an angle they stop.
    Twist(Option<f32>),
    /// Shakes the game camera.
    ShakeGame(Shake),
    /// Shakes the HUD.
    ShakeHud(Shake),
    /// Covers a camera's picture with a colour that fades away.
    Flash {
        /// It is the HUD's camera, not the game's.
        on_hud: bool,
        /// The colour.
        color: crate::color::Color,
        /// How long it takes.
        span: Span,
        /// The colour comes slowly and goes at once.
        reversed: bool,
    },
    /// Plays an animation.
    PlayAnimation {
        /// On whom.
        target: Target,
        /// Its name.
        animation: String,
        /// It starts over if it is running.
        restart: bool,
        /// Until it ends, nothing but singing replaces it.
        lock: bool,
    },
    /// Plays an animation on all of a strumline's singers.
    PlayOnSingers {
        /// The strumline's place.
        line: usize,
        /// The animation's name.
        animation: String,
        /// It starts over if it is running.
        restart: bool,
        /// How long they keep it.
        until: Until,
    },
    /// Sets what follows the names of the dances of the singers of the strumline at a place.
    SetSingersIdleSuffix(usize, String),
    /// A character cheers for a time.
    Cheer(Role, Millis),
    /// Sets the time between dances.
    SetDanceRate(Target, Beats),
    /// Multiplies the time between a character's dances.
    SlowDance(Role, u32),
    /// Sets what follows the names of a character's dances.
    SetIdleSuffix(Role, String),
    /// Puts another character in a role.
    ChangeCharacter(Role, Named),
    /// Changes a health icon.
    SetIcon(Side, IconDef),
    /// Puts the receptors where the options now have them.
    PlaceStrumlines,
    /// Changes how fast notes scroll.
    ScrollSpeed {
        /// On which strumline; both if absent.
        side: Option<Side>,
        /// The new speed.
        speed: f32,
        /// `speed` multiplies the chart's.
        relative: bool,
        /// How it gets there.
        transition: Transition,
    },
    /// Changes how fast notes scroll, from wherever an earlier change has got to.
    TweenScrollSpeed {
        /// The new speed.
        speed: f32,
        /// `speed` multiplies the present one.
        multiplies: bool,
        /// How it gets there.
        transition: Transition,
    },
    /// Sets a property by its path, such as `dad.alpha`.
    SetProperty(String, String),
    /// Plays a sound at a volume.
    PlaySound(AssetRef, f32),
}
