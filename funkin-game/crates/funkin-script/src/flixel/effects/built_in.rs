//! The effects that the engines have built in. Their GLSL lies in the base pack's `shaders/`.

use funkin_assets::Assets;

use super::shader::{self, RUNTIME_SHADER, SHADER};
use super::uniforms::ShaderObject;
use crate::flixel::camera;
use crate::runtime::prelude::*;

/// A field that is a uniform: its names, the uniform's name, and its line in the reference.
macro_rules! uniform {
    ($names:literal, $uniform:literal, $doc:literal) => {
        property!(
            $names,
            $doc,
            |cx, this: ShaderObject| this.field(cx, &$uniform.into()).unwrap_or_else(|| 0.into()),
            |cx: &mut Context, this: ShaderObject, value: Value| this.try_set(cx, $uniform, &value).map(drop)
        )
    };
}
pub(super) use uniform;

/// The same for a `vec3` that scripts see as a colour.
macro_rules! color_uniform {
    ($names:literal, $uniform:literal, $doc:literal) => {
        property!($names, $doc, |_, this: ShaderObject| color_of(&this, $uniform), |_: &mut Context,
                                                                                    this: ShaderObject,
                                                                                    color: Color|
         -> Result<()> {
            this.set_numbers($uniform, &color.channels().to_array());
            Ok(())
        })
    };
}

type Values<'a> = &'a [(&'a str, &'a [f32])];

fn load_from(
    cx: &mut Context,
    assets: &Assets,
    class: &'static Class,
    name: &str,
    values: Values,
) -> Result<Value> {
    let program = assets.shader(name, &cx.location());
    let value = ShaderObject::create(cx, class, program)?;
    let object = ShaderObject::from_value(&value)?;
    for (name, numbers) in values {
        object.set_numbers(name, numbers);
    }
    Ok(value)
}

/// An effect whose file V-Slice looks for in the mods, which may replace it.
fn load(cx: &mut Context, class: &'static Class, name: &str, values: Values) -> Result<Value> {
    load_from(cx, &cx.assets(), class, name, values)
}

/// An effect that its engine has in its code, where no mod's file of the same name can replace it.
pub(super) fn load_own(cx: &mut Context, class: &'static Class, name: &str, values: Values) -> Result<Value> {
    let assets = cx.assets();
    load_from(cx, &assets.seeing(assets.view().base()), class, name, values)
}

fn color_of(shader: &ShaderObject, name: &str) -> Color {
    let channels = shader.0.as_ref().and_then(|shader| <[f32; 3]>::try_from(shader.get(name)?).ok());
    Color::from_channels(channels.unwrap_or_default().into())
}

/// V-Slice's `RuntimePostEffectShader`.
pub(crate) static POST_EFFECT: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(fragment)", "A shader from GLSL text.", new_post_effect)),
    members: &[
        method!(
            "updateViewInfo(width, height, camera)",
            "Tells it what a camera sees of the world.",
            update_view
        ),
        method!(
            "updateFrameInfo(frame)",
            "Needs to do nothing: a shader always knows its frame.",
            knows_frame
        ),
    ],
    ..Class::new(
        "funkin.graphics.shaders.RuntimePostEffectShader",
        "A shader that works in the world's coordinates.",
    )
};

fn new_post_effect(cx: &mut Context, fragment: Option<Str>) -> Result<Value> {
    shader::of_class(cx, &POST_EFFECT, [fragment, None])
}

fn update_view(
    cx: &mut Context,
    this: ShaderObject,
    width: f32,
    height: f32,
    camera: Option<CameraId>,
) -> Result<()> {
    let camera = camera::camera(cx, camera.unwrap_or_default())?;
    let half = camera.size / 2.0 / camera.zoom.max(1e-3);
    let (min, max) = (camera.center - half, camera.center + half);
    this.set_numbers("uScreenResolution", &[width, height]);
    this.set_numbers("uCameraBounds", &[min.x, min.y, max.x, max.y]);
    Ok(())
}

fn knows_frame(_: &mut Context, _: ShaderObject) -> Result<()> {
    Ok(())
}

