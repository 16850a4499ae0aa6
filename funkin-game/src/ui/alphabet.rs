//! The base pack's chunky capitals and symbols.

use funkin_assets::{Assets, Frame};
use funkin_core::draw::Region;
use funkin_core::model::{AssetRef, FrameQuery, SheetFormat, SheetRef};
use hashbrown::HashMap;

const SHEET: &str = "ui/menu/alphabet";
/// The heights that it is drawn in, the least first.
const SIZES: [u32; 3] = [22, 44, 88];
const SYMBOLS: &str = "←↓↑→★🔒";

pub(super) struct Alphabet(HashMap<char, Vec<Frame>>);

impl Alphabet {
    pub(super) fn load(assets: &Assets) -> Self {
        let frames = assets.try_frames(&SheetRef::new(AssetRef::image(SHEET), SheetFormat::Sparrow));
        let glyph = |letter: char| {
            let names = SIZES.map(|size| format!("{size}/{}", u32::from(letter)));
            let sizes = frames.as_ref()?.select(&FrameQuery::Exact(names.into()));
            (sizes.len() == SIZES.len()).then_some((letter, sizes))
        };
        Self((' '..='Z').chain(SYMBOLS.chars()).filter_map(glyph).collect())
    }

    /// A letter in the least size that has `pixels` of height, or the largest.
    pub(super) fn glyph(&self, letter: char, pixels: f32) -> Option<&Frame> {
        let sizes = self.0.get(&letter.to_ascii_uppercase())?;
        sizes.iter().find(|frame| frame.size().y >= pixels).or(sizes.last())
    }

    /// How far a letter of height 1 moves the pen.
    pub(super) fn advance(&self, letter: char) -> Option<f32> {
        self.glyph(letter, f32::INFINITY).map(|frame| frame.size().x / frame.size().y)
    }

    pub(super) fn regions(&self, visit: &mut impl FnMut(Region)) {
        for frame in self.0.values().flatten() {
            frame.regions(visit);
        }
    }
}
