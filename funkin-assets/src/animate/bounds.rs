//! Bounds, exactly as flixel-animate finds them, since V-Slice places a figure by their corner.

use funkin_core::geometry::{Affine2, Rect, Vec2};

use super::Atlas;
use super::playback::Kind;
use super::timeline::{Element, Instance, Shown, Symbol, Timeline};

/// A button is measured by the frame that holds its clickable area.
const BUTTON_HIT_FRAME: u32 = 3;

/// One symbol's bounds.
pub(super) struct Measured {
    frames: Box<[Rect]>,
    whole: Rect,
}

impl Atlas {
    /// The box around all frames of a symbol, in its own coordinates.
    pub fn bounds(&self, symbol: Symbol) -> Rect {
        self.measure(symbol).map(|measured| measured.whole).unwrap_or_default()
    }

    fn measure(&self, symbol: Symbol) -> Option<&Measured> {
        let timeline = self.timeline(symbol)?;
        Some(self.measured[symbol.0].get_or_init(|| {
            let frames: Box<_> =
                (0..timeline.length).map(|frame| self.frame_bounds(timeline, frame)).collect();
            Measured { whole: around(frames.iter().copied()), frames }
        }))
    }

    fn frame_bounds(&self, timeline: &Timeline, frame: u32) -> Rect {
        around(timeline.at(frame).map(|(content, mask)| {
            let mask = mask.map(|mask| self.keyframe_bounds(mask)).filter(|mask| !mask.is_empty());
            let content = self.keyframe_bounds(content);
            mask.map_or(content, |mask| content.intersection(mask))
        }))
    }

    /// An instance that shows nothing still stretches its keyframe's bounds to its own origin.
    pub(super) fn keyframe_bounds(&self, shown: Shown<'_>) -> Rect {
        let elements = shown.keyframe.elements.iter().filter_map(|element| match element {
            Element::Piece(piece) => Some(placed(piece.cutout?.bounds(), piece.matrix)),
            Element::Instance(instance) => self.instance_bounds(instance, shown.age),
        });
        elements.reduce(Rect::union).unwrap_or_default()
    }

    fn instance_bounds(&self, instance: &Instance, age: u32) -> Option<Rect> {
        let (symbol, mut frame) = self.shown_by(instance, age)?;
        if instance.playback.kind == Kind::Button {
            frame = BUTTON_HIT_FRAME.min(self.length(symbol) - 1);
        }
        let inside = self.measure(symbol)?.frames.get(frame as usize).copied().unwrap_or_default();
        let filters = instance.effects.iter().flat_map(|effects| &effects.filters);
        Some(filters.fold(placed(inside, instance.matrix), |bounds, filter| filter.grow(bounds)))
    }
}

fn placed(bounds: Rect, matrix: Affine2) -> Rect {
    if bounds.is_empty() { Rect::new(matrix.translation, Vec2::ZERO) } else { bounds.transformed(matrix) }
}

fn around(boxes: impl Iterator<Item = Rect>) -> Rect {
    let has_area = |bounds: &Rect| !bounds.is_empty() && bounds.size().is_finite();
    boxes.filter(has_area).reduce(Rect::union).filter(has_area).unwrap_or_default()
}