fn advance_time(_: &mut Context, this: ShaderObject, seconds: f32) -> Result<()> {
    this.set_numbers("uTime", &[this.number("uTime") + seconds]);
    Ok(())
}

/// V-Slice's `AdjustColorShader`.
pub(crate) static ADJUST_COLOR: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new()", "One that changes nothing.", |cx: &mut Context| load(
        cx,
        &ADJUST_COLOR,
        "adjustColor",
        &[]
    ))),
    members: &[
        uniform!("brightness", "brightness", "Added to each channel, from -255 to 255."),
        uniform!("hue", "hue", "In degrees."),
        uniform!("contrast", "contrast", "In percent."),
        uniform!("saturation", "saturation", "In percent."),
    ],
    ..Class::new("funkin.graphics.shaders.AdjustColorShader", "Animate's colour adjustment.")
};

/// V-Slice's `DropShadowShader`.
pub(crate) static DROP_SHADOW: Class = Class {
    parent: Some(&SHADER),
    constructor: Some(function!("new()", "A black light from the right.", new_drop_shadow)),
    members: &[
        color_uniform!("color", "color", "The light's colour."),
        uniform!("angle", "angle", "Where it comes from: 0 is the right, 90 above."),
        uniform!("distance", "distance", "The rim's width, in the sheet's pixels."),
        uniform!("strength", "strength", "How much the figure shades itself."),
        uniform!("threshold", "threshold", "Darker pixels stay unlit."),
        uniform!("antialiasAmt", "antialiasAmt", "Smooths the edge of what is lit."),
        uniform!("useAltMask", "useAltMask", "Whether the mask is used."),
        uniform!("maskThreshold", "maskThreshold", "The threshold where the mask is blue."),
        uniform!("altMaskImage", "altMask", "The mask, over the whole sheet."),
        uniform!("baseBrightness", "brightness", "As in `AdjustColorShader`."),
        uniform!("baseHue", "hue", "As in `AdjustColorShader`."),
        uniform!("baseContrast", "contrast", "As in `AdjustColorShader`."),
        uniform!("baseSaturation", "saturation", "As in `AdjustColorShader`."),
        method!(
            "setAdjustColor(brightness, hue, contrast, saturation)",
            "Sets those four.",
            set_adjust_color
        ),
        method!("loadAltMask(path)", "Loads the mask.", load_mask),
        stored("attachedSprite", "The sprite that it is on."),
        method!(
            "updateFrameInfo|onAttachedFrame()",
            "Needs to do nothing: a shader always knows its frame.",
            knows_frame
        ),
    ],
    ..Class::new("funkin.graphics.shaders.DropShadowShader", "A rim light, after a colour adjustment.")
};

/// V-Slice's `DropShadowScreenspace`.
pub(crate) static SCREEN_DROP_SHADOW: Class = Class {
    parent: Some(&DROP_SHADOW),
    constructor: Some(function!("new()", "A yellow light from above.", new_screen_drop_shadow)),
    members: &[uniform!("curZoom", "zoom", "Multiplies the rim's width.")],
    ..Class::new("funkin.graphics.shaders.DropShadowScreenspace", "A rim light on all that a camera shows.")
};

const USUAL_RIM: Values = &[
    ("distance", &[15.0]),
    ("zoom", &[1.0]),
    ("strength", &[1.0]),
    ("threshold", &[0.1]),
    ("antialiasAmt", &[2.0]),
];

fn new_drop_shadow(cx: &mut Context) -> Result<Value> {
    load_own(cx, &DROP_SHADOW, "rimLight", USUAL_RIM)
}

fn new_screen_drop_shadow(cx: &mut Context) -> Result<Value> {
    let own: Values = &[("angle", &[90.0]), ("color", &Color::rgb(0xDFEF3C).channels().to_array())];
    load_own(cx, &SCREEN_DROP_SHADOW, "rimLight", &[USUAL_RIM, own].concat())
}

