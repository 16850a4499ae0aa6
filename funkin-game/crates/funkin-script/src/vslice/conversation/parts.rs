//! A conversation's box and speaker, which are the dialogue player's own sprites.

use funkin_character::{Play, Sprite};
use funkin_core::text::shortenings;
use funkin_core::time::Millis;
use funkin_stage::Node;

use super::{entry, field};
use crate::flixel::basic::BASIC;
use crate::flixel::node::{self, extra, sprite};
use crate::flixel::sound;
use crate::flixel::sprite::SPRITE;
use crate::runtime::prelude::*;
use crate::vslice::catalog::Purpose;
use crate::vslice::event::{self, HANDLERS, call_virtual};
use crate::vslice::listeners::Listeners;
use crate::vslice::loader::Loader;

/// The seconds for each letter, at a `speed` of 1.
const LETTER_TIME: f64 = 0.05;

static PART: Class = Class {
    parent: Some(&SPRITE),
    members: &[
        HANDLERS,
        stored("id", "The name of its file."),
        method!("playAnimation(name, restart)", "Plays an animation, or the nearest that it has.", play),
        method!(
            "hasAnimation(name)",
            "Whether it has one.",
            |cx: &mut Context, this: SpriteId, name: Str| { Ok(sprite(cx, this)?.has_animation(&name)) }
        ),
        method!("isAnimationFinished()", "Whether that has ended.", |cx: &mut Context, this: SpriteId| {
            Ok(sprite(cx, this)?.is_finished())
        }),
        method!("setScale(scale = 1)", "Scales it.", |cx: &mut Context, this: SpriteId, scale: f32| {
            sprite(cx, this).map(|own| own.resize(Vec2::splat(scale)))
        }),
    ],
    lacks: "_data globalOffsets animOffsets setAnimationOffsets loadSpritesheet loadAnimations",
    ..Class::new("flixel.FlxSprite", "A sprite of a conversation.")
};

pub(super) static SPEAKER: Class = Class {
    parent: Some(&PART),
    constructor: Some(function!(
        "new(id)",
        "Only the game constructs one.",
        |cx: &mut Context, id: Str| new(cx, &SPEAKER, id)
    )),
    members: &[method!(
        "getCurrentAnimation()",
        "The name of its animation.",
        |cx: &mut Context, this: SpriteId| {
            Ok(sprite(cx, this)?.animation().unwrap_or_default().to_owned())
        }
    )],
    lacks: "speakerName",
    ..Class::new("funkin.play.cutscene.dialogue.Speaker|ScriptedSpeaker", "A portrait.")
};

pub(super) static BOX: Class = Class {
    parent: Some(&PART),
    constructor: Some(function!(
        "new(id)",
        "Only the game constructs one.",
        |cx: &mut Context, id: Str| new(cx, &BOX, id)
    )),
    members: &[
        getter!("boxSprite", "Itself.", |_, this: Value| this),
        getter!("textDisplay", "Its text.", |cx| TEXT.node(cx.scene.cutscenes.dialogue.text)),
        property!(
            "speed",
            "Multiplies the time for each letter.",
            |cx| delay(cx) / LETTER_TIME,
            |cx: &mut Context, speed: f64| { set_delay(cx, speed * LETTER_TIME) }
        ),
        function!("getCurrentAnimation()", "Always empty, as it is upstream.", |_: &mut Context| Ok("")),
        function!("onAnimationFinished(name)", "Is called when an animation has ended.", ignore),
        function!("onTypingComplete()", "Is called when a line is typed, and tells the conversation.", typed),
    ],
    lacks: "dialogueBoxName text setText appendText skip add remove typingCompleteCallback onAnimationFrame loadText",
    ..Class::new("funkin.play.cutscene.dialogue.DialogueBox|ScriptedDialogueBox", "The box around a line.")
};

pub(super) static TEXT: Class = Class {
    parent: Some(&BASIC),
    members: &[
        property!("delay", "The seconds for each letter.", |cx| delay(cx), set_delay),
        property!(
            "sounds",
            "The first is heard with each letter.",
            |cx, this: Value| cx.held(&this, "sounds", || Vec::<Value>::new().to_value())?,
            set_sounds
        ),
    ],
    lacks: "x y alpha color text font size fieldWidth setFormat borderSize borderColor",
    ..Class::new("funkin.play.cutscene.dialogue.DialogueText", "`DialogueBox.textDisplay`.")
};

