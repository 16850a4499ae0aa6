//! The game's small helper classes, and what stands for its menus and its phone builds.

use funkin_core::time::TICK;
use glam::DVec2;

use super::loader::INIT;
use crate::flixel::{color, point};
use crate::runtime::prelude::*;

pub(super) static CLASSES: &[&Class] = &[
    &MATH,
    &MEMORY,
    &EASE,
    &SORT,
    &COLOR,
    &SERIALIZER,
    &TWEEN,
    &HAPTICS,
    &TOUCH,
    &SCALE_MODE,
    &ERRORS,
    &TRANSITIONS,
    &MODS,
    &STORE,
    &OBJECTS,
    &SCORING,
    &RANK,
    &MENU,
];

static MATH: Class = Class {
    statics: &[
        function!("lerp(from, to, share)", "The number part of the way between two.", lerp),
        function!("coolLerp(from, to, share)", "One tick's part of the way.", lerp),
        function!("cameraLerp(share)", "A share for one tick.", |_: &mut Context, share: f64| Ok(share
            * TICK.seconds()
            * 60.0)),
        function!(
            "smoothLerp|smoothLerpPrecision(from, to, elapsed, duration, precision = 0.01)",
            "Approaches a number, to within `precision` in `duration`.",
            smooth_lerp
        ),
        function!(
            "smoothLerpDecay(from, to, elapsed, halfLife)",
            "Approaches it by half in `halfLife`.",
            decay
        ),
        function!("fract(x)", "What a number has beyond a whole one.", |_: &mut Context, x: f64| Ok(
            x - x.floor()
        )),
        function!(
            "mod(a, b)",
            "The remainder, which is never negative.",
            |_: &mut Context, a: f64, b: f64| Ok(a.rem_euclid(b))
        ),
        function!("exp2(x)", "2 to a power.", |_: &mut Context, x: f64| Ok(x.exp2())),
        function!("logBase(base, x)", "A logarithm.", |_: &mut Context, base: f64, x: f64| Ok(x.log(base))),
    ],
    lacks: "easeInOutCirc easeInOutBack easeInBack easeOutBack snap gcd",
    ..Class::new("funkin.util.MathUtil", "Arithmetic.")
};

static EASE: Class = Class {
    statics: &[function!("stepped(steps)", "An ease that moves in jumps.", stepped)],
    ..Class::new("funkin.util.EaseUtil", "Eases.")
};

static SORT: Class = Class {
    statics: &[function!("byZIndex(order, a, b)", "Compares two objects by `zIndex`.", by_z)],
    lacks: "byStrumtime noteDataByTime eventDataByTime alphabetically",
    ..Class::new("funkin.util.SortUtil", "Comparisons for sorting.")
};

static COLOR: Class = Class {
    statics: &[function!(
        "interpolate(from, to, share = 0.5)",
        "A colour between two.",
        |_: &mut Context, from: Color, to: Color, share: f64| { Ok(color::mix(from, to, share)) }
    )],
    ..Class::new("funkin.util.FlxColorUtil", "Colours.")
};

static SERIALIZER: Class = Class {
    statics: &[
        function!("fromJSON(text)", "`Json.parse`.", |cx: &mut Context, text: Value| json(cx, "parse", text)),
        function!("toJSON(value)", "`Json.stringify`.", |cx: &mut Context, value: Value| json(
            cx,
            "stringify",
            value
        )),
    ],
    ..Class::new("funkin.util.SerializerUtil", "JSON.")
};

static TWEEN: Class = Class {
    statics: &[
        function!("pauseTween(tween)", "Clears its `active`.", set_active::<false>),
        function!("resumeTween(tween)", "Sets it.", set_active::<true>),
        function!(
            "pauseTweensOf|resumeTweensOf(object)",
            "Do nothing: scripts use them around a pause, in which no tween moves here.",
            ignore
        ),
    ],
    ..Class::new("funkin.util.FlxTweenUtil", "Pauses tweens.")
};

static HAPTICS: Class = Class {
    statics: &[
        constant("hapticsAvailable = false", "Nothing vibrates, as on upstream's desktop builds."),
        function!("vibrate|vibrateByPreset|increasingVibrate()", "Do nothing.", ignore),
    ],
    ..Class::new("funkin.util.HapticUtil", "A phone's vibration.")
};

static TOUCH: Class = Class {
    statics: &[
        constant(
            "justPressed|pressed|justReleased|usingExternalInputDevice|hasExternalInputDevice = false",
            "There is no touch screen.",
        ),
        function!("overlaps|overlapsComplex|pressAction()", "False.", |_: &mut Context| Ok(false)),
    ],
    ..Class::new("funkin.util.TouchUtil|funkin.mobile.input.ControlsHandler", "A phone's touches.")
};

