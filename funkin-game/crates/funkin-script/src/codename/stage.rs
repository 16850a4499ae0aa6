//! `Stage`, and the places on it where characters stand.

use std::rc::Rc;

use funkin_character::Sprite;
use funkin_core::model::{Role, Slot, StageDef};
use funkin_haxe::Map;
use funkin_stage::{Node, Place};

use super::character::character;
use super::discovery;
use super::event::Event;
use super::markup::fill_extra;
use super::markup::read_xml;
use super::pack::{Entry, Pack};
use super::sprite::extra;
use crate::flixel::node;
use crate::flixel::object::OBJECT;
use crate::flixel::sprite::SPRITE;
use crate::runtime::prelude::*;

const ROLE_NAMES: [(&str, Role); 3] =
    [("girlfriend", Role::Girlfriend), ("dad", Role::Opponent), ("boyfriend", Role::Player)];

pub(super) static STAGE: Class = Class {
    members: &[
        getter!("stageName", "Its name.", |cx| cx
            .scene
            .stage
            .def
            .name
            .as_ref()
            .unwrap_or(&cx.scene.song.stage.id)),
        getter!("node", "What stands for it in the order.", |cx| OBJECT.node(cx.state::<Stage>().node)),
        getter!("stageFile", "Its id.", |cx| cx.scene.song.stage.id),
        getter!("stagePath", "Its file's path.", |cx| path(cx)),
        getter!("spritesParentFolder", "Its file's `folder`.", |cx| folder(cx)),
        getter!("stageXML", "Its file.", |cx| read_xml(cx, &path(cx))?),
        getter!("stageScript", "Its script, or null.", |cx| cx
            .state::<Stage>()
            .script
            .as_ref()
            .map(|own| own.value())),
        getter!("stageSprites", "Its sprites, by name.", |cx| Value::Map(
            cx.state::<Stage>().sprites.clone()
        )),
        getter!("characterPoses", "Its places for characters, by name.", |cx| Value::Map(poses(cx)?)),
        getter!("extra", "Its file's attributes, as a map.", |cx| attributes(cx)?),
        field!("defaultZoom", "Its zoom, which events multiply.", |cx| cx.scene.stage.def.zoom),
        function!("getSprite(name)", "One of its sprites.", |cx: &mut Context, name: Value| Ok(cx
            .state::<Stage>()
            .sprites
            .get(&name))),
        function!(
            "isCharFlipped(place, otherwise)",
            "Whether who stands on a place faces the player's way.",
            is_flipped
        ),
        function!("applyCharStuff(character, place, index)", "Puts a character on a place.", place),
    ],
    lacks: "state startCam addCharPos loadXml setStagesSprites onAddSprite",
    ..Class::new("funkin.game.Stage", "The song's stage.")
};

pub(super) static CHARACTER_POSE: Class = Class {
    parent: Some(&SPRITE),
    members: &[
        stored("camxoffset|camyoffset|skewX|skewY|charSpacingY = 0", "As in the stage's file."),
        stored("charSpacingX = 20", "The same."),
        stored("zoomFactor = 1", "The same."),
        stored("name", "Its name."),
    ],
    lacks: "prepareCharacter revertCharacter extra",
    ..Class::new(
        "funkin.game.StageCharPos",
        "A place for characters: an object that is not seen, just in front of them.",
    )
};

#[derive(Default)]
struct Stage {
    script: Option<Rc<Entry>>,
    /// The scripts that have the stage's sprites as variables.
    readers: Vec<Rc<Entry>>,
    sprites: Map,
    /// All that the stage put in the scene, from back to front, with its rank.
    layers: Vec<(i64, SpriteId)>,
    poses: Map,
    /// What stands for the stage itself in the order.
    node: SpriteId,
}

fn path(cx: &Context) -> String {
    format!("assets/data/stages/{}.xml", cx.scene.song.stage.id)
}

/// Runs the top levels of the stage's scripts, before it has any sprite.
pub(super) fn load_scripts(cx: &mut Context) {
    let script = discovery::stage_key(cx.scene).and_then(|key| Pack::GAME.load(cx, &key));
    let mut readers = Vec::from_iter(script.clone());
    for (key, reads) in cx.scene.stage.def.markup.as_deref().map(discovery::extensions).unwrap_or_default() {
        readers.extend(Pack::GAME.load(cx, &key).filter(|_| reads));
    }
    let stage = cx.state::<Stage>();
    (stage.script, stage.readers) = (script, readers);
}

fn folder(cx: &Context) -> String {
    let folder =
        cx.scene.stage.def.markup.as_ref().and_then(|markup| markup.get("folder")).unwrap_or_default();
    if folder.is_empty() || folder.ends_with('/') { folder.to_owned() } else { format!("{folder}/") }
}

