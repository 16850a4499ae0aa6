//! Checks the mod at a path, and says whether it would run in its own engine.

use funkin_play::{Installed, Library, Plugins};
use funkin_tools::check::check_mods;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a mod's folder or zip")?;
    let library = Library::open(&[path], &Installed::default())?;
    let mut mods = library.mods().listing();
    // The base pack lies nowhere.
    mods.retain(|listed| listed.package.origin().is_some());

    for report in check_mods(&library, &Plugins::default(), &mods, |_| {}) {
        for diagnostic in &report.diagnostics {
            println!("{diagnostic}");
        }
        if let Some(engine) = report.engine {
            println!("{} in {}: {:?}", report.package.name(), engine.title(), report.verdict());
        }
    }
    Ok(())
}
