//! A character who dances to the menus' music.

use funkin_assets::Assets;
use funkin_character::{Character, Performer, Play, Viewpoint};
use funkin_core::dialect::BASE_DIALECT;
use funkin_core::geometry::{Affine2, Vec2};
use funkin_core::model::{Role, Slot};
use funkin_core::time::{Millis, STEPS_PER_BEAT};

use crate::host::Host;
use crate::ui::Canvas;

/// The length of a step of the menus' music.
const STEP: Millis = Millis(150.0);
/// The names that characters have for their cheer.
pub(super) const CHEERS: [&str; 2] = ["hey", "cheer"];

pub(super) struct Dancer {
    character: Character,
    /// The step of the music that it has danced to.
    step: i64,
}

impl Dancer {
    pub(super) fn load(id: &str, role: Role, assets: &Assets) -> Option<Self> {
        let loaded = assets.character(id, BASE_DIALECT)?.ok()?;
        let character =
            Character::load(id, &loaded.def, (&role.into(), &Slot::at_feet(Vec2::ZERO)), assets).ok()?;
        Some(Self { character, step: -1 })
    }

    /// Has the pixels of its dance and of some other animations got ready, so that none blinks.
    pub(super) fn preload(&self, host: &mut Host, animations: &[&str]) {
        let (sprite, mut regions) = (self.character.sprite(), Vec::new());
        let mut visit = |region| regions.push(region);
        self.character.usual_regions(false, &mut visit);
        for animation in sprite.animations().filter(|def| animations.contains(&def.name.as_str())) {
            for frame in sprite.frames().select(&animation.frames) {
                frame.regions(&mut visit);
            }
        }
        host.window.overlay.preload(regions);
    }

    /// Its size at a scale of 1.
    pub(super) fn size(&self) -> Vec2 {
        self.character.sprite().bounds().size().max(Vec2::ONE)
    }

    /// Plays the first of these animations that it has, and then dances on.
    pub(super) fn perform(&mut self, animations: &[&str]) {
        if let Some(name) = animations.iter().find(|name| self.character.sprite().has_animation(name)) {
            self.character.perform(name, Play::RESTART);
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, feet: Vec2, scale: f32) {
        let step = (canvas.beats * STEPS_PER_BEAT as f64) as i64;
        if std::mem::replace(&mut self.step, step) != step {
            self.character.step_hit(step, |_| 0.0);
        }
        self.character.update(canvas.elapsed, STEP);
        let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, feet)
            * Affine2::from_translation(-self.character.feet());
        canvas.custom(|transform, list| {
            let mut viewpoint = Viewpoint::default();
            viewpoint.transform = transform * place;
            self.character.draw(&viewpoint, list);
        });
    }
}
