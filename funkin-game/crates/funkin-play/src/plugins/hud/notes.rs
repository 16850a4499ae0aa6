//! Draws a strumline's live notes, at the exact song time of the frame.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_character::Viewpoint;
use funkin_core::draw::{ColorMatrix, DrawList};
use funkin_core::geometry::{Affine2, Vec2, vec2};
use funkin_core::play::{LiveNote, NoteState};
use funkin_core::time::Millis;
use funkin_stage::hud::{self, PIXELS_PER_MILLISECOND};
use funkin_stage::{Node, Painter, Scene};
use glam::Mat3;

use super::holds;
use super::lanes::Lanes;
use super::placed::{Placed, REACH};
use super::skin::{LaneSkin, NoteArt};

/// Psych's notes that appear during the countdown do not fade in with their receptors. Those are
/// the ones due before this time.
const FIRST_NOTES: Millis = Millis(2000.0);

pub(super) struct NotePainter {
    pub(super) lanes: Rc<RefCell<Lanes>>,
    pub(super) line: u8,
}

impl Painter for NotePainter {
    fn paint(&self, node: &Node, scene: &Scene, viewpoint: &Viewpoint, now: Millis, list: &mut DrawList) {
        let all = scene.sprites.named(hud::NOTES).and_then(|id| scene.sprites.sprite(id));
        let alpha = node.sprite().alpha * all.map_or(1.0, |all| if all.visible { all.alpha } else { 0.0 });
        let (lanes, field) = (self.lanes.borrow(), &scene.notes);
        let frame = Frame { lanes: &lanes, scene, viewpoint, now, alpha };
        let live = || {
            field
                .live_places()
                .rev()
                .zip(field.live().rev())
                .filter(|(_, live)| live.note.lane.line == self.line)
        };
        if alpha <= 0.0 || live().next().is_none_or(|(_, live)| !lanes.is_shown(scene, live.note.lane)) {
            return;
        }
        // A hold that is made of pieces lies among the notes, and any other behind them all.
        let draw_hold = |place: usize, live: &LiveNote, of_pieces: bool, list: &mut DrawList| {
            if live.note.length() > Millis::ZERO
                && let Some((note, LaneSkin { hold: Some(art), .. })) = frame.place(live, place, true)
                && art.end_is_a_piece == of_pieces
            {
                holds::draw(&note, art, field, list);
            }
        };
        for (place, live) in live() {
            draw_hold(place, live, false, list);
        }
        for (place, live) in live() {
            draw_hold(place, live, true, list);
            if live.state != NoteState::Hit
                && let Some((note, LaneSkin { note: Some(art), .. })) = frame.place(live, place, false)
            {
                draw_head(&note, art, list);
            }
        }
    }
}

/// What all the notes of one frame share.
struct Frame<'a> {
    lanes: &'a Lanes,
    scene: &'a Scene,
    viewpoint: &'a Viewpoint,
    now: Millis,
    alpha: f32,
}

impl Frame<'_> {
    fn place<'a>(
        &'a self,
        live: &'a LiveNote,
        place: usize,
        is_hold: bool,
    ) -> Option<(Placed<'a>, &'a LaneSkin)> {
        let (note, look) =
            (if is_hold { live.held_note() } else { live.note }, &live.looks()[usize::from(is_hold)]);
        let (scene, lane) = (self.scene, note.lane);
        let speed = PIXELS_PER_MILLISECOND * scene.notes.seen_speed(lane) * look.speed;
        let origin = if look.pinned { note.time } else { self.now };
        if (note.time - origin).0 as f32 * speed > REACH || !look.visible {
            return None;
        }
        let (layout, receptor) = (&scene.song.hud.strumlines, self.lanes.receptors.get(&lane)?);
        let (home, sprite, kind) =
            (receptor.home, scene.sprites.sprite(receptor.id)?, scene.notes.kind(&note));
        let mut middle = self.lanes.middle(scene, lane)?;
        if !look.follows_across {
            middle.x = home.middle.x;
        }
        if let Some(height) = self.viewpoint.upside_down {
            middle.y = height - middle.y;
        }
        let way =
            if scene.lays_out_downscroll() != self.viewpoint.upside_down.is_some() { -1.0 } else { 1.0 };
        let shift =
            if self.viewpoint.upside_down.is_some() { look.shift * vec2(1.0, -1.0) } else { look.shift };
        let is_among_first = self.lanes.fade_in && note.time < FIRST_NOTES;
        let fades_along = layout.notes_fade_along && look.follows_alpha && !is_among_first;
        let own_angle = (look.pinned && is_hold).then_some(look.angle * way);
        let lane_angle = own_angle.or(scene.hud.lane_angles.get(&lane).copied()).unwrap_or(0.0).to_radians();
        let placed = Placed {
            live,
            kind,
            look,
            own: scene.hud.note_sprites.get(&(place, is_hold)).and_then(|&id| scene.sprites.sprite(id)),
            viewpoint: self.viewpoint,
            scroll: sprite.scroll,
            now: self.now,
            origin,
            lane: Affine2::from_angle_translation(lane_angle, middle + shift),
            way,
            speed,
            scale: home.scale,
            angle: (look.angle + if look.follows_angle { sprite.angle } else { 0.0 }).to_radians(),
            alpha: look.alpha * self.alpha * if fades_along { sprite.alpha } else { home.alpha },
            lost_alpha: layout.lost_alpha,
            plays_itself: scene.notes.is_automatic(lane) && !kind.hurts && !kind.tuning.ignored,
        };
        Some((placed, self.lanes.skins.of_note(&note)?))
    }
}

fn draw_head(note: &Placed<'_>, NoteArt { art, reel }: &NoteArt, list: &mut DrawList) {
    let Some(frame) = reel.frame(note.now).filter(|_| !note.is_about_to_be_hit()) else { return };
    let (frame, scale) =
        note.own_frame("scroll").map_or((frame, art.sprite.scale), |(own, scale)| (own, Vec2::splat(scale)));
    let (size, [flip_x, flip_y]) =
        (frame.size(), note.own.map_or([false; 2], |own| [own.flip_x, own.flip_y]));
    let along = vec2(0.0, note.way * note.distance(note.live.note.time));
    let center = note.lane.transform_point2(along) + art.center(size) * note.scale;
    let scale = scale * note.look.scale * note.scale;
    let transform = Affine2::from_scale_angle_translation(scale, note.angle, center)
        * Affine2::from_translation(-size / 2.0)
        * frame.mirrored(reel.def.flip_x != flip_x, reel.def.flip_y != flip_y);
    let mut paint = note.paint(art, note.live.state != NoteState::Waiting);
    if note.live.state == NoteState::Fumbled {
        let mut grey = ColorMatrix::IDENTITY;
        grey.rgb = Mat3::from_cols_array(&[1.0 / 3.0; 9]);
        paint.color = paint.color.then(grey);
    }
    let shader = note.own.and_then(|own| own.shader.as_ref());
    frame.draw_shaded(shader, note.viewpoint.project(transform, note.scroll), paint, list);
}
