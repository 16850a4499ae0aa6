//! References from one file to another.

use serde::Serialize;

use crate::diagnostic::Location;

/// An id, and the place that names it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Named {
    /// The id, as written.
    pub id: String,
    /// Where it is written.
    #[serde(skip)]
    pub location: Location,
}

impl Named {
    /// An id written at `location`.
    pub fn at(id: impl Into<String>, location: Location) -> Self {
        Self { id: id.into(), location }
    }

    /// The id and what is left as each `-part` is cut from its end: `bf-car`, then `bf`.
    pub fn families(&self) -> impl Iterator<Item = &str> {
        crate::text::shortenings(&self.id)
    }
}

impl From<&str> for Named {
    fn from(id: &str) -> Self {
        Self::at(id, Location::default())
    }
}

/// An image or a sound, to be looked for in the mods.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssetRef {
    /// Paths without an extension. Each mod is asked for all of them before the next mod is.
    pub paths: Vec<String>,
    /// The library folder to try first.
    pub library: Option<String>,
    /// The paths start at the folder of the file that names them, not at the mod's root.
    pub beside: bool,
    /// It is only looked for by convention, so its absence is no fault.
    pub optional: bool,
    /// Where it is named.
    #[serde(skip)]
    pub location: Location,
    /// The field that names it, for messages.
    #[serde(skip)]
    pub field: Option<&'static str>,
}

/// Extensions that people add to a key although no engine wants them.
const EXTENSIONS: [&str; 9] = ["png", "jpg", "jpeg", "xml", "txt", "json", "ogg", "mp3", "wav"];

/// The path of `key` under `folder`, with forward slashes and without an extension.
fn path(folder: &str, key: &str) -> String {
    // In JSON, the single backslash of `characters\bf` makes a control character of the letter after it.
    let escapes = [('\u{8}', "/b"), ('\u{c}', "/f"), ('\n', "/n"), ('\r', "/r"), ('\t', "/t")];
    let key =
        escapes.iter().fold(key.trim().to_owned(), |key, (control, meant)| key.replace(*control, meant));
    let key = key.as_str();
    let is_known = |extension: &str| EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension));
    let stem =
        key.rsplit_once('.').filter(|(_, extension)| is_known(extension)).map_or(key, |(stem, _)| stem);
    let mut parts = Vec::new();
    for part in folder.split('/').chain(stem.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

impl AssetRef {
    /// The `key` under `folder`. A key may start with `library:`.
    pub fn new(folder: &str, key: &str, location: Location) -> Self {
        let (library, key) = match key.split_once(':') {
            Some((library, key)) => (Some(library.trim().to_lowercase()), key),
            None => (None, key),
        };
        Self { paths: vec![path(folder, key)], library, location, ..Self::default() }
    }

    /// An image that code asks for by its key.
    pub fn image(key: &str) -> Self {
        Self::new("images", key, Location::default())
    }

    /// A sound that code asks for by its key.
    pub fn sound(key: &str) -> Self {
        Self::new("sounds", key, Location::default())
    }

    /// A file in the folder of the file at `location`.
    pub fn beside(name: &str, location: Location) -> Self {
        Self { beside: true, ..Self::new("", name, location) }
    }

    /// Also answers to `key` under `folder`.
    pub fn or(mut self, folder: &str, key: &str) -> Self {
        self.paths.push(path(folder, key));
        self
    }

    /// Notes the field that names it.
    pub fn named_by(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Makes its absence no fault.
    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// The first path, for messages.
    pub fn path(&self) -> &str {
        self.paths.first().map_or("", String::as_str)
    }
}

/// How an image is cut into frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SheetFormat {
    /// The whole image is one frame, even if a description lies beside it.
    #[default]
    Image,
    /// Equal cells, row after row.
    Grid {
        /// Cells across.
        columns: u32,
        /// Cells down.
        rows: u32,
    },
    /// A Sparrow `.xml`, else any other description.
    Sparrow,
    /// A Packer `.txt`, else any other description.
    Packer,
    /// A TexturePacker `.json`, else any other description.
    TexturePacker,
    /// An Adobe Animate folder, else any other description.
    Animate,
    /// Whatever description there is, else the whole image.
    Any,
}

/// Which point of an Animate timeline stands at the sprite's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AnimateOrigin {
    /// The corner of the box around all of its frames, as in flixel-animate.
    #[default]
    Bounds,
    /// The corner of the Animate stage on which it was authored.
    Stage,
    /// Its registration point, as in flxanimate. The sprite then has no size of its own.
    Registration,
}

/// How an Animate atlas is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct AnimateSettings {
    /// What stands at the sprite's position.
    pub origin: AnimateOrigin,
    /// Movie clips play, instead of holding their first frame.
    pub swf_mode: bool,
    /// Frames are worked out at load, not when first drawn.
    pub cache_on_load: bool,
    /// From 0, the finest blurs, to 3.
    pub filter_quality: u8,
    /// Alpha and blending apply to the figure as a whole, not piece by piece.
    pub flatten: bool,
}

impl Default for AnimateSettings {
    fn default() -> Self {
        Self {
            origin: AnimateOrigin::Bounds,
            swf_mode: false,
            cache_on_load: false,
            filter_quality: 1,
            flatten: false,
        }
    }
}

/// An image and the way to its frames.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SheetRef {
    /// The image, or an Animate folder.
    pub image: AssetRef,
    /// The description, if its name is not the image's.
    pub description: Option<AssetRef>,
    /// The kind of description.
    pub format: SheetFormat,
    /// Further sheets may follow, named as this one with `-1`, `-2` and so on or, if it is
    /// called `1`, as `2`, `3` and so on.
    pub continued: bool,
    /// Used if it is an Animate atlas.
    pub animate: AnimateSettings,
}

impl SheetRef {
    /// An image in a format.
    pub fn new(image: AssetRef, format: SheetFormat) -> Self {
        Self { image, format, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_as_people_write_them_lead_to_one_path() {
        for key in
            ["chars/bf", "chars\\bf.PNG", "chars\u{8}f", " /chars//bf ", "./x/../chars/bf", "Week5:chars/bf"]
        {
            assert_eq!(AssetRef::image(key).path(), "images/chars/bf", "{key}");
        }
        assert_eq!(AssetRef::image("Week5:a").library.as_deref(), Some("week5"));
        assert_eq!(AssetRef::image("bf.v2").path(), "images/bf.v2");
    }

    #[test]
    fn no_key_climbs_out_of_the_mod() {
        assert_eq!(AssetRef::image("../../../etc/passwd").path(), "etc/passwd");
    }
}
