//! Making, placing and ordering sprites.

use funkin_core::model::SheetFormat;
use funkin_stage::{Body, Place};

use crate::flixel::group::{self, Group};
use crate::flixel::object::{self, X_AXIS, Y_AXIS};
use crate::flixel::sprite::{self, SPRITE};
use crate::flixel::text::TEXT;
use crate::flixel::{basic, camera, graphic, node};
use crate::psych::classes::path;
use crate::psych::classes::sprites::MODCHART_SPRITE;
use crate::psych::hud;
use crate::psych::state::{ColorText, psych, remove_variable, set_variable, variable};
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "makeLuaSprite(tag, image, x, y)",
            "Makes a sprite, in place of any that has the tag.",
            make
        ),
        function!(
            "makeAnimatedLuaSprite(tag, image, x, y, type = 'auto')",
            "The same from a `sparrow`, `packer` or `aseprite` atlas.",
            make_animated
        ),
        function!("makeFlxAnimateSprite(tag, x, y, folder)", "The same from an Animate atlas.", make_animate),
        function!(
            "makeGraphic|luaSpriteMakeGraphic(object, width = 256, height = 256, colour = 'FFFFFF')",
            "Makes it a box of one colour.",
            make_graphic
        ),
        function!(
            "loadGraphic(object, image, cellWidth, cellHeight)",
            "Gives it an image, which may be cut into cells.",
            load_graphic
        ),
        function!("loadFrames(object, image, type = 'auto')", "Gives it an atlas.", load_frames),
        function!(
            "loadAnimateAtlas(object, folder, spriteJson, animationJson)",
            "Gives it an Animate atlas.",
            load_animate
        ),
        function!("loadMultipleFrames(object, images)", "Gives it several atlases as one.", load_several),
        function!("precacheImage(image)", "Gets an image ready.", precache),
        function!(
            "addLuaSprite(tag, inFront)",
            "Adds it behind the characters, or in front of everything.",
            add
        ),
        function!(
            "removeLuaSprite|removeLuaText(tag, destroy = true, group)",
            "Takes it off the stage, or out of a group.",
            remove
        ),
        function!("luaSpriteExists(tag)", "Whether a sprite has the tag.", exists::<false>),
        function!("luaTextExists(tag)", "Whether a text has it.", exists::<true>),
        function!("scaleObject|scaleLuaSprite(object, x, y, updateHitbox = true)", "Scales it.", scale),
        function!(
            "setGraphicSize(object, width, height, updateHitbox = true)",
            "Scales it to a size. A side of 0 keeps the proportions.",
            set_size
        ),
        function!("updateHitbox(object)", "Fits its box to its scale.", update_hitbox),
        function!(
            "updateHitboxFromGroup(group, index)",
            "The same for a member of a group.",
            update_members_hitbox
        ),
        function!(
            "setScrollFactor|setLuaSpriteScrollFactor(object, x, y)",
            "Sets how much it moves with the camera.",
            set_scroll
        ),
        function!(
            "setObjectCamera|setLuaSpriteCamera(object, camera = 'game')",
            "Has `game`, `hud` or `other` show it.",
            set_camera
        ),
        function!("setBlendMode(object, mode)", "Sets how it is mixed with what is behind it.", set_blend),
        function!("screenCenter(object, axes = 'xy')", "Moves it to the middle of the screen.", center),
        function!(
            "getObjectOrder(object, group)",
            "Its index in the state or a group, from the back, or -1.",
            order
        ),
        function!("setObjectOrder(object, index, group)", "Moves it to an index.", set_order),
        function!("getMidpointX(object)", "The middle of its box.", midpoint::<0>),
        function!("getMidpointY(object)", "The same.", midpoint::<1>),
        function!("getGraphicMidpointX(object)", "The middle of its frame.", graphic_midpoint::<0>),
        function!("getGraphicMidpointY(object)", "The same.", graphic_midpoint::<1>),
        function!(
            "getScreenPositionX(object, camera = 'game')",
            "Its position less a camera's scroll.",
            screen_position::<0>
        ),
        function!("getScreenPositionY(object, camera = 'game')", "The same.", screen_position::<1>),
        function!("objectsOverlap(first, second)", "Whether their boxes meet.", overlap),
        function!("getPixelColor(object, x, y)", "The colour of a pixel of its image.", pixel_color),
    ],
    ..Class::new(
        "Sprites",
        "An `object` is a tag, or a path such as `boyfriend` or `playerStrums.members[0]`.",
    )
};

