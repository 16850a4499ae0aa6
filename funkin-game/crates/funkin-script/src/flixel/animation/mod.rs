//! A sprite's animations.

mod list;

use funkin_character::{Play, Sprite};
use funkin_core::model::{AnimationDef, FrameQuery};
use slotmap::SparseSecondaryMap;

use self::list::{
    BYTES_PER_FRAME, add, add_by_indices, add_by_label, add_by_names, add_by_prefix, add_by_symbol,
    add_by_symbol_indices, bytes_of, copy_from, destroy_animations, remove, rename,
};
pub(crate) use self::list::{by_prefix, define, insert};
pub(super) use self::list::{copy, release_all};
use super::node::{self, node, sprite};
use super::{graphic, signal};
use crate::runtime::prelude::*;

const FASTEST: f32 = 1000.0;

/// `FlxAnimationController`.
pub(crate) static CONTROLLER: Class = Class {
    exists: Some(node::exists),
    members: &[
        property!(
            "curAnim|_curAnim",
            "The animation that it plays, or null.",
            |cx, this| current(cx, this)?,
            set_current
        ),
        property!("name", "That animation's name.", |cx, this| sprite(cx, this)?.animation(), set_name),
        property!(
            "finished",
            "Whether it has ended, or there is none.",
            |cx, this| sprite(cx, this)?.is_finished(),
            set_finished
        ),
        property!("paused", "Whether it stands still.", |cx, this| sprite(cx, this)?.is_paused(), set_paused),
        property!(
            "frameIndex",
            "The place in the sheet of the frame that shows.",
            |cx, this| locate(cx, this)?.0,
            set_frame_index
        ),
        property!("frameName", "That frame's name.", |cx, this| frame_name(cx, this)?, set_frame_name),
        getter!("numFrames|frames", "How many frames the sheet has.", |cx, this| graphic::frame_count(
            sprite(cx, this)?.frames()
        )),
        field!("timeScale", "Multiplies the speed of all its animations.", |cx, this| sprite(cx, this)?
            .animation_speed),
        property!(
            "callback",
            "Called with `(name, frame, index)` at each new frame.",
            |cx, this| listener(cx, this, 0),
            set_listener::<0>
        ),
        property!(
            "finishCallback",
            "Called with `(name)` at an end.",
            |cx, this| listener(cx, this, 1),
            set_listener::<1>
        ),
        getter!("onFrameChange", "A signal like `callback`.", |cx, this| watch(cx, this, "onFrameChange")?),
        getter!("onFinish", "A signal like `finishCallback`.", |cx, this| watch(cx, this, "onFinish")?),
        method!(
            "add(name, frames, frameRate = 30, looped = true, flipX, flipY)",
            "Adds frames by their places.",
            add
        ),
        method!(
            "addByPrefix(name, prefix, frameRate = 30, looped = true, flipX, flipY)",
            "Adds frames by the start of their names.",
            add_by_prefix
        ),
        method!(
            "addByIndices(name, prefix, indices, postfix, frameRate = 30, looped = true, flipX, flipY)",
            "Adds frames by their numbers.",
            add_by_indices
        ),
        method!(
            "addByNames(name, frameNames, frameRate = 30, looped = true, flipX, flipY)",
            "Adds frames by their names.",
            add_by_names
        ),
        method!("remove(name)", "Forgets an animation.", remove),
        method!("destroyAnimations()", "Forgets them all.", destroy_animations),
        method!("copyFrom(controller)", "Takes another's animations.", copy_from),
        method!("exists(name)", "Whether it has an animation.", exists),
        method!("getByName(name)", "An animation, or null.", get_by_name),
        method!("getNameList()", "The names of all, in alphabetical order.", names),
        method!("getAnimationList()", "All, in that order.", all),
        getter!("_animations", "All by their names, as a copy.", |cx, this| Value::Map(
            names(cx, this)?.into_iter().zip(all(cx, this)?).collect()
        )),
        method!(
            "play(name, force, reversed, frame)",
            "Plays an animation, and leaves the sprite's offset alone.",
            play
        ),
        method!("stop()", "Ends it on this frame.", stop),
        method!("finish()", "Ends it on its last frame.", finish),
        method!("reset()", "Ends it on its first frame.", reset),
        method!("pause()", "Pauses it.", pause),
        method!("resume()", "Resumes it.", resume),
        method!("reverse()", "Turns it round.", reverse),
        method!("randomFrame()", "Shows any frame of the sheet.", random_frame),
        method!("rename(old, new)", "Gives an animation another name.", rename),
    ],
    lacks: "onLoop append appendByNames appendByPrefix appendByIndices addByStringIndices getFrameIndex",
    ..Class::new("flixel.animation.FlxAnimationController", "A sprite's animations.")
};

