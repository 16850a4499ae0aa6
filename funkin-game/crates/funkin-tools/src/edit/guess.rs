//! Telling a character's animations from the names of its frames.

/// Each animation with the words that its frames' name has and lacks. The first that fits a name takes it.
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

/// The animation that frames of a name are likely to be, as its place among the clues and whether it is an `-alt` one.
fn fitting(name: &str) -> Option<(bool, usize)> {
    let lower = name.to_lowercase();
    let place = CLUES
        .iter()
        .position(|(_, groups)| groups.iter().all(|words| words.iter().any(|word| lower.contains(word))))?;
    // A name such as "Walter" has no word "alt".
    let starts_a_word = |(start, _): (usize, &str)| {
        let is_capital = name.get(start..).is_some_and(|rest| rest.starts_with('A'));
        !lower[..start].ends_with(char::is_alphabetic)
            || is_capital && name[..start].ends_with(char::is_lowercase)
    };
    Some((lower.match_indices("alt").any(starts_a_word), place))
}

/// The animations' names with their prefixes, the dances first. Of names that fit alike, the shortest wins.
pub fn animations(names: &[String]) -> Vec<(String, String)> {
    let mut fits: Vec<_> = names.iter().filter_map(|name| Some((fitting(name)?, name))).collect();
    // A character that is itself called "alt" has no other poses.
    if fits.iter().all(|((is_alt, _), _)| *is_alt) {
        for ((is_alt, _), _) in &mut fits {
            *is_alt = false;
        }
    }
    fits.sort_by_key(|&(fit, name)| (fit, name.len()));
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
