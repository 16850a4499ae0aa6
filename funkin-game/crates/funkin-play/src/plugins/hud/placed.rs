//! A note in its lane, in one frame.

use funkin_assets::Frame;
use funkin_character::{Sprite, Viewpoint};
use funkin_core::color::Color;
use funkin_core::draw::{ColorMatrix, Paint};
use funkin_core::geometry::{Affine2, Vec2};
use funkin_core::model::{Look, NoteKind};
use funkin_core::play::{LiveNote, NoteState};
use funkin_core::time::Millis;
use glam::{Mat3, Vec3};

use super::art::Art;

/// Nothing further from its receptor is seen, even with the HUD zoomed out.
pub(super) const REACH: f32 = 1500.0;

pub(super) struct Placed<'a> {
    pub(super) live: &'a LiveNote,
    pub(super) kind: &'a NoteKind,
    pub(super) look: &'a Look,
    /// See [`HudRequests::note_sprites`](funkin_stage::HudRequests::note_sprites).
    pub(super) own: Option<&'a Sprite>,
    pub(super) viewpoint: &'a Viewpoint,
    /// How far it moves with its camera.
    pub(super) scroll: Vec2,
    pub(super) now: Millis,
    /// The time that lies at its receptor.
    pub(super) origin: Millis,
    /// Takes a point to the screen from the middle of its receptor, in a lane that is upright.
    pub(super) lane: Affine2,
    /// 1 if later notes are lower on the screen, else -1.
    pub(super) way: f32,
    /// Pixels in a millisecond.
    pub(super) speed: f32,
    /// Multiplies the size of its art.
    pub(super) scale: f32,
    pub(super) angle: f32,
    pub(super) alpha: f32,
    /// Multiplies that once it can no longer be hit.
    pub(super) lost_alpha: f32,
    pub(super) plays_itself: bool,
}

impl Placed<'_> {
    /// The frame that a plugin has given it under an animation's name, with its scale.
    pub(super) fn own_frame(&self, animation: &str) -> Option<(&Frame, f32)> {
        let own = self.own.filter(|own| own.frame().size() != Vec2::ZERO)?;
        let frame = own.animation_named(animation).and_then(|(_, frames)| frames.first());
        Some((frame.unwrap_or(own.frame()), Look::USUAL_SCALE / self.scale))
    }

    /// How far along the lane a time lies.
    pub(super) fn distance(&self, time: Millis) -> f32 {
        (time - self.origin).0 as f32 * self.speed
    }

    /// Between two ticks, it would otherwise be seen to overshoot its receptor.
    pub(super) fn is_about_to_be_hit(&self) -> bool {
        self.plays_itself && self.live.state == NoteState::Waiting && self.live.note.time <= self.now
    }

    pub(super) fn paint(&self, art: &Art, is_lost: bool) -> Paint {
        let (mut paint, tuning) = (art.sprite.paint(self.viewpoint), &self.kind.tuning);
        if tuning.palette != [None; 3] {
            // A note that hurts must not look like the others, whatever the skin.
            let scorches = self.kind.hurts && tuning.skin.is_none();
            if let Some(color) = art.with_palette(tuning.palette).or(scorches.then(scorched)) {
                (paint.color.rgb, paint.color.offset) = (color.rgb, color.offset);
            }
        }
        if let Some(own) = self.own {
            let given = own.paint(self.viewpoint);
            if own.frame().size() == Vec2::ZERO {
                (paint.color, paint.blend) = (paint.color.then(own.recolor), given.blend);
            } else {
                paint = given;
            }
        }
        if self.look.tint != Color::WHITE {
            paint.color = paint.color.then(ColorMatrix::tint(self.look.tint));
        }
        paint.faded(self.alpha.clamp(0.0, 1.0) * if is_lost { self.lost_alpha } else { 1.0 })
    }
}

/// Makes a hurt note of art that has its colours drawn in: white turns red, and colours nearly black.
fn scorched() -> ColorMatrix {
    const CONTRAST: f32 = 2.4;
    let mut matrix = ColorMatrix::IDENTITY;
    let to_red = Vec3::X * CONTRAST / 3.0;
    matrix.rgb = Mat3::from_cols(to_red, to_red, to_red);
    matrix.offset.x = 1.0 - CONTRAST;
    matrix
}
