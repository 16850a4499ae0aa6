//! Videos as sprites: the classes of hxvlc and hxCodec.

use std::rc::Rc;

use funkin_assets::video::Video;
use funkin_core::model::AssetRef;
use funkin_core::time::Millis;
use funkin_stage::{Fit, Place, Playback};
use slotmap::SecondaryMap;

use crate::flixel::graphic::{GRAPHIC, Graphic};
use crate::flixel::{node, signal, sprite};
use crate::runtime::prelude::*;

/// What reading a video's index costs.
const LOAD_COST: usize = 20_000;

/// What a script has said of a sprite's video, which holds before it plays too.
struct Loaded {
    /// None if it cannot be played.
    video: Option<Video>,
    looped: bool,
    volume: f32,
    rate: f64,
    /// How it fits itself to the screen, if it does. It then goes away at its end.
    fit: Option<Fit>,
    /// The script that started it, on whose behalf its `finishCallback` is called.
    source: Option<Rc<Source>>,
}

impl Default for Loaded {
    fn default() -> Self {
        Self { video: None, looped: false, volume: 1.0, rate: 1.0, fit: None, source: None }
    }
}

#[derive(Default)]
struct Players(SecondaryMap<SpriteId, Loaded>);

fn loaded<'a>(cx: &'a mut Context, id: SpriteId) -> Result<&'a mut Loaded> {
    Ok(cx.state::<Players>().0.entry(id).ok_or_else(node::destroyed)?.or_default())
}

fn playback<'a>(cx: &'a mut Context, id: SpriteId) -> Option<&'a mut Playback> {
    cx.scene.videos.get_mut(id)
}

/// The video with a key, or at a path that an engine's `Paths` gives. One that cannot be had is reported.
pub(crate) fn open(cx: &mut Context, path: &str) -> Result<Option<Video>> {
    cx.spend(LOAD_COST)?;
    let path = path.replace('\\', "/");
    let path = path.rsplit(':').next().unwrap_or_default().trim_start_matches("./");
    let in_mod = path.split_once("mods/").and_then(|(_, rest)| Some(rest.split_once('/')?.1));
    let rest = in_mod.or(path.strip_prefix("assets/")).unwrap_or(path);
    let key = path.rsplit_once("videos/").map_or(rest, |(_, key)| key);
    let video = AssetRef::new("videos", key, cx.location()).or("videos/videos", key).or("", rest);
    let found = cx.assets().video(&video);
    Ok(cx.ok(found))
}

/// What the sprite and its `bitmap` both have.
macro_rules! controls {
    ($($more:expr),* $(,)?) => {
        &[
            method!("load(path, options)", "Finds a video, and tells whether it can be played.", load),
            method!("play|playVideo(path, looped)", "Starts or resumes it, or one at a path.", play),
            method!("pause()", "Pauses it.", |cx: &mut Context, this: SpriteId| set_playing(cx, this, false)),
            method!("resume()", "Resumes it.", |cx: &mut Context, this: SpriteId| set_playing(cx, this, true)),
            method!("togglePaused()", "Pauses or resumes it.", toggle),
            method!("stop()", "Stops it, so that it plays from its start again.", stop),
            $($more),*
        ]
    };
}

/// A signal, which the sprite and its `bitmap` share.
macro_rules! signal {
    ($names:literal, $name:literal, $doc:literal) => {
        getter!($names, $doc, |cx, this: SpriteId| signal::of(cx, &VIDEO.node(this), $name)?)
    };
}

/// `FlxVideoSprite`.
pub(crate) static VIDEO_SPRITE: Class = Class {
    parent: Some(&sprite::SPRITE),
    constructor: Some(function!("new(x = 0, y = 0)", "A sprite with no video yet.", new_sprite)),
    members: controls![
        getter!("bitmap", "Its player.", |_, this: SpriteId| VIDEO.node(this)),
        stored("autoPause = true", "It always pauses with the game."),
        stored("autoVolumeHandle = true", "It always follows the player's volume."),
    ],
    ..Class::new(
        "hxvlc.flixel.FlxVideoSprite|funkin.graphics.video.FunkinVideoSprite",
        "A sprite that shows a video, on the song's clock.",
    )
};

