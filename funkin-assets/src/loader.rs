//! Loading by reference and by id, through one view of the mods.

use std::sync::{Arc, Mutex, PoisonError};

use funkin_core::SOUND_EXTENSIONS;
use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::dialect::{self, Content, Dialect, Kind};
use funkin_core::model::{AssetRef, CharacterDef, IconDef, SheetRef, StageDef};
use hashbrown::HashMap;

use crate::sheet::{Key, Sheet};
use crate::{File, Font, Frames, Images, Mod, View};

/// A character or a stage, and where it came from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// The model.
    pub def: T,
    /// The dialect that its file is in.
    pub dialect: &'static dyn Dialect,
    /// Its mod.
    pub package: Arc<Mod>,
}

/// What one song or screen loads. Clones share it, and nothing outlives the last of them.
#[derive(Clone, Debug)]
pub struct Assets {
    view: View,
    images: Images,
    report: Report,
    font: Font,
    fonts: Arc<Mutex<HashMap<File, Font>>>,
    sheets: Arc<Mutex<HashMap<Key, Sheet>>>,
}

impl Assets {
    /// Nothing loaded yet. Faults that do not stop a load go to `report`.
    pub fn new(view: View, report: Report) -> Self {
        let images = Images::default();
        Self {
            view: view.reporting_to(&report),
            font: Font::built_in(&images),
            fonts: Arc::default(),
            images,
            report,
            sheets: Arc::default(),
        }
    }

    /// The same collection, loading through another view.
    pub fn seeing(&self, view: View) -> Self {
        Self { view: view.reporting_to(&self.report), ..self.clone() }
    }

    /// The same collection, with its faults going to another report.
    pub fn reporting_to(&self, report: &Report) -> Self {
        Self { view: self.view.clone().reporting_to(report), report: report.clone(), ..self.clone() }
    }

    /// The same images, with every sheet and font read anew. An image that has not changed keeps its number.
    pub fn refreshed(&self) -> Self {
        Self { sheets: Arc::default(), fonts: Arc::default(), ..self.clone() }
    }

    /// The mods that it loads from.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The images that its frames refer to.
    pub fn images(&self) -> &Images {
        &self.images
    }

    /// Where faults go.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The font that is always there.
    pub fn font(&self) -> &Font {
        &self.font
    }

    /// The font in a file, which is read once, so that all its texts share their glyphs.
    ///
    /// # Errors
    /// As for [`Font::load`].
    pub fn font_in(&self, file: &File) -> Result<Font, Diagnostic> {
        let mut fonts = self.fonts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(font) = fonts.get(file) {
            return Ok(font.clone());
        }
        Ok(fonts.entry(file.clone()).or_insert(Font::load(file, &self.images)?).clone())
    }

