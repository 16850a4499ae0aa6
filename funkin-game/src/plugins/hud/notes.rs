//! Draws the live notes, at the exact song time of the frame.

use std::rc::Rc;

use funkin_assets::Frame;
use funkin_character::Viewpoint;
use funkin_core::color::Color;
use funkin_core::draw::{ColorMatrix, DrawList, Paint};
use funkin_core::geometry::{Affine2, Rect, Vec2, vec2};
use funkin_core::model::Note;
use funkin_core::play::{LiveNote, Look, NoteState};
use funkin_core::time::Millis;
use funkin_stage::{Node, Painter, Scene};
use glam::{Mat3, Vec3};

use super::art::Art;
use super::lanes::{self, Lanes};
use super::skin::{HoldArt, LaneSkin, NoteArt};

/// How far a note moves in a millisecond at speed 1.
pub(crate) const PIXELS_PER_MILLISECOND: f32 = 0.45;
/// Nothing further from its receptor is seen, even with the HUD zoomed out.
const REACH: f32 = 1500.0;
/// The opacity of what can no longer be hit.
const LOST_ALPHA: f32 = 0.5;
/// What a hurt note's red, green and blue stand for.
const HURT_PALETTE: [Color; 3] = [Color::rgb(0x101010), Color::rgb(0xFF0000), Color::rgb(0x990022)];

pub(super) struct NotePainter(pub(super) Rc<Lanes>);

impl Painter for NotePainter {
    fn paint(&self, node: &Node, scene: &Scene, viewpoint: &Viewpoint, now: Millis, list: &mut DrawList) {
        let live = || scene.notes.live().rev();
        let place = |part| self.place(part, node, scene, viewpoint, now);
        let holds = live().filter(|live| live.note.length() > Millis::ZERO);
        for (note, skin) in holds.filter_map(|live| place((live, live.held_note(), &live.looks()[1]))) {
            skin.hold.iter().for_each(|art| note.draw_hold(art, list));
        }
        for (note, skin) in live().filter_map(|live| place((live, live.note, &live.looks()[0]))) {
            skin.note.iter().for_each(|art| note.draw_head(art, list));
        }
    }
}

impl NotePainter {
    fn place<'a>(
        &self,
        (live, note, look): (&'a LiveNote, Note, &'a Look),
        node: &Node,
        scene: &Scene,
        viewpoint: &'a Viewpoint,
        now: Millis,
    ) -> Option<(Placed<'a>, &LaneSkin)> {
        let lane = live.note.lane;
        let speed = PIXELS_PER_MILLISECOND * scene.notes.speed[lane.side] * scene.notes.haste * look.speed;
        if (live.note.time - now).0 as f32 * speed > REACH || !look.visible {
            return None;
        }
        let receptor = scene.sprites.sprite(self.0.receptor(lane))?;
        let kind = scene.notes.kind(&note);
        let mut middle = self.0.middle(scene, lane)?;
        if !look.follows_across {
            middle.x = lanes::home(scene, lane).0.x;
        }
        let lane_angle = scene.hud.lane_angles[lane.side][lane.direction as usize].to_radians();
        let placed = Placed {
            live,
            viewpoint,
            now,
            look,
            lane: Affine2::from_angle_translation(lane_angle, middle + look.shift),
            way: if scene.options.downscroll { -1.0 } else { 1.0 },
            speed,
            angle: (look.angle + if look.follows_angle { receptor.angle } else { 0.0 }).to_radians(),
            alpha: look.alpha * node.sprite().alpha * if look.follows_alpha { receptor.alpha } else { 1.0 },
            hurts: kind.hurts && kind.tuning.skin.is_none(),
            plays_itself: scene.notes.is_automatic(lane.side) && !kind.hurts && !kind.tuning.ignored,
        };
        Some((placed, self.0.wardrobe.of_note(&note)?))
    }
}

/// A note in its lane, in one frame.
struct Placed<'a> {
    live: &'a LiveNote,
    viewpoint: &'a Viewpoint,
    now: Millis,
    look: &'a Look,
    /// Takes a point to the screen from the middle of its receptor, in a lane that is upright.
    lane: Affine2,
    /// 1 if later notes are lower on the screen, else -1.
    way: f32,
    /// Pixels in a millisecond.
    speed: f32,
    angle: f32,
    alpha: f32,
    hurts: bool,
    plays_itself: bool,
}

