//! The programs that a song has loaded, each translated once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use funkin_core::diagnostic::{Code, Diagnostic, Location};
use funkin_core::draw::Program;
use funkin_core::text::Text;
use hashbrown::HashMap;

use super::translate::{Source, translate};

/// A script that makes a new shader in every frame stops here.
const MOST_PROGRAMS: usize = 512;

/// The programs of one song or screen. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Programs(Arc<Mutex<Library>>);

/// A shader's name, and the text of both its stages.
type Key = (String, [Option<String>; 2]);

#[derive(Clone, Debug)]
struct Known {
    result: Result<Arc<Program>, Diagnostic>,
    /// Each name that it imported, with the text that was found.
    imports: Vec<(String, Option<String>)>,
}

#[derive(Debug, Default)]
struct Library {
    known: HashMap<Key, Known>,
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
    pub fn add(
        &self,
        source: Source,
        import: &(dyn Fn(&str) -> Option<Text> + Sync),
    ) -> Result<Arc<Program>, Diagnostic> {
        let texts = [&source.fragment, &source.vertex].map(|text| Some(text.as_ref()?.as_str().to_owned()));
        let key = (source.name.clone(), texts);
        let text_of = |name: &str| import(name).map(|text| text.as_str().to_owned());
        let known = self.lock().known.get(&key).cloned();
        if let Some(known) = known
            && known.imports.iter().all(|(name, text)| text_of(name) == *text)
        {
            return known.result;
        }
        if self.lock().known.len() >= MOST_PROGRAMS {
            let message = format!("a song may have {MOST_PROGRAMS} different shaders; the rest are left out");
            return Err(Location::default().error(Code::TooLarge, message));
        }
        let imports = Mutex::new(Vec::new());
        let noting = |name: &str| {
            let text = import(name);
            let noted = (name.to_owned(), text.as_ref().map(|text| text.as_str().to_owned()));
            imports.lock().unwrap_or_else(PoisonError::into_inner).push(noted);
            text
        };
        let result = translate(source, &noting).map(Arc::new);
        let imports = imports.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut library = self.lock();
        library.compiled.extend(result.clone().ok());
        library.known.insert(key, Known { result: result.clone(), imports });
        result
    }

    /// The programs that compiled, in the order of their loading, but for the first `count`.
    pub fn since(&self, count: usize) -> Vec<Arc<Program>> {
        self.lock().compiled.get(count..).unwrap_or_default().to_vec()
    }
}
