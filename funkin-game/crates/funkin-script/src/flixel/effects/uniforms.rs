//! A shader as scripts hold it, and its uniforms as their values.

use std::sync::Arc;

use funkin_core::diagnostic::{Diagnostic, suggestion};
use funkin_core::draw::{Program, Scalar, Shader};
use funkin_haxe::Charge;

use crate::flixel::graphic::{self, Graphic};
use crate::runtime::prelude::*;

/// What finding a shader's files costs. Compiling it is done once, and is bounded by itself.
pub(super) const LOAD_COST: usize = 2000;
/// Any more arrays that scripts have read from uniforms are only copies.
const MOST_LENT: usize = 512;

/// A shader. One that has failed to load is still an object, which takes every value and does nothing.
#[derive(Clone, Debug)]
pub(crate) struct ShaderObject(pub Option<Shader>);

impl FromValue for ShaderObject {
    fn from_value(value: &Value) -> Result<Self> {
        let held = value.as_data().and_then(|data| data.get::<(Self, Charge)>());
        held.map(|(object, _)| object.clone())
            .ok_or_else(|| Error::runtime(format!("expected a shader, not {}", value.kind())))
    }
}

/// The arrays that scripts have read from uniforms, and may change in place.
#[derive(Default)]
struct Lent(Vec<(Shader, Str, Array)>);

fn numbers(value: &Value) -> Vec<f32> {
    let number = |value: &Value| f32::from_value(value).unwrap_or_default();
    match value {
        Value::Array(array) => {
            array.read(|items| items.iter().take(4 * Program::MOST_SLOTS).map(number).collect())
        }
        other => vec![number(other)],
    }
}

pub(super) fn copy_lent_arrays(cx: &mut Context) {
    for (shader, name, array) in &cx.state::<Lent>().0 {
        shader.set(name, &numbers(&array.clone().into()));
    }
}

impl ShaderObject {
    /// A new object of a class. If its program could not be had, that is reported.
    pub(crate) fn create(
        cx: &mut Context,
        class: &'static Class,
        program: std::result::Result<Arc<Program>, Diagnostic>,
    ) -> Result<Value> {
        cx.spend(LOAD_COST)?;
        let program = cx.ok(program);
        let bytes = 200 + 16 * program.as_ref().map_or(0, |program| program.uniform_slots());
        cx.heap().reserve(bytes)?;
        Ok(class.data((Self(program.map(Shader::new)), Charge::new(bytes))))
    }

    /// The shader to draw with, unless the player has switched shaders off.
    pub(crate) fn drawn(&self, cx: &Context) -> Option<Shader> {
        self.0.clone().filter(|_| cx.scene.options.shaders)
    }

    /// Whether it has a uniform or a sampler of a name.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|shader| shader.program().uniform(name).is_some() || shader.sampler(name).is_some())
    }

    fn components(&self, name: &str) -> Option<Vec<Value>> {
        let shader = self.0.as_ref()?;
        let scalar = shader.program().uniform(name)?.scalar;
        let value = |number: f32| match scalar {
            Scalar::Float => number.to_value(),
            Scalar::Int => (number as i32).into(),
            Scalar::Bool => (number != 0.0).into(),
        };
        Some(shader.get(name)?.into_iter().map(value).collect())
    }

    /// The first component of a uniform, or null.
    pub(crate) fn first(&self, name: &str) -> Value {
        self.components(name).and_then(|values| values.into_iter().next()).unwrap_or_default()
    }

    /// The first component of a uniform, or 0.
    pub(crate) fn number(&self, name: &str) -> f32 {
        f32::from_value(&self.first(name)).unwrap_or_default()
    }

    /// The components of a uniform as an array, a change to which changes the uniform. Otherwise null.
    pub(crate) fn array(&self, cx: &mut Context, name: &Str) -> Value {
        let (Some(shader), Some(values)) = (&self.0, self.components(name)) else { return Value::Null };
        let lent = &mut cx.state::<Lent>().0;
        if let Some((.., array)) = lent.iter().find(|(own, own_name, _)| own == shader && own_name == name) {
            return array.clone().into();
        }
        let array: Array = values.into_iter().collect();
        // A uniform that still has its initialiser must not be set by being read.
        let keeps_initialiser = shader.program().uniform(name).is_some_and(|uniform| {
            uniform.has_initialiser && shader.effect().slots[uniform.slots.start][0] == Program::UNSET
        });
        if lent.len() < MOST_LENT && !keeps_initialiser {
            lent.push((shader.clone(), name.clone(), array.clone()));
        }
        array.into()
    }

    /// A uniform as a field: a number if it has one component, and else an array.
    pub(crate) fn field(&self, cx: &mut Context, name: &Str) -> Option<Value> {
        match self.components(name)?.len() {
            1 => Some(self.first(name)),
            _ => Some(self.array(cx, name)),
        }
    }

    /// Sets numbers, if it has such a uniform.
    pub(crate) fn set_numbers(&self, name: &str, numbers: &[f32]) {
        if let Some(shader) = &self.0 {
            shader.set(name, numbers);
        }
    }

    /// Sets a uniform to a value or a list of them, or a sampler to an image, and tells whether there is one.
    pub(crate) fn try_set(&self, cx: &mut Context, name: &str, value: &Value) -> Result<bool> {
        let Some(shader) = &self.0 else { return Ok(false) };
        if shader.sampler(name).is_some() {
            let mut region = None;
            if let Some(image) = Option::<Graphic>::from_value(&graphic::resolve(cx, value)?)? {
                graphic::preload(cx, &image)?;
                image.frames.first().regions(&mut |own| region = Some(own));
            }
            return Ok(shader.edit_sampler(name, |sampler| sampler.region = region));
        }
        let numbers = numbers(value);
        cx.spend(10 + numbers.len())?;
        cx.state::<Lent>().0.retain(|(own, own_name, _)| own != shader || own_name.as_str() != name);
        Ok(shader.set(name, &numbers))
    }

    /// The same, with a warning if there is none.
    pub(crate) fn set(&self, cx: &mut Context, name: &str, value: &Value) -> Result<()> {
        /// The engine feeds these, whatever a script says.
        const FED: [&str; 3] = ["bitmap", "openfl_TextureSize", "_camSize"];
        if !self.try_set(cx, name, value)?
            && let Some(program) = self.0.as_ref().map(Shader::program)
            && !FED.contains(&name)
            && cx.state::<Mentioned>().0.insert((program.name.clone(), name.to_owned()))
        {
            cx.spend(LOAD_COST)?;
            let hint = suggestion(name, program.uniforms.iter().map(|uniform| uniform.name.as_str()));
            let message = format!("the shader \"{}\" has no uniform \"{name}\"{hint}", program.name);
            cx.warn(Code::ScriptMissingObject, message);
        }
        Ok(())
    }
}

/// The missing uniforms that have been warned of, by their shaders' names.
#[derive(Default)]
struct Mentioned(hashbrown::HashSet<(String, String)>);
