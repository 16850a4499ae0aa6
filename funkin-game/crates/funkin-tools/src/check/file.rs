//! One file, whose content tells what it is.

use funkin_assets::animate::{Animation, Spritemap};
use funkin_assets::{Description, File, Images, sound};
use funkin_core::SOUND_EXTENSIONS;
use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::dialect::{self, Content, Dialect};
use funkin_core::json::Document;
use funkin_core::text::Text;

use funkin_script::check;

use super::effects;
use crate::paths::ending;

/// What a text holds.
#[derive(Debug)]
pub enum Reading {
    /// The timelines of an Animate atlas.
    Timelines(Animation),
    /// Its sprite map.
    Spritemap(Spritemap),
    /// The description of a sheet.
    Sheet(Description),
    /// A character, a stage, a chart or the like, in a dialect.
    Content(&'static dyn Dialect, Content),
}

impl Reading {
    /// Reads a text as whatever its content shows it to be.
    ///
    /// # Errors
    /// It is of no known kind, or broken. Lesser faults go to `report`.
    pub fn of(text: &Text, report: &Report) -> Result<Self, Diagnostic> {
        let keys = |wanted: &[&str]| {
            let document = Document::parse(text, &Report::default());
            document
                .is_ok_and(|document| wanted.iter().any(|key| document.root().object().entry(key).is_some()))
        };
        let mentions = |words: &[&str]| words.iter().any(|word| text.as_str().contains(word));
        if mentions(&["<TextureAtlas", "<SubTexture"]) {
            Description::read(text, report).map(Self::Sheet)
        } else if mentions(&["\"AN\"", "\"ANIMATION\""]) && keys(&["AN", "ANIMATION"]) {
            Animation::read(text, report).map(Self::Timelines)
        } else if mentions(&["\"ATLAS\""]) && keys(&["ATLAS"]) {
            Spritemap::read(text, report).map(Self::Spritemap)
        } else if mentions(&["\"frames\""]) && keys(&["frames"]) {
            Description::read(text, report).map(Self::Sheet)
        } else {
            match dialect::read(text, report) {
                Ok((dialect, content)) => Ok(Self::Content(dialect, content)),
                Err(fault) if is_packer(text, &fault) => Description::read(text, report).map(Self::Sheet),
                Err(fault) => Err(fault),
            }
        }
    }
}

/// A Packer file has no mark of its own, so it is what is left when nothing else fits.
fn is_packer(text: &Text, fault: &Diagnostic) -> bool {
    let is_marked = text.as_str().trim_start().starts_with(['{', '[', '<']);
    let has_frames =
        || Description::read(text, &Report::default()).is_ok_and(|sheet| !sheet.frames.is_empty());
    !is_marked && fault.code != Code::Unreadable && has_frames()
}

/// Checks a file alone, and not what it refers to.
pub fn check_file(file: &File, report: &Report) {
    if check::is_script(file.name()) {
        for fault in check::faults(file, |_| false) {
            report.add(fault);
        }
    } else if ["png", "jpg", "jpeg"].contains(&ending(file.name()).as_str()) {
        let images = Images::default();
        let pixels = report.ok(images.add(file)).and_then(|image| images.pixels(image.whole().image));
        pixels.and_then(|pixels| report.ok(pixels.rows(pixels.size().y, |_, _| {})));
    } else if SOUND_EXTENSIONS.contains(&ending(file.name()).as_str()) {
        sound::verify(file, report);
    } else if !effects::check_alone(file, report) {
        report.ok(file.text().and_then(|text| read_unless_list(&text, report)));
    }
}

/// Of a list of changes to another file, or of a mod's settings, only the syntax can be checked.
fn read_unless_list(text: &Text, report: &Report) -> Result<(), Diagnostic> {
    if text.as_str().trim_start().starts_with('[')
        && ["\"op\"", "\"save\""].iter().any(|field| text.as_str().contains(field))
    {
        return Document::parse(text, report).map(drop);
    }
    Reading::of(text, report).map(drop)
}
