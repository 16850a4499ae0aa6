//! The fonts of the user's system, for the characters that ours lacks.

use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontArc, FontRef, FontVec};
use fontdb::{Database, ID, Style, Weight};
use hashbrown::HashMap;

/// Nothing is looked at until a character is missing.
static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| Mutex::new(SystemFonts::scan()));

struct SystemFonts {
    database: Database,
    /// The most like a bold sans-serif first.
    order: Vec<ID>,
    loaded: Vec<FontArc>,
    by_character: HashMap<char, Option<FontArc>>,
}

/// A face that has a character. The first call, and the first for each script, reads files.
pub(crate) fn with(character: char) -> Option<FontArc> {
    let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = fonts.by_character.get(&character) {
        return known.clone();
    }
    let loaded = fonts.loaded.iter().find(|&face| draws(face, character)).cloned();
    let found = loaded.or_else(|| fonts.load(character));
    fonts.by_character.insert(character, found.clone());
    found
}

/// A font of coloured emoji knows them, but has no outlines.
fn draws(face: &impl Font, character: char) -> bool {
    let id = face.glyph_id(character);
    id.0 != 0 && (character.is_whitespace() || face.outline(id).is_some())
}

impl SystemFonts {
    fn scan() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != Style::Normal,
                name.contains("Serif"),
                face.weight.0.abs_diff(Weight::BOLD.0),
                name,
            )
        });
        let order = faces.iter().map(|face| face.id).collect();
        Self { database, order, loaded: Vec::new(), by_character: HashMap::new() }
    }

    fn load(&mut self, character: char) -> Option<FontArc> {
        let found = self.order.iter().find_map(|&id| {
            self.database.with_face_data(id, |bytes, index| {
                FontRef::try_from_slice_and_index(bytes, index).ok().filter(|face| draws(face, character))?;
                Some(FontArc::from(FontVec::try_from_vec_and_index(bytes.to_vec(), index).ok()?))
            })?
        })?;
        self.loaded.push(found.clone());
        Some(found)
    }
}
