//! How a sprite moves by itself, as Flixel's objects do.

use funkin_core::geometry::{Vec2, vec2};

use super::Sprite;

/// What acts on a sprite's velocity and spin, beside its acceleration.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// Whether it moves and turns by itself at all.
    pub enabled: bool,
    /// What its velocity loses each second, on an axis without acceleration.
    pub drag: Vec2,
    /// The most speed on each axis; 0 is no limit.
    pub max_velocity: Vec2,
    /// Degrees a second, each second.
    pub angular_acceleration: f32,
    /// What its spin loses each second, while nothing accelerates it.
    pub angular_drag: f32,
    /// The most spin; 0 is no limit.
    pub max_spin: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            enabled: true,
            drag: Vec2::ZERO,
            max_velocity: Vec2::ZERO,
            angular_acceleration: 0.0,
            angular_drag: 0.0,
            max_spin: 10_000.0,
        }
    }
}

/// Flixel's `computeVelocity`.
fn next_speed(speed: f32, acceleration: f32, drag: f32, max: f32, seconds: f32) -> f32 {
    let speed = if acceleration != 0.0 {
        speed + acceleration * seconds
    } else {
        (speed.abs() - drag * seconds).max(0.0).copysign(speed)
    };
    if max == 0.0 { speed } else { speed.min(max).max(-max) }
}

impl Sprite {
    /// Moves and turns it at the mean of its old and its new speed.
    #[inline]
    pub fn move_for(&mut self, seconds: f32) {
        let Motion { enabled, drag, max_velocity, angular_acceleration, angular_drag, max_spin } =
            self.motion;
        if enabled && (self.velocity != Vec2::ZERO || self.acceleration != Vec2::ZERO) {
            let along = |axis: usize| {
                next_speed(
                    self.velocity[axis],
                    self.acceleration[axis],
                    drag[axis],
                    max_velocity[axis],
                    seconds,
                )
            };
            let velocity = vec2(along(0), along(1));
            self.position += (self.velocity + velocity) / 2.0 * seconds;
            self.velocity = velocity;
        }
        if enabled && (self.spin != 0.0 || angular_acceleration != 0.0) {
            let spin = next_speed(self.spin, angular_acceleration, angular_drag, max_spin, seconds);
            self.angle += (self.spin + spin) / 2.0 * seconds;
            self.spin = spin;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drag_stops_a_sprite_and_a_limit_caps_its_fall() {
        let mut sprite = Sprite::default();
        (sprite.velocity, sprite.acceleration) = (vec2(-30.0, 0.0), vec2(0.0, 100.0));
        (sprite.motion.drag, sprite.motion.max_velocity) = (Vec2::splat(20.0), vec2(0.0, 150.0));
        sprite.move_for(1.0);
        sprite.move_for(1.0);
        assert_eq!((sprite.position, sprite.velocity), (vec2(-25.0, 175.0), vec2(0.0, 150.0)));
    }
}
