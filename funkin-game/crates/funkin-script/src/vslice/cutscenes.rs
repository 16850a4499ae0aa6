//! `VideoCutscene`.

use std::rc::Rc;

use funkin_core::Flow;
use funkin_core::time::Millis;
use funkin_stage::{Cutscene, CutsceneEvent, Fit, VideoCutscene};

use super::flow::{self, Gates};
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
                    _ => flow::resume_countdown(cx),
                }
            }
            _ => {}
        }
        Flow::Continue
    };
    cx.scene.play_cutscene(cutscene.map(Cutscene::Video), Some(Rc::new(listener)));
    Ok(())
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
