//! `CoolUtil`, `Options`, and the small classes beside them.

use std::cell::Cell;

use funkin_core::ease::Ease;
use funkin_core::time::TICK;

use crate::flixel::{color, ease, files, group, sound};
use crate::runtime::prelude::*;

/// `CoolUtil`.
pub(super) static COOL_UTIL: Class = Class {
    statics: &[
        function!(
            "fpsLerp(from, to, share)",
            "A step of a glide that covers a share each sixtieth of a second.",
            lerp
        ),
        function!(
            "getFPSRatio(share, seconds)",
            "That share over another time.",
            |_: &mut Context, share: f64, seconds: Option<f64>| {
                Ok(1.0 - (1.0 - share).powf(seconds.unwrap_or(TICK.seconds()) * 60.0))
            }
        ),
        function!("keyToString(key)", "A key's short name.", super::controls::key_label),
        function!(
            "lerpColor(from, to, share)",
            "The same for colours.",
            |_: &mut Context, from: Color, to: Color, share: f64| Ok(color::mix(from, to, share))
        ),
        function!(
            "quantize(value, parts)",
            "Rounds to so many parts of 1.",
            |_: &mut Context, value: f64, parts: f64| Ok((value * parts + 0.5).floor() / parts)
        ),
        function!(
            "bound|boundInt(value, min, max)",
            "A number within limits.",
            |_: &mut Context, value: f64, min: f64, max: f64| Ok(value.max(min).min(max))
        ),
        function!("getAtt(element, name)", "An attribute of an XML element, or null.", attribute),
        function!("maxInt(a, b)", "The greater.", |_: &mut Context, a: i64, b: i64| Ok(a.max(b))),
        function!("minInt(a, b)", "The lesser.", |_: &mut Context, a: i64, b: i64| Ok(a.min(b))),
        function!("floorInt(value)", "Rounds down.", |_: &mut Context, value: f64| Ok(value.floor())),
        function!(
            "positiveModulo|positiveModuloInt(value, divisor)",
            "A remainder that is never negative.",
            |_: &mut Context, value: f64, divisor: f64| Ok(value.rem_euclid(divisor))
        ),
        function!("boolToInt(truth)", "1 or 0.", |_: &mut Context, truth: bool| Ok(i32::from(truth))),
        function!(
            "addZeros(text, length)",
            "Pads with zeros in front.",
            |_: &mut Context, text: Str, length: u8| Ok(format!("{:0>1$}", text.as_str(), length.into()))
        ),
        function!("addEndZeros(text, length)", "Pads behind.", |_: &mut Context, text: Str, length: u8| Ok(
            format!("{:0<1$}", text.as_str(), length.into())
        )),
        function!(
            "getDefault(value, otherwise)",
            "The first, unless it is null or NaN.",
            |_: &mut Context, value: Option<Value>, otherwise: Value| {
                Ok(value.filter(|own| !own.as_f64().is_some_and(f64::is_nan)).unwrap_or(otherwise))
            }
        ),
        function!("first(array)", "Its first item.", |cx: &mut Context, items: Value| Ok(
            funkin_haxe::iterate(cx, &items)?.into_iter().next()
        )),
        function!("last(array)", "Its last.", |cx: &mut Context, items: Value| Ok(funkin_haxe::iterate(
            cx, &items
        )?
        .pop())),
        function!("numberArray(end, start = 0)", "The whole numbers up to one.", numbers),
        function!("getFilename(path)", "A file's name without its ending.", file_name),
        function!("coolTextFile(path)", "A file's lines, without blank ones and comments.", lines),
        function!("getColorFromDynamic(value)", "A colour from a number, a text or channels.", any_color),
        function!("flxeaseFromString(ease, direction)", "One of `FlxEase`'s.", ease_named),
        function!("cameraCenter(object, camera, axes = 0x11)", "Centres an object in a camera.", center),
        function!(
            "setUnstretchedGraphicSize(sprite, width, height, fills = true, maxScale = 0)",
            "Scales a sprite to a box, keeping its shape.",
            fit
        ),
        function!(
            "loadAnimatedGraphic(sprite, path, fps = 24)",
            "Shows an image, or loops all the frames of its atlas.",
            super::sprite::load_animated
        ),
        function!(
            "playMusic(path, persists, volume = 1, looped = true)",
            "Plays music.",
            |cx: &mut Context, path: Value, _: Value, volume: Value, looped: Value| {
                cx.call_method(&sound::FRONT_END.handle(0), "playMusic", &[path, volume, looped])
            }
        ),
        function!(
            "resetSprite(sprite, x, y)",
            "Revives a sprite at a place, still and opaque.",
            reset_sprite
        ),
        function!(
            "pushOnce(array, item)",
            "Adds an item that the array lacks.",
            |cx: &mut Context, all: Value, item: Value| {
                let item = [item];
                if cx.call_method(&all, "contains", &item)?.is_true() {
                    Ok(())
                } else {
                    cx.call_method(&all, "push", &item).map(drop)
                }
            }
        ),
        function!("playMenuSFX(which = 0, volume = 1)", "Plays one of the menus' sounds.", menu_sound),
        function!(
            "preloadCharacter(id)",
            "Does nothing: a character's pixels arrive when it is made.",
            ignore
        ),
        function!("openURL|browsePath(address)", "Does nothing: a mod opens nothing.", ignore),
        function!("parseJson(path)", "A file's JSON.", |cx: &mut Context, path: Str| {
            let text = files::text(cx, path)?.unwrap_or_default();
            files::parse_json(cx, text.into())
        }),
        function!("timeToStr(milliseconds)", "As `00:00.000`.", |_: &mut Context, time: u32| Ok(format!(
            "{:02}:{:02}.{:03}",
            time / 60_000,
            time / 1000 % 60,
            time % 1000
        ))),
    ],
    lacks: "safeSaveFile deleteFolder playMenuSong switchAnimFrames \
        parseNumberRange getClosestAngle worldToScreenPosition sortAlphabetically getLuminance \
        getSizeString",
    ..Class::new("funkin.backend.utils.CoolUtil", "Odds and ends.")
};

