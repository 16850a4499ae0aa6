//! `FunkinSprite`, `StageProp`, and the names by which scripts extend Flixel's classes.

use funkin_core::model::{AnimateOrigin, SheetFormat};

use super::event::HANDLERS;
use super::loader::INIT;
use super::{atlas, paths};
use crate::flixel::effects::shader::RUNTIME_SHADER;
use crate::flixel::graphic::{self, ATLAS, Graphic};
use crate::flixel::node::{self, sprite};
use crate::flixel::sprite::{self as flx_sprite, SPRITE};
use crate::flixel::sprite_group::SPRITE_GROUP;
use crate::runtime::prelude::*;

pub(super) static FUNKIN_SPRITE: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new(x, y, atlas)", "A sprite, perhaps of an Animate atlas.", new)),
    statics: &[
        INIT,
        function!("create(x, y, key)", "A sprite of an image.", create),
        function!("createSparrow(x, y, key)", "A sprite of a Sparrow atlas.", create_sparrow),
        function!("createPacker(x, y, key)", "A sprite of a Packer atlas.", create_packer),
        function!(
            "createTextureAtlas(x, y, key, library)",
            "A sprite of an Animate atlas.",
            create_texture_atlas
        ),
        function!(
            "cacheTexture|permanentCacheTexture|cacheSparrow|cachePacker(key)",
            "Has an image got ready.",
            cache
        ),
        function!("preparePurgeCache|purgeCache()", "Does nothing, as nothing outlives its song.", ignore),
    ],
    members: &[
        method!("clone()", "A new sprite with its place, its frames and its scale.", clone),
        method!("loadTexture|loadTextureAsync(key)", "Shows an image.", load_texture),
        method!("loadSparrow(key)", "Takes a Sparrow atlas.", load_sparrow),
        method!("loadPacker(key)", "Takes a Packer atlas.", load_packer),
        method!("loadTextureAtlas(key, library)", "Takes an Animate atlas.", load_texture_atlas),
        method!(
            "makeSolidColor(width, height, color = 0xFFFFFFFF)",
            "Shows a rectangle, as a scaled picture.",
            make_solid
        ),
        method!(
            "hasAnimation(name)",
            "Whether it has an animation, or a label or symbol for one.",
            atlas::find_animation
        ),
        method!("getCurrentAnimation()", "The animation's name, or the empty text.", current_animation),
        method!("isAnimationFinished()", "Whether that has ended.", is_finished),
        method!(
            "listAnimations()",
            "The names of its animations, labels and symbols.",
            atlas::list_animations
        ),
    ],
    lacks: "loadBitmapData isAnimationDynamic replaceSymbolGraphic getFramesWithKeyword getFirstElement scaleElement \
        getSymbolElements getDefaultSymbol getFrameLabel getFrameLabelList isTextureCached",
    ..Class::new(
        "funkin.graphics.FunkinSprite|funkin.modding.base.ScriptedFunkinSprite",
        "A sprite that loads by keys.",
    )
};

pub(super) static STAGE_PROP: Class = Class {
    parent: Some(&FUNKIN_SPRITE),
    constructor: Some(function!("new()", "A prop that shows nothing yet.", new_prop)),
    statics: &[INIT],
    members: &[HANDLERS, stored("name = ''", "The name under which its stage has it.")],
    ..Class::new("funkin.play.stage.StageProp|funkin.modding.base.ScriptedStageProp", "A sprite of a stage.")
};

pub(super) static SCRIPTED_SPRITE: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!("new(x, y, image)", "A sprite.", new_flixel_sprite)),
    statics: &[INIT],
    ..Class::new("funkin.modding.base.ScriptedFlxSprite", "`FlxSprite`, for scripts to extend.")
};

pub(super) static SCRIPTED_GROUP: Class = Class {
    parent: Some(&SPRITE_GROUP),
    constructor: Some(function!("new(x, y)", "An empty group.", new_group)),
    statics: &[INIT],
    ..Class::new("funkin.modding.base.ScriptedFlxSpriteGroup", "`FlxSpriteGroup`, for scripts to extend.")
};

pub(super) static SCRIPTED_SHADER: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(fragment, vertex)", "A shader from GLSL text.", new_shader)),
    statics: &[INIT],
    ..Class::new("funkin.modding.base.ScriptedFlxRuntimeShader", "`FlxRuntimeShader`, for scripts to extend.")
};

pub(super) static MEMORY: Class = Class {
    statics: &[
        function!("cacheTexture|permanentCacheTexture(path)", "Has an image got ready.", cache),
        function!(
            "cacheNoteStyle(style)",
            "Does nothing: a style's pixels arrive when it is first asked for.",
            ignore
        ),
        function!("cacheSound|permanentCacheSound(path)", "Has a sound got ready.", paths::cache_sound),
        function!(
            "purgeSoundCache|purgeTextureCache|preparePurgeTextureCache|preparePurgeSoundCache|purgeCache|clearFreeplay|clearStickers()",
            "Do nothing: all goes with the song.",
            ignore
        ),
    ],
    ..Class::new("funkin.FunkinMemory", "The cache of images and sounds.")
};

