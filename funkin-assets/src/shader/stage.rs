//! Writes one stage of a program.
//!
//! Uniforms, attributes, varyings and outputs all become plain global variables. Our own `main` fills
//! them, runs the initialisers of the other globals in order, calls the shader's `main` and passes the
//! results on.

use funkin_core::draw::{Program, Scalar};
use hashbrown::HashMap;

use super::output::{Output, RENAMED};
use super::token::{Fault, Result, Token};
use super::uniforms::{Layout, Shape};
use super::unit::{Global, Storage, Unit, Variable};
use super::{constant, functions};

/// The tokens that the code may run through for one pixel, after which every loop ends.
/// A ray marcher of 128 steps takes about a quarter of it.
const FUEL: u32 = 1 << 20;
/// The most varyings that every device takes.
const MOST_VARYINGS: usize = 14;

/// What the engines give to the uniforms and attributes of these names. See [`Program`] for the slots.
const UNIFORMS: [(&str, &str); 6] = [
    ("openfl_TextureSize", "fk_slots[1].zw"),
    ("_camSize", "fk_slots[3]"),
    ("openfl_HasColorTransform", "false"),
    ("hasTransform", "fk_slots[7].w > 0.0"),
    ("hasColorTransform", "fk_slots[7].w > 1.0"),
    (
        "openfl_Matrix",
        "mat4(vec4(fk_slots[4].x, 0.0, 0.0, 0.0), vec4(0.0, fk_slots[4].y, 0.0, 0.0), \
         vec4(0.0, 0.0, 0.001, 0.0), vec4(fk_slots[4].zw, 0.0, 1.0))",
    ),
];
const ATTRIBUTES: [(&str, &str); 8] = [
    (
        "openfl_Position",
        "vec4(fk_slots[0].xy * fk_corner.x + fk_slots[0].zw * fk_corner.y + fk_slots[1].xy, 0.0, 1.0)",
    ),
    ("openfl_TextureCoord", "(fk_corner + fk_slots[3].xy) / fk_slots[1].zw"),
    ("openfl_Alpha", "1.0"),
    ("openfl_ColorMultiplier", "vec4(1.0)"),
    ("openfl_ColorOffset", "vec4(0.0)"),
    ("alpha", "fk_slots[5].w"),
    ("colorMultiplier", "vec4(fk_slots[5].rgb, 1.0)"),
    ("colorOffset", "fk_slots[6] * 255.0"),
];

/// Maps the sheet's coordinates to the one frame of it that the texture holds.
const SUPPORT: &str = "
bool fk_turn(int cost) { fk_fuel = max(fk_fuel - cost, -1); return fk_fuel > 0; }
mat2 fk_mat2(float diagonal) { return mat2(diagonal, 0.0, 0.0, diagonal); }
mat2 fk_mat2(vec4 cells) { return mat2(cells.xy, cells.zw); }
mat2 fk_mat2(mat2 whole) { return whole; }
mat2 fk_mat2(mat3 larger) { return mat2(larger[0].xy, larger[1].xy); }
mat2 fk_mat2(mat4 larger) { return mat2(larger[0].xy, larger[1].xy); }
vec4 fk_sample_sheet(vec2 uv) {
    vec2 texel = clamp(uv * fk_slots[1].zw, vec2(0.5), fk_slots[1].zw - 0.5) - fk_slots[3].xy;
    vec2 inside = step(vec2(-0.01), texel) * step(texel, fk_slots[3].zw + 0.01);
    vec2 size = vec2(textureSize(sampler2D(fk_texture0, fk_sampler0), 0));
    vec2 at = clamp(texel, vec2(0.5), fk_slots[3].zw - 0.5) / size;
    return textureLod(sampler2D(fk_texture0, fk_sampler0), at, 0.0) * fk_slots[8] * (inside.x * inside.y);
}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Vertex,
    Fragment,
}

impl Stage {
    /// What `#pragma body` stands for.
    pub(super) fn body(self) -> &'static str {
        match self {
            Self::Vertex => {
                "openfl_Alphav = fk_slots[5].w; openfl_TextureCoordv = openfl_TextureCoord;
                 openfl_ColorMultiplierv = vec4(fk_slots[5].rgb, 1.0); openfl_ColorOffsetv = fk_slots[6];
                 gl_Position = openfl_Matrix * openfl_Position;"
            }
            Self::Fragment => "gl_FragColor = flixel_texture2D(bitmap, openfl_TextureCoordv);",
        }
    }

    /// A variable's storage, in the words of GLSL 1.10.
    fn storage(self, variable: &Variable) -> Storage {
        match (self, variable.storage) {
            (Self::Vertex, Storage::In) => Storage::Attribute,
            (Self::Vertex, Storage::Out) | (Self::Fragment, Storage::In) => Storage::Varying,
            (_, storage) => storage,
        }
    }
}