/// `Options`.
pub(super) static OPTIONS: Class = Class {
    statics: &[
        getter!("downscroll", "Notes fall.", |cx| cx.scene.options.downscroll),
        getter!("middleScroll", "The player's notes are in the middle.", |cx| cx.scene.options.middlescroll),
        getter!("gameplayShaders", "Shaders are on.", |cx| cx.scene.options.shaders),
        getter!("lowMemoryMode", "The quality is low.", |cx| cx.scene.options.low_quality),
        getter!("quality", "0 for low, and 1 for high.", |cx| i32::from(!cx.scene.options.low_quality)),
        getter!("camZoomOnBeat", "Cameras may zoom to the beat.", |cx| cx.scene.options.bopping),
        getter!("flashingMenu", "Bright flashes are allowed.", |cx| cx.scene.options.flashing),
        getter!("ghostTapping", "A stray press is free.", |cx| cx.scene.notes.rules.stray_press.is_none()),
        getter!("hitWindow", "How late a note can be hit, in milliseconds.", |cx| cx
            .scene
            .notes
            .rules
            .hit_window()),
        constant("antialiasing|naughtyness|colorHealthBar|splashesEnabled = true", "Always on."),
        constant("devMode|week6PixelPerfect = false", "Always off."),
        stored("streamedVocals|streamedMusic|fpsCounter = false", "Remembered."),
        constant("songOffset = 0", "The player's offset is taken off before a script sees the time."),
        constant("volume|volumeMusic|volumeSFX = 1", "The player's volumes act after a script's."),
        constant("language = 'en'", "English."),
        stored("framerate = 60", "The player chooses the frame rate."),
        stored("autoPause|gpuOnlyBitmaps = true", "Remembered."),
        function!("save|applySettings()", "Does nothing: what a script changes lasts for its song.", ignore),
    ],
    ..Class::new("funkin.options.Options", "The player's choices.")
};

