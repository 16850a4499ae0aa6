//! Rain, as streaks over the stage. The game's shader also bends the picture behind each drop.

use std::cell::Cell;
use std::rc::Rc;

use funkin_character::{Sprite, Viewpoint};
use funkin_core::Random;
use funkin_core::color::Color;
use funkin_core::draw::{DrawList, Paint, Quad, Region};
use funkin_core::geometry::{Affine2, Rect, Vec2, vec2};
use funkin_core::time::{Millis, TICK};

use crate::{Node, Painter, Place, Scene};

/// How far away each sheet of rain is, which divides its sizes once and its speed twice.
const DEPTHS: [f32; 4] = [1.0, 1.8, 2.6, 4.8];
/// The room for one drop in the nearest sheet.
const CELL: Vec2 = vec2(36.0, 1200.0);
/// A drop, as a share of its cell.
const DROP: Vec2 = vec2(0.2, 0.4);
/// Pixels a second, in the nearest sheet.
const SPEED: f64 = 18_000.0;
/// How far a drop moves across for each pixel down.
const SLANT: f32 = -0.1;
/// The share of cells with a drop at an intensity of 1.
const FULLEST: f32 = 0.9;
const COLOR: Color = Color::rgb(0xA8C0F0);
const OPACITY: f32 = 0.16;
/// A camera that is zoomed far out sees this much rain and no more.
const WIDEST_VIEW: Vec2 = vec2(4000.0, 2250.0);

#[derive(Clone, Copy, Debug, Default)]
struct Weather {
    intensity: f32,
    /// For how long it has fallen.
    time: Millis,
    pace: f64,
}

/// The rain of one song. Clones share it.
#[derive(Clone, Debug, Default)]
pub(in crate::shipped) struct Rain(Rc<Cell<Weather>>);

impl Rain {
    /// Puts it in front of all that is on the stage.
    pub(in crate::shipped) fn add_to(&self, scene: &mut Scene) {
        scene.sprites.add(Node::new("rain", Sprite::default()).painted_by(self.clone()), Place::Front);
    }

    /// Lets it fall for a tick, at an intensity from 0 to 1 and at `pace` times its usual speed.
    pub(in crate::shipped) fn fall(&self, intensity: f32, pace: f64) {
        self.0.set(Weather { intensity, time: self.0.get().time + TICK * pace, pace });
    }
}

impl Painter for Rain {
    fn paint(&self, node: &Node, _: &Scene, viewpoint: &Viewpoint, _: Millis, list: &mut DrawList) {
        let Weather { intensity, time, pace } = self.0.get();
        let time = time - TICK * pace * f64::from(1.0 - viewpoint.progress);
        let paint = Paint::tinted(COLOR).faded(OPACITY * node.sprite().alpha * viewpoint.alpha);
        let slanted = Affine2::from_cols(Vec2::X, vec2(SLANT, 1.0), Vec2::ZERO);
        for (depth, sheet) in DEPTHS.into_iter().zip(0_u64..) {
            let cell = CELL / depth;
            let fallen = time.seconds() * SPEED / f64::from(depth * depth * cell.y);
            let cells =
                Affine2::from_scale(cell) * Affine2::from_translation(Vec2::Y * fallen.fract() as f32);
            let to_screen = viewpoint.project(slanted * cells, Vec2::ONE);
            let seen = Rect::SCREEN.transformed(to_screen.inverse());
            let count = seen.size().min(WIDEST_VIEW / cell).ceil().as_i64vec2() + 2;
            let first = seen.min.floor().as_i64vec2() - 1;
            for column in (0..count.x).map(|index| first.x.wrapping_add(index)) {
                let stagger = dice(sheet, column, i64::MAX).between(0.0..=1.0);
                for row in (0..count.y).map(|index| first.y.wrapping_add(index)) {
                    let mut dice = dice(sheet, column, row.wrapping_sub(fallen as i64));
                    if dice.chance(intensity * FULLEST) {
                        let corner =
                            vec2(column as f32 + dice.between(0.0..=1.0 - DROP.x), row as f32 + stagger);
                        let drop = Affine2::from_scale_angle_translation(DROP, 0.0, corner);
                        list.push(Quad::new(Region::WHITE, to_screen * drop, paint));
                    }
                }
            }
        }
    }
}

/// The chance that belongs to one cell, so that a drop is the same in every frame.
fn dice(sheet: u64, column: i64, row: i64) -> Random {
    Random::new((sheet << 60) ^ (column.cast_unsigned() << 32) ^ (row.cast_unsigned() & 0xFFFF_FFFF))
}
