//! Choosing a download to install.
//!
//! This is the game's own screen, so that it also works in fullscreen, with a gamepad, and on a
//! desktop that has no file dialogue to lend.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use funkin_assets::ArchiveFormat;
use funkin_core::geometry::vec2;

use crate::host::Host;
use crate::screen::{Next, Screen};
use crate::ui::{Action, Canvas, Event, List, Sound, Text, area, palette};

const ROWS_IN_VIEW: usize = 8;

struct Entry {
    path: PathBuf,
    /// The bytes of an archive. A folder has none.
    size: Option<u64>,
}

pub(super) struct Picker {
    /// Empty above Windows' drives.
    folder: PathBuf,
    /// They follow the row that leads up.
    entries: Vec<Entry>,
    list: List,
}

/// The archives in a folder, the latest first, and then its folders by name.
fn entries(folder: &Path) -> io::Result<Vec<Entry>> {
    if folder.as_os_str().is_empty() {
        let drives = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
        return Ok(drives.filter(|drive| drive.is_dir()).map(|path| Entry { path, size: None }).collect());
    }
    let (mut archives, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)?.flatten() {
        let (path, is_hidden) = (entry.path(), entry.file_name().to_string_lossy().starts_with('.'));
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() && !is_hidden => folders.push(Entry { path, size: None }),
            Ok(metadata) if metadata.is_file() && ArchiveFormat::by_name(&path).is_some() => {
                archives.push((metadata.modified().ok(), Entry { path, size: Some(metadata.len()) }));
            }
            _ => {}
        }
    }
    archives.sort_by_key(|(modified, _)| Reverse(*modified));
    folders.sort_by_cached_key(|entry| entry.path.to_string_lossy().to_lowercase());
    Ok(archives.into_iter().map(|(_, entry)| entry).chain(folders).collect())
}

impl Picker {
    pub(super) fn new(host: &mut Host) -> Self {
        let mut picker =
            Self { folder: PathBuf::new(), entries: Vec::new(), list: List::new(1, ROWS_IN_VIEW) };
        let user = directories::UserDirs::new();
        let usual = user.iter().flat_map(|user| {
            let home = user.home_dir();
            [user.download_dir().map_or_else(|| home.join("Downloads"), Path::to_owned), home.to_owned()]
        });
        if let Some(folder) = usual.chain(std::env::current_dir()).find(|folder| folder.is_dir()) {
            picker.open(host, folder);
        }
        picker
    }

    fn open(&mut self, host: &mut Host, folder: PathBuf) {
        match entries(&folder) {
            Ok(entries) => {
                let came_from = entries.iter().position(|entry| entry.path == self.folder);
                self.list.reset(entries.len() + 1, came_from.unwrap_or(0) + 1);
                (self.folder, self.entries) = (folder, entries);
            }
            Err(error) => host.warn(format_args!("{} cannot be opened: {error}", folder.display())),
        }
    }

    fn go_up(&mut self, host: &mut Host) {
        let above_drives = cfg!(windows).then(PathBuf::new);
        if let Some(folder) = self.folder.parent().map(Path::to_owned).or(above_drives) {
            self.open(host, folder);
        }
    }

    fn entry(&self, row: usize) -> Option<&Entry> {
        self.entries.get(row.checked_sub(1)?)
    }
}

impl Screen for Picker {
    fn event(&mut self, host: &mut Host, event: Event) -> Next {
        let Event::Action(action) = event else {
            self.list.steer(host, event);
            return Next::Stay;
        };
        match (action, self.entry(self.list.index())) {
            (Action::Back, _) => {
                host.play_sound(Sound::Cancel);
                return Next::Pop;
            }
            (Action::Left, _) | (Action::Confirm, None) => self.go_up(host),
            (Action::Confirm | Action::Right, Some(Entry { path, size: None })) => {
                self.open(host, path.clone())
            }
            (Action::Confirm | Action::More, Some(entry)) => {
                host.play_sound(Sound::Confirm);
                host.install(entry.path.clone());
                return Next::Pop;
            }
            _ => _ = self.list.steer(host, event),
        }
        Next::Stay
    }

    fn draw(&mut self, _: &Host, canvas: &mut Canvas) {
        canvas.page("Install a mod");
        canvas.text(self.folder.display(), Text::new(20.0).right().within(700.0), vec2(1224.0, 60.0));
        let mut list = self.list;
        list.draw(canvas, area(70.0, 124.0, 1154.0, 524.0), |canvas, slot| {
            canvas.row(slot);
            let (name, note) = (Text::new(22.0).color(slot.ink()).within(940.0), Text::new(18.0).right());
            let Some(Entry { path, size }) = self.entry(slot.index) else {
                canvas.text("← The folder above", name, slot.at(22.0));
                return;
            };
            canvas.text(path.file_name().unwrap_or(path.as_os_str()).display(), name, slot.at(22.0));
            let words = size.map_or("folder".to_owned(), |size| format!("{:.1} MB", size as f64 / 1e6));
            canvas.text(words, note.color(slot.faint_ink()), slot.at(-22.0));
        });
        self.list = list;
        if self.entries.is_empty() {
            let note = Text::new(22.0).color(palette::HAZE).centered();
            canvas.text("No archive or folder lies here", note, vec2(640.0, 360.0));
        }
        let mut hints = match self.entry(self.list.index()) {
            Some(Entry { size: None, .. }) => {
                vec![(Action::Confirm, "Open"), (Action::More, "Install this folder")]
            }
            Some(_) => vec![(Action::Confirm, "Install")],
            None => Vec::new(),
        };
        hints.extend([(Action::Left, "Up"), (Action::Back, "Back")]);
        canvas.hints(&hints);
    }
}
