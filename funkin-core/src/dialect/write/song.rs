//! Songs and levels to be written.

use std::collections::BTreeMap;

use super::{Icon, Material, Prop};
use crate::color::Color;
use crate::geometry::Vec2;
use crate::model::{Level, PerRole, PerSide, Song, Span, Transition};
use crate::time::{Millis, Steps};

/// One of a song's sound files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    /// The file.
    pub material: Material,
    /// The chart's time at its first sample.
    pub offset: Millis,
}

/// One difficulty of one version of a song.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Take {
    /// The version, unless it is the song itself.
    pub variation: Option<String>,
    /// The difficulty, in lower case.
    pub difficulty: String,
    /// The song, naming its characters and its stage as the engine will know them.
    pub song: Song,
    /// The music, if it can be had.
    pub instrumental: Option<Track>,
    /// The voices.
    pub voices: PerSide<Vec<Track>>,
    /// Where the camera aims for each role that is filled.
    pub focus: PerRole<Option<Vec2>>,
    /// The stage's zoom.
    pub zoom: f32,
    /// Its notes are pixel art.
    pub pixel: bool,
    /// The player has the animations of a game over.
    pub player_can_die: bool,
    /// The opponent's icon's id and colour, which stand for the song in a menu.
    pub emblem: Option<(String, Option<Color>)>,
    /// The icons that events bring, by the events' places in the chart.
    pub icons: BTreeMap<usize, Icon>,
    /// The mod's own sounds that its events and its game over name, by their paths.
    pub sounds: BTreeMap<String, Material>,
}

impl Take {
    /// A silent song on an empty stage.
    pub fn new(variation: Option<String>, difficulty: String, song: Song) -> Self {
        Self {
            variation,
            difficulty,
            song,
            instrumental: None,
            voices: PerSide::default(),
            focus: PerRole::default(),
            zoom: 1.0,
            pixel: false,
            player_can_die: false,
            emblem: None,
            icons: BTreeMap::new(),
            sounds: BTreeMap::new(),
        }
    }

    pub(in crate::dialect) fn step_at(&self, time: Millis) -> Millis {
        self.song.chart.tempo.at(time).step_length
    }

    /// How long a transition that starts at `time` takes.
    pub(in crate::dialect) fn length(&self, transition: Transition, time: Millis) -> Millis {
        match transition.span {
            Span::Millis(length) => length,
            Span::Steps(Steps(steps)) => self.step_at(time) * steps,
        }
    }

    /// When its last note or event is over.
    pub(in crate::dialect) fn end(&self) -> Millis {
        let chart = &self.song.chart;
        let last_event = chart.events.last().map_or(Millis::ZERO, |event| event.time);
        chart.end().max(last_event).min(crate::model::Note::LATEST)
    }
}

/// A song as the engine's menus know it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// The id under which it was given to the writer.
    pub id: String,
    /// What a level calls it.
    pub name: String,
    /// It is another version of the song, which the song's level does not play.
    pub is_variation: bool,
    /// Its difficulties in lower case, the easiest first.
    pub difficulties: Vec<String>,
    /// As in a [`Take`].
    pub emblem: Option<(String, Option<Color>)>,
}

/// A level to be written.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chapter {
    /// Its id.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// The ids under which its songs were given to the writer.
    pub songs: Vec<String>,
    /// The picture of its name.
    pub title: Option<Material>,
    /// Its menu characters.
    pub figures: Vec<Prop>,
    /// The colour behind them.
    pub background: Color,
}

impl Chapter {
    /// A level without songs or art.
    pub fn new(id: String, name: String) -> Self {
        let background = Level::USUAL_BACKGROUND;
        Self { id, name, songs: Vec::new(), title: None, figures: Vec::new(), background }
    }

    /// Those of `songs` that it lists, in its order.
    pub(in crate::dialect) fn listed<'a>(&self, songs: &'a [Listing]) -> Vec<&'a Listing> {
        self.songs.iter().filter_map(|id| songs.iter().find(|song| song.id == *id)).collect()
    }
}
