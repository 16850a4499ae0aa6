//! Shaders, filters and videos, which every engine's scripts see.

pub(crate) mod built_in;
pub(crate) mod filters;
pub(crate) mod shader;
mod uniforms;
pub(crate) mod video;

use funkin_core::Plugin;
use funkin_stage::Scene;

use crate::runtime::{Class, Context};

/// The classes.
pub(crate) static CLASSES: &[&Class] = &[
    &shader::SHADER,
    &shader::RUNTIME_SHADER,
    &shader::CUSTOM_SHADER,
    &shader::DATA,
    &shader::PARAMETER,
    &shader::ON_SPRITE,
    &filters::SHADER_FILTER,
    &filters::BLUR_FILTER,
    &filters::COLOR_MATRIX_FILTER,
    &filters::ON_CAMERA,
    &filters::ON_DISPLAY,
    &filters::GAME,
    &built_in::POST_EFFECT,
    &built_in::ADJUST_COLOR,
    &built_in::DROP_SHADOW,
    &built_in::SCREEN_DROP_SHADOW,
    &built_in::RAIN,
    &built_in::WIGGLE,
    &built_in::WIGGLE_TYPE,
    &built_in::HSV,
    &built_in::GRAYSCALE,
    &built_in::GAUSSIAN_BLUR,
    &built_in::MOSAIC,
    &built_in::PURE_COLOR,
    &built_in::COLOR_SWAP,
    &video::VIDEO_SPRITE,
    &video::VIDEO,
    &video::SCREEN_VIDEO,
];

/// Takes in what scripts have changed in place: a camera's list of filters, a uniform's list of values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EffectsPlugin;

impl Plugin<Scene> for EffectsPlugin {
    fn create_post(&mut self, scene: &mut Scene) {
        self.update(scene);
    }

    fn idle_update(&mut self, scene: &mut Scene) {
        self.update(scene);
    }

    fn update(&mut self, scene: &mut Scene) {
        if !scene.scripts.loaded.is_empty() {
            let cx = &mut Context::new(scene);
            uniforms::copy_lent_arrays(cx);
            filters::apply_all(cx);
        }
    }
}
