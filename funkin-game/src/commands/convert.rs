//! `funkin convert`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, sync::Arc};

use clap::Args;
use clap::builder::PossibleValuesParser;
use funkin_assets::{File, Mod};
use funkin_core::diagnostic::{Plain, Report};
use funkin_core::dialect::{self, DIALECTS, Kind};
use funkin_tools::convert::{Selection, convert};
use funkin_tools::copy_file;
use hashbrown::HashSet;

use super::arguments::ModArguments;
use super::check::is_lone_file;
use super::{Failure, unwritable};
use crate::Plugins;
use crate::platform::output;

/// The folders in which characters, stages and charts lie, and no mod does.
const CONTENT_FOLDERS: [&str; 5] = ["data", "characters", "stages", "songs", "charts"];
/// How far above a file such a folder can be.
const DEEPEST: usize = 4;

/// Turn a character, stage, chart or whole mod into another engine's form
#[derive(Args)]
#[command(after_help = "\
Examples:
  funkin convert my-psych-mod --to vslice --output for-vslice
  funkin convert my-mod/characters/hero.json --to fnfbr --output hero")]
pub(super) struct Convert {
    /// A mod's folder or zip, or a character's, stage's or chart's file in one
    path: PathBuf,
    /// The engine to write for
    #[arg(long, value_parser = PossibleValuesParser::new(DIALECTS.iter().filter(|own| own.writer().is_some()).map(|own| own.name())))]
    to: String,
    /// The folder that becomes the new mod
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// Write over files that are there, but never over a mod's manifest
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub(super) fn run(self, mods: &ModArguments, plugins: &Plugins) -> Result<ExitCode, Failure> {
        let writer = DIALECTS
            .iter()
            .find(|dialect| dialect.name() == self.to)
            .and_then(|dialect| dialect.writer())
            .ok_or("no such engine")?;
        let is_one_file = is_lone_file(&self.path);
        let (mut packages, selection) = if is_one_file {
            around(&self.path)?
        } else {
            (Mod::open(&self.path, &Report::default())?, Selection::All)
        };
        if let [package] = &packages[..]
            && let Some(failure) = package.failure()
        {
            return Err(failure.clone().into());
        }
        packages.retain(|package| package.failure().is_none());
        if packages.len() > 1 && !is_one_file {
            let names: Vec<_> =
                packages.iter().filter_map(|package| Some(package.origin()?.display().to_string())).collect();
            return Err(
                format!("this holds several mods; convert one at a time: {}", names.join(", ")).into()
            );
        }
        if !writer.abilities().whole_mods && matches!(selection, Selection::One(Kind::Stage | Kind::Chart, _))
        {
            return Err(format!("only characters can be converted for {}", writer.abilities().title).into());
        }
        let mut library = mods.open()?;
        library.mount(packages.into_iter().next().ok_or("there is no mod here")?);
        let package: Arc<Mod> = library.mods().all().next().cloned().ok_or("there is no mod here")?;

        let canonical = |path: &Path| fs::canonicalize(path).ok();
        let folder = canonical(&self.output);
        if folder.is_some() && folder == package.origin().and_then(canonical) {
            return Err("the output is the mod that is converted; name another folder".into());
        }
        let converted = convert(&library, plugins, &package, &selection, writer);
        output::diagnostics(&converted.diagnostics);
        if converted.files.is_empty() {
            return Err(format!("nothing in {} can be converted", self.path.display()).into());
        }
        let is_in_output = |file: &File| {
            folder
                .as_ref()
                .zip(file.path().and_then(canonical))
                .is_some_and(|(folder, own)| own.starts_with(folder))
        };
        let is_inside_source = folder
            .as_ref()
            .zip(package.origin().and_then(canonical))
            .is_some_and(|(folder, source)| folder.starts_with(source));
        let sources: HashSet<_> = package
            .files()
            .filter(|_| !is_inside_source)
            .filter_map(|file| canonical(file.path()?))
            .collect();
        let mut files = Vec::new();
        // An earlier result inside the source is no part of the mod.
        for (path, file) in
            converted.files.iter().filter(|(_, file)| !(is_inside_source && is_in_output(file)))
        {
            let target = self.output.join(path);
            match target.symlink_metadata() {
                Err(_) => {}
                Ok(_) if canonical(&target).is_some_and(|own| sources.contains(&own)) => {
                    return Err(format!(
                        "{} is a file of the source, so nothing is written",
                        target.display()
                    )
                    .into());
                }
                Ok(_) if converted.manifest.contains(path) && (is_one_file || self.force) => continue,
                Ok(_) if self.force => {}
                Ok(_) => {
                    return Err(format!(
                        "{} exists, so nothing is written; --force writes over it",
                        target.display()
                    )
                    .into());
                }
            }
            files.push((path, file, target));
        }
        for (path, file, target) in files {
            copy_file(file, &target).map_err(|cause| unwritable(&target, cause))?;
            output::text(Plain(path))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The mod that a file lies in, or else one made of it alone, and what the file is in that.
fn around(path: &Path) -> Result<(Vec<Mod>, Selection), Failure> {
    let path = fs::canonicalize(path)?;
    let (dialect, content) =
        dialect::read(&File::on_disk(path.display().to_string(), &path).text()?, &Report::default())?;
    let kind = if content.kind() == Kind::Metadata { Kind::Chart } else { content.kind() };
    if !matches!(kind, Kind::Character | Kind::Stage | Kind::Chart) {
        return Err("this file is no character, stage or chart".into());
    }
    let is_content = |folder: &&Path| {
        folder
            .file_name()
            .is_some_and(|name| CONTENT_FOLDERS.iter().any(|own| name.eq_ignore_ascii_case(own)))
    };
    let root = path.ancestors().skip(1).take(DEEPEST).filter(is_content).last().and_then(Path::parent);
    let packages = root.map(|root| Mod::open(root, &Report::default())).transpose()?.unwrap_or_default();
    let (name, folders) = (
        path.file_stem().unwrap_or_default().to_string_lossy(),
        path.ancestors().skip(1).filter_map(Path::file_name),
    );
    let own = packages.iter().position(|package| package.files().any(|file| file.path() == Some(&path)));
    if let Some(package) = own.and_then(|place| packages.into_iter().nth(place)) {
        let entry = package.entries(kind).into_iter().find(|entry| entry.file.path() == Some(&path));
        let song = folders.take(2).find(|folder| !folder.eq_ignore_ascii_case("charts")).unwrap_or_default();
        return Ok((
            vec![package],
            Selection::One(kind, entry.map_or_else(|| song.to_string_lossy().into_owned(), |entry| entry.id)),
        ));
    }
    let place = dialect.layout().pattern(kind).unwrap_or("data/*/*.json").replace('*', &name);
    Ok((
        vec![Mod::new(name.as_ref(), [File::on_disk(place, &path)])],
        Selection::One(kind, name.into_owned()),
    ))
}