static SCALE_MODE: Class = Class {
    constructor: Some(function!(
        "new(...)",
        "`FlxG.scaleMode`, which is the player's.",
        |_: &mut Context| Ok(crate::flixel::desktop::SCALE_MODE.handle(0))
    )),
    statics: &[
        getter!("wideScale", "1 by 1, as the picture is always 16 by 9.", |_| point::value(DVec2::ONE)),
        getter!("gameCutoutSize|gameNotchSize|cutoutSize|notchSize", "0 by 0.", |_| point::value(
            DVec2::ZERO
        )),
        stored("enabled = false", "The picture is never widened."),
    ],
    lacks: "instance addCutouts removeCutouts",
    ..Class::new("funkin.ui.FullScreenScaleMode", "Upstream's wide screens.")
};

static TRANSITIONS: Class = Class {
    statics: &[stored("skipNextTransIn|skipNextTransOut = false", "Our screens have their own transitions.")],
    ..Class::new("flixel.addons.transition.FlxTransitionableState", "The fades between upstream's screens.")
};

static MODS: Class = Class {
    statics: &[
        getter!("loadedModIds|loadedModDirs", "The folders of the mods that the song sees.", |cx| {
            mod_folders(cx)?
        }),
        function!("getAllModIds|getAllModDirs()", "The same.", mod_folders),
    ],
    lacks: "getAllMods getEnabledMods forceReloadAssets",
    ..Class::new("funkin.modding.PolymodHandler", "The mods.")
};

static ERRORS: Class = Class {
    statics: &[function!("showAlert(title, message)", "Warns with a script's own words.", alert)],
    ..Class::new("funkin.modding.PolymodErrorHandler", "Upstream's message boxes.")
};

/// Modules ask whether the state is one of these, and it never is.
static MENU: Class = Class {
    constructor: Some(function!(
        "new()",
        "Something for `FlxG.switchState`, which leaves the song.",
        |_: &mut Context| Ok(MENU.data(()))
    )),
    statics: &[INIT, constant("instance = null", "No menu is up while scripts run.")],
    ..Class::new(
        "funkin.ui.MusicBeatState|MusicBeatSubState|ScriptedMusicBeatState|ScriptedMusicBeatSubState|TitleState|MainMenuState|\
         StoryMenuState|FreeplayState|OptionsState|PreferencesMenu|CreditsState|CharSelectSubState|ResultState|GitarooPause|\
         StickerSubState|LoadingState|ChartEditorState|AttractState|InitState|DebugMenuSubState",
        "Upstream's menus, which are not rebuilt here.",
    )
};

fn json(cx: &mut Context, function: &str, argument: Value) -> Result<Value> {
    let class = funkin_haxe::standard_class(cx.heap(), "Json").into();
    cx.call_method(&class, function, &[argument])
}

fn mod_folders(cx: &mut Context) -> Result<Vec<Str>> {
    Ok(cx.scene.assets.view().mods().iter().map(|package| package.folder_name().into()).collect())
}

fn lerp(_: &mut Context, from: f64, to: f64, share: f64) -> Result<f64> {
    Ok(from + share * (to - from))
}

fn smooth_lerp(
    cx: &mut Context,
    from: f64,
    to: f64,
    elapsed: f64,
    duration: f64,
    precision: f64,
) -> Result<f64> {
    lerp(cx, to, from, precision.powf(elapsed / duration))
}

fn decay(cx: &mut Context, from: f64, to: f64, elapsed: f64, half_life: f64) -> Result<f64> {
    smooth_lerp(cx, from, to, elapsed, half_life, 0.5)
}

fn stepped(_: &mut Context, steps: f64) -> Result<Function> {
    Ok(Function::native(move |_, given| {
        Ok(((given.first().and_then(Value::as_f64).unwrap_or(0.0) * steps).floor() / steps).into())
    }))
}

fn by_z(cx: &mut Context, order: i64, a: Value, b: Value) -> Result<i64> {
    let (a, b) = (i64::from_value(&cx.get(&a, "zIndex")?)?, i64::from_value(&cx.get(&b, "zIndex")?)?);
    Ok((b - a).signum() * order)
}

fn set_active<const ACTIVE: bool>(cx: &mut Context, tween: Value) -> Result<()> {
    if tween.is_null() { Ok(()) } else { cx.set(&tween, "active", ACTIVE) }
}

fn alert(cx: &mut Context, title: Str, message: Str) -> Result<()> {
    cx.warn(Code::ScriptError, format!("the script says: {title}: {message}"));
    Ok(())
}