/// `Flags`.
pub(super) static FLAGS: Class = Class {
    statics: &[
        constant("ICON_LERP = 0.33", "How fast an icon shrinks."),
        constant("ICON_OFFSET = 26", "How far icons overlap."),
        constant("BOP_ICON_SCALE = 1.2", "How much an icon swells."),
        constant("PIXEL_ART_SCALE = 6", "The scale of pixel art."),
        constant("DEFAULT_NOTE_SCALE = 0.7", "The scale of notes."),
        constant("VERSION = '1.0.1'", "The version whose scripts are run."),
        stored("VERSION_MESSAGE = ''", "What the menus would show."),
        getter!("MOD_NAME", "The name of the running script's mod.", |cx| cx
            .source()
            .map(|source| source.package.name().to_owned())),
        constant("TITLE = 'funkin'", "The window's title."),
        constant("MOD_ICON = ''", "The window keeps its own icon."),
        getter!("customFlags", "A map for scripts' own use.", |cx| cx.held(
            &FLAGS.value(),
            "customFlags",
            || funkin_haxe::Map::new().into()
        )?),
    ],
    ..Class::new("funkin.backend.system.Flags", "Codename's constants.")
};

/// What belongs to Codename's window, and has no meaning here.
pub(super) static HOUSEKEEPING: Class = Class {
    statics: &[
        function!(
            "trace|infos|warn|error|verbose(text)",
            "Writes to the log.",
            |cx: &mut Context, text: Str| {
                cx.log(&text);
                Ok(())
            }
        ),
        function!(
            "clearMinor|clearMajor|changePresence|changePresenceSince|changeSongPresence|resetTitle|resetAffixes|setWindow|call(...)",
            "Does nothing.",
            ignore
        ),
        function!("currentMemUsage|getTotalMem()", "0, for the frame counter.", |_: &mut Context| Ok(0)),
        stored("winTitle|title|prefix|suffix|endfix = ''", "Remembered."),
        function!(
            "logText(text, color)",
            "A piece of a line of the log.",
            |_: &mut Context, text: Value| Ok(Object::from_iter([("text", text)]))
        ),
        function!(
            "traceColored(pieces)",
            "Writes such pieces to the log.",
            |cx: &mut Context, pieces: Vec<Object>| {
                cx.log(
                    &pieces
                        .iter()
                        .filter_map(|piece| Some(piece.field("text")?.to_string()))
                        .collect::<String>(),
                );
                Ok(())
            }
        ),
        constant("modsPath = './mods/'", "Where Codename has its mods."),
        stored("debugMode = 0", "Remembered."),
        getter!("offset", "A point that moves nothing.", |_| crate::flixel::point::value(Default::default())),
        getter!("currentModFolder", "The running script's mod.", |cx| cx
            .source()
            .map(|source| source.package.folder_name().to_owned())),
        getter!("instance", "`Main.instance`, the window's surface.", |_| crate::flixel::desktop::STAGE
            .handle(0)),
        getter!("framerateSprite", "The frame counter.", |_| crate::flixel::desktop::inert()),
        getter!("scaleMode", "`FlxG.scaleMode`.", |_| crate::flixel::desktop::SCALE_MODE.handle(0)),
    ],
    lacks: "getLoadedMods onModSwitch",
    ..Class::new(
        "funkin.backend.system.Logs|MemoryUtil|WindowUtils|ModsFolder|Main",
        "The log, and the window's title and the frame counter, which have no meaning here.",
    )
};