/// Sends `onStageXMLParsed`. What scripts add to the state then lies behind the whole stage.
pub(super) fn announce_file(cx: &mut Context) -> Result<()> {
    const NAME: &str = "onStageXMLParsed";
    if !Pack::GAME.hears(cx, NAME) {
        return Ok(());
    }
    let Some(root) = Option::<Value>::from_value(&read_xml(cx, &path(cx))?)? else { return Ok(()) };
    let elements = cx.call_method(&root, "elements", &[])?;
    let (elements, before) = (funkin_haxe::iterate(cx, &elements)?, cx.scene.sprites.members(None).len());
    let event = Event::new([("stage", STAGE.handle(0)), ("xml", root), ("elems", elements.to_value())]);
    Pack::GAME.send(cx, NAME, &event.0);
    let added = cx.scene.sprites.members(None).get(before..).unwrap_or_default().to_vec();
    for (index, id) in added.into_iter().enumerate() {
        cx.scene.sprites.move_to(id, Place::At(index));
    }
    if let Some(script) =
        cx.state::<Stage>().script.clone().filter(|_| event.read::<Vec<Value>>("elems") != elements)
    {
        cx.run(&script.haxe.source, NAME, |cx| {
            cx.unsupported("changing which of a stage's elements are built");
            Ok(())
        });
    }
    Ok(())
}

/// Gives the stage's scripts its sprites, by their names.
pub(super) fn hand_out_sprites(cx: &mut Context) -> Result<()> {
    let Stage { readers, sprites, .. } = cx.state::<Stage>();
    let (readers, sprites) = (readers.clone(), sprites.clone());
    let props: Vec<_> = cx.scene.stage.def.props.iter().flatten().map(|prop| prop.name.clone()).collect();
    for name in props {
        // A sprite whose image is missing is blank, so that its script goes on with the rest.
        let blank = |cx: &mut Context| node::create(cx, &SPRITE, Node::new("", Sprite::default()));
        let id = cx.scene.sprites.named(&name).map_or_else(|| blank(cx), Ok)?;
        let sprite = super::sprite::FUNKIN_SPRITE.node(id);
        node::extra(cx, id).class = Some(&super::sprite::FUNKIN_SPRITE);
        sprites.set(cx.heap(), name.to_value(), sprite.clone())?;
        for reader in &readers {
            reader.haxe.set(cx, name.as_str(), sprite.clone());
        }
    }
    let all = &cx.scene.sprites;
    let layer = |&id| {
        all.get(id)
            .filter(|node| node.character().is_some() || sprites.get(&node.name().into()).is_some())
            .map(|node| (node.z, id))
    };
    cx.state::<Stage>().layers = all.members(None).iter().filter_map(layer).collect();
    add_unseen_members(cx)?;
    announce_nodes(cx, &sprites)
}

/// Scripts put sprites into the state by number, and Codename counts objects that are not seen:
/// `camFollow` first, a place in front of each character, and the stage itself after all its parts.
fn add_unseen_members(cx: &mut Context) -> Result<()> {
    poses(cx)?;
    let last = cx.state::<Stage>().layers.last().map_or(Place::At(0), |&(_, id)| Place::Above(id));
    cx.state::<Stage>().node = add_unseen(cx, last)?;
    add_unseen(cx, Place::At(0)).map(drop)
}

fn add_unseen(cx: &mut Context, place: Place) -> Result<SpriteId> {
    let id = node::create(cx, &OBJECT, Node::group(""))?;
    cx.scene.sprites.move_to(id, place);
    Ok(id)
}

fn attributes(cx: &mut Context) -> Result<Value> {
    let map = extra(cx, &STAGE.handle(0))?;
    fill_extra(cx, &map, cx.scene.stage.def.markup.as_deref()).map(|()| map)
}

fn poses(cx: &mut Context) -> Result<Map> {
    let poses = cx.state::<Stage>().poses.clone();
    if poses.is_empty() {
        let def = cx.scene.stage.def.clone();
        let of_roles = ROLE_NAMES.map(|(name, role)| (name, def.slots[role], role));
        let named = def
            .named_slots
            .iter()
            .map(|(name, slot)| (name.as_str(), *slot, slot.facing.unwrap_or(Role::Opponent)));
        for (name, slot, role) in of_roles.into_iter().chain(named) {
            let pose = add_pose(cx, name, &slot, role)?;
            poses.set(cx.heap(), name.into(), pose)?;
        }
    }
    Ok(poses)
}

