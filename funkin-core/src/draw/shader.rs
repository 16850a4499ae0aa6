//! Shaders: a program, and the values that it is run with.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Region;
use crate::color::Color;
use crate::diagnostic::Location;
use crate::geometry::Vec2;

/// A mod's shader, rewritten as GLSL 4.50 that is known to compile and to end.
///
/// Both stages read one block of `vec4` slots, at set 1. The first [`INPUT_SLOTS`](Self::INPUT_SLOTS)
/// describe what is drawn, and the uniforms follow. Set 0 has the picture and its sampler, and set 2
/// a texture and a sampler for each of [`samplers`](Self::samplers).
///
/// | Slot | Holds |
/// |---|---|
/// | 0 | the two axes of the transform from the frame to the screen |
/// | 1 | its translation; the sheet's size |
/// | 2 | the two corners of what is drawn of the frame |
/// | 3 | the frame's corner and size in its sheet |
/// | 4 | the scale and the translation from the screen to clip space |
/// | 5 | the tint and the opacity |
/// | 6 | what is added to each channel |
/// | 7 | what `gl_FragCoord` has added to it, the sign of its y; 0 for a filter, 1 for a sprite, 2 if tinted |
/// | 8 | a premultiplied colour that multiplies the picture |
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    /// The name of its files, without folder or extension.
    pub name: String,
    /// Its fragment shader's file, or else where it was written.
    pub location: Location,
    /// The vertex stage, which makes a strip of four corners from their numbers.
    pub vertex: String,
    /// The fragment stage.
    pub fragment: String,
    /// The uniforms that scripts can set, samplers apart.
    pub uniforms: Vec<Uniform>,
    /// The names of its samplers other than `bitmap`.
    pub samplers: Vec<String>,
}

impl Program {
    /// The slots that the renderer fills.
    pub const INPUT_SLOTS: usize = 9;
    /// The most slots of all, which make the largest uniform block that every device takes.
    pub const MOST_SLOTS: usize = 1024;
    /// The most samplers beside `bitmap`.
    pub const MOST_SAMPLERS: usize = 7;
    /// Marks the first slot of a uniform that is to keep the value of its initialiser.
    pub const UNSET: f32 = 3e38;

    /// The uniform of a name.
    pub fn uniform(&self, name: &str) -> Option<&Uniform> {
        self.uniforms.iter().find(|uniform| uniform.name == name)
    }

    /// How many slots its uniforms take.
    pub fn uniform_slots(&self) -> usize {
        self.uniforms.last().map_or(0, |last| last.slots.end)
    }
}

/// What a uniform's components are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    /// `float`, `vec` and `mat`.
    Float,
    /// `int`, `ivec` and their unsigned kin.
    Int,
    /// `bool` and `bvec`.
    Bool,
}

/// A value that scripts give a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uniform {
    /// Its name. A member of a struct has its whole path, such as `lights[0].color`.
    pub name: String,
    /// What its components are.
    pub scalar: Scalar,
    /// How many components it has in each of its slots.
    pub width: usize,
    /// One slot for each column or element, counted from the first after the inputs.
    pub slots: Range<usize>,
    /// Its declaration gives it a value, which it has until it is set.
    pub has_initialiser: bool,
}

/// An image that a shader reads beside the one that it is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampler {
    /// The pixels. Without any, it gives transparent black.
    pub region: Option<Region>,
    /// Linear sampling.
    pub smooth: bool,
    /// Coordinates wrap around, where otherwise they are clamped.
    pub repeats: bool,
}

/// A program with the values that it has in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// The program.
    pub program: Arc<Program>,
    /// The slots of its uniforms.
    pub slots: Vec<[f32; 4]>,
    /// One for each of the program's.
    pub samplers: Vec<Sampler>,
}

/// How the quads of one sprite are shaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Shading {
    /// The shader.
    pub effect: Arc<Effect>,
    /// The size and colour of the image that the white pixel stands for, if the sprite is a solid rectangle.
    pub solid: Option<(Vec2, Color)>,
}

