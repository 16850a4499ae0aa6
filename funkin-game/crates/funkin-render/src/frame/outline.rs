//! Where each layer of a draw list ends and what it covers, found before any of it is drawn.

use std::ops::Range;

use funkin_core::draw::Command;
use funkin_core::geometry::{Affine2, Rect, Vec2};

use super::filters::Filters;

/// The extent of one layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    begin: usize,
    mask_begin: Option<usize>,
    pub(super) end: usize,
    /// The room that its filters need.
    pub(super) margin: Vec2,
    /// The rectangle of its picture, if that does not depend on what it holds.
    fixed_bounds: Option<Rect>,
    content_bounds: Option<Rect>,
    mask_bounds: Option<Rect>,
}

impl Extent {
    pub(super) fn content(&self) -> Range<usize> {
        self.begin + 1..self.mask_begin.unwrap_or(self.end)
    }

    pub(super) fn mask(&self) -> Option<Range<usize>> {
        self.mask_begin.map(|begin| begin + 1..self.end)
    }

    /// What it covers of the view after its mask and filters, if anything.
    pub(super) fn bounds(&self) -> Option<Rect> {
        if let Some(fixed) = self.fixed_bounds {
            return (!fixed.is_empty()).then_some(fixed);
        }
        let mut bounds = self.content_bounds?;
        if self.mask_begin.is_some() {
            bounds = bounds.intersection(self.mask_bounds?);
        }
        (!bounds.is_empty()).then(|| bounds.grown(self.margin))
    }

    fn include(&mut self, rect: Rect) {
        if rect.min.is_finite() && rect.max.is_finite() {
            let bounds =
                if self.mask_begin.is_some() { &mut self.mask_bounds } else { &mut self.content_bounds };
            *bounds = Some(bounds.map_or(rect, |bounds| bounds.union(rect)));
        }
    }
}

#[derive(Default)]
pub(super) struct Outline {
    /// In the order in which the layers begin, once all are measured.
    closed: Vec<Extent>,
    open: Vec<Extent>,
}

impl Outline {
    pub(super) fn measure(&mut self, commands: &[Command], view_scale: Vec2) {
        self.closed.clear();
        for (index, command) in commands.iter().enumerate() {
            match (command, self.open.last_mut()) {
                (Command::BeginLayer(layer), _) => self.open.push(Extent {
                    begin: index,
                    mask_begin: None,
                    end: index,
                    margin: Filters::of(layer, view_scale).margin(),
                    fixed_bounds: layer.area.map(|area| Rect {
                        min: (area.min * view_scale).round(),
                        max: (area.max * view_scale).round(),
                    }),
                    content_bounds: None,
                    mask_bounds: None,
                }),
                (Command::Quad(quad), Some(layer)) => {
                    layer.include(quad.part.transformed(Affine2::from_scale(view_scale) * quad.transform));
                }
                (Command::BeginMask, Some(layer)) => layer.mask_begin = Some(index),
                (Command::EndLayer, _) => self.close(index),
                _ => {}
            }
        }
        self.closed.sort_unstable_by_key(|extent| extent.begin);
    }

    fn close(&mut self, end: usize) {
        let Some(extent) = self.open.pop() else { return };
        if let (Some(parent), Some(bounds)) = (self.open.last_mut(), extent.bounds()) {
            parent.include(bounds);
        }
        self.closed.push(Extent { end, ..extent });
    }

    /// The layer that the command at `begin` opens.
    pub(super) fn layer_at(&self, begin: usize) -> Option<Extent> {
        let index = self.closed.binary_search_by_key(&begin, |extent| extent.begin).ok()?;
        Some(self.closed[index])
    }
}
