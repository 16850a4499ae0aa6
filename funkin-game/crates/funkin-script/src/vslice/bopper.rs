//! `Bopper`, and the way by which the game's own dancing and singing reach a script's overrides.

use std::rc::Rc;

use funkin_character::{Bopper, Performer, Play, Pose, Sprite};
use funkin_core::time::Beats;
use funkin_stage::{Actor, Node, Overrides};
use glam::DVec2;

use super::loader::INIT;
use super::sprite::STAGE_PROP;
use crate::flixel::node::{self, node, sprite};
use crate::flixel::point::{self, Point};
use crate::haxe::call_override;
use crate::runtime::prelude::*;

pub(super) static BOPPER: Class = Class {
    parent: Some(&STAGE_PROP),
    constructor: Some(function!("new(danceEvery)", "A prop that dances every so many beats.", new)),
    statics: &[INIT],
    members: &[
        field!("danceEvery", "The beats between its dances; 0 is never.", |cx, this| bopper(cx, this)?
            .dance_every
            .0),
        field!("shouldAlternate", "Whether it dances left and right.", |cx, this| bopper(cx, this)?
            .alternating),
        property!(
            "hasDanced",
            "Whether it dances right next.",
            |cx, this| !bopper(cx, this)?.left_is_next,
            set_has_danced
        ),
        property!(
            "idleSuffix",
            "Follows its dances' names. Setting it dances.",
            |cx, this| bopper(cx, this)?.idle_suffix,
            set_idle_suffix
        ),
        property!(
            "canPlayOtherAnims",
            "False until a forced animation ends.",
            |cx, this| !bopper(cx, this)?.is_locked(),
            set_free
        ),
        property!(
            "isPixel",
            "The opposite of `antialiasing`.",
            |cx, this| !sprite(cx, this)?.smooth,
            set_pixel
        ),
        property!(
            "originalPosition",
            "Where `resetPosition` puts it.",
            |cx, this| original_position(cx, &this)?,
            set_original_position
        ),
        property!(
            "ignoreExclusionPref",
            "The starts of the names that may replace a forced animation.",
            |cx, this| exceptions(cx, &this)?,
            set_exceptions
        ),
        getter!("animOffsets", "The offset of the animation that it plays.", |cx, this| current_offset(
            cx, this
        )?),
        getter!("animationOffsets", "Each animation's offset, as a copy.", |cx, this| all_offsets(cx, this)?),
        stored("shouldBop = true", "Only upstream's own dancing reads it."),
        method!(
            "playAnimation(name, restart, ignoreOther, reversed)",
            "Plays an animation, with its offset.",
            play_animation
        ),
        method!(
            "forceAnimationForDuration(name, seconds)",
            "Plays an animation that nothing replaces for a time.",
            force_for
        ),
        method!("dance(force)", "Dances, unless it is a character that is busy and is not forced.", dance),
        method!("resetPosition()", "Goes back to `originalPosition`.", reset_position),
        method!("setAnimationOffsets(name, x, y)", "Sets an animation's offset.", set_offsets),
        method!(
            "correctAnimationName(name)",
            "The name, less as many `-parts` as it takes to be one.",
            correct_name
        ),
        function!(
            "onAnimationFinished|onAnimationFrame(name, frame, index)",
            "Is told of its animation. Scripts override these.",
            ignore
        ),
    ],
    lacks: "globalOffsets applyAnimationOffsets forceAnimationTimer",
    ..Class::new("funkin.play.stage.Bopper|funkin.play.stage.ScriptedBopper", "A prop that dances.")
};

/// Passes what the game has a sprite do to the script that extends it, if one does.
pub(super) struct ScriptedWays;

impl ScriptedWays {
    /// Whether the script has dealt with the call.
    fn call(actor: &mut Actor<'_>, method: &str, arguments: &[Value]) -> bool {
        let cx = &mut Context::new(actor.scene);
        let this = node::value(cx, actor.id);
        call_override(cx, &this, &method.into(), arguments).is_some()
    }
}

impl Overrides for ScriptedWays {
    fn dance(&self, actor: &mut Actor<'_>) {
        // The game asks only when it is time, so a pose that still shows has to give way.
        let force = actor.character().is_none_or(|character| character.is_busy());
        if !Self::call(actor, "dance", &[force.into()]) {
            actor.dance_as_usual();
        }
    }