static STORE: Class = Class {
    statics: &[
        getter!("stores", "A map that all of the song's scripts share.", |cx| stores(cx)?),
        function!(
            "register(id, data)",
            "The data under an id, which becomes `data` if there is none.",
            register
        ),
        function!("get(id)", "That data, or null.", |cx: &mut Context, id: Value| stores(cx)
            .and_then(|all| cx.call_method(&all, "get", &[id]))),
        function!("remove(id)", "Forgets it.", |cx: &mut Context, id: Value| stores(cx)
            .and_then(|all| cx.call_method(&all, "remove", &[id]))),
    ],
    ..Class::new("funkin.modding.ModStore", "What scripts keep for each other.")
};

static OBJECTS: Class = Class {
    statics: &[function!(
        "shallowCombine|combine|shallowMerge(first, second)",
        "The fields of both, those of the second winning.",
        |_: &mut Context, first: Object, second: Object| {
            Ok(first.entries().into_iter().chain(second.entries()).collect::<Object>())
        }
    )],
    ..Class::new("thx.Objects", "Objects with fields.")
};

static SCORING: Class = Class {
    statics: &[
        function!("judgeNote(lateness)", "`sick`, `good`, `bad`, `shit` or `miss`.", judge),
        function!(
            "tallyCompletion(tallies)",
            "The share of sick and good hits, less that of misses.",
            completion
        ),
        function!("calculateRank(score)", "A `ScoringRank` by its `tallies`, or null.", rank),
    ],
    lacks: "scoreNote getMissScore",
    ..Class::new("funkin.play.scoring.Scoring", "The song's rules.")
};

static RANK: Class = Class {
    get_other: Some(|_, _, name| {
        let is_rank =
            RANKS.iter().any(|(own, _)| name == *own) || ["PERFECT_GOLD", "SHIT"].contains(&name.as_str());
        Ok(is_rank.then(|| name.to_value()))
    }),
    ..Class::new(
        "funkin.play.scoring.ScoringRank",
        "`PERFECT_GOLD`, `PERFECT`, `EXCELLENT`, `GREAT`, `GOOD` and `SHIT`.",
    )
};

/// Each with the least completion that earns it.
const RANKS: [(&str, f64); 4] = [("PERFECT", 1.0), ("EXCELLENT", 0.9), ("GREAT", 0.8), ("GOOD", 0.6)];

fn tally(cx: &mut Context, tallies: &Value, name: &str) -> Result<f64> {
    if tallies.is_null() { Ok(0.0) } else { f64::from_value(&cx.get(tallies, name)?) }
}

fn completion(cx: &mut Context, tallies: Value) -> Result<f64> {
    let earned = tally(cx, &tallies, "sick")? + tally(cx, &tallies, "good")? - tally(cx, &tallies, "missed")?;
    Ok((earned / tally(cx, &tallies, "totalNotes")?.max(1.0)).clamp(0.0, 1.0))
}

fn rank(cx: &mut Context, score: Object) -> Result<Option<&'static str>> {
    let tallies = Value::from(score.field("tallies"));
    let (total, completion) = (tally(cx, &tallies, "totalNotes")?, completion(cx, tallies.clone())?);
    let usual = RANKS.iter().find(|(_, least)| completion >= *least).map_or("SHIT", |(name, _)| name);
    let is_gold = tally(cx, &tallies, "sick")? == total;
    Ok((total > 0.0).then_some(if is_gold { "PERFECT_GOLD" } else { usual }))
}

fn stores(cx: &mut Context) -> Result<Value> {
    cx.held(&STORE.value(), "stores", || funkin_haxe::Map::new().into())
}

fn register(cx: &mut Context, id: Value, data: Option<Value>) -> Result<Value> {
    let all = stores(cx)?;
    let known = Option::from_value(&cx.call_method(&all, "get", std::slice::from_ref(&id))?)?;
    let data = known.or(data).unwrap_or_else(|| Object::new().into());
    cx.call_method(&all, "set", &[id, data.clone()]).map(|_| data)
}

fn judge(cx: &mut Context, lateness: f64) -> Result<&'static str> {
    let found = cx.scene.notes.rules.judgements.iter().find(|own| lateness.abs() < own.window.0);
    Ok(found.map_or("miss", |own| funkin_core::model::Grade::NAMES[own.grade as usize]))
}

static MEMORY: Class = Class {
    statics: &[
        function!(
            "getGCMemory|getTaskMemory()",
            "0, as a replay could not repeat it.",
            |_: &mut Context| Ok(0)
        ),
        function!("supportsTaskMem()", "False.", |_: &mut Context| Ok(false)),
        function!(
            "collect|compact|enable|disable(major)",
            "Does nothing: memory is freed when it falls out of use.",
            ignore
        ),
    ],
    lacks: "buildGCInfo",
    ..Class::new("funkin.util.MemoryUtil", "The game's memory.")
};
