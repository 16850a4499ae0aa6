//! `Conversation`. The game's dialogue player shows it, and tells its script what happens.

mod parts;

use std::rc::Rc;

use funkin_core::Flow;
use funkin_core::dialogue::Format;
use funkin_stage::{Cutscene, CutsceneEvent};

use super::catalog::Purpose;
use super::event::{self, HANDLERS, call_virtual};
use super::flow::{self, Gates};
use super::listeners::{self, Listeners};
use super::loader::Loader;
use super::{bopper, paths, play_state, record, sound, stage};
use crate::flixel::node;
use crate::flixel::sprite_group::{self, SPRITE_GROUP};
use crate::hud;
use crate::runtime::prelude::*;

pub(super) static CLASSES: &[&Class] =
    &[&CONVERSATION, &STATE, &REGISTRY, &ON_PLAY_STATE, &parts::BOX, &parts::TEXT, &parts::SPEAKER];

const LOAD_COST: usize = 20_000;

static LISTENING_GROUP: Class = Class {
    parent: Some(&SPRITE_GROUP),
    members: &[HANDLERS],
    ..Class::new("flixel.group.FlxSpriteGroup", "A group that takes events.")
};

static CONVERSATION: Class = Class {
    parent: Some(&LISTENING_GROUP),
    constructor: Some(function!(
        "new(id)",
        "The conversation of a file. Sending it `onCreate` shows it.",
        new
    )),
    members: &[
        stored("id", "The name of its file."),
        getter!("_data", "That file.", |cx, this: Value| data(cx, &this)?),
        getter!("currentDialogueEntry", "The place of the entry that is shown.", |cx| place(cx).0),
        getter!("currentDialogueLine", "The place of the line in its `text`.", |cx| place(cx).1),
        getter!("currentDialogueEntryData", "That entry.", |cx, this: Value| entry(cx, &this)?),
        getter!("currentDialogueEntryCount", "How many it has.", |cx, this: Value| entries(cx, &this)?.len()),
        getter!("currentDialogueLineCount", "How many lines the entry has.", |cx, this: Value| lines(
            &entry(cx, &this)?
        )?
        .len()),
        getter!("currentDialogueLineString", "The line.", |cx, this: Value| {
            lines(&entry(cx, &this)?)?.get(place(cx).1).cloned().unwrap_or_default()
        }),
        stored(
            "state = 'Start'",
            "A `ConversationState`. Unless it is `Idle`, the next entry leaves the box's animation alone.",
        ),
        stored("music", "Its music, or null."),
        stored("currentSpeaker", "The `Speaker` that is shown, or null."),
        stored("currentDialogueBox", "The `DialogueBox` that is shown."),
        getter!("backdrop", "The colour over the stage.", |cx| node::value(
            cx,
            cx.scene.cutscenes.dialogue.backdrop
        )),
        property!(
            "completeCallback",
            "Called when it is gone.",
            |cx, this: Value| cx.stored(&this, &COMPLETE.into()),
            |cx: &mut Context, this: Value, function: Value| hud::replace(cx, &this, COMPLETE, function)
        ),
        method!("onCreate(event)", "Shows it, from the next tick.", create),
        method!("onDialogueStart(event)", "Starts its music, and gives it its box.", begin),
        method!(
            "onDialogueLine(event)",
            "Goes on to the next line, unless the event is cancelled.",
            next_line
        ),
        method!("onScriptEvent(event)", "Passes an event on to its box and its speaker.", pass_on),
        method!("onUpdate(event)", "Tells its box of an animation that has ended.", parts::watch_box),
        method!("onDestroy(event)", "Stops its music.", |cx: &mut Context, this: Value| tell_music(
            cx,
            &this,
            "stop",
            &[]
        )),
        method!("onTypingComplete()", "Is called when a line is typed.", |cx: &mut Context, this: Value| cx
            .set(&this, "state", "Idle")),
        method!(
            "showCurrentSpeaker()",
            "Is called for each entry, and sets `currentSpeaker`.",
            parts::show_speaker
        ),
        method!("showCurrentDialogueBox()", "The same for `currentDialogueBox`.", parts::show_box),
        method!("setupMusic()", "Starts its file's music.", set_up_music),
        method!("pauseMusic()", "Pauses it.", |cx: &mut Context, this: Value| tell_music(
            cx,
            &this,
            "pause",
            &[]
        )),
        method!("resumeMusic()", "Resumes it.", |cx: &mut Context, this: Value| tell_music(
            cx,
            &this,
            "resume",
            &[]
        )),
        function!("advanceConversation()", "Does what the player's key does, in the next tick.", advance),
        function!("skipConversation()", "Leaves the rest out.", skip),
        method!("refresh()", "Orders its members by `zIndex`.", stage::refresh),
    ],
    lacks: "startConversation resetConversation startOutro endOutro outroTween setupBackdrop playSpeakerAnimation \
        playDialogueBoxAnimation propagateEvent dispatchEvent",
    ..Class::new("funkin.play.cutscene.dialogue.Conversation|ScriptedConversation", "A dialogue.")
};

