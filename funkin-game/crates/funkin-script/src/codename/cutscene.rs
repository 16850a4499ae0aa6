//! The scripts that run before a song and after it.

use std::rc::Rc;

use funkin_core::Flow;
use funkin_core::dialogue::Format;
use funkin_stage::{Cutscene, CutsceneEvent, Fit, VideoCutscene};

use super::discovery;
use super::pack::Pack;
use crate::flixel::effects::video;
use crate::flixel::{files, group};
use crate::runtime::prelude::*;

pub(super) static CUTSCENE: Class = Class {
    parent: Some(&group::STATE),
    members: &[
        getter!("game", "The play state.", |cx| crate::flixel::game::state(cx)),
        getter!("camera", "The game's camera.", |cx| crate::flixel::camera::value(cx, CameraId::GAME)),
        getter!("controls|controlsP1|controlsP2", "The player's actions.", |_| crate::controls::CONTROLS
            .handle(0)),
        function!("close|finish()", "Ends it, and lets the song begin or the results come.", close),
        function!("startVideo(path, then)", "Plays a video.", start_video),
        function!("startDialogue(path, then)", "Shows a dialogue.", start_dialogue),
        stored("skippable|pausable = true", "The pause menu can always be reached."),
    ],
    lacks: "isVideoPlaying isDialoguePlaying pauseItems",
    ..Class::new(
        "funkin.game.cutscenes.ScriptedCutscene",
        "The object whose fields a cutscene's script reads.",
    )
};

#[derive(Default)]
struct Cutscenes {
    running: Option<Pack>,
    /// The keys of those that have had their turn.
    asked: Vec<String>,
    /// Called when the running one has closed.
    then: Option<Callback>,
}

/// The scripts of the cutscene that is running.
pub(super) fn running(cx: &mut Context) -> Option<Pack> {
    cx.state::<Cutscenes>().running
}

/// Starts the song's script with a name at the first call, and holds the game back until it has closed.
pub(super) fn hold_for(cx: &mut Context, names: &[&str]) -> Flow {
    let is_wanted = cx.scene.cutscenes.are_automatic
        && cx.scene.cutscenes.are_shown
        && discovery::is_codename_song(cx.scene);
    for name in names.iter().filter(|_| is_wanted) {
        let key = format!("songs/{}/{name}", cx.scene.song_id);
        if running(cx).is_some() || cx.state::<Cutscenes>().asked.contains(&key) {
            break;
        }
        let pack = Pack::new(cx, CUTSCENE.handle(0));
        pack.share_publics_of(cx, Pack::GAME);
        cx.state::<Cutscenes>().running = Some(pack);
        if pack.load(cx, &key).is_none() {
            cx.state::<Cutscenes>().running = None;
        }
        cx.state::<Cutscenes>().asked.push(key);
        pack.call(cx, "create", &[]);
    }
    Flow::veto_if(running(cx).is_some())
}

/// `PlayState.startCutscene`.
pub(super) fn start(cx: &mut Context, prefix: Str, _path: Value, then: Value) -> Result<()> {
    let names = if prefix.is_empty() { &["cutscene"][..] } else { &["cutscene-end", "end-cutscene"] };
    let state = crate::flixel::game::state(cx);
    let then = if then.is_null() { cx.get(&state, "startCountdown")? } else { then };
    if hold_for(cx, names) == Flow::Continue {
        return cx.call(&then, &[]).map(drop);
    }
    cx.state::<Cutscenes>().then = cx.callback(&then);
    Ok(())
}

pub(super) fn close(cx: &mut Context) -> Result<()> {
    if let Some(pack) = cx.state::<Cutscenes>().running.take() {
        pack.call(cx, "destroy", &[]);
    }
    if let Some(then) = cx.state::<Cutscenes>().then.take() {
        then.call(cx.scene, &[]);
    }
    Ok(())
}

fn show(cx: &mut Context, cutscene: Option<Cutscene>, then: &Value) -> Result<()> {
    cx.reserve_tween()?;
    let then = cx.callback(then);
    let listener = move |scene: &mut Scene, event: CutsceneEvent<'_>| {
        if let (CutsceneEvent::End, Some(then)) = (event, &then) {
            then.call(scene, &[]);
        }
        Flow::Continue
    };
    cx.scene.play_cutscene(cutscene, Some(Rc::new(listener)));
    Ok(())
}

fn start_video(cx: &mut Context, path: Str, then: Value) -> Result<()> {
    let video = video::open(cx, &path)?;
    show(cx, video.map(|video| Cutscene::Video(VideoCutscene::new(video, Fit::Inside))), &then)
}

fn start_dialogue(cx: &mut Context, path: Str, then: Value) -> Result<()> {
    cx.spend(20_000)?;
    let dialogue = cx.scene.load_dialogue(Format::Xml, &files::locate(cx, &path).1, &cx.location());
    show(cx, dialogue.map(Cutscene::Dialogue), &then)
}
