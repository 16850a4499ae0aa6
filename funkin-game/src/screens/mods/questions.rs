//! What the player is asked about a mod.

use std::path::{Path, PathBuf};

use funkin_assets::Tier;

use super::choice::Choice;
use super::options::ModOptions;
use super::row::Row;
use crate::host::Host;
use crate::screen::Next;
use crate::screens::problems::Problems;

fn use_as_original(entry: &Path) -> impl Fn(&mut Host) + use<> {
    let entry = entry.to_owned();
    move |host| {
        host.profile.settings.mods.choose_original(Some(&entry));
        host.rearrange_mods();
    }
}

fn decline_as_original(entry: &Path) -> impl Fn(&mut Host) + use<> {
    let entry = entry.to_owned();
    move |host| {
        host.profile.settings.mods.choose_original(None);
        host.profile.settings.mods.decline_as_original(&entry);
        host.rearrange_mods();
    }
}

/// Offers to use a copy of the original game, if one is installed and none is in use. Each is offered once.
pub(crate) fn offer_original(host: &Host) -> Next {
    let order = &host.profile.settings.mods;
    let Some((entry, name)) = host.library.unused_originals().iter().find_map(|package| {
        Some((package.bundle().filter(|entry| !order.is_declined(entry))?, package.id()))
    }) else {
        return Next::Stay;
    };
    let question = format!(
        "\"{name}\" has the original game's files. Many mods lean on its characters, stages and sounds, \
         and get our stand-ins without it."
    );
    Next::push(
        Choice::new("The original game", question)
            .answer("Use it in every mod", use_as_original(entry))
            .answer("Keep the stand-ins", decline_as_original(entry))
            .on_back(decline_as_original(entry)),
    )
}

/// Asks before installing what the program was opened with.
pub(crate) fn confirm_install(sources: Vec<PathBuf>) -> Next {
    let names: Vec<_> =
        sources.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy()).collect();
    let question = format!("Put {} into the mods folder?", names.join(", "));
    let install = move |host: &mut Host| {
        for source in &sources {
            host.install(source.clone());
        }
    };
    Next::push(Choice::new("Install", question).answer("Install", install).answer("Cancel", |_| {}))
}

pub(super) fn confirm_removal(name: &str, entry: &Path) -> Choice {
    let file = entry.file_name().unwrap_or_default().display();
    let entry = entry.to_owned();
    Choice::new("Remove", format!("Remove {name}? \"{file}\" goes to the trash, and its scores are kept."))
        .answer("Keep it", |_| {})
        .answer("Move it to the trash", move |host| host.remove_mod(entry.clone()))
}

/// All else that can be done with a row.
pub(super) fn more(row: &Row) -> Choice {
    let place = row.main().bundle().map(|path| path.display().to_string());
    let mut choice = Choice::new(&row.name, place.unwrap_or_else(|| row.name.clone()));
    for part in &row.parts {
        let Some(options) = ModOptions::of(&part.package) else { continue };
        let label = format!("Options of {}", part.package.name());
        choice = choice.leading_to(label, move |_| Next::replace(options.clone().screen()));
    }
    if !row.problems.is_empty() {
        let (name, problems) = (row.name.clone(), row.problems.clone());
        choice = choice
            .leading_to("Show its problems", move |_| Next::replace(Problems::new(&name, problems.clone())));
    }
    let Some(entry) = row.entry() else { return choice };
    if row.tier == Tier::Original {
        choice = choice.answer("Stop using it as the original game", decline_as_original(entry));
    } else if !row.has_failed() {
        choice = choice.answer("Use it as the original game", use_as_original(entry));
    }
    for part in row.members().filter(|_| row.is_on) {
        let Some(origin) = part.package.origin().map(Path::to_owned) else { continue };
        let is_on = !part.enabled;
        let label = format!("Switch {} {}", if is_on { "on" } else { "off" }, part.package.name());
        choice = choice.answer(label, move |host| {
            host.profile.settings.mods.switch(&origin, is_on);
            host.rearrange_mods();
        });
    }
    let (name, entry) = (row.name.clone(), entry.to_owned());
    choice.leading_to("Remove it", move |_| Next::replace(confirm_removal(&name, &entry)))
}
