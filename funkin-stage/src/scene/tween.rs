//! Numbers of the scene, and changing them over time.

use funkin_core::ease::Ease;
use funkin_core::model::{Side, Transition};
use funkin_core::time::Millis;

use super::{Scene, SpriteId};
use crate::CameraId;

/// A number of the scene that can be tweened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// A sprite's x.
    X(SpriteId),
    /// A sprite's y.
    Y(SpriteId),
    /// A sprite's scale across.
    ScaleX(SpriteId),
    /// A sprite's scale down.
    ScaleY(SpriteId),
    /// A sprite's opacity.
    Alpha(SpriteId),
    /// A sprite's angle.
    Angle(SpriteId),
    /// The x of the world point at a camera's centre.
    CenterX(CameraId),
    /// Its y.
    CenterY(CameraId),
    /// How far a camera's picture is moved across.
    ShiftX(CameraId),
    /// How far it is moved down.
    ShiftY(CameraId),
    /// A camera's zoom.
    Zoom(CameraId),
    /// A camera's angle.
    CameraAngle(CameraId),
    /// A camera's opacity.
    CameraAlpha(CameraId),
    /// The game camera's zoom at rest. Its zoom now changes in proportion.
    RestZoom,
    /// How fast a side's notes scroll.
    ScrollSpeed(Side),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tween {
    property: Property,
    from: f32,
    to: f32,
    ease: Ease,
    duration: Millis,
    elapsed: Millis,
}

impl Scene {
    fn number(&mut self, property: Property) -> Option<&mut f32> {
        Some(match property {
            Property::X(id) => &mut self.sprites.sprite_mut(id)?.position.x,
            Property::Y(id) => &mut self.sprites.sprite_mut(id)?.position.y,
            Property::ScaleX(id) => &mut self.sprites.sprite_mut(id)?.scale.x,
            Property::ScaleY(id) => &mut self.sprites.sprite_mut(id)?.scale.y,
            Property::Alpha(id) => &mut self.sprites.sprite_mut(id)?.alpha,
            Property::Angle(id) => &mut self.sprites.sprite_mut(id)?.angle,
            Property::CenterX(id) => &mut self.cameras[id].center.x,
            Property::CenterY(id) => &mut self.cameras[id].center.y,
            Property::ShiftX(id) => &mut self.cameras[id].shift.x,
            Property::ShiftY(id) => &mut self.cameras[id].shift.y,
            Property::Zoom(id) => &mut self.cameras[id].zoom,
            Property::CameraAngle(id) => &mut self.cameras[id].angle,
            Property::CameraAlpha(id) => &mut self.cameras[id].alpha,
            Property::RestZoom => &mut self.director.rest_zoom,
            Property::ScrollSpeed(side) => &mut self.notes.speed[side],
        })
    }

    fn set_number(&mut self, property: Property, value: f32) {
        let Some(before) = self.number(property).map(|number| std::mem::replace(number, value)) else {
            return;
        };
        if property == Property::RestZoom {
            let zoom = &mut self.cameras.game.zoom;
            *zoom = Some(*zoom / before * value).filter(|zoom| zoom.is_finite()).unwrap_or(value);
        }
    }

    /// Takes a number from where it is to `to`, in place of any tween of it under way.
    pub fn tween(&mut self, property: Property, to: f32, transition: Transition) {
        self.cancel_tween(property);
        let duration = self.conductor.length(transition.span);
        match self.number(property) {
            Some(&mut from) if duration > Millis::ZERO => {
                self.tweens.push(Tween {
                    property,
                    from,
                    to,
                    ease: transition.ease,
                    duration,
                    elapsed: Millis::ZERO,
                });
            }
            _ => self.set_number(property, to),
        }
    }

    /// Stops a number's tween where it is. Gives the value that it was headed for.
    pub fn cancel_tween(&mut self, property: Property) -> Option<f32> {
        let index = self.tweens.iter().position(|tween| tween.property == property)?;
        Some(self.tweens.remove(index).to)
    }

    /// Stops every tween where it is.
    pub fn cancel_tweens(&mut self) {
        self.tweens.clear();
    }

    /// Takes a number's tween to its end at once.
    pub fn finish_tween(&mut self, property: Property) {
        if let Some(to) = self.cancel_tween(property) {
            self.set_number(property, to);
        }
    }

    pub(super) fn update_tweens(&mut self, time: Millis) {
        let mut tweens = std::mem::take(&mut self.tweens);
        tweens.retain_mut(|tween| {
            tween.elapsed += time;
            let done = tween.ease.apply((tween.elapsed / tween.duration) as f32);
            self.set_number(tween.property, tween.from * (1.0 - done) + tween.to * done);
            tween.elapsed < tween.duration
        });
        self.tweens = tweens;
    }
}
