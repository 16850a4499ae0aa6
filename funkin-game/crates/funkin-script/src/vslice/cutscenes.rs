//! `VideoCutscene`, and conversations.

use std::rc::Rc;

use funkin_core::Flow;
use funkin_core::dialogue::Format;
use funkin_core::time::Millis;
use funkin_stage::{Cutscene, CutsceneEvent, Fit, VideoCutscene};

use super::flow::{self, Gate, Gates};
use super::{event, listeners, play_state};
use crate::flixel::effects::video;
use crate::flixel::{node, signal};
use crate::runtime::prelude::*;

/// The name of the sprite that shows a cutscene's video.
const PICTURE: &str = "videoCutscene:video";

pub(super) static VIDEO_CUTSCENE: Class = Class {
    statics: &[
        function!(
            "play(path, type = 'STARTING')",
            "Plays a video over everything. The countdown or the ending follows, by its type.",
            play
        ),
        function!("isPlaying()", "Whether one is shown.", is_playing),
        function!("finishVideo()", "Ends it now.", finish),
        function!("pauseVideo()", "Pauses it.", |cx: &mut Context| set_playing(cx, false, "onVideoPaused")),
        function!("resumeVideo()", "Resumes it.", |cx: &mut Context| set_playing(cx, true, "onVideoResumed")),
        function!("hideVideo()", "Hides it, and the black behind it.", |cx: &mut Context| set_visible(
            cx, false
        )),
        function!("showVideo()", "Shows them again.", |cx: &mut Context| set_visible(cx, true)),
        getter!("vid", "Its sprite, or null.", |cx| picture(cx).map(|id| video::VIDEO_SPRITE.node(id))),
        getter!("onVideoStarted", "A signal.", |cx| signal::of(
            cx,
            &VIDEO_CUTSCENE.value(),
            "onVideoStarted"
        )?),
        getter!("onVideoPaused", "A signal.", |cx| signal::of(cx, &VIDEO_CUTSCENE.value(), "onVideoPaused")?),
        getter!("onVideoResumed", "A signal.", |cx| signal::of(
            cx,
            &VIDEO_CUTSCENE.value(),
            "onVideoResumed"
        )?),
        getter!("onVideoEnded", "A signal.", |cx| signal::of(cx, &VIDEO_CUTSCENE.value(), "onVideoEnded")?),
    ],
    lacks: "restartVideo onVideoRestarted blackScreen cutsceneType",
    ..Class::new("funkin.play.cutscene.VideoCutscene", "A video that the song waits for.")
};

pub(super) static CUTSCENE_TYPE: Class = Class {
    statics: &[
        constant("STARTING = 'STARTING'", "The countdown follows it."),
        constant("MIDSONG = 'MIDSONG'", "Nothing does."),
        constant("ENDING = 'ENDING'", "The song's end does."),
    ],
    ..Class::new("funkin.play.cutscene.CutsceneType", "What follows a video.")
};

pub(super) static ON_PLAY_STATE: Class = Class {
    adds_to: Some(&play_state::PLAY_STATE),
    members: &[function!(
        "startConversation(id)",
        "Shows a conversation. The countdown follows, if it has not begun.",
        start_conversation
    )],
    ..Class::new("funkin.play.PlayState", "Conversations.")
};

fn picture(cx: &Context) -> Option<SpriteId> {
    cx.scene.sprites.named(PICTURE)
}

fn emit(cx: &mut Context, name: &str) {
    signal::emit(cx, &VIDEO_CUTSCENE.value(), name, &[]);
}

