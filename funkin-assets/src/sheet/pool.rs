//! Choosing an animation's frames from one or more sheets.

use std::sync::{Arc, OnceLock};

use funkin_core::model::{AnimateOrigin, AnimateSettings, FrameQuery, Matching};
use funkin_core::text::leading_integer;

use super::index::{Index, Named, Pool};
use super::{Frame, Sheet};
use crate::animate::Atlas;

/// The frames of some sheets, pooled in order.
#[derive(Clone, Debug, Default)]
pub struct Frames {
    sheets: Arc<[Sheet]>,
    keeps_clashes: bool,
    index: Arc<OnceLock<Index>>,
}

impl From<Frame> for Frames {
    fn from(frame: Frame) -> Self {
        Self::new(vec![Sheet::Still(frame)], false)
    }
}

/// Frames without names, to be chosen by their positions.
impl FromIterator<Frame> for Frames {
    fn from_iter<I: IntoIterator<Item = Frame>>(frames: I) -> Self {
        Self::new(vec![Sheet::Named(frames.into_iter().map(|frame| (String::new(), frame)).collect())], true)
    }
}

/// Frames with names, as on one sheet.
impl From<&[(String, Frame)]> for Frames {
    fn from(frames: &[(String, Frame)]) -> Self {
        Self::new(vec![Sheet::Named(frames.into())], true)
    }
}

impl Frames {
    pub(crate) fn new(sheets: Vec<Sheet>, keeps_clashes: bool) -> Self {
        Self { sheets: sheets.into(), keeps_clashes, index: Arc::default() }
    }

    /// The frame that a sprite shows until it plays something, and takes its size from.
    pub fn first(&self) -> Frame {
        match self.sheets.first() {
            Some(Sheet::Still(frame)) => frame.clone(),
            Some(Sheet::Named(frames)) => frames.first().map(|(_, frame)| frame.clone()).unwrap_or_default(),
            Some(Sheet::Timeline(atlas, settings)) => Frame::of_timeline(atlas, atlas.main(), 0, *settings),
            None => Frame::default(),
        }
    }

    /// Whether it is one whole image, without a description.
    pub fn is_still(&self) -> bool {
        matches!(*self.sheets, [Sheet::Still(_)])
    }

    /// The names that a query could use: prefixes without their frame numbers, labels and symbols.
    pub fn names(&self) -> Vec<String> {
        let prefixes =
            self.pool().all().map(|(name, _)| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned());
        let mut names: Vec<_> = prefixes
            .chain(self.timelines().flat_map(|(atlas, _)| atlas.names().map(str::to_owned)))
            .collect();
        names.dedup();
        names
    }

    /// The frames that a query asks for. The first sheet's kind is asked first.
    pub fn select(&self, query: &FrameQuery) -> Vec<Frame> {
        let from_timelines = || {
            self.timelines()
                .map(|(atlas, settings)| from_timeline(atlas, settings, query))
                .find(|frames| !frames.is_empty())
        };
        let from_named = || {
            let frames = from_named(self.pool(), query);
            (!frames.is_empty()).then_some(frames)
        };
        match (self.sheets.first(), query) {
            (Some(Sheet::Still(frame)), FrameQuery::Positions(_)) => Some(vec![frame.clone()]),
            (Some(Sheet::Timeline(..)), _) => from_timelines().or_else(from_named),
            _ => from_named().or_else(from_timelines),
        }
        .unwrap_or_default()
    }

    /// The place in the sheets, and the name, of one of the frames that a query asks for.
    pub fn locate(&self, query: &FrameQuery, index: usize) -> Option<(usize, &str)> {
        let pool = self.pool();
        let place = *choose(pool, query).get(index)?;
        Some((place, &pool.get(place)?.0))
    }

    /// The places in the sheets of the frames that a query asks for.
    pub fn places(&self, query: &FrameQuery) -> Vec<usize> {
        choose(self.pool(), query)
    }

    /// The frames of the Animate label or symbol with exactly this name.
    pub fn timeline_part(&self, name: &str) -> Vec<Frame> {
        let part = |(atlas, settings): (&Arc<Atlas>, _)| {
            let matching = match atlas.symbol(name) {
                _ if !atlas.label_frames(name).is_empty() => Matching::PrefixOrLabel,
                symbol => symbol.map(|_| Matching::PrefixOrSymbol)?,
            };
            Some(from_timeline(
                atlas,
                settings,
                &FrameQuery::Named { name: name.to_owned(), matching, indices: Vec::new() },
            ))
        };
        self.timelines().find_map(part).unwrap_or_default()
    }

    /// Each of its sheets alone.
    pub fn split(&self) -> Vec<Self> {
        self.sheets.iter().map(|sheet| Self::new(vec![sheet.clone()], self.keeps_clashes)).collect()
    }

    /// The same frames, with each Animate atlas standing by another point.
    pub fn with_origin(&self, origin: AnimateOrigin) -> Self {
        let moved = |sheet: &Sheet| match sheet {
            Sheet::Timeline(atlas, settings) => {
                let mut settings = *settings;
                settings.origin = origin;
                Sheet::Timeline(atlas.clone(), settings)
            }
            other => other.clone(),
        };
        Self::new(self.sheets.iter().map(moved).collect(), self.keeps_clashes)
    }

