//! A picture in the world, placed as Flixel places it.

mod motion;
mod picture;
mod playback;
mod resting;

use std::sync::Arc;

use funkin_assets::{Frame, Frames};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Report, suggestion};
use funkin_core::draw::{Blend, ColorMatrix, DrawList, Paint, Region, Shader, Shading};
use funkin_core::geometry::{Affine2, Rect, Vec2};
use funkin_core::model::{AnimationDef, FrameQuery, OffsetRule};
use funkin_core::time::Millis;
use hashbrown::HashSet;

pub use self::motion::Motion;
pub(crate) use self::picture::Picture;
pub use self::resting::Resting;
use crate::Viewpoint;
use crate::animator::{Animator, Clip, Play};

/// A move of more than this in one tick is a jump, and is not smoothed over.
const LONGEST_INTERPOLATED_MOVE: f32 = 200.0;

/// What is smoothed between two ticks.
#[derive(Clone, Copy, Debug)]
struct Pose {
    /// Where the origin is, apart from the animation's offset.
    position: Vec2,
    scale: Vec2,
    angle: f32,
}

/// A sprite. A point `p` of its frame is drawn at
/// `position - offset + origin + skew(rotate(scale * (p - origin)))`.
///
/// Clones are cheap, and share their frames and animations.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sprite {
    /// The top-left corner of its box.
    pub position: Vec2,
    /// The size of its box. Only [`fit_box`](Self::fit_box) changes it, not the frame or the scale.
    pub size: Vec2,
    /// Subtracted from its position when it is drawn.
    pub offset: Vec2,
    /// The point of its frame about which it is scaled and turned.
    pub origin: Vec2,
    /// Its scale.
    pub scale: Vec2,
    /// Degrees clockwise.
    pub angle: f32,
    /// Degrees by which it is slanted along each axis, once it has been scaled and turned.
    pub skew: Vec2,
    /// Mirrors it left to right, inside its frame.
    pub flip_x: bool,
    /// Mirrors it top to bottom, inside its frame.
    pub flip_y: bool,
    /// Whether it is drawn.
    pub visible: bool,
    /// Its opacity.
    pub alpha: f32,
    /// Multiplies its colours.
    pub tint: Color,
    /// Changes its colours, before the tint does.
    pub recolor: ColorMatrix,
    /// How it meets what is behind it.
    pub blend: Blend,
    /// Draws it in place of the usual shader.
    pub shader: Option<Shader>,
    /// Whether that shader is used.
    pub uses_shader: bool,
    /// Linear sampling.
    pub smooth: bool,
    /// How far it moves with the camera.
    pub scroll: Vec2,
    /// How much of the camera's zoom it takes.
    pub zoom_factor: f32,
    /// Pixels a second.
    pub velocity: Vec2,
    /// Pixels a second, each second.
    pub acceleration: Vec2,
    /// Degrees a second.
    pub spin: f32,
    /// What else acts on its velocity and its spin.
    pub motion: Motion,
    /// The part of its frame that is drawn, if not all of it.
    pub clip: Option<Rect>,
    /// Multiplies the speed of its animations.
    pub animation_speed: f32,
    /// What its animations' offsets do.
    pub offset_rule: OffsetRule,
    /// The current animation's offset, under the rules that keep the sprite's own.
    pub shift: Vec2,
    /// The offset of an Animate label or symbol that is played without having been declared.
    pub(crate) undeclared_offset: Option<Vec2>,
    frames: Frames,
    /// Shown while no animation is.
    still: Frame,
    pub(crate) animator: Animator,
    previous: Option<Pose>,
}

impl Default for Sprite {
    fn default() -> Self {
        Self::new(Frames::default())
    }
}

impl From<Frame> for Sprite {
    fn from(frame: Frame) -> Self {
        Self::new(frame.into())
    }
}

