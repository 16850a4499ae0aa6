//! The folder that generators write to.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::Value;

use crate::{Picture, Sheet, png};

/// Enough for the flat colours of a scene and a few blends along each edge.
const DEFAULT_COLORS: usize = 96;

/// The base pack's folder. Paths are relative to it and have no extension.
#[derive(Clone, Debug)]
pub struct Pack {
    root: PathBuf,
    filters: Vec<String>,
    colors: usize,
}

impl Pack {
    /// Reads a generator's command line: the pack's folder, then any filters for [`Self::wants`].
    ///
    /// # Errors
    /// If no folder is named.
    pub fn from_args() -> io::Result<Self> {
        let mut args = env::args().skip(1);
        let root = args.next().ok_or_else(|| io::Error::other("expected: FOLDER [PART]..."))?;
        Ok(Self { root: root.into(), filters: args.collect(), colors: DEFAULT_COLORS })
    }

    /// Whether the command line asks for this part of the work. With no filters it asks for all.
    pub fn wants(&self, part: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| filter == part)
    }

    /// The same folder, with images limited to this many colours (at most 256). Fewer colours mean
    /// coarser edges and smaller files.
    pub fn with_colors(&self, colors: usize) -> Self {
        Self { colors, ..self.clone() }
    }

    /// Writes `path.png`.
    pub fn image(&self, path: &str, picture: &Picture) -> io::Result<()> {
        self.write(path, "png", &png::encode(picture, self.colors))
    }

    /// Writes `path.png` and the Sparrow atlas `path.xml`.
    pub fn sparrow(&self, path: &str, sheet: &Sheet) -> io::Result<()> {
        let atlas = sheet.pack();
        let name = Path::new(path).file_name().unwrap_or_default().display();
        self.image(path, &atlas.picture)?;
        self.write(path, "xml", atlas.sparrow(&format!("{name}.png")).as_bytes())
    }

    /// Writes `path.png` and the Packer atlas `path.txt`.
    pub fn packer(&self, path: &str, sheet: &Sheet) -> io::Result<()> {
        let atlas = sheet.pack();
        self.image(path, &atlas.picture)?;
        self.write(path, "txt", atlas.packer().as_bytes())
    }

    /// Writes the Sparrow atlas `path.xml` for the image of the atlas `source`, which has been
    /// written. It has only the frames with the first prefix of a pair, under the second.
    pub fn renamed_sparrow(&self, path: &str, source: &str, prefixes: &[(&str, &str)]) -> io::Result<()> {
        let rename = |line: &str| {
            let Some((start, name)) = line.split_once("<SubTexture name=\"") else {
                return Some(line.to_owned());
            };
            prefixes.iter().find_map(|(old, new)| {
                let rest = name.strip_prefix(old).filter(|rest| rest.starts_with('0'))?;
                Some(format!("{start}<SubTexture name=\"{new}{rest}"))
            })
        };
        let atlas = fs::read_to_string(self.root.join(format!("{source}.xml")))?;
        self.write(
            path,
            "xml",
            (atlas.lines().filter_map(rename).collect::<Vec<_>>().join("\n") + "\n").as_bytes(),
        )
    }

    /// Writes `path.json`, indented, with short arrays and objects on one line.
    pub fn json(&self, path: &str, value: &Value) -> io::Result<()> {
        self.write(path, "json", (layout(value, "") + "\n").as_bytes())
    }

    fn write(&self, path: &str, extension: &str, bytes: &[u8]) -> io::Result<()> {
        let file = self.root.join(format!("{path}.{extension}"));
        fs::create_dir_all(file.parent().unwrap_or(&self.root))
            .and_then(|()| fs::write(&file, bytes))
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", file.display())))
    }
}

fn layout(value: &Value, indent: &str) -> String {
    const LINE: usize = 150;
    let inner = format!("{indent}  ");
    let (open, close, items): (_, _, Vec<_>) = match value {
        Value::Array(items) => ('[', ']', items.iter().map(|item| layout(item, &inner)).collect()),
        Value::Object(fields) => {
            let field =
                |(key, item): (&String, _)| format!("{}: {}", Value::from(&**key), layout(item, &inner));
            ('{', '}', fields.iter().map(field).collect())
        }
        scalar => return scalar.to_string(),
    };
    let line = items.join(", ");
    if line.len() <= LINE && !indent.is_empty() && !line.contains('\n') {
        format!("{open}{line}{close}")
    } else {
        format!("{open}\n{inner}{}\n{indent}{close}", items.join(&format!(",\n{inner}")))
    }
}
