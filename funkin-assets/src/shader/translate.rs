//! From a shader's files to a program.

use std::thread;

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::draw::Program;
use funkin_core::text::Text;

use super::preprocess::{Sources, preprocess};
use super::stage::{self, Stage};
use super::token::{self, Fault, Result};
use super::unit::Unit;
use super::{header, validate};

/// The stack that the longest and deepest statements need in naga, unoptimised, with room to spare.
pub const STACK_BYTES: usize = 256 << 20;

/// The two halves of a shader. One that is absent does what Flixel does without a shader.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The name by which messages call it.
    pub name: String,
    /// The `.frag` file.
    pub fragment: Option<Text>,
    /// The `.vert` file.
    pub vertex: Option<Text>,
}

/// Rewrites a shader and checks that it compiles. `import` gives the file at a path under `shaders/`.
///
/// ```
/// use funkin_assets::shader::{Source, translate};
/// use funkin_core::text::Text;
///
/// let code = "#pragma header\nuniform float amount;\nvoid main() { gl_FragColor = vec4(amount); }";
/// let source = Source { fragment: Some(Text::new("shaders/grey.frag", code)), ..Source::default() };
/// let program = translate(source, &|_| None)?;
/// assert_eq!(program.uniforms[0].name, "amount");
/// # Ok::<(), funkin_core::diagnostic::Diagnostic>(())
/// ```
///
/// # Errors
/// Says in which of its files, and where, the shader is wrong or asks too much.
pub fn translate(
    source: Source,
    import: &(dyn Fn(&str) -> Option<Text> + Sync),
) -> std::result::Result<Program, Diagnostic> {
    let whole = source.fragment.as_ref().or(source.vertex.as_ref());
    let location = whole.map_or_else(Location::default, |text| Location::file(text.file().clone()));
    let refusal = |at: &Location, cause: &str| {
        at.error(Code::BadShader, format!("the shader does not compile, and is left out: {cause}"))
    };
    let run = || {
        let mut sources = Sources { files: Vec::new(), import };
        let mut program = Program { name: source.name, location: location.clone(), ..Program::default() };
        match write(source.vertex, source.fragment, &mut sources, &mut program) {
            Ok(()) => Ok(program),
            Err(Fault { origin: Some(origin), message }) => {
                Err(refusal(&sources.files[origin.file].locate(origin.offset), &message))
            }
            Err(Fault { origin: None, message }) => Err(refusal(&location, &message)),
        }
    };
    thread::scope(|scope| {
        let worker =
            thread::Builder::new().name("shader".into()).stack_size(STACK_BYTES).spawn_scoped(scope, run);
        let worker = worker.map_err(|error| refusal(&location, &error.to_string()))?;
        worker.join().unwrap_or_else(|_| Err(refusal(&location, "the compiler has failed on it")))
    })
}

fn write(
    vertex: Option<Text>,
    fragment: Option<Text>,
    sources: &mut Sources<'_>,
    program: &mut Program,
) -> Result<()> {
    let fragment = parse(Stage::Fragment, fragment, sources)?;
    let vertex = parse(Stage::Vertex, vertex, sources)?;
    let varyings = stage::link(&vertex, &fragment)?;
    let mut compile = |stage, unit| {
        let output = stage::write(stage, unit, &varyings, program)?;
        validate::validate(stage, &output).map(|()| output.text)
    };
    (program.fragment, program.vertex) =
        (compile(Stage::Fragment, &fragment)?, compile(Stage::Vertex, &vertex)?);
    Ok(())
}

fn parse(stage: Stage, text: Option<Text>, sources: &mut Sources<'_>) -> Result<Unit> {
    let tokens = match text {
        Some(text) => preprocess(text, stage.body(), sources)?,
        None => token::tokens(&format!("void main() {{ {} }}", stage.body()), None),
    };
    let mut unit = Unit::parse(tokens)?;
    header::supply(&mut unit, stage == Stage::Vertex)?;
    Ok(unit)
}