    /// The frames of each sheet that has a description or a grid, with their names.
    pub fn described(&self) -> impl Iterator<Item = &[(String, Frame)]> {
        self.sheets.iter().filter_map(|sheet| match sheet {
            Sheet::Named(frames) => Some(&**frames),
            _ => None,
        })
    }

    /// Each Animate atlas, and how it is played.
    pub fn timelines(&self) -> impl Iterator<Item = (&Arc<Atlas>, AnimateSettings)> {
        self.sheets.iter().filter_map(|sheet| match sheet {
            Sheet::Timeline(atlas, settings) => Some((atlas, *settings)),
            _ => None,
        })
    }

    fn pool(&self) -> Pool<'_> {
        self.index.get_or_init(|| Index::new(&self.sheets, self.keeps_clashes)).over(&self.sheets)
    }
}

fn at<T: Copy>(items: &[T], positions: &[i64]) -> Vec<T> {
    if positions.is_empty() {
        return items.to_vec();
    }
    positions.iter().filter_map(|&position| items.get(usize::try_from(position).ok()?).copied()).collect()
}

fn from_named(pool: Pool<'_>, query: &FrameQuery) -> Vec<Frame> {
    choose(pool, query).into_iter().filter_map(|place| Some(pool.get(place)?.1.clone())).collect()
}

/// The places in the pool of the frames that a query asks for.
fn choose(pool: Pool<'_>, query: &FrameQuery) -> Vec<usize> {
    match query {
        FrameQuery::Named { name, indices, .. } if !indices.is_empty() => by_indices(pool, name, indices),
        FrameQuery::Named { name, matching: Matching::BeforeNumber, .. } => {
            let at_start = by_number(pool.starting_with(name), |frame| after_word(frame, name));
            if !at_start.is_empty() {
                return at_start;
            }
            // The 2021 engine also looks further into a name.
            by_number(pool.all().enumerate().collect(), |frame| {
                frame.char_indices().find_map(|(at, _)| after_word(&frame[at..], name))
            })
        }
        FrameQuery::Named { name, .. } => {
            by_number(pool.starting_with(name), |frame| frame.strip_prefix(name.as_str()))
        }
        FrameQuery::Exact(names) => names.iter().filter_map(|name| pool.place_of(name)).collect(),
        FrameQuery::Positions(positions) if positions.is_empty() => (0..pool.len()).collect(),
        FrameQuery::Positions(positions) => {
            let places = positions.iter().filter_map(|&position| usize::try_from(position).ok());
            places.filter(|&place| pool.get(place).is_some()).collect()
        }
        _ => Vec::new(),
    }
}

/// Flixel's `addByPrefix`: a stable sort by the number that begins the `rest` of each name.
fn by_number<'a>(frames: Vec<(usize, Named<'a>)>, rest: impl Fn(&'a str) -> Option<&'a str>) -> Vec<usize> {
    let number = |rest| leading_integer(rest).unwrap_or(0).unsigned_abs();
    let mut found: Vec<_> =
        frames.into_iter().filter_map(|(place, (name, _))| Some((number(rest(name)?), place))).collect();
    found.sort_unstable();
    found.into_iter().map(|(_, place)| place).collect()
}

/// Flixel's `addByIndices`: the numbers are those in the names, not positions.
fn by_indices(pool: Pool<'_>, prefix: &str, indices: &[i64]) -> Vec<usize> {
    let numbered = (pool.starting_with(prefix).into_iter().rev())
        .filter_map(|(place, (name, _))| Some((leading_integer(name.strip_prefix(prefix)?)?, place)));
    let first_with: hashbrown::HashMap<_, _> = numbered.collect();
    indices.iter().filter_map(|index| first_with.get(index).copied()).collect()
}

/// The frame number that follows `word`, and any spaces or dashes, at the start of a name.
fn after_word<'a>(name: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = name.split_at_checked(word.len())?;
    let number = rest.trim_start_matches([' ', '-']);
    (start.eq_ignore_ascii_case(word) && number.starts_with(|c: char| c.is_ascii_digit())).then_some(number)
}

fn from_timeline(atlas: &Arc<Atlas>, settings: AnimateSettings, query: &FrameQuery) -> Vec<Frame> {
    let whole = |symbol| (0..atlas.length(symbol)).collect::<Vec<_>>();
    let (symbol, frames) = match query {
        FrameQuery::Named { name, matching: Matching::PrefixOrSymbol, indices } => {
            let Some(symbol) = atlas.symbol_by_prefix(name) else { return Vec::new() };
            let wrapped: Vec<_> =
                indices.iter().map(|index| index.rem_euclid(atlas.length(symbol).max(1).into())).collect();
            (symbol, at(&whole(symbol), &wrapped))
        }
        FrameQuery::Named { name, indices, .. } => (atlas.main(), at(&atlas.label_frames(name), indices)),
        FrameQuery::Positions(positions) => (atlas.main(), at(&whole(atlas.main()), positions)),
        _ => return Vec::new(),
    };
    frames.into_iter().map(|index| Frame::of_timeline(atlas, symbol, index, settings)).collect()
}
