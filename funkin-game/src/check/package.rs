//! A whole mod, in tasks that can each be done on their own.

use std::sync::{Arc, OnceLock};

use funkin_assets::{Assets, Entry, File, ListedMod, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report, Severity};
use funkin_core::dialect::{BASE_DIALECT, DIALECTS, Dialect, Kind};
use funkin_core::model::{PropArt, PropDef, SheetFormat, SheetRef};
use funkin_stage::build_prop;

use super::characters;
use crate::{Choices, Error, Library, Playthrough, Plugins, Run, Setup, scripts};

pub(crate) struct Task {
    pub(crate) package: Arc<Mod>,
    work: Work,
}

enum Work {
    /// With the faults that show without loading anything.
    Layout(Vec<Diagnostic>),
    Character(Entry),
    Stage(Entry),
    Song(Box<ListedSong>, Choices),
    /// With the text of all the mod's scripts, once that is needed.
    Script(File, Arc<OnceLock<String>>),
}

pub(crate) fn tasks(library: &Library, listed: ListedMod) -> Vec<Task> {
    let ListedMod { package, problems, .. } = listed;
    let mut work = vec![Work::Layout(problems)];
    work.extend(package.entries(Kind::Character).into_iter().map(Work::Character));
    work.extend(package.entries(Kind::Stage).into_iter().map(Work::Stage));
    for song in library.mods().songs_of(&package) {
        for (variation, difficulty) in
            song.entry.variations.iter().flat_map(|own| own.difficulties.iter().map(move |name| (own, name)))
        {
            let choices = Choices {
                difficulty: Some(difficulty.clone()),
                variation: variation.id.clone(),
                ..Choices::default()
            };
            work.push(Work::Song(song.clone().into(), choices));
        }
    }
    let sources = Arc::default();
    // A song says once that scripts in Haxe are not run.
    let runnable = package.files().filter(|file| ["lua", "py"].contains(&super::file::ending(file).as_str()));
    work.extend(runnable.map(|file| Work::Script(file.clone(), Arc::clone(&sources))));
    work.into_iter().map(|work| Task { package: package.clone(), work }).collect()
}

impl Task {
    /// What it is about, for a line of progress.
    pub(crate) fn subject(&self) -> &str {
        match &self.work {
            Work::Layout(_) => self.package.id(),
            Work::Character(entry) | Work::Stage(entry) => entry.file.name(),
            Work::Song(song, _) => &song.entry.folder,
            Work::Script(file, _) => file.name(),
        }
    }

    /// What tells a fault from others. A song's difficulties share theirs, and one renaming mends
    /// every reference to a file.
    pub(crate) fn identity(&self, fault: &Diagnostic) -> [String; 3] {
        let file = fault.location.file.as_deref().unwrap_or_default();
        let (place, what) = match (&self.work, fault.message.split_once(" rename ")) {
            (_, Some((_, renaming))) if fault.code == Code::LetterCase => {
                ("", renaming.split('.').next().unwrap_or(renaming))
            }
            (Work::Song(song, _), _)
                if fault.severity == Severity::Warning
                    && file.to_lowercase().starts_with(&song.entry.folder.to_lowercase())
                    && !scripts::is_script(file) =>
            {
                (song.entry.folder.as_str(), fault.message.as_str())
            }
            _ => (file, fault.message.as_str()),
        };
        [self.package.id(), place, what].map(str::to_owned)
    }

    /// The faults that are its own mod's.
    pub(crate) fn run(&self, library: &Library, plugins: &Plugins) -> Vec<Diagnostic> {
        let report = Report::default();
        let assets = |dialect: &'static dyn Dialect| {
            Assets::new(library.mods().view_from(&self.package, dialect).minding_case(), report.clone())
        };
        match &self.work {
            Work::Layout(problems) => {
                self.layout(&assets(BASE_DIALECT));
                return [problems.clone(), report.diagnostics()].concat();
            }
            Work::Character(entry) => _ = characters::check(entry, &assets(entry.dialect)),
            Work::Stage(entry) => _ = stage(entry, &assets(entry.dialect)),
            Work::Song(song, choices) => {
                match Setup::load_into(library, song, choices, &assets(song.dialect)) {
                    Ok(setup) => Playthrough::new(&setup, &Run::perfect(), plugins).close(),
                    Err(Error::Content(fault)) => report.add(fault),
                    Err(other) => report.add(
                        Location::file(song.entry.folder.as_str()).error(Code::Unreadable, other.to_string()),
                    ),
                }
            }
            Work::Script(file, sources) => {
                let texts = || {
                    self.package
                        .files()
                        .filter(|file| scripts::is_script(file.name()))
                        .filter_map(|file| file.text().ok())
                };
                let sources =
                    || sources.get_or_init(|| texts().map(|text| text.as_str().to_owned()).collect());
                let is_defined = |name: &str| {
                    ["function ", "def ", "allback('", "allback(\""]
                        .iter()
                        .any(|start| sources().contains(&format!("{start}{name}")))
                };
                return scripts::check(file, is_defined);
            }
        }
        let is_own = |fault: &Diagnostic| {
            fault.location.file.as_ref().is_some_and(|file| self.package.file(file).is_some())
        };
        report.diagnostics().into_iter().filter(is_own).collect()
    }

    fn layout(&self, assets: &Assets) {
        let report = assets.report();
        for (twin, file) in self.package.twins() {
            let message = format!(
                "this and {} differ only in letter case, so one of them is lost on Windows",
                file.name()
            );
            report.add(twin.location().warning(Code::LetterCase, message));
        }
        for level in DIALECTS.iter().flat_map(|dialect| dialect.levels(&*self.package, report)) {
            level
                .figures
                .iter()
                .filter(|figure| !is_the_games_own(figure, assets))
                .for_each(|figure| _ = build_prop(figure, assets));
            level
                .title
                .into_iter()
                .chain(level.banner)
                .for_each(|image| _ = assets.try_frames(&SheetRef::new(image, SheetFormat::Image)));
        }
    }
}

/// The original game has a menu figure for each of its cast, for which there are no stand-ins.
fn is_the_games_own(figure: &PropDef, assets: &Assets) -> bool {
    let PropArt::Sheet(sheet) = &figure.art else { return false };
    let name = sheet.image.path().rsplit('/').next().unwrap_or_default().trim_start_matches("Menu_");
    assets.view().base().entry(Kind::Character, &[name], BASE_DIALECT).is_some()
}

fn stage(entry: &Entry, assets: &Assets) -> Option<()> {
    let def = assets.report().ok(assets.stage(&[&entry.id], entry.dialect)?)?.def;
    let assets = assets.seeing(assets.view().in_library(def.library.as_deref()));
    for prop in def.props?.iter().filter_map(|prop| build_prop(prop, &assets)) {
        characters::greedy_prefixes(&prop.sprite, assets.report());
    }
    Some(())
}
