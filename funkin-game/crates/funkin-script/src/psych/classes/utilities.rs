//! `CoolUtil`, `LuaUtils` and the small classes that Haxe scripts import.

use std::collections::BTreeMap;

use funkin_core::ease::Ease;
use funkin_core::model::{Role, SheetFormat};

use super::song::floor_decimal;
use crate::flixel::sprite::{self, SPRITE};
use crate::flixel::{animation, camera, ease, files, graphic, node, pixels, text};
use crate::psych::classes::path;
use crate::psych::scripts;
use crate::psych::state::{ColorText, psych, set_variable, tween_type, variable, variable_name};
use crate::runtime::prelude::*;

/// `CoolUtil`.
pub(crate) static COOL_UTIL: Class = Class {
    statics: &[
        function!(
            "boundTo(value, min, max)",
            "A number within limits.",
            |_: &mut Context, value: f64, min: f64, max: f64| Ok(value.min(max).max(min))
        ),
        function!(
            "quantize(value, parts)",
            "Rounds to so many parts of 1.",
            |_: &mut Context, value: f64, parts: f64| Ok((value * parts + 0.5).floor() / parts)
        ),
        function!("floorDecimal(value, decimals)", "Rounds down to some decimals.", floor_decimal),
        function!("capitalize(text)", "A text with only its first letter a capital.", capitalize),
        function!(
            "colorFromString(text)",
            "The colour that a text spells.",
            |_: &mut Context, ColorText(color): ColorText| Ok(color)
        ),
        function!(
            "dominantColor(sprite)",
            "The commonest colour but black in its image's first frame.",
            dominant_color
        ),
        function!("listFromString(text)", "A text's lines, trimmed.", |_: &mut Context, text: Str| Ok(
            lines(&text)
        )),
        function!("coolTextFile(path)", "A file's lines, trimmed.", |cx: &mut Context, path: Str| Ok(
            files::text(cx, path)?.as_deref().map(lines).unwrap_or_default()
        )),
        function!("difficultyString()", "The difficulty's name in capitals.", |cx: &mut Context| Ok(
            super::song::difficulty_name(cx, None)?.to_uppercase()
        )),
        function!(
            "getDifficultyFilePath(index)",
            "What its chart's name ends with.",
            super::song::difficulty_path
        ),
        getter!("difficulties", "The song's difficulties.", |cx| super::song::difficulty_names(cx)),
        function!(
            "browserLoad|openFolder|showPopUp|precacheSound|precacheMusic()",
            "Does nothing: a mod opens nothing.",
            ignore
        ),
    ],
    lacks: "numberArray getSavePath setTextBorderFromString",
    ..Class::new("backend.CoolUtil", "Odds and ends.")
};

/// `LuaUtils`.
pub(crate) static LUA_UTILS: Class = Class {
    statics: &[
        getter!("Function_Stop", "As in Lua.", |_| scripts::STOP),
        getter!("Function_Continue", "As in Lua.", |_| scripts::CONTINUE),
        function!("getObjectDirectly(path)", "The object at a path.", |cx: &mut Context, path: Str| {
            path::get(cx, &path)
        }),
        function!(
            "getVarInArray(object, path)",
            "Reads a path from an object.",
            |cx: &mut Context, object: Value, path: Str| path::get_from(cx, object, &path)
        ),
        function!(
            "setVarInArray(object, path, value)",
            "Writes one.",
            |cx: &mut Context, object: Value, path: Str, value: Value| path::set_from(
                cx, object, &path, value
            )
        ),
        function!("getTargetInstance()", "The play state.", |_: &mut Context| Ok(path::state())),
        function!("cameraFromString(name)", "The camera with a name.", camera_named),
        function!("getTweenEaseByString(name)", "One of `FlxEase`'s.", |cx: &mut Context, name: Str| Ok(
            ease::function_of(cx, Ease::from_name(name.trim()).unwrap_or_default())
        )),
        function!(
            "blendModeFromString(name)",
            "The name, which `blend` takes.",
            |_: &mut Context, name: Str| Ok(name)
        ),
        function!("getLowestCharacterGroup()", "The slot that is furthest back.", lowest_group),
        function!("getTweenTypeByString(name)", "One of `FlxTweenType`'s.", |cx: &mut Context, name: Str| {
            cx.get(&crate::flixel::tween::TWEEN.value(), tween_type(&name))
        }),
    ],
    lacks: "getPropertyLoop tweenPrepare cancelTween cancelTimer getModSetting",
    ..Class::new("psychlua.LuaUtils", "What Lua's functions are made of.")
};

