//! Where a dialect keeps things.

use super::Kind;

/// Where a dialect keeps things, in a mod and around it. In a pattern, `*` stands for an id.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The names of the file in which a mod describes itself, the proper one first.
    pub manifests: &'static [&'static str],
    /// Folders that mark the root of a mod.
    pub markers: &'static [&'static str],
    /// Folders that a mod may have, and that other things have too.
    pub extras: &'static [&'static str],
    /// A file that marks a lone character or song, and the folder of a mod in which that belongs.
    pub strays: &'static [(&'static str, &'static str)],
    /// The folders of a game that hold its mods.
    pub mod_folders: &'static [&'static str],
    /// The one of those whose mods are seen by every song of the game or the mod around it.
    pub add_ons: Option<&'static str>,
    /// The file beside those that orders the mods. See [`Dialect::mod_list`](super::Dialect::mod_list).
    pub mod_list: Option<&'static str>,
    /// Of two mods in one folder, the one whose name comes later in the alphabet wins.
    pub later_wins: bool,
    /// Folders of changes to other mods' files, in the order in which they are applied. See
    /// [`Dialect::patch`](super::Dialect::patch).
    pub patches: &'static [&'static str],
    /// Folders each of whose subfolders is laid out like a mod's root.
    pub packs: &'static [&'static str],
    /// Stands between a pack's name and an id in it.
    pub pack_separator: Option<char>,
    /// The pattern of a character's file.
    pub character: Option<&'static str>,
    /// The pattern of a stage's file.
    pub stage: Option<&'static str>,
    /// The patterns of the scripts that come with a character.
    pub character_scripts: &'static [&'static str],
    /// The patterns of the scripts that come with a stage.
    pub stage_scripts: &'static [&'static str],
    /// The patterns of the scripts that give an event its meaning.
    pub event_scripts: &'static [&'static str],
    /// The same for a kind of note.
    pub note_scripts: &'static [&'static str],
    /// Its songs run scripts, and not only because they lie where another engine's would.
    pub runs_scripts: bool,
    /// The folders that mark the newer form of a layout that has changed.
    pub newer_roots: &'static [&'static str],
    /// Patterns of paths, each with the pattern of the place that such a file has in that newer
    /// form. Here `*` may stand for a whole path. Readers ask for the older path, and get either.
    pub moves: &'static [(&'static str, &'static str)],
    /// Character ids that mean nobody, unless a mod has such a character.
    pub nobody: &'static [&'static str],
}

impl Layout {
    pub(super) const NONE: Self = Self {
        manifests: &[],
        markers: &[],
        extras: &[],
        strays: &[],
        mod_folders: &[],
        add_ons: None,
        mod_list: None,
        later_wins: false,
        patches: &[],
        packs: &[],
        pack_separator: None,
        character: None,
        stage: None,
        character_scripts: &[],
        stage_scripts: &[],
        event_scripts: &[],
        note_scripts: &[],
        runs_scripts: true,
        newer_roots: &[],
        moves: &[],
        nobody: &[],
    };

    /// The pattern of a character's or a stage's file.
    pub fn pattern(&self, kind: Kind) -> Option<&'static str> {
        match kind {
            Kind::Character => self.character,
            Kind::Stage => self.stage,
            _ => None,
        }
    }

    /// The places to which a file may have [moved](Self::moves) from a path in lower case.
    pub fn newer_places(&self, path: &str) -> impl Iterator<Item = String> {
        self.moves.iter().filter_map(move |(older, newer)| rewrite(path, older, newer))
    }

    /// The paths from which a file may have moved to a path in lower case.
    pub fn older_places(&self, path: &str) -> impl Iterator<Item = String> {
        self.moves.iter().filter_map(move |(older, newer)| rewrite(path, newer, older))
    }
}

/// `to` with what `*` stands for, if `path` has the pattern `from`. Where `from` has two, that is one name.
fn rewrite(path: &str, from: &str, to: &str) -> Option<String> {
    let (start, end) = from.split_once('*')?;
    let rest = path.strip_prefix(start)?;
    let id = if end.contains('*') { rest.split('/').next()? } else { rest.strip_suffix(end)? };
    (from.replace('*', id) == path).then(|| to.replace('*', id))
}