const COMPLETE: &str = "completeCallback";

static STATE: Class = Class {
    get_other: Some(|_, _, name| {
        Ok(["Start", "Opening", "Speaking", "Idle", "Ending"]
            .contains(&name.as_str())
            .then(|| name.to_value()))
    }),
    ..Class::new(
        "funkin.play.cutscene.dialogue.ConversationState",
        "`Start`, `Opening`, `Speaking`, `Idle` and `Ending`.",
    )
};

static REGISTRY: Class = Class {
    statics: &[
        getter!("instance", "The registry.", |_| REGISTRY.value()),
        function!("fetchEntry(id)", "A conversation, or null.", |cx: &mut Context, id: Str| {
            if exists(cx, id.clone())? { fetch(cx, id) } else { Ok(Value::Null) }
        }),
        function!("hasEntry(id)", "Whether a mod has one.", exists),
    ],
    ..Class::new("funkin.data.dialogue.ConversationRegistry", "Finds conversations.")
};

static ON_PLAY_STATE: Class = Class {
    adds_to: Some(&play_state::PLAY_STATE),
    members: &[
        function!("startConversation(id)", "Shows a conversation, and then calls the following.", start),
        function!(
            "onConversationComplete()",
            "Ends the cutscene. The countdown follows, if it has not begun.",
            complete
        ),
        field!("currentConversation", "The one that takes events, or null.", |cx| cx
            .state::<Listeners>()
            .conversation),
    ],
    ..Class::new("funkin.play.PlayState", "Conversations.")
};

/// Of the conversation that is shown.
#[derive(Default)]
struct Progress {
    /// For each line, the place of its entry and its own place in that.
    places: Vec<(usize, usize)>,
    line: usize,
}

fn place(cx: &mut Context) -> (usize, usize) {
    let Progress { places, line } = cx.state();
    places.get(*line).copied().unwrap_or((places.last().map_or(0, |(entry, _)| entry + 1), 0))
}

fn path(id: &str) -> String {
    format!("data/dialogue/conversations/{id}.json")
}

fn exists(cx: &mut Context, id: Str) -> Result<bool> {
    cx.spend(paths::LOOKUP_COST)?;
    Ok(cx.assets().view().file(&path(&id)).is_some())
}

fn data(cx: &mut Context, this: &Value) -> Result<Value> {
    let id = Str::from_value(&cx.get(this, "id")?)?;
    bopper::kept(cx, this, "_data", |cx| paths::read_json(cx, &path(&id)))
}

fn field(object: &Value, name: &str) -> Result<Value> {
    Ok(Object::from_value(object)?.field(name).into())
}

fn entries(cx: &mut Context, this: &Value) -> Result<Vec<Value>> {
    Vec::from_value(&field(&data(cx, this)?, "dialogue")?)
}

