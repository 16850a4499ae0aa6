//! The window and the machine. They are the player's, so a script's changes are remembered and no more.

use funkin_stage::Departure;
use glam::DVec2;

use super::{point, signal};
use crate::runtime::prelude::*;

/// Lime's `Window`.
pub(crate) static WINDOW: Class = Class {
    members: &[
        stored("title = 'funkin'", "Remembered."),
        stored("x = 0", "Remembered."),
        stored("y = 0", "Remembered."),
        stored("width = 1280", "Remembered."),
        stored("height = 720", "Remembered."),
        stored("fullscreen|borderless|maximized|minimized = false", "Remembered."),
        stored("resizable|visible = true", "Remembered."),
        stored("opacity = 1", "Remembered."),
        stored("minWidth|minHeight|maxWidth|maxHeight = 0", "Remembered."),
        constant("scale = 1", "The same on any screen."),
        stored("frameRate = 60", "Remembered."),
        function!("move|resize|setIcon|focus|warpMouse(...)", "Does nothing.", ignore),
        function!("alert(message, title)", "Writes to the log.", |cx: &mut Context, message: Str| {
            cx.log(&message);
            Ok(())
        }),
        function!("close()", "Leaves the song.", leave),
        getter!("onClose|onFocusIn|onFocusOut|onResize|onMove", "Never sent.", |_| signal::value()),
        getter!("stage", "Its surface.", |_| STAGE.handle(0)),
        getter!("display", "A screen of 1920 by 1080, on any machine.", |_| display()),
    ],
    lacks: "onKeyDown onKeyUp onMouseDown onMouseMove onMouseUp onMouseWheel readPixels",
    ..Class::new("lime.ui.Window", "The window, which no script changes.")
};

/// OpenFL's `Stage`, which also stands for `Lib.current`.
pub(crate) static STAGE: Class = Class {
    members: &[
        getter!("window", "The window.", |_| WINDOW.handle(0)),
        getter!("application", "The program.", |_| APPLICATION.handle(0)),
        getter!("stage", "Itself.", |_, this: Value| this),
        constant("stageWidth = 1280", "The game's width."),
        constant("stageHeight = 720", "The game's height."),
        stored("quality|frameRate = 60", "Remembered."),
    ],
    lacks: "addChildAt addEventListener removeEventListener color",
    ..Class::new("openfl.display.DisplayStage", "The window's surface.")
};

/// Lime's `Application` and OpenFL's `Lib`.
pub(crate) static APPLICATION: Class = Class {
    statics: &[
        getter!("current|application", "The program.", |_| APPLICATION.handle(0)),
        function!("getTimer()", "The milliseconds since the attempt began.", |cx: &mut Context| Ok(cx
            .scene
            .time()
            .0
            .floor())),
    ],
    members: &[
        getter!("window", "The window.", |_| WINDOW.handle(0)),
        getter!("stage", "Its surface.", |_| STAGE.handle(0)),
        getter!("onExit", "Never sent.", |_| signal::value()),
        getter!("meta", "A map with its `name` and its `version`.", |cx| meta(cx)?),
    ],
    lacks: "createWindow",
    ..Class::new("lime.app.Application|openfl.Lib", "The program.")
};

/// `Sys`, and OpenFL's `System` and `Capabilities`.
pub(crate) static SYSTEM: Class = Class {
    statics: &[
        function!("exit()", "Leaves the song.", leave),
        function!("time()", "The seconds since 1970.", |cx: &mut Context| Ok(
            cx.scene.outside.clock as f64 + cx.scene.time().seconds()
        )),
        function!("cpuTime|stamp()", "The seconds since the attempt began.", |cx: &mut Context| Ok(Seconds(
            cx.scene.time()
        ))),
        function!(
            "systemName()",
            "`Windows`, on any system, so that a song plays alike on all.",
            |_: &mut Context| Ok("Windows")
        ),
        function!("getCwd()", "The empty path, from which the mods' files are found.", |_: &mut Context| Ok(
            ""
        )),
        function!("getEnv(name)", "Null: a mod learns nothing of the player.", ignore),
        function!("print|println(text)", "Writes to the log.", |cx: &mut Context, text: Str| {
            cx.log(&text);
            Ok(())
        }),
        function!("gc()", "Does nothing.", ignore),
        constant("totalMemory = 0", "It is not told."),
        constant("screenResolutionX = 1920", "The same on any screen."),
        constant("screenResolutionY = 1080", "The same on any screen."),
    ],
    lacks: "command sleep args environment putEnv programPath openFile openURL",
    ..Class::new(
        "Sys|openfl.system.System|openfl.system.Capabilities",
        "The machine, of which a script learns and changes nothing.",
    )
};

