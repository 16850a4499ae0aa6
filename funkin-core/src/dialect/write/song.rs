//! Songs and levels to be written.

use std::collections::BTreeMap;

use super::{Icon, Material, Prop};
use crate::color::Color;
use crate::geometry::Vec2;
use crate::model::{self, Key, Level, PerRole, PerSide, Song, Span, Strumline, Transition};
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
pub struct SongVariant {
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
    /// The written character that has the player's game over, if there is one.
    pub dying: Option<String>,
    /// The opponent's icon's id and colour, which stand for the song in a menu.
    pub emblem: Option<(String, Option<Color>)>,
    /// The icons that events bring, by the events' places in the chart.
    pub icons: BTreeMap<usize, Icon>,
    /// The mod's own sounds that its events and its game over name, by their paths.
    pub sounds: BTreeMap<String, Material>,
}

impl SongVariant {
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
            dying: None,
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

    /// What of its strumlines an engine with two of four keys lacks.
    pub(in crate::dialect) fn strumline_features(&self) -> [(bool, &'static str); 3] {
        let (chart, usual) = (&self.song.chart, Strumline::usual());
        let is_moved = |line: &Strumline| {
            line.speed.is_some() || !line.visible || usual.iter().all(|own| own.placement != line.placement)
        };
        let is_sung = |place: usize| chart.notes.iter().any(|note| usize::from(note.lane.line) == place);
        let sung =
            || chart.strumlines.iter().enumerate().filter(|&(place, _)| is_sung(place)).map(|(_, line)| line);
        [
            (
                sung().any(|line| line.key_counts() != [Key::USUAL_COUNT]),
                "other numbers of keys than four; each note goes to the lane of its pose",
            ),
            (
                sung().any(|line| line.is_additional) || sung().count() > 2,
                "further strumlines; their notes go to their side's",
            ),
            (sung().any(is_moved), "place, speed or hiding for one strumline"),
        ]
    }

    /// When its last note or event is over.
    pub(in crate::dialect) fn end(&self) -> Millis {
        let chart = &self.song.chart;
        let last_event = chart.events.last().map_or(Millis::ZERO, |event| event.time);
        chart.end().max(last_event).min(model::Note::LATEST)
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
    /// The opponent's icon's id and colour, as in each of its charts.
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
    /// The name of the picture over that colour, and its file unless the engine has that itself.
    pub banner: Option<(String, Option<Material>)>,
    /// A line that goes with it.
    pub caption: Option<String>,
    /// The id of the level that must be cleared first.
    pub unlocked_by: Option<String>,
    /// When the story menu shows it.
    pub listing: model::Listing,
    /// Freeplay lists its songs.
    pub in_freeplay: bool,
    /// The difficulties that it offers, in lower case. If none: those that its songs have.
    pub difficulties: Vec<String>,
}

impl Chapter {
    /// A level without songs or art.
    pub fn new(id: String, name: String) -> Self {
        let background = Level::USUAL_BACKGROUND;
        Self {
            id,
            name,
            songs: Vec::new(),
            title: None,
            figures: Vec::new(),
            background,
            banner: None,
            caption: None,
            unlocked_by: None,
            listing: model::Listing::Always,
            in_freeplay: true,
            difficulties: Vec::new(),
        }
    }

    /// Those of `songs` that it lists, in its order.
    pub(in crate::dialect) fn listed<'a>(&self, songs: &'a [Listing]) -> Vec<&'a Listing> {
        self.songs.iter().filter_map(|id| songs.iter().find(|song| song.id == *id)).collect()
    }
}
