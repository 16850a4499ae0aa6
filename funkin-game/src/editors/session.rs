//! The files that are being edited, their history, and what the game makes of them.

use std::sync::Arc;

use funkin_assets::{Assets, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report, Severity, suggestion};
use funkin_core::dialect::form::{Form, Purpose};
use funkin_core::dialect::{self, BASE_DIALECT, Dialect, Kind};
use funkin_core::model::{AssetRef, Role, SheetFormat, SheetRef};
use funkin_core::time::Millis;

use super::document::Document;
use super::draft::Draft;
use super::{fields, guess};
use crate::platform::watcher::Change;
use crate::{Choices, Library, Playthrough, Plugins, Run, Setup};

const MOST_UNDOS: usize = 500;

/// A song with the drafts in it, played perfectly up to some time.
pub(super) struct Preview {
    pub(super) setup: Setup,
    pub(super) playthrough: Playthrough,
}

pub(crate) struct Session {
    pub(super) kind: Kind,
    pub(super) id: String,
    pub(super) form: &'static Form,
    /// The character or the stage, and then any chart.
    pub(super) drafts: Vec<Draft>,
    pub(super) library: Arc<Library>,
    pub(super) song: ListedSong,
    pub(super) choices: Choices,
    /// What is wrong with the drafts as they now are.
    pub(super) faults: Vec<Diagnostic>,
    /// The documents at each step of the history, and the place of the present one.
    history: Vec<Vec<Document>>,
    step: usize,
    /// What keeps the sheets between previews, until one of them changes.
    assets: Option<Assets>,
}

impl Session {
    /// Opens a character or a stage. One that does not exist is begun: a character from its `sheet`.
    pub(crate) fn open(
        library: Arc<Library>,
        kind: Kind,
        id: &str,
        sheet: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        let found = library.mods().all().find_map(|package| {
            Some((
                package,
                package.entries(kind).into_iter().find(|entry| entry.id.eq_ignore_ascii_case(id))?,
            ))
        });
        let (draft, dialect, id) = match found {
            Some((package, entry)) => {
                let text = entry.file.text()?;
                let (dialect, _) =
                    dialect::read_as(kind, entry.dialect, entry.file.name(), &**package, &Report::default())?;
                let draft = Draft::open(package, &entry.file)?;
                if !draft.document.is_sound() {
                    return Err(text.locate(0).error(
                        Code::Syntax,
                        "this file's syntax must be mended first; `funkin check` says where",
                    ));
                }
                (draft, dialect, entry.id)
            }
            None => {
                begin(&library, kind, id, sheet).map(|(draft, dialect)| (draft, dialect, id.to_owned()))?
            }
        };
        let refusal = |what: &str| Location::file(draft.name.as_str()).error(Code::Unsupported, what);
        let form = dialect.form(kind).ok_or_else(|| refusal("files of this format cannot be edited here"))?;
        let own =
            library.mods().songs_of(&draft.package).into_iter().find(|song| uses(&library, song, kind, &id));
        let song =
            own.or_else(|| library.songs().iter().find(|song| song.package.origin().is_none()).cloned());
        let song = song.ok_or_else(|| refusal("there is no song to show it in"))?;
        let mut choices = Choices::default();
        *(if kind == Kind::Stage { &mut choices.stage } else { &mut choices.cast[Role::Opponent] }) =
            Some(id.clone());
        let history = vec![vec![draft.document.clone()]];
        Ok(Self {
            kind,
            id,
            form,
            drafts: vec![draft],
            library,
            song,
            choices,
            faults: Vec::new(),
            history,
            step: 0,
            assets: None,
        })
    }

    pub(super) fn document(&self) -> &Document {
        &self.drafts[0].document
    }

    pub(super) fn document_mut(&mut self) -> &mut Document {
        &mut self.drafts[0].document
    }

    pub(super) fn documents(&self) -> Vec<Document> {
        self.drafts.iter().map(|draft| draft.document.clone()).collect()
    }

    pub(super) fn is_dirty(&self) -> bool {
        self.drafts.iter().any(Draft::is_dirty)
    }

    /// The place among the drafts of a file of the song's, which is opened if need be.
    pub(super) fn draft_of(&mut self, name: &str) -> Option<usize> {
        let package = &self.song.package;
        // The file's own name may be in another letter case.
        let file = package.file(name)?;
        let known = self
            .drafts
            .iter()
            .position(|draft| draft.name == file.name() && draft.package.id() == package.id());
        known.or_else(|| {
            let draft = Draft::open(package, file).ok().filter(|draft| draft.document.is_sound())?;
            self.history.iter_mut().for_each(|documents| documents.push(draft.document.clone()));
            self.drafts.push(draft);
            Some(self.drafts.len() - 1)
        })
    }

    pub(super) fn differs_from(&self, documents: &[Document]) -> bool {
        self.drafts.iter().zip(documents).any(|(draft, document)| draft.document.text() != document.text())
    }

    /// Makes what has changed since the last step a step of its own.
    pub(super) fn commit(&mut self) {
        if self.differs_from(&self.history[self.step]) {
            self.history.truncate(self.step + 1);
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
            self.history.push(self.documents());
            self.step = self.history.len() - 1;
        }
    }

    pub(super) fn can_travel(&self, steps: isize) -> bool {
        self.step.checked_add_signed(steps).is_some_and(|step| step < self.history.len())
    }

