//! The art and sound that is copied.

use funkin_assets::{File, Pixels, View};
use funkin_core::dialect::write::Material;
use funkin_core::geometry::UVec2;
use hashbrown::{HashMap, HashSet};

use crate::audio::to_ogg;
use crate::paths::{ending, without_ending};

/// Files, each with what it adds to the path that a writer gives.
pub(super) type Parts = Vec<(String, File)>;

pub(super) struct Materials {
    base: View,
    all: Vec<Parts>,
    /// By their keys in lower case: the file that each stands for, and its description.
    keys: HashMap<String, (File, String, Material)>,
    sounds: HashMap<File, Material>,
    placed: HashSet<Material>,
    losses: Vec<String>,
}

/// A file's path from its folder of images, without an extension, and the library that this lies in.
pub fn key_of(file: &File) -> (String, Option<String>) {
    let parts: Vec<_> = without_ending(file.name()).split('/').collect();
    let start = parts.iter().position(|part| part.eq_ignore_ascii_case("images"));
    let library =
        start.and_then(|start| parts.get(start.checked_sub(1)?)).map(|library| library.to_lowercase());
    (parts[start.map_or(0, |start| start + 1)..].join("/"), library)
}

pub(super) fn encode(name: &str, size: UVec2, rgba: &[u8]) -> Option<File> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(rgba)).ok()?;
    Some(File::in_memory(name, png))
}

impl Materials {
    pub(super) fn new(base: View) -> Self {
        Self {
            base,
            all: Vec::new(),
            keys: HashMap::new(),
            sounds: HashMap::new(),
            placed: HashSet::new(),
            losses: Vec::new(),
        }
    }

    /// Whether a file only stands in for one of the original game's, which the engine has itself.
    pub(super) fn is_borrowed(&self, file: &File) -> bool {
        self.base.file(file.name()) == Some(file)
    }

    pub(super) fn add(&mut self, parts: Parts) -> Material {
        let known = self.all.iter().position(|known| *known == parts);
        Material(known.unwrap_or_else(|| {
            self.all.push(parts);
            self.all.len() - 1
        }))
    }

    /// Adds art under its own key or, if other art has that, under one with a number.
    pub(super) fn add_keyed(
        &mut self,
        wanted: &str,
        (source, description): (&File, &str),
        parts: impl FnOnce(&mut Self) -> Parts,
    ) -> (String, Material) {
        let is_free = |key: &String| {
            self.keys
                .get(&key.to_lowercase())
                .is_none_or(|(file, text, _)| (file, text.as_str()) == (source, description))
        };
        let key = [wanted.to_owned()]
            .into_iter()
            .chain((2..).map(|number| format!("{wanted}_{number}")))
            .find(is_free)
            .unwrap_or_default();
        if let Some(&(.., material)) = self.keys.get(&key.to_lowercase()) {
            return (key, material);
        }
        let parts = parts(self);
        let material = self.add(parts);
        self.keys.insert(key.to_lowercase(), (source.clone(), description.to_owned(), material));
        (key, material)
    }

    /// An image as a PNG file, whatever it was.
    pub(super) fn png(&mut self, pixels: &Pixels, file: &File) -> File {
        let mut signature = [0; 4];
        if file.open().is_ok_and(|mut reader| reader.read_exact(&mut signature).is_ok())
            && signature == *b"\x89PNG"
        {
            return file.clone();
        }
        let mut rgba = Vec::new();
        let read = pixels.rows(pixels.size().y, |_, row| rgba.extend_from_slice(row));
        read.ok().and_then(|()| encode(file.name(), pixels.size(), &rgba)).unwrap_or_else(|| {
            self.lose(format!("{} cannot be made a PNG, and is copied as it is", file.name()));
            file.clone()
        })
    }

    /// A sound as Ogg Vorbis, whatever it was.
    pub(super) fn sound(&mut self, file: File) -> Material {
        if let Some(&known) = self.sounds.get(&file) {
            return known;
        }
        let part = match to_ogg(&file) {
            Ok(ogg) => (".ogg".to_owned(), ogg),
            Err(fault) => {
                self.lose(format!("{} is copied as it is, since {}", file.name(), fault.message));
                (format!(".{}", ending(file.name())), file.clone())
            }
        };
        let material = self.add(vec![part]);
        self.sounds.insert(file, material);
        material
    }

    /// A material's files, which are about to be put into the result.
    pub(super) fn place(&mut self, material: Material) -> Parts {
        self.placed.insert(material);
        self.all.get(material.0).cloned().unwrap_or_default()
    }

    /// The files that the placed materials were made of.
    pub(super) fn sources(&self) -> impl Iterator<Item = &File> {
        self.placed.iter().filter_map(|material| self.all.get(material.0)).flatten().map(|(_, file)| file)
    }

    pub(super) fn lose(&mut self, what: String) {
        self.losses.push(what);
    }

    pub(super) fn take_losses(&mut self) -> Vec<String> {
        std::mem::take(&mut self.losses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_spelt_as_its_file_is() {
        let file = File::in_memory("week1/images/sky/sun, setting.png", "");
        assert_eq!(key_of(&file), ("sky/sun, setting".to_owned(), Some("week1".to_owned())));
    }
}