/// A shader object as Flixel has it. Clones share one set of values, and are equal only to each other.
#[derive(Clone, Debug)]
pub struct Shader(Arc<Mutex<Arc<Effect>>>);

impl PartialEq for Shader {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Shader {
    /// A new object, whose uniforms have the values of their initialisers, or zero.
    pub fn new(program: Arc<Program>) -> Self {
        let mut slots = vec![[0.0; 4]; program.uniform_slots()];
        for uniform in program.uniforms.iter().filter(|uniform| uniform.has_initialiser) {
            slots[uniform.slots.start][0] = Program::UNSET;
        }
        let samplers = vec![Sampler::default(); program.samplers.len()];
        Self(Arc::new(Mutex::new(Arc::new(Effect { program, slots, samplers }))))
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Effect>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The shader as it is now, which later changes leave alone.
    pub fn effect(&self) -> Arc<Effect> {
        self.lock().clone()
    }

    /// Its program.
    pub fn program(&self) -> Arc<Program> {
        self.lock().program.clone()
    }

    /// Sets the components of a uniform, column after column, and tells whether there is one of that name.
    /// Components for which `values` is too short become zero.
    pub fn set(&self, name: &str, values: &[f32]) -> bool {
        /// Keeps a value from being taken for [`Program::UNSET`].
        const LARGEST: f32 = 1e38;
        let mut effect = self.lock();
        let Effect { program, slots, .. } = Arc::make_mut(&mut effect);
        let Some(uniform) = program.uniform(name) else { return false };
        let mut values = values.iter();
        for slot in &mut slots[uniform.slots.clone()] {
            for component in &mut slot[..uniform.width] {
                let value = values.next().filter(|value| !value.is_nan());
                *component = value.map_or(0.0, |value| value.clamp(-LARGEST, LARGEST));
            }
        }
        true
    }

    /// The components of a uniform. One that was never set reads as zero, as in Flixel.
    pub fn get(&self, name: &str) -> Option<Vec<f32>> {
        let effect = self.lock();
        let uniform = effect.program.uniform(name)?;
        let components = effect.slots[uniform.slots.clone()].iter().flat_map(|slot| &slot[..uniform.width]);
        Some(components.map(|&value| if value == Program::UNSET { 0.0 } else { value }).collect())
    }

    /// The sampler of a name.
    pub fn sampler(&self, name: &str) -> Option<Sampler> {
        let effect = self.lock();
        Some(effect.samplers[effect.program.samplers.iter().position(|own| own == name)?])
    }

    /// Changes a sampler, and tells whether there is one of that name.
    pub fn edit_sampler(&self, name: &str, change: impl FnOnce(&mut Sampler)) -> bool {
        let mut effect = self.lock();
        let Some(index) = effect.program.samplers.iter().position(|own| own == name) else { return false };
        change(&mut Arc::make_mut(&mut effect).samplers[index]);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shader() -> Shader {
        let matrix =
            Uniform { name: "m".into(), scalar: Scalar::Float, width: 2, slots: 0..2, has_initialiser: true };
        Shader::new(Arc::new(Program { uniforms: vec![matrix], ..Program::default() }))
    }

    #[test]
    fn a_flat_list_fills_one_column_after_another() {
        let shader = shader();
        assert_eq!(shader.get("m"), Some(vec![0.0; 4]));
        assert!(shader.set("m", &[1.0, 2.0, 3.0]) && !shader.set("n", &[1.0]));
        assert_eq!(shader.effect().slots, [[1.0, 2.0, 0.0, 0.0], [3.0, 0.0, 0.0, 0.0]]);
    }

    #[test]
    fn clones_share_their_values_and_a_frame_keeps_its_own() {
        let shader = shader();
        let (clone, earlier) = (shader.clone(), shader.effect());
        clone.set("m", &[5.0]);
        assert_eq!(shader.effect().slots[0][0], 5.0);
        assert_eq!(earlier.slots[0][0], Program::UNSET);
    }
}
