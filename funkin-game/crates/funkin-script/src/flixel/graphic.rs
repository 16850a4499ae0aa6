//! Images and atlases, before a sprite shows them.

use funkin_assets::{Frame, Frames};
use funkin_core::model::{AnimateOrigin, AssetRef, SheetFormat, SheetRef};

use super::{files, node};
use crate::runtime::prelude::*;

/// What looking for a file and its description costs, though both are remembered.
const LOAD_COST: usize = 400;

/// An image, or the frames of an atlas.
#[derive(Clone)]
pub struct Graphic {
    /// The key that it was loaded by.
    pub key: Str,
    /// Its frames. An image has one.
    pub frames: Frames,
}

impl FromValue for Graphic {
    fn from_value(value: &Value) -> Result<Self> {
        let graphic = value.as_data().and_then(|data| data.get()).cloned();
        graphic.ok_or_else(|| Error::runtime(format!("expected an image or an atlas, not {}", value.kind())))
    }
}

/// An image's key, from that or from a path such as `shared:assets/shared/images/bg.png`.
pub fn key_of(path: &str) -> String {
    let (library, rest) = path.split_once(':').unwrap_or(("", path));
    let is_path =
        ["assets/", "mods/", "./"].iter().any(|start| rest.starts_with(start)) || rest.ends_with(".png");
    let key = rest.split_once("images/").filter(|_| is_path).map_or(rest, |(_, key)| key);
    let key = [".png", ".xml", ".txt"].iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(key);
    if library.is_empty() { key.to_owned() } else { format!("{library}:{key}") }
}

/// The sheet with a key. An Animate atlas stands by its registration point, as in flxanimate.
pub fn sheet(key: &str, format: SheetFormat) -> SheetRef {
    let mut sheet = SheetRef::new(AssetRef::image(key), format);
    sheet.animate.origin = AnimateOrigin::Registration;
    sheet
}

/// Loads an image or an atlas as a script's value. One that is missing is reported, and is null.
pub fn load(cx: &mut Context, key: &str, format: SheetFormat) -> Result<Value> {
    if key.trim().is_empty() {
        return Ok(Value::Null);
    }
    cx.spend(LOAD_COST)?;
    let mut sheet = sheet(key, format);
    if let Some(original) = cx.scene.dialect.original_image(sheet.image.path()) {
        sheet.image = sheet.image.or("", &original);
    }
    let frames = cx.assets().frames(&sheet);
    let class = if format == SheetFormat::Image { &GRAPHIC } else { &ATLAS };
    Ok(cx.ok(frames).map(|frames| class.data(Graphic { key: key.into(), frames })).unwrap_or_default())
}

/// Loads several atlases as one.
pub fn load_pooled(cx: &mut Context, keys: &[Str]) -> Result<Value> {
    cx.spend(LOAD_COST * keys.len())?;
    let sheets: Vec<_> = keys.iter().map(|key| sheet(key.trim(), SheetFormat::Sparrow)).collect();
    let (frames, key) = (cx.assets().pooled(&sheets, true), keys.first().cloned().unwrap_or_default());
    Ok(cx.ok(frames).map(|frames| ATLAS.data(Graphic { key, frames })).unwrap_or_default())
}

/// What Flixel takes where it wants an image: one that is loaded, or its path.
pub fn resolve(cx: &mut Context, asset: &Value) -> Result<Value> {
    match asset {
        Value::String(path)
            if !path.contains("images/")
                && let Some(file) = files::find(cx, path) =>
        {
            cx.spend(LOAD_COST)?;
            let image = cx.scene.assets.images().add(&file);
            let graphic =
                |image| GRAPHIC.data(Graphic { key: path.clone(), frames: Frame::from(image).into() });
            Ok(cx.ok(image).map(graphic).unwrap_or_default())
        }
        Value::String(path) => load(cx, &key_of(path), SheetFormat::Image),
        // Flixel takes anything else for no image, as when a script leaves out an optional argument.
        Value::Int(_) | Value::Float(_) | Value::Bool(_) => Ok(Value::Null),
        _ => Option::<Graphic>::from_value(asset).map(|_| asset.clone()),
    }
}

/// Has the pixels of all of a graphic's frames got ready.
pub fn preload(cx: &mut Context, graphic: &Graphic) -> Result<()> {
    let (first, frames) = (graphic.frames.first(), &graphic.frames);
    node::preload(cx, frames.described().flatten().map(|(_, frame)| frame).chain([&first]))
}

