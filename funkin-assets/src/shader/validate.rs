//! Has naga compile a rewritten stage, and refuses one that would ask too much of the graphics card.

use std::error::Error;

use naga::front::glsl::{Frontend, Options};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Block, Module, ShaderStage, Statement};

use super::output::{Output, RENAMED};
use super::stage::Stage;
use super::token::{Fault, Result};

/// The most expressions once every call is inlined, as drivers do.
const MOST_EXPRESSIONS: u64 = 200_000;
/// The most memory for the variables of one pixel.
const MOST_BYTES: u64 = 64 << 10;

pub(super) fn validate(stage: Stage, output: &Output) -> Result<()> {
    let fault = |span: naga::Span, message: String| Fault {
        origin: span.to_range().and_then(|range| output.origin(range.start)),
        message: message.replace(RENAMED, ""),
    };
    let stage = match stage {
        Stage::Vertex => ShaderStage::Vertex,
        Stage::Fragment => ShaderStage::Fragment,
    };
    let module =
        Frontend::default().parse(&Options::from(stage), &output.text).map_err(|faults| {
            match faults.errors.first() {
                Some(first) => fault(first.meta, parse_message(&first.kind, first.meta, output)),
                None => fault(naga::Span::UNDEFINED, "it cannot be parsed".into()),
            }
        })?;
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
        let causes = std::iter::successors(Some::<&dyn Error>(error.as_inner()), |&cause| cause.source());
        let message = causes.last().map(ToString::to_string).unwrap_or_default();
        fault(error.spans().last().map_or(naga::Span::UNDEFINED, |&(span, _)| span), message)
    })?;
    let refusal = match (inlined_expressions(&module), variable_bytes(&module)) {
        (count, _) if count > MOST_EXPRESSIONS => "its functions call each other too many times".into(),
        (_, bytes) if bytes > MOST_BYTES => format!("its variables take more than {} KiB", MOST_BYTES >> 10),
        _ => return Ok(()),
    };
    Err(fault(naga::Span::UNDEFINED, refusal))
}

/// naga lists the tokens that it expected by their names in its own source, which help nobody.
fn parse_message(kind: &naga::front::glsl::ErrorKind, span: naga::Span, output: &Output) -> String {
    let found = span.to_range().and_then(|range| output.text.get(range));
    match (kind, found) {
        (naga::front::glsl::ErrorKind::InvalidToken(..), Some(found)) => {
            format!("\"{found}\" is not expected here; is a name misspelt, or a semicolon missing before it?")
        }
        _ => kind.to_string(),
    }
}

fn inlined_expressions(module: &Module) -> u64 {
    let mut sizes = Vec::new();
    // A valid module has every function after those that it calls.
    for (_, function) in module.functions.iter() {
        sizes.push(calls(&function.body, &sizes).saturating_add(function.expressions.len() as u64 + 1));
    }
    module.entry_points.iter().map(|entry| calls(&entry.function.body, &sizes)).max().unwrap_or(0)
}

/// The sum of the sizes of the functions that a block calls.
fn calls(block: &Block, sizes: &[u64]) -> u64 {
    let size = |statement: &Statement| match statement {
        Statement::Call { function, .. } => sizes.get(function.index()).copied().unwrap_or(u64::MAX),
        Statement::Block(block) => calls(block, sizes),
        Statement::If { accept: first, reject: second, .. }
        | Statement::Loop { body: first, continuing: second, .. } => {
            calls(first, sizes).saturating_add(calls(second, sizes))
        }
        Statement::Switch { cases, .. } => {
            cases.iter().map(|case| calls(&case.body, sizes)).fold(0, u64::saturating_add)
        }
        _ => 0,
    };
    block.iter().map(size).fold(0, u64::saturating_add)
}

fn variable_bytes(module: &Module) -> u64 {
    let globals = module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::Private);
    let locals = module.functions.iter().flat_map(|(_, function)| function.local_variables.iter());
    let types = globals.map(|(_, global)| global.ty).chain(locals.map(|(_, local)| local.ty));
    types.map(|ty| u64::from(module.types[ty].inner.size(module.to_ctx()))).sum()
}
