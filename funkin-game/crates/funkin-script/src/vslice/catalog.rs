//! Finds the scripted classes of a song's mods, without running any.

use std::sync::Arc;

use funkin_assets::{File, Mod, View};
use funkin_core::diagnostic::Diagnostic;
use funkin_core::dialect::{BASE_DIALECT, Kind, vslice_api_version};
use funkin_haxe::{ClassOutline, Dialect, Program};
use funkin_stage::Scene;

use crate::haxe;

/// No line of script classes is longer than this.
const MAX_GENERATIONS: usize = 32;
/// A module that imports one of these builds on upstream's own menus.
const MENU_PACKAGES: &[&str] =
    &["funkin.ui.options", "funkin.ui.mainmenu", "funkin.ui.freeplay", "funkin.ui.story", "funkin.ui.title"];

/// What the game makes of a class, by the class of its own at the root of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Song,
    Stage,
    Character,
    Module,
    SongEvent,
    NoteKind,
    NoteStyle,
    Conversation,
    DialogueBox,
    Speaker,
    /// It is part of a menu, which is not rebuilt here.
    Menu,
    /// Other scripts construct it.
    Other,
}

impl Purpose {
    fn of(base: &str) -> Self {
        match base.strip_prefix("Scripted").unwrap_or(base) {
            "Song" => Self::Song,
            "Stage" => Self::Stage,
            "Module" => Self::Module,
            "SongEvent" => Self::SongEvent,
            "NoteKind" => Self::NoteKind,
            "NoteStyle" => Self::NoteStyle,
            "Conversation" => Self::Conversation,
            "DialogueBox" => Self::DialogueBox,
            "Speaker" => Self::Speaker,
            "MusicBeatState" | "MusicBeatSubState" | "BackingCard" => Self::Menu,
            name if name.ends_with("Character") && name != "PlayableCharacter" => Self::Character,
            _ => Self::Other,
        }
    }
}

/// One `.hxc` file.
pub(super) struct ScriptFile {
    pub(super) package: Arc<Mod>,
    pub(super) file: File,
    pub(super) dialect: Dialect,
    pub(super) parsed: Result<Program, Diagnostic>,
}

/// A class, and the place of its file in the catalog.
#[derive(Clone, Copy)]
pub(super) struct Declared<'a> {
    pub(super) file: usize,
    pub(super) outline: ClassOutline<'a>,
}

/// The scripts of some mods, those of the highest mod first.
#[derive(Default)]
pub(super) struct Catalog {
    pub(super) files: Vec<ScriptFile>,
}

pub(super) fn last_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

pub(super) fn is_vslice_song(scene: &Scene) -> bool {
    scene.dialect.name() == BASE_DIALECT.name()
}

/// Whether a mod was made for the given version of the game or a later one, or does not say.
pub(super) fn is_made_for(package: &Mod, version: (i64, i64)) -> bool {
    vslice_api_version(package).map_or(!package.looks_like_the_original(), |own| own >= version)
}

impl Catalog {
    /// Adds the files of the mods that `view` sees. Of two at one path, the higher mod's counts.
    /// In other engines' songs the original game's are left out, as those mods expect our stages.
    pub(super) fn add(&mut self, scene: &Scene, view: &View, is_wanted: impl Fn(&File) -> bool) {
        for package in view.mods().iter().filter(|_| scene.dialect.layout().runs_scripts) {
            if !is_vslice_song(scene) && package.looks_like_the_original() {
                continue;
            }
            self.add_files(package, |file| is_script(scene, file) && is_wanted(file));
        }
    }

    fn add_files(&mut self, package: &Arc<Mod>, is_wanted: impl Fn(&File) -> bool) {
        let mut dialect = None;
        for file in package.files().filter(|file| is_wanted(file)) {
            if self.files.iter().any(|known| path_of(&known.file).eq_ignore_ascii_case(path_of(file))) {
                continue;
            }
            let dialect = *dialect.get_or_insert_with(|| {
                if is_made_for(package, (0, 7)) { Dialect::POLYMOD_2 } else { Dialect::POLYMOD_1 }
            });
            let parsed = haxe::parse(file, dialect);
            self.files.push(ScriptFile { package: package.clone(), file: file.clone(), dialect, parsed });
        }
    }

