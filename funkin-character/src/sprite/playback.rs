//! Reaching into a sprite's sheet and its running animation, as scripts do.

use std::sync::Arc;

use funkin_assets::{Frame, Frames};
use funkin_core::geometry::Vec2;
use funkin_core::model::AnimationDef;

use super::Sprite;
use crate::animator::{Animator, Clip};

impl Sprite {
    /// Gives it another sheet. As in Flixel, its animations go, and its box is the first frame's
    /// whatever its scale.
    pub fn set_frames(&mut self, frames: Frames) {
        self.animator = Animator::default();
        self.still = frames.first();
        self.frames = frames;
        self.size = self.still.size();
        self.origin = self.size / 2.0;
    }

    /// Stops any animation and shows a frame, leaving its box as it is.
    pub fn show_in_place(&mut self, frame: Frame) {
        self.animator.stop();
        self.still = frame;
    }

    /// The animation that it plays or has finished, with its number of frames.
    pub fn playing(&self) -> Option<(&AnimationDef, usize)> {
        self.animator.current().map(|clip| (&clip.def, clip.frames.len()))
    }

    /// Whether its animation runs backwards.
    pub fn is_reversed(&self) -> bool {
        self.animator.is_reversed()
    }

    /// Goes to a frame of its animation, and on from there in one direction or the other.
    pub fn seek(&mut self, index: usize, reversed: bool) {
        self.animator.seek(index, reversed);
    }

    /// Whether its animation stands still until it is resumed or another is played.
    pub fn is_paused(&self) -> bool {
        self.animator.paused
    }

    /// Pauses or resumes its animation.
    pub fn set_paused(&mut self, paused: bool) {
        self.animator.paused = paused;
    }

    /// Ends its animation on the frame now showing.
    pub fn stop_animation(&mut self) {
        self.animator.halt();
    }

    /// An animation, with its frames.
    pub fn animation_named(&self, name: &str) -> Option<(&AnimationDef, &[Frame])> {
        self.animator.clip(name).map(|clip| (&clip.def, clip.frames.as_slice()))
    }

    /// Adds an animation of frames that are chosen already, unless there are none. `shift` moves them in its box.
    pub fn add_frames(&mut self, def: AnimationDef, frames: Vec<Frame>, shift: Vec2) {
        if !frames.is_empty() {
            self.animator.add(Clip { def, frames, shift });
        }
    }

    /// Forgets an animation. If it is the current one, its frame stays.
    pub fn remove_animation(&mut self, name: &str) {
        if self.animation() == Some(name) {
            self.show_in_place(self.frame().clone());
        }
        self.animator.remove(name);
    }

    /// Changes an animation but not its frames, even while it runs. Tells whether it exists.
    pub fn change_animation(&mut self, name: &str, change: impl FnOnce(&mut AnimationDef)) -> bool {
        let Some(clip) = self.animator.clip(name) else { return false };
        let mut def = clip.def.clone();
        change(&mut def);
        if def != clip.def {
            self.animator.replace(Arc::new(Clip { def, frames: clip.frames.clone(), shift: clip.shift }));
        }
        true
    }
}
