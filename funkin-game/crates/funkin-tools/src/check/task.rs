//! A mod, in tasks that can each be done on their own.

use std::sync::Arc;

use funkin_assets::{Assets, Entry, File, ListedMod, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Report, Severity};
use funkin_core::dialect::{BASE_DIALECT, Dialect, Kind};
use funkin_play::{Choices, Library, Plugins};
use funkin_stage::build_prop;

use super::scripts::Sources;
use super::{causes, characters, effects, engine, layout, song, wording};

pub(super) struct Task {
    pub(super) package: Arc<Mod>,
    engine: Option<&'static dyn Dialect>,
    sources: Arc<Sources>,
    work: Work,
}

enum Work {
    /// With the faults that show without loading anything.
    Layout(Vec<Diagnostic>),
    Character(Entry),
    Stage(Entry),
    Song(Box<ListedSong>, Choices),
    Script(File),
    /// A shader, a video or a dialogue.
    Effect(File),
}

impl Task {
    pub(super) fn all(
        library: &Library,
        listed: &ListedMod,
        engine: Option<&'static dyn Dialect>,
    ) -> Vec<Self> {
        let package = &listed.package;
        let mut work = vec![Work::Layout(listed.problems.clone())];
        work.extend(package.entries(Kind::Character).into_iter().map(Work::Character));
        work.extend(package.entries(Kind::Stage).into_iter().map(Work::Stage));
        for song in library.mods().songs_of(package) {
            for variation in &song.entry.variations {
                for difficulty in &variation.difficulties {
                    let choices = Choices {
                        difficulty: Some(difficulty.clone()),
                        variation: variation.id.clone(),
                        ..Choices::default()
                    };
                    work.push(Work::Song(song.clone().into(), choices));
                }
            }
        }
        work.extend(funkin_script::check::scripts(package).cloned().map(Work::Script));
        work.extend(package.files().filter(|file| effects::is_effect(file)).cloned().map(Work::Effect));
        let sources = Arc::new(Sources::new(
            library.mods().view_from(package, package.dialect().unwrap_or(BASE_DIALECT)),
        ));
        work.into_iter()
            .map(|work| Self { package: package.clone(), engine, sources: sources.clone(), work })
            .collect()
    }

    /// What it is about, for a line of progress.
    pub(super) fn subject(&self) -> &str {
        match &self.work {
            Work::Layout(_) => self.package.id(),
            Work::Character(entry) | Work::Stage(entry) => entry.file.name(),
            Work::Song(song, _) => &song.entry.folder,
            Work::Script(file) | Work::Effect(file) => file.name(),
        }
    }

    pub(super) fn song_folder(&self) -> Option<&str> {
        if let Work::Song(song, _) = &self.work { Some(&song.entry.folder) } else { None }
    }

    /// The faults that are its own mod's.
    pub(super) fn run(&self, library: &Library, plugins: &Plugins) -> Vec<Diagnostic> {
        let report = Report::default();
        let assets = |dialect: &'static dyn Dialect| {
            Assets::new(library.mods().view_from(&self.package, dialect).minding_case(), report.clone())
        };
        let mut faults = match &self.work {
            Work::Layout(problems) => {
                layout::check(library, &self.package, &assets(BASE_DIALECT));
                if let Some(engine) = self.engine {
                    engine::check_layout(engine, library, &self.package, &report);
                }
                return [problems.clone(), report.diagnostics()].concat();
            }
            Work::Character(entry) => {
                characters::check(entry, &assets(entry.dialect));
                report.diagnostics()
            }
            Work::Stage(entry) => {
                check_stage(entry, &assets(entry.dialect));
                report.diagnostics()
            }
            Work::Song(listed, choices) => song::check(
                library,
                plugins,
                (listed, choices),
                &assets(listed.dialect),
                &self.sources,
                self.engine,
            ),
            Work::Effect(file) => {
                effects::check(file, &assets(self.package.dialect().unwrap_or(BASE_DIALECT)));
                report.diagnostics()
            }
            Work::Script(file) => {
                return funkin_script::check::faults(file, |name| self.sources.defines(name));
            }
        };
        faults.retain(|fault| {
            fault.location.file.as_ref().is_some_and(|file| self.package.file(file).is_some())
        });
        causes::drop_consequences_in_song(&mut faults);
        for fault in faults.iter_mut().filter(|fault| self.is_a_loss(fault)) {
            fault.severity = Severity::Error;
        }
        faults
    }

    /// In play, what is missing is a warning: a stand-in takes its place, and the original game may not be
    /// installed. To a mod's author it is an error, unless the engine has it or does well without it.
    fn is_a_loss(&self, fault: &Diagnostic) -> bool {
        let file = fault.location.file.as_deref().unwrap_or_default().to_lowercase();
        let is_data = !funkin_script::check::is_script(&file);
        let abilities = self.package.dialect().and_then(|dialect| Some(dialect.writer()?.abilities()));
        let is_shipped = |ids: &[&str]| wording::wanted_id(fault).is_some_and(|id| ids.contains(&id));
        match fault.code {
            Code::MissingImage => (is_data || file.contains("stages/")) && !wording::is_of_an_icon(fault),
            Code::MissingCharacter => is_data && !abilities.is_some_and(|own| is_shipped(own.characters)),
            Code::MissingStage => is_data && !abilities.is_some_and(|own| is_shipped(own.stages)),
            _ => false,
        }
    }
}

fn check_stage(entry: &Entry, assets: &Assets) -> Option<()> {
    let def = assets.report().ok(assets.stage(&[&entry.id], entry.dialect)?)?.def;
    let assets = assets.seeing(assets.view().in_library(def.library.as_deref()));
    for prop in def.props?.iter().filter_map(|prop| build_prop(prop, &assets)) {
        characters::greedy_prefixes(&prop.sprite, assets.report());
    }
    Some(())
}
