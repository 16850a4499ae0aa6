//! Hearing of the files that a modder saves.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use funkin_assets::{Assets, View};
use notify::{RecursiveMode, Watcher as _};

/// An editor saves in several steps, which are over when nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(60);
/// What can be a character, a stage, a chart or a script.
const DATA: [&str; 3] = ["json", "lua", "py"];
const ART: [&str; 8] = ["png", "jpg", "jpeg", "xml", "txt", "ogg", "mp3", "wav"];

/// What has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// No sheet or image.
    Data,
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

    fn of(path: &Path) -> Option<Self> {
        let has_ending = |endings: &[&str]| {
            path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
        };
        let is_among_images = path.iter().any(|part| part.eq_ignore_ascii_case("images"));
        (has_ending(&DATA) && !is_among_images)
            .then_some(Self::Data)
            .or((has_ending(&DATA) || has_ending(&ART)).then_some(Self::Art))
    }
}

/// Watches the mods of a view until it is dropped.
pub(crate) struct Watcher {
    changes: Receiver<Change>,
    pending: Option<(Change, Instant)>,
    /// The thread ends when this is dropped.
    _lease: Sender<()>,
}

impl Watcher {
    pub(crate) fn new<'a>(views: impl IntoIterator<Item = &'a View>) -> Self {
        let origins = views.into_iter().flat_map(View::mods).filter_map(|package| package.origin());
        let folders: Vec<PathBuf> = origins.filter(|origin| origin.is_dir()).map(Path::to_owned).collect();
        let ((sender, changes), (lease, end)) = (channel(), channel());
        let hear = move |event: notify::Result<notify::Event>| {
            let written =
                event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            written.filter_map(|path| Change::of(&path)).for_each(|change| _ = sender.send(change));
        };
        // Watching a game's folder means walking it, for which no frame should wait.
        let watch = move || -> notify::Result<()> {
            let mut watcher =
                notify::RecommendedWatcher::new(hear, notify::Config::default().with_follow_symlinks(false))?;
            let failures =
                folders.iter().filter_map(|folder| watcher.watch(folder, RecursiveMode::Recursive).err());
            failures.for_each(|error| log::warn!("changes to a mod will not be seen: {error}"));
            _ = end.recv();
            Ok(())
        };
        drop(thread::Builder::new().name("watcher".into()).spawn(watch));
        Self { changes, pending: None, _lease: lease }
    }

    /// The weightiest change since the last, once the saving is over.
    pub(crate) fn poll(&mut self) -> Option<Change> {
        if let Some(change) = self.changes.try_iter().max() {
            self.pending =
                Some((self.pending.map_or(change, |(earlier, _)| earlier.max(change)), Instant::now()));
        }
        self.pending.take_if(|(_, since)| since.elapsed() >= QUIET).map(|(change, _)| change)
    }
}