/// flxanimate's `FlxAnim`.
pub(crate) static TIMELINE: Class = Class {
    parent: Some(&CONTROLLER),
    members: &[
        property!(
            "curFrame",
            "The frame that shows.",
            |cx, this| sprite(cx, this)?.frame_index(),
            set_current_frame
        ),
        getter!("length", "How many frames the animation has.", |cx, this| sprite(cx, this)?
            .playing()
            .map_or(0, |(_, count)| count)),
        getter!("curSymbol|curInstance", "The animation that it plays.", |cx, this| current(cx, this)?),
        getter!("lastPlayedAnim", "That animation's name.", |cx, this| sprite(cx, this)?.animation()),
        getter!("isPlaying", "Whether it moves.", |cx, this| sprite(cx, this)
            .map(|own| !own.is_finished() && !own.is_paused())?),
        property!(
            "framerate",
            "Frames a second, of all of its animations.",
            |cx, this| definition(cx, &this).map_or(24.0, |own| own.fps),
            set_every_frame_rate
        ),
        property!(
            "reversed",
            "Whether it runs backwards.",
            |cx, this| sprite(cx, this)?.is_reversed(),
            set_reversed
        ),
        getter!("onComplete", "A signal at an end.", |cx, this| watch(cx, this, "onComplete")?),
        method!(
            "addBySymbol(name, symbol, frameRate = 24, looped = true, x, y)",
            "Adds a symbol, moved by x and y.",
            add_by_symbol
        ),
        method!(
            "addBySymbolIndices(name, symbol, indices, frameRate = 24, looped = true, x, y)",
            "Adds some of its frames.",
            add_by_symbol_indices
        ),
        method!(
            "addByFrameLabel(name, label, frameRate = 24, looped = true, flipX, flipY)",
            "Adds the frames of a label.",
            add_by_label
        ),
    ],
    lacks: "stageInstance symbolDictionary getFrameLabel goToFrameLabel addByAnimIndices metadata",
    ..Class::new("flxanimate.animate.FlxAnim", "The animations of an Animate atlas.")
};

