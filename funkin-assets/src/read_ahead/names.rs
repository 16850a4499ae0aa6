//! Which files a text may mean. Scripts put paths together from pieces, so a file goes by its name, by that
//! name without a prefix, a suffix or a number, and by its folder.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use crate::File;

/// What a step from one file to the next adds to the distance, beside the number of files that go by its name.
const STEP: usize = 8;
/// A file that is further from what the song has read is as good as unnamed.
const FURTHEST: usize = 300;
/// The distance of a script that has been read but does not run yet: of the song's own mod, and of another.
pub(super) const IDLE_SCRIPT: [usize; 2] = [20, 100];
const LONGEST_PATH: usize = 200;

/// Files in the order of their distance from those that it began with.
pub(super) struct Queue<'a> {
    /// Each until it has been given.
    files: Vec<Option<&'a File>>,
    /// The names that no text has had yet, each with the files that have it exactly, and those that go by it.
    by_name: HashMap<String, [Vec<usize>; 2]>,
    /// Each with its distance.
    waiting: BinaryHeap<Reverse<(usize, usize)>>,
    /// Of the file that was last given.
    distance: usize,
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A file's name, without its folders and its ending.
pub(super) fn own_name(path: &str) -> &str {
    stem(path.rsplit('/').next().unwrap_or(path))
}

/// What a text may call a file, in small letters.
pub(super) fn named_in(text: &str) -> impl Iterator<Item = String> {
    let pieces = text.split(['"', '\'', '\n', '$', '{', '}', ',', '=', ':']);
    pieces.filter(|piece| piece.len() <= LONGEST_PATH && piece.contains(char::is_alphabetic)).map(|piece| {
        let piece = piece.trim().trim_end_matches('/');
        piece.rsplit_once('/').map_or(piece, |(_, name)| name).to_lowercase()
    })
}

/// A file's own name, and then the others that it goes by.
fn names(path: &str) -> impl Iterator<Item = &str> {
    let (own, folder) = (own_name(path), path.rsplit('/').nth(1));
    let unnumbered = own.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let unsuffixed = own.trim_end_matches(|letter: char| !['-', '_'].contains(&letter));
    let unprefixed = own.split_once('-').map_or(own, |(_, rest)| rest);
    let others = [unnumbered, unsuffixed, unprefixed, folder.unwrap_or(own)];
    [own].into_iter().chain(others.into_iter().filter(move |name| *name != own))
}

impl<'a> Queue<'a> {
    /// It begins with the files that have a `distance`.
    pub(super) fn new(
        files: impl Iterator<Item = &'a File>,
        distance: impl Fn(&File) -> Option<usize>,
    ) -> Self {
        let mut queue =
            Self { files: Vec::new(), by_name: HashMap::new(), waiting: BinaryHeap::new(), distance: 0 };
        for (number, file) in files.enumerate() {
            for (place, name) in names(&file.name().to_lowercase()).enumerate() {
                queue.by_name.entry_ref(name).or_default()[usize::from(place > 0)].push(number);
            }
            queue.waiting.extend(distance(file).map(|distance| Reverse((distance, number))));
            queue.files.push(Some(file));
        }
        queue
    }

    pub(super) fn pop(&mut self) -> Option<&'a File> {
        loop {
            let Reverse((distance, number)) = self.waiting.pop()?;
            self.distance = distance;
            if let Some(file) = self.files[number].take() {
                return Some(file);
            }
        }
    }

    /// The files that have not been given.
    pub(super) fn into_rest(self) -> impl Iterator<Item = &'a File> {
        self.files.into_iter().flatten()
    }

    /// Adds the files that the text of the last one names.
    pub(super) fn add_named_in(&mut self, text: &str) {
        for name in named_in(text) {
            for named in
                [&name, stem(&name)].into_iter().filter_map(|name| self.by_name.remove(name)).flatten()
            {
                let distance = self.distance + STEP + named.len();
                if distance <= FURTHEST {
                    self.waiting.extend(named.into_iter().map(|number| Reverse((distance, number))));
                }
            }
        }
    }
}