fn leave(cx: &mut Context) -> Result<()> {
    cx.scene.requests.departure = Some(Departure::Exit);
    Ok(())
}

/// What belongs to an engine's window, cursor or frame counter.
pub(crate) static INERT: Class = Class {
    constructor: Some(function!("new(...)", "One more such object.", |_: &mut Context| Ok(inert()))),
    get_other: Some(|cx, this, name| cx.held(this, name, inert).map(Some)),
    set_other: Some(|cx, this, name, value| cx.store(this, name, value.clone()).map(|()| true)),
    is_inert: true,
    ..Class::new(
        "Inert|hxvlc.util.Handle|lime.graphics.Image|openfl.display.FPS|RatioScaleMode|FillScaleMode|\
         PixelPerfectScaleMode|StageSizeScaleMode|Cursor|CursorMode|openfl.ui.Mouse|FullScreenScaleMode|NativeAPI|Framerate|DiscordUtil|DiscordClient|WindowUtil|\
         WindowsAPI|CppAPI|FramerateCounter|ShaderResizeFix|CreditsDataHandler|GitCommitMacro",
        "The window's icon and scaling, the cursor, the frame counter, the credits, the engine's build and Discord, which have no meaning here. \
         Each has every field, remembers what is written to it, and does nothing when a method is called.",
    )
};

/// An object that has no meaning here.
pub(crate) fn inert() -> Value {
    INERT.data(())
}

/// `FlxG.scaleMode`.
pub(crate) static SCALE_MODE: Class = Class {
    parent: Some(&INERT),
    members: &[
        getter!("scale", "1 by 1, whatever the window's size.", |_| point::value(DVec2::ONE)),
        getter!("gameSize|deviceSize", "The game's size.", |cx| point::value(
            cx.scene.cameras.screen().as_dvec2()
        )),
        getter!("offset", "0 by 0.", |_| point::value(DVec2::ZERO)),
        property!("width", "The game's width.", |cx| cx.scene.cameras.screen().x, set_size::<0>),
        property!("height", "The game's height.", |cx| cx.scene.cameras.screen().y, set_size::<1>),
    ],
    ..Class::new(
        "flixel.system.scaleModes.BaseScaleMode",
        "How the picture fits the window, which is the player's.",
    )
};

fn meta(cx: &Context) -> Result<Value> {
    let meta = funkin_haxe::Map::new();
    for (key, value) in [("name", "funkin"), ("version", env!("CARGO_PKG_VERSION"))] {
        meta.set(cx.heap(), key.into(), value.into())?;
    }
    Ok(meta.into())
}

fn display() -> Object {
    let size: Object =
        [("x", 0), ("y", 0), ("width", 1920), ("height", 1080), ("refreshRate", 60)].into_iter().collect();
    [("bounds", size.clone()), ("currentMode", size)].into_iter().collect()
}

pub(super) fn set_size<const AXIS: usize>(cx: &mut Context, length: Option<f32>) -> Result<()> {
    let mut size = cx.scene.cameras.screen();
    size[AXIS] = length.unwrap_or(funkin_core::geometry::SCREEN[AXIS]).floor();
    cx.scene.cameras.set_screen(size);
    cx.state::<ToldSize>().0[AXIS] = None;
    Ok(())
}

/// What scripts have written to `FlxG.width` and `FlxG.height` since the game was last resized.
#[derive(Default)]
struct ToldSize([Option<i64>; 2]);

pub(super) fn told_size(cx: &mut Context, axis: usize) -> i64 {
    cx.state::<ToldSize>().0[axis].unwrap_or(cx.scene.cameras.screen()[axis] as i64)
}

pub(super) fn tell_size<const AXIS: usize>(cx: &mut Context, length: i64) -> Result<()> {
    cx.state::<ToldSize>().0[AXIS] = Some(length);
    Ok(())
}