    fn sing(&self, actor: &mut Actor<'_>, pose: Pose<'_>) {
        let arguments = [
            (pose.direction as usize).into(),
            pose.missed.into(),
            pose.suffix.trim_start_matches('-').into(),
        ];
        if !Self::call(actor, "playSingAnimation", &arguments) {
            actor.sing_as_usual(pose);
        }
    }

    fn play_animation(&self, actor: &mut Actor<'_>, name: &str, play: Play) -> bool {
        let arguments = [name.into(), play.restart.into(), false.into(), play.reversed.into()];
        if !Self::call(actor, "playAnimation", &arguments) {
            return actor.play_as_usual(name, play);
        }
        actor.bopper().and_then(|own| own.sprite.animation()).is_some_and(|own| name.starts_with(own))
    }
}

fn new(cx: &mut Context, dance_every: f64) -> Result<Value> {
    let mut bopper = Bopper::from(Sprite::default());
    bopper.dance_every = Beats(dance_every);
    let mut own = Node::new("", bopper);
    own.overrides = Some(Rc::new(ScriptedWays));
    own.signals_animation = true;
    Ok(BOPPER.node(node::create(cx, &BOPPER, own)?))
}

fn bopper<'a>(cx: &'a mut Context, this: SpriteId) -> Result<&'a mut Bopper> {
    node(cx, this)?.bopper_mut().ok_or_else(|| Error::runtime("this sprite cannot dance"))
}

fn set_has_danced(cx: &mut Context, this: SpriteId, has_danced: bool) -> Result<()> {
    bopper(cx, this).map(|own| own.left_is_next = !has_danced)
}

fn set_idle_suffix(cx: &mut Context, this: Value, suffix: String) -> Result<()> {
    bopper(cx, SpriteId::from_value(&this)?)?.idle_suffix = suffix;
    cx.call_method(&this, "dance", &[false.into()]).map(drop)
}

fn set_free(cx: &mut Context, this: SpriteId, is_free: bool) -> Result<()> {
    bopper(cx, this).map(|own| if is_free { own.unlock() } else { own.lock() })
}

fn set_pixel(cx: &mut Context, this: SpriteId, is_pixel: bool) -> Result<()> {
    sprite(cx, this).map(|own| own.smooth = !is_pixel)
}

/// A field whose object is made when it is first asked for, and then kept.
pub(super) fn kept(
    cx: &mut Context,
    this: &Value,
    name: &str,
    make: impl FnOnce(&mut Context) -> Result<Value>,
) -> Result<Value> {
    if let Some(value) = cx.stored(this, &name.into()) {
        return Ok(value);
    }
    let value = make(cx)?;
    cx.store(this, &name.into(), value.clone()).map(|()| value)
}

fn original_position(cx: &mut Context, this: &Value) -> Result<Value> {
    kept(cx, this, "originalPosition", |_| Ok(point::value(DVec2::ZERO)))
}

fn set_original_position(cx: &mut Context, this: Value, position: Point) -> Result<()> {
    let position = position.get(cx)?;
    Point(original_position(cx, &this)?).set(cx, position).map(drop)
}

/// Makes where a sprite stands its `originalPosition`.
pub(super) fn keep_position(cx: &mut Context, this: &Value) -> Result<()> {
    let position = sprite(cx, SpriteId::from_value(this)?)?.position.as_dvec2();
    Point(original_position(cx, this)?).set(cx, position).map(drop)
}

pub(super) fn reset_position(cx: &mut Context, this: Value) -> Result<()> {
    let position = Point(original_position(cx, &this)?).get(cx)?;
    sprite(cx, SpriteId::from_value(&this)?).map(|own| own.position = position.as_vec2())
}

fn exceptions(cx: &mut Context, this: &Value) -> Result<Value> {
    kept(cx, this, "ignoreExclusionPref", |cx| {
        let is_character = node(cx, SpriteId::from_value(this)?)?.character().is_some();
        Ok(Array::from_iter(is_character.then_some("sing")).into())
    })
}

fn set_exceptions(cx: &mut Context, this: Value, starts: Value) -> Result<()> {
    cx.store(&this, &"ignoreExclusionPref".into(), starts)
}

