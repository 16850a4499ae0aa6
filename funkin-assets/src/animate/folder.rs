//! Which files of an atlas's folder are what.

use std::collections::{BTreeMap, BTreeSet};

use funkin_core::diagnostic::{Code, Diagnostic, Location, Report};
use hashbrown::HashMap;

use super::animation::{Animation, Draft, first_few};
use super::spritemap::{Cutout, Spritemap};
use crate::{File, Image, Images};

const IMAGE_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

/// The pieces of all spritemaps, by name. One whose image is lost has no cutout.
pub(super) type Pieces = HashMap<String, Option<Cutout>>;

pub(super) struct Folder<'a> {
    /// By lower-case path.
    files: BTreeMap<&'a str, &'a File>,
    animation: &'a File,
    report: &'a Report,
}

impl<'a> Folder<'a> {
    pub(super) fn open(files: &'a [(String, File)], report: &'a Report) -> Result<Self, Diagnostic> {
        let files: BTreeMap<_, _> = files.iter().map(|(path, file)| (path.as_str(), file)).collect();
        let Some(&animation) = files.get("animation.json") else {
            let neighbour = files.values().next().map(|file| file.location()).unwrap_or_default();
            return Err(neighbour.error(Code::BadAtlas, "the atlas's folder has no Animation.json"));
        };
        Ok(Self { files, animation, report })
    }

    /// The place for what is wrong with the atlas as a whole.
    pub(super) fn location(&self) -> Location {
        self.animation.location()
    }

    pub(super) fn animation(&self) -> Result<Animation, Diagnostic> {
        let report = self.report;
        let mut draft = self.animation.parsed(report, Draft::read)?;
        if let Some(file) = self.files.get("metadata.json") {
            report.ok(file.text().and_then(|text| draft.add_metadata(&text, report)));
        }
        for (path, file) in &self.files {
            if let Some(name) = library_name(path, file) {
                report.ok(file.text().and_then(|text| draft.add_symbol(name, &text, report)));
            }
        }
        draft.link(report)
    }

    /// Fails only if no spritemap at all can be used.
    pub(super) fn pieces(&self, images: &Images) -> Result<Pieces, Diagnostic> {
        let mut spritemaps: Vec<_> = self
            .files
            .iter()
            .filter_map(|(path, file)| Some((path.strip_suffix(".json")?, *file)))
            .filter(|(stem, _)| stem.starts_with("spritemap") && !stem.contains('/'))
            .collect();
        spritemaps.sort_by_key(|(stem, _)| stem.len());
        let mut pieces = Pieces::new();
        let add = |&(stem, file): &_| self.add_spritemap(stem, file, images, &mut pieces).err();
        let mut faults: Vec<_> = spritemaps.iter().filter_map(add).collect();
        let fatal = (faults.len() == spritemaps.len()).then(|| {
            let message = "there is no spritemap beside this file; add spritemap1.json and its image";
            faults.pop().unwrap_or_else(|| self.location().error(Code::MissingImage, message))
        });
        for fault in faults {
            self.report.add(fault);
        }
        fatal.map_or(Ok(pieces), Err)
    }

    fn add_spritemap(
        &self,
        stem: &str,
        file: &File,
        images: &Images,
        pieces: &mut Pieces,
    ) -> Result<(), Diagnostic> {
        let spritemap = file.parsed(self.report, Spritemap::read)?;
        let missing =
            || file.location().error(Code::MissingImage, format!("there is no {stem}.png beside this file"));
        let image = self.image(stem, &spritemap).ok_or_else(missing).and_then(|image| images.add(image));
        let usable: Option<Image> = image.as_ref().ok().copied();
        let mut cut_off = BTreeSet::new();
        for sprite in &spritemap.pieces {
            let cutout = usable.map(|image| sprite.cut_from(image));
            if cutout.is_some_and(Cutout::is_cut_off) {
                cut_off.insert(sprite.name.as_str());
            }
            let known = pieces.entry(sprite.name.clone()).or_default();
            *known = known.or(cutout);
        }
        if let Some(names) = first_few(&cut_off) {
            let message =
                format!("pieces reach beyond the edge of the image ({names}); export the atlas again");
            self.report.add(file.location().warning(Code::BadAtlas, message));
        }
        image.map(drop)
    }

    /// flixel-animate pairs the image by the file's name, and flxanimate by the name inside it.
    fn image(&self, stem: &str, spritemap: &Spritemap) -> Option<&'a File> {
        let beside = IMAGE_EXTENSIONS.iter().map(|extension| format!("{stem}.{extension}"));
        let named = spritemap.image.as_deref().map(str::to_lowercase);
        beside.chain(named).find_map(|path| self.files.get(path.as_str()).copied())
    }
}

/// Parses a file ahead if its name is that of an atlas's timelines or of a spritemap, and tells whether it is.
pub(crate) fn parse_ahead(file: &File) -> bool {
    match file.name().rsplit('/').next().unwrap_or_default().to_lowercase().as_str() {
        "animation.json" => file.parse_ahead(Draft::read),
        name if name.starts_with("spritemap") => file.parse_ahead(Spritemap::read),
        _ => return false,
    }
    true
}

/// The symbol that a file under `LIBRARY` holds, in the letter case of the file's own name.
fn library_name<'a>(path: &'a str, file: &'a File) -> Option<&'a str> {
    let lower_case = path.strip_prefix("library/")?.strip_suffix(".json")?;
    let as_spelt = || {
        let stem = file.name().rsplit_once('.')?.0;
        let (library_end, _) = stem.rmatch_indices('/').nth(lower_case.matches('/').count())?;
        Some(&stem[library_end + 1..])
    };
    Some(as_spelt().unwrap_or(lower_case))
}