/// `MusicBeatState`.
pub(crate) static BEAT_STATE: Class = Class {
    statics: &[
        function!("getVariables()", "Scripts' variables and objects.", |cx: &mut Context| Ok(Value::from(
            psych(cx).variables.clone()
        ))),
        function!("getState()", "The play state.", |_: &mut Context| Ok(path::state())),
        function!(
            "switchState|startTransition|loadAndSwitchState(state)",
            "Starts the song again, or leaves it.",
            crate::flixel::game::depart_for
        ),
        function!("resetState()", "Starts the song again.", |cx: &mut Context| {
            crate::flixel::game::depart_for(cx, path::state())
        }),
        stored("skipNextTransIn|skipNextTransOut = false", "The menus have their own transitions."),
    ],
    ..Class::new(
        "backend.MusicBeatState|states.LoadingState|flixel.addons.transition.FlxTransitionableState",
        "What every state has.",
    )
};

/// `Countdown`.
pub(crate) static COUNTDOWN: Class = Class {
    statics: &[
        constant("THREE = 'THREE'", "The first tick."),
        constant("TWO = 'TWO'", "The second."),
        constant("ONE = 'ONE'", "The third."),
        constant("GO = 'GO'", "The fourth."),
        constant("START = 'START'", "The song's start."),
    ],
    ..Class::new("backend.Countdown", "What `onCountdownTick` is given.")
};

/// `PsychCamera`.
pub(crate) static PSYCH_CAMERA: Class = Class {
    constructor: Some(function!("new(x, y, width, height, zoom)", "A camera.", camera::new)),
    ..Class::new("backend.PsychCamera", "Makes a `FlxCamera`.")
};

/// `Main`.
pub(crate) static MAIN: Class = Class {
    statics: &[getter!("fpsVar", "The frame counter, which has no meaning here.", |cx| cx.held(
        &MAIN.value(),
        "fpsVar",
        crate::flixel::desktop::inert
    )?)],
    ..Class::new("Main", "The program.")
};

/// Psych's menus.
pub(crate) static MENU: Class = Class {
    constructor: Some(function!(
        "new(...)",
        "A state to switch to, which leaves the song.",
        |_: &mut Context| Ok(MENU.handle(0))
    )),
    statics: &[stored("onPlayState|songName|vocals", "Remembered.")],
    ..Class::new(
        "states.FreeplayState|StoryMenuState|TitleState|CreditsState|OptionsState|PauseSubState|ChartingState",
        "Any menu. funkin's own take their place.",
    )
};

/// `ModchartText`, which Psych had before 0.7.
pub(crate) static MODCHART_TEXT: Class = Class {
    constructor: Some(function!("new(x, y, text, width)", "A text on the HUD.", new_text)),
    ..Class::new("ModchartText", "Makes a `FlxText`.")
};

/// `BGSprite`.
pub(crate) static BG_SPRITE: Class = Class {
    parent: Some(&SPRITE),
    constructor: Some(function!(
        "new(image, x, y, scrollX = 1, scrollY = 1, animations, loops)",
        "A prop, whose first animation is its dance.",
        new_prop
    )),
    members: &[stored("idleAnim", "The name of its dance."), method!("dance(force)", "Plays that.", dance)],
    ..Class::new("objects.BGSprite", "A prop of a stage.")
};

/// The kinds of object that Lua keeps under a tag, in the order of [`TAGGED`]'s handles.
const KINDS: [&str; 3] = ["tween", "timer", "sound"];

/// `modchartTweens`, `modchartTimers` and `modchartSounds`, which Psych had before 1.0.
pub(crate) static TAGGED: Class = Class {
    members: &[
        method!("get(tag)", "The object with a tag, or null.", tagged),
        method!("exists(tag)", "Whether there is one.", |cx: &mut Context, this: Handle, tag: Str| Ok(
            !tagged(cx, this, tag)?.is_null()
        )),
        method!("set(tag, object)", "Gives an object a tag, by which Lua can cancel it.", set_tagged),
        method!("remove(tag)", "Frees a tag.", |cx: &mut Context, this: Handle, tag: Str| set_tagged(
            cx,
            this,
            tag,
            Value::Null
        )),
    ],
    lacks: "keys iterator clear",
    ..Class::new("Tagged", "Lua's tweens, timers or sounds, as a map.")
};

