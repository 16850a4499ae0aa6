//! Hearing of the files that a modder saves.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use funkin_assets::{Assets, View};
use notify::event::ModifyKind;
use notify::{EventKind, RecursiveMode, Watcher as _};

/// An editor saves in several steps, which are over when nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(60);
/// What can be a character, a stage, a chart, a script or a shader.
const DATA: &[&str] =
    &["json", "lua", "py", "hx", "hxc", "hxs", "hsc", "hscript", "pack", "frag", "vert", "ini"];
const ART: &[&str] = &["png", "jpg", "jpeg", "xml", "txt", "ogg", "mp3", "wav", "ttf", "otf"];

/// What has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// A data file or a script, after which the loaded sheets are still good.
    Data,
    /// A sheet, an image, a sound or a font.
    Art,
    /// All is to be read anew, which frees the images that have been replaced.
    Everything,
}

impl Change {
    /// This, or everything once so many bytes of textures have piled up that it is worth the wait.
    pub(crate) fn or_everything(self, texture_bytes: u64) -> Self {
        const CROWDED_BYTES: u64 = 768 << 20;
        if self == Self::Art && texture_bytes > CROWDED_BYTES { Self::Everything } else { self }
    }

    /// What of a song's assets is still good after it.
    pub(crate) fn spared(self, assets: &Assets) -> Option<Assets> {
        match self {
            Self::Data => Some(assets.clone()),
            Self::Art => Some(assets.refreshed()),
            Self::Everything => None,
        }
    }

    /// Nothing for a kind of file that no song reads.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let has_ending = |endings: &[&str]| {
            path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
        };
        let is_among_images = path.iter().any(|part| part.eq_ignore_ascii_case("images"));
        if has_ending(DATA) && !is_among_images {
            Some(Self::Data)
        } else {
            (has_ending(DATA) || has_ending(ART)).then_some(Self::Art)
        }
    }
}

/// Watches the mods of a view until it is dropped.
pub(crate) struct Watcher {
    saved: Receiver<PathBuf>,
    pending: BTreeSet<PathBuf>,
    last_save: Instant,
    /// The thread ends when this is dropped.
    _keep_alive: Sender<()>,
}

impl Watcher {
    pub(crate) fn new<'a>(views: impl IntoIterator<Item = &'a View>) -> Self {
        let origins = views.into_iter().flat_map(View::mods).filter_map(|package| package.origin());
        let folders: Vec<PathBuf> = origins.filter(|origin| origin.is_dir()).map(Path::to_owned).collect();
        let ((sender, saved), (keep_alive, end)) = (channel(), channel());
        let hear = move |event: notify::Result<notify::Event>| {
            let Ok(notify::Event { kind, paths, .. }) = event else { return };
            if !matches!(kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))) {
                for path in paths.into_iter().filter(|path| Change::of(path).is_some()) {
                    _ = sender.send(path);
                }
            }
        };
        // Watching a game's folder means walking it, for which no frame should wait.
        let watch = move || {
            let config = notify::Config::default().with_follow_symlinks(false);
            let mut watcher = match notify::RecommendedWatcher::new(hear, config) {
                Ok(watcher) => watcher,
                Err(error) => {
                    log::warn!("changes to the mods will not be seen: {error}");
                    return;
                }
            };
            for folder in &folders {
                if let Err(error) = watcher.watch(folder, RecursiveMode::Recursive) {
                    log::warn!("changes to a mod will not be seen: {error}");
                }
            }
            _ = end.recv();
        };
        if let Err(error) = thread::Builder::new().name("watcher".into()).spawn(watch) {
            log::warn!("changes to the mods will not be seen: {error}");
        }
        Self { saved, pending: BTreeSet::new(), last_save: Instant::now(), _keep_alive: keep_alive }
    }

    /// The files that were written, made or removed since the last call, once the saving is over.
    pub(crate) fn changed_files(&mut self) -> BTreeSet<PathBuf> {
        for path in self.saved.try_iter() {
            self.pending.insert(path);
            self.last_save = Instant::now();
        }
        if self.last_save.elapsed() >= QUIET { std::mem::take(&mut self.pending) } else { BTreeSet::new() }
    }

    /// The weightiest change among the [`changed_files`](Self::changed_files).
    pub(crate) fn poll(&mut self) -> Option<Change> {
        self.changed_files().iter().filter_map(|path| Change::of(path)).max()
    }
}
