//! Mods that build on other mods.

use funkin_core::diagnostic::{Code, Diagnostic, suggestion};

use super::Mod;

/// The names by which other mods may ask for one.
fn ids(package: &Mod) -> impl Iterator<Item = &str> {
    package.manifest().id.as_deref().into_iter().chain([package.folder_name(), package.id()])
}

fn place(id: &str, mods: &[&Mod]) -> Option<usize> {
    mods.iter().position(|package| ids(package).any(|own| own.eq_ignore_ascii_case(id)))
}

/// For each mod, how many waves of mods must be laid down before it. One that waits on a circle
/// of mods has no number.
pub(super) fn waves(mods: &[&Mod]) -> Vec<Option<usize>> {
    let needs = |package: &&Mod| {
        package.manifest().dependencies.iter().filter_map(|dependency| place(&dependency.id, mods)).collect()
    };
    let needs: Vec<Vec<usize>> = mods.iter().map(needs).collect();
    let mut waves = vec![None; mods.len()];
    for wave in 0.. {
        let is_ready =
            |&index: &usize| waves[index].is_none() && needs[index].iter().all(|&need| waves[need].is_some());
        let ready: Vec<_> = (0..mods.len()).filter(is_ready).collect();
        if ready.is_empty() {
            break;
        }
        for index in ready {
            waves[index] = Some(wave);
        }
    }
    waves
}

/// What each of the mods lacks. Its own engine would drop it, but most of it plays nonetheless.
pub(super) fn faults(mods: &[&Mod]) -> Vec<Vec<Diagnostic>> {
    let waves = waves(mods);
    let of = |package: &&Mod| {
        let faults = package.manifest().dependencies.iter().filter_map(|dependency| {
            let id = &dependency.id;
            let message = match place(id, mods) {
                None if dependency.optional => return None,
                None => {
                    let others = mods.iter().filter(|other| !std::ptr::eq(**other, *package));
                    let hint = suggestion(id, others.flat_map(|other| ids(other)));
                    format!("this needs the mod \"{id}\", which is absent or switched off{hint}")
                }
                Some(found) if waves[found].is_none() => {
                    format!("this needs the mod \"{id}\", whose dependencies go round in a circle")
                }
                Some(found) => {
                    let version = mods[found]
                        .manifest()
                        .version
                        .as_ref()
                        .filter(|version| !dependency.accepts(version))?;
                    format!(
                        "this needs version {} of the mod \"{id}\", which is at {version}",
                        dependency.versions
                    )
                }
            };
            Some(dependency.location.warning(Code::MissingDependency, message))
        });
        faults.collect()
    };
    mods.iter().map(of).collect()
}
