//! What a diagnostic tells only in its message.
//!
//! A [`Diagnostic`] has no field for the id or the path that it is about, so those are read from the messages of the
//! loaders. The rest of `check` goes by codes and locations.

use funkin_core::diagnostic::{Code, Diagnostic};

use crate::paths::without_ending;

/// The id of the missing character, stage, note style or song. It is quoted before any stand-in is.
pub(super) fn wanted_id(fault: &Diagnostic) -> Option<&str> {
    fault.message.split('"').nth(1)
}

/// Whether the image that a fault names is a health icon, by the places where the engines keep those.
pub(super) fn is_of_an_icon(fault: &Diagnostic) -> bool {
    ["images/icons/", "/healthicon."].iter().any(|place| fault.message.contains(place))
}

/// What must be renamed to mend a fault of letter case: a folder, or a file's path without its extension.
pub(super) fn miscased_path(fault: &Diagnostic) -> Option<&str> {
    if fault.code != Code::LetterCase {
        return None;
    }
    let (asked, rest) = fault.message.split_once(", but the file is ")?;
    let own = rest.split("; ").next().unwrap_or(rest);
    let (folder, name) = own.rsplit_once('/').unwrap_or(("", own));
    let is_only_the_folder = asked.ends_with(&format!("/{name}"));
    Some(if is_only_the_folder { folder } else { without_ending(own) })
}

/// The message without the stand-in that a song adds to it for a character that cannot be loaded.
pub(super) fn cause(fault: &Diagnostic) -> &str {
    match fault.message.rsplit_once(" (") {
        Some((cause, end)) if end.ends_with(" stands in)") => cause,
        _ => &fault.message,
    }
}

#[cfg(test)]
mod tests {
    use funkin_assets::{File, Mod};
    use funkin_core::diagnostic::Location;
    use funkin_play::{Choices, Library, Setup};

    use super::*;

    #[test]
    fn the_loaders_messages_are_understood() {
        let chart =
            r#"{"song": {"song": "t", "bpm": 100, "player2": "zzyzx", "stage": "qwxz", "notes": []}}"#;
        let mut library = Library::default();
        library.mount(Mod::new("mod", [File::in_memory("data/t/t.json", chart)]));
        let setup = Setup::load(&library, library.find("t").unwrap(), &Choices::default()).unwrap();
        setup.warm_up();
        let faults = setup.assets.report().diagnostics();
        let of = |code| faults.iter().find(|fault| fault.code == code).unwrap();
        assert_eq!(wanted_id(of(Code::MissingStage)), Some("qwxz"));
        assert_eq!(wanted_id(of(Code::MissingCharacter)), Some("zzyzx"));
        assert_eq!(cause(of(Code::MissingCharacter)), "no mod has the character \"zzyzx\"");

        for (name, expected) in
            [("images/Sky/sun.png", "images/Sky"), ("images/sky/Sun.png", "images/sky/Sun")]
        {
            let fault =
                File::in_memory(name, "").misspelling("images/sky/sun.png", &Location::file("a.json"));
            assert_eq!(miscased_path(&fault.unwrap()), Some(expected));
        }
    }
}