fn entry(cx: &mut Context, this: &Value) -> Result<Value> {
    Ok(entries(cx, this)?.get(place(cx).0).cloned().unwrap_or_default())
}

fn lines(entry: &Value) -> Result<Vec<Str>> {
    let text = field(entry, "text")?;
    Vec::from_value(&text).or_else(|_| Ok(vec![Str::from_value(&text)?]))
}

fn new(cx: &mut Context, id: Str) -> Result<Value> {
    let this = CONVERSATION.node(sprite_group::create(cx, &CONVERSATION, Vec2::ZERO)?);
    cx.set(&this, "id", id).map(|()| this)
}

fn fetch(cx: &mut Context, id: Str) -> Result<Value> {
    Loader::of(cx).construct_for(cx, Purpose::Conversation, &id, "id").map_or_else(|| new(cx, id), Ok)
}

fn start(cx: &mut Context, id: Str) -> Result<()> {
    let this = fetch(cx, id)?;
    cx.state::<Gates>().is_in_cutscene = true;
    cx.state::<Listeners>().conversation = this.clone();
    hud::replace(cx, &this, COMPLETE, Context::closure(|cx, _| complete(cx).map(|()| Value::Null)))?;
    event::call_event(cx, this, event::new("CREATE", []))
}

fn complete(cx: &mut Context) -> Result<()> {
    cx.state::<Gates>().is_in_cutscene = false;
    cx.state::<Listeners>().conversation = Value::Null;
    flow::resume_countdown(cx);
    Ok(())
}

fn create(cx: &mut Context, this: Value) -> Result<()> {
    cx.reserve_tween()?;
    cx.spend(LOAD_COST)?;
    let (id, group) = (Str::from_value(&cx.get(&this, "id")?)?, SpriteId::from_value(&this)?);
    let mut dialogue = cx.scene.load_dialogue(Format::Conversation, &path(&id), &cx.location());
    // The music is the script's to stop and to start again.
    for line in dialogue.iter_mut().flat_map(|dialogue| &mut dialogue.lines) {
        line.music = None;
    }
    let outro = dialogue.as_ref().map_or(0.0, |dialogue| dialogue.outro.duration.seconds());
    let listener = move |scene: &mut Scene, event: CutsceneEvent<'_>| {
        let cx = &mut Context::new(scene);
        let this = node::value(cx, group);
        let flow = hear(cx, &this, event, outro);
        flow.map_err(|error| cx.report_error("a conversation", &error)).unwrap_or(Flow::Continue)
    };
    cx.scene.play_cutscene(dialogue.map(Cutscene::Dialogue), Some(Rc::new(listener)));
    Ok(())
}

