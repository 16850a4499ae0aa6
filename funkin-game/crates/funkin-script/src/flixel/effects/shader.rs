//! Mods' own shaders, and a sprite's `shader`.

use slotmap::SecondaryMap;

pub(crate) use super::uniforms::ShaderObject;
use crate::flixel::{node, sprite};
use crate::runtime::prelude::*;

/// What every shader has.
pub(crate) static SHADER: Class = Class {
    constructor: Some(function!("new(fragment, vertex)", "A shader from GLSL text.", from_text)),
    members: &[
        getter!("data", "Its uniforms, each by its name.", |_, this: ShaderObject| DATA.data(this)),
        method!("setFloat|setInt|setBool|hset(name, value)", "Sets a uniform.", set),
        method!(
            "setFloatArray|setIntArray|setBoolArray(name, values)",
            "Sets a vector, a matrix or an array.",
            set
        ),
        method!("setSampler2D|setBitmapData(name, image)", "Sets a sampler.", set),
        method!("getFloat|getInt|getBool(name)", "A uniform's first component.", first),
        method!("getFloatArray|getIntArray|getBoolArray(name)", "All of its components.", array),
        method!("hget(name)", "A uniform as a field gives it.", get_field),
    ],
    get_other: Some(read_uniform),
    set_other: Some(write_uniform),
    lacks: "glFragmentSource glVertexSource getSampler2D getBitmapData onGLUpdate",
    ..Class::new(
        "flixel.system.FlxShader|flixel.graphics.tile.FlxGraphicsShader|openfl.display.Shader",
        "A shader. Each uniform is also a field of it.",
    )
};

/// The classes that take a shader's text.
pub(crate) static RUNTIME_SHADER: Class = Class {
    parent: Some(&SHADER),
    constructor: Some(function!("new(fragment, vertex)", "A shader from GLSL text.", from_text)),
    ..Class::new(
        "flixel.addons.display.FlxRuntimeShader|funkin.backend.shaders.FunkinShader",
        "A shader whose text a script hands over.",
    )
};

/// Codename's `CustomShader`.
pub(crate) static CUSTOM_SHADER: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(name)", "Loads `shaders/NAME.frag` and `.vert`.", from_name)),
    ..Class::new("funkin.backend.shaders.CustomShader", "A shader from its files.")
};

/// A shader's `data`.
pub(crate) static DATA: Class = Class {
    get_other: Some(parameter),
    ..Class::new("openfl.display.ShaderData", "A shader's uniforms, each a field.")
};

/// One of them.
pub(crate) static PARAMETER: Class = Class {
    members: &[
        property!(
            "value",
            "Its components, as an array.",
            |cx, this: Parameter| this.shader.array(cx, &this.name),
            set_value
        ),
        property!(
            "input",
            "A sampler's image. It reads as null.",
            |_, _this: Parameter| Value::Null,
            set_value
        ),
        property!(
            "wrap",
            "`REPEAT` or `CLAMP`. It reads as null.",
            |_, _this: Parameter| Value::Null,
            set_wrap
        ),
        property!(
            "filter",
            "`LINEAR` or `NEAREST`. It reads as null.",
            |_, _this: Parameter| Value::Null,
            set_filter
        ),
    ],
    ..Class::new("openfl.display.ShaderParameter|openfl.display.ShaderInput", "A uniform or a sampler.")
};

/// A sprite's `shader`.
pub(crate) static ON_SPRITE: Class = Class {
    adds_to: Some(&sprite::SPRITE),
    members: &[property!(
        "shader",
        "The shader that draws it, or null.",
        |cx, this| of_sprite(cx, this),
        set_on_sprite
    )],
    ..Class::new("flixel.FlxSprite", "A sprite's shader.")
};

/// The objects that scripts have put on sprites, which may be of their own classes.
#[derive(Default)]
struct OnSprites(SecondaryMap<SpriteId, Value>);

/// The shader that a script has put on a sprite, or null.
pub(crate) fn of_sprite(cx: &mut Context, id: SpriteId) -> Value {
    cx.state::<OnSprites>().0.get(id).cloned().unwrap_or_default()
}

