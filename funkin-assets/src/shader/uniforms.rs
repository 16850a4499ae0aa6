//! Gives each uniform its slots, and each sampler its number.

use std::rc::Rc;

use funkin_core::draw::{Program, Scalar, Uniform};
use hashbrown::HashMap;

use super::constant;
use super::output::Output;
use super::token::{Result, Token};
use super::unit::{Global, Unit, Variable};

/// How many structs may lie within each other.
const DEEPEST: usize = 8;

/// What a built-in type is made of.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) scalar: Scalar,
    pub(super) width: usize,
    pub(super) columns: usize,
}

impl Shape {
    pub(super) fn of(ty: &str) -> Option<Self> {
        let side = |digit: &str| digit.parse().ok().filter(|side| (2..=4).contains(side));
        let (scalar, width, columns) = match (ty, ty.split_once("vec"), ty.strip_prefix("mat")) {
            ("float", ..) => (Scalar::Float, 1, 1),
            ("int" | "uint", ..) => (Scalar::Int, 1, 1),
            ("bool", ..) => (Scalar::Bool, 1, 1),
            (_, Some(("", width)), _) => (Scalar::Float, side(width)?, 1),
            (_, Some(("i" | "u", width)), _) => (Scalar::Int, side(width)?, 1),
            (_, Some(("b", width)), _) => (Scalar::Bool, side(width)?, 1),
            (_, _, Some(size)) => {
                let (columns, rows) = size.split_once('x').unwrap_or((size, size));
                (Scalar::Float, side(rows)?, side(columns)?)
            }
            _ => return None,
        };
        Some(Self { scalar, width, columns })
    }

    /// An expression of the type `ty` whose value lies in the slots from `first` on.
    fn read(self, ty: &str, first: usize) -> String {
        let components = &"xyzw"[..self.width];
        let column = |column| format!("fk_slots[{}].{components}", Program::INPUT_SLOTS + first + column);
        format!("{ty}({})", (0..self.columns).map(column).collect::<Vec<_>>().join(", "))
    }
}

/// Lays out the uniforms of one stage in a program, whose other stage may have some of them too.
pub(super) struct Layout<'a> {
    pub(super) program: &'a mut Program,
    pub(super) unit: &'a Unit,
    /// The values of the integer constants.
    pub(super) constants: HashMap<Rc<str>, i64>,
}

impl Layout<'_> {
    /// The number by which `fk_sample` knows a sampler.
    pub(super) fn sampler(&mut self, variable: &Variable) -> Result<usize> {
        let (name, samplers) = (&variable.name, &mut self.program.samplers);
        if name.is("bitmap") {
            return Ok(0);
        }
        if !samplers.iter().any(|known| name.is(known)) {
            samplers.push(name.text.to_string());
        }
        if samplers.len() > Program::MOST_SAMPLERS || variable.length.is_some() {
            let most = Program::MOST_SAMPLERS;
            return Err(
                name.fault(format!("a shader may have {most} samplers beside bitmap, and no array of them"))
            );
        }
        Ok(1 + samplers.iter().take_while(|known| !name.is(known)).count())
    }

    /// Writes the statements that give a uniform's global variable its value.
    pub(super) fn load(&mut self, variable: &Variable, output: &mut Output) -> Result<()> {
        let target = output.spelling(&variable.name).into_owned();
        self.load_part(variable, (&variable.name.text, &target), variable.initialiser.is_some(), 0, output)
    }

    /// The same for a uniform or a member of one, which scripts call `name` and the code `target`.
    fn load_part(
        &mut self,
        variable: &Variable,
        (name, target): (&str, &str),
        has_initialiser: bool,
        depth: usize,
        output: &mut Output,
    ) -> Result<()> {
        let length =
            variable.length.as_deref().map(|length| self.length(&variable.name, length)).transpose()?;
        let element = |path: &str, index: usize| match length {
            Some(_) => format!("{path}[{index}]"),
            None => path.to_owned(),
        };
        let count = length.unwrap_or(1);
        if let Some(shape) = Shape::of(&variable.ty.text) {
            let first = self.slots(&variable.name, name, shape, count * shape.columns, has_initialiser)?;
            if has_initialiser {
                let (slot, unset) = (Program::INPUT_SLOTS + first, Program::UNSET / 2.0);
                output.write(&format!("if (fk_slots[{slot}].x < {unset:e})"));
            }
            output.write_at(&variable.name, "{");
            for index in 0..count {
                let value = shape.read(&variable.ty.text, first + index * shape.columns);
                output.write(&format!("{} = {value};", element(target, index)));
            }
            output.write("}");
            return Ok(());
        }
        let members = self.unit.globals.iter().find_map(|global| match global {
            Global::Struct { name, members } if name.text == variable.ty.text => Some(members),
            _ => None,
        });
        let unknown = || variable.ty.fault(format!("a uniform cannot be of the type {}", variable.ty.text));
        let members = members.filter(|members| depth < DEEPEST && !members.is_empty()).ok_or_else(unknown)?;
        for index in 0..count {
            for member in members {
                let name = format!("{}.{}", element(name, index), member.name.text);
                let target = format!("{}.{}", element(target, index), output.spelling(&member.name));
                self.load_part(member, (&name, &target), has_initialiser, depth + 1, output)?;
            }
        }
        Ok(())
    }

    fn length(&self, name: &Token, length: &[Token]) -> Result<usize> {
        let length = constant::evaluate(length, &|name| self.constants.get(name).copied());
        let length = length.and_then(|length| usize::try_from(length).ok());
        length.filter(|length| (1..=Program::MOST_SLOTS).contains(length)).ok_or_else(|| {
            name.fault(format!(
                "the length of this array must be a constant from 1 to {}",
                Program::MOST_SLOTS
            ))
        })
    }

    /// The first slot of a uniform.
    fn slots(
        &mut self,
        at: &Token,
        name: &str,
        shape: Shape,
        count: usize,
        has_initialiser: bool,
    ) -> Result<usize> {
        let start = self.program.uniform_slots();
        if let Some(known) = self.program.uniform(name) {
            if (known.scalar, known.width, known.slots.len()) != (shape.scalar, shape.width, count) {
                return Err(at.fault(format!("the uniform {name} is declared with two types")));
            }
            return Ok(known.slots.start);
        }
        if Program::INPUT_SLOTS + start + count > Program::MOST_SLOTS {
            return Err(at.fault("the shader has more uniforms than graphics cards take"));
        }
        let (name, Shape { scalar, width, .. }) = (name.to_owned(), shape);
        self.program.uniforms.push(Uniform {
            name,
            scalar,
            width,
            slots: start..start + count,
            has_initialiser,
        });
        Ok(start)
    }
}
