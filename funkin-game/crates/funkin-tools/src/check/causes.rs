//! Saying a cause once, and not what follows from it.

use funkin_core::diagnostic::{Code, Diagnostic, Severity};
use funkin_script::check::is_script;
use hashbrown::HashSet;

use super::wording;
use crate::paths::stem;

fn file_of(fault: &Diagnostic) -> &str {
    fault.location.file.as_deref().unwrap_or_default()
}

/// Whether nothing could be made of a file.
fn is_fatal(fault: &Diagnostic) -> bool {
    use Code::{ScriptSyntax, Syntax, TooLarge, UnknownFormat, Unreadable, UnsupportedVersion};
    fault.code == ScriptSyntax
        || fault.severity == Severity::Error
            && matches!(fault.code, Syntax | Unreadable | UnknownFormat | UnsupportedVersion | TooLarge)
}

/// Within one loading of a song, a character or a stage: what could not be made is not missed by its users.
pub(super) fn drop_consequences_in_song(faults: &mut Vec<Diagnostic>) {
    let lacks_art = |fault: &&Diagnostic| {
        matches!(fault.code, Code::MissingImage | Code::BadImage) && !wording::is_of_an_icon(fault)
    };
    let without_art: HashSet<_> =
        faults.iter().filter(lacks_art).map(|fault| file_of(fault).to_owned()).collect();
    let has = |codes: &[Code]| faults.iter().any(|fault| codes.contains(&fault.code));
    let is_broken = faults.iter().any(is_fatal);
    let has_stand_in = is_broken || has(&[Code::MissingCharacter, Code::MissingStage]);
    let script_was_cut =
        is_broken || has(&[Code::ScriptError, Code::ScriptLimit, Code::ScriptUnknownFunction]);
    faults.retain(|fault| match fault.code {
        Code::MissingAnimation => {
            let is_declared = file_of(fault).contains("characters/") || file_of(fault).contains("stages/");
            !without_art.contains(file_of(fault)) && (is_declared || !has_stand_in && without_art.is_empty())
        }
        Code::MissingProp | Code::ScriptMissingObject => {
            !has_stand_in && !script_was_cut && without_art.is_empty()
        }
        Code::HeldTooLong => !script_was_cut,
        _ => true,
    });
}

/// What tells a fault from others. A song's difficulties share theirs, and one renaming mends every reference to
/// a folder, or to a file and its description.
fn identity<'a>(fault: &'a Diagnostic, song_folder: Option<&'a str>) -> (&'a str, &'a str) {
    let file = file_of(fault);
    if let Some(path) = wording::miscased_path(fault) {
        return ("", path);
    }
    let is_of_one_place = matches!(fault.code, Code::Syntax | Code::BadValue | Code::MissingField);
    let is_in = |folder: &&str| file.to_lowercase().starts_with(&format!("{}/", folder.to_lowercase()));
    let is_shared = !(is_script(file) || is_of_one_place && fault.severity == Severity::Error);
    (song_folder.filter(|folder| is_shared && is_in(folder)).unwrap_or(file), wording::cause(fault))
}

/// Joins the faults of a mod's tasks, each of which comes with its song's folder if it has one.
pub(super) fn distinct<'a>(
    tasks: impl Iterator<Item = (Option<&'a str>, &'a [Diagnostic])>,
) -> Vec<Diagnostic> {
    let (mut seen, mut all) = (HashSet::new(), Vec::new());
    for (song_folder, faults) in tasks {
        all.extend(faults.iter().filter(|fault| seen.insert(identity(fault, song_folder))));
    }
    let broken: Vec<_> = all.iter().filter(|fault| is_fatal(fault)).map(|fault| file_of(fault)).collect();
    let follows = |fault: &Diagnostic| match fault.code {
        Code::MissingCharacter | Code::MissingStage | Code::MissingNoteStyle | Code::MissingSong => {
            let Some(wanted) = wording::wanted_id(fault) else { return false };
            broken
                .iter()
                .any(|file| file.split('/').chain([stem(file)]).any(|part| part.eq_ignore_ascii_case(wanted)))
        }
        _ => !is_fatal(fault) && broken.contains(&file_of(fault)),
    };
    all.iter().filter(|fault| !follows(fault)).map(|&fault| fault.clone()).collect()
}
