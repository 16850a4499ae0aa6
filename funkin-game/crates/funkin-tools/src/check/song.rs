//! One difficulty of a song, played to its end.

use funkin_assets::{Assets, ListedSong};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report, Severity, suggestion};
use funkin_core::dialect::Dialect;
use funkin_core::time::Millis;
use funkin_play::{Choices, Error, Library, Playthrough, Plugins, Run, Setup};

use super::scripts::Sources;
use super::{engine, letter_case};
use crate::chart;

/// Long enough for a script that holds the ending to be released.
const OVERTIME: Millis = Millis(60_000.0);

pub(super) fn check(
    library: &Library,
    plugins: &Plugins,
    (listed, choices): (&ListedSong, &Choices),
    assets: &Assets,
    sources: &Sources,
    engine: Option<&'static dyn Dialect>,
) -> Vec<Diagnostic> {
    let report = assets.report();
    let setup = match Setup::load_into(library, listed, choices, assets) {
        Ok(setup) => setup,
        Err(error) => {
            report.add(match error {
                Error::Content(fault) => fault,
                other => {
                    Location::file(listed.entry.folder.as_str()).error(Code::Unreadable, other.to_string())
                }
            });
            return report.diagnostics();
        }
    };
    letter_case::check_song(listed, &setup);
    let run = Run { no_fail: true, ..Run::perfect() };
    let mut playthrough = Playthrough::new(&setup, &run, plugins);
    if let Some(engine) = engine {
        engine::check_song(engine, playthrough.scene());
    }
    playthrough.seek(setup.end() + OVERTIME);
    playthrough.close();

    let mut faults = report.diagnostics();
    faults.retain(|fault| !matches!(fault.code, Code::UnknownEvent | Code::UnknownNoteType));
    if let Some(missing) = missing_instrumental(&setup)
        && let Some(fault) = faults.iter_mut().find(|fault| **fault == missing)
    {
        fault.severity = Severity::Error;
    }
    faults.extend(unhandled(listed, &setup, plugins, sources));
    faults
}

/// The warning that loading gives if a song has no instrumental, the one sound without which no engine plays it.
fn missing_instrumental(setup: &Setup) -> Option<Diagnostic> {
    let report = Report::default();
    setup.assets.reporting_to(&report).sound(&setup.song.instrumental.sound);
    report.diagnostics().into_iter().find(|fault| fault.code == Code::MissingSound)
}

/// The events and note types that nothing gives a meaning. A script that listens for any is taken to handle only
/// those that it names.
fn unhandled(listed: &ListedSong, setup: &Setup, plugins: &Plugins, sources: &Sources) -> Vec<Diagnostic> {
    let chart = &setup.song.chart;
    let events =
        chart.events.iter().filter(|event| event.custom).map(|event| (event.name.as_str(), &event.location));
    let kinds =
        chart.kinds.iter().filter(|kind| kind.custom).map(|kind| (kind.name.as_str(), &kind.location));
    let mut seen = hashbrown::HashSet::new();
    let doubtful: Vec<_> =
        events.chain(kinds).filter(|(name, _)| seen.insert(*name) && !sources.mentions(name)).collect();
    if doubtful.is_empty() {
        return Vec::new();
    }
    let (mut unscripted, report) = (setup.clone(), Report::default());
    unscripted.assets = setup.assets.reporting_to(&report);
    let others = plugins.clone().without("scripts").unwrap_or_else(|_| plugins.clone());
    Playthrough::new(&unscripted, &Run::perfect(), &others).close();

    let known = chart::event_names(setup.assets.view(), listed.dialect);
    let mut faults = report.diagnostics();
    faults.retain_mut(|fault| {
        let own = doubtful.iter().find(|(_, location)| **location == fault.location);
        if let Some((name, _)) = own.filter(|_| fault.code == Code::UnknownEvent) {
            fault.message += &suggestion(name, known.iter().map(String::as_str));
        }
        own.is_some() && matches!(fault.code, Code::UnknownEvent | Code::UnknownNoteType)
    });
    faults
}

#[cfg(test)]
mod tests {
    use funkin_assets::{File, Mod};

    use super::*;
    use crate::check::check_mods;

    #[test]
    fn of_the_missing_sounds_only_the_instrumental_is_an_error() {
        let chart = r#"{"format": "psych_v1", "song": "t", "bpm": 100, "needsVoices": false, "notes": [],
            "events": [[0, [["Play Sound", "Instakill", ""]]]]}"#;
        let mut library = Library::default();
        library.mount(Mod::new("mod", [File::in_memory("data/t/t.json", chart)]));
        let mut mods = library.mods().listing();
        mods.retain(|listed| listed.package.file("data/t/t.json").is_some());
        let faults = check_mods(&library, &Plugins::default(), &mods, |_| {}).remove(0).diagnostics;
        let severity =
            |path| faults.iter().find(|fault| fault.message.contains(path)).map(|fault| fault.severity);
        assert_eq!(severity("songs/t/Inst"), Some(Severity::Error));
        assert_eq!(severity("sounds/Instakill"), Some(Severity::Warning));
    }
}
