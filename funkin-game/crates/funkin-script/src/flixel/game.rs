//! `FlxG`, with its signals and its other small parts.

use funkin_core::time::TICK;
use funkin_stage::Departure;

use super::desktop::set_size;
use super::{camera, desktop, graphic, group, input, random, save, signal, sound, substate};
use crate::runtime::prelude::*;

/// What each engine's scripts see as `FlxG.state`, by the engine's name.
#[derive(Default)]
struct States(Vec<(&'static str, Value)>);

/// `FlxG`.
pub(crate) static GAME: Class = Class {
    statics: &[
        property!(
            "initialWidth",
            "The game's width. A game of another shape stands between black bars.",
            |cx| cx.scene.cameras.screen().x as i64,
            set_size::<0>
        ),
        property!(
            "initialHeight",
            "The game's height.",
            |cx| cx.scene.cameras.screen().y as i64,
            set_size::<1>
        ),
        property!(
            "width",
            "The game's width. Setting only this changes what scripts read, and resizes nothing.",
            |cx| desktop::told_size(cx, 0),
            desktop::tell_size::<0>
        ),
        property!(
            "height",
            "The same for its height.",
            |cx| desktop::told_size(cx, 1),
            desktop::tell_size::<1>
        ),
        getter!("elapsed|rawElapsed", "The seconds in a tick.", |_| Seconds(TICK)),
        getter!("camera", "The game's camera.", |cx| camera::value(cx, CameraId::GAME)),
        getter!("cameras", "All the cameras.", |_| super::camera_list::CAMERAS.handle(0)),
        getter!("plugins", "What outlives a state in Flixel.", |_| PLUGINS.handle(0)),
        getter!("state", "The play state.", |cx| state(cx)),
        getter!("random", "The generator.", |_| random::RANDOM.handle(0)),
        getter!("sound", "Sounds.", |_| sound::FRONT_END.handle(0)),
        getter!("keys", "The keyboard.", |_| input::KEYBOARD.handle(0)),
        getter!("mouse", "The mouse.", |_| input::MOUSE.handle(0)),
        getter!("gamepads", "The gamepads.", |_| input::GAMEPADS.handle(0)),
        getter!("touches", "No touches.", |_| Object::from_iter([("list", Array::default())])),
        getter!("save", "The mod's save.", |cx| save::usual(cx)?),
        getter!("signals", "What the game announces.", |_| SIGNALS.handle(0)),
        getter!("bitmap", "The cache of images.", |_| BITMAPS.handle(0)),
        getter!("game", "The whole picture.", |_| crate::flixel::effects::filters::GAME.handle(0)),
        getter!("stage", "The window's surface.", |_| desktop::STAGE.handle(0)),
        getter!("log|console|watch|debugger", "Flixel's debugger, which no released game has.", |_| DEBUGGER
            .handle(0)),
        constant("onMobile = false", "This is a desktop."),
        constant("renderTile = true", "A GPU draws."),
        constant("renderBlit = false", "The same."),
        constant("timeScale|animationTimeScale = 1", "Time goes at its own speed."),
        stored(
            "drawFramerate|updateFramerate = 60",
            "The player chooses the frame rate, and scripts run sixty times a second.",
        ),
        stored("autoPause = true", "The player chooses whether a loss of focus pauses."),
        stored("fullscreen = false", "The player chooses the window."),
        stored("fixedTimestep = true", "Ticks are always of one length."),
        function!(
            "resizeWindow|resizeGame(width, height)",
            "Does nothing: the player chooses the window, and the game is always fitted to it.",
            ignore
        ),
        function!("openURL(address)", "Does nothing: a mod opens no web page.", ignore),
        function!("resetState()", "Starts the song again.", |cx: &mut Context| depart(
            cx,
            Departure::Restart
        )),
        function!(
            "switchState(state)",
            "Starts the song again if given a play state, and otherwise leaves it. In answer to the song's arrival, a pause, a death or its end, funkin's own screens take a menu's place.",
            switch_state
        ),
        function!(
            "overlap(a, b, notify, accepts)",
            "Whether the boxes of two sprites or groups overlap. The functions are called with each such pair.",
            super::object::overlap_pairs
        ),
        function!(
            "pixelPerfectOverlap(a, b)",
            "Whether two sprites' boxes overlap.",
            super::object::overlaps
        ),
        property!("scaleMode", "How the picture fits the window.", |_| desktop::SCALE_MODE.handle(0), ignore),
        getter!("worldBounds", "Only Flixel's collisions read it.", |_| desktop::inert()),
        stored("enableAntialiasing = true", "Each sprite decides."),
    ],
    lacks: "resetGame collide inputs",
    ..Class::new("flixel.FlxG", "The game.")
};

/// `FlxG.plugins`.
pub(crate) static PLUGINS: Class = Class {
    members: &[
        getter!("list", "An array for managers of tweens and timers, which run without it.", |cx, this| cx
            .held(
            &this,
            "list",
            || Array::default().into()
        )?),
        function!(
            "add|addPlugin|addIfUniqueType(plugin)",
            "Adds an object to the state.",
            |cx: &mut Context, plugin: Value| group::add(cx, group::Group(None), plugin)
        ),
        function!("remove(plugin)", "Takes it out.", |cx: &mut Context, plugin: Value| group::remove(
            cx,
            group::Group(None),
            plugin
        )),
    ],
    lacks: "get removeAllByType drawOnTop",
    ..Class::new("flixel.system.frontEnds.PluginFrontEnd", "`FlxG.plugins`.")
};

/// `FlxG.signals`.
pub(crate) static SIGNALS: Class = Class {
    members: &[
        getter!("preUpdate", "Sent as a tick begins.", |cx, this: Value| signal::of(cx, &this, "preUpdate")?),
        getter!("postUpdate|preDraw|postDraw", "Sent as it ends.", |cx, this: Value| signal::of(
            cx,
            &this,
            "postUpdate"
        )?),
        getter!("preStateSwitch", "Sent as the song is left.", |cx, this: Value| signal::of(
            cx,
            &this,
            "preStateSwitch"
        )?),
        getter!(
            "gameResized|focusGained|focusLost|postStateSwitch|preStateCreate|preGameReset|postGameReset|postGameStart",
            "Never sent: a song does not depend on its window, and its scripts end with it.",
            |_| signal::value()
        ),
    ],
    ..Class::new("flixel.system.frontEnds.SignalFrontEnd", "`FlxG.signals`.")
};

/// `FlxG.bitmap`.
pub(crate) static BITMAPS: Class = Class {
    members: &[
        function!("add|get(image)", "An image, got ready.", cache),
        function!(
            "create(width, height, color)",
            "An image of one colour.",
            |_: &mut Context, width: f32, height: f32, color: Color| {
                Ok(graphic::solid(vec2(width, height), color))
            }
        ),
        function!(
            "remove|removeByKey|clearUnused|clearCache|dumpCache(image)",
            "Does nothing: images go with the song.",
            ignore
        ),
        constant("maxTextureSize = 8192", "No sheet is too large."),
    ],
    ..Class::new("flixel.system.frontEnds.BitmapFrontEnd", "`FlxG.bitmap`.")
};

/// What `FlxG.game` has beside its filters.
pub(crate) static WHOLE: Class = Class {
    adds_to: Some(&crate::flixel::effects::filters::GAME),
    members: &[getter!("stage", "The window's surface.", |_| desktop::STAGE.handle(0))],
    ..Class::new("flixel.FlxGame", "`FlxG.game`.")
};

/// `FlxG.log` and its kin.
pub(crate) static DEBUGGER: Class = Class {
    members: &[
        function!("add|warn|error|notice|log(text)", "Writes to the log.", |cx: &mut Context, text: Str| {
            cx.log(&text);
            Ok(())
        }),
        function!(
            "registerClass|registerFunction|registerObject|registerEnum|addQuick|track(...)",
            "Does nothing, as in a released game.",
            ignore
        ),
        stored("visible|drawDebug = false", "It has no effect, as in a released game."),
    ],
    ..Class::new("flixel.system.frontEnds.LogFrontEnd", "Flixel's debugger.")
};

/// Says what an engine's scripts see as `FlxG.state`.
pub(crate) fn set_state(cx: &mut Context, engine: &'static Engine, state: Value) {
    cx.state::<States>().0.push((engine.name, state));
}

/// `FlxG.state`, as the running script sees it.
pub(crate) fn state(cx: &mut Context) -> Value {
    let engine = cx.source().map(|source| source.engine.name);
    let own = cx.state::<States>().0.iter().rfind(|(name, _)| Some(*name) == engine);
    own.map_or_else(|| group::STATE.handle(0), |(_, state)| state.clone())
}

fn depart(cx: &mut Context, departure: Departure) -> Result<()> {
    cx.scene.requests.departure.get_or_insert(departure);
    Ok(())
}

/// Whether a state, or what a function makes, is the song.
fn is_song(cx: &mut Context, state: Value) -> Result<bool> {
    let state = if matches!(state, Value::Function(_)) { cx.call(&state, &[])? } else { state };
    Ok(Class::of(&state).is_some_and(|class| class.short_name() == "PlayState"))
}

/// Starts the song again, or leaves it.
pub(crate) fn depart_for(cx: &mut Context, next: Value) -> Result<()> {
    let departure = if is_song(cx, next)? { Departure::Restart } else { Departure::Exit };
    depart(cx, departure)
}

fn switch_state(cx: &mut Context, next: Value) -> Result<()> {
    if is_song(cx, next)? {
        depart(cx, Departure::Restart)
    } else if substate::is_menu_due(cx) {
        substate::open(cx)
    } else {
        depart(cx, Departure::Exit)
    }
}

/// Loads an image, given as such or by its path, and has its pixels got ready.
pub(crate) fn cache(cx: &mut Context, image: Value) -> Result<Value> {
    let image = graphic::resolve(cx, &image)?;
    if let Some(own) = Option::from_value(&image)? {
        graphic::preload(cx, &own)?;
    }
    Ok(image)
}

/// Sends one of `FlxG.signals`.
pub(super) fn announce(scene: &mut Scene, name: &str) {
    signal::emit(&mut Context::new(scene), &SIGNALS.handle(0), name, &[]);
}
