//! The events with which receptors and notes are made.

use funkin_character::Play;
use funkin_core::model::Look;

use super::audience::{is_heard, tell_all};
use super::event::Event;
use super::note::{self, USUAL_SKIN};
use super::note_art;
use super::strumline::{STRUM, receptors, set_skin};
use crate::chart_note;
use crate::flixel::{graphic, node};
use crate::runtime::prelude::*;

/// `Note.swagWidth`.
pub(super) struct LaneWidth(pub(super) f32);

impl Default for LaneWidth {
    fn default() -> Self {
        Self(funkin_stage::hud::LANE_WIDTH)
    }
}

/// Moves the receptors to where Codename would make them with the lane width that scripts have set.
fn space_receptors(cx: &mut Context) {
    let wider = cx.state::<LaneWidth>().0 - funkin_stage::hud::LANE_WIDTH;
    for (lane, id) in receptors(cx) {
        let placement = cx.scene.notes.strumlines[usize::from(lane.line)].placement;
        let from_first = lane.key.index() as f32 * placement.spacing;
        let half_row = (f32::from(lane.key.count() - 1) * placement.spacing + 1.0) / 2.0;
        let lanes = if placement.left.is_some() { from_first } else { from_first - half_row };
        if let Some(own) = cx.scene.sprites.sprite_mut(id) {
            own.position += wider * Vec2::new(lanes * placement.scale, (1.0 - placement.scale) / 2.0);
        }
    }
}

/// Sends the events with which Codename makes its receptors. They choose a skin, which the HUD then loads.
pub(super) fn announce_receptors(cx: &mut Context) {
    space_receptors(cx);
    if !is_heard(cx, "onStrumCreation") && !is_heard(cx, "onPostStrumCreation") {
        return;
    }
    for (lane, id) in receptors(cx) {
        let event = Event::with_fixed(
            [
                ("strum", STRUM.node(id)),
                ("player", usize::from(lane.line).into()),
                ("strumID", lane.key.index().into()),
                ("animPrefix", lane.direction.name().into()),
                ("sprite", USUAL_SKIN.into()),
                ("__doAnimation", true.into()),
            ],
            "animPrefix",
        );
        let Some(own) = cx.scene.sprites.sprite_mut(id) else { continue };
        let before = own.clone();
        // It has a sprite's usual scale during the event, and keeps that with a script's own picture.
        own.scale = Vec2::ONE;
        tell_all(cx, "onStrumCreation", &event);
        // A script that gives a receptor an atlas scales raw frames, and a skin's are scaled already.
        let has_own_image = !node::extra(cx, id).graphic.is_null();
        let Some(own) = cx.scene.sprites.sprite_mut(id) else { continue };
        if !event.is_cancelled() {
            own.scale = before.scale;
            if event.read::<Str>("sprite") != *USUAL_SKIN {
                set_skin(cx, lane, &graphic::key_of(&event.read::<Str>("sprite")));
            }
        } else if has_own_image {
            own.play("static", Play::RESTART);
            own.resize(own.scale);
            cx.scene.hud.own_receptors.insert(lane);
        } else {
            let position = own.position;
            *own = before;
            own.position = position;
        }
        cx.scene.hud.skip_entrance |= !event.read::<bool>("__doAnimation");
        event.write(cx, "cancelled", false);
        tell_all(cx, "onPostStrumCreation", &event);
    }
}

/// The same for every note.
pub(super) fn announce_notes(cx: &mut Context) -> Result<()> {
    if !is_heard(cx, "onNoteCreation") && !is_heard(cx, "onPostNoteCreation") {
        return Ok(());
    }
    for line in 0..cx.scene.notes.strumlines.len() {
        for note in note::among(cx, line, 0..cx.scene.song.chart.notes.len()) {
            announce_note(cx, Handle::from_value(&note)?, line)?;
        }
    }
    Ok(())
}

fn announce_note(cx: &mut Context, note: Handle, line: usize) -> Result<()> {
    let skin = chart_note::kind(cx, note)?.tuning.skin.clone().unwrap_or(USUAL_SKIN.to_owned());
    let scale = Look::USUAL_SCALE * cx.scene.notes.strumlines[line].placement.scale;
    let event = Event::new([
        ("note", note.into()),
        ("strumID", chart_note::edited(cx, note)?.note.lane.key.index().into()),
        ("noteType", chart_note::kind_name(cx, note)?.to_value()),
        ("noteTypeID", note::type_number(cx, note)?.into()),
        ("strumLineID", line.into()),
        ("mustHit", false.into()),
        ("noteSprite", skin.to_value()),
        ("noteScale", scale.to_value()),
        ("animSuffix", Value::Null),
    ]);
    // During the event its scale is 1, which it keeps if a script cancels that and brings its own art.
    chart_note::change_look(cx, note, |look| look.scale = Vec2::splat(1.0 / Look::USUAL_SCALE))?;
    tell_all(cx, "onNoteCreation", &event);
    if !event.is_cancelled() {
        let (chosen, factor) = (event.read::<Str>("noteSprite"), event.read::<f32>("noteScale") / scale);
        if chosen != *skin {
            note::set_skin(cx, note, &graphic::key_of(&chosen))?;
        }
        let factor = if factor.is_finite() { factor } else { 1.0 };
        chart_note::change_look(cx, note, |look| look.scale = Vec2::splat(factor))?;
    } else if !note_art::has_art(cx, note) {
        // A scale for an image that turned out to be missing would blow up the usual art.
        chart_note::change_look(cx, note, |look| look.scale = Vec2::ONE)?;
    }
    if let Some(suffix) = event.read::<Option<String>>("animSuffix") {
        chart_note::change_kind(cx, note, |kind| kind.suffix = suffix)?;
    }
    event.write(cx, "cancelled", false);
    tell_all(cx, "onPostNoteCreation", &event);
    Ok(())
}
