//! A list that typing narrows.

use funkin_core::geometry::{Rect, Vec2};

use super::{Canvas, Event, List, Text, palette};

const LONGEST_QUERY: usize = 80;

pub(crate) struct Search {
    /// For each item, all that it can be found by, in lower case.
    texts: Vec<String>,
    query: String,
    /// The places of the items that have every word of the query.
    pub(crate) found: Vec<usize>,
    pub(crate) list: List,
}

impl Search {
    pub(crate) fn new(texts: impl Iterator<Item = String>, in_view: usize) -> Self {
        let texts: Vec<_> = texts.map(|text| text.to_lowercase()).collect();
        Self {
            query: String::new(),
            found: (0..texts.len()).collect(),
            list: List::new(texts.len(), in_view),
            texts,
        }
    }

    /// Takes other items, and keeps the query.
    pub(crate) fn set_texts(&mut self, texts: impl Iterator<Item = String>) {
        self.texts = texts.map(|text| text.to_lowercase()).collect();
        self.narrow();
    }

    /// The place of the chosen item.
    pub(crate) fn chosen(&self) -> Option<usize> {
        self.found.get(self.list.index()).copied()
    }

    pub(crate) fn has_query(&self) -> bool {
        !self.query.is_empty()
    }

    /// Takes a letter or its erasure, and tells whether the event was one.
    pub(crate) fn take(&mut self, event: Event) -> bool {
        match event {
            Event::Text(letter) if self.query.len() < LONGEST_QUERY => self.query.push(letter),
            Event::Erase => _ = self.query.pop(),
            _ => return false,
        }
        self.narrow();
        true
    }

    /// Tells whether there was a query to clear.
    pub(crate) fn clear(&mut self) -> bool {
        let had_query = !std::mem::take(&mut self.query).is_empty();
        self.narrow();
        had_query
    }

    fn narrow(&mut self) {
        let (query, chosen) = (self.query.to_lowercase(), self.chosen());
        let has_all = |&place: &usize| query.split_whitespace().all(|word| self.texts[place].contains(word));
        self.found = (0..self.texts.len()).filter(has_all).collect();
        let kept = self.found.iter().position(|&place| Some(place) == chosen).filter(|_| query.is_empty());
        self.list.reset(self.found.len(), kept.unwrap_or(0));
    }

    pub(crate) fn draw_box(&self, canvas: &mut Canvas, rect: Rect) {
        self.draw_box_with_count(canvas, rect, self.found.len());
    }

    /// The same for a list that shows fewer items than were found.
    pub(crate) fn draw_box_with_count(&self, canvas: &mut Canvas, rect: Rect, shown: usize) {
        canvas.card(rect, palette::NIGHT);
        let (at, text) = (
            rect.center() - Vec2::X * (rect.size().x / 2.0 - 18.0),
            Text::new(22.0).within(rect.size().x - 150.0),
        );
        if self.query.is_empty() {
            canvas.text("Type to search", text.color(palette::HAZE), at);
        } else {
            canvas.text(format_args!("{}|", self.query), text, at);
        }
        let count = Text::new(18.0).color(palette::HAZE).right();
        canvas.text(shown, count, at + Vec2::X * (rect.size().x - 36.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_must_occur_in_any_order_and_case() {
        let mut search =
            Search::new(["Dad Battle week1", "Ёлка week1", "Battle Cry"].map(String::from).into_iter(), 5);
        for letter in "WEEK ёл".chars() {
            _ = search.take(Event::Text(letter));
        }
        assert_eq!(search.found, [1]);
        assert!(search.clear());
        assert_eq!((search.found.len(), search.chosen()), (3, Some(1)));
    }
}
