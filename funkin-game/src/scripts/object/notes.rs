//! Psych's lists of notes and events.
//!
//! To Psych, each step of a hold is a note of its own. Here the pieces of one hold share one look
//! and one kind, so a change to any of them is a change to all.

use funkin_core::geometry::Vec2;
use funkin_core::model::{Direction, Note, NoteKind, Side};
use funkin_core::play::{Look, NoteEdit, NoteState};
use funkin_core::time::Millis;
use funkin_stage::Scene;
use serde_json::json;

use super::{Access, Field, split};
use crate::plugins::hud::{PIXELS_PER_MILLISECOND, names};
use crate::scripts::value::{Loose, Value};
use crate::scripts::world::World;

/// The scale of a note's art, and so the `scale` of one that no script has changed.
const USUAL_SCALE: f32 = 0.7;
const USUAL_SIZE: f32 = 110.0;

/// A note's place in the chart, and which of its pieces is meant; 0 is its head.
type Piece = (usize, usize);

/// The notes on screen, the latest first. All the pieces of a hold are one item.
fn live(world: &World) -> impl Iterator<Item = Piece> {
    let notes = &world.scene.notes;
    notes.live_places().rev().zip(notes.live().rev()).flat_map(|(place, live)| {
        let is_at_hand = world
            .state
            .note_at_hand
            .is_some_and(|note| (note.time, note.lane) == (live.note.time, live.note.lane));
        let has_hold = live.steps_left() > 0 || is_at_hand && live.note.length() > Millis::ZERO;
        let has_head = live.state != NoteState::Hit || is_at_hand;
        [has_hold.then_some((place, 1)), has_head.then_some((place, 0))].into_iter().flatten()
    })
}

pub(in crate::scripts) fn index_of_note(world: &World, note: &Note, is_piece: bool) -> usize {
    let is_it = |(place, piece): Piece| {
        let own = world.scene.notes.live_at(place).map(|live| (live.note.time, live.note.lane));
        own == Some((note.time, note.lane)) && (piece > 0) == is_piece
    };
    live(world).position(is_it).unwrap_or(0)
}

/// For each note that has not come alive, and for the end, how many heads and pieces lie before it.
fn unspawned(world: &mut World) -> (usize, &[usize]) {
    let (scene, state) = world.parts();
    if state.note_starts.is_empty() {
        let ends = scene.song.chart.notes.iter().scan(0, |count, note| {
            *count += 1 + scene.notes.hold_steps(note).count as usize;
            Some(*count)
        });
        state.note_starts = [0].into_iter().chain(ends).collect();
    }
    let first = scene.notes.live_places().end;
    (first, state.note_starts.get(first..).unwrap_or(&[0]))
}

fn item(world: &mut World, list: &str, index: usize) -> Option<Piece> {
    if list == "notes" {
        return live(world).nth(index);
    }
    let (first, starts) = unspawned(world);
    let wanted = starts[0] + index;
    let place = starts.partition_point(|&start| start <= wanted) - 1;
    (place + 1 < starts.len()).then_some((first + place, wanted - starts[place]))
}

/// Removes an item. The others keep their indices, and it reads as nil from then on.
pub(in crate::scripts) fn remove_note(world: &mut World, list: &str, index: usize) -> Option<()> {
    let (place, piece) = item(world, list, index)?;
    let mut edit = world.scene.notes.edited(place)?;
    if piece == 0 {
        edit.removed = true;
    } else {
        edit.note = resized(edit.note, Millis::ZERO);
    }
    world.scene.notes.edit(place, edit);
    Some(())
}

fn resized(note: Note, length: Millis) -> Note {
    let mut resized = Note::new(note.time, note.lane, length.min(Note::LATEST));
    resized.kind = note.kind;
    resized
}