/// The varyings that both stages declare. The place of each is its location.
pub(super) fn link<'a>(vertex: &Unit, fragment: &'a Unit) -> Result<Vec<&'a Variable>> {
    let mut linked = Vec::new();
    for varying in
        fragment.variables().filter(|variable| Stage::Fragment.storage(variable) == Storage::Varying)
    {
        let is_source = |source: &&Variable| {
            source.name.text == varying.name.text && Stage::Vertex.storage(source) == Storage::Varying
        };
        let Some(source) = vertex.variables().find(is_source) else { continue };
        let is_vector = Shape::of(&varying.ty.text)
            .is_some_and(|shape| (shape.scalar, shape.columns) == (Scalar::Float, 1));
        if !is_vector
            || varying.length.is_some()
            || source.ty.text != varying.ty.text
            || linked.len() == MOST_VARYINGS
        {
            return Err(varying.name.fault(format!(
                "a varying must be the same float or vector in both stages, and there may be {MOST_VARYINGS}"
            )));
        }
        linked.push(varying);
    }
    Ok(linked)
}

/// Writes a stage, and adds its uniforms and samplers to `program`.
pub(super) fn write(
    stage: Stage,
    unit: &Unit,
    varyings: &[&Variable],
    program: &mut Program,
) -> Result<Output> {
    if !unit.functions.iter().any(|function| function.name.is("main")) {
        return Err(Fault { origin: None, message: "it has no function main".into() });
    }
    let layout = Layout { program, unit, constants: HashMap::new() };
    let mut writer = Writer { stage, unit, varyings, layout, output: Output::for_unit(unit) };
    writer.interface();
    let mut variables = Vec::new();
    for global in &unit.globals {
        match global {
            Global::Struct { name, members } => writer.structure(name, members),
            Global::Variable(variable) if writer.constant(variable)? => {}
            Global::Variable(variable) => {
                writer.declare(variable, &variable.name);
                writer.output.write(";");
                variables.push(variable);
            }
        }
    }
    writer.sampling();
    functions::write_all(unit, &mut writer.output)?;
    writer.main(&variables)?;
    Ok(writer.output)
}

struct Writer<'a> {
    stage: Stage,
    unit: &'a Unit,
    varyings: &'a [&'a Variable],
    layout: Layout<'a>,
    output: Output,
}

