//! The pointers that Git LFS leaves in place of files, in a repository that was fetched without it.

use funkin_core::diagnostic::{Code, Diagnostic};

use super::File;

const SIGNATURE: &[u8] = b"version https://git-lfs";

impl File {
    /// Fails with `code` if `start`, the first bytes of this file, are those of a pointer.
    pub(crate) fn refuse_lfs_pointer(&self, start: &[u8], code: Code) -> Result<(), Diagnostic> {
        if !start.starts_with(SIGNATURE) {
            return Ok(());
        }
        let message = "this is only a Git LFS pointer to the real file; download a release of the mod, \
                       or run `git lfs pull` in a clone of it";
        Err(self.location().error(code, message))
    }

    /// The error for this file if it is a pointer. Looking does not count as a use of the file.
    pub(crate) fn lfs_fault(&self) -> Option<Diagnostic> {
        self.refuse_lfs_pointer(&self.read(SIGNATURE.len()).ok()?, Code::Unreadable).err()
    }
}

#[cfg(test)]
mod tests {
    use funkin_core::diagnostic::Report;

    use super::*;
    use crate::video::Video;
    use crate::{Font, Images, Mod, Mods, sound};

    fn pointer(name: &str) -> File {
        File::in_memory(name, "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n")
    }

    #[test]
    fn every_reader_calls_a_pointer_what_it_is() {
        let images = Images::default();
        for (fault, code) in [
            (pointer("a.json").text().err(), Code::Unreadable),
            (Font::load(&pointer("a.ttf"), &images).err(), Code::Unreadable),
            (images.add(&pointer("a.png")).err(), Code::BadImage),
            (sound::length(&pointer("a.ogg")).err(), Code::BadSound),
            (Video::open(&pointer("a.mp4"), &Report::default()).err(), Code::BadVideo),
        ] {
            let fault = fault.unwrap();
            assert!(fault.code == code && fault.message.contains("`git lfs pull`"), "{fault}");
        }
    }

    #[test]
    fn a_mod_whose_charts_are_pointers_is_told_so_once_when_it_is_listed() {
        let mods = Mods::new(Mod::new("mine", ["data/a/a.json", "data/b/b.json"].map(pointer)));
        let problems = mods.listing().remove(0).problems;
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert_eq!(problems[0].location.file.as_deref(), Some("data/a/a.json"));
        assert!(problems[0].message.contains("Git LFS pointer"));
    }
}