fn play(cx: &mut Context, path: Str, kind: Str) -> Result<()> {
    cx.reserve_tween()?;
    let video = video::open(cx, &path)?;
    let cutscene = video
        .map(|video| VideoCutscene { fade_out: Millis(500.0), ..VideoCutscene::new(video, Fit::Stretch) });
    cx.state::<Gates>().is_in_cutscene = cutscene.is_some();
    let listener = move |scene: &mut Scene, event: CutsceneEvent<'_>| {
        let cx = &mut Context::new(scene);
        match event {
            CutsceneEvent::Start => emit(cx, "onVideoStarted"),
            CutsceneEvent::End => {
                cx.state::<Gates>().is_in_cutscene = false;
                emit(cx, "onVideoEnded");
                // They fail only when the budget is spent, which the next script to run reports.
                match kind.as_str() {
                    "ENDING" => _ = flow::end_song(cx),
                    "MIDSONG" => {}
                    _ => resume_countdown(cx),
                }
            }
            _ => {}
        }
        Flow::Continue
    };
    cx.scene.play_cutscene(cutscene.map(Cutscene::Video), Some(Rc::new(listener)));
    Ok(())
}

fn resume_countdown(cx: &mut Context) {
    if cx.state::<Gates>().countdown != Gate::Open {
        _ = flow::start_countdown(cx);
    }
}

fn is_playing(cx: &mut Context) -> Result<bool> {
    let cutscenes = &cx.scene.cutscenes;
    Ok(picture(cx).is_some() || cutscenes.waiting.iter().any(|(next, _)| matches!(next, Cutscene::Video(_))))
}

fn finish(cx: &mut Context) -> Result<()> {
    cx.scene.cutscenes.skip |= picture(cx).is_some();
    Ok(())
}

fn set_playing(cx: &mut Context, is_playing: bool, signal: &str) -> Result<()> {
    if let Some(playback) = picture(cx).and_then(|id| cx.scene.videos.get_mut(id)) {
        playback.is_playing = is_playing;
        emit(cx, signal);
    }
    Ok(())
}

fn set_visible(cx: &mut Context, is_visible: bool) -> Result<()> {
    if let Some(group) = picture(cx).and_then(|id| cx.scene.sprites.parent(id)) {
        node::sprite(cx, group)?.visible = is_visible;
    }
    Ok(())
}

fn start_conversation(cx: &mut Context, id: Str) -> Result<()> {
    cx.reserve_tween()?;
    cx.spend(20_000)?;
    let path = format!("data/dialogue/conversations/{id}.json");
    let dialogue = cx.scene.load_dialogue(Format::Conversation, &path, &cx.location());
    cx.state::<Gates>().is_in_cutscene = dialogue.is_some();
    let loader = super::loader::Loader::of(cx);
    let catalog = loader.catalog();
    for own in catalog.with_purpose(super::catalog::Purpose::Dialogue).map(|class| &catalog.files[class.file])
    {
        if !own.package.looks_like_the_original() {
            let message = "the scripts of conversations, boxes and speakers are not run, so each is shown as its JSON says";
            cx.report(
                funkin_core::diagnostic::Location::file(own.file.name())
                    .warning(Code::ScriptUnsupported, message),
            );
        }
    }
    let listener = move |scene: &mut Scene, event: CutsceneEvent<'_>| {
        let cx = &mut Context::new(scene);
        let (kind, can_be_cancelled) = match event {
            CutsceneEvent::Start => ("DIALOGUE_START", false),
            CutsceneEvent::Advance(_) => ("DIALOGUE_LINE", true),
            CutsceneEvent::CompleteLine(_) => ("DIALOGUE_COMPLETE_LINE", true),
            CutsceneEvent::Skip => ("DIALOGUE_SKIP", false),
            CutsceneEvent::Closing => ("DIALOGUE_END", false),
            CutsceneEvent::Line(..) => return Flow::Continue,
            CutsceneEvent::End => {
                cx.state::<Gates>().is_in_cutscene = false;
                resume_countdown(cx);
                return Flow::Continue;
            }
        };
        let conversation: Object = [("id", id.clone())].into_iter().collect();
        let event = event::new(
            kind,
            [("conversation", conversation.into()), ("cancelable", can_be_cancelled.into())],
        );
        if listeners::dispatch(cx, &event) { Flow::Veto } else { Flow::Continue }
    };
    cx.scene.play_cutscene(dialogue.map(Cutscene::Dialogue), Some(Rc::new(listener)));
    Ok(())
}
