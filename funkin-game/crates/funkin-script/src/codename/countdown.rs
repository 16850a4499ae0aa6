//! The countdown's pictures and sounds, which scripts choose.

use funkin_core::Countdown;
use funkin_core::ease::{Curve, Ease};
use funkin_stage::hud;

use super::audience::{is_heard, tell_all};
use super::event::Event;
use super::{popups, sprite};
use crate::flixel::{ease, files, node, tween};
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

/// Sends `onCountdown` for one of the beats, from 0.
fn ask(cx: &mut Context, count: usize) -> Event {
    let item = |list: Value| {
        Vec::<Value>::from_value(&list).unwrap_or_default().get(count).cloned().unwrap_or_default()
    };
    let event = Event::new([
        ("swagCounter", count.into()),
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
    event
}

/// Plays the sound that a beat's event names, unless that is cancelled.
fn play_sound(cx: &mut Context, event: &Event) {
    let Some(key) = event.read::<Option<Str>>("soundPath").filter(|_| !event.is_cancelled()) else { return };
    let path = if key.starts_with("assets/") { key.to_string() } else { format!("assets/sounds/{key}.ogg") };
    let file = files::find_sound(cx, &path);
    cx.scene.play_sound(file.as_ref(), event.read("volume"));
}

/// Lets scripts choose the picture and the sound, before the HUD shows a beat.
pub(super) fn before_tick(cx: &mut Context, tick: Countdown) {
    let Intro { sprites: own_sprites, sounds: own_sounds, .. } = cx.state::<Intro>();
    if own_sprites.is_none()
        && own_sounds.is_none()
        && !is_heard(cx, "onCountdown")
        && !is_heard(cx, "onPostCountdown")
    {
        return;
    }
    let event = ask(cx, tick as usize);
    let sound = event.read::<Option<Str>>("soundPath");
    cx.scene.hud.quiet_countdown = event.is_cancelled() || sound.as_deref() != SOUNDS[tick as usize];
    cx.scene.song.hud.countdown.volume = event.read::<f32>("volume").clamp(0.0, 1.0);
    if cx.scene.hud.quiet_countdown {
        play_sound(cx, &event);
    }
    cx.state::<Intro>().pending = Some(event);
}

/// Codename counts a fifth beat, as the song starts. It shows nothing unless a script has it do so.
pub(super) fn finish(cx: &mut Context) -> Result<()> {
    if cx.scene.requests.skip_countdown {
        return Ok(());
    }
    show(cx, SPRITES.len() - 1)
}

/// `PlayState.countdown`.
pub(super) fn show(cx: &mut Context, count: usize) -> Result<()> {
    let event = ask(cx, count);
    play_sound(cx, &event);
    if let Some(key) = event.read::<Option<Str>>("spritePath").filter(|_| !event.is_cancelled()) {
        show_picture(cx, key, &event)?;
    }
    announce(cx, &event);
    Ok(())
}

fn show_picture(cx: &mut Context, key: Str, event: &Event) -> Result<()> {
    let id = popups::picture(cx, key, 1.0, funkin_stage::Place::Front)?;
    center(cx, id, event)?;
    fade(cx, id, event)
}

fn center(cx: &mut Context, id: SpriteId, event: &Event) -> Result<()> {
    let middle = cx.scene.cameras.screen() / 2.0;
    let own = node::sprite(cx, id)?;
    own.resize(Vec2::splat(event.read("scale")));
    own.align(Vec2::splat(0.5), middle);
    (own.scroll, own.smooth) = (Vec2::ZERO, event.read("antialiasing"));
    Ok(())
}

/// Lets a beat's picture sink and fade, and gives it and its tween to the event.
fn fade(cx: &mut Context, id: SpriteId, event: &Event) -> Result<()> {
    let (top, beat) = (node::sprite(cx, id)?.position.y, cx.scene.conductor.tempo().beat_length());
    let goal = Object::from_iter([("y", top + cx.scene.song.hud.countdown.drop), ("alpha", 0.0)]);
    let options = Object::from_iter([
        ("ease", ease::function_of(cx, Ease::InOut(Curve::Cube))),
        ("onComplete", Context::closure(move |cx, _| node::destroy(cx, id).map(|()| Value::Null))),
    ]);
    let this = sprite::FUNKIN_SPRITE.node(id);
    let start = |cx: &mut Context| tween::fields(cx, this.clone(), goal, Seconds(beat), options);
    let tween = cx.source_numbered(0).and_then(|source| cx.run(&source, "the countdown", start));
    event.write(cx, "spriteTween", tween);
    event.write(cx, "sprite", this);
    Ok(())
}

fn announce(cx: &mut Context, event: &Event) {
    event.write(cx, "cancelled", false);
    tell_all(cx, "onPostCountdown", event);
}

/// Puts a sprite that scripts may keep in the place of the HUD's, which that would fade and remove.
fn take_over(cx: &mut Context, shown: SpriteId) -> Result<(SpriteId, Value)> {
    let copy = node::node(cx, shown)?.clone();
    let id = node::create(cx, &sprite::FUNKIN_SPRITE, copy)?;
    cx.scene.sprites.move_to(id, funkin_stage::Place::Above(shown));
    cx.scene.sprites.remove(shown);
    Ok((id, sprite::FUNKIN_SPRITE.node(id)))
}

/// Changes the picture that the HUD has just shown, and sends `onPostCountdown`.
pub(super) fn after_tick(cx: &mut Context, tick: Countdown) -> Result<()> {
    let Some(event) = cx.state::<Intro>().pending.take() else { return Ok(()) };
    let path = event.read::<Option<Str>>("spritePath").filter(|_| !event.is_cancelled());
    match (cx.scene.sprites.named(hud::COUNTDOWN[tick as usize]), path) {
        (Some(id), None) => node::sprite(cx, id)?.visible = false,
        (Some(id), Some(path)) => {
            let (id, this) = take_over(cx, id)?;
            if Some(path.as_str()) != SPRITES[tick as usize] {
                sprite::load_animated(cx, this, path, 24.0)?;
                center(cx, id, &event)?;
            }
            fade(cx, id, &event)?;
        }
        (None, Some(path)) if Some(path.as_str()) != SPRITES[tick as usize] => {
            show_picture(cx, path, &event)?
        }
        (None, _) => {}
    }
    announce(cx, &event);
    Ok(())
}