/// Frees a tag for a new object, and returns it as Psych keeps it.
pub(super) fn claim(cx: &mut Context, tag: &str) -> Result<Str> {
    let tag = tag.replace('.', "").into();
    if let Ok(old) = SpriteId::from_value(&variable(cx, &tag)) {
        discard(cx, old)?;
    }
    Ok(tag)
}

/// The engine holds on to its characters and its HUD, so they only leave the order.
fn discard(cx: &mut Context, id: SpriteId) -> Result<()> {
    let is_own = |node: &funkin_stage::Node| {
        !matches!(node.body, Body::Character(_)) && !node.name().starts_with("hud.")
    };
    if cx.scene.sprites.get(id).is_some_and(is_own) {
        return node::destroy(cx, id);
    }
    cx.scene.sprites.move_to(id, Place::Offstage);
    Ok(())
}

fn make_of(cx: &mut Context, tag: &str, position: Vec2, image: &str, format: SheetFormat) -> Result<()> {
    let tag = claim(cx, tag)?;
    let this = sprite::create(cx, &MODCHART_SPRITE, &tag, position, Value::Null)?;
    let frames = graphic::load(cx, image, format)?;
    sprite::set_frames(cx, SpriteId::from_value(&this)?, frames)?;
    set_variable(cx, &tag, this)
}

fn make(cx: &mut Context, tag: Str, image: Str, x: f32, y: f32) -> Result<()> {
    make_of(cx, &tag, vec2(x, y), &image, SheetFormat::Image)
}

fn make_animated(cx: &mut Context, tag: Str, image: Str, x: f32, y: f32, kind: Str) -> Result<()> {
    make_of(cx, &tag, vec2(x, y), &image, format_called(&kind))
}

fn make_animate(cx: &mut Context, tag: Str, x: f32, y: f32, folder: Str) -> Result<()> {
    make_of(cx, &tag, vec2(x, y), &folder, SheetFormat::Animate)
}

fn format_called(name: &str) -> SheetFormat {
    match name.to_lowercase().replace(' ', "").as_str() {
        "packer" | "packeratlas" | "pac" => SheetFormat::Packer,
        "texture" | "textureatlas" | "tex" | "texture_noaa" | "textureatlas_noaa" | "tex_noaa" => {
            SheetFormat::Animate
        }
        _ => SheetFormat::Any,
    }
}

/// Calls a method of the object at a path, and tells whether there is one.
pub(super) fn tell(cx: &mut Context, path: &str, method: &str, arguments: &[Value]) -> Result<bool> {
    path::object(cx, path)?.map_or(Ok(false), |this| cx.call_method(&this, method, arguments).map(|_| true))
}

fn make_graphic(
    cx: &mut Context,
    path: Str,
    width: f32,
    height: f32,
    ColorText(color): ColorText,
) -> Result<()> {
    tell(cx, &path, "makeGraphic", &[width.to_value(), height.to_value(), color.to_value()]).map(drop)
}

fn load_graphic(cx: &mut Context, path: Str, image: Str, width: i32, height: i32) -> Result<()> {
    let image = graphic::load(cx, &image, SheetFormat::Image)?;
    tell(cx, &path, "loadGraphic", &[image, (width != 0 || height != 0).into(), width.into(), height.into()])
        .map(drop)
}

fn give_frames(cx: &mut Context, path: &str, frames: Value) -> Result<()> {
    path::object(cx, path)?.map_or(Ok(()), |this| cx.set(&this, "frames", frames))
}

fn load_frames(cx: &mut Context, path: Str, image: Str, kind: Str) -> Result<()> {
    let frames = graphic::load(cx, &image, format_called(&kind))?;
    give_frames(cx, &path, frames)
}

/// With the paths of its two JSON files, the first argument is the image and not the folder.
fn load_animate(
    cx: &mut Context,
    path: Str,
    folder: Str,
    sprites: Option<Str>,
    animation: Option<Str>,
) -> Result<()> {
    let folder_of = |json: &Str| {
        Some(graphic::key_of(&format!("./{json}")).rsplit_once('/')?.0.trim_start_matches("./").to_owned())
    };
    let named = [&animation, &sprites]
        .into_iter()
        .flatten()
        .filter(|json| json.ends_with(".json"))
        .find_map(folder_of);
    if named.is_none() && (sprites.is_some() || animation.is_some()) {
        cx.unsupported("an Animate atlas that is given as text");
    }
    let frames = graphic::load(cx, named.as_deref().unwrap_or(&folder), SheetFormat::Animate)?;
    give_frames(cx, &path, frames)
}

