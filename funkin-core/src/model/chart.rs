//! The notes of one difficulty.

use serde::Serialize;

use super::{Event, Key, Lane, Look, PerSide, Role, Side, Strumline, TempoMap};
use crate::color::Color;
use crate::diagnostic::Location;
use crate::time::Millis;

/// A place in [`Chart::kinds`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct NoteKindId(pub u16);

/// A tap or a hold, in 24 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// When it is due.
    pub time: Millis,
    length: f32,
    /// Its column.
    pub lane: Lane,
    /// What it does.
    pub kind: NoteKindId,
}

impl Note {
    /// No song is longer, so no note lies or ends further from its start.
    pub const LATEST: Millis = Millis(6.0 * 3600.0 * 1000.0);

    /// A plain note, held for `length`.
    pub fn new(time: Millis, lane: Lane, length: Millis) -> Self {
        Self { time, length: length.0.max(0.0) as f32, lane, kind: NoteKindId::default() }
    }

    /// How long it is held; 0 for a tap.
    pub fn length(&self) -> Millis {
        Millis(self.length.into())
    }

    /// When its hold ends.
    pub fn end(&self) -> Millis {
        self.time + self.length()
    }
}

/// What a note does besides being hit. A section's flags are folded in, so names may repeat.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NoteKind {
    /// Its name in the chart; empty for a plain note.
    pub name: String,
    /// The reader does not know the name, so a plugin must give it its meaning.
    pub custom: bool,
    /// Follows the name of the sing pose, such as `-alt`.
    pub suffix: String,
    /// Who sings it, if not the strumline's owner.
    pub singer: Option<Role>,
    /// Nobody sings or misses it visibly.
    pub no_pose: bool,
    /// The singer cheers.
    pub cheers: bool,
    /// Hitting it is a miss, and leaving it is free.
    pub hurts: bool,
    /// It changes no score, health or combo, and cannot be missed.
    pub unscored: bool,
    /// The singer leaves a fading copy.
    pub after_image: bool,
    /// What no chart can say of it.
    #[serde(skip)]
    pub tuning: Tuning,
    /// Where the chart first uses it.
    #[serde(skip)]
    pub location: Location,
}

/// What a plugin, or a file beside the chart, gives to a kind of note.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// Leaving it is free, and a side that plays itself leaves it.
    pub ignored: bool,
    /// No key reaches it.
    pub blocked: bool,
    /// Any other note in reach is hit first.
    pub low_priority: bool,
    /// Hitting it earns no points, and leaves the accuracy as it is.
    pub unrated: bool,
    /// Nobody misses it visibly.
    pub no_miss_pose: bool,
    /// The health that hitting it gives, if not the rules'.
    pub gain: Option<f64>,
    /// The health that missing it takes, if not the rules'.
    pub loss: Option<f64>,
    /// Its note skin, if not its lane's.
    pub skin: Option<String>,
    /// Its splashes, if not its lane's.
    pub splashes: Option<String>,
    /// It never splashes.
    pub no_splash: bool,
    /// Whether its skin takes its lane's colours, if not as the song says.
    pub recolor: Option<bool>,
    /// What its skin's red, green and blue stand for, where not for its lane's colours.
    pub palette: [Option<Color>; 3],
    /// The same for its splashes.
    pub splash_palette: [Option<Color>; 3],
    /// Multiplies how early it can be hit.
    pub early_reach: Option<f64>,
    /// Multiplies how late it can be hit.
    pub late_reach: Option<f64>,
    /// The player's hit sound is not heard.
    pub no_hit_sound: bool,
    /// The key of its hit sound, if not the usual one's.
    pub hit_sound: Option<String>,
    /// Its hit sound is heard even if the player has switched that off.
    pub forces_hit_sound: bool,
    /// The volume that it has then, if not full.
    pub hit_sound_volume: Option<f32>,
    /// Added to the hue and the saturation of its splashes, and the share by which their value grows.
    pub splash_color_shift: [f32; 3],
    /// The opacity of its splashes, if not their own.
    pub splash_alpha: Option<f32>,
    /// How its notes look, until a plugin edits them.
    pub look: Look,
}

/// A stretch of the song.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// When it starts.
    pub time: Millis,
    /// Whom the camera turns to.
    pub focus: Role,
    /// Whom it turns to if that is a girlfriend who is not there.
    pub singer: Role,
    /// Its singer uses the other set of poses. Its notes' kinds say so too.
    pub alt: bool,
}

/// The notes, events and tempo of one difficulty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chart {
    /// Every note as written, in time order.
    pub notes: Vec<Note>,
    /// The strumlines that the notes' lanes refer to.
    pub strumlines: Vec<Strumline>,
    /// The kinds that the notes refer to. The first is the plain note.
    pub kinds: Vec<NoteKind>,
    /// The events, in time order.
    pub events: Vec<Event>,
    /// The sections, if the chart has any. Past them, each measure is one.
    pub sections: Vec<Section>,
    /// Its tempo.
    pub tempo: TempoMap,
    /// How fast notes scroll.
    pub speed: f32,
}

impl Default for Chart {
    fn default() -> Self {
        Self {
            notes: Vec::new(),
            strumlines: Strumline::usual(),
            kinds: vec![NoteKind::default()],
            events: Vec::new(),
            sections: Vec::new(),
            tempo: TempoMap::default(),
            speed: 1.0,
        }
    }
}

impl Chart {
    /// The lane at `index` from the left of a strumline, as that is at a time, if it has one there.
    pub fn lane(&self, line: usize, index: usize, time: Millis) -> Option<Lane> {
        let strumline = self.strumlines.get(line)?;
        Some(strumline.lane(u8::try_from(line).ok()?, Key::new(index, strumline.keys_at(time))?))
    }

    /// The place of a side's first strumline.
    pub fn line_of(&self, side: Side) -> Option<usize> {
        self.strumlines.iter().position(|strumline| strumline.side == side && !strumline.is_additional)
    }

    /// How many notes each side has. A hold counts once.
    pub fn note_counts(&self) -> PerSide<usize> {
        PerSide::from_fn(|side| self.notes.iter().filter(|note| note.lane.side == side).count())
    }

    /// When the last note ends.
    pub fn end(&self) -> Millis {
        self.notes.iter().map(Note::end).fold(Millis::ZERO, Millis::max)
    }
}