/// The id and the node of the part that is being constructed.
#[derive(Default)]
struct Awaited(Option<(Str, SpriteId)>);

fn new(cx: &mut Context, class: &'static Class, id: Str) -> Result<Value> {
    let own = match cx.state::<Awaited>().0.clone() {
        Some((wanted, own)) if wanted == id => own,
        awaited => {
            if awaited.is_none() {
                cx.unsupported("a box or a speaker that a script makes");
            }
            node::create(cx, class, Node::new("", Sprite::default()))?
        }
    };
    cx.set(&class.node(own), "id", id).map(|()| class.node(own))
}

/// Makes a sprite the conversation's `member`, with the scripted class of the id that the entry has under `key`.
fn show(
    cx: &mut Context,
    conversation: &Value,
    (key, member): (&str, &str),
    (class, purpose): (&'static Class, Purpose),
    own: Option<SpriteId>,
) -> Result<()> {
    let Some(own) = own else { return cx.set(conversation, member, Value::Null) };
    if SpriteId::from_value(&cx.get(conversation, member)?).is_ok_and(|shown| shown == own) {
        return Ok(());
    }
    if !extra(cx, own).class.replace(class).is_some_and(|before| std::ptr::eq(before, class)) {
        let id = Str::from_value(&field(&entry(cx, conversation)?, key)?)?;
        cx.set(&class.node(own), "id", id.clone())?;
        cx.state::<Awaited>().0 = Some((id.clone(), own));
        Loader::of(cx).construct_for(cx, purpose, &id, "id");
        cx.state::<Awaited>().0 = None;
    }
    let part = node::value(cx, own);
    cx.set(conversation, member, part.clone())?;
    event::call_event(cx, part, event::new("CREATE", []))
}

pub(super) fn show_speaker(cx: &mut Context, conversation: Value) -> Result<()> {
    let own = cx.scene.cutscenes.dialogue.speaker;
    show(cx, &conversation, ("speaker", "currentSpeaker"), (&SPEAKER, Purpose::Speaker), own)
}

pub(super) fn show_box(cx: &mut Context, conversation: Value) -> Result<()> {
    let own = Some(cx.scene.cutscenes.dialogue.panel);
    show(cx, &conversation, ("box", "currentDialogueBox"), (&BOX, Purpose::DialogueBox), own)
}

/// The box's animation, if it had ended by the last tick.
#[derive(Default)]
struct Ended(Option<String>);

pub(super) fn watch_box(cx: &mut Context, conversation: Value) -> Result<()> {
    let dialogue_box = cx.get(&conversation, "currentDialogueBox")?;
    let own = SpriteId::from_value(&dialogue_box).ok().and_then(|id| cx.scene.sprites.sprite(id));
    let ended = own.filter(|own| own.is_finished()).and_then(|own| Some(own.animation()?.to_owned()));
    if std::mem::replace(&mut cx.state::<Ended>().0, ended.clone()) != ended
        && let Some(name) = ended
    {
        call_virtual(cx, &dialogue_box, &"onAnimationFinished".into(), &[name.into()]);
    }
    Ok(())
}

fn typed(cx: &mut Context) -> Result<()> {
    let conversation = cx.state::<Listeners>().conversation.clone();
    if !conversation.is_null() {
        call_virtual(cx, &conversation, &"onTypingComplete".into(), &[]);
    }
    Ok(())
}

fn play(cx: &mut Context, this: SpriteId, name: Str, restart: bool) -> Result<()> {
    let own = sprite(cx, this)?;
    _ = shortenings(&name).chain(["idle"]).any(|name| own.play(name, Play::new(restart, false, 0)));
    Ok(())
}

fn delay(cx: &Context) -> f64 {
    cx.scene.cutscenes.dialogue.letter_time.map_or(LETTER_TIME, Millis::seconds)
}

fn set_delay(cx: &mut Context, seconds: f64) -> Result<()> {
    cx.scene.cutscenes.dialogue.letter_time = Some(Millis::from_seconds(seconds));
    Ok(())
}

fn set_sounds(cx: &mut Context, this: Value, sounds: Value) -> Result<()> {
    let heard = match Vec::<Value>::from_value(&sounds)?.first().filter(|first| !first.is_null()) {
        Some(first) => (sound::file_of(cx, first)?, f32::from_value(&cx.get(first, "volume")?)?),
        None => (None, 0.0),
    };
    cx.scene.cutscenes.dialogue.letter_sound = Some(heard);
    cx.store(&this, &"sounds".into(), sounds)
}
