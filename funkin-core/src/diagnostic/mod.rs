//! What is wrong with a mod, and where.

mod spelling;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashbrown::HashSet;
use serde::{Serialize, Serializer};

pub use self::spelling::{nearest, suggestion};

/// How much a fault matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The content is at fault, and something that its author meant is lost.
    Error,
    /// Worth knowing, but nothing is lost or the content is not to blame.
    Warning,
}

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// The kind of a fault. Its name is stable.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that is printed.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    /// A file or folder cannot be opened.
    Unreadable = "unreadable",
    /// A file is not JSON or XML, even read leniently.
    Syntax = "syntax",
    /// A file is of no kind that is known.
    UnknownFormat = "unknown-format",
    /// A value has the wrong type or is out of range.
    BadValue = "bad-value",
    /// A file holds more than one of the [`limits`](crate::limits) allows.
    TooLarge = "too-large",
    /// A field that must be there is not.
    MissingField = "missing-field",
    /// A field means nothing to this kind of file.
    UnknownField = "unknown-field",
    /// A file's format version is not one that is read.
    UnsupportedVersion = "unsupported-version",
    /// The content uses something that this engine does not do.
    Unsupported = "unsupported",
    /// A mod's manifest is misnamed.
    BadManifest = "bad-manifest",
    /// A mod builds on one that is absent, switched off or of another version.
    MissingDependency = "missing-dependency",
    /// A change to another mod's file cannot be applied.
    BadPatch = "bad-patch",
    /// A name differs from its file's in letter case.
    LetterCase = "letter-case",
    /// A replay was recorded on another version of its chart.
    ChartChanged = "chart-changed",
    /// A replay has ended with another result than the one that it holds.
    ReplayDiffers = "replay-differs",
    /// An image cannot be decoded.
    BadImage = "bad-image",
    /// A sheet's description or an Animate atlas is faulty.
    BadAtlas = "bad-atlas",
    /// A sound cannot be decoded.
    BadSound = "bad-sound",
    /// A shader does not compile, or is too slow.
    BadShader = "bad-shader",
    /// A video cannot be decoded.
    BadVideo = "bad-video",
    /// A shader is in no mod.
    MissingShader = "missing-shader",
    /// A video is in no mod.
    MissingVideo = "missing-video",
    /// A dialogue, or one of its boxes or speakers, is in no mod.
    MissingDialogue = "missing-dialogue",
    /// An image or its description is in no mod.
    MissingImage = "missing-image",
    /// A sound is in no mod.
    MissingSound = "missing-sound",
    /// A character is in no mod.
    MissingCharacter = "missing-character",
    /// A stage is in no mod.
    MissingStage = "missing-stage",
    /// A note style or skin is in no mod.
    MissingNoteStyle = "missing-note-style",
    /// An animation does not exist or finds no frames.
    MissingAnimation = "missing-animation",
    /// An event names a prop that the stage does not have.
    MissingProp = "missing-prop",
    /// Something is left out of a conversion, or changed by it.
    NotConverted = "not-converted",
    /// Nothing handles an event.
    UnknownEvent = "unknown-event",
    /// Nothing handles a note type.
    UnknownNoteType = "unknown-note-type",
    /// A mod has a script, which is not run.
    ScriptUnsupported = "script-unsupported",
    /// A countdown or an ending was held for so long that it was released.
    HeldTooLong = "script-held-too-long",
    /// A script cannot be parsed.
    ScriptSyntax = "script-syntax",
    /// A call into a script has failed.
    ScriptError = "script-error",
    /// A script takes too much time or memory.
    ScriptLimit = "script-limit",
    /// A script calls a function that does not exist.
    ScriptUnknownFunction = "script-unknown-function",
    /// A script reads or sets a property that is not known.
    ScriptUnknownProperty = "script-unknown-property",
    /// A script names a sprite or another script that is not there.
    ScriptMissingObject = "script-missing-object",
    /// An animation's prefix also matches the frames of another.
    GreedyPrefix = "greedy-prefix",
    /// No mod has a font.
    MissingFont = "missing-font",
    /// A level names a song that no mod has.
    MissingSong = "missing-song",
    /// The mod's own engine would refuse, miss or misread something that plays here.
    Incompatible = "incompatible",
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A place in a mod, as exact as is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The file's path inside its mod.
    pub file: Option<Arc<str>>,
    /// The line, counted from 1.
    pub line: Option<u32>,
    /// The column in characters, counted from 1.
    pub column: Option<u32>,
}

