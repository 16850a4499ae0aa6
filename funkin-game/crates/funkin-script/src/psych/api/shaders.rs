//! Shaders on sprites, and their uniforms.

use crate::flixel::effects::shader::{self, ShaderObject};
use crate::psych::classes::assets;
use crate::psych::classes::path;
use crate::runtime::prelude::*;

pub(super) static TOPIC: Class = Class {
    statics: &[
        function!(
            "initLuaShader(name)",
            "Loads `shaders/NAME.frag` and `.vert`, and tells whether they can be used.",
            assets::init_shader
        ),
        function!(
            "setSpriteShader(object, name)",
            "Gives an object a shader of its own from those files.",
            give
        ),
        function!("removeSpriteShader(object)", "Takes its shader off.", remove),
        function!(
            "getShaderFloat|getShaderInt|getShaderBool(object, uniform)",
            "A uniform of its shader, or nil.",
            first
        ),
        function!(
            "getShaderFloatArray|getShaderIntArray|getShaderBoolArray(object, uniform)",
            "All of a uniform's components.",
            components
        ),
        function!(
            "setShaderFloat|setShaderInt|setShaderBool|setShaderFloatArray|setShaderIntArray|setShaderBoolArray(object, uniform, value)",
            "Sets a uniform, and tells whether the object has a shader.",
            set
        ),
        function!("setShaderSampler2D(object, uniform, image)", "Sets a sampler to an image.", set),
    ],
    ..Class::new("Shaders", "They do nothing while the player has shaders switched off.")
};

fn give(cx: &mut Context, path: Str, name: Str) -> Result<bool> {
    let Some(object) = path::object(cx, &path)?.filter(|_| cx.scene.options.shaders) else {
        return Ok(false);
    };
    let shader = shader::from_name(cx, name)?;
    let is_usable = ShaderObject::from_value(&shader)?.0.is_some();
    cx.set(&object, "shader", shader).map(|()| is_usable)
}

fn remove(cx: &mut Context, path: Str) -> Result<bool> {
    path::object(cx, &path)?.map_or(Ok(false), |object| cx.set(&object, "shader", Value::Null).map(|()| true))
}

fn shader_of(cx: &mut Context, path: &str) -> Result<Option<ShaderObject>> {
    let Some(object) = path::object(cx, path)? else { return Ok(None) };
    Ok(ShaderObject::from_value(&cx.get(&object, "shader")?).ok())
}

fn first(cx: &mut Context, path: Str, name: Str) -> Result<Option<Value>> {
    Ok(shader_of(cx, &path)?.map(|shader| shader.first(&name)))
}

fn components(cx: &mut Context, path: Str, name: Str) -> Result<Option<Value>> {
    Ok(shader_of(cx, &path)?.map(|shader| shader.array(cx, &name)))
}

fn set(cx: &mut Context, path: Str, name: Str, value: Value) -> Result<bool> {
    shader_of(cx, &path)?.map_or(Ok(false), |shader| shader.set(cx, &name, &value).map(|()| true))
}
