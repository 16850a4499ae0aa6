//! The countdown's pictures and sounds, which scripts choose.

use funkin_core::Countdown;
use funkin_stage::hud;

use super::audience::{is_heard, tell_all};
use super::event::Event;
use super::sprite;
use crate::flixel::{files, node};
use crate::runtime::prelude::*;

const SPRITES: [Option<&str>; 5] = [None, Some("game/ready"), Some("game/set"), Some("game/go"), None];
const SOUNDS: [Option<&str>; 5] = [Some("intro3"), Some("intro2"), Some("intro1"), Some("introGo"), None];
const USUAL_SCALE: f32 = 0.6;

/// `PlayState`'s `introSprites` and `introSounds`, once a script has asked for them.
#[derive(Default)]
pub(super) struct Intro {
    pub(super) sprites: Option<Value>,
    pub(super) sounds: Option<Value>,
    /// The event of the beat that is about to be shown.
    pending: Option<Event>,
}

pub(super) fn sprites(cx: &mut Context) -> Value {
    cx.state::<Intro>().sprites.get_or_insert_with(|| SPRITES.to_value()).clone()
}

pub(super) fn sounds(cx: &mut Context) -> Value {
    cx.state::<Intro>().sounds.get_or_insert_with(|| SOUNDS.to_value()).clone()
}

/// Sends `onCountdown`, before the HUD shows a beat.
pub(super) fn before_tick(cx: &mut Context, tick: Countdown) {
    let Intro { sprites: own_sprites, sounds: own_sounds, .. } = cx.state::<Intro>();
    if own_sprites.is_none()
        && own_sounds.is_none()
        && !is_heard(cx, "onCountdown")
        && !is_heard(cx, "onPostCountdown")
    {
        return;
    }
    let item = |list: Value| {
        Vec::<Value>::from_value(&list).unwrap_or_default().get(tick as usize).cloned().unwrap_or_default()
    };
    let event = Event::new([
        ("swagCounter", (tick as usize).into()),
        ("volume", 1.into()),
        ("soundPath", item(sounds(cx))),
        ("spritePath", item(sprites(cx))),
        ("scale", USUAL_SCALE.to_value()),
        ("antialiasing", true.into()),
        ("sprite", Value::Null),
        ("sound", Value::Null),
        ("spriteTween", Value::Null),
    ]);
    tell_all(cx, "onCountdown", &event);
    let sound = event.read::<Option<Str>>("soundPath");
    cx.scene.hud.quiet_countdown = event.is_cancelled() || sound.as_deref() != SOUNDS[tick as usize];
    if let Some(path) = sound.filter(|_| cx.scene.hud.quiet_countdown && !event.is_cancelled()) {
        let path =
            if path.starts_with("assets/") { path.to_string() } else { format!("assets/sounds/{path}.ogg") };
        let file = files::find_sound(cx, &path);
        cx.scene.play_sound(file.as_ref(), event.read("volume"));
    }
    cx.state::<Intro>().pending = Some(event);
}

/// Changes the picture that the HUD has just shown, and sends `onPostCountdown`.
pub(super) fn after_tick(cx: &mut Context, tick: Countdown) -> Result<()> {
    let Some(event) = cx.state::<Intro>().pending.take() else { return Ok(()) };
    let path = event.read::<Option<Str>>("spritePath").filter(|_| !event.is_cancelled());
    match (cx.scene.sprites.named(hud::COUNTDOWN[tick as usize]), path) {
        (Some(id), None) => node::sprite(cx, id)?.visible = false,
        (Some(id), Some(path)) => {
            let this = node::value(cx, id);
            if Some(path.as_str()) != SPRITES[tick as usize] {
                sprite::load_animated(cx, this.clone(), path, 24.0)?;
                let middle = cx.scene.cameras.screen() / 2.0;
                let own = node::sprite(cx, id)?;
                own.resize(Vec2::splat(event.read("scale")));
                own.align(Vec2::splat(0.5), middle);
                own.smooth = event.read("antialiasing");
            }
            event.write(cx, "sprite", this);
        }
        (None, _) => {}
    }
    event.write(cx, "cancelled", false);
    tell_all(cx, "onPostCountdown", &event);
    Ok(())
}
