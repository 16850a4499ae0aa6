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
pub(super) fn prefix(name: &str, names: &[String]) -> String {
    let is_greedy = names.iter().any(|other| other != name && other.starts_with(name));
    if is_greedy { format!("{name}0") } else { name.to_owned() }
}

/// The animations' names with their prefixes, the dances first. Of names that fit alike, the shortest wins.
pub(super) fn animations(names: &[String]) -> Vec<(&'static str, String)> {
    let fitting = |name: &String| {
        let lower = name.to_lowercase();
        CLUES
            .iter()
            .position(|(_, groups)| groups.iter().all(|words| words.iter().any(|word| lower.contains(word))))
    };
    let best = |(place, (animation, _)): (usize, &(&'static str, _))| {
        let name = names.iter().filter(|name| fitting(name) == Some(place)).min_by_key(|name| name.len())?;
        Some((*animation, prefix(name, names)))
    };
    let mut found: Vec<_> = CLUES.iter().enumerate().filter_map(best).collect();
    found.sort_by_key(|(name, _)| {
        (
            !name.starts_with(['i', 'd']) || name.starts_with("death"),
            !name.starts_with("sing"),
            name.ends_with("miss"),
        )
    });
    if found.first().is_none_or(|(name, _)| !["idle", "danceLeft"].contains(name)) {
        found.splice(..0, names.first().map(|name| ("idle", prefix(name, names))));
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn poses_are_told_from_misses_and_prefixes_do_not_overlap() {
        let names = ["Pup NOTE UP MISS", "Pup NOTE UP", "Pup idle dance", "Pup note left"].map(String::from);
        let expected = [
            ("idle", "Pup idle dance"),
            ("singLEFT", "Pup note left"),
            ("singUP", "Pup NOTE UP0"),
            ("singUPmiss", "Pup NOTE UP MISS"),
        ];
        assert_eq!(super::animations(&names), expected.map(|(name, prefix)| (name, prefix.to_owned())));
    }
}