fn current_offset(cx: &mut Context, this: SpriteId) -> Result<[f32; 2]> {
    Ok(sprite(cx, this)?.playing().and_then(|(def, _)| def.offset).unwrap_or_default().to_array())
}

fn all_offsets(cx: &mut Context, this: SpriteId) -> Result<Value> {
    let mut all: Vec<_> = sprite(cx, this)?
        .animations()
        .map(|def| (def.name.clone(), def.offset.unwrap_or_default()))
        .collect();
    all.sort_by(|a, b| a.0.cmp(&b.0));
    cx.spend(all.len())?;
    Ok(funkin_haxe::Map::from_iter(
        all.into_iter().map(|(name, offset)| (name, offset.to_array().to_value())),
    )
    .into())
}

fn set_offsets(cx: &mut Context, this: SpriteId, name: Str, x: f32, y: f32) -> Result<()> {
    cx.spend(50)?;
    sprite(cx, this)?.change_animation(&name, |def| def.offset = Some(vec2(x, y)));
    Ok(())
}

fn correct_name(cx: &mut Context, this: SpriteId, name: Str) -> Result<Option<Str>> {
    let own = sprite(cx, this)?;
    Ok(funkin_core::text::shortenings(&name).find(|name| own.has_animation(name)).map(Str::from))
}

fn play_animation(
    cx: &mut Context,
    this: Value,
    name: Str,
    restart: bool,
    locks: bool,
    reversed: bool,
) -> Result<()> {
    let id = SpriteId::from_value(&this)?;
    if bopper(cx, id)?.is_locked() {
        let starts = Vec::<Str>::from_value(&exceptions(cx, &this)?)?;
        if starts.iter().any(|start| name.starts_with(start.as_str())) {
            bopper(cx, id)?.unlock();
        } else if bopper(cx, id)?.sprite.animation() != Some(&name) {
            return Ok(());
        }
    }
    let mut actor = cx.scene.actor(id);
    if actor.play_as_usual(&name, Play::new(restart, reversed, 0)) {
        if let Some(character) = actor.character() {
            character.set_performing(false);
        }
        if let Some(own) = actor.bopper().filter(|_| locks) {
            own.lock();
        }
    }
    Ok(())
}

fn force_for(cx: &mut Context, this: Value, name: Str, Seconds(time): Seconds) -> Result<()> {
    let id = SpriteId::from_value(&this)?;
    bopper(cx, id)?.unlock();
    play_animation(cx, this, name, false, true, false)?;
    if let Some(character) = node(cx, id)?.character_mut() {
        character.perform_for(time);
    }
    // A lock ends with its animation, which one that loops never does.
    let forced = sprite(cx, id)?.animation().map(str::to_owned);
    cx.reserve_tween()?;
    cx.scene.start_timer(time, 1, move |scene| {
        if let Some(own) = scene.sprites.get_mut(id).and_then(|node| node.bopper_mut())
            && own.sprite.animation() == forced.as_deref()
        {
            own.unlock();
        }
    });
    Ok(())
}

fn dance(cx: &mut Context, this: SpriteId, force: bool) -> Result<()> {
    let mut actor = cx.scene.actor(this);
    if force || actor.character().is_none_or(|character| !character.is_busy()) {
        actor.dance_as_usual();
    }
    Ok(())
}

/// Calls a scripted bopper's `onAnimationFrame`, or with `None` its `onAnimationFinished`.
pub(super) fn announce(cx: &mut Context, this: &Value, frame: Option<usize>) {
    let Some(own) = SpriteId::from_value(this).ok().and_then(|id| cx.scene.sprites.sprite(id)) else {
        return;
    };
    let name = own.animation().into();
    match frame {
        Some(frame) => {
            let method = Str::from("onAnimationFrame");
            if cx.heap().script_half(this).is_some_and(|instance| instance.has_method(&method)) {
                let place = own.playing().and_then(|(def, _)| own.frames().locate(&def.frames, frame));
                let arguments = [name, frame.into(), place.map_or(frame, |(place, _)| place).into()];
                call_override(cx, this, &method, &arguments);
            }
        }
        None => drop(call_override(cx, this, &"onAnimationFinished".into(), &[name])),
    }
}