    /// The files that rebuild or extend upstream's menus.
    pub(super) fn menu_scripts(&self) -> impl Iterator<Item = &ScriptFile> {
        let is_menu = |path: &str| MENU_PACKAGES.iter().any(|package| path.starts_with(package));
        let is_for_menus = move |class: &Declared<'_>| match self.purpose(*class) {
            Purpose::Menu => true,
            Purpose::Module => {
                self.files[class.file].parsed.as_ref().is_ok_and(|program| program.imports().any(is_menu))
            }
            _ => false,
        };
        self.classes().filter(is_for_menus).map(|class| &self.files[class.file])
    }

    fn classes(&self) -> impl Iterator<Item = Declared<'_>> {
        let programs =
            self.files.iter().enumerate().filter_map(|(file, own)| Some((file, own.parsed.as_ref().ok()?)));
        programs.flat_map(|(file, program)| program.classes().map(move |outline| Declared { file, outline }))
    }

    /// The class at a path. A mod's own comes before another's of the same name.
    pub(super) fn named(&self, path: &str, asker: Option<&Arc<Mod>>) -> Option<Declared<'_>> {
        let (package, name) = path.rsplit_once('.').unwrap_or(("", path));
        self.classes().filter(|class| class.outline.name == name).min_by_key(|class| {
            let is_own = asker.is_some_and(|asker| Arc::ptr_eq(asker, &self.files[class.file].package));
            (!package.is_empty() && class.outline.package != package, !is_own)
        })
    }

    fn purpose<'a>(&'a self, mut class: Declared<'a>) -> Purpose {
        for _ in 0..MAX_GENERATIONS {
            let Some(base) = class.outline.extends.map(last_name) else { break };
            match self.named(base, Some(&self.files[class.file].package)) {
                Some(parent) if base != class.outline.name => class = parent,
                _ => return Purpose::of(base),
            }
        }
        Purpose::Other
    }

    pub(super) fn with_purpose(&self, purpose: Purpose) -> impl Iterator<Item = Declared<'_>> {
        self.classes().filter(move |class| self.purpose(*class) == purpose)
    }

    /// The classes that may be the one for `id`: those that name it, then those whose id is known
    /// only once they are constructed.
    pub(super) fn candidates(&self, purpose: Purpose, id: &str, view: &View) -> Vec<Declared<'_>> {
        let is_base_of_others = |class: &Declared<'_>| {
            self.classes().any(|other| other.outline.extends.map(last_name) == Some(class.outline.name))
        };
        let mut classes: Vec<_> = self.with_purpose(purpose).collect();
        classes.retain(|class| {
            let may_be =
                class.outline.super_argument.map_or_else(|| !is_base_of_others(class), |own| own == id);
            may_be && !self.is_for_a_namesake(*class, purpose, id, view)
        });
        classes.sort_by_key(|class| class.outline.super_argument.is_none());
        classes
    }

    /// Two mods may each bring a `bf`. The script of the one that is not in the song is left alone,
    /// except the original game's, on which mods that only replace a data file rely.
    fn is_for_a_namesake(&self, class: Declared<'_>, purpose: Purpose, id: &str, view: &View) -> bool {
        let kind = match purpose {
            Purpose::Stage => Kind::Stage,
            Purpose::Character => Kind::Character,
            _ => return false,
        };
        let package = &self.files[class.file].package;
        let Some((entry, owner)) = view.entry(kind, &[id], BASE_DIALECT) else { return true };
        entry.dialect.name() != BASE_DIALECT.name()
            || !Arc::ptr_eq(&owner, package)
                && !package.looks_like_the_original()
                && package.entries(kind).iter().any(|own| own.id.eq_ignore_ascii_case(id))
    }
}

/// A song lists the `.hx` files that hold classes, which its engine loads from 0.8.
fn is_script(scene: &Scene, file: &File) -> bool {
    scene.song.classes.iter().any(|path| path == file.name()) || is_hxc(file)
}

fn is_hxc(file: &File) -> bool {
    file.name().rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("hxc"))
}

/// The name of a file of a mod that rebuilds or extends upstream's menus.
pub(crate) fn first_menu_script(package: &Arc<Mod>) -> Option<String> {
    let mut catalog = Catalog::default();
    catalog.add_files(package, is_hxc);
    catalog.menu_scripts().next().map(|own| own.file.name().to_owned())
}

/// The original game's sources keep its root's files in `preload`.
fn path_of(file: &File) -> &str {
    file.name().strip_prefix("preload/").unwrap_or(file.name())
}

fn has_class_for(scene: &Scene, purpose: Purpose, id: &str, view: &View) -> bool {
    let mut catalog = Catalog::default();
    catalog.add(scene, view, |file| file.text().is_ok_and(|text| text.as_str().contains(id)));
    catalog.candidates(purpose, id, view).iter().any(|class| class.outline.super_argument.is_some())
}

/// Whether a script drives the scene's stage, so that the game's own behaviours must not.
pub fn scripts_the_stage(scene: &Scene) -> bool {
    has_class_for(scene, Purpose::Stage, scene.stage.id(), &scene.stage.view)
}

/// The same for its girlfriend.
pub fn scripts_the_girlfriend(scene: &Scene) -> bool {
    let wanted = scene.song.cast.girlfriend.as_ref();
    wanted.is_some_and(|wanted| has_class_for(scene, Purpose::Character, &wanted.id, scene.assets.view()))
}
