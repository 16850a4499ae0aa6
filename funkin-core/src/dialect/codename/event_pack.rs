//! `.pack` files, in which the chart editor's events are handed from mod to mod.

const SEPARATOR: &str = "________PACKSEP________";

/// An event of a Codename mod's own, with all its files in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventPack<'a> {
    /// Its Haxe. It starts on the file's first line, so the lines of both are numbered alike.
    pub script: &'a str,
    /// The JSON that declares its parameters.
    pub parameters: &'a str,
}

impl<'a> EventPack<'a> {
    /// What the name of such a file ends with.
    pub const ENDING: &'static str = ".pack";

    /// Splits a file's text. A name comes first and the editor's icon last, and an absent part is empty.
    pub fn read(text: &'a str) -> Self {
        let mut parts = text.split(SEPARATOR).skip(1);
        Self { script: parts.next().unwrap_or_default(), parameters: parts.next().unwrap_or_default() }
    }
}
