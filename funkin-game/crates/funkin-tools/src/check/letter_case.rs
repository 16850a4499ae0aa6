//! Names that lead to their files here, and not in another engine on Linux. Images and sounds are watched as they
//! are loaded, and the rest is found here.

use funkin_assets::{File, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Location, Report};
use funkin_core::dialect::{Dialect, Kind};
use funkin_core::model::{Action, Named, Role};
use funkin_play::Setup;

use crate::recorder::files_read;

/// Reports a file unless it is spelt as `wanted`, which is the end of its path.
pub(super) fn expect(file: &File, wanted: &str, location: &Location, report: &Report) {
    let name = file.name();
    if !name.ends_with(wanted) && name.to_lowercase().ends_with(&wanted.to_lowercase()) {
        let message = format!(
            "the engine asks for {wanted}, but the file is {name}; it is missed on Linux, where letter case matters, so rename it"
        );
        report.add(location.warning(Code::LetterCase, message));
    }
}

pub(super) fn check_layout(package: &Mod, dialect: &dyn Dialect, report: &Report) {
    for (twin, file) in package.twins() {
        let message =
            format!("this and {} differ only in letter case, so one of them is lost on Windows", file.name());
        report.add(twin.location().warning(Code::LetterCase, message));
    }
    let layout = dialect.layout();
    for &name in layout.markers.iter().chain(layout.extras).chain(layout.manifests) {
        let is_miscased = |file: &&File| {
            file.name()
                .split('/')
                .next()
                .is_some_and(|first| first != name && first.eq_ignore_ascii_case(name))
        };
        if let Some(file) = package.files().find(is_miscased) {
            expect(file, &format!("{name}{}", &file.name()[name.len()..]), &file.location(), report);
        }
    }
}

pub(super) fn check_song(listed: &ListedSong, setup: &Setup) {
    let (report, layout) = (setup.assets.report(), listed.dialect.layout());
    let (entry, song) = (&listed.entry, &setup.song);
    let named = |path: Option<String>, location: &Location| {
        if let Some((file, path)) = path.and_then(|path| Some((listed.package.file(&path)?, path))) {
            expect(file, &path, location, report);
        }
    };
    let of = |kind, id: &Named| {
        named(layout.pattern(kind).map(|pattern| pattern.replace('*', &id.id)), &id.location)
    };
    of(Kind::Stage, &song.stage);
    for character in Role::ALL.into_iter().filter_map(|role| song.cast[role].as_ref()) {
        of(Kind::Character, character);
    }
    for event in &song.chart.events {
        for action in &event.actions {
            if let Action::ChangeCharacter(_, character) = action {
                of(Kind::Character, character);
            }
        }
    }
    let mut seen = hashbrown::HashSet::new();
    let events = song
        .chart
        .events
        .iter()
        .filter(|event| event.custom)
        .map(|own| (layout.event_scripts, &own.name, &own.location));
    let kinds = song
        .chart
        .kinds
        .iter()
        .filter(|kind| kind.custom)
        .map(|own| (layout.note_scripts, &own.name, &own.location));
    for (patterns, name, location) in events.chain(kinds).filter(|(_, name, _)| seen.insert(*name)) {
        for pattern in patterns {
            named(Some(pattern.replace('*', name)), location);
        }
    }

    let folder = format!("{}/", entry.folder.to_lowercase());
    for file in files_read(listed, setup) {
        let lower = file.name().to_lowercase();
        let Some(own) = lower.find(&folder).map(|start| &lower[start..]) else { continue };
        let wanted = match listed.dialect.name() {
            // Psych makes a song's whole path of its name in lower case.
            "psych" => own.to_owned(),
            // V-Slice names a song's files after its folder.
            "vslice" => format!(
                "{}/{}",
                entry.id,
                own[folder.len()..].replacen(&entry.id.to_lowercase(), &entry.id, 1)
            ),
            _ => continue,
        };
        expect(&file, &wanted, &file.location(), report);
    }
}