fn load_several(cx: &mut Context, path: Str, images: Vec<Str>) -> Result<()> {
    let frames = if images.is_empty() { Value::Null } else { graphic::load_pooled(cx, &images)? };
    give_frames(cx, &path, frames)
}

fn precache(cx: &mut Context, image: Str) -> Result<()> {
    cx.spend(200)?;
    // An atlas is drawn frame by frame, so its frames are what is to be got ready.
    let frames = cx.assets().frames(&graphic::sheet(&image, SheetFormat::Any));
    frames.map_or(Ok(()), |frames| graphic::preload(cx, &graphic::Graphic { key: image, frames }))
}

pub(super) fn add(cx: &mut Context, tag: Str, in_front: bool) -> Result<()> {
    let Some(id) = path::sprite(cx, &tag)?.filter(|&id| !cx.scene.sprites.is_in_order(id)) else {
        return Ok(());
    };
    let sprites = &cx.scene.sprites;
    let empty_role = sprites.named(hud::EMPTY_ROLE).filter(|&own| sprites.is_in_order(own));
    let lowest = |own| {
        sprites
            .members(None)
            .iter()
            .take_while(|&&id| id != own)
            .all(|&id| sprites.get(id).is_some_and(|node| !matches!(node.body, Body::Character(_))))
    };
    let place = if in_front {
        Place::Front
    } else {
        empty_role.filter(|&own| lowest(own)).map_or(Place::BehindCast, Place::Behind)
    };
    cx.scene.sprites.move_to(id, place);
    cx.heap().spend_on(cx.scene.sprites.count())
}

fn remove(cx: &mut Context, tag: Str, destroys: bool, group: Option<Str>) -> Result<()> {
    // Scripts remove what may not be there, to be sure.
    let own = path::tagged(cx, &tag);
    let object = if own.is_null() { path::get(cx, &tag)? } else { own };
    let Some(id) = node::of(cx, &object)? else { return Ok(()) };
    match group {
        Some(group) => drop(tell(cx, &group, "remove", &[object])?),
        None => cx.scene.sprites.move_to(id, Place::Offstage),
    }
    if destroys {
        remove_variable(cx, &tag)?;
        discard(cx, id)?;
    }
    cx.heap().spend_on(cx.scene.sprites.count())
}

fn exists<const IS_TEXT: bool>(cx: &mut Context, tag: Str) -> Result<bool> {
    let own = variable(cx, &tag);
    Ok(SPRITE.has_instance(&own) && node::exists(cx, &own) && TEXT.has_instance(&own) == IS_TEXT)
}

fn set_pair(cx: &mut Context, path: &str, field: &str, x: f64, y: f64) -> Result<bool> {
    let Some(this) = path::object(cx, path)? else { return Ok(false) };
    let point = cx.get(&this, field)?;
    if !point.is_null() {
        cx.call_method(&point, "set", &[x.into(), y.into()])?;
    }
    Ok(true)
}

fn scale(cx: &mut Context, path: Str, x: f64, y: f64, updates: bool) -> Result<bool> {
    Ok(set_pair(cx, &path, "scale", x, y)? && (!updates || tell(cx, &path, "updateHitbox", &[])?))
}

fn set_size(cx: &mut Context, path: Str, width: f64, height: f64, updates: bool) -> Result<()> {
    if tell(cx, &path, "setGraphicSize", &[width.into(), height.into()])? && updates {
        update_hitbox(cx, path)?;
    }
    Ok(())
}

fn update_hitbox(cx: &mut Context, path: Str) -> Result<()> {
    tell(cx, &path, "updateHitbox", &[]).map(drop)
}

fn update_members_hitbox(cx: &mut Context, group: Str, index: i64) -> Result<()> {
    let member = member(cx, &group, index)?;
    if member.is_null() { Ok(()) } else { cx.call_method(&member, "updateHitbox", &[]).map(drop) }
}

fn set_scroll(cx: &mut Context, path: Str, x: f64, y: f64) -> Result<bool> {
    set_pair(cx, &path, "scrollFactor", x, y)
}

