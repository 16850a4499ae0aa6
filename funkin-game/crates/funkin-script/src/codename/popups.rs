//! A grade or a beat of the countdown that a script shows by itself.

use funkin_core::ease::{Curve, Ease};
use funkin_core::model::Transition;
use funkin_core::time::Millis;
use funkin_stage::{Place, Property, Tween, hud};

use super::audience::tell_all;
use super::event::Event;
use super::{countdown, sprite};
use crate::flixel::{self, node};
use crate::runtime::prelude::*;

/// From the group's corner to a grade's.
const GRADE_CORNER: Vec2 = vec2(-40.0, -60.0);
const GRAVITY: f32 = 550.0;
const GRADE_FADE: Millis = Millis(200.0);

fn picture(cx: &mut Context, key: Str, scale: f32, place: Place) -> Result<SpriteId> {
    let this = flixel::sprite::create(cx, &sprite::FUNKIN_SPRITE, "", Vec2::ZERO, Value::Null)?;
    let id = SpriteId::from_value(&sprite::load_animated(cx, this, key, 24.0)?)?;
    node::sprite(cx, id)?.resize(Vec2::splat(scale));
    cx.scene.sprites.move_to(id, place);
    Ok(id)
}

fn fade_away(cx: &mut Context, id: SpriteId, delay: Millis, ease: Ease, length: Millis) -> Result<()> {
    cx.reserve_tween()?;
    cx.scene.start(Tween::new(length).ease(ease).delay(delay).to(Property::Alpha(id), 0.0).about(id));
    // It fails only for a sprite that a script has destroyed already.
    cx.scene.start_timer(delay + length, 1, move |scene| drop(node::destroy(&mut Context::new(scene), id)));
    Ok(())
}

/// `PlayState.displayRating`.
pub(super) fn show_grade(cx: &mut Context, name: Str, event: Value) -> Result<()> {
    let Some(group) = cx.scene.sprites.named(hud::POPUPS) else { return Ok(()) };
    let event = Event(event);
    let key = format!("{}{name}{}", event.read::<Str>("ratingPrefix"), event.read::<Str>("ratingSuffix"));
    let scale = event.read::<Option<f32>>("ratingScale").unwrap_or(1.0);
    let id = picture(cx, key.into(), scale, Place::In(group, usize::MAX))?;
    let velocity = -vec2(cx.scene.random.between(0.0..=10.0), cx.scene.random.between(140.0..=175.0));
    let corner = node::sprite(cx, group)?.position + GRADE_CORNER;
    let own = node::sprite(cx, id)?;
    (own.position, own.velocity, own.acceleration.y) = (corner, velocity, GRAVITY);
    own.smooth = event.read::<Option<bool>>("ratingAntialiasing").unwrap_or(own.smooth);
    let beat = cx.scene.conductor.tempo().beat_length();
    fade_away(cx, id, beat, Ease::Linear, GRADE_FADE)
}

/// `PlayState.countdown`.
pub(super) fn show_count(cx: &mut Context, count: usize) -> Result<()> {
    let event = countdown::ask(cx, count);
    countdown::play_sound(cx, &event);
    if let Some(key) = event.read::<Option<Str>>("spritePath").filter(|_| !event.is_cancelled()) {
        let (id, middle) =
            (picture(cx, key, event.read("scale"), Place::Front)?, cx.scene.cameras.screen() / 2.0);
        let own = node::sprite(cx, id)?;
        own.align(Vec2::splat(0.5), middle);
        (own.scroll, own.smooth) = (Vec2::ZERO, event.read("antialiasing"));
        let (top, beat) = (own.position.y, cx.scene.conductor.tempo().beat_length());
        let fade = Transition::new(beat, Ease::InOut(Curve::Cube));
        cx.scene.tween(Property::Y(id), top + cx.scene.song.hud.countdown.drop, fade);
        fade_away(cx, id, Millis::ZERO, fade.ease, beat)?;
        event.write(cx, "sprite", sprite::FUNKIN_SPRITE.node(id));
    }
    event.write(cx, "cancelled", false);
    tell_all(cx, "onPostCountdown", &event);
    Ok(())
}
