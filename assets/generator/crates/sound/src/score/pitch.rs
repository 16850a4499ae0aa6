//! The names of notes.

use anyhow::{Context, Result};

/// Splits a leading note name such as `F#` from `text`, as semitones above C.
pub fn split_class(text: &str) -> Result<(i32, &str)> {
    let letter = text.get(..1).filter(|letter| *letter != " ");
    let natural = letter.and_then(|letter| "C D EF G A B".find(letter));
    let natural = natural.with_context(|| format!("`{text}` names no note"))? as i32;
    Ok(match text[1..].split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, &text[1..]),
    })
}

/// The MIDI pitch of a name such as `Bb3`.
pub fn parse(text: &str) -> Result<i32> {
    let (class, octave) = split_class(text)?;
    let octave: i32 = octave.parse().with_context(|| format!("the octave of `{text}`"))?;
    Ok(12 * (octave + 1) + class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_midi() {
        let pitches = ["C4", "A4", "Bb3", "F#1"].map(|name| parse(name).ok());
        assert_eq!(pitches, [60, 69, 58, 30].map(Some));
        assert!(parse("H2").is_err());
    }
}
