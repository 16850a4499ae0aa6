//! A character or a stage that is being edited, and what the game makes of it.

use std::sync::Arc;

use funkin_assets::{Assets, File, ListedSong, Mod};
use funkin_core::diagnostic::{Code, Diagnostic, Location, Report, Severity, suggestion};
use funkin_core::dialect::form::{Form, Purpose};
use funkin_core::dialect::{self, BASE_DIALECT, Dialect, Kind};
use funkin_core::model::{AssetRef, Role, SheetFormat, SheetRef};
use funkin_core::time::Millis;

use funkin_play::{Choices, Library, Playthrough, Plugins, Run, Setup};

use super::draft::Draft;
use super::drafts::Drafts;
use super::{fields, guess};
use crate::convert::key_of;
use crate::document::Document;
use crate::paths::ending;

/// A song with the drafts in it, played perfectly up to some time.
#[derive(Debug)]
pub struct Preview {
    /// The song, read.
    pub setup: Setup,
    /// The attempt at it.
    pub playthrough: Playthrough,
}

/// A character or a stage that is being edited, and the song in which it is shown.
#[derive(Debug)]
pub struct Session {
    /// Which of the two it is.
    pub kind: Kind,
    /// Its id.
    pub id: String,
    /// The fields of its dialect.
    pub form: &'static Form,
    /// Its file, and then any chart or script that has been opened for it.
    pub drafts: Drafts,
    /// The mods, without the drafts.
    pub library: Arc<Library>,
    /// The song of the preview.
    pub song: ListedSong,
    /// What is played in it.
    pub choices: Choices,
    /// What is wrong with the drafts as they now are.
    pub faults: Vec<Diagnostic>,
    /// The place among the drafts of the Lua script that comes with a stage.
    pub(super) script: Option<usize>,
    /// What keeps the sheets between previews, until one of them changes.
    assets: Option<Assets>,
}

impl Session {
    /// Opens a character or a stage. One that does not exist is begun: a character from its `sheet`.
    ///
    /// # Errors
    /// The file is broken or cannot be edited, or there is no sheet to begin a character from.
    pub fn open(
        library: Arc<Library>,
        kind: Kind,
        id: &str,
        sheet: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        Self::open_from(library, &[], kind, id, sheet)
    }

    /// The same, but that these mods are looked in first, in this order.
    ///
    /// # Errors
    /// Those of [`open`](Self::open).
    pub fn open_from(
        library: Arc<Library>,
        first: &[Arc<funkin_assets::Mod>],
        kind: Kind,
        id: &str,
        sheet: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        let found = first.iter().chain(library.mods().all()).find_map(|package| {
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
        let refusal = |what: &str| Location::file(draft.name()).error(Code::Unsupported, what);
        let form = dialect.form(kind).ok_or_else(|| refusal("files of this format cannot be edited here"))?;
        let own =
            library.mods().songs_of(draft.package()).into_iter().find(|song| uses(&library, song, kind, &id));
        let song =
            own.or_else(|| library.songs().iter().find(|song| song.package.origin().is_none()).cloned());
        let song = song.ok_or_else(|| refusal("there is no song to show it in"))?;
        let mut choices = Choices::default();
        if kind == Kind::Stage {
            choices.stage = Some(id.clone());
        } else {
            choices.cast[Role::Opponent] = Some(id.clone());
        }
        let (package, drafts) = (draft.package().clone(), Drafts::new(draft));
        let mut session = Self {
            kind,
            id,
            form,
            drafts,
            library,
            song,
            choices,
            faults: Vec::new(),
            script: None,
            assets: None,
        };
        if kind == Kind::Stage {
            session.script = session.draft_of(&package, &format!("stages/{}.lua", session.id));
        }
        Ok(session)
    }

    /// The keys of the images that its mod now has.
    pub fn images(&self) -> Vec<String> {
        let own = self.drafts[0].package();
        let package =
            self.library.mods().all().find(|other| (other.id(), other.origin()) == (own.id(), own.origin()));
        let is_image =
            |file: &&File| ending(file.name()) == "png" && file.name().to_lowercase().contains("images/");
        package.unwrap_or(own).files().filter(is_image).map(|file| key_of(file).0).collect()
    }

    /// The character's or the stage's file.
    pub fn document(&self) -> &Document {
        &self.drafts[0].document
    }

    /// The same, to change.
    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.drafts[0].document
    }

    /// The place among the drafts of a mod's file, which is opened if need be.
    pub fn draft_of(&mut self, package: &Arc<Mod>, name: &str) -> Option<usize> {
        // The file's own name may be in another letter case.
        let file = package.file(name)?;
        let known = self
            .drafts
            .iter()
            .position(|own| own.name() == file.name() && own.package().id() == package.id());
        known.or_else(|| Some(self.drafts.add(Draft::open(package, file).ok()?)))
    }

    /// Takes in what other programs have saved. `spare` gives those of the loaded sheets that are still good.
    pub fn reload(&mut self, library: Arc<Library>, spare: impl FnOnce(&Assets) -> Option<Assets>) {
        self.library = library;
        self.assets = self.assets.as_ref().and_then(spare);
        self.drafts.reload();
    }

    /// The song with the drafts in it at a time, unless they cannot be read. Tells whether its images are new ones.
    pub fn preview(&mut self, plugins: &Plugins, time: Millis) -> Option<(Preview, bool)> {
        let library = self.drafts.applied_to(&self.library);
        let setup = library.same_song(&self.song).and_then(|song| match &self.assets {
            Some(assets) => Setup::load_again(&library, &song, &self.choices, assets),
            None => Setup::load(&library, &song, &self.choices),
        });
        let setup = match setup {
            Ok(setup) => setup,
            Err(error) => {
                self.faults = vec![error.into()];
                return None;
            }
        };
        let mut playthrough = Playthrough::new(&setup, &Run::perfect(), plugins);
        if time > Millis::ZERO {
            playthrough.seek(time);
        }
        let is_ours = |fault: &Diagnostic| {
            fault.severity == Severity::Error || fault.location.file.as_deref() == Some(self.drafts[0].name())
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
        .find(|package| package.origin().is_none() || package.root().is_some())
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
    for field in form.fields.iter().filter(|field| field.purpose == Purpose::Image) {
        draft.document.set(field.path, &key.as_str().into());
    }
    let icon = [id, key.rsplit('/').next().unwrap_or(id)].into_iter().find(|name| {
        ["icon-", ""].iter().any(|start| package.file(&format!("images/icons/{start}{name}.png")).is_some())
    });
    if let Some((field, icon)) = form.fields.iter().find(|field| field.purpose == Purpose::Icon).zip(icon) {
        draft.document.set(field.path, &icon.into());
    }
    for (name, prefix) in guess::animations(&frames.names()) {
        fields::add_item(
            &mut draft.document,
            &form.list,
            form.list.path,
            &[(Purpose::Name, &name), (Purpose::Prefix, &prefix)],
        );
    }
    Ok((draft, dialect))
}
