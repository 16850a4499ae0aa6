//! SubRip's `.srt` files.

use std::ops::Range;

use crate::color::Color;
use crate::diagnostic::{Code, Report};
use crate::text::Text;
use crate::time::Millis;

/// What is shown for a stretch of a sound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subtitle {
    /// When it appears.
    pub start: Millis,
    /// The last time at which it is shown.
    pub end: Millis,
    /// Its lines, without their tags.
    pub text: String,
    /// The letters of it, counted in characters, that have a colour of their own.
    pub colors: Vec<(Range<usize>, Color)>,
}

/// The subtitles of a file, in its order. Of the tags in angle brackets or braces, only `font`'s `color` has an effect.
pub fn read(file: &Text, report: &Report) -> Vec<Subtitle> {
    let (mut subtitles, mut offset) = (Vec::new(), 0);
    let mut lines = file.as_str().split_inclusive('\n').map(|line| {
        offset += line.len();
        (offset - line.len(), line.trim())
    });
    while let Some((place, line)) = lines.next() {
        let Some((start, end)) = line.split_once('>') else { continue };
        let words: Vec<_> =
            lines.by_ref().map(|(_, line)| line).take_while(|line| !line.is_empty()).collect();
        if let (Some(start), Some(end)) = (time(start.trim_end_matches(['-', '–', '—'])), time(end)) {
            subtitles.push(Subtitle { start, end, ..without_tags(&words.join("\n")) });
        } else {
            let message = "this subtitle is left out; write its times as 00:01:02,500 --> 00:01:04,000";
            report.add(file.locate(place).warning(Code::BadValue, message));
        }
    }
    subtitles
}

fn time(text: &str) -> Option<Millis> {
    let text = text.split_whitespace().next()?.replace(',', ".");
    let seconds = text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    seconds.is_finite().then(|| Millis::from_seconds(seconds))
}

fn without_tags(mut rest: &str) -> Subtitle {
    let (mut subtitle, mut open, mut letters) = (Subtitle::default(), Vec::<Option<Color>>::new(), 0);
    loop {
        let tag = rest
            .split_once(['<', '{'])
            .and_then(|(words, after)| Some((words, after.split_once(['>', '}'])?)));
        let words = tag.map_or(rest, |(words, _)| words);
        let range = letters..letters + words.chars().count();
        letters = range.end;
        subtitle.text += words;
        let color = open.last().copied().flatten();
        subtitle.colors.extend(color.map(|color| (range, color)));
        let Some((_, (tag, after))) = tag else { return subtitle };
        if tag.starts_with("font") {
            let value = tag
                .split_once("color=")
                .and_then(|(_, value)| value.split(['"', '\'', ' ']).find(|own| !own.is_empty()));
            open.push(value.and_then(Color::parse).or(color));
        } else if tag == "/font" {
            open.pop();
        }
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gives_times_lines_and_colours_and_says_what_it_leaves_out() {
        let source = "\u{feff}1\r\n00:00:01,5 --> 00:01:02,250\r\né <font color=\"#FF0000\">r{b}ed</font>\r\n1 < 2\r\n\r\n2\r\nsoon --> later\r\nlost";
        let report = Report::default();
        let red = Color::rgb(0xFF0000);
        let expected = Subtitle {
            start: Millis(1500.0),
            end: Millis(62_250.0),
            text: "é red\n1 < 2".into(),
            colors: vec![(2..3, red), (3..5, red)],
        };
        assert_eq!(read(&Text::decode("a.srt", source.as_bytes().to_vec()), &report), [expected]);
        assert_eq!(report.diagnostics()[0].location.line, Some(7));
    }

    #[test]
    fn a_font_without_a_colour_keeps_the_one_around_it() {
        let subtitle = without_tags("<font color=red>a<font size=9>b</font>c</font>d");
        assert_eq!(subtitle.colors, [0..1, 1..2, 2..3].map(|letter| (letter, Color::rgb(0xFF0000))));
    }
}
