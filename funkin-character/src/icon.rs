//! Health icons.

use funkin_assets::{Frame, Frames};
use funkin_core::geometry::{UVec2, Vec2, vec2};
use funkin_core::model::{AnimationDef, FrameQuery, IconBop, IconCells, IconDef, OffsetRule, Side};
use funkin_core::time::Millis;

use crate::{Play, Sprite};

/// The size of an icon at scale 1.
const SIZE: f32 = 150.0;
/// Below this share of health an icon is losing, and this near to all of it, winning.
const MARGIN: f64 = 0.2;
/// A bop makes it this much larger.
const BOP: f32 = 0.2;
/// The states, in the order of a strip's cells.
const STATES: [&str; 3] = ["idle", "losing", "winning"];
/// Each transition, with the states that it leads from and to.
const TRANSITIONS: [(&str, &str, &str); 4] = [
    ("toLosing", "idle", "losing"),
    ("toWinning", "idle", "winning"),
    ("fromLosing", "losing", "idle"),
    ("fromWinning", "winning", "idle"),
];

/// The face at one end of the health bar: a strip of still cells, or an animated sheet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HealthIcon {
    /// Its sprite.
    pub sprite: Sprite,
    /// How it settles after a beat.
    pub settling: IconBop,
    /// Subtracted from the place that it is given.
    pub offset: Vec2,
    side: Side,
    rest_scale: f32,
    /// The box by which it is placed, at rest. Larger art overflows it evenly.
    rest_size: Vec2,
    bops: bool,
    excess: f32,
    steps: Vec<(f64, String)>,
    /// The state of `steps` that it shows, or is on its way to.
    state: Option<String>,
}

impl HealthIcon {
    /// The icon of a side. `frames` are those of its image, with its description if it has one.
    pub fn new(def: &IconDef, frames: Frames, side: Side) -> Self {
        let bops = def.bops && (frames.is_still() || !def.animations.is_empty());
        let mut sprite = if frames.is_still() {
            strip(&frames.first(), def.cells)
        } else {
            animated(frames, &def.animations)
        };
        sprite.play(STATES[0], Play::RESTART);
        sprite.flip_x = def.flip_x != (side == Side::Player);
        sprite.smooth = def.smooth;
        let cell = sprite.frame().size().max(Vec2::ONE);
        let (rest_scale, rest_size) = match def.cells {
            IconCells::Squares(_) => {
                let scale = (SIZE * def.scale).trunc() / cell.max_element();
                (scale, cell * scale)
            }
            IconCells::Strip => (def.scale, Vec2::splat(SIZE * def.scale)),
            IconCells::Fitted => (SIZE * def.scale / cell.x, cell * (SIZE * def.scale / cell.x)),
            IconCells::Natural => (def.scale, cell * def.scale),
        };
        sprite.resize(Vec2::splat(rest_scale));
        Self {
            sprite,
            settling: IconBop::USUAL,
            side,
            rest_scale,
            rest_size,
            offset: def.offset,
            bops,
            excess: 0.0,
            steps: def.steps.clone(),
            state: None,
        }
    }

    /// Shows the face for its side's share of health, from 0 to 1.
    pub fn show_health(&mut self, share: f64) {
        if !self.steps.is_empty() {
            return self.show_step(share);
        }
        let state = STATES[if share < MARGIN { 1 } else { 2 * usize::from(share > 1.0 - MARGIN) }];
        let wanted = if self.sprite.has_animation(state) { state } else { STATES[0] };
        let current = self.sprite.animation().unwrap_or(wanted);
        let next = match TRANSITIONS.iter().find(|transition| transition.0 == current) {
            Some(_) if !self.sprite.is_finished() => return,
            Some(&(_, _, to)) => to,
            None if current == wanted => return,
            None => {
                // The way from losing to winning leads through idle.
                let to = if current == STATES[0] { wanted } else { STATES[0] };
                let between =
                    TRANSITIONS.iter().find(|transition| (transition.1, transition.2) == (current, to));
                between
                    .map(|transition| transition.0)
                    .filter(|name| self.sprite.has_animation(name))
                    .unwrap_or(wanted)
            }
        };
        if !self.sprite.play(next, Play::RESTART) {
            self.sprite.play(STATES[0], Play::RESTART);
        }
    }

