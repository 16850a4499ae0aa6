//! Prints where the props and characters of a stage of any dialect stand, from the back to the front.
//!
//! ```text
//! cargo run -p funkin-stage --example lay_out -- assets/pack mainStage
//! ```

use std::path::Path;
use std::process::ExitCode;

use funkin_assets::{Assets, Mod, Mods};
use funkin_core::diagnostic::{Diagnostic, Report};
use funkin_core::dialect::BASE_DIALECT;
use funkin_core::model::Role;
use funkin_stage::{Stage, build_prop};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, id] = arguments.as_slice() else {
        eprintln!("usage: lay_out MOD STAGE");
        return ExitCode::from(2);
    };
    let report = Report::default();
    let result = lay_out(Path::new(folder), id, &report);
    for diagnostic in report.diagnostics().iter() {
        eprintln!("{diagnostic}");
    }
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn lay_out(folder: &Path, id: &str, report: &Report) -> Result<(), Diagnostic> {
    let mut mods = Mods::new(Mod::new("nothing", []));
    for package in Mod::open(folder, report)? {
        mods.mount(package);
    }
    let assets = Assets::new(mods.view(), report.clone());
    let stage = Stage::load(&id.into(), BASE_DIALECT, &assets);
    let assets = assets.seeing(stage.view.clone());

    let props = stage.def.props.iter().flatten().filter_map(|def| {
        let bounds = build_prop(def, &assets)?.sprite.bounds();
        Some((def.z, format!("{}: from {} to {}", def.name, bounds.min, bounds.max)))
    });
    let slots = Role::ALL.map(|role| {
        let slot = &stage.def.slots[role];
        (slot.z, format!("the {}: feet at {}", role.name(), slot.feet))
    });
    let mut layers: Vec<_> = props.chain(slots).collect();
    layers.sort_by_key(|(z, _)| *z);
    println!("{}, at a zoom of {}", stage.id(), stage.def.zoom);
    for (_, line) in layers.iter() {
        println!("  {line}");
    }
    Ok(())
}
