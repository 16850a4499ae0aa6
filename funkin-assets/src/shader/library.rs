//! The programs that a song has loaded, each translated once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::draw::Program;
use funkin_core::text::Text;
use hashbrown::HashMap;

use super::translate::{Source, translate};
use crate::File;

/// A script that makes a new shader in every frame stops here.
const MOST_PROGRAMS: usize = 512;

/// The programs of one song or screen. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Programs(Arc<Mutex<Library>>);

/// A shader's name, and the text of both its stages.
type Key = (String, [Option<String>; 2]);

type Import<'a> = &'a (dyn Fn(&str) -> Option<Text> + Sync);

fn key(source: &Source) -> Key {
    let texts = [&source.fragment, &source.vertex].map(|text| Some(text.as_ref()?.as_str().to_owned()));
    (source.name.clone(), texts)
}

/// A program, or why there is none, with all that it was made from.
#[derive(Clone, Debug)]
pub(super) struct Translation {
    key: Key,
    result: Result<Arc<Program>, Diagnostic>,
    /// Each name that it imported, with the text that was found.
    imports: Vec<(String, Option<String>)>,
}

impl Translation {
    pub(super) fn of(source: Source, import: Import<'_>) -> Self {
        let (key, imports) = (key(&source), Mutex::new(Vec::new()));
        let noting = |name: &str| {
            let text = import(name);
            let noted = (name.to_owned(), text.as_ref().map(|text| text.as_str().to_owned()));
            imports.lock().unwrap_or_else(PoisonError::into_inner).push(noted);
            text
        };
        let result = translate(source, &noting).map(Arc::new);
        Self { key, result, imports: imports.into_inner().unwrap_or_else(PoisonError::into_inner) }
    }

    fn holds_for(&self, key: &Key, import: Import<'_>) -> bool {
        self.key == *key
            && self
                .imports
                .iter()
                .all(|(name, text)| import(name).as_ref().map(Text::as_str) == text.as_deref())
    }
}

#[derive(Debug, Default)]
struct Library {
    known: HashMap<Key, Translation>,
    compiled: Vec<Arc<Program>>,
}

impl Programs {
    fn lock(&self) -> MutexGuard<'_, Library> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Translates a shader, unless that was done before.
    ///
    /// # Errors
    /// As for [`translate`].
    pub fn add(&self, source: Source, import: Import<'_>) -> Result<Arc<Program>, Diagnostic> {
        self.add_from(None, source, import)
    }

    /// The same for a shader of a file, which may have been translated ahead.
    pub(super) fn add_from(
        &self,
        file: Option<&File>,
        source: Source,
        import: Import<'_>,
    ) -> Result<Arc<Program>, Diagnostic> {
        let key = key(&source);
        let holds = |translation: &Translation| translation.holds_for(&key, import);
        let known = self.lock().known.get(&key).cloned();
        if let Some(known) = known.filter(holds) {
            return known.result;
        }
        if self.lock().known.len() >= MOST_PROGRAMS {
            let message = format!("a song may have {MOST_PROGRAMS} different shaders; the rest are left out");
            return Err(Location::default().error(Code::TooLarge, message));
        }
        let translation = file.and_then(File::take).filter(holds).unwrap_or_else(|| {
            if let Some(file) = file {
                file.note_wait();
            }
            Translation::of(source, import)
        });
        let (mut library, result) = (self.lock(), translation.result.clone());
        library.compiled.extend(result.clone().ok());
        library.known.insert(key, translation);
        result
    }

    /// The programs that compiled, in the order of their loading, but for the first `count`.
    pub fn since(&self, count: usize) -> Vec<Arc<Program>> {
        self.lock().compiled.get(count..).unwrap_or_default().to_vec()
    }
}
