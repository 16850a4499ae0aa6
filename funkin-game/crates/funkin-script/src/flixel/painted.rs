//! Sprites that are not one frame, whose state a script's object and the node's painter share.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_character::Viewpoint;
use funkin_core::draw::DrawList;
use funkin_core::time::{Millis, TICK};
use funkin_stage::{Node, Painter, TimerId};
use slotmap::SecondaryMap;

use super::node::{self, node};
use crate::runtime::prelude::*;

/// The state of such a sprite.
pub(super) trait Look: 'static {
    fn paint(&self, node: &Node, viewpoint: &Viewpoint, list: &mut DrawList);
}

struct Shared<T>(Rc<RefCell<T>>);

impl<T: Look> Painter for Shared<T> {
    fn paint(&self, node: &Node, _: &Scene, viewpoint: &Viewpoint, _: Millis, list: &mut DrawList) {
        self.0.borrow().paint(node, viewpoint, list);
    }
}

/// The node's painter is what keeps a look alive.
struct Looks<T>(SecondaryMap<SpriteId, std::rc::Weak<RefCell<T>>>);

impl<T> Default for Looks<T> {
    fn default() -> Self {
        Self(SecondaryMap::new())
    }
}

/// Has a node drawn by a look.
pub(super) fn attach<T: Look>(cx: &mut Context, id: SpriteId, look: T) -> Result<()> {
    let look = Rc::new(RefCell::new(look));
    cx.state::<Looks<T>>().0.insert(id, Rc::downgrade(&look));
    node(cx, id)?.painter = Some(Rc::new(Shared(look)));
    Ok(())
}

/// Reads or changes a node's look. `change` runs no script.
pub(super) fn with<T: Look, R>(
    cx: &mut Context,
    id: SpriteId,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R> {
    let look =
        cx.state::<Looks<T>>().0.get(id).and_then(std::rc::Weak::upgrade).ok_or_else(node::destroyed)?;
    Ok(change(&mut look.borrow_mut()))
}

/// Calls `update` on each tick on which a node is on stage and active, until it is destroyed.
pub(crate) fn each_tick(
    cx: &mut Context,
    id: SpriteId,
    update: fn(&mut Context, SpriteId) -> Result<()>,
) -> Result<()> {
    cx.reserve_tween()?;
    let Some(source) = cx.source() else { return Ok(()) };
    let timer = Rc::new(std::cell::Cell::new(TimerId::default()));
    let own = timer.clone();
    timer.set(cx.scene.start_timer(TICK, 0, move |scene| match scene.sprites.get(id) {
        None => scene.scheduler.cancel_timer(own.get()),
        Some(node) if node.active && scene.sprites.is_in_order(id) => {
            _ = Context::new(scene).run(&source, "update", |cx| update(cx, id))
        }
        Some(_) => {}
    }));
    Ok(())
}