fn new(cx: &mut Context, x: f32, y: f32, atlas: Str) -> Result<Value> {
    let this = flx_sprite::create(cx, &FUNKIN_SPRITE, "", vec2(x, y), Value::Null)?;
    load_texture_atlas(cx, this, atlas, None)
}

fn new_prop(cx: &mut Context) -> Result<Value> {
    flx_sprite::create(cx, &STAGE_PROP, "", Vec2::ZERO, Value::Null)
}

fn new_flixel_sprite(cx: &mut Context, x: f32, y: f32, image: Value) -> Result<Value> {
    flx_sprite::create(cx, &SCRIPTED_SPRITE, "", vec2(x, y), image)
}

fn new_group(cx: &mut Context, x: f32, y: f32) -> Result<Value> {
    Ok(SCRIPTED_GROUP.node(crate::flixel::sprite_group::create(cx, &SCRIPTED_GROUP, vec2(x, y))?))
}

fn new_shader(cx: &mut Context, Rest(texts): Rest) -> Result<Value> {
    funkin_haxe::construct(cx, &RUNTIME_SHADER.value(), &texts)
}

fn load(cx: &mut Context, this: Value, key: &str, format: SheetFormat) -> Result<Value> {
    let frames = graphic::load(cx, &graphic::key_of(key), format)?;
    flx_sprite::set_frames(cx, SpriteId::from_value(&this)?, frames)?;
    Ok(this)
}

fn clone(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let (model, graphic) = (sprite(cx, this)?.clone(), node::extra(cx, this).graphic.clone());
    let copy = flx_sprite::create(cx, &FUNKIN_SPRITE, "", model.position, Value::Null)?;
    let id = SpriteId::from_value(&copy)?;
    node::extra(cx, id).graphic = graphic;
    let own = sprite(cx, id)?;
    own.set_frames(model.frames().clone());
    own.resize(model.scale);
    Ok(copy)
}

fn load_texture(cx: &mut Context, this: Value, key: Str) -> Result<Value> {
    load(cx, this, &key, SheetFormat::Image)
}

fn load_sparrow(cx: &mut Context, this: Value, key: Str) -> Result<Value> {
    load(cx, this, &key, SheetFormat::Sparrow)
}

fn load_packer(cx: &mut Context, this: Value, key: Str) -> Result<Value> {
    load(cx, this, &key, SheetFormat::Packer)
}

/// From 0.8 an atlas stands by the corner of its box, as any sprite does.
fn load_texture_atlas(cx: &mut Context, this: Value, key: Str, library: Option<Str>) -> Result<Value> {
    if key.is_empty() {
        return Ok(this);
    }
    let key = graphic::key_of(&paths::with_library(&key, library));
    let mut sheet = graphic::sheet(&key, SheetFormat::Animate);
    sheet.animate.origin = AnimateOrigin::Bounds;
    cx.spend(paths::LOOKUP_COST)?;
    let frames = cx.assets().frames(&sheet);
    let frames = cx.ok(frames).map(|frames| ATLAS.data(Graphic { key: key.into(), frames }));
    flx_sprite::set_frames(cx, SpriteId::from_value(&this)?, frames.into())?;
    Ok(this)
}

fn create_of(cx: &mut Context, position: Vec2, key: &str, format: SheetFormat) -> Result<Value> {
    let this = flx_sprite::create(cx, &FUNKIN_SPRITE, "", position, Value::Null)?;
    load(cx, this, key, format)
}

fn create(cx: &mut Context, x: f32, y: f32, key: Str) -> Result<Value> {
    create_of(cx, vec2(x, y), &key, SheetFormat::Image)
}

fn create_sparrow(cx: &mut Context, x: f32, y: f32, key: Str) -> Result<Value> {
    create_of(cx, vec2(x, y), &key, SheetFormat::Sparrow)
}

fn create_packer(cx: &mut Context, x: f32, y: f32, key: Str) -> Result<Value> {
    create_of(cx, vec2(x, y), &key, SheetFormat::Packer)
}

fn create_texture_atlas(cx: &mut Context, x: f32, y: f32, key: Str, library: Option<Str>) -> Result<Value> {
    new(cx, x, y, paths::with_library(&key, library).into())
}

/// Upstream passes over an image that does not exist, and so does this.
fn cache(cx: &mut Context, key: Str) -> Result<()> {
    cx.spend(paths::LOOKUP_COST)?;
    match cx.assets().frames(&graphic::sheet(&graphic::key_of(&key), SheetFormat::Any)) {
        Ok(frames) => graphic::preload(cx, &Graphic { key, frames }),
        Err(_) => Ok(()),
    }
}

fn make_solid(cx: &mut Context, this: Value, width: f32, height: f32, color: Color) -> Result<Value> {
    /// The side of the picture that upstream scales, which scripts that set `scale` count on.
    const SIDE: f32 = 2.0;
    let this = flx_sprite::make_graphic(cx, this, SIDE, SIDE, color)?;
    sprite(cx, SpriteId::from_value(&this)?)?.resize(vec2(width, height).trunc() / SIDE);
    Ok(this)
}

fn current_animation(cx: &mut Context, this: SpriteId) -> Result<Str> {
    Ok(sprite(cx, this)?.animation().unwrap_or_default().into())
}

fn is_finished(cx: &mut Context, this: SpriteId) -> Result<bool> {
    Ok(sprite(cx, this)?.is_finished())
}