impl Location {
    /// A file as a whole.
    pub fn file(file: impl Into<Arc<str>>) -> Self {
        Self { file: Some(file.into()), ..Self::default() }
    }

    /// An error at this place.
    pub fn error(&self, code: Code, message: impl Into<String>) -> Diagnostic {
        /// A message quotes the mod, whose names can be of any length.
        const LONGEST: usize = 2000;
        let mut message = message.into();
        if message.len() > LONGEST {
            message = format!("{}…", &message[..message.floor_char_boundary(LONGEST)]);
        }
        Diagnostic { severity: Severity::Error, code, location: self.clone(), message }
    }

    /// A warning at this place.
    pub fn warning(&self, code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..self.error(code, message) }
    }
}

/// One fault: where it is, its cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// Its kind.
    pub code: Code,
    /// Where it is.
    #[serde(flatten)]
    pub location: Location,
    /// The cause, and what to do.
    pub message: String,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.location.file {
            write!(f, "{}", Plain(file))?;
            for number in [self.location.line, self.location.column].into_iter().flatten() {
                write!(f, ":{number}")?;
            }
            f.write_str(": ")?;
        }
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(f, "{severity}[{}]: {}", self.code.name(), Plain(&self.message))
    }
}

impl std::error::Error for Diagnostic {}

/// Shows a mod's text with its control characters escaped, so that it cannot steer a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Plain<'a>(pub &'a str);

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.contains(char::is_control) {
            return f.pad(self.0);
        }
        let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
        f.pad(&self.0.chars().map(escape).collect::<String>())
    }
}

/// Collects diagnostics, each once. Clones share one collection.
#[derive(Clone, Debug, Default)]
pub struct Report(Arc<Mutex<Collected>>);

#[derive(Debug, Default)]
struct Collected {
    diagnostics: Vec<Diagnostic>,
    seen: HashSet<(Option<Arc<str>>, String)>,
    errors: usize,
}

/// The most that a report keeps of each severity, so that no number of warnings hides an error.
const MOST_DIAGNOSTICS: usize = 1000;

impl Report {
    fn lock(&self) -> MutexGuard<'_, Collected> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a diagnostic, unless the same was already said of that file.
    pub fn add(&self, diagnostic: Diagnostic) {
        let mut collected = self.lock();
        let is_error = diagnostic.severity == Severity::Error;
        let alike = if is_error { collected.errors } else { collected.diagnostics.len() - collected.errors };
        let key = (diagnostic.location.file.clone(), diagnostic.message.clone());
        if alike < MOST_DIAGNOSTICS && collected.seen.insert(key) {
            collected.errors += usize::from(is_error);
            collected.diagnostics.push(diagnostic);
        }
    }

    /// The value of `result`, or nothing after adding its diagnostic.
    pub fn ok<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.add(diagnostic)).ok()
    }

    /// Everything so far, in the order found.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.since(0)
    }

    /// Everything but the first `count`.
    pub fn since(&self, count: usize) -> Vec<Diagnostic> {
        self.lock().diagnostics.get(count..).unwrap_or_default().to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_is_said_once_for_each_file() {
        let report = Report::default();
        for file in ["a.json", "a.json", "b.json"] {
            report.add(Location::file(file).error(Code::Syntax, "broken"));
        }
        assert_eq!(report.diagnostics().len(), 2);
    }

    #[test]
    fn text_from_a_mod_cannot_steer_the_terminal() {
        let diagnostic = Location::file("a.json").warning(Code::UnknownEvent, "\u{1b}[2J");
        assert_eq!(diagnostic.to_string(), r"a.json: warning[unknown-event]: \u{1b}[2J");
    }

    #[test]
    fn an_error_is_kept_after_any_number_of_warnings() {
        let (report, place) = (Report::default(), Location::file("a.json"));
        for number in 0..2 * MOST_DIAGNOSTICS {
            report.add(place.warning(Code::UnknownField, number.to_string()));
        }
        report.add(place.error(Code::BadValue, "broken"));
        assert_eq!(report.since(MOST_DIAGNOSTICS), [place.error(Code::BadValue, "broken")]);
    }
}
