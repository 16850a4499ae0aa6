//! What every sprite, text and group is.

use funkin_character::Sprite;
use funkin_core::time::TICK;
use funkin_stage::Node;

use super::camera;
use super::node::{self, extra, node};
use crate::runtime::prelude::*;

/// `FlxBasic`.
pub static BASIC: Class = Class {
    constructor: Some(function!("new()", "An object that shows nothing.", new)),
    exists: Some(node::exists),
    members: &[
        stored("ID = -1", "A number for scripts' own use."),
        stored("alive = true", "Cleared by `kill`."),
        property!("visible", "Whether it is drawn.", |cx, this| flags(cx, this)?.0, set_visible),
        property!("active", "Whether it moves and animates.", |cx, this| flags(cx, this)?.1, set_active),
        property!("exists", "Both at once.", |cx, this| extra(cx, this).dormant.is_none(), set_exists),
        property!("camera", "Its first camera.", |cx, this| cameras(cx, this).first(), set_camera),
        property!("cameras", "The cameras that show it.", |cx, this| cameras(cx, this), set_cameras),
        field!("zIndex", "Its rank when its group is sorted.", |cx, this| node(cx, this)?.z),
        getter!("container", "The group that it is in.", |cx, this| container(cx, this)),
        method!("kill()", "Clears `alive` and `exists`.", kill),
        method!("revive()", "Sets `alive` and `exists`.", revive),
        method!("destroy()", "Takes it out of the scene for good.", node::destroy),
        method!("update(elapsed)", "Moves it on by a tick, unless the scene does so.", update),
        method!("getCameras()", "The cameras that show it.", get_cameras),
        method!("getDefaultCamera()", "Its first camera.", get_default_camera),
        method!("toString()", "The name of its class.", to_string),
    ],

    ..Class::new("flixel.FlxBasic", "Anything that can be in a group.")
};

fn new(cx: &mut Context) -> Result<Value> {
    Ok(BASIC.node(node::create(cx, &BASIC, Node::new("", Sprite::default()))?))
}

/// Its `visible` and its `active`.
fn flags(cx: &mut Context, this: SpriteId) -> Result<(bool, bool)> {
    let dormant = extra(cx, this).dormant;
    let node = node(cx, this)?;
    Ok(dormant.unwrap_or((node.sprite().visible, node.active)))
}

fn set_flags(cx: &mut Context, this: SpriteId, flags: (bool, bool)) -> Result<()> {
    if let Some(dormant) = &mut extra(cx, this).dormant {
        *dormant = flags;
    } else {
        let node = node(cx, this)?;
        (node.sprite_mut().visible, node.active) = flags;
    }
    Ok(())
}

/// Sets `visible`.
pub fn set_visible(cx: &mut Context, this: SpriteId, visible: bool) -> Result<()> {
    let (_, active) = flags(cx, this)?;
    set_flags(cx, this, (visible, active))
}

fn set_active(cx: &mut Context, this: SpriteId, active: bool) -> Result<()> {
    let (visible, _) = flags(cx, this)?;
    set_flags(cx, this, (visible, active))
}

fn set_exists(cx: &mut Context, this: SpriteId, exists: bool) -> Result<()> {
    let own = flags(cx, this)?;
    extra(cx, this).dormant = None;
    set_flags(cx, this, if exists { own } else { (false, false) })?;
    extra(cx, this).dormant = (!exists).then_some(own);
    Ok(())
}

fn cameras(cx: &mut Context, this: SpriteId) -> Vec<Value> {
    cx.scene.cameras_of(this).iter().map(|&id| camera::value(cx, id)).collect()
}

fn get_cameras(cx: &mut Context, this: SpriteId) -> Result<Vec<Value>> {
    Ok(cameras(cx, this))
}

fn get_default_camera(cx: &mut Context, this: SpriteId) -> Result<Option<Value>> {
    Ok(cameras(cx, this).into_iter().next())
}

fn set_camera(cx: &mut Context, this: SpriteId, camera: Option<CameraId>) -> Result<()> {
    set_cameras(cx, this, vec![camera])
}

/// Sets `cameras`. With none, its group's show it.
pub fn set_cameras(cx: &mut Context, this: SpriteId, cameras: Vec<Option<CameraId>>) -> Result<()> {
    let mut cameras: Vec<_> = cameras.into_iter().flatten().collect();
    cameras.sort_by_key(|id| id.number());
    cameras.dedup();
    cameras.shrink_to_fit();
    node(cx, this)?.cameras = cameras;
    Ok(())
}

fn container(cx: &mut Context, this: SpriteId) -> Option<Value> {
    cx.scene.sprites.parent(this).map(|group| node::value(cx, group))
}

fn set_alive(cx: &mut Context, this: SpriteId, alive: bool) -> Result<()> {
    for id in node::with_descendants(cx, this)? {
        let value = node::value(cx, id);
        cx.store(&value, &"alive".into(), alive.into())?;
        set_exists(cx, id, alive)?;
    }
    Ok(())
}

/// `kill`, which a group passes on to its members.
pub fn kill(cx: &mut Context, this: SpriteId) -> Result<()> {
    set_alive(cx, this, false)
}

/// `revive`, which a group passes on to its members.
pub fn revive(cx: &mut Context, this: SpriteId) -> Result<()> {
    set_alive(cx, this, true)
}

fn update(cx: &mut Context, this: SpriteId) -> Result<()> {
    if !cx.scene.sprites.is_in_order(this) {
        node::sprite(cx, this)?.update(TICK);
    }
    Ok(())
}

fn to_string(_: &mut Context, this: Value) -> Result<Option<&'static str>> {
    Ok(Class::of(&this).map(Class::short_name))
}
