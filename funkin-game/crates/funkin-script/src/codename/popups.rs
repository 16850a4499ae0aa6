//! A grade that a script shows by itself.

use funkin_core::time::Millis;
use funkin_stage::{Place, Property, Tween, hud};

use super::event::Event;
use super::sprite;
use crate::flixel::{self, node};
use crate::runtime::prelude::*;

/// From the group's corner to a grade's.
const GRADE_CORNER: Vec2 = vec2(-40.0, -60.0);
const GRAVITY: f32 = 550.0;
const GRADE_FADE: Millis = Millis(200.0);

/// Shows an image that a script has named.
pub(super) fn picture(cx: &mut Context, key: Str, scale: f32, place: Place) -> Result<SpriteId> {
    let this = flixel::sprite::create(cx, &sprite::FUNKIN_SPRITE, "", Vec2::ZERO, Value::Null)?;
    let id = SpriteId::from_value(&sprite::load_animated(cx, this, key, 24.0)?)?;
    node::sprite(cx, id)?.resize(Vec2::splat(scale));
    cx.scene.sprites.move_to(id, place);
    Ok(id)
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
    cx.reserve_tween()?;
    cx.scene.start(Tween::new(GRADE_FADE).delay(beat).to(Property::Alpha(id), 0.0).about(id));
    // It fails only for a sprite that a script has destroyed already.
    cx.scene
        .start_timer(beat + GRADE_FADE, 1, move |scene| drop(node::destroy(&mut Context::new(scene), id)));
    Ok(())
}