static PLAYER: &[Member] = controls![
    property!(
        "time",
        "In milliseconds.",
        |cx, this| playback(cx, this).map_or(Millis::ZERO, |own| own.time),
        seek
    ),
    property!("position", "From 0 to 1.", |cx, this| position(cx, this), set_position),
    getter!("length|duration", "In milliseconds.", |cx, this| length(cx, this)?),
    getter!("isPlaying", "Whether it moves on.", |cx, this| playback(cx, this)
        .is_some_and(|own| own.is_playing)),
    property!("rate", "Its speed. At any but 1 it is silent.", |cx, this| loaded(cx, this)?.rate, set_rate),
    property!("volume", "From 0 to 100.", |cx, this| loaded(cx, this)?.volume * 100.0, set_percent),
    property!("volumeAdjust", "From 0 to 1.", |cx, this| loaded(cx, this)?.volume, set_volume),
    getter!("bitmapData", "Its picture, once it plays.", |cx, this| picture(cx, this)?),
    signal!("onOpening", "onOpening", "A signal: it has been started."),
    signal!("onFormatSetup|onTextureSetup", "onFormatSetup", "A signal: its size is known."),
    signal!("onPlaying", "onPlaying", "A signal: it plays."),
    signal!("onEndReached", "onEndReached", "A signal: it has ended, or cannot be played."),
    signal!("onEncounteredError", "onEncounteredError", "A signal: it cannot be played."),
    stored("finishCallback", "Called when it has ended."),
    method!("dispose()", "Destroys it.", node::destroy),
];

/// The sprite's `bitmap`.
pub(crate) static VIDEO: Class = Class {
    members: PLAYER,
    exists: Some(node::exists),
    lacks: "onPaused onStopped onTimeChanged onPositionChanged onLengthChanged onMediaChanged mute addSlave",
    ..Class::new("hxvlc.openfl.Video", "The player of a sprite's video.")
};

/// `FlxVideo`, and the handlers of older builds.
pub(crate) static SCREEN_VIDEO: Class = Class {
    parent: Some(&sprite::SPRITE),
    constructor: Some(function!("new()", "A player above the game.", new_screen_video)),
    members: PLAYER,
    ..Class::new(
        "hxvlc.flixel.FlxVideo|vlc.MP4Handler|hxcodec.VideoHandler",
        "A video that fills the screen.",
    )
};

fn new_sprite(cx: &mut Context, x: f32, y: f32) -> Result<Value> {
    sprite::create(cx, &VIDEO_SPRITE, "", vec2(x, y), Value::Null)
}

fn new_screen_video(cx: &mut Context) -> Result<Value> {
    Ok(SCREEN_VIDEO.node(cover_screen(cx, &SCREEN_VIDEO, Fit::Inside)?))
}

/// A sprite of a class above the game, whose video will fit itself to the screen.
pub(crate) fn cover_screen(cx: &mut Context, class: &'static Class, fit: Fit) -> Result<SpriteId> {
    let id = SpriteId::from_value(&sprite::create(cx, class, "", Vec2::ZERO, Value::Null)?)?;
    node::node(cx, id)?.cameras = vec![CameraId::OTHER];
    cx.scene.sprites.move_to(id, Place::Front);
    loaded(cx, id)?.fit = Some(fit);
    Ok(id)
}

/// Has a sprite's video start over at its end, or not.
pub(crate) fn set_looped(cx: &mut Context, this: SpriteId, looped: bool) -> Result<()> {
    loaded(cx, this)?.looped = looped;
    Ok(())
}

/// Finds a sprite's video. VLC's options say whether it repeats and whether it is heard.
pub(crate) fn load(cx: &mut Context, this: SpriteId, path: Str, options: Value) -> Result<bool> {
    let options = Vec::<Str>::from_value(&options).unwrap_or_default();
    let has = |option: &str| options.iter().any(|own| own.contains(option));
    let video = open(cx, &path)?;
    cx.scene.unload_video(this);
    let loaded = loaded(cx, this)?;
    (loaded.video, loaded.looped) = (video, has("input-repeat") && !has("input-repeat=0"));
    if has("no-audio") {
        loaded.volume = 0.0;
    }
    Ok(loaded.video.is_some())
}

/// Starts a sprite's video, or the one at a path.
pub(crate) fn play(
    cx: &mut Context,
    this: SpriteId,
    path: Option<Str>,
    looped: Option<bool>,
) -> Result<bool> {
    if let Some(path) = path {
        load(cx, this, path, Value::Null)?;
    }
    if let Some(looped) = looped {
        set_looped(cx, this, looped)?;
    }
    if let Some(playback) = playback(cx, this) {
        if playback.time >= playback.video.duration {
            playback.time = Millis::ZERO;
        }
        playback.is_playing = true;
        return Ok(true);
    }
    let source = cx.source().or_else(|| cx.source_numbered(0));
    loaded(cx, this)?.source = source;
    let &mut Loaded { ref video, looped, volume, rate, fit, .. } = loaded(cx, this)?;
    let video = video.clone();
    let signals: &[_] = match video.and_then(|video| cx.scene.load_video(this, video)) {
        Some(playback) => {
            (playback.is_playing, playback.looped, playback.volume, playback.rate) =
                (true, looped, volume, rate);
            playback.on_end =
                (!looped).then(|| Rc::new(move |scene: &mut Scene| emit(scene, this, "onEndReached")) as _);
            &["onOpening", "onFormatSetup", "onPlaying"]
        }
        // A script that waits for the end must get it, or the song would never go on.
        None => &["onEncounteredError", "onEndReached"],
    };
    if let Some(fit) = fit {
        let screen = cx.scene.cameras.screen();
        let sprite = node::sprite(cx, this)?;
        sprite.resize(fit.scale(sprite.frame().size().max(Vec2::ONE), screen));
        sprite.align(Vec2::splat(0.5), screen / 2.0);
    }
    cx.reserve_tween()?;
    cx.scene.start_timer(Millis::ZERO, 1, move |scene| {
        for name in signals {
            emit(scene, this, name);
        }
    });
    Ok(playback(cx, this).is_some())
}