/// Puts a shader on a sprite, or with null takes it off.
pub(crate) fn set_on_sprite(cx: &mut Context, id: SpriteId, shader: Value) -> Result<()> {
    let object =
        if Context::is_absent(&shader) { None } else { Option::<ShaderObject>::from_value(&shader)? };
    node::sprite(cx, id)?.shader = object.and_then(|object| object.drawn(cx));
    cx.state::<OnSprites>().0.insert(id, shader);
    Ok(())
}

/// A new shader from the files of a name.
pub(crate) fn from_name(cx: &mut Context, name: Str) -> Result<Value> {
    let program = cx.assets().shader(&name, &cx.location());
    ShaderObject::create(cx, &CUSTOM_SHADER, program)
}

/// A new shader of a class from the text of its two stages.
pub(crate) fn of_class(cx: &mut Context, class: &'static Class, texts: [Option<Str>; 2]) -> Result<Value> {
    let [fragment, vertex] =
        texts.each_ref().map(|text| text.as_deref().filter(|text| !text.trim().is_empty()));
    cx.spend(fragment.map_or(0, str::len) + vertex.map_or(0, str::len))?;
    let program = cx.assets().shader_from_text(fragment, vertex, &cx.location());
    ShaderObject::create(cx, class, program)
}

fn from_text(cx: &mut Context, fragment: Option<Str>, vertex: Option<Str>) -> Result<Value> {
    of_class(cx, &RUNTIME_SHADER, [fragment, vertex])
}

fn set(cx: &mut Context, this: ShaderObject, name: Str, value: Value) -> Result<()> {
    this.set(cx, &name, &value)
}

fn first(_: &mut Context, this: ShaderObject, name: Str) -> Result<Value> {
    Ok(if this.0.is_some() { this.first(&name) } else { 0.into() })
}

fn array(cx: &mut Context, this: ShaderObject, name: Str) -> Result<Value> {
    Ok(this.array(cx, &name))
}

fn get_field(cx: &mut Context, this: Value, name: Str) -> Result<Value> {
    Ok(read_uniform(cx, &this, &name)?.unwrap_or_default())
}

/// A shader that has failed has every field, so that a script which counts one up goes on.
fn read_uniform(cx: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    let Ok(object) = ShaderObject::from_value(this) else { return Ok(None) };
    Ok(object
        .field(cx, name)
        .or_else(|| cx.stored(this, name))
        .or_else(|| object.0.is_none().then(|| 0.into())))
}

/// Codename keeps a field that is no uniform's, and scripts rely on reading it back.
fn write_uniform(cx: &mut Context, this: &Value, name: &Str, value: &Value) -> Result<bool> {
    let Ok(object) = ShaderObject::from_value(this) else { return Ok(false) };
    object.set(cx, name, value)?;
    if !object.has(name) {
        cx.store(this, name, value.clone())?;
    }
    Ok(true)
}

#[derive(Clone)]
struct Parameter {
    shader: ShaderObject,
    name: Str,
}

impl FromValue for Parameter {
    fn from_value(value: &Value) -> Result<Self> {
        value
            .as_data()
            .and_then(|data| data.get())
            .cloned()
            .ok_or_else(|| Error::runtime("expected a uniform"))
    }
}

fn parameter(_: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    let shader = this.as_data().and_then(|data| data.get::<ShaderObject>());
    Ok(shader.map(|shader| PARAMETER.data(Parameter { shader: shader.clone(), name: name.clone() })))
}

fn set_value(cx: &mut Context, this: Parameter, value: Value) -> Result<()> {
    this.shader.set(cx, &this.name, &value)
}

/// OpenFL numbers its modes in alphabetical order, and also takes their names.
fn set_wrap(_: &mut Context, this: Parameter, mode: Str) -> Result<()> {
    if let Some(shader) = &this.shader.0 {
        shader.edit_sampler(&this.name, |sampler| {
            sampler.repeats = mode.as_str() == "2" || mode.eq_ignore_ascii_case("repeat")
        });
    }
    Ok(())
}

fn set_filter(_: &mut Context, this: Parameter, mode: Str) -> Result<()> {
    if let Some(shader) = &this.shader.0 {
        shader.edit_sampler(&this.name, |sampler| {
            sampler.smooth = mode.as_str() != "5" && !mode.eq_ignore_ascii_case("nearest")
        });
    }
    Ok(())
}