/// Codename's menus.
pub(super) static MENU: Class = Class {
    statics: &[
        property!(
            "script",
            "Empty. A script for the pause menu or the game over is not run.",
            |_| "",
            set_menu_script
        ),
        constant("playtestInfo", "Null, as no song is tried from Codename's chart editor."),
    ],
    constructor: Some(function!(
        "new(...)",
        "A state to switch to, which leaves the song.",
        |_: &mut Context| Ok(MENU.handle(0))
    )),
    parent: Some(&group::STATE),

    ..Class::new(
        "funkin.backend.scripting.ModState|ModSubState|TitleState|MainMenuState|StoryMenuState|FreeplayState|OptionsMenu|CreditsMain|Charter|PauseSubState|PauseSubstate|GameOverSubstate",
        "Any menu. funkin's own take their place.",
    )
};

pub(super) static TRANSITION: Class = Class {
    statics: &[stored("script = ''", "The menus have their own transitions.")],
    ..Class::new("funkin.backend.MusicBeatTransition", "The wipe between two screens.")
};

/// `FlxInterpolateColor`.
pub(super) static GLIDING_COLOR: Class = Class {
    constructor: Some(function!("new(color)", "A colour.", |_: &mut Context, color: Color| Ok(
        GLIDING_COLOR.data(Cell::new(shares(color)))
    ))),
    members: &[
        property!(
            "color",
            "It, rounded.",
            |_, this: Value| rounded(&this)?,
            |cx: &mut Context, this: Value, color: Color| glide(cx, this, color, 1.0)
        ),
        property!(
            "red",
            "From 0 to 1.",
            |_, this: Value| channels(&this)?.get()[0] / 255.0,
            set_channel::<0>
        ),
        property!("green", "The same.", |_, this: Value| channels(&this)?.get()[1] / 255.0, set_channel::<1>),
        property!("blue", "The same.", |_, this: Value| channels(&this)?.get()[2] / 255.0, set_channel::<2>),
        property!("alpha", "The same.", |_, this: Value| channels(&this)?.get()[3] / 255.0, set_channel::<3>),
        method!("lerpTo|fpsLerpTo(color, share)", "Moves it towards another.", glide),
    ],
    ..Class::new("funkin.backend.utils.FlxInterpolateColor", "A colour that keeps its channels' fractions.")
};

fn reset_sprite(cx: &mut Context, this: Value, x: Value, y: Value) -> Result<()> {
    cx.call_method(&this, "reset", &[x, y])?;
    cx.set(&this, "alpha", 1)?;
    for flag in ["visible", "active", "antialiasing"] {
        cx.set(&this, flag, true)?;
    }
    for name in ["acceleration", "velocity", "drag", "frameOffset"] {
        let point = cx.get(&this, name)?;
        cx.call_method(&point, "set", &[])?;
    }
    cx.call_method(&crate::flixel::tween::TWEEN.value(), "cancelTweensOf", &[this]).map(drop)
}

fn shares(Color { r, g, b, a }: Color) -> [f64; 4] {
    [r, g, b, a].map(f64::from)
}

fn channels(this: &Value) -> Result<&Cell<[f64; 4]>> {
    this.as_data().and_then(|data| data.get()).ok_or_else(|| Error::runtime("expected a colour"))
}

fn set_channel<const INDEX: usize>(_: &mut Context, this: Value, share: f64) -> Result<()> {
    let mut all = channels(&this)?.get();
    all[INDEX] = share * 255.0;
    channels(&this).map(|own| own.set(all))
}

fn rounded(this: &Value) -> Result<Color> {
    let [r, g, b, a] = channels(this)?.get().map(|channel| channel.round() as u8);
    Ok(Color { r, g, b, a })
}

fn glide(_: &mut Context, this: Value, color: Color, share: f64) -> Result<()> {
    let (own, to) = (channels(&this)?, shares(color));
    own.update(|from| std::array::from_fn(|index| from[index] + (to[index] - from[index]) * share));
    Ok(())
}

/// A tick is a sixtieth of a second, so Codename's correction for the frame rate changes nothing.
pub(super) fn lerp(_: &mut Context, from: f64, to: f64, share: f64) -> Result<f64> {
    Ok(from + (to - from) * share)
}

fn numbers(cx: &mut Context, end: i64, start: i64) -> Result<Vec<i64>> {
    cx.spend((end - start).max(0) as usize)?;
    Ok((start..end).collect())
}