impl Sprite {
    /// A sprite that shows the first of its frames, with its corner at the world's origin.
    pub fn new(frames: Frames) -> Self {
        let still = frames.first();
        Self {
            position: Vec2::ZERO,
            size: still.size(),
            offset: Vec2::ZERO,
            origin: still.size() / 2.0,
            scale: Vec2::ONE,
            angle: 0.0,
            skew: Vec2::ZERO,
            flip_x: false,
            flip_y: false,
            visible: true,
            alpha: 1.0,
            tint: Color::WHITE,
            recolor: ColorMatrix::IDENTITY,
            blend: Blend::Normal,
            shader: None,
            uses_shader: true,
            smooth: true,
            scroll: Vec2::ONE,
            zoom_factor: 1.0,
            velocity: Vec2::ZERO,
            acceleration: Vec2::ZERO,
            spin: 0.0,
            motion: Motion::default(),
            clip: None,
            animation_speed: 1.0,
            offset_rule: OffsetRule::Replacing,
            shift: Vec2::ZERO,
            undeclared_offset: None,
            frames,
            still,
            animator: Animator::default(),
            previous: None,
        }
    }

    /// The frames from which its animations are chosen.
    pub fn frames(&self) -> &Frames {
        &self.frames
    }

    /// The frame that it shows.
    pub fn frame(&self) -> &Frame {
        self.animator.frame().unwrap_or(&self.still)
    }

    /// Stops any animation, shows a frame and fits the box to it.
    pub fn show(&mut self, frame: Frame) {
        self.animator.stop();
        self.still = frame;
        self.fit_box();
    }

    /// Flixel's `updateHitbox`: fits box, origin and offset to the frame now showing, so that its
    /// scaled corner lies at the position.
    pub fn fit_box(&mut self) {
        let frame = self.frame().size();
        self.size = frame * self.scale.abs();
        self.origin = frame / 2.0;
        self.offset = (frame - self.size) / 2.0;
    }

    /// Scales it, keeping its corner in place.
    pub fn resize(&mut self, scale: Vec2) {
        self.scale = scale;
        self.fit_box();
    }

    /// The middle of its box.
    pub fn midpoint(&self) -> Vec2 {
        self.position + self.size / 2.0
    }

    /// Moves it so that a point of its box, from 0 to 1 on each axis, lies at `place`.
    pub fn align(&mut self, pivot: Vec2, place: Vec2) {
        self.position = place - self.size * pivot;
    }

    /// Adds an animation, replacing any of its name, unless it finds no frames.
    pub fn add_animation(&mut self, def: &AnimationDef) -> bool {
        let frames = self.frames.select(&def.frames);
        let found = !frames.is_empty();
        if found {
            self.animator.add(Clip { def: def.clone(), frames, shift: Vec2::ZERO });
        }
        found
    }

    /// Adds animations, and reports each name for which none finds frames.
    pub fn add_animations(&mut self, defs: &[AnimationDef], report: &Report) {
        /// Each suggestion compares every name of the sheet.
        const MOST_SUGGESTIONS: usize = 20;
        let empty: Vec<_> = defs.iter().filter(|def| !self.add_animation(def)).collect();
        for (number, def) in empty.into_iter().filter(|def| !self.has_animation(&def.name)).enumerate() {
            let cause = match &def.frames {
                FrameQuery::Named { name, .. }
                    if !self.frames.select(&FrameQuery::prefix(name)).is_empty() =>
                {
                    format!("none of the frames \"{name}\" has one of its numbers")
                }
                FrameQuery::Named { name, .. } => {
                    let known = if number < MOST_SUGGESTIONS { self.frames.names() } else { Vec::new() };
                    format!(
                        "the sheet has no \"{name}\"{}",
                        suggestion(name, known.iter().map(String::as_str))
                    )
                }
                _ => "the sheet has none of its frames".to_owned(),
            };
            report.add(def.location.warning(
                Code::MissingAnimation,
                format!("the animation \"{}\" is empty: {cause}", def.name),
            ));
        }
    }

    /// Whether it has an animation.
    pub fn has_animation(&self, name: &str) -> bool {
        self.animator.clip(name).is_some()
    }

    /// Its animations, in no order.
    pub fn animations(&self) -> impl Iterator<Item = &AnimationDef> {
        self.animator.clips().map(|clip| &clip.def)
    }

    /// The name of the animation that it plays or has finished.
    pub fn animation(&self) -> Option<&str> {
        self.animator.current().map(|clip| clip.def.name.as_str())
    }