fn emit(scene: &mut Scene, id: SpriteId, name: &str) {
    let cx = &mut Context::new(scene);
    let message = ["the video cannot be played".into()];
    signal::emit(cx, &VIDEO.node(id), name, if name == "onEncounteredError" { &message } else { &[] });
    if name != "onEndReached" {
        return;
    }
    let finish = [VIDEO.node(id), node::value(cx, id)]
        .iter()
        .find_map(|owner| cx.stored(owner, &"finishCallback".into()));
    let source = loaded(cx, id).ok().and_then(|own| own.source.clone());
    if let (Some(function), Some(source)) = (finish.filter(|function| !function.is_null()), source) {
        Callback { source, function }.call(cx.scene, &[]);
    }
    if loaded(cx, id).is_ok_and(|loaded| loaded.fit.is_some()) {
        cx.scene.sprites.move_to(id, Place::Offstage);
    }
}

fn set_playing(cx: &mut Context, this: SpriteId, is_playing: bool) -> Result<()> {
    if let Some(playback) = playback(cx, this) {
        playback.is_playing = is_playing && playback.time < playback.video.duration;
    }
    Ok(())
}

fn toggle(cx: &mut Context, this: SpriteId) -> Result<()> {
    let is_playing = playback(cx, this).is_some_and(|playback| playback.is_playing);
    set_playing(cx, this, !is_playing)
}

/// It stays at its end, from where `resume` does nothing and `play` starts over.
fn stop(cx: &mut Context, this: SpriteId) -> Result<()> {
    if let Some(playback) = playback(cx, this) {
        (playback.is_playing, playback.time) = (false, playback.video.duration);
    }
    Ok(())
}

fn length(cx: &mut Context, this: SpriteId) -> Result<Millis> {
    Ok(loaded(cx, this)?.video.as_ref().map_or(Millis::ZERO, |video| video.duration))
}

fn seek(cx: &mut Context, this: SpriteId, time: Millis) -> Result<()> {
    /// Scripts keep setting a video to the song's time, which it keeps here by itself.
    const CLOSE_ENOUGH: f64 = 40.0;
    if let Some(playback) =
        playback(cx, this).filter(|playback| (playback.time - time).0.abs() > CLOSE_ENOUGH)
    {
        playback.time = Millis(time.0.clamp(0.0, playback.video.duration.0));
    }
    Ok(())
}

fn position(cx: &mut Context, this: SpriteId) -> f64 {
    playback(cx, this).map_or(0.0, |playback| playback.time.0 / playback.video.duration.0.max(1.0))
}

fn set_position(cx: &mut Context, this: SpriteId, share: f64) -> Result<()> {
    let time = length(cx, this)? * share.clamp(0.0, 1.0);
    seek(cx, this, time)
}

fn set_rate(cx: &mut Context, this: SpriteId, rate: f64) -> Result<()> {
    let rate = rate.clamp(0.0, 16.0);
    loaded(cx, this)?.rate = rate;
    if let Some(playback) = playback(cx, this) {
        playback.rate = rate;
    }
    Ok(())
}

fn set_volume(cx: &mut Context, this: SpriteId, volume: f32) -> Result<()> {
    let volume = volume.clamp(0.0, 1.0);
    loaded(cx, this)?.volume = volume;
    if let Some(playback) = playback(cx, this) {
        playback.volume = volume;
    }
    Ok(())
}

fn set_percent(cx: &mut Context, this: SpriteId, percent: f32) -> Result<()> {
    set_volume(cx, this, percent / 100.0)
}

fn picture(cx: &mut Context, this: SpriteId) -> Result<Value> {
    if playback(cx, this).is_none() {
        return Ok(Value::Null);
    }
    Ok(GRAPHIC.data(Graphic { key: Str::default(), frames: node::sprite(cx, this)?.frames().clone() }))
}
