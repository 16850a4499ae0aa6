//! Fading copies of a sprite's past.

use std::collections::VecDeque;

use funkin_core::draw::DrawList;
use funkin_core::model::Trail;

use crate::{Sprite, Viewpoint};

/// The samples of a [`Trail`], the newest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Samples {
    copies: VecDeque<Sprite>,
    ticks: u32,
}

impl Samples {
    pub(crate) fn tick(&mut self, trail: Trail, sprite: &Sprite) {
        self.ticks += 1;
        if self.ticks < trail.delay {
            return;
        }
        self.ticks = 0;
        let mut copy = sprite.clone();
        copy.begin_tick();
        self.copies.push_front(copy);
        self.copies.truncate(trail.length);
        for (copy, age) in self.copies.iter_mut().zip(0_u16..) {
            copy.alpha = trail.alpha - f32::from(age) * trail.fade;
        }
    }

    pub(crate) fn draw(&self, viewpoint: &Viewpoint, list: &mut DrawList) {
        for copy in &self.copies {
            copy.draw(viewpoint, list);
        }
    }
}
