//! Supplies what a shader uses of the engines' headers.

use std::rc::Rc;

use hashbrown::HashSet;

use super::token::{self, Result};
use super::unit::{Function, Global, Storage, Unit};

const HEADER: &str = include_str!("header.glsl");

/// Puts before a shader's own declarations those of the header that it uses and does not declare itself.
pub(super) fn supply(unit: &mut Unit, has_attributes: bool) -> Result<()> {
    let mut header = Unit::parse(token::tokens(HEADER, None))?;
    let globals: HashSet<_> = unit.globals.iter().map(|global| global.name().text.clone()).collect();
    let is_overload = |own: &Function, other: &Function| {
        own.name.text == other.name.text && own.parameter_types() == other.parameter_types()
    };
    header.globals.retain(|global| {
        let is_attribute =
            matches!(global, Global::Variable(variable) if variable.storage == Storage::Attribute);
        !globals.contains(&global.name().text)
            && !unit.functions.iter().any(|own| own.name.text == global.name().text)
            && (has_attributes || !is_attribute)
    });
    header.functions.retain(|function| {
        !globals.contains(&function.name.text) && !unit.functions.iter().any(|own| is_overload(own, function))
    });

    let mut used = HashSet::new();
    add_names(unit, |_| true, &mut used);
    loop {
        let known = used.clone();
        add_names(&header, |name| known.contains(name), &mut used);
        if used.len() == known.len() {
            break;
        }
    }
    unit.globals.splice(..0, header.globals.into_iter().filter(|global| used.contains(&global.name().text)));
    unit.functions
        .splice(..0, header.functions.into_iter().filter(|function| used.contains(&function.name.text)));
    Ok(())
}

/// Collects the words in the initialisers and bodies of the declarations that count.
fn add_names(unit: &Unit, counts: impl Fn(&Rc<str>) -> bool, names: &mut HashSet<Rc<str>>) {
    let variables = unit.variables().filter(|variable| counts(&variable.name.text));
    let functions = unit.functions.iter().filter(|function| counts(&function.name.text));
    let initialisers = variables.flat_map(|variable| variable.initialiser.iter().flatten());
    let tokens = initialisers.chain(functions.flat_map(|function| &function.body));
    names.extend(tokens.filter(|token| token.is_name()).map(|token| token.text.clone()));
}