/// Nothing if the path leads into no list.
pub(super) fn access(world: &mut World, list: &str, path: &str, access: Access<'_>) -> Option<Field> {
    let (first, field) = split(path);
    let index = first.parse::<i64>().ok().map(|index| usize::try_from(index).unwrap_or(u32::MAX as usize));
    Some(match (list, index) {
        ("notes", None) if first == "length" => Some(live(world).count().into()),
        ("unspawnNotes", None) if first == "length" => {
            let (_, starts) = unspawned(world);
            Some((starts[starts.len() - 1] - starts[0]).into())
        }
        ("notes" | "unspawnNotes", Some(index)) => match item(world, list, index) {
            Some(piece) => of_note(world, piece, field, access),
            None => Some(Value::Null),
        },
        ("eventNotes", _) => {
            let (events, now) = (&world.scene.song.chart.events, world.scene.conductor.time());
            let coming = &events[events.partition_point(|event| event.time <= now && now >= Millis::ZERO)..];
            let Some(index) = index else { return Some((first == "length").then(|| coming.len().into())) };
            let fields = coming.get(index).map(|own| json!({"event": own.name, "strumTime": own.time.0, "value1": own.values[0], "value2": own.values[1]}));
            let usual = Access(None).data(&mut fields.unwrap_or_default(), field)?;
            access.inert(world, "an event's fields", usual.clone()).and(Some(usual))
        }
        _ => return None,
    })
}

fn of_note(world: &mut World, (place, piece): Piece, path: &str, access: Access<'_>) -> Field {
    let scene = &mut world.scene;
    let Some(mut edit) = scene.notes.edited(place).filter(|edit| !edit.removed) else {
        return Some(Value::Null);
    };
    let mut own = edit.note;
    own.kind = if piece > 0 { edit.hold_kind } else { own.kind };
    let mut kind = scene.notes.kind(&own).clone();
    let look = if piece > 0 { &mut edit.hold } else { &mut edit.head };
    let field = of_kind(&mut kind, path, access)
        .or_else(|| of_look(look, path, access))
        .or_else(|| of_placing(scene, &mut edit, (place, piece), path, access));
    if access.0.is_some() {
        let id = scene.notes.kind_id(kind).unwrap_or(own.kind);
        *(if piece > 0 { &mut edit.hold_kind } else { &mut edit.note.kind }) = id;
        scene.notes.edit(place, edit);
    }
    let is_recoloring =
        ["noteSplashHue", "noteSplashSat", "noteSplashBrt", "noteSplashData.", "colorSwap.", "rgbShader."];
    let is_inert =
        ["earlyHitMult", "lateHitMult", "hitsoundDisabled", "hitsound", "flipY", "flipX", "antialiasing"]
            .contains(&path);
    field.or_else(|| {
        (is_inert || is_recoloring.iter().any(|start| path.starts_with(start)))
            .then(|| access.inert(world, &format!("a note's {path}"), 0))?
    })
}

fn of_kind(kind: &mut NoteKind, path: &str, access: Access<'_>) -> Field {
    let tuning = &mut kind.tuning;
    match path {
        "noteType" => {
            if let Some(name) = access.0.map(Loose::text).filter(|name| *name != kind.name) {
                let tuning = kind.tuning.clone();
                *kind = funkin_core::dialect::scripted::note_kind(&name);
                kind.tuning = tuning;
            }
            Some(kind.name.as_str().into())
        }
        "texture" => access.name(&mut tuning.skin),
        "noteSplashTexture" | "noteSplashData.texture" => access.name(&mut tuning.splashes),
        "noteSplashDisabled" | "noteSplashData.disabled" => access.flag(&mut tuning.no_splash),
        "rgbShader.enabled" => {
            access.switch(tuning.recolor.unwrap_or(true), |is_on| tuning.recolor = Some(is_on))
        }
        "ignoreNote" => access.flag(&mut tuning.ignored),
        "blockHit" => access.flag(&mut tuning.blocked),
        "lowPriority" => access.flag(&mut tuning.low_priority),
        "ratingDisabled" => access.flag(&mut tuning.unrated),
        "noMissAnimation" => access.flag(&mut tuning.no_miss_pose),
        "hitHealth" => {
            access.through(tuning.gain.unwrap_or(0.02) as f32, |health| tuning.gain = Some(health.into()))
        }
        "missHealth" => {
            access.through(tuning.loss.unwrap_or(0.1) as f32, |health| tuning.loss = Some(health.into()))
        }
        "hitCausesMiss" => access.flag(&mut kind.hurts),
        "noAnimation" => access.flag(&mut kind.no_pose),
        "gfNote" => access.switch(kind.singer.is_some(), |is_hers| {
            kind.singer = is_hers.then_some(funkin_core::model::Role::Girlfriend)
        }),
        "animSuffix" => {
            access.0.inspect(|suffix| kind.suffix = suffix.text().into_owned());
            Some(kind.suffix.as_str().into())
        }
        _ => None,
    }
}