    /// Undoes a step, or redoes one.
    pub(super) fn travel(&mut self, steps: isize) {
        self.commit();
        if self.can_travel(steps) {
            self.step = self.step.wrapping_add_signed(steps);
            self.drafts
                .iter_mut()
                .zip(&self.history[self.step])
                .for_each(|(draft, document)| draft.document = document.clone());
        }
    }

    /// Takes in what has been saved outside.
    pub(super) fn follow_the_disk(&mut self, library: Arc<Library>, change: Change) {
        self.library = library;
        self.assets = self.assets.as_ref().and_then(|assets| change.spared(assets));
        self.drafts.iter_mut().for_each(Draft::follow_the_disk);
    }

    /// The song with the drafts in it at a time, unless they cannot be read. Tells whether its images are new ones.
    pub(super) fn preview(&mut self, plugins: &Plugins, time: Millis) -> Option<(Preview, bool)> {
        let library =
            self.library.with_drafts(self.drafts.iter().map(|draft| (&*draft.package, draft.file())));
        let setup = library.same_song(&self.song).and_then(|song| match &self.assets {
            Some(assets) => Setup::load_again(&library, &song, &self.choices, assets),
            None => Setup::load(&library, &song, &self.choices),
        });
        let setup = setup.map_err(|error| self.faults = vec![error.into()]).ok()?;
        let mut playthrough = Playthrough::new(&setup, &Run::perfect(), plugins);
        if time > Millis::ZERO {
            playthrough.seek(time);
        }
        let is_ours = |fault: &Diagnostic| {
            fault.severity == Severity::Error || fault.location.file.as_deref() == Some(&self.drafts[0].name)
        };
        self.faults = setup.assets.report().diagnostics().into_iter().filter(is_ours).collect();
        let is_broken =
            self.faults.iter().any(|fault| fault.severity == Severity::Error && fault.code == Code::Syntax);
        let is_first = self.assets.is_none();
        (!is_broken || is_first).then(|| {
            self.assets = Some(setup.assets.clone());
            (Preview { setup, playthrough }, is_first)
        })
    }
}

fn uses(library: &Library, song: &ListedSong, kind: Kind, id: &str) -> bool {
    let Ok(Setup { song, .. }) = Setup::load(library, song, &Choices::default()) else { return false };
    let cast = Role::ALL.into_iter().filter_map(|role| song.cast[role].as_ref());
    cast.filter(|_| kind == Kind::Character)
        .chain((kind == Kind::Stage).then_some(&song.stage))
        .any(|named| named.id.eq_ignore_ascii_case(id))
}

/// A new file in the uppermost mod that is a folder, and in its dialect.
fn begin(
    library: &Library,
    kind: Kind,
    id: &str,
    sheet: Option<&str>,
) -> Result<(Draft, &'static dyn Dialect), Diagnostic> {
    let mods = library.mods();
    let refusal = |cause: String| {
        Location::default()
            .error(if kind == Kind::Stage { Code::MissingStage } else { Code::MissingCharacter }, cause)
    };
    let mounted = mods
        .view()
        .mods()
        .iter()
        .find(|package| package.origin().is_none_or(|origin| origin.is_dir()))
        .cloned();
    let package: Arc<Mod> = mounted.ok_or_else(|| refusal("there is no mod to put it in".to_owned()))?;
    let can_begin = |dialect: &&dyn Dialect| dialect.form(kind).is_some_and(|form| form.template.is_some());
    let dialect = package.dialect().filter(can_begin).unwrap_or(BASE_DIALECT);
    let (Some(form), Some(pattern)) = (dialect.form(kind), dialect.layout().pattern(kind)) else {
        return Err(refusal("none can be made".to_owned()));
    };
    if id.is_empty() || !id.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter)) {
        return Err(refusal(format!("\"{id}\" cannot be a file's name; use letters, digits and dashes")));
    }
    let mut draft =
        Draft::new(&package, &pattern.replace('*', id), form.template.unwrap_or_default().to_owned());
    if draft.document.get("name").is_string() {
        draft.document.set("name", &id.into());
    }
    if kind == Kind::Stage {
        return Ok((draft, dialect));
    }

    let assets = Assets::new(mods.view_from(&package, dialect), Report::default());
    let load = |key: String| {
        Some((
            assets
                .frames(&SheetRef::new(
                    AssetRef::new(form.images, &key, Location::default()),
                    SheetFormat::Sparrow,
                ))
                .ok()?,
            key,
        ))
    };
    let keys =
        sheet.map_or_else(|| vec![format!("characters/{id}"), id.to_owned()], |key| vec![key.to_owned()]);
    let (frames, key) = keys.into_iter().find_map(load).ok_or_else(|| {
        let known: Vec<_> = mods.all().flat_map(|package| package.entries(kind)).collect();
        let hint = suggestion(id, known.iter().map(|entry| entry.id.as_str()));
        refusal(format!("no mod has the character \"{id}\"{hint}; to begin one, put its sheet at images/characters/{id}.png and .xml, or name a sheet with --sheet"))
    })?;
    form.fields
        .iter()
        .filter(|field| field.purpose == Purpose::Image)
        .for_each(|field| draft.document.set(field.path, &key.as_str().into()));
    for (name, prefix) in guess::animations(&frames.names()) {
        fields::add_item(
            &mut draft.document,
            &form.list,
            form.list.path,
            &[(Purpose::Name, name), (Purpose::Prefix, &prefix)],
        );
    }
    Ok((draft, dialect))
}
