//! The scene's nodes as scripts' objects.

use funkin_assets::Frame;
use funkin_character::Sprite;
use funkin_core::draw::Region;
use funkin_haxe::Charge;
use funkin_stage::{Node, Place};
use hashbrown::HashSet;
use slotmap::SecondaryMap;

use crate::runtime::MAX_OBJECTS;
use crate::runtime::prelude::*;

/// About what a node, its sprite and its entry here take.
const NODE_BYTES: usize = 1500;

/// What scripts know of a node, beyond what the scene does.
#[derive(Default)]
pub struct Extra {
    /// The class that it was made as or was given.
    pub class: Option<&'static Class>,
    /// The image or the atlas that it was last given.
    pub graphic: Value,
    /// The atlas that the HUD is to make its skin of, with the usual animations.
    pub(crate) skin: Option<funkin_assets::Frames>,
    /// While it does not `exist`, whether it is `visible` and `active` when it does.
    pub(super) dormant: Option<(bool, bool)>,
    bytes: usize,
    charge: Charge,
}

#[derive(Default)]
struct Nodes {
    extras: SecondaryMap<SpriteId, Extra>,
    /// Stands in for the entry of a node that is gone.
    spare: Extra,
    preloaded: HashSet<Region>,
}

/// The error for a node that no longer exists.
pub fn destroyed() -> Error {
    Error::runtime("this object has been destroyed")
}

/// A node.
pub fn node<'a>(cx: &'a mut Context, id: SpriteId) -> Result<&'a mut Node> {
    cx.scene.sprites.get_mut(id).ok_or_else(destroyed)
}

/// A node's sprite.
pub fn sprite<'a>(cx: &'a mut Context, id: SpriteId) -> Result<&'a mut Sprite> {
    node(cx, id).map(Node::sprite_mut)
}

/// What scripts know of a node.
pub fn extra<'a>(cx: &'a mut Context, id: SpriteId) -> &'a mut Extra {
    let Nodes { extras, spare, .. } = cx.state();
    extras.entry(id).map_or(spare, |entry| entry.or_default())
}

/// For [`Class::exists`], of a class whose objects are nodes or parts of one.
pub fn exists(cx: &Context, this: &Value) -> bool {
    SpriteId::from_value(this).ok().is_none_or(|id| cx.scene.sprites.get(id).is_some())
}

/// Puts a node that a script makes into the scene, offstage, as an object of a class.
pub fn create(cx: &mut Context, class: &'static Class, node: Node) -> Result<SpriteId> {
    if cx.scene.sprites.count() >= MAX_OBJECTS {
        return Err(Error::limit(format!("there are {MAX_OBJECTS} sprites already")));
    }
    cx.spend(40)?;
    let bytes = NODE_BYTES + 2 * node.name().len();
    cx.heap().reserve(bytes)?;
    let id = cx.scene.sprites.add(node, Place::Offstage);
    extra(cx, id).class = Some(class);
    charge(cx, id, 0, bytes)?;
    Ok(id)
}

/// Counts a node as holding `added` bytes in place of `freed` ones, or fails if there is no room.
pub fn charge(cx: &mut Context, id: SpriteId, freed: usize, added: usize) -> Result<()> {
    cx.heap().reserve(added.saturating_sub(freed))?;
    let extra = extra(cx, id);
    extra.bytes = extra.bytes.saturating_sub(freed) + added;
    extra.charge.set(extra.bytes);
    Ok(())
}

/// Takes a node out of the scene for good, with the members of a group.
pub fn destroy(cx: &mut Context, id: SpriteId) -> Result<()> {
    for id in with_descendants(cx, id)? {
        // Taking it out of its group's order is a search.
        cx.heap().spend_on(cx.scene.sprites.count() / 8)?;
        let value = value(cx, id);
        cx.forget(&value);
        cx.state::<Nodes>().extras.remove(id);
        cx.scene.sprites.remove(id);
    }
    Ok(())
}

/// A node, and all that lies in it if it is a group.
pub fn with_descendants(cx: &Context, id: SpriteId) -> Result<Vec<SpriteId>> {
    let (mut ids, mut next) = (vec![id], 0);
    while let Some(&group) = ids.get(next) {
        ids.extend(cx.scene.sprites.members(Some(group)));
        next += 1;
    }
    cx.spend(ids.len())?;
    Ok(ids)
}

/// Changes a node's sprite, and those of all that lies in it.
pub fn for_each_sprite(cx: &mut Context, id: SpriteId, mut change: impl FnMut(&mut Sprite)) -> Result<()> {
    if !node(cx, id)?.is_group() {
        change(sprite(cx, id)?);
        return Ok(());
    }
    for id in with_descendants(cx, id)? {
        change(sprite(cx, id)?);
    }
    Ok(())
}

/// A node as the running script sees it: its script's half if it has one, and null if it is gone.
pub fn value(cx: &mut Context, id: SpriteId) -> Value {
    let own = cx.state::<Nodes>().extras.get(id).and_then(|extra| extra.class);
    let Some(node) = cx.scene.sprites.get(id) else { return Value::Null };
    let engine = cx.source().map_or(&super::ENGINE, |source| source.engine);
    let mut engines = std::iter::successors(Some(engine), |engine| engine.builds_on);
    let class = own.or_else(|| engines.find_map(|engine| (engine.node_class)(node)));
    let handle = class.map(|class| class.node(id)).unwrap_or_default();
    cx.heap().script_half(&handle).map_or(handle, Value::Instance)
}

/// The node with a name, or null.
pub(crate) fn named(cx: &mut Context, name: &str) -> Value {
    cx.scene.sprites.named(name).map(|id| value(cx, id)).unwrap_or_default()
}

/// Has the pixels of some frames got ready.
pub fn preload<'a>(cx: &mut Context, frames: impl IntoIterator<Item = &'a Frame>) -> Result<()> {
    let (preloaded, mut fresh, mut count) = (&mut cx.state::<Nodes>().preloaded, Vec::new(), 0);
    for frame in frames {
        frame.regions(&mut |region| {
            count += 1;
            if preloaded.insert(region) {
                fresh.push(region);
            }
        });
    }
    cx.scene.preload_regions(fresh);
    cx.heap().spend_on(count)
}

/// The node of an object: its own, or the one that its class has stand for it in the order.
pub fn of(cx: &mut Context, object: &Value) -> Result<Option<SpriteId>> {
    if let Ok(id) = SpriteId::from_value(object) {
        return Ok(Some(id));
    }
    let stand_in =
        if Class::of(object).is_some() { funkin_haxe::Host::get(cx, object, &"node".into())? } else { None };
    Ok(stand_in.and_then(|node| SpriteId::from_value(&node).ok()))
}