fn hear(cx: &mut Context, this: &Value, event: CutsceneEvent<'_>, outro: f64) -> Result<Flow> {
    let send = |cx: &mut Context, kind, can_be_cancelled: bool| {
        let event =
            event::new(kind, [("conversation", this.clone()), ("cancelable", can_be_cancelled.into())]);
        Flow::veto_if(listeners::dispatch(cx, &event))
    };
    match event {
        // A script that destroys its conversation must not hold the song for ever.
        CutsceneEvent::End if this.is_null() => complete(cx)?,
        _ if this.is_null() => {}
        CutsceneEvent::Start => {
            cx.scene.cutscenes.dialogue.group = Some(SpriteId::from_value(this)?);
            let mut places = Vec::new();
            for (number, entry) in entries(cx, this)?.iter().enumerate() {
                places.extend((0..lines(entry)?.len()).map(|line| (number, line)));
            }
            *cx.state() = Progress { places, line: 0 };
        }
        CutsceneEvent::Line(line, _) => {
            cx.state::<Progress>().line = line;
            if line == 0 {
                send(cx, "DIALOGUE_START", false);
            }
            cx.set(this, "state", "Speaking")?;
            if place(cx).1 == 0 {
                if line > 0 {
                    call_virtual(cx, this, &"showCurrentDialogueBox".into(), &[]);
                }
                call_virtual(cx, this, &"showCurrentSpeaker".into(), &[]);
            }
        }
        CutsceneEvent::Typed(_) => {
            let dialogue_box = cx.get(this, "currentDialogueBox")?;
            let first = if dialogue_box.is_null() { this } else { &dialogue_box };
            call_virtual(cx, first, &"onTypingComplete".into(), &[]);
        }
        CutsceneEvent::Advance(_) => {
            let flow = send(cx, "DIALOGUE_LINE", true);
            cx.scene.cutscenes.dialogue.keeps_box_animation = cx.get(this, "state")?.as_str() != Some("Idle");
            return Ok(flow);
        }
        CutsceneEvent::CompleteLine(_) => return Ok(send(cx, "DIALOGUE_COMPLETE_LINE", true)),
        CutsceneEvent::Skip => _ = send(cx, "DIALOGUE_SKIP", false),
        CutsceneEvent::Closing => {
            send(cx, "DIALOGUE_END", false);
            cx.set(this, "state", "Ending")?;
            tell_music(cx, this, "fadeOut", &[outro.into()])?;
        }
        CutsceneEvent::End => {
            for part in ["currentSpeaker", "currentDialogueBox"] {
                cx.set(this, part, Value::Null)?;
            }
            event::call_event(cx, this.clone(), event::new("DESTROY", []))?;
            hud::call_replacement(cx, this, COMPLETE, &[]);
        }
    }
    Ok(Flow::Continue)
}

fn begin(cx: &mut Context, this: SpriteId) -> Result<()> {
    let this = node::value(cx, this);
    for step in ["setupMusic", "showCurrentDialogueBox"] {
        call_virtual(cx, &this, &step.into(), &[]);
    }
    Ok(())
}

/// A script may ask which line is next as soon as it has called `super`.
fn next_line(cx: &mut Context, _: Value, event: Value) -> Result<()> {
    cx.state::<Progress>().line += usize::from(!event::is_cancelled(&event));
    Ok(())
}

fn pass_on(cx: &mut Context, this: Value, event: Value) -> Result<()> {
    if record::field(&event, "type").as_str() == Some("CREATE") {
        return Ok(());
    }
    for part in ["currentDialogueBox", "currentSpeaker"] {
        let part = cx.get(&this, part)?;
        event::call_event(cx, part, event.clone())?;
    }
    Ok(())
}

fn advance(cx: &mut Context) -> Result<()> {
    let presses = &mut cx.scene.cutscenes.dialogue.presses;
    *presses = presses.saturating_add(1);
    Ok(())
}

fn skip(cx: &mut Context) -> Result<()> {
    cx.scene.cutscenes.skip = true;
    Ok(())
}

fn set_up_music(cx: &mut Context, this: Value) -> Result<()> {
    let music = field(&data(cx, &this)?, "music")?;
    let (key, fade) = (field(&music, "asset")?, f64::from_value(&field(&music, "fadeTime")?)?);
    if key.as_str().is_none_or(str::is_empty) {
        return Ok(());
    }
    let path = cx.call_method(&paths::PATHS.value(), "music", &[key])?;
    let looping = [path, f64::from(fade <= 0.0).into(), true.into(), true.into(), true.into()];
    let music = cx.call_method(&sound::FUNKIN_SOUND.value(), "load", &looping)?;
    cx.set(&this, "music", music)?;
    if fade > 0.0 { tell_music(cx, &this, "fadeIn", &[fade.into()]) } else { Ok(()) }
}

fn tell_music(cx: &mut Context, this: &Value, method: &str, arguments: &[Value]) -> Result<()> {
    let music = cx.get(this, "music")?;
    if music.is_null() { Ok(()) } else { cx.call_method(&music, method, arguments).map(drop) }
}
