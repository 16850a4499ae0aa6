//! Telling a character's animations from the names of its frames.

use std::cmp::Reverse;

/// Each animation with groups of words. Its frames' name has a word of every group.
const CLUES: [(&str, &[&[&str]]); 15] = [
    ("deathConfirm", &[&["dead", "death"], &["confirm"]]),
    ("deathLoop", &[&["dead", "death"], &["loop"]]),
    ("firstDeath", &[&["dies", "death", "dead"]]),
    ("singLEFTmiss", &[&["left"], &["miss"]]),
    ("singDOWNmiss", &[&["down"], &["miss"]]),
    ("singUPmiss", &[&["up"], &["miss"]]),
    ("singRIGHTmiss", &[&["right"], &["miss"]]),
    ("danceLeft", &[&["left"], &["danc"]]),
    ("danceRight", &[&["right"], &["danc"]]),
    ("idle", &[&["idle", "danc", "bop"]]),
    ("singLEFT", &[&["left"]]),
    ("singDOWN", &[&["down"]]),
    ("singRIGHT", &[&["right"]]),
    ("singUP", &[&["up"]]),
    ("hey", &[&["hey", "cheer"]]),
];

/// A name as a prefix that takes in no other name's frames.
pub fn prefix(name: &str, names: &[String]) -> String {
    let is_greedy = names.iter().any(|other| other != name && other.starts_with(name));
    if is_greedy { format!("{name}0") } else { name.to_owned() }
}

/// Whether one of a name's words starts with `start`, which is in lower case. "Walter" has no word "alt".
fn has_word(name: &str, start: &str) -> bool {
    name.to_ascii_lowercase().match_indices(start).any(|(at, _)| {
        let (before, word) = name.split_at(at);
        !before.ends_with(char::is_alphabetic)
            || word.starts_with(char::is_uppercase) && before.ends_with(char::is_lowercase)
    })
}

/// How many groups of the clue at a place have a word that starts one of the name's.
fn word_count(name: &str, place: usize) -> usize {
    CLUES[place].1.iter().filter(|words| words.iter().any(|word| has_word(name, word))).count()
}

/// Whether frames of a name are likely to be an `-alt` animation, and the place of their clue. The first clue
/// with the most words wins, so that the "up" in "Pup hey" does not make it a pose.
fn fitting(name: &str) -> Option<(bool, usize)> {
    let lower = name.to_lowercase();
    let fits =
        |&place: &usize| CLUES[place].1.iter().all(|words| words.iter().any(|word| lower.contains(word)));
    let place = (0..CLUES.len()).filter(fits).min_by_key(|&place| Reverse(word_count(name, place)))?;
    Some((has_word(name, "alt"), place))
}

/// The animations' names with their prefixes, the dances first. Of names that fit one clue, the one with the
/// most of its words wins, and then the shortest.
pub fn animations(names: &[String]) -> Vec<(String, String)> {
    let mut fits: Vec<_> = names.iter().filter_map(|name| Some((fitting(name)?, name))).collect();
    // A character that is itself called "alt" has no other poses.
    if fits.iter().all(|((is_alt, _), _)| *is_alt) {
        for ((is_alt, _), _) in &mut fits {
            *is_alt = false;
        }
    }
    fits.sort_by_key(|&(fit, name)| (fit, Reverse(word_count(name, fit.1)), name.len()));
    fits.dedup_by_key(|(fit, _)| *fit);
    let animation = |((is_alt, place), name): ((bool, usize), &String)| {
        (format!("{}{}", CLUES[place].0, if is_alt { "-alt" } else { "" }), prefix(name, names))
    };
    let mut found: Vec<_> = fits.into_iter().map(animation).collect();
    let is_dance = |name: &str| ["idle", "danceLeft", "danceRight"].contains(&name);
    found.sort_by_key(|(name, _)| {
        (!is_dance(name), !name.starts_with("sing"), name.ends_with("-alt"), name.contains("miss"))
    });
    if found.first().is_none_or(|(name, _)| !["idle", "danceLeft"].contains(&name.as_str())) {
        found.splice(..0, names.first().map(|name| ("idle".to_owned(), prefix(name, names))));
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_counts_for_more_than_a_part_of_the_characters_name() {
        let names = ["Pup idle", "Pup hey", "Pup sad", "Pup note up", "Pup right miss"].map(String::from);
        let expected = [
            ("idle", "Pup idle"),
            ("singUP", "Pup note up"),
            ("singRIGHTmiss", "Pup right miss"),
            ("hey", "Pup hey"),
        ];
        assert_eq!(
            super::animations(&names),
            expected.map(|(name, prefix)| (name.to_owned(), prefix.to_owned()))
        );
    }

    #[test]
    fn poses_are_told_from_misses_and_alts_and_prefixes_do_not_overlap() {
        let names = [
            "Pup NOTE UP MISS",
            "Pup NOTE UP",
            "Pup idle dance",
            "Pup note left",
            "Pup leftAlt",
            "Salty down",
        ]
        .map(String::from);
        let expected = [
            ("idle", "Pup idle dance"),
            ("singLEFT", "Pup note left"),
            ("singDOWN", "Salty down"),
            ("singUP", "Pup NOTE UP0"),
            ("singUPmiss", "Pup NOTE UP MISS"),
            ("singLEFT-alt", "Pup leftAlt"),
        ];
        assert_eq!(
            super::animations(&names),
            expected.map(|(name, prefix)| (name.to_owned(), prefix.to_owned()))
        );
    }
}
