//! The picture that a sprite showed, which it can go on showing while the next is on its way.

use std::sync::Arc;

use funkin_core::geometry::Vec2;

use super::Sprite;
use crate::Play;
use crate::animator::Clip;

/// A frame of an animation, with the offsets that go with it.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    clip: Arc<Clip>,
    index: usize,
    offset: Vec2,
    shift: Vec2,
}

impl Picture {
    /// The picture that a sprite shows, unless it plays no animation.
    pub(crate) fn of(sprite: &Sprite) -> Option<Self> {
        let clip = sprite.animator.current()?.clone();
        Some(Self { clip, index: sprite.frame_index(), offset: sprite.offset, shift: sprite.shift })
    }

    pub(crate) fn is_of_the_animation_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.clip, &other.clip)
    }

    pub(crate) fn is_the_frame_of(&self, other: &Self) -> bool {
        self.is_of_the_animation_of(other) && self.index == other.index
    }

    /// A sprite as it is now, but with this picture.
    pub(crate) fn on(&self, sprite: &Sprite) -> Sprite {
        let mut sprite = Sprite { offset: self.offset, shift: self.shift, ..sprite.clone() };
        sprite.animator.play(self.clip.clone(), Play::RESTART);
        sprite.animator.seek(self.index, false);
        sprite
    }
}