fn add_pose(cx: &mut Context, name: &str, slot: &Slot, role: Role) -> Result<Value> {
    let mut marker = Node::group("");
    let sprite = marker.sprite_mut();
    (sprite.position, sprite.scroll, sprite.scale) =
        (slot.corner(role), slot.scroll, slot.stretch * slot.scale);
    (sprite.alpha, sprite.angle, sprite.visible) = (slot.alpha, slot.angle, false);
    sprite.flip_x = slot.facing.unwrap_or(role) == Role::Player;
    let id = node::create(cx, &CHARACTER_POSE, marker)?;
    let layers = &mut cx.state::<Stage>().layers;
    let place = layers.iter().rposition(|&(z, _)| z <= slot.z).map_or(0, |behind| behind + 1);
    layers.insert(place, (slot.z, id));
    let place = place.checked_sub(1).map_or(Place::At(0), |behind| Place::Above(layers[behind].1));
    cx.scene.sprites.move_to(id, place);
    let (this, camera) = (CHARACTER_POSE.node(id), slot.camera - StageDef::default().slots[role].camera);
    for (field, value) in [
        ("camxoffset", camera.x),
        ("camyoffset", camera.y),
        ("charSpacingX", slot.spacing.x),
        ("charSpacingY", slot.spacing.y),
        ("skewX", slot.skew.x),
        ("skewY", slot.skew.y),
        ("zoomFactor", slot.zoom_factor),
    ] {
        cx.set(&this, field, value)?;
    }
    cx.set(&this, "name", name).map(|()| this)
}

fn is_flipped(cx: &mut Context, name: Value, otherwise: bool) -> Result<bool> {
    match poses(cx)?.get(&name) {
        Some(pose) => Ok(cx.get(&pose, "flipX")?.is_true()),
        None => Ok(otherwise),
    }
}

fn place(cx: &mut Context, this: Value, name: Value, index: f32) -> Result<()> {
    let (id, poses) = (SpriteId::from_value(&this)?, poses(cx)?);
    let Some(pose) = poses.get(&character(cx, id)?.id.to_value()).or_else(|| poses.get(&name)) else {
        cx.scene.sprites.move_to(id, Place::Front);
        return Ok(());
    };
    let mut pair = |names: [&str; 2]| {
        Ok::<_, Error>(vec2(
            f32::from_value(&cx.get(&pose, names[0])?)?,
            f32::from_value(&cx.get(&pose, names[1])?)?,
        ))
    };
    let position = pair(["x", "y"])? + pair(["charSpacingX", "charSpacingY"])? * index;
    let (camera, skew, [zoom_factor, alpha]) = (
        pair(["camxoffset", "camyoffset"])?,
        pair(["skewX", "skewY"])?,
        pair(["zoomFactor", "alpha"])?.to_array(),
    );
    cx.set(&this, "x", position.x)?;
    cx.set(&this, "y", position.y)?;
    let marker = SpriteId::from_value(&pose)?;
    let (scroll, scale, angle) = node::sprite(cx, marker).map(|own| (own.scroll, own.scale, own.angle))?;
    let own = character(cx, id)?;
    own.camera_offset += camera;
    let sprite = own.sprite_mut();
    (sprite.scroll, sprite.scale, sprite.skew) = (scroll, sprite.scale * scale, sprite.skew + skew);
    (sprite.alpha, sprite.angle, sprite.zoom_factor) =
        (sprite.alpha * alpha, sprite.angle + angle, sprite.zoom_factor * zoom_factor);
    cx.scene.sprites.move_to(id, Place::Behind(marker));
    Ok(())
}

/// Sends `onStageNodeParsed` for each element of the stage's file, with its sprite or its place.
fn announce_nodes(cx: &mut Context, sprites: &Map) -> Result<()> {
    if !Pack::GAME.hears(cx, "onStageNodeParsed") {
        return Ok(());
    }
    let Some(root) = Option::from_value(&read_xml(cx, &path(cx))?)? else { return Ok(()) };
    let elements = cx.call_method(&root, "elements", &[])?;
    for element in funkin_haxe::iterate(cx, &elements)? {
        let (kind, name) =
            (cx.get(&element, "nodeName")?, cx.call_method(&element, "get", &["name".into()])?);
        let sprite = match sprites.get(&name) {
            None => poses(cx).map(|poses| poses.get(&name).or_else(|| poses.get(&kind)))?,
            found => found,
        };
        let fields = [
            ("stage", STAGE.handle(0)),
            ("node", element),
            ("sprite", sprite.unwrap_or_default()),
            ("name", kind),
        ];
        Pack::GAME.send(cx, "onStageNodeParsed", &Event::with_fixed(fields, "sprite").0);
    }
    Ok(())
}