fn set_adjust_color(cx: &mut Context, this: ShaderObject, Rest(values): Rest) -> Result<()> {
    for (name, value) in ["brightness", "hue", "contrast", "saturation"].into_iter().zip(&values) {
        this.try_set(cx, name, value)?;
    }
    Ok(())
}

fn load_mask(cx: &mut Context, this: ShaderObject, path: Value) -> Result<()> {
    this.try_set(cx, "altMask", &path).map(drop)
}

/// V-Slice's `RuntimeRainShader`.
pub(crate) static RAIN: Class = Class {
    parent: Some(&POST_EFFECT),
    constructor: Some(function!("new()", "Moderate, bluish rain.", new_rain)),
    members: &[
        uniform!("intensity", "uIntensity", "From 0 to 1."),
        uniform!("scale", "uScale", "The size of its streaks."),
        uniform!("time", "uTime", "In seconds."),
        uniform!("spriteMode", "uSpriteMode", "It is on a sprite, and not a camera."),
        color_uniform!("rainColor", "uRainColor", "What it tints the picture with."),
        uniform!("puddleY", "uPuddleY", "For a mod's own `rain.frag`."),
        uniform!("puddleScaleY", "uPuddleScaleY", "For a mod's own `rain.frag`."),
        method!("update(elapsed)", "Moves its time on.", advance_time),
    ],
    lacks: "lights numLightsSwag mask lightMap blurredScreen",
    ..Class::new("funkin.graphics.shaders.RuntimeRainShader|shaders.RainShader", "Streaks of rain.")
};

fn new_rain(cx: &mut Context) -> Result<Value> {
    let color = Color::rgb(0x6680CC).channels().to_array();
    load(
        cx,
        &RAIN,
        "rain",
        &[("uIntensity", &[0.5]), ("uScale", &[1.0]), ("uTime", &[1.0]), ("uRainColor", &color)],
    )
}

/// V-Slice's `WiggleEffectRuntime`, and Psych's `WiggleEffect`.
pub(crate) static WIGGLE: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(speed, frequency, amplitude, type)", "A wave.", new_wiggle)),
    members: &[
        uniform!("effectType", "effectType", "A `WiggleEffectType`."),
        uniform!("waveSpeed", "uSpeed", "Radians a second."),
        uniform!("waveFrequency", "uFrequency", "Radians over the sheet."),
        uniform!("waveAmplitude", "uWaveAmplitude", "As a share of the sheet."),
        uniform!("time", "uTime", "In seconds."),
        getter!("shader", "Itself.", |_, this: Value| this),
        method!("update(elapsed)", "Moves its time on.", advance_time),
    ],
    ..Class::new(
        "funkin.graphics.shaders.WiggleEffectRuntime|shaders.WiggleEffect",
        "A wave through a picture.",
    )
};

/// Its kinds.
pub(crate) static WIGGLE_TYPE: Class = Class {
    statics: &[
        constant("DREAMY = 0", "Columns and then rows sway by whole pixels."),
        constant("WAVY = 1", "Columns sway."),
        constant("HEAT_WAVE_HORIZONTAL = 2", "Columns bunch."),
        constant("HEAT_WAVE_VERTICAL = 3", "Rows bunch."),
        constant("FLAG = 4", "It flutters."),
    ],
    ..Class::new("funkin.graphics.shaders.WiggleEffectType", "The kinds of wave.")
};

fn new_wiggle(cx: &mut Context, speed: f32, frequency: f32, amplitude: f32, kind: f32) -> Result<Value> {
    let values: Values = &[
        ("uSpeed", &[speed]),
        ("uFrequency", &[frequency]),
        ("uWaveAmplitude", &[amplitude]),
        ("effectType", &[kind]),
    ];
    load(cx, &WIGGLE, "wiggle", values)
}

/// V-Slice's `HSVShader`.
pub(crate) static HSV: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(hue = 1, saturation = 1, value = 1)", "With these factors.", new_hsv)),
    members: &[
        uniform!("hue", "_hue", "Multiplies the hue."),
        uniform!("saturation", "_sat", "Multiplies the saturation."),
        uniform!("value", "_val", "Multiplies the value."),
    ],
    ..Class::new("funkin.graphics.shaders.HSVShader", "Multiplies hue, saturation and value.")
};

