//! The animation player.

use std::sync::Arc;

use funkin_assets::Frame;
use funkin_core::geometry::Vec2;
use funkin_core::model::AnimationDef;
use funkin_core::time::Millis;
use hashbrown::HashMap;

/// How an animation is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// It starts over if it is running already.
    pub restart: bool,
    /// It runs from its last frame to its first.
    pub reversed: bool,
    /// How many frames it skips.
    pub frame: usize,
}

impl Play {
    /// From the start, unless it is running already.
    pub const CONTINUE: Self = Self { restart: false, reversed: false, frame: 0 };
    /// From the start, in any case.
    pub const RESTART: Self = Self { restart: true, ..Self::CONTINUE };

    /// The arguments of Psych's `playAnim`.
    pub const fn new(restart: bool, reversed: bool, frame: usize) -> Self {
        Self { restart, reversed, frame }
    }
}

/// An animation with its frames, of which it has at least one.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub(crate) def: AnimationDef,
    pub(crate) frames: Vec<Frame>,
    /// Moves its frames within the sprite.
    pub(crate) shift: Vec2,
}

/// A sprite's clips, and its place in one of them. Clones share the clips.
#[derive(Clone, Debug, Default)]
pub(crate) struct Animator {
    clips: Arc<HashMap<String, Arc<Clip>>>,
    current: Option<Arc<Clip>>,
    /// Frames shown so far, which is not the frame's place when it runs backwards.
    position: usize,
    /// Time spent on this frame, in frames.
    elapsed: f64,
    reversed: bool,
    finished: bool,
    pub(crate) paused: bool,
}

impl Animator {
    pub(crate) fn add(&mut self, clip: Clip) {
        Arc::make_mut(&mut self.clips).insert(clip.def.name.clone(), Arc::new(clip));
    }

    pub(crate) fn clip(&self, name: &str) -> Option<&Arc<Clip>> {
        self.clips.get(name)
    }

    pub(crate) fn clips(&self) -> impl Iterator<Item = &Clip> {
        self.clips.values().map(|clip| &**clip)
    }

    pub(crate) fn current(&self) -> Option<&Arc<Clip>> {
        self.current.as_ref()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.finished || self.current.is_none()
    }

    pub(crate) fn index(&self) -> usize {
        match &self.current {
            Some(clip) if self.reversed => clip.frames.len() - 1 - self.position,
            _ => self.position,
        }
    }

    pub(crate) fn frame(&self) -> Option<&Frame> {
        self.current.as_ref()?.frames.get(self.index())
    }

    pub(crate) fn play(&mut self, clip: Arc<Clip>, play: Play) {
        self.paused = false;
        let is_current = self.current.as_ref().is_some_and(|current| Arc::ptr_eq(current, &clip));
        let is_running = is_current && !self.finished && self.reversed == play.reversed;
        if is_running && (!play.restart || clip.def.no_replay) {
            return;
        }
        let start = if is_current && play.frame == 0 && clip.def.replays_from_loop_start {
            clip.def.loop_start
        } else {
            play.frame
        };
        self.position = start.min(clip.frames.len() - 1);
        self.elapsed = 0.0;
        self.reversed = play.reversed;
        self.finished = clip.def.fps <= 0.0;
        self.current = Some(clip);
    }

    pub(crate) fn is_reversed(&self) -> bool {
        self.reversed
    }

    pub(crate) fn seek(&mut self, index: usize, reversed: bool) {
        let last = self.current.as_ref().map_or(0, |clip| clip.frames.len() - 1);
        self.position = if reversed { last.saturating_sub(index) } else { index.min(last) };
        self.reversed = reversed;
    }

    /// Puts a clip in the place of one with the same name and frames.
    pub(crate) fn replace(&mut self, clip: Arc<Clip>) {
        if let Some(current) = self.current.as_mut().filter(|current| current.def.name == clip.def.name) {
            self.position = self.position.min(clip.frames.len() - 1);
            *current = clip.clone();
        }
        Arc::make_mut(&mut self.clips).insert(clip.def.name.clone(), clip);
    }

    /// Jumps to the last frame and stays there.
    pub(crate) fn finish(&mut self) {
        self.position = self.current.as_ref().map_or(0, |clip| clip.frames.len() - 1);
        self.finished = true;
    }

    /// Stays on the frame that it shows.
    pub(crate) fn halt(&mut self) {
        self.finished = true;
    }

    pub(crate) fn remove(&mut self, name: &str) {
        Arc::make_mut(&mut self.clips).remove(name);
    }

    pub(crate) fn stop(&mut self) {
        self.current = None;
        self.position = 0;
    }

    pub(crate) fn advance(&mut self, time: Millis) {
        /// Absorbs rounding: a frame ends only when its time is strictly exceeded.
        const ROUNDING: f64 = 1e-9;
        let Some(clip) = self.current.as_ref().filter(|_| !self.finished && !self.paused) else { return };
        self.elapsed += time.seconds() * f64::from(clip.def.fps);
        let passed = (self.elapsed - ROUNDING).floor().max(0.0);
        self.elapsed -= passed;
        let (position, length) = (self.position.saturating_add(passed as usize), clip.frames.len());
        if position < length {
            self.position = position;
        } else if clip.def.looped {
            let start = clip.def.loop_start.min(length - 1);
            self.position = start + (position - length) % (length - start);
        } else {
            self.finish();
        }
    }
}
