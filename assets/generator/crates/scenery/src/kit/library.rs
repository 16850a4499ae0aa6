//! Where a stage's images go.

use std::io;

use easel::{Drawing, Pack, Picture, Sheet};

use super::{Size, Timeline, picture};

/// A backdrop has many flat colours and few edges.
const STILL_COLORS: usize = 96;
/// A sheet is mostly edges, and every further blend makes it larger.
const SHEET_COLORS: usize = 48;

/// One folder of images in the pack.
pub struct Library<'a> {
    pack: &'a Pack,
    folder: &'static str,
    colors: Option<usize>,
}

impl<'a> Library<'a> {
    pub fn new(pack: &'a Pack, folder: &'static str) -> Self {
        Self { pack, folder, colors: None }
    }

    /// The same folder, for an image that needs more or fewer colours than most.
    pub fn with_colors(&self, colors: usize) -> Self {
        Self { colors: Some(colors), ..*self }
    }

    pub fn still(&self, key: &str, size: Size, content: impl FnOnce(&mut Drawing)) -> io::Result<()> {
        self.limited(STILL_COLORS).image(&self.path(key), &picture(size, content))
    }

    pub fn sparrow(&self, key: &str, sheet: &Sheet) -> io::Result<()> {
        self.limited(SHEET_COLORS).sparrow(&self.path(key), sheet)
    }

    pub fn packer(&self, key: &str, sheet: &Sheet) -> io::Result<()> {
        self.limited(SHEET_COLORS).packer(&self.path(key), sheet)
    }

    /// A Sparrow atlas of one animation.
    pub fn animation<'p>(
        &self,
        key: &str,
        prefix: &str,
        frames: impl IntoIterator<Item = &'p Picture>,
    ) -> io::Result<()> {
        let mut sheet = Sheet::default();
        sheet.add(prefix, frames);
        self.sparrow(key, &sheet)
    }

    /// The three files of an Animate atlas, in the folder `key`.
    pub fn animate(&self, key: &str, timeline: &Timeline) -> io::Result<()> {
        let (pack, folder) = (self.limited(SHEET_COLORS), self.path(key));
        let (image, pieces) = timeline.spritemap();
        pack.image(&format!("{folder}/spritemap1"), &image)?;
        pack.json(&format!("{folder}/spritemap1"), &pieces)?;
        pack.json(&format!("{folder}/Animation"), &timeline.animation())
    }

    fn limited(&self, usual: usize) -> Pack {
        self.pack.with_colors(self.colors.unwrap_or(usual))
    }

    fn path(&self, key: &str) -> String {
        format!("{}/{key}", self.folder)
    }
}
