//! Reads on another thread what a song's scripts may come to ask for.

mod names;
#[cfg(test)]
mod tests;

use std::thread::{self, JoinHandle};
use std::time::Instant;

use funkin_core::SOUND_EXTENSIONS;
use funkin_core::diagnostic::Report;
use funkin_core::text::Text;

use self::names::{IDLE_SCRIPT, Queue};
use crate::file::{LARGEST_KEPT, Memo, Role, Serving};
use crate::sheet::Description;
use crate::video::Video;
use crate::{File, Images, View, animate, font, shader, sound};

/// A slow disk also has the song's sound to deliver.
const MOST_FILES: usize = 1000;
/// The length of one may take a walk through all of it.
const MOST_SOUNDS_AND_VIDEOS: usize = 150;
/// Each takes some milliseconds to translate.
const MOST_SHADERS: usize = 32;
/// A file that is unlikely to be asked for, such as the chart of another song, is kept only if it is smaller.
const LARGEST_UNLIKELY: usize = 128 << 10;
/// Scripts read the pixels of icons, to colour the health bar.
const LARGEST_WHOLE_ICON: usize = 64 << 10;
const MOST_WHOLE_ICONS: usize = 64;

/// A script that makes a sprite in mid-song needs its size in the next line, so its tick would wait for the
/// disk. This reads ahead the files that the song has read, those that their texts name, those that these
/// name, and so on: texts and fonts whole, and the headers of images, sounds and videos. It also parses
/// the atlases and translates the shaders.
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
        let work = move || read_all(&view, since, &names, &filled);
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

#[derive(Clone, Copy)]
enum Kind {
    /// A text that may name other files.
    Text,
    Script,
    Shader,
    Atlas,
    /// A font or subtitles.
    Whole,
    Image,
    Sound,
    Video,
}

impl Kind {
    fn of(file: &File) -> Option<Self> {
        let path = file.name().to_ascii_lowercase();
        Some(match path.rsplit_once('.')?.1 {
            "json" | "xml" | "txt" if path.contains("images/") => Self::Atlas,
            "ttf" | "otf" | "fnt" | "srt" => Self::Whole,
            "json" | "xml" | "txt" | "ini" | "vert" | "glsl" => Self::Text,
            "frag" => Self::Shader,
            "lua" | "py" | "hx" | "hxc" | "hxs" | "hsc" | "hscript" => Self::Script,
            "png" | "jpg" | "jpeg" => Self::Image,
            "mp4" | "mkv" | "mov" | "webm" => Self::Video,
            // A song's own stems are streamed.
            ending if SOUND_EXTENSIONS.contains(&ending) && !path.contains("songs/") => Self::Sound,
            _ => return None,
        })
    }
}

/// A fault is kept with the rest, and reported if the file is asked for.
fn read_all(view: &View, since: Instant, names: &str, memo: &Memo) {
    let _reading = memo.enter(Role::Reader);
    let files =
        view.mods().iter().flat_map(|package| package.files()).filter(|file| Kind::of(file).is_some());
    let mut queue = Queue::new(files, |file| {
        file.was_read_since(since).then(|| {
            let is_idle = matches!(Kind::of(file), Some(Kind::Script))
                && !names.lines().any(|name| name == file.name());
            let is_own = || view.mods().first().is_some_and(|own| own.file(file.name()) == Some(file));
            if is_idle { IDLE_SCRIPT[usize::from(!is_own())] } else { 0 }
        })
    });
    queue.add_named_in(names);
    // Dialogue asks for a font by the name that is inside it.
    queue.add_named_in("fonts");
    let (mut icons, mut recordings) = (0..MOST_WHOLE_ICONS, 0..MOST_SOUNDS_AND_VIDEOS);
    let mut shaders = 0..MOST_SHADERS;
    for _ in 0..MOST_FILES {
        // This thread has two handles: its argument, and the one that it has entered.
        let Some(file) = queue.pop().filter(|_| !memo.is_abandoned(2)) else { return };
        match Kind::of(file) {
            Some(Kind::Text | Kind::Script) => {
                let most = if file.was_read_since(since) { LARGEST_KEPT } else { LARGEST_UNLIKELY };
                let text = Text::decode(file.shared_name(), file.start(most).unwrap_or_default());
                queue.add_named_in(text.as_str());
                if file.was_read_since(since) {
                    // A song's other files go by the name of its folder.
                    queue.add_named_in(file.name().rsplit('/').nth(1).unwrap_or_default());
                    find_fonts(text.as_str());
                }
            }
            // What has been loaded is seldom read again.
            Some(Kind::Atlas | Kind::Whole | Kind::Shader) if file.was_read_since(since) => {
                _ = file.start(LARGEST_UNLIKELY);
            }
            Some(Kind::Shader) if shaders.next().is_some() => shader::translate_ahead(file, view, memo),
            Some(Kind::Atlas) => {
                _ = file.start(LARGEST_KEPT);
                if !animate::parse_ahead(file) {
                    file.parse_ahead(Description::read);
                }
            }
            Some(Kind::Whole | Kind::Shader) => _ = file.start(LARGEST_KEPT),
            Some(Kind::Image) => {
                if file.name().contains("icon") && icons.next().is_some() {
                    _ = file.start(LARGEST_WHOLE_ICON);
                }
                _ = Images::default().add(file);
            }
            Some(Kind::Sound) if recordings.next().is_some() => _ = sound::length(file),
            Some(Kind::Video) if recordings.next().is_some() => _ = Video::open(file, &Report::default()),
            _ => {}
        }
    }
}

/// Looks among the system's fonts for the unusual characters between a text's quotes.
fn find_fonts(text: &str) {
    for line in text.lines().filter(|line| !line.is_ascii()) {
        for quoted in line.split(['"', '\'']).skip(1).step_by(2) {
            for character in quoted.chars().filter(|character| !character.is_ascii()) {
                font::stand_in(character);
            }
        }
    }
}
