//! OpenFL's display list, which lies over all of Flixel's cameras.
//!
//! Its objects are nodes that stay offstage. Unlike Flixel's, each stands, scales and turns with its
//! parent, so one node in the scene draws the whole tree.

mod graphics;
mod text_field;
mod tree;

use funkin_character::Sprite;
use funkin_core::time::TICK;
use funkin_stage::{Node, Place, TimerId};

use self::tree::{Root, children};
use super::node::{self, sprite};
use super::sprite as flx_sprite;
use crate::runtime::prelude::*;

pub(super) static CLASSES: &[&Class] = &[
    &OBJECT,
    &CONTAINER,
    &ON_STAGE,
    &ON_APPLICATION,
    &ON_GAME,
    &BITMAP,
    &EVENT,
    &graphics::GRAPHICS,
    &text_field::TEXT_FIELD,
    &text_field::FORMAT,
    &text_field::AUTO_SIZE,
    &text_field::ALIGN,
];

const ENTER_FRAME: &str = "enterFrame";

static OBJECT: Class = Class {
    exists: Some(node::exists),
    members: &[
        field!("x", "Its left, within its parent.", |cx, this| sprite(cx, this)?.position.x),
        field!("y", "Its top.", |cx, this| sprite(cx, this)?.position.y),
        field!("scaleX", "Its scale across, about its corner.", |cx, this| sprite(cx, this)?.scale.x),
        field!("scaleY", "Its scale down.", |cx, this| sprite(cx, this)?.scale.y),
        field!("rotation", "Its angle in degrees.", |cx, this| sprite(cx, this)?.angle),
        field!("visible", "Whether it is drawn, with its children.", |cx, this| sprite(cx, this)?.visible),
        property!("alpha", "Its opacity.", |cx, this| sprite(cx, this)?.alpha, flx_sprite::set_alpha),
        property!("width", "Its width. Setting it scales it.", |cx, this| size(cx, this)?.x, set_side::<0>),
        property!("height", "The same for its height.", |cx, this| size(cx, this)?.y, set_side::<1>),
        property!(
            "scrollRect",
            "The part of it that is drawn, with that part's corner at its own.",
            |cx, this| flx_sprite::clip_rect(cx, this),
            flx_sprite::set_clip_rect
        ),
        getter!("parent", "What it is a child of, or null.", |cx, this| parent(cx, this)),
        getter!("stage", "The window's surface.", |_| super::desktop::STAGE.handle(0)),
        stored("name = ''", "For scripts' own use."),
        stored("mouseEnabled|mouseChildren = true", "It has no effect, as no event of the mouse is sent."),
        stored("cacheAsBitmap = false", "Only OpenFL's renderer reads it."),
        method!(
            "addEventListener(type, function)",
            "Has a function called on each tick, for `enterFrame`.",
            listen
        ),
        method!("removeEventListener(type, function)", "Ends that.", stop_listening),
    ],
    lacks: "filters mask blendMode shader transform mouseX mouseY getBounds hitTestPoint dispatchEvent",
    ..Class::new("openfl.display.DisplayObject", "What can be put on the window's surface.")
};

static CONTAINER: Class = Class {
    parent: Some(&OBJECT),
    constructor: Some(function!("new()", "An empty one.", |cx: &mut Context| Ok(
        CONTAINER.node(node::create(cx, &CONTAINER, Node::group(""))?)
    ))),
    members: &[
        getter!("graphics", "Draws shapes behind its children.", |_, this| graphics::GRAPHICS.node(this)),
        getter!("numChildren", "How many children it has.", |cx, this| children(cx.scene, this).len()),
        method!("addChild|addChildAt(child, index = -1)", "Adds a child, by default in front.", add),
        method!("removeChild(child)", "Takes a child out.", remove),
        method!("removeChildren()", "Takes all out.", remove_all),
        method!("getChildAt(index)", "A child.", child_at),
        method!("contains(object)", "Whether an object lies in it, at any depth.", contains),
    ],
    lacks: "removeChildAt getChildIndex setChildIndex getChildByName swapChildren",
    ..Class::new(
        "openfl.display.Sprite|openfl.display.Shape|openfl.display.DisplayObjectContainer",
        "Objects that stand, scale and turn together.",
    )
};

