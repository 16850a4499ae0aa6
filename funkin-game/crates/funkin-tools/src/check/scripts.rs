//! What a mod's scripts mention, which tells what they can handle.

use std::sync::OnceLock;

use funkin_assets::{File, View};
use funkin_script::check::is_script;

use crate::paths::{ending, stem};

/// The scripts that a mod's songs can see. They are read when they are first needed.
pub(super) struct Sources {
    view: View,
    text: OnceLock<String>,
}

impl Sources {
    pub(super) fn new(view: View) -> Self {
        Self { view, text: OnceLock::new() }
    }

    fn files(&self) -> impl Iterator<Item = &File> {
        let files = self.view.mods().iter().flat_map(|package| package.files());
        // Codename packs an event's script and its description into one file.
        files.filter(|file| is_script(file.name()) || ending(file.name()) == "pack")
    }

    /// All their text, in lower case and with one kind of quote.
    fn text(&self) -> &str {
        self.text.get_or_init(|| {
            let texts = self.files().filter_map(|file| file.text().ok());
            texts.map(|text| text.as_str().to_lowercase().replace('\'', "\"")).collect()
        })
    }

    /// Whether a script declares a function of this name.
    pub(super) fn defines(&self, function: &str) -> bool {
        let name = function.to_lowercase();
        let ends_name = |rest: &str| !rest.starts_with(|next: char| next.is_alphanumeric() || next == '_');
        // The last is the end of `createCallback` and of `createGlobalCallback`.
        ["function ", "def ", "allback(\""]
            .iter()
            .any(|start| self.text().split(format!("{start}{name}").as_str()).skip(1).any(ends_name))
    }

    /// Whether a script is named after an event or a note type, or has its name in quotes.
    pub(super) fn mentions(&self, name: &str) -> bool {
        self.files().any(|file| stem(file.name()).eq_ignore_ascii_case(name))
            || self.text().contains(&format!("\"{}\"", name.to_lowercase().replace('\'', "\"")))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use funkin_assets::Mod;

    use super::*;

    #[test]
    fn the_start_of_a_functions_name_is_not_defined() {
        let script = File::in_memory("scripts/a.hx", "function flashTwice() {}");
        let sources = Sources::new(View::new([Arc::new(Mod::new("mod", [script]))]));
        assert!(sources.defines("flashTwice") && !sources.defines("flash"));
    }
}
