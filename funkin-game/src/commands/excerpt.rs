//! A diagnostic with the line that it is about, as a compiler shows it.

use std::fmt::{self, Display};

use funkin_core::diagnostic::{Diagnostic, Plain};

/// A chart may be one line of megabytes, so only this many characters before and after the spot are shown.
const REACH: usize = 50;

pub(super) struct Excerpt<'a>(pub(super) &'a Diagnostic, pub(super) Option<&'a str>);

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(diagnostic, source) = *self;
        write!(f, "{diagnostic}")?;
        let Some(number) = diagnostic.location.line else { return Ok(()) };
        let Some(line) = source.and_then(|source| source.lines().nth((number as usize).saturating_sub(1)))
        else {
            return Ok(());
        };
        let indent = line.chars().take_while(|letter| letter.is_whitespace()).count();
        let spot = diagnostic.location.column.map(|column| (column as usize).saturating_sub(1));
        let first = spot.map_or(indent, |spot| spot.saturating_sub(REACH).max(indent.min(spot)));
        let shown: String = line
            .chars()
            .skip(first)
            .take(2 * REACH)
            .map(|letter| if letter == '\t' { ' ' } else { letter })
            .collect();
        let (start, end) = (
            if first > indent { "…" } else { "" },
            if line.chars().nth(first + 2 * REACH).is_some() { "…" } else { "" },
        );
        write!(f, "\n{number:>6} | {start}{}{end}", Plain(&shown))?;
        spot.map_or(Ok(()), |spot| {
            write!(f, "\n       | {:>1$}", "^", spot - first + 1 + start.chars().count())
        })
    }
}

#[cfg(test)]
mod tests {
    use funkin_core::diagnostic::Code;
    use funkin_core::text::Text;

    use super::*;

    #[test]
    fn the_caret_stands_under_the_spot_even_in_a_long_line() {
        for source in ["{\n\t\"é\": ?}".to_owned(), format!("{}?{}", "1,".repeat(500), "2,".repeat(500))] {
            let fault =
                Text::new("a.json", &source).locate(source.find('?').unwrap()).error(Code::Syntax, "what");
            let shown = Excerpt(&fault, Some(&source)).to_string();
            let [_, line, caret] = shown.lines().collect::<Vec<_>>()[..] else { panic!("{shown}") };
            assert_eq!(
                line.chars().position(|letter| letter == '?'),
                caret.chars().position(|letter| letter == '^')
            );
            assert!(line.len() < 130);
        }
    }
}