    /// The animation that shows a cell of a strip, from 0.
    pub fn state_of_cell(cell: usize) -> &'static str {
        STATES.get(cell).unwrap_or(&STATES[0])
    }

    /// Has it choose among animations, each given with the least share of the health at which it shows.
    pub fn set_steps(&mut self, mut steps: Vec<(f64, String)>) {
        steps.sort_by(|a, b| a.0.total_cmp(&b.0));
        (self.steps, self.state) = (steps, None);
    }

    fn show_step(&mut self, share: f64) {
        let Some((_, wanted)) = self.steps.iter().rfind(|(least, _)| *least <= share) else { return };
        if self.state.as_ref() != Some(wanted) {
            let transition =
                self.state.replace(wanted.clone()).map(|state| IconDef::transition(&state, wanted));
            if !transition.is_some_and(|name| self.sprite.play(&name, Play::RESTART)) {
                self.sprite.play(wanted, Play::RESTART);
            }
        } else if self.sprite.is_finished() && self.sprite.animation() != Some(wanted) {
            self.sprite.play(wanted, Play::RESTART);
        }
    }

    /// Swells on a beat, if it is of a kind that does.
    pub fn bop(&mut self) {
        self.excess = if self.bops { BOP } else { 0.0 };
    }

    /// Moves it on.
    pub fn update(&mut self, time: Millis) {
        self.sprite.update(time);
        self.excess *= (-self.settling.decay * time.seconds() as f32).exp();
        if self.settling.whole_pixels {
            let size = self.rest_size.max_element().max(1.0);
            self.excess = (self.excess * size).floor() / size;
        }
    }

    /// Its scale at rest.
    pub fn rest_scale(&self) -> f32 {
        self.rest_scale
    }

    /// As [`place`](Self::place), at whatever scale its sprite has.
    pub fn place_unscaled(&mut self, place: Vec2) {
        let swell = self.sprite.scale.x.abs() / self.rest_scale.max(f32::EPSILON);
        self.align(place, swell, 0.0);
    }

    /// Puts the middle of its inner edge, the one that faces the other icon, at `place`.
    pub fn place(&mut self, place: Vec2) {
        let swell = 1.0 + self.excess;
        let drop = if self.settling.keeps_top { self.excess / 2.0 } else { 0.0 };
        self.sprite.resize(Vec2::splat(self.rest_scale * swell));
        self.align(place, swell, drop);
    }

    /// `swell` multiplies its width at rest, and `drop` lowers it by a share of its height at rest.
    fn align(&mut self, place: Vec2, swell: f32, drop: f32) {
        let outwards = if self.side == Side::Player { 0.5 } else { -0.5 };
        self.sprite
            .align(Vec2::splat(0.5), place + self.rest_size * vec2(swell * outwards, drop) - self.offset);
    }
}

fn strip(image: &Frame, cells: IconCells) -> Sprite {
    /// Cells further from square than this mean that the strip was made for an engine that
    /// always cuts two.
    const SQUARENESS: f32 = 0.15;
    let size = image.size().max(Vec2::ONE);
    let cell = match cells {
        IconCells::Squares(side) if size.min_element() >= side as f32 && size.y < 2.0 * side as f32 => {
            UVec2::splat(side)
        }
        _ => {
            let ratio = size.x / size.y;
            let count = ratio.round().max(1.0);
            let is_square = (ratio / count - 1.0).abs() <= SQUARENESS || ratio < 1.0;
            let count = if is_square || matches!(cells, IconCells::Fitted | IconCells::Natural) {
                count
            } else {
                2.0
            };
            vec2(size.x / count, size.y).as_uvec2()
        }
    };
    let mut sprite = Sprite::new(image.cells(cell).into_iter().collect());
    for (state, position) in STATES.into_iter().zip(0..) {
        sprite.add_animation(&AnimationDef::new(state, FrameQuery::Positions(vec![position])));
    }
    sprite
}

fn animated(frames: Frames, declared: &[AnimationDef]) -> Sprite {
    let mut sprite = Sprite::new(frames);
    sprite.offset_rule = OffsetRule::Scaled;
    let states = STATES.map(|state| AnimationDef::by_prefix(state, state).looping());
    let transitions = TRANSITIONS.map(|(name, ..)| AnimationDef::by_prefix(name, name));
    for animation in states.iter().chain(&transitions).chain(declared) {
        sprite.add_animation(animation);
    }
    sprite
}
