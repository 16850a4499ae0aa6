//! The archives that mods come in. A zip is read in place; the others are unpacked once.

mod code_page;
#[cfg(test)]
mod tests;
mod unpack;
mod zip;

use std::fs;
use std::io::{self, Read};
use std::path::Path;

pub(crate) use self::code_page::CodePage;
pub use self::unpack::{Progress, Unpacker};
pub(crate) use self::zip::Zip;

/// A game's source tree has a few thousand files. Far more means that the wrong folder was named.
pub(crate) const MOST_FILES: usize = 1_000_000;

/// What a decoder may keep of what it has unpacked. 7-Zip's "ultra" keeps 256 MiB.
const LARGEST_DICTIONARY: u64 = 1 << 30;

/// What grows beyond both a size and a multiple of its packed size was made to exhaust the machine.
/// Charts, which pack best, grow twenty-fold.
struct Expansion {
    size: u64,
    factor: u64,
}

const OF_A_FILE: Expansion = Expansion { size: 128 << 20, factor: 200 };
const OF_AN_ARCHIVE: Expansion = Expansion { size: 1 << 30, factor: 100 };

impl Expansion {
    fn check(&self, packed: u64, unpacked: u64) -> io::Result<()> {
        if unpacked > self.size.max(packed.saturating_mul(self.factor)) {
            let message =
                format!("it would unpack to {} MiB, over {} times its size", unpacked >> 20, self.factor);
            return Err(io::Error::other(message));
        }
        Ok(())
    }
}

/// A kind of archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveFormat {
    /// A zip, which is read in place.
    Zip,
    /// 7-Zip's own format, which an [`Unpacker`] reads.
    SevenZip,
    /// RAR, which an [`Unpacker`] reads.
    Rar,
    /// A tar, compressed or not. It is only recognised.
    Tar,
}

impl ArchiveFormat {
    /// The format of a file on disk, by its signature or, failing that, its name.
    pub fn of(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        let mut start = Vec::new();
        // A file that cannot be read is judged by its name, and opening it says why.
        _ = fs::File::open(path).and_then(|file| file.take(8).read_to_end(&mut start));
        match start[..] {
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            [b'7', b'z', 0xBC, 0xAF, 0x27, 0x1C, ..] => Some(Self::SevenZip),
            [b'R', b'a', b'r', b'!', 0x1A, 7, ..] => Some(Self::Rar),
            [0x1F, 0x8B, ..] | [0xFD, b'7', b'z', b'X', b'Z', ..] => Some(Self::Tar),
            _ => Self::by_name(path),
        }
    }

    /// The format that a path's extension stands for.
    pub fn by_name(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_string_lossy().to_lowercase() {
            "zip" => Some(Self::Zip),
            "7z" => Some(Self::SevenZip),
            "rar" => Some(Self::Rar),
            "tar" | "gz" | "tgz" | "xz" => Some(Self::Tar),
            _ => None,
        }
    }

    /// Why a mod cannot be played straight from such an archive, and what to do.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Zip => {
                "it is a zip inside a zip; install the outer one, with `funkin install` or under Mods"
            }
            Self::SevenZip => "it is a 7z archive; unpack it, with `funkin install` or under Mods",
            Self::Rar => "it is a RAR archive; unpack it, with `funkin install` or under Mods",
            Self::Tar => "it is a tar archive, and only zip, 7z and RAR are read; unpack it",
        }
    }
}

/// The folders and the name in an entry's path.
pub(crate) fn parts(path: &str) -> Vec<&str> {
    path.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect()
}

/// Whether a name is that of a hidden file or of macOS's metadata, which belong to no mod.
pub(crate) fn is_ignored(name: &[u8]) -> bool {
    name.starts_with(b".") || name == b"__MACOSX"
}

const DAMAGED: &str = "the archive is damaged or cut short; fetch it again";
const HAS_PASSWORD: &str = "the archive has a password; unpack it with another program";
const UNUSUAL_METHOD: &str = "the archive is packed by an unusual method; unpack it with another program";

/// Whether a Unix file mode is a symbolic link's.
fn is_link(mode: u32) -> bool {
    mode & 0o170_000 == 0o120_000
}

/// An entry's content, in which any fault but the disk's own is damage.
struct Checked<R>(R);

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let explain = |error: io::Error| match error.raw_os_error() {
            Some(_) => error,
            None => io::Error::other(DAMAGED),
        };
        self.0.read(buffer).map_err(explain)
    }
}
