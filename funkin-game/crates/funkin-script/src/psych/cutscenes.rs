//! The videos and dialogues that scripts start.

use std::rc::Rc;

use funkin_core::Flow;
use funkin_core::dialogue::Format;
use funkin_core::model::{AssetRef, DialogueMusic, Fade};
use funkin_stage::{Cutscene, CutsceneEvent, Fit, VideoCutscene};

use super::flow;
use super::scripts::call_all;
use super::state::{psych, song_path};
use crate::flixel::effects::video::{self, SCREEN_VIDEO};
use crate::flixel::node;
use crate::runtime::prelude::*;

/// `VideoSprite`.
pub(super) static VIDEO_SPRITE: Class = Class {
    parent: Some(&SCREEN_VIDEO),
    constructor: Some(function!(
        "new(path, isWaiting, canSkip, loops)",
        "A video that waits for `play`.",
        new
    )),
    members: &[
        getter!("videoSprite|bitmap", "Itself.", |_, this: Value| this),
        stored("canSkip|waiting = false", "Only a cutscene can be skipped."),
        stored("onSkip", "The same."),
    ],
    lacks: "cover skipSprite holdingTime",
    ..Class::new("objects.VideoSprite", "A video in mid-song, as wide as the screen.")
};

fn new(cx: &mut Context, path: Str, _is_waiting: bool, _can_skip: bool, loops: bool) -> Result<Value> {
    let id = video::cover_screen(cx, &VIDEO_SPRITE, Fit::Width)?;
    video::load(cx, id, path, Value::Null)?;
    video::set_looped(cx, id, loops).map(|()| VIDEO_SPRITE.node(id))
}

/// Shows a cutscene, after which the countdown or the song's end follows.
fn show(cx: &mut Context, cutscene: Option<Cutscene>) -> Result<bool> {
    cx.reserve_tween()?;
    let (is_shown, is_dialogue) = (cutscene.is_some(), matches!(cutscene, Some(Cutscene::Dialogue(_))));
    flow::set_in_cutscene(cx, is_shown)?;
    let listener = move |scene: &mut Scene, event: CutsceneEvent<'_>| {
        let cx = &mut Context::new(scene);
        match event {
            CutsceneEvent::Line(..) if is_dialogue => {
                psych(cx).dialogue_lines += 1;
                let count = psych(cx).dialogue_lines;
                call_all(cx, "onNextDialogue", &[count.into()]);
            }
            CutsceneEvent::CompleteLine(_) => {
                let count = psych(cx).dialogue_lines;
                call_all(cx, "onSkipDialogue", &[count.into()]);
            }
            // It fails only when the budget is spent, which the next script to run reports.
            CutsceneEvent::End => _ = flow::end_cutscene(cx),
            _ => {}
        }
        Flow::Continue
    };
    cx.scene.play_cutscene(cutscene, Some(Rc::new(listener)));
    Ok(is_shown)
}

/// Lua's `startVideo`.
pub(super) fn start_video(
    cx: &mut Context,
    name: Str,
    can_skip: bool,
    is_mid_song: bool,
    loops: bool,
    plays: bool,
) -> Result<bool> {
    if let Ok(old) = SpriteId::from_value(&std::mem::take(&mut psych(cx).video)) {
        node::destroy(cx, old)?;
    }
    if !is_mid_song {
        let cutscene = video::open(cx, &name)?.map(|video| VideoCutscene {
            holds_to_skip: can_skip,
            looped: loops,
            ..VideoCutscene::new(video, Fit::Width)
        });
        return show(cx, cutscene.map(Cutscene::Video));
    }
    let sprite = new(cx, name, true, can_skip, loops)?;
    psych(cx).video = sprite.clone();
    Ok(!plays || video::play(cx, SpriteId::from_value(&sprite)?, None, None)?)
}

/// The state's `startVideo`, which has its flags in another order and returns the sprite.
pub(super) fn start_states_video(
    cx: &mut Context,
    name: Str,
    is_mid_song: bool,
    can_skip: bool,
    loops: bool,
    plays: bool,
) -> Result<Value> {
    start_video(cx, name, can_skip, is_mid_song, loops, plays).map(|_| psych(cx).video.clone())
}

/// Lua's `startDialogue`.
pub(super) fn start_dialogue(cx: &mut Context, file: Str, music: Str) -> Result<bool> {
    cx.spend(20_000)?;
    let mut paths =
        [&cx.scene.song_id, &cx.scene.song.name].map(|song| format!("data/{}/{file}.json", song_path(song)));
    paths.sort_by_key(|path| cx.scene.assets.view().file(path).is_none());
    let mut dialogue = cx.scene.load_dialogue(Format::Bubble, &paths[0], &cx.location());
    if let Some(first) = dialogue.as_mut().and_then(|own| own.lines.first_mut()).filter(|_| !music.is_empty())
    {
        let sound = Some(AssetRef::new("music", &music, cx.location()));
        first.music = Some(DialogueMusic { sound, volume: 1.0, fade: Fade::over(2.0) });
    }
    show(cx, dialogue.map(Cutscene::Dialogue))
}
