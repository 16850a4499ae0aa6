//! A note's `frames` and `animation`. An atlas with the usual prefixes is drawn as a skin. With others,
//! the note gets a sprite of its own.

use funkin_core::geometry::Vec2;
use funkin_core::model::Direction;
use hashbrown::HashMap;

use super::note::set_skin;
use crate::chart_note::{self, edited, is_hold, place_of};
use crate::flixel::animation::CONTROLLER;
use crate::flixel::graphic::Graphic;
use crate::flixel::sprite;
use crate::runtime::prelude::*;

/// Each animation of a note, with what follows the colour in its usual prefix.
const USUAL: [(&str, &str); 3] = [("scroll", "0"), ("hold", " hold piece"), ("holdend", " hold end")];
/// How the original game's sheet spells one of those.
const MISSPELT: &str = "pruple end hold";

pub(super) static NOTE_ANIMATION: Class = Class {
    members: &[
        method!(
            "addByPrefix(name, prefix)",
            "Picks the art of `scroll`, `hold` or `holdend`. With an unusual prefix, the note needs `frames` first, and shows one frame.",
            add_by_prefix
        ),
        function!("play|exists(name)", "Does nothing.", ignore),
        getter!("name", "`scroll` for a head, and `hold` for a hold.", |_, this| if is_hold(this) {
            "hold"
        } else {
            "scroll"
        }),
        getter!("curAnim", "Itself.", |_, this: Value| this),
        stored("_curAnim", "Scripts clear it before they give a note a new skin, which brings its own."),
        constant("curFrame = 0", "Its skin's animation runs by the song's time."),
        getter!("_animations", "An empty map, as a new skin brings its own.", |_| Value::from(
            funkin_haxe::Map::new()
        )),
        function!("destroyAnimations()", "Does nothing, for the same reason.", ignore),
    ],
    lacks: "add addByIndices",
    ..Class::new("NoteAnimation", "A note's `animation`.")
};

/// The atlases that notes are drawing as skins, by the ids of their handles.
#[derive(Default)]
struct Atlases(HashMap<u64, Atlas>);

struct Atlas {
    frames: Value,
    /// The prefix that the script has given for each of [`USUAL`].
    prefixes: [Option<Str>; 3],
}

/// The note's own sprite, if that has a picture.
fn pictured(cx: &Context, note: Handle) -> Option<SpriteId> {
    let id = *cx.scene.hud.note_sprites.get(&(place_of(note), is_hold(note)))?;
    (cx.scene.sprites.sprite(id)?.frame().size() != Vec2::ZERO).then_some(id)
}

/// Whether a script has given the note an image or an atlas.
pub(super) fn has_art(cx: &mut Context, note: Handle) -> bool {
    pictured(cx, note).is_some() || cx.state::<Atlases>().0.contains_key(&note.id())
}

pub(super) fn animation(cx: &Context, note: Handle) -> Value {
    match pictured(cx, note) {
        Some(id) => CONTROLLER.node(id),
        None => NOTE_ANIMATION.handle(note.id()),
    }
}

pub(super) fn set_frames(cx: &mut Context, note: Handle, frames: Value) -> Result<()> {
    let Some(graphic) = Option::<Graphic>::from_value(&frames)? else { return Ok(()) };
    if let Some(id) = pictured(cx, note) {
        return sprite::set_frames(cx, id, frames);
    }
    let atlas = Atlas { frames, prefixes: Default::default() };
    let is_head = |name: &str| after_color(name).is_some_and(|rest| rest.starts_with('0'));
    if !graphic.frames.described().flatten().any(|(name, _)| is_head(name)) {
        return leave_skin(cx, note, atlas);
    }
    cx.state::<Atlases>().0.insert(note.id(), atlas);
    set_skin(cx, note, &graphic.key)
}

/// What follows the lane's colour with which a name starts, if it starts with one.
fn after_color(name: &str) -> Option<&str> {
    Direction::ALL.into_iter().find_map(|direction| name.strip_prefix(direction.color_name()))
}

fn add_by_prefix(cx: &mut Context, note: Handle, name: Str, prefix: Str) -> Result<()> {
    if pictured(cx, note).is_none() {
        let slot = USUAL.iter().position(|(usual, _)| name == **usual);
        let lane_color = edited(cx, note)?.note.lane.direction.color_name();
        let fits_skin = match slot {
            Some(slot) if (slot > 0) != is_hold(note) => return Ok(()),
            Some(slot) => prefix.strip_prefix(lane_color) == Some(USUAL[slot].1) || prefix == *MISSPELT,
            None => after_color(&prefix).is_some() || prefix == *MISSPELT,
        };
        if fits_skin {
            if let (Some(slot), Some(atlas)) = (slot, cx.state::<Atlases>().0.get_mut(&note.id())) {
                atlas.prefixes[slot] = Some(prefix);
            }
            return Ok(());
        }
        let Some(atlas) = cx.state::<Atlases>().0.remove(&note.id()) else {
            cx.unsupported(
                "a note's animation with a prefix of its own, on a skin that is not set as `frames`",
            );
            return Ok(());
        };
        leave_skin(cx, note, atlas)?;
    }
    add_to_sprite(cx, note, &name, prefix)
}

/// Moves an atlas, and the animations so far, from the note's skin to its own sprite.
fn leave_skin(cx: &mut Context, note: Handle, atlas: Atlas) -> Result<()> {
    set_skin(cx, note, super::note::USUAL_SKIN)?;
    let own = chart_note::own_sprite(cx, (place_of(note), is_hold(note)))?;
    sprite::set_frames(cx, SpriteId::from_value(&own)?, atlas.frames)?;
    for ((name, _), prefix) in USUAL.into_iter().zip(atlas.prefixes) {
        if let Some(prefix) = prefix {
            add_to_sprite(cx, note, name, prefix)?;
        }
    }
    Ok(())
}

fn add_to_sprite(cx: &mut Context, note: Handle, name: &str, prefix: Str) -> Result<()> {
    let Some(id) = pictured(cx, note) else { return Ok(()) };
    cx.call_method(&CONTROLLER.node(id), "addByPrefix", &[name.into(), prefix.into()]).map(drop)
}