fn file_name(_: &mut Context, path: Str) -> Result<String> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    Ok(name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned())
}

fn lines(cx: &mut Context, path: Str) -> Result<Vec<String>> {
    let text = files::text(cx, path)?.unwrap_or_default();
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(str::to_owned)
        .collect())
}

fn any_color(_: &mut Context, value: Value) -> Result<Option<Color>> {
    Ok(match &value {
        Value::String(text) => color::parse(text),
        Value::Array(_) => {
            let given = Vec::<u8>::from_value(&value)?;
            let channel = |index: usize, usual| given.get(index).copied().unwrap_or(usual);
            Some(Color { r: channel(0, 0), g: channel(1, 0), b: channel(2, 0), a: channel(3, u8::MAX) })
        }
        _ => Option::from_value(&value)?,
    })
}

fn ease_named(cx: &mut Context, curve: Str, direction: Str) -> Result<Option<Value>> {
    let name = if curve == *"linear" { curve.to_string() } else { format!("{curve}{direction}") };
    Ok(Ease::from_name(&name).map(|own| ease::function_of(cx, own)))
}

fn center(cx: &mut Context, object: Value, camera: CameraId, axes: u32) -> Result<()> {
    use crate::flixel::object::{X_AXIS, Y_AXIS, hitbox};
    let corner = (cx.scene.cameras[camera].size - hitbox(cx, &object)?.size()) / 2.0;
    for (axis, name, value) in [(X_AXIS, "x", corner.x), (Y_AXIS, "y", corner.y)] {
        if axes & axis != 0 {
            cx.set(&object, name, value)?;
        }
    }
    Ok(())
}

fn fit(cx: &mut Context, id: SpriteId, width: f32, height: f32, fills: bool, max_scale: f32) -> Result<()> {
    let sprite = crate::flixel::node::sprite(cx, id)?;
    sprite.resize(vec2(width, height) / sprite.frame().size().max(Vec2::ONE));
    let scale = if fills { sprite.scale.max_element() } else { sprite.scale.min_element() };
    sprite.scale = Vec2::splat(if max_scale > 0.0 { scale.min(max_scale) } else { scale });
    Ok(())
}

fn menu_sound(cx: &mut Context, which: usize, volume: Value) -> Result<Value> {
    const SOUNDS: [&str; 6] = [
        "menu/scroll",
        "menu/confirm",
        "menu/cancel",
        "editors/checkboxChecked",
        "editors/checkboxUnchecked",
        "editors/warningMenu",
    ];
    let path = format!("assets/sounds/{}.ogg", SOUNDS.get(which).unwrap_or(&SOUNDS[0]));
    cx.call_method(&sound::FRONT_END.handle(0), "play", &[path.into(), volume])
}

pub(super) fn set_menu_script(cx: &mut Context, key: Str) -> Result<()> {
    if let Some(source) = cx.source().filter(|_| !key.is_empty()) {
        crate::menus::warn_once(cx, &source.package, &source.file);
    }
    Ok(())
}

/// `FunkinSave`.
pub(super) static FUNKIN_SAVE: Class = Class {
    statics: &[
        getter!("save", "The mod's save.", |cx| crate::flixel::save::usual(cx)?),
        function!("flush()", "Stores it.", |cx: &mut Context| crate::flixel::save::usual(cx)
            .and_then(|save| cx.call_method(&save, "flush", &[]))),
        function!(
            "setSongHighscore|setWeekHighscore(...)",
            "Does nothing: funkin keeps the scores itself.",
            ignore
        ),
    ],
    lacks: "getSongHighscore getWeekHighscore highscores",
    ..Class::new("funkin.savedata.FunkinSave", "What is kept between runs.")
};

fn attribute(cx: &mut Context, element: Value, name: Value) -> Result<Value> {
    let inner = funkin_haxe::try_get(cx, &element, &"x".into())?.unwrap_or(element);
    cx.call_method(&inner, "get", &[name])
}
