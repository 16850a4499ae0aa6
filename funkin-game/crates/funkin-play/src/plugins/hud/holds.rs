//! Draws a hold.

use funkin_assets::Frame;
use funkin_core::draw::{DrawList, Paint, Shading};
use funkin_core::geometry::{Affine2, Rect, vec2};
use funkin_core::model::{HoldRule, Note};
use funkin_core::play::NoteField;

use super::art::Art;
use super::placed::{Placed, REACH};
use super::skin::HoldArt;

pub(super) fn draw(note: &Placed<'_>, hold: &HoldArt, field: &NoteField, list: &mut DrawList) -> Option<()> {
    let (live, now) = (note.live, note.now);
    let (body, width) = note.own_frame("hold").or(hold.body.frame(now).zip(Some(hold.art.sprite.scale.x)))?;
    let own_end = note.own_frame("holdend").map(|(frame, scale)| (frame, scale * note.look.scale.x));
    let end = own_end.map(|(frame, _)| frame).or(hold.end.frame(now))?;
    let is_of_pieces = hold.end_is_a_piece && matches!(field.rules.holds, HoldRule::Pieces(_));
    let end_time = if is_of_pieces {
        let steps = field.hold_steps(&live.note);
        live.note.time + steps.length * f64::from(steps.count.checked_sub(1)?)
    } else {
        live.note.end()
    };
    let is_used_up = live.hold_start() >= live.note.end();
    // A last piece may reach beyond the hold's end, and is eaten to its tip all the same.
    if is_used_up && (!is_of_pieces || live.hold_start() >= Note::LATEST) {
        return None;
    }
    let is_eaten = live.is_held() || note.is_about_to_be_hit() || is_used_up;
    let start = if is_eaten { now.max(live.note.time) } else { live.hold_start() };
    if start >= live.note.end() && !is_of_pieces {
        return None;
    }

    let scale = hold.art.sprite.scale.y * note.scale;
    let end_scale = own_end.map(|(_, scale)| scale).or(hold.end_scale).map_or(scale, |own| own * note.scale);
    let end_lead = if hold.end_is_a_piece && !is_of_pieces { 1.0 } else { hold.end_lead };
    let end_top = note.distance(end_time) - end.size().y * end_scale * end_lead;
    let from = note.distance(start).max(-REACH);
    let strip = Strip { note, art: &hold.art, paint: note.paint(&hold.art, live.is_dropped()), from, width };

    let (body_end, height) = (end_top.min(REACH), body.size().y);
    if hold.stretched {
        // The first and last rows of a piece are often soft, and would show as a gap.
        let row_length = (body_end - from) / (height / 2.0);
        strip.draw(body, from - row_length * height / 4.0, row_length, height * 0.75, list);
    } else {
        let tile = (height * scale).max(1.0);
        let mut top = last_seam(end_top, tile);
        while top > from {
            top -= tile;
            strip.draw(body, top, tile / height, height, list);
        }
    }
    strip.draw(end, end_top, end_scale, end.size().y * hold.end_shown, list);
    Some(())
}

/// Where the furthest tile that can be seen ends, of those that are laid back from `end`. It is within a tile of
/// [`REACH`] however far `end` is, so that the tiles to draw are few at any scroll speed.
fn last_seam(end: f32, tile: f32) -> f32 {
    let seen = end.min(REACH);
    seen + (end - seen).rem_euclid(tile)
}

/// A hold, of which nothing is seen before the distance `from`.
struct Strip<'a> {
    note: &'a Placed<'a>,
    art: &'a Art,
    paint: Paint,
    from: f32,
    /// The scale of its art across the lane.
    width: f32,
}

impl Strip<'_> {
    /// Draws the first `rows` of a frame from the distance `top` on, each `row_length` long.
    fn draw(&self, frame: &Frame, top: f32, row_length: f32, rows: f32, list: &mut DrawList) {
        let hidden = ((self.from - top) / row_length).max(0.0);
        if row_length <= 0.0 || hidden >= rows {
            return;
        }
        let note = self.note;
        let scale = self.width * note.look.scale.x;
        let corner = vec2(self.art.corner(frame.size() * scale).x * note.scale, note.way * top);
        let size = vec2(scale * note.scale, note.way * row_length);
        let transform = note.lane * Affine2::from_scale_angle_translation(size, 0.0, corner);
        let part = Rect { min: vec2(0.0, hidden), max: vec2(frame.size().x, rows) };
        let draw = |list: &mut DrawList| {
            frame.draw_part(part, note.viewpoint.project(transform, note.scroll), self.paint, list)
        };
        match note.own.and_then(|own| own.shader.as_ref()) {
            Some(shader) => list.shaded(Shading { effect: shader.effect(), solid: None }, draw),
            None => draw(list),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_start_near_the_screen_at_any_scroll_speed() {
        assert_eq!(last_seam(700.0, 30.0), 700.0);
        assert_eq!(last_seam(REACH + 100.0, 30.0), REACH + 10.0);
        for end in (4..38).map(|power| 4.7 * 10_f32.powi(power)) {
            assert!((REACH..=REACH + 30.8).contains(&last_seam(end, 30.8)), "{end}");
        }
    }
}
