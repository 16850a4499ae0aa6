//! A whole document, for formats whose elements lie in each other.

use std::cell::RefCell;

use super::{Element, elements};
use crate::diagnostic::{Code, Diagnostic, Location, Report, suggestion};
use crate::limits::DEEPEST_NESTING;
use crate::text::Text;

/// An element with those in it. It notes which attributes are read, so that the others can be reported.
#[derive(Debug)]
pub struct Tree<'a> {
    element: Element<'a>,
    children: Vec<Self>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Tree<'a> {
    /// The root of a document.
    ///
    /// # Errors
    /// Points at what is not XML, even read leniently.
    pub fn parse(text: &'a Text) -> Result<Self, Diagnostic> {
        let (mut open, mut too_deep): (Vec<Self>, _) = (Vec::new(), None);
        let close_down_to = |open: &mut Vec<Self>, depth: usize| {
            while open.len() > depth.max(1) {
                if let Some(child) = open.pop()
                    && let Some(parent) = open.last_mut()
                {
                    parent.children.push(child);
                }
            }
        };
        elements(text, |element| {
            close_down_to(&mut open, element.depth);
            if open.len() < DEEPEST_NESTING {
                open.push(Self { element, children: Vec::new(), asked: RefCell::default() });
            } else {
                too_deep.get_or_insert_with(|| element.location());
            }
        })?;
        if let Some(location) = too_deep {
            return Err(location.error(
                Code::TooLarge,
                format!("elements lie more than {DEEPEST_NESTING} deep here; is one not closed?"),
            ));
        }
        close_down_to(&mut open, 1);
        open.pop().ok_or_else(|| text.locate(0).error(Code::Syntax, "there is no element in this file"))
    }

    /// Its name, in lower case.
    pub fn name(&self) -> String {
        String::from_utf8_lossy(self.element.tag.name().as_ref()).to_lowercase()
    }

    /// Where it starts.
    pub fn location(&self) -> Location {
        self.element.location()
    }

    /// The bytes of its opening tag's name and attributes.
    pub fn span(&self) -> std::ops::Range<usize> {
        self.element.offset + 1..self.element.offset + 1 + self.element.length
    }

    /// The names and values of its attributes.
    pub fn attributes(&self) -> Vec<(String, String)> {
        let mut attributes = self.element.tag.attributes();
        let mut pairs = Vec::new();
        for attribute in attributes.with_checks(false).flatten() {
            let name = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
            pairs.push((name, super::unescape_each(&String::from_utf8_lossy(&attribute.value))));
        }
        pairs
    }

    /// The text that follows its opening tag, without the space around it.
    pub fn text(&self) -> String {
        let source = self.element.text.as_str();
        let rest = source.get(self.span().end..).unwrap_or_default();
        // What is left of an empty element's tag is `/>`.
        let inside = rest.strip_prefix('>').and_then(|inside| inside.split('<').next());
        super::unescape_each(inside.unwrap_or_default().trim())
    }

    /// The elements directly in it.
    pub fn children(&self) -> &[Self] {
        &self.children
    }

    /// An attribute's value.
    pub fn get(&self, name: &'static str) -> Option<String> {
        self.asked.borrow_mut().push(name);
        self.element.get(name)
    }

    /// The same for one that must be there.
    ///
    /// # Errors
    /// It is not.
    pub fn required(&self, name: &'static str) -> Result<String, Diagnostic> {
        let message = || format!("this <{}> has no \"{name}\", and is left out", self.name());
        self.get(name).ok_or_else(|| self.location().error(Code::MissingField, message()))
    }

    /// The number that begins an attribute's value.
    pub fn number(&self, name: &'static str) -> Option<f32> {
        self.get(name).and(self.element.number(name))
    }

    /// Whether an attribute is `true`, or `usual` if it is absent.
    pub fn flag(&self, name: &'static str, usual: bool) -> bool {
        self.get(name).map_or(usual, |value| value == "true")
    }

    /// Reports the attributes that were never asked for and are not among the `hints`.
    pub fn finish(&self, hints: &[&str], report: &Report) {
        let asked = self.asked.borrow();
        for attribute in self.element.tag.attributes().with_checks(false).flatten() {
            let name = String::from_utf8_lossy(attribute.key.as_ref());
            if !asked.contains(&&*name) && !hints.contains(&&*name) {
                let message = format!(
                    "\"{name}\" means nothing in <{}>{}",
                    self.name(),
                    suggestion(&name, asked.iter().copied())
                );
                report.add(self.location().warning(Code::UnknownField, message));
            }
        }
    }
}
