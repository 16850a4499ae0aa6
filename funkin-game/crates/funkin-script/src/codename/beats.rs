//! The sprites and groups that Codename tells of the beat, which scripts' classes extend.

use super::sprite::FUNKIN_SPRITE;
use crate::flixel::sprite_group::{self, SPRITE_GROUP};
use crate::haxe::{call_override, subclassed_sprites};
use crate::runtime::prelude::*;

pub(super) static MUSIC_BEAT_GROUP: Class = Class {
    parent: Some(&SPRITE_GROUP),
    constructor: Some(function!("new(x, y)", "An empty group at a place.", new)),
    members: &[function!(
        "stepHit|beatHit|measureHit(number)",
        "For a class to override. Its members hear of each whether or not it calls `super`.",
        ignore
    )],
    ..Class::new("funkin.backend.MusicBeatGroup", "A group that is told of the beat.")
};

fn new(cx: &mut Context, x: f32, y: f32) -> Result<Value> {
    Ok(MUSIC_BEAT_GROUP.node(sprite_group::create(cx, &MUSIC_BEAT_GROUP, vec2(x, y))?))
}

/// Calls `stepHit`, `beatHit` or `measureHit` of each such object in the scene whose class has it.
pub(super) fn tell_subclasses(cx: &mut Context, name: &str, number: Value) {
    let (name, arguments) = (Str::from(name), [number]);
    for object in subclassed_sprites(cx) {
        if FUNKIN_SPRITE.has_instance(&object) || MUSIC_BEAT_GROUP.has_instance(&object) {
            call_override(cx, &object, &name, &arguments);
        }
    }
}

/// A `FunkinSprite`'s `beatInterval`, unless it is given another.
const USUAL_INTERVAL: i64 = 2;

/// The sprites whose `beatAnims` a script has asked for, each with those and with how many it has played.
#[derive(Default)]
struct Dancers(Vec<(SpriteId, Array, usize)>);

pub(super) fn animations(cx: &mut Context, this: SpriteId) -> Result<Array> {
    let count = cx.state::<Dancers>().0.len();
    cx.spend(count)?;
    let dancers = &mut cx.state::<Dancers>().0;
    let place = dancers.iter().position(|(id, ..)| *id == this).unwrap_or_else(|| {
        dancers.push((this, Array::default(), 0));
        count
    });
    Ok(dancers[place].1.clone())
}

/// Has each sprite on the stage play the next of its `beatAnims`, if this is a beat of its own.
pub(super) fn play_animations(cx: &mut Context, beat: i64) -> Result<()> {
    for (place, (id, animations, played)) in cx.state::<Dancers>().0.clone().into_iter().enumerate() {
        if animations.is_empty() || !cx.scene.sprites.is_in_order(id) {
            continue;
        }
        let this = super::sprite::FUNKIN_SPRITE.node(id);
        let interval = i64::from_value(&cx.get(&this, "beatInterval")?)?;
        let offset = i64::from_value(&cx.get(&this, "beatOffset")?)?;
        let is_due = (beat + offset) % if interval > 0 { interval } else { USUAL_INTERVAL } == 0;
        if is_due && cx.get(&this, "lastAnimContext")?.as_str() != Some("LOCK") {
            cx.state::<Dancers>().0[place].2 += 1;
            let next = animations.get(played % animations.len()).unwrap_or_default();
            let arguments = [cx.get(&next, "name")?, cx.get(&next, "forced")?];
            cx.call_method(&this, "playAnim", &arguments)?;
        }
    }
    Ok(())
}
