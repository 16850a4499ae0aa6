//! A character goes on showing its last picture until the pixels of the next have arrived, so that no
//! frame waits for them and it never flickers. Nothing but drawing depends on this.

use funkin_core::draw::Region;

use super::Character;
use crate::sprite::Picture;

#[derive(Clone, Debug, Default)]
pub(super) struct Arrival {
    /// The last picture whose pixels were there.
    shown: Option<Picture>,
    /// The picture that is due, while its pixels are not.
    awaited: Option<Picture>,
}

impl Arrival {
    pub(super) fn held(&self) -> Option<&Picture> {
        self.shown.as_ref().filter(|_| self.awaited.is_some())
    }
}

impl Character {
    /// Keeps the last picture until `is_ready` holds for the regions of the next. Call it before each
    /// frame if not all of the character's pixels are kept loaded. When an animation has begun,
    /// `wanted` gains its regions, the soonest first.
    pub fn follow_pixels(&mut self, is_ready: &impl Fn(Region) -> bool, wanted: &mut Vec<Region>) {
        let (sprite, Arrival { shown, awaited }) = (&self.bopper.sprite, &mut self.arrival);
        let last = awaited.take();
        let Some(due) = Picture::of(sprite) else {
            *shown = None;
            return;
        };
        if !last.as_ref().or(shown.as_ref()).is_some_and(|last| last.is_of_the_animation_of(&due)) {
            sprite.playing_regions(&mut |region| wanted.push(region));
        }
        let mut has_arrived = true;
        if !shown.as_ref().is_some_and(|shown| shown.is_the_frame_of(&due)) {
            sprite.frame().regions(&mut |region| has_arrived &= is_ready(region));
        }
        if has_arrived {
            *shown = Some(due);
        } else {
            *awaited = Some(due);
        }
    }
}