/// How many frames a sheet has.
pub fn frame_count(frames: &Frames) -> usize {
    frames.described().map(<[_]>::len).sum::<usize>().max(frames.is_still().into())
}

/// An image of one colour.
pub fn solid(size: Vec2, color: Color) -> Value {
    GRAPHIC.data(Graphic {
        key: Str::default(),
        frames: Frame::solid(size.trunc().max(Vec2::ZERO), color).into(),
    })
}

/// `FlxGraphic`, which is also its bitmap.
pub static GRAPHIC: Class = Class {
    constructor: Some(function!(
        "new(width, height, transparent = true, color = 0xFFFFFFFF)",
        "`BitmapData` of one colour.",
        |_: &mut Context, width: f32, height: f32, is_transparent: bool, color: Color| {
            Ok(solid(vec2(width, height), if is_transparent { color } else { Color { a: u8::MAX, ..color } }))
        }
    )),
    statics: &[
        function!("fromRectangle(width, height, color)", "An image of one colour.", from_rectangle),
        function!(
            "fromAssetKey|fromBitmapData|fromGraphic(image)",
            "An image, from itself or its path.",
            from_asset
        ),
    ],
    members: &[
        getter!("width", "In pixels.", |_, this: Graphic| this.frames.first().size().x),
        getter!("height", "In pixels.", |_, this: Graphic| this.frames.first().size().y),
        getter!("rect", "Its box.", |_, this: Graphic| super::rect::put(
            Value::Null,
            funkin_core::geometry::Rect::new(Vec2::ZERO, this.frames.first().size())
        )),
        getter!("key|assetsKey", "The key that it was loaded by.", |_, this: Graphic| this.key),
        getter!("bitmap|imageFrame", "Itself.", |_, this: Value| this),
        stored("persist = false", "Only Flixel's cache reads it."),
        stored("destroyOnNoUse = true", "Only Flixel's cache reads it."),
        stored("useCount = 0", "The same."),
        function!(
            "incrementUseCount|decrementUseCount|disposeImage|dump()",
            "Does nothing: images go with the song.",
            ignore
        ),
    ],
    lacks: "setPixel setPixel32 copyPixels fillRect draw",
    ..Class::new("flixel.graphics.FlxGraphic|openfl.display.BitmapData", "An image.")
};

/// `FlxAtlasFrames`.
pub static ATLAS: Class = Class {
    statics: &[
        function!("fromSparrow(image)", "An image with the Sparrow description beside it.", from_sparrow),
        function!(
            "fromSpriteSheetPacker(image)",
            "An image with the Packer description beside it.",
            from_packer
        ),
    ],
    members: &[
        getter!("numFrames", "How many frames it has.", |_, this: Graphic| frame_count(&this.frames)),
        getter!("frames", "Each frame's `name` and `sourceSize`.", |cx, this| describe_frames(cx, &this)?),
        getter!("parent", "Itself.", |_, this: Value| this),
        getter!("key", "The key that it was loaded by.", |_, this: Graphic| this.key),
    ],
    lacks: "addAtlas getByName getByIndex framesHash",
    ..Class::new(
        "flixel.graphics.frames.FlxAtlasFrames|flixel.graphics.frames.FlxFramesCollection",
        "The frames of a sheet.",
    )
};

fn from_rectangle(_: &mut Context, width: f32, height: f32, color: Color) -> Result<Value> {
    Ok(solid(vec2(width, height), color))
}

fn from_asset(cx: &mut Context, image: Value) -> Result<Value> {
    resolve(cx, &image)
}

fn described(cx: &mut Context, image: &Value, format: SheetFormat) -> Result<Value> {
    let key =
        Graphic::from_value(image).map_or_else(|_| Str::from_value(image), |graphic| Ok(graphic.key))?;
    load(cx, &key_of(&key), format)
}

fn from_sparrow(cx: &mut Context, image: Value) -> Result<Value> {
    described(cx, &image, SheetFormat::Sparrow)
}

fn from_packer(cx: &mut Context, image: Value) -> Result<Value> {
    described(cx, &image, SheetFormat::Packer)
}

fn describe_frames(cx: &mut Context, this: &Graphic) -> Result<Vec<Object>> {
    cx.spend(10 * frame_count(&this.frames))?;
    let describe = |(name, frame): &(String, Frame)| {
        let size: Object = [("x", frame.size().x), ("y", frame.size().y)].into_iter().collect();
        [("name", name.to_value()), ("sourceSize", size.into())].into_iter().collect()
    };
    Ok(this.frames.described().flatten().map(describe).collect())
}