/// `FlxAnimation`.
pub(crate) static ANIMATION: Class = Class {
    exists: Some(node::exists),
    members: &[
        getter!("name", "Its name.", |cx, this| definition(cx, &this)?.name),
        property!("frameRate", "Frames a second.", |cx, this| definition(cx, &this)?.fps, set_frame_rate),
        getter!("frameDuration", "Seconds a frame.", |cx, this| definition(cx, &this)?
            .fps
            .max(f32::MIN_POSITIVE)
            .recip()),
        property!("looped", "Whether it repeats.", |cx, this| definition(cx, &this)?.looped, set_looped),
        property!(
            "loopPoint",
            "The frame from which it repeats.",
            |cx, this| definition(cx, &this)?.loop_start,
            set_loop_point
        ),
        property!("flipX", "Mirrors it.", |cx, this| definition(cx, &this)?.flip_x, set_flip_x),
        property!("flipY", "Mirrors it.", |cx, this| definition(cx, &this)?.flip_y, set_flip_y),
        getter!("numFrames|length", "How many frames it has.", |cx, this| frame_places(cx, &this)?.len()),
        property!(
            "frames",
            "Their places in the sheet.",
            |cx, this| frame_places(cx, &this)?,
            set_frame_places
        ),
        property!(
            "curFrame",
            "The frame that shows.",
            |cx, this| running(cx, &this)?.map_or(0, |own| own.frame_index()),
            set_own_frame
        ),
        property!(
            "finished",
            "Whether it has ended.",
            |cx, this| running(cx, &this)?.is_none_or(|own| own.is_finished()),
            set_own_finished
        ),
        property!(
            "paused",
            "Whether it stands still.",
            |cx, this| running(cx, &this)?.is_none_or(|own| own.is_paused() || own.is_finished()),
            set_own_paused
        ),
        property!(
            "reversed",
            "Whether it runs backwards.",
            |cx, this| running(cx, &this)?.is_some_and(|own| own.is_reversed()),
            set_own_reversed
        ),
        field!("timeScale", "Multiplies the speed of all the sprite's animations.", |cx, this: Animation| {
            sprite(cx, this.sprite)?.animation_speed
        }),
        method!("play(force, reversed, frame)", "Plays it.", play_own),
        method!("restart()", "Plays it from its start.", restart),
        method!("stop()", "Ends it on this frame.", |cx: &mut Context, this| if_running(cx, &this, stop)),
        method!("finish()", "Ends it on its last frame.", |cx: &mut Context, this| if_running(
            cx, &this, finish
        )),
        method!("reset()", "Ends it on its first frame.", |cx: &mut Context, this| if_running(
            cx, &this, reset
        )),
        method!("pause()", "Pauses it.", |cx: &mut Context, this| if_running(cx, &this, pause)),
        method!("resume()", "Resumes it.", |cx: &mut Context, this| if_running(cx, &this, resume)),
        method!("reverse()", "Turns it round.", |cx: &mut Context, this| if_running(cx, &this, reverse)),
    ],
    ..Class::new("flixel.animation.FlxAnimation", "One animation of a sprite.")
};

/// One of a sprite's animations: that of a name, or whichever it plays.
#[derive(Clone)]
struct Animation {
    sprite: SpriteId,
    name: Option<Str>,
}

impl FromValue for Animation {
    fn from_value(value: &Value) -> Result<Self> {
        let named = value.as_data().and_then(|data| data.get()).cloned();
        named.map_or_else(|| Ok(Self { sprite: SpriteId::from_value(value)?, name: None }), Ok)
    }
}

fn definition<'a>(cx: &'a mut Context, this: &Animation) -> Result<&'a AnimationDef> {
    let sprite = &*sprite(cx, this.sprite)?;
    let found = match &this.name {
        Some(name) => sprite.animation_named(name).map(|(def, _)| def),
        None => sprite.playing().map(|(def, _)| def),
    };
    found.ok_or_else(|| Error::runtime("this animation no longer exists"))
}

/// The sprite, if it plays this animation.
fn running<'a>(cx: &'a mut Context, this: &Animation) -> Result<Option<&'a mut Sprite>> {
    let sprite = sprite(cx, this.sprite)?;
    Ok(this.name.as_ref().is_none_or(|name| sprite.animation() == Some(name)).then_some(sprite))
}

fn if_running(
    cx: &mut Context,
    this: &Animation,
    act: impl FnOnce(&mut Context, SpriteId) -> Result<()>,
) -> Result<()> {
    if running(cx, this)?.is_some() { act(cx, this.sprite) } else { Ok(()) }
}

fn change(cx: &mut Context, this: &Animation, change: impl FnOnce(&mut AnimationDef)) -> Result<()> {
    let name = definition(cx, this)?.name.clone();
    let bytes = bytes_of(sprite(cx, this.sprite)?, &name);
    cx.spend(bytes / BYTES_PER_FRAME)?;
    sprite(cx, this.sprite)?.change_animation(&name, change);
    Ok(())
}

fn current(cx: &mut Context, this: SpriteId) -> Result<Option<Value>> {
    Ok(sprite(cx, this)?.animation().map(|_| ANIMATION.node(this)))
}

fn set_current(cx: &mut Context, this: SpriteId, animation: Option<Animation>) -> Result<()> {
    let name = animation.map(|own| definition(cx, &own).map(|def| def.name.as_str().into())).transpose()?;
    set_name(cx, this, name)
}

