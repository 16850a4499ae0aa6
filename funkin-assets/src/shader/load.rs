//! Finds shaders in the mods.

use std::sync::Arc;

use funkin_core::diagnostic::{Code, Diagnostic, Location, suggestion};
use funkin_core::dialect::Files;
use funkin_core::draw::Program;
use funkin_core::text::Text;

use super::library::Translation;
use super::translate::Source;
use crate::file::{Memo, Role};
use crate::{Assets, File, View};

const FOLDER: &str = "shaders";

impl Assets {
    /// The program of `shaders/<name>.frag` and `shaders/<name>.vert`, of which one may be absent.
    ///
    /// # Errors
    /// Says that no mod has either file, at the place that names it, or where the shader is wrong.
    pub fn shader(&self, name: &str, named_at: &Location) -> Result<Arc<Program>, Diagnostic> {
        let half =
            |extension| self.view().file(&format!("{FOLDER}/{name}.{extension}")).map(|file| file.text());
        let (fragment, vertex) = (half("frag").transpose()?, half("vert").transpose()?);
        if fragment.is_none() && vertex.is_none() {
            let files = self.view().list(FOLDER);
            let hint = suggestion(name, files.iter().filter_map(|file| file.strip_suffix(".frag")));
            return Err(
                named_at.warning(Code::MissingShader, format!("no mod has {FOLDER}/{name}.frag{hint}"))
            );
        }
        // However a script spells the name, it is one program.
        let name = fragment.as_ref().and_then(|text| name_of(text.file())).unwrap_or(name).to_owned();
        self.shader_of(Source { name, fragment, vertex })
    }

    /// The program of GLSL that a script hands over as text. Where that is the text of a file that
    /// has been read, as it mostly is, the program has the file's name and its faults the file's lines.
    ///
    /// # Errors
    /// Says where the shader is wrong.
    pub fn shader_from_text(
        &self,
        fragment: Option<&str>,
        vertex: Option<&str>,
        written_at: &Location,
    ) -> Result<Arc<Program>, Diagnostic> {
        let text = |code: &str, ending: &str| {
            let mut paths = self.view().ending_in(ending);
            paths.retain(|path| self.view().file(path).is_some_and(File::was_read));
            let mut texts = paths.iter().filter_map(|path| self.view().text(path)?.ok());
            texts.find(|text| text.as_str() == code).unwrap_or_else(|| {
                Text::derived(written_at.file.clone().unwrap_or_else(|| "shader".into()), code)
            })
        };
        let (fragment, vertex) =
            (fragment.map(|code| text(code, ".frag")), vertex.map(|code| text(code, ".vert")));
        let path = fragment.as_ref().or(vertex.as_ref()).map_or("", |text| text.file());
        let file_name = path.rsplit('/').next().unwrap_or(path);
        let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).to_owned();
        self.shader_of(Source { name, fragment, vertex })
    }

    /// The program of a shader whose files are at hand, with its imports from the mods.
    ///
    /// # Errors
    /// Says where the shader is wrong.
    pub fn shader_of(&self, source: Source) -> Result<Arc<Program>, Diagnostic> {
        let view = self.view();
        let file = source.fragment.as_ref().and_then(|text| view.file(text.file()));
        self.images().programs().add_from(file, source, &|path| import(view, path))
    }
}

/// The name of the shader at a path, as that spells it.
fn name_of(path: &str) -> Option<&str> {
    let start = path.to_ascii_lowercase().find(&format!("{FOLDER}/"))? + FOLDER.len() + 1;
    Some(path[start..].rsplit_once('.')?.0)
}

fn import(view: &View, path: &str) -> Option<Text> {
    view.file(&format!("{FOLDER}/{path}"))?.text().ok()
}

/// Translates a `.frag` file, with the `.vert` of its name, for whoever loads it from the memo.
pub(crate) fn translate_ahead(file: &File, view: &View, memo: &Memo) {
    let (Some(name), Ok(fragment)) = (name_of(file.name()), file.text()) else { return };
    let vertex = import(view, &format!("{name}.vert"));
    let source = Source { name: name.to_owned(), fragment: Some(fragment), vertex };
    let translation = Translation::of(source, &|path| {
        // The translation has a thread of its own.
        let _reading = memo.enter(Role::Reader);
        import(view, path)
    });
    file.keep(0, || translation);
}
