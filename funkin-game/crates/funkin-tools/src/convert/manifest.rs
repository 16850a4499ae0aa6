//! What the new mod says of itself.

use funkin_assets::File;
use funkin_core::diagnostic::Location;
use funkin_core::dialect::DIALECTS;

use super::converter::Converter;
use crate::document::Document;

/// The fields that every writer carries over, or that say which engine the source was for.
const CARRIED: [&str; 6] = ["name", "title", "description", "api_version", "runsGlobally", "restart"];

impl Converter<'_> {
    /// Returns the paths of the manifest and of its picture.
    pub(super) fn manifest(&mut self, has_songs: bool) -> Vec<String> {
        let package = self.package;
        let before: Vec<_> = self.files.keys().cloned().collect();
        self.write(&Location::default(), |writer, output| {
            writer.manifest(package.name(), package.description().unwrap_or_default(), has_songs, output)
        });
        if let Some((name, picture)) = self.writer.abilities().mod_picture.zip(package.icon()) {
            self.files.insert(format!("{name}.png"), picture.clone());
            self.converted.insert(picture.clone());
        }
        let paths: Vec<_> = self.files.keys().filter(|path| !before.contains(path)).cloned().collect();
        if !self.is_whole {
            return paths;
        }
        let names = DIALECTS.iter().flat_map(|dialect| dialect.layout().manifests);
        for file in names.filter_map(|name| package.file(name)) {
            let source = file.text().map(|text| Document::new(text.as_str().to_owned()));
            let Some(source) = source.ok().filter(Document::is_sound) else { continue };
            self.converted.insert(file.clone());
            match paths.iter().find(|path| path.eq_ignore_ascii_case(file.name())) {
                Some(path) => self.keep_manifest(path, source),
                None => self.list_fields(file, &source),
            }
        }
        paths
    }

    /// A manifest for the same engine stays, but for the version of the engine, which the other files depend on.
    fn keep_manifest(&mut self, path: &str, mut own: Document) {
        let Some(Ok(written)) = self.files.get(path).map(File::text) else { return };
        let written = Document::new(written.as_str().to_owned());
        for (key, value) in written.get("").as_object().into_iter().flatten() {
            if key == "api_version" || own.get(key).is_null() {
                own.set(key, value);
            }
        }
        self.files.insert(path.to_owned(), File::in_memory(path, own.text().to_owned()));
    }

    fn list_fields(&self, file: &File, source: &Document) {
        let fields = source.get("").as_object().into_iter().flatten();
        let lost: Vec<_> = fields.map(|(key, _)| key.as_str()).filter(|key| !CARRIED.contains(key)).collect();
        if !lost.is_empty() {
            self.lose(&file.location(), format!("the new manifest is without {}", lost.join(", ")));
        }
    }
}
