//! `Animation.json`: all of an atlas's timelines, linked by name.

use std::collections::BTreeSet;

use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use funkin_core::geometry::{Affine2, Vec2};
use funkin_core::text::Text;
use hashbrown::HashMap;
use serde::Serialize;

use super::reader::{Reader, point};
use super::timeline::{Element, Symbol, Timeline};
use super::{limits, loose, schema};

/// Animate's own, for a file that gives none.
const DEFAULT_FRAME_RATE: f32 = 24.0;

/// The timelines of an atlas, without its pictures. Both spellings of the keys give equal values.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Animation {
    pub(super) frame_rate: f32,
    pub(super) stage_matrix: Affine2,
    pub(super) stage_pivot: Vec2,
    /// The main timeline, and then the dictionary.
    pub(super) symbols: Vec<Timeline>,
    #[serde(skip)]
    dictionary: Dictionary,
}

impl Animation {
    /// Reads one `Animation.json` alone.
    ///
    /// # Errors
    /// The file is not JSON or has no main timeline, a symbol contains itself, or the timelines
    /// are too long or too deeply nested to be drawn.
    pub fn read(text: &Text, report: &Report) -> Result<Self, Diagnostic> {
        let draft = Draft::read(text, report)?;
        // The split form has no dictionary, and its symbols are in files that are not at hand.
        let is_whole = draft.animation.symbols.len() > 1;
        draft.link(&if is_whole { report.clone() } else { Report::default() })
    }

    /// The main timeline or a symbol of the dictionary.
    pub(super) fn symbol(&self, name: &str) -> Option<Symbol> {
        if self.symbols[Symbol::MAIN.0].name == name {
            Some(Symbol::MAIN)
        } else {
            self.dictionary.find(name)
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Dictionary(HashMap<String, Symbol>);

impl Dictionary {
    /// A name in a folder falls back to the bare name, as it does in flixel-animate.
    fn find(&self, name: &str) -> Option<Symbol> {
        self.0.get(name).or_else(|| self.0.get(name.rsplit_once('/')?.1)).copied()
    }
}

/// An animation that the files of BetterTextureAtlas's split form can still add to.
pub(super) struct Draft {
    animation: Animation,
    bitmaps: Vec<Timeline>,
    location: Location,
}

impl Draft {
    pub(super) fn read(text: &Text, report: &Report) -> Result<Self, Diagnostic> {
        let location = Location::file(text.file().clone());
        let root: schema::Root = loose::read(text, report)?;
        let Some(mut main) = root.main.filter(|main| main.timeline.is_some()) else {
            let message =
                "there is no main timeline (\"AN\" with \"TL\", or \"ANIMATION\" with \"TIMELINE\")";
            return Err(location.error(Code::MissingField, message));
        };
        let mut reader = Reader::new(location.clone(), report);
        let on_stage = main.on_stage.take().and_then(|element| element.instance).unwrap_or_default();
        let animation = Animation {
            frame_rate: root.metadata.and_then(frame_rate).unwrap_or(DEFAULT_FRAME_RATE),
            stage_matrix: reader.matrix(&on_stage),
            stage_pivot: point(on_stage.pivot.as_ref()),
            symbols: vec![reader.symbol(main)],
            dictionary: Dictionary::default(),
        };
        let mut draft = Self { animation, bitmaps: Vec::new(), location };
        for symbol in root.dictionary.and_then(|dictionary| dictionary.symbols).unwrap_or_default() {
            draft.define(reader.symbol(symbol));
        }
        draft.bitmaps = reader.bitmaps;
        Ok(draft)
    }

    /// Takes the frame rate from `metadata.json`.
    pub(super) fn add_metadata(&mut self, text: &Text, report: &Report) -> Result<(), Diagnostic> {
        self.animation.frame_rate =
            frame_rate(loose::read(text, report)?).unwrap_or(self.animation.frame_rate);
        Ok(())
    }

    /// Adds a symbol from a file that holds its bare timeline.
    pub(super) fn add_symbol(&mut self, name: &str, text: &Text, report: &Report) -> Result<(), Diagnostic> {
        let mut reader = Reader::new(Location::file(text.file().clone()), report);
        self.define(reader.timeline(name.to_owned(), loose::read(text, report)?));
        self.bitmaps.append(&mut reader.bitmaps);
        Ok(())
    }

    /// The first symbol of a name is the one that counts.
    fn define(&mut self, timeline: Timeline) {
        let Animation { symbols, dictionary, .. } = &mut self.animation;
        if dictionary.0.try_insert(timeline.name.clone(), Symbol(symbols.len())).is_ok() {
            symbols.push(timeline);
        }
    }

    /// Points each instance at its symbol, and makes sure that the result can be drawn.
    pub(super) fn link(mut self, report: &Report) -> Result<Animation, Diagnostic> {
        for bitmap in std::mem::take(&mut self.bitmaps) {
            self.define(bitmap);
        }
        let Animation { symbols, dictionary, .. } = &mut self.animation;
        // The main timeline often shares its name with the symbol that it holds, so it comes last.
        dictionary.0.entry(symbols[Symbol::MAIN.0].name.clone()).or_insert(Symbol::MAIN);
        let mut missing = BTreeSet::new();
        let keyframes = symbols.iter_mut().flat_map(Timeline::keyframes_mut);
        for element in keyframes.flat_map(|keyframe| &mut keyframe.elements) {
            if let Element::Instance(instance) = element {
                instance.symbol = dictionary.find(&instance.name);
                if instance.symbol.is_none() {
                    missing.insert(instance.name.as_str());
                }
            }
        }
        if let Some(names) = first_few(&missing) {
            let message = format!("symbols are used that the atlas does not have ({names}); export it again");
            report.add(self.location.error(Code::BadAtlas, message));
        }
        limits::check(symbols).map_err(|excess| self.location.error(Code::BadAtlas, excess.to_string()))?;
        Ok(self.animation)
    }
}

fn frame_rate(metadata: schema::Metadata) -> Option<f32> {
    metadata.frame_rate.filter(|&rate| rate > 0.0)
}

/// The first few of any names, for a message: one stale file can lose hundreds.
pub(super) fn first_few(names: &BTreeSet<&str>) -> Option<String> {
    const SHOWN: usize = 3;
    let shown = names.iter().take(SHOWN).map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
    match names.len() {
        0 => None,
        1..=SHOWN => Some(shown),
        count => Some(format!("{shown} and {} more", count - SHOWN)),
    }
}