fn set_name(cx: &mut Context, this: SpriteId, name: Option<Str>) -> Result<()> {
    play(cx, this, name, false, false, 0)
}

fn set_finished(cx: &mut Context, this: SpriteId, is_finished: bool) -> Result<()> {
    if is_finished { finish(cx, this) } else { Ok(()) }
}

/// Sets `paused`.
pub(crate) fn set_paused(cx: &mut Context, this: SpriteId, paused: bool) -> Result<()> {
    sprite(cx, this).map(|sprite| sprite.set_paused(paused))
}

fn set_reversed(cx: &mut Context, this: SpriteId, reversed: bool) -> Result<()> {
    sprite(cx, this).map(|sprite| sprite.seek(sprite.frame_index(), reversed))
}

fn set_current_frame(cx: &mut Context, this: SpriteId, frame: usize) -> Result<()> {
    sprite(cx, this).map(|sprite| sprite.seek(frame, sprite.is_reversed()))
}

fn set_own_frame(cx: &mut Context, this: Animation, frame: usize) -> Result<()> {
    if_running(cx, &this, |cx, id| set_current_frame(cx, id, frame))
}

fn set_own_finished(cx: &mut Context, this: Animation, is_finished: bool) -> Result<()> {
    if_running(cx, &this, |cx, id| set_finished(cx, id, is_finished))
}

fn set_own_paused(cx: &mut Context, this: Animation, paused: bool) -> Result<()> {
    if_running(cx, &this, |cx, id| set_paused(cx, id, paused))
}

fn set_own_reversed(cx: &mut Context, this: Animation, reversed: bool) -> Result<()> {
    if_running(cx, &this, |cx, id| set_reversed(cx, id, reversed))
}

fn set_frame_rate(cx: &mut Context, this: Animation, fps: f32) -> Result<()> {
    change(cx, &this, |def| def.fps = fps.clamp(0.0, FASTEST))
}

fn set_looped(cx: &mut Context, this: Animation, looped: bool) -> Result<()> {
    change(cx, &this, |def| def.looped = looped)
}

fn set_loop_point(cx: &mut Context, this: Animation, frame: usize) -> Result<()> {
    change(cx, &this, |def| def.loop_start = frame)
}

fn set_flip_x(cx: &mut Context, this: Animation, flip: bool) -> Result<()> {
    change(cx, &this, |def| def.flip_x = flip)
}

fn set_flip_y(cx: &mut Context, this: Animation, flip: bool) -> Result<()> {
    change(cx, &this, |def| def.flip_y = flip)
}

fn set_frame_places(cx: &mut Context, this: Animation, places: Vec<i64>) -> Result<()> {
    let mut def = definition(cx, &this)?.clone();
    let playing = running(cx, &this)?.map(|own| Play::new(true, own.is_reversed(), own.frame_index()));
    let name = def.name.clone();
    def.frames = FrameQuery::Positions(places);
    if insert(cx, this.sprite, def, Vec2::ZERO)?
        && let Some(play) = playing
    {
        let own = sprite(cx, this.sprite)?;
        let offset = own.offset;
        own.play(&name, play);
        own.offset = offset;
    }
    Ok(())
}

fn frame_places(cx: &mut Context, this: &Animation) -> Result<Vec<usize>> {
    let def = definition(cx, this)?.clone();
    let sprite = sprite(cx, this.sprite)?;
    let count = sprite.animation_named(&def.name).map_or(0, |(_, frames)| frames.len());
    let mut places = sprite.frames().places(&def.frames);
    // The frames of a timeline are in no sheet.
    places.extend(places.len()..count);
    let cost = count + graphic::frame_count(sprite.frames());
    cx.spend(cost).map(|()| places)
}

/// The frame that scripts last chose for each sprite that plays nothing.
#[derive(Default)]
struct Stills(SparseSecondaryMap<SpriteId, usize>);