fn new_hsv(cx: &mut Context, hue: f32, saturation: f32, value: f32) -> Result<Value> {
    load(cx, &HSV, "hsv", &[("_hue", &[hue]), ("_sat", &[saturation]), ("_val", &[value])])
}

static AMOUNT: &[Member] = &[
    uniform!("amount", "_amount", "How strong it is."),
    method!("setAmount(amount)", "Sets that.", set_amount),
];

fn set_amount(_: &mut Context, this: ShaderObject, amount: f32) -> Result<()> {
    this.set_numbers("_amount", &[amount]);
    Ok(())
}

/// V-Slice's `Grayscale`.
pub(crate) static GRAYSCALE: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new(amount = 1)", "From 0 to 1.", new_grayscale)),
    members: AMOUNT,
    ..Class::new("funkin.graphics.shaders.Grayscale", "Mixes towards grey.")
};

fn new_grayscale(cx: &mut Context, amount: f32) -> Result<Value> {
    load(cx, &GRAYSCALE, "grayscale", &[("_amount", &[amount])])
}

/// V-Slice's `GaussianBlurShader`.
pub(crate) static GAUSSIAN_BLUR: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!(
        "new(amount = 1)",
        "It reaches about ten pixels for each unit.",
        new_gaussian_blur
    )),
    members: AMOUNT,
    ..Class::new("funkin.graphics.shaders.GaussianBlurShader", "A blur.")
};

fn new_gaussian_blur(cx: &mut Context, amount: f32) -> Result<Value> {
    load(cx, &GAUSSIAN_BLUR, "gaussianBlur", &[("_amount", &[amount])])
}

/// V-Slice's `MosaicEffect`.
pub(crate) static MOSAIC: Class = Class {
    parent: Some(&RUNTIME_SHADER),
    constructor: Some(function!("new()", "With blocks of one pixel.", new_mosaic)),
    members: &[method!("setBlockSize(width, height)", "In the sheet's pixels.", set_block_size)],
    lacks: "blockSize",
    ..Class::new("funkin.graphics.shaders.MosaicEffect", "Makes a picture coarse.")
};

fn new_mosaic(cx: &mut Context) -> Result<Value> {
    load(cx, &MOSAIC, "mosaic", &[("uBlocksize", &[1.0, 1.0])])
}

fn set_block_size(_: &mut Context, this: ShaderObject, width: f32, height: f32) -> Result<()> {
    this.set_numbers("uBlocksize", &[width, height]);
    Ok(())
}

/// V-Slice's `PureColor`.
pub(crate) static PURE_COLOR: Class = Class {
    parent: Some(&SHADER),
    constructor: Some(function!("new(color)", "It starts switched off.", new_pure_color)),
    members: &[
        color_uniform!("col", "col", "The colour."),
        uniform!("colorSet", "colorSet", "Whether it is on."),
    ],
    ..Class::new("funkin.graphics.shaders.PureColor", "Fills a figure with one colour.")
};

fn new_pure_color(cx: &mut Context, color: Color) -> Result<Value> {
    load_own(cx, &PURE_COLOR, "pureColor", &[("col", &color.channels().to_array())])
}

/// Psych's `ColorSwap`.
pub(crate) static COLOR_SWAP: Class = Class {
    parent: Some(&SHADER),
    constructor: Some(function!("new()", "One that changes nothing.", |cx: &mut Context| load_own(
        cx,
        &COLOR_SWAP,
        "colorSwap",
        &[]
    ))),
    members: &[
        uniform!("hue", "hue", "Added to the hue, of which 1 is a full turn."),
        uniform!("saturation", "saturation", "Added to the saturation."),
        uniform!("brightness", "brightness", "The share by which the value grows."),
        getter!("shader", "Itself.", |_, this: Value| this),
    ],
    ..Class::new("shaders.ColorSwap", "Shifts hue, saturation and value.")
};
