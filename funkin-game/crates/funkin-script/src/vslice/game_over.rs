//! `GameOverSubState` and `PauseSubState`.

use funkin_core::model::GameOver;

use super::listeners::Listeners;
use crate::flixel::camera::FOLLOW_POINT;
use crate::flixel::files;
use crate::flixel::group::STATE;
use crate::haxe::call_override;
use crate::runtime::prelude::*;

pub(super) static GAME_OVER: Class = Class {
    parent: Some(&STATE),
    statics: &[
        getter!("instance", "The game over, once the player has died.", |cx| cx
            .state::<Listeners>()
            .is_game_over
            .then(|| GAME_OVER.handle(0))),
        property!(
            "musicSuffix",
            "Follows the names of its music.",
            |cx| cx.state::<Suffixes>().music,
            set_music_suffix
        ),
        property!(
            "blueBallSuffix",
            "Follows the name of its first sound.",
            |cx| cx.state::<Suffixes>().sound,
            set_sound_suffix
        ),
        constant("animationSuffix = ''", "Nothing follows the names of its animations."),
        function!("playBlueBalledSFX()", "Plays that sound.", play_sound),
        function!("reset()", "Does nothing, as every song starts with the usual game over.", ignore),
    ],
    members: &[
        getter!("boyfriend", "The player.", |cx| cx.state::<Listeners>().character("bf")),
        getter!("cameraFollowPoint", "The point that the song's camera followed.", |_| FOLLOW_POINT
            .handle(0)),
        stored("mustNotExit|hasPlayedDeathQuote|isEnding = false", "The player can always leave."),
        constant("isChartingMode = false", "It never is."),
        function!("startDeathMusic()", "Does nothing, as the music starts when `firstDeath` ends.", ignore),
        function!("resetCameraZoom()", "Goes back to the stage's zoom.", super::camera::reset_zoom),
        function!("refresh()", "Orders its members by `zIndex`.", refresh),
    ],
    lacks: "gameOverMusic playDeathQuote targetCameraZoom confirmDeath",
    ..Class::new(
        "funkin.play.GameOverSubState",
        "What follows a death. Sprites that are added to it are seen with the player.",
    )
};

pub(super) static PAUSE: Class = Class {
    statics: &[
        stored("musicSuffix = ''", "Our pause menu has no music to choose."),
        function!("reset()", "Does nothing.", ignore),
    ],
    lacks: "PAUSE_MENU_ENTRIES_STANDARD MUSIC_FADE_IN_TIME MUSIC_FINAL_VOLUME",
    ..Class::new("funkin.play.PauseSubState", "Upstream's pause menu. Ours is shown in its place.")
};

#[derive(Default)]
struct Suffixes {
    music: Str,
    sound: Str,
}

fn set_music_suffix(cx: &mut Context, suffix: Str) -> Result<()> {
    let named = GameOver::with_suffix(&suffix);
    (cx.scene.game_over.music, cx.scene.game_over.confirm) = (named.music, named.confirm);
    cx.state::<Suffixes>().music = suffix;
    Ok(())
}

fn set_sound_suffix(cx: &mut Context, suffix: Str) -> Result<()> {
    cx.scene.game_over.sound = GameOver::with_suffix(&suffix).sound;
    cx.state::<Suffixes>().sound = suffix;
    Ok(())
}

fn play_sound(cx: &mut Context) -> Result<()> {
    let file = cx.scene.assets.sound(&cx.scene.game_over.sound);
    cx.scene.play_sound(file.as_ref(), 1.0);
    cx.spend(super::paths::LOOKUP_COST)
}

fn refresh(cx: &mut Context) -> Result<()> {
    cx.scene.sprites.sort_by_z(None);
    cx.spend(cx.scene.sprites.members(None).len())
}

/// Plays what the player's script has to say about a death, once the player has fallen.
pub(super) fn play_quote(cx: &mut Context, character: &Value) {
    let listeners = cx.state::<Listeners>();
    let is_dead = listeners.is_game_over && listeners.character("bf") == *character;
    if is_dead
        && !std::mem::replace(&mut cx.state::<Quoted>().0, true)
        && let Some(Value::String(path)) = call_override(cx, character, &"getDeathQuote".into(), &[])
    {
        let file = files::find_sound(cx, &path);
        cx.scene.play_sound(file.as_ref(), 1.0);
    }
}

#[derive(Default)]
pub(super) struct Quoted(bool);