    /// The place in that animation of the frame now showing.
    pub fn frame_index(&self) -> usize {
        self.animator.index()
    }

    /// Whether its animation has finished, which a looping one never does, or it has none.
    pub fn is_finished(&self) -> bool {
        self.animator.is_finished()
    }

    /// Plays an animation and applies its offset, if it exists. An Animate label or symbol counts
    /// as one that plays once.
    pub fn play(&mut self, name: &str, play: Play) -> bool {
        let Some(clip) = self.find_clip(name) else { return false };
        match (self.offset_rule, clip.def.offset) {
            (OffsetRule::Replacing, offset) => self.offset = offset.unwrap_or(self.offset),
            (_, offset) => self.shift = offset.unwrap_or_default(),
        }
        self.animator.play(clip, play);
        true
    }

    pub(crate) fn find_clip(&mut self, name: &str) -> Option<Arc<Clip>> {
        if !self.has_animation(name) {
            let frames = self.frames.timeline_part(name);
            if frames.is_empty() {
                return None;
            }
            let mut def = AnimationDef::by_prefix(name, name);
            def.offset = self.undeclared_offset;
            self.animator.add(Clip { def, frames, shift: Vec2::ZERO });
        }
        self.animator.clip(name).cloned()
    }

    /// Jumps to the last frame of its animation, and stays there.
    pub fn finish(&mut self) {
        self.animator.finish();
    }

    /// Notes where it stands, as the place from which frames glide until the next tick.
    #[inline]
    pub fn begin_tick(&mut self) {
        self.previous = Some(self.pose());
    }

    /// Moves it and its animation on.
    #[inline]
    pub fn update(&mut self, time: Millis) {
        self.move_for(time.seconds() as f32);
        self.animator.advance(time * f64::from(self.animation_speed));
    }

    #[inline]
    fn pose(&self) -> Pose {
        // An offset that an animation replaces jumps with the frame, so it must not glide.
        let own_offset = if self.offset_jumps() { Vec2::ZERO } else { self.offset };
        Pose { position: self.position - own_offset + self.origin, scale: self.scale, angle: self.angle }
    }

    fn offset_jumps(&self) -> bool {
        self.offset_rule == OffsetRule::Replacing
            && self.animator.current().is_some_and(|clip| clip.def.offset.is_some())
    }

    /// Takes a point of the frame's box, unmirrored, to the world.
    fn placement(&self, progress: f32) -> Affine2 {
        let mut pose = self.pose();
        if let Some(before) = self.previous.filter(|before| {
            progress < 1.0 && before.position.distance(pose.position) < LONGEST_INTERPOLATED_MOVE
        }) {
            pose.position = before.position.lerp(pose.position, progress);
            pose.scale = before.scale.lerp(pose.scale, progress);
            pose.angle += (before.angle - pose.angle) * (1.0 - progress);
        }
        let shift = match self.offset_rule {
            OffsetRule::Scaled => self.shift * pose.scale,
            _ if self.offset_jumps() => self.offset,
            _ => self.shift,
        };
        // Most sprites are upright, and a sine and a cosine for each show among thousands.
        let turn = if pose.angle == 0.0 { Vec2::X } else { Vec2::from_angle(pose.angle.to_radians()) };
        let mut axes = [turn * pose.scale.x, turn.perp() * pose.scale.y];
        if self.skew != Vec2::ZERO {
            let slant = self.skew.map(|degrees| degrees.to_radians().tan());
            axes = axes.map(|axis| axis + slant * Vec2::new(axis.y, axis.x));
        }
        Affine2::from_cols(axes[0], axes[1], pose.position - shift) * Affine2::from_translation(-self.origin)
    }

    /// The upright box around its untrimmed frame, in the world.
    pub fn bounds(&self) -> Rect {
        self.frame().extent().transformed(self.placement(1.0) * self.mirror())
    }

    fn mirror(&self) -> Affine2 {
        let Some(clip) = self.animator.current() else {
            return self.frame().mirrored(self.flip_x, self.flip_y);
        };
        let mut mirror =
            self.frame().mirrored(self.flip_x != clip.def.flip_x, self.flip_y != clip.def.flip_y);
        mirror.translation += mirror.matrix2 * clip.shift;
        mirror
    }

