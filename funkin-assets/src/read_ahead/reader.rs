//! What is read ahead of each kind of file, and in which order.

use std::ops::Range;
use std::time::Instant;

use funkin_core::SOUND_EXTENSIONS;
use funkin_core::diagnostic::Report;
use funkin_core::text::Text;

use super::analyses::Analyses;
use super::bitmaps::Bitmaps;
use super::names::{IDLE_SCRIPT, Queue};
use crate::file::{LARGEST_KEPT, LARGEST_SMALL, Memo, Role};
use crate::sheet::Description;
use crate::video::Video;
use crate::{File, Images, Mod, View, animate, font, shader, sound};

/// What is known of each takes a few hundred bytes.
const MOST_FILES: usize = 10_000;
/// The length of one may take a walk through all of it.
const MOST_SOUNDS_AND_VIDEOS: usize = 500;
/// Each takes some milliseconds to translate.
const MOST_SHADERS: usize = 64;
const MOST_BYTES_OF_FONTS: usize = 8 << 20;

#[derive(Clone, Copy)]
enum Kind {
    /// A text that may name other files.
    Text,
    Script,
    Shader,
    Atlas,
    Font,
    Image,
    Sound,
    /// A song's instrumental or voices, which are streamed.
    Stem,
    Video,
}

impl Kind {
    fn of(file: &File) -> Option<Self> {
        let path = file.name().to_ascii_lowercase();
        Some(match path.rsplit_once('.')?.1 {
            "json" | "xml" | "txt" if path.contains("images/") => Self::Atlas,
            "ttf" | "otf" | "fnt" => Self::Font,
            "json" | "xml" | "txt" | "ini" | "srt" | "vert" | "glsl" => Self::Text,
            "frag" => Self::Shader,
            "lua" | "py" | "hx" | "hxc" | "hxs" | "hsc" | "hscript" => Self::Script,
            "png" | "jpg" | "jpeg" => Self::Image,
            "mp4" | "mkv" | "mov" | "webm" => Self::Video,
            ending if SOUND_EXTENSIONS.contains(&ending) && path.contains("songs/") => Self::Stem,
            ending if SOUND_EXTENSIONS.contains(&ending) => Self::Sound,
            _ => return None,
        })
    }
}

struct Reader<'a> {
    view: &'a View,
    since: Instant,
    memo: &'a Memo,
    bitmaps: Bitmaps,
    analyses: Analyses,
    room_for_fonts: usize,
    /// How many more of each may be read.
    files: Range<usize>,
    recordings: Range<usize>,
    shaders: Range<usize>,
}

/// A fault is kept with the rest, and reported if the file is asked for.
pub(super) fn read_all(view: &View, since: Instant, names: &str, memo: &Memo) {
    let _reading = memo.enter(Role::Reader);
    let runs = |file: &File| names.lines().any(|name| name == file.name());
    let files =
        view.mods().iter().flat_map(|package| package.files()).filter(|file| Kind::of(file).is_some());
    let mut queue = Queue::new(files, |file| {
        file.was_read_since(since).then(|| {
            let is_idle = matches!(Kind::of(file), Some(Kind::Script)) && !runs(file);
            let is_own = || view.mods().first().is_some_and(|own| own.file(file.name()) == Some(file));
            if is_idle { IDLE_SCRIPT[usize::from(!is_own())] } else { 0 }
        })
    });
    queue.add_named_in(names);
    // Dialogue asks for a font by the name that is inside it.
    queue.add_named_in("fonts");
    let mut reader = Reader {
        view,
        since,
        memo,
        bitmaps: Bitmaps::default(),
        analyses: Analyses::default(),
        room_for_fonts: MOST_BYTES_OF_FONTS,
        files: 0..MOST_FILES,
        recordings: 0..MOST_SOUNDS_AND_VIDEOS,
        shaders: 0..MOST_SHADERS,
    };
    while let Some(file) = queue.pop().filter(|_| reader.goes_on()) {
        if let Some(text) = reader.read(file) {
            if runs(file) {
                reader.analyses.note_script(text.as_str());
            }
            queue.add_named_in(text.as_str());
            if file.was_read_since(since) {
                // A song's other files go by the name of its folder.
                queue.add_named_in(file.name().rsplit('/').nth(1).unwrap_or_default());
            }
        }
    }
    reader.decode_bitmaps();

    // The original game is large, and its scripts name what they use.
    let is_scripted = |package: &Mod| {
        names.lines().filter_map(|name| package.file(name)).any(|file| file.was_read_since(since))
            && !package.looks_like_the_original()
    };
    let scripted: Vec<_> = view.mods().iter().filter(|package| is_scripted(package)).collect();
    let mut rest: Vec<_> = queue.into_rest().collect();
    rest.retain(|file| scripted.iter().any(|package| package.file(file.name()) == Some(file)));
    // Most texts are other songs' charts, which must not take the room of an atlas.
    rest.sort_by_key(|file| matches!(Kind::of(file), Some(Kind::Text)));
    for file in rest {
        if !reader.goes_on() {
            break;
        }
        reader.read(file);
    }
    reader.decode_bitmaps();
    reader.analyses.run(&|| is_wanted(memo));
}

fn is_wanted(memo: &Memo) -> bool {
    // This thread has two handles: its argument, and the one that it has entered.
    !memo.is_abandoned(2)
}

impl Reader<'_> {
    fn goes_on(&mut self) -> bool {
        self.files.next().is_some() && is_wanted(self.memo)
    }

    fn decode_bitmaps(&mut self) {
        while is_wanted(self.memo) && self.bitmaps.decode_next() {}
    }

    /// Gives the file's text, if that may name other files.
    fn read(&mut self, file: &File) -> Option<Text> {
        let is_loaded = file.was_read_since(self.since);
        match Kind::of(file)? {
            kind @ (Kind::Text | Kind::Script) => {
                // A large text that the song has not read is most likely the chart of another.
                let most =
                    if is_loaded || matches!(kind, Kind::Script) { LARGEST_KEPT } else { LARGEST_SMALL };
                let text = Text::decode(file.shared_name(), file.start(most).unwrap_or_default());
                if is_loaded {
                    find_fonts(text.as_str());
                }
                if is_loaded && matches!(kind, Kind::Script) {
                    self.bitmaps.note_script(text.as_str());
                }
                return Some(text);
            }
            // What has been loaded is seldom read again.
            Kind::Atlas | Kind::Shader if is_loaded => _ = file.start(LARGEST_SMALL),
            Kind::Shader if self.shaders.next().is_some() => {
                shader::translate_ahead(file, self.view, self.memo)
            }
            Kind::Atlas => {
                _ = file.start(LARGEST_KEPT);
                if !animate::parse_ahead(file) {
                    file.parse_ahead(Description::read);
                }
            }
            Kind::Shader => _ = file.start(LARGEST_KEPT),
            Kind::Font => file.keep_whole(&mut self.room_for_fonts),
            Kind::Image => {
                let images = Images::default();
                self.bitmaps.note_image(images.pixels(images.add(file).ok()?.id)?);
            }
            Kind::Sound if self.recordings.next().is_some() => _ = sound::length(file),
            Kind::Video if self.recordings.next().is_some() => _ = Video::open(file, &Report::default()),
            Kind::Stem if is_loaded => self.analyses.note_stem(file),
            Kind::Sound | Kind::Stem | Kind::Video => {}
        }
        None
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
