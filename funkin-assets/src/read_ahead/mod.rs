//! Reads on another thread what a song's scripts may come to ask for.

mod analyses;
mod bitmaps;
mod names;
mod reader;
#[cfg(test)]
mod tests;

use std::thread::{self, JoinHandle};
use std::time::Instant;

use crate::file::{Memo, Role, Serving};
use crate::{File, View};

/// A script that makes a sprite in mid-song needs its size in the next line, so its tick would wait for the
/// disk. This reads ahead the files that the song has read, those that their texts name, those that these
/// name, and so on, and then the rest of each mod whose scripts run: texts and fonts whole, and the headers
/// of images, sounds and videos. It also parses the atlases, translates the shaders, decodes the
/// images whose pixels a script may read, and analyses the song's stems if one measures sound.
///
/// Results are the same with it and without, as long as no file changes. Dropping it frees what it has read.
/// The default one reads nothing ahead.
#[derive(Default)]
pub struct ReadAhead {
    memo: Memo,
    reader: Option<JoinHandle<()>>,
}

impl ReadAhead {
    /// Starts from the files of a view that have been read since an instant, and from those that go by one of
    /// the `names`. A script comes early only if it is named, as a song reads many that it does not run.
    pub fn start<'a>(view: &View, since: Instant, names: impl IntoIterator<Item = &'a str>) -> Self {
        let names = names.into_iter().collect::<Vec<_>>().join("\n");
        let memo = Memo::default();
        let (view, filled) = (view.clone(), memo.clone());
        let work = move || reader::read_all(&view, since, &names, &filled);
        Self { memo, reader: thread::Builder::new().name("read ahead".into()).spawn(work).ok() }
    }

    /// Has this thread take files from here, until the result is dropped. What is not here is read and kept.
    pub fn serve(&self) -> Serving {
        self.memo.enter(Role::User)
    }

    /// The files that had to be read, parsed or decoded while they were being [served](Self::serve), since this was last called.
    pub fn take_late(&self) -> Vec<File> {
        self.memo.take_late()
    }

    /// Returns when all has been read.
    pub fn wait(&mut self) {
        if let Some(reader) = self.reader.take() {
            _ = reader.join();
        }
    }
}

impl std::fmt::Debug for ReadAhead {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("ReadAhead")
    }
}
