//! The two small shaders that the original game's scripts make and that blend in a second image.

use crate::flixel::effects::shader::{self, RUNTIME_SHADER};
use crate::runtime::prelude::*;

const OVERLAY: &str = "#pragma header
uniform sampler2D funnyShit;
void main() {
    vec4 below = flixel_texture2D(bitmap, openfl_TextureCoordv);
    vec4 above = flixel_texture2D(funnyShit, openfl_TextureCoordv + vec2(0.1, 0.2));
    vec4 screened = 1.0 - 2.0 * (1.0 - below) * (1.0 - above);
    gl_FragColor = mix(screened, 2.0 * below * above, step(below, vec4(0.5)));
}";

const SWAP: &str = "#pragma header
uniform sampler2D image;
uniform float amount;
void main() {
    vec4 own = flixel_texture2D(bitmap, openfl_TextureCoordv);
    gl_FragColor = vec4(mix(own.rgb, flixel_texture2D(image, openfl_TextureCoordv).rgb, amount), own.a);
}";

pub(super) static OVERLAY_BLEND: Class = Class {
    members: &[getter!("funnyShit", "The sampler of the second image.", |cx, this| cx
        .get(&this, "data")
        .and_then(|data| cx.get(&data, "funnyShit"))?)],
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new()", "One with no second image yet.", |cx: &mut Context| {
        shader::of_class(cx, &OVERLAY_BLEND, [Some(OVERLAY.into()), None])
    })),
    ..Class::new(
        "funkin.graphics.shaders.OverlayBlend",
        "Overlays a sprite with the image in `funnyShit.input`.",
    )
};

pub(super) static TEXTURE_SWAP: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new()", "One that shows only the second image.", new_swap)),
    members: &[
        method!("loadSwapImage(path)", "Sets the second image.", load_image),
        property!(
            "amount",
            "From 0, the sprite's own colours, to 1.",
            |cx, this| amount(cx, &this)?,
            set_amount
        ),
    ],
    ..Class::new(
        "funkin.graphics.shaders.TextureSwap",
        "Fades a sprite's colours into those of another sheet.",
    )
};

fn new_swap(cx: &mut Context) -> Result<Value> {
    let this = shader::of_class(cx, &TEXTURE_SWAP, [Some(SWAP.into()), None])?;
    set_amount(cx, this.clone(), 1.0).map(|()| this)
}

fn load_image(cx: &mut Context, this: Value, path: Value) -> Result<()> {
    let image = crate::flixel::graphic::resolve(cx, &path)?;
    cx.call_method(&this, "setSampler2D", &["image".into(), image]).map(drop)
}

fn amount(cx: &mut Context, this: &Value) -> Result<Value> {
    cx.call_method(this, "getFloat", &["amount".into()])
}

fn set_amount(cx: &mut Context, this: Value, amount: f64) -> Result<()> {
    cx.call_method(&this, "setFloat", &["amount".into(), amount.into()]).map(drop)
}
