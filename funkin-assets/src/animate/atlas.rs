//! A whole atlas, ready to be drawn.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::OnceLock;

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::geometry::Affine2;

use super::animation::{Animation, first_few};
use super::bounds::Measured;
use super::folder::{Folder, Pieces};
use super::timeline::{Element, Instance, Symbol, Timeline};
use crate::{File, Images};

/// The ones of V-Slice's `atlasSettings` that concern the atlas rather than the sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// Movie clips play like graphics, instead of holding their first frame.
    pub swf_mode: bool,
    /// The bounds of every frame, which masks depend on, are worked out at load, not at first use.
    pub cache_on_load: bool,
    /// From 0, the best, to 3. A lower quality makes blurs coarser and a little narrower.
    pub filter_quality: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { swf_mode: false, cache_on_load: false, filter_quality: 1 }
    }
}

/// An Animate atlas: symbols that can be measured, and drawn at any frame.
pub struct Atlas {
    animation: Animation,
    files: Vec<(String, File)>,
    swf_mode: bool,
    /// One for each symbol.
    pub(super) measured: Vec<OnceLock<Measured>>,
}

impl Atlas {
    /// Reads an atlas from the files under its folder, each with its lower-case path from there.
    ///
    /// A missing piece or symbol goes to `report`, and the rest is drawn.
    ///
    /// # Errors
    /// `Animation.json` is missing or [cannot be read](Animation::read), or no spritemap can be used.
    pub fn load(
        files: &[(String, File)],
        images: &Images,
        settings: Settings,
        report: &Report,
    ) -> Result<Self, Diagnostic> {
        let folder = Folder::open(files, report)?;
        let mut animation = folder.animation()?;
        let missing = prepare(&mut animation, &folder.pieces(images)?, settings.filter_quality);
        if let Some(names) = first_few(&missing) {
            let message = format!("pieces are used that no spritemap has ({names}); export the atlas again");
            report.add(folder.location().error(Code::BadAtlas, message));
        }
        let measured = animation.symbols.iter().map(|_| OnceLock::new()).collect();
        let atlas = Self { animation, files: files.to_vec(), swf_mode: settings.swf_mode, measured };
        if settings.cache_on_load {
            for index in 0..atlas.measured.len() {
                atlas.bounds(Symbol(index));
            }
        }
        Ok(atlas)
    }

    /// The files that it was read from, as they were given.
    pub fn files(&self) -> &[(String, File)] {
        &self.files
    }

    /// The main timeline.
    pub fn main(&self) -> Symbol {
        Symbol::MAIN
    }

    /// The name of its main timeline.
    pub fn main_name(&self) -> &str {
        self.animation.symbols.first().map_or("", |main| &main.name)
    }

    /// The symbol of exactly this name, which may be the main timeline's.
    pub fn symbol(&self, name: &str) -> Option<Symbol> {
        self.animation.symbol(name)
    }

    /// The symbol of this name or else the first that begins so, as flxanimate finds one.
    ///
    /// A backslash at the end asks for the exact name.
    pub(crate) fn symbol_by_prefix(&self, prefix: &str) -> Option<Symbol> {
        if let Some(name) = prefix.strip_suffix('\\') {
            return self.symbol(name);
        }
        let begins_so = |timeline: &Timeline| timeline.name.starts_with(prefix);
        self.symbol(prefix).or_else(|| self.animation.symbols.iter().position(begins_so).map(Symbol))
    }

    /// The frames of the main timeline that bear a label: those of its keyframes, and no more.
    pub fn label_frames(&self, label: &str) -> Vec<u32> {
        self.animation.symbols[Symbol::MAIN.0].label_frames(label)
    }

    /// The main timeline's labels and then the symbols' names, for suggestions.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let symbols = &self.animation.symbols;
        let labels = symbols[Symbol::MAIN.0].keyframes().filter_map(|keyframe| keyframe.label.as_deref());
        labels.chain(symbols.iter().map(|timeline| timeline.name.as_str()))
    }

    /// How many frames a symbol has; at least 1.
    pub fn length(&self, symbol: Symbol) -> u32 {
        self.timeline(symbol).map_or(1, |timeline| timeline.length)
    }

    /// Frames per second, as the atlas was made.
    pub fn frame_rate(&self) -> f32 {
        self.animation.frame_rate
    }

    /// Where the main timeline stood on Animate's stage.
    pub(crate) fn stage_matrix(&self) -> Affine2 {
        self.animation.stage_matrix
    }

    pub(super) fn timeline(&self, symbol: Symbol) -> Option<&Timeline> {
        self.animation.symbols.get(symbol.0)
    }

    /// The symbol and frame that an instance shows, `age` frames into its keyframe.
    pub(super) fn shown_by(&self, instance: &Instance, age: u32) -> Option<(Symbol, u32)> {
        let symbol = instance.symbol?;
        Some((symbol, instance.playback.frame(age, self.length(symbol), self.swf_mode)))
    }
}

/// Gives pieces their pixels and filters their quality, and returns the pieces that are unknown.
fn prepare<'a>(animation: &'a mut Animation, pieces: &Pieces, filter_quality: u8) -> BTreeSet<&'a str> {
    let mut missing = BTreeSet::new();
    for keyframe in animation.symbols.iter_mut().flat_map(Timeline::keyframes_mut) {
        if let Some(effects) = &mut keyframe.effects {
            effects.prepare(filter_quality);
        }
        for element in &mut keyframe.elements {
            match element {
                Element::Instance(instance) => {
                    if let Some(effects) = &mut instance.effects {
                        effects.prepare(filter_quality);
                    }
                }
                Element::Piece(piece) => match pieces.get(&piece.name) {
                    Some(&cutout) => piece.cutout = cutout,
                    None => _ = missing.insert(piece.name.as_str()),
                },
            }
        }
    }
    missing
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = &self.animation.symbols;
        f.debug_struct("Atlas")
            .field("main", &symbols[Symbol::MAIN.0].name)
            .field("symbols", &symbols.len())
            .finish_non_exhaustive()
    }
}
