//! From a reference to a sheet.

use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::geometry::UVec2;
use funkin_core::model::{AnimateSettings, AssetRef, SheetFormat, SheetRef};

use super::{Description, Frame};
use crate::animate::{Atlas, Settings};
use crate::overlay::Found;
use crate::{Assets, File};

const IMAGES: [&str; 3] = [".png", ".jpg", ".jpeg"];
const ANIMATE: &str = "/Animation.json";

/// The frames of one image, or one Animate atlas.
#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    /// A whole image, which has no description.
    Still(Frame),
    Named(Arc<[(String, Frame)]>),
    Timeline(Arc<Atlas>, AnimateSettings),
}

/// What decides a sheet's content.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Described(File, File),
    Timeline(File, AnimateSettings),
}

/// The endings of the descriptions to try, the preferred first.
fn descriptions(format: SheetFormat) -> &'static [&'static str] {
    match format {
        SheetFormat::Packer => &[".txt", ".xml", ".json", ANIMATE],
        SheetFormat::TexturePacker => &[".json", ".xml", ".txt", ANIMATE],
        SheetFormat::Animate => &[ANIMATE, ".xml", ".json", ".txt"],
        SheetFormat::Sparrow | SheetFormat::Any => &[".xml", ".json", ".txt", ANIMATE],
        _ => &[],
    }
}

fn missing(asset: &AssetRef, what: &str) -> Diagnostic {
    let field = asset.field.map(|field| format!("; check \"{field}\"")).unwrap_or_default();
    asset.location.warning(Code::MissingImage, format!("no mod has {}{what}{field}", asset.path()))
}

impl Assets {
    pub(crate) fn sheet(&self, sheet: &SheetRef) -> Result<Sheet, Diagnostic> {
        let image = self.view().find(&sheet.image, &IMAGES);
        // Of several names for the image, the description must have the one that was found.
        let mut described = sheet.description.clone().unwrap_or_else(|| sheet.image.clone());
        if let Some(image) = image.as_ref().filter(|_| sheet.description.is_none()) {
            described.paths = vec![described.paths.swap_remove(image.path)];
        }
        let endings = descriptions(sheet.format);
        let description = self.view().find(&described, endings);
        if let Some(found) = description.as_ref().filter(|found| endings[found.ending] == ANIMATE) {
            return self.cached(Key::Timeline(found.file.clone(), sheet.animate), || {
                self.timeline(found, sheet.animate)
            });
        }
        let image = image.ok_or_else(|| missing(&sheet.image, ".png"))?;
        let stands_alone = |description: &Found| {
            self.view().is_base(&description.package) != self.view().is_base(&image.package)
        };
        match description {
            Some(description) if !stands_alone(&description) => self
                .cached(Key::Described(image.file.clone(), description.file.clone()), || {
                    self.named(&image.file, &description.file)
                }),
            _ if endings.is_empty() || sheet.format == SheetFormat::Any => {
                self.still(&image.file, sheet.format)
            }
            // A mod that brings half of one of the game's sheets cannot be paired with our half.
            Some(description) => {
                let (has, lacks) = if self.view().is_base(&image.package) {
                    (description, "image")
                } else {
                    (image, "description")
                };
                let message =
                    format!("this needs the original game's {lacks} of the same name; a stand-in is drawn");
                self.report().add(has.file.location().warning(Code::MissingImage, message));
                self.seeing(self.view().base()).sheet(sheet)
            }
            None => Err(missing(&described, ".xml, which says where the image's frames are")),
        }
    }

    fn still(&self, file: &File, format: SheetFormat) -> Result<Sheet, Diagnostic> {
        let image = self.images().add(file)?;
        let whole = Frame::from(image);
        let SheetFormat::Grid { columns, rows } = format else { return Ok(Sheet::Still(whole)) };
        let cells = whole.cells(image.size / UVec2::new(columns, rows).max(UVec2::ONE));
        Ok(Sheet::Named(cells.into_iter().map(|cell| (String::new(), cell)).collect()))
    }

    fn named(&self, image: &File, description: &File) -> Result<Sheet, Diagnostic> {
        let image = self.images().add(image)?;
        let cuts = description.parsed(self.report(), Description::read)?.frames;
        let outside: Vec<_> = cuts.iter().filter(|cut| cut.is_outside(image.size.as_vec2())).collect();
        if let [first, others @ ..] = &outside[..] {
            let (UVec2 { x, y }, text) = (image.size, description.text()?);
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            let message = format!(
                "the image is {x}x{y}, and does not hold all of the frame \"{}\"{more}; export the image and this file together",
                first.name
            );
            self.report().add(
                text.locate(text.as_str().find(&first.name).unwrap_or(0)).warning(Code::BadAtlas, message),
            );
        }
        let frames = cuts.into_iter().map(|cut| {
            let frame = cut.frame(image);
            (cut.name, frame)
        });
        Ok(Sheet::Named(frames.collect()))
    }

    fn timeline(&self, found: &Found, animate: AnimateSettings) -> Result<Sheet, Diagnostic> {
        let settings = Settings {
            swf_mode: animate.swf_mode,
            cache_on_load: animate.cache_on_load,
            filter_quality: animate.filter_quality,
        };
        Ok(Sheet::Timeline(
            Arc::new(Atlas::load(&found.neighbours(), self.images(), settings, self.report())?),
            animate,
        ))
    }
}
