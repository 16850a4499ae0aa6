//! The numbers that events and stages tween, each with at most one tween at a time.

use funkin_core::SpriteId;
use funkin_core::model::{Side, Transition};
use funkin_core::time::Millis;

use super::{Number, Scene, Tween};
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
    /// The zoom of the game's or the HUD's camera, which is then also its zoom at rest.
    SteadyZoom(CameraId),
    /// How fast a side's notes scroll.
    ScrollSpeed(Side),
}

impl Number for Property {
    fn get(&self, scene: &mut Scene) -> Option<f64> {
        scene.number(*self).map(|number| f64::from(*number))
    }

    fn set(&self, scene: &mut Scene, value: f64) {
        scene.set_number(*self, value as f32);
    }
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
            Property::Zoom(id) | Property::SteadyZoom(id) => &mut self.cameras[id].zoom,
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
        if property == Property::SteadyZoom(CameraId::GAME) {
            self.director.rest_zoom = value;
        } else if property == Property::SteadyZoom(CameraId::HUD) {
            self.director.hud_rest_zoom = value;
        } else if property == Property::RestZoom {
            let zoom = &mut self.cameras.game.zoom;
            let scaled = *zoom / before * value;
            *zoom = if scaled.is_finite() { scaled } else { value };
        }
    }

    /// Takes a number from where it is to `to`, in place of any tween of it under way.
    pub fn tween(&mut self, property: Property, to: f32, transition: Transition) {
        self.cancel_tween(property);
        let duration = self.conductor.length(transition.span);
        match property.get(self) {
            Some(from) if duration > Millis::ZERO => {
                let tween = Tween::new(duration).ease(transition.ease).between(property, from, to.into());
                self.start(tween.about((property, to)).late());
            }
            _ => self.set_number(property, to),
        }
    }

    /// Stops a number's tween where it is. Gives the value that it was headed for.
    pub fn cancel_tween(&mut self, property: Property) -> Option<f32> {
        let (id, &(_, to)) =
            self.scheduler.tweens_about::<(Property, f32)>().find(|(_, (own, _))| *own == property)?;
        self.scheduler.cancel_tween(id);
        Some(to)
    }

    /// Takes a number's tween to its end at once.
    pub fn finish_tween(&mut self, property: Property) {
        if let Some(to) = self.cancel_tween(property) {
            self.set_number(property, to);
        }
    }
}