    /// Takes a point of its frame to the screen.
    pub fn transform(&self, viewpoint: &Viewpoint) -> Affine2 {
        let mut placement = self.placement(viewpoint.progress);
        if let Some(height) = viewpoint.upside_down {
            let glide = placement.translation.y - self.placement(1.0).translation.y;
            let top = self.position.y + glide - viewpoint.scroll.y * self.scroll.y;
            placement.translation.y += height - self.size.y - 2.0 * top;
        }
        if viewpoint.pixel_art && self.smooth {
            let scrolled = viewpoint.scroll * self.scroll;
            placement.translation = (placement.translation - scrolled).round() + scrolled;
        }
        let transform = viewpoint.project(placement, self.scroll) * self.mirror();
        if self.zoom_factor == 1.0 { transform } else { viewpoint.rezoom(self.zoom_factor) * transform }
    }

    /// Its colour, blending and sampling.
    pub fn paint(&self, viewpoint: &Viewpoint) -> Paint {
        let mut paint = Paint::default();
        paint.color = if self.tint == Color::WHITE {
            self.recolor
        } else {
            self.recolor.then(ColorMatrix::tint(self.tint))
        };
        if viewpoint.tint != Color::WHITE {
            paint.color = paint.color.then(ColorMatrix::tint(viewpoint.tint));
        }
        paint.blend = self.blend;
        paint.smooth = self.smooth;
        paint.faded(self.alpha.clamp(0.0, 1.0) * viewpoint.alpha)
    }

    /// Draws it, if it is visible.
    pub fn draw(&self, viewpoint: &Viewpoint, list: &mut DrawList) {
        if self.visible && self.alpha > 0.0 {
            self.draw_with(self.paint(viewpoint), viewpoint, list);
        }
    }

    /// Draws its frame with `paint` in place of its own.
    #[inline]
    pub(crate) fn draw_with(&self, paint: Paint, viewpoint: &Viewpoint, list: &mut DrawList) {
        let transform = self.transform(viewpoint);
        match (self.clip, self.shader.as_ref().filter(|_| self.uses_shader)) {
            (Some(part), Some(shader)) => {
                let shading = Shading { effect: shader.effect(), solid: None };
                list.shaded(shading, |list| self.frame().draw_part(part, transform, paint, list));
            }
            (Some(part), None) => self.frame().draw_part(part, transform, paint, list),
            (None, shader) => self.frame().draw_shaded(shader, transform, paint, list),
        }
    }

    /// Visits the regions of every frame that it can show.
    pub fn regions(&self, visit: &mut impl FnMut(Region)) {
        let animated = self.animator.clips().flat_map(|clip| &clip.frames);
        for frame in animated.chain([self.frame()]) {
            frame.regions(visit);
        }
    }

    /// Visits the regions of each animation whose name is `chosen`, or that another leads into.
    pub fn reachable_regions(&self, chosen: impl Fn(&str) -> bool, visit: &mut impl FnMut(Region)) {
        let sequels: HashSet<_> =
            self.animator.clips().flat_map(|clip| clip.def.then.iter().chain(&clip.def.on_release)).collect();
        let clips =
            self.animator.clips().filter(|clip| chosen(&clip.def.name) || sequels.contains(&clip.def.name));
        for frame in clips.flat_map(|clip| &clip.frames) {
            frame.regions(visit);
        }
    }

    /// Visits the regions of the first frame of each animation whose name is `chosen`.
    pub fn opening_regions(&self, chosen: impl Fn(&str) -> bool, visit: &mut impl FnMut(Region)) {
        let clips = self.animator.clips().filter(|clip| chosen(&clip.def.name));
        for frame in clips.filter_map(|clip| clip.frames.first()) {
            frame.regions(visit);
        }
    }

    /// Visits the regions of the animation that is playing, in the order in which they will be shown.
    pub(crate) fn playing_regions(&self, visit: &mut impl FnMut(Region)) {
        let frames = self.animator.current().map_or(&[][..], |clip| &clip.frames);
        for step in 0..frames.len() {
            let step = if self.animator.is_reversed() { frames.len() - step } else { step };
            frames[(self.frame_index() + step) % frames.len()].regions(visit);
        }
    }
}
