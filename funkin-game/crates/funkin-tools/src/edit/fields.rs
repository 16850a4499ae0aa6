//! A form's fields, and their values in a document.

use funkin_core::dialect::form::{Field, Input, List, Purpose};
use funkin_core::model::Role;
use glam::DVec2;
use serde_json::Value;

use crate::document::{Document, number, tidy};

/// A range of more indices than this is a slip of the finger.
const LONGEST_RANGE: u32 = 10_000;

/// A field of one item, or of the file itself.
#[derive(Clone, Debug)]
pub struct Bound {
    /// What it is.
    pub field: Field,
    /// Where it lies in the document.
    pub path: String,
}

/// The name of the item at a path.
pub fn name_of<'a>(document: &'a Document, list: &List, item: &str) -> &'a str {
    let named = list.fields.iter().find(|field| field.purpose == Purpose::Name);
    named.and_then(|field| document.get(&format!("{item}/{}", field.path)).as_str()).unwrap_or_default()
}

/// Fields as they lie under `item`, whose name is `name`.
pub fn bind(fields: &[Field], item: &str, name: &str, role: Role) -> Vec<Bound> {
    let bound = |&field: &Field| {
        let path = field.path.replace("$role", &(role as u8 + 1).to_string()).replace("$name", name);
        Bound { field, path: if path.starts_with('/') { path } else { format!("{item}/{path}") } }
    };
    fields.iter().map(bound).collect()
}

/// Adds an item to the end of the list at `path`, with some of its fields filled in.
pub fn add_item(document: &mut Document, list: &List, path: &str, texts: &[(Purpose, &str)]) -> usize {
    let (mut item, end) =
        (serde_json::from_str::<Value>(list.template).unwrap_or_default(), document.items(path).len());
    for (field, (_, text)) in
        list.fields.iter().filter_map(|field| Some((field, texts.iter().find(|own| own.0 == field.purpose)?)))
    {
        item[field.path] = (*text).into();
    }
    document.insert(path, end, &item);
    end
}

impl Bound {
    /// The paths of a pair's two numbers, if it has two.
    fn halves(&self) -> Option<[String; 2]> {
        let (first, second) = self.path.split_once('|')?;
        Some([first.to_owned(), format!("{}/{second}", first.rsplit_once('/')?.0)])
    }

    /// Its numbers. A field of one has it twice.
    pub fn pair(&self, document: &Document) -> DVec2 {
        let usual = match self.field.input {
            Input::Pair(x, y) => [x, y],
            Input::Number(both) => [both; 2],
            _ => [0.0; 2],
        };
        let (whole, halves) = (document.get(&self.path), self.halves());
        let part = |axis: usize| {
            halves.as_ref().map_or(whole.get(axis).unwrap_or(whole), |paths| document.get(&paths[axis]))
        };
        [0, 1].map(|axis| number(part(axis)).unwrap_or(usual[axis])).into()
    }

    /// Sets its numbers. A field of one takes the first.
    pub fn set_pair(&self, document: &mut Document, pair: DVec2) {
        match (self.halves(), self.field.input) {
            (Some(paths), _) => {
                for (path, half) in paths.iter().zip(pair.to_array()) {
                    document.set(path, &tidy(half));
                }
            }
            (None, Input::Pair(..)) if pair.x != pair.y || !document.get(&self.path).is_number() => {
                document.set(&self.path, &pair.to_array().map(tidy).to_vec().into());
            }
            (None, _) => document.set(&self.path, &tidy(pair.x)),
        }
    }
}

/// Reads frames' indices such as `0-3, 7, 5-4`. Returns `None` if a part is neither a number nor a range.
pub fn parse_indices(text: &str) -> Option<Vec<u32>> {
    let mut indices = Vec::new();
    for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once("..").or_else(|| part.split_once('-')).unwrap_or((part, part));
        let (first, last): (u32, u32) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        match first.abs_diff(last) {
            LONGEST_RANGE.. => return None,
            _ if first <= last => indices.extend(first..=last),
            _ => indices.extend((last..=first).rev()),
        }
    }
    Some(indices)
}

/// A list of indices as [`parse_indices`] reads it, with its runs as ranges.
pub fn write_indices(list: &Value) -> String {
    let indices: Vec<_> = list.as_array().into_iter().flatten().filter_map(number).collect();
    let run = |run: &[f64]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    indices.chunk_by(|a, b| a + 1.0 == *b).map(run).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_are_typed_as_numbers_and_ranges() {
        assert_eq!(parse_indices("0-1"), Some(vec![0, 1]));
        assert_eq!(parse_indices(" 7, 5-3, 0..2,"), Some(vec![7, 5, 4, 3, 0, 1, 2]));
        assert_eq!(["0-", "a", "1 2", "0-99999999"].map(parse_indices), [None, None, None, None]);
        assert_eq!(write_indices(&vec![0, 1, 2, 9, 4, 5].into()), "0-2, 9, 4-5");
    }
}