const ADD_TO_ROOT: Member =
    function!("addChild(child)", "Shows one of OpenFL's objects over the game.", add_to_root);
const REMOVE_FROM_ROOT: Member =
    function!("removeChild(child)", "Takes it away.", |cx: &mut Context, child: Value| {
        let root = Root::of(cx)?;
        remove(cx, root, child)
    });

static ON_STAGE: Class = Class {
    adds_to: Some(&super::desktop::STAGE),
    members: &[
        ADD_TO_ROOT,
        REMOVE_FROM_ROOT,
        getter!("numChildren", "How many objects scripts show over the game.", |cx| {
            Root::of(cx).map(|root| cx.scene.sprites.members(Some(root)).len())?
        }),
        function!("getChildAt(index)", "One of those.", |cx: &mut Context, index: usize| {
            let child = Root::of(cx).map(|root| cx.scene.sprites.members(Some(root)).get(index).copied())?;
            Ok(child.map(|id| node::value(cx, id)))
        }),
    ],
    ..Class::new("DisplayStage", "The window's surface as a parent.")
};

static ON_APPLICATION: Class = Class {
    adds_to: Some(&super::desktop::APPLICATION),
    members: &[ADD_TO_ROOT, REMOVE_FROM_ROOT],
    ..Class::new("Application", "`Lib.current` as a parent.")
};

static ON_GAME: Class = Class {
    adds_to: Some(&super::effects::filters::GAME),
    members: &[ADD_TO_ROOT, REMOVE_FROM_ROOT],
    ..Class::new("flixel.FlxGame", "`FlxG.game` as a parent.")
};

static BITMAP: Class = Class {
    parent: Some(&OBJECT),
    constructor: Some(function!(
        "new(image, pixelSnapping, smoothing)",
        "One that shows an image.",
        new_bitmap
    )),
    members: &[
        property!(
            "bitmapData",
            "Its image.",
            |cx, this| node::extra(cx, this).graphic.clone(),
            flx_sprite::set_frames
        ),
        field!("smoothing", "Whether it is smooth.", |cx, this| sprite(cx, this)?.smooth),
    ],
    ..Class::new("openfl.display.Bitmap", "An image on the window's surface.")
};

static EVENT: Class = Class {
    statics: &[constant("ENTER_FRAME = 'enterFrame'", "Sent on each tick.")],
    lacks: "ADDED_TO_STAGE REMOVED_FROM_STAGE RESIZE ACTIVATE DEACTIVATE COMPLETE",
    ..Class::new("openfl.events.Event", "The types of events.")
};

fn new_bitmap(cx: &mut Context, image: Value, _snapping: Value, is_smooth: bool) -> Result<Value> {
    let mut own = Sprite::default();
    own.smooth = is_smooth;
    let this = node::create(cx, &BITMAP, Node::new("", own))?;
    // The frame counter's own images have no meaning here.
    if !super::desktop::INERT.has_instance(&image) {
        flx_sprite::set_frames(cx, this, image)?;
    }
    Ok(BITMAP.node(this))
}

fn own_size(cx: &mut Context, this: SpriteId) -> Result<Vec2> {
    // Counts the walk towards the limit on work.
    node::with_descendants(cx, this)?;
    Ok(tree::extent(cx.scene, this).map_or(Vec2::ZERO, |extent| extent.size()))
}

fn size(cx: &mut Context, this: SpriteId) -> Result<Vec2> {
    Ok(own_size(cx, this)? * sprite(cx, this)?.scale.abs())
}

fn set_side<const AXIS: usize>(cx: &mut Context, this: SpriteId, length: f32) -> Result<()> {
    let own = own_size(cx, this)?[AXIS];
    sprite(cx, this).map(|sprite| sprite.scale[AXIS] = if own > 0.0 { length / own } else { 1.0 })
}