fn of_look(look: &mut Look, path: &str, access: Access<'_>) -> Field {
    match split(path) {
        ("visible", "") => access.flag(&mut look.visible),
        ("alpha" | "multAlpha", "") => access.float(&mut look.alpha),
        ("color", "") => access.color(&mut look.tint),
        ("angle" | "offsetAngle", "") => access.float(&mut look.angle),
        ("multSpeed", "") => access.float(&mut look.speed),
        ("offsetX", "") => access.float(&mut look.shift.x),
        ("offsetY", "") => access.float(&mut look.shift.y),
        ("copyX", "") => access.flag(&mut look.follows_across),
        ("copyAlpha", "") => access.flag(&mut look.follows_alpha),
        ("copyAngle", "") => access.flag(&mut look.follows_angle),
        ("width" | "height", "") => Some(USUAL_SIZE.into()),
        ("offset", part) => {
            let mut offset = -look.shift;
            access.point(&mut offset, part).inspect(|_| look.shift = -offset)
        }
        ("scale", part) => {
            let mut scale = look.scale * USUAL_SCALE;
            access
                .point(&mut scale, part)
                .inspect(|_| _ = access.0.inspect(|_| look.scale = scale / USUAL_SCALE))
        }
        _ => None,
    }
}

/// Where and when a note is, and what has become of it.
fn of_placing(
    scene: &Scene,
    edit: &mut NoteEdit,
    (place, piece): Piece,
    path: &str,
    access: Access<'_>,
) -> Field {
    let (note, now) = (edit.note, scene.conductor.time());
    let state = scene.notes.live_at(place).map_or(NoteState::Waiting, |live| live.state);
    let steps = scene.notes.hold_steps(&note);
    let time = if piece > 0 { steps.first + steps.length * (piece - 1) as f64 } else { note.time };
    let within = |value: &Value| Millis(value.number().unwrap_or(0.0).clamp(-Note::LATEST.0, Note::LATEST.0));
    match path {
        "" => Some(place.into()),
        "isSustainNote" => Some((piece > 0).into()),
        "strumTime" => {
            edit.note.time = access.0.filter(|_| piece == 0).map_or(note.time, within);
            Some(time.0.into())
        }
        "sustainLength" => {
            edit.note = access.0.filter(|_| piece == 0).map_or(note, |length| resized(note, within(length)));
            Some(if piece > 0 { 0.0 } else { note.length().0 }.into())
        }
        "noteData" => access.through(f32::from(note.lane.direction as u8), |lane| {
            edit.note.lane.direction = Direction::from_number(lane as i64)
        }),
        "mustPress" => access.switch(note.lane.side == Side::Player, |must| {
            edit.note.lane.side = if must { Side::Player } else { Side::Opponent }
        }),
        "wasGoodHit" | "hitByOpponent" => Some((state == NoteState::Hit).into()),
        "tooLate" => Some((state == NoteState::Passed).into()),
        "canBeHit" => Some(((time - now).abs() <= scene.notes.rules.hit_window()).into()),
        "spawned" | "exists" | "active" => Some(true.into()),
        "rating" => Some(
            scene
                .notes
                .rules
                .judge(if scene.notes.botplay { Millis::ZERO } else { now - time })
                .map_or("unknown".into(), |(judgement, _)| {
                    format!("{:?}", judgement.grade).to_lowercase().into()
                }),
        ),
        "animation.curAnim.name" | "animation.name" => {
            let part = if piece == 0 {
                "Scroll"
            } else if piece < steps.count as usize {
                "hold"
            } else {
                "holdend"
            };
            Some(format!("{}{part}", ["purple", "blue", "green", "red"][note.lane.direction as usize]).into())
        }
        axis @ ("x" | "y") => {
            let receptor =
                scene.sprites.named(&names::receptor(note.lane)).and_then(|id| scene.sprites.sprite(id));
            let distance = (time - now).0 as f32 * PIXELS_PER_MILLISECOND * scene.notes.speed[note.lane.side];
            let usual = receptor.map_or(Vec2::ZERO, |own| own.position)
                + Vec2::Y * if scene.options.downscroll { -distance } else { distance };
            let look = if piece > 0 { &mut edit.hold } else { &mut edit.head };
            let mut position = usual + look.shift;
            // Psych puts a note that follows its receptor back at once.
            access.point(&mut position, axis).inspect(|_| {
                if access.0.is_some() && !look.follows_across {
                    look.shift = position - usual
                }
            })
        }
        _ => None,
    }
}