/// The place in the sheet of the frame that a sprite shows, and its name there.
fn locate(cx: &mut Context, this: SpriteId) -> Result<(usize, String)> {
    let still = cx.state::<Stills>().0.get(this).copied().unwrap_or(0);
    let count = graphic::frame_count(sprite(cx, this)?.frames());
    cx.spend(count)?;
    let sprite = sprite(cx, this)?;
    let (frames, index) = (sprite.frames(), sprite.frame_index());
    let found = match sprite.playing() {
        Some((def, _)) => frames.locate(&def.frames, index).or(Some((index, ""))),
        None => frames.described().flatten().nth(still).map(|(name, _)| (still, name.as_str())),
    };
    Ok(found.map(|(place, name)| (place, name.to_owned())).unwrap_or_default())
}

pub(super) fn frame_name(cx: &mut Context, this: SpriteId) -> Result<String> {
    Ok(locate(cx, this)?.1)
}

fn set_frame_index(cx: &mut Context, this: SpriteId, index: usize) -> Result<()> {
    let frames = sprite(cx, this)?.frames().clone();
    let index = index % graphic::frame_count(&frames).max(1);
    let Some((_, frame)) = frames.described().flatten().nth(index) else { return Ok(()) };
    node::preload(cx, [frame])?;
    sprite(cx, this)?.show_in_place(frame.clone());
    cx.state::<Stills>().0.insert(this, index);
    Ok(())
}

fn set_frame_name(cx: &mut Context, this: SpriteId, name: Str) -> Result<()> {
    let frames = sprite(cx, this)?.frames().clone();
    cx.spend(graphic::frame_count(&frames))?;
    let index = frames.described().flatten().position(|(own, _)| name == **own);
    index.map_or(Ok(()), |index| set_frame_index(cx, this, index))
}

/// Each sprite's `callback` and `finishCallback`.
#[derive(Default)]
struct Listeners(SparseSecondaryMap<SpriteId, [Option<Callback>; 2]>);

fn listener(cx: &mut Context, this: SpriteId, which: usize) -> Option<Value> {
    Some(cx.state::<Listeners>().0.get(this)?[which].clone()?.function)
}

fn set_listener<const WHICH: usize>(cx: &mut Context, this: SpriteId, function: Value) -> Result<()> {
    let callback = cx.callback(&function);
    watched(cx, this)?[WHICH] = callback;
    Ok(())
}

fn watched<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut [Option<Callback>; 2]> {
    node(cx, this)?.signals_animation = true;
    Ok(cx.state::<Listeners>().0.entry(this).ok_or_else(node::destroyed)?.or_default())
}

fn watch(cx: &mut Context, this: SpriteId, name: &str) -> Result<Value> {
    watched(cx, this)?;
    signal::of(cx, &CONTROLLER.node(this), name)
}

/// Tells a sprite's listeners of the frame that it shows.
pub(super) fn announce_frame(scene: &mut Scene, id: SpriteId) {
    let Some([callback, _]) = scene.scripts.state::<Listeners>().0.get(id).cloned() else { return };
    let Some(sprite) = scene.sprites.sprite(id) else { return };
    let (frame, playing) = (sprite.frame_index(), sprite.playing());
    let place = playing
        .and_then(|(def, _)| sprite.frames().locate(&def.frames, frame))
        .map_or(frame, |(place, _)| place);
    let arguments = [sprite.animation().into(), frame.into(), place.into()];
    if let Some(callback) = callback {
        callback.call(scene, &arguments);
    }
    signal::emit(&mut Context::new(scene), &CONTROLLER.node(id), "onFrameChange", &arguments);
}

/// Tells a sprite's listeners that its animation has ended.
pub(super) fn announce_end(scene: &mut Scene, id: SpriteId) {
    let Some([_, callback]) = scene.scripts.state::<Listeners>().0.get(id).cloned() else { return };
    let arguments = [scene.sprites.sprite(id).and_then(Sprite::animation).into()];
    if let Some(callback) = callback {
        callback.call(scene, &arguments);
    }
    for name in ["onFinish", "onComplete"] {
        signal::emit(&mut Context::new(scene), &CONTROLLER.node(id), name, &arguments);
    }
}

/// `exists`.
pub(crate) fn exists(cx: &mut Context, this: SpriteId, name: Str) -> Result<bool> {
    Ok(sprite(cx, this)?.has_animation(&name))
}