fn parent(cx: &mut Context, this: SpriteId) -> Value {
    cx.scene.sprites.parent(this).map(|id| node::value(cx, id)).unwrap_or_default()
}

/// The node of a child. Null, and what has no meaning here, are passed over.
fn child_node(cx: &mut Context, child: &Value) -> Result<Option<SpriteId>> {
    if OBJECT.has_instance(child) {
        return SpriteId::from_value(child).map(Some);
    }
    if !child.is_null() && !super::desktop::INERT.has_instance(child) {
        cx.unsupported("a child that is not a Sprite, a Bitmap or a TextField");
    }
    Ok(None)
}

fn add(cx: &mut Context, this: SpriteId, child: Value, index: i64) -> Result<Value> {
    let Some(id) = child_node(cx, &child)? else { return Ok(child) };
    if contains(cx, id, Some(this))? {
        return Err(Error::runtime("an object cannot be a child of itself"));
    }
    cx.heap().spend_on(cx.scene.sprites.members(Some(this)).len())?;
    let shapes = usize::from(tree::shapes(cx.scene, this).is_some());
    let index = usize::try_from(index).map_or(usize::MAX, |index| index + shapes);
    cx.scene.sprites.move_to(id, Place::In(this, index));
    Ok(child)
}

fn add_to_root(cx: &mut Context, child: Value) -> Result<Value> {
    let root = Root::of(cx)?;
    add(cx, root, child, -1)
}

fn remove(cx: &mut Context, this: SpriteId, child: Value) -> Result<Value> {
    if let Ok(id) = SpriteId::from_value(&child)
        && cx.scene.sprites.parent(id) == Some(this)
    {
        cx.heap().spend_on(cx.scene.sprites.members(Some(this)).len())?;
        cx.scene.sprites.move_to(id, Place::Offstage);
    }
    Ok(child)
}

fn remove_all(cx: &mut Context, this: SpriteId) -> Result<()> {
    for id in children(cx.scene, this).to_vec() {
        remove(cx, this, OBJECT.node(id))?;
    }
    Ok(())
}

fn child_at(cx: &mut Context, this: SpriteId, index: usize) -> Result<Value> {
    Ok(children(cx.scene, this).get(index).copied().map(|id| node::value(cx, id)).unwrap_or_default())
}

fn contains(cx: &mut Context, this: SpriteId, object: Option<SpriteId>) -> Result<bool> {
    let Some(id) = object else { return Ok(false) };
    let (mut depth, mut is_inside) = (0, false);
    for own in cx.scene.sprites.lineage(id) {
        depth += 1;
        is_inside |= own == this;
    }
    cx.spend(depth).map(|()| is_inside)
}

/// Each function that is called on every tick, with its object and its timer.
#[derive(Default)]
struct Listeners(Vec<(SpriteId, Value, TimerId)>);

fn listen(cx: &mut Context, this: SpriteId, kind: Str, function: Value) -> Result<()> {
    if kind.as_str() != ENTER_FRAME {
        cx.unsupported(&format!("the event \"{kind}\""));
    } else if let Some(callback) = cx.callback(&function) {
        cx.reserve_tween()?;
        stop_listening(cx, this, kind, function.clone())?;
        let event = Value::from(Object::from_iter([("type", ENTER_FRAME)]));
        let call = move |scene: &mut Scene| drop(callback.call(scene, std::slice::from_ref(&event)));
        let timer = cx.scene.start_timer(TICK, 0, call);
        cx.state::<Listeners>().0.push((this, function, timer));
    }
    Ok(())
}

fn stop_listening(cx: &mut Context, this: SpriteId, _kind: Str, function: Value) -> Result<()> {
    let listeners = &mut cx.state::<Listeners>().0;
    let (count, place) =
        (listeners.len(), listeners.iter().position(|own| own.0 == this && own.1 == function));
    if let Some((_, _, timer)) = place.map(|place| listeners.remove(place)) {
        cx.scene.scheduler.cancel_timer(timer);
    }
    cx.heap().spend_on(count)
}