    pub(crate) fn cached(
        &self,
        key: Key,
        load: impl FnOnce() -> Result<Sheet, Diagnostic>,
    ) -> Result<Sheet, Diagnostic> {
        let mut sheets = self.sheets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sheet) = sheets.get(&key) {
            return Ok(sheet.clone());
        }
        Ok(sheets.entry(key).or_insert(load()?).clone())
    }

    /// The frames of a sheet.
    ///
    /// # Errors
    /// Says which file is missing or cannot be read.
    pub fn frames(&self, sheet: &SheetRef) -> Result<Frames, Diagnostic> {
        self.pooled(std::slice::from_ref(sheet), false)
    }

    /// The frames of several sheets. A later sheet's frame whose name is taken is left out,
    /// unless it `keeps_clashes`.
    ///
    /// # Errors
    /// As for [`frames`](Self::frames), but only for the first sheet; the others are reported.
    pub fn pooled(&self, sheets: &[SheetRef], keeps_clashes: bool) -> Result<Frames, Diagnostic> {
        let mut loaded = Vec::new();
        for sheet in sheets {
            match self.sheet(sheet) {
                Err(fault) if loaded.is_empty() => return Err(fault),
                result => loaded.extend(self.report.ok(result)),
            }
            let continuation = |number: u32| {
                let mut next = sheet.clone();
                for path in &mut next.image.paths {
                    *path = path.strip_suffix("/1").map_or_else(
                        || format!("{path}-{number}"),
                        |folder| format!("{folder}/{}", number + 1),
                    );
                }
                match self.sheet(&next) {
                    Err(fault) if fault.code == Code::MissingImage => None,
                    result => self.report.ok(result),
                }
            };
            if sheet.continued {
                loaded.extend((1..).map_while(continuation));
            }
        }
        Ok(Frames::new(loaded, keeps_clashes))
    }

    /// The frames of a sheet, or nothing after reporting why, unless it was only optional.
    pub fn try_frames(&self, sheet: &SheetRef) -> Option<Frames> {
        match self.frames(sheet) {
            Err(fault) if sheet.image.optional && fault.code == Code::MissingImage => None,
            result => self.report.ok(result),
        }
    }

    /// A sound's file, or nothing after reporting that, unless it was only optional.
    pub fn sound(&self, sound: &AssetRef) -> Option<File> {
        let endings = SOUND_EXTENSIONS.map(|extension| format!(".{extension}"));
        let endings = endings.each_ref().map(String::as_str);
        let found = self.view.find(sound, &endings);
        if found.is_none() && !sound.optional {
            let paths = sound.paths.join(".ogg or ");
            let message = format!("no mod has {paths}.ogg{}", self.view.suggestion(sound, &endings));
            self.report.add(sound.location.warning(Code::MissingSound, message));
        }
        found.map(|found| found.file)
    }

    /// The character with an id, if any mod has one. Within a mod, the `usual` dialect's wins.
    pub fn character(
        &self,
        id: &str,
        usual: &'static dyn Dialect,
    ) -> Option<Result<Loaded<CharacterDef>, Diagnostic>> {
        let mut loaded = self.load(Kind::Character, &[id], usual, |content| match content {
            Content::Character(character) => Some(*character),
            _ => None,
        })?;
        if let Ok(Loaded { def, dialect, .. }) = &mut loaded {
            dialect.apply_character_id(id, def);
            if def.icon.image.paths.is_empty() {
                def.icon.image = IconDef::with_id(id, def.icon.image.location.clone()).image;
            }
        }
        Some(loaded)
    }

    /// The stage with any of the `ids`, if any mod has one.
    pub fn stage(
        &self,
        ids: &[&str],
        usual: &'static dyn Dialect,
    ) -> Option<Result<Loaded<StageDef>, Diagnostic>> {
        self.load(Kind::Stage, ids, usual, |content| match content {
            Content::Stage(stage) => Some(*stage),
            _ => None,
        })
    }

    fn load<T>(
        &self,
        kind: Kind,
        ids: &[&str],
        usual: &'static dyn Dialect,
        extract: fn(Content) -> Option<T>,
    ) -> Option<Result<Loaded<T>, Diagnostic>> {
        let (entry, package) = self.view.entry(kind, ids, usual)?;
        let read =
            dialect::read_as(kind, entry.dialect, entry.file.name(), &self.view.of(&package), &self.report);
        read.map(|(dialect, content)| Some(Loaded { def: extract(content)?, dialect, package })).transpose()
    }
}

#[cfg(test)]
mod tests {
    use funkin_core::model::SheetFormat;

    use super::*;
    use crate::Mods;

    #[test]
    fn a_continuation_of_a_sheet_that_cannot_be_read_is_reported() {
        let mut png = Vec::new();
        png::Encoder::new(&mut png, 1, 1).write_header().unwrap().write_image_data(&[0]).unwrap();
        let files = [
            File::in_memory("images/a.png", png),
            File::in_memory("images/a.txt", "idle = 0 0 1 1"),
            File::in_memory("images/a-1.png", "GIF89a"),
            File::in_memory("images/a-1.txt", "hey = 0 0 1 1"),
        ];
        let assets = Assets::new(Mods::new(Mod::new("mine", files)).view(), Report::default());
        let mut sheet = SheetRef::new(AssetRef::image("a"), SheetFormat::Packer);
        sheet.continued = true;
        assert_eq!(assets.frames(&sheet).unwrap().names(), ["idle"]);
        let codes: Vec<_> = assets.report().diagnostics().iter().map(|fault| fault.code).collect();
        assert_eq!(codes, [Code::BadImage]);
    }
}