impl Placed<'_> {
    /// How far along the lane a time lies.
    fn distance(&self, time: Millis) -> f32 {
        (time - self.now).0 as f32 * self.speed
    }

    /// Between two ticks, it would otherwise be seen to overshoot its receptor.
    fn is_about_to_be_hit(&self) -> bool {
        self.plays_itself && self.live.state == NoteState::Waiting && self.live.note.time <= self.now
    }

    fn paint(&self, art: &Art, is_lost: bool) -> Paint {
        let mut paint = art.sprite.paint(self.viewpoint);
        if self.hurts {
            let is_recolored = art.sprite.recolor != ColorMatrix::IDENTITY;
            let alpha = paint.color.alpha;
            paint.color = if is_recolored { ColorMatrix::palette(HURT_PALETTE) } else { scorched() };
            paint.color.alpha = alpha;
        }
        if self.look.tint != Color::WHITE {
            paint.color = paint.color.then(ColorMatrix::tint(self.look.tint));
        }
        paint.faded(self.alpha.clamp(0.0, 1.0) * if is_lost { LOST_ALPHA } else { 1.0 })
    }

    fn draw_head(&self, NoteArt { art, reel }: &NoteArt, list: &mut DrawList) {
        let is_gone = self.live.state == NoteState::Hit || self.is_about_to_be_hit();
        let Some(frame) = reel.frame(self.now).filter(|_| !is_gone) else { return };
        let (scale, size) = (art.sprite.scale, frame.size());
        let along = vec2(0.0, self.way * self.distance(self.live.note.time));
        let center = self.lane.transform_point2(along) + art.corner(size * scale) + size * scale / 2.0;
        let transform = Affine2::from_scale_angle_translation(scale * self.look.scale, self.angle, center)
            * Affine2::from_translation(-size / 2.0)
            * frame.mirrored(reel.def.flip_x, reel.def.flip_y);
        let mut paint = self.paint(art, self.live.state != NoteState::Waiting);
        if self.live.state == NoteState::Fumbled {
            paint.color = paint.color.then(grey());
        }
        frame.draw(self.viewpoint.project(transform, Vec2::ONE), paint, list);
    }

    fn draw_hold(&self, hold: &HoldArt, list: &mut DrawList) {
        let (Some(body), Some(end)) = (hold.body.frame(self.now), hold.end.frame(self.now)) else { return };
        let is_eaten = self.live.is_held() || self.is_about_to_be_hit();
        let start = if is_eaten { self.now.max(self.live.note.time) } else { self.live.hold_start() };
        if start >= self.live.note.end() {
            return;
        }
        let scale = hold.art.sprite.scale.y;
        let from = self.distance(start).max(-REACH);
        let end_height = end.size().y * scale;
        let end_top = self.distance(self.live.note.end()) - end_height * hold.end_lead;
        let strip =
            Strip { note: self, art: &hold.art, paint: self.paint(&hold.art, self.live.is_dropped()), from };

        let body_end = end_top.min(REACH);
        if hold.stretched {
            // The first and last rows of a piece are often soft, and would show as a gap.
            let height = body.size().y;
            let row_length = (body_end - from) / (height / 2.0);
            strip.draw(body, from - row_length * height / 4.0, row_length, height * 0.75, list);
        } else {
            let tile = (body.size().y * scale).max(1.0);
            let mut top = end_top - tile * ((end_top - body_end) / tile).floor();
            while top > from {
                top -= tile;
                strip.draw(body, top, tile / body.size().y, body.size().y, list);
            }
        }
        strip.draw(end, end_top, scale, end.size().y * hold.end_shown, list);
    }
}

/// A hold, of which nothing is seen before the distance `from`.
struct Strip<'a> {
    note: &'a Placed<'a>,
    art: &'a Art,
    paint: Paint,
    from: f32,
}

impl Strip<'_> {
    /// Draws the first `rows` of a frame from the distance `top` on, each `row_length` long.
    fn draw(&self, frame: &Frame, top: f32, row_length: f32, rows: f32, list: &mut DrawList) {
        if row_length <= 0.0 {
            return;
        }
        let (note, scale) = (self.note, self.art.sprite.scale.x * self.note.look.scale.x);
        let left = self.art.corner(frame.size() * scale).x;
        let corner = vec2(left, note.way * top);
        let transform = note.lane
            * Affine2::from_scale_angle_translation(vec2(scale, note.way * row_length), 0.0, corner);
        let hidden = ((self.from - top) / row_length).max(0.0);
        let part = Rect { min: vec2(0.0, hidden), max: vec2(frame.size().x, rows) };
        frame.draw_part(part, note.viewpoint.project(transform, Vec2::ONE), self.paint, list);
    }
}

fn grey() -> ColorMatrix {
    let mut matrix = ColorMatrix::IDENTITY;
    matrix.rgb = Mat3::from_cols_array(&[1.0 / 3.0; 9]);
    matrix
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
