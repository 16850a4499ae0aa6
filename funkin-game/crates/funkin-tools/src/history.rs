//! Undo and redo, of changes that turn into their own opposites when they are made.

use crate::document::Document;

#[derive(Debug)]
struct Step<C> {
    changes: Vec<C>,
    /// Names the state that it leads to.
    state: u64,
}

/// The changes to a document, in steps.
#[derive(Debug)]
pub(crate) struct History<C> {
    done: Vec<Step<C>>,
    undone: Vec<Step<C>>,
    /// Those that are not yet a step.
    open: Vec<C>,
    last_state: u64,
    saved_state: u64,
}

impl<C> Default for History<C> {
    fn default() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), open: Vec::new(), last_state: 0, saved_state: 0 }
    }
}

impl<C> History<C> {
    fn state(&self) -> u64 {
        self.done.last().map_or(0, |step| step.state)
    }

    /// Notes the opposite of a change that has been made.
    pub(crate) fn record(&mut self, opposite: C) {
        self.undone.clear();
        self.open.push(opposite);
    }

    pub(crate) fn commit(&mut self) {
        if !self.open.is_empty() {
            self.last_state += 1;
            self.done.push(Step { changes: std::mem::take(&mut self.open), state: self.last_state });
        }
    }

    /// Ends a step that has changed nothing that is saved.
    pub(crate) fn commit_unchanged(&mut self) {
        let state = self.state();
        self.done.push(Step { changes: std::mem::take(&mut self.open), state });
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty() || !self.open.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self, mut apply: impl FnMut(&mut C)) {
        self.commit();
        if let Some(mut step) = self.done.pop() {
            for change in step.changes.iter_mut().rev() {
                apply(change);
            }
            self.undone.push(step);
        }
    }

    pub(crate) fn redo(&mut self, mut apply: impl FnMut(&mut C)) {
        if let Some(mut step) = self.undone.pop() {
            for change in &mut step.changes {
                apply(change);
            }
            self.done.push(step);
        }
    }

    pub(crate) fn is_dirty(&self) -> bool {
        !self.open.is_empty() || self.state() != self.saved_state
    }

    pub(crate) fn mark_saved(&mut self) {
        self.commit();
        self.saved_state = self.state();
    }
}

/// The one stretch in which two texts differ.
#[derive(Debug)]
pub(crate) struct TextChange {
    start: usize,
    removed: usize,
    inserted: String,
}

impl TextChange {
    /// What turns `from` into `to`, unless they are the same.
    pub(crate) fn between(from: &str, to: &str) -> Option<Self> {
        if from == to {
            return None;
        }
        let start =
            from.floor_char_boundary(from.bytes().zip(to.bytes()).take_while(|(a, b)| a == b).count());
        let (from, to) = (&from[start..], &to[start..]);
        let shared = from.bytes().rev().zip(to.bytes().rev()).take_while(|(a, b)| a == b).count();
        let removed = from.ceil_char_boundary(from.len() - shared);
        Some(Self { start, removed, inserted: to[..to.len() - (from.len() - removed)].to_owned() })
    }

    /// Makes the change, and becomes its opposite.
    pub(crate) fn apply(&mut self, document: &mut Document) {
        let (mut text, span) = (document.text().to_owned(), self.start..self.start + self.removed);
        let removed = text[span.clone()].to_owned();
        text.replace_range(span, &self.inserted);
        (self.removed, self.inserted) = (self.inserted.len(), removed);
        *document = Document::new(text);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_change_leads_there_and_back(from in "[aéèü€]{0,6}", to in "[aéèü€]{0,6}") {
            let mut document = Document::new(from.clone());
            if let Some(mut change) = TextChange::between(&from, &to) {
                change.apply(&mut document);
                prop_assert_eq!(document.text(), &to);
                change.apply(&mut document);
            }
            prop_assert_eq!(document.text(), &from);
        }
    }
}
