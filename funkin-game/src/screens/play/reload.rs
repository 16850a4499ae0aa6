//! Reading a song again when a file that it uses changes.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use funkin_assets::View;
use funkin_core::diagnostic::{Diagnostic, Severity};

use crate::host::Host;
use crate::job::Job;
use crate::platform::watcher::{Change, Watcher};
use crate::request::LoadedSong;
use crate::storage::SongIdentity;
use crate::{Library, Playthrough, Plugins, Run, Setup};

pub(super) struct Reloaded {
    pub(super) library: Arc<Library>,
    pub(super) loaded: LoadedSong,
    pub(super) change: Change,
}

/// Nothing if the song turns out to read none of the files that have changed.
type Outcome = Option<Result<Reloaded, Diagnostic>>;

#[derive(Default)]
pub(super) struct Reloader {
    /// Started by the first poll, as walking a game's folder would slow the loading down.
    watcher: Option<Watcher>,
    job: Option<Job<Outcome>>,
    /// The files that the song has read. A reload does not read all of them again.
    used: BTreeSet<PathBuf>,
    /// The files whose changes are not yet in the song.
    changed: BTreeSet<PathBuf>,
    /// Any file of the song's mods has been saved since this was last cleared.
    pub(super) has_seen_a_save: bool,
}

/// The files on disk that a song can see, each with whether it has been read since an instant.
fn files(setup: &Setup, since: Instant) -> impl Iterator<Item = (&std::path::Path, bool)> {
    let files = setup.views().flat_map(View::mods).flat_map(|package| package.files());
    files.filter_map(move |file| Some((file.path()?, file.was_read_since(since))))
}

impl Reloader {
    /// The song as it has been saved, or what is broken in it.
    pub(super) fn poll(&mut self, host: &Host, loaded: &LoadedSong) -> Outcome {
        let saved = self.watcher.get_or_insert_with(|| Watcher::new(loaded.setup.views())).changed_files();
        self.has_seen_a_save |= !saved.is_empty();
        if self.note_changes(saved, loaded) {
            let change = self.changed.iter().filter_map(|path| Change::of(path)).max()?;
            let reload = Reload {
                change: change.or_everything(host.window.scene.stats().texture_bytes),
                is_needed: !self.changed.is_disjoint(&self.used),
                changed: self.changed.clone(),
                plugins: host.plugins.clone(),
                loaded: loaded.clone(),
            };
            let (library, installed) = (host.library.clone(), host.profile.settings.mods.installed());
            self.job = Some(Job::start(move || match library.reopened(&installed) {
                Ok(library) => reload.run(library).transpose(),
                Err(error) => Some(Err(error.into())),
            }));
        }
        let outcome = self.job.as_ref()?.poll()?;
        self.job = None;
        if !matches!(outcome, Some(Err(_))) {
            self.changed.clear();
        }
        outcome
    }

    /// Notes those of the `saved` files that the song has read or that are new, and tells whether there are any.
    fn note_changes(&mut self, mut saved: BTreeSet<PathBuf>, loaded: &LoadedSong) -> bool {
        if saved.is_empty() {
            return false;
        }
        let mut unused = Vec::new();
        for (path, was_read) in files(&loaded.setup, loaded.loaded_at) {
            if was_read && !self.used.contains(path) {
                self.used.insert(path.to_owned());
            } else if saved.contains(path) {
                unused.push(path);
            }
        }
        saved.retain(|path| self.used.contains(path) || !unused.contains(&path.as_path()));
        let matters = !saved.is_empty();
        self.changed.extend(saved);
        matters
    }
}

struct Reload {
    loaded: LoadedSong,
    plugins: Plugins,
    change: Change,
    changed: BTreeSet<PathBuf>,
    /// Otherwise the changed files are new, and only loading shows whether the song reads them.
    is_needed: bool,
}

impl Reload {
    fn run(self, library: Library) -> Result<Option<Reloaded>, Diagnostic> {
        let Self { mut loaded, plugins, change, changed, is_needed } = self;
        let known = loaded.setup.assets.report().diagnostics();
        loaded.request.listed = library.same_song(&loaded.request.listed)?;
        loaded.loaded_at = Instant::now();
        loaded.setup = loaded.request.setup(&library, change.spared(&loaded.setup.assets).as_ref())?;
        // Characters and scripts are read only when an attempt begins.
        Playthrough::new(&loaded.setup, &Run::perfect(), &plugins).close();
        if !is_needed
            && !files(&loaded.setup, loaded.loaded_at)
                .any(|(path, was_read)| was_read && changed.contains(path))
        {
            return Ok(None);
        }
        let is_new = |fault: &Diagnostic| {
            fault.severity == Severity::Error && known.iter().all(|old| old.message != fault.message)
        };
        if let Some(fault) = loaded.setup.assets.report().diagnostics().into_iter().find(is_new) {
            return Err(fault);
        }
        loaded.identity = SongIdentity::new(&loaded.request.listed, &loaded.request.choices, &loaded.setup);
        Ok(Some(Reloaded { library: library.into(), loaded, change }))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use funkin_play::Installed;

    use super::*;
    use crate::Choices;
    use crate::request::SongRequest;

    #[test]
    fn only_a_file_that_the_song_reads_starts_it_over() {
        let folder = tempfile::tempdir().unwrap();
        let root = fs::canonicalize(folder.path()).unwrap();
        let write = |path: &str| {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            let text = r#"{"song": {"bpm": 100, "notes": [], "stage": "alley"}, "defaultZoom": 1}"#;
            fs::write(root.join(path), text).unwrap();
            root.join(path)
        };
        for path in ["data/mine/mine.json", "data/other/other.json", "notes.txt"] {
            write(path);
        }
        let library = Library::open(&[&root], &Installed::default()).unwrap();
        let loaded = SongRequest::new(library.find("mine").unwrap().clone(), Choices::default())
            .load(&library)
            .unwrap();
        let reloads = |path: &str| {
            let mut reloader = Reloader::default();
            if !reloader.note_changes([write(path)].into(), &loaded) {
                return false;
            }
            let Reloader { changed, used, .. } = reloader;
            let is_needed = !changed.is_disjoint(&used);
            let reload = Reload {
                loaded: loaded.clone(),
                plugins: Plugins::default(),
                change: Change::Data,
                changed,
                is_needed,
            };
            reload.run(library.reopened(&Installed::default()).unwrap()).unwrap().is_some()
        };
        let paths = [
            "notes.txt",
            "data/other/other.json",
            "stages/unused.json",
            "data/mine/mine.json",
            "stages/alley.json",
        ];
        assert_eq!(paths.map(reloads), [false, false, false, true, true]);
    }
}
