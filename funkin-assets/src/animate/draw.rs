//! From a frame of a symbol to draw commands.

use funkin_core::draw::{Blend, ColorMatrix, DrawList, Filter, Layer, Paint, Quad, Region};
use funkin_core::geometry::Affine2;

use super::Atlas;
use super::effects::Effects;
use super::timeline::{Element, Shown, Symbol};

/// What the enclosing instances do to everything inside them.
#[derive(Clone, Copy)]
struct Pen {
    transform: Affine2,
    paint: Paint,
    /// Under a mask or a filter, where flixel-animate ignores blend modes.
    flattened: bool,
}

impl Pen {
    /// The innermost blend mode other than normal wins.
    fn blended(mut self, effects: Option<&Effects>) -> Self {
        if let Some(&Effects { blend, .. }) = effects
            && blend != Blend::Normal
            && !self.flattened
        {
            self.paint.blend = blend;
        }
        self
    }

    /// For the inside of a group that gets this pen's colour and blend mode as a whole.
    fn inside_group(mut self) -> Self {
        self.paint.color = ColorMatrix::IDENTITY;
        self.paint.blend = Blend::Normal;
        self.flattened = true;
        self
    }

    /// Draws `content` under `effects`, whose lengths are in this pen's coordinates.
    fn apply(
        self,
        effects: Option<&Effects>,
        list: &mut DrawList,
        content: impl FnOnce(Self, &mut DrawList),
    ) {
        let Some(effects) = effects else { return content(self, list) };
        let mut pen = self.blended(Some(effects));
        if let Some(color) = effects.color {
            pen.paint.color = color.matrix().then(pen.paint.color);
        }
        if pen.paint.color.is_transparent() {
            return;
        }
        let is_plain = pen.paint.color == ColorMatrix::IDENTITY && pen.paint.blend == Blend::Normal;
        match effects.prepared.as_deref() {
            None => content(pen, list),
            // Recolouring piece by piece saves a layer, and looks the same if nothing follows it.
            Some(&[Filter::Color(color)]) if is_plain => {
                let mut inside = pen.inside_group();
                inside.paint.color = color;
                content(inside, list);
            }
            Some(_) => {
                let mut layer = Layer::new(pen.paint);
                layer.filters.clone_from(&effects.prepared);
                layer.filter_space = pen.transform;
                list.layer(layer, |list| content(pen.inside_group(), list));
            }
        }
    }
}

impl Atlas {
    /// Draws a frame of a symbol. `transform` takes the symbol's own coordinates to the screen.
    ///
    /// `paint` applies piece by piece, after the atlas's own colour effects. Past the symbol's
    /// last frame there is nothing to draw.
    pub fn draw(&self, symbol: Symbol, frame: u32, transform: Affine2, paint: Paint, list: &mut DrawList) {
        self.draw_symbol(symbol, frame, Pen { transform, paint, flattened: false }, list);
    }

    /// Gives `found` every region that [`draw`](Self::draw) may use for a frame, some repeatedly.
    pub fn regions(&self, symbol: Symbol, frame: u32, found: &mut impl FnMut(Region)) {
        let Some(timeline) = self.timeline(symbol) else { return };
        for shown in timeline.at(frame).flat_map(|(content, mask)| [Some(content), mask]).flatten() {
            for element in &shown.keyframe.elements {
                match element {
                    Element::Piece(piece) => {
                        if let Some(cutout) = piece.cutout {
                            found(cutout.region);
                        }
                    }
                    Element::Instance(instance) => {
                        if let Some((symbol, frame)) = self.shown_by(instance, shown.age) {
                            self.regions(symbol, frame, found);
                        }
                    }
                }
            }
        }
    }

    fn draw_symbol(&self, symbol: Symbol, frame: u32, pen: Pen, list: &mut DrawList) {
        let Some(timeline) = self.timeline(symbol) else { return };
        for (content, mask) in timeline.at(frame) {
            match mask.filter(|&mask| !self.keyframe_bounds(mask).is_empty()) {
                Some(mask) => self.draw_masked(content, mask, pen, list),
                None => self.draw_keyframe(content, pen, list),
            }
        }
    }

    fn draw_masked(&self, content: Shown<'_>, mask: Shown<'_>, pen: Pen, list: &mut DrawList) {
        let mut group = pen.blended(content.keyframe.effects.as_deref());
        // A clip that is alone on its layer keeps its blend mode, for the masked result.
        if let [Element::Instance(only)] = &content.keyframe.elements[..] {
            group = group.blended(only.effects.as_deref());
        }
        list.masked(
            Layer::new(group.paint),
            |list| self.draw_keyframe(content, pen.inside_group(), list),
            |list| self.draw_keyframe(mask, pen.inside_group(), list),
        );
    }

    fn draw_keyframe(&self, shown: Shown<'_>, pen: Pen, list: &mut DrawList) {
        pen.apply(shown.keyframe.effects.as_deref(), list, |pen, list| {
            for element in &shown.keyframe.elements {
                self.draw_element(element, shown.age, pen, list);
            }
        });
    }

    fn draw_element(&self, element: &Element, age: u32, pen: Pen, list: &mut DrawList) {
        match element {
            Element::Piece(piece) => {
                let Some(cutout) = piece.cutout else { return };
                list.push(Quad::new(cutout.region, cutout.placed(pen.transform * piece.matrix), pen.paint));
            }
            Element::Instance(instance) => {
                let Some((symbol, frame)) = self.shown_by(instance, age) else { return };
                pen.apply(instance.effects.as_deref(), list, |pen, list| {
                    let transform = pen.transform * instance.matrix;
                    self.draw_symbol(symbol, frame, Pen { transform, ..pen }, list);
                });
            }
        }
    }
}