impl Writer<'_> {
    fn interface(&mut self) {
        let (output, slots) = (&mut self.output, Program::MOST_SLOTS);
        output.write(&format!(
            "#version 450
            layout(set = 0, binding = 0) uniform texture2D fk_texture0;
            layout(set = 0, binding = 1) uniform sampler fk_sampler0;
            layout(set = 1, binding = 0) uniform fk_Block {{ vec4 fk_slots[{slots}]; }};
            int fk_fuel = {FUEL};"
        ));
        let direction = match self.stage {
            Stage::Vertex => {
                output.write(&format!("vec4 {RENAMED}gl_Position;"));
                "out"
            }
            Stage::Fragment => {
                output.write(&format!("vec4 {RENAMED}gl_FragColor; vec4 {RENAMED}gl_FragCoord;"));
                output.write("layout(location = 0) out vec4 fk_color;");
                "in"
            }
        };
        for (index, varying) in self.varyings.iter().enumerate() {
            output.write(&format!(
                "layout(location = {index}) {direction} {} fk_varying{index};",
                varying.ty.text
            ));
        }
    }

    fn structure(&mut self, name: &Token, members: &[Variable]) {
        self.output.write_at(name, "struct");
        self.output.token(name);
        self.output.write("{");
        for member in members {
            self.declare(member, &member.name);
            self.output.write(";");
        }
        self.output.write("};");
    }

    fn declare(&mut self, variable: &Variable, name: &Token) {
        self.output.token(&variable.ty);
        self.output.token(name);
        if let Some(length) = &variable.length {
            self.output.write("[");
            self.output.tokens(length);
            self.output.write("]");
        }
    }

    /// Writes a sampler or an integer that arrays' lengths may need, and tells whether it was one.
    fn constant(&mut self, variable: &Variable) -> Result<bool> {
        let value = match (variable.storage, &*variable.ty.text, &variable.initialiser) {
            (Storage::Uniform, "sampler2D", _) => self.layout.sampler(variable)? as i64,
            (Storage::Const, "int", Some(value)) if variable.length.is_none() => {
                let value = constant::evaluate(value, &|name| self.layout.constants.get(name).copied());
                let Some(value) = value.filter(|value| value.unsigned_abs() < 1 << 31) else {
                    return Ok(false);
                };
                self.layout.constants.insert(variable.name.text.clone(), value);
                value
            }
            _ => return Ok(false),
        };
        self.output.write("const");
        self.declare(variable, &variable.name);
        self.output.write(&format!("= {value};"));
        Ok(true)
    }

    /// Writes `fk_sample` and `fk_size`, which take a sampler's number.
    fn sampling(&mut self) {
        let (mut samples, mut sizes) = (String::new(), String::new());
        for number in 1..=self.layout.program.samplers.len() {
            let binding = 2 * (number - 1);
            self.output.write(&format!(
                "layout(set = 2, binding = {binding}) uniform texture2D fk_texture{number};
                layout(set = 2, binding = {}) uniform sampler fk_sampler{number};",
                binding + 1
            ));
            let (test, image) = (
                format!("if (image == {number})"),
                format!("sampler2D(fk_texture{number}, fk_sampler{number})"),
            );
            samples += &format!("{test} return textureLod({image}, uv, 0.0);\n");
            sizes += &format!("{test} return vec2(textureSize({image}, 0));\n");
        }
        self.output.write(SUPPORT);
        self.output.write(&format!(
            "vec4 fk_sample(int image, vec2 uv) {{ {samples} return fk_sample_sheet(uv); }}"
        ));
        self.output.write(&format!("vec2 fk_size(int image) {{ {sizes} return fk_slots[1].zw; }}"));
    }

    fn main(&mut self, variables: &[&Variable]) -> Result<()> {
        self.output.write("void main() {");
        self.output.write(&match self.stage {
            Stage::Vertex => "vec2 fk_corner = vec2(
                (gl_VertexIndex & 1u) == 0u ? fk_slots[2].x : fk_slots[2].z,
                (gl_VertexIndex & 2u) == 0u ? fk_slots[2].y : fk_slots[2].w);"
                .to_owned(),
            Stage::Fragment => format!(
                "{RENAMED}gl_FragCoord = vec4(gl_FragCoord.xy * vec2(1.0, fk_slots[7].z) + fk_slots[7].xy, 0.5, 1.0);"
            ),
        });
        if self.stage == Stage::Fragment {
            self.pass_varyings();
        }
        // The engine's values come first, as the header's initialisers may read those that a shader declares.
        let mut rest = Vec::new();
        for &variable in variables {
            let given: &[_] = match self.stage.storage(variable) {
                Storage::Uniform => &UNIFORMS,
                Storage::Attribute => &ATTRIBUTES,
                _ => &[],
            };
            match given.iter().find(|(name, _)| variable.name.is(name)) {
                Some((name, value)) => {
                    self.output.write_at(&variable.name, &format!("{name} = {}({value});", variable.ty.text));
                }
                None => rest.push(variable),
            }
        }
        for variable in rest {
            self.initialise(variable)?;
        }
        self.output.write(&format!("{RENAMED}main();"));
        self.results();
        self.output.write("}");
        Ok(())
    }

    fn initialise(&mut self, variable: &Variable) -> Result<()> {
        if let Some(value) = &variable.initialiser {
            // Only a declaration can take a list in braces.
            let temporary = Token { origin: None, ..variable.name.respelt("fk_value") };
            self.output.write("{");
            self.declare(variable, &temporary);
            self.output.write_at(&variable.name, "=");
            functions::code(value, &mut self.output)?;
            self.output.write(";");
            self.output.token(&variable.name);
            self.output.write("= fk_value; }");
        }
        // OpenFL lets a script give an attribute one value for all corners.
        if matches!(self.stage.storage(variable), Storage::Uniform | Storage::Attribute) {
            self.layout.load(variable, &mut self.output)?;
        }
        Ok(())
    }

    fn pass_varyings(&mut self) {
        for (index, varying) in self.varyings.iter().enumerate() {
            let name = self.output.spelling(&varying.name);
            self.output.write(&match self.stage {
                Stage::Vertex => format!("fk_varying{index} = {name};"),
                Stage::Fragment => format!("{name} = fk_varying{index};"),
            });
        }
    }

    fn results(&mut self) {
        if self.stage == Stage::Vertex {
            self.pass_varyings();
            // OpenGL's depth runs from -1, and wgpu's from 0.
            let position = format!("{RENAMED}gl_Position");
            let depth = format!("({position}.z + {position}.w) / 2.0");
            return self.output.write(&format!("gl_Position = vec4({position}.xy, {depth}, {position}.w);"));
        }
        self.output.write("fk_color = clamp(");
        match self.unit.variables().find(|variable| variable.storage == Storage::Out) {
            Some(color) => self.output.token(&color.name),
            None => self.output.write(&format!("{RENAMED}gl_FragColor")),
        }
        self.output.write(", 0.0, 1.0);");
    }
}