fn get_by_name(cx: &mut Context, this: SpriteId, name: Str) -> Result<Option<Value>> {
    Ok(sprite(cx, this)?
        .has_animation(&name)
        .then(|| ANIMATION.data(Animation { sprite: this, name: Some(name) })))
}

/// `getNameList`.
pub(crate) fn names(cx: &mut Context, this: SpriteId) -> Result<Vec<Str>> {
    let mut names: Vec<Str> = sprite(cx, this)?.animations().map(|def| def.name.as_str().into()).collect();
    names.sort_by(|a, b| a.as_str().cmp(b));
    cx.spend(4 * names.len()).map(|()| names)
}

fn all(cx: &mut Context, this: SpriteId) -> Result<Vec<Option<Value>>> {
    names(cx, this)?.into_iter().map(|name| get_by_name(cx, this, name)).collect()
}

/// `play`. A frame below 0 is any, and null stops all animation.
pub(crate) fn play(
    cx: &mut Context,
    this: SpriteId,
    name: Option<Str>,
    force: bool,
    reversed: bool,
    frame: i32,
) -> Result<()> {
    let Some(name) = name else { return sprite(cx, this).map(|own| own.show_in_place(own.frame().clone())) };
    let last = sprite(cx, this)?.animation_named(&name).map_or(0, |(_, frames)| frames.len() as i32 - 1);
    let frame = if frame < 0 { cx.scene.random.whole(0..=last) } else { frame };
    let sprite = sprite(cx, this)?;
    let (offset, goes_on) =
        (sprite.offset, !force && sprite.animation() == Some(&name) && !sprite.is_finished());
    let played = sprite.play(&name, Play::new(force, reversed, frame as usize));
    sprite.offset = offset;
    if played && !goes_on {
        announce_frame(cx.scene, this);
    }
    Ok(())
}

fn play_own(cx: &mut Context, this: Animation, force: bool, reversed: bool, frame: i32) -> Result<()> {
    let name = definition(cx, &this)?.name.as_str().into();
    play(cx, this.sprite, Some(name), force, reversed, frame)
}

fn restart(cx: &mut Context, this: Animation) -> Result<()> {
    let reversed = sprite(cx, this.sprite)?.is_reversed();
    play_own(cx, this, true, reversed, 0)
}

fn stop(cx: &mut Context, this: SpriteId) -> Result<()> {
    sprite(cx, this).map(Sprite::stop_animation)
}

/// `finish`.
pub(crate) fn finish(cx: &mut Context, this: SpriteId) -> Result<()> {
    let sprite = sprite(cx, this)?;
    let was_running = !sprite.is_finished();
    sprite.finish();
    if was_running {
        announce_end(cx.scene, this);
    }
    Ok(())
}

fn reset(cx: &mut Context, this: SpriteId) -> Result<()> {
    let first = if sprite(cx, this)?.is_reversed() { usize::MAX } else { 0 };
    set_current_frame(cx, this, first)?;
    stop(cx, this)
}

fn pause(cx: &mut Context, this: SpriteId) -> Result<()> {
    set_paused(cx, this, true)
}

fn resume(cx: &mut Context, this: SpriteId) -> Result<()> {
    set_paused(cx, this, false)
}

fn reverse(cx: &mut Context, this: SpriteId) -> Result<()> {
    let sprite = sprite(cx, this)?;
    let (reversed, name) = (!sprite.is_reversed(), sprite.animation().map(Str::from));
    if sprite.is_finished() {
        play(cx, this, name, false, reversed, 0)
    } else {
        set_reversed(cx, this, reversed)
    }
}

fn random_frame(cx: &mut Context, this: SpriteId) -> Result<()> {
    let last = graphic::frame_count(sprite(cx, this)?.frames()).saturating_sub(1);
    let index = cx.scene.random.whole(0..=last as i32);
    set_frame_index(cx, this, index as usize)
}

fn set_every_frame_rate(cx: &mut Context, this: SpriteId, fps: f32) -> Result<()> {
    for name in names(cx, this)? {
        sprite(cx, this)?.change_animation(&name, |def| def.fps = fps.clamp(0.0, FASTEST));
    }
    Ok(())
}
