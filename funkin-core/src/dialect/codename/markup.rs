//! What all of the engine's XML files share.

use crate::diagnostic::{Code, Diagnostic, Report};
use crate::dialect::{Files, absent};
use crate::geometry::{Vec2, vec2};
use crate::model::Markup;
use crate::xml::Tree;

/// The tags that load a script from another file.
pub(super) const EXTENSIONS: [&str; 3] = ["use-extension", "extension", "ext"];

/// What the readers of one file need.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// Those of the file's own mod.
    pub(super) files: &'a dyn Files,
    pub(super) report: &'a Report,
    /// Scripts can read any attribute and any element, so in a mod that has some, none is a mistake.
    is_scripted: bool,
}

impl<'a> Context<'a> {
    pub(super) fn new(files: &'a dyn Files, report: &'a Report) -> Self {
        Self { files, report, is_scripted: !files.ending_in(".hx").is_empty() }
    }

    /// Reports the attributes that mean nothing, bar the `hints` that the engine's editors write.
    pub(super) fn finish(self, element: &Tree<'_>, hints: &[&str]) {
        if !self.is_scripted {
            element.finish(hints, self.report);
        }
    }

    /// Reports an element that means nothing where it is.
    pub(super) fn pass_over(self, element: &Tree<'_>) {
        let name = element.name();
        if !self.is_scripted && !EXTENSIONS.contains(&name.as_str()) {
            let message = format!("<{name}> means nothing here, and is left out");
            self.report.add(element.location().warning(Code::UnknownField, message));
        }
    }

    /// Reads the XML file at `path`.
    pub(super) fn read<T>(self, path: &str, reader: impl FnOnce(&Tree<'_>) -> T) -> Result<T, Diagnostic> {
        let text = self.files.text(path).ok_or_else(|| absent(path))??;
        Ok(reader(&Tree::parse(&text)?))
    }
}

pub(super) fn keep(element: &Tree<'_>) -> Markup {
    Markup {
        name: element.name(),
        attributes: element.attributes(),
        children: element.children().iter().map(keep).collect(),
    }
}

/// Two attributes, either of which may be absent.
pub(super) fn point(element: &Tree<'_>, [x, y]: [&'static str; 2], usual: Vec2) -> Vec2 {
    vec2(element.number(x).unwrap_or(usual.x), element.number(y).unwrap_or(usual.y))
}

/// A value for both axes, which one for either replaces.
pub(super) fn pair(element: &Tree<'_>, [both, x, y]: [&'static str; 3], usual: Vec2) -> Vec2 {
    point(element, [x, y], element.number(both).map_or(usual, Vec2::splat))
}
