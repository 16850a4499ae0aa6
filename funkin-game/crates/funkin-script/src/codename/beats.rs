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
