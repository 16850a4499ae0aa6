//! Scripts that draw: `onDraw`, and a class's own `draw`.
//!
//! Frames run no script, so these are called once a tick. Each `draw()` within one keeps a copy of
//! its sprite as it then is, and the copies are drawn in the place of the object that was asked.

use funkin_character::{Sprite, Viewpoint};
use funkin_core::draw::DrawList;
use funkin_stage::Node;

use super::basic::BASIC;
use super::node::{self, node};
use super::painted::{self, Look};
use super::rect::Area;
use super::sprite::clip_rect;
use crate::runtime::prelude::*;

const COPY_COST: usize = 30;
const MOST_COPIES: usize = 2_000;

/// Any object's `draw`.
pub(crate) static ON_BASIC: Class = Class {
    adds_to: Some(&BASIC),
    members: &[method!(
        "draw()",
        "Within an `onDraw` or a class's `draw`, draws it as it is at that moment.",
        draw
    )],
    ..Class::new("flixel.FlxBasic", "Drawing.")
};

#[derive(Default)]
struct Drawing {
    hooks: Vec<(SpriteId, Callback)>,
    /// What the running hook has drawn so far.
    copies: Option<Vec<(SpriteId, Sprite)>>,
}

struct Copies(Vec<Sprite>);

impl Look for Copies {
    fn paint(&self, _: &Node, viewpoint: &Viewpoint, list: &mut DrawList) {
        for copy in &self.0 {
            copy.draw(viewpoint, list);
        }
    }
}

/// A sprite's `onDraw`.
pub(crate) fn hook(cx: &mut Context, this: SpriteId) -> Option<Value> {
    cx.state::<Drawing>().hooks.iter().find(|(id, _)| *id == this).map(|(_, hook)| hook.function.clone())
}

/// Sets `onDraw`.
pub(crate) fn set_hook(cx: &mut Context, this: SpriteId, function: Value) -> Result<()> {
    let hook = cx.callback(&function);
    if hook.is_none() && painted::with(cx, this, |_: &mut Copies| ()).is_ok() {
        node(cx, this)?.painter = None;
    }
    let hooks = &mut cx.state::<Drawing>().hooks;
    hooks.retain(|(id, _)| *id != this);
    hooks.extend(hook.map(|hook| (this, hook)));
    let count = hooks.len();
    cx.spend(count)
}

fn draw(cx: &mut Context, this: SpriteId) -> Result<()> {
    if cx.state::<Drawing>().copies.is_none() {
        if !cx.scene.sprites.is_in_order(this) {
            cx.unsupported("drawing an object outside an `onDraw` or a class's `draw`");
        }
        return Ok(());
    }
    let mut pending = vec![this];
    while let Some(id) = pending.pop() {
        cx.spend(COPY_COST)?;
        let clip = clip_rect(cx, id).map(|area| Area::from_value(&area).ok().map(Area::rect));
        let own = node(cx, id)?;
        let (is_group, mut copy) = (own.is_group(), own.sprite().clone());
        // Flixel looks at `visible` before it calls `draw`, and not within it.
        copy.visible |= id == this;
        copy.clip = clip.unwrap_or(copy.clip);
        if is_group {
            pending.extend(cx.scene.sprites.members(Some(id)).iter().rev().filter(|_| copy.visible));
            continue;
        }
        let copies = cx.state::<Drawing>().copies.get_or_insert_default();
        if copies.len() >= MOST_COPIES {
            return Err(Error::limit(format!("an object draws more than {MOST_COPIES} sprites")));
        }
        copies.push((id, copy));
    }
    Ok(())
}

/// What `code` draws.
fn record(cx: &mut Context, code: impl FnOnce(&mut Context)) -> Vec<(SpriteId, Sprite)> {
    cx.state::<Drawing>().copies = Some(Vec::new());
    code(cx);
    let mut copies = cx.state::<Drawing>().copies.take().unwrap_or_default();
    for (id, copy) in &mut copies {
        // A copy that stands apart from its sprite must not glide from where that was.
        if cx
            .scene
            .sprites
            .sprite(*id)
            .is_none_or(|own| (own.position, own.scale) != (copy.position, copy.scale))
        {
            copy.begin_tick();
        }
    }
    copies
}

/// Has copies drawn in a node's place. They count as its memory until the next are.
fn show(cx: &mut Context, id: SpriteId, copies: Vec<(SpriteId, Sprite)>) -> Result<()> {
    let before = painted::with(cx, id, |look: &mut Copies| look.0.len()).unwrap_or(0);
    node::charge(cx, id, before * size_of::<Sprite>(), copies.len() * size_of::<Sprite>())?;
    painted::attach(cx, id, Copies(copies.into_iter().map(|(_, copy)| copy).collect()))
}

/// Calls the `onDraw` of each sprite that is to be seen.
pub(super) fn call_all(cx: &mut Context) {
    let mut hooks = std::mem::take(&mut cx.state::<Drawing>().hooks);
    hooks.retain(|(id, _)| cx.scene.sprites.get(*id).is_some());
    cx.state::<Drawing>().hooks.clone_from(&hooks);
    for (id, Callback { source, function }) in hooks {
        if cx.scene.sprites.is_in_order(id) && cx.scene.sprites.sprite(id).is_some_and(|own| own.visible) {
            cx.run(&source, "onDraw", |cx| {
                let (this, mut result) = (node::value(cx, id), Ok(Value::Null));
                let copies = record(cx, |cx| result = cx.call(&function, &[this]));
                result.and_then(|_| if hook(cx, id).is_some() { show(cx, id, copies) } else { Ok(()) })
            });
        }
    }
}

/// Runs the `draw` of a script's class. An object whose class draws only what the scene would is left to that.
pub(crate) fn draw_by_class(cx: &mut Context, id: SpriteId, call: impl FnOnce(&mut Context)) -> Result<()> {
    let mut copies = record(cx, call);
    let sprites = &cx.scene.sprites;
    copies.retain(|(drawn, _)| *drawn == id || sprites.lineage(*drawn).all(|owner| owner != id));
    let draws_others = copies.iter().any(|(drawn, _)| *drawn != id);
    if draws_others || painted::with(cx, id, |_: &mut Copies| ()).is_ok() {
        show(cx, id, copies)
    } else {
        Ok(())
    }
}
