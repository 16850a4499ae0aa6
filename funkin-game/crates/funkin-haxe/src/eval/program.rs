//! Running a file.

use super::calls::enter;
use super::classes;
use super::frame::Surroundings;
use crate::syntax::Program;
use crate::value::{Host, Module, Result, Script, Value};

/// Runs a program's top level in `script`, and returns the value of its last statement. Its classes
/// and enums are declared first.
pub fn run(host: &mut dyn Host, script: &Script, program: &Program) -> Result<Value> {
    let module = Module::link(program, script);
    host.heap().spend_on(module.variables.len())?;
    classes::declare(host.heap(), &module);
    let around = Surroundings { module: &module, captures: &[], class: None, this: None };
    enter(host, &module.file.top_level, around, &[])
}
