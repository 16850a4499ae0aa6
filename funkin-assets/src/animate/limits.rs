//! Proof that timelines can be drawn in bounded time and space, so that drawing needs no checks.

use super::effects::Effects;
use super::timeline::{Element, Keyframe, Role, Symbol, Timeline};

/// Symbols inside symbols. The original game's go seven deep.
const DEEPEST: usize = 64;
/// Frames in one timeline. Animate itself stops at 16,000.
const LONGEST: u32 = 100_000;
/// Frames in all timelines together, each of which has its bounds kept.
const MOST_FRAMES: u64 = 2_000_000;
/// Layers and elements that are visited to find the bounds of every frame.
const MOST_MEASURING: u64 = 50_000_000;
/// Layers and elements that are visited to draw one frame, at the worst.
const MOST_STEPS: u64 = 100_000;
/// A mask or a filter takes the renderer a pass of its own, and counts as this many steps.
const STEPS_PER_PASS: u64 = 50;

#[derive(Debug, thiserror::Error)]
pub(super) enum Excess<'a> {
    #[error("the symbol \"{0}\" contains itself")]
    Cycle(&'a str),
    #[error("symbols are nested more than {DEEPEST} deep, around \"{0}\"")]
    Depth(&'a str),
    #[error("the symbol \"{0}\" is more than {LONGEST} frames long")]
    Length(&'a str),
    #[error("one frame of the symbol \"{0}\" has too many pieces, masks and filters to be drawn")]
    Steps(&'a str),
    #[error("the symbols have too many frames between them; split the atlas")]
    Size,
}

pub(super) fn check(symbols: &[Timeline]) -> Result<(), Excess<'_>> {
    let mut survey = Survey { symbols, visits: vec![Visit::Due; symbols.len()] };
    let (mut frames, mut measuring) = (0, 0);
    for (index, timeline) in symbols.iter().enumerate() {
        if timeline.length > LONGEST {
            return Err(Excess::Length(&timeline.name));
        }
        survey.symbol(Symbol(index), 0)?;
        frames += u64::from(timeline.length);
        measuring += u64::from(timeline.length) * breadth(timeline);
        if frames > MOST_FRAMES || measuring > MOST_MEASURING {
            return Err(Excess::Size);
        }
    }
    Ok(())
}

/// The most layers and elements that a frame of the timeline itself can have.
fn breadth(timeline: &Timeline) -> u64 {
    let own = |keyframe: &Keyframe| {
        let weigh = |element: &Element| match element {
            Element::Piece(_) => 1,
            Element::Instance(instance) => 1 + passes(instance.effects.as_deref()),
        };
        keyframe.elements.iter().map(weigh).sum()
    };
    let layers: Vec<u64> =
        timeline.layers.iter().map(|layer| layer.keyframes.iter().map(own).max().unwrap_or(0)).collect();
    with_masks(timeline, &layers, 0)
}

/// Adds up the layers' costs. A mask is paid for again, with `per_mask`, by each layer that it clips.
fn with_masks(timeline: &Timeline, costs: &[u64], per_mask: u64) -> u64 {
    let layers = timeline.layers.iter().zip(costs).map(|(layer, cost)| match layer.role {
        Role::MaskedBy(mask) => cost + costs[mask] + per_mask,
        Role::Plain | Role::Mask | Role::Hidden => *cost,
    });
    layers.fold(timeline.layers.len() as u64, u64::saturating_add)
}

fn passes(effects: Option<&Effects>) -> u64 {
    effects.map_or(0, |effects| effects.filters.len() as u64)
}

#[derive(Clone, Copy, Default)]
struct Cost {
    depth: usize,
    steps: u64,
}

#[derive(Clone, Copy)]
enum Visit {
    Due,
    Open,
    Done(Cost),
}

struct Survey<'a> {
    symbols: &'a [Timeline],
    visits: Vec<Visit>,
}

impl<'a> Survey<'a> {
    fn symbol(&mut self, symbol: Symbol, around: usize) -> Result<Cost, Excess<'a>> {
        let timeline = &self.symbols[symbol.0];
        match self.visits[symbol.0] {
            Visit::Done(cost) => return Ok(cost),
            Visit::Open => return Err(Excess::Cycle(&timeline.name)),
            Visit::Due if around >= DEEPEST => return Err(Excess::Depth(&timeline.name)),
            Visit::Due => self.visits[symbol.0] = Visit::Open,
        }
        let mut inside = 0;
        let mut layers = vec![0; timeline.layers.len()];
        for (layer, steps) in timeline.layers.iter().zip(&mut layers) {
            for keyframe in &layer.keyframes {
                let cost = self.keyframe(keyframe, around + 1)?;
                inside = cost.depth.max(inside);
                *steps = cost.steps.max(*steps);
            }
        }
        let cost = Cost { depth: inside + 1, steps: with_masks(timeline, &layers, STEPS_PER_PASS) };
        if cost.depth > DEEPEST {
            return Err(Excess::Depth(&timeline.name));
        }
        if cost.steps > MOST_STEPS {
            return Err(Excess::Steps(&timeline.name));
        }
        self.visits[symbol.0] = Visit::Done(cost);
        Ok(cost)
    }

    fn keyframe(&mut self, keyframe: &Keyframe, around: usize) -> Result<Cost, Excess<'a>> {
        let mut total = Cost { depth: 0, steps: passes(keyframe.effects.as_deref()) * STEPS_PER_PASS };
        for element in &keyframe.elements {
            total.steps += 1;
            if let Element::Instance(instance) = element
                && let Some(symbol) = instance.symbol
            {
                let cost = self.symbol(symbol, around)?;
                total.depth = total.depth.max(cost.depth);
                total.steps += cost.steps + passes(instance.effects.as_deref()) * STEPS_PER_PASS;
            }
        }
        Ok(total)
    }
}
