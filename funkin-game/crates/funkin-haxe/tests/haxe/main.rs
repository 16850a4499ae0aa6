//! The language, as scripts and hosts see it.
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod classes;
mod hosting;
mod language;
mod library;
mod limits;
mod properties;

use funkin_haxe::{Dialect, Heap, Host, Program, Result, Script, Value};

fn run_on(host: &mut dyn Host, dialect: Dialect, source: &str) -> Result<Value> {
    funkin_haxe::run(host, &Script::new(0), &Program::parse("test.hx", source, dialect)?)
}

/// The text of a program's value, or of its error.
fn outcome(source: &str) -> String {
    let mut heap = Heap::default();
    let text =
        run_on(&mut heap, Dialect::HAXE, source).and_then(|value| funkin_haxe::to_text(&mut heap, &value));
    text.map_or_else(|error| error.to_string(), |text| text.to_string())
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(source, expected)| {
        let actual = outcome(source);
        (actual != *expected).then(|| format!("{source}\n  gives {actual}\n  not   {expected}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
