//! Phoenix's CrossFade: tinted copies that a singer leaves behind.

use funkin_character::Character;
use funkin_core::color::Color;
use funkin_core::ease::Ease;
use funkin_core::geometry::{Vec2, vec2};
use funkin_core::model::{PerRole, Role};
use funkin_core::play::Hit;
use funkin_core::time::Millis;
use funkin_core::{Plugin, Random};
use funkin_stage::{CrossFade as Mode, Node, Place, Scene};

use super::fleeting::{Fleeting, Life};

const ALPHA: f32 = 0.3;
const LIFE: Life = Life::Fade { delay: Millis::ZERO, over: Millis(350.0), ease: Ease::Linear, steps: None };
/// Phoenix moves its copies on twice in each frame.
const PACE: f32 = 2.0;
/// How often a copy drifts away from the middle of the stage.
const OUTWARDS: f32 = 0.7;
/// Taken from each channel of the health bar's colour.
const DARKENING: u8 = 0x33;

#[derive(Default)]
pub(super) struct CrossFade(PerRole<Fleeting>);

impl Plugin<Scene> for CrossFade {
    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let kind = scene.notes.kind(&hit.note);
        let role = kind.singer.unwrap_or(hit.note.lane.side.role());
        if hit.held || !kind.after_image || self.0[role].len() >= scene.options.cross_fade_limits[role] {
            return;
        }
        let is_alt = !kind.suffix.is_empty();
        let Some(singer) = scene.character(role).filter(|singer| singer.trail.is_none()).cloned() else {
            return;
        };
        let Some((shift, speed)) = motion(scene.options.cross_fade, &mut scene.random) else { return };
        let goes_left = scene.random.chance(OUTWARDS) == (role == Role::Opponent);

        let mut copy = singer.sprite().clone();
        copy.position += shift;
        copy.velocity.x = PACE * if goes_left { -speed } else { speed };
        copy.animation_speed = PACE;
        copy.alpha = ALPHA;
        copy.tint = tint(&singer, is_alt, &mut scene.random);
        self.0[role].add(scene, Node::new("", copy), Place::BehindCast, LIFE);
    }

    fn update(&mut self, scene: &mut Scene) {
        for role in Role::ALL {
            self.0[role].update(scene);
        }
    }
}

/// How far from the singer a copy starts, and how many pixels a second it drifts.
fn motion(mode: Mode, random: &mut Random) -> Option<(Vec2, f32)> {
    match mode {
        Mode::Drifting => Some((vec2(random.between(0.0..=60.0), random.between(-50.0..=50.0)), 60.0)),
        Mode::Static => Some((vec2(60.0, -50.0), 0.0)),
        Mode::Eccentric => Some((vec2(random.between(-20.0..=90.0), random.between(-80.0..=80.0)), 96.0)),
        _ => None,
    }
}

fn tint(singer: &Character, is_alt: bool, random: &mut Random) -> Color {
    let own = &singer.def.after_image;
    own.alt_tint.filter(|_| is_alt).or_else(|| random.pick(&own.tints).copied()).unwrap_or_else(|| {
        let Color { r, g, b, a } = singer.bar_color.unwrap_or(Color::WHITE);
        let [r, g, b] = [r, g, b].map(|channel| channel.saturating_sub(DARKENING));
        Color { r, g, b, a }
    })
}
