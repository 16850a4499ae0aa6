//! Finding the name that a misspelt one stands for.

/// Comparing takes the product of two lengths in time and memory, so no more of a name counts.
const COMPARED: usize = 100;
const LIKE_ENOUGH: f64 = 0.65;

fn start(name: &str) -> &str {
    &name[..name.floor_char_boundary(COMPARED)]
}

/// The `known` names that `wanted` is most like, the nearest first.
pub fn nearest<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<(&'a str, f64)> {
    let wanted = start(wanted).to_lowercase();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&wanted, &start(name).to_lowercase());
    let mut ranked: Vec<_> = known.into_iter().map(|name| (name, likeness(name))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// `; did you mean "…"?` if one of the `known` names looks like a respelling, else nothing.
pub fn suggestion<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let candidates =
        known.into_iter().filter(|name| may_be_alike(wanted, name) && !are_siblings(wanted, name));
    match nearest(wanted, candidates).first() {
        Some(&(name, likeness)) if likeness >= LIKE_ENOUGH => format!("; did you mean \"{name}\"?"),
        _ => String::new(),
    }
}

/// Two names are no more alike than the letters that they share. A script may make one mistake in
/// every tick, and this spares comparing its name with hundreds.
fn may_be_alike(first: &str, second: &str) -> bool {
    let (first, second) = (start(first), start(second));
    if !first.is_ascii() || !second.is_ascii() {
        return true;
    }
    let (mut unmatched, mut shared) = ([0_u8; 128], 0);
    for letter in first.bytes() {
        unmatched[usize::from(letter.to_ascii_lowercase())] += 1;
    }
    for letter in second.bytes() {
        let left = &mut unmatched[usize::from(letter.to_ascii_lowercase())];
        if *left > 0 {
            *left -= 1;
            shared += 1;
        }
    }
    f64::from(shared) >= (LIKE_ENOUGH * first.len().max(second.len()) as f64).floor()
}

/// Names that differ only in an axis or in a number, as `flipX` and `flipY` do, mean different things.
fn are_siblings(first: &str, second: &str) -> bool {
    let mut differences = first.bytes().zip(second.bytes()).filter(|(a, b)| !a.eq_ignore_ascii_case(b));
    let (Some((a, b)), None) = (differences.next(), differences.next()) else { return false };
    let is_axis = |letter: u8| b"xyzXYZ".contains(&letter);
    first.len() == second.len() && (is_axis(a) && is_axis(b) || a.is_ascii_digit() && b.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(suggestion("scael", ["scale", "image"]), "; did you mean \"scale\"?");
        assert_eq!(suggestion("zzz", ["scale"]), "");
    }

    #[test]
    fn another_axis_or_number_is_no_respelling() {
        for (wanted, known) in [("flipY", "flipX"), ("flip_y", "flip_x"), ("player4", "player2")] {
            assert_eq!(suggestion(wanted, [known]), "");
        }
        assert_eq!(suggestion("flipx", ["flipY", "flipX"]), "; did you mean \"flipX\"?");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]
        #[test]
        fn no_name_that_is_like_enough_is_passed_over(
            shared in proptest::collection::vec(0_u8..6, 0..9),
            endings in proptest::array::uniform2(proptest::collection::vec(0_u8..6, 0..4)),
        ) {
            let [first, second] =
                endings.map(|own| shared.iter().chain(&own).map(|&index| b"abcABC"[usize::from(index)] as char).collect::<String>());
            prop_assert!(may_be_alike(&first, &second) || nearest(&first, [second.as_str()])[0].1 < LIKE_ENOUGH);
        }
    }
}