fn capitalize(_: &mut Context, text: Str) -> Result<String> {
    Ok(super::song::capitalised(&text.to_lowercase()))
}

fn lines(text: &str) -> Vec<String> {
    text.trim().split('\n').map(|line| line.trim().to_owned()).collect()
}

fn camera_named(cx: &mut Context, name: Str) -> Result<Value> {
    let id = path::camera(cx, &name);
    Ok(camera::value(cx, id))
}

#[expect(clippy::too_many_arguments, reason = "they are Psych's")]
fn new_prop(
    cx: &mut Context,
    image: Str,
    x: f32,
    y: f32,
    across: f32,
    down: f32,
    animations: Option<Vec<Str>>,
    loops: bool,
) -> Result<Value> {
    let this = sprite::create(cx, &BG_SPRITE, "", vec2(x, y), Value::Null)?;
    let id = SpriteId::from_value(&this)?;
    let frames = graphic::load(
        cx,
        &image,
        if animations.is_some() { SheetFormat::Sparrow } else { SheetFormat::Image },
    )?;
    sprite::set_frames(cx, id, frames)?;
    node::sprite(cx, id)?.scroll = vec2(across, down);
    let animations = animations.unwrap_or_default();
    for name in &animations {
        animation::insert(
            cx,
            id,
            animation::define(name, animation::by_prefix(name, Vec::new()), 24.0, loops),
            Vec2::ZERO,
        )?;
    }
    cx.set(&this, "idleAnim", animations.first().cloned())?;
    dance(cx, this.clone(), false).map(|()| this)
}

fn dominant_color(cx: &mut Context, this: Value) -> Result<Color> {
    /// Pixels no more opaque than this are not counted.
    const FAINT: u8 = 12;
    let image = graphic::Graphic::from_value(&cx.get(&this, "pixels")?)?;
    let size = node::sprite(cx, SpriteId::from_value(&this)?)?.frame().size();
    cx.spend(size.element_product() as usize)?;
    let mut counts = BTreeMap::<_, u32>::new();
    for y in 0..size.y as i32 {
        for x in 0..size.x as i32 {
            let Color { r, g, b, a } = pixels::pixel(cx, image.clone(), x, y)?;
            if a > FAINT && [r, g, b] != [0; 3] {
                *counts.entry([r, g, b]).or_default() += 1;
            }
        }
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    Ok(commonest.map_or(Color::BLACK, |([r, g, b], _)| Color { r, g, b, a: u8::MAX }))
}

fn dance(cx: &mut Context, this: Value, force: bool) -> Result<()> {
    match Option::from_value(&cx.get(&this, "idleAnim")?)? {
        None => Ok(()),
        name => animation::play(cx, SpriteId::from_value(&this)?, name, force, false, 0),
    }
}

fn tagged(cx: &mut Context, this: Handle, tag: Str) -> Result<Value> {
    Ok(variable(cx, &variable_name(KINDS[this.id() as usize], &tag)))
}

fn set_tagged(cx: &mut Context, this: Handle, tag: Str, object: Value) -> Result<()> {
    set_variable(cx, &variable_name(KINDS[this.id() as usize], &tag), object)
}

fn lowest_group(cx: &mut Context) -> Result<Option<Value>> {
    let sprites = &cx.scene.sprites;
    let lowest = Role::ALL
        .into_iter()
        .filter_map(|role| Some((sprites.index_of(sprites.of_role(role))?, role as u64)))
        .min();
    Ok(lowest.map(|(_, role)| super::character::CHARACTER_GROUP.handle(role)))
}

fn new_text(cx: &mut Context, x: f32, y: f32, words: Str, width: f32) -> Result<Value> {
    let id = text::create(cx, &text::TEXT, "", vec2(x, y), width, words, 16.0)?;
    (node::node(cx, id)?.cameras, node::sprite(cx, id)?.scroll) = (vec![CameraId::HUD], Vec2::ZERO);
    cx.set(&text::TEXT.node(id), "alignment", "center")?;
    text::set_border_style(cx, text::TEXT.node(id), "OUTLINE".into(), Color::BLACK, 2.0)
}