fn set_camera(cx: &mut Context, path: Str, name: Str) -> Result<bool> {
    let camera = path::camera(cx, &name);
    let Some(this) = path::object(cx, &path)? else { return Ok(false) };
    match SpriteId::from_value(&this) {
        Ok(id) => basic::set_cameras(cx, id, vec![Some(camera)])?,
        Err(_) => cx.set(&this, "cameras", vec![camera::value(cx, camera)])?,
    }
    Ok(true)
}

fn set_blend(cx: &mut Context, path: Str, mode: Str) -> Result<bool> {
    path::object(cx, &path)?.map_or(Ok(false), |this| cx.set(&this, "blend", mode).map(|()| true))
}

fn center(cx: &mut Context, path: Str, axes: Str) -> Result<()> {
    let axes = match axes.trim().to_lowercase().as_str() {
        "x" => X_AXIS,
        "y" => Y_AXIS,
        _ => X_AXIS | Y_AXIS,
    };
    path::object(cx, &path)?.map_or(Ok(()), |this| object::screen_center(cx, this, axes).map(drop))
}

/// The group that an index counts in, and the node that stands for an object there.
fn in_group(cx: &mut Context, path: &str, group: Option<Str>) -> Result<Option<(Group, SpriteId)>> {
    let Some(id) = path::sprite(cx, path)? else { return Ok(None) };
    Ok(match (group, psych(cx).substate.clone()) {
        (Some(group), _) => path::sprite(cx, &group)?.map(|group| (Group(Some(group)), id)),
        (None, Some((_, substate))) => Some((Group(Some(substate)), id)),
        (None, None) => Some((Group(None), hud::member_for(cx.scene, id))),
    })
}

fn order(cx: &mut Context, path: Str, group: Option<Str>) -> Result<i64> {
    let Some((group, id)) = in_group(cx, &path, group)? else { return Ok(-1) };
    Ok(group::position(cx, group, &SPRITE.node(id))?.map_or(-1, |index| index as i64))
}

fn set_order(cx: &mut Context, path: Str, index: i64, group: Option<Str>) -> Result<()> {
    let Some((group, id)) = in_group(cx, &path, group)? else { return Ok(()) };
    // A part of the HUD stays on its camera when it leaves its group.
    let cameras =
        cx.scene.sprites.parent(id).filter(|_| group.0.is_none()).map(|_| cx.scene.cameras_of(id).to_vec());
    group::place_at(cx, group, index, id)?;
    cameras.map_or(Ok(()), |cameras| node::node(cx, id).map(|node| node.cameras = cameras))
}

fn coordinate(cx: &mut Context, path: &str, method: &str, arguments: &[Value], axis: usize) -> Result<f64> {
    let Some(this) = path::object(cx, path)? else { return Ok(0.0) };
    let point = cx.call_method(&this, method, arguments)?;
    if point.is_null() { Ok(0.0) } else { f64::from_value(&cx.get(&point, ["x", "y"][axis])?) }
}

fn pixel_color(cx: &mut Context, path: Str, x: Value, y: Value) -> Result<Value> {
    let Some(this) = path::object(cx, &path)? else { return Ok(Color::BLACK.to_value()) };
    let image = cx.get(&this, "pixels")?;
    cx.call_method(&image, "getPixel32", &[x, y])
}

fn midpoint<const AXIS: usize>(cx: &mut Context, path: Str) -> Result<f64> {
    coordinate(cx, &path, "getMidpoint", &[], AXIS)
}

fn graphic_midpoint<const AXIS: usize>(cx: &mut Context, path: Str) -> Result<f64> {
    coordinate(cx, &path, "getGraphicMidpoint", &[], AXIS)
}

fn screen_position<const AXIS: usize>(cx: &mut Context, path: Str, name: Str) -> Result<f64> {
    let camera = path::camera(cx, &name);
    coordinate(cx, &path, "getScreenPosition", &[Value::Null, camera::value(cx, camera)], AXIS)
}

fn overlap(cx: &mut Context, first: Str, second: Str) -> Result<bool> {
    let (Some(first), Some(second)) = (path::object(cx, &first)?, path::sprite(cx, &second)?) else {
        return Ok(false);
    };
    object::overlaps(cx, first, second)
}

/// A member of a group or an array, or null.
pub(super) fn member(cx: &mut Context, group: &str, index: i64) -> Result<Value> {
    match path::object(cx, group)? {
        Some(group) if index >= 0 => funkin_haxe::get_index(cx, &group, &index.into()),
        _ => Ok(Value::Null),
    }
}
